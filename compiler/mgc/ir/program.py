"""A whole game in IR, and its call graph."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter

from mgc.base.recursion import release
from mgc.ir.bodies import Body, Compound
from mgc.ir.expressions import TRUE, Cell, Column, Expr, InstanceSet, Location, Matching, Shared, Var, walk
from mgc.ir.functions import Function
from mgc.ir.statements import Assign, Call, If, ResetColumn, Suspend

ONLINE = -1
"""Marks an admitted player. The game adds 1 when they leave, and a new or renamed player has no score at all."""
_WITHOUT_LASTING_WRITES = frozenset((Call, If, Suspend))
"""What a call changes is known from its callee."""


@dataclass(frozen=True)
class Export:
    """A function that the game can call by name. The executor aside, its arguments arrive through a macro."""

    function: Function
    players: frozenset[Var] = frozenset()
    """Parameters given as a player's name or selector, not as a number."""
    strings: tuple[tuple[str, str], ...] = ()
    """Each string parameter's name, and where it is stored."""
    boxed: bool = False
    """Each string comes in a list of its own, which a macro pastes with its quotes and backslashes escaped."""
    takes_the_offline: bool = False
    """Whether the name of a player who is offline gives the negative of their id, where it would give 0."""

    @property
    def arguments(self) -> list[str]:
        """The names that a caller has to give."""
        return [*(var.name for var in self.function.parameters if not var.is_bound), *dict(self.strings)]


WIND_DOWN, STAY_UNINSTALLED = "mgc/wind_down", "mgc/stay_uninstalled"
"""The paths of two functions that a world's schedule can name."""
CONVERT_ENTITY = "mgc/convert_entity"
"""The path of `Hooks.convert_entity`, which commands call by name."""


@dataclass
class Hooks:
    """What the commands for loading and for admitting players call, if the game needs it."""

    upgrade: Function | None = None
    """Converts the saved fields that another build left, and tells whether this one can take over."""
    start_record: Function | None = None
    """Runs before any player is recognised."""
    recognise: Function | None = None
    """Finds a player's own scores and converts them, before their fields get defaults."""
    migrate: Function | None = None
    """Runs for a player after that, and before any other code can see them."""
    convert_entity: Function | None = None

    def present(self) -> list[Function]:
        return list(filter(None, (self.upgrade, self.start_record, self.recognise, self.migrate, self.convert_entity)))


@dataclass
class Program:
    namespace: str
    title: str
    load: Function
    tick: Function
    exports: list[Export] = field(default_factory=list)
    joins: Column | None = None
    """Set to 1 for a player who connects."""
    hits: Column | None = None
    """Set to the attacker's id for a player whom another player hurts."""
    layout: int = 1
    """The version of the game's saved fields."""
    player_layout: Column | None = None
    """The version that each player's saved fields are in."""
    can_stop: bool = False
    """Set if it has migrations, since a fault in one stops the game."""
    uses_storage: bool = False
    instance_sets: list[InstanceSet] = field(default_factory=list)
    """The kinds of state that exist several times."""
    tick_parts: tuple[Function, ...] = ()
    """What the tick runs. Each keeps a file of its own."""
    admitting: tuple[Function, ...] = ()
    """The parts of the tick that start by admitting newcomers."""
    has_events: Cell | None = None
    """Set to 1 when a player is admitted or hit."""
    polls: tuple[Function, ...] = ()
    """What runs every few ticks, and mostly finds nothing to do. Callers come first."""

    headcount: Cell | None = None
    """The poll starts by counting the players into it, and the back end uses it for any later count there."""
    hooks: Hooks = field(default_factory=Hooks)
    bookkeeping: tuple[Column, ...] = ()
    """Columns that the library reaches only by their objectives' names."""
    copies_saved_scores: bool = False
    """Whether the library calls `mgc/copy_saved`."""
    first_commands: tuple[str, ...] = ()
    """What loading runs before any of the game's code."""
    storage_keys: tuple[str, ...] = ()
    """The keys that libraries use in the pack's storage, which uninstalling removes."""
    winds_down: bool = False
    """Whether it has functions that can hold uninstalling up."""
    plain_fields: str = ""
    """What taking over merges into the world's record of fields, in SNBT."""

    def entries(self) -> list[Function]:
        return [*(export.function for export in self.exports), *self.hooks.present(), self.load, self.tick]

    def components(self) -> list[list[Function]]:
        """The reachable functions, grouped by mutual recursion, with callees before their callers."""
        return _components(self.entries(), attrgetter("callees"))

    def functions(self) -> list[Function]:
        return [function for component in self.components() for function in component]

    def summarise(self) -> None:
        """Records on each function what a call to it can change, and whether it can be re-entered."""
        changed: set[Function] = set()
        for component in self.components():
            written: set[Location] = set()
            cyclic = False
            for function in component:
                for callee in function.callees:
                    if callee in component:
                        cyclic = True
                    else:
                        written |= callee.writes
                for statement in function.statements:
                    if type(statement) is Assign:
                        if type(statement.target) is not Var:
                            written |= statement.writes
                    elif type(statement) not in _WITHOUT_LASTING_WRITES:
                        written |= statement.own_writes()
            writes = frozenset([location for location in written if type(location) is not Var])
            changed.update(function for function in component if function.writes != writes)
            reentered = _reentered(component) if cyclic else ()
            for function in component:
                function.writes = writes
                function.recursive = function in reentered
                for statement in () if changed.isdisjoint(function.callees) else function.statements:
                    if isinstance(statement, Compound):
                        statement.forget_writes()


