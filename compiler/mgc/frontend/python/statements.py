"""Compiles statements. After a mistake it goes on with the next one, so that one build reports them all."""

import ast
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FunctionType, MethodType

from mgc.frontend.model.builder import Builder, EndlessExpansion, JumpTarget
from mgc.frontend.model.conversions import deciding
from mgc.frontend.model.flow import Unusable, Variable
from mgc.frontend.model.values import (
    NONE,
    AlreadyReported,
    Choice,
    Coroutine,
    Generator,
    Scope,
    Stream,
    Value,
    describe,
    kind_of,
)
from mgc.frontend.python import (
    attributes,
    containers,
    displays,
    exceptions,
    expressions,
    faults,
    generators,
    iterables,
    iteration,
    mistakes,
    operators,
    patterns,
    prints,
    protocols,
    scopes,
    subscripts,
    try_blocks,
    with_blocks,
)
from mgc.frontend.source.sources import assigned_names, contains, may_act
from mgc.ir.algebra import negate
from mgc.ir.expressions import Const, Expr, Var, Within
from mgc.lang.declarations import CompileError
from mgc.lang.waiting import Handler

_MOVE_UP = "Move it to module level."
_UNSUPPORTED: dict[type, tuple[str, str]] = {
    ast.TryStar: ("except*", "The game has no groups of exceptions. Use a plain `except`."),
    ast.ClassDef: ("class", _MOVE_UP),
    ast.TypeAlias: ("type", _MOVE_UP),
    ast.AsyncFor: ("async for", "Use a plain `for`. Its body may `await`."),
    ast.AsyncWith: ("async with", "Use a plain `with`. Its body may `await`."),
}


def compile_all(b: Builder, body: list[ast.stmt]) -> None:
    for node in body:
        if not b.flow.reachable:
            break
        if b.frame.scope.source.is_inline:
            _compile(b, node)
            continue
        if not recovering(b, node, partial(_compile, b, node)):
            for name in assigned_names(ast.Module([node], [])):
                with suppress(AlreadyReported):
                    b.flow.bindings[variable_named(b, name)] = Unusable()
            if isinstance(node, (ast.Return, ast.Raise)):
                b.flow.reachable = False
            elif isinstance(node, (ast.For, ast.With)):
                _check_body(b, node)


def _check_body(b: Builder, node: ast.For | ast.With) -> None:
    """After a mistake in a block's first line. Whether the block is left early is then not known."""
    before = b.flow.copy()
    if isinstance(node, ast.For):
        _looping(b, node, lambda turn: turn())
    else:
        compile_all(b, node.body)
    b.flow = before


def recovering(b: Builder, node: ast.stmt | ast.expr, action: Callable[[], object]) -> bool:
    """Runs an action, reporting a mistake in it at the node. Returns whether it went well."""
    b.locate(node)
    blame, flow, open_blocks = b.blame or b.span, b.flow, b.open_blocks
    listeners = flow.listeners
    try:
        try:
            action()
        except CompileError as mistake:
            mistakes.explain(b, node, mistake)
            raise
    except EndlessExpansion:
        raise
    except (CompileError, AlreadyReported) as mistake:
        if b.flow.reachable or flow.reachable:
            b.unit.report(mistake, blame)
        b.flow, b.open_blocks, flow.listeners = flow, open_blocks, listeners
        return False
    return True


def variable_named(b: Builder, name: str) -> Variable:
    scope: Scope | None = b.frame.scope
    while scope and name not in scope.names:
        scope = scope.parent
    variable = scope.names[name] if scope else None
    if not isinstance(variable, Variable):
        raise AlreadyReported  # At its `nonlocal`.
    return variable


def store(b: Builder, target: ast.expr, value: Value, *, keep_constant: bool = False) -> None:
    match target:
        case ast.Name():
            b.assign(variable_named(b, target.id), value, keep_constant=keep_constant)
        case ast.Attribute():
            value = value if isinstance(target.value, ast.Name) else b.pin(value)
            attributes.put(b, expressions.evaluate(b, target.value), attributes.mangled(b, target.attr), value)
        case ast.Subscript():
            value = b.pin(value)
            container, key = expressions.in_order(b, (target.value, target.slice))
            subscripts.put(b, container, key, value)
        case ast.Tuple() | ast.List():
            deciding(b, lambda option: _unpack(b, target.elts, option, keep_constant), value)


def _unpack(b: Builder, targets: list[ast.expr], value: Value, keep_constant: bool) -> None:
    star = next((index for index, target in enumerate(targets) if isinstance(target, ast.Starred)), None)
    items = iterables.unpacked(b, value, len(targets), star)
    for target, item in zip(targets, items, strict=True) if b.flow.reachable else ():
        store(b, target.value if isinstance(target, ast.Starred) else target, item, keep_constant=keep_constant)


