"""The menu from which players choose an arena."""

from typing import TYPE_CHECKING

from mgc import Dialog, Game, Icon, Npc, Player, State, players, seen_as
from mgc.kit.common.members import Member
from mgc.kit.common.statistics import StatisticsScreen
from mgc.lowlevel import is_required, require

if TYPE_CHECKING:
    from mgc.kit.arena.manager import ArenaManager

__library__ = "shared"

_MENU = 1
_MIXER = 1_000_003


class _Reader(Player):
    has_asked: bool = False
    asked_a_villager: bool = False


class Menu(State):
    """A dialog is a snapshot, so it is sent again to those who have it open when what it shows has changed."""

    digest: int = 0
    """Of the numbers that it last showed."""
    has_old_names: bool = False

    def __init__(self, game: Game, manager: ArenaManager) -> None:
        super().__init__()
        self._manager = manager
        self._villager = Npc("menu", manager.heading, self._greet)
        game.command(self.menu)
        game.on_poll(self._open)
        game.on_poll(self._refresh)

    def menu(self, player: _Reader) -> None:
        """Opens the list of arenas."""
        player.has_asked, player.asked_a_villager = True, False

    def _greet(self, player: _Reader) -> None:
        player.has_asked, player.asked_a_villager = True, True

    def _is_at_a_villager(self, player: Player) -> bool:
        """A client can walk off with the menu open, and send the click from anywhere."""
        return seen_as(_Reader, player).asked_a_villager and self.is_by_a_villager(player)

    def is_by_a_villager(self, player: Player) -> bool:
        return self._villager._is_near(player)

    def _open(self) -> None:
        """Later in the poll that took their commands and clicks, so that one dialog does for a crowd."""
        if readers := players(_Reader).where(lambda p: p.has_asked):
            self._compose().show(readers, key=_MENU)
            for reader in readers:
                reader.has_asked = False

    def _refresh(self) -> None:
        viewers = Dialog.viewers(_MENU)
        if not self._manager.turns.is_busy and viewers:  # While a crowd comes in, the numbers keep changing.
            shown, self.digest = self.digest, 0
            for number in self._numbers:
                self._manager.instances.visit(number, self._digest_arena)
            if shown != self.digest or self.has_old_names:
                self.has_old_names = False
                self._compose().show(viewers, key=_MENU)

    @property
    def _numbers(self) -> tuple[int, ...]:
        """A loop over these is unrolled, so no turn has to search for its arena."""
        return tuple(range(1, self._manager.instances.count + 1))

    def _digest_arena(self) -> None:
        arena = self._manager.arena
        if arena.exists:
            status = arena.starts_in if arena._is_ready() and not arena.playing else -1
            numbers = ((status * 1009 + len(arena.players)) * 1013 + arena.maximum_players) * 101 + arena.number
            self.digest = self.digest * _MIXER + numbers

    def _compose(self) -> Dialog:
        dialog = Dialog(self._manager.heading)
        self._add_arenas(spectating=False)
        dialog.button(t"{'Watch a round':gray}", self._choose_what_to_watch)
        dialog.button(t"{'Leave my arena':gray}", self._manager.leave)
        if is_required(StatisticsScreen):
            dialog.button(t"{'Your statistics':gray}", require(StatisticsScreen).show)
        return dialog

    def _join(self, player: Member, arena: int) -> None:
        self._manager.ask_in(player, arena, False, self._is_at_a_villager(player))

    def _watch(self, player: Member, arena: int) -> None:
        self._manager.ask_in(player, arena, True, self._is_at_a_villager(player))

    def _choose_what_to_watch(self, player: Member) -> None:
        dialog = Dialog("Watch a round")
        self._add_arenas(spectating=True)
        dialog.show(player)

    def _add_arenas(self, spectating: bool) -> None:
        for number in self._numbers:
            self._manager.instances.visit(number, self._add_arena, spectating)

    def _add_arena(self, spectating: bool) -> None:
        arena = self._manager.arena
        if arena.exists:
            label = t"{Icon(arena.icon)} {arena.name}"
            count = t"Players: {len(arena.players):yellow}/{arena.maximum_players:yellow}"
            tooltip = t"{t'Map: {arena._map.places.shown_name:yellow}'}\n{count}\n{arena._status()}"
            if spectating:
                Dialog.button(label, self._watch, arena.number, tooltip=tooltip)
            else:
                Dialog.button(label, self._join, arena.number, tooltip=tooltip)
