"""The functions of `random` that take a collection."""

from collections.abc import Sequence
from typing import Any, cast

from mgc.lang.arithmetic import randint, random
from mgc.lang.collection_primitives import temporary
from mgc.lang.primitives import change, is_constant, new_list

__library__ = "inline"


def _drawn(items: Any, count: int) -> Any:
    rest, drawn = items._draft().place, temporary(items)
    left = len(rest)
    for _ in range(count):
        left -= 1
        index = randint(0, left)
        change(t"data modify {drawn.place} append from {rest}[{index}]")
        change(t"data remove {rest}[{index}]")
    return drawn


def shuffle(items: Any) -> None:
    items._become(_drawn(items, len(items)))


def sample(population: Any, k: int) -> Any:
    if not 0 <= k <= len(population):
        raise ValueError("Sample larger than population or is negative")
    return _drawn(population, k).copy()


def _weighted(weights: Sequence[Any], total: Any) -> int:
    left = randint(0, total - 1) if isinstance(total, int) else random() * total
    found = 0
    for index, weight in enumerate(weights):
        if weight > 0 and left >= 0:  # The last that can be drawn also takes what rounding leaves over.
            found = index
        left -= weight
    return found


def choices(population: Sequence[Any], weights: Sequence[Any] | None, k: int) -> Any:
    if weights is None:
        if k > 0 and not population:
            raise IndexError("Cannot choose from an empty sequence")
        return _repeated(lambda: population[randint(0, len(population) - 1)], k)
    if len(weights) != len(population):
        raise ValueError("The number of weights does not match the population")
    total = sum(weights)
    if total <= 0:
        raise ValueError("Total of weights must be greater than zero")
    return _repeated(lambda: population[_weighted(weights, total)], k)


def _repeated(draw: Any, count: int) -> Any:
    if is_constant(count) and count == 1:
        return [draw()]
    turns = count  # A local is no constant, so the loop is not unrolled.
    return [draw() for _ in range(turns)]


def range_item(start: int, stop: int, step: int, index: int) -> int:
    length = len(range(start, stop, step))
    if not -length <= index < length:
        raise IndexError("range object index out of range")
    return start + index % length * step


def sample_of_range(numbers: range, k: int) -> list[int]:
    """A long range is never made into a list."""
    length = len(numbers)
    if not 0 <= k <= length:
        raise ValueError("Sample larger than population or is negative")
    drawn = new_list(int)
    while len(drawn) < k:
        if (candidate := numbers[randint(0, length - 1)]) not in drawn:
            drawn.append(candidate)
    return cast(list[int], drawn)
