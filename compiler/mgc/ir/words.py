"""The words of a command. Passes and the back end print them, and never look inside one."""

from collections.abc import Sequence

from mgc.base.immutable import by_value

type Fillings = Sequence[object]
"""What is printed in each hole of a command, in order."""


@by_value
class WithHoles:
    """A word that is only complete at run time. Each number is the position of one of its statement's holes."""

    pieces: tuple[str | int, ...]

    @property
    def hole(self) -> int | None:
        """The hole that is all of the word, if there is one."""
        return first if len(self.pieces) == 1 and isinstance(first := self.pieces[0], int) else None

    def spelled(self, fillings: Fillings) -> str:
        return "".join([piece if isinstance(piece, str) else str(fillings[piece]) for piece in self.pieces])


type Word = str | WithHoles
