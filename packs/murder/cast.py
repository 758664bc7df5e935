"""Who plays under which alias: the sidebar during a round, and the reveal after it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from mgc import Group, Sidebar, State, Team, Text, sleep
from mgc.props import Alias

if TYPE_CHECKING:
    from game import Suspect

TITLE = t"{'MURDER':bold dark_red}"
SIDEBAR_ROWS = 15
REVEALED_A_TICK = 16


@dataclass(frozen=True)
class Part:
    """What the round remembers of a player, even one who has left."""

    alias: Alias
    name: str
    guilty: bool
    armed: bool
    collected: int


class Cast(State):
    parts: list[Part] = []  # noqa: RUF012
    """Most loot first."""
    murderers_alias: Alias = Alias()
    murderers_name: str = ""

    @property
    def verdict(self) -> Text:
        return t"{self.murderers_alias.text} was {self.murderers_name:yellow}, {'the murderer':red}"

    def add(self, p: Suspect) -> None:
        self.parts.append(Part(p.alias, p.name, p.guilty, p.starts_armed, 0))
        if p.guilty:
            self.murderers_alias, self.murderers_name = p.alias, p.name

    def credit(self, alias: Alias) -> None:
        for index, part in enumerate(self.parts):
            if part.alias == alias:
                del self.parts[index]
                place = sum(1 for other in self.parts if other.collected > part.collected)
                self.parts.insert(place, Part(part.alias, part.name, part.guilty, part.armed, part.collected + 1))
                break

    def show_loot(self, team: Team) -> None:
        with Sidebar(TITLE, team) as board:
            for part in self.parts[:SIDEBAR_ROWS]:
                board.line(t"{part.alias.text}: {part.collected}")

    async def reveal(self, team: Team, audience: Group[Suspect]) -> None:
        with Sidebar(TITLE, team) as board:
            for part in self.parts[:SIDEBAR_ROWS]:
                board.line(t"{part.alias.text} was {part.name:yellow}")
        for line, part in enumerate(self.parts):
            if line > 0 and line % REVEALED_A_TICK == 0:
                await sleep(1)
            if part.guilty:
                audience.tell(self.verdict)
            elif part.armed:
                audience.tell(t"{part.alias.text} was {part.name:yellow}, {'the armed bystander':aqua}")
            else:
                audience.tell(t"{part.alias.text} was {part.name:yellow}")
