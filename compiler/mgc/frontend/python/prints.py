"""Compiles `print`. All that only serves the message stands behind one test of whether anyone listens."""

import ast
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from mgc.base.messages import Catalogue
from mgc.frontend.advice import plain_strings
from mgc.frontend.model.builder import Builder, JumpTarget
from mgc.frontend.model.conversions import static
from mgc.frontend.model.values import NONE, Choice, Static, Value, describe, is_none, kind_of
from mgc.frontend.python import expressions, faults, operators, reprs
from mgc.ir import algebra
from mgc.ir.bodies import Body, Statement, descend
from mgc.ir.expressions import INT_MAX, Cell, Var
from mgc.ir.functions import PRINTING
from mgc.ir.program import Program
from mgc.ir.statements import Assign, Call, If, Raise, Run
from mgc.lang import printing
from mgc.lang.declarations import CompileError, current
from mgc.lang.storage import Shown

IS_HEARD = algebra.within(PRINTING, 1, INT_MAX)
MAY_LACK_A_CALLER = algebra.nonzero(Cell("mgc.from_the_console"))
"""It stands until all calls are known, and `runtime/debugging.py` then decides it."""
_ONLY_READING = {
    *("len", "min", "max", "abs", "sum", "any", "all", "sorted", "round", "isinstance", "range", "enumerate", "zip"),
    *("str", "repr", "int", "float", "bool", "list", "tuple", "set", "dict", "get", "keys", "values", "items", "join"),
    *("players", "where", "first", "count", "near", "holds", "in_mode", "running"),
}
"""The names of functions and methods that change nothing, unless they are the author's own."""


def is_builtin(b: Builder) -> bool:
    """Whether the name `print` means Python's own here."""
    found = expressions.lookup(b, "print")
    return type(found) is Static and found.value is print


def compile_call(b: Builder, node: ast.Call) -> None:
    """Arguments are worked out in order. Those after the last that has an effect are left to the listeners."""
    nodes = [*node.args, *(keyword.value for keyword in node.keywords)]
    for argument in node.args:
        plain_strings.check(b, argument)
    roll_back, needed = b.checkpoint(), 0
    for count, argument in enumerate(nodes, 1):
        if not _only_reads(b, argument, b.capture(partial(expressions.spread, b, [argument]))):
            needed = count
    roll_back()
    early = expressions.spread(b, nodes[:needed])

    def send() -> None:
        values = [*early, *expressions.spread(b, nodes[needed:])]
        count = len(values) - len(node.keywords)
        keywords = {keyword.arg or "**": value for keyword, value in zip(node.keywords, values[count:], strict=True)}
        _print(b, values[:count], keywords)

    _if_heard(b, send)


def compile_values(b: Builder, *arguments: Value, **keywords: Value) -> None:
    """For `print` under another name, or as a handler."""
    _if_heard(b, partial(_print, b, list(arguments), keywords))


def _only_reads(b: Builder, node: ast.expr, emitted: Body) -> bool:
    """A fault is an effect, and so may be whatever the author's own code does, such as a property."""
    statements = descend(emitted)
    if all(type(one) is Assign and type(one.target) is Var and one.target.fixed for one in statements):
        return True
    for inner in ast.walk(node):
        if isinstance(inner, (ast.Await, ast.NamedExpr)) or (
            isinstance(inner, ast.Call)
            and getattr(inner.func, "id", getattr(inner.func, "attr", "")) not in _ONLY_READING
        ):
            return False
        if isinstance(inner, ast.Subscript) and Run in map(type, statements):  # A lookup can add an entry.
            return False
    source, lines = b.frame.scope.source, range(node.lineno, (node.end_lineno or 0) + 1)

    def is_harmless(statement: Statement) -> bool:
        if type(statement) is Raise:
            is_incidental = statement.error is None or statement.error.kind is RuntimeError  # As in a loop over a dict.
            return b.is_optional(statement) or (is_incidental and not _may_fault(node))
        if type(statement) is Call and not statement.function.is_inline:
            return False
        return statement.span is None or (statement.span.file == source.name and statement.span.line in lines)

    return b.flow.reachable and all(map(is_harmless, statements))


