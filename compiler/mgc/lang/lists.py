"""What the operators and methods of a list or a deque do in the game."""

import dataclasses
from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any, Self, cast

from mgc.lang.collection_primitives import accept, accept_all, changes_to, is_exactly, new_like, note_change, temporary
from mgc.lang.containers import ITEM, Container
from mgc.lang.declarations import CompileError, build_time, one_of
from mgc.lang.primitives import attempt, change, is_constant, load, new_storage, store
from mgc.lang.sorting import is_before, sort_by, turn_round
from mgc.lang.storage import SCRATCH, Stored

__library__ = "inline"

_PROBE = SCRATCH.at("probe")
_WHOLE = slice(None)


@build_time
def _step(index: int) -> str:
    if not isinstance(index, int):
        raise CompileError("a list takes an int or a slice as its index", "To look things up by a key, use a dict.")
    return f"[{index:d}]"


def _is_whole(index: object) -> bool:
    return is_constant(index) and index == _WHOLE


def _end(given: int | None, usual: int, length: int, backwards: bool) -> int:
    if given is None:
        return usual
    return max(given + length, -backwards) if given < 0 else min(given, length - backwards)


def _ends(part: slice, step: int, length: int) -> tuple[int, int, int]:
    if step == 0:
        raise ValueError("slice step cannot be zero")
    start = _end(part.start, length - 1 if step < 0 else 0, length, step < 0)
    return start, _end(part.stop, -1 if step < 0 else length, length, step < 0), step


def _indices(part: slice, length: int) -> tuple[int, int, int]:
    return _ends(part, 1 if part.step is None else part.step, length)


