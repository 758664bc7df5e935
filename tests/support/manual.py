"""The examples in the manual. docs/writing-docs.md says how they are marked."""

import re
import shutil
import tempfile
import textwrap
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mgc.project.build import build

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/**/*.md"))]


@dataclass
class Example:
    """A game with the tests and the bots that follow it on its page. Tests above a page's first game have none."""

    name: str = ""
    game: str = ""
    tests: str = ""
    bots: str = ""

    def write(self, folder):
        for name, source in (("game.py", self.game), ("test_game.py", self.tests), ("bots.py", self.bots)):
            if source:
                (folder / name).write_text(source, "utf-8")
        for file in ROOT.glob("docs/*.schem"):
            shutil.copy(file, folder)


def blocks(page, language="python"):
    found = re.findall(rf"```{language}\n(.*?) *```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    return list(map(textwrap.dedent, found))


def examples(page):
    found = [Example()]
    for block in blocks(page):
        if game := re.search(r'^\w+ = Game\("(\w+)"', block, re.MULTILINE):
            found.append(Example(game[1], block))
        elif "def test_" in block:
            found[-1].tests += f"{block}\n\n"
        elif "from mgc.bots import" in block:
            found[-1].bots = block
    return [example for example in found if example.game or example.tests]


def example(page, name):
    (found,) = (example for example in examples(page) if example.name == name)
    return found


@cache
def built(page, name):
    """Builds the game with that namespace, once for all the tests of a process."""
    with tempfile.TemporaryDirectory() as folder:
        example(page, name).write(Path(folder))
        return build(Path(folder, "game.py"))
