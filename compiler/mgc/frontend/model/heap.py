"""Decides where each collection and mutable record lives, and infers the types of their items.

Each starts in the cheapest place, and moves up once the code is found to need that:

| | Starts as | Once it is changed | Once it is stored, or outlives a turn of its loop |
|---|---|---|---|
| `[1, n]`, `{}` | a value in the compiler | a local in storage | an object in the heap |
| `Record(…)` | locals | locals | an object in the heap |
| `xs: list[int] = []` in a class | a constant | a field that refers to the heap | |
| `xs: list[int] = saved([])` | data at a fixed place | the same | a field that refers to the heap |

Code that was compiled before such a finding is out of date, so its function, or the whole game, is compiled again.
"""

from collections import deque
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, cast

from mgc.base.diagnostics import Span
from mgc.frontend.model import item_types, references
from mgc.frontend.model.item_types import UNKNOWN, Container, Form, Site
from mgc.frontend.model.optionals import is_maybe, maybe
from mgc.frontend.model.values import (
    Choice,
    Closure,
    Instance,
    Items,
    Reference,
    Static,
    Value,
    describe,
    is_none,
    kind_of,
)
from mgc.ir.expressions import Cell, Var
from mgc.lang.declarations import CompileError
from mgc.lang.lists import StoredList
from mgc.lang.state import State
from mgc.lang.storage import Shown, Stored

if TYPE_CHECKING:
    from mgc.frontend.model.builder import Builder

_DEEPEST = 12
MOST_ATTEMPTS = 40
"""How often one piece of code is compiled while the types of its collections' items are still growing."""


@dataclass
class Findings:
    """What holds for every compilation of one game."""

    changed: set[Span | None] = field(default_factory=set)
    """The expressions whose collections have to exist in the game."""
    shared: set[Span | None] = field(default_factory=set)
    """Those whose results have to be in the heap."""
    fields: set[str] = field(default_factory=set)
    """The attributes that are stored fields, though they could have been constants or stayed at a fixed place."""
    presets: dict[item_types.Unstated, object] = field(default_factory=dict)
    """The `maxlen` or the factory of what is put where an annotation names a deque or a defaultdict."""


