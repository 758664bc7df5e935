"""What all the functions of one game share while it is compiled."""

import annotationlib
import inspect
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import Signature
from types import FunctionType

from mgc.base.diagnostics import Diagnostic, Span
from mgc.frontend.model.builder import Builder, CompileAgain
from mgc.frontend.model.catches import Catches
from mgc.frontend.model.compiled_tasks import CompiledTask
from mgc.frontend.model.heap import MOST_ATTEMPTS, Findings, Heap, unsettled
from mgc.frontend.model.hooks import Hooks
from mgc.frontend.model.item_types import Form, Site
from mgc.frontend.model.layout import Layout
from mgc.frontend.model.values import AlreadyReported, Closure, Scope, Static
from mgc.frontend.source.sources import Definition, Sources, parameters_of
from mgc.ir.expressions import ANY_INT, BOOLEAN, INT_MAX, Bounds, Cell, Column, Var, bound_player
from mgc.ir.functions import Function
from mgc.lang.contents import Contents
from mgc.lang.declarations import CompileError, diagnostic_of
from mgc.lang.game import Game, contents_of
from mgc.lang.storage import Stored
from mgc.minecraft.releases.versions import Version

type _Step = tuple[Function, Span | None, Callable[[Builder], object]]

_MOST_ROUNDS = 12
"""Each round takes an exception that holds another through one more handler."""


@dataclass(frozen=True)
class Event:
    """The game records into `pending` whenever it likes. Each tick moves that to `current`, which handlers read."""

    pending: Column
    current: Column


