"""Makes run-time collections and records, and moves one that began in the compiler to where it has to be.

`model/heap.py` says where that is.
"""

import dataclasses
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from mgc.frontend.model import encoding, forms, item_types, key_types, presets
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import at_build_time, deciding, elements, number, static
from mgc.frontend.model.heap import MOST_ATTEMPTS, mixed, unsettled
from mgc.frontend.model.item_types import UNKNOWN, Container, Form, OneOf, Site
from mgc.frontend.model.shapes import Passed
from mgc.frontend.model.values import (
    Choice,
    Closure,
    Generator,
    Instance,
    InStorage,
    Items,
    Number,
    Reference,
    Static,
    Value,
    behaviour_of,
    class_member,
    describe,
    kind_of,
)
from mgc.frontend.python import heap_records
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, Cell, Const, Data, Expr, Var
from mgc.ir.statements import Assign
from mgc.lang import heap
from mgc.lang.declarations import CompileError
from mgc.lang.lists import StoredList
from mgc.lang.players import Player
from mgc.lang.storage import Stored

KINDS = (list, dict, set, deque, defaultdict, Counter)
CHANGERS = frozenset(
    (
        *("append", "extend", "insert", "pop", "remove", "clear", "sort", "reverse", "setdefault", "update", "popitem"),
        *(
            "add",
            "discard",
            "difference_update",
            "intersection_update",
            "symmetric_difference_update",
        ),
    )
)
_EXAMPLES: dict[type, str] = {dict: "dict[str, int] = {}", set: "set[int] = set()"}
_SEVERAL = (tuple, range, frozenset)


def is_display(value: Value) -> bool:
    """Whether it is a collection that exists only in the compiler."""
    return type(value) in (Static, Items) and kind_of(value) in KINDS


def is_container(value: Value) -> bool:
    return type(value) is Reference and type(value.form) is Container


def form_of(b: Builder, value: Value) -> Container:
    value = named(b, b.decide(value))
    assert type(value) is Reference and type(value.form) is Container
    return b.unit.heap.latest(value.form)


def named(b: Builder, value: Value) -> Value:
    """The list that a `StoredList` describes. Any other value stays as it is."""
    if type(value) is not Static or not isinstance(declared := value.value, StoredList):
        return value
    if (cell := b.unit.stored_cell(declared.place, "[]")) not in b.unit.heap.fixed:
        b.unit.heap.fixed[cell] = declared, item_types.reference(Container(list, declared.kind), cell)
    return b.unit.heap.fixed[cell][1]


def member(b: Builder, owner: Reference, name: str) -> Value | None:
    """What the library may ask about a collection."""
    if owner.kind is frozenset and name in CHANGERS and not b.frame.scope.source.is_builtin_inline:
        raise CompileError(f"a frozenset has no `{name}`", "Use a `set`, or make a new one with `|` or `-`.")
    if type(owner.form) is not Container or not b.frame.scope.source.is_builtin_inline:
        return None
    match name:
        case "place":
            return b.call(heap.contents, Number(owner.home)) if owner.is_in_heap else InStorage(owner.home, Stored)
        case "kind":
            return Static(form_of(b, owner).item)
        case "sorted_kind":
            b.unit.heap.sorts = True
            return b.unit.heap.interned(form_of(b, owner).item)
        case "value_kind":
            return Static(form_of(b, owner).value)
        case "setting":
            return setting if type(setting := setting_of(b, owner)) is Closure else Static(setting)
        case "key_style":
            return Static(key_types.style(form_of(b, owner).item))
    return None


def setting_of(b: Builder, value: Value) -> object:
    return presets.of(b, form_of(b, value))


def new(b: Builder, form: Container, site: Site | None = None) -> Reference:
    """An empty collection, for these items and any that it has been found to need."""
    site = site or b.unit.heap.site(b, presets.key(b, form.setting))
    return _empty(b, b.unit.heap.at_site(b, site, form), shared=site.span in b.unit.heap.findings.shared)


def temporary(b: Builder, like: Value) -> Reference:
    return _empty(b, form_of(b, like), shared=False)


def _empty(b: Builder, form: Container, *, shared: bool, data: str = "[]") -> Reference:
    if shared:
        return heap_records.allocated(b, form, lambda place: b.emit(Assign(place, Data(data))))
    b.unit.uses_storage = True
    b.emit(Assign(home := Var(stored=True), Data(data)))
    b.unit.heap.locals[home] = form
    return item_types.reference(form, home)


