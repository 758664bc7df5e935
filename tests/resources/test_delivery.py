import hashlib
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import beet
import nbtlib
import pytest

from mgc.project.resources.merging import Clash, merged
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


def second_game(files):
    write_files(Path("other"), {"game.py": 'from mgc import Game\ngame = Game("other")\n'})
    write_files(Path("other/assets"), small_pack("other") | files)


def additions(name, letter):
    bitmap = {"type": "bitmap", "file": f"{name}:item/wand.png", "ascent": 7, "chars": [letter]}
    return {
        "minecraft/font/default.json": {"providers": [bitmap, {"type": "reference", "id": "include/space"}]},
        "minecraft/lang/en_us.json": {name: letter, "both": "Same"},
        "minecraft/sounds.json": {"block.bell.use": {"sounds": [f"{name}:ding"]}},
        "minecraft/atlases/items.json": {"sources": [{"type": "single", "resource": f"{name}:item/wand"}]},
    }


def test_additions_to_minecrafts_files_are_merged_and_leave_with_their_game(invoke, assets):
    zipped = make_world("world") / "resourcepacks/resources.zip"
    assets(additions("demo", "a"))
    invoke("install", ".", "world")
    alone = contents(zipped)
    second_game(additions("other", "b"))
    assert invoke("install", "other", "world").stderr == ""
    font, words, sounds, atlas = (json.loads(contents(zipped)[f"assets/{name}"]) for name in additions("", ""))
    assert [provider.get("chars") for provider in font["providers"]] == [["a"], ["b"], None]
    assert words == {"demo": "a", "other": "b", "both": "Same"}
    assert (sounds["block.bell.use"]["sounds"], len(atlas["sources"])) == (["demo:ding", "other:ding"], 2)
    shutil.rmtree("world/datapacks/other")
    assert "Took the resources of other out" in invoke("install", ".", "world").stdout
    assert contents(zipped) == alone


@pytest.mark.parametrize(
    ("name", "first", "second", "words"),
    [
        ("lang/en_us.json", {"a": "b"}, {"a": "c"}, "the key `a`"),
        ("sounds.json", {"a": {"replace": True}}, {"a": {"sounds": ["b"]}}, "the sound `a`"),
        ("font/default.json", *(additions(game, "a")["minecraft/font/default.json"] for game in "xy"), "U+0061"),
    ],
)
def test_two_meanings_for_one_thing_are_a_clash(name, first, second, words):
    with pytest.raises(Clash, match=re.escape(words)):
        merged(f"assets/minecraft/{name}", (json.dumps(first).encode(), json.dumps(second).encode()))


def test_an_owners_pack_stays_theirs_after_all_of_ours_is_merged_into_it(invoke, assets):
    theirs = make_world("world") / "resourcepacks/resources.zip"
    theirs.parent.mkdir()
    with zipfile.ZipFile(theirs, "w") as archive:
        archive.writestr("pack.mcmeta", '{"pack": {"description": "My server"}}')
    invoke("install", ".", "world")
    with zipfile.ZipFile(theirs, "a") as archive:
        for name, data in contents(ours := theirs.with_name("demo-resources.zip")).items():
            if name != "pack.mcmeta":
                archive.writestr(name, data)
    before = theirs.read_bytes()
    assert (invoke("install", ".", "world").stderr, ours.exists()) == ("", False)
    assets({"demo/textures/item/wand.png": png((32, 32))})
    assert "someone else's" in invoke("install", ".", "world").stderr
    assert (theirs.read_bytes(), ours.exists()) == (before, True)


def test_a_servers_pack_is_known_by_its_hash_and_its_id_is_the_same_for_any_games(invoke, assets):
    make_world("server/world")
    (properties := Path("server/server.properties")).touch()
    second_game({})
    first, second = (invoke("install", game, "server").stdout.splitlines() for game in ("other", "."))
    assert first[-1] == second[-1] and first[-1].startswith("resource-pack-id=")
    properties.write_text(f"resource-pack=pack.zip\n{second[-2]}\n")
    for side in (32, 64):
        assets({"demo/textures/item/wand.png": png((side, side))})
        result = invoke("install", ".", "server")
        assert "resource-pack=pack.zip" in result.stdout and result.stderr == ""


@pytest.mark.parametrize("is_changed", [False, True])
def test_the_zip_and_its_mention_go_with_the_assets(invoke, is_changed):
    invoke("build")
    zipped, readme = Path("dist/demo-resources.zip"), Path("dist/demo/README.md")
    assert zipped.name in readme.read_text("utf-8")
    if is_changed:
        with zipfile.ZipFile(zipped, "a") as archive:
            archive.writestr("credits.txt", "Mine")
    shutil.rmtree("assets")
    assert "no longer needed" in invoke("build").stdout
    assert not zipped.exists() and zipped.name not in readme.read_text("utf-8")
    assert [contents(kept)["credits.txt"] for kept in Path("dist").rglob("*.zip")] == [b"Mine"] * is_changed


def test_only_words_are_offered_for_translation(invoke, write_game):
    write_game('@game.function\ndef go(p: Player, hits: int) -> None:\n    p.tell(f"Hits: {hits}")\n')
    lines = invoke("messages").stdout.splitlines()
    assert '"Hits: {1}" = "Hits: {1}"' in lines and not [line for line in lines if line.startswith('"/')]
