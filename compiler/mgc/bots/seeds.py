"""Runs many seeds of the chaos test, in one process or several."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from mgc.bots.chaos import Outcome, run_seed
from mgc.bots.loading import load_script


@dataclass(frozen=True)
class Trial:
    """A built game and its script, in a form that another process can take."""

    pack: Mapping[str, bytes]
    script: Path
    version: str

    def run(self, seeds: Sequence[int], jobs: int = 1) -> Iterator[Outcome]:
        """In the order of the seeds."""
        if min(jobs, len(seeds)) <= 1:
            script = load_script(self.script)
            yield from (run_seed(self.pack, script, seed, self.version) for seed in seeds)
            return
        pool = ProcessPoolExecutor(min(jobs, len(seeds)), initializer=_take_on, initargs=(self,))
        try:
            yield from pool.map(_run_in_worker, seeds)
        finally:
            pool.shutdown(cancel_futures=True)


_ASSIGNED: list[Trial] = []
"""A worker gets the pack once, and not with each seed."""


def _take_on(trial: Trial) -> None:
    _ASSIGNED.append(trial)


def _run_in_worker(seed: int) -> Outcome:
    return next(_ASSIGNED[0].run([seed]))


def replay_command(source: str, seed: int, version: str, overrides: Mapping[str, object]) -> str:
    settings = [word for key, value in overrides.items() for word in ("--set", f"{key}={value}")]
    return shlex.join(["mgc", "chaos", source, "--seed", str(seed), "--minecraft", version, *settings])
