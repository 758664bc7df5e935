"""The manual: its examples are built and played, and its links lead somewhere."""

import re
import tomllib

import build_site
import pytest
import reference
from click.testing import CliRunner

from mgc import cli
from mgc.base import bundled, messages
from mgc.frontend import outline
from mgc.minecraft.rules.findings import CODES
from mgc.project import config
from mgc.project.build import build
from mgc.sim import Server
from support.arenas import POLL, Arenas
from support.manual import PAGES, ROOT, blocks, built, example, examples

TESTED_APART = ("docs/architecture.md", "docs/bots.md", "docs/lowlevel.md", "docs/resource-packs.md")
"""Their examples need more than a game, its tests and its bots, so each has a test of its own."""
EXAMPLES = [(page, found) for page in PAGES if page not in TESTED_APART for found in examples(page)]
ONE_CHAOS_RUN = 'def test_the_bots_play(run_chaos):\n    run_chaos("game.py", seeds=1)\n'


def started(page, name):
    return Server(built(page, name).files)


@pytest.mark.parametrize(("page", "found"), EXAMPLES, ids=[f"{page}-{found.name}" for page, found in EXAMPLES])
def test_an_example_builds_and_passes_its_tests(page, found, request):
    if not (found.tests or found.bots):
        assert built(page, found.name).warnings == ()
        return
    pytester = request.getfixturevalue("pytester")
    found.write(pytester.path)
    if found.bots:
        pytester.makepyfile(test_bots=ONE_CHAOS_RUN)
    pytester.runpytest_inprocess().assert_outcomes(passed=found.tests.count("def test_") + bool(found.bots))


def test_the_readmes_game_plays_to_its_winner():
    server = started("README.md", "duel")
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


def test_the_game_of_tag_plays_to_its_winner():
    server = started("docs/language.md", "tag")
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


def test_a_motto_is_tidied_compared_and_handed_out():
    server = started("docs/strings.md", "mottos")
    ann, bob = server.join("Ann", op=True), server.join("Bob", op=True)
    server.tick(5)
    ann.run('function mottos:propose {motto: " Dig  deep"}')
    bob.run('function mottos:propose {motto: "dig DEEP"}')
    assert "Ann has said that already." in bob.chat
    assert [stack.name for stack in bob.inventory] == ["***** Dig deep"]


def test_the_race_is_debugged_as_the_manual_says(pytester):
    example("docs/debugging.md", "race").write(pytester.path)
    result = pytester.runpytest_inprocess("-s")
    result.assert_outcomes(passed=1)
    line = re.search(r"game\.py:.*", result.stdout.str())[0]
    assert f"```\n{line}\n```" in (ROOT / "docs/debugging.md").read_text("utf-8")


def test_every_finding_is_documented():
    page = (ROOT / "docs/check.md").read_text("utf-8")
    assert [name for name in CODES if f"`{name}`" not in page] == []


def anchors_of(page):
    text = page.read_text("utf-8")
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    modules = [module for module in re.findall(r"^::: (.*)", text, re.MULTILINE) if module in reference.PAGES]
    names = [name for module in modules for name in reference.entries(module)]
    return [*names, *(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)]


@pytest.mark.parametrize("page", [*PAGES, *(f"packs/{name}/README.md" for name in bundled.games())])
def test_links_lead_somewhere(page):
    """This is for readers of the plain files. The site's build checks its own links."""
    page = ROOT / page
    for file, section in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not section or section in anchors_of(target), f"{file}#{section}"


def test_every_page_is_in_the_navigation_and_on_a_home_page():
    pages = {page.removeprefix("docs/") for page in PAGES[1:]}
    navigation = tomllib.loads((ROOT / "docs/zensical.toml").read_text("utf-8"))["project"]["nav"]
    named = set(re.findall(r"[\w/-]+\.md", str(navigation)))
    assert pages - named == set()
    assert [path for path in named - pages if not (ROOT / path.removeprefix("project/")).is_file()] == []
    listed = {
        folder + link
        for folder in ("", "reference/")
        for link in re.findall(r"\]\((.*?\.md)", (ROOT / "docs" / folder / "index.md").read_text("utf-8"))
    }
    assert pages - listed == {"index.md"}


