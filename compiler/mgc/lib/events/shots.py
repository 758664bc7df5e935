"""Vanilla projectiles: launching them, and finding where they land.

A marker rides each one and notes its speed. When the projectile is gone or stuck, the marker goes the rest of the way.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from string.templatelib import Template
from typing import Any, Literal, Protocol, cast

from mgc.lang.coordinates import heading
from mgc.lang.entities import Entity, entities
from mgc.lang.game import Game
from mgc.lang.players import Group, Player, players
from mgc.lang.primitives import around, seen_as, store, thousandths
from mgc.lang.state import State
from mgc.lang.storage import snbt
from mgc.lang.validation import check_command
from mgc.lang.waiting import GuardedWatcher
from mgc.lib.blocks.single_blocks import Block
from mgc.lib.entities.entity_sets import Entities
from mgc.lib.support.obstacles import is_obstacle
from mgc.lowlevel import (
    SCRATCH,
    Actor,
    Place,
    RawScore,
    Stored,
    between,
    build_time,
    change,
    context_of,
    game_time,
    is_constant,
    namespace,
    one_of,
    query,
    require,
    selects,
    shared,
)

__library__ = "inline"

type Missile = Literal[
    "arrow",
    "spectral_arrow",
    "trident",
    "snowball",
    "egg",
    "ender_pearl",
    "fireball",
    "small_fireball",
    "wind_charge",
]


@dataclass(frozen=True)
class _Kind:
    speed: float
    """As a player or a ghast launches it, in blocks a tick."""
    height: float
    """Of its hitbox, on top of which the marker rides."""
    items: tuple[str, ...] = ()
    """Those that launch it when they are used."""


_KINDS = {
    "arrow": _Kind(3, 0.5, ("bow", "crossbow")),
    "spectral_arrow": _Kind(3, 0.5, ("bow", "crossbow")),
    "trident": _Kind(2.5, 0.5, ("trident",)),
    "snowball": _Kind(1.5, 0.25, ("snowball",)),
    "egg": _Kind(1.5, 0.25, ("egg", "blue_egg", "brown_egg")),
    "ender_pearl": _Kind(1.5, 0.25, ("ender_pearl",)),
    "fireball": _Kind(1, 1),
    "small_fireball": _Kind(1, 0.3125),
    "wind_charge": _Kind(1.5, 0.3125, ("wind_charge",)),
}
_HEIGHTS = tuple((number, kind.height) for number, kind in enumerate(_KINDS.values()))
_FASTEST = 10
"""In blocks a tick. The game takes a higher speed in an entity's data for 0."""
_LONGEST_FLIGHT, _FARTHEST = 400, 128
_STEP = 200
"""In thousandths of a block."""
_FOLLOWED, _THROWER = "mgc.followed", "mgc.thrower"
_SHOT, _BODY = SCRATCH.at("shot"), SCRATCH.at("shooter")
_DATA = "only data has a projectile's speed and owner"


@dataclass(frozen=True)
class _Ahead:
    marker: Actor

    def _context(self) -> Template:
        return t"at {self.marker} positioned ^ ^ ^0.2"


class Impact(Entity):
    """An `Impact` is the place where a projectile has landed, just outside what it struck.

    It is gone after this tick.
    """

    kind = "marker"
    """Names its entity type, which is an invisible marker."""
    _shooter: Player | None = None
    _missile: int = 0
    _is_launched: bool = False
    _venue: int = 0
    """If it is not 0, the projectile must stay there."""
    _age: int = 0
    _has_landed: bool = False
    _is_on_a_block: bool = False
    _speed_x: int = 0
    _speed_y: int = 0
    _speed_z: int = 0

    @property
    def block(self) -> Block | None:
        """Gives the block that it struck, or None. It is also None if its own blast has removed that block."""
        return Block.of(_Ahead(self)) if self._is_on_a_block else None

    def struck[A: Actor](self, group: Group[A]) -> A | None:
        """Gives the player or mob of the group that it struck, if any."""
        # A selector's box is a block wide. Two of them overlap in the game's margin of 0.3 around the point.
        for one in group.where(lambda it: around(it, self, "~-0.3 ~-0.3 ~-0.3", "dx=0")):
            is_theirs = one is self._shooter or selects(one, "gamemode=spectator")
            if not self._is_on_a_block and not is_theirs and around(one, self, "~-0.7 ~-0.7 ~-0.7", "dx=0"):
                return one
        return None


class Venues(Protocol):
    """The numbered places in which a game is played."""

    def venue_of(self, player: Player) -> int: ...
    def venue_holds(self, number: int, marker: Actor) -> bool: ...


def venues(_: Game) -> list[Venues]:
    """Whoever is added to what `require` gives for this keeps fireballs from flying out into the world."""
    return []


@build_time
def _known_venues() -> tuple[Venues, ...]:
    return tuple(require(venues))


