"""Players, groups of them, and what can be done to either."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from string.templatelib import Template
from typing import Any, ClassVar, Literal, Self, overload

from mgc.lang import carried_items, title_times
from mgc.lang.actors import Actor, Place, Somewhere, Targets, context_of, send
from mgc.lang.arguments import whole
from mgc.lang.arithmetic import randint
from mgc.lang.combat import blows, health, pushes
from mgc.lang.combat.causes import Cause
from mgc.lang.combat.scores import RawScore
from mgc.lang.declarations import CompileError, between, build_time, namespace, one_of, resource_id
from mgc.lang.game import Game, handlers_of, require
from mgc.lang.ids import ItemId, ItemTag, SoundId
from mgc.lang.items import Item, as_item, item_test, marks_pattern
from mgc.lang.live_items import is_live
from mgc.lang.names import name_of
from mgc.lang.primitives import (
    Marks,
    caller,
    change,
    for_each,
    id_of,
    is_constant,
    marks,
    pass_on_reply,
    primitive,
    query,
    seen_as,
    selects,
    show,
)
from mgc.lang.state import counted
from mgc.lang.storage import Stored, is_one_word
from mgc.lang.text import Text
from mgc.lang.winding_down import RETRYING
from mgc.minecraft.releases.names import GAME_MODES

__library__ = "inline"

type GameMode = Literal["survival", "creative", "adventure", "spectator"]
_CANDIDATE, _NEAREST = "mgc.candidate", "mgc.nearest"
_MOST_GIVEN = 100 * 64
_LONGEST_NAME = 16
_MOST_UNROLLED = 5
_LOWEST_INT = -(2**31)
_NOBODY = 2**31 - 1
"""The id that stands for a name which an op has typed, and which no player has."""


def lasting_ids(_: Game) -> None:
    """A game that requires this tells its players apart by their UUIDs."""


class Audience(Targets):
    """What a player and a group of players have in common."""

    @property
    def _players(self) -> Self:
        return self

    def tell(self, text: Text) -> None:
        """Sends a line of chat to each player."""
        show(t"tellraw {self._players} {text:text}")

    def title(
        self,
        text: Text,
        subtitle: Text = "",
        *,
        fade_in: int | None = None,
        stay: int | None = None,
        fade_out: int | None = None,
    ) -> None:
        """Shows large text. The times are in ticks, 10, 70 and 20 by default, and hold for this title alone."""
        if fade_in is None and stay is None and fade_out is None:
            title_times.set_usual(self._players)
        else:
            title_times.set_own(self._players, fade_in, stay, fade_out)
        show(t"title {self._players} subtitle {subtitle:text}")
        show(t"title {self._players} title {text:text}")

    def actionbar(self, text: Text) -> None:
        """Shows text above each player's hotbar, for about two seconds."""
        show(t"title {self._players} actionbar {text:text}")

    def sound(self, name: SoundId, *, volume: float = 1, pitch: float = 1) -> None:
        """Plays a sound to each player, where they stand."""
        loudness, tone = f"{between(volume, 0, 1000, 'volume'):f}", f"{between(pitch, 0, 2, 'pitch'):f}"
        settings = f"{loudness.rstrip('0').rstrip('.')} {tone.rstrip('0').rstrip('.')}"
        sound = resource_id(name, "sound_event")
        self._players._each(lambda p: show(t"playsound {sound} master {p} ~ ~ ~ {settings:raw}", context=t"at {p}"))

    def give(self, item: Item | ItemId, count: int = 1) -> None:
        """Gives each player `count` of an item. What does not fit is dropped."""
        if whole(count, "a count") > 0:
            if is_constant(count):
                between(count, 1, _MOST_GIVEN, "a count")
            if is_live(item):
                self._players._each(lambda player: item._give(player, min(int(count), _MOST_GIVEN)))
            else:
                change(t"give {self._players} {as_item(item)._argument:raw} {int(count)}")

    def take(self, item: Item | ItemId | ItemTag, count: int | None = None) -> None:
        """Removes up to `count` of an item from each player, or all of it."""
        if count is None:
            change(t"clear {self._players} {item_test(item):raw}")
        elif whole(count, "a count") > 0:
            change(t"clear {self._players} {item_test(item):raw} {int(count)}")

    def enchant(self, item: Item | ItemId | ItemTag, enchantment: str, level: int = 1) -> None:
        """Sets an enchantment's level on each such item that they carry or wear. Level 0 removes it.

        It leaves other enchantments as they are, and takes about 50 commands for each player.
        """
        carried_items.enchant(self._players, item, enchantment, whole(level, "a level"))

    def clear(self, item: Item | ItemId | ItemTag | None = None) -> None:
        """Removes all of one item, or else all that they carry and wear, except items with `keep=True`."""
        self._clear(item)

    def _clear(self, item: Item | str | None) -> None:
        if item is None:
            change(t"clear {self._players} *[!minecraft:custom_data~{marks_pattern(keep=True):raw}]")
        else:
            change(t"clear {self._players} {item_test(item):raw}")

    def set_mode(self, mode: GameMode) -> None:
        """Sets each player's game mode."""
        change(t"gamemode {one_of(mode, GAME_MODES, 'game mode')} {self._players}")
        for handler in handlers_of("set_mode"):
            self._players._each(lambda player: handler(player, mode))  # noqa: B023


