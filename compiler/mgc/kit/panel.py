"""The control panel: dialogs in which an admin sets the game up. Only `function <namespace>:admin` takes an op."""

from mgc import Dialog, Game, Player, State, Styled, players, reply, saved
from mgc.kit.management import Management
from mgc.kit.members import refuse
from mgc.kit.settings import SettingList
from mgc.parts import call_action, seen_as

_PAGES_FROM = 100
"""`trigger <namespace>.admin set 103` opens arena 3's page."""
_WHOLE_GAME = 0


class _Editor(Player):
    page: int = 0
    """The arena whose page is open."""
    position: int = 0
    """The setting or action that is being asked about."""


def _is_allowed(player: Player) -> bool:
    """An admin may have lost the role since a dialog was shown."""
    return player.is_admin or refuse("Only an admin can do that.")


class Panel(State):
    has_had_an_admin: bool = saved(False)

    def __init__(self, game: Game, management: Management) -> None:
        super().__init__()
        self._game, self._management, self._copies = game, management, management.copies
        self._arena_settings, self._game_settings = SettingList(management.arena), SettingList(None)
        self._become = Styled("An op can set it up.", "underlined", click=f"/function {game.namespace}:admin")
        self._link = Styled("Open the control panel.", "underlined", click=f"/trigger {game.namespace}.admin")
        game.function(self._appoint, name="admin")
        game.function(self._dismiss, name="admin/remove")
        game.command(self.admin)
        game.on_load(self._guide_everyone)
        game.on_join(self._guide)

    def _guide_everyone(self) -> None:
        for player in players():
            self._guide(player)

    def _guide(self, player: Player) -> None:
        title = t"[{self._game.title:gold}]"
        if not player.is_admin:
            if not self.has_had_an_admin and not self._management.any_is_ready():
                player.tell(t"{title} No arena is ready yet. {self._become}")
        elif self._management.any_is_ready():
            player.tell(t"{title} {self._link}")
        else:
            player.tell(t"{title} No arena is ready yet. {self._link}")

    def _appoint(self, player: Player) -> None:
        player.set_admin(True)
        self.has_had_an_admin = True
        reply(t"You are an admin of {self._game.title:gold}. {self._link}")
        self._open(seen_as(_Editor, player), _WHOLE_GAME)

    def _dismiss(self, player: Player) -> None:
        player.set_admin(False)
        reply(t"You are no longer an admin of {self._game.title:gold}.")

    def admin(self, player: _Editor, page: int) -> None:
        if player.is_admin:
            self._open(player, max(page - _PAGES_FROM, _WHOLE_GAME))
        else:
            reply(t"{'Only an admin can do that.':red} {self._become}")

    def _open(self, player: _Editor, page: int) -> None:
        if not _is_allowed(player):
            return
        player.page = page
        if page == _WHOLE_GAME or not self._copies.visit(page, self._show_arena, player):
            player.page = _WHOLE_GAME
            self._show_game(player)

    def _back(self, player: _Editor) -> None:
        self._open(player, player.page)

    def _show_game(self, player: _Editor) -> None:
        dialog = Dialog(t"{self._game.title} control panel")
        if not self._management.any_is_ready():
            dialog.text("No arena is ready yet. Make one, and place a menu villager for the players to click.")
        for number in range(1, self._copies.count + 1):
            self._copies.visit(number, self._add_arena)
        dialog.button("New arena on a plot", self._ask_name, 1, tooltip="Built for you, in empty sky far away")
        dialog.button("New arena on my map", self._ask_name, 0, tooltip="You then set its points")
        self._add_settings(self._game_settings)
        for position, action in enumerate(self._game.panel):
            dialog.button(action.label, self._start_action, position)
        dialog.show(player)

    def _add_arena(self) -> None:
        arena = self._management.arena
        if arena.exists:
            label = t"{arena.number}. {arena.name:yellow}"
            Dialog.button(label, self._open, arena.number, tooltip=self._management.what_is_missing())

    def _add_settings(self, settings: SettingList) -> None:
        for position, setting in enumerate(settings.all):
            Dialog.button(settings.label(setting), self._edit, position, tooltip=setting.declared.doc)

    def _show_arena(self, player: _Editor) -> bool:
        arena = self._management.arena
        if not arena.exists:
            return False
        dialog = Dialog(t"{arena.number}. {arena.name}")
        dialog.text(self._management.what_is_missing())
        self._add_settings(self._arena_settings)
        self._add_arena_actions()
        dialog.show(player)
        return True

    def _add_arena_actions(self) -> None:
        for position, point in enumerate(self._management.points):
            Dialog.button(t"{point.label} is here", self._set_point, position)
        Dialog.button("Save the map", self._save_map, tooltip="Its blocks are then put back after each round")
        Dialog.button("Rename", self._ask_new_name)
        Dialog.button("End the round", self._abort)
        Dialog.button(t"{'Delete':red}", self._confirm_deleting)
        Dialog.button("Back", self._open, _WHOLE_GAME)

    def _ask_name(self, player: _Editor, on_a_plot: int) -> None:
        dialog = Dialog("New arena")
        dialog.ask_text("Name", "create_plot" if on_a_plot else "create", "name")
        dialog.button("Without a name", self._create, on_a_plot, tooltip="Only an op can send a name")
        dialog.show(player)

    def _create(self, player: _Editor, on_a_plot: int) -> None:
        if _is_allowed(player):
            self._open(player, self._management.create_unnamed(on_a_plot != 0))

    def _ask_new_name(self, player: _Editor) -> None:
        dialog = Dialog("Rename")
        dialog.ask_text("Name", "rename", "name", ("arena", player.page))
        dialog.show(player)

    def _set_point(self, player: _Editor, position: int) -> None:
        for index, point in enumerate(self._management.points):
            if index == position and _is_allowed(player):
                point.set(player, player.page)
        self._back(player)

    def _save_map(self, player: _Editor) -> None:
        if _is_allowed(player):
            self._management.save_map(player.page)

    def _abort(self, player: _Editor) -> None:
        if _is_allowed(player):
            self._management.abort(player.page)

    def _confirm_deleting(self, player: _Editor) -> None:
        dialog = Dialog(t"Delete arena {player.page}?")
        dialog.text("Its plot is removed, with anything built on it. A map of your own stays as it is.")
        dialog.button(t"{'Delete':red}", self._delete)
        dialog.button("Back", self._back)
        dialog.show(player)

    def _delete(self, player: _Editor) -> None:
        if _is_allowed(player) and self._management.delete(player.page):
            self._open(player, _WHOLE_GAME)

    def _edit(self, player: _Editor, position: int) -> None:
        if not _is_allowed(player):
            return
        player.position = position
        if player.page == _WHOLE_GAME:
            self._step_or_ask(player, self._game_settings)
        else:
            self._copies.visit(player.page, self._step_or_ask, player, self._arena_settings)

    def _step_or_ask(self, player: _Editor, settings: SettingList) -> None:
        if settings.step(player.position):
            self._back(player)
        else:
            self._ask_value(player, settings, settings.value(player.position))

    def _ask_value(self, player: _Editor, settings: SettingList, value: int) -> None:
        dialog = Dialog("Change a setting")
        for position, setting in enumerate(settings.all):
            if position == player.position:
                dialog.text(t"{setting.label:yellow}\n{setting.declared.doc}")
        dialog.ask_number("Value", self._change, value)
        dialog.button("Default", self._restore)
        dialog.button("Back", self._back)
        dialog.show(player)

    def _change(self, player: _Editor, value: int) -> None:
        if not _is_allowed(player):
            return
        if player.page == _WHOLE_GAME:
            self._game_settings.change(player.position, value)
        elif self._management.knows(player.page):
            self._copies.visit(player.page, self._arena_settings.change, player.position, value)
        self._back(player)

    def _restore(self, player: _Editor) -> None:
        if not _is_allowed(player):
            return
        if player.page == _WHOLE_GAME:
            self._game_settings.restore(player.position)
        elif self._management.knows(player.page):
            self._copies.visit(player.page, self._arena_settings.restore, player.position)
        self._back(player)

    def _start_action(self, player: _Editor, position: int) -> None:
        player.position = position
        for index, action in enumerate(self._game.panel):
            if index == position:
                dialog = Dialog(action.label)
                if action.asks_for is str:
                    dialog.ask_text(action.parameter.capitalize(), action.path, action.parameter)
                elif action.asks_for is int:
                    dialog.ask_number(action.parameter.capitalize(), self._run_action)
                else:
                    dialog.button("OK", self._run_action)
                dialog.button("Back", self._back)
                dialog.show(player)

    def _run_action(self, player: _Editor, number: int) -> None:
        for index, action in enumerate(self._game.panel):
            if action.asks_for is not str and index == player.position and _is_allowed(player):
                call_action(action.function, player, number)
