"""What the simulator refuses though the game would try it. No limit here makes a command fail: it stops the run."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from types import FrameType

from mgc.base.diagnostics import Span
from mgc.base.watchdog import Work, watched
from mgc.minecraft.nbt import Tag
from mgc.sim.errors import TooLarge

MOST_VALUES = 1_000_000
MOST_TICKS = 10_000_000
LARGEST_STRUCTURE = 64 << 20


def small_enough(tags: list[Tag]) -> list[Tag]:
    """For what one command copies. Data that is copied into itself doubles each time."""
    found = tags.copy()
    for tag in found:
        if isinstance(tag, (dict, list)):
            found += tag.values() if isinstance(tag, dict) else tag
            if len(found) > MOST_VALUES:
                break
    if len(found) > MOST_VALUES:
        raise TooLarge(f"this copies more than {MOST_VALUES:,} values")
    return tags


def limited(step: Callable[[], Hashable] = int, *, tasks_in_all: int | None = None) -> AbstractContextManager[None]:
    """Each tick is a task, and so is each `step`, such as a line of input."""
    return watched(partial(_work, step), tasks_in_all=tasks_in_all)


def _work(step: Callable[[], Hashable], frames: Iterator[FrameType]) -> Work:
    for frame in frames:
        names, place = frame.f_locals, (frame.f_globals.get("__name__"), frame.f_code.co_name)
        if place == ("mgc.sim.engine.functions", "call") and "line" in names:
            line = names["line"]
            span = Span(names["body"].name, line.number, 0, len(line.text), line.text)
            return Work((step(), names["self"].world.ticks), "simulating this", span)
        if place == ("mgc.sim.server", "tick"):
            return Work((step(), names["self"].ticks), "simulating one tick", None)
    return Work(step(), "the simulation", None)