class Player(Actor, Audience):
    """A `Player` is someone on the server. A subclass declares fields by annotation, and every player has them."""

    _ANY: ClassVar[str] = "@a"
    _ROUND_FIELD: ClassVar[str] = ""
    """The stored name of a field that changes with each round, if there is one."""

    def __new__(cls) -> Self:
        raise CompileError(
            "a player cannot be made", f"Loop over `players({cls.__name__})` to get those who are online."
        )

    @property
    def present(self) -> bool:
        """Tells whether the player is online.

        Acting on an absent one does nothing, and their plain numbers read as defaults.
        """
        return selects(self)

    def _arrive(self, coordinates: Template, context: Template) -> None:
        """A client adds `~` to where it has got to by then, and keeps its speed. The second teleport is exact."""
        super()._arrive(coordinates, context)
        change(t"tp @s @s", context=t"as {self}")

    def _go_to(self, place: Somewhere) -> None:
        send(self, place)
        for handler in _teleport_handlers(Player):
            handler(self)

    @property
    def id(self) -> int:
        """Gives a number from 1 that is theirs for good, whatever name they take. Each game has its own."""
        require(lasting_ids)
        return id_of(self) % _NOBODY

    @property
    def alive(self) -> bool:
        """Tells whether they are alive. It is False from dying until respawning."""
        return seen_as(_Mortal, self).ticks_alive != 0

    @property
    def health(self) -> int:
        """Gives their health in half hearts, rounded up and without absorption. Setting it is no hit, but 0 kills."""
        return health.of_player(self)

    @health.setter
    def health(self, value: int) -> None:
        self._set_health(whole(value, "health"))

    def _set_health(self, value: int) -> None:
        require(_settle_health_when_due)
        health.set_for_player(self, value)

    def _heal(self, amount: int) -> None:
        require(_settle_health_when_due)
        health.heal_player(self, amount)

    def _cut_down(self, attribute: str, millionths: int) -> None:
        health.cut(self, attribute, millionths)

    def _push(self, x: int, y: int, z: int, by: Actor | None) -> None:
        if self.present and self.alive and not self.in_mode("spectator"):
            pushes.push_player(self, x, y, z)
            if isinstance(by, Player) and by.present:
                blows.credit(self, by)

    @property
    def attacker(self) -> Self | None:
        """Gives the player who has last hurt or pushed them, within 10 seconds, if that one is online and in their
        game.
        """
        return blows.attacker_of(type(self), self)

    def _killer[P: Player](self, member: type[P]) -> P | None:
        return blows.killer_of(member, self)

    @staticmethod
    def _killer_by_name[P: Player](member: type[P], name: Stored) -> P | None:
        return blows.killer_by_name(member, name)

    def _cause_of_death(self) -> Cause:
        return blows.cause_of_death(self)

    def _died_at(self) -> int:
        return blows.DIED_AT.of(self)

    def _died_before(self) -> int:
        return blows.DIED_BEFORE.of(self)

    def _credit_ends(self) -> int:
        return blows.STRUCK_AT.of(self) + blows.CREDIT_TICKS

    @staticmethod
    def _blows() -> RawScore:
        return blows.STRUCK_AT

    def _is_in_round(self, number: int) -> bool:
        return True

    def _is_in_a_game_with(self, other: Player) -> bool:
        return selects(self, "tag=mgc.playing") == selects(other, "tag=mgc.playing")

    def _count_as_dead(self) -> None:
        """For a player whose death a crash has taken out of the world's scores."""
        seen_as(_Mortal, self).ticks_alive = 0

    @property
    def name(self) -> str:
        """Gives their name. For someone who is offline, it is the one that they last logged in with."""
        return name_of(self)

    @property
    def is_admin(self) -> bool:
        """Tells whether they have this game's admin role."""
        return selects(self, f"tag={namespace()}.admin")

    def _set_admin(self, is_admin: bool) -> None:
        if is_admin:
            change(t"tag {self} add {namespace()}.admin")
        else:
            change(t"tag {self} remove {namespace()}.admin")

    def in_mode(self, mode: GameMode) -> bool:
        """Tells whether they are in that game mode."""
        return selects(self, f"gamemode={one_of(mode, GAME_MODES, 'game mode')}")

    def count(self, item: Item | ItemId | ItemTag) -> int:
        """Tells how many of an item the player carries."""
        return query(t"clear {self} {item_test(item):raw} 0")

    def give_if_room(self, item: Item | ItemId, count: int = 1) -> bool:
        """Gives all `count` if they fit, or else none, and tells which. `give` would drop what does not fit.

        Several of an item with run-time text or levels need empty slots.
        """
        if is_live(item):
            return item._give_if_room(self, count)
        before = self.count(item)
        change(t"loot give {self._players} loot {as_item(item)._loot(min(whole(count, 'a count'), _MOST_GIVEN)):raw}")
        given = self.count(item) - before
        if 0 < given < count:
            change(t"clear {self} {as_item(item)._test_for_a_new_one:raw} {given}")
        return given >= count

    def replace_item(self, old: Item | ItemId | ItemTag, new: Item | ItemId) -> bool:
        """Puts one `new` in place of the first stack of `old` that they carry or wear. Tells whether there was one."""
        return carried_items.replace(self, old, new)


