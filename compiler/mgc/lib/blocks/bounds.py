"""Finding the players who are outside an area, and remembering places outside it where they may be."""

from typing import cast

from mgc.lang.game import Game
from mgc.lang.players import Player
from mgc.lang.primitives import load, store
from mgc.lib.blocks.areas import Area
from mgc.lowlevel import SCRATCH, Actor, Stored, build_time, change, id_of, namespace, query, require, selects, shared

__library__ = "inline"

_POSTS, _POST = Stored("saved.posts"), SCRATCH.at("post")
_BOX = SCRATCH.at("box")
_VOID = -100
"""Below the overworld's lowest block, and more than a second's fall above the depth where the void hurts."""


class Enclosure(Area):
    """An area that can tell who is in it. Spectators count, and a hitbox has only to reach into it."""

    @shared
    def surround(self, area: Area, beside: int, below: int, above: int) -> None:
        width, depth = area.width + 2 * beside, area.depth + 2 * beside
        self.place(area.x - beside, area.y - below, area.z - beside, width, area.height + below + above, depth)
        self.dimension = area.dimension

    def prepare(self) -> None:
        """Call it after each move. It writes the macros' arguments once, where each test would have to."""
        _arguments(self).at("dimension").assign(self.dimension)
        for key, number in (
            *(("x", self.x), ("y", self.y), ("z", self.z)),
            *(("dx", self.width - 1), ("dy", self.height - 1), ("dz", self.depth - 1)),
        ):
            store(int, _arguments(self).at(key), number)

    @property
    def _prepared(self) -> Stored:
        return _arguments(self)

    def mark_those_inside(self) -> None:
        """Until `unmark`, which must come in the same tick, `is_marked` is a plain test of a selector."""
        require(_add_marking)
        change(t"function {namespace()}:mgc/enclose with {_arguments(self)}")

    @staticmethod
    def unmark() -> None:
        change(t"tag @a remove {namespace()}.enclosed")

    @staticmethod
    def is_marked(player: Player) -> bool:
        return selects(player, f"tag={namespace()}.enclosed")

    def holds(self, player: Actor, *, beside: int = 0, below: int = 0, above: int = 0) -> bool:
        """The margins widen it for this test."""
        _BOX.assign(_arguments(self))
        return _is_in_the_box(player, beside, below, above)

    @staticmethod
    def drop_into_void(player: Player) -> None:
        """Only in the overworld, as no command tells how deep another dimension is."""
        change(t"tp {player} ~ {_VOID} ~", context=t"at {player} if dimension minecraft:overworld")


@build_time
def _arguments(enclosure: Enclosure) -> Stored:
    place = Stored(f'"{enclosure._state_key}"', instances=enclosure._state_instances)
    return cast(Stored, vars(enclosure).setdefault("_arguments", place))


def _add_marking(game: Game) -> None:
    box = ",".join(f"{key}=$({key})" for key in ("x", "y", "z", "dx", "dy", "dz"))
    marking = f"$execute in $(dimension) run tag @a[{box}] add {game.namespace}.enclosed"
    game.add_commands("mgc/enclose", "# Marks the players in a box", marking)


@shared
def _is_in_the_box(player: Actor, beside: int, below: int, above: int) -> bool:
    x, y, z = load(int, _BOX.at("x")) - beside, load(int, _BOX.at("y")) - below, load(int, _BOX.at("z")) - beside
    dx, dz = load(int, _BOX.at("dx")) + 2 * beside, load(int, _BOX.at("dz")) + 2 * beside
    dy = load(int, _BOX.at("dy")) + below + above
    there = t"as {player} at @s if dimension {_BOX.at('dimension'):paste}"  # `@s` would not look at that.
    return query(t"execute if entity @s[x={x},y={y},z={z},dx={dx},dy={dy},dz={dz}]", context=there) > 0


class Posts:
    """At most one place for each player. They are kept in numbered sets, so that those of the absent can be dropped."""

    @staticmethod
    @shared
    def note(number: int, player: Player) -> None:
        """Where they are now."""
        change(
            t"data modify {_POST.at('dimension')} set from entity {player} Dimension",
            costly="only data names a dimension",
        )
        change(
            t"data modify {_POST.at('at')} set from entity {player} Pos", costly="only data gives a position as numbers"
        )
        for axis, key in enumerate("xyz"):
            _POST.at(key).assign(_POST.at(f"at[{axis}]"))
        change(t"data modify {_POSTS}.n{number}.p{id_of(player)} set from {_POST}")

    @staticmethod
    @shared
    def has(number: int, player: Player) -> bool:
        return query(t"execute if data {_POSTS}.n{number}.p{id_of(player)}") > 0

    @staticmethod
    def forget(number: int, player: Player) -> None:
        change(t"data remove {_POSTS}.n{number}.p{id_of(player)}")

    @staticmethod
    def forget_all(number: int) -> None:
        change(t"data remove {_POSTS}.n{number}")

    @staticmethod
    @shared
    def keep_near(number: int, player: Player, reach: int) -> bool:
        """Brings them back to their place if they are out of its reach. False if they have none."""
        _POST.remove()
        change(t"data modify {_POST} set from {_POSTS}.n{number}.p{id_of(player)}")
        if not _POST.exists():
            return False
        dimension = t"{_POST.at('dimension'):paste}"
        place = t"{_POST.at('x'):paste} {_POST.at('y'):paste} {_POST.at('z'):paste}"
        there = t"as {player} at @s if dimension {dimension:raw} positioned {place:raw}"
        if not query(t"execute if entity @s[distance=..{reach}]", context=there):
            change(t"tp {player} {place:raw}", context=t"in {dimension:raw}")
        return True
