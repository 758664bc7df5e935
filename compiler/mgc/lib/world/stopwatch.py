"""Real time, which goes on when ticks lag. It stands still while the server is down."""

from string.templatelib import Template

from mgc.lang.primitives import reset
from mgc.lowlevel import CompileError, Stored, Undoable, build_time, change, instance_number, namespace, query, shared
from mgc.minecraft.releases.names import RESOURCE_ID

__library__ = "inline"

_AT_UNINSTALL = Stored("objectives.lasting")


@build_time
def _path(key: str) -> str:
    if ":" in key or not RESOURCE_ID.fullmatch(key.lower()):
        raise CompileError(f"{key!r} cannot name a stopwatch", "Use a-z, 0-9 and `_`, like `match`.")
    return key.lower()


class Stopwatch(Undoable):
    """Measures real time from `restart` to `close`, through new builds of the game too."""

    def __init__(self, key: str = "stopwatch") -> None:
        super().__init__(_path(key))

    @property
    def _name(self) -> Template:
        return t"{namespace()}:{_path(self._state_key)}.{instance_number(self)}"

    @property
    def seconds(self) -> int:
        """Gives the whole seconds since `restart`, or 0 while it is not running."""
        return query(t"stopwatch query {self._name:raw}")

    @shared
    def restart(self) -> None:
        """Starts it from 0."""
        self.close()
        change(t"stopwatch create {self._name:raw}")
        change(t'data modify {_AT_UNINSTALL} append value {{command:"stopwatch remove {self._name:raw}"}}')

    @shared
    def close(self) -> None:
        """Stops it, so that it reads 0."""
        change(t"stopwatch remove {self._name:raw}")
        change(t'data remove {_AT_UNINSTALL}[{{command:"stopwatch remove {self._name:raw}"}}]')
        reset(self)