def _compile(b: Builder, node: ast.stmt) -> None:
    match node:
        case ast.Expr() if type(call := node.value) is ast.Call and _is_a_print(b, call):
            prints.compile_call(b, call)
        case ast.Expr():
            _discard(b, node.value)
        case ast.If():
            _if(b, node)
        case ast.Return():
            assert b.frame.leave is not None
            b.frame.leave(expressions.evaluate(b, node.value) if node.value else NONE)
        case ast.Assign([target]):
            store(b, target, _requiring_a_use(b, target, expressions.evaluate(b, node.value)))
        case ast.Assign():
            value = b.pin(expressions.evaluate(b, node.value))
            for target in node.targets:
                store(b, target, value)
        case ast.AnnAssign(value=ast.expr() as source):
            value = displays.annotate(b, expressions.evaluate(b, source), node.annotation)
            store(b, node.target, _requiring_a_use(b, node.target, value))
        case ast.AugAssign():
            _update(b, node)
        case ast.While():
            _looping(b, node, lambda visit: _while(b, node.test, visit))
        case ast.For():
            _for(b, node)
        case ast.Match():
            patterns.compile_match(b, node)
        case ast.With():
            with_blocks.compile_with(b, node.items, node.body)
        case ast.Raise():
            faults.compile_raise(b, node)
        case ast.Assert():
            faults.compile_assert(b, node)
        case ast.Break() | ast.Continue():
            b.jump(b.frame.loops[-1][isinstance(node, ast.Continue)])
        case ast.Try():
            try_blocks.compile_try(b, node)
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            scopes.define(b, node)
        case ast.Global():
            scopes.check_global(b, node)
        case ast.Nonlocal():
            scopes.check_nonlocal(b, node)
        case ast.Import() | ast.ImportFrom():
            scopes.compile_import(b, node)
        case ast.Delete():
            for target in node.targets:
                _delete(b, target)
        case ast.Pass() | ast.AnnAssign():
            pass
        case _:
            keyword, hint = _UNSUPPORTED[type(node)]
            raise CompileError(f"`{keyword}` does not work in code that the game runs", hint)


def _is_a_print(b: Builder, call: ast.Call) -> bool:
    return type(call.func) is ast.Name and call.func.id == "print" and prints.is_builtin(b)


def _delete(b: Builder, target: ast.expr) -> None:
    match target:
        case ast.Name(name):
            expressions.lookup(b, name)
            b.flow.bindings[variable_named(b, name)] = Unusable(f"`{name}` may have been deleted", "Assign it again.")
        case ast.Tuple(parts) | ast.List(parts):
            for part in parts:
                _delete(b, part)
        case ast.Subscript():
            deciding(b, partial(_delete_item, b), *expressions.spread(b, (target.value, target.slice)))
        case _:
            raise CompileError("a field cannot be deleted", "Assign None or its default, or use `reset`.")


def _delete_item(b: Builder, container: Value, key: Value) -> None:
    if subscripts.with_known_ends(b, key, partial(_delete_item, b, container)):
        return
    if not protocols.defines(b, container := containers.changing(b, container), "__delitem__"):
        raise CompileError(f"the items of {describe(container)} are fixed at build time")
    attributes.call_method(b, container, "__delitem__", key)


def _requiring_a_use(b: Builder, target: ast.expr, value: Value) -> Value:
    if isinstance(target, ast.Name) and b.frame.function and issubclass(kind_of(value), Handler):
        names = (node for node in ast.walk(b.frame.function.node) if isinstance(node, ast.Name))
        if not any(name.id == target.id and isinstance(name.ctx, ast.Load) for name in names):
            message = f"a handler runs only inside a `with` block, and none opens `{target.id}`"
            raise CompileError(message, f"Write `with {target.id}:` and wait inside the block.")
    return value


def _discard(b: Builder, node: ast.expr) -> None:
    if type(node) is ast.Constant:
        return
    value = expressions.evaluate(b, node)
    if value is NONE and type(node) in (ast.Call, ast.Yield, ast.YieldFrom):
        return
    if type(value) is Choice and any(type(option) is Coroutine for option in value.options.values()):
        deciding(b, partial(_drop, b, node), value)
    else:
        _drop(b, node, value)


