"""Adds `try`, exceptions with values, optionals, closures and generators to the random programs."""

from support.random_programs import Numbers, indent

CLAUSES = [
    "Exception",
    "OwnError",
    "SmallError",
    "ArithmeticError",
    "LookupError",
    "(KeyError, ValueError)",
    "(TypeError, AssertionError, UnboundLocalError)",
]


class Errors(Numbers):
    SIZE = 10
    LIBRARY = (
        Numbers.LIBRARY
        + """
class OwnError(Exception):
    def __init__(self, n, extra=None):
        super().__init__(f"own {n}")
        self.n, self.extra = n, extra

class SmallError(OwnError):
    pass

def checked(n: int) -> int:
    if n % 3 == 0:
        raise SmallError(n + 1)
    return n

from contextlib import contextmanager

from contextlib import suppress

@contextmanager
def watched(who, n: int):
    who.y += n
    try:
        yield n + 1
        who.y += 7
    except SmallError as error:
        who.y -= error.n
    finally:
        who.y *= 3

class Judge:
    def __init__(self, who, n: int) -> None:
        self.who, self.n = who, n
    def __enter__(self) -> None:
        pass
    def __exit__(self, kind, error, trace) -> bool:
        if isinstance(error, OwnError):
            self.who.x += error.n + self.n
        return kind is KeyError or kind is SmallError

def halves(who, n: int):
    try:
        for turn in range(3):
            n //= 2
            if n % 5 != 1:
                yield n
    finally:
        who.y += 1
"""
    )

    def __init__(self, *arguments, **keywords):
        super().__init__(*arguments, **keywords)
        self.caught, self.is_cleaning_up = None, False

    def fields(self):
        return super().fields() | {"held": ("int | None = None", None, 's.tell(t"= held {s.held}")')}

    def locals(self):
        return super().locals() | {
            "best": ("best = None", self.showing("{best}")),
            "duo": ("duo = (0, b)", self.showing("{duo[0]} {duo[1]}")),
            "shift": ("def shift(n): nonlocal a; a += n; return a", ""),
        }

    def kinds(self):
        return super().kinds() | {"int | None": ("best", self.optional), "tuple[int, int]": ("duo", self.pair)}

    def holder(self):
        """Players' tasks run side by side, so they leave the fields of `s` alone."""
        return self.choice(["best", "best", "s.held" if self.owner == "s" else "best"])

    def optional(self, depth=1):
        deeper = [lambda: f"({self.optional(depth - 1)} if {self.truth(0)} else None)", lambda: self.number(depth)]
        simple = [self.holder, self.place, lambda: "None"]
        return self.pick(*simple, *deeper * (depth > 0), *self.calls("int | None", depth))

    def pair(self, depth=1):
        makers = [lambda: "duo", lambda: f"(duo[1], {self.number(depth)})", lambda: "(1, 2)"]
        return self.pick(*makers, *self.calls("tuple[int, int]", depth))

    def numbers(self, depth):
        def more():
            return self.pick(
                lambda: f"({self.holder()} or {self.number(depth - 1)})",
                lambda: f"({self.number(depth - 1)} if (held := {self.holder()}) is None else held)",
                lambda: f"duo[{self.choice('01')}]",
                lambda: f"shift({self.number(depth - 1)})",
                lambda: self.pick(*self.risks(depth)),
            )

        return [*super().numbers(depth), *[more] * 4]

    def risks(self, depth):
        own = [lambda: f"checked({self.number(depth - 1)})", lambda: f"(1 + (best if flag else {self.place()}))"]
        return [*super().risks(depth), *own * 2]

    def truths(self, depth):
        return [
            *super().truths(depth),
            lambda: f"({self.holder()} {self.choice(['is', 'is not'])} None)",
            lambda: f"(best is None or {self.number(depth - 1)} > best)",
            lambda: f"({self.holder()} == {self.number(depth - 1)})",
        ]

    def failure(self):
        again = [lambda: "raise", lambda: f"raise {self.caught}"] if self.caught else []
        return self.pick(
            lambda: f"raise OwnError({self.number(1)}, {self.optional(0)})",
            lambda: f"raise SmallError({self.place()})",
            lambda: f'raise ValueError(f"bad {{{self.place()}}}")',
            *again * 2,
        )

    def simples(self):
        return [
            *super().simples(),
            lambda: [f"{self.holder()} = {self.optional()}"],
            lambda: [f"duo = {self.pair()}"],
            lambda: [f"{self.place()} += {self.pick(*self.risks(1))}"],
            lambda: [f"if {self.truth(1)}: {self.failure()}"],
        ]

    def jump(self, in_loop):
        return self.failure() if self.is_cleaning_up or self.one_in(3) else super().jump(in_loop)

    def handler(self, classes, depth, in_loop):
        if self.one_in(3):
            return [f"except {classes}:", *self.block(depth - 1, in_loop)]
        name = self.fresh("error")
        shown = [f"if isinstance({name}, OwnError): {self.say(name + '.n', name + '.extra', f'str({name})')[0]}"]
        with self.changed(caught=name):
            body = self.block(depth - 1, in_loop)
        return [f"except {classes} as {name}:", *indent([*self.say(f"type({name}).__name__"), *shown]), *body]

    def attempt(self, depth, in_loop):
        risky = indent([f"{self.place()} = {self.pick(*self.risks(1))}"] * self.one_in(2))
        lines = ["try:", *risky, *self.block(depth - 1, in_loop)]
        clauses = dict.fromkeys(self.choice(CLAUSES) for _ in range(self.choice([1, 0, 2])))
        lines += [line for classes in clauses for line in self.handler(classes, depth, in_loop)]
        lines += ["else:", *self.block(0, in_loop)] if clauses and self.one_in(3) else []
        if not clauses or self.one_in(3):
            with self.changed(is_cleaning_up=True):  # Python warns of a jump out of `finally`.
                lines += ["finally:", *indent(self.say(self.place())), *self.block(0, False)]
        return lines

    def compounds(self, depth, in_loop):
        def managed():
            head = self.pick(
                lambda: f"suppress({self.choice(CLAUSES)})",
                lambda: f"watched({self.owner}, {self.number(1)}) as c",
                lambda: f"Judge({self.owner}, {self.number(0)})",
            )
            return [f"with {head}:", *self.block(depth - 1, in_loop)]

        def generated():
            return self.loop(f"for c in halves({self.owner}, {self.number(1)}):", depth, in_loop)

        return [
            *[lambda: self.attempt(depth, in_loop)] * 6,
            managed,
            managed,
            generated,
            *super().compounds(depth, in_loop),
        ]

    def main_body(self):
        """All of it is tried. Elsewhere a fault that another replaces is reported too, which the oracle does not do."""
        body = [*super().main_body(), *self.attempt(2, False)]
        return ["try:", *indent(body), *self.handler(self.choice(CLAUSES[:4]), 1, False)]
