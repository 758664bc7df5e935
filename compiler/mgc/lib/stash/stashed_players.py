"""Looks after the players whose things a game holds: their game mode, food and effects, and what must end first."""

from mgc.lang.game import Game
from mgc.lang.players import Group, Player, players
from mgc.lang.primitives import seen_as
from mgc.lang.state import State, counted, saved
from mgc.lang.waiting import sleep
from mgc.lib.events.handlers import Flag
from mgc.lib.stash import followers, player_state, playing_tag, renewed_effects, vitals
from mgc.lib.stash.records import GUEST, is_away, is_owed, look_up, replace_missing_spares, replace_saddle_spare
from mgc.lib.stash.vitals import FULL_FOOD
from mgc.lib.support.predicates import Condition
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import build_time, change, id_of, namespace, query, selects, shared
from mgc.minecraft.releases.names import GAME_MODES

__library__ = "inline"

_LOOKS_A_RENEWAL = 4
_BETWEEN_LOOKS = renewed_effects.RENEWAL // _LOOKS_A_RENEWAL
"""Starving hurts only after 80 ticks."""
_TICKS_TO_FIND_PETS, _BETWEEN_CALLS = 200, 10
_ATTEND = "mgc/attend"
_WORLD_FLOORS = (0, -64)
_HAS_A_ROUNDS_SPAWN = "mgc.spawn_to_unset"
"""They came with no spawn point, and still have a round's. A game that they join meanwhile takes that over."""
_FOR_THIS_TICK = -1
_OUT_OF_REACH = "~ ~16 ~"
_WORKSTATIONS = (
    *("crafting_table", "enchanting_table", "anvil", "chipped_anvil", "damaged_anvil", "smithing_table"),
    *("grindstone", "stonecutter", "loom", "cartography_table", "beacon"),
)
"""Their menus hand what lies in them to the player as they close, which no `clear` reaches before that."""
_TRADERS = ("villager", "wandering_trader")


class Moded(Player):
    mode: int = saved(-1)
    """The number of the game mode that a game with guests last gave them."""


def _record_mode(player: Player, mode: str) -> None:
    seen_as(Moded, player).mode = _mode_number(mode)


@build_time
def _mode_number(mode: str) -> int:
    return GAME_MODES.index(mode)


class Guest(Moded):
    least_food: int = saved(0)
    """The game feeds them below this."""
    own_food: int = saved(-1)
    """What they came with."""
    is_half_in: bool = saved(False)
    """They may have had items in a menu as they came in."""
    aloft_until: int = saved(0)
    """The game time until which they are a spectator, for a fire to go out or a menu to close. Otherwise it is 0."""
    waiting_pets: int = saved(0)
    stray_pets: int = saved(0)
    """Those that a crash has made forget that they were told to sit."""
    ticks_left: int = saved(0)
    deaths: int = counted("deathCount")


def _guests() -> Group[Guest]:
    return players(Guest).where(is_away)


@build_time
def _using(*blocks: str) -> object:
    test = {"block": {"blocks": [f"minecraft:{block}" for block in blocks]}}
    place = {"type": "minecraft:location_check", "predicate": test}
    return {"trigger": "minecraft:default_block_use", "conditions": {"location": place}}


@build_time
def opened_ender_chest() -> Flag:
    """Nothing tells when it is closed, so from then on a guest's spare copy is looked for on every tick."""
    waking = raw_function("opened_ender_chest", f"schedule function <ns>:{_ATTEND} 1t")
    return Flag("opened_ender_chest", _using("ender_chest"), reward=waking)


@build_time
def opened_menu() -> Flag:
    criteria = [_using(*_WORKSTATIONS)]
    for kind in _TRADERS:
        test = {"minecraft:entity_type": f"minecraft:{kind}"}
        trader = {"type": "minecraft:entity_properties", "entity": "this", "predicate": test}
        criteria.append({"trigger": "minecraft:player_interacted_with_entity", "conditions": {"entity": trader}})
    return Flag("opened_menu", *criteria)


