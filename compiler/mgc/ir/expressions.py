"""Expressions. Each is pure. Most yield a 32-bit int: a condition is 0 or 1, and a player is an id, or 0 for nobody.

A stored value is a string, a list or other data in command storage. It is a `Data` constant, or is held in a `Var` or
a `Cell` that is `stored`. No operator takes one: it can only be assigned, passed, and named in a command.

No expression changes once it is made. A `Var`, a `Cell` or a `Column` is a symbol: it equals only itself, and what is
learnt about it is noted on it. Mapping an expression never does that.
"""

import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Literal

from mgc.base.immutable import by_value
from mgc.ir.selectors import Options, Selector

INT_MIN = -(2**31)
INT_MAX = 2**31 - 1

type Bounds = tuple[int, int]
ANY_INT: Bounds = (INT_MIN, INT_MAX)
BOOLEAN: Bounds = (0, 1)

_serials = itertools.count()


@by_value
class Const:
    value: int


@by_value
class Data:
    """A constant stored value."""

    snbt: str


@by_value
class Population(Selector):
    """The selector that finds everyone who could be in a variable or a group."""

    numbered: bool = True
    """If not, an entity gets its id when that is first needed."""
    still_there: Options = ()
    """The selector options that a bound entity passes for as long as it has its fields."""


PLAYERS = Population("@a")


@dataclass(eq=False, slots=True)
class Var:
    """A local of one function. Temporaries have no name."""

    name: str = ""
    fixed: bool = False
    """Assigned in one place only, so a reference to it keeps its value."""
    is_bound: bool = False
    """A player bound by a loop or an executor parameter: online, never assigned, and reachable without an id."""
    bounds: Bounds = ANY_INT
    population: Population | None = None
    """Where its player or entity is looked for. It is set once, when the variable is found to hold one."""
    stored: bool = False
    is_reference: bool = False
    """Set once it is found to hold the position of an object in the heap."""
    serial: int = field(default_factory=_serials.__next__)
    """Orders variables the same way in every run; sets of them have no stable order."""


INSTANCE_MARK = re.compile("\x01(\\d+)\x01")
"""Stands for an instance's number in names and commands, until linking fills it in. It holds how many there are."""


class InstanceSet:
    """State that the world holds several times, as it does an arena's. Code that uses it is compiled only once."""

    def __init__(self, name: str, count: int) -> None:
        self.name = name
        self.count = count
        self.mark = f"\x01{count}\x01"
        self.number = Cell(name, bounds=(1, count), instance_set=self)
        """Which instance is running. Commands get it as a literal, or as a macro's variable."""


@dataclass(eq=False, slots=True)
class Cell:
    """One number kept in the world. Unless `saved`, it returns to its default when the game's code changes.

    If it is `stored`, its name is its path in the game's storage.
    """

    name: str
    default: int = 0
    saved: bool = False
    bounds: Bounds = ANY_INT
    instance_set: InstanceSet | None = None
    stored: bool = False
    internal: bool = False
    """Only compiled code reads it, so it can go if none does."""


@dataclass(eq=False, slots=True)
class Column:
    """One number per player, kept like a `Cell`. The game itself adds to it if it has a criterion."""

    name: str
    default: int = 0
    saved: bool = False
    bounds: Bounds = ANY_INT
    criterion: str = "dummy"
    instance_set: InstanceSet | None = None
    scratch: bool = False
    """It belongs to one function, like a local."""
    others: dict[Population, None] = field(default_factory=dict)
    """The entities that have an entry besides the players."""


@by_value
class Field:
    """A player's entry in a column. For an absent player it reads as the default and ignores writes."""

    player: Var
    column: Column


type Operator = Literal["+", "-", "*", "//", "%", "min", "max"]
type Relation = Literal["<", "<=", "==", ">=", ">"]


@by_value
class Binary:
    operator: Operator
    left: Expr
    right: Expr


@by_value
class Compare:
    relation: Relation
    left: Expr
    right: Expr


@by_value
class Within:
    value: Expr
    low: int
    high: int


@by_value
class Not:
    condition: Expr


@by_value
class All:
    conditions: tuple[Expr, ...]


@by_value
class Either:
    conditions: tuple[Expr, ...]


@by_value
class Matching:
    """The online players, or the loaded entities, for whom `where` holds. As a number, how many there are."""

    player: Var
    where: Expr


@by_value
class Selects:
    """Whether a player is online and passes some selector options."""

    player: Var
    options: Options = ()
    instance_set: InstanceSet | None = None
    """Set if an option holds the number of an instance."""


@by_value
class Around:
    """Whether a player passes selector options that are measured from an offset to another player."""

    player: Var
    anchor: Var
    offset: str
    options: Options


type Assignable = Var | Cell | Field
type Expr = Const | Data | Assignable | Binary | Compare | Within | Not | All | Either | Matching | Selects | Around
type Change = Callable[[Expr], Expr]

CONDITIONS = (Compare, Within, Not, All, Either, Selects, Around)
_LEAVES = frozenset((Var, Const, Cell, Data))
FALSE = Const(0)
TRUE = Const(1)
CALLER = Var("caller", fixed=True, population=PLAYERS)
"""Stands for whoever ran the function, until a pass gives each function a way to find them."""


