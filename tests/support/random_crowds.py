"""Adds groups of players to the random programs, as far as CPython can tell their meaning.

They break no tie, and nobody comes or goes.
"""

from contextlib import contextmanager

from support.random_programs import Numbers

PAWNS = """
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
"""

SEATING = """\
@game.function
def sit_down() -> None:
    seat = 0
    for p in everyone:
        seat += 1
        p.seat, p.u = seat, seat * 7 % 5
@game.function
def fields() -> int:
    total = seat_of(board.leader)
    for p in everyone:
        total = (((total * 31 + p.u) * 31 + p.v) * 31 + seat_of(p.rival)) * 2 + p.marked
    return total
"""


class WithPlayers(Numbers):
    """Knows which players are in scope, and takes their fields for places."""

    LIBRARY = Numbers.LIBRARY + PAWNS
    SIZE = 9
    players = ()

    def place(self):
        if self.players and self.one_in(2):
            return f"{self.choice(self.players)}.{self.choice('uv')}"
        return super().place()

    @contextmanager
    def holding(self, stem):
        name = self.fresh(stem)
        with self.changed(players=(*self.players, name)):
            yield name

    def main_body(self):
        return [line for _ in range(3) for line in self.pick(list, *self.compounds(2, False))]


class Crowds(WithPlayers):
    def test(self, name, depth):
        """It changes nothing, since a search may stop at the first player who passes."""
        choice, other = self.choice, self.choice(self.players)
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
        if self.choice(range(5)) == 0:
            return "everyone"
        with self.holding("w") as name:
            return f"everyone.where(lambda {name}: {self.test(name, depth)})"

    def someone(self):
        known = [*self.players, *(f"{player}.rival" for player in self.players), "board.leader"]
        return self.pick(*[lambda: self.choice(known)] * 2, lambda: f"{self.group()}.first()")

    def numbers(self, depth):
        def total():
            group = self.group()
            with self.holding("t") as name:
                term = self.pick(lambda: f"{name}.v", lambda: f"{name}.u {self.choice('+*')} {self.number(0)}")
            return f"sum({term} for {name} in {group})"

        return [
            *super().numbers(depth),
            lambda: f"len({self.group()})",
            total,
            lambda: f"{self.choice(['min', 'max'])}(t.u for t in everyone)",
            lambda: f"seat_of({self.someone()})",
            *[lambda: f"trade({self.choice(self.players)}, {self.choice(self.players)})"] * bool(self.players),
        ]

    def risks(self, depth):
        return [
            *super().risks(depth),
            *[lambda: f"{self.someone()}.u", lambda: f"max(t.v for t in {self.group()})"] * 3,
        ]

    def truths(self, depth):
        def quantified():
            with self.holding("t") as name:
                return f"{self.choice(['any', 'all'])}({self.test(name, 0)} for {name} in everyone)"

        about_one = [
            lambda: f"({self.test(self.choice(self.players), 1)})",
            lambda: f"({self.choice(self.players)} in {self.group()})",
        ]
        return [*super().truths(depth), lambda: f"bool({self.group()})", quantified, *about_one * bool(self.players)]

    def simples(self):
        about_one = [
            lambda: [f"{self.choice(self.players)}.marked = {self.truth(1)}"],
            lambda: [f"{self.choice(self.players)}.rival = {self.someone()}"],
            lambda: [f"board.leader = {self.someone()}"],
            lambda: [f"{self.choice(self.players)}.v = {self.number(1)}"],
            lambda: [f"promote({self.someone()}, 2)"],
            lambda: [f"{self.someone()}.v {self.choice(['=', '+='])} {self.number(1)}"],
        ]
        return [*super().simples(), *about_one * bool(self.players)]

    def compounds(self, depth, in_loop):
        def loop():
            group = self.group() + ".top(2, key=lambda t: t.u % 5 * 8 + t.seat)" * self.one_in(5)
            with self.holding("p") as name:
                return [f"for {name} in {group}:", *self.block(depth - 1, True)]

        def found():
            someone = self.someone()
            with self.holding("p") as name:
                return [f"if ({name} := {someone}) is not None:", *self.block(depth - 1, in_loop)]

        return [*[loop] * 8 * (len(self.players) < 2), found, found, *super().compounds(depth, in_loop)]

    def functions(self):
        body = self.framed([*self.main_body(), "return a + 3 * b"])
        head = f"{'async ' * self.waits}def work(a: int, b: int) -> int:"
        return SEATING + "\n    ".join([head, *body]) + "\n"


def as_entities(source):
    """The same program about four markers, with every statement on the line that it had."""
    spawning = "def sit_down(host: Player) -> None:\n    seat = sum(pawns.spawn(host).seat for _ in range(4))\n"
    return (
        source.replace("class Pawn(Player):\n    seat", "class Pawn(Entity):\n    kind = 'marker'; seat")
        .replace("everyone = players(Pawn)", "pawns = Entities(Pawn); everyone = pawns.all")
        .replace("def sit_down() -> None:\n    seat = 0\n", spawning)
    )
