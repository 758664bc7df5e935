"""Miner Apocalypse: a lasting survival world of radio, radiation and dirty bombs. Each system has its own module."""

import bombs
import geck
import guide
import help_desk
import locator
import machines
import radio
import spawning
import speech
import survey
import terrain
import towers
import travel
import universe
import voice
from core import (
    ALTERNATE,
    BEATS_A_SECOND,
    HIGHEST,
    HOUR,
    SIZE,
    Phase,
    at_home,
    clock,
    game,
    is_at_home,
    is_inside,
    step_pace,
    world,
)
from craters import craters
from radiation import CALM_BEATS, CHECK_UP_COST, Exposed

from mgc import Dialog, Player, Styled, Text, players, reply, reset, start
from mgc.kit import ControlPanel, refuse
from mgc.survival import OVERWORLD, Block, Condition, RightClicks, dimension_exists, is_in_a_game

LONG_OVERDUE = -5
OLDEST_CRATER = 100_000
IS_SNEAKING, IN_THE_ALTERNATE = Condition.sneaking(), Condition.dimension(ALTERNATE)
MENU = Styled("Open the menu.", "underlined", click=f"/trigger {game.namespace}.menu")
GUIDE = Styled("Read the guide.", "underlined", click=f"/trigger {game.namespace}.guide")

radio_clicks = RightClicks(radio.RADIO)


class Resident(Exposed, spawning.Mortal, voice.Owner, speech.Speaker, help_desk.Caller, radio.Listener, bombs.Smelter):
    is_equipped: bool = False


@game.on_poll
def step() -> None:
    if world.phase is Phase.RUNNING:
        run_every_system()


def run_every_system() -> None:
    world.beat += 1
    if world.beat % BEATS_A_SECOND == 0:
        world.now = clock.seconds
        towers.pass_a_second()
        geck.tidy_up()
        help_desk.pass_a_second()
        locator.choose_the_way()
    spawning.note_hunger()
    travel.wrap_the_edges()
    geck.notice_power()
    check_up_on_players()
    handle_events()
    towers.step()
    bombs.notice_tnt()


def handle_events() -> None:
    """Kept together, so that one count shows when none of them has anything to do."""
    spawning.step()
    radio_clicks.each(players(Resident).where(lambda p: not is_in_a_game(p)), use_radio)
    universe.step()
    travel.step()
    speech.step()
    voice.step()
    machines.step()
    geck.step()
    bombs.step()
    survey.step()
    for player in players(Resident).where(lambda p: not p.is_away and is_in_a_game(p)):
        player.is_away = True
        player.set_locatable(True)
        locator.choose_the_way()
    for player in players(Resident).where(lambda p: p.is_away and not is_in_a_game(p)):
        player.is_away, player.beats_left, player.deaths, player.deaths_by_players = False, 1, 0, 0
        locator.hide(player)


def check_up_on_players() -> None:
    for player in players(Resident):
        player.beats_left -= 1
    has_room = True
    for due in (lambda p: p.beats_left <= LONG_OVERDUE, lambda p: p.beats_left <= 0):
        for player in players(Resident).where(due):
            if has_room:
                has_room = check_up_on(player)


def check_up_on(player: Resident) -> bool:
    """False if the tick has no room for it."""
    if not is_at_home(player):
        player.beats_left = CALM_BEATS
        return True
    if not step_pace.take(CHECK_UP_COST):
        return False
    if not player.is_equipped:
        equip(player)
    player.check_up()
    return True


def equip(player: Resident) -> None:
    step_pace.charge(300)
    player.is_equipped = True
    locator.hide(player)
    if not player.has_started:
        player.title(t"{game.title:bold dark_red}", "Speak through your book, and mind the rain")
        player.tell(t"Your {radio.NAME} is a radio and a Geiger counter. {MENU} {GUIDE}")
        voice.give_voice(player)
    voice.keep_one(player)
    spawning.place_newcomer(player)
    radio_clicks.prepare(player)
    universe.clock_clicks.prepare(player)
    bombs.notice_slag(player)


@game.on_join
def welcome(player: Resident) -> None:
    player.is_equipped, player.beats_left = False, 1
    player.set_locatable(world.phase is not Phase.RUNNING or not is_at_home(player) or locator.bar.is_off)


def use_radio(player: Resident) -> None:
    if player.is_away:  # They clicked in the other game.
        return
    if IS_SNEAKING(player):
        radio.open_keypad(player)
    else:
        player.ask_for_a_reading()