def _now() -> int:
    return query(t"time query gametime")


def is_burning(player: Player) -> bool:
    return Condition.burning()(player)


@shared
def lift(player: Guest) -> None:
    """A tick as a spectator puts out a fire, and a menu closes in the tick after its player is out of reach."""
    player.aloft_until = _now() + 2
    change(t"gamemode spectator {player}")
    if opened_menu().is_raised(player):
        change(t"tp {player} {_OUT_OF_REACH:raw}", context=t"at {player}")


def is_aloft(player: Guest) -> bool:
    return player.aloft_until != 0 and _now() < player.aloft_until


def set_down(player: Guest) -> None:
    player.aloft_until = 0
    player_state.set_mode(player, player.mode)


async def make_whole[P: Player](group: Group[P], goes_hungry: bool) -> None:
    """It takes a tick, so that whatever comes next can clear their effects or hurt them."""
    for player in group:
        guest = seen_as(Guest, player)
        guest.least_food = 0 if goes_hungry else FULL_FOOD
    group.effect("instant_health", 1, level=9)
    group.where(lambda p: goes_hungry or seen_as(Guest, p).own_food < FULL_FOOD).effect("saturation", 1, level=20)
    group.effect("slow_falling", 1)  # No teleport ends a fall. A tick of this does.
    burning = players(Guest).where(lambda p: p.aloft_until == _FOR_THIS_TICK)
    for player in group.where(is_burning):
        seen_as(Guest, player).aloft_until = _FOR_THIS_TICK
    change(t"gamemode spectator {burning}")
    _feed()
    await sleep(1)
    group.clear_effect("slow_falling")
    for guest in burning:
        set_down(guest)


@shared
def _feed() -> None:
    for guest in _guests().where(lambda p: p.least_food > 0 and Condition.food_below(FULL_FOOD)(p)):
        lack = guest.least_food - query(t"scoreboard players get {guest} {namespace()}.mgc.food")
        if lack > 0:
            change(t"effect give {guest} minecraft:saturation 1 {lack - 1} true")


class _Attendant(State):
    """It is run by the game's own `schedule`, as a sleeping task would cost four commands in each tick of a round."""

    next_look: int = 0
    looks: int = 0

    def attend(self) -> None:
        if vitals.recovering() or returning():
            vitals.recover()
            _see_home()
        if _now() >= self.next_look:
            self.next_look, self.looks = _now() + _BETWEEN_LOOKS, (self.looks + 1) % _LOOKS_A_RENEWAL
            _look_after(self.looks == 0)
        if owed := players().where(is_owed):
            for player in owed.where(lambda p: not playing_tag.is_playing(p)):
                replace_saddle_spare(player)
        if _guests().where(opened_ender_chest().is_raised):
            replace_missing_spares()
            attend()
        elif vitals.recovering() or returning() or owed:
            attend()
        elif _guests():
            wait = self.next_look - _now()
            if wait == _BETWEEN_LOOKS:  # It nearly always is, which spares the macro.
                _schedule(_BETWEEN_LOOKS)
            else:
                _schedule(wait)


def install(game: Game) -> None:
    game.add_internal_function(_ATTEND.removeprefix("mgc/"), _Attendant().attend)
    game.on_action("set_mode", _record_mode)
    game.on_load(attend)
    game.on_uninstall(_dismiss_attendant)


def attend() -> None:
    """It comes whenever a player becomes a guest, has left, or logs in as either."""
    _schedule(1)


def _schedule(ticks: int) -> None:
    change(t"schedule function {namespace()}:{_ATTEND:raw} {ticks}t")


def _dismiss_attendant() -> None:
    change(t"schedule clear {namespace()}:{_ATTEND:raw}")


