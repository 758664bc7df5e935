"""What players and other entities have in common."""

from collections.abc import Callable
from functools import partial
from string.templatelib import Template
from typing import Any, ClassVar, Literal, Protocol, cast

from mgc.base.diagnostics import a_or_an
from mgc.lang import field_defaults
from mgc.lang.arguments import duration, whole
from mgc.lang.combat import causes, pushes
from mgc.lang.combat.causes import Cause
from mgc.lang.coordinates import UNIT, heading, point
from mgc.lang.declarations import (
    CompileError,
    after_import,
    between,
    build_time,
    current_game,
    namespace,
    one_of,
    resource_id,
)
from mgc.lang.game import handlers_of
from mgc.lang.ids import EffectId, ItemId, ItemTag, SoundId
from mgc.lang.items import Item, as_item, item_test
from mgc.lang.live_items import is_live
from mgc.lang.newer_members import let_later_bases_win
from mgc.lang.primitives import (
    around,
    as_constant,
    at_most,
    change,
    command_as,
    is_constant,
    query,
    selects,
    show,
    thousandths,
)
from mgc.lang.storage import SCRATCH, Stored
from mgc.lang.vectors import Vec
from mgc.minecraft.releases.names import RESTRAINTS

__library__ = "inline"

type Slot = Literal["head", "chest", "legs", "feet", "mainhand", "offhand"]
"""Names a place where an item is worn or held."""

_SLOTS = {name: f"armor.{name}" for name in ("head", "chest", "legs", "feet")} | {
    name: f"weapon.{name}" for name in ("mainhand", "offhand")
}
_LONGEST_EFFECT = 1_000_000 * 20
_STRONGEST_EFFECT = 256
_MOST_HEALTH = 1024
_MOST_LEVELS_WITHOUT_MACRO = 32
_TRIPLE = SCRATCH.at("triple")
_NONE_LEFT = "-1 add_multiplied_total"
_FROZEN = tuple(zip(RESTRAINTS["frozen"], (_NONE_LEFT, _NONE_LEFT, "1 add_value"), strict=True))
_HANDS_OFF = tuple((attribute, _NONE_LEFT) for attribute in RESTRAINTS["hands_off"])
_UNLOCATABLE = tuple((attribute, _NONE_LEFT) for attribute in RESTRAINTS["unlocatable"])
_YAWS = {"south": 0, "west": 90, "north": 180, "east": -90}
_MEASURED = "mgc.measured"
ORIGIN = "positioned 0.0 0.0 0.0"


def offset(vector: Vec) -> Template:
    """After `ORIGIN` it is a point. A macro pastes 5.0 as `5`, which by itself would mean the middle of a block."""
    return t"~{vector.x:number} ~{vector.y:number} ~{vector.z:number}"


class Somewhere(Protocol):
    """A place that is not an entity. It may also have `_receive`, `_is_within` and `_block`, which are shortcuts."""

    def _context(self) -> Template: ...


type Place = Actor | Somewhere
"""A `Place` is a player, an entity, a `Pos`, a `Spot`, a `Landmark`, a `Block`, a `BlockHit` or a `Structure`."""

type Facing = Place | Vec | float | Literal["north", "east", "south", "west"]


@build_time
def has_shortcut(kind: type, name: str) -> bool:
    return hasattr(kind, name)


@build_time
def _require_place(kind: type) -> None:
    if kind is Vec:
        hint = "Give the player or entity that it came from, or `Pos(v.x, v.y, v.z)` for the overworld."
        raise CompileError("a Vec is in no dimension, so it is not a place here", hint)
    if not hasattr(kind, "_context"):
        hint = "Give a player, an entity, a `Pos(x, y, z)`, a `Spot` or a `Block`."
        raise CompileError(f"{a_or_an(kind.__name__)} is not a place", hint)


def context_of(place: Place) -> Template:
    """Gives the `execute` clauses that go to a place, for the `context` of a command."""
    if isinstance(place, Actor):
        return t"at {place}"
    _require_place(type(place))
    return place._context()


def send(who: Targets, place: Somewhere) -> None:
    if has_shortcut(type(place), "_receive"):
        cast(Any, place)._receive(who)
    else:
        who._each(lambda one: one._arrive(t"~ ~ ~", context_of(place)))


