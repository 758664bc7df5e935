"""Dialogs with buttons. The world remembers what each player was offered, so a typed `/trigger` gets them no more."""

from annotationlib import Format, get_annotations
from collections.abc import Callable
from string.templatelib import Template

from mgc.lang.game import Game, contents_of
from mgc.lang.players import Audience, Group, Player, players
from mgc.lang.primitives import ACTION_CODES, action_code, perform, seen_as
from mgc.lang.text import Text
from mgc.lib.ui.click_echo import ClickEcho
from mgc.lowlevel import (
    SCRATCH,
    CompileError,
    Stored,
    between,
    build_time,
    change,
    current_game,
    game_time,
    id_of,
    is_constant,
    namespace,
    query,
    require,
    shared,
    show,
)

__library__ = "inline"

_DIALOG, _OFFERED = SCRATCH.at("dialog"), SCRATCH.at("offered")
_OPEN = Stored("dialogs")
_BUTTONS_FROM = 1_000_000_000
"""A click sends this plus the button's number and action. Lower values are answers, or `_CLOSE`."""
_CLOSE = _BUTTONS_FROM
_LARGEST_NUMBER = 9999
_LONGEST_TEXT = 32
_UNKEYED = -1
_TICKS_PER_COMMAND, _MOST_OWED = 20, 140
"""The server kicks a player who is 200 ticks ahead of one command a second. This leaves room for a line of chat."""
_TYPED = "\\u0024(value)"
"""The client's placeholder, escaped so that a macro line leaves it alone."""


class _Viewer(Player):
    screen: int = 0
    """The key of the dialog that is open, if any."""
    question: int = 0
    """The action that takes the number which the player is being asked for."""
    rested_at: int = 0
    """The game time at which the server will have forgotten their clicks."""
    is_kept_waiting: bool = False


def _install(game: Game) -> ClickEcho:
    game.add_trigger("click", _click)
    game.on_join(_forget)
    game.on_poll(_serve_the_waiting, first=True)  # Before the game's own, an idle poll skips it.
    return ClickEcho(game, _can_anyone_click)


def _can_anyone_click() -> bool:
    """No selector can ask for a score other than 0, so it counts those who have 0."""
    return len(players(_Viewer).where(lambda player: player.screen == 0)) < len(players())


@shared
def _forget(player: _Viewer) -> None:
    if player.screen != 0:
        _close(player)


def _close(player: _Viewer) -> None:
    change(t"data remove {_OPEN}.p{id_of(player)}")
    player.screen, player.question, player.is_kept_waiting = 0, 0, False


@shared
def _answer(player: _Viewer, question: int, value: int) -> None:
    was_offered = query(t"execute if data {_OPEN}.p{id_of(player)}.b{value}")
    _close(player)
    if was_offered:
        question, value = (value - _BUTTONS_FROM) % ACTION_CODES, (value - _BUTTONS_FROM) // ACTION_CODES
    elif question == 0 or value == _CLOSE:
        return
    perform(question, player, value)


@shared
def _click(player: _Viewer, value: int) -> None:
    question, player.rested_at = player.question, max(player.rested_at, game_time()) + _TICKS_PER_COMMAND
    if player.screen != 0:
        _answer(player, question, value)
    if player.screen == 0:  # Closing one that is about to be replaced would move the mouse to the middle.
        # Only a dialog replaces the screen that waits for the server.
        show(t'dialog show {player} {{type:"minecraft:notice",title:""}}')
        show(t"dialog clear {player}")


@build_time
def _exported_name(given: str | Callable[..., object], parameter: str) -> str:
    exports = contents_of(current_game()).exports
    names = (name for name, exported in exports.items() if exported in (given, getattr(given, "__func__", None)))
    function = given if isinstance(given, str) else next(names, "")
    exported, function = exports.get(function), function or getattr(given, "__name__", str(given))
    if exported is None or parameter not in get_annotations(exported, format=Format.STRING):
        message = f"the game has no function `{function}` that takes `{parameter}`, so this button would do nothing"
        raise CompileError(message, f"Name a function that is marked `@game.function`, and has `{parameter}: str`.")
    return function


def _sending(value: int) -> Template:
    return t'{{type:"minecraft:run_command",command:"trigger {namespace()}.click set {value}"}}'


