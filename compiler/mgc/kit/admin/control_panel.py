"""The control panel: dialogs in which an admin sets the game up. Only `function <namespace>:admin` takes an op."""

import re
from collections.abc import Callable
from inspect import getdoc
from typing import ClassVar

from mgc import Dialog, Game, Player, State, Styled, Text, players, reply, saved, seen_as
from mgc.kit.admin.settings import SettingList
from mgc.kit.common.members import refuse
from mgc.lang.contents import PanelAction
from mgc.lang.game import contents_of
from mgc.lang.primitives import call_action
from mgc.lang.winding_down import is_uninstalling
from mgc.lib.ui.config_text import show_settings
from mgc.lowlevel import build_time, current_game

__library__ = "shared"

_PAGES_FROM = 100
"""`trigger <namespace>.admin set 103` opens page 3."""
FRONT_PAGE = 0


class Editor(Player):
    page: int = 0
    position: int = 0
    """The setting or action that is being asked about."""
    was_appointed: bool = saved(False)
    """Someone who is named at build time gets the role once, so that it can be revoked."""


def _player_names(listed: str) -> tuple[str, ...]:
    names = tuple(listed.replace(",", " ").split())
    for name in names:
        if not re.fullmatch(r"[A-Za-z0-9_]{1,16}", name):
            raise ValueError(f"{name!r} is not a player's name. List names like Ann,Bob")
    return names


@build_time
def _panel_actions() -> tuple[PanelAction, ...]:
    return contents_of(current_game()).panel


@build_time
def _description(action: PanelAction) -> str:
    return " ".join((getdoc(action.function) or "").partition("\n\n")[0].split())


