"""Holds what players had and were outside the game, and gives it back."""

from string.templatelib import Template
from typing import cast

from mgc.lang.carrier import Carrying
from mgc.lang.game import Game
from mgc.lang.items import marks_pattern
from mgc.lang.players import Group, Player, players, reply
from mgc.lang.primitives import seen_as, store
from mgc.lang.storage import is_one_word
from mgc.lib.inventory.stacks import (
    ANYWHERE,
    BODY,
    STACKS,
    empty_ender_chest,
    fill_ender_chest,
    free_slot,
    hand_over,
    list_carried,
    read_body,
)
from mgc.lib.stash import followers, player_state, playing_tag, renewed_effects, stashed_players, vitals
from mgc.lib.stash.followers import LOOSE
from mgc.lib.stash.records import (
    ENDER,
    GUEST,
    KEPT,
    OUTSIDE,
    RECORDS,
    Record,
    empty_around_spare,
    is_away,
    is_owed,
    look_up,
    reconcile,
    stacks_marked,
)
from mgc.lib.stash.stashed_players import Guest
from mgc.lib.stash.tridents import remove_tridents
from mgc.lib.support.bystander_marks import MODIFIER as BYSTANDER
from mgc.lib.support.registry import SERVER_TEAMS
from mgc.lib.teams.collision_team import find_collision_team
from mgc.lowlevel import SCRATCH, Stored, change, id_of, namespace, query, require, selects, shared

__library__ = "inline"

_TEAMS, _TEAM = (SCRATCH.at(key) for key in ("teams", "team"))
_LONGEST_TEAM_NAME = 64
_SAFE_FALL = 3
_FULL_AIR = 300


