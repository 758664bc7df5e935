"""Tracks what each local holds at a point in a function, and what it holds where paths meet."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from mgc.base.immutable import by_value
from mgc.frontend.model import records
from mgc.frontend.model.values import NONE, PlayerRef, Static, Value, describe, identity, kind_of, with_article
from mgc.ir.expressions import Var
from mgc.lang.actors import Actor


@dataclass(eq=False)
class Variable:
    """A Python local. Its register holds a number or a player, or else the index of one of its alternatives."""

    name: str
    register: Var
    alternatives: list[Value] = field(default_factory=lambda: [NONE])
    maybe_unset: bool = False
    indices: dict[Hashable, int] = field(default_factory={identity(None): 0}.copy)
    holds_floats: bool = False
    """An int that is assigned to it becomes a float."""
    is_accumulator: bool = False
    """It may start as an int and go on as a float."""
    origin: Hashable = None
    """For a local of the author's or the kit's: its function and its name."""
    is_assigned: Var | None = None
    """Kept only for a local that may be read before it is assigned."""
    holds_an_iterator: bool = False
    stores_records: bool = False
    """Set if a loop carries a record with strings in it, so that constant strings have to be stored as well."""
    registers: dict[type, tuple[Var, ...]] = field(default_factory=dict)
    """Where it keeps a string, or a record with strings. Such a value has a `Spread` as its alternative."""
    parts: dict[tuple[type, str], Variable] = field(default_factory=dict)
    """The fields of the records that it has held. A record that is only in these has a `Spread` as its alternative."""
    scores: dict[str, Var] = field(default_factory=dict)
    """Where it keeps a float. If that is a build-time one, the register holds its index among the alternatives."""

    def score(self, role: str) -> Var:
        if role not in self.scores:
            self.scores[role] = Var(self.name and f"{self.name}.{role}")
        return self.scores[role]

    def spread(self, kind: type) -> int:
        if kind not in self.indices:
            self.indices[kind] = len(self.alternatives)
            self.alternatives.append(Static(Spread(kind)))
        return self.indices[kind]

    def part(self, kind: type, name: str) -> Variable:
        if (kind, name) not in self.parts:
            label = self.name and f"{self.name}.{name}"
            self.parts[kind, name] = Variable(label, Var(label), holds_floats=records.parts_of(kind)[name] is float)
        return self.parts[kind, name]

    def index_of(self, value: Value) -> int:
        key = identity(value.value) if isinstance(value, Static) else value
        if key not in self.indices:
            self.indices[key] = len(self.alternatives)
            self.alternatives.append(value)
        return self.indices[key]


@by_value
class Spread:
    kind: type


class TurnsFloat(Exception):
    """An accumulator that began as an int has met a float, so its code is compiled again."""

    def __init__(self, variable: Variable) -> None:
        self.variable = variable


@by_value
class Scalar:
    kind: type
    known: Value | None = None
    """A better way to get at the value than the register: a build-time constant, or a bound player."""
    constants: frozenset[int] = frozenset()
    """The indices of the build-time floats that it holds on different paths, if it holds nothing else."""
    origin: tuple[int, int] | None = None
    """The layout of a float's origin, if it has the same one on every path."""


@by_value
class Options:
    indices: frozenset[int]


@by_value
class Unusable:
    """Reading it is a mistake. Without a message, it is one that has been reported."""

    message: str = ""
    hint: str = ""
    is_a_record: bool = False
    """Set if storing the record would mend it."""


type Binding = Scalar | Options | Unusable

_MOST_TURNS = 20
"""A loop that still finds new values for a variable after this many is making them up, as `text += "!"` does."""
_MOST_OPTIONS = 2000
_MOST_CONSTANTS = 64
_REPORTED = Unusable()
ONLY_NONE = Options(frozenset({0}))


def same(first: Value | None, second: Value | None) -> bool:
    match first, second:
        case Static(a), Static(b):
            return identity(a) == identity(b)
        case PlayerRef(), PlayerRef():
            return first.var is second.var
    return first is second


@dataclass(slots=True)
class Flow:
    bindings: dict[Variable, Binding] = field(default_factory=dict)
    listeners: tuple[Value, ...] = ()
    reachable: bool = True
    unset: frozenset[Variable] = frozenset()
    """The named locals that some path here has not assigned."""

    def copy(self) -> Flow:
        return Flow(self.bindings.copy(), self.listeners, self.reachable, self.unset)

    def may_lack(self, variable: Variable) -> None:
        variable.maybe_unset = True
        if variable.origin:
            self.unset |= {variable}

    def widened(self, turn_end: Flow, turns: int) -> Flow:
        """The flow at the top of a loop, once the last of `turns` has ended as `turn_end`. It gains no variables."""
        wider = self.copy()
        for variable, binding in self.bindings.items() if turn_end.reachable else ():
            # A reported mistake is left out, so that compiling the turn again finds it again.
            if (later := turn_end.bindings.get(variable, binding)) not in (binding, _REPORTED):
                wider.bindings[variable] = _loosened(
                    variable, _join(variable, binding, _carried(variable, later, binding)), binding
                )
                if turns > _MOST_TURNS and wider.bindings[variable] != binding and isinstance(later, Options):
                    wider.bindings[variable] = _endless(variable)
        return wider

    def adopt_new(self, turn_end: Flow) -> None:
        """Takes on the variables that a loop assigned for the first time."""
        for variable, binding in turn_end.bindings.items() if turn_end.reachable else ():
            if variable not in self.bindings:
                self.may_lack(variable)
                self.bindings[variable] = _carried(variable, binding, None)


