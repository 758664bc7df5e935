"""Seeded generators of valid programs that always end."""

import random

EDGES = [0, 1, -1, 2, -2, 3, 7, -7, 10, 45, 100, 65536, 2**31 - 1, -(2**31), 2**30]


def indent(lines):
    return [f"    {line}" for line in lines]


class Numbers:
    """Functions over ints and bools, with shared state so that the order of evaluation shows."""

    FUNCTIONS = 3

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.ints, self.callable, self.serial = [], [], 0

    def pick(self, *makers):
        return self.random.choice(makers)()

    def fresh(self, stem):
        self.serial += 1
        return f"{stem}{self.serial}"

    def literal(self):
        return f"({self.random.choice(EDGES if self.random.random() < 0.4 else range(-9, 10))})"

    def place(self):
        return self.random.choice([*self.ints, *self.ints, "shared.x", "shared.y"])

    def call(self, depth):
        if not self.callable:
            return f"bump({self.number(depth - 1)})"
        return f"{self.random.choice(self.callable)}({self.number(depth - 1)}, {self.number(depth - 1)})"

    def number(self, depth=2):
        if depth <= 0:
            return self.pick(self.literal, self.place, self.place)
        choice, n = self.random.choice, lambda: self.number(depth - 1)
        return self.pick(
            self.place,
            lambda: f"({n()} {choice('+-*')} {n()})",
            lambda: f"({n()} {choice('+-*')} {n()})",
            lambda: f"({n()} {choice(['//', '%'])} {choice([f'({self.place()} or 7)', '3', '(-4)', f'({n()} or 1)'])})",
            lambda: f"{choice(['min', 'max'])}({n()}, {n()})",
            lambda: f"{choice(['abs', '-', '~', 'bump'])}({n()})",
            lambda: f"({n()} if {self.truth(depth - 1)} else {n()})",
            lambda: f"({n()} {choice(['and', 'or'])} {n()})",
            lambda: f"({self.truth(depth - 1)} + {n()})",
            lambda: self.call(depth),
            lambda: self.pick(
                lambda: f"math.isqrt(max({n()}, 0))",
                lambda: f"({n()} {choice(['& 15', '>> 3', '<< 5', '** 2', '^ 21', '| -8'])})",
                lambda: f"TABLE[{n()} % 4]",
                lambda: f"({choice(self.ints)} := {n()})",
            ),
        )

    def truth(self, depth=2):
        choice, n, t = self.random.choice, lambda: self.number(depth - 1), lambda: self.truth(depth - 1)

        def comparison():
            return f"({n()} {choice(['<', '<=', '==', '!=', '>', '>='])} {n()})"

        if depth <= 0:
            return self.pick(comparison, comparison, lambda: "flag")
        return self.pick(
            comparison,
            lambda: f"({t()} {choice(['and', 'or'])} {t()})",
            lambda: f"({t()} {choice(['and', 'or'])} {t()} {choice(['and', 'or'])} {t()})",
            lambda: f"(not {choice([t, n])()})",
            lambda: f"({n()} < {n()} <= {n()})",
            lambda: f"({n()} {choice(['in', 'not in'])} {choice(['(1, 2, 5)', 'range(-3, 9, 2)'])})",
        )

    def simple(self):
        return self.pick(
            lambda: [f"{self.place()} = {self.number()}"],
            lambda: [f"{self.place()} {self.random.choice(['+', '-', '*'])}= {self.number()}"],
            lambda: [f"{self.place()}, {self.place()} = {self.number(1)}, {self.number(1)}"],
            lambda: [f"flag = {self.truth()}"],
        )

    def jump(self, in_loop):
        return self.random.choice([f"return {self.number(1)}", *["break", "continue"] * 2 * in_loop])

    def block(self, depth, in_loop=False):
        lines = [line for _ in range(self.random.randint(1, 3)) for line in self.statement(depth, in_loop)]
        return indent([*lines, self.jump(in_loop)] if self.random.random() < 0.25 else lines)

    def compound(self, depth, in_loop):
        def branch():
            lines = [f"if {self.truth()}:", *self.block(depth - 1, in_loop)]
            for head in (f"elif {self.truth(1)}:", "else:"):
                lines += [head, *self.block(depth - 1, in_loop)] if self.random.random() < 0.4 else []
            return lines

        def counted():
            bounds = self.random.choice(["3", f"{self.number(1)} % 4", f"5, {self.number(1)} % 3, -2"])
            source = self.random.choice([f"range({bounds})", f"range({bounds})", "(4, -1)"])
            lines = [f"for {self.random.choice(self.ints)} in {source}:", *self.block(depth - 1, True)]
            return [*lines, "else:", *self.block(0, in_loop)] if self.random.random() < 0.2 else lines

        def conditional():
            fuel = self.fresh("fuel")
            return [
                f"{fuel} = 3",
                f"while {self.truth(1)} and {fuel}:",
                f"    {fuel} -= 1",
                *self.block(depth - 1, True),
            ]

        def match():
            patterns = [*self.random.sample(["0", "1 | 2", "-1", f"3 if {self.truth(0)}", "2"], 2), "_"][
                : self.random.randint(2, 3)
            ]
            cases = [line for pattern in patterns for line in (f"case {pattern}:", *self.block(depth - 1, in_loop))]
            return [f"match {self.number(1)} % 4:", *indent(cases)]

        def guarded():
            return [f"with Guard({self.number(1)}):", *self.block(depth - 1, in_loop)]

        return self.pick(branch, branch, counted, conditional, match, guarded)

    def statement(self, depth, in_loop):
        return self.compound(depth, in_loop) if depth > 0 and self.random.random() < 0.5 else self.simple()

    def function(self, name):
        self.ints = ["a", "b"]
        start = [f"c = {self.literal()}", "flag = a > b"]
        self.ints.append("c")
        body = [line for _ in range(3) for line in self.statement(2, False)]
        if self.random.random() < 0.5:
            body += [
                "if shared.depth < 2:",
                "    shared.depth += 1",
                f"    c = {self.number(1)} - ({name}({self.number(1)}, b) if {self.truth(0)} else {name}(b, a)) + c",
                "    shared.depth -= 1",
            ]
        return [
            "@game.function",
            f"def {name}(a: int, b: int) -> int:",
            *indent([*start, *body, "return a + 3 * b - 7 * c + flag"]),
        ]

    HEADER = """
TABLE = (5, -3, 1000, 8)
class Shared(State):
    x: int = 1
    y: int = -5
    depth: int = 0
shared = Shared()
def bump(n: int) -> int:
    shared.x += n
    return shared.x - shared.y
class Guard:
    def __init__(self, n: int) -> None:
        self.n = n
    def __enter__(self) -> None:
        shared.y += self.n
    def __exit__(self, *_: object) -> None:
        shared.y = shared.y * 3 - self.n
@game.function
def state() -> int:
    return shared.x * 31 + shared.y
"""

    def source(self):
        lines = []
        for number in range(self.FUNCTIONS):
            lines += self.function(f"f{number}")
            self.callable = ["f0"]
        return self.HEADER + "\n".join(lines) + "\n"


