"""A pack covers some releases of Minecraft, and is harmless on all others."""

import json
import textwrap
from copy import deepcopy

import pytest

from mgc.base.targets import Target
from mgc.check import check
from mgc.minecraft.packs import Pack, read_pack, releases_built_for
from mgc.minecraft.releases.versions import V26_2, V26_3, VERSIONS, Version
from mgc.project.build import build, joined
from mgc.sim import CannotDo, Server
from mgc.sim.boards import WiredServer
from mgc.sim.faults import WatchedServer
from support import map_files
from support.arenas import POLL, RECOVERY, Arenas, belongings, said
from support.games import PRELUDE

SMALL = """
    import beet
    from mgc.lowlevel import change

    class Tally(State):
        ticks: int = saved(0)
        calls: int = saved(0)
    tally = Tally()

    FREE = {"base": 0, "per_level_above_first": 0}
    game.add("glow", beet.Enchantment({
        "description": "Glow", "supported_items": "stick", "weight": 1, "max_level": 3, "anvil_cost": 0,
        "min_cost": FREE, "max_cost": FREE, "slots": ["any"],
        "effects": {"minecraft:tick": [{"effect": {"type": "minecraft:run_function", "function": "demo:bump"}}]},
    }))
    game.add("medal", beet.Advancement({"criteria": {"won": {"trigger": "impossible"}}}))
    game.add("eager", beet.Advancement({
        "criteria": {"now": {"trigger": "tick"}}, "rewards": {"function": "demo:bump"},
    }))
    game.add("lucky", beet.Predicate({"type": "minecraft:random_chance", "chance": 1}))
    game.add("hush", beet.JukeboxSong({
        "sound_event": "intentionally_empty", "description": "Hush", "length_in_seconds": 1, "comparator_output": 1,
    }))
    game.add("later", beet.Function(["say later"]))

    @game.on_load
    async def count() -> None:
        while True:
            await sleep(1)
            tally.ticks += 1

    @game.function
    def bump() -> None:
        tally.calls += 1

    @game.function
    def gamble() -> None:
        command("execute if predicate demo:lucky run say lucky")

    @game.function
    def add(n: int, word: str) -> None:
        tally.calls += n + len(word)

    @game.function
    def put_off() -> None:
        change(t"schedule function demo:mgc/due 2s")

    game.add_commands("mgc/due", "say due")

    @game.before_uninstall
    def is_ready() -> bool:
        return True

    @game.command
    def poke(player: Player) -> None:
        tally.calls += 1
"""
ARENA = """
    class Fighter(Member):
        wins: int = saved(0)

    class Records(State):
        motto: str = saved("")
        rounds: list[int] = saved([])
    records = Records()

    @game.arena
    class Bout(Arena[Fighter]):
        mode = "survival"
        plot = Plot.load("yard.nbt", lobby=Pos(1, 1, 1), start=Pos(3, 1, 3))
        rules = GameRules(keep_inventory=True)

        async def play(self) -> None:
            self.players.give(Item("stick", name="Wand"))
            records.motto = "Play on"
            records.rounds.append(len(self.players))
            await sleep(seconds(60))
"""


def written(folder, source):
    (folder / "game.py").write_text(PRELUDE + textwrap.dedent(source), "utf-8")
    return folder / "game.py"


@pytest.fixture(scope="module")
def small_game(tmp_path_factory):
    return written(tmp_path_factory.mktemp("small"), SMALL)


@pytest.fixture(scope="module")
def small(small_game):
    return {name: build(small_game, version=version) for name, version in VERSIONS.items()}


@pytest.fixture(scope="module")
def arena(tmp_path_factory):
    folder = tmp_path_factory.mktemp("arena")
    floor = {(x, 0, z): "stone" for x in range(6) for z in range(6)} | {(5, 1, 5): "oak_stairs[facing=east]"}
    (folder / "yard.nbt").write_bytes(map_files.zipped(map_files.structure((6, 4, 6), floor, saved_by=4671)))
    entry = written(folder, ARENA)
    return [build(entry, version=version, overrides={"arenas": "1"}) for version in (V26_2, V26_3)]


