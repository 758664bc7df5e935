"""What a release promises: names, flags, and each pack's functions and saved layout."""

import re
from pathlib import Path

import pin_surface
import pytest
import python_surface

ROOT = Path(__file__).parents[1]
GAMES = sorted([*ROOT.glob("packs/*/*.py"), *ROOT.glob("examples/*/*.py"), *ROOT.glob("templates/new/*.py.jinja")])


def pinned(name):
    return (pin_surface.OUTPUT / f"{name}.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("name", pin_surface.SURFACES)
def test_the_surface_is_as_pinned(name):
    now, before = list(pin_surface.SURFACES[name]()), pinned(name)
    assert [line for line in before if line not in now] == [], "users rely on these; see docs/compatibility.md"
    assert [line for line in now if line not in before] == [], "make these private, or run scripts/pin_surface.py"


def test_the_manual_names_everything_that_is_public():
    manual = "\n".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    code = " ".join(re.findall(r"```.*?```|`[^`\n]+`", manual, re.DOTALL))
    words = set(re.findall(r"\w+", code))
    names = {re.match(r"(<.*?>)?[\w.]*", line)[0] for line in pinned("python")}
    assert sorted(name for name in names if name[-1] != ">" and name.rpartition(".")[2] not in words) == []
    flags = {flag for line in pinned("tools") for flag in re.findall(r"--[\w-]+", line)}
    assert sorted(flags - set(re.findall(r"--[\w-]+", code))) == []


@pytest.mark.parametrize("file", GAMES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_the_bundled_games_use_only_what_is_public(file):
    """`mgc new` hands out copies of them. A saved field may be read by its stored name, which is pinned."""
    source = re.sub(r'field\(".*?"', "", file.read_text("utf-8"))
    assert set(re.findall(r"^(?:from|import) (mgc[\w.]*)", source, re.MULTILINE)) <= set(python_surface.MODULES)
    own = set(re.findall(r"(?:def |self\.|^ +)(_\w+)(?:\(|:| =)", source, re.MULTILINE))
    assert set(re.findall(r"[\w)\]]\.(_[a-z]\w*)", source)) <= own
    assert not re.findall(r"server\.world\b|\.entity\b", source)
