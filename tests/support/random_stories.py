"""Writes random tasks about players who come and go. CPython cannot run them, but every build must agree."""

from support.random_crowds import WithPlayers
from support.random_programs import indent


class Players(WithPlayers):
    """Tasks that loop over players, hold several at once, and wait."""

    LIBRARY = (
        WithPlayers.LIBRARY.replace("v: int = 0", "v: int = saved(0)")
        + """
def beat() -> None:
    s.y += len(everyone.where(lambda p: p.marked))

async def fuse(p: Pawn, n: int) -> None:
    with Guard(s, n):
        for step in range(n % 3):
            await sleep(1 + p.u % 2)
            p.v += n + step
"""
    )

    def group(self):
        if self.choice(range(3)) == 0:
            return "everyone"
        with self.holding("w") as name:
            test = self.pick(
                lambda: f"{name}.marked",
                lambda: f"not {name}.marked and {name}.u > 0",
                lambda: f"{name}.u {self.choice(['<', '!=', '>='])} {self.number(0)}",
                lambda: f"{name}.v % 2 == 0 or {name}.marked",
                lambda: f"trade({name}, {name}) > 3",
            )
        return f"everyone.where(lambda {name}: {test})"

    def about_two(self, *forms):
        """One maker for each form, which takes two players in scope and a number."""

        def filled(form):
            number = self.number(1) if "{2}" in form else ""
            return form.format(self.choice(self.players), self.choice(self.players), number)

        return [lambda form=form: filled(form) for form in forms if self.players]

    def truths(self, depth):
        about_them = self.about_two("{0}.marked", "({0} is {1})", "{0}.touches({1})", "{0}.present")
        return [*super().truths(depth), lambda: f"bool({self.group()})", *about_them]

    def waiting(self):
        return [
            lambda: [f"await sleep({self.choice(range(4))})"],
            lambda: [f"flag = await until(lambda: s.y % 3 == 0, timeout={self.choice(range(3))})"],
        ]

    def simples(self):
        about_them = self.about_two(
            "{0}.u = {2}",
            "{0}.u += {2}",
            "a = trade({0}, {1})",
            "{0}.tell(t'{{{1}}} has {{{1}.u}} of {{({2})}}')",
            "board.leader = {0}",
            "promote({0}, 2)",
            "{0}.teleport({1})",
            "start(fuse({0}, {2}))",
            "cancel(fuse, {0})",
        )
        counts = ["len({})", "len({}) * 2", "int(bool({}))"]
        about_one = [
            lambda: [f"{self.choice(self.players)}.marked = {self.truth(1)}"],
            lambda: [f"{self.choice(self.players)}.v = {self.choice(counts).format(self.group())}"],
        ]
        return [
            *super().simples(),
            lambda: [f"c = len({self.group()})"],
            lambda: [f"{self.group()}.tell(t'{{a}} {{s.x}}')"],
            lambda: [f"b = sum(t.u for t in {self.group()})"],
            *self.waiting() * 2,
            *(lambda make=make: [make()] for make in about_them),
            *about_one * bool(self.players),
        ]

    def compounds(self, depth, in_loop):
        def loop():
            group = self.group() + ".top(3, key=lambda t: t.u)" * self.one_in(5)
            with self.holding("p") as name:
                return [f"for {name} in {group}:", *self.block(depth - 1, True)]

        def found():
            with self.holding("p") as name:
                return [f"if ({name} := board.leader) is not None:", *self.block(depth - 1, in_loop)]

        def beating():
            return self.handled(f"every({self.choice([1, 2])}, beat)", depth, in_loop)

        waits = [beating] * 2 * bool(self.waiting())
        return [*[loop] * 8 * (len(self.players) < 2), found, *waits, *super().compounds(depth, in_loop)]

    def handled(self, handlers, depth, in_loop):
        """A block whose handlers could never run is refused, so this one starts with a wait."""
        return [f"with {handlers}:", f"    await sleep({self.choice([1, 2, 3])})", *self.block(depth - 1, in_loop)]

    def jump(self, in_loop):
        return self.choice(["break", "continue"]) if in_loop else "pass"

    def functions(self):
        body = [line for _ in range(4) for line in self.pick(list, *self.compounds(3, False))]
        body = ["a, b = 1, 2", *self.framed([*body, "everyone.tell(t'end {a} {b}')"])]
        stop = ["@game.function", "def stop() -> None:", "    cancel(main)"]
        return "\n".join(["@game.function", "async def main() -> None:", *indent(body), *stop, ""])