def make_world(folder, release):
    folder.mkdir()
    (folder / "level.dat").write_bytes(map_files.zipped({"Data": {"Version": {"Name": release}}}))


def as_read(files, pack_format):
    """The files under `data/` that a release with this format uses."""
    return {path: files[stored] for path, stored in Pack("", files).data(Version(pack_format, 0, "")).items()}


def kinds(files):
    return {path.split("/")[1] for path in files if "/tags/function/" not in path}


def stored(server):
    world = server.world
    # The game itself counts on in the others.
    scores = {
        name: dict(kept.scores) for name, kept in world.scoreboard.objectives.items() if kept.criterion == "dummy"
    }
    return scores, deepcopy(world.storage)


def test_each_release_reads_from_one_pack_what_its_own_pack_has(small):
    whole = joined(list(small.values())).files
    for name, version in VERSIONS.items():
        assert as_read(whole, version.pack_format) == as_read(small[name].files, version.pack_format)
    assert [path for path in whole if path.endswith("medal.json") and path.startswith("mc-")] == [
        "mc-1.21.11-26.1-26.2-26.3/data/demo/advancement/medal.json"
    ]
    assert whole["README.md"].count(b"This pack runs on") == 1
    assert b"Minecraft 1.21.11 to 26.3." in whole["README.md"]


@pytest.mark.parametrize("names", [["26.3"], ["1.21.11"], ["26.1", "26.2"], list(VERSIONS)], ids=" ".join)
def test_every_other_format_finds_the_pack_asleep_and_no_json_that_could_be_outdated(small, names):
    files = joined([small[name] for name in names]).files
    newest = VERSIONS[names[-1]].pack_format
    for found in ((major, minor) for major in (*range(82, 131), 10_000) for minor in (0, 1, 7)):
        read = as_read(files, found)
        formats = [VERSIONS[name].pack_format for name in names]
        is_covered = any(found[0] == major and found[1] >= minor for major, minor in formats)
        assert bool(json.loads(read["minecraft/tags/function/tick.json"])["values"]) == is_covered, found
        if not is_covered:
            stand_ins = {"advancement", "enchantment", "jukebox_song"} if newest < found < (129, 0) else set()
            assert kinds(read) == {"function", *stand_ins}, found


def test_stand_ins_keep_ids_and_do_nothing(small):
    read = {path: json.loads(data) for path, data in as_read(small["26.3"].files, (128, 1)).items() if ".json" in path}
    assert read["demo/advancement/eager.json"] == {"criteria": {"now": {"trigger": "minecraft:impossible"}}}
    assert "effects" not in read["demo/enchantment/glow.json"]
    assert read["demo/jukebox_song/hush.json"]["sound_event"] == {"sound_id": "minecraft:intentionally_empty"}


def test_a_dormant_pack_says_so_runs_nothing_and_keeps_everything(small):
    server = Server(small["26.2"].files)
    ann = server.join("Ann", op=True)
    server.tick(POLL + 1)
    for command in ("advancement grant Ann only demo:medal", "tag Ann add demo.admin", "function demo:put_off"):
        assert server.run(command).success
    assert server.run('item replace entity Ann weapon.mainhand with stick[enchantments={"demo:glow":2}]').success
    ann.leave()
    before = stored(server)

    server.log.clear()
    server.restart(version="26.3")
    assert ["pack is for Minecraft 26.2" in line for line in server.log if "demo is not running" in line] == [True]
    ann.rejoin()
    bob = server.join("Bob")
    server.tick(120)
    assert said(ann, "demo is not running") and said(bob, "demo is not running")
    ann.chat.clear()
    for function in ("bump", "gamble", "later", 'add {n:1,word:"x"}', 'mgc/typed/add {n:1,word:["x"]}'):
        assert not ann.run(f"function demo:{function}").success
    assert len(ann.chat) == 5
    server.log.clear()
    for function in ("bump", "bump", "mgc/load", "mgc/tick"):
        server.run(f"function demo:{function}")
    assert len(server.log) == 1
    server.reload()
    server.tick(60)
    assert stored(server) == before
    assert not said(ann, "due")
    assert server.world.resources.has("enchantment", "demo:glow")

    assert ann.run("trigger demo.poke").success
    server.run("clear Ann")
    server.restart(small["26.3"].files)
    ann.rejoin()
    server.tick(30)
    assert said(ann, "due")
    assert server.state("Tally").calls == 1  # From the advancement, before the upgrade.
    assert server.state("Tally").ticks > before[0]["demo.state"]["#Tally.ticks"]
    assert server.run("execute if entity @a[advancements={demo:medal=true}]").success