def collected(b: Builder, form: Container, fill: Callable[[Reference], object], role: object = "") -> Reference:
    """A new collection. No other code has seen it while it is filled, so only that is compiled again for its type."""
    site = b.unit.heap.site(b, role)
    is_new = not b.unit.heap.knows(site)
    for _ in range(MOST_ATTEMPTS):
        roll_back = b.checkpoint()
        fill(made := new(b, form, site))
        if not is_new or site not in b.outdated:
            return made
        b.outdated.remove(site)
        roll_back()
    raise unsettled()


def copied(b: Builder, kind: type, source: Value, role: str = "") -> Reference:
    """`list(source)`, and likewise for the other kinds."""
    return collected(b, item_types.empty(kind), lambda made: _fill(b, made, source), role)


def _fill(b: Builder, collection: Reference, source: Value) -> None:
    b.unit.hooks.apply(b, Static(class_member(behaviour_of(collection), "_fill")), [collection, source], {})


def made(b: Builder, value: Value, role: str = "", *, always: bool = False) -> Value:
    """What an expression has just made. If other code changes it later, it is made in the game."""
    if b.frame.scope.source.is_builtin and not always:
        return value
    options = value.options.values() if type(value) is Choice else (value,)
    fresh = [one for one in options if (is_display(one) or _is_mutable(one)) and b.unit.heap.origin(one) is None]
    if not fresh:
        return value
    site = b.unit.heap.site(b, role)
    if site.span in b.unit.heap.findings.changed:
        return deciding(b, lambda option: _in_the_game(b, option, site) if option in fresh else option, value)
    for option in fresh:
        b.unit.heap.note_origin(option, site)
    return value


def _is_mutable(value: Value) -> bool:
    return type(value) is Instance and item_types.is_mutable_record(value.kind)


def _in_the_game(b: Builder, value: Value, site: Site) -> Reference:
    if type(value) is Instance:
        return heap_records.new(b, value)
    form = b.unit.heap.at_site(b, site, own := b.unit.heap.form_of_items(b, value))
    presets.agree(b, own, form)
    return _filled(b, form, value, shared=site.span in b.unit.heap.findings.shared)


def _filled(b: Builder, form: Container, source: Value, *, shared: bool) -> Reference:
    is_constant = type(source) is Static and form.kind is list and not item_types.has_references(form.item)
    if is_constant and (items := elements(source)) is not None:
        data = [encoding.written(form.item, iter(forms.taken_apart(b, one, form.item, "an item"))) for one in items]
        if not any(one.holes for one in data):
            return _empty(b, form, shared=shared, data=f"[{','.join(one.snbt for one in data)}]")
    _fill(b, result := _empty(b, form, shared=shared), source)
    return result


def changing(b: Builder, value: Value) -> Value:
    """A collection that is about to be changed. For a display, what is compiled from here on is thrown away."""
    if not is_display(value):
        return value
    match origin := b.unit.heap.origin(value):
        case Site():
            b.unit.heap.require(b, origin, shared=False)
            return _in_the_game(b, value, origin)
        case str():
            b.unit.heap.require_field(origin)
            return _in_the_game(b, value, b.unit.heap.site(b, "field"))
    example = _EXAMPLES.get(kind_of(value), "list[int] = []")
    raise CompileError(
        f"this would change {describe(value)} that is fixed at build time",
        f"Change a copy, or declare it with its type in a `State` or a player's class: `items: {example}`.",
    )


def readable(b: Builder, value: Value) -> Value:
    """A copy in the game of a display or a tuple, for what only the library can work out."""
    if type(value) is Reference:
        return value
    return copied(b, kind_of(value) if is_display(value) else list, value, "copy")


