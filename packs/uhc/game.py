"""Ultra Hardcore: teams with one life each and no natural healing, inside a border that closes in.

Here is what controllers and players can do. match.py has the match, event.py what surrounds it, config.py the figures.
"""

from config import CONTROLLERS, GLOW, game, settings
from event import Phase, doorman, event, has_two_teams
from match import Contestant, contestants, everyone, lobby, match, roster, rules, teams, world_border

from mgc import (
    Dialog,
    Group,
    Player,
    Styled,
    Text,
    reply,
    seconds,
    seen_as,
)
from mgc.kit import ControlPanel, PlayerPicker, WallClock, refuse

HELP_LINK = Styled("Click here for help with Ultra Hardcore.", "gray underlined", click="/trigger uhc.help")

wall_clock = WallClock(game)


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
    if not teams.deal(contestants, settings.team_size):
        return refuse("Other games have taken too many of the 16 team colours. Try again when one ends.")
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
    if teamless := contestants.where(lambda p: teams.number_of(p) == 0):
        return refuse(t"Without a team: {teamless}. Team up again, or make them spectators.")
    if not (world_border.claim() and rules.claim()):
        world_border.close()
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
    player.spectator = spectator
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
    teamless = everyone.where(lambda p: not p.spectator and teams.number_of(p) == 0)
    reply(t"Online: {len(everyone):gold}")
    reply(t"Without a team: {teamless}" if teamless else "Everyone who plays has a team.")
    return len(teamless)


@game.function(panel="Set the UTC time")
def set_utc(hhmm: int) -> bool:
    if not wall_clock.set(hhmm // 100, hhmm % 100):
        return refuse("Give the time as one number, such as 1430 for 14:30, or 5 for 00:05.")
    reply(t"It is {wall_clock.text:gold} UTC.")
    return True


@game.function
def grant(*, player: Contestant) -> bool:
    """Makes a player a controller."""
    if is_online(player):
        panel.appoint(player)
    return player.present


@game.function
def revoke(*, player: Contestant) -> bool:
    """Takes the controller role from a player."""
    if is_online(player):
        panel.dismiss(player)
    return player.present


class Panel(ControlPanel):
    role = "a controller"

    def role_changed(self, player: Player) -> None:
        if player.is_admin and not roster.has(player):
            set_spectator(seen_as(Contestant, player), True)

    def add_to_front_page(self) -> None:
        Dialog.text(NEXT_STEPS[event.phase])
        Dialog.button("Swap two players", swap_first.show)
        Dialog.button("Toggle a spectator", spectator_picker.show)
        Dialog.button("Grant or revoke control", controller_picker.show)


NEXT_STEPS = {
    Phase.CLOSED: "Set the centre, and build the lobby.",
    Phase.BUILDING: "The lobby is being built.",
    Phase.LOBBY: "Team up, and begin the match.",
    Phase.STARTING: "The match is about to begin.",
    Phase.MATCH: "The match is running.",
    Phase.OVER: "Abort to play again. Destroy the lobby to give everyone their things back.",
}
panel = Panel(game, admins=CONTROLLERS)


class Controller(Player):
    swapping: Contestant | None = None


def pick_first(controller: Contestant, first: Contestant) -> None:
    seen_as(Controller, controller).swapping = first
    swap_second.show(controller)


def pick_second(controller: Contestant, second: Contestant) -> None:
    if panel.allows(controller) and (first := seen_as(Controller, controller).swapping) is not None:
        swap(first=first, second=second)


def pick_spectator(controller: Contestant, player: Contestant) -> None:
    if panel.allows(controller):
        toggle_spectator(player=player)


def pick_controller(controller: Contestant, player: Contestant) -> None:
    if panel.allows(controller):
        (revoke if player.is_admin else grant)(player=player)


def with_team(p: Contestant) -> Text:
    return t"{p.name} ({teams.name(teams.number_of(p)):gray})"


dealt = everyone.where(lambda p: teams.number_of(p) > 0)
swap_first = PlayerPicker("Swap whom?", dealt, pick_first, with_team)
swap_second = PlayerPicker("With whom?", dealt, pick_second, with_team)
spectator_picker = PlayerPicker(
    "Spectators", everyone, pick_spectator, lambda p: t"{p.name}: {'spectator' if p.spectator else 'player':yellow}"
)
controller_picker = PlayerPicker(
    "Controllers", everyone, pick_controller, lambda p: t"{p.name}: {'controller' if p.is_admin else 'player':yellow}"
)


@game.command
def time(player: Contestant) -> None:
    """Tells how many minutes the match has run."""
    if event.phase is Phase.MATCH or event.phase is Phase.OVER:
        player.tell(t"Minutes elapsed: {match.minute:gold}")
    else:
        player.tell("The match has not begun.")


@game.command
def team(player: Contestant) -> None:
    """Tells your team's name and members."""
    number = teams.number_of(player)
    if number == 0:
        player.tell("You have no team.")
    elif event.phase is Phase.MATCH or event.phase is Phase.OVER:
        player.tell(t"Your team: {teams.title(number)} ({teams.color(number)}), with {roster.names(number)}")
    else:
        introduce(number, player)


def introduce(number: int, listeners: Player | Group[Player]) -> None:
    listeners.tell(t"Your team: {teams.title(number)} ({teams.color(number)}), with {teams.members(number)}")


@game.command
def border(player: Contestant) -> None:
    """Tells the border's diameter."""
    player.tell(t"The border is {world_border.diameter:gold} blocks across.")


@game.command
def utc(player: Contestant) -> None:
    """Tells the time in UTC."""
    if not wall_clock.is_set:
        player.tell("A controller has not set the UTC time yet.")
    elif wall_clock.may_be_behind:
        player.tell(
            t"It is {wall_clock.text:gold} UTC, or later: the server has restarted since a controller set the time."
        )
    else:
        player.tell(t"It is {wall_clock.text:gold} UTC.")


@game.command
def help(player: Contestant) -> None:
    """Opens a dialog with the rules and the commands."""
    dialog = Dialog(game.title)
    dialog.text("One life, and no healing from food. The last team alive wins.")
    dialog.text("Click below, or type /trigger uhc.time, uhc.team, uhc.border or uhc.utc.")
    for label, command in (("Match time", time), ("My team", team), ("Border", border), ("UTC time", utc)):
        dialog.button(label, command)
    if player.is_admin:
        dialog.text("Controllers: /trigger uhc.admin has the settings. Build the lobby, team up, and begin.")
        dialog.button("Control panel", panel.open)
    dialog.show(player)


@game.on_join
def greet(player: Contestant) -> None:
    if event.phase is not Phase.CLOSED:
        player.tell(HELP_LINK)