class _Mortal(Player):
    ticks_alive: int = counted("minecraft.custom:minecraft.time_since_death", 1)


def _settle_health_when_due(game: Game) -> None:
    game.add_internal_function(health.SETTLING, _settle_health)


def _settle_health() -> None:
    for player in players().where(health.may_be_owed):
        health.settle(player)


@build_time
def _teleport_handlers(member: type) -> tuple[Callable[..., object], ...]:
    return handlers_of("teleport") if issubclass(member, Player) else ()


@build_time
def _numbers_up_to(count: int) -> tuple[int, ...]:
    return tuple(range(1, count + 1))


@build_time
def _require_players(member: type) -> None:
    if not issubclass(member, Player):
        raise CompileError(
            f"this is for players, and the group holds each {member.__name__}", "Loop, and use `.player`."
        )


def _anyone(_: Actor) -> bool:
    return True


@dataclass(frozen=True)
class Group[P: Actor](Audience):
    """A `Group` holds the online players, or the loaded entities, that pass a test.

    Each use tests them anew. It works with `for`, `len`, `in` and `if`.
    """

    member: type[P]
    """Holds the class of its players or entities."""
    _test: Callable[[P], object]
    _has_stayed: Callable[[P], object] = field(default=_anyone, kw_only=True)
    """A loop that waits skips those who fail it at their turn, such as someone who has left the arena."""

    @primitive
    def __iter__(self) -> Iterator[P]:
        raise NotImplementedError

    @primitive
    def __len__(self) -> int:
        raise NotImplementedError

    @property
    def _everyone(self) -> Group[P]:
        return Group(self.member, lambda _: True)

    @property
    def _players(self) -> Self:
        _require_players(self.member)
        return self

    def __contains__(self, player: P) -> bool:
        return player.present and bool(self._test(player))

    def _each(self, visit: Callable[[P], object]) -> None:
        for_each(self, visit)

    def _go_to(self, place: Somewhere) -> None:
        if _teleport_handlers(self.member):
            for_each(self, lambda player: player._go_to(place))
        else:
            send(self, place)

    def _each_with_waits(self, visit: Callable[[P], object]) -> None:
        """A fork cannot last beyond its tick, so the players still due are marked and taken one at a time."""
        due = marks()
        for p in self:
            due[p] = 1
        while (player := self._everyone.where(lambda p: due[p] == 1).first()) is not None:
            due[player] = 0
            if self._has_stayed(player):
                visit(player)

    def where(self, test: Callable[[P], object]) -> Group[P]:
        """Gives the smaller group of those who also pass a test."""
        return Group(self.member, lambda p: bool(self._test(p)) and bool(test(p)), _has_stayed=self._has_stayed)

    def first(self) -> P | None:
        """Gives any one of its members, or None if it is empty."""
        for p in self:
            return p
        return None

    def nearest(self, place: Place) -> P | None:
        """Gives the one who is nearest to a place, among those in its dimension."""
        for p in self:
            change(t"tag {p} add {_CANDIDATE}")
        change(t"tag {_nearest_candidate(self.member):raw} add {_NEAREST}", context=context_of(place))
        found = None
        for p in self:
            change(t"tag {p} remove {_CANDIDATE}")
            if selects(p, f"tag={_NEAREST}"):
                change(t"tag {p} remove {_NEAREST}")
                found = p
        return found

    def sample(self, count: int, *, weight: Callable[[P], int] | None = None) -> Group[P]:
        """Chooses `count` players at random, now, or all if there are fewer. A weight of 0 is never chosen."""
        chosen = marks()

        def choose(p: P) -> None:
            chosen[p] = 1

        if weight is not None:
            self._draw(count, weight, chosen)
        elif is_constant(count):
            for_each(self, choose, shuffled=True, limit=max(whole(count, "a count"), 0))
        else:
            for _ in range(min(count, len(self))):
                for_each(self.where(lambda p: chosen[p] == 0), choose, shuffled=True, limit=1)
        return Group(self.member, lambda p: chosen[p] == 1, _has_stayed=self._has_stayed)

    def _draw(self, count: int, weight: Callable[[P], int], chosen: Marks) -> None:
        tickets = marks()
        for p in self:
            tickets[p] = weight(p)
        holders = self._everyone.where(lambda p: tickets[p] > 0)
        for _ in range(min(count, len(holders))):
            left = randint(1, sum(tickets[p] for p in holders))
            for p in holders:
                left -= tickets[p]
                if left <= 0:
                    chosen[p], tickets[p] = 1, 0
                    break

    def top(self, count: int, *, key: Callable[[P], int]) -> Group[P]:
        """Chooses the `count` players with the highest keys, now. A loop takes them best first."""
        score, place = marks(), marks()
        for p in self:
            place[p] = -1
        unplaced = self._everyone.where(lambda p: place[p] == -1)
        for p in unplaced:
            score[p] = key(p)
        places = min(count, len(unplaced))
        for number in _numbers_up_to(count) if is_constant(count) and count <= _MOST_UNROLLED else range(1, places + 1):
            best = _LOWEST_INT
            for p in unplaced:
                best = max(best, score[p])
            # A selector can test only for a constant, so the best are brought to 0 for a moment.
            for p in unplaced:
                score[p] -= best
            for p in unplaced.where(lambda p: score[p] == 0):
                place[p] = number
                break
            for p in unplaced:
                score[p] += best
        return Ranking(self.member, lambda p: place[p] > 0, place, places, _has_stayed=self._has_stayed)


