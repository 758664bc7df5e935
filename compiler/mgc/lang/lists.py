"""What the operators and methods of a list do in the game. The list lives in command storage."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from typing import Self, cast

from mgc.lang.declarations import CompileError, build_time, one_of
from mgc.lang.primitives import (
    as_text,
    attempt,
    catch_up,
    change,
    changes_to,
    is_constant,
    load,
    new_list,
    new_storage,
    note_change,
    primitive,
    store,
)
from mgc.lang.storage import SCRATCH, Stored
from mgc.lang.text import Text

__library__ = "inline"

_ITEM = SCRATCH.at("item")


@build_time
def _refuse_slice(index: object) -> None:
    if not isinstance(index, int):
        raise CompileError(
            "a stored list takes one int as its index, or `[:]`", "To use part of it, loop with `enumerate`."
        )


@build_time
def _step(index: int) -> str:
    _refuse_slice(index)
    return f"[{index:d}]"


@build_time
def _refuse_showing(kind: type) -> None:
    if kind not in (int, bool):
        raise CompileError("an f-string can hold a list of ints or bools, and no other", "Show its items in a loop.")


def _is_whole(index: object) -> bool:
    return isinstance(index, slice) and index == _WHOLE


_WHOLE = slice(None)


class StoredList[T]:
    """Describes a list at a fixed place. In compiled code, any run-time list has these methods."""

    def __init__(self, place: Stored, kind: type[T]) -> None:
        self.place, self.kind = place, kind

    def __len__(self) -> int:
        return len(self.place)

    @primitive
    def __iter__(self) -> Iterator[T]:
        raise NotImplementedError

    def __getitem__(self, index: int) -> T:
        if _is_whole(index):
            return cast(T, self.copy())
        if is_constant(index):
            if not self.place.at(_step(index)).exists():
                raise IndexError("list index out of range")
            return load(self.kind, self.place.at(_step(index)))
        _ITEM.remove()
        if not attempt(t"data modify {_ITEM} set from {self.place}[{index:number}]"):
            raise IndexError("list index out of range")
        return load(self.kind, _ITEM)

    def __setitem__(self, index: int, item: T) -> None:
        if _is_whole(index):
            self._refill(cast(Iterable[T], item))
            return
        if is_constant(index):
            _refuse_slice(index)
        length = len(self)
        if not -length <= index < length:
            raise IndexError("list assignment index out of range")
        store(self.kind, _ITEM, item)
        change(t"data modify {self.place}[{index:number}] set from {_ITEM}")
        note_change(self)

    def __delitem__(self, index: int) -> None:
        if _is_whole(index):
            self.clear()
            return
        if is_constant(index):
            _refuse_slice(index)
        if not attempt(t"data remove {self.place}[{index:number}]"):
            raise IndexError("list assignment index out of range")
        note_change(self)

    def __contains__(self, item: T) -> bool:
        return self._find(item) >= 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, list) or len(self) != len(other):
            return False
        for index, item in enumerate(cast(Sequence[T], other)):  # noqa: SIM110
            if self[index] != item:
                return False
        return True

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = object.__hash__

    def __iadd__(self, items: Iterable[T]) -> Self:
        self.extend(items)
        return self

    def _find(self, item: T) -> int:
        for index, other in enumerate(self):
            if other == item:
                return index
        return -1

    def append(self, item: T) -> None:
        self._add(item)
        note_change(self)

    def _add(self, item: T) -> None:
        store(self.kind, _ITEM, item)
        change(t"data modify {self.place} append from {_ITEM}")

    def insert(self, index: int, item: T) -> None:
        if is_constant(index) and index == 0:
            store(self.kind, _ITEM, item)
            change(t"data modify {self.place} prepend from {_ITEM}")
        else:
            length = len(self)
            position = max(index + length, 0) if index < 0 else min(index, length)
            store(self.kind, _ITEM, item)
            change(t"data modify {self.place} insert {position} from {_ITEM}")
        note_change(self)

    def extend(self, items: Iterable[T]) -> None:
        if isinstance(items, StoredList) and items.kind is self.kind:
            change(t"data modify {self.place} append from {items.place}[]")
            note_change(self)
        else:
            for item in items:
                self.append(item)

    def _fill(self, items: Iterable[T]) -> None:
        """For a new list, which nothing else can see yet."""
        if isinstance(items, StoredList) and items.kind is self.kind:
            self.place.assign(items.place)
        else:
            for item in items:
                self._add(item)

    def _refill(self, items: Iterable[T]) -> None:
        """The items may be worked out from this very list."""
        collected = new_list(self.kind)
        collected._fill(items)
        self._fill(collected)
        note_change(self)

    def copy(self) -> StoredList[T]:
        copied = new_list(self.kind)
        copied._fill(self)
        return copied

    def pop(self, index: int = -1) -> T:
        item = self[index]
        change(t"data remove {self.place}[{index:number}]")
        note_change(self)
        return item

    def index(self, item: T) -> int:
        if (index := self._find(item)) < 0:
            raise ValueError("list.index(x): x not in list")
        return index

    def count(self, item: T) -> int:
        return sum(1 for other in self if other == item)

    def remove(self, item: T) -> None:
        if (index := self._find(item)) < 0:
            raise ValueError("list.remove(x): x not in list")
        change(t"data remove {self.place}[{index}]")
        note_change(self)

    def clear(self) -> None:
        self.place.assign([])
        note_change(self)

    def _as_text(self) -> Text:
        _refuse_showing(self.kind)
        pieces = new_storage()
        pieces.assign(["["])
        for index, item in enumerate(self):
            if index:
                change(t'data modify {pieces} append value ", "')
            change(t"data modify {pieces} append value {item:fixed}")
        change(t'data modify {pieces} append value "]"')
        return as_text(pieces)

    def _each(self, visit: Callable[[T], object]) -> None:
        """Takes a copy apart from the front, which needs no macro, for as long as no such list is changed.

        After a change it goes by index, as Python does. The optimiser drops that part if the body makes none.
        """
        rest, whole = new_storage(), new_storage()
        rest.assign(self.place)
        whole.assign(self.place)
        index, changes = 0, changes_to(self)
        while rest.at("[0]").exists():
            item = load(self.kind, rest.at("[0]"))
            rest.at("[0]").remove()
            visit(item)
            index += 1
            if changes_to(self) != changes:
                catch_up(self, whole)
                rest.assign([])
                change(t"data modify {rest} append from {whole}[{index}]")

    _each_with_waits = _each


@build_time
def _key(kind: type, field: str) -> str:
    if not dataclasses.is_dataclass(kind):
        raise CompileError("this takes a stored list of records", "Declare it like `marks: list[Mark] = saved([])`.")
    whole = tuple(found.name for found in dataclasses.fields(kind) if found.type not in (str, float))
    return one_of(field, whole, f"whole-number field of `{kind.__name__}`")


def _stored[T](items: object) -> StoredList[T]:
    if not isinstance(items, StoredList):
        _key(object, "")
    return cast(StoredList[T], items)


def matching[T](items: list[T], field: str, value: int | Enum) -> Iterable[T]:
    """The records that have this value in a field. The game finds them, with one macro however long the list is."""
    records: StoredList[T] = _stored(items)
    key, found = _key(records.kind, field), new_list(records.kind)
    change(t"data modify {found.place} append from {records.place}[{{{key}:{value:number}}}]")
    return found


def remove_matching[T](items: list[T], field: str, value: int | Enum) -> None:
    records: StoredList[T] = _stored(items)
    change(t"data remove {records.place}[{{{_key(records.kind, field)}:{value:number}}}]")
    note_change(records)


def requeue[T](items: list[T], field: str, value: int | Enum) -> None:
    """Moves the first record to the end, with a new value in one field. The others are not read."""
    records: StoredList[T] = _stored(items)
    place = records.place
    if len(records) > 0:
        store(type(value), place.at("[0]").at(_key(records.kind, field)), value)
        change(t"data modify {place} append from {place}[0]")
        place.at("[0]").remove()
        note_change(records)
