"""What a release promises: names, flags, and each pack's functions and saved layout."""

import re
from pathlib import Path

import click
import pin_surface
import pytest
import python_surface
import reference
from docstrings import definition_of

from mgc import cli, pytest_plugin

ROOT = Path(__file__).parents[1]
GAMES = sorted([*ROOT.glob("packs/*/*.py"), *ROOT.glob("examples/*/*.py"), *ROOT.glob("templates/new/*.py.jinja")])
FRAGMENTS = {
    "Whether",
    "How",
    "Like",
    "Also",
    "Only",
    "Of",
    "In",
    "For",
    "From",
    "With",
    "Without",
    "True",
    "False",
    "None",
}


def pinned(name):
    return (pin_surface.OUTPUT / f"{name}.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("name", pin_surface.SURFACES)
def test_the_surface_is_as_pinned(name):
    now, before = list(pin_surface.SURFACES[name]()), pinned(name)
    assert [line for line in before if line not in now] == [], "users rely on these; see docs/compatibility.md"
    assert [line for line in now if line not in before] == [], "make these private, or run scripts/pin_surface.py"


def says_what_it_does(docstring):
    """The first sentence has some words and a full stop, and is no fragment or caveat, like `False if it is gone.`"""
    sentence = re.match(r"[A-Z`].*?\.(?= |$)", " ".join(docstring.split("\n\n")[0].split()))
    return bool(sentence) and len(sentence[0].split()) >= 3 and docstring.split()[0] not in FRAGMENTS


def test_every_public_name_has_a_docstring_that_first_says_what_it_does():
    found = {public.name: definition_of(public).docstring for public in python_surface.everything()}
    assert {name: text for name, text in found.items() if not says_what_it_does(text)} == {}


def test_the_reference_has_a_page_for_each_public_module():
    for module, page in reference.PAGES.items():
        assert f"\n::: {module}\n" in (ROOT / "docs" / page).read_text("utf-8")


def commands(command):
    yield command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name))


def test_every_command_option_and_fixture_has_words_for_the_reference():
    options = [(command, option) for command in commands(cli.main) for option in command.params]
    assert [command.name for command in commands(cli.main) if not command.help] == []
    assert [
        (c.name, option.name) for c, option in options if isinstance(option, click.Option) and not option.help
    ] == []
    fixtures = [line.split()[-1] for line in pinned("tools") if line.startswith("pytest fixture")]
    assert [name for name in fixtures if not says_what_it_does(getattr(pytest_plugin, name).__doc__ or "")] == []
    manual = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    flags = [line.split()[-1] for line in pinned("tools") if line.startswith("pytest --")]
    assert [flag for flag in flags if flag not in manual] == []


@pytest.mark.parametrize("file", GAMES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_the_bundled_games_use_only_what_is_public(file):
    """`mgc new` hands out copies of them. A saved field may be read by its stored name, which is pinned."""
    source = re.sub(r'field\(".*?"', "", file.read_text("utf-8"))
    assert set(re.findall(r"^(?:from|import) (mgc[\w.]*)", source, re.MULTILINE)) <= set(python_surface.MODULES)
    own = set(re.findall(r"(?:def |self\.|^ +)(_\w+)(?:\(|:| =)", source, re.MULTILINE))
    assert set(re.findall(r"[\w)\]]\.(_[a-z]\w*)", source)) <= own
    assert not re.findall(r"server\.world\b|\.entity\b", source)
