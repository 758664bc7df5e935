import gzip
import json
import shutil

import pytest

from mgc.base.diagnostics import InputError
from mgc.maps import binary
from mgc.minecraft.releases.versions import LATEST
from mgc.project.incremental_output import Updater
from mgc.project.install import WorldFolder
from mgc.project.output import write_pack

PACK = {"pack.mcmeta": b"{}", "data/t/function/mgc/load.mcfunction": b"say hi"}


def make_world(folder, disabled=()):
    (folder / "datapacks").mkdir(parents=True)
    data = {"Version": {"Name": LATEST.name}, "DataPacks": {"Disabled": list(disabled)}}
    (folder / "level.dat").write_bytes(gzip.compress(binary.write({"Data": data})))
    return folder


def install(folder, files=PACK):
    said = []
    path, restart = WorldFolder.find(folder).install("t", files, LATEST, Updater(), said.append)
    return path, restart, "\n".join(warning.render() for warning in said)


def test_other_copies_leave_the_world_unless_they_are_off_or_hold_the_owners_files(tmp_path):
    packs = make_world(tmp_path / "w", ["file/off"]) / "datapacks"
    for name in ("t (1).zip", "t - Copy", "off", "mixed", "t", "t.zip"):
        write_pack(PACK, packs / name)
    write_pack({"pack.mcmeta": b"{}", "data/u/function/mgc/load.mcfunction": b""}, packs / "u.zip")
    (packs / "mixed/data/t/function/mine.mcfunction").write_text("say mine")
    (packs / "broken.zip").write_text("no zip")
    shutil.copy(packs / "t.zip", packs / "t.zip.old")
    said = install(tmp_path / "w")[2]
    assert {path.name for path in packs.iterdir()} == {"t", "off", "mixed", "u.zip", "broken.zip", "t.zip.old"}
    assert {path.name for path in tmp_path.glob("w/mgc-kept/*/*")} == {"t (1).zip", "t - Copy", "t.zip"}
    assert said.count("was moved") == 3 and "mine.mcfunction" in said


@pytest.mark.parametrize("name", ["t.zip", "t (1).zip", "t - Copy"])
def test_the_copy_that_is_on_is_the_one_that_is_updated(tmp_path, name):
    packs = make_world(tmp_path / "w", ["file/t"]) / "datapacks"
    assert '/datapack enable "file/t"' in install(tmp_path / "w")[2]
    write_pack(PACK, packs / name)
    path, _, said = install(tmp_path / "w")
    assert path == packs / name and "was moved" not in said and "turned off" not in said


@pytest.mark.parametrize(
    ("name", "needs_restart"),
    [
        *[(f"data/t/{kind}/x.json", True) for kind in ("wolf_variant", "trial_spawner", "tags/worldgen/biome")],
        *[(f"data/t/{kind}/x.json", False) for kind in ("loot_table", "recipe", "tags/block")],
        ("now/data/t/dialog/x.json", True),
        ("old/data/t/dialog/x.json", False),
    ],
)
def test_adding_or_removing_a_file_that_is_read_at_start_needs_a_restart(tmp_path, name, needs_restart):
    world = make_world(tmp_path / "w")
    overlays = [{"directory": name, "min_format": 1, "max_format": last} for name, last in (("old", 2), ("now", 999))]
    base = PACK | {"pack.mcmeta": json.dumps({"overlays": {"entries": overlays}}).encode()}
    install(world, base)
    (own := world / "datapacks/t/data/own/dialog").mkdir(parents=True)
    (own / "x.json").write_text("{}")
    steps = (base | {name: b"{}"}, base | {name: b"{}"}, base)
    assert [bool(install(world, files)[1]) for files in steps] == [needs_restart, False, needs_restart]


@pytest.mark.parametrize("suffix", ["_nether", "_the_end"])
def test_a_dimension_of_paper_hands_the_pack_to_its_world(tmp_path, suffix):
    world, dimension = make_world(tmp_path / "world"), make_world(tmp_path / f"world{suffix}")
    assert "looks like a dimension" in install(dimension)[2]
    (tmp_path / "server.properties").write_text("motd=Hi")
    path, _, said = install(dimension)
    assert path == world / "datapacks/t" and "is a dimension" in said
    assert "names the world `world`" in install(make_world(tmp_path / "spare"))[2]


@pytest.mark.parametrize(
    "text",
    [rb"level-name=Map \#1\!", b"motd=\xa7a\r\nlevel-name : Map \\\r\n  #1!", "level-name=Map #1!".encode("utf-16")],
)
def test_server_properties_is_read_as_java_does(tmp_path, text):
    world = make_world(tmp_path / "Map #1!")
    (tmp_path / "server.properties").write_bytes(text)
    assert WorldFolder.find(tmp_path).folder == world


def test_a_world_that_server_properties_misnames_is_explained(tmp_path):
    world = make_world(tmp_path / "wörld")
    (tmp_path / "server.properties").write_bytes("motd=§a\nlevel-name=wörld".encode("latin-1"))
    with pytest.raises(InputError, match=r"server\.properties:2: error: the name of the world is not UTF-8"):
        WorldFolder.find(tmp_path)
    assert install(world)[0] == world / "datapacks/t"
    (tmp_path / "server.properties").write_text("level-name=lobby  ")
    with pytest.raises(InputError, match="lobby  `"):
        WorldFolder.find(tmp_path)


def test_broken_files_of_a_server_are_named(tmp_path):
    (tmp_path / "server.properties").write_text("motd=Hi\nlevel-name=C:\\users")
    with pytest.raises(InputError, match=r"server\.properties:2"):
        WorldFolder.find(tmp_path)
    (tmp_path / "level.dat").write_bytes(gzip.compress(b"\n\0\0\x09\0\1a\x0a\x7f\xff\xff\xff"))
    with pytest.raises(InputError, match="more than mgc reads"):
        WorldFolder.find(tmp_path).version()
