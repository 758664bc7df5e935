"""Ultra Hardcore: teams with one life each and no natural healing, inside a border that closes in.

Here are the control panel and the help. controls.py has what controllers can do, commands.py what players can,
match.py the match, event.py what surrounds it, and config.py the figures.
"""

from commands import border, choose, team, time, utc, watch
from config import CONTROLLERS, game, settings
from confirmations import CONFIRMATIONS
from controls import is_online, set_spectator, swap, toggle_spectator
from event import Phase, event, has_two_teams
from match import Contestant, everyone, roster, teamless, teams

from mgc import Dialog, Player, Styled, Text, seen_as
from mgc.kit import PagedPanel, PlayerPicker

HELP_LINK = Styled("Click here for help with Ultra Hardcore.", "gray underlined", click="/trigger uhc.help")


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


class Panel(PagedPanel):
    role = "a controller"

    def role_changed(self, player: Player) -> None:
        if player.is_admin and not roster.has(player):
            set_spectator(seen_as(Contestant, player), True)

    def add_to_front_page(self) -> None:
        Dialog.text(NEXT_STEPS[event.phase])
        if event.phase is Phase.CLOSED:
            self.offer("build_lobby")
        elif event.phase is Phase.LOBBY:
            if teamless or not has_two_teams():
                self.offer("team_up")
            self.offer("begin")
        elif event.phase is not Phase.BUILDING:
            self.offer("abort")
            if event.phase is Phase.OVER:
                self.offer("destroy_lobby")


NEXT_STEPS = {
    Phase.CLOSED: "Set the centre, and build the lobby.",
    Phase.BUILDING: "The lobby is being built.",
    Phase.LOBBY: "Team up, and begin the match.",
    Phase.STARTING: "The match is about to begin.",
    Phase.MATCH: "The match is running.",
    Phase.OVER: "Abort to play again. Destroy the lobby to give everyone their things back.",
}


class Controller(Player):
    picked: Contestant | None = None


def pick_first(controller: Contestant, first: Contestant) -> None:
    seen_as(Controller, controller).picked = first
    swap_second.show(controller)


def pick_second(controller: Contestant, second: Contestant) -> None:
    if panel.allows(controller) and (first := seen_as(Controller, controller).picked) is not None:
        swap(first=first, second=second)


def pick_spectator(controller: Contestant, player: Contestant) -> None:
    if roster.has(player):
        seen_as(Controller, controller).picked = player
        dialog = Dialog("Toggle a spectator")
        dialog.text(t"This makes {player.name} a spectator. They are alive, so they forfeit the match for good.")
        dialog.button("OK", bench)
        dialog.button("Back", spectator_picker.show)
        dialog.show(controller)
    elif panel.allows(controller):
        toggle_spectator(player=player)


def bench(controller: Controller) -> None:
    if panel.allows(controller) and (player := controller.picked) is not None and not player.spectator:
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

panel = Panel(
    game,
    pages={
        "Lobby and match": ("build_lobby", "team_up", "begin", "abort", "destroy_lobby"),
        "Teams": ("team_size", "choose_teams", ("Swap two players", swap_first.show), "refresh", "keep_team"),
        "Roles": (
            ("Toggle a spectator", spectator_picker.show),
            "spectators",
            ("Grant or revoke control", controller_picker.show),
        ),
        "Centre and border": (
            "center_x",
            "center_z",
            "border_start",
            "border_finish",
            "border_delay",
            "border_duration",
        ),
        "Rules": ("pvp_delay", "name_reveal", "forfeit", "marker_interval", "eternal", "eternal_delay"),
        "Clock and saving": ("utc_offset", "set_utc", "show_settings"),
    },
    confirmations=CONFIRMATIONS,
    admins=CONTROLLERS,
)


@game.command
def help(player: Contestant) -> None:
    """Opens a dialog with the rules and the commands."""
    dialog = Dialog(game.title)
    dialog.text("One life, and no healing from food. The last team alive wins.")
    dialog.text("Click below, or type /trigger uhc.time, uhc.team, uhc.border, uhc.utc or uhc.watch.")
    for label, command in (("Match time", time), ("My team", team), ("Border", border), ("UTC time", utc)):
        dialog.button(label, command)
    dialog.button("Stop watching" if player.spectator else "Watch the match", watch)
    if settings.choose_teams:
        dialog.button("Choose a team", choose)
    if player.is_admin:
        dialog.text("Controllers: /trigger uhc.admin has the settings. Build the lobby, team up, and begin.")
        dialog.button("Control panel", panel.open)
    dialog.show(player)


@game.on_join
def greet(player: Contestant) -> None:
    if event.phase is not Phase.CLOSED:
        player.tell(HELP_LINK)
