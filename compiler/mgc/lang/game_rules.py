"""Game rules that are set for a while, and then given back as they were."""

from mgc.lang.declarations import namespace, shared
from mgc.lang.primitives import change, query
from mgc.lang.registry import RULES, is_readable
from mgc.lang.storage import snbt
from mgc.lang.undo import Undoable
from mgc.lang.validation import check_command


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
            rule = RULES.at(name)
            if rule.at("holders[0]").exists() and query(t"data get {rule}.value") != value:
                return False
        for name, value in self._rules:
            self._hold(name, value)
        return True

    def _hold(self, name: str, value: bool | int) -> None:
        rule = RULES.at(name)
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
