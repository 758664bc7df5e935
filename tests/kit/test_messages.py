"""`mgc messages` and `mgc build --messages`."""

import pytest
from click.testing import CliRunner

from mgc.cli import main

GAME = """
    @game.function
    def greet(p: Player, n: int) -> None:
        p.tell(t"Hello {p:gold}, you have {n} points")
        p.tell('Say "cheese" {now}')
        p.give(Item("stick", name="Wand"))
        Dialog("Menu").show(p)
        p.tell(t"{n}/{n}")
"""
GERMAN = """[messages]
"Hello {1}, you have {2} points" = "{2:bold} Punkte für {1}"
"Wand" = "Stab"
"Menu" = 'Menü "$(x)" \\ {{1}}'
"""


def mgc(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.fixture
def build_with(write_game, tmp_path):
    def build(data):
        (tmp_path / "words.toml").write_bytes(data)
        return mgc("build", write_game(GAME), "--out", tmp_path / "dist", "--messages", tmp_path / "words.toml")

    return build


@pytest.fixture
def greeted(start_server, tmp_path):
    def greet():
        server = start_server(tmp_path / "dist/demo", version=None)
        ann = server.join("Ann")
        server.tick()
        server.run("execute as Ann run function demo:greet {n: 3}")
        return ann

    return greet


def test_the_listed_messages_build_the_game_unchanged(write_game, build_with, greeted):
    listed = mgc("messages", write_game(GAME)).stdout
    assert '"Hello {1}, you have {2} points" = "Hello {1}, you have {2} points"  # {1} p, {2} n' in listed
    assert "{1}/{2}" not in listed
    own, admins = listed.partition("# The game's own words")[2].split("\n\n")[0], listed.partition("tells admins")[2]
    assert '"Hello {1}' in own and "is uninstalled" not in own and "is uninstalled" in admins
    assert build_with(listed.encode()).stderr == ""
    assert greeted().chat[-3:] == ["Hello Ann, you have 3 points", 'Say "cheese" {now}', "3/3"]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_translation_moves_and_styles_values_and_stays_text(build_with, greeted, encoding, newline):
    assert build_with(GERMAN.replace("\n", newline).encode(encoding)).exit_code == 0
    ann = greeted()
    hello, untouched, _ = ann.chat[-3:]
    assert (hello, untouched) == ("3 Punkte für Ann", 'Say "cheese" {now}')
    assert (hello.style_of("3")["bold"], hello.style_of("Ann")["color"]) == (True, "gold")
    assert (ann.item().name, ann.dialog.title) == ("Stab", 'Menü "$(x)" \\ {1}')


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('"Wand" = "{1}"', "this message has no value {1}"),
        ('"Wand" = "a } b"', "a brace has no partner"),
        ('"Wand" = 5', "a message is text in quotes"),
        ('"Wand" = “Stab”', "straight quotes"),
        ('"Menu" = "Again"', "listed twice"),
        ('"Hello {1}, you have {2} points" = "{1:golden}"', "`golden` is not a text style"),
    ],
)
def test_a_faulty_line_is_named_and_nothing_is_built(build_with, tmp_path, line, problem):
    result = build_with(f'[messages]\n"Menu" = "Menü"\n{line}\n'.encode())
    assert (result.exit_code, (tmp_path / "dist").exists()) == (1, False)
    assert "words.toml:3" in result.stderr and problem in result.stderr


@pytest.mark.parametrize(
    ("data", "problem"),
    [(b"", "no `[messages]` table"), (GERMAN.encode("cp1252"), "words.toml:2: error: this line is not UTF-8")],
)
def test_a_file_of_the_wrong_kind_is_refused(build_with, data, problem):
    result = build_with(data)
    assert (result.exit_code, problem in result.stderr) == (1, True)


def test_a_message_that_the_game_lacks_is_a_warning(build_with):
    result = build_with(b'[messages]\n"Wamd" = "Stab"\n')
    assert result.exit_code == 0
    assert 'words.toml:2: warning: the game has no message "Wamd"' in result.stderr
    assert "Did you mean `Wand`?" in result.stderr
