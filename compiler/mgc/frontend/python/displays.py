"""Compiles the expressions that make a list, a dict or a set: displays, comprehensions and calls to their classes."""

import ast
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import replace

from mgc.frontend.model import item_types, presets
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import at_build_time, deciding, elements, packed, static
from mgc.frontend.model.item_types import Container, Site
from mgc.frontend.model.values import NONE, Choice, Closure, Items, Reference, Scope, Static, Value, kind_of
from mgc.frontend.python import attributes, calls, containers, expressions, functions, iteration
from mgc.lang.declarations import CompileError

_MOST_VARIANTS = 64


def sequence(b: Builder, node: ast.List | ast.Tuple | ast.Set) -> Value:
    pieces = [_piece(b, part) for part in node.elts]
    if all(type(piece) is tuple for piece in pieces):
        items = [item for piece in pieces if type(piece) is tuple for item in piece]
        if type(node) is ast.Set:
            return containers.made(b, _of_items(b, set, items))
        return packed(items) if type(node) is ast.Tuple else containers.made(b, packed(items, list))
    if type(node) is ast.Tuple:
        raise iteration.UnknownLength
    sources = [Items(piece) if isinstance(piece, tuple) else piece for piece in pieces]
    return _joined(b, list if type(node) is ast.List else set, sources)


def _piece(b: Builder, node: ast.expr) -> tuple[Value, ...] | Value:
    """The items that a part of a display gives, or a list of them as they are now."""
    if type(node) is not ast.Starred:
        return (b.pin(expressions.evaluate(b, node)),)
    outer = b.span
    source = b.pin(expressions.evaluate(b, node.value))
    b.locate(node)
    try:
        found = listed(b, source)
    finally:
        b.span = outer
    return found if (items := elements(found)) is None else items


def _joined(b: Builder, kind: type, sources: list[Value]) -> Reference:
    def fill(made: Reference) -> None:
        for source in sources:
            attributes.call_method(b, made, "_fill" if kind is list else "_merge", source)

    return containers.collected(b, item_types.empty(kind), fill)


def _of_items(b: Builder, kind: type, items: list[Value]) -> Value:
    """A set of items or a dict of pairs. A few variants of a constant one stay constants, which can hold anything."""
    choices = [part for item in items for part in (elements(item) if kind is dict else None) or (item,)]
    variants = 1
    for part in choices:
        variants *= len(part.options) if type(part) is Choice else 1
    roll_back = b.checkpoint()
    try:
        if variants <= _MOST_VARIANTS:
            return b.for_each_option(lambda: at_build_time(kind, [static(b, item) for item in items]))
    except CompileError:
        roll_back()
    return _joined(b, kind, [Items(tuple(items))])


def table(b: Builder, node: ast.Dict) -> Value:
    sources: list[Value] = []
    for key, value in zip(node.keys, node.values, strict=True):
        if key is None:
            sources.append(b.pin(expressions.evaluate(b, value)))
        else:
            sources.append(Items((packed(expressions.spread(b, (key, value))),)))
    return containers.made(b, _merged(b, sources))


def _merged(b: Builder, sources: list[Value]) -> Value:
    """Each source is a dict, or pairs."""
    pairs: list[Value] = []
    for source in sources:
        is_table = type(source) is Static and isinstance(source.value, dict)
        items = elements(attributes.call_method(b, source, "items") if is_table else listed(b, source, eager=False))
        if items is None:
            return _joined(b, dict, sources)
        pairs += items
    return _of_items(b, dict, pairs)


def listed(b: Builder, source: Value, *, eager: bool = True) -> Value:
    """A new list of its items, in the compiler if their number is known. Without `eager`, any other is given back."""

    def one(source: Value) -> Value:
        roll_back = b.checkpoint()
        try:
            return packed(iteration.unrolled(b, source), list)
        except iteration.UnknownLength:
            roll_back()
        return containers.copied(b, list, source) if eager else source

    return deciding(b, one, source)


def comprehension(b: Builder, node: ast.ListComp | ast.SetComp | ast.DictComp) -> Value:
    items = expressions.generator(b, node)
    if type(node) is ast.ListComp:
        return containers.made(b, listed(b, items))
    return containers.made(b, new_set(b, items) if type(node) is ast.SetComp else _merged(b, [items]))


def new_list(b: Builder, source: Value | None = None, /) -> Value:
    return listed(b, source) if source else Static([])