def test_server_owners_are_told_only_of_commands_that_exist():
    page = (ROOT / "docs/server-owners.md").read_text("utf-8")
    files = (ROOT / "tests/surface/zombie_hunt.txt").read_text("utf-8")
    known = set(re.findall(r"^(function|trigger) (\S+)", files, re.MULTILINE))
    told = set(re.findall(r"(function|trigger) zombie_hunt[:.]([\w/]+)", page))
    assert told - known == {("function", "faults")}  # The compiler adds that one.


def test_the_fair_counts_cheers_and_thanks_its_fans():
    server = started("docs/how-a-game-runs.md", "fair")
    ann, bob = server.join("Ann"), server.join("Bob")
    for player in (bob, ann, ann, ann):
        server.tick(POLL)
        player.run("trigger fair.cheer")
    server.tick(POLL)
    server.run("function fair:thank")
    assert (bob.actionbar, ann.chat[-1]) == ("Ann cheers! That makes 4.", "You are now a fan.")
    assert (ann.count("emerald"), bob.count("emerald")) == (1, 0)


def test_whoever_is_left_with_the_potato_loses():
    game = Arenas(server := started("docs/how-a-game-runs.md", "potato"), "potato")
    game.plot(countdown=0)
    game.start(*(players := game.connect("Ann", "Bob")))
    server.tick(20)
    other, holder = sorted(players, key=lambda player: player.fields.has_potato)
    holder.move_to(*other.position)
    holder.hit(other)
    server.tick_until(lambda: holder.title, within=500)
    assert holder.title == f"{holder.name} wins"


def test_the_survey_measures_its_marks():
    server = started("docs/data.md", "survey")
    ann = server.join("Ann")
    server.run('execute as Ann run function survey:mark {label: "Well"}')
    server.run("execute as Ann run function survey:distances")
    assert ann.chat == ["Well: 2.0 blocks"]


def test_a_coin_is_collected():
    server = started("docs/entities.md", "coins")
    ann = server.join("Ann")
    server.run("execute as Ann run function coins:drop {worth: 5}")
    server.run("execute as Ann at @s run tp @s ~3 ~ ~")
    server.tick(4)
    assert [(stack.id, stack.count) for stack in ann.inventory] == [("minecraft:gold_nugget", 5)]
    assert not server.entities("@e[type=item_display]")


def test_the_example_of_mgc_toml_fits_its_game(tmp_path):
    text = re.search(r"```toml\n(.*?)```", (ROOT / "docs/cli.md").read_text("utf-8"), re.DOTALL)[1]
    (tmp_path / "mgc.toml").write_text(text)
    _, declared = outline(bundled.games()["zombie_hunt"])
    given = config.read(tmp_path / "mgc.toml").games["zombie_hunt"]
    assert [declared[key].parse(value) for key, value in given.items()] == [90, 300, 500]


def test_the_bots_play_the_game_of_tag(pytester):
    script = example("docs/bots.md", "")
    test = script.tests.replace("seeds=3", "seeds=1")
    pytester.makepyfile(game=example("docs/language.md", "tag").game, bots=script.bots, test_game=test)
    pytester.runpytest_inprocess().assert_outcomes(passed=1)


def test_the_siege_is_won_by_the_side_with_lives_left():
    server = started("docs/sides.md", "keeps")
    ann, bob = server.join("Ann"), server.join("Bob")
    server.run('function keeps:create_plot {name: "Yard"}')
    server.run("function keeps:set/countdown {arena: 1, value: 0}")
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


def test_a_best_time_opens_the_leaderboard():
    server = started("docs/results.md", "laps")
    ann = server.join("Ann")
    server.run("execute as Ann run function laps:finish {ticks: 30}")
    assert ann.dialog.body == ["1. Ann: 0:01.50", "You are number 1 of 1, with 0:01.50."]


