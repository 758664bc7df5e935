import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from mgc import cli
from mgc.base import bundled
from mgc.frontend import outline
from mgc.minecraft.rules.findings import CODES
from mgc.project import config
from mgc.project.build import build
from mgc.sim import Server

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("packs/*/README.md"))]


def code(page, number=0):
    return re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[number]


def example(page, tmp_path, number=0, **overrides):
    (tmp_path / "game.py").write_text(code(page, number))
    return Server(build(tmp_path / "game.py", overrides=overrides).files)


def test_the_readmes_game_plays_to_its_winner(tmp_path):
    server = example("README.md", tmp_path, arenas="1")
    ann, bob = server.join("Ann"), server.join("Bob")
    server.run('function duel:create_plot {name: "Ring"}')
    server.tick(20)
    server.run("execute as @a run function duel:join {arena: 1}")
    server.tick(20 * 11)
    for _ in range(3):
        ann.move_to(*bob.position)
        ann.hit(bob)
        server.tick(12)
    assert bob.title == "Ann wins"


def test_the_game_of_tag_plays_to_its_winner(tmp_path):
    server = example("docs/language.md", tmp_path)
    players = [server.join(name) for name in ("Ann", "Bob")]
    server.run('function tag:create_plot {name: "Yard"}')
    server.tick(20)
    server.run("execute as @a run function tag:join {arena: 1}")
    server.tick_until(lambda: any("slowness" in player.effects for player in players))
    chaser, runner = sorted(players, key=lambda player: "slowness" not in player.effects)
    server.tick(20 * 25)
    chaser.hit(runner)
    server.tick_until(lambda: chaser.title)
    assert chaser.title == f"{chaser.name} wins with 100 points"


def test_a_motto_is_tidied_compared_and_handed_out(tmp_path):
    server = example("docs/strings.md", tmp_path)
    ann, bob = server.join("Ann", op=True), server.join("Bob", op=True)
    server.tick(5)
    ann.run('function mottos:propose {motto: " Dig  deep"}')
    bob.run('function mottos:propose {motto: "dig DEEP"}')
    assert "Ann has said that already." in bob.chat
    assert [stack.name for stack in bob.inventory] == ["***** Dig deep"]


def test_the_example_tests_pass(pytester):
    pytester.makepyfile(test_joining=code("docs/testing.md"), test_arrows=code("docs/mechanics.md"))
    pytester.runpytest_inprocess().assert_outcomes(passed=2)


def test_the_race_is_debugged_as_the_manual_says(pytester):
    pytester.makepyfile(game=code("docs/debugging.md"), test_game=code("docs/debugging.md", 1))
    result = pytester.runpytest_inprocess("-s")
    result.assert_outcomes(passed=1)
    line = re.search(r"game\.py:.*", result.stdout.str())[0]
    assert f"```\n{line}\n```" in (ROOT / "docs/debugging.md").read_text("utf-8")


def test_every_finding_is_documented():
    page = (ROOT / "docs/check.md").read_text("utf-8")
    assert [name for name in CODES if f"`{name}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    for file, section in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if section:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert section in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*\]\(docs/(.*\.md)\)", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)
    assert sorted(listed) == sorted(page.name for page in ROOT.glob("docs/*.md"))


def test_the_survey_measures_its_marks(tmp_path):
    server = example("docs/data.md", tmp_path)
    ann = server.join("Ann")
    server.run('execute as Ann run function survey:mark {label: "Well"}')
    server.run("execute as Ann run function survey:distances")
    assert ann.chat == ["Well: 2.0 blocks"]


def test_a_coin_is_collected(tmp_path):
    server = example("docs/entities.md", tmp_path)
    ann = server.join("Ann")
    server.run("execute as Ann run function coins:drop {worth: 5}")
    server.run("execute as Ann at @s run tp @s ~3 ~ ~")
    server.tick(4)
    assert [(stack.id, stack.count) for stack in ann.inventory] == [("minecraft:gold_nugget", 5)]
    assert not server.entities("@e[type=item_display]")


def test_the_tutorial_works_from_top_to_bottom(pytester):
    game, test = re.findall(r"```python\n(.*?)```", (ROOT / "docs/tutorial.md").read_text("utf-8"), re.DOTALL)
    pytester.makepyfile(game=game, test_game=test)
    (pytester.path / "ring.schem").write_bytes((ROOT / "docs/ring.schem").read_bytes())
    pytester.runpytest_inprocess().assert_outcomes(passed=1)


def test_the_example_of_mgc_toml_fits_its_game(tmp_path):
    text = re.search(r"```toml\n(.*?)```", (ROOT / "docs/cli.md").read_text("utf-8"), re.DOTALL)[1]
    (tmp_path / "mgc.toml").write_text(text)
    _, declared = outline(bundled.games()["zombie_hunt"])
    given = config.read(tmp_path / "mgc.toml").games["zombie_hunt"]
    assert [declared[key].parse(value) for key, value in given.items()] == [90, 300, 500]


