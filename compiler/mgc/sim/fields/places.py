"""Where one owner's field is, in the scoreboard or in storage."""

from dataclasses import dataclass
from typing import Any

from mgc.minecraft.nbt import Tag, paths
from mgc.sim.fields import forms
from mgc.sim.fields.games import Description, Game
from mgc.sim.state.entities import Entity

_EMPTY: dict[str, Tag] = {"str": "", "list": []}


@dataclass(frozen=True)
class Place:
    game: Game
    field: Description
    title: str
    owner: Entity | int
    """A player or an entity, or else the number of an arena, which is 0 for a state that exists once."""

    @property
    def is_authors(self) -> bool:
        return not self.field.get("is_library")

    def get(self) -> Any:
        value = forms.decoded(self.game, self.field, self._read(self.field), lambda: self.set(value))
        return value

    def set(self, value: object) -> None:
        stored = forms.encoded(self.game, self.field, value, self.title)
        if setting := self.field.get("setting"):
            for limit, is_past in (("min", int.__lt__), ("max", int.__gt__)):
                if setting[limit] is not None and is_past(stored, setting[limit]):
                    raise ValueError(f"{self.title} is a setting with {limit}={setting[limit]}, and cannot be {value}")
            self._set_score(setting["changed"], 1)
        self._write(self.field, stored)

    def _numbered(self, name: str) -> str:
        return name.replace("<n>", str(self.owner))

    def _read(self, field: Description) -> Tag:
        if "path" in field:
            found = paths.read(self._numbered(field["path"]))[0].get(self.game.storage)
            return found[0] if found else _EMPTY[field["type"]]
        if "scores" not in field:
            return {name: self._read(part) for name, part in field["fields"].items()}
        scores = [self._score(name, default) for name, default in field["scores"].items()]
        return scores if len(scores) > 1 else scores[0]

    def _write(self, field: Description, stored: Tag) -> None:
        if "path" in field:
            paths.read(self._numbered(field["path"]))[0].set(self.game.storage, stored)
        elif "scores" not in field:
            for name, part in field["fields"].items():
                self._write(part, stored[name])
        else:
            for name, score in zip(field["scores"], stored if isinstance(stored, list) else [stored], strict=True):
                self._set_score(name, score)

    def _score(self, name: str, default: int) -> int:
        """What the game has written for a player whose scores it could not reach waits under `#set` or `#add`."""
        if isinstance(self.owner, int):
            return self.game.scores("state").get(f"#{self._numbered(name)}", default)
        scores, identity = self.game.scores(name), self.game.id_of(self.owner)
        own = scores.get(self.game.holders_of(self.owner)[0], default)
        return scores.get(f"#set{identity}", own + scores.get(f"#add{identity}", 0))

    def _set_score(self, name: str, score: int) -> None:
        if isinstance(self.owner, int):
            self.game.set_score(f"#{self._numbered(name)}", "state", score)
            return
        for holder in self.game.holders_of(self.owner):
            self.game.set_score(holder, name, score)
        for waiting in ("set", "add"):
            self.game.scores(name).pop(f"#{waiting}{self.game.id_of(self.owner)}", None)