class Dialog:
    """A `Dialog` is a screen with text and buttons.

    Build one and show it, without waiting or starting another in between. Its values are read as it is built.

    After a click the player waits for the next dialog, so that they cannot click fast enough to be kicked for spam.
    One that `stays_open` does without that.

    `text` and `button` add to the one being built, so a helper function need not be given it.
    """

    def __init__(self, title: Text, *, columns: int = 2, stays_open: bool = False) -> None:
        require(_install)
        closing = t"{{label:{'Close':fixed},action:{_sending(_CLOSE):raw}}}"
        self._is_paced = not stays_open
        after = "none" if stays_open else "wait_for_response"
        fields = t'title:{title:fixed},columns:{columns},pause:false,after_action:"{after}"'
        change(
            t'data modify {_DIALOG} set value {{type:"minecraft:multi_action",{fields:raw},exit_action:{closing:raw}}}'
        )
        _OFFERED.assign({})
        self._question = 0

    @staticmethod
    def text(text: Text) -> None:
        """Adds a paragraph to the dialog that is being built."""
        change(t'data modify {_DIALOG}.body append value {{type:"minecraft:plain_message",contents:{text:fixed}}}')

    @staticmethod
    def button(label: Text, action: Callable[..., object], number: int = 0, *, tooltip: Text = "") -> None:
        """Adds a button to the dialog that is being built.

        A click calls `action(player)`, or `action(player, number)` with a number from 0 to 9999.
        """
        if is_constant(number):
            between(number, 0, _LARGEST_NUMBER, "a button's number")
        if 0 <= number <= _LARGEST_NUMBER:
            Dialog._add_button(label, _BUTTONS_FROM + number * ACTION_CODES + action_code(action), tooltip)

    @staticmethod
    def _add_button(label: Text, value: int, tooltip: Text) -> None:
        hint = t"" if isinstance(tooltip, str) and not tooltip else t",tooltip:{tooltip:fixed}"
        change(
            t"data modify {_DIALOG}.actions append value {{label:{label:fixed},action:{_sending(value):raw}{hint:raw}}}"
        )
        change(t"data modify {_OFFERED}.b{value} set value true")

    def ask_number(self, label: Text, action: Callable[..., object], initial: int = 0) -> None:
        """Adds a field and a button that calls `action(player, number)`. The number can be any."""
        self._ask(label, t'initial:"{initial}"', t"trigger {namespace()}.click set {_TYPED:raw}")
        self._question = action_code(action)

    def ask_text(
        self, label: Text, function: str | Callable[..., object], parameter: str, *numbers: tuple[str, int]
    ) -> None:
        """Adds a field and a button that passes it, and any named numbers, to an exported function. It takes an op."""
        path = _exported_name(function, parameter)
        arguments = t'{parameter}:[\\"{_TYPED:raw}\\"]'
        for name, number in numbers:
            arguments = t"{arguments:raw},{name}:{number}"
        command = t"function {namespace()}:mgc/typed/{path} {{{arguments:raw}}}"
        self._ask(label, t"max_length:{_LONGEST_TEXT}", command)

    def _ask(self, label: Text, detail: Template, command: Template) -> None:
        field = t'{{type:"minecraft:text",key:"value",label:{label:fixed},{detail:raw}}}'
        change(t"data modify {_DIALOG}.inputs set value [{field:raw}]")
        action = t'{{type:"minecraft:dynamic/run_command",template:"{command:raw}"}}'
        change(t"data modify {_DIALOG}.actions append value {{label:{'OK':fixed},action:{action:raw}}}")
        # What is typed may not make a command at all, and then no response would come.
        _DIALOG.at("after_action").assign("close")

    def show(self, who: Audience, *, key: int = _UNKEYED) -> None:
        """Opens the dialog for a player or a group.

        With a `key` above 0, `Dialog.viewers(key)` finds those who still have it open.
        """
        _finish()
        require(_install).mute()
        who._each(lambda player: _show(seen_as(_Viewer, player), key, self._question, self._is_paced))

    @staticmethod
    def viewers(key: int) -> Group[Player]:
        """Gives the group of those who have a dialog open that was shown with this key."""
        return players().where(lambda player: seen_as(_Viewer, player).screen == key)


@shared
def _finish() -> None:
    """A dialog of this type cannot be without buttons."""
    if not _DIALOG.at("actions").exists():
        _DIALOG.at("type").assign("minecraft:notice")
        _DIALOG.at("action").assign(_DIALOG.at("exit_action"))
        _DIALOG.at("exit_action").remove()
        _DIALOG.at("columns").remove()


@shared
def _show(player: _Viewer, key: int, question: int, is_paced: bool) -> None:
    change(t"data modify {_OPEN}.p{id_of(player)} set from {_OFFERED}")
    player.screen, player.question = key, question
    player.is_kept_waiting = _needs_a_rest(player) and is_paced
    if player.is_kept_waiting:
        change(t"data modify {_OPEN}.p{id_of(player)}.dialog set from {_DIALOG}")
    else:
        show(t"dialog show {player} {_DIALOG:paste}")


def _needs_a_rest(player: _Viewer) -> bool:
    return player.rested_at - game_time() > _MOST_OWED


def _serve_the_waiting() -> None:
    for player in players(_Viewer).where(lambda p: p.is_kept_waiting):
        if not _needs_a_rest(player):
            player.is_kept_waiting = False
            change(t"data modify {_DIALOG} set from {_OPEN}.p{id_of(player)}.dialog")
            show(t"dialog show {player} {_DIALOG:paste}")
