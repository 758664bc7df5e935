"""What an expression can evaluate to while a function is compiled."""

import ast
import zlib
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, Flag
from functools import cached_property
from inspect import Parameter, Signature
from types import CellType, FunctionType, MethodType
from typing import TYPE_CHECKING

from mgc.base.immutable import by_identity
from mgc.frontend.model.origins import Origin
from mgc.frontend.source.sources import Definition, SourceFile, parameters_of
from mgc.ir.expressions import INT_MAX, INT_MIN, Cell, Column, Expr, Var
from mgc.lang.declarations import CompileError
from mgc.lang.dicts import StoredCounter, StoredDefaultDict, StoredDict
from mgc.lang.keywords import KeywordArguments
from mgc.lang.lists import StoredDeque, StoredList
from mgc.lang.sets import StoredFrozenSet, StoredSet
from mgc.lang.storage import Shown, Stored
from mgc.lang.strings.methods import StoredString

if TYPE_CHECKING:
    from mgc.frontend.model.builder import Builder
    from mgc.frontend.model.flow import Variable
    from mgc.frontend.model.item_types import Form

_MOST_FLAGS = 8
_STAND_INS: dict[type, type] = {
    list: StoredList,
    deque: StoredDeque,
    set: StoredSet,
    frozenset: StoredFrozenSet,
    dict: StoredDict,
    defaultdict: StoredDefaultDict,
    Counter: StoredCounter,
}


class AlreadyReported(Exception):
    """The value depends on a mistake that has been reported, so a second message would be noise."""


@by_identity
class Static:
    """A build-time Python object."""

    value: object


@by_identity
class Number:
    """A run-time int, bool or enum. `expr` is evaluated where it is used, so whatever keeps one pins it."""

    expr: Expr
    kind: type = int


type Pair = tuple[Expr, Expr]


@by_identity
class Float:
    """A run-time float, in one or more forms that all mean the same. Like a `Number`, it has to be pinned."""

    pair: Pair | None
    """The two scores of a double. Without them it has an origin, from which they are worked out where needed."""
    origin: Origin | None = None
    choice: Choice | None = None
    """The build-time floats that it is known to be one of."""


@by_identity
class PlayerRef:
    """A run-time player or other entity, or nobody.

    One who was absent when a field was read is held as the negative of their id. That tests as None and selects
    nobody, but storing it again keeps the reference.
    """

    var: Var
    kind: type


@by_identity
class InStorage:
    """Run-time data in command storage.

    A `str` or a `Shown` is a value, so its holder is a copy that nothing changes. A `Stored` is a place that the
    library writes to.
    """

    holder: Var | Cell
    kind: type
    steps: str = ""


@by_identity
class Reference:
    """A run-time collection or mutable record."""

    kind: type
    form: Form
    home: Var | Cell
    """A score with its position in the heap, which keeps its value, or else the stored list of its items."""

    @property
    def is_in_heap(self) -> bool:
        return not self.home.stored


@by_identity
class Opaque:
    """Something that exists in the game, of which code can only ask whether it is None."""

    description: str


@by_identity
class Items:
    """A tuple or list of fixed length with run-time values in it."""

    items: tuple[Value, ...]
    kind: type = tuple
    """Or `list`, or a named tuple's class."""


@by_identity
class Keywords:
    """What a `**` parameter receives. It can be read and passed on."""

    values: Mapping[str, Value]


@by_identity
class Inserted:
    value: Value
    conversion: str | None
    spec: Value
    source: str = ""


@by_identity
class TString:
    parts: tuple[str | Inserted, ...]
    is_formatted: bool = False
    """Set for a string that is still in pieces, as an f-string gives them. It is built where it has to be stored."""


@by_identity
class Instance:
    """An object made in compiled code. It has no existence in the game; its attributes are locals."""

    kind: type
    attributes: dict[str, Value | Variable]
    frozen: bool


@by_identity
class Choice:
    """One of several values, picked at run time. Whatever uses it is compiled once for each."""

    selector: Expr
    options: Mapping[int, Value]
    split: Callable[[Builder, Choice, Callable[[int], Value]], Value] | None = None
    """Set if it takes more than a test of the selector to get at an option, as it does for a reference to a state."""


@by_identity
class Range:
    start: Expr
    stop: Expr
    step: Expr


@dataclass(eq=False, slots=True)
class Scope:
    source: SourceFile
    names: dict[str, Value | Variable] = field(default_factory=dict)
    parent: Scope | None = None
    globals: Mapping[str, object] = field(default_factory=dict)
    cells: Mapping[str, CellType] = field(default_factory=dict)


@by_identity
class Closure:
    """A function that can be compiled, with the scope that it was defined in."""

    node: Definition
    scope: Scope
    defaults: Mapping[str, Value]
    name: str
    original: FunctionType | None = None
    """Set if it was defined at build time, and so captures nothing of a running function."""

    @cached_property
    def signature(self) -> Signature:
        kinds = parameters_of(self.node).kinds
        return Signature([Parameter(n, kinds[n], default=self.defaults.get(n, Parameter.empty)) for n in kinds])


@by_identity
class Bound:
    function: Value
    receiver: Value


@by_identity
class Super:
    after: type
    receiver: Value


@by_identity
class Native:
    """A callable that the compiler made. It takes and returns values."""

    call: Callable[..., Value | None]


@by_identity
class Coroutine:
    """A call to an async function that is still to be awaited or started."""

    function: Closure
    arguments: dict[str, Value]


