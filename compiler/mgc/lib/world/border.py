"""The world border, borrowed for a round."""

from mgc.lang.arguments import whole
from mgc.lang.state import option
from mgc.lib.support.registry import is_readable
from mgc.lowlevel import SCRATCH, Stored, Undoable, change, namespace, query, shared

__library__ = "inline"

_HOLDER = Stored("border", "mgc:registry")
_MOVED = SCRATCH.at("moved")
_SCALES = (("minecraft:overworld", 1), ("minecraft:the_nether", 8), ("minecraft:the_end", 0))
"""What a centre is divided by in each dimension. The End keeps its own, since its island is there."""
_WIDEST, _FURTHEST = 59_999_968, 16_000_000
"""Further out, the game rounds a centre to a float."""
_RENEWAL = 10
"""A border moves by ticks, which lag, and the game saves a moving one only when it is changed."""


class Border(Undoable):
    """Controls the borders of the overworld, the Nether and the End, from `claim` to `close`."""

    _is_held: bool = False
    _target: int = 0
    _seconds_left: int = 0

    def __init__(self, key: str = "") -> None:
        super().__init__(key)
        doc = "Where the border's centre goes back to, since no command can read it"
        self._home = tuple(
            float(option(f"border_home_{axis}", 0.0, min=-_FURTHEST, max=_FURTHEST, doc=doc)) for axis in "xz"
        )

    @property
    def diameter(self) -> int:
        """Gives the width of the overworld's border, as it is now. It needs no claim."""
        return query(t"worldborder get", context=t"in minecraft:overworld")

    @shared
    def claim(self) -> bool:
        """Takes control of the border. It gives False while another game or round has it."""
        if not self._is_held and is_readable() and not _HOLDER.exists():
            self._is_held = True
            _HOLDER.assign(namespace())
            self.on_close(t"data remove {_HOLDER}")
            for dimension, _ in _SCALES:
                size = query(t"worldborder get", context=t"in {dimension}")
                self.on_close(t"execute in {dimension} run worldborder set {size}")
                self.on_close(t"execute in {dimension} run worldborder add 1")
        return self._is_held

    @shared
    def center_on(self, x: int, z: int) -> None:
        """Centres the border on the corner of that block."""
        for dimension, scale in _SCALES:
            if scale and self._is_held:
                noting = t"in {dimension} store success {_MOVED} int 1"
                change(t"worldborder center {x // scale}.0 {z // scale}.0", context=noting)
                if query(t"data get {_MOVED}"):
                    home_x, home_z = (place / scale for place in self._home)
                    self.on_close(t"execute in {dimension} run worldborder center {home_x} {home_z}")

    @shared
    def resize(self, diameter: int, seconds: int = 0) -> None:
        """Moves the border from its present size to that diameter, over so many seconds.

        Call it again with the time that is left, and it stays on time under lag.
        """
        size, left = max(1, min(whole(diameter, "a diameter"), _WIDEST)), max(seconds, 0)
        is_on_course = size == self._target and abs(left - self._seconds_left) < _RENEWAL
        if not self._is_held or (is_on_course and (left > 0) == (self._seconds_left > 0)):
            return
        self._target, self._seconds_left = size, left
        for dimension, _ in _SCALES:
            if left == 0:
                # Setting the size that it has fails, and would leave it moving.
                change(t"worldborder add 1", context=t"in {dimension}")
            change(t"worldborder set {size} {left}s", context=t"in {dimension}")
