"""What every player can do."""

from clocks import ask_the_time
from config import game, settings
from controls import NO_COLOURS, introduce, set_spectator
from event import Phase, event
from match import Contestant, contestants, match, roster, teams, world_border

from mgc import Dialog, Group, Player
from mgc.kit import refuse

MOST_TEAMS = 15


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


@game.command
def border(player: Contestant) -> None:
    """Tells the border's diameter."""
    player.tell(t"The border is {world_border.diameter:gold} blocks across.")


@game.command
def utc(player: Contestant) -> None:
    """Tells the time in UTC."""
    ask_the_time(player)


@game.command
def watch(player: Contestant) -> None:
    """Makes you a spectator, or a player again."""
    team = teams.number_of(player)
    if player.spectator and not (player.chose_to_watch or player.is_admin):
        refuse("A controller has made you a spectator, and only a controller can undo that.")
    elif event.phase is Phase.OVER:
        refuse("The match is over. You can choose in the lobby.")
    elif event.phase not in (Phase.STARTING, Phase.MATCH) or (team > 0 and is_eliminated(team)):
        set_spectator(player, not player.spectator)
        player.chose_to_watch = player.spectator
        player.tell("You watch. Choose this again to play." if player.spectator else "You play in the next match.")
    elif player.spectator:
        refuse("The match has begun. You can play in the next one.")
    else:  # A spectator could tell the living where their enemies are.
        refuse("During a match, you can choose to watch once your whole team is out. A controller can also let you.")


def is_eliminated(team: int) -> bool:
    return event.phase is Phase.MATCH and roster.left_on(team) == 0


@game.command
def choose(player: Contestant) -> None:
    """Lets you choose your team, if a controller allows it."""
    if may_choose(player):
        dialog = Dialog("Choose your team")
        for number in range(1, teams.count + 1):
            if members := teams.members(number):
                dialog.text(t"{teams.name(number):gold}: {names_of(members)}")
                if has_room(number) and number != teams.number_of(player):
                    dialog.button(t"Join {teams.name(number)}", join, number)
        dialog.button("Start a new team", found)
        dialog.show(player)


def names_of[P: Player](group: Group[P]) -> str:
    """A dialog cannot show a group."""
    return ", ".join(p.name for p in group) or "nobody"


def may_choose(player: Contestant) -> bool:
    if not settings.choose_teams:
        return refuse("The teams are dealt at random, unless a controller lets players choose.")
    if event.phase is not Phase.LOBBY:
        return refuse("Teams are chosen in the lobby.")
    return player in contestants or refuse("Only those who play have a team.")


def largest_team() -> int:
    return max(settings.team_size, (len(contestants) + MOST_TEAMS - 1) // MOST_TEAMS)


def has_room(number: int) -> bool:
    return number <= teams.count and len(teams.members(number)) < largest_team()


def join(player: Contestant, number: int) -> None:
    if may_choose(player) and (has_room(number) or refuse("That team is full, or gone.")):
        teams.add(player, number)
        introduce(number, teams.members(number))


def found(player: Contestant) -> None:
    if not may_choose(player):
        return
    for number in range(1, teams.count + 1):
        if not teams.members(number).where(lambda p: p != player):
            join(player, number)
            return
    if number := teams.create():
        join(player, number)
    else:
        refuse("There are as many teams as there can be. Join one." if teams.count == MOST_TEAMS else NO_COLOURS)


@game.on_join
def give_up_a_taken_seat(player: Contestant) -> None:
    """Otherwise a team could grow beyond the size, by logging out while friends join it."""
    number = teams.number_of(player)
    is_before_the_match = event.phase in (Phase.BUILDING, Phase.LOBBY, Phase.STARTING)
    if settings.choose_teams and is_before_the_match and number > 0 and len(teams.members(number)) > largest_team():
        teams.add(player, 0)
        player.tell("Your team has filled up while you were away.")
