"""A control panel for a game with more actions and settings than fit on one screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from mgc import Dialog, Game, Text
from mgc.kit.admin.control_panel import ControlPanel, Editor
from mgc.lang.contents import PanelAction
from mgc.lang.game import contents_of
from mgc.lang.state import game_settings
from mgc.lowlevel import CompileError, build_time, current_game

__library__ = "shared"

type _Button = tuple[str, Callable[..., object]]
type _Pages = Mapping[str, Sequence[str | _Button]]
_THE_REST = "More"


@dataclass(frozen=True)
class _Page:
    title: str
    entries: tuple[str | _Button, ...]


def _actions() -> list[str]:
    return [action.path for action in contents_of(current_game()).panel]


@build_time
def _laid_out(pages: _Pages) -> tuple[_Page, ...]:
    known = [*_actions(), *(setting.name for setting in game_settings())]
    named = [entry for entries in pages.values() for entry in entries if isinstance(entry, str)]
    for name in named:
        if name not in known:
            hint = "Name a setting, or a function that is marked `@game.function(panel=…)`."
            raise CompileError(f"a page of the panel lists {name!r}, which the game does not have", hint)
    rest = tuple(name for name in dict.fromkeys(known) if name not in named)
    return (*(_Page(title, tuple(entries)) for title, entries in pages.items()), *[_Page(_THE_REST, rest)] * bool(rest))


@build_time
def _is_an_action(name: str) -> bool:
    return name in _actions()


@build_time
def _action_named(name: str) -> tuple[int, PanelAction]:
    if name not in _actions():
        raise CompileError(f"the panel has no action {name!r}", "Mark the function `@game.function(panel=…)`.")
    position = _actions().index(name)
    return position, contents_of(current_game()).panel[position]


@build_time
def _confirmation(action: PanelAction, given: Mapping[str, Callable[[], Text]]) -> Callable[[], Text] | None:
    for name in given:
        _action_named(name)
    return given.get(action.path)


class PagedPanel(ControlPanel):
    """A `PagedPanel` is a `ControlPanel` whose front page leads to `pages`.

    It says what an action will do before it does it.

    A page lists the names of actions and settings, and pairs of a label and a function of the admin. What no page
    lists is on a last one. `confirmations` has a function that gives the text for an action, in place of its docstring.
    """

    def __init__(
        self,
        game: Game,
        pages: _Pages,
        *,
        confirmations: Mapping[str, Callable[[], Text]] | None = None,
        admins: str = "",
    ) -> None:
        super().__init__(game, admins=admins)
        self._pages, self._confirmations = pages, confirmations or {}

    def offer(self, action: str) -> None:
        """Adds the button of an action to the dialog being built, as for the next step in `add_to_front_page`."""
        position, offered = _action_named(action)
        Dialog.button(offered.label, self._start_action, position)

    def _add_controls(self) -> None:
        for number, page in enumerate(_laid_out(self._pages), 1):
            Dialog.button(f"{page.title}…", self._open, number)

    def _show_page(self, player: Editor) -> bool:
        for number, page in enumerate(_laid_out(self._pages), 1):
            if number == player.page:
                dialog = Dialog(page.title)
                for entry in page.entries:
                    if not isinstance(entry, str):
                        dialog.button(*entry)
                    elif _is_an_action(entry):
                        self.offer(entry)
                    else:
                        self._offer_setting(entry)
                dialog.button("Back", self.open)
                dialog.show(player)
                return True
        return False

    def _offer_setting(self, name: str) -> None:
        for position, setting in enumerate(self._game_settings.all):
            if setting.name == name:
                Dialog.button(self._game_settings.label(setting), self._edit, position, tooltip=setting.declared.doc)

    def _explain(self, action: PanelAction) -> None:
        text = _confirmation(action, self._confirmations)
        if text is None:
            super()._explain(action)
        else:
            Dialog.text(text())
