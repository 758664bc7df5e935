"""What all mgc packs in a world share: the server's teams, and who holds each colour, game rule, site and chunk."""

from string.templatelib import Template

from mgc.lang.game import Game
from mgc.lowlevel import SCRATCH, Stored, change, namespace, query, require, shared
from mgc.minecraft.releases.names import COLORS

__library__ = "inline"

VERSION = 1
_STORAGE = "mgc:registry"
_VERSION, PACKS, _COLOURS, RULES, SERVER_TEAMS = (
    Stored(key, _STORAGE) for key in ("version", "packs", "colours", "rules", "teams")
)
SITES, CLAIMANTS, _CHUNKS = (Stored(key, _STORAGE) for key in ("sites", "claimants", "chunks"))
"""Packs of the first release know none of these. They share the version, so they go on working beside later ones."""
LEASED_COLOUR = SCRATCH.at("colour")
_BRIGHTEST_FIRST = tuple(sorted(COLORS, key=lambda name: -sum(COLORS[name].to_bytes(3))))


def _install(game: Game) -> None:
    game.on_load(_sign_in, first=True)  # The others may use the registry.
    game.on_uninstall(_sign_out)


def _sign_in() -> None:
    if not _VERSION.exists():
        _VERSION.assign(VERSION)
    change(t'data remove {PACKS}[{{id:"{namespace()}"}}]')
    change(t'data modify {PACKS} append value {{id:"{namespace()}"}}')
    CLAIMANTS.at(f'"{namespace()}"').assign(True)


def _sign_out() -> None:
    change(t'data remove {PACKS}[{{id:"{namespace()}"}}]')
    change(t'data remove {SITES}[{{pack:"{namespace()}"}}]')
    change(t"data remove {SITES}[{{surveyed:true}}]")
    CLAIMANTS.at(f'"{namespace()}"').remove()
    for place in (SITES, CLAIMANTS, _CHUNKS):
        if len(place) == 0 or len(PACKS) == 0:
            place.remove()
    if len(PACKS) == 0:
        for place in (_VERSION, PACKS, _COLOURS, RULES, SERVER_TEAMS):
            place.remove()


def sign_in() -> None:
    """Lists the pack in the registry, from its loading on."""
    require(_install)


def is_readable() -> bool:
    """False once a pack from a later mgc has changed the registry's format."""
    sign_in()
    return query(t"data get {_VERSION}") == VERSION


@shared
def lease_colour(preferred: str | None) -> bool:
    """Takes a free colour and leaves its name in `LEASED_COLOUR`."""
    if is_readable():
        for colour in _BRIGHTEST_FIRST if preferred is None else (preferred, *_BRIGHTEST_FIRST):
            if not _COLOURS.at(colour).exists():
                _COLOURS.at(colour).assign(namespace())
                LEASED_COLOUR.assign(colour)
                return True
    return False


def giving_up_the_colour() -> Template:
    return t"data remove {_COLOURS}.{LEASED_COLOUR:paste}"
