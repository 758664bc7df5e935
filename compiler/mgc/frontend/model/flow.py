"""Tracks what each local holds at a point in a function, and what it holds where paths meet."""

from collections.abc import Container, Hashable
from dataclasses import dataclass, field
from typing import Any

from mgc.base.immutable import by_value
from mgc.frontend.model import carrying, records
from mgc.frontend.model.item_types import Form
from mgc.frontend.model.values import NONE, PlayerRef, Reference, Static, Value, identity, kind_of, with_article
from mgc.ir.bodies import Statement
from mgc.ir.expressions import BOOLEAN, Cell, Var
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
    """Set if it holds a growing string, or a loop carries a tuple or a record in it. Constants are then stored too."""
    registers: dict[Form, tuple[Var, ...]] = field(default_factory=dict)
    """Where it keeps a string, or a record with strings. Such a value has a `Spread` as its alternative."""
    parts: dict[tuple[type, str], Variable] = field(default_factory=dict)
    """The fields of the records that it has held. A record that is only in these has a `Spread` as its alternative."""
    scores: dict[str, Var] = field(default_factory=dict)
    """Where it keeps a float. If that is a build-time one, the register holds its index among the alternatives."""
    is_initialised: bool = False
    """For an attribute that `__init__` always sets. A path without it is one without its object."""
    box: Reference | None = None
    """Where it is kept if async handlers share it. Its register is then not used."""
    whole: Variable | None = None
    """The local that it is a part of."""
    tag: Var | None = None
    """Whether it holds a number or a player now, and not an alternative. Kept only if a `Mixed` binding is read."""
    assignments: dict[Statement, bool] = field(default_factory=dict)
    """The last statement of each assignment, and what the tag would be after it."""

    @property
    def lineage(self) -> Hashable:
        """What tells it apart when its function is compiled again, if anything does."""
        if self.whole:
            return self.whole.lineage and (self.whole.lineage, self.name)
        return self.origin if type(self.origin) is tuple else None

    def tagged(self) -> Var:
        self.tag = self.tag or Var(self.name and f"{self.name}.is_set", bounds=BOOLEAN)
        return self.tag

    def score(self, role: str) -> Var:
        if role not in self.scores:
            self.scores[role] = Var(self.name and f"{self.name}.{role}")
        return self.scores[role]

    def spread(self, kind: Form, names: tuple[str, ...] | None = None) -> int:
        if (marker := Spread(kind, names)) not in self.indices:
            self.indices[marker] = len(self.alternatives)
            self.alternatives.append(Static(marker))
        return self.indices[marker]

    def part(self, kind: type, name: str) -> Variable:
        if (kind, name) not in self.parts:
            label = self.name and f"{self.name}.{name}"
            is_float = records.parts_of(kind).get(name) is float
            self.parts[kind, name] = Variable(label, Var(label), holds_floats=is_float, whole=self)
        return self.parts[kind, name]

    def index_of(self, value: Value) -> int:
        key = identity(value.value) if isinstance(value, Static) else value
        if key not in self.indices:
            self.indices[key] = len(self.alternatives)
            self.alternatives.append(value)
        return self.indices[key]


@by_value
class Spread:
    kind: Any
    names: tuple[str, ...] | None = None
    """The parts of a tuple or a frozen object that is carried. A record's follow from its class."""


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
class Mixed:
    """A number or a player on some paths, and None or another alternative on the rest. The variable's tag tells."""

    scalar: Scalar
    others: Options


@by_value
class Unusable:
    """Reading it is a mistake. Without a message, it is one that has been reported."""

    message: str = ""
    hint: str = ""
    is_a_record: bool = False
    """Set if storing the record would mend it."""
    carried: tuple[Value, ...] = ()
    """What a loop cannot carry. A collection or a mutable record among it can move to the heap."""
    needs_floats: bool = False
    """Set if making its ints floats would mend it."""


type Binding = Scalar | Options | Mixed | Unusable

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
        if variable.origin and not variable.is_initialised:
            self.unset |= {variable}

    def narrow(self, variable: Variable, selector: Var, is_zero: bool) -> None:
        """Takes in that the variable's tag, or the index of its alternative, is 0 or is not."""
        match self.bindings.get(variable):
            case Mixed(scalar, others) if selector is variable.tag:
                self.bindings[variable] = others if is_zero else scalar
            case Options(indices) if selector is variable.register and indices > ONLY_NONE.indices:
                self.bindings[variable] = ONLY_NONE if is_zero else Options(indices - ONLY_NONE.indices)

    def widened(self, turn_end: Flow, turns: int) -> Flow:
        """The flow at the top of a loop, once the last of `turns` has ended as `turn_end`. It gains no variables."""
        wider = self.copy()
        for variable, binding in self.bindings.items() if turn_end.reachable else ():
            # A reported mistake is left out, so that compiling the turn again finds it again.
            if (later := turn_end.bindings.get(variable, binding)) not in (binding, _REPORTED):
                wider.bindings[variable] = _loosened(
                    variable, _join(variable, binding, _carried(variable, later, binding)), binding
                )
                if turns > _MOST_TURNS and wider.bindings[variable] != binding and _sides(later)[1]:
                    wider.bindings[variable] = _endless(variable)
        for part, binding in turn_end.bindings.items() if turn_end.reachable else ():
            if part.whole in wider.bindings and part not in wider.bindings:  # As when None gives way to a record.
                wider.may_lack(part)
                wider.bindings[part] = _carried(part, binding, None)
        return wider

    def adopt_new(self, turn_end: Flow, only: Container[Variable] | None = None) -> None:
        """Takes on the variables that a loop assigned for the first time."""
        for variable, binding in turn_end.bindings.items() if turn_end.reachable else ():
            if variable not in self.bindings and (only is None or (variable in only and binding != _REPORTED)):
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


