"""Runs the library of doubles under CPython with every sum and product held to 32 bits, and makes floats to try."""

import ast
import math
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

from mgc.lang import doubles

PACKAGE = doubles.__name__
SMALLEST, TOO_LARGE = 2.0**-254, 2.0**256


def held(value):
    assert type(value) is int and -(2**31) <= value < 2**31, f"{value} does not fit in a score"
    return value


class _Checks(ast.NodeTransformer):
    """Puts `held` around each operation and operand, except the sums and products that go into `low_bits`."""

    def visit_Module(self, node):
        for statement in node.body:
            if isinstance(statement, ast.ImportFrom) and statement.module.startswith(PACKAGE):
                statement.module = checked(statement.module.rpartition(".")[2]).__name__
            if isinstance(statement, ast.FunctionDef) and statement.name not in ("to_pair", "from_pair", "low_bits"):
                statement.body = [self.visit(inner) for inner in statement.body]
        return node

    def visit_BinOp(self, node):
        node.left, node.right = self._held(self.visit(node.left)), self._held(self.visit(node.right))
        return self._held(node)

    def visit_UnaryOp(self, node):
        return self._held(self.generic_visit(node)) if isinstance(node.op, ast.USub) else self.generic_visit(node)

    def visit_AugAssign(self, node):
        value = ast.BinOp(ast.Name(node.target.id, ast.Load()), node.op, node.value)
        return ast.copy_location(ast.Assign([node.target], self.visit(value)), node)

    def visit_Call(self, node):
        if node.func.id == "low_bits":
            node.args = [self._wrapping(node.args[0])]
            return node
        return self._held(self.generic_visit(node)) if node.func.id == "abs" else self.generic_visit(node)

    def _wrapping(self, node):
        if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub, ast.Mult)):
            return ast.BinOp(self._wrapping(node.left), node.op, self._wrapping(node.right))
        return self.visit(node)

    def _held(self, node):
        return ast.Call(ast.Name("held", ast.Load()), [node], [])


@cache
def checked(name):
    """Gives a copy of one of the library's modules that fails where a score would wrap."""
    path = Path(doubles.__file__).with_name(f"{name}.py")
    module = ModuleType(f"checked_doubles_{name}")
    module.held = held
    tree = ast.fix_missing_locations(_Checks().visit(ast.parse(path.read_text(encoding="utf-8"))))
    exec(compile(tree, path, "exec"), vars(module))
    sys.modules[module.__name__] = module
    return module


def any_float(rng, lowest=-254, highest=255):
    """Favours the mantissas that carries and ties come from: short ones, and long runs of zeros or ones."""
    match rng.randrange(8):
        case 0:
            fraction = rng.getrandbits(52) >> (spare := rng.randrange(53)) << spare
        case 1:
            fraction = (2 ** rng.randrange(53) - 2 ** rng.randrange(53) + rng.randint(-2, 2)) % 2**52
        case 2:
            fraction = rng.randint(-3, 3) % 2**52
        case 3:
            fraction = rng.getrandbits(12) << 40
        case _:
            fraction = rng.getrandbits(52)
    return rng.choice((1, -1)) * math.ldexp(2**52 + fraction, rng.randint(lowest, highest) - 52)


def game_float(rng):
    match rng.randrange(8):
        case 0:
            return float(rng.randint(-4, 4))
        case 1:
            return rng.randint(-4000, 4000) / rng.choice((1, 2, 8, 10, 100, 1000, 10_000))
        case 2:
            return rng.choice((1, -1)) * 2.0**31 + rng.randint(-6, 6) / 4 + rng.randint(-1, 1) * 2.0**-21
        case 3:
            return any_float(rng)
        case 4:
            return any_float(rng, -40, 62)
    return any_float(rng, -8, 24)


def two_floats(rng):
    first = game_float(rng)
    exponent = math.frexp(first)[1] - 1
    match rng.randrange(5):
        case 0:
            nearby = min(max(exponent + rng.randint(-58, 58), -254), 255)
            return first, any_float(rng, nearby, nearby)
        case 1 if first and -250 < exponent < 250:
            return first, rng.choice((1, -1)) * first * (1 + any_float(rng, -53, -2))
    return first, game_float(rng)


def any_int(rng):
    if rng.random() < 0.1:
        return rng.choice((0, 1, -1, 2**31 - 1, -(2**31), 2**23, -(2**23), 2**23 - 1, 2**30))
    return rng.choice((1, -1)) * rng.getrandbits(rng.randint(1, 31))