class ControlPanel(State):
    """`ControlPanel(game)` gives a game without arenas its admins, and a dialog with its settings and actions.

    `admins` lists players, as in `"Ann,Bob"`, who have the role from their first login.
    """

    role: ClassVar[str] = "an admin"
    """Holds the words for an admin in the panel's messages, such as `"a controller"`."""
    _shows_settings_as_text: ClassVar[bool] = True
    _shortcut: Text = ""
    """Follows the link by which an op sets the game up."""
    _has_had_an_admin: bool = saved(False)
    _was_loaded_before: bool = saved(False)

    def __init__(self, game: Game, *, admins: str = "") -> None:
        super().__init__()
        self._game, self._game_settings, self._named = game, SettingList(), _player_names(admins)
        self._become = Styled("An op can set it up.", "underlined", click=f"/function {game.namespace}:admin")
        self._link = Styled("Open the control panel.", "underlined", click=f"/trigger {game.namespace}.admin")
        game.function(self._appoint_op, name="admin")
        game.function(self._dismiss_op, name="admin/remove")
        if self._shows_settings_as_text:
            game.function(show_settings, panel="Show the settings as text")
        game.add_trigger("admin", self._admin)
        game.on_load(self._guide_everyone)
        game.on_join(self._guide)

    def is_ready(self) -> bool:
        """Tells whether the game is set up.

        Until it is, admins are told `status()` as they log in, and so is everyone while there is no admin.
        """
        return self._has_had_an_admin

    def status(self) -> Text:
        """Gives the text that says what is still to be set up. Override it together with `is_ready`."""
        return t"It needs {self.role}."

    def add_to_front_page(self) -> None:
        """Override it to put text and buttons, with `Dialog.text` and `Dialog.button`, before the actions."""
        if not self.is_ready():
            Dialog.text(self.status())

    def role_changed(self, player: Player) -> None:
        """Runs once a player has been given the role, or has lost it."""

    def allows(self, player: Player) -> bool:
        """Tells whether the player is an admin, and tells them if not.

        Start each button's action with it, since an admin may have lost the role since the dialog was shown.
        """
        return player.is_admin or refuse(t"Only {self.role} can do that.")

    def appoint(self, player: Player) -> None:
        """Makes the player an admin."""
        self._has_had_an_admin = True
        player.tell(t"You are {self.role} of {self._game.title:gold}. {self._link}")
        self._set_role(player, True)

    def dismiss(self, player: Player) -> None:
        """Takes the admin role from the player."""
        player.tell(t"You are no longer {self.role} of {self._game.title:gold}.")
        self._set_role(player, False)

    def open(self, player: Player) -> None:
        """Opens the control panel for an admin."""
        self._open(seen_as(Editor, player), FRONT_PAGE)

    def _admin(self, player: Editor, page: int) -> None:
        """Opens the control panel, for admins."""
        if player.is_admin:
            self._open(player, max(page - _PAGES_FROM, FRONT_PAGE))
        else:
            reply(t"{t'Only {self.role} can do that.':red} {self._become}")

    def _set_role(self, player: Player, is_admin: bool) -> None:
        if player.is_admin != is_admin:
            player._set_admin(is_admin)
            self.role_changed(player)

    def _guide_everyone(self) -> None:
        if not self._was_loaded_before:  # Everyone online counts as joining.
            self._was_loaded_before = True
        elif self._named or not (self._has_had_an_admin or self.is_ready()):
            for player in players(Editor):
                self._guide(player)
        else:
            for admin in players(Editor).where(lambda p: p.is_admin):
                self._guide(admin)

    def _guide(self, player: Editor) -> None:
        title = t"[{self._game.title:gold}]"
        if any(player.run(t"execute if entity @s[name={name}]") for name in self._named) and not player.was_appointed:
            player.was_appointed = True
            self.appoint(player)
        elif is_uninstalling():
            return
        elif not player.is_admin:
            if not self._named and not self._has_had_an_admin and not self.is_ready():
                player.tell(t"{title} {self.status()} {self._become}{self._shortcut}")
        elif self.is_ready():
            player.tell(t"{title} {self._link}")
        else:
            player.tell(t"{title} {self.status()} {self._link}{self._shortcut}")

    def _appoint_op(self, player: Player) -> None:
        """Makes you an admin, and opens the control panel."""
        self.appoint(player)
        self.open(player)

    def _dismiss_op(self, player: Player) -> None:
        """Takes your admin role away."""
        self.dismiss(player)

    def _open(self, player: Editor, page: int) -> None:
        if not self.allows(player):
            return
        player.page = page
        if page == FRONT_PAGE or not self._show_page(player):
            player.page = FRONT_PAGE
            self._show_front_page(player)

    def _back(self, player: Editor) -> None:
        self._open(player, player.page)

    def _show_page(self, player: Editor) -> bool:
        """Tells whether there is such a page."""
        return False

    def _with_page_settings(self, player: Editor, action: Callable[..., object], *arguments: object) -> None:
        """Calls `action(player, settings, *arguments)` with the settings on the player's page."""
        action(player, self._game_settings, *arguments)

    def _show_front_page(self, player: Editor) -> None:
        dialog = Dialog(t"{self._game.title} control panel")
        self.add_to_front_page()
        self._add_controls()
        dialog.show(player)

    def _add_controls(self) -> None:
        self._add_actions()
        self._add_settings(self._game_settings)

    def _add_actions(self) -> None:
        for position, action in enumerate(_panel_actions()):
            Dialog.button(action.label, self._start_action, position)

    def _add_settings(self, settings: SettingList) -> None:
        for position, setting in enumerate(settings.all):
            Dialog.button(settings.label(setting), self._edit, position, tooltip=setting.declared.doc)

    def _edit(self, player: Editor, position: int) -> None:
        if self.allows(player):
            player.position = position
            self._with_page_settings(player, self._step_or_ask)

    def _step_or_ask(self, player: Editor, settings: SettingList) -> None:
        if settings.step(player.position):
            self._back(player)
        else:
            self._ask_value(player, settings, settings.value(player.position))

    def _ask_value(self, player: Editor, settings: SettingList, value: int) -> None:
        dialog = Dialog("Change a setting")
        for position, setting in enumerate(settings.all):
            if position == player.position:
                dialog.text(t"{setting.label:yellow}\n{setting.declared.doc}")
        dialog.ask_number("Value", self._change, value)
        dialog.button("Default", self._restore)
        dialog.button("Back", self._back)
        dialog.show(player)

    def _change(self, player: Editor, value: int) -> None:
        if self.allows(player):
            self._with_page_settings(player, self._set, value)
            self._back(player)

    def _set(self, player: Editor, settings: SettingList, value: int) -> None:
        settings.change(player.position, value)

    def _restore(self, player: Editor) -> None:
        if self.allows(player):
            self._with_page_settings(player, self._unset)
            self._back(player)

    def _unset(self, player: Editor, settings: SettingList) -> None:
        settings.restore(player.position)

    def _start_action(self, player: Editor, position: int) -> None:
        player.position = position
        for index, action in enumerate(_panel_actions()):
            if index == position:
                dialog = Dialog(action.label)
                self._explain(action)
                if action.asks_for is str:
                    dialog.ask_text(action.parameter.capitalize(), action.path, action.parameter)
                elif action.asks_for is int:
                    dialog.ask_number(action.parameter.capitalize(), self._run_action)
                else:
                    dialog.button("OK", self._run_action)
                dialog.button("Back", self._back)
                dialog.show(player)

    def _explain(self, action: PanelAction) -> None:
        """Adds text to the dialog that asks before an action."""
        if _description(action):
            Dialog.text(_description(action))
        elif action.asks_for not in (str, int):
            Dialog.text("Click OK to do this now.")

    def _run_action(self, player: Editor, number: int) -> None:
        for index, action in enumerate(_panel_actions()):
            if action.asks_for is not str and index == player.position and self.allows(player):
                call_action(action.function, player, number)
