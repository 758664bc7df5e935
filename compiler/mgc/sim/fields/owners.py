"""The objects whose attributes are the fields of a player, an entity, a state or an arena."""

import ast
import re
from collections.abc import Callable, Collection
from enum import Enum
from reprlib import recursive_repr
from typing import TYPE_CHECKING, Any

from mgc.base.diagnostics import did_you_mean
from mgc.sim.fields.games import Description, Game, games_on
from mgc.sim.fields.places import Place
from mgc.sim.state.entities import Entity
from mgc.sim.state.player import Player

if TYPE_CHECKING:
    from mgc.sim.server import Server

type _Places = dict[str, list[Place]]
"""By name, which has dots for an arena's parts. Several places for one name make it ambiguous."""
_SIDE = "Holder.side"
"""How the title ends of the field in which `Sides` keeps a player's side."""


class Fields:
    """Each attribute is a field, read and set in the world at once. `[…]` takes a name, or an index into parts."""

    _title: str
    _find: Callable[[], _Places]
    _path: str
    _stored_as: str
    """What a field that refers to it holds, such as `arena1.sides.0`. It equals that string."""

    def __init__(self, title: str, find: Callable[[], _Places], stored_as: str = "", path: str = "") -> None:
        vars(self).update(_title=title, _find=find, _stored_as=stored_as, _path=path)

    def _places(self) -> _Places:
        """They are looked up at each use, since another build may have been loaded."""
        found, path = self._find(), self._path
        return {name.removeprefix(path): at for name, at in found.items() if name.startswith(path)} if path else found

    def __dir__(self) -> list[str]:
        return list(dict.fromkeys(name.partition(".")[0] for name in self._places()))

    def _own_names(self) -> list[str]:
        """Those of the author's fields, and of the parts that have some."""
        own = {name.partition(".")[0] for name, places in self._places().items() if places[0].is_authors}
        return [name for name in self.__dir__() if name in own]

    def _place(self, name: str, places: _Places) -> Place:
        if name not in places:
            public = [known for known in dir(self) if not known.startswith("_")]
            hint = did_you_mean(name, public) or f"It has {', '.join(self._own_names() or public) or 'none'}."
            raise AttributeError(f"{self._title} has no field `{name}`. {hint}")
        if len(places[name]) > 1:
            choices = " or ".join(f'["{place.game.namespace}:{place.title}"]' for place in places[name])
            raise AttributeError(f"{self._title} has several fields `{name}`. Choose one with {choices}.")
        if places[name][0].field["type"] == "constant":
            raise AttributeError(f"`{name}` of {self._title} is fixed at build time, as nothing in the game changes it")
        return places[name][0]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        places = self._places()
        if name not in places and any(known.startswith(f"{name}.") for known in places):
            kind = _kind_of(places, f"{name}.")
            return kind(f"{self._title}.{name}", self._find, f"{self._stored_as}.{name}", f"{self._path}{name}.")
        return self._place(name, places).get()

    def __setattr__(self, name: str, value: object) -> None:
        self._place(name, self._places()).set(value)

    def _name(self, key: object) -> str:
        """Parts in a list or a dict are named by their position or their key, in lower case."""
        if isinstance(key, str) and key in self._places():
            return key
        word = re.sub(r"[ .:/-]", "_", str(key.name if isinstance(key, Enum) else key).lower())
        if isinstance(key, int) and not isinstance(key, Enum) and word not in dir(self):
            return self.__dir__()[key]
        return word if word in dir(self) else str(key)

    def __getitem__(self, key: object) -> Any:
        if isinstance(theirs := getattr(key, "fields", None), _EntityFields):
            return self._side_of(theirs)
        return self.__getattr__(self._name(key))

    def _side_of(self, player: Fields) -> Any:
        sides = (place.get() for name, at in player._places().items() if name.endswith(_SIDE) for place in at)
        for side in sides:
            if isinstance(side, Fields) and side._stored_as.startswith(f"{self._stored_as}."):
                return side
        raise KeyError(f"{player._title} is on none of {self._title}")

    def __setitem__(self, key: object, value: object) -> None:
        self.__setattr__(self._name(key), value)

    def __iter__(self) -> Any:
        return map(self.__getattr__, self.__dir__())

    def __eq__(self, other: object) -> bool:
        return self._stored_as == (other._stored_as if isinstance(other, Fields) else other)

    def __hash__(self) -> int:
        return hash(self._stored_as)

    @recursive_repr()
    def __repr__(self) -> str:
        places = self._places()
        own = (name for name in self._own_names() if name in places and len(places[name]) == 1)
        return f"{self._title}({', '.join(f'{name}={getattr(self, name)!r}' for name in own)})"


