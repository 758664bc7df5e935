"""Compiles the built-in functions that order, search and draw from anything that can be looped over."""

import itertools
import random
from collections.abc import Callable
from functools import partial

from mgc.frontend.model import item_types
from mgc.frontend.model.builder import Builder, JumpTarget
from mgc.frontend.model.conversions import at_build_time, elements, is_group, number, packed, static
from mgc.frontend.model.values import (
    NONE,
    Generator,
    Items,
    Native,
    Number,
    Range,
    Reference,
    Static,
    Stream,
    Value,
    describe,
    is_none,
    kind_of,
)
from mgc.frontend.python import attributes, calls, containers, displays, iteration, operators, protocols, subscripts
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, TRUE, Binary, Const, Expr, Var
from mgc.ir.statements import Assign
from mgc.lang import arithmetic, chances, sorting
from mgc.lang.declarations import CompileError

_NO = Static(False)


def _key_of(b: Builder, key: Value, item: Value) -> Value:
    return item if is_none(key) else b.pin(calls.apply(b, key, [item], {}))


def sort(b: Builder, source: Value, /, *, key: Value = NONE, reverse: Value = _NO) -> Value:
    items = displays.listed(b, b.decide(source))
    if (known := elements(items)) is not None:
        roll_back = b.checkpoint()
        keys = packed(_key_of(b, key, item) for item in known)
        if type(keys) is Static and type(reverse) is Static and isinstance(values := keys.value, tuple):
            order = at_build_time(sorted, range(len(known)), key=values.__getitem__, reverse=reverse.value)
            return packed((known[index] for index in order.value), list)  # type: ignore[attr-defined]
        roll_back()
        items = containers.copied(b, list, items, "sorted")
    calls.apply(b, attributes.get(b, items, "sort"), [], {"key": key, "reverse": reverse})
    return items


def extreme(b: Builder, name: str, source: Value, key: Value, default: Value | None) -> Value:
    """`min` or `max` of items and keys of any type that can be stored."""

    def paired(item: Value) -> Value:
        item = b.pin(item)
        return Items((_key_of(b, key, item), item))

    pairs = containers.copied(b, list, _mapped(b, source, paired), name)

    def paths(take: Callable[[Value], None]) -> None:
        def best() -> None:
            position = b.call(sorting.position_of_extreme, pairs, Static(name == "max"))
            pair = subscripts.get(b, pairs, b.pin(position))
            take(subscripts.get(b, pair, Static(1)) if b.flow.reachable else NONE)

        empty = (
            partial(take, default) if default else partial(b.fail, ValueError, f"{name}() iterable argument is empty")
        )
        b.branch(operators.truth(b, pairs), best, empty)

    return b.merged(paths)


def _mapped(b: Builder, source: Value, change: Callable[[Value], Value]) -> Stream:
    return Stream(lambda visit, waits: iteration.each(b, source, lambda item: visit(change(item)), waits=waits))


def map_items(b: Builder, function: Value, source: Value, /, *others: Value) -> Value:
    rows = zip_items(b, source, *others)
    return _mapped(b, rows, lambda row: calls.apply(b, function, list(elements(row) or ()), {}))


def filter_items(b: Builder, test: Value, source: Value, /) -> Value:
    def each(visit: iteration.Visit, waits: bool) -> None:
        def offer(item: Value) -> None:
            item = b.pin(item)
            _when(b, operators.truth(b, _key_of(b, test, item)), partial(visit, item))

        iteration.each(b, source, offer, waits=waits)

    return Stream(each)


def _when(b: Builder, condition: Expr, action: Callable[[], object]) -> None:
    if not isinstance(condition, Const):
        b.branch(condition, action)
    elif condition.value:
        action()


def iterate(b: Builder, source: Value, /) -> Value:
    return _mapped(b, source, lambda item: item)


def first(b: Builder, source: Value, default: Value | None = None, /) -> Value:
    if (source := b.decide(source)) not in b.iterators and type(source) not in (Generator, Stream):
        raise CompileError(f"`next` takes an iterator, and this is {describe(source)}", "Write `next(iter(…))`.")

    def paths(take: Callable[[Value], None], end: JumpTarget) -> None:
        def stop(item: Value) -> None:
            take(item)
            b.jump(end)

        iteration.each(b, source, stop)
        if default:
            take(default)
        elif any(frame.generator_within == b.catching for frame in b.frame.callers()):
            b.fail(RuntimeError, "generator raised StopIteration")
        else:
            b.fail(StopIteration, "there is no such item")

    return b.merged(lambda take: b.block(partial(paths, take)))


def unpacked(b: Builder, source: Value, count: int, star: int | None) -> tuple[Value, ...]:
    """The values for so many targets, of which the one at `star` takes the rest."""
    is_a_list = type(source) is Reference and source.kind is list
    listed = source if is_a_list else displays.listed(b, source)
    if (items := elements(listed)) is not None:
        if star is not None and (end := len(items) - count + star + 1) >= star:
            items = (*items[:star], containers.made(b, packed(items[star:end], list)), *items[end:])
        if len(items) != count:
            raise CompileError(f"{len(items)} values cannot be unpacked into {count} names")
        return items
    length, needed = b.pinned(number(calls.apply(b, Static(len), [listed], {}))), count - (star is not None)
    b.fail_if(
        algebra.compare("<", length, Const(needed)), ValueError, f"not enough values to unpack (expected {needed})"
    )
    if star is None:
        b.fail_if(
            algebra.compare(">", length, Const(count)), ValueError, f"too many values to unpack (expected {count})"
        )
    keys: list[object] = [index if star is None or index < star else index - count for index in range(count)]
    if star is not None:
        keys[star] = slice(star, star + 1 - count or None)
    return tuple(b.pin(subscripts.get(b, listed, Static(key))) for key in keys)


