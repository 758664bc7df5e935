"""The operations on collections that the compiler implements itself. `mgc.lang.primitives` has the others."""

from collections.abc import Callable
from typing import Any

from mgc.lang.primitives import primitive
from mgc.lang.storage import Stored

__library__ = "inline"


@primitive
def new_like[C](collection: C, /) -> C:
    """An empty collection for the same items, which can be given to the game's code."""
    raise NotImplementedError


@primitive
def temporary[C](collection: C, /) -> C:
    """An empty one that stores its items exactly alike. It must stay in the library."""
    raise NotImplementedError


@primitive
def accept(collection: object, item: object, /, *value: object) -> None:
    """Widens an inferred type, so that `kind` can hold the item or key, and `value_kind` the value."""


@primitive
def accept_all(collection: object, source: object, /) -> bool:
    """Widens it for the items of another collection, and tells whether their data can simply be copied."""
    raise NotImplementedError


@primitive
def is_exactly(kind: Any, value: object, /) -> bool:
    """Whether the value is equal to an item just if its data is."""
    raise NotImplementedError


@primitive
def have_order(first: object, second: object, /) -> bool:
    """False if their types have no `<`."""
    raise NotImplementedError


@primitive
def parts_of(kind: Any, value: object, /) -> tuple[int | str, ...]:
    """The numbers and strings that it is stored as."""
    raise NotImplementedError


@primitive
def load_ranked(kind: Any, place: Stored, /) -> Any:
    """Like `load`, for a value that is only compared with its like. Build-time objects are given as their ranks."""


@primitive
def number_of(value: object, kind: Any, /) -> int:
    """The position in the heap of a collection or a mutable record."""
    raise NotImplementedError


@primitive
def referred_to(kind: Any, number: int, /) -> object: ...


@primitive
def fresh[T](factory: Callable[[], T], /) -> T:
    """Calls a function such as `list`, as if the game's own code did."""
    raise NotImplementedError


@primitive
def note_change(collection: object, sort: str = "", /) -> None:
    """Whatever changes a collection calls this afterwards, for the loops over it. Each `sort` is counted apart."""


@primitive
def changes_to(collection: object, sort: str = "", /) -> int:
    """A number that differs after each change to any collection of its type."""
    raise NotImplementedError
