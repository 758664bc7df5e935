"""What the rules find in one file, before the files are compared with each other."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from mgc.minecraft.releases.schemas import Path, Report

CODES = {
    "syntax": "Check the command against the release's syntax.",
    "range": "Use a value within the range.",
    "selector": "Correct the selector's options.",
    "permission": "Run it by hand as an op, or do without it.",
    "player-data": "Change a player with `item`, `attribute`, `effect`, `tp` or `damage`.",
    "unknown-id": "Correct the id.",
    "block-state": "Correct the block's properties.",
    "outdated": "Use the current form.",
    "schema": "Give it the form that this release reads.",
    "unknown-key": "Remove it.",
    "macro": "Correct the macro line.",
    "macro-arguments": "Pass every variable that the function uses.",
    "missing": "Add it to the pack, or correct the id.",
    "other-pack": "If another pack has it, check the two together.",
    "json": "Correct the JSON.",
    "encoding": "Save the file as UTF-8, without a byte-order mark.",
    "layout": "Move or rename the file.",
    "pack-format": "Correct pack.mcmeta.",
    "unreadable": "Check that the pack is whole, and within the limits.",
    "suspect": "Correct it, unless it is meant.",
    "unbounded-selector": "Add `type=`, and `distance=..r` or a box.",
    "entity-nbt": "Use a predicate or `if items`, or copy the data to storage once.",
}
"""Every code, with the remedy for a finding that has no better one."""
WARNINGS = ("other-pack", "suspect", "unbounded-selector", "entity-nbt")
"""The codes that are never errors."""
_LOOKED_UP_LATE = (
    *("function", "advancement", "recipe", "loot_table", "predicate", "item_modifier", "dimension", "structure"),
    *("sound_event", "font", "atlas", "post_effect"),
)
"""Data that names one of these loads without it."""


class TextRange(NamedTuple):
    line: int = 1
    start: int = 0
    end: int = 0


class Problem(NamedTuple):
    place: TextRange
    code: str
    message: str
    hint: str = ""
    stops_loading: bool = True
    is_harmless: bool = False
    """The game takes it, and the rest works. The compiler still refuses it in an author's own code."""

    @property
    def is_warning(self) -> bool:
        return self.is_harmless or self.code in WARNINGS


class Reference(NamedTuple):
    place: TextRange
    registry: str
    name: str
    """A tag starts with `#`."""
    stops_loading: bool = True
    is_harmless: bool = False
    """Packs name what does not exist here on purpose, as with a loot table that is to drop nothing."""


class Call(NamedTuple):
    place: TextRange
    target: str
    arguments: frozenset[str] | None
    """None if they are known only at run time."""
    delay: int = 0
    """The ticks after which a schedule runs it."""


@dataclass
class Facts:
    problems: list[Problem] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    costs: list[Problem] = field(default_factory=list)
    """Problems only if the file runs on every tick."""
    variables: list[str] = field(default_factory=list)
    members: list[str] = field(default_factory=list)
    """What a tag lists, or an advancement's parent."""
    large_areas: list[tuple[TextRange, int]] = field(default_factory=list)
    """Commands that change more blocks than the game allows by default, and how many."""
    block_limits: list[int] = field(default_factory=list)
    """What it sets that limit to."""

    def absorb(self, other: Facts) -> None:
        for name, entries in vars(self).items():
            if more := getattr(other, name):
                entries += more

    def add_report(self, report: Report, place: Callable[[Path], TextRange], *, stops_loading: bool = True) -> None:
        """What does not stop loading is the data of an entity or a block, in which the game clamps most numbers."""
        for fault in report.faults:
            is_harmless = fault.is_ignored or (fault.code == "range" and not stops_loading)
            stops = stops_loading and not fault.is_ignored
            self.problems.append(Problem(place(fault.path), fault.code, str(fault), fault.hint, stops, is_harmless))
        for mention in report.mentions:
            stops = stops_loading and mention.registry not in _LOOKED_UP_LATE
            is_harmless = not stops_loading and mention.registry == "loot_table"
            self.references.append(Reference(place(mention.path), mention.registry, mention.name, stops, is_harmless))


def table_of(reference: Reference) -> tuple[str, str]:
    """The table that would list a reference, and its id there."""
    return f"{'tag/' * reference.name.startswith('#')}{reference.registry}", reference.name.removeprefix("#")