def _components(entries: Iterable[Function], callees: Callable[[Function], Iterable[Function]]) -> list[list[Function]]:
    order: dict[Function, int] = {}
    stack: list[Function] = []
    finished: set[Function] = set()
    found: list[list[Function]] = []

    def visit(function: Function) -> int:
        order[function] = earliest = len(order)
        depth = len(stack)
        stack.append(function)
        for callee in callees(function):
            if callee not in finished:
                earliest = min(earliest, order[callee] if callee in order else visit(callee))
        if earliest == order[function]:
            found.append(stack[depth:])
            finished.update(stack[depth:])
            del stack[depth:]
        return earliest

    for entry in entries:
        if entry not in order:
            visit(entry)
    release(visit)
    return found


def _reentered(cycle: list[Function]) -> set[Function]:
    """Those that can be called while they run. Starting a task runs only what comes before its first wait."""

    def runs_once(function: Function) -> bool:
        """One task never runs twice at once, but one player's may start another's."""
        return function.resume_point is not None and function.executor is None

    members = set(cycle)
    callees: dict[Function, list[Function]] = {function: [] for function in cycle}
    for function in cycle:
        calls, started = list(function.calls), set[Function]()
        for call in calls:
            if (callee := call.function) not in members:
                continue
            if call.resumes or not runs_once(callee):
                callees[function].append(callee)
            elif callee not in started:
                started.add(callee)
                calls += _calls_before_a_wait(callee.body)
    cycles = (part for part in _components(cycle, callees.__getitem__) if len(part) > 1 or part[0] in callees[part[0]])
    return {function for part in cycles for function in part if not runs_once(function)}


def _calls_before_a_wait(body: Body) -> Iterator[Call]:
    for statement in body:
        if type(statement) is Suspend:
            return
        if type(statement) is Call:
            yield statement
        for inner in statement.bodies():
            yield from _calls_before_a_wait(inner)


def reached_from(entry: Function) -> list[Function]:
    """The function, and all that it calls."""
    found, seen = [entry], {entry}
    for function in found:
        for callee in function.callees:
            if callee not in seen:
                seen.add(callee)
                found.append(callee)
    return found


def sees_players(entry: Function) -> bool:
    """Whether it, or anything that it calls, could meet a player who has no id or fields yet."""
    for statement in (statement for function in reached_from(entry) for statement in function.statements):
        if isinstance(statement, ResetColumn) or (type(statement) is not Call and Shared.RAW in statement.own_writes()):
            return True
        if any(_is_about_players(node) for operand in statement.operands() for node in walk(operand)):
            return True
    return False


def _is_about_players(node: Expr) -> bool:
    if isinstance(node, Matching):
        return node.where != TRUE
    return isinstance(node, Var) and node.population is not None