def _has_strayed(marker: Impact) -> bool:
    if marker._age > _LONGEST_FLIGHT or not players().where(lambda p: p.near(marker, _FARTHEST)):
        return True
    return any(marker._venue != 0 and not known.venue_holds(marker._venue, marker) for known in _known_venues())


class _Flights(State):
    moved_at: int = 0
    landings: int = 0
    """In that tick."""

    def __init__(self) -> None:
        super().__init__()
        self.markers = Entities(Impact)

    @property
    def is_busy(self) -> bool:
        return self.markers._members > 0

    @shared
    def follow(self, projectile: Entity, shooter: Player, missile: int, is_launched: bool) -> None:
        change(t"tag {projectile} add {namespace()}.{_FOLLOWED:raw}")
        spawned = self.markers.spawn(projectile)
        for marker in self.markers.where(lambda one: one is spawned):
            marker._shooter, marker._missile, marker._is_launched = shooter, missile, is_launched
            for known in _known_venues():
                if missile == _number("fireball") or missile == _number("small_fireball"):
                    marker._venue = known.venue_of(shooter)
            _lift(marker, 1)
            change(t"ride {marker} mount {projectile}")
            if not _note_speed(marker):  # It is an arrow from before anything listened.
                self.markers.remove(marker)

    @shared
    def advance(self) -> None:
        """Once a tick, whoever asks first. The poll does too, for what is in the air when no block listens."""
        if self.is_busy and self.moved_at != game_time():
            self.moved_at, self.landings = game_time(), 0
            for marker in self.markers:
                marker._age += 1
                if marker._has_landed:
                    self.markers.remove(marker)
                elif not _note_speed(marker):
                    self._land(marker)
                elif _has_strayed(marker):
                    if marker._is_launched:  # It would wait where chunks stop, and land whenever someone came by.
                        change(t"kill @s", context=t"as {marker} on vehicle")
                    self.markers.remove(marker)

    def _land(self, marker: Impact) -> None:
        change(t"ride {marker} dismount", context=t"as {marker} on vehicle")
        _lift(marker, -1)
        x, y, z = marker._speed_x, marker._speed_y, marker._speed_z
        change(t"rotate {marker} facing ~{x} ~{y} ~{z}", context=t"at {marker}")
        for step in range(64):
            marker._is_on_a_block = is_obstacle(context_of(_Ahead(marker)))
            is_at_the_end = step > 0 and ((step - 1) * _STEP) ** 2 > x * x + y * y + z * z
            if marker._is_on_a_block or is_at_the_end or _has_struck_someone(marker):
                break
            change(t"tp {marker} ^ ^ ^0.2", context=t"at {marker}")
        if _is_in_the_world(marker):
            marker._has_landed = True
            self.landings += 1
        else:
            self.markers.remove(marker)


def _lift(marker: Impact, sign: int) -> None:
    for number, height in _HEIGHTS:
        if marker._missile == number:
            change(t"tp {marker} ~ ~{sign * height} ~", context=t"at {marker}")


@shared
def _note_speed(marker: Impact) -> bool:
    """False once the projectile is gone, is stuck, or has bounced off someone."""
    _SHOT.remove()
    change(t"data modify {_SHOT} set from entity @s", context=t"as {marker} on vehicle", costly=_DATA)
    if not _SHOT.exists() or query(t"data get {_SHOT}.inGround") or query(t"data get {_SHOT}.DealtDamage"):
        return False
    marker._speed_x, marker._speed_y, marker._speed_z = (query(t"data get {_SHOT}.Motion[{n}] 1000") for n in range(3))
    return True


def _has_struck_someone(marker: Impact) -> bool:
    is_at_a_mob = query(t"function {require(_add_search_for_mobs)}", context=t"at {marker}") > 0
    return is_at_a_mob or marker.struck(players()) is not None


def _add_search_for_mobs(game: Game) -> str:
    others = ("player", "marker", "interaction", "item", "experience_orb", "area_effect_cloud")
    kinds = (*_KINDS, *others, "block_display", "item_display", "text_display")
    spared = game.add_json("tags/entity_type", "mgc/not_struck", {"values": [f"minecraft:{kind}" for kind in kinds]})
    return game.add_commands(
        "mgc/combat/is_at_a_mob",
        f"execute positioned ~-0.3 ~-0.3 ~-0.3 as @e[type=!#{spared},dx=0]"
        " positioned ~-0.4 ~-0.4 ~-0.4 if entity @s[dx=0] run return 1",
        "return 0",
    )


def _is_in_the_world(marker: Impact) -> bool:
    """Above the world and in the void, both tests of a block fail."""
    return query(t"execute if block ~ ~ ~ minecraft:air", context=t"at {marker}") > 0 or (
        query(t"execute unless block ~ ~ ~ minecraft:air", context=t"at {marker}") > 0
    )


def _flights(game: Game) -> _Flights:
    flights = _Flights()
    game.on_poll(flights.advance)
    return flights


@build_time
def _name(missile: str) -> str:
    return one_of(missile.removeprefix("minecraft:"), tuple(_KINDS), "projectile")


