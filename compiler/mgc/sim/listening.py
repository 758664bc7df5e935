"""Reads the messages that no player of the test is sent: what a game prints, and its answers to the console.

A game prints with a `tellraw` to the admins who have asked for it, while a score says that someone listens. The
listener sets that score as the console could, and reads each such message as one of those admins would.
"""

import re
from copy import copy
from typing import TYPE_CHECKING, Self

from mgc.minecraft.commands.syntax import Selector, Stage
from mgc.sim.data.text import Shown, spans
from mgc.sim.state.scoreboard import Objective

if TYPE_CHECKING:
    from mgc.sim.engine.source import Source
    from mgc.sim.state.world import World

_PLACE = re.compile(r"(.+?:\d+): ")
_UNFINISHED = ("…", {"color": "dark_gray", "italic": True})
_KEPT_ON = 2
_EXECUTOR = Selector("s")


class Printed(str):
    """Holds a line that a game has printed. It is a plain string that also has a `place`."""

    __slots__ = ("place",)
    place: str
    """Says where in the game's source the line started, such as `game.py:12`."""

    def __new__(cls, text: str, place: str = "") -> Self:
        line = super().__new__(cls, text)
        line.place = place
        return line


class Listener:
    def __init__(self) -> None:
        self.is_on = False
        self.echoes = True
        """Whether it also writes what is printed to standard output."""
        self.printed: list[Printed] = []
        self.replies: list[Shown] | None = None
        """A list while the console runs a command."""
        self._unfinished: Printed | None = None

    def ask(self, world: World, namespace: str) -> None:
        board, name = world.scoreboard, f"{namespace}.local"
        if name not in board.objectives:
            board.set_objectives(board.objectives | {name: Objective(name, "dummy", {"text": name})})
        board.objectives[name].scores["#mgc.printing"] = _KEPT_ON

    def overhear(self, source: Source, stage: Stage) -> None:
        """Takes each `tellraw`."""
        targets = stage["targets"]
        if self.replies is not None and source.entity is None and targets == _EXECUTOR:
            self.replies.append(_read(source, stage))
        elif self.is_on and isinstance(targets, Selector) and _is_for_listeners(targets):
            self._note(_read(source, stage))

    def _note(self, message: Shown) -> None:
        if not (start := _PLACE.match(message)):
            return
        goes_on = list(spans(message.component))[-1] == _UNFINISHED
        text = message[start.end() :].removesuffix(_UNFINISHED[0]) if goes_on else f"{message[start.end() :]}\n"
        for piece in re.findall(r"[^\n]*\n|[^\n]+", text):
            begun = self._unfinished if self.printed and self.printed[-1] is self._unfinished else None
            if self.echoes:
                print(piece if begun is not None else f"{start[0]}{piece}", end="")
            if begun is not None:
                self.printed[-1] = Printed(begun + piece.removesuffix("\n"), begun.place)
            else:
                self.printed.append(Printed(piece.removesuffix("\n"), start[1]))
            self._unfinished = None if piece.endswith("\n") else self.printed[-1]


def _is_for_listeners(targets: Selector) -> bool:
    tags = [option.value for option in targets.options if option.key == "tag" and not option.negated]
    return len(tags) == 2 and tags[1].endswith(".prints") and tags[0] == f"{tags[1].removesuffix('prints')}admin"


def _read(source: Source, stage: Stage) -> Shown:
    """Reading is not the pack's work, so it adds nothing to the cost."""
    cost, before = source.world.cost, copy(source.world.cost)
    message = Shown(source.text(stage["message"]))
    cost._go_back_to(before)
    return message