class _Landmarks(Fields):
    """Reads as a list of blocks. The pack stores them as counted from a corner."""

    def __iter__(self) -> Any:
        x, y, z = self._x, self._y, self._z
        return iter([(x + mark.x, y + mark.y, z + mark.z) for mark in self._marks])

    def __len__(self) -> int:
        return len(self._marks)

    def __getitem__(self, key: object) -> Any:
        return list(self)[key] if isinstance(key, int | slice) else super().__getitem__(key)

    def __repr__(self) -> str:
        return f"{self._title}({list(self)})"


class _Spot(Fields):
    """Reads as the `x, y, z` of its block."""

    def __iter__(self) -> Any:
        return iter((self.x, self.y, self.z))

    def __eq__(self, other: object) -> bool:
        return tuple(self) == other if isinstance(other, tuple) else super().__eq__(other)

    __hash__ = Fields.__hash__

    def __repr__(self) -> str:
        names = ("x", "y", "z", "yaw") if self.placed else ("placed",)
        return f"{self._title}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"


def _kind_of(places: _Places, path: str) -> type[Fields]:
    if f"{path}_marks" in places:
        return _Landmarks
    spot = [places.get(f"{path}{name}") for name in ("placed", "x", "y", "z", "yaw")]
    return _Spot if all(at and not at[0].is_authors for at in spot) else Fields


def of_entity(server: Server, who: Entity) -> Fields:
    def find() -> _Places:
        found: dict[str, dict[str, Place]] = {}
        for game in games_on(server, None):
            for kind in (kind for kind in game.description["classes"] if _is_a(who, kind)):
                for name, field in kind["fields"].items():
                    place = Place(game, field, f"{kind['class']}.{name}", who)
                    identity = f"{game.namespace} {field}"  # A subclass repeats the fields of its bases.
                    for spelling in (name, place.title, f"{game.namespace}:{name}", f"{game.namespace}:{place.title}"):
                        found.setdefault(spelling, {}).setdefault(identity, place)
        return {name: _preferring_the_authors(same.values()) for name, same in found.items()}

    return _EntityFields(who.name, find, who.holder)


class _EntityFields(Fields):
    def __dir__(self) -> list[str]:
        return [name for name in self._places() if name.isidentifier()]

    def _own_names(self) -> list[str]:
        """The side is the kit's, but authors ask for it."""
        has_a_side = any(name.endswith(_SIDE) for name in self._places())
        return list(dict.fromkeys([*super()._own_names(), *["side"] * has_a_side]))


def _is_a(who: Entity, kind: Description) -> bool:
    return (
        who.tags.keys() >= set(kind["tags"]) and not isinstance(who, Player) if "tags" in kind else type(who) is Player
    )


def _preferring_the_authors(places: Collection[Place]) -> list[Place]:
    return [place for place in places if place.is_authors] or list(places)


def of_state(server: Server, name: str, key: str | None, namespace: str | None) -> Fields:
    def choose() -> tuple[Game, Description]:
        games = games_on(server, namespace)
        states = [(game, state) for game in games for state in game.description["states"] if "instances" not in state]
        named = [(game, state) for game, state in states if name in (state["class"], *state["variables"])]
        chosen = [(game, state) for game, state in named if key in (None, state["key"])]
        if not named:
            raise KeyError(_no_state(name, games))
        if len(chosen) != 1:
            several = len({game.namespace for game, _ in named}) > 1
            calls = (
                f'state("{name}", "{state["key"]}"{f', game="{game.namespace}"' * several})' for game, state in named
            )
            raise KeyError(f"say which {name} you mean: {' or '.join(calls).replace(', ""', '')}")
        return chosen[0]

    def find() -> _Places:
        game, state = choose()
        return {part: [Place(game, field, f"{name}.{part}", 0)] for part, field in state["fields"].items()}

    state = choose()[1]
    stored_as = state["class"] + (f"({state['key']!r})" if state["key"] else "")
    return Fields(stored_as, find, stored_as)