class Things(Players):
    """Adds entities that come and go, displays, event handlers, and a poll that searches."""

    LIBRARY = (
        Players.LIBRARY
        + """
class Coin(Entity):
    kind = "marker"
    u: int = 1
    v: int = 4

coins = Entities(Coin)

team = Team()

bar = BossBar()

def mourn(p: Pawn) -> None:
    p.v += 1
    s.x += p.u

def struck(attacker: Pawn, victim: Pawn) -> None:
    s.y += trade(victim, attacker)
"""
    )
    coin = None

    def place(self):
        return f"{self.coin}.{self.choice('uv')}" if self.coin and self.one_in(2) else super().place()

    def count(self):
        return self.pick(
            lambda: f"len({self.choice(['everyone', 'coins', 'entities("marker")'])})",
            lambda: f"len(coins.where(lambda k: k.u > {self.number(0)}))",
        )

    def numbers(self, depth):
        return [*super().numbers(depth), self.count, self.count]

    def waiting(self):
        return [] if self.coin else super().waiting()

    def sidebar(self):
        shown = [self.pick(self.place, self.count) for _ in range(2)]
        lines = [f"side.line(t'{{{self.choice(shown)} % 3 * {n}}}')" for n in range(self.choice(range(3, 7)))]
        return ["with Sidebar('Side', team) as side:", *indent(lines)]

    def simples(self):
        endings = ["bar.close()", "team.close()", *["coins.clear()"] * (not self.coin)]
        spawns = self.about_two(*["if len(coins) < 4: coins.spawn({0}).u = {2}"] * 6)
        return [
            *super().simples(),
            *[self.sidebar] * 4,
            *[lambda: [f"bar.show(everyone, t'{{s.x % 3 * 5 // 2}}', {self.count()}, 4)"]] * 2,
            *[lambda: [self.choice(endings)]] * 3,
            *(lambda make=make: [make()] for make in spawns),
        ]

    def compounds(self, depth, in_loop):
        def over_coins():
            with self.changed(coin=(name := self.fresh("k"))):
                lines = [f"for {name} in coins:", *self.block(depth - 1, True)]
            # The removal comes last, since a removed entity's fields hold no promised value.
            return lines + indent([f"a = {name}.u", f"coins.remove({name})", "s.x += a"]) * self.one_in(2)

        def listening():
            handlers = ["on.death(everyone, mourn)", "on.hit(everyone, struck)", "every(10, beat)", "every(3, beat)"]
            handlers.remove(self.choice(handlers))
            return self.handled(", ".join(handlers), depth, in_loop)

        return [*super().compounds(depth, in_loop), *([] if self.coin else [over_coins, listening] * 4)]

    def search(self):
        test = self.pick(lambda: f"p.u == {self.choice(range(10))}", lambda: "p.v > 5 and team.has(p)")
        return [f"for p in everyone.where(lambda p: {test}):", "    p.u += 3", "    p.v = (p.v + s.y) % 7"]

    def functions(self):
        seating = ["@game.on_join", "def seat(p: Pawn) -> None:", *indent(["team.open()", "team.add(p)", "p.u += 1"])]
        searches = [line for _ in range(self.choice(range(1, 7))) for line in self.search()]
        return super().functions() + "\n".join(
            [*seating, "@game.on_poll", "def poll() -> None:", *indent(searches), ""]
        )