def number_of(b: Builder, value: Value, kind: Value) -> Number:
    """Its position in the heap. A constant from module level is copied there."""
    value, form, state = named(b, b.decide(value)), b.unit.heap.latest(static(b, kind)), b.unit.heap  # type: ignore[type-var]
    assert isinstance(form, (Container, type))
    wanted, origin = form.kind if isinstance(form, Container) else form, state.origin(value)
    is_several = kind_of(value) in _SEVERAL and type(value) is not Reference
    is_listable = wanted in (list, *item_types.SETS) and (is_several or type(value) is Generator)
    if kind_of(value) is not wanted and not is_listable and not _can_copy(value, wanted):
        can_convert = kind_of(value) in (*KINDS, frozenset) and type(form) is Container
        hint = f"Write `{wanted.__name__}(…)` around it." if can_convert else ""
        if wanted is dict and kind_of(value) in (defaultdict, Counter):
            name, example = kind_of(value).__name__, "Counter()" if kind_of(value) is Counter else "defaultdict(int)"
            hint = f"To keep it a `{name}`, give the field a default like `{example}`. `dict(…)` makes a plain copy."
        raise CompileError(f"this is {describe(value)}, where `{item_types.spelled(form)}` is expected", hint)
    if type(form) is Container and (type(value) is Reference or isinstance(origin, Site)):
        _unify(b, state.form_of(b, value), form)
    if type(value) is Reference and value.is_in_heap:
        return Number(value.home)
    if isinstance(origin, Site):
        state.require(b, origin, shared=True)
    elif type(value) is Reference:
        assert type(value.home) is Cell
        state.require_field(state.fixed[value.home][0].attribute)
    else:
        return Number(_stored_copy(b, value, form).home)
    return Number(FALSE)


def _stored_copy(b: Builder, value: Value, form: Form) -> Reference:
    if type(value) is Static:
        _refuse_shared_parts(b, value.value, set())
    if type(form) is not Container:
        return heap_records.new(b, value)
    if type(value) is Static and isinstance(value.value, (deque, defaultdict)):
        presets.settle(b, cast(Container, item_types.like(form, value.value)).setting, form)
    return _filled(b, form, value, shared=True)


def _refuse_shared_parts(b: Builder, constant: object, seen: set[int]) -> None:
    """Each part of a constant is copied by itself."""
    if isinstance(b.unit.heap.origin(Static(constant)), Site) or (inner := _parts_of(constant)) is None:
        return
    if id(constant) in seen and type(constant) is not tuple:
        raise CompileError(
            f"this stores a constant that holds one `{type(constant).__name__}` twice, and its copy would hold two",
            "Make each apart, as in `[[0] * 3 for _ in range(3)]`. To share one, put it there in a function.",
        )
    seen.add(id(constant))
    for part in inner:
        _refuse_shared_parts(b, part, seen)


def _parts_of(constant: Any) -> list[object] | None:
    if item_types.is_mutable_record(type(constant)):
        return [getattr(constant, part.name, None) for part in dataclasses.fields(constant)]
    if type(constant) not in (*KINDS, tuple):
        return None
    return list(constant.values() if isinstance(constant, dict) else constant)


def _can_copy(constant: Value, wanted: type) -> bool:
    """Only one that has no ways of its own to lose."""
    if type(constant) is not Static:
        return False
    return (kind_of(constant) is dict and wanted in item_types.DICTS) or (wanted is deque and constant.value == ())


def _unify(b: Builder, given: Form, wanted: Container) -> None:
    """Two names for one collection have to agree on how its items are stored."""
    assert type(given) is Container
    state = b.unit.heap
    for form, other in ((given, wanted), (wanted, given)):
        state.widen(b, form, replace(other, kind=form.kind))
    given, wanted = state.latest(given), state.latest(wanted)
    if not item_types.is_alike(given, wanted) and not b.outdated:
        raise CompileError(
            f"this is a `{item_types.spelled(given)}`, where `{item_types.spelled(wanted)}` is expected",
            f"Give both the same type, or pass a copy: `{given.kind.__name__}(…)`.",
        )
    presets.agree(b, given, wanted)


def passed(b: Builder, value: Value, annotation: object, *, recursive: bool) -> Passed | Static | None:
    """How a function with a body of its own receives it. None means that the call is compiled in place.

    There the function's code can still widen an inferred type, and a display can still hold what storage cannot.
    """
    state, declared = b.unit.heap, forms.compound_form(annotation)
    if type(value) is Reference and type(value.home) is Cell:
        return Static(state.fixed[value.home][0])
    if type(value) is Static and isinstance(state.origin(value), str):
        return value
    is_settled = type(value) is Reference and not any(item_types.sites_in(value.form))
    if type(value) is Reference and is_settled:
        return Passed(value.form)
    if not recursive:
        return None
    if type(value) is Static and not (type(declared) is Container and unless_text(declared) is declared):
        return value
    if declared is not None and item_types.is_reference(declared):
        if type(declared) is not Container:
            return Passed(declared)
        setting = form_of(b, value).setting if is_container(value) else declared.setting
        return Passed(replace(declared, kind=kind_of(value), setting=setting))
    return Passed(item_types.without_sites(state.form_of(b, value)))


