"""Takes a box of blocks out of the world, and puts it back as it was."""

from string.templatelib import Template

from mgc import Game, option, saved
from mgc.kit.zones.boxes import Box
from mgc.lib.blocks import sites
from mgc.lowlevel import Undoable, attempt, change, current_game, namespace, shared

__library__ = "inline"

_LOWEST_SHELF, _SHELF_HEIGHT, _SHELVES = 240, 20, 4
_ROWS_TRIED = 8
_STRIP_LENGTH, _STRIPS_TRIED = 1 << 18, 64


class BlockStash(Undoable):
    """The blocks move to shelves in empty sky far away, so none is ever in two places, and no neighbour is updated.

    `forceload` brings a chunk's blocks at once, so chunks are forced only for the moment of a move. A new build, or
    uninstalling, puts everything back.
    """

    _stored_as = "Stowage"
    LONGEST = 16

    _owner: int = saved(0)
    _dimension: str = saved("")
    _strip: int = -1
    """Which strip of sky the shelves are in. A new build has put everything back, and claims one afresh."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        doc = "Where blocks that are taken away for a while are kept, in the overworld's sky"
        x, z = (option(f"{key}_{axis}", -1_000_000, min=-29_000_000, max=29_000_000, doc=doc) for axis in "xz")
        self._site = (x - x % 16, z - z % 16)
        _add_mover(current_game(), f"mgc/stow/{key}")

    @property
    def unique_id(self) -> Template:
        return t"{namespace()}.{self._state_key}.{self._owner}"

    def take(self, owner: int, box: Box) -> bool:
        """No side of the box is above `LONGEST`. Fails if it is outside the world, or there is no empty shelf."""
        if self._strip < 0 and not self._claim_a_strip():
            return False
        self._owner, self._dimension = owner, box.dimension
        return self._take(box.x, box.y, box.z, box.dx, box.dy, box.dz)

    @shared
    def _claim_a_strip(self) -> bool:
        name = t"{namespace()}.{self._state_key}.shelves"
        sites.give_up(name)
        sites.survey()
        for strip in range(_STRIPS_TRIED):
            corner = (self._site[0], _LOWEST_SHELF - 1, self._site[1] + 16 * _ROWS_TRIED * strip)
            size = (_STRIP_LENGTH, _SHELF_HEIGHT * _SHELVES, 16 * _ROWS_TRIED)
            if not sites.overlaps(sites.Use.GROUND, False, *corner, *size):
                change(t'data modify {sites.NAME} set value "{name:raw}"')
                sites.claim(sites.Use.SITE, *corner, *size)
                self._strip = strip
                return True
        return False

    def put_back(self, owner: int) -> None:
        """A block that has come into the box stays only where the box had air."""
        self._owner, strip = owner, self._strip
        self.close()
        self._strip = strip

    @shared
    def _take(self, x: int, y: int, z: int, dx: int, dy: int, dz: int) -> bool:
        column, level = divmod(self._owner, _SHELVES)
        west, bottom = self._site[0] + 16 * column, _LOWEST_SHELF + _SHELF_HEIGHT * level
        first_row = self._site[1] + 16 * _ROWS_TRIED * self._strip
        for north in range(first_row, first_row + 16 * _ROWS_TRIED, 16):
            box = t'dimension:"{self._dimension:paste}",x:{x},y:{y},z:{z},x2:{x + dx},y2:{y + dy},z2:{z + dz}'
            shelf = t"sx:{west},sy:{bottom},sz:{north},sx2:{west + dx},sy2:{bottom + dy},sz2:{north + dz}"
            arguments = t'{{owner:"{self.unique_id:raw}",{box:raw},{shelf:raw},under:{bottom - 1}}}'
            if attempt(t"function {namespace()}:mgc/stow/{self._state_key} {arguments:raw}"):
                return True
        return False


def _add_mover(game: Game, path: str) -> None:
    """One macro does it all. Filling in each command by itself would let only a few boxes move in a tick."""

    def flag(name: object) -> str:
        return f"score #mgc.stow.{name} {game.namespace}.local"

    sky = "minecraft:overworld"
    chunks = [(sky, "$(sx) $(sz)"), *(("$(dimension)", f"$({x}) $({z})") for x in ("x", "x2") for z in ("z", "z2"))]
    force = [f"execute in {d} store success {flag(n)} run forceload add {at}" for n, (d, at) in enumerate(chunks)]
    release = [f"execute in {d} if {flag(n)} matches 1 run forceload remove {at}" for n, (d, at) in enumerate(chunks)]
    box, shelf, under = "$(x) $(y) $(z)", "$(sx) $(sy) $(sz)", "$(sx) $(under) $(sz)"
    box_end, shelf_end = "$(x2) $(y2) $(z2)", "$(sx2) $(sy2) $(sz2)"
    away = f"clone from $(dimension) {box} {box_end} to {sky} {shelf} strict replace move"
    back = f"clone from {sky} {shelf} {shelf_end} to $(dimension) {box} strict masked move"
    undo = [*force, back, f"execute in {sky} run setblock {under} minecraft:air strict", *release]
    lines = [
        "# Moves a box of blocks to a shelf, if that is empty, and records the way back",
        *force,
        "# Comparing a box with itself counts its blocks that are not air.",
        f"execute in {sky} store result {flag('used')} if blocks {under} {shelf_end} {under} masked",
        f"scoreboard players set {flag('moved').removeprefix('score ')} 0",
        f"execute if {flag('used')} matches 0 store success {flag('moved')} run {away}",
        "# A block under the shelf tells every pack that it is in use, even if it holds only air.",
        f"execute if {flag('moved')} matches 1 in {sky} run setblock {under} minecraft:barrier strict",
        *release,
        f"execute if {flag('moved')} matches 0 run return fail",
        *(
            f'data modify storage {game.namespace}:mgc undo.pending append value {{owner:"$(owner)",command:"{line}"}}'
            for line in reversed(undo)  # The newest runs first.
        ),
        "return 1",
    ]
    game.add_commands(path, *("$" * ("$(" in line) + line for line in lines))
