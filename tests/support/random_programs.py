"""Writes random programs over ints and bools that always end. The other `random_` modules add more of the language.

Hypothesis makes every choice, and shrinks towards the first option. So the simplest option always comes first.
"""

import re
from contextlib import contextmanager, suppress
from functools import cache

from hypothesis import strategies

SMALL = [0, *(sign * size for size in range(1, 10) for sign in (1, -1))]
EDGES = [0, 1, -1, 2, -2, 3, 7, -7, 10, 45, 100, 65536, 2**31 - 1, -(2**31), 2**30]
RELATIONS = ["<", "<=", "==", "!=", ">", ">="]


def indent(lines):
    return [f"    {line}" for line in lines]


def mentions(text, name):
    return name in text and re.search(rf"(?<![\w.]){re.escape(name)}\b", text) is not None


@cache
def _below(count):
    return strategies.integers(0, count - 1)


@cache
def _definitions(library):
    """The parts of a library, which blank lines divide, each under the first name that it defines."""
    parts = library.strip().split("\n\n")
    return {
        re.search(r"^(?:async )?(?:def |class |from \w+ import )?(\w+)", part, re.MULTILINE)[1]: part for part in parts
    }


class Numbers:
    """Functions over ints and bools, with shared state so that the order of evaluation shows."""

    LIBRARY = """
TABLE = (5, -3, 1000, 8)

CODES = {0: 4, 1: -2, 2: 9, 3: 0}

def bump(who, n: int) -> int:
    who.x += n
    return who.x - who.y

class Guard:
    def __init__(self, who, n: int, swallows: bool = False) -> None:
        self.who, self.n, self.swallows = who, n, swallows
    def __enter__(self) -> None:
        self.who.y += self.n
    def __exit__(self, kind, error, trace) -> bool:
        self.who.y = self.who.y * 3 - self.n + (kind is None)
        return self.swallows
"""
    """A program holds only the parts that it mentions, as it does of the fields and locals."""

    SIZE = 12
    """The most statements in `work`. Each other function has a third of that."""

    def __init__(self, draw, *, waits=False, owner="s"):
        """`owner` holds the fields that the program may change: the state `s`, or the player `p`."""
        self._draw, self._makers = draw, []
        self._part = strategies.builds(lambda: self._makers[-1]())  # Hypothesis may call it again.
        self.waits, self.owner, self.serial, self.room = waits, owner, 0, self.SIZE
        self.ints, self.result, self.callees = ["a", "b", "c"], "int", []

    def choice(self, options):
        return options[self._draw(_below(len(options)))]

    def one_in(self, count):
        return self._draw(_below(count)) == count - 1

    def part(self, make):
        """Marks the choices of `make` as one piece, which Hypothesis can then empty or swap for a piece of it."""
        self._makers.append(make)
        try:
            return self._draw(self._part)
        finally:
            self._makers.pop()

    def pick(self, *makers):
        return self.part(lambda: self.choice(makers)())

    def fresh(self, stem):
        self.serial += 1
        return f"{stem}{self.serial}"

    @contextmanager
    def changed(self, **attributes):
        before = {name: getattr(self, name) for name in attributes}
        vars(self).update(attributes)
        yield
        vars(self).update(before)

    def fields(self):
        """Each field of `s`: its declaration, what `set_up` assigns to it, and the line that shows it."""
        return {"x": ("int = 1", None, 's.tell(t"= x {s.x}")'), "y": ("int = -5", None, 's.tell(t"= y {s.y}")')}

    def showing(self, text, reader=None):
        return f'{reader or self.owner}.tell(t"= {text}")'

    def locals(self):
        """Each local: the line that starts it, and the one that shows it at the function's end."""
        return {
            "c": ("c = 3", self.showing("{c}")),
            "flag": ("flag = a > b", self.showing("{flag}")),
            "late": ("if a != 1: late = b", ""),
        }

    def kinds(self):
        """The types that can be passed and returned: a parameter's name, and what makes a value."""
        return {"int": ("c", self.number), "bool": ("flag", self.truth)}

    def literal(self):
        return str(self.choice(SMALL + EDGES))

    def place(self):
        return self.choice([*self.ints, *self.ints, f"{self.owner}.x", f"{self.owner}.y"])

    def calls(self, kind, depth):
        """What calls the functions with that result. A function calls itself only while its `fuel` lasts."""

        def call(name, parameters, is_itself, awaits):
            values = [self.kinds()[parameter][1](depth - 1) for parameter in ("int", "int", *parameters)]
            fuel = "fuel - 1" if is_itself else str(self.choice([1, 2]))
            text = f"{'await ' * awaits}{name}({'p, ' * (self.owner == 'p')}{', '.join([fuel, *values])})"
            return f"({text} if fuel > 0 else {self.kinds()[kind][1](0)})" if is_itself else f"({text})"

        return [lambda rest=rest: call(*rest) for result, *rest in self.callees if result == kind and depth > 0] * 2

    def number(self, depth=2):
        if depth <= 0:
            return self.pick(self.place, self.literal, self.place)
        text = self.pick(*self.numbers(depth))
        # Constants alone that overflow or raise are the build's to refuse.
        with suppress(NameError, SyntaxError):
            try:
                return text if -(2**31) <= eval(text, {"TABLE": (1000,) * 4}) < 2**31 else "a"
            except ArithmeticError, LookupError, ValueError:
                return "a"
        return text

    def numbers(self, depth):
        choice, n = self.choice, lambda: self.number(depth - 1)

        def divisor():
            return self.pick(lambda: "3", lambda: "-4", lambda: f"({self.place()} or 7)", lambda: f"({n()} or 1)")

        return [
            lambda: self.number(0),
            lambda: f"({n()} {choice('+-*')} {n()})",
            lambda: f"({n()} {choice('+-*')} {n()})",
            lambda: f"({n()} {choice(['//', '%'])} {divisor()})",
            lambda: f"{choice(['min', 'max'])}({n()}, {n()})",
            lambda: f"{choice(['abs(', '-(', '~(', f'bump({self.owner}, '])}{n()})",
            lambda: f"({n()} if {self.truth(depth - 1)} else {n()})",
            lambda: f"({n()} {choice(['and', 'or'])} {n()})",
            lambda: f"({self.truth(depth - 1)} + {n()})",
            lambda: self.pick(
                lambda: f"math.isqrt(max({n()}, 0))",
                lambda: f"(({n()}) {choice(['& 15', '>> 3', '<< 5', '** 2', '^ 21', '| -8'])})",
                lambda: f"TABLE[{n()} % 4]",
                lambda: f"({choice(self.ints)} := {n()})",
                lambda: f"({choice(self.ints)} := {n()})",
                lambda: self.pick(*self.risks(depth)),
                lambda: self.pick(*self.risks(depth)),
            ),
            *self.calls("int", depth),
        ]

    def risks(self, depth):
        """Numbers that raise for some values."""
        return [
            lambda: f"({self.number(depth - 1)} {self.choice(['//', '%'])} {self.place()})",
            lambda: f"({self.number(depth - 1)} // ({self.place()} % 3))",
            lambda: f"TABLE[{self.place()}{self.choice(['', ' % 5'])}]",
            lambda: f"CODES[{self.place()} % 5]",
            lambda: f"math.isqrt({self.place()})",
            lambda: f"({self.number(depth - 1)} << {self.place()} % 5 - 1)",
            lambda: "late",
        ]

    def truth(self, depth=2):
        if depth <= 0:
            return self.pick(
                lambda: "flag", *[lambda: f"({self.number(0)} {self.choice(RELATIONS)} {self.place()})"] * 2
            )
        return self.pick(*self.truths(depth))

    def truths(self, depth):
        choice, n, t = self.choice, lambda: self.number(depth - 1), lambda: self.truth(depth - 1)
        return [
            lambda: self.truth(0),
            lambda: f"({n()} {choice(RELATIONS)} {n()})",
            lambda: f"({t()} {choice(['and', 'or'])} {t()})",
            lambda: f"({t()} {choice(['and', 'or'])} {t()} {choice(['and', 'or'])} {t()})",
            lambda: f"(not {self.pick(t, n)})",
            lambda: f"({n()} < {n()} <= {n()})",
            lambda: f"({n()} {choice(['in', 'not in'])} {choice(['(1, 2, 5)', 'range(-3, 9, 2)'])})",
            *self.calls("bool", depth),
        ]

    def say(self, *values):
        return [self.showing(" ".join(f"{{({value})}}" for value in values))]

    def simples(self):
        def failure():
            return self.pick(
                lambda: [f"assert {self.truth(1)} or {self.truth(0)}"],
                lambda: [f"if {self.place()} % 4 == 1: raise {self.choice(['ValueError', 'KeyError("no")'])}"],
                lambda: [f"{self.place()} = {self.pick(*self.risks(1))}"],
                lambda: [f"{self.place()} += {self.pick(*self.risks(2))}"],
                lambda: [f"late = {self.number(1)}"],
            )

        return [
            lambda: [f"{self.place()} = {self.number()}"],
            lambda: [f"{self.place()} {self.choice('+-*')}= {self.number()}"],
            lambda: [f"{self.place()}, {self.place()} = {self.number(1)}, {self.number(1)}"],
            lambda: [f"flag = {self.truth()}"],
            lambda: self.pick(lambda: self.say(self.number(1)), failure, failure),
        ]

    def jump(self, in_loop):
        leave = [lambda: "break", lambda: "continue"] * 2 * in_loop
        return self.pick(*leave, lambda: f"return {self.kinds()[self.result][1](1)}")

    def statements(self, count, depth, in_loop=False):
        makers = [list, *[lambda: self.statement(depth, in_loop)] * 3]
        return [line for _ in range(count) if self.room > 0 for line in self.pick(*makers)]

    def block(self, depth, in_loop=False):
        lines = self.statements(2, depth, in_loop)
        return indent([*lines, self.jump(in_loop)] if self.one_in(5) or (not lines and in_loop) else lines or ["pass"])

    def statement(self, depth, in_loop):
        self.room -= 1
        makers = self.compounds(depth, in_loop) if depth > 0 and self.room > 0 and self.one_in(2) else self.simples()
        lines = self.choice(makers)()
        if self.waits and self.one_in(2):
            return [*lines, f"await sleep({self.pick(lambda: 1, lambda: 2, lambda: f'{self.place()} % 3')})"]
        return lines

    def cases(self, subject, patterns, depth, in_loop):
        chosen = [*dict.fromkeys(self.choice(patterns) for _ in range(2)), *["_"] * self.one_in(2)]
        cases = [line for pattern in chosen for line in (f"case {pattern}:", *self.block(depth - 1, in_loop))]
        return [f"match {subject}:", *indent(cases)]

    def loop(self, head, depth, in_loop):
        lines = [head, *self.block(depth - 1, True)]
        return [*lines, "else:", *self.block(0, in_loop)] if self.one_in(6) else lines

    def compounds(self, depth, in_loop):
        def branch():
            lines = [f"if {self.truth()}:", *self.block(depth - 1, in_loop)]
            lines += [f"elif {self.truth(1)}:", *self.block(depth - 1, in_loop)] if self.one_in(4) else []
            return lines + (["else:", *self.block(depth - 1, in_loop)] if self.one_in(3) else [])

        def counted():
            source = self.pick(
                lambda: "range(3)",
                lambda: f"range({self.number(1)} % 4)",
                lambda: f"range(5, {self.number(1)} % 3, -2)",
                lambda: "(4, -1)",
            )
            return self.loop(f"for {self.choice(self.ints)} in {source}:", depth, in_loop)

        def conditional():
            turns = self.fresh("turns")
            head = [f"{turns} = 3", f"while {self.truth(1)} and {turns}:", f"    {turns} -= 1"]
            return [*head, *self.block(depth - 1, True)]

        def match():
            return self.cases(f"{self.number(1)} % 4", ["0", "1 | 2", "-1", "3 if flag", "2"], depth, in_loop)

        def guarded():
            guard = f"Guard({self.owner}, {self.number(1)}{', True' * self.one_in(3)})"
            return [f"with {guard}:", *self.block(depth - 1, in_loop)]

        return [branch, branch, counted, conditional, match, guarded]

    def framed(self, body, given=()):
        """Starts the locals that a body mentions, and shows them after it."""
        text = "\n".join(body)
        used = {name: lines for name, lines in self.locals().items() if mentions(text, name)}
        ending = [shown for _, shown in used.values() if shown]
        return [*(start for name, (start, _) in used.items() if name not in given), *body[:-1], *ending, body[-1]]

    def helper(self, name):
        """A function that the later ones can call. One that does not wait can call itself."""
        kinds, waits = self.kinds(), self.waits and self.one_in(2)
        result, parameters = self.choice([*kinds]), [*dict.fromkeys(self.choice([*kinds]) for _ in range(2))]
        callees = [callee for callee in self.callees if waits or not callee[-1]]
        itself = [(result, name, parameters, True, False)] * (not waits)
        with self.changed(waits=waits, result=result, callees=callees + itself, room=self.SIZE // 3):
            body = self.statements(2, 1)
            body += self.pick(list, *[lambda: self.use(*itself[0])] * 2) if itself else []
            body.append(f"return {kinds[result][1](1)}")
        declared = [*["p: Pawn"] * (self.owner == "p"), "fuel: int, a: int, b: int"]
        declared += [f"{kinds[kind][0]}: {kind}" for kind in parameters]
        self.callees.append((result, name, parameters, False, waits))
        head = f"{'async ' * waits}def {name}({', '.join(declared)}) -> {result}:"
        return [head, *indent(self.framed(body, [kinds[kind][0] for kind in parameters]))]

    def use(self, result, *callee):
        with self.changed(callees=[(result, *callee)]):
            call = self.calls(result, 1)[0]
        return [f"{self.kinds()[result][0]} = {call()}"]

    def main_body(self):
        uses = [line for callee in self.callees for line in self.pick(list, *[lambda c=callee: self.use(*c)] * 5)]
        return [*self.statements(2, 2), *uses, *self.statements(2, 2)]

    def functions(self):
        """They end with `work(a, b)`, which takes the player first if that is the owner."""
        helpers = [self.part(lambda name=name: self.helper(name) if self.one_in(3) else []) for name in ("f", "g")]
        head = f"{'async ' * self.waits}def work({'p: Pawn, ' * (self.owner == 'p')}a: int, b: int) -> int:"
        lines = [head, *indent(self.framed([*self.main_body(), "return a + 3 * b"]))]
        for name, helper in zip("gf", reversed(helpers), strict=True):
            lines = helper + lines if mentions("\n".join(lines), name) else lines
        return "\n".join(lines) + "\n"

    def with_library(self, code):
        """Adds what the code needs, with `set_up()` and `show()` for the fields of `s`."""

        def needed(text):
            parts = []
            for name, part in reversed(_definitions(self.LIBRARY).items()):
                if mentions("\n".join([text, *parts]), name):
                    parts.insert(0, part)
            return parts

        text = "\n".join([code, *needed(code)])
        text = re.sub(r"(self\.)?who\.", f"{self.owner}.", text)
        fields = {name: field for name, field in self.fields().items() if mentions(text, f"s.{name}")}
        state = [
            "class Store(State):",
            *indent(f"{name}: {declared}" for name, (declared, _, _) in fields.items()),
            "    def tell(self, text): audience().tell(text)",
            "s = Store()",
            "def set_up() -> None:",
            *indent([f"s.{name}{first}" for name, (_, first, _) in fields.items() if first] or ["pass"]),
            "def show() -> None:",
            *indent([shown for _, _, shown in fields.values()] or ["pass"]),
            code,
        ]
        return "\n".join([*needed("\n".join(state)), *state])

    def inputs(self):
        return tuple(self.choice(SMALL + EDGES) for _ in range(2))
