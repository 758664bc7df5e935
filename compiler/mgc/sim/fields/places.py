"""Where one owner's field is, in the scoreboard or in storage."""

from dataclasses import dataclass
from typing import Any

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound, Tag, paths
from mgc.sim.fields import heap
from mgc.sim.fields.forms import Codec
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
        return not self.field.get("is_library") and self.field["type"] != "constant"

    @property
    def _codec(self) -> Codec:
        return Codec(self.game, self.title, self.owner if isinstance(self.owner, int) else 0)

    def get(self) -> Any:
        codec, field = self._codec, self.field

        def save() -> None:
            self.set(value)

        if self._is_a_list_in_place:
            codec.fill(value := codec.empty(field, save), field, self._read(field), save)
            return value
        stored = self._read(field) if "heap" not in field else self._in_the_heap.get(self._key)
        if stored is None:
            stored = codec.encoded(field, field["default"])
            if _holds_references(stored) and self._key:  # As in the game, the default is made once.
                self._put_in_the_heap(stored)
        value = codec.decoded(field, stored, save)
        return value

    def set(self, value: object) -> None:
        encode = self._codec.contents_of if self._is_a_list_in_place else self._codec.encoded
        stored = encode(self.field, value)
        if setting := self.field.get("setting"):
            for limit, is_past in (("min", int.__lt__), ("max", int.__gt__)):
                if setting[limit] is not None and is_past(stored, setting[limit]):
                    raise ValueError(f"{self.title} is a setting with {limit}={setting[limit]}, and cannot be {value}")
            self._set_score(setting["changed"], 1)
        if "heap" in self.field and not self._is_a_list_in_place:
            self._put_in_the_heap(stored)
        else:
            self._write(self.field, stored)

    @property
    def _is_a_list_in_place(self) -> bool:
        """A saved list stays at its path until the game moves it to the heap, which it may never need to."""
        has_moved = "heap" in self.field and self._key in self._in_the_heap
        return self.field["type"] == "list" and "path" in self.field and not has_moved

    @property
    def _key(self) -> str:
        """It is empty for a player whom the game has not met."""
        if isinstance(self.owner, int):
            return f"o{self.owner}"
        return f"o{identity}" if (identity := self.game.id_of(self.owner)) else ""

    @property
    def _in_the_heap(self) -> Compound:
        area, name = self.field["heap"]
        found: Compound = self.game.storage.get("heap", {}).get(area, {}).get(name, {})
        return found

    def _put_in_the_heap(self, stored: Tag) -> None:
        """What holds references is repeated among the roots, from which the collector starts."""
        owner = self.owner if isinstance(self.owner, int) else self.game.required_id_of(self.owner)
        fields, name = heap.area(self.game).setdefault(self.field["heap"][0], {}), self.field["heap"][1]
        fields.setdefault(name, {})[f"o{owner}"] = stored
        root = next((one for one in fields.get("roots", ()) if (one.get("field"), one["owner"]) == (name, owner)), None)
        if root is None and _holds_references(stored):
            fields.setdefault("roots", []).append(root := {"field": name, "owner": owner})
        if root is not None:
            root["v"] = [nbt.copy(stored)]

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


def _holds_references(stored: Tag) -> bool:
    return isinstance(stored, dict) and not stored.keys().isdisjoint((heap.ID, heap.INSIDE))