class Unit:
    def __init__(
        self, game: Game, sources: Sources, entry_module: str, version: Version, hooks: Hooks, findings: Findings
    ) -> None:
        self.hooks = hooks
        self.game = game
        self.sources = sources
        self.version = version
        self.layout = Layout(sources, entry_module, findings.fields)
        self.diagnostics: list[Diagnostic] = []
        self.warnings: dict[Span, Diagnostic] = {}
        self.functions: dict[Hashable, tuple[Function, object]] = {}
        self.versions: Counter[Definition] = Counter()
        self.first_callers: dict[Function, Function] = {}
        self.results: dict[Hashable, tuple[type, object]] = {}
        """The types that calls compiled in place gave, beside whatever keeps the ids in their keys in use."""
        self.objects: dict[Hashable, tuple[Static, object]] = {}
        self.tasks: dict[Hashable, CompiledTask] = {}
        self.events: dict[str, Event] = {}
        self.actions: dict[Hashable, tuple[Function, object]] = {}
        """The functions that buttons lead to, and their handlers. An action's code is its position here."""
        self.performer = Function("mgc/perform", "perform", None, (Var("code"), bound_player("player"), Var("number")))
        self.uses_storage = False
        self.clock = Cell("mgc.clock")
        self.due = Cell("mgc.due", INT_MAX)
        """The last tick on which no task has work."""
        self.soonest = Cell("mgc.soonest")
        """What `due` will be, once every task has had its turn."""
        self.has_events = Cell("mgc.stirred", 1, bounds=BOOLEAN)
        """While it is 0, nobody has come or been hit, and no handler has an event to look at."""
        self.forget_events = Function("mgc/forget_events", "forget events", None)
        """Drops what has happened while no task was listening."""
        self.reporter = Function("mgc/fault/report", "fault report", None, (Var("code"), Var("asked")), kept=True)
        self.can_fail = False
        self.catches = Catches()
        self.raised_cells: dict[int, Cell] = {}
        self.guesses: dict[Definition, Form] = {}
        """While the result of a recursive function is being worked out: what its own calls are taken to give."""
        self.boundaries: list[Function] = []
        """The functions besides the entries at which a fault ends."""
        self.unassigned: set[Hashable] = set()
        """The origins of the locals that may be read before they are assigned."""
        self.boxed: set[Hashable] = set()
        """Those of the locals that change while async handlers use them."""
        self.floating: set[Hashable] = set()
        """Those of the locals that start as ints and go on as floats."""
        self.carried_records: set[Hashable] = set()
        """The origins of the locals that take a record with strings from one turn of a loop to the next."""
        self.empty_values: dict[Cell, str] = {}
        """What each load gives the strings and lists that the world lacks."""
        self.result_cells: dict[int, Cell] = {}
        self.float_adders: dict[Column, tuple[Function, Function]] = {}
        """For `absent_floats`. They are compiled once the game's migrations are known."""
        self.heap = Heap(findings)
        self._pending: deque[_Step] = deque()
        self._deferred: dict[Function, _Step] = {}
        self._called: set[Function] = set()
        self._closures: dict[FunctionType, Closure | None] = {}
        self.compiled: dict[FunctionType, Closure] = {}
        """The functions that have been found to be neither intrinsics nor for build time."""
        self._signatures: dict[object, Signature] = {}
        self._scratch_columns = 0
        self._stored_cells: dict[str, Cell] = {}

    @property
    def contents(self) -> Contents:
        """What has been registered so far."""
        return contents_of(self.game)

    @property
    def has_state(self) -> bool:
        return bool(self.uses_storage or self.tasks or self.contents.commands or self.layout.has_fields)

    def report(self, mistake: CompileError | AlreadyReported, span: Span | None) -> None:
        if isinstance(mistake, CompileError):
            self.diagnostics.append(diagnostic_of(mistake, span))

    def schedule(self, function: Function, reached_from: Span | None, build: Callable[[Builder], object]) -> None:
        self._pending.append((function, reached_from, build))

    def defer(self, function: Function) -> None:
        """A function that has just been scheduled is compiled only once a finished one calls it."""
        if self._pending and self._pending[-1][0] is function and function not in self._called:
            self._deferred[function] = self._pending.pop()

    @contextmanager
    def trying_out(self) -> Iterator[None]:
        """Nothing that is compiled inside is reported, or brings another function into the pack."""
        scheduled, reported = len(self._pending), len(self.diagnostics)
        try:
            yield
        finally:
            del self.diagnostics[reported:]
            while len(self._pending) > scheduled and self._pending[-1][0] not in self._called:
                self.defer(self._pending[-1][0])

    def compile_pending(self) -> None:
        """A function that looks at an exception is compiled again, once its callees turn out to raise further ones."""
        askers: dict[Function, tuple[_Step, list[Diagnostic]]] = {}
        for _ in range(_MOST_ROUNDS):
            self._compile_each(askers)
            outdated = [function for function in askers if self.catches.is_outdated(function)]
            if not outdated:
                return
            for step, mistakes in map(askers.pop, outdated):
                self._pending.append(step)
                for mistake in mistakes:
                    self.diagnostics.remove(mistake)
        self._pending.clear()
        hint = "Give the new exception the old one's text, as in `str(error)`, and not the old one itself."
        self.report(CompileError("exceptions hold one another here without end", hint), outdated[0].span)

    def _compile_each(self, askers: dict[Function, tuple[_Step, list[Diagnostic]]]) -> None:
        attempts: Counter[Function] = Counter()
        while self._pending:
            function, reached_from, build = step = self._pending.popleft()
            self.catches.forget(function)
            askers.pop(function, None)
            builder = Builder(self, function, reached_from)
            reported = len(self.diagnostics)
            try:
                build(builder)
                if len(self.diagnostics) == reported:
                    builder.report_unused_coroutines()
            except (CompileError, AlreadyReported) as mistake:
                self.report(mistake, reached_from or function.span)
            except CompileAgain:
                builder.outdated.add(None)
            if builder.outdated and not self.heap.is_out_of_date:
                del self.diagnostics[reported:]
                attempts[function] += 1
                if attempts[function] < MOST_ATTEMPTS:
                    self._pending.appendleft(step)
                else:
                    sites = (site.span for site in builder.outdated if isinstance(site, Site))
                    self.report(unsettled(), next(sites, function.span))
            builder.finish()
            if self.catches.has_asked(function):
                askers[function] = step, self.diagnostics[reported:]
            for call in function.calls:
                self._called.add(call.function)
                if call.function in self._deferred:
                    self._pending.append(self._deferred.pop(call.function))

    def has_skipped(self, function: Function) -> bool:
        return function in self._deferred

    def signature(self, target: Callable[..., object]) -> Signature:
        if target not in self._signatures:
            lazy = annotationlib.Format.FORWARDREF
            self._signatures[target] = inspect.signature(target, follow_wrapped=False, annotation_format=lazy)
        return self._signatures[target]

    def closure(self, function: object) -> Closure | None:
        """A build-time function in compilable form, if its source is the game's or mgc's."""
        if not isinstance(function, FunctionType):
            return None
        if function not in self._closures:
            self._closures[function] = self._close(function)
        return self._closures[function]

    def can_compile(self, function: object) -> bool:
        return self.closure(function) is not None

    def _close(self, function: FunctionType) -> Closure | None:
        found = self.sources.definition(function.__code__)
        if found is None:
            return None
        source, node = found
        cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
        given = dict(zip(reversed(parameters_of(node).positional), reversed(function.__defaults__ or ()), strict=False))
        defaults = {name: Static(value) for name, value in (given | (function.__kwdefaults__ or {})).items()}
        scope = Scope(source, globals=function.__globals__, cells=cells)
        return Closure(node, scope, defaults, function.__code__.co_qualname, function)

    def scratch_column(self, bounds: Bounds = ANY_INT) -> Column:
        self._scratch_columns += 1
        return Column(f"mgc.mark.{self._scratch_columns}", bounds=bounds, scratch=True)

    def stored_cell(self, place: Stored, empty: str | None = None) -> Cell:
        """The IR's name for a place in the game's own storage. With `empty`, loading sees to it that it exists."""
        self.uses_storage = True
        instance_set = self.layout.instance_set(place.instances) if place.instances else None
        path = f"saved.{instance_set.name}{instance_set.mark}.{place.path}" if instance_set else place.path
        cell = self._stored_cells.setdefault(path, Cell(path, instance_set=instance_set, stored=True))
        if empty:
            self.empty_values[cell] = empty
        return cell

    def prepare_for_faults(self) -> None:
        if not self.can_fail:
            self.can_fail = self.uses_storage = True
            self.schedule(self.reporter, None, self.hooks.compile_reporter)

    def event(self, name: str) -> Event:
        criterion = "deathCount" if name == "death" else "dummy"
        new = Event(Column(f"mgc.{name}.pending", criterion=criterion), Column(f"mgc.{name}"))
        return self.events.setdefault(name, new)
