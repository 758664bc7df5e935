"""Sorts lists in storage, by merging runs from their fronts, which takes no macro."""

from collections.abc import Callable
from typing import Any, cast

from mgc.lang.collection_primitives import load_ranked
from mgc.lang.declarations import shared
from mgc.lang.primitives import attempt, change, new_storage
from mgc.lang.storage import SCRATCH, Stored

__library__ = "inline"

_ITEMS, _KEYS = SCRATCH.at("sorted"), SCRATCH.at("keys")


def is_before(first: Any, second: Any) -> bool:
    """`first < second`, which for tuples stops at the first items that differ."""
    if isinstance(first, tuple) and isinstance(second, tuple) and 0 < len(first) == len(second):
        for mine, theirs in zip(first[:-1], second[:-1], strict=True):
            if mine != theirs:
                return is_before(mine, theirs)
        return is_before(first[-1], second[-1])
    return bool(first < second)


def sort_by(items: Any, keys: Any, reverse: bool) -> None:
    """`items` is a list that nothing else can see, and `keys` has a key for each."""
    items._copy_to(_ITEMS)
    keys._copy_to(_KEYS)
    _sort(keys.lasting_kind, reverse)
    change(t"data modify {items.place:raw} set from {_ITEMS}")


@shared
def _sort(kind: Any, reverse: bool) -> None:
    runs, merged = new_storage(), new_storage()
    runs.assign([])
    while _KEYS.at("[-1]").exists():
        change(t"data modify {runs} prepend value [{{}}]")
        for key, source in (("k", _KEYS), ("x", _ITEMS)):
            change(t"data modify {runs}[0][0].{key} set from {source}[-1]")
            source.at("[-1]").remove()
    while runs.at("[1]").exists():
        merged.assign([])
        while runs.at("[1]").exists():
            change(t"data modify {merged} append value []")
            if reverse:
                _merge(runs, merged, lambda left, right: is_before(left, right), kind)
            else:
                _merge(runs, merged, lambda left, right: is_before(right, left), kind)
        change(t"data modify {merged} append from {runs}[]")
        runs.assign(merged)
    _ITEMS.assign([])
    change(t"data modify {_ITEMS} append from {runs}[0][].x")


def _merge(runs: Stored, merged: Stored, goes_second: Callable[[Any, Any], bool], kind: Any) -> None:
    """Takes the first two runs. Of equal items, the left one stays in front."""
    left, right = runs.at("[0][0]"), runs.at("[1][0]")
    while True:
        if goes_second(load_ranked(kind, left.at("k")), load_ranked(kind, right.at("k"))):
            if not _move(right, merged):
                break
        elif not _move(left, merged):
            break
    for _ in (0, 1):
        change(t"data modify {merged}[-1] append from {runs}[0][]")
        runs.at("[0]").remove()


def _move(head: Stored, merged: Stored) -> bool:
    """Tells whether its run has more."""
    change(t"data modify {merged}[-1] append from {head}")
    head.remove()
    return head.exists()


def position_of_extreme(pairs: Any, is_largest: bool) -> int:
    """In a list of keys with their items, that of the first with the largest key, or the smallest."""
    rest, best = pairs._draft().place, new_storage()
    best.assign(rest.at("[0]"))
    position = found = 0
    while attempt(t"data remove {rest}[0]") and rest.at("[0]").exists():
        position += 1
        old, new = (cast(Any, load_ranked(pairs.kind, place))[0] for place in (best, rest.at("[0]")))
        if is_before(old, new) if is_largest else is_before(new, old):
            best.assign(rest.at("[0]"))
            found = position
    return found
