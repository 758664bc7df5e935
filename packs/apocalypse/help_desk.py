"""Messages to the admins. Each waits until one of them is there to read it."""

from dataclasses import dataclass

from core import Survivor, at_home, game, is_at_home, pace

from mgc import Group, Player, State, Styled, option, players, saved, start
from mgc.kit import refuse
from mgc.survival import garbled, matching, size_of

MOST_WAITING = option("waiting_messages", 5, min=1, max=100, doc="Support messages of one player that can wait")


class Caller(Survivor):
    wants_support: bool = saved(False, was="speech.Speaker.wants_support")


@dataclass(frozen=True)
class Message:
    sender: int
    name: str
    words: str


class Desk(State):
    messages: list[Message] = saved([])
    has_post: bool = saved(False)


desk = Desk()


def admins() -> Group[Player]:
    return at_home(Player).where(lambda p: p.is_admin)


def call(sender: Caller, words: str) -> None:
    if sum(1 for _ in matching(desk.messages, "sender", sender.number)) >= MOST_WAITING:
        sender.tell(t"{t'{MOST_WAITING} of your messages are waiting for an admin already.':red}")
        return
    desk.messages.append(Message(sender.number, sender.name, words))
    sender.wants_support, desk.has_post = True, True
    if admins():
        sender.tell(t"[{'Support':gold}] You told the admins: {garbled(words, 0)}")
        start(deliver())
    else:
        sender.tell(t"[{'Support':gold}] No admin is online. Your message will wait for one.")


def pass_a_second() -> None:
    if desk.has_post and admins():
        start(deliver())


async def deliver() -> None:
    while desk.messages:
        await pace.spend(200 + 5 * size_of(desk.messages[0].words))
        if not admins():
            return
        message = desk.messages[0]
        command = t"/trigger {game.namespace}.visit set {message.sender}"
        link = Styled("Teleport to them.", "underlined aqua", click=command)
        admins().tell(t"[{'Support':gold}] <{message.name}> {garbled(message.words, 0)} {link}")
        admins().sound("block.note_block.bell")
        del desk.messages[0]
    desk.has_post = False


@game.command
def visit(admin: Player, number: int) -> None:
    """Takes an admin to the sender of a support message. The link in the message runs it."""
    if not admin.is_admin:
        refuse("Only an admin can do that.")
    elif (sender := players(Caller).where(lambda p: p.wants_support and p.number == number).first()) is None:
        refuse("That player is offline, or has not asked for support.")
    elif not (is_at_home(admin) and is_at_home(sender)):
        refuse("One of you is in another game.")
    else:
        admin.teleport(sender)
