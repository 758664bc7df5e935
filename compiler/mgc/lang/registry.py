"""What all mgc packs in a world share: who holds each team colour and game rule, and the server's own teams."""

from string.templatelib import Template

from mgc.lang.declarations import namespace, shared
from mgc.lang.game import Game, require
from mgc.lang.primitives import change, query
from mgc.lang.storage import SCRATCH, Stored, snbt
from mgc.lang.undo import Undoable
from mgc.lang.validation import check_command
from mgc.minecraft.names import COLORS

VERSION = 1
_STORAGE = "mgc:registry"
_VERSION, _PACKS, _COLOURS, _RULES, SERVER_TEAMS = (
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
        for place in (_VERSION, _PACKS, _COLOURS, _RULES, SERVER_TEAMS):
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


class GameRules(Undoable):
    """Game rules that a round needs. Rounds that want the same value share a rule, and the last gives it back."""

    def __init__(self, key: str = "", /, **rules: bool | int) -> None:
        super().__init__(key)
        for name, value in rules.items():
            check_command(f"gamerule {name} {snbt(value)}", f"`{name}={value}` is not a game rule")
        self._rules = tuple(rules.items())

    @shared
    def claim(self) -> bool:
        """Sets the rules, unless another round holds one at another value."""
        if not is_readable():
            return False
        for name, value in self._rules:
            rule = _RULES.at(name)
            if rule.at("holders[0]").exists() and query(t"data get {rule}.value") != value:
                return False
        for name, value in self._rules:
            self._hold(name, value)
        return True

    def _hold(self, name: str, value: bool | int) -> None:
        rule = _RULES.at(name)
        if not rule.at("holders[0]").exists():
            old = query(t"gamerule {name}")
            before = (old != 0) if isinstance(value, bool) else old
            change(t'data modify {rule} set value {{value:{int(value)},command:"gamerule {name} {before}"}}')
            change(t"gamerule {name} {value}")
        # The letter keeps the id a string without quotes, whatever the namespace starts with.
        holder = t"{{id:h{self._id:raw}}}"
        change(t"data modify {rule}.holders append value {holder:raw}")
        self._on_close(t"execute unless data {rule}.holders[0] run data remove {rule}")
        self._on_close(t"execute unless data {rule}.holders[0] run function {namespace()}:mgc/undo_one with {rule}")
        self._on_close(t"data remove {rule}.holders[{holder:raw}]")