class Players(Numbers):
    """Tasks that loop over players, hold several at once, and wait."""

    HEADER = (
        Numbers.HEADER
        + """
class Pawn(Player):
    u: int = 2
    v: int = saved(0)
    marked: bool = False
class Board(State):
    leader: Pawn | None = None
board = Board()
everyone = players(Pawn)
def trade(giver: Pawn, taker: Pawn) -> int:
    share = giver.u // 2
    giver.u -= share
    taker.v += share
    return taker.v
def promote(p: Pawn | None, rounds: int) -> int:
    if p is not None and rounds > 0:
        for q in everyone.where(lambda q: q.u < p.u):
            p.v += promote(q, rounds - 1) + q.u
            break
    return rounds
def beat() -> None:
    shared.y += len(everyone.where(lambda p: p.marked))
async def fuse(p: Pawn, n: int) -> None:
    with Guard(n):
        for step in range(n % 3):
            await sleep(1 + p.u % 2)
            p.v += n + step
"""
    )

    def __init__(self, seed):
        super().__init__(seed)
        self.players = []

    def place(self):
        fields = [f"{player}.{field}" for player in self.players for field in "uv"]
        return self.random.choice([super().place(), *fields])

    def group(self):
        if self.random.random() < 0.3:
            return "everyone"
        name = self.fresh("w")
        self.players.append(name)
        test = self.pick(
            lambda: f"{name}.marked",
            lambda: f"not {name}.marked and {name}.u > 0",
            lambda: f"{name}.u {self.random.choice(['<', '!=', '>='])} {self.number(0)}",
            lambda: f"{name}.v % 2 == 0 or {name}.marked",
            lambda: f"trade({name}, {name}) > 3",
        )
        self.players.pop()
        return f"everyone.where(lambda {name}: {test})"

    def truth(self, depth=2):
        if self.players and self.random.random() < 0.4:
            first, second = self.random.choices(self.players, k=2)
            return self.random.choice(
                [f"{first}.marked", f"({first} is {second})", f"{first}.touches({second})", f"{first}.present"]
            )
        return f"bool({self.group()})" if self.random.random() < 0.1 else super().truth(depth)

    def simple(self):
        if self.random.random() < 0.3:
            return super().simple()
        anyone = [
            lambda: [f"c = len({self.group()})"],
            lambda: [f"{self.group()}.tell(t'{{a}} {{shared.x}}')"],
            lambda: [f"await sleep({self.random.randint(0, 3)})"],
            lambda: [f"flag = await until(lambda: shared.y % 3 == 0, timeout={self.random.randint(0, 2)})"],
            lambda: [f"b = sum(s.u for s in {self.group()})"],
        ]
        if not self.players:
            return self.pick(*anyone)
        first, second = self.random.choices(self.players, k=2)
        return self.pick(
            self.random.choice(anyone),
            lambda: [f"{first}.u {self.random.choice(['', '+'])}= {self.number(1)}"],
            lambda: [f"{first}.marked = {self.truth(1)}"],
            lambda: [
                f"{first}.v = {self.random.choice(['len({})', 'len({}) * 2', 'int(bool({}))']).format(self.group())}"
            ],
            lambda: [f"a = trade({first}, {second})"],
            lambda: [f"{first}.tell(t'{{{second}}} has {{{second}.u}} of {{{self.place()}}}')"],
            lambda: [
                self.random.choice([f"board.leader = {first}", f"promote({first}, 2)", f"{first}.teleport({second})"])
            ],
            lambda: [self.random.choice([f"start(fuse({first}, {self.number(0)}))", f"cancel(fuse, {first})"])],
        )

    def compound(self, depth, in_loop):
        def holding(head, name, loops):
            self.players.append(name)
            lines = [head, *self.block(depth - 1, loops)]
            self.players.pop()
            return lines

        name, roll = self.fresh("p"), self.random.random()
        if roll < 0.5 and len(self.players) < 2:
            source = self.group() + (".top(3, key=lambda t: t.u)" if self.random.random() < 0.2 else "")
            return holding(f"for {name} in {source}:", name, True)
        if roll < 0.6:
            return holding(f"if ({name} := board.leader) is not None:", name, in_loop)
        if roll < 0.7:
            return [f"with every({self.random.randint(1, 2)}, beat):", *self.block(depth - 1, in_loop)]
        return super().compound(depth, in_loop)

    def jump(self, in_loop):
        return self.random.choice(["break", "continue"]) if in_loop else "pass"

    def source(self):
        self.ints = ["a", "b", "c"]
        body = ["a, b, c, flag = 1, 2, 3, False", *(line for _ in range(4) for line in self.compound(3, False))]
        body.append("everyone.tell(t'end {a} {b} {c} {flag}')")
        lines = ["@game.function", "async def main() -> None:", *indent(body)]
        return self.HEADER + "\n".join([*lines, "@game.function", "def stop() -> None:", "    cancel(main)", ""])


