"""Counts of the players in sets of boxes, kept in scores that command blocks can read."""

from string.templatelib import Template

from mgc.kit.zones.boxes import Box
from mgc.lang.primitives import from_bit
from mgc.lowlevel import attempt, change, current_game, query

__library__ = "inline"


class Scores:
    """An objective of the game's, `<namespace>.<name>`, whose holders have names that people can type."""

    def __init__(self, name: str) -> None:
        game = current_game()
        self.objective = f"{game.namespace}.{name}"
        game.on_load(self._create)
        game.on_uninstall(self._remove)

    def _create(self) -> None:
        change(t"scoreboard objectives add {self.objective} dummy")

    def _remove(self) -> None:
        change(t"scoreboard objectives remove {self.objective}")

    def clear(self) -> None:
        change(t"scoreboard players reset * {self.objective}")

    def get(self, holder: Template) -> int:
        return query(t"scoreboard players get {holder:raw} {self.objective}")

    def is_set(self, holder: Template) -> bool:
        """For a score that is only ever 0 or 1."""
        return from_bit(self.get(holder))

    def set(self, holder: Template, value: int) -> None:
        change(t"scoreboard players set {holder:raw} {self.objective} {value}")

    def named(self, holder: Template) -> Template:
        return t"{holder:raw} {self.objective}"

    def of(self, holder: Template) -> Template:
        """As `execute` names a score."""
        return t"score {self.named(holder):raw}"


class Headcounts(Scores):
    """One box is counted directly. The players in several are marked box by box, so that each counts once."""

    def count(self, holder: Template, boxes: tuple[Box, ...]) -> int:
        """For boxes that are known at build time."""
        if len(boxes) == 1:
            stored = t"{boxes[0].there:raw} store result {self.of(holder):raw}"
            return attempt(t"execute {stored:raw} if entity {boxes[0].occupants:raw}")
        for box in boxes:
            change(self.marking(box))
        return attempt(self.counting_marked(holder))

    def marking(self, box: Box) -> Template:
        """A command for `StoredCommands`, like `counting_marked`."""
        return t"execute {box.there:raw} run tag {box.occupants:raw} add {self.objective}"

    def counting_marked(self, holder: Template) -> Template:
        """Taking the marks off counts them, and gives 0 if there are none."""
        return t"execute store result {self.of(holder):raw} run tag @a remove {self.objective}"