class StoredList[T](Container[T]):
    """Describes a list at a fixed place. In compiled code, any run-time list has these methods."""

    def __init__(self, place: Stored, kind: Any, attribute: str = "") -> None:
        self.place, self.kind, self.attribute = place, kind, attribute

    def __getitem__(self, index: Any) -> Any:
        if _is_whole(index):
            return self.copy()
        if isinstance(index, slice):
            start, stop, step = _indices(index, len(self))
            part = temporary(self)
            part._take(self, start, stop, step)
            return part.copy()
        if is_constant(index) and isinstance(self.place, Stored):
            if not self.place.at(_step(index)).exists():
                raise IndexError("list index out of range")
            return load(self.kind, self.place.at(_step(index)))
        ITEM.remove()
        if not attempt(t"data modify {ITEM} set from {self.place:raw}[{index:number}]"):
            raise IndexError("list index out of range")
        return load(self.kind, ITEM)

    def _take(self, source: Self, start: int, stop: int, step: int = 1) -> None:
        for index in range(start, stop, step):
            change(t"data modify {self.place:raw} append from {source.place:raw}[{index}]")

    def __setitem__(self, index: Any, item: Any) -> None:
        if isinstance(index, slice):
            items = temporary(self)
            items._fill(item)
            self._become(items if _is_whole(index) else self._spliced(index, items))
            return
        length = len(self)
        if not -length <= index < length:
            raise IndexError("list assignment index out of range")
        self._prepare(item)
        change(t"data modify {self.place:raw}[{index:number}] set from {ITEM}")
        note_change(self)

    def _spliced(self, part: slice, items: Self) -> Self:
        start, stop, step = _indices(part, len(self))
        draft = self._draft()
        if step == 1:
            for _ in range(start, stop):
                change(t"data remove {draft.place}[{start}]")
            change(t"data modify {draft.place} insert {start} from {items.place}[]")
        else:
            if len(range(start, stop, step)) != len(items):
                raise ValueError("attempt to assign a sequence of another size to an extended slice")
            for position, index in enumerate(range(start, stop, step)):
                change(t"data modify {draft.place}[{index}] set from {items.place}[{position}]")
        return draft

    def __delitem__(self, index: Any) -> None:
        if _is_whole(index):
            self.clear()
        elif isinstance(index, slice):
            start, stop, step = _indices(index, len(self))
            draft = self._draft()
            for removed, position in enumerate(range(start, stop, step)):
                change(t"data remove {draft.place}[{position - removed * (step > 0)}]")
            self._become(draft)
        else:
            if not attempt(t"data remove {self.place:raw}[{index:number}]"):
                raise IndexError("list assignment index out of range")
            note_change(self)

    def __contains__(self, item: T) -> bool:
        return self.count(item) > 0 if is_exactly(self.kind, item) else self._find(item) >= 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)) or len(self) != len(other):
            return False
        for index, item in enumerate(other):  # noqa: SIM110
            if self[index] != item:
                return False
        return True

    __hash__ = object.__hash__

    def _order(self, other: Self) -> int:
        """Below 0 if this list comes first."""
        for mine, theirs in zip(self, other, strict=False):
            if mine != theirs:
                return -1 if is_before(mine, theirs) else 1
        return len(self) - len(other)

    def __lt__(self, other: Self) -> bool:
        return self._order(other) < 0

    def __le__(self, other: Self) -> bool:
        return self._order(other) <= 0

    def __gt__(self, other: Self) -> bool:
        return self._order(other) > 0

    def __ge__(self, other: Self) -> bool:
        return self._order(other) >= 0

    def __add__(self, other: Self) -> Self:
        both = self.copy()
        both._fill(_a_list(other))
        return both

    def __radd__(self, other: Self) -> Self:
        both = new_like(self)
        both._fill(_a_list(other))
        both._fill(self)
        return both

    def __iadd__(self, items: Iterable[T]) -> Self:
        self.extend(items)
        return self

    def _repeated(self, times: int) -> Self:
        """Doubling takes few commands, however many items there are."""
        repeated, block = temporary(self), self._draft()
        while times > 0:
            if times % 2 == 1:
                repeated._fill(block)
            times //= 2
            if times > 0:
                block._fill(block)
        return repeated

    def __mul__(self, times: int) -> Self:
        return self._repeated(times).copy()

    __rmul__ = __mul__

    def __imul__(self, times: int) -> Self:
        self._become(self._repeated(times))
        return self

    def _find(self, item: T, start: int = 0, stop: int | None = None) -> int:
        for index, other in enumerate(self):
            if (is_constant(start) and start == 0) or index >= start:  # noqa: SIM102
                if (stop is None or index < stop) and other == item:
                    return index
        return -1

    def _prepare(self, item: T) -> None:
        accept(self, item)
        store(self.kind, ITEM, item)

    def append(self, item: T) -> None:
        self._add(item)
        note_change(self)

    def _add(self, item: T) -> None:
        self._prepare(item)
        change(t"data modify {self.place:raw} append from {ITEM}")

    def insert(self, index: int, item: T) -> None:
        if is_constant(index) and index == 0:
            self._prepare(item)
            change(t"data modify {self.place:raw} prepend from {ITEM}")
        else:
            position = _end(index, 0, len(self), False)
            self._prepare(item)
            change(t"data modify {self.place:raw} insert {position} from {ITEM}")
        note_change(self)

    def extend(self, items: Iterable[T]) -> None:
        if accept_all(self, items):
            self._fill(items)
            note_change(self)
        else:
            for item in items:
                self.append(item)

    def _fill(self, items: Iterable[T]) -> None:
        """For a new list, which no loop can be going through."""
        if accept_all(self, items):
            change(t"data modify {self.place:raw} append from {cast(Any, items).place:raw}[]")
        else:
            for item in items:
                self._add(item)

    def copy(self) -> Self:
        copied = new_like(self)
        copied._fill(self)
        return copied

    def pop(self, index: int = -1) -> T:
        item: T = self[index]
        change(t"data remove {self.place:raw}[{index:number}]")
        note_change(self)
        return item

    def index(self, item: T, start: int | None = None, stop: int | None = None) -> int:
        if start is None:
            index = self._find(item)
        else:
            index = self._find(item, _end(start, 0, len(self), False), _end(stop, len(self), len(self), False))
        if index < 0:
            raise ValueError("list.index(x): x not in list")
        return index

    def count(self, item: T) -> int:
        if not is_exactly(self.kind, item):
            return sum(1 for other in self if other == item)
        # Overwriting every item of a copy tells how many were different.
        store(self.kind, ITEM, item)
        self._copy_to(_PROBE)
        length = len(_PROBE)
        return max(length - attempt(t"data modify {_PROBE}[] set from {ITEM}"), 0)

    def remove(self, item: T) -> None:
        if (index := self._find(item)) < 0:
            raise ValueError("list.remove(x): x not in list")
        change(t"data remove {self.place:raw}[{index}]")
        note_change(self)

    def reverse(self) -> None:
        draft = self._draft()
        turn_round(draft.place)
        self._become(draft)

    def sort(self, *, key: Callable[[T], Any] | None = None, reverse: bool = False) -> None:
        draft = self._draft()
        sort_by(draft, key, reverse)
        self._become(draft)

    def _each(self, visit: Callable[[T], object]) -> None:
        self._walk(lambda place: load(self.kind, place), visit)

    _each_with_waits = _each

    def _each_backwards(self, visit: Callable[[T], object]) -> None:
        index = len(self) - 1
        while 0 <= index < len(self):
            visit(self[index])
            index -= 1