class Things(Players):
    """Adds entities that come and go, displays, event handlers, and a poll that searches."""

    HEADER = (
        Players.HEADER
        + """
class Coin(Entity):
    kind = "marker"
    u: int = 1
    v: int = 4
    marked: bool = False
coins, team, bar = Entities(Coin), Team(), BossBar()
def mourn(p: Pawn) -> None:
    p.v += 1
    shared.x += p.u
def struck(attacker: Pawn, victim: Pawn) -> None:
    shared.y += trade(victim, attacker)
@game.on_join
def seat(p: Pawn) -> None:
    team.open()
    team.add(p)
    p.u += 1
"""
    )

    def __init__(self, seed):
        super().__init__(seed)
        self.coins = []

    def place(self):
        return self.random.choice([super().place(), *(f"{coin}.{field}" for coin in self.coins for field in "uv")])

    def count(self):
        some_coins = f"coins.where(lambda k: k.u > {self.number(0)})"
        return f"len({self.random.choice(['everyone', 'coins', 'entities("marker")', some_coins])})"

    def number(self, depth=2):
        return self.count() if depth > 0 and self.random.random() < 0.15 else super().number(depth)

    def drawing(self):
        if self.random.random() < 0.3:
            return [f"bar.show(everyone, t'{{shared.x % 3 * 5 // 2}}', {self.count()}, 4)"]
        shown = [self.random.choice([self.place(), self.count()]) for _ in range(2)]
        lines = [f"side.line(t'{{{self.random.choice(shown)} % 3 * {n}}}')" for n in range(self.random.randint(3, 6))]
        return ["with Sidebar('Side', team) as side:", *indent(lines)]

    def simple(self):
        endings = ["bar.close()", "team.close()", *([] if self.coins else ["coins.clear()"])]
        makers = [self.drawing, lambda: [self.random.choice(endings)]]
        for player in self.players:
            makers += [lambda p=player: [f"if len(coins) < 4: coins.spawn({p}).u = {self.number(1)}"]] * 2
        while True:
            lines = self.pick(*makers) if self.random.random() < 0.5 else super().simple()
            if not (self.coins and "await" in lines[0]):
                return lines

    def compound(self, depth, in_loop):
        roll = self.random.random()
        if roll < 0.2 and not self.coins:
            self.coins.append(name := self.fresh("k"))
            lines = [f"for {name} in coins:", *self.block(depth - 1, True)]
            self.coins.pop()
            # The removal comes last, since a removed entity's fields hold no promised value.
            removal = [f"a = {name}.u", f"coins.remove({name})", "shared.x += a"]
            return lines + indent(removal) if roll < 0.14 else lines
        if roll < 0.35:
            handlers = ["on.death(everyone, mourn)", "on.hit(everyone, struck)", "every(10, beat)", "every(3, beat)"]
            return [f"with {', '.join(self.random.sample(handlers, 3))}:", *self.block(depth - 1, in_loop)]
        return super().compound(depth, in_loop)

    def search(self):
        test = self.pick(lambda: f"p.u == {self.random.randint(0, 9)}", lambda: "p.v > 5 and team.has(p)")
        return [f"for p in everyone.where(lambda p: {test}):", "    p.u += 3", "    p.v = (p.v + shared.y) % 7"]

    def source(self):
        searches = [line for _ in range(self.random.randint(1, 6)) for line in self.search()]
        return super().source() + "\n".join(["@game.on_poll", "def poll() -> None:", *indent(searches), ""])