def test_the_simulator_forgets_progress_that_no_pack_knows_and_goes_back_to_no_release(small):
    server = Server(small["26.3"].files)
    ann = server.join("Ann")
    server.run("advancement grant Ann only demo:medal")
    for files in ({"pack.mcmeta": small["26.3"].files["pack.mcmeta"].replace(b"overlays", b"x")}, small["26.3"].files):
        server.restart(files)
        ann.rejoin()
    assert not server.run("execute if entity @a[advancements={demo:medal=true}]").success
    with pytest.raises(CannotDo, match="cannot go back"):
        server.restart(version="26.2")


def test_an_uninstalled_game_stays_so_through_a_release_that_its_pack_did_not_cover(small):
    server = Server(small["26.2"].files)
    assert server.run("function demo:uninstall").success
    server.run("function demo:mgc/stay_uninstalled")  # As after an uninstalling that had to wait.
    server.restart(version="26.3")
    server.tick(1300)
    server.restart(small["26.3"].files)
    assert "demo is uninstalled" in server.log[-1]


def test_command_blocks_drive_nothing_until_the_right_pack_comes(small_game):
    old, new = (build(small_game, version=version, target=Target.COMMAND_BLOCKS).files for version in (V26_2, V26_3))
    server = WiredServer(old)
    server.tick(10)
    ticks = server.state("Tally").ticks
    server.restart(version="26.3")
    server.tick(10)
    assert not server.run("function demo:blocks/remove").success
    assert server.state("Tally").ticks == ticks > 0
    server.restart(new)
    server.tick(10)
    assert server.state("Tally").ticks > ticks


def test_what_a_dimension_needs_stays_on_every_later_release(write_game):
    files = build(
        write_game("""
            flat = {"type": "flat", "settings": {"layers": [], "biome": "demo:moor"}}
            game.add_json("dimension", "far", {"type": "demo:tall", "generator": flat})
            game.add_json("dimension_type", "tall", {"infiniburn": "#demo:fuel"})
            game.add_json("tags/block", "fuel", {"values": []})
            for name in ("moor", "fen"):
                game.add_json("worldgen/biome", name, {})
        """)
    ).files
    kept = {"demo/dimension_type/tall.json", "demo/tags/block/fuel.json", "demo/worldgen/biome/moor.json"}
    for found, expected in (((500, 0), kept), ((107, 1), set())):
        assert {path for path in as_read(files, found) if "function/" not in path} == expected


