"""Players who are seen only as an alias: invisible, in one common head and dyed leather, under a floating name."""

import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from string.templatelib import Template

from mgc.lang.arithmetic import randint
from mgc.lang.entities import Entity, entities
from mgc.lang.game import Game
from mgc.lang.ids import Id, ItemId
from mgc.lang.items import Item, marks_pattern
from mgc.lang.players import Group, Player
from mgc.lang.primitives import for_each, seen_as
from mgc.lang.state import State, saved
from mgc.lang.storage import snbt
from mgc.lang.waiting import every, seconds, sleep
from mgc.lib.entities.entity_sets import Entities
from mgc.lib.props.aliases import COLOURS, WORDS, Alias
from mgc.lib.support.predicates import Condition
from mgc.lib.support.same_score import same_score
from mgc.lowlevel import (
    Actor,
    RawScore,
    SharedState,
    build_time,
    change,
    current_game,
    instance_number,
    namespace,
    require,
    selects,
    shared,
)

__library__ = "inline"

CAPTION = {"billboard": "center", "view_range": 0.4}
"""Unlike a name tag, it is not seen through walls."""
_LEATHER = (("chest", "leather_chestplate"), ("legs", "leather_leggings"), ("feet", "leather_boots"))
_OVERHEAD = "~ ~2.05 ~"
_PERIOD = 2
"""Clients hear of a player's moves this often, and glide there in three ticks."""
_FEW, _FEW_IN_THE_WORLD = 8, 16
"""Up to this many tags are cheapest to search for by their numbers. More are looked for near their wearers."""
_NEAR = 1.5
"""Further than anyone runs in a period."""
_SERIAL = RawScore("name_tag")
"""The end of a tag's UUID, which the tag and its wearer both have."""
_DIGITS = 7
_NEW = "mgc.new"
_DRESSED_A_TICK = 8
_KEY = "costume"


class Masked(Player):
    """Gives a player class an `alias`. Mix it into one whose members wear costumes."""

    alias: Alias = saved(Alias())
    """Holds the alias that they wear, or wore last."""
    _name_tag: int = 0
    """Their tag's number, from 1, or 0 without one."""


class NameTag(Entity):
    kind = "text_display"
    data = CAPTION | {"teleport_duration": 3}
    number: int = 0
    owner: int = 0


class _Serials(SharedState):
    """No two tags get the same, as an old one may still lie in a chunk that is not loaded."""

    last: int = saved(0)


@build_time
def _own_number() -> int:
    """It begins the UUIDs of this pack's tags."""
    return zlib.crc32(namespace().encode()) >> 1


@build_time
def _uuid_before_the_serial() -> str:
    return f"{_own_number():x}-0-6d67-0-"


def _fetch_tag(player: Player) -> None:
    change(t"tp {_uuid_before_the_serial():raw}{_SERIAL.of(player)} {_OVERHEAD:raw}", context=t"at {player}")


def _add_fetching(game: Game) -> None:
    game.add_internal_function("name_tags/fetch", _fetch_tag)


@build_time
def _carrying() -> str:
    """The game keeps eight forms of a macro, so in a crowd each UUID would be parsed anew."""
    require(_add_fetching)
    serial = _SERIAL.objective()
    is_theirs = same_score("mgc/name_tag", serial, "#mgc")
    theirs = f"@e[type=minecraft:text_display,predicate={is_theirs},distance=..{_NEAR},limit=1]"
    return current_game().add_commands(
        "mgc/name_tags/carry",
        "# Brings a name tag here, over its wearer",
        f"scoreboard players operation #mgc {serial} = @s {serial}",
        f"execute as {theirs} run return run tp @s ~ ~ ~",
        f"function {namespace()}:mgc/name_tags/fetch",
    )


