"""What controllers can do."""

from config import GLOW, game, settings
from event import Phase, doorman, event, has_two_teams
from match import (
    Contestant,
    allow_pvp,
    contestants,
    difficulty,
    everyone,
    lobby,
    match,
    peace,
    roster,
    rules,
    teamless,
    teams,
    war,
    world_border,
)

from mgc import Group, Player, reply, seconds
from mgc.kit import refuse
from mgc.survival import is_in_a_game

NO_COLOURS = "Other games have taken too many of the 16 team colours. Try again when one ends."


def in_the_lobby() -> bool:
    if event.phase is Phase.CLOSED or event.phase is Phase.BUILDING:
        return refuse("The lobby is not built yet.")
    return event.phase is Phase.LOBBY or refuse("A match has begun. Abort it first.")


@game.function(panel="Build the lobby")
def build_lobby() -> bool:
    if event.phase is not Phase.CLOSED:
        return in_the_lobby() and refuse("The lobby stands already. To move it, destroy it first.")
    event.x, event.z = settings.center_x, settings.center_z
    event.enter(Phase.BUILDING)
    reply(t"The lobby is being built above {event.x}, {event.z}.")
    return True


@game.function(panel="Destroy the lobby")
def destroy_lobby() -> bool:
    """It also ends the event after a win."""
    if event.phase is not Phase.OVER and not in_the_lobby():
        return False
    event.enter(Phase.CLOSED)
    everyone.tell("The lobby is closed, and everyone goes back to where they were.")
    return True


@game.function(panel="Team up")
def team_up() -> bool:
    if not in_the_lobby():
        return False
    if not contestants:
        return refuse("There is nobody to put in a team.")
    if not (teams.fill if settings.choose_teams else teams.deal)(contestants, settings.team_size):
        return refuse(NO_COLOURS)
    contestants.effect("glowing", seconds(GLOW))
    for number in range(1, teams.count + 1):
        introduce(number, teams.members(number))
    reply(t"Teams made: {teams.count:gold}")
    return True


@game.function
def swap(*, first: Contestant, second: Contestant) -> bool:
    """Exchanges two players' teams, in the lobby."""
    one, other = teams.number_of(first), teams.number_of(second)
    if not in_the_lobby():
        return False
    if one == 0 or other == 0 or one == other:
        return refuse("A swap takes two players who are online, and in different teams.")
    teams.add(first, other)
    teams.add(second, one)
    changed = contestants.where(lambda p: teams.number_of(p) == one or teams.number_of(p) == other)
    changed.effect("glowing", seconds(GLOW))
    everyone.tell(t"{first} and {second} have swapped teams.")
    return True


@game.function(panel="Begin the match")
def begin() -> bool:
    if not in_the_lobby():
        return False
    if not has_two_teams():
        return refuse("A match needs two teams. Team up first, with a smaller team size if need be.")
    if teamless:
        return refuse(t"Without a team: {teamless}. Team up again, or make them spectators.")
    if busy := everyone.where(lambda p: is_in_a_game(p) and not doorman.has(p)):
        return refuse(t"Still in another game, which the border would spoil: {busy}. Try again when they have left it.")
    if difficulty.is_peaceful:
        return refuse("The match does not run on Peaceful. An op can change that with /difficulty.")
    if not (
        world_border.claim() and rules.claim() and (settings.pvp_delay == 0 or allow_pvp(False)) and allow_pvp(True)
    ):
        for taken in (world_border, rules, peace, war):
            taken.close()
        return refuse("Another game needs the border or the game rules now. Try again when it ends.")
    event.enter(Phase.STARTING)
    everyone.tell("The match is about to begin.")
    return True


@game.function(panel="Abort, back to the lobby")
def abort() -> bool:
    if event.phase not in (Phase.STARTING, Phase.MATCH, Phase.OVER):
        return refuse("There is no match to abort.")
    if not lobby.stands:
        event.x, event.z = settings.center_x, settings.center_z
    event.enter(Phase.BUILDING)
    everyone.tell(t"{'A controller has called everyone back to the lobby.':red}")
    return True


@game.function(panel="List the spectators")
def spectators() -> None:
    watching = everyone.where(lambda p: p.spectator)
    reply(t"Spectators: {watching}" if watching else "There are no spectators online.")


@game.function
def toggle_spectator(*, player: Contestant) -> bool:
    """Makes a player a spectator, or a contestant again."""
    if not is_online(player):
        return False
    set_spectator(player, not player.spectator)
    reply(t"{player} is now a spectator." if player.spectator else t"{player} is no longer a spectator.")
    return True


def set_spectator(player: Contestant, spectator: bool) -> None:
    player.spectator, player.chose_to_watch = spectator, False
    if doorman.has(player):
        roster.strike(player, match.forfeited)
        teams.remove(player)
        doorman.call(player)


def is_online(player: Contestant) -> bool:
    return player.present or refuse("No such player is online.")


@game.function(panel="Refresh players")
def refresh() -> int:
    """Gives how many have no team."""
    for p in everyone.where(lambda p: not doorman.has(p)):
        doorman.call(p)
    left_out = everyone.where(lambda p: not p.spectator and teams.number_of(p) == 0)
    reply(t"Online: {len(everyone):gold}")
    reply(t"Without a team: {left_out}" if left_out else "Everyone who plays has a team.")
    return len(left_out)


def introduce(number: int, listeners: Player | Group[Player]) -> None:
    listeners.tell(t"Your team: {teams.title(number)} ({teams.color(number)}), with {teams.members(number)}")
