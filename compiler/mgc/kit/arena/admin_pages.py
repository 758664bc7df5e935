"""The control panel of a game with arenas: a page for each."""

from collections.abc import Callable

from mgc import Dialog, Game, Player, Styled, Text
from mgc.kit.admin.control_panel import FRONT_PAGE, ControlPanel, Editor
from mgc.kit.admin.settings import SettingList
from mgc.kit.arena.admin_actions import ArenaAdmin
from mgc.kit.arena.stored_things import WARNING

__library__ = "shared"


class ArenaPages(ControlPanel):
    _stored_as = "Panel"
    _shows_settings_as_text = False

    def __init__(self, game: Game, admin_actions: ArenaAdmin) -> None:
        super().__init__(game)
        self._admin_actions, self._instances = admin_actions, admin_actions.instances
        self._arena_settings = SettingList(admin_actions.arena, admin_actions.arena._arena_safeguards)
        if admin_actions.arena._map.names:
            game.function(self._set_up, name="admin/quick_start")
            link = Styled("Quick start", "underlined", click=f"/function {game.namespace}:admin/quick_start")
            self._shortcut = t" {link} makes an arena, and a villager in front of you."

    def _set_up(self, player: Player) -> None:
        """Makes you an admin. If there is no arena yet, it makes one on a plot, and a menu villager in front of you."""
        self.appoint(player)
        self._admin_actions.start_quickly()

    def is_ready(self) -> bool:
        return self._admin_actions.any_is_set_up()

    def status(self) -> Text:
        return "No arena is ready yet."

    def add_to_front_page(self) -> None:
        if not self.is_ready():
            Dialog.text("No arena is ready yet. Make one, and place a menu villager for the players to click.")
        for number in range(1, self._instances.count + 1):
            self._instances.visit(number, self._add_arena)
        Dialog.button("New arena on a plot", self._ask_name, 1, tooltip="Built for you, in empty sky far away")
        Dialog.button("New arena on my map", self._ask_name, 0, tooltip="You then set its points")

    def _add_controls(self) -> None:
        self._add_settings(self._game_settings)
        self._add_actions()

    def _show_page(self, player: Editor) -> bool:
        return self._instances.visit(player.page, self._show_arena, player)

    def _with_page_settings(self, player: Editor, action: Callable[..., object], *arguments: object) -> None:
        if player.page == FRONT_PAGE:
            action(player, self._game_settings, *arguments)
        elif self._admin_actions.knows(player.page):
            self._instances.visit(player.page, action, player, self._arena_settings, *arguments)

    def _add_arena(self) -> None:
        arena = self._admin_actions.arena
        if arena.exists:
            label = t"{arena.number}. {arena.name:yellow}"
            Dialog.button(label, self._open, arena.number, tooltip=self._admin_actions.what_is_missing())

    def _show_arena(self, player: Editor) -> bool:
        arena = self._admin_actions.arena
        if not arena.exists:
            return False
        dialog = Dialog(t"{arena.number}. {arena.name}")
        dialog.text(self._admin_actions.what_is_missing())
        if arena._map.things.are_found and arena._map.has_a_plot:
            dialog.text(WARNING)
        self._add_settings(self._arena_settings)
        self._add_arena_actions()
        dialog.show(player)
        return True

    def _add_arena_actions(self) -> None:
        blocks = self._admin_actions.arena._map
        if (blocks.picker or not blocks.has_its_design) and blocks.has_a_plot:
            Dialog.button(t"Map: {blocks.places.name:yellow}", self._offer_maps)
        for position, point in enumerate(self._admin_actions.points):
            Dialog.button(point.button, self._set_point, position)
        Dialog.button("Save the map", self._save_map, tooltip="Its blocks are then put back after each round")
        Dialog.button("Rename", self._ask_new_name)
        Dialog.button("End the round", self._abort)
        Dialog.button(t"{'Delete':red}", self._confirm_deleting)
        Dialog.button("Back", self._open, FRONT_PAGE)

    def _ask_name(self, player: Editor, on_a_plot: int) -> None:
        dialog = Dialog("New arena")
        dialog.ask_text("Name", "create_plot" if on_a_plot else "create", "name")
        dialog.button("Without a name", self._create, on_a_plot, tooltip="Only an op can send a name")
        dialog.show(player)

    def _create(self, player: Editor, on_a_plot: int) -> None:
        if self.allows(player):
            self._open(player, self._admin_actions.create_unnamed(on_a_plot != 0))

    def _ask_new_name(self, player: Editor) -> None:
        dialog = Dialog("Rename")
        dialog.ask_text("Name", "rename", "name", ("arena", player.page))
        dialog.show(player)

    def _set_point(self, player: Editor, position: int) -> None:
        for index, point in enumerate(self._admin_actions.points):
            if index == position and self.allows(player):
                point.set(player.page)
        self._back(player)

    def _offer_maps(self, player: Editor) -> None:
        dialog = Dialog("The next map")
        dialog.text("It takes the place of the plot, with anything built or stored on it, once nobody is in it.")
        for number, name in enumerate(self._admin_actions.arena._map.known.names):
            dialog.button(t"{name}", self._pick_map, number)
        dialog.button("Back", self._back)
        dialog.show(player)

    def _pick_map(self, player: Editor, number: int) -> None:
        if self.allows(player):
            self._admin_actions.pick_map(player.page, number)
        self._back(player)

    def _save_map(self, player: Editor) -> None:
        if self.allows(player):
            self._admin_actions.save_map(player.page)

    def _abort(self, player: Editor) -> None:
        if self.allows(player):
            self._admin_actions.abort(player.page)

    def _confirm_deleting(self, player: Editor) -> None:
        dialog = Dialog(t"Delete arena {player.page}?")
        dialog.text("Its plot is removed, with anything built or stored on it. A map of your own stays as it is.")
        dialog.button(t"{'Delete':red}", self._delete)
        dialog.button("Back", self._back)
        dialog.show(player)

    def _delete(self, player: Editor) -> None:
        if self.allows(player) and self._admin_actions.delete(player.page):
            self._open(player, FRONT_PAGE)