@pytest.mark.parametrize("is_covered", [True, False], ids=["one pack for both", "a pack for the old release"])
def test_everyone_has_their_things_after_an_upgrade_in_the_middle_of_a_round(arena, is_covered):
    server = WatchedServer((joined(arena) if is_covered else arena[0]).files, version="26.2")
    game = Arenas(server, "demo")
    game.plot(countdown=0)
    ann, bob = everyone = game.connect("Ann", "Bob")
    server.run('give @a diamond_sword[custom_name="Mine",enchantments={sharpness:2},damage=3]')
    server.run("item replace entity @a enderchest.3 with emerald 9")
    game.set_score(ann, "Fighter.wins", 4)
    before = [(belongings(player), player.position) for player in everyone]
    game.start(ann, bob)
    x, y, z = (int(value // 1) for value in game.spot("start_point"))
    ann.mine(x + 1, y - 1, z)
    assert ann.count("stick") == 1

    server.restart(version="26.3")
    game.reconnect(ann)
    if not is_covered:
        kept = stored(server)
        server.tick(200)
        assert said(ann, "you get your own things back") and not game.call("uninstall").success
        assert (stored(server), ann.count("stick")) == (kept, 1)
        server.restart(arena[1].files)
        game.reconnect(ann)
    game.reconnect(bob)
    server.tick(RECOVERY)
    assert [(belongings(player), player.position) for player in everyone] == before
    assert all(said(player, "Your round has ended, because the server was stopped") for player in everyone)
    assert not game.is_playing() and not server.world.rules["keep_inventory"]
    assert game.score(ann, "Fighter.wins") == 4
    assert (server.state("Records").motto, server.state("Records").rounds) == ("Play on", [2])
    game.wait_for_blocks()
    game.start(ann, bob)
    for offset, block in (((1, -1, 0), "stone"), ((2, 0, 2), "oak_stairs[facing=east]")):
        place = " ".join(str(a + b) for a, b in zip((x, y, z), offset, strict=True))
        assert server.run(f"execute if block {place} {block}").success


def test_a_dormant_game_with_arenas_has_no_function_that_fails_to_load(arena):
    findings = check([Pack("demo", arena[0].files)], V26_3, use_cache=False)
    assert [finding.diagnostic.code for finding in findings] == ["pack-format"]
    assert not any(b"intentionally_empty" in data for pack in arena for data in pack.files.values())


def test_the_command_line_builds_and_checks_every_release(invoke, project):
    (project / "mgc.toml").write_text('minecraft = "all"\n')
    assert invoke("build").stdout.endswith("for Minecraft 1.21.11 to 26.3\n")
    assert releases_built_for([read_pack(project / "dist/demo")]) == list(VERSIONS.values())
    (project / "dist/demo/data/demo/function/mine.mcfunction").write_text("swing @s\nsya\n")
    result = invoke("check", "dist/demo", "--format", "json")
    assert [found["message"].count("(on 1.21.11)") for found in json.loads(result.stdout)] == [1, 0]


def test_a_mistake_on_a_later_release_stops_all_but_only_shortens_an_install(invoke, project):
    with (project / "game.py").open("a") as file:
        file.write('@game.function\ndef when() -> None:\n    command("time query daytime")\n')
    result = invoke("build", "--minecraft", "all")
    assert (result.exit_code, "on 26.1" in result.stderr, (project / "dist").exists()) == (1, True, False)
    make_world(project / "old", "1.21.11")
    result = invoke("install", ".", "old")
    assert "for Minecraft 1.21.11\n" in result.stdout
    assert "The pack will do nothing on 26.1 and later" in result.stderr


def test_install_refuses_a_newer_world_and_warns_of_one_that_the_pack_will_not_run_in(invoke, project):
    make_world(project / "new", "26.4")
    for flags in ((), ("--minecraft", "all")):
        result = invoke("install", ".", "new", *flags)
        assert (result.exit_code, "Upgrade mgc" in result.stderr) == (1, True)
    assert not (project / "new/datapacks").exists()
    make_world(project / "old", "26.2")
    for world in ("new", "old"):
        assert "will do nothing there" in invoke("install", ".", world, "--minecraft", "26.3").stderr


@pytest.mark.parametrize(("sound", "count"), [("'intentionally_empty'", 1), ("{'sound_id': 'intentionally_empty'}", 0)])
def test_an_item_with_the_sound_that_goes_away_gets_a_warning(write_game, sound, count):
    warnings = build(write_game(f"PILL = Item('stick', components={{'consumable': {{'sound': {sound}}}}})")).warnings
    assert [warning.span.file for warning in warnings] == ["game.py"] * count