def _is_indexed(value: Value) -> bool:
    return kind_of(value) in item_types.LISTS or kind_of(value) in (tuple, range)


def zip_items(b: Builder, *sources: Value, strict: Value = NONE) -> Value:
    """The first source that has no indices leads the loop, and the others are looked up."""
    decided = [b.decide(source) for source in sources]
    decided = [one if kind_of(one) is range else displays.listed(b, one, eager=False) for one in decided]
    if all((elements(source) is not None) for source in decided):
        columns = [elements(source) or () for source in decided]
        if static(b, strict) and len(set(map(len, columns))) > 1:
            raise CompileError("the arguments of `zip` differ in length")
        return packed(map(packed, zip(*columns, strict=False)))
    leader = next((at for at, source in enumerate(decided) if not _is_indexed(source)), None)
    leader = next(at for at, source in enumerate(decided) if elements(source) is None) if leader is None else leader
    others = {
        at: source if _is_indexed(source) else containers.copied(b, list, source, f"zip {at}")
        for at, source in enumerate(decided)
        if at != leader
    }

    def has(at: int, index: Var) -> Expr:
        return algebra.compare("<", index, number(calls.apply(b, Static(len), [others[at]], {})))

    def require(condition: Expr) -> None:
        b.fail_if(
            algebra.negate(condition) if static(b, strict) else FALSE, ValueError, "zip() arguments differ in length"
        )

    def loop(visit: iteration.Visit, waits: bool, end: JumpTarget) -> None:
        b.emit(Assign(index := Var(bounds=(0, 2**31 - 1)), FALSE))

        def turn(item: Value) -> None:
            row, position = {leader: b.pin(item)}, b.copied(index)
            for at, source in others.items():
                require(is_there := b.pinned(has(at, position)))
                b.branch(algebra.within(is_there, 0, 0), partial(b.jump, end))
                row[at] = b.pin(subscripts.get(b, source, Number(position))) if elements(source) != () else NONE
            b.emit(Assign(index, Binary("+", index, TRUE)))
            visit(Items(tuple(row[at] for at in sorted(row))))

        if all(elements(source) != () for source in others.values()):
            iteration.each(b, decided[leader], turn, waits=waits)
        for at in others if static(b, strict) else ():
            require(algebra.negate(has(at, index)))

    return Stream(lambda visit, waits: b.block(partial(loop, visit, waits)))


def backwards(b: Builder, source: Value) -> Value | None:
    if not protocols.defines(b, source, "_each_backwards"):
        return None

    def each(visit: iteration.Visit, _: bool) -> None:
        attributes.call_method(b, source, "_each_backwards", Native(visit))

    return Stream(each)


def _sequence(b: Builder, population: Value, role: str) -> Value:
    """Something with indices. A group becomes a list of its players."""
    population = b.decide(population)
    if kind_of(population) in (set, frozenset, *item_types.DICTS) or type(population) in (Generator, Stream):
        raise CompileError(f"`random` cannot draw from {describe(population)}", "Write `list(…)` around it.")
    needs_a_list = is_group(population) or type(population) is Range
    return containers.copied(b, list, population, role) if needs_a_list else population


def _choice(b: Builder, seq: Value) -> Value:
    return b.call(arithmetic.choice, _sequence(b, seq, "choice"))


def _shuffle(b: Builder, x: Value) -> Value:
    if kind_of(x := b.decide(x)) not in item_types.LISTS:
        raise CompileError(f"`shuffle` changes a list, and this is {describe(x)}", "Make one first: `order = list(…)`.")
    return b.call(chances.shuffle, containers.changing(b, x))


def _sample(b: Builder, population: Value, k: Value) -> Value:
    if kind_of(population := b.decide(population)) is range:
        return b.call(chances.sample_of_range, population, k)
    return b.call(chances.sample, containers.readable(b, _sequence(b, population, "sample")), k)


def _choices(
    b: Builder, population: Value, weights: Value = NONE, *, cum_weights: Value = NONE, k: Value | None = None
) -> Value:
    if not is_none(cum_weights):
        totals = static(b, cum_weights, "`cum_weights`")
        weights = at_build_time(lambda: [high - low for low, high in itertools.pairwise([0, *totals])])  # type: ignore[misc]
    weights = b.decide(weights)
    if type(weights) in (Generator, Stream) or (
        type(weights) is not Reference and protocols.defines(b, weights, "_each")
    ):
        weights = containers.copied(b, list, weights, "weights")
    return b.call(chances.choices, _sequence(b, population, "choices"), weights, k or Static(1))


RANDOM: list[tuple[object, Callable[..., Value]]] = [
    (random.choice, _choice),
    (random.shuffle, _shuffle),
    (random.sample, _sample),
    (random.choices, _choices),
]
