"""Lists that grow and shrink in the game. They live in command storage, which can only copy."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from typing import cast

from mgc.lang.declarations import Mistake, build_time, one_of
from mgc.lang.primitives import change, is_constant, keeps_a_snapshot, load, new_storage, primitive, query, store
from mgc.lang.storage import SCRATCH, Stored

_ITEM = SCRATCH.at("item")


@build_time
def _refuse_slice(index: object) -> None:
    if not isinstance(index, int):
        raise Mistake("a stored list takes one int as its index", "To use part of it, loop with `enumerate`.")


@build_time
def _step(index: int) -> str:
    return f"[{index:d}]"


@build_time
def _holds(items: object, kind: type) -> bool:
    return isinstance(items, StoredList) and items.kind is kind


class StoredList[T]:
    """What a field declared as `list[T] = saved([])` is in compiled code."""

    def __init__(self, place: Stored, kind: type[T]) -> None:
        self.place, self.kind = place, kind

    def __len__(self) -> int:
        return len(self.place)

    @primitive
    def __iter__(self) -> Iterator[T]:
        raise NotImplementedError

    def __getitem__(self, index: int) -> T:
        if is_constant(index):
            return load(self.kind, self.place.at(_step(self._checked(index))))
        _ITEM.remove()
        change(t"data modify {_ITEM} set from {self.place}[{index}]")
        return load(self.kind, _ITEM)

    def __setitem__(self, index: int, item: T) -> None:
        store(self.kind, _ITEM, item)
        change(t"data modify {self.place}[{self._checked(index)}] set from {_ITEM}")

    def __contains__(self, item: T) -> bool:
        return self._find(item) >= 0

    def _checked(self, index: int) -> int:
        if is_constant(index):
            _refuse_slice(index)
        return index

    def _find(self, item: T) -> int:
        for index, other in enumerate(self):
            if other == item:
                return index
        return -1

    def append(self, item: T) -> None:
        store(self.kind, _ITEM, item)
        change(t"data modify {self.place} append from {_ITEM}")

    def insert(self, index: int, item: T) -> None:
        if is_constant(index) and index == 0:
            store(self.kind, _ITEM, item)
            change(t"data modify {self.place} prepend from {_ITEM}")
            return
        length = len(self)
        position = max(index + length, 0) if index < 0 else min(index, length)
        store(self.kind, _ITEM, item)
        change(t"data modify {self.place} insert {position} from {_ITEM}")

    def extend(self, items: Iterable[T]) -> None:
        if isinstance(items, StoredList) and _holds(items, self.kind):
            change(t"data modify {self.place} append from {items.place}[]")
        else:
            for item in items:
                self.append(item)

    def replace(self, items: Iterable[T]) -> None:
        """The items may be worked out from this very list."""
        collected = new_storage()
        keeps_a_snapshot()
        collected.assign([])
        for item in items:
            store(self.kind, _ITEM, item)
            change(t"data modify {collected} append from {_ITEM}")
        self.place.assign(collected)

    def pop(self, index: int = -1) -> T:
        item = self[index]
        change(t"data remove {self.place}[{index}]")
        return item

    def index(self, item: T) -> int:
        return self._find(item)

    def count(self, item: T) -> int:
        return sum(1 for other in self if other == item)

    def remove(self, item: T) -> None:
        if (index := self._find(item)) >= 0:
            change(t"data remove {self.place}[{index}]")

    def clear(self) -> None:
        self.place.remove()

    def _each(self, visit: Callable[[T], object]) -> None:
        """Takes a copy apart from the front, which needs no macro."""
        rest = new_storage()
        keeps_a_snapshot()
        rest.assign([])
        rest.assign(self.place)
        while query(t"execute if data {rest}[0]"):
            item = load(self.kind, rest.at("[0]"))
            rest.at("[0]").remove()
            visit(item)

    def _each_with_waits(self, visit: Callable[[T], object]) -> None:
        index = 0
        while index < len(self):
            index += 1
            visit(self[index - 1])


@build_time
def _key(items: object, field: str) -> str:
    if not isinstance(items, StoredList) or not dataclasses.is_dataclass(items.kind):
        raise Mistake("this takes a stored list of records", "Declare it like `marks: list[Mark] = saved([])`.")
    whole = tuple(found.name for found in dataclasses.fields(items.kind) if found.type not in (str, float))
    return one_of(field, whole, f"whole-number field of `{items.kind.__name__}`")


def matching[T](items: list[T], field: str, value: int | Enum) -> Iterable[T]:
    """The records that have this value in a field. The game finds them, with one macro however long the list is."""
    key, found = _key(items, field), new_storage()
    found.assign([])
    change(t"data modify {found} append from {_place_of(items)}[{{{key}:{value:number}}}]")
    return _alike(items, found)


def remove_matching[T](items: list[T], field: str, value: int | Enum) -> None:
    key = _key(items, field)
    change(t"data remove {_place_of(items)}[{{{key}:{value:number}}}]")


def requeue[T](items: list[T], field: str, value: int | Enum) -> None:
    """Moves the first record to the end, with a new value in one field. The others are not read."""
    place = _place_of(items)
    if len(items) > 0:
        store(type(value), place.at("[0]").at(_key(items, field)), value)
        change(t"data modify {place} append from {place}[0]")
        place.at("[0]").remove()


@build_time
def _place_of(items: object) -> Stored:
    return cast(StoredList[object], items).place


@build_time
def _alike[T](items: list[T], place: Stored) -> StoredList[T]:
    return StoredList(place, cast(StoredList[T], items).kind)
