"""Runs many seeds of the chaos test, in one process or several."""

import gc
import shlex
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from mgc.bots.chaos import Outcome, run_seed
from mgc.bots.loading import load_script
from mgc.bots.script import Script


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
            yield from (self._run_one(script, seed) for seed in seeds)
            return
        pool = ProcessPoolExecutor(min(jobs, len(seeds)), initializer=_take_on, initargs=(self,))
        try:
            yield from pool.map(_run_in_worker, seeds)
        finally:
            pool.shutdown(cancel_futures=True)

    def _run_one(self, script: type[Script], seed: int) -> Outcome:
        """The garbage collector would spend a quarter of the time going over parsed commands, which all stay."""
        gc.disable()
        try:
            return run_seed(self.pack, script, seed, self.version)
        finally:
            gc.collect()
            gc.freeze()
            gc.enable()


_ASSIGNED: list[Trial] = []
"""A worker gets the pack once, and not with each seed."""


def _take_on(trial: Trial) -> None:
    _ASSIGNED.append(trial)


def _run_in_worker(seed: int) -> Outcome:
    trial = _ASSIGNED[0]
    return trial._run_one(load_script(trial.script), seed)


def replay_command(source: str, seed: int, version: str, overrides: Mapping[str, object]) -> str:
    settings = [word for key, value in overrides.items() for word in ("--set", f"{key}={value}")]
    return shlex.join(["mgc", "chaos", source, "--seed", str(seed), "--minecraft", version, *settings])
