"""Runs many seeds of the chaos test, in one process or several."""

import gc
import shlex
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from mgc.bots.chaos import Chaos, Outcome
from mgc.bots.loading import load_script


@dataclass(frozen=True)
class Trial:
    """Built games and their scripts, in a form that another process can take."""

    packs: Sequence[Mapping[str, bytes]]
    scripts: Sequence[Path]
    version: str

    def run(self, seeds: Sequence[int], jobs: int = 1) -> Iterator[Outcome]:
        """In the order of the seeds."""
        if min(jobs, len(seeds)) <= 1:
            chaos = self.chaos()
            yield from (_run_one(chaos, seed) for seed in seeds)
            return
        pool = ProcessPoolExecutor(min(jobs, len(seeds)), initializer=_take_on, initargs=(self,))
        try:
            yield from pool.map(_run_in_worker, seeds)
        finally:
            pool.shutdown(cancel_futures=True)

    def chaos(self) -> Chaos:
        return Chaos(self.packs, [load_script(path) for path in self.scripts], self.version)


def _run_one(chaos: Chaos, seed: int) -> Outcome:
    """The garbage collector would spend a quarter of the time going over parsed commands, which all stay."""
    gc.disable()
    try:
        return chaos.run(seed)
    finally:
        chaos.clear()
        gc.collect()
        gc.freeze()
        gc.enable()


_ASSIGNED: list[Chaos] = []
"""A worker gets the packs once, and not with each seed."""


def _take_on(trial: Trial) -> None:
    _ASSIGNED.append(trial.chaos())


def _run_in_worker(seed: int) -> Outcome:
    return _run_one(_ASSIGNED[0], seed)


def replay_command(
    sources: Sequence[str], seed: int, version: str, overrides: Mapping[str, object], maps: Sequence[object] = ()
) -> str:
    settings = [word for key, value in overrides.items() for word in ("--set", f"{key}={value}")]
    settings += [word for path in maps for word in ("--map", str(path))]
    return shlex.join(["mgc", "chaos", *sources, "--seed", str(seed), "--minecraft", version, *settings])
