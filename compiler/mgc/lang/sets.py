"""What the operators and methods of a set do in the game. Its items stay in the order in which they were added."""

from collections.abc import Collection, Iterable
from typing import Any, Self

from mgc.lang.collection_primitives import new_like, temporary
from mgc.lang.containers import ITEM
from mgc.lang.keyed import Keyed

__library__ = "inline"


def _searchable(items: Any) -> Any:
    return items if isinstance(items, (set, frozenset, dict, range)) else set(items)


class StoredSet[T](Keyed[T]):
    _called = "Set"

    def add(self, item: T) -> None:
        spot = self._locate(item)
        if not self._has(spot):
            self._insert(spot, item)

    def discard(self, item: T) -> None:
        self._remove(self._locate(item))

    def remove(self, item: T) -> None:
        if not self._remove(self._locate(item)):
            raise KeyError(item)

    def pop(self) -> T:
        if not self._take_entry(0):
            raise KeyError("pop from an empty set")
        return self._key_at(ITEM)

    def _merge(self, source: Iterable[T]) -> None:
        for item in source:
            self.add(item)

    def update(self, *others: Iterable[T]) -> None:
        for other in others:
            self._merge(other)

    def _those(self, items: Iterable[T], other: Any, are_in_it: bool) -> Self:
        found = temporary(self)
        for item in items:
            if (item in other) == are_in_it:
                found.add(item)
        return found

    def intersection_update(self, *others: Iterable[T]) -> None:
        for other in others:
            self._become(self._those(self, _searchable(other), True))

    def difference_update(self, *others: Iterable[T]) -> None:
        for other in others:
            for item in list(other):
                self.discard(item)

    def symmetric_difference_update(self, other: Iterable[T]) -> None:
        draft = self._draft()
        for item in _searchable(other):
            spot = draft._locate(item)
            if not draft._remove(spot):
                draft._insert(spot, item)
        self._become(draft)

    def union(self, *others: Iterable[T]) -> Self:
        found = self.copy()
        found.update(*others)
        return found

    def intersection(self, *others: Iterable[T]) -> Self:
        found = self.copy()
        found.intersection_update(*others)
        return found

    def difference(self, *others: Iterable[T]) -> Self:
        found = self.copy()
        found.difference_update(*others)
        return found

    def symmetric_difference(self, other: Iterable[T]) -> Self:
        found = self.copy()
        found.symmetric_difference_update(other)
        return found

    __or__ = __ror__ = union
    __and__ = __rand__ = intersection
    __sub__ = difference
    __xor__ = __rxor__ = symmetric_difference

    def __rsub__(self, other: Iterable[T]) -> Self:
        found = new_like(self)
        found._fill(self._those(other, self, False))
        return found

    def __ior__(self, other: Iterable[T]) -> Self:  # type: ignore[misc]
        self.update(other)
        return self

    def __iand__(self, other: Iterable[T]) -> Self:  # type: ignore[misc]
        self.intersection_update(other)
        return self

    def __isub__(self, other: Iterable[T]) -> Self:  # type: ignore[misc]
        self.difference_update(other)
        return self

    def __ixor__(self, other: Iterable[T]) -> Self:  # type: ignore[misc]
        self.symmetric_difference_update(other)
        return self

    def issuperset(self, other: Iterable[T]) -> bool:
        return all(item in self for item in other)

    def issubset(self, other: Iterable[T]) -> bool:
        items = _searchable(other)
        return all(item in items for item in self)

    def isdisjoint(self, other: Iterable[T]) -> bool:
        return not any(item in self for item in other)

    __le__, __ge__ = issubset, issuperset

    def __lt__(self, other: Collection[T]) -> bool:
        return len(self) < len(other) and self.issubset(other)

    def __gt__(self, other: Collection[T]) -> bool:
        return len(self) > len(other) and self.issuperset(other)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (set, frozenset)) and len(self) == len(other) and self.issuperset(other)

    __hash__ = object.__hash__


class StoredFrozenSet[T](StoredSet[T]):
    """Only the library may call the methods that change it, on one that it has just made."""

    def __ior__(self, other: Iterable[T]) -> Self:  # type: ignore[misc, override]
        return self | other

    def __iand__(self, other: Iterable[T]) -> Self:  # type: ignore[misc, override]
        return self & other

    def __isub__(self, other: Iterable[T]) -> Self:  # type: ignore[misc, override]
        return self - other

    def __ixor__(self, other: Iterable[T]) -> Self:  # type: ignore[misc]
        return self ^ other

    def __ror__(self, other: Iterable[T]) -> Any:  # type: ignore[override]
        return _like(other, self.union(other))

    def __rand__(self, other: Iterable[T]) -> Any:  # type: ignore[override]
        return _like(other, self.intersection(other))

    def __rxor__(self, other: Iterable[T]) -> Any:
        return _like(other, self.symmetric_difference(other))

    def __rsub__(self, other: Iterable[T]) -> Any:
        return _like(other, StoredSet.__rsub__(self, other))


def _like(left: object, result: Any) -> Any:
    """An operator's result has the type of its left operand."""
    return result if isinstance(left, frozenset) else set(result)
