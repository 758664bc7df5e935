"""Finds the entries of dicts and sets. An entry is `{k: key, x: value}`, and they stand in the order of insertion.

The game itself finds a key of numbers, through one macro. A string must not enter a macro, so an entry whose key has
one is searched for. It also has `c`, the key in a form that can be compared, `s`, a serial number, and `b`, the bits
of that number. One command tells whether any of some entries has the key, so each bit halves the candidates.
"""

from collections.abc import Callable
from dataclasses import dataclass
from string.templatelib import Template
from typing import Any, Literal, Self, cast

from mgc.lang.collection_primitives import accept, accept_all, new_like, note_change, parts_of
from mgc.lang.containers import ITEM, Container
from mgc.lang.declarations import shared
from mgc.lang.primitives import attempt, change, is_constant, load, new_storage, query, store
from mgc.lang.storage import SCRATCH, Stored, snbt
from mgc.lang.strings.pieces import as_key

__library__ = "inline"

_CANDIDATES, _HALF, _PROBE, _WANTED, _ENTRY = (
    SCRATCH.at(key) for key in ("candidates", "half", "probe", "sought", "entry")
)


@dataclass(frozen=True)
class Spot:
    """Where the entry for a key is, or would be."""

    place: Template
    comparable: Stored | None = None


@shared
def _has_it(entries: Stored) -> bool:
    """Overwriting every item of a list tells how many were different."""
    _PROBE.assign([])
    change(t"data modify {_PROBE} append from {entries}[].c")
    return len(_PROBE) > attempt(t"data modify {_PROBE}[] set from {_WANTED}")


@shared
def _search() -> int:
    """The serial number of the one among `_CANDIDATES` that has the key `_WANTED`, or 0."""
    if not _has_it(_CANDIDATES):
        return 0
    bit = 0
    while _CANDIDATES.at("[1]").exists():
        _HALF.assign([])
        change(t"data modify {_HALF} append from {_CANDIDATES}[{{b:[{bit}]}}]")
        if _has_it(_HALF):
            _CANDIDATES.assign(_HALF)
        else:
            change(t"data remove {_CANDIDATES}[{{b:[{bit}]}}]")
        bit += 1
    return load(int, _CANDIDATES.at("[0].s"))


@shared
def _number_entry(serial: int) -> None:
    store(int, _ENTRY.at("s"), serial)
    bit = 0
    while serial > 0:
        if serial % 2 == 1:
            change(t"data modify {_ENTRY}.b append value 0")
            store(int, _ENTRY.at("b[-1]"), bit)
        serial, bit = serial // 2, bit + 1


class Keyed[K](Container[K]):
    key_style: Literal["number", "numbers", "searched"]
    _called = "dictionary"

    def _as_kept(self, key: Any) -> Any:
        """A tuple and a named tuple with the same items are one key."""
        if isinstance(self.kind, tuple) and isinstance(key, tuple):
            return tuple(key)
        if isinstance(self.kind, type) and issubclass(self.kind, tuple) and isinstance(key, tuple):
            return self.kind(*key)
        return key

    def _locate(self, sought: K) -> Spot:
        accept(self, key := self._as_kept(sought))
        if self.key_style == "number":
            return Spot(t"{self.place:raw}[{{k:{parts_of(self.kind, key)[0]:number}}}]")
        if self.key_style == "numbers":
            pattern = new_storage()
            pattern.assign({})
            store(self.kind, pattern.at("k"), key)
            return Spot(t"{self.place:raw}[{pattern:paste}]")
        comparable, serial = self._comparable(key), 0
        if self.kind is str and is_constant(key) and isinstance(key, str):
            serial = query(t"data get {self.place:raw}[{{k:{snbt(key):raw}}}].s")
        if serial == 0:
            self._offer(comparable)
            serial = _search()
        return Spot(t"{self.place:raw}[{{s:{serial}}}]", comparable)

    def _comparable(self, key: K) -> Stored:
        comparable = new_storage()
        comparable.assign({})
        for position, part in enumerate(parts_of(self.kind, key)):
            if isinstance(part, str):
                as_key(part, comparable.at(f"n{position}"))
            else:
                store(int, comparable.at(f"n{position}"), part)
        return comparable

    def _offer(self, comparable: Stored) -> None:
        self._copy_to(_CANDIDATES)
        _WANTED.assign(comparable)

    def _has(self, spot: Spot) -> bool:
        return query(t"execute if data {spot.place:raw}") > 0

    def __contains__(self, sought: K) -> bool:
        accept(self, key := self._as_kept(sought))
        if self.key_style != "searched":
            return self._has(self._locate(key))
        self._offer(self._comparable(key))
        return _has_it(_CANDIDATES)

    def _insert(self, spot: Spot, key: K, value: Stored | None = None) -> None:
        """For a key that it lacks."""
        entry = new_storage()
        entry.assign({})
        if value is not None:
            entry.at("x").assign(value)
        store(self.kind, entry.at("k"), key)
        if spot.comparable is None:
            change(t"data modify {self.place:raw} append from {entry}")
        else:
            _ENTRY.assign(entry)
            _ENTRY.at("c").assign(spot.comparable)
            _number_entry(query(t"data get {self.place:raw}[-1].s") + 1)
            change(t"data modify {self.place:raw} append from {_ENTRY}")
        note_change(self)

    def _remove(self, spot: Spot) -> bool:
        was_there = attempt(t"data remove {spot.place:raw}") > 0
        note_change(self)
        return was_there

    def _take_entry(self, index: int) -> bool:
        """Moves an entry to `ITEM`, if there is one."""
        change(t"data modify {ITEM} set from {self.place:raw}[{index}]")
        was_there = attempt(t"data remove {self.place:raw}[{index}]") > 0
        note_change(self)
        return was_there

    def _fill(self, source: Any) -> None:
        """For a new one, which is empty."""
        if accept_all(self, source):
            change(t"data modify {self.place:raw} set from {source.place:raw}")
        else:
            self._merge(source)

    def _merge(self, source: Any) -> None:
        raise NotImplementedError

    def copy(self) -> Self:
        copied = new_like(self)
        copied._fill(self)
        return copied

    def _key_at(self, entry: Stored) -> K:
        return cast(K, load(self.kind, entry.at("k")))

    def _watch(self, entries: Stored) -> Callable[[int], None]:
        """A loop goes by position, so it would skip keys or repeat them once those behind it have moved."""
        before, length, name = new_storage(), len(entries), self._called
        before.assign(entries)

        def check(index: int) -> None:
            if len(self) != length:
                raise RuntimeError(f"{name} changed size during iteration")
            if attempt(t"data modify {before}[{index}].k set from {self.place:raw}[{index}].k"):
                raise RuntimeError(f"{name} keys changed during iteration")
            change(t"data modify {before}[{index + 1}] set from {self.place:raw}[{index + 1}]")

        return check

    def _each(self, visit: Callable[[K], object]) -> None:
        self._walk(self._key_at, visit, self._watch)

    _each_with_waits = _each

    def _each_backwards(self, visit: Callable[[K], object]) -> None:
        for key in reversed(list(self)):
            visit(key)