class Heap:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.is_out_of_date = False
        """Whether the whole game has to be compiled again."""
        self.is_used = False
        self.has_fields = False
        self.sorts = False
        self.locals: dict[Var, Container] = {}
        """The lists of items that locals hold in storage."""
        self.fixed: dict[Cell, tuple[StoredList[object], Reference]] = {}
        """The lists that are at fixed places."""
        self.factories: dict[object, Closure] = {}
        """One for each `lambda` that makes the values of a `defaultdict`."""
        self._origins: dict[int, tuple[object, Site | str]] = {}
        self._forms: dict[Site, Container] = {}
        self._changes: dict[str, Cell] = {}
        self._interned: dict[Form, Static] = {}

    @property
    def may_take_long(self) -> bool:
        return self.is_used or self.sorts

    def site(self, b: Builder, role: object = "") -> Site:
        way = tuple((frame.called_at, frame.function and frame.function.node) for frame in b.frame.callers())
        return Site(b.span, b.function, (role, way))

    def note_origin(self, value: Value, origin: Site | str) -> None:
        """For a value that exists only in the compiler: its site, or the attribute that it is the default of."""
        held = value.value if type(value) is Static else value
        self._origins.setdefault(id(held), (held, origin))

    def origin(self, value: Value) -> Site | str | None:
        if type(value) is Reference:
            return value.form.site if type(value.form) is Container else None
        return self._origins.get(id(value.value if type(value) is Static else value), (None, None))[1]

    def require(self, b: Builder, site: Site, *, shared: bool) -> None:
        """For something that was made at a site, and should have been made in the game, or in the heap."""
        self.findings.changed.add(site.span)
        self.findings.shared.update([site.span] * shared)
        self.is_out_of_date |= site.function is not b.function
        b.outdated.add(None)

    def require_field(self, attribute: str) -> None:
        self.is_out_of_date |= attribute not in self.findings.fields
        self.findings.fields.add(attribute)

    def share(self, b: Builder, values: tuple[Value, ...]) -> bool:
        """For what a loop carries from one turn to the next. Tells whether any of it moves to the heap."""
        sites = [site for value in values if isinstance(site := self.origin(value), Site)]
        for site in sites:
            self.require(b, site, shared=True)
        return bool(sites)

    def latest[F: Form](self, form: F) -> F:
        """The form with all that has been inferred about it since."""
        return self._latest(form, 0)  # type: ignore[return-value]

    def _latest(self, form: Form, depth: int) -> Form:
        if depth > _DEEPEST:
            raise CompileError("this collection would hold itself", "Keep the inner ones in the fields of a dataclass.")
        if type(form) is Container:
            known = item_types.joined(self._forms[form.site], form) if form.site in self._forms else None
            known = known if type(known) is Container else form
            value = None if known.value is None else self._latest(known.value, depth + 1)
            return replace(known, item=self._latest(known.item, depth + 1), value=value)
        if is_maybe(form):
            return item_types.optional(self._latest(form.inner, depth + 1))
        return tuple(self._latest(part, depth + 1) for part in form) if isinstance(form, tuple) else form

    def widen(self, b: Builder, form: Container, wanted: Container) -> Container | None:
        """Makes room for other items in an inferred form, as far as that is still possible."""
        old = self.latest(form)
        both = item_types.joined(old, self.latest(wanted))
        if type(both) is not Container:
            return None
        if form.site and form.site not in self._forms:
            self._forms[form.site] = both
        elif both != old and form.site and form.site.function is b.function:
            self._forms[form.site] = both
            b.outdated.add(form.site)
        return self.latest(form)

    def knows(self, site: Site) -> bool:
        return site in self._forms

    def at_site(self, b: Builder, site: Site, form: Container) -> Container:
        """The form of a collection that is made now, with these items."""
        if (found := self.widen(b, replace(item_types.empty(form.kind), site=site), form)) is None:
            raise mixed(self._forms[site], form)
        return found

    def form_of(self, b: Builder, value: Value) -> Form:
        kind = kind_of(value)
        if type(value) is Reference:
            return self.latest(value.form)
        if visited := references.class_if_visited(b, value):
            return visited
        if type(value) is Choice:
            return self.common_form(b, tuple(value.options.values()))
        if is_none(value):
            return maybe(UNKNOWN)
        if kind in (Shown, Stored) or (kind is str and type(value) is not Static):
            return str
        site = self.origin(value)
        if kind in (list, set, deque, *item_types.DICTS) and (type(value) is Items or isinstance(site, Site)):
            form = self.form_of_items(b, value)
            return self.at_site(b, site, form) if isinstance(site, Site) else form
        if kind is tuple:
            return tuple(self.form_of(b, item) for item in _items(value))
        is_plain = kind is not str and isinstance(item_types.declared(kind), type)
        if type(value) is Static and not (is_plain and _is_all_numbers(kind)):
            return item_types.one_of(value.value)
        if not is_plain:
            hint = "Make its class a `@dataclass`, with a type for each field." if type(value) is Instance else ""
            if issubclass(kind, BaseException):
                hint = "Store its text, as in `str(error)`."
            raise CompileError(
                f"{describe(value)} cannot be stored",
                hint or "Collections hold numbers, enums, strings, players, records, tuples and collections.",
            )
        return kind

    def form_of_items(self, b: Builder, value: Value) -> Container:
        """For a collection that exists only in the compiler."""
        if type(value) is Static and isinstance(table := value.value, dict):
            keys, values = (self.common_form(b, tuple(map(Static, part))) for part in (table, table.values()))
            return cast(Container, item_types.like(Container(type(table), keys, values), table))
        form = Container(kind_of(value), self.common_form(b, _items(value)))
        return cast(Container, item_types.like(form, value.value)) if type(value) is Static else form

    def common_form(self, b: Builder, values: tuple[Value, ...]) -> Form:
        found: Form = UNKNOWN
        for form in (self.form_of(b, value) for value in values):
            if (both := item_types.joined(found, form)) is None:
                raise mixed(found, form)
            found = both
        return found

    def changes(self, form: Form, sort: str) -> Cell:
        """Counts the changes to all such collections, so that a loop can tell when its copy may be out of date."""
        cell = Cell(f"mgc.list_changes.{len(self._changes) + 1}", internal=True)
        return self._changes.setdefault(sort + item_types.spelled(self.latest(form), as_stored=True), cell)

    def interned(self, form: Form) -> Static:
        """One object for equal forms, so that a function is compiled once for them."""
        return self._interned.setdefault(form, Static(form))


def _items(value: Value) -> tuple[Value, ...]:
    if type(value) is Items:
        return value.items
    assert type(value) is Static and hasattr(value.value, "__iter__")
    is_unordered = isinstance(value.value, (set, frozenset))
    return tuple(map(Static, sorted(value.value, key=repr) if is_unordered else value.value))


def _is_all_numbers(kind: type) -> bool:
    """Other constants stay build-time objects, since a string in one may be needed as an id."""
    if not item_types.is_record(kind):
        return not issubclass(kind, State)
    try:
        return not any(leaf is str or item_types.is_reference(leaf) for leaf in item_types.leaves(kind))
    except CompileError:
        return False


def unsettled() -> CompileError:
    return CompileError(
        "a collection here is given new build-time objects without end",
        "Make the objects at module level, or declare the type of the items, as in `cards: list[Card] = []`.",
    )


def mixed(old: Form, new: Form) -> CompileError:
    first, second = item_types.spelled(old), item_types.spelled(new)
    return CompileError(
        f"this puts `{second}` where there is `{first}`",
        "The items of a collection have one type. For several, use a tuple or a dataclass as the item.",
    )
