"""Reads the text that `mgc.ir.printer` writes, so that a test can give a pass the very IR that it wants.

The text leaves some things out, and they follow from names here:

- The first function is exported. One called `poll` is a poll, and one in `mgc/` is library code.
- The statements of a function in `shared/` count for the line that calls it.
- A cell in `mgc.` is internal, and a cell or column with `<n>` in its name exists once for each arena.
- A command changes the world, unless it has a result or changes a stored value. `bossbar` draws on the display `#bar`.
"""

import ast
import builtins
import re
from dataclasses import replace
from functools import cache

from mgc.base.diagnostics import Span
from mgc.ir import expressions as e
from mgc.ir import statements as s
from mgc.ir.bodies import FUNCTION, Label
from mgc.ir.command_reader import read_options
from mgc.ir.errors import Error
from mgc.ir.functions import FAULT, Function
from mgc.ir.holes import Hole, Use
from mgc.ir.program import Export, Program

_HEAD = re.compile(r"(function|task) (\S+)\((.*)\)( for each arena)?:")
_NAME = re.compile(r"""(?<![\w"])(?:[#$][\w.<>-]+|\$?%\d+|\w+'\d+)|(?<=\w\[)[^\]]+""")
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}
_RELATIONS = {ast.Lt: "<", ast.LtE: "<=", ast.Eq: "==", ast.GtE: ">=", ast.Gt: ">"}


def parse(text):
    """Gives the program, and its functions in the order of the text."""
    reader = _Reader()
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    parts = [(reader.declare(line, number), inner) for number, line, inner in _nested(lines)]
    for function, inner in parts:
        reader.define(function, inner)
    functions = [function for function, _ in parts]
    program = Program("demo", "Demo", Function("load", "load", None), Function("tick", "tick", None))
    program.exports, program.instance_sets = [Export(functions[0])], [reader._arena] * ("<n>" in text)
    program.polls = tuple(function for function in functions if function.path == "poll")
    program.summarise()
    return program, functions


def _nested(lines):
    """Each line that is not indented, with those under it."""
    found = []
    for number, line in lines:
        if line.startswith(" "):
            found[-1][2].append((number, line.removeprefix("    ")))
        else:
            found.append((number, line, []))
    return found