def _look_after(is_thorough: bool) -> None:
    _feed()
    for guest in _guests().where(lambda p: p.stray_pets > 0):
        seat_stray_pets(guest)
    for number, name in enumerate(GAME_MODES):
        _note_mode(number, name)
    if is_thorough:
        renewed_effects.renew()
        replace_missing_spares()


def _note_mode(number: int, name: str) -> None:
    """A raw command may have changed it."""
    for guest in _guests().where(lambda p: selects(p, f"gamemode={name}") and p.mode != number):
        # Until a login has been dealt with, their mode may be the one that the server forces.
        if guest.aloft_until == 0 and query(t"execute if score {guest} {namespace()}.mgc.joined matches 0"):
            guest.mode = number


def welcome_back(guest: Guest) -> None:
    """A server with `force-gamemode`, or a world that is open to the LAN, has set their mode as they logged in."""
    if is_away(guest):
        if guest.aloft_until > 0:
            change(t"gamemode spectator {guest}")
        else:
            set_down(guest)
        renewed_effects.renew(guest)
        seat_stray_pets(guest)
    if _has_a_rounds_spawn(guest):
        guest.ticks_left = _TICKS_TO_FIND_PETS
    attend()


@shared
def after_respawn(guest: Guest) -> None:
    if guest.deaths > 0 and guest.alive:
        guest.deaths = 0
        renewed_effects.renew(guest)
        look_up(guest)
        player_state.recharge_anchor()


@shared
def seat_stray_pets(guest: Guest) -> None:
    """They follow the guest into the game as soon as their chunk is loaded."""
    if guest.stray_pets > 0:
        look_up(guest)
        seated = followers.seat_pets(id_of(guest), True, True)
        guest.stray_pets, guest.waiting_pets = guest.stray_pets - seated, guest.waiting_pets + seated


def returning() -> Group[Guest]:
    return players(Guest).where(lambda p: p.ticks_left > 0)


def _see_home() -> None:
    """Does what has to wait for a player's chunks to load, or for the tick, which runs at the world's spawn point."""
    for guest in returning():
        if _has_a_rounds_spawn(guest):
            change(t"tag {guest} remove {_HAS_A_ROUNDS_SPAWN}", context=t"at {guest} if loaded ~ ~ ~")
            _unset_spawn_point(guest)
        if guest.waiting_pets > 0 and guest.ticks_left % _BETWEEN_CALLS == 0:
            guest.waiting_pets -= followers.call_pets(id_of(guest))
        guest.ticks_left = guest.ticks_left - 1 if guest.waiting_pets > 0 or _has_a_rounds_spawn(guest) else 0


def _has_a_rounds_spawn(guest: Guest) -> bool:
    return selects(guest, f"tag={_HAS_A_ROUNDS_SPAWN}")


def unset_spawn_point_soon(guest: Guest) -> None:
    change(t"tag {guest} add {_HAS_A_ROUNDS_SPAWN}")


def note_no_spawn_point(guest: Guest) -> None:
    """Corrects the record at `GUEST` of someone who has just left a game, in any pack."""
    if _has_a_rounds_spawn(guest):
        GUEST.at("respawn").assign({})
    change(t"tag {guest} remove {_HAS_A_ROUNDS_SPAWN}")


def _unset_spawn_point(guest: Guest) -> None:
    """No command can. But at a death, the game drops one that is inside the ground, and uses the world's."""
    change(t"spawnpoint {guest} ~ ~-1 ~")
    change(t"spawnpoint {guest} ~ ~-1 ~", context=t"if loaded ~ ~ ~ positioned over motion_blocking")
    # A top block can be mined, or be a lobby in the sky. The point would then work, and drop them from there.
    for floor in _WORLD_FLOORS:
        change(t"spawnpoint {guest} ~ {floor} ~", context=t"at {guest} if block ~ {floor} ~ minecraft:bedrock")


def finish_at_home(guest: Guest) -> None:
    if guest.waiting_pets > 0 or _has_a_rounds_spawn(guest):
        guest.ticks_left = _TICKS_TO_FIND_PETS
    attend()