def merge(flows: list[Flow]) -> Flow:
    reachable = [flow for flow in flows if flow.reachable]
    merged = (reachable or flows)[0].copy()
    for flow in reachable[1:]:
        if flow.unset is not merged.unset:
            merged.unset |= flow.unset
        if flow.bindings == merged.bindings:
            continue
        for variable in merged.bindings.keys() ^ flow.bindings.keys():
            merged.may_lack(variable)
        for variable, binding in flow.bindings.items():
            earlier = merged.bindings.get(variable, binding)
            merged.bindings[variable] = binding if earlier is binding else _join(variable, earlier, binding)
    return merged


def _carried(variable: Variable, binding: Binding, before: Binding | None) -> Binding:
    """A value built in one turn refers to temporaries that the next turn overwrites."""
    if isinstance(binding, Options):
        new = binding.indices - (before.indices if isinstance(before, Options) else frozenset())
        if built := [variable.alternatives[index] for index in new if type(variable.alternatives[index]) is not Static]:
            return Unusable(
                f"`{variable.name}` cannot keep this kind of value from one turn of a loop to the next",
                "Keep its numbers and players in variables of their own, and build it where it is used.",
                is_a_record=all(records.has_strings(kind_of(value)) for value in built),
            )
    return binding


def _loosened(variable: Variable, joined: Binding, before: Binding) -> Binding:
    """A float or a record that a loop changes is left to the game, or each turn would make up a new constant."""
    if joined == before:
        return joined
    if isinstance(joined, Options):
        kinds = {kind_of(variable.alternatives[index]) for index in sorted(joined.indices)}
        return Options(joined.indices | {variable.spread(kind) for kind in kinds if records.parts_of(kind)})
    return Scalar(float, origin=joined.origin) if isinstance(joined, Scalar) and joined.kind is float else joined


def _endless(variable: Variable) -> Unusable:
    return Unusable(
        f"`{variable.name}` takes too many values, and the code that uses it is compiled once for each",
        'Only numbers, enums, entities and stored strings change freely. Count in an int, and show it with t"{count}".',
    )


def _join(variable: Variable, first: Binding, second: Binding) -> Binding:
    match first, second:
        case Unusable(), _:
            return first
        case _, Unusable():
            return second
        case Options(), Options():
            indices = first.indices | second.indices
            return _endless(variable) if variable.name and len(indices) > _MOST_OPTIONS else Options(indices)
        case Scalar(kind), Scalar(other_kind) if kind is other_kind is float:
            known = first.known if same(first.known, second.known) else None
            origin = first.origin if first.origin == second.origin else None
            return Scalar(float, known, _joint_constants(first.constants, second.constants), origin)
        case Scalar(kind), Scalar(other_kind) if {kind, other_kind} in ({int, float}, {bool, float}):
            if variable.is_accumulator:
                raise TurnsFloat(variable)
            return Unusable(
                f"`{variable.name}` is an int on one path and a float on another",
                f"Write `0.0` for `0`, or declare it: `{variable.name}: float = 0`.",
            )
        case Scalar(), Scalar() if common := _common_kind(first.kind, second.kind):
            return Scalar(common, first.known if same(first.known, second.known) else None)
        case (Scalar(kind), Options() as other) | (Options() as other, Scalar(kind)) if (
            other == ONLY_NONE and issubclass(kind, Actor)
        ):
            return Scalar(kind)
    subject = f"`{variable.name}`" if variable.name else "the result"
    for side in (first, second):
        held = variable.alternatives[min(side.indices)] if isinstance(side, Options) else NONE
        if isinstance(held, Static) and isinstance(held.value, float):
            hint = "Use a finite number such as `1e70`. Any constant can be compared with, or given to `min` and `max`."
            return Unusable(f"{subject} may be {held.value}, which does not fit in a run-time float", hint)
    return Unusable(
        f"{subject} is {_describe(variable, first)} on one path and {_describe(variable, second)} on another",
        "Give it one type. Only a player or an entity can also be None.",
    )


def _joint_constants(first: frozenset[int], second: frozenset[int]) -> frozenset[int]:
    both = first | second
    return both if first and second and len(both) <= _MOST_CONSTANTS else frozenset()


def _common_kind(first: type, second: type) -> type | None:
    if issubclass(first, Actor) and issubclass(second, Actor):
        return next(base for base in first.__mro__ if issubclass(second, base))
    if first is second:
        return first
    return int if issubclass(first, int) and issubclass(second, int) else None


def _describe(variable: Variable, binding: Binding) -> str:
    if isinstance(binding, Scalar):
        return with_article(binding.kind)
    assert isinstance(binding, Options)
    value = variable.alternatives[min(binding.indices)]
    return (
        with_article(value.value.kind)
        if isinstance(value, Static) and isinstance(value.value, Spread)
        else describe(value)
    )
