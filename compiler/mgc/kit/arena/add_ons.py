"""Parts of an arena that the kit calls as players come and go, such as its sides and its kits."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from mgc import State
from mgc.kit.common.members import Member
from mgc.lowlevel import CompileError, after_import

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "inline"


class AddOn(State):
    """It belongs among an arena's attributes. A method that it does not override adds nothing to the pack."""

    _arena: Arena[Any]

    def __init__(self, key: str = "") -> None:
        super().__init__(key)
        after_import(self._require_an_arena)

    def _require_an_arena(self) -> None:
        if not self._state_instances:
            name = type(self).__name__
            raise CompileError(f"this `{name}` is in no arena, so it would do nothing", "Make it in the arena's class.")

    def _attach(self, arena: Arena[Any]) -> None:
        """Runs at build time."""
        self._arena = arena

    def _arrived(self, player: Member) -> None:
        """They have come in, to play or to watch."""

    def _waiting(self) -> None:
        """Runs about once a second in the lobby."""

    def _started(self) -> None:
        """Everyone is at the start point, and `play` comes next."""

    def _patrolled(self) -> None:
        """Runs twice a second in a round."""

    def _detains(self, player: Member) -> bool:
        """They have been fetched after a death in a round. If it says so, calling `_arena_play_on` is up to it."""
        return False

    def _respawned(self, player: Member) -> None:
        """It comes before the arena's own `respawned`."""

    def _reconnected(self, player: Member) -> None:
        """They are back in time to go on playing their round."""

    def _benched(self, player: Member) -> None:
        """They have become a spectator."""

    def _lost(self, absent: Member) -> None:
        """The game has put them out, or sent them out, while they are offline. Only saved fields can be reached."""

    def _released(self, player: Member) -> None:
        """They have left, or have logged in to find that they had. It comes after the arena's own `release`."""

    async def _finishing(self) -> None:
        """`play` has returned. The round stays open until this has."""

    def _aborted(self) -> None:
        """The round or the lobby is about to be cancelled."""

    def _closing(self) -> None:
        """The round or the lobby is over, and everyone is about to be released."""


class AddOns:
    """Those of one arena, which it calls in the order of their declaration."""

    def __init__(self, parts: Iterable[State]) -> None:
        self.parts = tuple(part for part in parts if isinstance(part, AddOn))

    def attach(self, arena: Arena[Any]) -> None:
        for part in self.parts:
            part._attach(arena)

    def arrived(self, player: Member) -> None:
        for part in self.parts:
            part._arrived(player)

    def waiting(self) -> None:
        for part in self.parts:
            part._waiting()

    def started(self) -> None:
        for part in self.parts:
            part._started()

    def patrolled(self) -> None:
        for part in self.parts:
            part._patrolled()

    def detain(self, player: Member) -> bool:
        return any(part._detains(player) for part in self.parts)

    def respawned(self, player: Member) -> None:
        for part in self.parts:
            part._respawned(player)

    def reconnected(self, player: Member) -> None:
        for part in self.parts:
            part._reconnected(player)

    def benched(self, player: Member) -> None:
        for part in self.parts:
            part._benched(player)

    def lost(self, absent: Member) -> None:
        for part in self.parts:
            part._lost(absent)

    def released(self, player: Member) -> None:
        for part in self.parts:
            part._released(player)

    async def finishing(self) -> None:
        for part in self.parts:
            await part._finishing()

    def aborted(self) -> None:
        for part in self.parts:
            part._aborted()

    def closing(self) -> None:
        for part in self.parts:
            part._closing()