def _sides(binding: Binding | None) -> tuple[Scalar | None, Options | None]:
    if isinstance(binding, Mixed):
        return binding.scalar, binding.others
    return binding if isinstance(binding, Scalar) else None, binding if isinstance(binding, Options) else None


def _mixed(scalar: Binding, others: Binding) -> Binding:
    if not (isinstance(scalar, Scalar) and isinstance(others, Options)):
        return others if isinstance(scalar, Scalar) else scalar
    if not issubclass(scalar.kind, Actor):
        return Mixed(scalar, others)
    # A player's register holds None as well, and such a None has been tagged as an alternative.
    nobody = Scalar(scalar.kind)
    return nobody if others == ONLY_NONE else Mixed(nobody, Options(others.indices | ONLY_NONE.indices))


def _carried(variable: Variable, binding: Binding, before: Binding | None) -> Binding:
    """A value built in one turn refers to temporaries that the next turn overwrites."""
    if now := _sides(binding)[1]:
        new = now.indices - (earlier.indices if (earlier := _sides(before)[1]) else frozenset())
        if built := [variable.alternatives[index] for index in new if not _lasts(variable.alternatives[index])]:
            return Unusable(
                f"`{variable.name}` cannot keep this kind of value from one turn of a loop to the next",
                "Keep its numbers and players in variables of their own, and build it where it is used.",
                is_a_record=all(_can_be_stored(value) for value in built),
                carried=tuple(built),
            )
    return binding


def _lasts(value: Value) -> bool:
    return type(value) is Static or (type(value) is Reference and type(value.home) is Cell)


def _can_be_stored(value: Value) -> bool:
    return kind_of(value) is str or records.has_strings(kind_of(value)) or bool(carrying.parts_of(value))


def _loosened(variable: Variable, joined: Binding, before: Binding) -> Binding:
    """A float or a record that a loop changes is left to the game, or each turn would make up a new constant."""
    if joined == before:
        return joined
    if isinstance(joined, Mixed):
        scalar, others = _sides(before)
        return _mixed(
            _loosened(variable, joined.scalar, scalar or before), _loosened(variable, joined.others, others or before)
        )
    if isinstance(joined, Options):
        kinds = {kind_of(variable.alternatives[index]) for index in sorted(joined.indices)}
        return Options(joined.indices | {variable.spread(kind) for kind in kinds if records.parts_of(kind)})
    return Scalar(float, origin=joined.origin) if isinstance(joined, Scalar) and joined.kind is float else joined


def _endless(variable: Variable) -> Unusable:
    return Unusable(
        f"`{variable.name}` takes too many values, and the code that uses it is compiled once for each",
        'Only numbers, enums, entities and stored strings change freely. Count in an int, and show it with t"{count}".',
        is_a_record=_can_be_stored(variable.alternatives[-1]),
        carried=(variable.alternatives[-1],),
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
                needs_floats=True,
            )
        case Scalar(), Scalar() if common := _common_kind(first.kind, second.kind):
            return Scalar(common, first.known if same(first.known, second.known) else None)
        case Scalar(), Scalar():
            subject = f"`{variable.name}`" if variable.name else "the result"
            message = f"{subject} is {with_article(first.kind)} on one path and {with_article(second.kind)} on another"
            return Unusable(message, "Give it one type.")
    scalar, others = (
        _join(variable, one, other) if one and other else one or other
        for one, other in zip(_sides(first), _sides(second), strict=True)
    )
    assert scalar and others
    return _mixed(scalar, others)


def _joint_constants(first: frozenset[int], second: frozenset[int]) -> frozenset[int]:
    both = first | second
    return both if first and second and len(both) <= _MOST_CONSTANTS else frozenset()


def _common_kind(first: type, second: type) -> type | None:
    if issubclass(first, Actor) and issubclass(second, Actor):
        return next(base for base in first.__mro__ if issubclass(second, base))
    if first is second:
        return first
    return int if issubclass(first, int) and issubclass(second, int) else None
