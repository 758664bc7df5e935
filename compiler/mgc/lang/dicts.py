"""What the operators and methods of a dict, a `defaultdict` and a `Counter` do in the game."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Self, cast

from mgc.lang.collection_primitives import accept, fresh, new_like, note_change
from mgc.lang.containers import ITEM, is_among
from mgc.lang.keyed import Keyed, Spot
from mgc.lang.primitives import attempt, change, load, primitive, store
from mgc.lang.storage import Stored

__library__ = "inline"

_NO_DEFAULT: Any = object()


class StoredDict[K, V](Keyed[K]):
    value_kind: Any

    def _fetch(self, spot: Spot) -> bool:
        """Copies the value to `ITEM`, if there is one."""
        ITEM.remove()
        return attempt(t"data modify {ITEM} set from {spot.place:raw}.x") > 0

    def _fetched(self) -> V:
        return cast(V, load(self.value_kind, ITEM))

    def __getitem__(self, key: K) -> V:
        return self._fetched() if self._fetch(self._locate(key)) else self._missing(key)

    def _missing(self, key: K) -> V:
        raise KeyError(key)

    def get(self, key: K, default: Any = None) -> Any:
        return self._fetched() if self._fetch(self._locate(key)) else default

    def __setitem__(self, key: K, value: V) -> None:
        accept(self, key, value)
        spot = self._locate(key)
        store(self.value_kind, ITEM, value)
        if spot.comparable is None or self._has(spot):  # The game makes an entry that fits a pattern, if there is none.
            change(t"data modify {spot.place:raw}.x set from {ITEM}")
            note_change(self)
        else:
            self._insert(spot, key, ITEM)

    def setdefault(self, key: K, default: Any = None) -> V:
        accept(self, key, default)
        spot = self._locate(key)
        if not self._fetch(spot):
            store(self.value_kind, ITEM, default)
            self._insert(spot, key, ITEM)
        return self._fetched()

    def __delitem__(self, key: K) -> None:
        if not self._remove(self._locate(key)):
            raise KeyError(key)

    def pop(self, key: K, default: Any = _NO_DEFAULT) -> Any:
        spot = self._locate(key)
        if self._fetch(spot):
            self._remove(spot)
            return self._fetched()
        if type(default) is object:
            raise KeyError(key)
        return default

    def popitem(self) -> tuple[K, V]:
        if not self._take_entry(-1):
            raise KeyError("popitem(): dictionary is empty")
        return self._item_at(ITEM)

    def _merge(self, source: Any) -> None:
        for key, value in source.items() if isinstance(source, dict) else source:
            self[key] = value

    def update(self, source: Any = (), /, **named: V) -> None:
        self._merge(source)
        self._merge(dict(**named))

    def __or__(self, other: Any) -> Self:
        both = self.copy()
        both._merge(other)
        return both

    def __ror__(self, other: Any) -> Self:
        both = new_like(self)
        both._merge(other)
        both._merge(self)
        return both

    def __ior__(self, other: Any) -> Self:
        self._merge(other)
        return self

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, dict) or len(self) != len(other):
            return False
        return all(self._fetch(self._locate(key)) and self._fetched() == value for key, value in other.items())

    __hash__ = object.__hash__

    def _value_at(self, entry: Stored) -> V:
        return cast(V, load(self.value_kind, entry.at("x")))

    def _item_at(self, entry: Stored) -> tuple[K, V]:
        return self._key_at(entry), self._value_at(entry)

    def keys(self) -> Keys[K]:
        return Keys(self, self._key_at)

    def values(self) -> View[V]:
        return View(self, self._value_at)

    def items(self) -> View[tuple[K, V]]:
        return View(self, self._item_at)


@dataclass(frozen=True, eq=False)
class View[T]:
    """The keys, values or items of a dict, as it is when they are used."""

    _table: StoredDict[Any, Any]
    _read: Callable[[Stored], T]

    @primitive
    def __iter__(self) -> Iterator[T]:
        raise NotImplementedError

    def __len__(self) -> int:
        return len(self._table)

    def __contains__(self, item: object) -> bool:
        return is_among(item, self)

    def _each(self, visit: Callable[[T], object]) -> None:
        self._table._walk(self._read, visit, self._table._watch)

    _each_with_waits = _each

    def _each_backwards(self, visit: Callable[[T], object]) -> None:
        for item in reversed(list(self)):
            visit(item)


@dataclass(frozen=True, eq=False)
class Keys[K](View[K]):
    def __contains__(self, item: object) -> bool:
        return item in self._table

    def __or__(self, other: Iterable[K]) -> set[K]:
        return set(self).union(other)

    def __and__(self, other: Iterable[K]) -> set[K]:
        return set(self).intersection(other)

    def __sub__(self, other: Iterable[K]) -> set[K]:
        return set(self).difference(other)

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, (set, frozenset, Keys)) and len(self) == len(other) and all(k in self for k in other)

    __hash__ = object.__hash__


class StoredDefaultDict[K, V](StoredDict[K, V]):
    """Its `setting` makes the values."""

    def _missing(self, key: K) -> V:
        if self.setting is None:
            raise KeyError(key)
        return self.setdefault(key, fresh(self.setting))


class StoredCounter[K](StoredDict[K, int]):
    def _missing(self, key: K) -> int:
        return 0

    def __delitem__(self, key: K) -> None:
        self._remove(self._locate(key))

    def _count(self, source: Any, sign: int) -> None:
        if isinstance(source, dict):
            for key, count in source.items():
                self[key] += sign * count
        else:
            for key in source:
                self[key] += sign

    def _merge(self, source: Any) -> None:
        self._count(source, 1)

    def subtract(self, source: Any) -> None:
        self._count(source, -1)

    def total(self) -> int:
        return sum(self.values())

    def most_common(self, count: int | None = None) -> list[tuple[K, int]]:
        ranking = sorted(self.items(), key=lambda entry: entry[1], reverse=True)
        return ranking if count is None else ranking[: max(count, 0)]

    def _combined(self, other: Any, combine: Callable[[int, int], int]) -> Self:
        """As in Python, only positive counts are kept."""
        found = new_like(self)
        for table in (self, other):
            for key in table:
                if (count := combine(self[key], other.get(key, 0))) > 0:
                    found[key] = count
        return found

    def __add__(self, other: Any) -> Self:
        return self._combined(other, lambda mine, theirs: mine + theirs)

    def __sub__(self, other: Any) -> Self:
        return self._combined(other, lambda mine, theirs: mine - theirs)

    def __or__(self, other: Any) -> Self:
        return self._combined(other, max)

    def __and__(self, other: Any) -> Self:
        return self._combined(other, min)

    def __pos__(self) -> Self:
        return self._combined(self, lambda count, _: count)

    def __neg__(self) -> Self:
        return self._combined(self, lambda count, _: -count)

    def __iadd__(self, other: Any) -> Self:
        return self._take_over(self + other)

    def __isub__(self, other: Any) -> Self:
        return self._take_over(self - other)

    def __ior__(self, other: Any) -> Self:
        return self._take_over(self | other)

    def __iand__(self, other: Any) -> Self:
        return self._take_over(self & other)

    def _take_over(self, counts: Self) -> Self:
        draft = self._draft()
        draft.clear()
        draft._merge(counts)
        self._become(draft)
        return self

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Counter):
            return StoredDict.__eq__(self, other)
        return all(self[key] == other.get(key, 0) for table in (self, other) for key in table)

    __hash__ = object.__hash__