def test_the_foyer_is_crowded_by_four():
    server = started("docs/command-blocks.md", "foyer")
    answers = []
    for name in ("Ann", "Bob", "Cy", "Di"):
        server.join(name)
        answers.append(server.run("function foyer:crowded").value)
    assert answers == [0, 0, 0, 1]


def test_three_at_the_altar_open_the_gate():
    server = started("docs/zones.md", "temple")
    ann, *_ = (server.join(name) for name in ("Ann", "Bob", "Cy"))
    server.run("tp @a 2 64 2")
    server.tick(8)
    server.run("function temple:bless")
    assert ann.chat[-1] == "3 of you have opened the gate."


def test_the_castle_has_an_editor():
    server = started("docs/zones.md", "castle")
    ann = server.join("Ann", op=True)
    ann.run("function castle:admin")
    ann.run("function castle:zone/editor")
    assert "Zone" in ann.dialog.title


def test_the_hut_is_built(tmp_path):
    camp = "\n@game.function\nasync def camp() -> None:\n    await hut.build(0, 64, 0)\n"
    (tmp_path / "game.py").write_text(example("docs/world.md", "camp").game + camp)
    server = Server(build(tmp_path / "game.py").files)
    server.run("function camp:camp")
    server.tick_until(lambda: server.entities("@e[type=item_display]"), within=200)
    assert [server.block(0, y, 0) for y in (64, 65, 68)] == ["minecraft:glass", "minecraft:air", "minecraft:glass"]


def test_the_shops_fault_reads_as_the_manual_says():
    server = started("docs/faults.md", "shop")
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


def test_the_race_is_won_and_pays_for_cookies(start_server):
    bells = Arenas(server := start_server(built("docs/kit.md", "bells").files), "bells")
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


def test_the_innkeeper_serves_bread(start_server):
    inn = Arenas(server := start_server(built("docs/screens.md", "inn").files), "inn")
    (ann,) = inn.connect("Ann")
    inn.do("place/keeper", ann)
    ann.hit(server.entities("@e[type=interaction]")[0])
    server.tick(POLL)
    assert ann.dialog.body == ["Welcome, Ann!"]
    ann.click("5 bread")
    server.tick(POLL)
    assert (ann.count("bread"), ann.dialog) == (5, None)


def test_the_translation_is_read(tmp_path):
    (tmp_path / "words.toml").write_text(blocks("docs/settings.md", "toml")[0], "utf-8")
    (wording,) = messages.read(tmp_path / "words.toml").values()
    assert [piece for piece in wording.pieces if isinstance(piece, tuple)] == [(1, ""), (2, "bold red"), (0, "")]


def test_coins_become_cents_once(tmp_path, start_server):
    first = """from mgc import Game, Player, saved
game = Game("demo")
class Runner(Player):
    coins: int = saved(0)
@game.function
def earn(player: Runner) -> None:
    player.coins += 3
"""
    (tmp_path / "game.py").write_text(first)
    demo = Arenas(server := start_server(build(tmp_path / "game.py").files), "demo")
    (ann,) = demo.connect("Ann")
    demo.do("earn", ann)
    for _ in range(2):
        server.restart(built("docs/packs.md", "demo").files)
        demo.reconnect(ann)
        assert demo.score(ann, "Runner.coins") == 300


def test_the_site_is_not_built_with_a_link_to_no_file(tmp_path, monkeypatch):
    (docs := tmp_path / "docs").mkdir()
    (docs / "index.md").write_text("`Group[P](x)` is code, and [this](../game.py) is a link.")
    monkeypatch.setattr(build_site, "ROOT", tmp_path)
    monkeypatch.setattr(build_site, "DOCS", docs)
    with pytest.raises(SystemExit, match=r"links to \.\./game\.py"):
        build_site.gather(tmp_path / "sources")
    (tmp_path / "game.py").write_text("print(1)\n")
    build_site.gather(tmp_path / "sources")
    assert "[this](project/game.py.md)" in (tmp_path / "sources/index.md").read_text()
    assert "print(1)" in (tmp_path / "sources/project/game.py.md").read_text()