@by_identity
class Generator:
    node: ast.GeneratorExp | ast.ListComp | ast.SetComp | ast.DictComp
    scope: Scope
    source: Value
    """The outermost iterable, which Python evaluates at once."""


@by_identity
class Stream:
    """Something that can only be looped over, such as `enumerate` of a group."""

    each: Callable[[Callable[[Value], None], bool], None]


@by_identity
class PlayerMarks:
    column: Column
    validity: Variable | None = None


type Value = (
    Static
    | Number
    | Float
    | PlayerRef
    | InStorage
    | Reference
    | Opaque
    | Items
    | Keywords
    | TString
    | Instance
    | Choice
    | Range
    | Closure
    | Bound
    | Super
    | Native
    | Coroutine
    | Generator
    | Stream
    | PlayerMarks
)

NONE = Static(None)


def is_none(value: Value) -> bool:
    return type(value) is Static and value.value is None


def kind_of(value: Value) -> type:
    if type(value) is Static:
        return type(value.value)
    if isinstance(value, (Number, PlayerRef, Instance, Items, InStorage, Reference)):
        return value.kind
    match value:
        case Float():
            return float
        case TString():
            return str if value.is_formatted else type(t"")
        case Keywords():
            return dict
        case Range():
            return range
        case Closure() | Bound() | Native():
            return FunctionType
    return type(value)


def behaviour_of(value: Value) -> type:
    """The class whose methods the value has. For a run-time string or collection, the library stands in."""
    if type(value) is Reference:
        return _STAND_INS.get(value.kind, value.kind)
    if type(value) is Keywords:
        return KeywordArguments
    return StoredString if is_run_time_string(value) else kind_of(value)


def is_formatted(value: Value) -> bool:
    return type(value) is TString and value.is_formatted


def is_run_time_string(value: Value) -> bool:
    return (type(value) is InStorage and value.kind is str) or is_formatted(value)


def is_in_storage(value: Value) -> bool:
    return type(value) is InStorage or (type(value) is Static and isinstance(value.value, Stored))


def class_member(kind: type, name: str, default: object = None) -> object:
    """What a class or its bases define, without running any descriptor."""
    for base in kind.__mro__:
        if name in (members := base.__dict__):
            return members[name]
    return default


def identity(constant: object) -> Hashable:
    """Equal for build-time objects that no code can tell apart. The caller keeps the object alive."""
    if (kind := type(constant)) is str or kind is int:
        return (kind, constant)
    if isinstance(constant, (tuple, list)):
        return (kind, *map(identity, constant))
    if kind is float or kind is range:
        return (kind, repr(constant))
    return (id(constant.__self__), id(constant.__func__)) if isinstance(constant, MethodType) else id(constant)


def describe(value: Value) -> str:
    if is_none(value):
        return "None"
    if isinstance(value, Opaque):
        return value.description
    if isinstance(value, (Stream, Generator)):
        return "an iterator"
    if isinstance(value, Choice):
        return " or ".join(sorted(set(map(describe, value.options.values())), reverse=True))
    if isinstance(value, Coroutine):
        return f"a call to `{value.function.name}` that is not awaited"
    if isinstance(value, Static) and isinstance(value.value, type):
        return f"the class `{value.value.__name__}`"
    return with_article(kind_of(value))


def with_article(kind: type) -> str:
    name = {"Template": "t-string", "str": "string", "method": "function"}.get(kind.__name__, kind.__name__)
    name = "text that can only be shown" if kind is Shown else name
    return f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}"


def is_numbered(kind: type[Enum]) -> bool:
    """Whether the enum's members are stored as their values."""
    return all(type(member.value) is int and INT_MIN <= member.value <= INT_MAX for member in kind)


def members(kind: type[Enum]) -> list[Enum]:
    """Every value of an enum. Those of a `Flag` are the combinations of its members."""
    if not issubclass(kind, Flag):
        return list(kind)
    if len(kind) > _MOST_FLAGS:
        raise CompileError(
            f"this would be compiled for each of the {2 ** len(kind)} values of `{kind.__name__}`",
            "Test single flags with `in`, or use its `.value`.",
        )
    combinations = [kind(0)]
    for flag in kind:
        combinations += [flag | others for others in combinations]
    return list(combinations)


def encode(constant: int | Enum) -> int:
    """The score that stands for a constant. An enum's never depends on the order of its members."""
    if type(constant) is int and INT_MIN <= constant <= INT_MAX:
        return constant
    if isinstance(constant, Enum):
        if is_numbered(type(constant)):
            return int(constant.value)
        codes = {member: zlib.crc32(member.name.encode()) & INT_MAX for member in type(constant)}
        if constant not in codes or len(set(codes.values())) < len(codes):
            raise CompileError(f"`{type(constant).__name__}` cannot be stored", "Give its members int values.")
        return codes[constant]
    if not INT_MIN <= constant <= INT_MAX:
        hint = f"Run-time ints go from {INT_MIN} to {INT_MAX}."
        raise CompileError(f"{in_a_message(constant)} does not fit in a score", hint)
    return int(constant)


def in_a_message(number: float) -> str:
    """Python refuses to spell an int of thousands of digits, and nobody would read one of a hundred."""
    return "a number of more than 100 digits" if isinstance(number, int) and abs(number) >= 10**100 else f"{number}"


def storage_at(place: Value, step: str) -> Value:
    """The place one step further along a path in storage."""
    if isinstance(place, InStorage):
        return InStorage(place.holder, Stored, place.steps + ("" if step.startswith(("[", "{")) else ".") + step)
    assert isinstance(place, Static) and isinstance(place.value, Stored)
    return Static(place.value.at(step))
