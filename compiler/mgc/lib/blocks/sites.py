"""The boxes of the overworld that packs have claimed in their registry, so that no two use the same air."""

from string.templatelib import Template

from mgc.lib.support.arena_count import MOST_ARENAS
from mgc.lib.support.raw_files import raw_function
from mgc.lib.support.registry import CLAIMANTS, PACKS, SITES, sign_in
from mgc.lowlevel import SCRATCH, build_time, change, namespace, query, shared

__library__ = "inline"

type Corners = tuple[int, int, int, int, int, int]
"""The lowest `x, y, z` of a box, and then the highest."""

NAME = SCRATCH.at("site")
"""The id of the claim that `claim` makes."""
_CLAIMS, _HULL, _PACKS = (SCRATCH.at(key) for key in ("claims", "hull", "packs"))
_FIRST = _CLAIMS.at("[0]")
_FAR = 100_000_000


class Use:
    """The registry holds these numbers. A search for one use also finds those before it."""

    SITE = 1
    """A plot, a backup or shelves. Nothing else may be there."""
    LEFT = 2
    """A site that is being erased, or that was given up while another pack's overlapped it."""
    GROUND = 3
    """A part of the owner's world, such as a saved map. New sites keep off it."""


@shared
def claim(use: int, x: int, y: int, z: int, width: int, height: int, depth: int) -> None:
    sign_in()
    change(t'data remove {SITES}[{{id:"{NAME:paste}"}}]')
    box = t"x:{x},y:{y},z:{z},width:{width},height:{height},depth:{depth}"
    change(t'data modify {SITES} append value {{id:"{NAME:paste}",pack:"{namespace()}",use:{use},{box:raw}}}')


def give_up(name: Template) -> None:
    change(t'data remove {SITES}[{{id:"{name:raw}"}}]')


@shared
def vacate(x: int, y: int, z: int, width: int, height: int, depth: int) -> None:
    """Ends the claim `NAME` on an erased site. Where another pack's site overlaps it, a note of it stays for that."""
    if overlaps(Use.SITE, True, x, y, z, width, height, depth):
        change(t'data modify {SITES}[{{id:"{NAME:paste}"}}] merge value {{id:"",pack:""}}')
    else:
        change(t'data remove {SITES}[{{id:"{NAME:paste}"}}]')
        change(t'data remove {SITES}[{{id:"",x:{x},z:{z}}}]')


@shared
def overlaps(most: int, foreign: bool, x: int, y: int, z: int, width: int, height: int, depth: int) -> bool:
    """Whether a claim with a use up to `most` reaches into the box. With `foreign`, this pack's do not count."""
    _CLAIMS.assign([])
    _CLAIMS.assign(SITES)
    if foreign:
        change(t'data remove {_CLAIMS}[{{pack:"{namespace()}"}}]')
    x0, y0, z0, x1, y1, z1 = _FAR, _FAR, _FAR, -_FAR, -_FAR, -_FAR
    for _ in range(len(_CLAIMS)):
        north = _field("z")
        if north < z + depth and (south := north + _field("depth") - 1) >= z:
            west, bottom = _field("x"), _field("y")
            east, top = west + _field("width") - 1, bottom + _field("height") - 1
            if west < x + width and east >= x and bottom < y + height and top >= y and _field("use") <= most:
                if not foreign:
                    return True
                x0, y0, z0 = min(x0, west), min(y0, bottom), min(z0, north)
                x1, y1, z1 = max(x1, east), max(y1, top), max(z1, south)
        _FIRST.remove()
    if x0 == _FAR:
        return False
    change(t"data modify {_HULL} set value [{x0},{y0},{z0},{x1},{y1},{z1}]")
    return True


def hull() -> Corners:
    """The box around the foreign claims that `overlaps` has just found."""
    x0, y0, z0, x1, y1, z1 = (query(t"data get {_HULL}[{index}]") for index in range(6))
    return x0, y0, z0, x1, y1, z1


def _field(key: str) -> int:
    return query(t"data get {_FIRST}.{key}")


@shared
def survey() -> None:
    """Claims the sites of packs that make no claims, as those of mgc's first release, from what their scores say."""
    sign_in()
    change(t"data remove {SITES}[{{surveyed:true}}]")
    _PACKS.assign([])
    _PACKS.assign(PACKS)
    for _ in range(len(_PACKS)):
        pack = _PACKS.at("[0].id")
        if not query(t'execute if data {CLAIMANTS}."{pack:paste}"'):
            for arena in range(1, MOST_ARENAS + 1):
                change(t'function {_surveyor()} {{pack:"{pack:paste}",arena:{arena}}}')
        _PACKS.at("[0]").remove()


@build_time
def _surveyor() -> str:
    score, entry = "#arena$(arena)._map.{} $(pack).state", "storage mgc:registry sites"
    name = "$(pack)._map.$(area).$(arena)"
    note = raw_function(
        "site/note",
        "# Claims one of another pack's areas for it",
        f'$data modify {entry} append value {{id:"{name}",pack:"$(pack)",use:$(use),surveyed:true}}',
        *(
            f"$execute store result {entry}[-1].{key} int 1 run scoreboard players get {score.format(f'$(area).{key}')}"
            for key in ("x", "y", "z", "width", "height", "depth")
        ),
    )
    in_the_overworld = 'if data storage $(pack):mgc saved.arena$(arena){"_map.bounds.dimension":"minecraft:overworld"}'
    tests = (
        ("plot", Use.SITE, f"if score {score.format('owns_plot')} matches 1"),
        ("backup", Use.SITE, f"if score {score.format('owns_backup')} matches 1"),
        ("bounds", Use.GROUND, f"if score {score.format('owns_backup')} matches 1 {in_the_overworld}"),
    )
    return raw_function(
        "site/survey",
        "# Claims what one of another pack's arenas uses",
        *(
            f'$execute {test} run function {note} {{pack:"$(pack)",arena:$(arena),area:"{area}",use:{use}}}'
            for area, use, test in tests
        ),
    )