def test_the_bots_play_the_game_of_tag(pytester):
    test = code("docs/bots.md", 1).replace("seeds=3", "seeds=1")
    pytester.makepyfile(game=code("docs/language.md"), bots=code("docs/bots.md"), test_game=test)
    pytester.runpytest_inprocess().assert_outcomes(passed=1)


def test_the_siege_is_won_by_the_side_with_lives_left(tmp_path):
    server = example("docs/sides.md", tmp_path, arenas="1", countdown="0")
    ann, bob = server.join("Ann"), server.join("Bob")
    server.run('function keeps:create_plot {name: "Yard"}')
    server.tick(20)
    server.run("execute as @a run function keeps:join {arena: 1}")
    for _ in range(6):
        server.tick(20)
        assert bob.count("iron_sword") == 1
        server.run("kill Bob")
        server.tick()
        bob.respawn()
    server.tick(20)
    assert ann.dialog.body == bob.dialog.body == ["Winners: Ann"]


def test_a_best_time_opens_the_leaderboard(tmp_path):
    server = example("docs/results.md", tmp_path)
    ann = server.join("Ann")
    server.run("execute as Ann run function laps:finish {ticks: 30}")
    assert ann.dialog.body == ["1. Ann: 0:01.50", "You are number 1 of 1, with 0:01.50."]


def test_the_foyer_is_crowded_by_four(tmp_path):
    server = example("docs/command-blocks.md", tmp_path)
    answers = []
    for name in ("Ann", "Bob", "Cy", "Di"):
        server.join(name)
        answers.append(server.run("function foyer:crowded").value)
    assert answers == [0, 0, 0, 1]


def test_three_at_the_altar_open_the_gate(tmp_path):
    server = example("docs/zones.md", tmp_path)
    ann, *_ = (server.join(name) for name in ("Ann", "Bob", "Cy"))
    server.run("tp @a 2 64 2")
    server.tick(8)
    server.run("function temple:bless")
    assert ann.chat[-1] == "3 of you have opened the gate."


def test_the_castle_has_an_editor(tmp_path):
    server = example("docs/zones.md", tmp_path, 1)
    ann = server.join("Ann", op=True)
    ann.run("function castle:admin")
    ann.run("function castle:zone/editor")
    assert "Zone" in ann.dialog.title


def test_the_hut_is_built(tmp_path):
    camp = "\n@game.function\nasync def camp() -> None:\n    await hut.build(0, 64, 0)\n"
    (tmp_path / "game.py").write_text(code("docs/world.md", 1) + camp)
    server = Server(build(tmp_path / "game.py").files)
    server.run("function camp:camp")
    server.tick_until(lambda: server.entities("@e[type=item_display]"), within=200)
    assert [server.block(0, y, 0) for y in (64, 65, 68)] == ["minecraft:glass", "minecraft:air", "minecraft:glass"]


def test_the_shops_fault_reads_as_the_manual_says(tmp_path):
    server = example("docs/faults.md", tmp_path)
    ann = server.join("Ann", op=True)
    assert not ann.run("function shop:buy {item: 4}").success
    assert f"```\n{ann.chat[-1]}\n```" in (ROOT / "docs/faults.md").read_text("utf-8")


def test_the_worked_example_is_what_the_compiler_makes(tmp_path):
    page = (ROOT / "docs/architecture.md").read_text("utf-8").partition("## Terms")[0]
    source, first, last, export, loop = re.findall(r"```\w*\n(.*?)```", page, re.DOTALL)
    (game := tmp_path / "game.py").write_text(source)
    assert CliRunner().invoke(cli.main, ["explain", str(game), "--ir", "--after", "front_end"]).output.startswith(first)
    assert CliRunner().invoke(cli.main, ["explain", str(game), "--ir"]).output == last
    files = build(game).files
    assert files["data/demo/function/reward.mcfunction"].decode().endswith(export)
    assert files["data/demo/function/reward/for.mcfunction"].decode() == loop


def test_the_architecture_page_names_every_pass_and_only_paths_that_exist():
    page, package = (ROOT / "docs/architecture.md").read_text("utf-8"), ROOT / "compiler/mgc"
    assert [path.stem for path in package.glob("passes/*/[!_]*.py") if f"`{path.stem}`" not in page] == []
    paths = set(re.findall(r"`([a-z_]+/[a-z_/]+(?:\.py)?)`", page))
    assert [
        path
        for path in paths
        if not path.startswith("dist/") and not (package / path).exists() and not (ROOT / path).exists()
    ] == []