@game.command
def menu(player: Resident) -> None:
    """Opens a menu that tunes the radio, replaces a lost Voice and leads to the guide."""
    if world.phase is not Phase.RUNNING:
        refuse(t"{game.title} is not running.")
        return
    if not is_at_home(player):
        refuse("Leave the game that you are in first.")
        return
    dialog = Dialog(game.title)
    dialog.text("Right-click with the radio to read the rads, and sneak as you do to tune it.")
    dialog.text("Write in your Voice to speak. Begin with /support to reach the admins.")
    dialog.button("Tune the radio", radio.open_keypad)
    dialog.button("Get a new Voice", ask_for_a_voice)
    dialog.button("Read the guide", guide.guide)
    dialog.button("Call an admin", call_an_admin)
    dialog.show(player)


def ask_for_a_voice(player: Resident) -> None:
    if is_at_home(player):  # The menu may have been open for a while.
        voice.give_voice(player)


def call_an_admin(player: Resident) -> None:
    """For someone who has no Voice."""
    if is_at_home(player):
        help_desk.call(player, "Please come.")


class Panel(ControlPanel):
    def is_ready(self) -> bool:
        return world.phase is not Phase.UNSTARTED

    def status(self) -> Text:
        return "It has not been started."


panel = Panel(game)


@game.function(name="start", panel="Start or resume")
def warn(op: Player) -> None:
    """Shows the warning, with a button that starts the game. It resumes a paused one."""
    if world.phase is not Phase.UNSTARTED:
        begin()
        return
    dialog = Dialog(t"Start {game.title}?")
    dialog.text(
        t"{'This cannot be undone.':bold red} Craters and shelters will be dug all over the overworld, through "
        t"anything built there. Everyone is moved to a random place, and the world becomes {SIZE} blocks wide."
    )
    dialog.text("Back the world up first.")
    dialog.button("Start", confirm)
    dialog.show(op)


def confirm(_op: Player) -> None:
    begin()


@game.function(name="start/confirm")
def begin() -> bool:
    """Starts or resumes the game without the warning."""
    if world.phase in (Phase.PREPARING, Phase.RUNNING):
        return refuse("It is running already.")
    if not dimension_exists(ALTERNATE):
        return refuse("Restart the server first. A reload does not add the alternate universe.")
    if world.phase is Phase.UNSTARTED:
        clock.restart()
    reset(spawning.Mortal, "deaths", "deaths_by_players")
    world.phase = Phase.PREPARING
    start(prepare())
    return True


async def prepare() -> None:
    await terrain.choose_sites()
    world.phase, world.now = Phase.RUNNING, clock.seconds
    at_home(Player).set_locatable(False)
    locator.choose_the_way()
    at_home(Player).tell(t"{t'{game.title} has begun.':dark_red}")


@game.on_load
def resume_long_jobs() -> None:
    """A new build of the game ends every task."""
    if world.phase is Phase.PREPARING:
        start(prepare())
    if world.phase is not Phase.UNSTARTED:
        start(survey.surveyor.work())
        start(survey.build())
        start(machines.search())
    if world.phase is Phase.RUNNING:
        locator.choose_the_way()


@game.function(panel="Pause")
def pause() -> bool:
    """Suspends the rules until the next start. Craters go on decaying."""
    if world.phase is not Phase.RUNNING:
        return refuse("It is not running.")
    world.phase = Phase.PAUSED
    locator.show_everyone()
    at_home(Player).tell(t"{game.title} is paused.")
    return True


@game.function(panel="Show the state of the world")
def status() -> int:
    """Counts the craters, the sites that nobody has come near, and the beacons."""
    unbuilt, beacons = len(terrain.terrain.sites), len(towers.air.queue)
    reply(t"{len(craters.all):gold} craters, {unbuilt:gold} sites unvisited, {beacons:gold} signs on the air.")
    return len(craters.all)


@game.function
def add_crater(x: int, y: int, z: int, hours: int) -> bool:
    """Adds the radiation of a crater of that age to the overworld, and digs nothing."""
    if world.phase is not Phase.RUNNING:
        return refuse("It is not running.")
    if not is_inside_the_world(x, y, z):
        return refuse("That place is outside the world.")
    if not 0 <= hours <= OLDEST_CRATER:
        return refuse(t"A crater is 0 to {OLDEST_CRATER} hours old.")
    survey.add_crater(Block(x, y, z), hours * HOUR)
    return True


def is_inside_the_world(x: int, y: int, z: int) -> bool:
    return -HIGHEST <= y <= HIGHEST and is_inside(x, z)


@game.before_uninstall
def bring_everyone_home() -> bool:
    stranded = players(Resident).where(IN_THE_ALTERNATE)
    if not stranded:
        return True
    if world.phase is Phase.RUNNING:
        pause()
    for player in stranded:
        player.locate()
        player.send(travel.Journey.ONTO_THE_GROUND, OVERWORLD)
    start(travel.carry())
    return refuse("Players are being brought back from the alternate universe.")


@game.on_uninstall
def take_back_what_was_given() -> None:
    players().take(voice.VOICE)
    locator.show_everyone()
