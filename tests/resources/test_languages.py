import json
import re
import textwrap
from pathlib import Path

import pytest

from mgc.check import check
from mgc.minecraft.packs import Pack
from mgc.minecraft.releases.versions import LATEST
from mgc.project.build import build
from mgc.sim import Server
from support.assets import ogg, png, write_files
from support.games import PRELUDE

GAME = """
    from mgc import Styled

    TICKET = Item("paper", name="Ticket", lore=["One ride"])

    class World(State):
        n: int = 7
        word: str = "%s %1$s 100%"

    world = World()

    @game.function
    def talk(p: Player) -> None:
        p.tell(t"{p} took {world.n:gold} of {2.345:.1f}")
        p.tell(t"{world.n}% done, 5%d {{off}} $(x)")
        p.tell(t"Said {world.word} and {'50%s'}")
        p.tell(Styled(t"Go {'left'}", "green", click="say hi", hover="Ticket"))
        p.tell("Only here")

    @game.function
    def hand(p: Player) -> None:
        p.give(TICKET)

    @game.function
    def label(p: Player) -> None:
        p.give(Item("map", name=t"Said {world.word} and {world.n}"))

    @game.function
    def tickets(p: Player) -> int:
        return p.count(TICKET)

    @game.function
    def answer() -> None:
        reply(t"{world.n}% done, 5%d {{off}} $(x)")
"""
GERMAN = """[messages]
"{1} took {2} of {3}" = "Von {3:red} nahm {1} {2:blue}, ja {2}"
"{1}% done, 5%d {{off}} $(x)" = "{1}%fertig, 5%d %.2f %1$d %s {{ab}} %"
"Said {1} and {2}" = "{2} und {1}"
"Go {1}" = "Geh {1}"
"left" = "links"
"Ticket" = "Fahrkarte"
"One ride" = "Eine Fahrt"
"""
ENGLISH = ["Ann took 7 of 2.3", "7% done, 5%d {off} $(x)", "Said %s %1$s 100% and 50%s", "Go left", "Only here"]
IN_GERMAN = [
    *("Von 2.3 nahm Ann 7, ja 7", "7%fertig, 5%d %.2f %1$d %s {ab} %", "50%s und %s %1$s 100%"),
    *("Geh links", "Only here"),
]


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """Without translations, and with them."""
    folder = tmp_path_factory.mktemp("game")
    write_files(folder, {"game.py": PRELUDE + textwrap.dedent(GAME)})
    plain = build(folder / "game.py")
    austrian, english = '[messages]\n"left" = "linksherum"', '[messages]\n"Only here" = "Just here"'
    write_files(folder / "assets/demo/lang", {"de_de.toml": GERMAN, "de-AT.toml": austrian, "en_us.toml": english})
    write_files(folder / "assets/demo/lang", {"de_de.json": {"subtitles.ding": "Klingeln"}})
    return plain, build(folder / "game.py")


def joined(server, built, language):
    player = server.join("Ann", language=language, resource_pack=language and built.resources.files(built.versions))
    server.tick(5)
    return player


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        (None, ENGLISH),
        ("fr_fr", ENGLISH),
        ("en_gb", [*ENGLISH[:4], "Just here"]),
        ("de_de", IN_GERMAN),
        ("de_at", [*IN_GERMAN[:3], "Geh linksherum", "Only here"]),
    ],
)
def test_each_player_reads_their_own_language_or_else_the_builds(builds, language, lines):
    ann = joined(server := Server(builds[1].files), builds[1], language)
    server.run("execute as Ann run function demo:talk")
    assert ann.chat[-5:] == lines


def test_styles_and_events_survive_and_the_check_finds_nothing(builds):
    ann = joined(server := Server(builds[1].files), builds[1], "de_de")
    server.run("execute as Ann run function demo:talk")
    took, go = ann.chat[-5], ann.chat[-2]
    assert [took.style_of(words).get("color") for words in ("Von", "2.3", "7,")] == [None, "red", "blue"]
    assert (go.style_of("links")["color"], go.style_of("links")["click_event"]["command"]) == ("green", "say hi")
    assert go.style_of("Geh")["hover_event"]["value"]["fallback"] == "Fahrkarte"
    assert (builds[1].warnings, check([Pack("demo", builds[1].files)], LATEST)) == ((), [])
    assert json.loads(builds[1].resources.files([LATEST])["assets/demo/lang/de_de.json"])["subtitles.ding"]


def test_the_console_reads_the_builds_words(builds):
    server = Server(builds[1].files)
    server.run("function demo:answer")
    assert "7% done, 5%d {off}" in server.log[-1]


def test_an_item_from_before_the_translation_is_still_the_same_item(builds):
    ann = joined(server := Server(builds[0].files), builds[1], "de_de")
    server.run("execute as Ann run function demo:hand")
    server.reload(builds[1].files)
    server.tick(5)
    for name in ("hand", "label"):
        server.run(f"execute as Ann run function demo:{name}")
    assert [ann.reads(stack.name) for stack in ann.inventory] == ["Ticket", "Fahrkarte", "7 und %s %1$s 100%"]
    assert server.run("execute as Ann run function demo:tickets").value == 2


def test_a_translation_is_started_extended_and_checked(assets, write_game, invoke):
    source = '@game.function\ndef go() -> None:\n    players().tell("Hello")\n'
    write_game(source)
    assert "Added" in invoke("messages", "--language", "de-DE").stdout
    path = Path("assets/demo/lang/de_de.toml")
    path.write_text(edited := path.read_text().replace('= "Hello"', '= "Hallo"  # Informal'))
    write_game(source.replace("Hello", "Hello!"))
    assert "Added 1 messages" in invoke("messages", "--language", "de_de").stdout
    assert path.read_text() == f'{edited}\n"Hello!" = "Hello!"\n'
    assets({"demo/lang/fr_fr.json": {"Hello!": "Salut"}})
    warnings = invoke("build").stderr
    assert re.search(r'de_de.toml:\d+: warning: the game has no message "Hello"', warnings)
    assert "fr_fr.json:2: warning: a .json file does not translate" in warnings
    assert "`de_de`" in invoke("messages", "--language", "de").stderr


def test_an_owner_translates_a_game_from_a_folder(tmp_path, monkeypatch, write_game, invoke):
    monkeypatch.chdir(tmp_path)
    write_game('@game.function\ndef go() -> None:\n    players().tell("Hello")\n')
    write_files(tmp_path, {"words/fr_fr.toml": '[messages]\n"Hello" = "Salut"\n"Bye" = "Adieu"'})
    assert 'no message "Bye"' in invoke("build", "--messages", "words").stderr
    server = Server("dist/demo")
    ann = server.join("Ann", language="fr_ca", resource_pack="dist/demo-resources.zip")
    ann.leave()
    ann.rejoin()
    server.run("function demo:go")
    assert ann.chat[-1] == "Salut"


def test_the_guides_example_works(pytester):
    page = (Path(__file__).parents[2] / "docs/resource-packs.md").read_text("utf-8")
    game, test = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    written = dict(
        re.findall(r"`(assets/[^`]+)`[^`]*?(?:`[^`\n]+`[^`]*?)*?```(?:json|toml)\n(.*?)```", page, re.DOTALL)
    )
    files = written | {"assets/bells/sounds/ding.ogg": ogg(), "assets/bells/textures/item/bell.png": png()}
    assert sorted(files) == sorted(re.findall(r"^assets/\S+$", page, re.MULTILINE))
    write_files(pytester.path, files | {"game.py": game, "test_game.py": test})
    pytester.runpytest_inprocess().assert_outcomes(passed=1)