@build_time
def _number(missile: str) -> int:
    return list(_KINDS).index(_name(missile))


@build_time
def _uses(missile: str) -> tuple[RawScore, ...]:
    return tuple(
        RawScore(f"used.{_name(missile)}.{item}", f"minecraft.used:minecraft.{item}")
        for item in _KINDS[_name(missile)].items
    )


def _unfollowed(missile: str) -> Group[Entity]:
    return entities(_name(missile)).where(lambda one: selects(one, f"tag=!{namespace()}.{_FOLLOWED}"))


def _follow_those_of(shooter: Player, missile: str, is_launched: bool) -> None:
    change(t"tag {shooter} add {_THROWER}")
    for projectile in _unfollowed(missile).where(lambda one: one.near(shooter, 8)):
        if query(t"execute if entity @s[tag={_THROWER}]", context=t"as {projectile} on origin"):
            require(_flights).follow(projectile, shooter, _number(missile), is_launched)
    change(t"tag {shooter} remove {_THROWER}")


class Impacts(GuardedWatcher):
    def __init__(self, missile: str, group: Group[Any], handler: Callable[[Any, Impact], object]) -> None:
        flights = require(_flights)

        def throwers(used: RawScore) -> Group[Any]:
            return group.where(lambda p: selects(p, f"scores={{{used.objective()}=1..}}"))

        def look() -> None:
            flights.advance()
            for used in _uses(missile):
                for player in throwers(used):
                    used.set(player, 0)
                    _follow_those_of(player, missile, False)
            if flights.is_busy and flights.landings > 0:
                for impact in flights.markers.where(lambda one: one._has_landed and one._missile == _number(missile)):
                    if (shooter := seen_as(group.member, cast(Player, impact._shooter))) in group:
                        handler(shooter, impact)

        def has_news() -> bool:
            return flights.is_busy or any(bool(throwers(used)) for used in _uses(missile))

        super().__init__(look, has_news, "bursty")


@build_time
def _checked(kind: str, data: Mapping[str, object] | None) -> dict[str, object]:
    if data:
        check_command(f"summon minecraft:{kind} ~ ~ ~ {snbt(data)}", f"this {kind} cannot be launched")
    return {**(data or {}), "Motion": [0.0, 0.0, 0.0]}


@build_time
def _usual_speed(missile: str) -> float:
    return _KINDS[_name(missile)].speed


def _put(place: Stored, number: int, unit: str) -> None:
    store(int, place, number)
    change(t"data get {place}", context=t"store result {place} {unit:raw}")


def shoot(
    player: Player, missile: Missile, *, speed: float | None = None, data: Mapping[str, object] | None = None
) -> None:
    """Launches a projectile from a player's eyes, where they look. It is theirs, as if they had thrown it.

    `speed` is in blocks a tick. `data` is what it is spawned with, such as `{"ExplosionPower": 2}`.

    The speed can be up to 10, and is by default the one that Minecraft gives such a projectile.
    """
    pace = _usual_speed(missile) if speed is None else speed
    if is_constant(pace):
        between(pace, 0, _FASTEST, "a projectile's speed")
    if player.present and player.loaded:
        _SHOT.assign(_checked(_name(missile), data))
        _aim(player, max(min(thousandths(pace), _FASTEST * 1000), 0))
        eyes = t"as {player} at @s anchored eyes positioned ^ ^-0.1 ^"
        change(t"summon minecraft:{_name(missile):raw} ~ ~ ~ {_SHOT:paste}", context=eyes)
        _follow_those_of(player, missile, True)


@shared
def _aim(player: Player, speed: int) -> None:
    change(t"data modify {_BODY} set from entity {player}", costly=_DATA)
    _SHOT.at("Owner").assign(_BODY.at("UUID"))
    x, y, z = heading(_BODY.at("Rotation"))
    for axis, share in ((0, x), (1, y), (2, z)):
        change(
            t"scoreboard players get {share // 100 * speed:score}",
            context=t"store result {_SHOT}.Motion[{axis}] double 0.0000001",
        )


@build_time
def _lit(fuse: int) -> Mapping[str, object]:
    return {"fuse": int(between(fuse, 0, 32767, "a fuse")), "NoGravity": fuse == 0}


def explode(at: Place, power: float = 4, *, by: Player | None = None, fuse: int = 0) -> None:
    """Sets off a blast within the tick, as TNT does, whose power is 4. `by` gets the credit for whom it kills.

    With a `fuse` it is lit TNT, which falls, and goes off that many ticks later.
    """
    if is_constant(power):
        between(power, 0, 128, "a blast's power")
    _SHOT.assign(_lit(fuse))
    _put(_SHOT.at("explosion_power"), max(thousandths(power), 0), "float 0.001")
    if by is not None:
        change(t"data modify {_SHOT}.owner set from entity {by} UUID", costly=_DATA)
    change(t"summon minecraft:tnt ~ ~ ~ {_SHOT:paste}", context=t"{context_of(at):raw} if loaded ~ ~ ~")