@build_time
def _yaw_of(side: str) -> int:
    return _YAWS[one_of(side, tuple(_YAWS), "point of the compass")]


def is_within(who: Actor, reach: Template, dimension: Template, middle: Template) -> bool:
    """`@s[distance=…]` passes in any dimension, so that is tested first."""
    there = t"as {who} at @s if dimension {dimension:raw} {middle:raw}"
    return query(t"execute if entity @s[{reach:raw}]", context=there) > 0


@build_time
def _decimal(number: float, low: float, high: float, what: str) -> str:
    return f"{between(number, low, high, what):f}".rstrip("0").rstrip(".")


@build_time
def _within(distance: float) -> str:
    return f"distance=..{between(distance, 0, 60_000_000, 'the distance'):f}"


class Targets:
    """One entity or a group. On a group, each action is one command for all."""

    def _each(self, visit: Callable[[Any], object]) -> None:
        raise NotImplementedError

    def effect(self, name: EffectId, ticks: int | None = None, *, level: int = 1, particles: bool = False) -> None:
        """Gives an effect for `ticks`, rounded up to whole seconds, or else for good. Level 0 gives none.

        As in the game, it does not replace a stronger effect: clear that first.
        In an arena, an effect without a time lasts only while the player is in the game.
        """
        if is_constant(level) or not at_most(level, _MOST_LEVELS_WITHOUT_MACRO):
            if level > 0:
                self._give_effect(name, ticks, min(whole(level, "a level"), _STRONGEST_EFFECT), particles)
        else:
            as_constant(level, 1, lambda known: self._give_effect(name, ticks, known, particles))

    def _give_effect(self, name: EffectId, ticks: int | None, level: int, particles: bool) -> None:
        effect = resource_id(name, "mob_effect")
        hidden = "false" if particles else "true"
        if ticks is None:
            if not handlers_of("lasting_effect"):
                change(t"effect give {self} {effect} infinite {level - 1} {hidden}")
            for give in handlers_of("lasting_effect"):
                give(self, effect, level - 1, hidden)
        elif duration(ticks) > 0:
            change(t"effect give {self} {effect} {(min(int(ticks), _LONGEST_EFFECT) + 19) // 20} {level - 1} {hidden}")

    def clear_effect(self, name: EffectId | None = None) -> None:
        """Removes one effect, or all."""
        if name is None:
            change(t"effect clear {self}")
        else:
            change(t"effect clear {self} {resource_id(name, 'mob_effect')}")
        for handler in handlers_of("clear_effect"):
            handler(self, None if name is None else resource_id(name, "mob_effect"))

    def equip(self, slot: Slot, item: Item | ItemId) -> None:
        """Puts an item in a slot, in place of what is there."""
        name = _SLOTS[one_of(slot, tuple(_SLOTS), "slot")]
        if is_live(item):
            self._each(lambda who: item._put(who, name))
        else:
            change(t"item replace entity {self} {name} with {as_item(item)._argument:raw}")

    def teleport(self, to: Place | Vec, *, facing: Facing | None = None) -> None:
        """Moves to a place, or to a `Vec` in the same dimension.

        `facing` is a place to look at, a point of the compass, a yaw in degrees, or a direction such as `p.facing`.
        """
        if isinstance(to, Actor):
            change(t"tp {self} {to}")
        elif isinstance(to, Vec):
            self._each(lambda who: who._arrive(offset(to), t"at {who} {ORIGIN:raw}"))
        else:
            _require_place(type(to))
            self._go_to(to)
        if facing is not None:
            self._each(lambda who: who._turn(facing))

    def _go_to(self, place: Somewhere) -> None:
        send(self, place)

    def heal(self, amount: int | None = None) -> None:
        """Gives back half hearts, or all of them. A player gets them at the end of the tick."""
        if amount is None or whole(amount, "health") > 0:
            self._each(lambda who: who._heal(_MOST_HEALTH if amount is None else min(int(amount), _MOST_HEALTH)))

    def damage(self, amount: float, *, by: Actor | None = None, cause: Cause | None = None) -> None:
        """Takes half hearts as the game's own damage does, so armour and the half second after a hit protect.

        `by` is the attacker. The cause is `MELEE` if there is one, and otherwise `OTHER`, which ignores armour.
        """
        if amount > 0:
            kind = (Cause.OTHER if by is None else Cause.MELEE) if cause is None else cause
            self._each(lambda who: causes.deal(who, amount, by, kind))

    def push(self, velocity: Vec, *, by: Actor | None = None) -> None:
        """Adds a velocity, in blocks a tick, of up to 7 along each axis. `by` gets the credit if they die of it.

        The push mostly replaces a player's own walking speed. Spectators and the dead are not pushed.
        """
        x, y, z = (pushes.limited(thousandths(part)) for part in (velocity.x, velocity.y, velocity.z))
        self._each(lambda who: who._push(x, y, z, by))

    def push_from(self, place: Place, speed: float = 1, *, lift: float = 0.4, by: Actor | None = None) -> None:
        """Pushes level and straight away from a place, and upwards by `lift`. A negative speed pulls."""
        level, up = pushes.limited(thousandths(speed)), pushes.limited(thousandths(lift))

        def push(who: Actor) -> None:
            is_there, x, z = pushes.away_from(context_of(place), who, level)
            if is_there:
                who._push(x, up, z, by)

        self._each(push)

    def set_frozen(self, frozen: bool) -> None:
        """Stops walking, jumping and knockback, or allows them again. It outlasts logging out, but not dying."""
        self._modify("frozen", _FROZEN, frozen)

    def set_hands_off(self, hands_off: bool) -> None:
        """Takes away a player's reach, so that they can click no block or entity. It lasts as freezing does."""
        self._modify("hands_off", _HANDS_OFF, hands_off)

    def set_locatable(self, locatable: bool) -> None:
        """Takes a player off everyone's locator bar and empties their own, if given False.

        It lasts as freezing does.
        """
        self._modify("unlocatable", _UNLOCATABLE, not locatable)

    def _modify(self, name: str, modifiers: tuple[tuple[str, str], ...], applies: bool) -> None:
        def modify(who: Actor) -> None:
            for attribute, amount in modifiers:
                if applies:
                    change(t"attribute {who} minecraft:{attribute} modifier add {namespace()}:{name} {amount:raw}")
                else:
                    change(t"attribute {who} minecraft:{attribute} modifier remove {namespace()}:{name}")

        self._each(modify)

    def particles(self, name: str, count: int = 1, *, height: float = 1, spread: float = 0.3) -> None:
        """Shows particles `height` above the feet, to everyone within 32 blocks."""
        kind, up = resource_id(name, "particle_type"), _decimal(height, -64, 64, "the height")
        box = " ".join([_decimal(spread, 0, 64, "the spread")] * 3)
        if whole(count, "a count") > 0:
            self._each(lambda who: show(t"particle {kind} ~ ~{up} ~ {box:raw} 0 {int(count)}", context=t"at {who}"))

    def noise(self, name: SoundId, *, volume: float = 1, pitch: float = 1) -> None:
        """Makes a sound that everyone hears coming from there, within 16 blocks times a `volume` above 1."""
        settings = f"{_decimal(volume, 0, 1000, 'volume')} {_decimal(pitch, 0, 2, 'pitch')}"
        sound = resource_id(name, "sound_event")
        self._each(lambda who: show(t"playsound {sound} master @a ~ ~ ~ {settings:raw}", context=t"at {who}"))