def _summon_tag(player: Masked, serial: int) -> None:
    # A macro writes the serial in decimal, and the game reads a UUID as hexadecimal.
    as_read = sum(serial // 10**place % 10 * 16**place for place in tuple(range(_DIGITS)))
    data = t'{{UUID:[I;{_own_number()},{0x6D67},0,{as_read}],Tags:["{_NEW}"],{snbt(NameTag.data)[1:]:raw}'
    change(t"summon minecraft:text_display {_OVERHEAD:raw} {data:raw}", context=t"at {player} if loaded ~ ~ ~")


@build_time
def _piece(item: ItemId) -> Item:
    curses = {"vanishing_curse": 1}
    plain = {"enchantment_glint_override": False}
    return Item(item, enchantments=curses, unbreakable=True, components=plain, key=_KEY, keep=False)


@shared
def dress(who: Actor, color: int) -> None:
    _dress(who, color, False)


@shared
def _fill_gaps(who: Actor, color: int) -> None:
    _dress(who, color, True)


def _dress(who: Actor, color: int, only_gaps: bool) -> None:
    dye = COLOURS[color % len(COLOURS)]
    _put(who, "head", t"{_piece('player_head')._argument:raw}", only_gaps)
    for slot, item in _LEATHER:
        dyed = t"{_piece(Id(item))._argument.removesuffix(']'):raw},minecraft:dyed_color={dye}]"
        _put(who, slot, dyed, only_gaps)


def _put(who: Actor, slot: str, item: Template, only_gaps: bool) -> None:
    command = t"item replace entity {who} armor.{slot} with {item:raw}"
    if only_gaps:
        change(command, context=t"unless items entity {who} armor.{slot} *")
    else:
        change(command)


@build_time
def _lacks_a_piece() -> Condition:
    worn = {slot: {"count": {"min": 1}} for slot in ("head", "chest", "legs", "feet")}
    test = {"type": "minecraft:entity_properties", "entity": "this", "predicate": {"minecraft:equipment": worn}}
    return ~Condition("dressed", lambda _: test)


def keep_dressed[P: Player](group: Group[P], dress: Callable[[P], object]) -> None:
    """Calls `dress` for each who has an empty armour slot, and removes the loose items with the key `costume`.

    Call it often. It stands in for Curse of Binding, which would stay on a player if the pack were deleted.
    """
    for player in group.where(lambda p: _lacks_a_piece()(p) and p.alive):
        _remove_pieces(player)
        dress(player)


@shared
def _remove_pieces(player: Player) -> None:
    piece = t"*[custom_data~{marks_pattern(key=_KEY):raw}]"
    change(t"clear {player} {piece:raw}")
    change(t"kill @s", context=t"as @e[type=minecraft:item] if items entity @s contents {piece:raw}")


class _Both:
    def __init__(self, outer: every, inner: every) -> None:
        self.outer, self.inner = outer, inner

    def __enter__(self) -> None:
        self.outer.__enter__()
        self.inner.__enter__()

    def __exit__(self, *_: object) -> None:
        self.inner.__exit__()
        self.outer.__exit__()


class Costumes(State):
    """Hides who players are, under coloured clothes and false names.

    The wearers must be on a `Team(name_tags="never", sees_invisible=False)`. A game has one `Costumes`.
    """

    _issued: int = 0

    def __init__(self) -> None:
        super().__init__()
        self._tags, self._serials = Entities(NameTag), _Serials()

    async def deal[P: Masked](self, group: Group[P], then: Callable[[P], object] = lambda _: None) -> None:
        """Dresses each in a name that none of them has, and, for up to 16, a colour of their own.

        It goes in a random order and calls `then` for each. A crowd takes several ticks, and is invisible meanwhile.
        """
        start, stride = randint(0, len(COLOURS) - 1), 2 * randint(0, len(COLOURS) // 2 - 1) + 1
        undressed = group.where(lambda p: p._name_tag == 0)

        def is_taken(first: int, second: int) -> bool:
            return first == second or bool(group.where(lambda p: p.alias.first == first and p.alias.second == second))

        def deal_to(player: P) -> None:
            first, second = 0, 0
            while is_taken(first, second):
                first, second = randint(0, len(WORDS) - 1), randint(0, len(WORDS) - 1)
            # An odd stride visits every colour.
            self.wear(player, Alias(first, second, (start + stride * self._issued) % len(COLOURS)))
            then(player)

        group.effect("invisibility")
        for player in group:
            player._name_tag = 0
        while True:
            for_each(undressed, deal_to, shuffled=True, limit=_DRESSED_A_TICK)
            if not undressed:
                return
            await sleep(1)

    def wear(self, player: Masked, alias: Alias) -> None:
        """Dresses a player in that alias."""
        player.alias = alias
        self._put_on(player)

    @shared
    def _put_on(self, player: Masked) -> None:
        player.effect("invisibility")  # It also takes them off the locator bar.
        dress(player, player.alias.color)
        if player._name_tag == 0:
            self._issued += 1
            player._name_tag = self._issued
        else:
            self._remove_tag(player._name_tag)
        self._hang_tag(player)

    @shared
    def _hang_tag(self, player: Masked) -> None:
        self._serials.last = (self._serials.last + 1) % 10**_DIGITS
        _SERIAL.set(player, self._serials.last)
        _summon_tag(player, self._serials.last)
        number, text = player._name_tag, player.alias.text
        for new in entities(NameTag.kind).where(lambda entity: selects(entity, f"tag={_NEW}")):
            change(t"tag {new} remove {_NEW}")
            self._tags._enrol(new, True)
            tag = seen_as(NameTag, new)
            tag.number, tag.owner = number, instance_number(self)
            _SERIAL.set(tag, self._serials.last)
            change(t"data modify entity {tag} text set from {text}", costly="only data sets a display's text")

    @shared
    def _remove_tag(self, number: int) -> None:
        for tag in self._tags.where(lambda tag: tag.number == number):
            self._tags.remove(tag)

    @shared
    def vanish(self, player: Masked) -> None:
        """Takes the costume and the name away, and leaves the player invisible."""
        player.effect("invisibility")
        change(t"clear {player} *[custom_data~{marks_pattern(key=_KEY):raw}]")
        self._remove_tag(player._name_tag)
        player._name_tag = 0

    def worn_by[P: Masked](self, group: Group[P]) -> AbstractContextManager[None]:
        """Keeps these players' costumes on and their names over them, inside its `with` block.

        Anyone else's name goes.
        """

        tags = Group(NameTag, lambda tag: tag.owner == instance_number(self))

        def follow_one(number: int) -> None:
            tag = tags.where(lambda t: t.number == number and selects(t, "limit=1"))
            wearer = group.where(lambda p: p._name_tag == number and selects(p, "limit=1"))
            change(t"tp {tag} {_OVERHEAD:raw}", context=t"at {wearer}")

        wearers = group.where(lambda p: p._name_tag > 0)

        def follow_all() -> None:
            keep_dressed(wearers, lambda p: _fill_gaps(p, p.alias.color))
            if self._issued > _FEW or self._tags._census.leased > _FEW_IN_THE_WORLD:
                change(t"function {_carrying()}", context=t"as {wearers} at @s positioned {_OVERHEAD:raw}")
            else:
                for number in tuple(range(1, _FEW + 1)):
                    follow_one(number)

        mend = every(seconds(1), lambda: self._mend(wearers))
        return _Both(mend, every(_PERIOD, follow_all))

    def _mend[P: Masked](self, wearers: Group[P]) -> None:
        """A tag stays behind when its wearer logs out, and cannot be made in a chunk that is still loading."""
        if len(self._tags) != len(wearers):
            self._tags.clear()
            for player in wearers:
                self._hang_tag(player)
