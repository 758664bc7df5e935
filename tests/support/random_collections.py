"""Adds dicts, sets, nested lists, mutable records, slices and sorting to the random programs."""

from support.random_values import Lists


class Collections(Lists):
    """Each kind has a field and a local, which may come to be one object. Sets are only ever shown in order."""

    SIZE = 7
    ITEM_KINDS = ("int",)
    LIBRARY = (
        Lists.LIBRARY
        + """
from dataclasses import field

@dataclass
class Box:
    label: str
    n: int = 0
    parts: list[int] = field(default_factory=list)
"""
    )

    def __init__(self, draw, **options):
        super().__init__(draw, **options)
        self.key_kind = self.choice(["int", "str", "Kind", "Pair", "Mark"])

    def key(self):
        if self.key_kind == "int":
            return self.pick(lambda: f"{self.place()} % 4", lambda: "1")
        return self.kinds()[self.key_kind][1](0)

    def shown(self, name, reader=None):
        key = {"int": "{key}", "str": "{key}", "Kind": "{key.value}", "Pair": "{key.left}", "Mark": "{key.label}"}
        head, text = {
            "table": (f"for key, item in {name}.items()", key[self.key_kind] + " {item}"),
            "seen": (f"for item in sorted({name})", "{item}"),
            "rows": (f"for row in {name}", "{len(row)} {sum(row)}"),
            "boxes": (f"for box in {name}", "{box.label} {box.n} {sum(box.parts)}"),
        }[name.removeprefix("s.")]
        return f"{head}: {self.showing(f'{name} {text}', reader)}"

    def fields(self):
        declared = {
            "table": (f"dict[{self.key_kind}, int] = saved({{}})", None),
            "seen": ("set[int] = {1, 2}", None),
            "rows": ("list[list[int]] = [[1], [2, 3]]", None),
            "boxes": ("list[Box] = saved([])", ' = [Box("a", 1), Box("b", 1, [4])]'),
        }
        return super().fields() | {name: (*rest, self.shown(f"s.{name}", "s")) for name, rest in declared.items()}

    def locals(self):
        starts = {"table": "{}", "seen": "{a % 3}", "rows": "[[a], []]", "boxes": '[Box("b", a), Box("a", b)]'}
        found = {name: (f"{name} = {start}", self.shown(name)) for name, start in starts.items()}
        return super().locals() | found | {"held": ('held = Box("c", b)', self.showing("{held.label} {held.n}"))}

    def kinds(self):
        return super().kinds() | {"list[int]": ("own", lambda depth=1: self.pick(self.items, self.new_list))}

    def one(self, name, *, to_change=False):
        return self.target(name, f"s.{name}") if to_change else self.choice([name, f"s.{name}"])

    def box(self, *, to_change=False):
        boxes = self.one("boxes", to_change=to_change)
        return self.choice(["held", f"{boxes}[{self.index()}]", f"max({boxes}, key=lambda box: box.n)"])

    def items(self, *, to_change=False):
        return self.pick(
            lambda: super(Collections, self).items(to_change=to_change),
            lambda: f"{self.one('rows', to_change=to_change)}[{self.choice(['0', '-1'])}]",
            lambda: f"{self.choice(['held', self.one('boxes', to_change=to_change) + '[0]'])}.parts",
        )

    def part_of(self):
        ends = ["", "1", "-1", f"{self.place()} % 5 - 2"]
        return f"{self.choice(ends)}:{self.choice(ends)}{self.choice(['', '', ':2', ':-1'])}"

    def order(self):
        return self.choice(["", ", reverse=True", ", key=lambda n: n % 3", ", key=lambda n: (n % 2, -n), reverse=flag"])

    def new_list(self):
        return self.pick(
            super().new_list,
            lambda: f"{self.items()}[{self.part_of()}]",
            lambda: f"sorted({self.items()}{self.order()})",
            lambda: f"({self.items()} + {self.items()})[:{self.LONGEST}]",
            lambda: f"([{self.number(0)}] * ({self.place()} % 3))",
            lambda: f"list({self.one('table')}.values())",
            lambda: f"[n - m for n, m in zip({self.items()}, reversed({self.items()}))]",
        )

    def new_set(self):
        return self.pick(
            lambda: f"({self.one('seen')} {self.choice('|&-^')} {self.one('seen')})",
            lambda: f"{{n % 4 for n in {self.items()}}}",
            lambda: f"{{{self.number(0)}, 1}}",
        )

    def numbers(self, depth):
        return [
            *super().numbers(depth),
            lambda: f"{self.one('table')}.get({self.key()}, {self.number(0)})",
            lambda: f"{self.one('table', to_change=True)}.{self.choice(['pop', 'setdefault'])}({self.key()}, 5)",
            lambda: f"{self.box()}.n",
            lambda: f"len({self.pick(self.new_set, self.new_list)})",
            lambda: f"next((n for n in {self.items()} if n > {self.number(0)}), -1)",
        ]

    def risks(self, depth):
        return [*super().risks(depth), *[lambda: f"{self.one('table')}[{self.key()}]"] * 4]

    def truths(self, depth):
        return [
            *super().truths(depth),
            lambda: f"({self.key()} in {self.one('table')})",
            lambda: f"({self.number(0)} in {self.one('seen')})",
            lambda: f"({self.one('seen')} {self.choice(['==', '<=', '>'])} {self.new_set()})",
            lambda: f"({self.box()} {self.choice(['is', '=='])} {self.box()})",
            lambda: "(table == s.table)",
        ]

    def other_change(self):
        table, seen, rows, boxes = (self.one(name, to_change=True) for name in ("table", "seen", "rows", "boxes"))
        return self.pick(
            *[lambda: f"{table}[{self.key()}] = {self.number(1)}"] * 3,
            lambda: f"if {(key := self.key())} in {table}: del {table}[{key}]",
            lambda: f"{table} = {{key: n + 1 for key, n in {self.one('table')}.items() if n != b}}",
            lambda: f"{table}.update({self.one('table')})",
            lambda: f"{seen}.{self.choice(['add', 'add', 'discard', 'remove'])}({self.place()} % 4)",
            lambda: f"{seen} {self.choice(['', '|', '&', '-', '^'])}= {self.new_set()}",
            lambda: f"if len({rows}) < 4: {rows}.append({self.pick(self.shared_list, self.new_list)})",
            lambda: f"{rows}.sort({self.choice(['', 'key=len', 'key=sum, reverse=True'])})",
            lambda: f"{self.box(to_change=True)}.n += {self.number(1)}",
            lambda: f"{self.box(to_change=True)}.label = {self.string(1)}",
            lambda: f"{self.box(to_change=True)}.parts = {self.pick(self.shared_list, self.new_list)}",
            lambda: f"if len({boxes}) < 4: {boxes}.append({self.choice(['held', 'Box(w, a)'])})",
            lambda: f"{boxes}.sort(key=lambda box: {self.choice(['box.n', 'box.label', '(-box.n, box.label)'])})",
            lambda: f"held = {self.pick(lambda: self.box(to_change=True), lambda: 'Box(v, c)')}",
            lambda: f"{self.items(to_change=True)}[{self.part_of()}] = {self.new_list()}[:2]",
            lambda: f"del {self.items(to_change=True)}[{self.part_of()}]",
            lambda: f"{self.items(to_change=True)}.{self.choice(['reverse()', f'sort({self.order()[2:]})'])}",
            lambda: f"own = {self.new_list()}",
            self.renaming,
        )

    def shared_list(self):
        return self.items(to_change=True)

    def renaming(self):
        name = self.choice(["table", "seen", "rows", "boxes"])
        return self.choice([f"{name} = s.{name}", f"s.{name} = {name}"]) if self.owner == "s" else "pass"

    def simples(self):
        return [*super().simples(), *[lambda: [self.other_change()]] * 50]

    def compounds(self, depth, in_loop):
        def walk():
            heads = [f"for c in {self.one('table')}.values():", f"for held in {self.one('boxes', to_change=True)}:"]
            return self.loop(self.choice(heads), depth, in_loop)

        return [*super().compounds(depth, in_loop), *[walk] * 8]