class Shared(Enum):
    """What instructions touch besides scores."""

    WORLD = auto()
    """Positions, game modes, inventories: all that selectors can see."""
    ONLINE = auto()
    """Which players there are. No command changes that."""
    EVERYTHING = auto()
    """The world and every cell and column."""
    RAW = auto()
    """Marks a raw command."""
    POSITION = auto()
    """Marks a raw command that may depend on the position that its function was called at."""

    __hash__ = object.__hash__  # An enum's own is written in Python.


type Location = Var | Cell | Column | Shared


def literal(expr: Expr) -> str | None:
    """The digits of a number that no command has to work out."""
    if type(expr) is Cell and expr.instance_set and expr is expr.instance_set.number:
        return expr.instance_set.mark
    return str(expr.value) if type(expr) is Const else None


def is_stored(expr: Expr) -> bool:
    return expr.stored if type(expr) is Var or type(expr) is Cell else type(expr) is Data


def bound_player(name: str, population: Population | None = None) -> Var:
    return Var(name, fixed=True, is_bound=True, bounds=(1, INT_MAX), population=population or PLAYERS)


def children(expr: Expr) -> tuple[Expr, ...]:
    if type(expr) in _LEAVES:
        return ()
    match expr:
        case Within():
            return (expr.value,)
        case Field() | Selects():
            return (expr.player,)
        case Binary() | Compare():
            return (expr.left, expr.right)
        case Not():
            return (expr.condition,)
        case All() | Either():
            return expr.conditions
        case Matching():
            return (expr.where,)
        case Around():
            return (expr.player, expr.anchor)
        case Var() | Const() | Cell() | Data():
            return ()


def walk(expr: Expr) -> Iterator[Expr]:
    pending = [expr]
    while pending:
        yield (node := pending.pop())
        if type(node) not in _LEAVES:
            pending += reversed(children(node))


def map_children(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    if type(expr) in _LEAVES:
        return expr
    match expr:
        case Within():
            return Within(change(expr.value), expr.low, expr.high)
        case Binary():
            return Binary(expr.operator, change(expr.left), change(expr.right))
        case Compare():
            return Compare(expr.relation, change(expr.left), change(expr.right))
        case Field():
            return Field(map_player(expr.player, change), expr.column)
        case Not():
            return Not(change(expr.condition))
        case All() | Either():
            return type(expr)(tuple(map(change, expr.conditions)))
        case Matching():
            return Matching(map_player(expr.player, change), change(expr.where))
        case Selects():
            return Selects(map_player(expr.player, change), expr.options, expr.instance_set)
        case Around():
            return Around(map_player(expr.player, change), map_player(expr.anchor, change), expr.offset, expr.options)
        case Var() | Const() | Cell() | Data():
            return expr


def map_player(player: Var, change: Callable[[Expr], Expr]) -> Var:
    """Only a variable that is looked for in the same place can stand for a selector, so any other is declined."""
    changed = change(player)
    if changed is player or not isinstance(changed, Var):
        return player
    is_found_alike = changed.is_bound or changed.population == player.population
    return changed if is_found_alike or (player.is_bound and changed.population) else player


def substitute(expr: Expr, replace: Callable[[Var], Expr]) -> Expr:
    return _substituted(replace, expr)


def substitution(replace: Callable[[Var], Expr]) -> Callable[[Expr], Expr]:
    return partial(_substituted, replace)


def _substituted(replace: Callable[[Var], Expr], node: Expr) -> Expr:
    if type(node) is Var:
        return replace(node)
    return node if type(node) in _LEAVES else map_children(node, partial(_substituted, replace))


def reads(expr: Expr) -> set[Location]:
    found: set[Location] = set()
    add_reads(expr, found)
    return found


def add_reads(expr: Expr, found: set[Location]) -> None:
    if type(expr) is Var or type(expr) is Cell:
        found.add(expr)
    elif type(expr) is Within:
        add_reads(expr.value, found)
    elif type(expr) is Field:
        found.add(expr.player)
        found.add(expr.column)
        if _can_be_removed(expr.player) or expr.column.criterion not in ("dummy", "trigger"):
            found.add(Shared.WORLD)
    elif type(expr) is Binary or type(expr) is Compare:
        add_reads(expr.left, found)
        add_reads(expr.right, found)
    elif type(expr) is Matching:
        found |= reads(expr.where) - {expr.player}
        found.add(Shared.WORLD if _can_be_removed(expr.player) else Shared.ONLINE)
    elif type(expr) is not Const:
        if type(expr) is Selects or type(expr) is Around:
            found.add(Shared.WORLD)
        if type(expr) is Selects and expr.instance_set:
            found.add(expr.instance_set.number)
        for child in children(expr):
            add_reads(child, found)


def _can_be_removed(who: Var) -> bool:
    """A command can take an entity out of every group, and its fields with it."""
    return who.population is not None and who.population != PLAYERS


def disturbs(written: frozenset[Location] | set[Location], read: frozenset[Location] | set[Location]) -> bool:
    """Whether writing the first set can change a value computed from the second."""
    if not written.isdisjoint(read):
        return True
    return Shared.EVERYTHING in written and any(not isinstance(location, Var) for location in read)


def conjuncts(condition: Expr) -> tuple[Expr, ...]:
    if isinstance(condition, All):
        return tuple(part for child in condition.conditions for part in conjuncts(child))
    return () if condition == TRUE else (condition,)