def _a_list[L](other: L) -> L:
    if not isinstance(other, (list, deque)):
        _refuse_adding()
    return other


@build_time
def _refuse_adding() -> None:
    raise CompileError("only a list can be added to a list", "Write `items + [item]`, or `items + list(others)`.")


class StoredDeque[T](StoredList[T]):
    """Its `setting` is its `maxlen`."""

    @property
    def maxlen(self) -> int | None:
        return cast(int | None, self.setting)

    def _trim(self, end: int) -> None:
        if self.setting is not None and len(self) > self.setting:
            change(t"data remove {self.place:raw}[{end}]")

    def _add(self, item: T) -> None:
        StoredList._add(self, item)
        self._trim(0)

    def appendleft(self, item: T) -> None:
        StoredList.insert(self, 0, item)
        self._trim(-1)

    def insert(self, index: int, item: T) -> None:
        if self.setting is not None and len(self) == self.setting:
            raise IndexError("deque already at its maximum size")
        StoredList.insert(self, index, item)

    def _fill(self, items: Iterable[T]) -> None:
        for item in list(items):
            self._add(item)

    def extend(self, items: Iterable[T]) -> None:
        self._fill(items)
        note_change(self)

    def extendleft(self, items: Iterable[T]) -> None:
        for item in list(items):
            self.appendleft(item)

    def popleft(self) -> T:
        return self.pop(0)

    def rotate(self, steps: int = 1) -> None:
        draft = self._draft()
        for _ in range(steps % max(len(self), 1)):
            change(t"data modify {draft.place} prepend from {draft.place}[-1]")
            draft.place.at("[-1]").remove()
        self._become(draft)

    def __setitem__(self, index: Any, item: Any) -> None:
        StoredList.__setitem__(self, index, item)
        note_change(self, "assignments")

    def _moves(self) -> int:
        """Counts the changes that a loop does not allow, for all deques of this type."""
        return changes_to(self) - changes_to(self, "assignments")

    def _watch(self, items: Stored) -> Callable[[int], None]:
        before, moves = new_storage(), self._moves()
        before.assign(items)

        def check(_: int) -> None:
            nonlocal moves
            if attempt(t"data modify {before} set from {self.place:raw}") and self._moves() != moves:
                raise RuntimeError("deque mutated during iteration")
            moves = self._moves()

        return check

    def _each(self, visit: Callable[[T], object]) -> None:
        self._walk(lambda place: load(self.kind, place), visit, self._watch)

    _each_with_waits = _each


@build_time
def _key(kind: type, field: str) -> str:
    if not (dataclasses.is_dataclass(kind) and vars(kind)["__dataclass_params__"].frozen):
        hint = "Declare it like `marks: list[Mark] = saved([])`, or filter it with a comprehension."
        raise CompileError("this takes a stored list of frozen records", hint)
    whole = tuple(found.name for found in dataclasses.fields(kind) if found.type not in (str, float, "str", "float"))
    return one_of(field, whole, f"whole-number field of `{kind.__name__}`")


def _stored[T](items: object) -> StoredList[T]:
    if not isinstance(items, StoredList):
        _key(object, "")
    return cast(StoredList[T], items)


def matching[T](items: list[T], field: str, value: int | Enum) -> Iterable[T]:
    """Gives the records that have this value in a field.

    The game finds them, with one macro however long the list is.
    """
    records: StoredList[T] = _stored(items)
    key, found = _key(records.kind, field), new_like(records)
    change(t"data modify {found.place:raw} append from {records.place:raw}[{{{key}:{value:number}}}]")
    return found


def remove_matching[T](items: list[T], field: str, value: int | Enum) -> None:
    """Removes the records that have this value in a field, with one macro however long the list is."""
    records: StoredList[T] = _stored(items)
    change(t"data remove {records.place:raw}[{{{_key(records.kind, field)}:{value:number}}}]")
    note_change(records)


def requeue[T](items: list[T], field: str, value: int | Enum) -> None:
    """Moves the first record to the end, with a new value in one field. The others are not read."""
    records: StoredList[T] = _stored(items)
    place = records.place
    if len(records) == 0:
        return
    if isinstance(place, Stored):
        store(type(value), place.at("[0]").at(_key(records.kind, field)), value)
    else:
        store(type(value), ITEM, value)
        change(t"data modify {place:raw}[0].{_key(records.kind, field)} set from {ITEM}")
    change(t"data modify {place:raw} append from {place:raw}[0]")
    change(t"data remove {place:raw}[0]")
    note_change(records)
