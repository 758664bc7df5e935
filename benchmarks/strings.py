"""Counts the commands that each operation on strings takes in the simulator. docs/strings.md has the results."""

import tempfile
from pathlib import Path

from mgc.minecraft.nbt import snbt_writer
from mgc.project.build import build
from mgc.sim import Server

OPERATIONS = (
    *("p.name", "a + b", 'f"{n} kills"', "str(n)", '"#" * n', '", ".join(c for c in (a, b, a, b))', "bool(a)"),
    *("a == b", "a + b == b", "len(a)", "a[:n]", "a[-1]", "a[::-1]", "sum(1 for c in a)", 'a.startswith("Th")'),
    *('a.endswith("x")', "b in a", "a.find(b)", "len(a.split())", 'a.replace(b, "x")', "a.strip()", "a.lower()"),
    *("a.upper()", "a.isalpha()", "a < b", "int(str(n * 1234))", 'f"{n * 1234:,}"', 'f"{a:>12}"', "repr(a)"),
)
SAMPLES = {"10 letters": "The  quick", "100 letters": "The  quick" * 10, "10 Greek": "Καλημέρα σ", "10 CJK": "中" * 10}  # noqa: RUF001
GAME = """\
from mgc import *
game = Game("strings")
class Sink(State):
    text: str = saved("")
    number: int = saved(0)
sink = Sink()
def keep(value):
    if isinstance(value, str):
        sink.text = value
    else:
        sink.number = value
"""
FUNCTION = "@game.function\ndef f{}(p: Player, a: str, b: str, n: int) -> None:\n    keep({})\n"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.py")
        functions = (FUNCTION.format(*pair) for pair in enumerate(("n", *OPERATIONS)))
        path.write_text(GAME + "".join(functions), encoding="utf-8")
        server = Server(build(path).files)
    server.join("Ann")
    server.tick(5)

    def cost(number: int, text: str) -> int:
        arguments = snbt_writer.write({"a": [text], "b": ["zebra"], "n": 10})
        return server.run(f"execute as Ann run function strings:mgc/typed/f{number} {arguments}").cost.commands

    print(f"{'':40}", *(f"{name:>12}" for name in SAMPLES))
    for number, operation in enumerate(OPERATIONS, 1):
        print(f"{operation:40}", *(f"{cost(number, text) - cost(0, text):12}" for text in SAMPLES.values()))


if __name__ == "__main__":
    main()