def new_tuple(b: Builder, source: Value | None = None, /) -> Value:
    return packed(iteration.unrolled(b, b.decide(source)) if source else ())


def new_set(b: Builder, source: Value | None = None, /) -> Value:
    source = b.decide(source) if source else Static(())
    if (items := elements(listed(b, source, eager=False))) is None:
        return containers.copied(b, set, source)
    return _of_items(b, set, list(items))


def new_frozenset(b: Builder, source: Value | None = None, /) -> Value:
    source = b.decide(source) if source else Static(())
    items = elements(listed(b, source, eager=False))
    if items is not None and type(constants := packed(items)) is Static:
        return calls.call_at_build_time(b, frozenset, [constants], {})
    return containers.copied(b, frozenset, source if items is None else packed(items))


def new_dict(b: Builder, source: Value | None = None, /, **named: Value) -> Value:
    sources = [b.decide(source)] if source else []
    if sources and not named and type(sources[0]) is Reference:
        return containers.copied(b, dict, sources[0])
    return _merged(b, [*sources, Items(tuple(packed((Static(name), value)) for name, value in named.items()))])


def from_keys(b: Builder, keys: Value, value: Value = NONE, /) -> Value:
    if (items := elements(keys := b.decide(keys))) is not None:
        return _of_items(b, dict, [packed((key, value)) for key in items])

    def fill(made: Reference) -> None:
        iteration.each(b, keys, lambda key: _ignored(attributes.call_method(b, made, "__setitem__", b.pin(key), value)))

    return containers.collected(b, item_types.empty(dict), fill)


def _ignored(_: Value) -> None:
    pass


def _special(b: Builder, kind: type, setting: object, *sources: Value | None) -> Reference:
    def fill(made: Reference) -> None:
        for source in filter(None, sources):
            attributes.call_method(b, made, "_fill" if kind is deque else "_merge", source)

    role = (kind, presets.key(b, setting))
    return containers.collected(b, replace(item_types.empty(kind), setting=setting), fill, role)


def new_deque(b: Builder, iterable: Value | None = None, maxlen: Value = NONE) -> Value:
    return _special(b, deque, static(b, maxlen, "`maxlen`"), iterable)


def new_counter(b: Builder, source: Value | None = None, /, **named: Value) -> Value:
    return _special(b, Counter, None, source, new_dict(b, **named) if named else None)


def new_defaultdict(b: Builder, factory: Value = NONE, source: Value | None = None, /) -> Value:
    if type(factory := b.decide(factory)) is not Closure:
        return _special(b, defaultdict, static(b, factory, "what makes the values"), source)
    scope, names = factory.scope, {node.id for node in ast.walk(factory.node) if isinstance(node, ast.Name)}
    while scope.parent:
        if captured := sorted(names & scope.names.keys()):
            raise CompileError(
                f"what makes a `defaultdict`'s values can outlast `{captured[0]}`, so it cannot use it",
                "Use `setdefault(key, …)` on a plain dict.",
            )
        scope = scope.parent
    lasting = b.unit.heap.factories.setdefault(factory.node, replace(factory, scope=scope))
    return _special(b, defaultdict, lasting, source)


HANDLERS: list[tuple[object, Callable[..., Value]]] = [
    (list, new_list),
    (tuple, new_tuple),
    (set, new_set),
    (frozenset, new_frozenset),
    (dict, new_dict),
    (deque, new_deque),
    (Counter, new_counter),
    (defaultdict, new_defaultdict),
]


def annotate(b: Builder, value: Value, annotation: ast.expr) -> Value:
    """Takes the type of a new collection's items from the annotation of its local."""
    site = b.unit.heap.origin(value)
    if isinstance(site, Site) and kind_of(value) in containers.KINDS:
        scope: Scope = b.frame.scope
        while scope.parent:
            scope = scope.parent
        form = item_types.declared(functions.resolved(ast.unparse(annotation), scope))
        form = form and item_types.declared_at(form, None)
        if type(form) is Container and (form.value is None) == (kind_of(value) not in item_types.DICTS):
            blank = replace(item_types.empty(kind_of(value)), site=site)
            known = replace(
                blank, item=containers.unless_text(form.item), value=form.value and containers.unless_text(form.value)
            )
            b.unit.heap.widen(b, blank, known)
    return value
