"""Runs a game's source under CPython, with the language's two differences: ints wrap, and `x // 0` is `x`."""

import ast
import operator
import types

_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: lambda a, b: a // b if b else a,
    ast.Mod: lambda a, b: a % b if b else a,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.Pow: operator.pow,
}


def wrap(value):
    return value if isinstance(value, bool) else (value + 2**31) % 2**32 - 2**31


def _call(name, *arguments):
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


class _Wrapping(ast.NodeTransformer):
    def visit_BinOp(self, node):
        self.generic_visit(node)
        return _call(f"_{type(node.op).__name__}", node.left, node.right)

    def visit_UnaryOp(self, node):
        return _call("_wrap", self.generic_visit(node))

    def visit_AugAssign(self, node):
        current = ast.parse(ast.unparse(node.target), mode="eval").body
        return ast.Assign([node.target], self.visit(ast.BinOp(current, node.op, node.value)))

    def visit_match_case(self, node):
        pattern = node.pattern
        node.pattern = ast.MatchAs()
        self.generic_visit(node).pattern = pattern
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


def load(source, players=0):
    def everyone(kind):
        members = [kind() for _ in range(players)]
        return _Group(lambda: members)

    names = {f"_{kind.__name__}": lambda a, b, op=op: wrap(op(a, b)) for kind, op in _OPERATORS.items()}
    names |= {"_wrap": wrap, "abs": lambda value: wrap(abs(value)), "State": object, "Player": object}
    names |= {"sum": lambda values: wrap(sum(values)), "players": everyone}
    names["game"] = types.SimpleNamespace(function=lambda function: function)
    tree = ast.fix_missing_locations(_Wrapping().visit(ast.parse("import math\n" + source)))
    exec(compile(tree, "<oracle>", "exec"), names)
    return names
