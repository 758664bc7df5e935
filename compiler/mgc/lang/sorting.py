"""Sorts lists in storage, by merging runs from their fronts, which takes no macro."""

from collections.abc import Callable
from typing import Any, cast

from mgc.lang.collection_primitives import have_order, load_ranked
from mgc.lang.declarations import build_time, shared
from mgc.lang.primitives import as_string, attempt, change, is_constant, new_storage
from mgc.lang.storage import SCRATCH, Stored
from mgc.lang.strings import alphabet
from mgc.lang.strings.pieces import LETTER, as_key

__library__ = "inline"

_ITEMS, _KEYS, _UNITS, _TURNED = (SCRATCH.at(key) for key in ("sorted", "keys", "units", "turned"))
_HEAD, _LAST = 3, 127
_FIRST = tuple(range(_HEAD))


def is_before(first: Any, second: Any, breaks_a_tie: bool = False) -> bool:
    """`first < second`, which for tuples stops at the first items that differ."""
    if isinstance(first, tuple) and isinstance(second, tuple) and 0 < len(first) == len(second):
        if len(first) == 1 or first[0] != second[0]:
            return is_before(first[0], second[0], breaks_a_tie)
        return is_before(first[1:], second[1:], True)
    return _is_less(first, second, breaks_a_tie)


def _is_less(first: Any, second: Any, breaks_a_tie: bool) -> bool:
    """Values without an order are refused, unless only a tie leads to them. Then it is a fault if they differ."""
    if breaks_a_tie and not have_order(first, second):
        return (0, first) < (0, second)
    return bool(first < second)


def _flat(key: Any) -> tuple[Any, ...]:
    """Comparing two strings is dear, so each is preceded by a number that mostly settles it."""
    if isinstance(key, tuple):
        return (*_flat(key[0]), *_flat(key[1:])) if key else ()
    if isinstance(key, str):
        return (_head_of_constant(key) if is_constant(key) else _head(as_string(cast(Any, key))), key)
    return (key,)


@build_time
def _head_of_constant(text: str) -> int:
    total, has_ended = 0, False
    for letter in text[:_HEAD].ljust(_HEAD, "\0"):
        code = 0 if has_ended else min(ord(letter), _LAST)
        total, has_ended = total * (_LAST + 1) + code, has_ended or code in (0, _LAST)
    return total


@shared
def _head(text: str) -> int:
    """Its first letters as digits. A string with a smaller head comes first."""
    _UNITS.assign([])
    for position in _FIRST:
        change(t"data modify {_UNITS} append string {text} {position} {position + 1}")
    if not _UNITS.at("[0]").exists():  # It is in pieces.
        as_key(text, _UNITS)
    total, code = 0, 1
    for _ in _FIRST:
        if 0 < code < _LAST and _UNITS.at("[0]").exists():
            LETTER.assign(_UNITS.at("[0]"))
            _UNITS.at("[0]").remove()
            code = min(alphabet.code(), _LAST)
        else:
            code = 0
        total = total * (_LAST + 1) + code
    return total


def sort_by(items: Any, key: Callable[[Any], Any] | None, reverse: bool) -> None:
    """`items` is a list that nothing else can see."""
    keys: Any = [_flat(item if key is None else key(item)) for item in items]
    if isinstance(keys.sorted_kind, tuple):  # Otherwise the list never has an item.
        items._copy_to(_ITEMS)
        keys._copy_to(_KEYS)
        _sort(keys.sorted_kind, reverse)
        change(t"data modify {items.place:raw} set from {_ITEMS}")


@shared
def _sort(kinds: tuple[Any, ...], reverse: bool) -> None:
    """Turning the list round before and after keeps equal items in their order."""
    runs, merged = new_storage(), new_storage()
    runs.assign([])
    if reverse:
        turn_round(_KEYS)
        turn_round(_ITEMS)
    while _KEYS.at("[-1]").exists():
        change(t"data modify {runs} prepend value [{{}}]")
        for key, source in (("k", _KEYS), ("x", _ITEMS)):
            change(t"data modify {runs}[0][0].{key} set from {source}[-1]")
            source.at("[-1]").remove()
    while runs.at("[1]").exists():
        merged.assign([])
        while runs.at("[1]").exists():
            change(t"data modify {merged} append value []")
            _merge(runs, merged, kinds)
        change(t"data modify {merged} append from {runs}[]")
        runs.assign(merged)
    _ITEMS.assign([])
    change(t"data modify {_ITEMS} append from {runs}[0][].x")
    if reverse:
        turn_round(_ITEMS)


def turn_round(items: Stored) -> None:
    _TURNED.assign([])
    while attempt(t"data modify {_TURNED} append from {items}[-1]"):
        items.at("[-1]").remove()
    items.assign(_TURNED)


def _has_smaller_key(first: Stored, second: Stored, kinds: tuple[Any, ...]) -> bool:
    """The optimiser drops the reading of all parts of the keys but the one that is compared."""
    for position, kind in enumerate(kinds):
        if kind is not str or _differ(first.at(f"k.n{position}"), second.at(f"k.n{position}")):
            mine, theirs = (load_ranked(kinds, entry.at("k"))[position] for entry in (first, second))
            if position == len(kinds) - 1 or mine != theirs:
                return _is_less(mine, theirs, position > 0)
    return False


def _differ(one: Stored, other: Stored) -> bool:
    _TURNED.assign(one)
    return attempt(t"data modify {_TURNED} set from {other}") > 0


def _merge(runs: Stored, merged: Stored, kinds: tuple[Any, ...]) -> None:
    """Takes the first two runs. Of equal items, the left one stays in front."""
    left, right = runs.at("[0][0]"), runs.at("[1][0]")
    while True:
        if _has_smaller_key(right, left, kinds):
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