@dataclass(frozen=True)
class Ranking[P: Actor](Group[P]):
    place: Marks
    places: int

    def where(self, test: Callable[[P], object]) -> Self:
        narrower = super().where(test)._test
        return type(self)(self.member, narrower, self.place, self.places, _has_stayed=self._has_stayed)

    def _each(self, visit: Callable[[P], object]) -> None:
        order = self._order()
        for _ in range(self.places):
            for_each(self._at(order, 1), visit)
            for p in self._everyone.where(lambda p: order[p] > 0):
                order[p] -= 1

    def _each_with_waits(self, visit: Callable[[P], object]) -> None:
        order = self._order()
        for number in range(1, self.places + 1):
            if (player := self._at(order, number).first()) is not None and self._has_stayed(player):
                visit(player)

    def _order(self) -> Marks:
        """The places of those who pass the test when a loop starts."""
        order = marks()
        for p in Group(self.member, self._test):
            order[p] = self.place[p]
        return order

    def _at(self, order: Marks, number: int) -> Group[P]:
        return Group(self.member, lambda p: order[p] == number)


@overload
def players() -> Group[Player]: ...
@overload
def players[P: Player](member: type[P], /) -> Group[P]: ...
def players(member: type[Player] = Player, /) -> Group[Any]:
    """Gives the group of everyone online, with the fields of the class `member`."""
    return Group(member, lambda _: True)


def reply(text: Text) -> None:
    """Tells whoever ran the function, typed the command or clicked the button, also in a loop and after a wait."""
    show(t"tellraw {caller()} {text:text}")
    pass_on_reply(text)


def answer(text: Text) -> None:
    """Like `reply`, but on an empty server it reaches the console, which never sees a `tellraw`."""
    reply(text)
    if not players():
        show(t"say {text:plain}", context=t"unless score #{RETRYING:raw} {namespace()}.local matches 1")


def has_played(name: Stored) -> bool:
    return is_one_word(name, _LONGEST_NAME) and query(t"execute if score {name:paste} {namespace()}.id matches 1..") > 0


@build_time
def _nearest_candidate(member: type[Actor]) -> str:
    """A distance keeps the search to one dimension."""
    return f"@{'p' if issubclass(member, Player) else 'n'}[tag={_CANDIDATE},distance=0..]"