class PlayerStash:
    @staticmethod
    def install(game: Game) -> None:
        """It comes before the game's own handlers that give anything back."""
        require(_install)

    @staticmethod
    def holds(player: Player) -> bool:
        """Whether this game has the player's things."""
        return is_away(player)

    @staticmethod
    def is_in_a_game(player: Player) -> bool:
        """Whether any mgc pack that is still there has."""
        return playing_tag.is_playing(player)

    @staticmethod
    def can_serve(player: Player) -> bool:
        """Items given to the dead are lost, and moving them takes an entity in a loaded chunk."""
        return player.alive and player.loaded and _has_health(player)

    @staticmethod
    @shared
    def is_in_danger(player: Player) -> bool:
        """Whether they burn, freeze, fall or are short of air. No command could bring that back afterwards."""
        read_body(player)
        is_chilled, is_burning = query(t"data get {BODY}.TicksFrozen") > 0, query(t"data get {BODY}.Fire") > 1
        return is_burning or is_chilled or _is_falling() or query(t"data get {BODY}.Air") < _FULL_AIR

    @staticmethod
    def prepare_entry(player: Player) -> bool:
        """Whether `take` can come now. If not, it can in a moment."""
        return PlayerStash.can_serve(player) and followers.are_in_reach(player)

    @staticmethod
    @shared
    def prepare_return(player: Player) -> bool:
        """Whether `give_back` can come now. If not, it starts what has to happen first, so ask again at each poll."""
        guest = seen_as(Guest, player)
        if not PlayerStash.can_serve(player) or playing_tag.has_gone_on(player):
            return False
        if guest.is_half_in and not PlayerStash.finish_taking(player):
            return False
        if guest.aloft_until <= 0 and (
            stashed_players.is_burning(player) or stashed_players.opened_menu().is_raised(player)
        ):
            stashed_players.lift(guest)
        return not stashed_players.is_aloft(guest) and followers.are_in_reach(player)

    @staticmethod
    @shared
    def knows_team_of(player: Player) -> bool:
        """No command reads a player's team, so only those that an op has listed can be given back."""
        _TEAMS.assign([])
        _TEAMS.assign(SERVER_TEAMS)
        _TEAM.remove()
        if selects(player, "team="):
            return True
        while _TEAMS.at("[0]").exists():
            _TEAM.assign(_TEAMS.at("[0].name"))
            _TEAMS.at("[0]").remove()
            if query(t"execute if entity @s[team={_TEAM:paste}]", context=t"as {player}"):
                return True
        return find_collision_team(player, _TEAM)

    @staticmethod
    def leave_on_own_team(player: Player) -> None:
        """After `knows_team_of` has said no, it lets `take` come all the same. Nothing then changes their team."""
        _TEAM.remove()
        playing_tag.keep_on_own_team(player)

    @staticmethod
    def is_on_own_team(player: Player) -> bool:
        return playing_tag.is_on_own_team(player)

    @staticmethod
    def list_team(name: str) -> bool:
        """Lets the members of one of the server's own teams play."""
        team = cast(Stored, name)
        if not is_one_word(team, _LONGEST_TEAM_NAME):
            reply(t"{'A team name is made of letters, digits and _ . + -':red}")
            return False
        change(t'data remove {SERVER_TEAMS}[{{name:"{team:paste}"}}]')
        change(t'data modify {SERVER_TEAMS} append value {{name:"{team:paste}"}}')
        reply(t"Members of {name:yellow} can now play, and are put back in it afterwards.")
        return True

    @staticmethod
    @shared
    def take(player: Player, waits_for_menu: bool = False, venue: int = 0) -> None:
        """Leaves the player only the items that this game lets them keep. `knows_team_of` must come just before.

        With `waits_for_menu`, someone who may have items in a crafting table or the like needs `finish_taking` too.
        """
        guest = seen_as(Guest, player)
        with Carrying(player), Record(player):
            _take_items(player)
            _take_ender_chest(player)
            GUEST.at("team").assign(_TEAM)
            store(int, GUEST.at("venue"), venue)
            player_state.note(player)
            stashed_players.note_no_spawn_point(guest)
            vitals.note(player)
            guest.mode, guest.deaths, guest.aloft_until, guest.ticks_left = query(t"data get {GUEST}.mode"), 0, 0, 0
            guest.own_food, guest.least_food = query(t"data get {BODY}.foodLevel"), 0
            seated = followers.seat_pets(id_of(player), True, False)
            guest.waiting_pets, guest.stray_pets = guest.waiting_pets + seated, 0
            store(int, GUEST.at("pets"), seated)
            player_state.wipe(player)
            # Noted as their own, it would come back for good.
            change(t"attribute {player} minecraft:block_interaction_range modifier remove {BYSTANDER:raw}")
            player_state.note_attributes(player)
            _break_fall(player)
            playing_tag.sign_in(player)
            hand_over(player, KEPT)
            GUEST.at("away").assign(True)
        stashed_players.attend()
        guest.is_half_in = waits_for_menu and stashed_players.opened_menu().is_raised(player)
        if guest.is_half_in:
            stashed_players.lift(guest)
        stashed_players.opened_menu().lower(player)
        stashed_players.opened_ender_chest().lower(player)

    @staticmethod
    @shared
    def finish_taking(player: Player) -> bool:
        """Tells whether all is put away. The first release left a guest their ender chest, so it takes that too."""
        guest = seen_as(Guest, player)
        if guest.is_half_in or guest.own_food < 0:
            if stashed_players.is_aloft(guest) or not PlayerStash.can_serve(player):
                return False
            with Carrying(player), Record(player):
                if not ENDER.exists():
                    _take_ender_chest(player)
                if guest.is_half_in:
                    _take_items(player)
                    player_state.send_home(player)
            guest.is_half_in, guest.own_food = False, max(guest.own_food, 0)
        if guest.aloft_until != 0:
            stashed_players.set_down(guest)
        return True

    @staticmethod
    def venue_of(player: Player) -> int:
        """The number that `take` was given. It is in their own save, so unlike a score it outlasts a crash."""
        look_up(player)
        return query(t"data get {GUEST}.venue")

    @staticmethod
    def send_back_pets[P: Player](guests: Group[P], spared: Template) -> None:
        """Seats the pets that have come after these guests where they joined from, except those with that tag."""
        if followers.mark_the_followed(spared):
            for player in guests.where(lambda p: selects(p, f"tag={followers.FOLLOWED}")):
                guest = seen_as(Guest, player)
                guest.stray_pets = max(guest.stray_pets, 1)
                stashed_players.seat_stray_pets(guest)
            change(t"tag @a remove {followers.FOLLOWED}")

    @staticmethod
    @shared
    def give_back(player: Player, keep_finds: bool, send_back: bool) -> int:
        """Returns how many stacks it moved. With `keep_finds`, only items with `keep=False` are taken away."""
        guest = seen_as(Guest, player)
        stashed_players.after_respawn(guest)
        stashed_players.seat_stray_pets(guest)
        with Carrying(player), Record(player):
            player_state.wipe(player)
            _take_round_items(player, keep_finds)
            moved = len(OUTSIDE) + len(KEPT) + len(ENDER)
            followers.seat_pets(id_of(player), False, False)
            playing_tag.sign_out(player)
            _break_fall(player)
            _return_ender_chest(player)
            if GUEST.at("away").exists():
                _restore_the_rest(guest, send_back)
            _deliver(player)
            if is_owed(player):
                player.tell(t"{'Some of your items did not fit. You get them as you make room.':yellow}")
        guest.aloft_until = 0
        stashed_players.finish_at_home(guest)
        return moved

    @staticmethod
    @shared
    def strip(player: Player) -> None:
        """Takes away the items, effects, experience and team that a player has got since `take`."""
        change(t"clear {player}")
        followers.catch_thrown(id_of(player))
        if seen_as(Guest, player).own_food >= 0:  # Otherwise the ender chest still holds their own.
            empty_around_spare(player)
        player_state.wipe(player)

    @staticmethod
    def keep_fed(player: Player) -> None:
        """Until `make_whole`, they get no hungrier than they came, and do not starve."""
        guest = seen_as(Guest, player)
        guest.least_food = max(guest.own_food, 1)

    @staticmethod
    async def make_whole[P: Player](group: Group[P], goes_hungry: bool) -> None:
        """Gives guests full health and food, puts them out and ends their falls. It takes a tick.

        Unless they are to go hungry, their food then stays full.
        """
        await stashed_players.make_whole(group, goes_hungry)

    @staticmethod
    def respawned(player: Player) -> None:
        """It comes before a guest who has died is fetched from their spawn point."""
        stashed_players.after_respawn(seen_as(Guest, player))

    @staticmethod
    def owed() -> Group[Player]:
        """Those outside any game whose items did not all fit."""
        return players().where(lambda player: is_owed(player) and not PlayerStash.is_in_a_game(player))

    @staticmethod
    @shared
    def top_up(player: Player) -> None:
        if free_slot(player) >= 0 and PlayerStash.can_serve(player):
            with Carrying(player), Record(player):
                _deliver(player)

    @staticmethod
    def guests() -> int:
        """How many players it holds something for, online or not."""
        return len(RECORDS)