def result_form(b: Builder, value: Value) -> Form | None:
    """For a function that does not declare its result. It is UNKNOWN for a collection that tells nothing of that."""
    if not (is_display(value) or _is_mutable(value) or type(value) is Reference):
        return forms.form_of(value)
    form = item_types.without_sites(b.unit.heap.form_of(b, value))
    return UNKNOWN if UNKNOWN in dict(item_types.pieces(form)).values() else form


def referred_to(b: Builder, kind: Value, position: Value) -> Reference:
    form = static(b, kind)
    assert isinstance(form, (Container, type))
    return item_types.reference(form, b.copied(number(position)))


def accept(b: Builder, collection: Value, item: Value, value: Value | None = None) -> None:
    form, state = form_of(b, collection), b.unit.heap
    if form.site is None:
        return
    wanted = replace(form, item=state.form_of(b, item), value=state.form_of(b, value) if value else form.value)
    if state.widen(b, form, wanted) is None:
        raise mixed(form, wanted)


def accept_all(b: Builder, collection: Value, source: Value) -> Value:
    if not is_container(source := named(b, b.decide(source))):
        return Static(False)
    form, other = form_of(b, collection), form_of(b, source)
    family = next(kinds for kinds in (item_types.LISTS, item_types.SETS, item_types.DICTS) if form.kind in kinds)
    if other.kind not in family:
        return Static(False)
    other = replace(other, kind=form.kind, setting=form.setting)
    if is_alike := item_types.is_alike(form := b.unit.heap.widen(b, form, other) or form, other):
        presets.agree_on_items(b, other, form)
    return Static(is_alike)


def is_exactly(b: Builder, kind: Value, value: Value) -> Value:
    form, given = static(b, kind), kind_of(value)
    if not isinstance(form, type) or type(value) is Choice or list(item_types.leaves(form)) != [form]:
        return Static(False)
    is_same = given is form or (issubclass(form, Player) and issubclass(given, Player))
    return Static(is_same and form is not str and not item_types.is_reference(form))


def are_one(left: Value, right: Value) -> Expr:
    if type(left) is not Reference or type(right) is not Reference:
        return FALSE
    if left.is_in_heap and right.is_in_heap:
        return algebra.compare("==", left.home, right.home)
    return Const(int(left.home is right.home))


def unless_text(form: Form) -> Form:
    """While a list holds only constant strings, they can still be ids, so those are left to be inferred."""
    try:
        leaves = list(item_types.leaves(form))
    except CompileError:
        return UNKNOWN
    has_text = any(leaf is str or (type(leaf) is Container and unless_text(leaf.item) is UNKNOWN) for leaf in leaves)
    return UNKNOWN if has_text or any(type(leaf) is OneOf for leaf in leaves) else form


def note_default(b: Builder, constant: object, attribute: str) -> None:
    """Notes that a change to this constant, or to anything in it, makes a stored field of an attribute."""
    if (inner := _parts_of(constant)) is not None and b.unit.heap.origin(Static(constant)) is None:
        b.unit.heap.note_origin(Static(constant), attribute)
        for part in inner:
            note_default(b, part, attribute)


def new_list(b: Builder, kind: Value) -> Reference:
    form = static(b, kind)
    assert isinstance(form, (type, tuple, OneOf, Container))
    return new(b, Container(list, form))


def default(b: Builder, factory: Callable[[], object], name: str) -> Value:
    """What a dataclass's `default_factory` gives."""
    if item_types.is_mutable_record(factory) and not b.frame.scope.source.is_builtin:
        return b.call(factory)
    return made(b, at_build_time(factory), name)


def fresh(b: Builder, factory: Value) -> Value:
    return made(b, b.unit.hooks.apply(b, factory, [], {}), "missing", always=True)