class Actor(Targets):
    """An `Actor` is a player or another entity."""

    _ANY: ClassVar[str] = "@e"

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        let_later_bases_win(cls)
        for written in field_defaults.fields_written_in(cls):
            after_import(partial(field_defaults.give_to_class, *written))

    def _each(self, visit: Callable[[Any], object]) -> None:
        visit(self)

    def _arrive(self, coordinates: Template, context: Template) -> None:
        """A teleport to coordinates that are written with `~`."""
        change(t"tp {self} {coordinates:raw}", context=context)

    def _heal(self, amount: int) -> None:
        raise NotImplementedError

    def _push(self, x: int, y: int, z: int, by: Actor | None) -> None:
        raise NotImplementedError

    def _turn(self, facing: Facing) -> None:
        if isinstance(facing, str):
            change(t"rotate {self} {_yaw_of(facing)} 0")
        elif isinstance(facing, int | float):
            change(t"rotate {self} {facing:number} 0")
        elif isinstance(facing, Vec):
            change(t"rotate {self} facing {offset(facing):raw}", context=t"at {self}")
        else:
            change(t"rotate {self} facing ~ ~ ~", context=context_of(facing))

    @property
    def present(self) -> bool:
        """Tells whether it is in the world now: online if it is a player, and loaded otherwise."""
        return selects(self)

    @property
    def loaded(self) -> bool:
        """Tells whether things can be spawned where it is. After a far teleport that takes a moment."""
        return query(t"execute if loaded ~ ~ ~", context=t"at {self}") > 0

    @property
    def location(self) -> Vec:
        """Gives the position of the feet.

        Reading it makes the game save the whole entity, so do not read it on every tick.
        """
        return point(self._read("Pos"))

    @property
    def facing(self) -> Vec:
        """Gives the direction in which it looks, as a `Vec` of length 1. It costs as much as `location`."""
        x, y, z = heading(self._read("Rotation"))
        return Vec(x / UNIT, y / UNIT, z / UNIT)

    def _read(self, key: str) -> Stored:
        _TRIPLE.remove()
        change(
            t"data modify {_TRIPLE} set from entity {self} {key}",
            costly="only data gives a position or a rotation as numbers",
        )
        return _TRIPLE

    def holds(self, item: Item | ItemId | ItemTag) -> bool:
        """Tells whether such an item is in the main hand."""
        return query(t"execute if items entity {self} weapon.mainhand {item_test(item):raw}") > 0

    def touches(self, other: Actor) -> bool:
        """Tells whether the two hitboxes meet, or come within 0.2 blocks sideways, as players push each other apart."""
        return around(self, other, "~-0.5 ~ ~-0.5", "dx=0", "dy=0.8", "dz=0")

    def near(self, other: Place | Vec, distance: float) -> bool:
        """Tells whether the feet are within that distance of a place.

        A `Spot`, or a distance that is not constant, takes a macro.
        """
        # One expression, so that it can become part of a selector.
        return (
            around(self, other, "", _within(distance))
            if is_constant(distance) and isinstance(other, Actor)
            else self._is_near_by_command(other, distance)
        )

    def _is_near_by_command(self, other: Place | Vec, distance: float) -> bool:
        if is_constant(distance):
            return self._is_in_reach(other, t"{_within(distance):raw}")
        return distance >= 0 and self._is_in_reach(other, t"distance=..{distance:number}")

    def _is_in_reach(self, other: Place | Vec, reach: Template) -> bool:
        if isinstance(other, Actor):
            return query(t"execute if entity @s[{reach:raw}]", context=t"at {other} as {self}") > 0
        if isinstance(other, Vec):
            there = t"as {self} {ORIGIN:raw} positioned {offset(other):raw}"
            return query(t"execute if entity @s[{reach:raw}]", context=there) > 0
        if has_shortcut(type(other), "_is_within"):
            return bool(cast(Any, other)._is_within(self, reach))
        change(t"tag {self} add {_MEASURED}")  # Unlike `@s`, a search stays in the place's dimension.
        found = query(t"execute if entity {self._ANY:raw}[tag={_MEASURED},{reach:raw}]", context=context_of(other))
        change(t"tag {self} remove {_MEASURED}")
        return found > 0

    def below(self, height: int) -> bool:
        """Tells whether the feet are lower than a height. A height that is not constant takes a macro."""
        # One expression, so that it can become part of a selector.
        return (
            selects(self, f"predicate={_below(height)}") if is_constant(height) else self._is_below_by_command(height)
        )

    def _is_below_by_command(self, height: int) -> bool:
        """A box would measure the head, so it measures from a point far beneath the feet."""
        beneath = t"as {self} at @s positioned ~ {height:number} ~ positioned ~ ~-1000000 ~"
        return query(t"execute if entity @s[distance=..999999.999999]", context=beneath) > 0

    def run(self, line: Template | str) -> int:
        """Runs a raw command as this one, at its position."""
        return command_as(self, line)


@build_time
def _below(height: int) -> str:
    """Unlike a selector's box, a predicate needs no fork to reach every dimension."""
    game, name = current_game(), f"mgc/below_{between(height, -4096, 4096, 'the height')}"
    place = {"position": {"y": {"max": height - 1e-6}}}
    game.add_json("predicate", name, {"type": "minecraft:location_check", "predicate": place})
    return f"{game.namespace}:{name}"
