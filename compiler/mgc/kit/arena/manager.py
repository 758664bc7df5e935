"""What is common to a game's arenas: the way in and out, and looking after players wherever they are."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mgc import Game, Group, Player, State, Styled, players, seconds, seen_as
from mgc.kit.arena.admin_actions import ArenaAdmin
from mgc.kit.arena.admin_pages import ArenaPages
from mgc.kit.arena.departures import choose_the_way_out, goes_back, note_origin
from mgc.kit.arena.game_traits import brings_pets
from mgc.kit.arena.menu import Menu
from mgc.kit.common.admission import (
    STACKS_PER_PLAYER,
    STACKS_PER_POLL,
    install_stash,
    offer_keep_team,
    refuse_unknown_team,
    refuse_while_holding,
)
from mgc.kit.common.members import Member, refuse
from mgc.lang.instances import Instances
from mgc.lang.winding_down import is_uninstalling
from mgc.lib.blocks import keep_off
from mgc.lib.blocks.sites import survey
from mgc.lib.entities.member_drops import claim_drops, forget_throws
from mgc.lib.entities.round_entities import stop_removing_strays
from mgc.lib.events.attacks import was_attacked
from mgc.lib.events.shots import venues
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lib.support.shared_state_migration import hand_over
from mgc.lowlevel import Actor, namespace, require

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_STACKS_PER_RELEASE = 2
_WORLD_FLOOR = -64
_SECONDS_OF_PEACE = 10
_A_SHORT_WALK = 128
_ENTRIES_PER_POLL = 32
"""Coming in takes up to a thousand units of the command budget, so the rest of a crowd waits for the next poll."""


class ArenaManager(State):
    _stored_as = "Hall"
    stacks_moved: int = 0
    entries: int = 0
    """How many have asked to come in since the last poll."""

    def __init__(self, game: Game, arena: Arena[Any], instances: Instances) -> None:
        super().__init__()
        self.arena, self.instances = arena, instances
        self.heading = arena.heading or game.title
        self.farewells: tuple[Callable[[Member], None], ...] = ()
        """Each is called for a player who is about to get their things back, and is alive in a loaded chunk."""
        self.homecoming: tuple[Callable[[Member], None], ...] = ()
        """Each is called for a player who has their things back, and is where they were sent."""
        command = f"/trigger {game.namespace}.leave"
        self.way_out = t"{t'To leave, click {Styled("here", "underlined", click=command)}.':gray}"
        self.inside = players(Member).where(lambda p: p.arena > 0)
        install_stash(game)
        keep_off.install(game)
        claim_drops(game, "mgc.Member.arena", "mgc.Member._arena_deaths")
        game.before_uninstall(self._clear_out)
        self.menu = Menu(game, self)
        self._admin_actions = ArenaAdmin(game, arena, instances, self.menu)
        ArenaPages(game, self._admin_actions)
        game.function(self._send_in, name="join")
        game.function(self._send_to_watch, name="spectate")
        game.function(self.leave)
        for action in (self.join, self.spectate, self.leave):
            game.command(action)
        game.on_action("teleport", self._follow)
        require(venues).append(self)
        offer_keep_team(game)
        game.on_load(self._recover)
        game.on_uninstall(stop_removing_strays)
        game.on_join(self._welcome_back)
        game.on_poll(self._look_after)

    def join(self, player: Member, arena: int) -> bool:
        """Joins the arena with that number."""
        return self.enter(player, arena, False, False)

    def spectate(self, player: Member, arena: int) -> bool:
        """Watches the arena with that number."""
        return self.enter(player, arena, True, False)

    def _send_in(self, player: Member, arena: int) -> bool:
        """Joins the arena with that number."""
        return self.enter(player, arena, False, True)

    def _send_to_watch(self, player: Member, arena: int) -> bool:
        """Watches the arena with that number."""
        return self.enter(player, arena, True, True)

    def enter(self, player: Member, arena: int, spectating: bool, is_at_the_door: bool) -> bool:
        """The door is the menu villager, or wherever an op's function is run for them."""
        if not 1 <= arena <= self.instances.count:
            return refuse("There is no such arena.")
        if self.entries >= _ENTRIES_PER_POLL:
            player._arena_wanted = arena * 4 + spectating * 2 + is_at_the_door
            return True
        self.entries += 1
        if is_uninstalling():
            return refuse("This game is winding down for good.")
        if PlayerStash.is_in_a_game(player):
            return refuse("You are in a game already. Leave it first.")
        if not is_at_the_door and self.instances.visit(arena, self._is_villager_only):
            return refuse("Go to the game's villager to get in.")
        if not self.instances.visit(arena, self.arena._has_room, spectating):  # Before all that reads their data.
            return False
        if was_attacked(player, seconds(_SECONDS_OF_PEACE)):
            return refuse(t"You cannot join within {_SECONDS_OF_PEACE} seconds of being attacked.")
        if PlayerStash.is_in_danger(player):
            return refuse("You cannot join while you burn, freeze, fall or are short of air.")
        if not PlayerStash.prepare_entry(player):
            return refuse("You cannot join just now. Try again in a moment.")
        if not PlayerStash.knows_team_of(player):
            return refuse_unknown_team()
        forget_throws(player)
        is_local = is_at_the_door or self.menu.is_by_a_villager(player)
        note_origin(player, not is_local and not self.instances.visit(arena, self._is_near_the_way_out, player))
        return self.instances.visit(arena, self.arena._admit, player, spectating)

    def _is_near_the_way_out(self, player: Member) -> bool:
        return player.near(self.arena.return_point, _A_SHORT_WALK)

    def _is_villager_only(self) -> bool:
        return self.arena._arena_safeguards.villager_only

    def _follow(self, player: Player) -> None:
        member = seen_as(Member, player)
        self.instances.visit(member.arena, self.arena._arena_fence.follow, member)

    def venue_of(self, player: Player) -> int:
        return seen_as(Member, player).arena

    def venue_holds(self, number: int, marker: Actor) -> bool:
        return self.instances.visit(number, self.arena._arena_fence.lets_fly, marker)

    def leave(self, player: Member) -> bool:
        """Leaves your arena."""
        was_waiting, player._arena_wanted = bool(self.homecoming) and player._arena_wanted < 0, 0
        if was_waiting and player.arena == 0:
            player.tell("You are no longer waiting for the arena.")
            return True
        if player.arena == 0:
            return refuse("You are not in an arena.")
        self.instances.visit(player.arena, self.arena._leave, player)
        return True

    def sign_out(self, player: Member) -> None:
        choose_the_way_out(player)
        player._arena_left, player.arena, player.spectating = player.arena, 0, False

    @property
    def has_time(self) -> bool:
        """Whether this poll's share of the command budget is left for more players to leave, or a round to start."""
        return self.stacks_moved < STACKS_PER_POLL

    def count_a_start(self, player_count: int) -> None:
        self.stacks_moved += player_count * STACKS_PER_PLAYER

    def count_an_ending(self, player_count: int) -> None:
        self.stacks_moved += player_count * _STACKS_PER_RELEASE

    def settle(self) -> None:
        """Gives those who have left their things back. Someone who is dead or still loading gets them later."""
        if leavers := players(Member).where(lambda p: p.arena == 0 and PlayerStash.holds(p)):
            self._see_off(leavers)
            for number in range(1, self.instances.count + 1):
                self.instances.visit(number, self.arena._map.resume)  # One sweep does for them all.

    def _see_off(self, leavers: Group[Member]) -> None:
        if not brings_pets(type(self.arena)):  # After a crash, one can come to an arena that nothing watches.
            PlayerStash.send_back_pets(leavers, t"{namespace()}.brought")
        for player in leavers:
            self.instances.visit(player._arena_left, self.arena._arena_tidy_after, player)
            if player._arena_deaths > 0:
                self.instances.visit(player._arena_left, self.arena._take_back_tossed, player)
            if self.has_time and PlayerStash.prepare_return(player):
                for see_off in self.farewells:
                    see_off(player)
                has_exit = not goes_back(player) and self.instances.visit(
                    player._arena_left, self.arena._has_return_point
                )
                moved = PlayerStash.give_back(player, self.arena.keeps_finds, not has_exit)
                self.stacks_moved += moved + STACKS_PER_PLAYER
                self.instances.visit(player._arena_left, self.arena._send_out, player)
                player._arena_left = 0
                for welcome in self.homecoming:
                    welcome(player)

    def _look_after(self) -> None:
        for player in players(Member).where(lambda p: p._arena_wanted > 0):
            wanted, player._arena_wanted = player._arena_wanted, 0
            self.enter(player, wanted // 4, wanted % 4 >= 2, wanted % 2 == 1)
        self.stacks_moved = self.entries = 0
        self.settle()
        for player in players(Member).where(lambda p: p._arena_deaths > 0 and p.alive):
            if player.arena > 0:
                self.instances.visit(player.arena, self.arena._revive, player)
            elif not PlayerStash.holds(player):
                player._arena_deaths = 0
        for player in self.inside.where(lambda p: p.alive and p.below(_WORLD_FLOOR)):
            self.instances.visit(player.arena, self.arena._rescue, player)
        for owed in PlayerStash.owed():
            PlayerStash.top_up(owed)

    def _welcome_back(self, player: Member) -> None:
        player._arena_wanted = 0
        if PlayerStash.holds(player) and (venue := PlayerStash.venue_of(player)) != player.arena:
            self.instances.visit(venue, self.arena._map.grounds.clear_vehicle, player)
        may_stay = PlayerStash.holds(player) and self.instances.visit(player.arena, self.arena._welcome_back, player)
        if player.arena > 0 and not PlayerStash.holds(player):  # A crash has taken the scores back to before they left.
            self.instances.visit(player.arena, self.arena._release, player)
        if player.arena > 0 and not may_stay:
            self.sign_out(player)
            self.settle()

    def _recover(self) -> None:
        self.instances.refuse_strays()
        hand_over(self.instances)
        survey()
        for number in range(1, self.instances.count + 1):
            self.instances.visit(number, self._admin_actions.finish_deleting)
            self.instances.visit(number, self.arena._recover)
        for player in self.inside.where(lambda p: p.arena > self.instances.count):
            self.sign_out(player)

    def _clear_out(self) -> bool:
        for number in range(1, self.instances.count + 1):
            self.instances.visit(number, self.arena.abort)
        waiting = PlayerStash.guests()
        if waiting > 0:
            refuse_while_holding(waiting)
        is_anyone_up_there = bool(players(Member).where(lambda p: p.alive and PlayerStash.holds(p)))
        return not is_anyone_up_there and self._admin_actions.clear_the_sky() and waiting == 0