def _no_state(name: str, games: list[Game]) -> str:
    states = [state for game in games for state in game.description["states"]]
    for state in (state for state in states if "instances" in state and state["class"] == name):
        return f"each {state['instances']} has its own {name}. Write `arena(1){f'.{state["key"]}'.rstrip('.')}`."
    own = [state for state in states if "instances" not in state and not state.get("is_library")]
    names = [known for state in own for known in (state["class"], *state["variables"])]
    return f"there is no state {name}. {did_you_mean(name, names) or f'There are {", ".join(names) or "none"}.'}"


def of_arena(server: Server, number: int, kind: str | None, namespace: str | None) -> Fields:
    def choose() -> tuple[Game, Description]:
        games = games_on(server, namespace)
        states = [(game, state) for game in games for state in game.description["states"] if "instances" in state]
        roots = [(game, state) for game, state in states if not state["key"]]
        chosen = [(game, state) for game, state in roots if kind in (None, state["class"], state["instances"])]
        if len(chosen) != 1:
            calls = (f'arena({number}, "{state["class"]}", game="{game.namespace}")' for game, state in roots)
            raise KeyError(f"say which arena you mean: {' or '.join(calls)}" if roots else "the game has no arenas")
        game, root = chosen[0]
        if not 1 <= number <= root["count"]:
            raise KeyError(f"there is no {root['instances']} {number}: they go from 1 to {root['count']}")
        return game, root

    def parts() -> list[Description]:
        game, root = choose()
        return [state for state in game.description["states"] if state.get("instances") == root["instances"]]

    def find() -> _Places:
        game = choose()[0]
        fields = {f"{p['key']}.{name}".lstrip("."): field for p in parts() for name, field in p["fields"].items()}
        return {name: [Place(game, field, name, number)] for name, field in fields.items()}

    return _Arena(f"arena({number})", find, f"{choose()[1]['instances']}{number}", parts)


class _Arena(Fields):
    """`is_ready` is worked out here as the kit does it, so that no pack has to keep it up to date."""

    _parts: Callable[[], list[Description]]

    def __init__(
        self, title: str, find: Callable[[], _Places], stored_as: str, parts: Callable[[], list[Description]]
    ) -> None:
        super().__init__(title, find, stored_as)
        vars(self).update(_parts=parts)

    def __getattr__(self, name: str) -> Any:
        if name != "is_ready" or name in dir(self) or "_map" not in dir(self):
            return super().__getattr__(name)
        places = self._places()

        def value(field: str) -> Any:
            return places[field][0].get()

        def count(key: str) -> int:
            return len(value(f"{key}._marks")) if f"{key}._marks" in places else int(value(f"{key}.placed"))

        needs = {"lobby_point": 1, "start_point": 1} | {p["key"]: p["needed"] for p in self._parts() if "needed" in p}
        return (
            value("exists")
            and (value("_map.job") == "NONE" or value("_map.grounds.in_use"))
            and value("minimum_players") <= value("maximum_players")
            and all(count(key) >= needed for key, needed in needs.items())
        )


def stored_as(server: Server, name: str, namespace: str) -> Fields:
    """The state that a reference leads to."""
    for state in games_on(server, namespace)[0].description["states"]:
        if "instances" in state and (found := re.fullmatch(rf"{state['instances']}(\d+)(?:\.(.*))?", name)):
            arena = of_arena(server, int(found[1]), state["instances"], namespace)
            path = f"{found[2]}." if found[2] else ""
            return _kind_of(arena._find(), path)(name, arena._find, name, path)
    kind, _, key = name.removesuffix(")").partition("(")
    return of_state(server, kind, ast.literal_eval(key or "''"), namespace)
