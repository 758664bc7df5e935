"""Player counter zones for any map: a builder draws zones and doors, and the doors follow how many players are in."""

from typing import ClassVar

from mgc import Game, Text, option
from mgc.kit import ControlPanel, ZoneEditor, Zones

game = Game("zones", title="Zones")

editor = ZoneEditor(Zones(game))


class Workshop(ControlPanel):
    role: ClassVar[str] = "a builder"

    def is_ready(self) -> bool:
        return not editor.is_blank

    def status(self) -> Text:
        return "No zone is drawn yet."


Workshop(game, admins=option("builders", "", doc="Players who are builders from their first login, like Ann,Bob"))
