"""What an expression can evaluate to while a function is compiled."""

import ast
import zlib
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, Flag
from inspect import Signature
from types import CellType, FunctionType, MethodType
from typing import TYPE_CHECKING

from mgc.frontend.sources import Definition, SourceFile
from mgc.ir.expressions import INT_MAX, INT_MIN, Column, Expr, Var
from mgc.lang.declarations import Mistake

if TYPE_CHECKING:
    from mgc.frontend.flow import Variable

_MOST_FLAGS = 8
SCALE = 1000
"""A run-time float is a score that counts thousandths."""


class AlreadyReported(Exception):
    """The value depends on a mistake that has been reported, so a second message would be noise."""


@dataclass(frozen=True, eq=False)
class Static:
    """A build-time Python object."""

    value: object


@dataclass(frozen=True, eq=False)
class Number:
    """A run-time int, float, bool or enum. `expr` is evaluated where it is used, so whatever keeps one pins it."""

    expr: Expr
    kind: type = int
    constants: frozenset[float] = frozenset()
    """For a float: the build-time values that it is known to be one of, if any."""


@dataclass(frozen=True, eq=False)
class PlayerRef:
    """A run-time player or other entity, or nobody."""

    var: Var
    kind: type


@dataclass(frozen=True, eq=False)
class Items:
    """A tuple or list of fixed length with run-time values in it."""

    items: tuple[Value, ...]
    kind: type = tuple
    """Or `list`, or a named tuple's class."""


@dataclass(frozen=True, eq=False)
class Keywords:
    """What a `**` parameter receives. It can only be passed on."""

    values: Mapping[str, Value]


@dataclass(frozen=True, eq=False)
class Inserted:
    value: Value
    conversion: str | None
    spec: Value
    source: str = ""


@dataclass(frozen=True, eq=False)
class TString:
    parts: tuple[str | Inserted, ...]


@dataclass(frozen=True, eq=False)
class Instance:
    """An object made in compiled code. It has no existence in the game; its attributes are locals."""

    kind: type
    attributes: dict[str, Value | Variable]
    frozen: bool


@dataclass(frozen=True, eq=False)
class Choice:
    """One of several values, picked at run time. Whatever uses it is compiled once for each."""

    selector: Expr
    options: Mapping[int, Value]


@dataclass(frozen=True, eq=False)
class Range:
    start: Expr
    stop: Expr
    step: Expr


@dataclass(eq=False)
class Scope:
    source: SourceFile
    names: dict[str, Value | Variable] = field(default_factory=dict)
    parent: Scope | None = None
    globals: Mapping[str, object] = field(default_factory=dict)
    cells: Mapping[str, CellType] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Closure:
    """A function that can be compiled, with the scope that it was defined in."""

    node: Definition
    scope: Scope
    signature: Signature
    name: str
    original: FunctionType | None = None
    """Set if it was defined at build time, and so captures nothing of a running function."""


@dataclass(frozen=True, eq=False)
class Bound:
    function: Value
    receiver: Value


@dataclass(frozen=True, eq=False)
class Super:
    after: type
    receiver: Value


@dataclass(frozen=True, eq=False)
class Native:
    """A callable that the compiler made. It takes and returns values."""

    call: Callable[..., Value | None]


@dataclass(frozen=True, eq=False)
class Coroutine:
    """A call to an async function that is still to be awaited or started."""

    function: Closure
    arguments: dict[str, Value]


@dataclass(frozen=True, eq=False)
class Generator:
    node: ast.GeneratorExp | ast.ListComp
    scope: Scope
    source: Value
    """The outermost iterable, which Python evaluates at once."""


@dataclass(frozen=True, eq=False)
class Stream:
    """Something that can only be looped over, such as `enumerate` of a group."""

    each: Callable[[Callable[[Value], None], bool], None]


@dataclass(frozen=True, eq=False)
class PlayerMarks:
    column: Column
    validity: Variable | None = None


type Value = (
    Static
    | Number
    | PlayerRef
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
    return isinstance(value, Static) and value.value is None


def kind_of(value: Value) -> type:
    match value:
        case Static():
            return type(value.value)
        case Number() | PlayerRef() | Instance() | Items():
            return value.kind
        case TString():
            return type(t"")
        case Keywords():
            return dict
        case Range():
            return range
        case Closure() | Bound() | Native():
            return FunctionType
    return type(value)


def identity(constant: object) -> Hashable:
    """Equal for build-time objects that no code can tell apart. The caller keeps the object alive."""
    if isinstance(constant, tuple | list):
        return (type(constant), *map(identity, constant))
    if type(constant) in (str, int, float, range):
        return (type(constant), repr(constant) if isinstance(constant, float | range) else constant)
    return (id(constant.__self__), id(constant.__func__)) if isinstance(constant, MethodType) else id(constant)


def describe(value: Value) -> str:
    if is_none(value):
        return "None"
    if isinstance(value, Coroutine):
        return f"a call to `{value.function.name}` that is not awaited"
    if isinstance(value, Static) and isinstance(value.value, type):
        return f"the class `{value.value.__name__}`"
    return with_article(kind_of(value))


def with_article(kind: type) -> str:
    name = {"Template": "t-string", "str": "string", "method": "function"}.get(kind.__name__, kind.__name__)
    return f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}"


def is_numbered(kind: type[Enum]) -> bool:
    """Whether the enum's members are stored as their values."""
    return all(type(member.value) is int and INT_MIN <= member.value <= INT_MAX for member in kind)


def members(kind: type[Enum]) -> list[Enum]:
    """Every value of an enum. Those of a `Flag` are the combinations of its members."""
    if not issubclass(kind, Flag):
        return list(kind)
    if len(kind) > _MOST_FLAGS:
        raise Mistake(
            f"this would be compiled for each of the {2 ** len(kind)} values of `{kind.__name__}`",
            "Test single flags with `in`, or use its `.value`.",
        )
    combinations = [kind(0)]
    for flag in kind:
        combinations += [flag | others for others in combinations]
    return list(combinations)


def encode(constant: float | Enum) -> int:
    """The score that stands for a constant. An enum's never depends on the order of its members."""
    if isinstance(constant, Enum):
        if is_numbered(type(constant)):
            return int(constant.value)
        codes = {member: zlib.crc32(member.name.encode()) & INT_MAX for member in type(constant)}
        if constant not in codes or len(set(codes.values())) < len(codes):
            raise Mistake(f"`{type(constant).__name__}` cannot be stored", "Give its members int values.")
        return codes[constant]
    if isinstance(constant, float):
        if not INT_MIN <= constant * SCALE <= INT_MAX:
            hint = f"Run-time floats go from {INT_MIN / SCALE} to {INT_MAX / SCALE}."
            raise Mistake(f"{constant} does not fit in a score", hint)
        return round(constant * SCALE)
    if not INT_MIN <= constant <= INT_MAX:
        raise Mistake(f"{constant} does not fit in a score", f"Run-time ints go from {INT_MIN} to {INT_MAX}.")
    return int(constant)
