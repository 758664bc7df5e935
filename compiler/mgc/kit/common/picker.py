"""A dialog in which one player picks another."""

from collections.abc import Callable

from mgc import Dialog, Group, Player, Text, seen_as
from mgc.kit.common.hooks import require_function
from mgc.kit.common.members import refuse
from mgc.lang.primitives import call_for
from mgc.lowlevel import id_of

__library__ = "shared"

_TICKETS = 10_000
"""A button carries a number below this. Two players online would have to have joined that far apart to share one."""


class PlayerPicker[P: Player]:
    """Lets one player pick another from a group, in a dialog.

    A click calls `action(chooser, chosen)`, and `label` gives a button's text.
    """

    def __init__(
        self,
        title: Text,
        group: Group[P],
        action: Callable[[P, P], object],
        label: Callable[[P], Text] = lambda player: player.name,
    ) -> None:
        require_function(action)
        self._title, self._group, self._action, self._label = title, group, action, label

    def show(self, chooser: Player) -> None:
        """Opens the dialog for the player who is to choose."""
        dialog = Dialog(self._title, columns=3)
        if not self._group:
            dialog.text("There is nobody to choose.")
        for player in self._group:
            Dialog.button(self._label(player), self._choose, id_of(player) % _TICKETS)
        dialog.show(chooser)

    def _choose(self, chooser: Player, ticket: int) -> None:
        chosen = self._group.where(lambda player: id_of(player) % _TICKETS == ticket).first()
        if chosen is None:
            refuse("That player can no longer be chosen.")
        else:
            call_for(self._action, seen_as(self._group.member, chooser), chosen)
