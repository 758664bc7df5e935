"""Compiles functions that `yield`. One is compiled in place, with the code that uses it where each `yield` stands."""

import ast
import contextlib
from collections.abc import Callable, Mapping
from functools import partial
from types import MethodType

from mgc.frontend.model.builder import Action, Builder, JumpTarget
from mgc.frontend.model.conversions import deciding, static
from mgc.frontend.model.hooks import Intrinsic
from mgc.frontend.model.values import NONE, Bound, Closure, Instance, Native, Static, Stream, Value, describe
from mgc.frontend.python import attributes, calls, expressions, faults, iteration
from mgc.frontend.python.surroundings import Surroundings
from mgc.frontend.source.sources import contains
from mgc.ir.expressions import FALSE
from mgc.ir.functions import FAULT
from mgc.ir.statements import Assign
from mgc.lang.declarations import CompileError

_CONSUMER, _WAITS = "<consumer>", "<waits>"
"""Further arguments of a generator: what compiles the use of an item, and whether that waits."""
_MAKES_MANAGERS = contextlib.contextmanager(lambda: iter(())).__code__


class Managed:
    """What a function with `@contextmanager` gives."""


def _run(b: Builder, function: Closure, arguments: Mapping[str, Value], use: iteration.Visit, waits: bool) -> None:
    if calls.is_being_compiled(b, function) and not function.scope.source.is_builtin:
        hint = "Have a recursive function call a function for each item, or append to a list."
        raise CompileError(f"the generator `{function.name}` cannot use itself", hint)
    calls.expand(b, function, {**arguments, _CONSUMER: Native(use), _WAITS: Static(waits)})


def start(b: Builder, function: Closure, arguments: Mapping[str, Value]) -> Value:
    def each(visit: iteration.Visit, waits: bool) -> None:
        outside, depth = Surroundings(b), len(b.open_blocks)
        way_out = b.way_out

        def attempt(item: Value, done: JumpTarget, stopped: JumpTarget) -> None:
            with outside.again(), b.leading_to(stopped):
                visit(item)
            b.jump(done)

        def guarded(item: Value, done: JumpTarget) -> None:
            # The generator is closed on the way, but its handlers do not see a fault in the loop's body.
            b.block(partial(attempt, item, done))
            fault = b.copied(FAULT)
            b.emit(Assign(FAULT, FALSE))
            b.close_blocks(depth)
            with b.leading_to(way_out):
                faults.raise_again(b, fault)

        def use(item: Value) -> None:
            if len(b.open_blocks) > depth:
                b.block(partial(guarded, item))
            else:
                with outside.again():
                    visit(item)

        _run(b, function, arguments, use, waits)

    b.iterators.add(items := Stream(each))
    return items


def waits_at_a_yield(b: Builder) -> bool:
    return _WAITS in b.frame.scope.names and bool(static(b, expressions.lookup(b, _WAITS)))


def compile_yield(b: Builder, node: ast.Yield | ast.YieldFrom) -> Value:
    use = b.frame.scope.names.get(_CONSUMER)
    if not isinstance(use, Native):
        hint = (
            "Loop over it from another function. An `async def` cannot `yield`, but a loop over a generator can wait."
        )
        raise CompileError("nothing can take what this yields", hint)
    value = b.pin(expressions.evaluate(b, node.value)) if node.value else NONE

    def give(item: Value) -> None:
        use.call(b.pin(item))

    if isinstance(node, ast.Yield):
        give(value)
    else:
        iteration.each(b, value, give, waits=waits_at_a_yield(b))
    return NONE


def makes_managers(target: object) -> bool:
    return getattr(target, "__code__", None) is _MAKES_MANAGERS


def call_decorated(b: Builder, target: object, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    receiver = [Static(target.__self__)] if isinstance(target, MethodType) else []
    return _new_manager(b, Static(vars(target)["__wrapped__"]), *receiver, *arguments, **keywords)


def _new_manager(b: Builder, decorated: Value, /, *arguments: Value, **keywords: Value) -> Value:
    function = b.unit.closure(decorated.value) if isinstance(decorated, Static) else decorated
    if not (isinstance(function, Closure) and contains(function.node, ast.Yield)):
        raise CompileError(f"`contextmanager` takes a function that yields, and {describe(decorated)} does not")
    given = calls.bind(function, list(arguments), keywords)
    manager = Instance(Managed, {"run": Native(lambda use: _run(b, function, given, use.call, True))}, frozen=True)
    b.iterators.add(manager)
    return manager


def manage(b: Builder, manager: Value, name: Callable[[Value], None], body: Action) -> None:
    """The generator goes on after a jump out of the block too, so the jump is noted, and made once it has ended."""
    outside, frame, step, result = Surroundings(b), b.frame, b.variable(), b.variable()
    leave, loop = frame.leave, frame.loops[-1:]

    def leave_later(end: JumpTarget, value: Value) -> None:
        b.assign(result, value, keep_constant=True)
        b.jump(end)

    def noting(word: str, done: JumpTarget, action: Callable[[JumpTarget], object]) -> None:
        b.block(action)
        b.assign(step, Static(word))
        b.jump(done)

    def run_block(done: JumpTarget, ended: JumpTarget, returned: JumpTarget, *jumps: JumpTarget) -> None:
        if len(jumps) < 2:
            noting(("break", "continue")[len(jumps)], done, partial(run_block, done, ended, returned, *jumps))
            return
        frame.leave, frame.loops = partial(leave_later, returned), [(jumps[0], jumps[1])]
        body()
        b.jump(ended)

    def block(done: JumpTarget) -> None:
        noting("end", done, lambda ended: noting("return", done, partial(run_block, done, ended)))

    def use(entered: Value) -> None:
        deciding(b, require_first, b.read(step))
        b.assign(step, Static("end"))
        way_out, catching = b.way_out, b.catching
        with outside.again(), b.leading_to(way_out):
            b.catching = catching
            name(entered)
            b.block(block)

    def require_first(word: Value) -> None:
        if static(b, word) != "start":
            b.fail(RuntimeError, "generator didn't stop")

    def go_on(word: Value) -> None:
        match static(b, word):
            case "start":
                b.fail(RuntimeError, "generator didn't yield")
            case "return" if leave:
                leave(b.read(result))
            case "break" | "continue" as jump:
                b.jump(loop[0][jump == "continue"])

    b.assign(step, Static("start"))
    attributes.call_method(b, manager, "run", Native(use))
    if b.flow.reachable:
        deciding(b, go_on, b.read(step))
    b.forget(step)
    b.forget(result)


INTRINSICS: list[tuple[object, Intrinsic]] = [
    (contextlib.contextmanager, lambda b, function: Bound(Static(_new_manager), function)),
    (_new_manager, _new_manager),
]
