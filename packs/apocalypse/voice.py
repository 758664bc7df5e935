"""The Voice is a book and quill, which librarians buy. So a new one is free only in place of one that was destroyed."""

from core import at_home, game, is_at_home, respawn_pace

from mgc import Item, Player, counted, entities, option, saved, seen_as
from mgc.kit import refuse
from mgc.survival import Condition, Happening

SPARES = option("spare_voices", 1, min=0, max=1000, doc="Voices that a player can mislay before a new one costs a book")

VOICE = Item(
    "writable_book",
    name=t"{'Voice':aqua}",
    lore=("Write, then press Done, to speak.", "/support WORDS reaches the admins.", "/radio 3.55 tunes a held radio."),
    enchantments={"vanishing_curse": 1},
    key="voice",
)
BLANK_BOOK = "minecraft:writable_book[!minecraft:custom_data,minecraft:writable_book_content~{pages:{size:0}}]"
IS_A_VOICE = Condition.stack_of(VOICE)
MENU = f"/trigger {game.namespace}.menu"
THROW = 16

died_with_one = Happening.died_with(VOICE)
"""One on the cursor does not count, since a death drops it whole."""


class Owner(Player):
    voices_out: int = saved(0)
    """Those that they were given, less those that were seen to go."""
    books_dropped: int = counted("minecraft.dropped:minecraft.writable_book")
    deaths_unseen: int = counted("deathCount")


def give_voice(player: Player) -> bool:
    """False if they are left without one."""
    owner = seen_as(Owner, player)
    if owner.deaths_unseen > 0:  # They get one as they respawn.
        return False
    if owner.count(VOICE) == 0:
        is_free = owner.voices_out <= SPARES
        if not is_free and not owner.run(t"clear @s {BLANK_BOOK:raw} 1"):
            owner.tell(t"{t'Fetch your Voice, or make a new one: carry a blank book and quill, and run {MENU}':red}")
            return False
        if not owner.give_if_room(VOICE):
            owner.voices_out -= not is_free
            owner.tell(t"{t'You have no room for your voice. Make some, and run {MENU}':red}")
            return False
        owner.voices_out += is_free
    return True


def keep_one(player: Player) -> None:
    owner, count = seen_as(Owner, player), player.count(VOICE)
    if count > 1:
        owner.take(VOICE, count - 1)
        owner.voices_out -= count - 1


def step() -> None:
    for owner in at_home(Owner).where(lambda p: p.books_dropped > 0):
        remove_what_was_dropped(owner)
    died_with_one.each(at_home(Owner), note_that_one_has_vanished)
    for owner in at_home(Owner).where(lambda p: p.deaths_unseen > 0 and p.alive):
        if respawn_pace.take(30):
            replace_after_death(owner)


def remove_what_was_dropped(owner: Owner) -> None:
    owner.books_dropped = 0
    for stack in entities("item").where(lambda s: s.near(owner, THROW) and IS_A_VOICE(s)):
        stack.run(t"kill @s")
        owner.voices_out -= 1
        owner.tell(t"{t'Your Voice fades away. Get it back with {MENU}':gray}")


def note_that_one_has_vanished(owner: Owner) -> None:
    owner.voices_out -= 1


def replace_after_death(owner: Owner) -> None:
    owner.deaths_unseen = 0
    give_voice(owner)


@game.function(name="give_voice")
def give_for_nothing(*, player: Player) -> bool:
    """Gives a Voice to a player who has mislaid theirs and has no book and quill."""
    if not player.present or not is_at_home(player):
        return refuse("That player is offline, or in another game.")
    owner = seen_as(Owner, player)
    owner.voices_out = min(owner.voices_out, SPARES)
    return give_voice(owner)
