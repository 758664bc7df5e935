"""The ids that a game's `assets/` folder defines."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mgc.base.diagnostics import did_you_mean

PLACES = {"sound_event": "sounds.json", "item_model": "items/{}.json", "font": "font/{}.json"}
"""The kinds of id that a resource pack defines, and where in a namespace's folder."""


@dataclass(frozen=True)
class AssetIds:
    namespaces: frozenset[str] = frozenset()
    """Those that have files. It is empty for a game without assets."""
    by_kind: Mapping[str, frozenset[str]] = field(default_factory=dict)
    letters: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """Of each font whose letters are all known."""

    def of(self, kind: str) -> frozenset[str]:
        return self.by_kind.get(kind, frozenset())

    def namesake(self, kind: str, name: str) -> str | None:
        """One of these ids that differs from `name` in its namespace alone."""
        path = name.partition(":")[2]
        return min((known for known in self.of(kind) if known.partition(":")[2] == path), default=None)

    def unknown(self, kind: str, name: str) -> tuple[str, str]:
        """A message and a hint for an id that is missing here."""
        namespace, _, path = name.partition(":")
        place = f"assets/{namespace}/{PLACES[kind].format(path)}"
        paths = {known.partition(":")[2]: known for known in sorted(self.of(kind))}
        close = paths.get(did_you_mean(path, paths).partition("`")[2].partition("`")[0])
        hint = f"Did you mean `{close}`?" if close else f"Define it in {place}."
        return f"unknown {kind.replace('_', ' ')} `{name}`", hint
