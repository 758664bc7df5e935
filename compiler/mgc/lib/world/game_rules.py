"""Game rules that are set for a while, and then given back as they were."""

from string.templatelib import Template

from mgc.lang.storage import snbt
from mgc.lang.validation import check_command
from mgc.lib.support.dimensions import known_dimensions
from mgc.lib.support.registry import RULES, is_readable
from mgc.lowlevel import Stored, Undoable, attempt, change, namespace, query, shared

__library__ = "inline"

_OVERWORLD = "minecraft:overworld"
_DUE = Stored("undo.due")


class GameRules(Undoable):
    """Holds the game rules that a round needs.

    Rounds that want the same value share a rule, and the last gives it back.
    """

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
            rule = RULES.at(name)
            if rule.at("holders[0]").exists() and query(t"data get {rule}.value") != value:
                return False
        for name, value in self._rules:
            self._hold(name, value)
        return True

    @shared
    def _extend_to(self, dimension: str) -> None:
        """After `claim`, for a dimension that another pack or a plugin has added."""
        for name, value in self._rules:
            _set_as_well(name, value, t"{dimension:paste}")

    def _hold(self, name: str, value: bool | int) -> None:
        rule, here = RULES.at(name), t"in {_OVERWORLD}"
        if not rule.at("holders[0]").exists():
            old = query(t"gamerule {name}", context=here)
            before = (old != 0) if isinstance(value, bool) else old
            undoing = t"execute {here:raw} run gamerule {name} {before}"
            change(t'data modify {rule} set value {{value:{int(value)},command:"{undoing:raw}"}}')
            change(t"gamerule {name} {value}", context=here)
        for _, dimension in known_dimensions():
            if dimension != _OVERWORLD:
                _set_as_well(name, value, t"{dimension}")
        # The letter keeps the id a string without quotes, whatever the namespace starts with.
        holder = t"{{id:h{self.unique_id:raw}}}"
        change(t"data modify {rule}.holders append value {holder:raw}")
        if_the_last = t"execute unless data {rule}.holders[0] run"
        self.on_close(t"{if_the_last:raw} data remove {rule}")
        self.on_close(t"{if_the_last:raw} data modify {_DUE} prepend from {rule}.elsewhere[]")
        self.on_close(t"{if_the_last:raw} function {namespace()}:mgc/undo_one with {rule}")
        self.on_close(t"data remove {rule}.holders[{holder:raw}]")


def _set_as_well(name: str, value: bool | int, dimension: Template) -> None:
    """Paper keeps the rules of each dimension apart. On any other server this finds the rule set already."""
    there = t"in {dimension:raw}"
    old = attempt(t"gamerule {name}", context=there)
    if old != value:
        before = (old != 0) if isinstance(value, bool) else old
        undoing = t"execute {there:raw} run gamerule {name} {before}"
        change(t'data modify {RULES.at(name)}.elsewhere append value {{command:"{undoing:raw}"}}')
        change(t"gamerule {name} {value}", context=there)
