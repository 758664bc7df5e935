"""Adds building, searching and formatting strings to the random programs."""

from support.random_values import WORDS, Lists, Values

_WORDS = [*WORDS, '"😀"', '" A,b "', '"-12"']
_NUMBER_FORMATS = ("", "", "02", ">4", "+", ",", "x")
_CHANGES = (
    *("{}.upper()", "{}.lower()", "{}.strip()", "{}[::-1]", "{}[-2:]", "{}.rjust(3, '.')", "{}.replace('a', 'bb')"),
    *("'-'.join({})", "'+'.join({}.split(','))", "{}.partition('b')[2]", "''.join(n for n in {} if n != 'a')"),
)


class _Texts:
    """Whatever can double a string is cut short or guarded, so that no loop makes one huge."""

    def word(self):
        return self.pick(lambda: self.string(0), lambda: self.choice(_WORDS))

    def hole(self, depth):
        return self.pick(
            lambda: f"{{{self.string(depth)}{self.choice(['', '', ':>3', '!r'])}}}",
            lambda: f"{{({self.number(0)}):{self.choice(_NUMBER_FORMATS)}}}",
            lambda: f"{{({self.truth(0)})}}",
            lambda: self.choice(["a", "-", " "]),
        )

    def sum_of(self, depth):
        return self.pick(
            lambda: f"({self.word()} + {self.string(depth - 1)})",
            lambda: f'f"{self.hole(depth - 1)}{self.hole(0)}{self.hole(0)}"',
            lambda: f"({self.word()} * ({self.place()} % 3))",
            lambda: f"str({self.number(depth - 1)})",
            lambda: f"{self.word()}.join([{self.string(depth - 1)}, {self.word()}])",
        )

    def strings(self, depth):
        return [
            *super().strings(depth),
            *[lambda: f"{self.sum_of(depth)}[:9]"] * 3,
            *[lambda: self.choice(_CHANGES).format(self.string(depth - 1)) + "[:9]"] * 2,
            lambda: f"{self.string(depth - 1)}[{self.place()} % 5 - 2 : {self.place()} % 4]",
        ]

    def numbers(self, depth):
        return [
            *super().numbers(depth),
            lambda: f"len({self.sum_of(depth)})",
            lambda: f"{self.string(depth - 1)}.{self.choice(['find', 'count'])}({self.word()})",
        ]

    def risks(self, depth):
        return [*super().risks(depth), lambda: "int(w + str(b % 10))", lambda: f"ord((w + s.one)[{self.place()} % 4])"]

    def truths(self, depth):
        tests = ["({} == {})", "({} != {})", "({} in {})", "({} < {})", "{}.endswith({})", "{}.startswith({})"]
        return [
            *super().truths(depth),
            *[lambda: self.choice(tests).format(self.sum_of(depth), self.word())] * 3,
            lambda: f"bool({self.sum_of(depth)})",
        ]

    def simples(self):
        def growth():
            target = self.target("w", "v", "v", "s.one")
            return self.pick(
                lambda: f"{target} += {self.choice(_WORDS)}",
                lambda: f"{target} += str({self.place()} % 10)",
                lambda: f"{target} = f'<{{{target}}}{{{self.place()} % 10}}'",
                lambda: f"if len(v + w + s.one + s.two) < 30: {target} = {self.sum_of(1)}",
            )

        return [*super().simples(), *[lambda: [growth()]] * 8, *[lambda: self.say(self.sum_of(2))] * 2]

    def compounds(self, depth, in_loop):
        return [
            *super().compounds(depth, in_loop),
            lambda: self.loop(f"for {self.choice('vw')} in ({self.word()} + s.two)[:3]:", depth, in_loop),
        ]


class Texts(_Texts, Values):
    SIZE = 6


class TextLists(_Texts, Lists):
    SIZE, ITEM_KINDS = 5, ("str", "Mark")
