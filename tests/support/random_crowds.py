"""Seeded programs about players whose meaning CPython can tell: they break no tie, and nobody comes or goes."""

import random

from support.random_programs import Numbers, indent


class Crowds(Numbers):
    HEADER = (
        Numbers.HEADER
        + """
class Pawn(Player):
    seat: int = 0
    u: int = 2
    v: int = 0
    marked: bool = False
    rival: Pawn | None = None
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
def seat_of(p: Pawn | None) -> int:
    return -1 if p is None else p.seat
@game.function
def sit_down() -> None:
    for p in everyone:
        shared.x += 1
        p.seat, p.u = shared.x, shared.x * 7 % 5
@game.function
def fields() -> int:
    total = seat_of(board.leader)
    for p in everyone:
        total = (((total * 31 + p.u) * 31 + p.v) * 31 + seat_of(p.rival)) * 2 + p.marked
    return total
"""
    )

    def __init__(self, seed):
        super().__init__(seed)
        self.players = []

    def place(self):
        fields = [f"{player}.{field}" for player in self.players for field in "uv"]
        return self.random.choice([super().place(), *fields])

    def about(self, name, make):
        self.players.append(name)
        text = make()
        self.players.pop()
        return text

    def test(self, name, depth):
        """It changes nothing, since a search may stop at the first player who passes."""
        choice, other = self.random.choice, self.random.choice(self.players)
        simple = [
            lambda: f"{name}.marked",
            lambda: f"{name}.u {choice(['<', '!=', '>=', '=='])} {self.number(0)}",
            lambda: f"{name}.v % 2 == {self.place()} % 2",
            lambda: f"{name} {choice(['is', 'is not'])} {choice([other, f'{other}.rival', 'board.leader'])}",
            lambda: f"{name}.rival is {choice([other, 'None'])}",
            lambda: f"{self.place()} > {self.number(0)}",
        ]
        nested = [
            lambda: f"({self.test(name, depth - 1)} {choice(['and', 'or'])} {self.test(name, depth - 1)})",
            lambda: f"not ({self.test(name, depth - 1)})",
            lambda: f"len({self.group(depth - 1)}) > {choice(['0', '2', f'{name}.u'])}",
        ]
        return self.pick(*simple, *nested * (depth > 0))

    def group(self, depth=1):
        if self.random.random() < 0.2:
            return "everyone"
        name = self.fresh("w")
        return f"everyone.where(lambda {name}: {self.about(name, lambda: self.test(name, depth))})"

    def number(self, depth=2):
        if depth <= 0 or self.random.random() < 0.7:
            return super().number(depth)
        name, group = self.fresh("s"), self.group()
        term = self.about(name, lambda: f"{name}.u {self.random.choice('+*')} {self.number(0)}")
        makers = [
            lambda: f"len({group})",
            lambda: f"sum({term} for {name} in {group})",
            lambda: f"sum({name}.v for {name} in {group})",
            lambda: f"{self.random.choice(['min', 'max'])}({name}.u for {name} in everyone)",
            lambda: f"seat_of({self.someone()})",
        ]
        if self.players:
            makers.append(lambda: "trade({}, {})".format(*self.random.choices(self.players, k=2)))
        return self.pick(*makers)

    def truth(self, depth=2):
        if self.random.random() < 0.6:
            return super().truth(depth)
        name, choice = self.fresh("t"), self.random.choice
        makers = [
            lambda: f"bool({self.group()})",
            lambda: f"{choice(['any', 'all'])}({self.about(name, lambda: self.test(name, 0))} for {name} in everyone)",
        ]
        if self.players:
            makers += [
                lambda: f"({self.test(choice(self.players), 1)})",
                lambda: f"({choice(self.players)} in {self.group()})",
            ]
        return self.pick(*makers)

    def someone(self):
        rivals = [f"{player}.rival" for player in self.players]
        return self.random.choice([*self.players, *rivals, "board.leader", f"{self.group()}.first()"])

    def simple(self):
        if not self.players or self.random.random() < 0.5:
            return super().simple()
        player = self.random.choice(self.players)
        return self.pick(
            lambda: [f"{player}.marked = {self.truth(1)}"],
            lambda: [f"{player}.rival = {self.someone()}"],
            lambda: [f"board.leader = {self.someone()}"],
            lambda: [f"{player}.v = {self.number(1)}"],
            lambda: [f"promote({self.someone()}, 2)"],
        )

    def compound(self, depth, in_loop):
        name, roll = self.fresh("p"), self.random.random()
        if roll < 0.5 and len(self.players) < 2:
            best = ".top(2, key=lambda t: t.u % 5 * 8 + t.seat)" if self.random.random() < 0.2 else ""
            return [f"for {name} in {self.group()}{best}:", *self.about(name, lambda: self.block(depth - 1, True))]
        if roll < 0.65:
            head = f"if ({name} := {self.someone()}) is not None:"
            return [head, *self.about(name, lambda: self.block(depth - 1, in_loop))]
        return super().compound(depth, in_loop)

    def source(self):
        self.ints = ["a", "b", "c"]
        body = ["c, flag = 3, a > b", *(line for _ in range(4) for line in self.compound(2, False))]
        lines = [
            "@game.function",
            "def main(a: int, b: int) -> int:",
            *indent([*body, "return a + 3 * b - 7 * c + flag"]),
        ]
        return self.HEADER + "\n".join(lines) + "\n"


def with_waits(source, seed):
    """`main` means the same, since nothing else runs meanwhile. It leaves its result in `Outcome`."""
    head, _, body = source.partition("def main(a: int, b: int) -> int:\n")
    chance, lines = random.Random(seed), []
    for line in body.splitlines():
        code = line.lstrip()
        if not code.startswith(("case ", "elif ", "else:")) and chance.random() < 0.2:
            lines.append(line.removesuffix(code) + "await sleep(1)")
        lines.append(line)
    return "\n".join(
        [
            head.removesuffix("@game.function\n") + "async def work(a: int, b: int) -> int:",
            *lines,
            "class Outcome(State):",
            "    value: int = 0",
            "    is_known: bool = False",
            "outcome = Outcome()",
            "@game.function",
            "async def main(a: int, b: int) -> None:",
            "    outcome.is_known = False",
            "    outcome.value = await work(a, b)",
            "    outcome.is_known = True",
            "",
        ]
    )


def as_entities(source):
    """The same program, about four markers."""
    spawning = "def sit_down(host: Player) -> None:\n    for _ in range(4):\n        pawns.spawn(host)\n"
    return (
        source.replace("class Pawn(Player):", "class Pawn(Entity):\n    kind = 'marker'")
        .replace("everyone = players(Pawn)", "pawns = Entities(Pawn)\neveryone = pawns.all")
        .replace("def sit_down() -> None:\n", spawning)
    )