def _drop(b: Builder, node: ast.expr, value: Value) -> None:
    if isinstance(value, Coroutine):
        if b.unit.hooks.start_run(b, value):
            return
        name = value.function.name
        raise CompileError(f"`{name}` is async, so calling it does nothing", "Put `await` before it, or `start(…)` it.")
    if issubclass(kind_of(value), Handler):
        raise CompileError("a handler runs only inside a `with` block", "Write `with …:` and wait inside the block.")
    if b.frame.scope.source.is_inline and kind_of(value) in (FunctionType, MethodType):
        raise CompileError("a handler names a function without calling it", "Drop the `lambda:`, or add `()`.")
    has_effect = not isinstance(node, (ast.Compare, ast.Attribute)) and may_act(node)
    if isinstance(value, Stream):
        raise CompileError("this gives items one by one, and nothing takes them", "Loop over it with `for`.")
    if isinstance(node, ast.Call) and exceptions.is_exception(value):
        raise CompileError("this makes an exception, and does nothing with it", "Put `raise` before it.")
    if isinstance(value, Generator) or not (
        has_effect or (b.catching and isinstance(node, (ast.Subscript, ast.BinOp)))
    ):
        raise CompileError("this line has no effect", "To call a function, add `()`. To assign, use a single `=`.")


def _updated(b: Builder, node: ast.AugAssign, old: Value) -> Value:
    if type(old) is Choice and any(kind_of(option) in containers.KINDS for option in old.options.values()):
        return deciding(b, partial(_updated, b, node), old)
    old = containers.changing(b, old)
    old, operand = expressions.in_order(b, (node.value,), after=old)
    return protocols.in_place(b, node.op, old, operand) or operators.binary(b, node.op, old, operand)


def _update(b: Builder, node: ast.AugAssign) -> None:
    target, updated = node.target, partial(_updated, b, node)
    expressions.refuse_zero_divisor(node.op, node.value)

    def update_field(name: str, owner: Value) -> None:
        def as_usual() -> None:
            attributes.put(b, owner, name, updated(attributes.get_to_update(b, owner, name)))

        b.unit.hooks.update_field(b, owner, name, node.op, partial(expressions.evaluate, b, node.value), as_usual)

    match target:
        case ast.Name():
            store(b, target, updated(expressions.lookup(b, target.id)))
        case ast.Attribute():
            owner, name = b.pin(expressions.evaluate(b, target.value)), attributes.mangled(b, target.attr)
            deciding(b, partial(update_field, name), owner)
        case ast.Subscript():
            container, key = expressions.spread(b, (target.value, target.slice))
            container = containers.changing(b, container)
            subscripts.put(b, container, key, updated(subscripts.get(b, container, key)))


def tested(b: Builder, node: ast.expr) -> Expr:
    """A statement's condition. If it has a mistake, any will do, so that the bodies are still checked."""
    if b.frame.scope.source.is_inline:
        return expressions.condition(b, node)
    found: list[Expr] = []
    recovering(b, node, lambda: found.append(expressions.condition(b, node)))
    return found[0] if found else Within(Var(), 1, 1)


def _if(b: Builder, node: ast.If) -> None:
    test = tested(b, node.test)
    if isinstance(test, Const):
        compile_all(b, node.body if test.value else node.orelse)
    else:
        b.branch(test, lambda: compile_all(b, node.body), lambda: compile_all(b, node.orelse))


def _looping(b: Builder, node: ast.While | ast.For, drive: Callable[[Callable[[], None]], None]) -> None:
    """What `while` and `for` share. `drive` emits the loop around the function that compiles one turn."""
    frame = b.frame

    def turn(broken: JumpTarget, continued: JumpTarget) -> None:
        frame.loops.append((broken, continued))
        try:
            compile_all(b, node.body)
        finally:
            frame.loops.pop()

    def whole(broken: JumpTarget) -> None:
        drive(lambda: b.block(partial(turn, broken)))
        compile_all(b, node.orelse)

    b.block(whole)


def _while(b: Builder, test: ast.expr, turn: Callable[[], None]) -> None:
    def tested_turn(done: JumpTarget) -> None:
        holds = tested(b, test)
        if not isinstance(holds, Const):
            b.branch(negate(holds), lambda: b.jump(done))
        elif not holds.value:
            b.jump(done)
        turn()

    b.loop(tested_turn)


def _for(b: Builder, node: ast.For) -> None:
    source = b.pin(expressions.evaluate(b, node.iter))
    waits = any(contains(statement, ast.Await) for statement in node.body)
    waits = waits or try_blocks.waits_on_return(b, node)
    waits = waits or (contains(node, ast.Yield, ast.YieldFrom) and generators.waits_at_a_yield(b))

    def drive(turn: Callable[[], None]) -> None:
        def visit(item: Value) -> None:
            store(b, node.target, item, keep_constant=True)
            turn()

        iteration.each(b, source, visit, waits=waits)

    _looping(b, node, drive)
