"""What `functools` does with values from the game."""

from collections.abc import Callable, Iterable

__library__ = "inline"


def partial[T](function: Callable[..., T], /, *given: object, **named: object) -> Callable[..., T]:
    return lambda *more, **others: function(*given, *more, **named, **others)


def reduce[T](function: Callable[[T, T], T], items: Iterable[T], *initial: T) -> T:
    total, is_empty = initial[0] if initial else None, not initial
    for item in items:
        total = item if is_empty else function(total, item)  # type: ignore[arg-type]
        is_empty = False
    if is_empty:
        raise TypeError("reduce() of empty iterable with no initial value")
    return total  # type: ignore[return-value]
