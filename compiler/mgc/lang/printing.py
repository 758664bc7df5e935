"""Where `print` goes: to the admins who have asked for it.

One score tells whether anyone has. It is 1 while a player listens. A test or the console sets it to 2, which no
player's choice changes.
"""

from mgc.lang.declarations import current_game, namespace
from mgc.lang.players import Player
from mgc.lang.primitives import caller, change, query, selects, show
from mgc.lang.storage import Stored
from mgc.lang.text import Styled, Text

__library__ = "inline"

UNFINISHED = Styled("…", "dark_gray italic")
"""Ends a message that the next `print` goes on with."""


def _listeners() -> str:
    return f"@a[tag={namespace()}.admin,tag={namespace()}.prints]"


def _switch() -> str:
    return f"#mgc.printing {namespace()}.local"


def send(place: str, text: Text) -> None:
    show(t"tellraw {_listeners():raw} {t'{place:gray}{text}':text}")


def stop_if_unheard() -> None:
    """The last listener may have logged out, or lost the role."""
    is_unheard = t"if score {_switch():raw} matches 1 unless entity {_listeners():raw}"
    show(t"scoreboard players set {_switch():raw} 0", context=is_unheard)


def has_no_caller() -> bool:
    return query(t"execute unless entity {caller()}") > 0


def say_if_alone(text: Text) -> None:
    """`say` is all that reaches the console from a function, and every player would read it too."""
    show(t"say {text:plain}", context=t"unless entity @a")


def toggle_prints(player: Player) -> bool:
    """Shows you what the game prints, or stops doing so."""
    title, tag = current_game().title, f"{namespace()}.prints"
    if not player.is_admin:
        become = f"/tag @s add {namespace()}.admin"
        player.tell(t"Only an admin of {title} can see what it prints. An op can run {Styled(become, click=become)}")
        return False
    if selects(player, f"tag={tag}") and query(t"scoreboard players get {_switch():raw}") > 0:
        change(t"tag {player} remove {tag}")
        stop_if_unheard()
        player.tell(t"You no longer see what {title} prints.")
        return False
    change(t"tag {player} add {tag}")
    change(t"scoreboard players set {_switch():raw} 1", context=t"unless score {_switch():raw} matches 1..")
    player.tell(t"You now see what {title} prints.")
    return True


def add_words(pieces: Stored, words: str) -> None:
    """The functions from here on add to a list of text components. `words` is SNBT."""
    change(t"data modify {pieces} append value {words:raw}")


def add_number(pieces: Stored, number: int) -> None:
    change(t'data modify {pieces} append value "{number}"')


def add_stored(pieces: Stored, text: Stored) -> None:
    change(t"data modify {pieces} append from {text}")


def add_name(pieces: Stored, everyone: str, identity: int) -> None:
    """The game looks the name up as it shows the text."""
    change(t'data modify {pieces} append value {{selector:"{everyone:raw}[scores={{{namespace()}.id={identity}}}]"}}')


def add_text(pieces: Stored, text: Text) -> None:
    change(t"data modify {pieces} append value {text:fixed}")
