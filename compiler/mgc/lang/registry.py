"""What all mgc packs in a world share: who holds each team colour and game rule, and the server's own teams."""

from string.templatelib import Template

from mgc.lang.declarations import namespace, shared
from mgc.lang.game import Game, require
from mgc.lang.primitives import change, query
from mgc.lang.storage import SCRATCH, Stored
from mgc.minecraft.names import COLORS

VERSION = 1
_STORAGE = "mgc:registry"
_VERSION, _PACKS, _COLOURS, RULES, SERVER_TEAMS = (
    Stored(key, _STORAGE) for key in ("version", "packs", "colours", "rules", "teams")
)
LEASED_COLOUR = SCRATCH.at("colour")
_BRIGHTEST_FIRST = tuple(sorted(COLORS, key=lambda name: -sum(COLORS[name].to_bytes(3))))


def _install(game: Game) -> None:
    game.on_load(_sign_in)
    game.on_uninstall(_sign_out)


def _sign_in() -> None:
    if not _VERSION.exists():
        _VERSION.assign(VERSION)
    change(t'data remove {_PACKS}[{{id:"{namespace()}"}}]')
    change(t'data modify {_PACKS} append value {{id:"{namespace()}"}}')


def _sign_out() -> None:
    change(t'data remove {_PACKS}[{{id:"{namespace()}"}}]')
    if len(_PACKS) == 0:
        for place in (_VERSION, _PACKS, _COLOURS, RULES, SERVER_TEAMS):
            place.remove()


def is_readable() -> bool:
    """False once a pack from a later mgc has changed the registry's format."""
    require(_install)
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
