"""Compiles loops over ranges, groups, generator expressions and build-time collections."""

import ast
from collections.abc import Callable
from functools import partial

from mgc.base.recursion import release
from mgc.frontend.model.builder import Builder, Frame, JumpTarget
from mgc.frontend.model.conversions import deciding, elements, is_group, packed
from mgc.frontend.model.values import (
    Choice,
    Generator,
    Native,
    Number,
    Range,
    Scope,
    Static,
    Stream,
    Value,
    describe,
    encode,
)
from mgc.frontend.python import attributes, expressions, protocols, statements
from mgc.frontend.source.sources import assigned_names
from mgc.ir import algebra
from mgc.ir.expressions import INT_MAX, INT_MIN, Binary, Bounds, Const, Expr, Var
from mgc.ir.statements import Assign
from mgc.lang.declarations import CompileError
from mgc.lang.state import State

type Visit = Callable[[Value], None]


class UnknownLength(CompileError):
    def __init__(self) -> None:
        super().__init__(
            "a tuple's length has to be known at build time, and this one's is known only in the game",
            "Make it a list: `list(…)` or `[…]`.",
        )


def each(b: Builder, source: Value, visit: Visit, *, waits: bool = False) -> None:
    """Emits a loop. `visit` compiles its body; it may be called any number of times, and always in this frame."""
    frame, span, blame = b.frame, b.span, b.blame

    def visit_here(item: Value) -> None:
        with b.inside(frame):
            b.span, b.blame = span, blame
            visit(item)

    match source:
        case Choice():
            deciding(b, lambda option: each(b, option, visit, waits=waits), source)
        case Static(range() as numbers):
            ends = (Const(encode(end)) for end in (numbers.start, numbers.stop, numbers.step))
            _count(b, Range(*ends), visit_here)
        case Range():
            _count(b, source, visit_here)
        case Generator():
            _generate(b, source, visit_here, lambda inner, turn: each(b, inner, turn, waits=waits))
        case Stream():
            source.each(visit_here, waits)
        case _ if is_group(source) or protocols.defines(b, source, "_each"):
            attributes.call_method(b, source, "_each_with_waits" if waits else "_each", Native(visit_here))
        case _ if not isinstance(source, Static) and protocols.defines(b, source, "__iter__"):
            each(b, attributes.call_method(b, source, "__iter__"), visit, waits=waits)
        case Static(State()) if protocols.defines(b, source, "__iter__"):
            each(b, attributes.call_method(b, source, "__iter__"), visit, waits=waits)
        case _ if (items := elements(source)) is not None:
            for item in items:
                if b.flow.reachable:
                    visit_here(item)
        case _:
            raise CompileError(
                f"{describe(source)} cannot be looped over", "Loop over a collection, a group or a `range`."
            )


def unrolled(b: Builder, source: Value) -> tuple[Value, ...]:
    """The items of a comprehension or collection whose length is known at build time."""
    if not isinstance(source, Generator):
        if (items := elements(source)) is None:
            raise UnknownLength
        return items
    found: list[Value] = []
    body = b.body

    def collect(item: Value) -> None:
        if b.body is not body:
            raise UnknownLength
        found.append(b.pin(item))

    def unroll(inner: Value, visit: Visit) -> None:
        for item in unrolled(b, inner):
            visit(item)

    _generate(b, source, collect, unroll)
    return tuple(found)


def _generate(b: Builder, generator: Generator, visit: Visit, loop: Callable[[Value, Visit], None]) -> None:
    node = generator.node
    scope = Scope(generator.scope.source, parent=generator.scope)
    for clause in node.generators:
        scope.names |= {name: b.variable(name) for name in assigned_names(ast.Expr(clause.target))}

    def take(position: int, item: Value) -> None:
        statements.store(b, node.generators[position].target, item, keep_constant=True)
        filtered(position, node.generators[position].ifs)

    def filtered(position: int, tests: list[ast.expr]) -> None:
        if tests:
            passes = expressions.condition(b, tests[0])
            if not isinstance(passes, Const):
                b.branch(passes, partial(filtered, position, tests[1:]))
            elif passes.value:
                filtered(position, tests[1:])
        elif position + 1 < len(node.generators):
            loop(b.pin(expressions.evaluate(b, node.generators[position + 1].iter)), partial(take, position + 1))
        elif isinstance(node, ast.DictComp):
            visit(packed(expressions.spread(b, (node.key, node.value))))
        else:
            visit(expressions.evaluate(b, node.elt))

    within = b.catching if type(node) is ast.GeneratorExp else None
    with b.inside(Frame(scope, b.frame.function, b.frame, called_at=b.span, generator_within=within)):
        loop(generator.source, partial(take, 0))
    release(filtered)


def _count(b: Builder, numbers: Range, visit: Visit) -> None:
    step = numbers.step
    counter = Var(bounds=_reach(numbers))
    rising = algebra.compare(">", step, Const(0))
    falling = algebra.compare("<", step, Const(0))
    in_range = algebra.either(
        (
            algebra.both((rising, algebra.compare("<", counter, numbers.stop))),
            algebra.both((falling, algebra.compare(">", counter, numbers.stop))),
        )
    )

    def turn(done: JumpTarget) -> None:
        b.branch(algebra.negate(in_range), lambda: b.jump(done))
        visit(Number(counter))
        if _may_overflow(numbers.stop, step):
            headroom = algebra.both((rising, algebra.compare(">", counter, algebra.binary("-", Const(INT_MAX), step))))
            footroom = algebra.both((falling, algebra.compare("<", counter, algebra.binary("-", Const(INT_MIN), step))))
            b.branch(algebra.either((headroom, footroom)), lambda: b.jump(done))
        b.emit(Assign(counter, Binary("+", counter, step)))

    b.emit(Assign(counter, numbers.start))
    b.loop(turn)


def _reach(numbers: Range) -> Bounds:
    """A counter never turns back, which is what proves that it is no negative index."""
    (lowest, highest), (least, most) = algebra.bounds(numbers.start), algebra.bounds(numbers.step)
    return (lowest if least >= 0 else INT_MIN, highest if most <= 0 else INT_MAX)


def _may_overflow(stop: Expr, step: Expr) -> bool:
    (lowest, highest), (least, most) = algebra.bounds(stop), algebra.bounds(step)
    return highest - 1 + most > INT_MAX or lowest + 1 + least < INT_MIN
