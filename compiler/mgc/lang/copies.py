"""State that a world holds several times, such as an arena's."""

from collections.abc import Callable

from mgc.lang.declarations import Mistake, between
from mgc.lang.primitives import in_copy
from mgc.lang.state import State

_MOST_COPIES = 99


class Copies:
    """Makes `count` numbered copies of a state, and of the states among its attributes.

    A game has one object for them all. Its methods run for one copy at a time, which `visit` chooses.
    """

    def __init__(self, name: str, count: int, state: State) -> None:
        if not (name.isascii() and name.isidentifier() and name.islower()):
            raise Mistake(f"{name!r} cannot name copies", "Use one lower-case word, like `arena`.")
        self.name = name
        self.count = int(between(count, 1, _MOST_COPIES, f"the number of each {name}"))
        self.parts: list[State] = []
        self._adopt(state, "")

    def _adopt(self, state: State, key: str) -> None:
        state._state_copies, state._state_key = self, key
        self.parts.append(state)
        for owner in (state, *type(state).__mro__):
            for name, value in list(vars(owner).items()):
                if isinstance(value, State) and not value._state_copies:
                    self._adopt(value, f"{key}.{name}" if key else name)

    def visit[R](self, number: int, method: Callable[..., R], /, *arguments: object) -> R:
        """Runs a method for the copy with that number. If there is none, it gives 0, False or None."""
        return in_copy(self, number, method, *arguments)
