"""Scores that advancements' rewards write, which can happen in the middle of any function. Fields cannot be those."""

from typing import TYPE_CHECKING

from mgc.lang.declarations import build_time, current_game, namespace
from mgc.lang.game import Game, require
from mgc.lang.primitives import change, query

if TYPE_CHECKING:
    from mgc.lang.actors import Actor

__library__ = "inline"

_ADDING, _REMOVING = "mgc/combat/add_objectives", "mgc/combat/remove_objectives"


def _install(game: Game) -> None:
    game.on_load(_add_objectives, first=True)
    game.on_uninstall(_remove_objectives)


def _add_objectives() -> None:
    change(t"function {namespace()}:{_ADDING:raw}")


def _remove_objectives() -> None:
    change(t"function {namespace()}:{_REMOVING:raw}")


class RawScore:
    """Holds a number for each player or entity, and one for the pack, that functions written as commands may change.

    It reads as 0 until it is set, and the game can count it by a `criterion`. Only a pack that uses it has it.
    """

    def __init__(self, name: str, criterion: str = "dummy") -> None:
        self._name, self._criterion = name, criterion

    @build_time
    def objective(self) -> str:
        """Gives its objective's name, for use in commands."""
        require(_install)
        game = current_game()
        name = f"{game.namespace}.mgc.{self._name}"
        game.add_commands(_ADDING, f"scoreboard objectives add {name} {self._criterion}")
        game.add_commands(_REMOVING, f"scoreboard objectives remove {name}")
        return name

    def of(self, who: Actor) -> int:
        """Reads the number of a player or an entity."""
        return query(t"scoreboard players get {who} {self.objective()}")

    def set(self, who: Actor, value: int) -> None:
        """Sets the number of a player or an entity."""
        change(t"scoreboard players operation {who} {self.objective()} = {value:score}")

    @property
    def overall(self) -> int:
        """Gives the pack's own number, whose holder is `#mgc`."""
        return query(t"scoreboard players get #mgc {self.objective()}")
