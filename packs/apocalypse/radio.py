"""The receiver that players carry: tuning it, and what it picks up."""

import random
from dataclasses import dataclass

from core import MILLI, Point, at_home, pace
from hearing import UNHEARD, Aerial, deliver, loss_at

from mgc import Dialog, Id, Player, Text, option, players, saved, seen_as
from mgc.survival import SIDES, Condition, Numeral, column_height, garbled

RADIO = Id(option("radio_item", "compass", doc="The item that is the radio and the Geiger counter"))
SCAN_ODDS = option(
    "scan_odds", 100, min=1, max=1_000_000, doc="A scanning radio picks up one transmission in this many"
)
RECEPTION_PER_BAR = option("reception_per_bar", 30, min=0, max=100, doc="Blocks that each bar of an antenna adds")

NAME = RADIO.removeprefix("minecraft:").replace("_", " ")
HOLDS_RADIO, CARRIES_RADIO = Condition.holding(RADIO), Condition.carrying(RADIO)
BESIDE_BARS = Condition.any_of([Condition.block("iron_bars").at(*side) for side in SIDES.values()])
MOST_KEYED = 10**7
NO_POINT = NO_CHANNEL = -1


@dataclass(frozen=True)
class Transmission:
    tower: int
    due: int
    dimension: int
    source: Point
    reach: int
    """In thousandths of a block."""
    clear_percent: int
    channel: int
    heading: str
    first: str
    second: str
    third: str


class Listener(Player):
    channel: int = saved(NO_CHANNEL)
    """A scanning radio happens on the channel of some transmissions."""
    is_scanning: bool = saved(False)
    keyed: Numeral = Numeral(0, NO_POINT)


def channel_of(frequency: Numeral) -> int:
    """One number, so that the listeners are found by one command."""
    return frequency.digits * 10 + frequency.places


def can_tune(player: Listener) -> bool:
    if not HOLDS_RADIO(player):
        player.tell(t"{t'Hold your {NAME} to tune it.':red}")
    return HOLDS_RADIO(player)


def tune(player: Listener, frequency: Numeral) -> None:
    if can_tune(player):
        player.channel, player.is_scanning = channel_of(frequency), False
        player.tell(t"Your radio is tuned to {frequency.text:gold}.")
        player.sound("ui.button.click")


def scan(player: Listener) -> None:
    if can_tune(player):
        player.channel, player.is_scanning = NO_CHANNEL, True
        player.tell("Your radio is scanning.")
        player.sound("ui.button.click")


def switch_off(player: Listener) -> None:
    if can_tune(player):
        player.channel, player.is_scanning = NO_CHANNEL, False
        player.tell("Your radio is off.")


def tune_by_words(player: Listener, words: str) -> None:
    if words == "scan":
        scan(player)
    elif words == "off":
        switch_off(player)
    elif frequency := Numeral.read(words[:24]):
        tune(player, frequency)
    else:
        player.tell(t"{'Write a frequency of up to 8 digits, like /radio 3.55, or /radio scan.':red}")


def open_keypad(player: Listener) -> None:
    if can_tune(player):
        player.keyed = Numeral(0, NO_POINT)
        show_keypad(player)


def show_keypad(player: Listener) -> None:
    """A dialog can send a pack only a whole number, so decimals are keyed in one at a time."""
    keyed = player.keyed
    dialog = Dialog("Radio", columns=3)
    dialog.text(t"Frequency: {Numeral(keyed.digits, max(keyed.places, 0)).text:gold}{'.' if keyed.places == 0 else ''}")
    for digit in (1, 2, 3, 4, 5, 6, 7, 8, 9):
        dialog.button(str(digit), press_digit, digit)
    dialog.button(".", press_point)
    dialog.button("0", press_digit, 0)
    dialog.button("Clear", open_keypad)
    dialog.button("Scan", scan)
    dialog.button("Off", switch_off)
    dialog.button("Tune", tune_to_keyed)
    dialog.show(player)


def press_digit(player: Listener, digit: int) -> None:
    keyed = player.keyed
    if keyed.digits < MOST_KEYED and keyed.places < 8:
        player.keyed = Numeral(keyed.digits * 10 + digit, keyed.places + (keyed.places != NO_POINT))
    show_keypad(player)


def press_point(player: Listener) -> None:
    player.keyed = Numeral(player.keyed.digits, max(player.keyed.places, 0))
    show_keypad(player)


def tune_to_keyed(player: Listener) -> None:
    tune(player, Numeral(player.keyed.digits, max(player.keyed.places, 0)).reduced())


def antenna_bars(player: Player) -> int:
    if not BESIDE_BARS(player):
        return 0
    bars = sum(column_height(player, "iron_bars", *side) for side in SIDES.values())
    pace.charge(100 + 2 * bars)
    return bars


async def broadcast(sent: Transmission) -> None:
    def loss_of(player: Aerial) -> int:
        player.locate()
        if player.dimension != sent.dimension:
            return UNHEARD
        reach = sent.reach + RECEPTION_PER_BAR * MILLI * antenna_bars(player)
        return loss_at(player.at, sent.source, reach, sent.clear_percent)

    def message(first: Text, second: Text, third: Text) -> Text:
        return t"{t'[Radio {sent.heading}]':dark_green} {first} {second} {third}"

    def garble(loss: int) -> Text:
        return message(garbled(sent.first, loss), garbled(sent.second, loss), garbled(sent.third, loss))

    for scanner in players(Listener).where(lambda p: p.is_scanning):
        scanner.channel = sent.channel if random.randrange(SCAN_ODDS) == 0 else NO_CHANNEL
    listeners = at_home(Aerial).where(lambda p: seen_as(Listener, p).channel == sent.channel and CARRIES_RADIO(p))
    await deliver(listeners, loss_of, message(sent.first, sent.second, sent.third), garble, 100)
