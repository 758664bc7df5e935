"""The examples in the manual."""

import re
from pathlib import Path

import pytest

from mgc.base import messages
from support.arenas import POLL, Arenas

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language="python"):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.fixture
def built(build_game, tmp_path):
    def build(source, name="game.py", **settings):
        (tmp_path / name).write_text(source, "utf-8")
        return build_game(tmp_path / name, **settings)

    return build


def test_the_race_is_won_and_pays_for_cookies(built, start_server):
    source = examples("kit.md")[0]
    bells = Arenas(server := start_server(built(source, arenas=1)), "bells")
    bells.plot(countdown=0)
    ann, bob = bells.connect("Ann", "Bob")
    bells.start(ann, bob)
    for rings in (1, 2, 3):
        server.tick(20)
        assert f"Ann: {rings - 1}" in bob.sidebar.lines
        ann.use_item(ticks=2)
    assert (bob.title, ann.inventory) == ("Ann wins", [])
    bells.do("place/shop", ann)
    ann.interact(server.entities("@e[type=interaction]")[0])
    server.tick(POLL)
    ann.click("Cookies")
    server.tick(POLL)
    assert (ann.count("cookie"), ann.dialog.body) == (4, ["You have 0 coins"])


def test_the_innkeeper_serves_bread(built, start_server):
    inn = Arenas(server := start_server(built(examples("kit.md")[2])), "inn")
    (ann,) = inn.connect("Ann")
    inn.do("place/keeper", ann)
    ann.hit(server.entities("@e[type=interaction]")[0])
    server.tick(POLL)
    assert ann.dialog.body == ["Welcome, Ann!"]
    ann.click("5 bread")
    server.tick(POLL)
    assert (ann.count("bread"), ann.dialog) == (5, None)


def test_the_translation_is_read(tmp_path):
    (tmp_path / "words.toml").write_text(examples("kit.md", "toml")[0], "utf-8")
    (wording,) = messages.read(tmp_path / "words.toml").values()
    assert [piece for piece in wording.pieces if isinstance(piece, tuple)] == [(1, ""), (2, "bold red"), (0, "")]


def test_coins_become_cents_once(built, start_server):
    first = """from mgc import Game, Player, saved
game = Game("demo")
class Runner(Player):
    coins: int = saved(0)
@game.function
def earn(player: Runner) -> None:
    player.coins += 3
"""
    demo = Arenas(server := start_server(built(first, "first.py")), "demo")
    (ann,) = demo.connect("Ann")
    demo.do("earn", ann)
    for _ in range(2):
        server.restart(built(examples("packs.md")[0]))
        demo.reconnect(ann)
        assert demo.score(ann, "Runner.coins") == 300