def _may_fault(node: ast.expr) -> bool:
    """Whether Python could raise in the library's code for it. Reading a field and writing a value out cannot."""
    called = (inner.func for inner in ast.walk(node) if isinstance(inner, ast.Call))
    others = any(ast.unparse(function) not in ("len", "str", "repr", "players") for function in called)
    return others or any(isinstance(inner, (ast.BinOp, ast.Subscript)) for inner in ast.walk(node))


def _if_heard(b: Builder, send: Callable[[], None]) -> None:
    """A fault in showing a value ends only the message, so that listening changes nothing in the game."""

    def attempt(stopped: JumpTarget) -> None:
        with b.leading_to(stopped):
            send()

    def heard() -> None:
        b.block(attempt)
        if Raise in map(type, descend(tuple(b.body))):
            faults.report_if_any(b)
        if any(type(statement) is not Assign for statement in b.body[:-1]):  # A lone `tellraw` costs no more.
            b.call(printing.stop_if_unheard)

    with _as_an_aside(b):
        b.branch(IS_HEARD, heard)


def _print(b: Builder, arguments: list[Value], keywords: dict[str, Value]) -> None:
    for name in sorted(keywords.keys() - {"sep", "end", "file", "flush"}):
        raise CompileError(f"`print` has no `{name}`", "It takes values, `sep` and `end`.")
    if static(b, keywords.get("file", NONE), "`file`") not in (None, sys.stdout, sys.stderr):
        raise CompileError("the game cannot write to a file", "Leave `file` out.")
    separator, end = (_words(b, name, keywords.get(name, NONE)) for name in ("sep", "end"))
    line = reprs.joined([reprs.pieces(b, value) for value in arguments], separator or [" "])
    match end or ["\n"]:
        case [str(words)] if words.endswith("\n"):
            line.append(words.removesuffix("\n"))
        case others:
            line += [*others, Static(printing.UNFINISHED)]
    _send(b, reprs.as_text(line))


def _words(b: Builder, name: str, value: Value) -> list[reprs.Piece]:
    options = value.options.values() if type(value) is Choice else (value,)
    if is_none(value):
        return []
    for option in options:
        if not issubclass(kind_of(option), (str, Shown)):
            raise CompileError(f"`{name}` is a string, but this is {describe(option)}", f'Write it like `{name}=", "`.')
    return reprs.pieces(b, value)


def _send(b: Builder, text: Value) -> None:
    b.for_each_option(lambda: b.call(printing.send, Static(f"{b.blame or b.span}: "), text))


@contextmanager
def _as_an_aside(b: Builder) -> Iterator[None]:
    """What is printed is no message of the game's, to be translated, and what it puts in storage is no state."""
    declarations = current()
    catalogue, uses_storage = declarations.catalogue, b.unit.uses_storage
    declarations.catalogue = Catalogue()
    try:
        yield
    finally:
        declarations.catalogue, b.unit.uses_storage = catalogue, uses_storage or b.unit.can_fail


def pass_on_reply(b: Builder, text: Value) -> None:
    """An author's `reply` to the console or a command block is printed, and said if no player could read that."""

    def pass_on() -> None:
        _send(b, text)
        b.call(printing.say_if_alone, text)

    def if_unanswered() -> None:
        b.branch(operators.truth(b, b.call(printing.has_no_caller)), pass_on)

    if b.frame.caller and not b.frame.caller.scope.source.is_library:
        b.branch(MAY_LACK_A_CALLER, if_unanswered)


def is_used(program: Program) -> bool:
    return any(is_a_print(statement) for function in program.functions() for statement in function.statements)


def is_a_print(statement: Statement) -> bool:
    return type(statement) is If and statement.condition is IS_HEARD


def is_passing_on(statement: Statement) -> bool:
    return type(statement) is If and statement.condition is MAY_LACK_A_CALLER
