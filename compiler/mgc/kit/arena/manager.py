"""What is common to a game's arenas: the way in and out, and looking after players wherever they are."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mgc import Game, Player, State, Styled, players, seconds, seen_as
from mgc.kit.arena.admin_actions import ArenaAdmin
from mgc.kit.arena.admin_pages import ArenaPages
from mgc.kit.arena.departures import choose_the_way_out, goes_back, note_origin
from mgc.kit.arena.game_traits import brings_pets
from mgc.kit.arena.menu import Menu
from mgc.kit.common.admission import install_stash, offer_keep_team, refuse_unknown_team, refuse_while_holding
from mgc.kit.common.members import Member, refuse
from mgc.kit.common.turns import RETURNING, Turns
from mgc.lang.instances import Instances
from mgc.lang.primitives import call_for
from mgc.lang.winding_down import is_uninstalling
from mgc.lib.blocks import keep_off
from mgc.lib.blocks.sites import survey
from mgc.lib.entities.member_drops import claim_drops, forget_throws
from mgc.lib.entities.round_entities import is_near_an_item, stop_removing_strays
from mgc.lib.events.attacks import was_attacked
from mgc.lib.events.shots import venues
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lib.stash.playing_tag import has_gone_on
from mgc.lib.support.shared_state_migration import hand_over
from mgc.lowlevel import Actor, change, namespace, query, require

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_WORLD_FLOOR = -64
_SECONDS_OF_PEACE = 10
_A_SHORT_WALK = 128
_LONGEST_WAIT = seconds(10)
_ASKING, _ENTERING, _LEAVING, _OPENING, _STARTING, _RELEASING = 300, 600, 600, 2000, 360, 100
"""About what each takes of the command budget. The last two are for each player, and a start lasts some ticks."""
_NO_TICKET = 2**31 - 1
_WANTS_OUT, _WAYS_IN = 1, 4
"""Someone who queues to come in has the arena's number times the latter, plus their way in."""
_IN_THE_QUEUE = t"{'Many players are coming and going. You are in the queue, and your turn comes in a moment.':gray}"
_GOING_HOME = t"{'You go home in a moment, and get your things back there.':gray}"


