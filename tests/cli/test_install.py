import json
import subprocess
import sys

import beet
import nbtlib
import pytest

from mgc.minecraft.packs import read_pack, releases_built_for
from mgc.minecraft.releases.versions import VERSIONS
from mgc.sim import Server
from support.assets import write_files

DAMAGE = 'import beet\ngame.add("zap", beet.DamageType({"exhaustion": 0, "message_id": "zap", "scaling": "never"}))\n'


def make_world(folder, release):
    folder.mkdir(parents=True)
    data = nbtlib.Compound(Data=nbtlib.Compound(Version=nbtlib.Compound(Name=nbtlib.String(release))))
    nbtlib.File({"": data}, gzipped=True).save(folder / "level.dat")
    return folder


def extend(project, code):
    with (project / "game.py").open("a") as file:
        file.write(code)


def test_a_server_gets_the_build_for_its_release_and_hears_what_to_do(invoke, project):
    world = make_world(project / "server/Mon été", "26.1.2")
    (project / "server/server.properties").write_text("#Minecraft\nlevel-name=Mon \\u00e9té\n", "utf-8")
    assert "Run /reload" in invoke("install", ".", "server").stdout
    assert [str(version) for version in releases_built_for([read_pack(world / "datapacks/demo")])] == list(VERSIONS)[1:]
    extend(project, DAMAGE)
    assert "Restart the server" in invoke("install", ".", "server").stdout
    assert "Run /reload" in invoke("install", ".", str(world), "--set", "lives=1").stdout


def test_a_zip_is_replaced_by_a_zip_and_only_by_a_pack_that_passes_the_check(invoke, project):
    packs = make_world(project / "world", "26.3") / "datapacks"
    invoke("build", "--zip", "--out", str(packs))
    assert invoke("install", ".", "world", "--set", "lives=1").exit_code == 0
    good = (packs / "demo.zip").read_bytes()
    extend(project, '@game.function\ndef broken() -> None:\n    command("function demo:absent")\n')
    result = invoke("install", ".", "world")
    assert result.exit_code == 1 and "demo:absent" in result.stderr
    assert [(path.name, path.read_bytes()) for path in packs.iterdir()] == [("demo.zip", good)]


@pytest.mark.parametrize(
    ("release", "words"), [("1.21.1", "Minecraft 1.21.1, and"), ("26.10", "26.10"), (None, "level.dat")]
)
def test_a_world_that_cannot_take_the_game_is_left_alone(invoke, project, release, words):
    world = make_world(project / "world", release or "")
    if release is None:
        (world / "level.dat").write_bytes(b"\x1f\x8b broken")
    result = invoke("install", ".", "world")
    assert result.exit_code == 1 and words in result.stderr
    assert not (world / "datapacks").exists()


def test_watch_follows_saves_into_a_world_and_outlives_a_mistake(project):
    manual = make_world(project / "world", "26.2") / "datapacks/demo/README.md"
    command = [sys.executable, "-u", "-m", "mgc", "watch", "--world", "world"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as watcher:

        def wait_for(words):
            assert any(words in line for line in watcher.stdout)

        try:
            wait_for("Watching")
            extend(project, "@game.function\ndef added() -> int:\n    return LIVEZ\n")
            wait_for("Did you mean `LIVES`?")
            assert "demo:values" in manual.read_text("utf-8")
            extend(project, "LIVEZ = 1\n")
            wait_for("Installed")
            assert "demo:added" in manual.read_text("utf-8")
        finally:
            watcher.kill()


def test_a_game_joins_a_beet_project_beside_its_own_functions(project):
    (project / "data/mine/function").mkdir(parents=True)
    (project / "data/mine/function/hello.mcfunction").write_text("function demo:values\n")
    (project / "data/minecraft/tags/function").mkdir(parents=True)
    (project / "data/minecraft/tags/function/load.json").write_text(json.dumps({"values": ["mine:hello"]}))
    settings = {"minecraft": "26.3", "data_pack": {"load": "."}, "pipeline": ["mgc.beet"]}
    with beet.run_beet(settings | {"meta": {"mgc": {"set": {"lives": 9}}}}, directory=project) as context:
        context.data.save(path=project / "merged")
    server = Server(project / "merged")
    ann = server.join("Ann")
    server.reload()
    server.tick()
    assert ann.chat == ["20 30 CALM hi 9"]
    assert json.loads((project / "merged/mgc-fields.json").read_text())["namespace"] == "demo"


def test_a_neighbour_from_the_first_release_is_named(invoke, project):
    old = make_world(project / "world", "26.3") / "datapacks/old"
    write_files(old, {"pack.mcmeta": {}, "data/hunt/function/mgc/load.mcfunction": ""})
    (warning,) = invoke("install", ".", "world").stderr.split("warning")[1:]
    assert "first release" in warning and "Install `hunt` again" in warning


def test_in_a_beet_project_only_the_game_goes_dormant(project):
    extend(project, DAMAGE)
    extend(project, 'game.add("minecraft:is_fire", beet.DamageTypeTag({"values": ["demo:zap"]}))\n')
    extend(project, '@game.on_load\ndef hello() -> None:\n    command("say awake")\n')
    own = {f"minecraft/tags/function/{name}.json": {"values": [f"mine:{name}"]} for name in ("load", "tick")}
    own |= {f"mine/function/{name}.mcfunction": f"say my {name}" for name in ("load", "tick")}
    write_files(project / "data", own | {"minecraft/tags/damage_type/is_fire.json": {"values": ["cactus"]}})
    settings = {"minecraft": "26.2", "data_pack": {"load": "."}, "pipeline": ["mgc.beet"]}
    with beet.run_beet(settings, directory=project) as context:
        context.data.save(path=project / "merged")
    pack = read_pack(project / "merged")
    for release, is_live in (("26.1", False), ("26.2", True), ("26.3", False)):
        server = Server(project / "merged", version=release)
        server.tick(5)
        heard = [any(words in line for line in server.log) for words in ("my load", "my tick", "awake", "not running")]
        assert heard == [True, True, is_live, not is_live]
        assert ("demo/damage_type/zap.json" in pack.data(VERSIONS[release])) == is_live
        assert server.world.resources.is_in("damage_type", "minecraft:cactus", "#is_fire")
        assert server.world.resources.is_in("damage_type", "demo:zap", "#is_fire") == is_live
        assert is_live or not (server.world.scoreboard.objectives or server.run("function demo:values").success)
