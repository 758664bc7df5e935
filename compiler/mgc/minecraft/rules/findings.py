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


class Reference(NamedTuple):
    place: TextRange
    registry: str
    name: str
    """A tag starts with `#`."""
    stops_loading: bool = True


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
    """What a tag lists."""

    def absorb(self, other: Facts) -> None:
        for name, entries in vars(self).items():
            entries += getattr(other, name)

    def add_report(self, report: Report, place: Callable[[Path], TextRange], *, stops_loading: bool = True) -> None:
        for fault in report.faults:
            self.problems.append(
                Problem(place(fault.path), fault.code, str(fault), fault.hint, stops_loading and not fault.is_ignored)
            )
        for mention in report.mentions:
            # The game looks these up only when it needs them.
            is_late = mention.registry in (
                "function",
                "advancement",
                "recipe",
                "loot_table",
                "sound_event",
                "predicate",
            )
            self.references.append(
                Reference(place(mention.path), mention.registry, mention.name, stops_loading and not is_late)
            )


def table_of(reference: Reference) -> tuple[str, str]:
    """The table that would list a reference, and its id there."""
    return f"{'tag/' * reference.name.startswith('#')}{reference.registry}", reference.name.removeprefix("#")
