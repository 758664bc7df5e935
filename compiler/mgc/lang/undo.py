"""Records in the world how to take changes back. Any later build can replay that, whatever code it has lost."""

from string.templatelib import Template

from mgc.lang.declarations import namespace, shared
from mgc.lang.primitives import change, check_for_later, instance_number, reset
from mgc.lang.state import State
from mgc.lang.storage import Stored

__library__ = "inline"

_PENDING = Stored("undo.pending")
_DUE = Stored("undo.due")


class Undoable(State):
    """An `Undoable` is a state that changes the world until it is closed.

    The end of its `with` block, a new build and uninstalling all close it.
    """

    def __enter__(self) -> None:
        """As a `with` block it is closed on every way out."""

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def unique_id(self) -> Template:
        """Gives one word that no other pack, object or arena has."""
        return t"{namespace()}.{self._state_key or type(self).__name__}.{instance_number(self)}"

    def on_close(self, line: Template) -> None:
        """Records a command for `close`, which runs the newest first. It can hold constants and numbers."""
        check_for_later(line)
        change(t'data modify {_PENDING} append value {{owner:"{self.unique_id:raw}",command:"{line:raw}"}}')

    @shared
    def close(self) -> None:
        """Takes back what it has changed in the world, and resets its plain fields."""
        change(t'data modify {_DUE} append from {_PENDING}[{{owner:"{self.unique_id:raw}"}}]')
        change(t'data remove {_PENDING}[{{owner:"{self.unique_id:raw}"}}]')
        change(t"function {namespace()}:mgc/undo")
        reset(self)


class UndoableTeams(Undoable):
    """One that makes scoreboard teams. In a game that has any, a player who changes their name keeps their team."""
