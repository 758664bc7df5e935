import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import beet
import nbtlib
import pytest

from support.assets import png, small_pack, write_files


@pytest.fixture(autouse=True)
def game(assets, write_game):
    write_game("")


def make_world(name, release="26.3"):
    (folder := Path(name)).mkdir(parents=True)
    data = nbtlib.Compound(Data=nbtlib.Compound(Version=nbtlib.Compound(Name=nbtlib.String(release))))
    nbtlib.File({"": data}, gzipped=True).save(folder / "level.dat")
    return folder


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def formats(path):
    section = json.loads(contents(path)["pack.mcmeta"])["pack"]
    return section["min_format"], section["max_format"]


def test_a_build_writes_the_same_zip_each_time_for_its_releases(invoke):
    zipped = Path("dist/demo-resources.zip")
    assert str(zipped) in invoke("build").stdout
    first, files = zipped.read_bytes(), contents(zipped)
    assert {name[7:] for name in files if name.startswith("assets/")} == set(small_pack())
    assert (formats(zipped), files["pack.png"]) == (([97, 1], 97), Path("dist/demo/pack.png").read_bytes())
    assert invoke("check", "dist/demo", str(zipped)).exit_code == 0
    for release, expected in (("26.1", ([84, 0], 84)), ("26.2", ([88, 0], 88)), ("all", ([75, 0], 97))):
        invoke("build", "--minecraft", release)
        assert formats(zipped) == expected
    Path("assets/demo/sounds.json").touch()
    invoke("build")
    assert zipped.read_bytes() == first


def test_a_game_without_assets_has_no_zip_and_does_not_load_beet():
    shutil.rmtree("assets")
    script = "import sys; from mgc.cli import main; main(['build'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"beet", "PIL", "mgc.project.resources.folder"} & set(loaded)
    assert [path.name for path in Path("dist").iterdir()] == ["demo"]


@pytest.mark.parametrize(("release", "place"), [("1.21.11", "resources.zip"), ("26.3", "resourcepacks/resources.zip")])
def test_a_world_gets_the_pack_where_its_release_looks(invoke, release, place):
    world = make_world("world", release)
    assert "Reopen the world" in invoke("install", ".", "world", "--minecraft", "26.3").stdout
    assert list(world.rglob("*.zip")) == [world / place]
    assert "Reopen the world" not in invoke("install", ".", "world", "--minecraft", "26.3").stdout


def test_someone_elses_pack_is_left_alone(invoke):
    write_files(world := make_world("world"), {"resourcepacks/resources.zip": b"theirs"})
    result = invoke("install", ".", "world")
    assert "someone else's resource pack" in result.stderr
    assert (world / "resourcepacks/resources.zip").read_bytes() == b"theirs"
    assert "assets/demo/sounds.json" in contents(world / "resourcepacks/demo-resources.zip")


def test_two_games_share_the_worlds_pack(invoke, assets):
    zipped, stone = make_world("world") / "resourcepacks/resources.zip", "minecraft/textures/block/stone.png"
    write_files(Path("other"), {"game.py": 'from mgc import Game\ngame = Game("other")\n'})
    write_files(Path("other/assets"), small_pack("other") | {stone: png()})

    def namespaces():
        return {name.split("/")[1] for name in contents(zipped) if name.startswith("assets/")}

    invoke("install", ".", "world")
    assert "also serves demo" in invoke("install", "other", "world").stdout
    assert namespaces() == {"demo", "other", "minecraft"}
    assets({stone: png((32, 32))})
    before = zipped.read_bytes()
    assert "have different files" in invoke("install", ".", "world").stderr
    assert zipped.read_bytes() == before
    shutil.rmtree("other/assets")
    invoke("install", "other", "world")
    assert namespaces() == {"demo"}


def test_a_server_is_told_its_properties(invoke, assets):
    zipped = make_world("server/world") / "resourcepacks/resources.zip"
    (properties := Path("server/server.properties")).write_text("resource-pack=https\\://example.com/old.zip\n")

    def install(folder):
        result = invoke("install", ".", folder)
        return result, dict(line.split("=", 1) for line in result.stdout.splitlines() if line.startswith("resource-"))

    result, lines = install("server")
    assert str(zipped) in result.stdout and "https://example.com/old.zip" in result.stderr
    assert lines["resource-pack-sha1"] == hashlib.sha1(zipped.read_bytes()).hexdigest()
    lines["resource-pack"] = "https://example.com/new.zip"
    properties.write_text("".join(f"{key}={value}\n" for key, value in lines.items()))
    assert install("server/world")[1] == {}
    assets({"demo/textures/item/wand.png": png((32, 32))})
    result, newer = install("server/world")
    assert ([key for key in lines if lines[key] != newer[key]], result.stderr) == (["resource-pack-sha1"], "")


def test_the_beet_plugin_merges_into_the_projects_pack(assets, tmp_path):
    assets({"demo/font/a.otf": b"OTTO"})
    write_files(Path("own/assets"), {"demo/sounds.json": {"dong": {"sounds": []}}})
    settings = {"minecraft": "26.3", "resource_pack": {"load": "own"}, "pipeline": ["mgc.beet"]}
    with beet.run_beet(settings, directory=tmp_path) as ctx:
        files = dict(ctx.assets.list_files())
        assert sorted(files["assets/demo/sounds.json"].data) == ["ding", "dong"]
        assert files["assets/demo/textures/item/wand.png"].ensure_serialized() == png()
        assert files["assets/demo/font/a.otf"].blob == b"OTTO"
    write_files(Path("own/assets"), {"demo/textures/item/wand.png": png((8, 8))})
    with pytest.raises(beet.ErrorMessage, match="demo/textures/item/wand"), beet.run_beet(settings, directory=tmp_path):
        pass
