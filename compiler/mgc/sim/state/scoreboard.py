"""Objectives, scores, teams and boss bars."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Any

from mgc.minecraft.commands.argument_rules import READ_ONLY_CRITERIA
from mgc.minecraft.nbt import wrapped
from mgc.minecraft.releases.names import qualified
from mgc.sim.errors import CommandFailed

type Component = dict[str, Any]
type NumberFormat = tuple[str, Any]
"""`blank`, `fixed` with its text, or `styled` with its style."""

SIDEBAR_LINES = 15


@dataclass(slots=True)
class Objective:
    name: str
    criterion: str
    title: Component
    scores: dict[str, int] = field(default_factory=dict)
    enabled: set[str] = field(default_factory=set)
    line_names: dict[str, Component] = field(default_factory=dict)
    line_formats: dict[str, NumberFormat] = field(default_factory=dict)
    number_format: NumberFormat | None = None
    shows_entity_names: bool = False

    def reset(self, holder: str) -> None:
        self.enabled.discard(holder)
        for table in (self.scores, self.line_names, self.line_formats):
            table.pop(holder, None)

    def formatted(self, holder: str) -> Component:
        kind, detail = self.line_formats.get(holder) or self.number_format or ("styled", {})
        return (
            {"text": ""}
            if kind == "blank"
            else detail
            if kind == "fixed"
            else {**detail, "text": str(self.scores[holder])}
        )


@dataclass
class Team:
    name: str
    title: Component
    options: dict[str, Any] = field(
        default_factory=lambda: {
            "color": "reset",
            "friendlyFire": True,
            "seeFriendlyInvisibles": True,
            "nametagVisibility": "always",
            "deathMessageVisibility": "always",
            "collisionRule": "always",
            "prefix": {"text": ""},
            "suffix": {"text": ""},
        }
    )

    def decorated(self, name: Component) -> Component:
        color = self.options["color"]
        parts = [self.options["prefix"], name, self.options["suffix"]]
        return {"text": "", "extra": parts} | ({} if color == "reset" else {"color": color})


@dataclass
class BossBar:
    """A `BossBar` is a bar at the top of a player's screen."""

    name: Component
    value: int = 0
    """Says how full it is, out of `max`."""
    max: int = 100
    """Holds the value at which it is full."""
    color: str = "white"
    """Names its colour."""
    style: str = "progress"
    visible: bool = True
    players: set[str] = field(default_factory=set)


def canonical_criterion(criterion: str) -> str:
    kind, colon, subject = criterion.partition(":")
    return (
        ":".join(qualified(part.replace(".", ":", 1)).replace(":", ".") for part in (kind, subject)) if colon else kind
    )


class _Tables(dict[str, dict[str, int]]):
    """The scores of each objective. A name that a command could not use fails that command."""

    def __init__(self, objective: Callable[[str], Objective]) -> None:
        self._objective = objective

    def __missing__(self, name: str) -> dict[str, int]:
        return self.setdefault(name, self._objective(name).scores)


class Scoreboard:
    def __init__(self) -> None:
        self.objectives: dict[str, Objective] = {}
        """Change it through `set_objectives`."""
        self.readable = _Tables(self.objective)
        self.writable = _Tables(partial(self.objective, writable=True))
        self._by_criterion: dict[str, list[Objective]] | None = None
        self.displayed: dict[str, Objective] = {}
        self.teams: dict[str, Team] = {}
        self.team_of: dict[str, Team] = {}

    def set_objectives(self, objectives: dict[str, Objective]) -> None:
        self.objectives.clear()
        self.objectives.update(objectives)
        self.readable.clear()
        self.writable.clear()
        self._by_criterion = None

    def clear(self) -> None:
        self.set_objectives({})
        self.displayed, self.teams, self.team_of = {}, {}, {}

    def objective(self, name: str, *, writable: bool = False) -> Objective:
        objective = self.objectives.get(name)
        if objective is None:
            raise CommandFailed(f"Unknown scoreboard objective '{name}'")
        if writable and objective.criterion in READ_ONLY_CRITERIA:
            raise CommandFailed(f"Scoreboard objective '{name}' is read-only")
        return objective

    def team(self, name: str) -> Team:
        if name not in self.teams:
            raise CommandFailed(f"Unknown team '{name}'")
        return self.teams[name]

    def holders(self) -> list[str]:
        return list(dict.fromkeys(chain.from_iterable(objective.scores for objective in self.objectives.values())))

    def forget(self, holder: str) -> None:
        for objective in self.objectives.values():
            if holder in objective.scores:
                objective.reset(holder)

    def tracking(self, criterion: str) -> list[Objective]:
        if self._by_criterion is None:
            self._by_criterion = {}
            for objective in self.objectives.values():
                self._by_criterion.setdefault(objective.criterion, []).append(objective)
        return self._by_criterion.get(criterion, [])

    def count(self, criterion: str, holder: str, amount: int = 1) -> None:
        for objective in self.tracking(criterion):
            objective.scores[holder] = wrapped(objective.scores.get(holder, 0) + amount)

    def sidebar_for(self, viewer: str) -> Objective | None:
        team = self.team_of.get(viewer)
        return self.displayed.get(f"sidebar.team.{team.options['color']}" if team else "") or self.displayed.get(
            "sidebar"
        )

    def lines(self, objective: Objective) -> list[tuple[Component, Component]]:
        """The names and numbers that a sidebar shows, from the top."""
        shown = (holder for holder in objective.scores if not holder.startswith("#"))
        lines = []
        for holder in sorted(shown, key=lambda name: (-objective.scores[name], name.lower()))[:SIDEBAR_LINES]:
            name, team = objective.line_names.get(holder, {"text": holder}), self.team_of.get(holder)
            lines.append((team.decorated(name) if team else name, objective.formatted(holder)))
        return lines
