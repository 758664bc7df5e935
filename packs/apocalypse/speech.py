"""Speaking, calling for support and tuning the radio, all by writing in a book."""

import help_desk
import radio
from core import MILLI, Survivor, at_home, game, pace, world
from hearing import CLEAR, UNHEARD, Ear, deliver, loss_at
from voice import VOICE, keep_one

from mgc import Player, Text, option, players, seen_as, start
from mgc.survival import Happening, garbled, read_book, size_of, wipe_book

CLEAR_PERCENT = option("clear_percent", 50, min=0, max=100, doc="Share of the chat distance in which speech is clear")
LONGEST = option("longest_speech", 256, min=16, max=512, doc="Letters that can be said at once")
HIDES_CHAT = option("hide_chat", False, doc="Hide ordinary chat, /me, /msg and /teammsg. It takes a restart")

UNLIMITED = -5
EARSHOT = 51
"""A fixed distance finds the listeners with one command. Any other is tried on each player."""
SUPPORT, TUNE = "/support ", "/radio "
SWITCHED_OFF = "Local speech is switched off here." + ("" if HIDES_CHAT else " Use the ordinary chat.")
CHAT_TYPES = ("chat", "emote_command", "msg_command_incoming", "team_msg_command_incoming")
"""The others show players their own words, or are an op's `/say`."""

if HIDES_CHAT:
    STATIC = {
        "translation_key": "(Static. Write in your Voice to speak.)",
        "parameters": [],
        "style": {"color": "gray"},
    }
    for chat_type in CHAT_TYPES:
        game.add_json("chat_type", f"minecraft:{chat_type}", {"chat": STATIC, "narration": STATIC})

written = Happening.item_changed(VOICE)


class Speaker(Survivor):
    has_written: bool = False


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
        keep_one(speaker)
        if writing.pages == 0:
            continue
        wipe_book(speaker, VOICE)
        words = writing.first_page[:LONGEST]
        await pace.spend(200 + 5 * size_of(words))
        if writing.pages > 1 or words != writing.first_page:
            speaker.tell(t"{t'Only the first page is heard, up to {LONGEST} letters.':gray}")
        if words.startswith(SUPPORT):
            help_desk.call(seen_as(help_desk.Caller, speaker), words[len(SUPPORT) :])
        elif words.startswith(TUNE):
            radio.tune_by_words(seen_as(radio.Listener, speaker), words[len(TUNE) :])
        elif words:
            await say(speaker, words)


async def say(speaker: Speaker, words: str) -> None:
    speaker.locate()
    origin, dimension, reach = speaker.at, speaker.dimension, world.chat_distance
    if not world.rules(dimension) or (reach < 0 and reach != UNLIMITED):
        speaker.tell(t"{SWITCHED_OFF:red}")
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