class _Reader:
    def __init__(self):
        self._arena, self._functions, self._locals = e.InstanceSet("arena", 2), {}, {}
        self._cell, self._column = cache(self._new_cell), cache(self._new_column)

    def _marked(self, name):
        return name.replace("<n>", self._arena.mark), self._arena if "<n>" in name else None

    def _new_cell(self, text):
        name, instance_set = self._marked(text[1:])
        cell = e.Cell(name, instance_set=instance_set, stored=text[0] == "$", internal=name.startswith("mgc."))
        return FAULT if name == FAULT.name else cell

    def _new_column(self, text):
        name, instance_set = self._marked(text)
        return e.Column(name, instance_set=instance_set)

    def declare(self, line, number):
        keyword, path, parameters, instances = _HEAD.fullmatch(line).groups()
        function = self._functions[path] = Function(path, path, Span("game.py", number))
        function.is_library, function.instance_set = path.startswith("mgc/"), self._arena if instances else None
        self._function, self._locals[function] = function, {}
        names = filter(None, parameters.split(", "))
        function.parameters = tuple(self._player(n[1:]) if n[0] == "@" else self._place(n) for n in names)
        if keyword == "task":
            owner = function.executor
            function.resume_point = e.Field(owner, self._column(path)) if owner else self._cell(f"#{path}")
        return function

    def define(self, function, lines):
        self._function = function
        function.body = self._body(lines)
        function.returns_value = any(isinstance(one, s.Return) and one.value for one in function.statements)

    def _local(self, name, new):
        return self._locals[self._function].setdefault(name, new)

    def _player(self, name):
        return self._local(name, e.bound_player(name.partition("'")[0]))

    def _label(self, name):
        return FUNCTION if name == "function" else self._local(name, Label())

    def _place(self, text):
        if text[0] == "#" or text.startswith("$saved."):
            return self._cell(text)
        name = "" if "%" in text else text.removeprefix("$").partition("'")[0]
        return e.CALLER if text == "CALLER" else self._local(text, e.Var(name, stored=text[0] == "$"))

    def _body(self, lines):
        body = []
        for number, line, inner in _nested(lines):
            if line == "else:":
                body[-1] = body[-1].with_bodies(body[-1].then, self._body(inner))
            elif line != "pass":
                span = Span("game.py", number, is_inline=self._function.path.startswith("shared/"))
                body.append(replace(self._statement(line, inner, span), span=span))
        return tuple(body)

    def _statement(self, line, inner, span):
        def form(pattern):
            return re.fullmatch(pattern, line)

        if found := form(r"if (.*):"):
            return s.If(self._expr(found[1]), self._body(inner))
        if found := form(r"(block|loop) (\w+):"):
            return (s.LabelledBlock if found[1] == "block" else s.Loop)(self._label(found[2]), self._body(inner))
        if found := form(r"for (.*?)( shuffled)?(?: limit (\d+))?:"):
            group = self._expr(f"count({found[1]})")
            return s.ForEach(group, self._body(inner), bool(found[2]), found[3] and int(found[3]))
        if found := form(r"exit (\w+)"):
            return s.Exit(self._label(found[1]))
        if found := form(r"return( failure)?(?: (.*))?"):
            return s.Return(self._expr(found[2]), bool(found[1]))
        if found := form(r"raise(?: (\w+)\('(.*)'\)| after (\S+))? to (\w+)"):
            error = found[1] and Error(getattr(builtins, found[1]), found[2])
            line = None if self._function.is_library else span
            return s.Raise(self._label(found[4]), error, line, self._functions.get(found[3]))
        if found := form(r"(?:(\S+) = )?run `(.*)`"):
            *clauses, command = found[2].split("` `")
            return self._run(self._expr(found[1]), " ".join(clauses), command)
        if found := form(r"(?:(\S+) = )?(call|resume) ([^(]+)\((.*)\)(?: in instance (\S+))?"):
            arguments, result, instance = self._expr(f"[{found[4]}]"), self._expr(found[1]), self._expr(found[5])
            return s.Call(self._functions[found[3]], arguments, result, found[2] == "resume", instance=instance)
        if found := form(r"describe fault (\S+)"):
            return s.DescribeFault(self._expr(found[1]), "storage demo:mgc fault")
        if line == "suspend":
            return s.Suspend()
        return s.Assign(*map(self._expr, line.split(" = ", 1)))

    def _run(self, result, context, command):
        touches = frozenset() if result or ":changed}" in command else frozenset({e.Shared.WORLD})
        display = self._cell("#bar") if command.startswith("bossbar") else None
        return s.Run.of(self._parts(command), touches, self._parts(context), None, result, display)

    def _parts(self, text):
        def part(piece):
            hole = re.fullmatch(r"\{(.*):(\w+)\}", piece)
            return Hole(Use[hole[2].upper()], self._expr(hole[1])) if hole else piece

        return tuple(map(part, filter(None, re.split(r"(\{[^{}]*\})", text))))

    def _expr(self, text):
        """It is first spelled as Python, with the names that Python would not take in `name("…")`."""
        if text is None:
            return None
        text = _NAME.sub(lambda name: f"name({name[0]!r})", text)
        text = re.sub(r"in (-?\d+)\.\.(-?\d+)", r"in (\1, \2)", text)
        text = re.sub(r"selects\((\w+), ([^)]*)\)", r'selects(\1, "\2")', text)
        return self._node(ast.parse(text.replace(" in @a where", ",").replace(" in @a", ", 1"), mode="eval").body)

    def _node(self, node):
        match node:
            case ast.Constant(str(text)):
                return e.Data(f'"{text}"')
            case ast.Constant() | ast.UnaryOp(ast.USub()):
                return e.Const(ast.literal_eval(node))
            case ast.Name(name) | ast.Call(ast.Name("name"), [ast.Constant(name)]):
                return self._place(name)
            case ast.List(items):
                return tuple(map(self._node, items))
            case ast.Subscript(player, ast.Call(_, [ast.Constant(column)])):
                return e.Field(self._node(player), self._column(column))
            case ast.BinOp(left, operator, right):
                return e.Binary(_OPERATORS[type(operator)], self._node(left), self._node(right))
            case ast.UnaryOp(ast.Not(), condition):
                return e.Not(self._node(condition))
            case ast.BoolOp(operator, parts):
                return (e.All if isinstance(operator, ast.And) else e.Either)(tuple(map(self._node, parts)))
            case ast.Compare(value, [ast.In()], [ends]):
                return e.Within(self._node(value), *ast.literal_eval(ends))
            case ast.Compare(left, [relation], [right]):
                return _comparison(_RELATIONS[type(relation)], self._node(left), self._node(right))
            case ast.Call(ast.Name("count"), [ast.Name(name) | ast.Call(_, [ast.Constant(name)]), where]):
                return e.Matching(self._player(name), self._node(where))
            case ast.Call(ast.Name("selects"), [player, *options]):
                return e.Selects(self._node(player), read_options(*(option.value for option in options)))
            case ast.Call(ast.Name("min" | "max" as operator), [left, right]):
                return e.Binary(operator, self._node(left), self._node(right))
        raise ValueError(f"`{ast.unparse(node)}` is no expression of the IR")


def _comparison(relation, left, right):
    if not isinstance(right, e.Const) or "=" not in relation:
        return e.Compare(relation, left, right)
    return e.Within(
        left, e.INT_MIN if relation == "<=" else right.value, e.INT_MAX if relation == ">=" else right.value
    )
