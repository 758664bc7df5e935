"""Runs a game's source under CPython, with the language's one difference: ints wrap at 32 bits."""

import ast
import dataclasses
import enum
import inspect
import math
import operator
import traceback
import types

from support.games import PRELUDE

_FILE = "game.py"
_IN_PLACE = {ast.Add: "iadd", ast.Sub: "isub", ast.Mult: "imul", ast.Div: "itruediv", ast.FloorDiv: "ifloordiv"}
_IN_PLACE |= {ast.Mod: "imod", ast.BitOr: "ior", ast.BitAnd: "iand", ast.BitXor: "ixor"}


def _fits(value):
    return -(2**31) <= value < 2**31


class _Wrapping(ast.NodeTransformer):
    def _wrapped(self, node):
        return ast.copy_location(ast.Call(ast.Name("_wrap"), [self.generic_visit(node)], []), node)

    visit_BinOp = visit_UnaryOp = _wrapped

    def visit_AugAssign(self, node):
        """The parts of the target are worked out once, and before the value."""
        lines, target = [], node.target
        for part in [name for name in ("value", "slice") if hasattr(target, name)]:
            lines.append(f"_{part} = {ast.unparse(getattr(target, part))}")
            setattr(target, part, ast.Name(f"_{part}"))
        place, value = ast.unparse(target), ast.unparse(node.value)
        lines.append(f"{place} = _wrap(_operator.{_IN_PLACE[type(node.op)]}({place}, ({value})))")
        return self.visit(ast.increment_lineno(ast.parse("; ".join(lines)), node.lineno - 1)).body

    def visit_MatchValue(self, node):
        return node


class _Group:
    def __init__(self, members):
        self.members = members

    def __iter__(self):
        return iter(self.members())

    def __len__(self):
        return len(self.members())

    def where(self, test):
        return _Group(lambda: [member for member in self if test(member)])

    def first(self):
        return next(iter(self), None)

    def top(self, count, key):
        return sorted(self, key=key, reverse=True)[:count]


def _whole(convert):
    """A float that becomes an int does not wrap."""

    def checked(value):
        if not _fits(result := convert(value)):
            raise OverflowError
        return result

    return checked


class Oracle:
    """One game in CPython, in which a wait ends at once. `lines` is what a player has read."""

    def __init__(self, source, players=0):
        self.lines, self.ticks, self.operations = [], 0, 0
        self.has_odd_floats = False
        """It has met a float that the language leaves out: infinite, NaN, beyond 1e±76, or too long to show."""
        self.names = self._language(players)
        tree = _Wrapping().visit(ast.parse("\n" * PRELUDE.count("\n") + source))
        exec(compile(ast.fix_missing_locations(tree), _FILE, "exec"), self.names)

    def _language(self, players):
        def everyone(kind):
            members = [kind() for _ in range(players)]
            return _Group(lambda: members)

        maths = vars(math) | {"floor": _whole(math.floor), "ceil": _whole(math.ceil)}
        return {
            "_wrap": self._wrap,
            "_operator": operator,
            "abs": lambda value: self._wrap(abs(value)),
            "sum": lambda values, start=0: self._wrap(sum(values, start)),
            "int": _whole(int),
            "round": _whole(round),
            "math": types.SimpleNamespace(**maths),
            "enum": enum,
            "dataclass": dataclasses.dataclass,
            "game": types.SimpleNamespace(function=lambda function: function),
            "State": object,
            "Player": type("Player", (), {"tell": self.tell}),
            "saved": lambda value: value,
            "players": everyone,
            "audience": lambda: self,
            "sleep": self._sleep,
        }

    def _wrap(self, value):
        self.operations += 1
        if type(value) is float:
            self.has_odd_floats |= not (value == 0 or 1e-76 < abs(value) < 1e76)
            if not math.isfinite(value):  # The program is set aside, and a loop that shrinks the value would not end.
                raise OverflowError
            return value + 0.0  # This turns a negative zero into zero.
        return (value + 2**31) % 2**32 - 2**31 if type(value) is int else value

    async def _sleep(self, ticks):
        self.ticks += max(ticks, 0)

    def tell(self, text):
        self.operations += 1
        self.has_odd_floats |= any(type(value) is float and abs(value) >= 1e18 for value in text.values)
        self.lines.append("".join(p if isinstance(p, str) else format(p.value, p.format_spec) for p in text))

    def attempt(self, function, *arguments):
        """Gives the function's result. If it raises, that is None, and `lines` names the exception and its place."""
        try:
            result = self.names[function](*arguments)
            return result.send(None) if inspect.iscoroutine(result) else result
        except StopIteration as end:
            return end.value
        except Exception as error:
            *_, line = (n for frame, n in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == _FILE)
            self.lines.append(f"{type(error).__name__} at {_FILE}:{line}")
            return None


def load(source, players=0):
    """The game's names."""
    return Oracle(source, players).names