def _install(game: Game) -> None:
    require(renewed_effects.enable)
    require(playing_tag.answer)
    require(stashed_players.install)
    game.on_join(_welcome)
    game.on_load(_free_the_stranded)
    game.before_uninstall(_is_everyone_home)
    game.on_uninstall(vitals.give_up)


def _is_everyone_home() -> bool:
    if vitals.is_under_way() or stashed_players.returning():
        reply(t"{'Some players are still getting their health and hunger back, which takes a few seconds online.':red}")
        return False
    return True


def _has_health(player: Player) -> bool:
    """Unlike `alive`, which is a score, it is right for someone who logs in dead after a crash."""
    return query(t"data get entity {player} Health 1000000", costly="the score for health is stale after a crash") > 0


def _welcome(player: Player) -> None:
    if not _has_health(player):
        player._count_as_dead()
    playing_tag.free_if_stranded(player)
    guest = seen_as(Guest, player)
    if reconcile(player):
        guest.stray_pets = query(t"data get {GUEST}.pets")
        remove_tridents(player)
    vitals.resume(player)
    stashed_players.welcome_back(guest)


def _free_the_stranded() -> None:
    """A reload may have taken a pack away."""
    for player in players().where(lambda p: playing_tag.is_playing(p) and not is_away(p)):
        playing_tag.free_if_stranded(player)


