"""What `functools`, `itertools` and `contextlib` do with values from the game."""

from collections.abc import Callable, Iterable, Iterator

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


def count(start: int = 0, step: int = 1) -> Iterator[int]:
    while True:
        yield start
        start += step


def repeat[T](item: T, times: int | None = None) -> Iterator[T]:
    for _ in count() if times is None else range(times):
        yield item


def chain[T](*sources: Iterable[T]) -> Iterator[T]:
    for source in sources:
        yield from source


def product(*sources: Iterable[object], repeat: int = 1) -> Iterator[tuple[object, ...]]:
    """Python reads each source first, so one that changes or is used up has to be a list by then."""
    return _after((), *([source if isinstance(source, tuple | range) else list(source) for source in sources] * repeat))


def _after(chosen: tuple[object, ...], *sources: Iterable[object]) -> Iterator[tuple[object, ...]]:
    if not sources:
        yield chosen
    else:
        for item in sources[0]:
            yield from _after((*chosen, item), *sources[1:])


def pairwise[T](items: Iterable[T]) -> Iterator[tuple[T, T]]:
    """With a flag for the first turn, the compiler could not tell that no pair starts with the initial None."""
    last, mark_of_none = None, None
    for item in items:
        if last is not None:
            yield last, item
        elif mark_of_none is not None:
            yield last, item  # type: ignore[misc]
        last, mark_of_none = item, "set" if item is None else None


def nullcontext(enter_result: object = None) -> _Nothing:
    return _Nothing(enter_result)


class _Nothing:
    def __init__(self, result: object) -> None:
        self.result = result

    def __enter__(self) -> object:
        return self.result

    def __exit__(self, *_: object) -> None:
        pass
