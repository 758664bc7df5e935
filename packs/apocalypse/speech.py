"""Speaking, calling for support and tuning the radio, all by writing in a book."""

import radio
from core import MILLI, Survivor, at_home, game, is_at_home, pace, world
from hearing import CLEAR, UNHEARD, Ear, deliver, loss_at

from mgc import Item, Player, Styled, Text, option, players, saved, seen_as, start
from mgc.kit import refuse
from mgc.survival import Happening, garbled, read_book, size_of, wipe_book

CLEAR_PERCENT = option("clear_percent", 50, min=0, max=100, doc="Share of the chat distance in which speech is clear")
LONGEST = option("longest_speech", 256, min=16, max=512, doc="Letters that can be said at once")

UNLIMITED = -5
EARSHOT = 51
"""A fixed distance finds the listeners with one command. Any other is tried on each player."""
SUPPORT, TUNE = "/support ", "/radio "
VOICE = Item(
    "writable_book",
    name=t"{'Voice':aqua}",
    lore=("Write, then press Done, to speak.", "/support WORDS reaches the admins.", "/radio 3.55 tunes a held radio."),
    enchantments={"vanishing_curse": 1},
    key="voice",
)

written = Happening.item_changed(VOICE)


class Speaker(Survivor):
    has_written: bool = False
    wants_support: bool = saved(False)


def give_voice(player: Player) -> bool:
    if player.count(VOICE) == 0 and not player.give_if_room(VOICE):
        player.tell(t"{t'You have no room for your voice. Make some, and run /trigger {game.namespace}.menu':red}")
        return False
    return True


def step() -> None:
    written.each(at_home(Speaker), notice_writing)


def notice_writing(player: Speaker) -> None:
    player.has_written = True
    start(read_out())


async def read_out() -> None:
    while True:
        await pace.spend(600)
        if (speaker := at_home(Speaker).where(lambda p: p.has_written).first()) is None:
            return
        speaker.has_written = False
        writing = read_book(speaker, VOICE)
        if writing.pages == 0:
            continue
        wipe_book(speaker, VOICE)
        words = writing.first_page[:LONGEST]
        await pace.spend(200 + 5 * size_of(words))
        if writing.pages > 1 or words != writing.first_page:
            speaker.tell(t"{t'Only the first page is heard, up to {LONGEST} letters.':gray}")
        if words.startswith(SUPPORT):
            call_for_support(speaker, garbled(words[len(SUPPORT) :], 0))
        elif words.startswith(TUNE):
            radio.tune_by_words(seen_as(radio.Listener, speaker), words[len(TUNE) :])
        elif words:
            await say(speaker, words)


async def say(speaker: Speaker, words: str) -> None:
    speaker.locate()
    origin, dimension, reach = speaker.at, speaker.dimension, world.chat_distance
    if not world.rules(dimension) or (reach < 0 and reach != UNLIMITED):
        speaker.tell(t"{'Local speech is switched off here. Use the ordinary chat.':red}")
        return
    name, clear = speaker.name, garbled(words, 0)
    if reach == UNLIMITED:
        at_home(Player).tell(t"<{name}> {clear}")
        return

    def loss_of(listener: Ear) -> int:
        if listener.number == speaker_number:
            return CLEAR
        listener.locate()
        return (
            loss_at(listener.at, origin, reach * MILLI, CLEAR_PERCENT) if listener.dimension == dimension else UNHEARD
        )

    def garble(loss: int) -> Text:
        return t"<{name}> {garbled(words, loss):gray}"

    async def tell_those_within(distance: int) -> None:
        around = at_home(Ear).where(lambda p: p.near(speaker, distance))
        await deliver(around, loss_of, t"<{name}> {clear}", garble, size_of(words))

    speaker_number = speaker.number
    if reach < EARSHOT:
        await tell_those_within(EARSHOT)
    else:
        pace.charge(10 * len(players()))
        await tell_those_within(reach + 1)


def call_for_support(sender: Speaker, words: Text) -> None:
    admins = players().where(lambda p: p.is_admin)
    if not admins:
        sender.tell(t"{'No admin is online.':red}")
        return
    sender.wants_support = True
    link = Styled("Teleport to them.", "underlined aqua", click=t"/trigger {game.namespace}.visit set {sender.number}")
    admins.tell(t"[{'Support':gold}] <{sender}> {words} {link}")
    admins.sound("block.note_block.bell")
    sender.tell(t"[{'Support':gold}] You told the admins: {words}")


@game.command
def visit(admin: Player, number: int) -> None:
    """Takes an admin to the sender of a support message. The link in the message runs it."""
    if not admin.is_admin:
        refuse("Only an admin can do that.")
    elif (sender := players(Speaker).where(lambda p: p.wants_support and p.number == number).first()) is None:
        refuse("That player is offline, or has not asked for support.")
    elif not (is_at_home(admin) and is_at_home(sender)):
        refuse("One of you is in another game.")
    else:
        admin.teleport(sender)