@shared
def _take_items(player: Player) -> None:
    list_carried(player)
    change(t"data remove {STACKS}[{stacks_marked(keep=True):raw}]")
    followers.catch_thrown(id_of(player))
    change(t"data modify {STACKS} append from {LOOSE}[]")
    # In front of anything still owed, which would otherwise take their slots.
    change(t"data modify {OUTSIDE} prepend from {STACKS}[]")
    change(t"clear {player} *[!custom_data~{marks_pattern(keep=True):raw}]")


def _take_ender_chest(player: Player) -> None:
    ENDER.assign([])
    change(t"data modify {ENDER} append from {BODY}.EnderItems[]")
    empty_ender_chest(player)


def _take_round_items(player: Player, keep_finds: bool) -> None:
    """Those that the player may keep go to the record, also from the air and from the ender chest."""
    followers.catch_thrown(id_of(player))
    if keep_finds:
        change(t"clear {player} *[custom_data~{marks_pattern(keep=False):raw}]")
    else:
        change(t"clear {player} *[!custom_data~{marks_pattern(keep=True):raw}]")
    list_carried(player)
    if ENDER.exists() and BODY.at("EnderItems[0]").exists():
        change(t"data modify {LOOSE} append from {BODY}.EnderItems[]")
        LOOSE.at("[].Slot").assign(ANYWHERE)
    if keep_finds:
        change(t"data remove {LOOSE}[{stacks_marked(keep=False):raw}]")
        change(t"data modify {STACKS} append from {LOOSE}[]")
    else:
        change(t"data modify {STACKS} append from {LOOSE}[{stacks_marked(keep=True):raw}]")
    if STACKS.at("[0]").exists():
        change(t"data modify {STACKS}[] merge value {stacks_marked(keep=True):raw}")
        change(t"data modify {KEPT} append from {STACKS}[]")
    change(t"clear {player}")


def _return_ender_chest(player: Player) -> None:
    """A record of version 1 has none, and their own is still in it."""
    if ENDER.exists():
        empty_ender_chest(player)
        fill_ender_chest(player, ENDER)
        change(t"data modify {OUTSIDE} append from {ENDER}[]")
        ENDER.remove()


@shared
def _deliver(player: Player) -> None:
    hand_over(player, OUTSIDE)
    hand_over(player, KEPT)
    if len(OUTSIDE) + len(KEPT) > 0:
        change(t"tag {player} add {namespace()}.owed")
    else:
        change(t"tag {player} remove {namespace()}.owed")


def _is_falling() -> bool:
    return query(t"data get {BODY}.fall_distance") >= _SAFE_FALL


def _break_fall(player: Player) -> None:
    """No teleport ends a fall, so they would take all its damage where they arrive. A tick of this effect does."""
    if _is_falling():
        player.effect("slow_falling", 1)


def _restore_the_rest(guest: Guest, send_back: bool) -> None:
    if not player_state.restore_spawn_point(guest):
        stashed_players.unset_spawn_point_soon(guest)
    player_state.restore(guest)
    vitals.before_effects(guest)
    player_state.restore_effects(guest)
    vitals.restore(guest)
    if send_back:
        player_state.send_home(guest)
    for key in ("away", "team", "vitals", "attributes", "respawn", "pets", "venue"):
        GUEST.at(key).remove()