class ArenaManager(State):
    _stored_as = "Hall"
    _start_put_off: int = 0
    _last_ticket: int = 0

    def __init__(self, game: Game, arena: Arena[Any], instances: Instances) -> None:
        super().__init__()
        self.arena, self.instances = arena, instances
        self.heading = arena.heading or game.title
        self.farewells: tuple[Callable[[Member], None], ...] = ()
        """Each is called for a player who is about to get their things back, and is alive in a loaded chunk."""
        self.homecoming: tuple[Callable[[Member], None], ...] = ()
        """Each is called for a player who has their things back, and is where they were sent."""
        link = Styled("here", "underlined", click=f"/trigger {game.namespace}.leave")
        self.way_out = Styled(t"To leave, click {link}.", "gray")
        self.inside = players(Member).where(lambda p: p.arena > 0)
        self._leavers = players(Member).where(lambda p: p.arena == 0 and PlayerStash.holds(p))
        self._queue = players(Member).where(lambda p: p._arena_wanted > 0)
        self.turns = require(Turns)
        self.turns.queues += (self._serve_the_queue,)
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
        return self.ask_in(player, arena, False, False)

    def spectate(self, player: Member, arena: int) -> bool:
        """Watches the arena with that number."""
        return self.ask_in(player, arena, True, False)

    def _send_in(self, player: Member, arena: int) -> bool:
        """Joins the arena with that number."""
        return self.enter(player, arena, False, True)

    def _send_to_watch(self, player: Member, arena: int) -> bool:
        """Watches the arena with that number."""
        return self.enter(player, arena, True, True)

    def ask_in(self, player: Member, arena: int, spectating: bool, is_at_the_door: bool) -> bool:
        """Like `enter`, for a player's own command or click."""
        self.turns.put_off_in_a_crowd()
        return self.enter(player, arena, spectating, is_at_the_door)

    def enter(self, player: Member, arena: int, spectating: bool, is_at_the_door: bool) -> bool:
        """The door is the menu villager, or wherever an op's function is run for them."""
        if not 1 <= arena <= self.instances.count:
            return refuse("There is no such arena.")
        if player.arena == 0 and not self.turns.has_a_turn():
            self._line_up(player, arena * _WAYS_IN + spectating * 2 + is_at_the_door)
            return True
        self.turns.spend(_ASKING)
        player._arena_wanted = min(player._arena_wanted, 0)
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

    def _line_up(self, player: Member, wanted: int) -> None:
        """Asking for the same again does not cost them their place."""
        if player._arena_wanted != wanted:
            self.hand_a_ticket(player)
        player._arena_wanted = wanted
        player.tell(_IN_THE_QUEUE)

    def hand_a_ticket(self, player: Member) -> None:
        self._last_ticket += 1
        player._arena_ticket = self._last_ticket

    def call_up(self, player: Member, arena: int) -> None:
        """Queues someone to join by the ticket that they have."""
        player._arena_wanted = arena * _WAYS_IN
        self.turns.form_a_queue()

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
        if player.arena == 0:
            if player._arena_wanted == 0:
                return refuse("You are not in an arena.")
            player._arena_wanted = 0
            player.tell("You are no longer waiting for the arena.")
            return True
        if not self.wants_out(player):
            self.instances.visit(player.arena, self.arena._arena_note_leaving, player)
        if self.turns.has_a_turn():
            self.let_out(player)
        else:
            self._line_up(player, _WANTS_OUT)
        return True

    def wants_out(self, player: Member) -> bool:
        return player._arena_wanted == _WANTS_OUT

    def let_out(self, player: Member) -> None:
        player._arena_wanted = 0
        self.instances.visit(player.arena, self.arena._leave, player)
        self.turns.spend(_LEAVING)

    def sign_out(self, player: Member) -> None:
        choose_the_way_out(player)
        player._arena_wanted = 0
        player._arena_left, player.arena, player.spectating = player.arena, 0, False

    def lets_start(self) -> bool:
        """A start waits for the queue, but not for long, as players who keep asking could keep that going."""
        self._start_put_off += 1
        if self._start_put_off < _LONGEST_WAIT and self.turns.is_busy:
            return False
        self._start_put_off = 0
        return True

    def count_an_entry(self, opens_the_lobby: bool) -> None:
        self.turns.spend(_ENTERING + _OPENING * opens_the_lobby)

    def count_a_start(self, player_count: int) -> None:
        self.turns.spend(player_count * _STARTING)

    def count_an_ending(self, player_count: int) -> None:
        self.turns.spend(player_count * _RELEASING)

    def settle(self) -> None:
        """Gives those who have left their things back. Someone who is dead or still loading gets them later."""
        if self._leavers and self.turns.has_a_turn():
            self._see_off()
            for number in range(1, self.instances.count + 1):
                self.instances.visit(number, self.arena._map.resume)  # One sweep does for them all.
        if self._leavers:
            self._hold_the_rest()

    def _hold_the_rest(self) -> None:
        """A spectator can do nothing, and nothing can be done to one. But one may load no chunks, or ride anything."""
        for player in self._leavers.where(lambda p: not p.in_mode("spectator") and p.alive and p.loaded):
            if has_gone_on(player):
                continue
            if query(t"execute if entity @s", context=t"as {player} on vehicle"):
                self._tidy_after(player)
            change(t"gamemode spectator {player}")
        self._leavers.actionbar(_GOING_HOME)

    def _see_off(self) -> None:
        if not brings_pets(type(self.arena)):  # After a crash, one can come to an arena that nothing watches.
            PlayerStash.send_back_pets(self._leavers, t"{namespace()}.brought")
        for player in self._leavers:
            if self.turns.has_a_turn():
                self._tidy_after(player)
                if PlayerStash.prepare_return(player):
                    self._send_home(player)

    def _tidy_after(self, player: Member) -> None:
        self.instances.visit(player._arena_left, self.arena._arena_tidy_after, player)
        if player._arena_deaths > 0:
            self.instances.visit(player._arena_left, self.arena._take_back_tossed, player)

    def _send_home(self, player: Member) -> None:
        for see_off in self.farewells:
            see_off(player)
        has_exit = not goes_back(player) and self.instances.visit(player._arena_left, self.arena._has_return_point)
        self.turns.spend(RETURNING, PlayerStash.give_back(player, self.arena.keeps_finds, not has_exit))
        self.instances.visit(player._arena_left, self.arena._send_out, player)
        player._arena_left = 0
        for welcome in self.homecoming:
            welcome(player)

    def _serve_the_queue(self) -> None:
        """Those who have left come first, so that no stream of requests can keep them waiting."""
        self.settle()
        while self._queue and self.turns.has_a_turn():
            first = _NO_TICKET
            for player in self._queue:
                first = min(first, player._arena_ticket)
            for player in self._queue.where(lambda p: p._arena_ticket == first):  # noqa: B023
                call_for(self._grant, player)

    def _grant(self, player: Member) -> None:
        wanted, player._arena_wanted = player._arena_wanted, 0
        if wanted == _WANTS_OUT:
            self.let_out(player)
        else:
            self.enter(player, wanted // _WAYS_IN, wanted % _WAYS_IN >= 2, wanted % 2 == 1)

    def _look_after(self) -> None:
        if self._queue:  # A fault may have cut the last turns short.
            self.turns.form_a_queue()
        if self._leavers:
            self.settle()
            if self.turns.is_busy:  # What they throw while they wait must not outlast the round either.
                for player in self._leavers:
                    if is_near_an_item(player) or player._arena_deaths > 0:
                        self._tidy_after(player)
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
        player._arena_wanted = _WANTS_OUT if self.wants_out(player) else 0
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
