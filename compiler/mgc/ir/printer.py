"""The IR as text, for `mgc explain --ir`, for the verifier's reports and for the tests of the passes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from mgc.ir.bodies import FUNCTION, Body, Label, Statement
from mgc.ir.expressions import (
    CALLER,
    INSTANCE_MARK,
    INT_MAX,
    INT_MIN,
    PLAYERS,
    TRUE,
    All,
    Around,
    Binary,
    Cell,
    Compare,
    Const,
    Data,
    Either,
    Expr,
    Field,
    Matching,
    Not,
    Selects,
    Var,
    Within,
)
from mgc.ir.functions import Function
from mgc.ir.holes import Hole, Use
from mgc.ir.selectors import Options
from mgc.ir.statements import (
    Admit,
    Assign,
    Call,
    DescribeFault,
    Exit,
    ForEach,
    If,
    Labelled,
    Loop,
    Raise,
    ResetColumn,
    Return,
    Run,
    SortFault,
    Suspend,
)

_INDENT = "    "


def text_of(
    functions: Iterable[Function], *, with_lines: bool = False, earlier: Mapping[Function, Function] | None = None
) -> str:
    """`with_lines` adds the Python line to each statement that starts a new one.

    A function that has a copy in `earlier` is shown as that copy.
    """
    names, earlier = _Names(), earlier or {}
    listings = (_Printer(names, with_lines).function(one, earlier.get(one, one)) for one in functions)
    texts = ("".join(f"{line}\n" for line in lines) for lines in listings)
    return INSTANCE_MARK.sub("<n>", "\n".join(texts))


class _Names:
    """Tells things of one name apart by a number, in the order in which they are met."""

    def __init__(self) -> None:
        self._given: dict[object, str] = {}
        self._uses: Counter[str] = Counter()

    def of(self, thing: object, name: str, *, always_numbered: bool = False) -> str:
        if thing not in self._given:
            self._uses[name] += 1
            count = self._uses[name]
            self._given[thing] = f"{name}{count}" if always_numbered else name if count == 1 else f"{name}'{count}"
        return self._given[thing]


class _Printer:
    def __init__(self, functions: _Names, with_lines: bool) -> None:
        self._functions, self._locals, self._with_lines = functions, _Names(), with_lines
        self._line = ""

    def function(self, named: Function, function: Function) -> Iterator[str]:
        parameters = ", ".join("@" * var.is_bound + self._expr(var) for var in function.parameters)
        keyword = "function" if function.resume_point is None else "task"
        instances = f" for each {function.instance_set.name}" if function.instance_set else ""
        place = f"  # {function.span}" if self._with_lines and function.span else ""
        yield f"{keyword} {self._callee(named)}({parameters}){instances}:{place}"
        yield from self._body(function.body)

    def _callee(self, function: Function) -> str:
        return self._functions.of(function, function.path)

    def _label(self, label: Label) -> str:
        return "function" if label is FUNCTION else self._locals.of(label, "L", always_numbered=True)

    def _body(self, body: Body) -> Iterator[str]:
        if not body:
            yield _INDENT + "pass"
        for statement in body:
            line, note = str(statement.span or self._line), ""
            if self._with_lines and line != self._line:
                self._line, note = line, f"  # {line}"
            yield _INDENT + self._head(statement) + note
            for position, inner in enumerate(statement.bodies()):
                if position and inner:
                    yield _INDENT + "else:"
                if inner or not position:
                    yield from (_INDENT + text for text in self._body(inner))

    def _head(self, statement: Statement) -> str:
        match statement:
            case Assign(target, value):
                return f"{self._expr(target)} = {self._expr(value)}"
            case Run(command, holes, executor=executor):
                who, fillings = f" as {self._expr(executor)}" if executor else "", list(map(self._hole, holes))
                pieces = [*(clause.spelled(fillings) for clause in command.clauses), command.spelled(fillings)]
                return f"{self._result(statement)}run{who}{''.join(f' `{piece}`' for piece in pieces if piece)}"
            case Call(function, arguments, _, resumes, saves, instance):
                text = f"{'resume' if resumes else 'call'} {self._callee(function)}({self._list(arguments)})"
                text += f" in instance {self._expr(instance)}" if instance else ""
                return self._result(statement) + text + (f" saving {self._list(saves)}" if saves else "")
            case If(condition):
                return f"if {self._expr(condition)}:"
            case Labelled(label):
                return f"{'loop' if isinstance(statement, Loop) else 'block'} {self._label(label)}:"
            case ForEach(group, _, shuffled, limit):
                return f"for {self._group(group)}{' shuffled' * shuffled}{'' if limit is None else f' limit {limit}'}:"
            case Exit(label):
                return f"exit {self._label(label)}"
            case Return(value, failed):
                return "return" + " failure" * failed + (f" {self._expr(value)}" if value else "")
            case Raise(label, error, _, after):
                cause = f" after {self._callee(after)}" if after else ""
                cause = f" {error.kind.__name__}({error.message!r})" if error else cause
                return f"raise{cause} to {self._label(label)}"
            case Suspend():
                return "suspend"
            case ResetColumn(column, named):
                return f"reset column {column.name}" + (f" of `{named}`" if named else "")
            case Admit():
                return "admit players"
            case SortFault(result, code):
                return f"{self._expr(result)} = sort fault {self._expr(code)}"
            case DescribeFault(code):
                return f"describe fault {self._expr(code)}"
        return type(statement).__name__

    def _result(self, statement: Statement) -> str:
        return f"{self._expr(statement.defines)} = " if statement.defines else ""

    def _list(self, expressions: Iterable[Expr]) -> str:
        return ", ".join(map(self._expr, expressions))

    def _hole(self, hole: Hole) -> str:
        if hole.use is Use.EXECUTOR:
            return "@s"
        is_fixed = bool(hole.source) and not (isinstance(hole.value, (Var, Cell)) and hole.value.stored)
        return f"{{{hole.source if is_fixed else self._expr(hole.value) + hole.source}:{hole.use.name.lower()}}}"

    def _group(self, group: Matching) -> str:
        among = group.player.population or PLAYERS
        player = self._expr(group.player)
        return f"{player} in {among}" + ("" if group.where == TRUE else f" where {self._expr(group.where)}")

    def _operand(self, expr: Expr) -> str:
        is_a_call = isinstance(expr, Binary) and expr.operator in ("min", "max")
        is_compound = isinstance(expr, (Binary, Compare, Within, Not, All, Either)) and not is_a_call
        return f"({self._expr(expr)})" if is_compound else self._expr(expr)

    def _expr(self, expr: Expr) -> str:
        match expr:
            case Const(value):
                return str(value)
            case Data(snbt):
                return snbt
            case Var() if expr is CALLER:
                return "CALLER"
            case Var(name):
                return self._locals.of(expr, "$" * expr.stored + (name or "%"), always_numbered=not name)
            case Cell(name):
                return ("$" if expr.stored else "#") + name
            case Field(player, column):
                return f"{self._expr(player)}[{column.name}]"
            case Binary("min" | "max" as operator, left, right):
                return f"{operator}({self._list((left, right))})"
            case Binary(operator, left, right) | Compare(operator, left, right):
                return f"{self._operand(left)} {operator} {self._operand(right)}"
            case Within(value, low, high):
                return f"{self._operand(value)} {_range(low, high)}"
            case Not(condition):
                return f"not {self._operand(condition)}"
            case All(conditions) | Either(conditions):
                parts = (self._operand(p) if isinstance(p, (All, Either)) else self._expr(p) for p in conditions)
                return (" and " if isinstance(expr, All) else " or ").join(parts)
            case Matching():
                return f"count({self._group(expr)})"
            case Selects(player, options):
                return f"selects({', '.join((self._expr(player), *_options(options)))})"
            case Around(player, anchor, offset, options):
                return f"around({', '.join(filter(None, (self._list((player, anchor)), offset, *_options(options))))})"


def _options(options: Options) -> list[str]:
    return [option.spelled() for option in options]


def _range(low: int, high: int) -> str:
    if low == high:
        return f"== {low}"
    return f"<= {high}" if low == INT_MIN else f">= {low}" if high == INT_MAX else f"in {low}..{high}"
