"""`mgc map export`."""

import pytest
from click.testing import CliRunner

from mgc import cli
from mgc.maps.reading import read_map
from mgc.minecraft.releases.versions import LATEST
from support.map_files import NEW, chunk, save_chunks, snbt

CORNERS = ("--from", "1", "-3", "-2", "--to", "-2", "17", "-1")


def save(folder, west=NEW, east=NEW):
    """Two chunks in two region files."""
    notes = {(-3 - n % 8, 5, -3 - n // 8): f"note_block[note={n}]" for n in range(20)}  # For five bits a block.
    command = {(0, 17, -1): '{id:"minecraft:command_block",Command:"say hi"}'}
    chunks = {
        (-1, -1): chunk(notes | {(-2, -3, -2): "gold_block", (-1, 6, -1): "dirt", (-2, -4, -2): "sand"}, saved_by=west),
        (0, -1): chunk({(0, 17, -1): "command_block", (2, 17, -1): "sand"}, command, east),
    }
    save_chunks(folder / "region", chunks)
    pigs = [{**snbt('{id:"minecraft:pig"}'), "Pos": [x, 0.0, -0.5]} for x in (1.5, 2.5)]
    save_chunks(folder / "entities", {(0, -1): {"DataVersion": east, "Entities": pigs}})


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "world").mkdir()
    (tmp_path / "world/level.dat").touch()
    return lambda *words: CliRunner().invoke(cli.main, ["map", "export", "world", *words], catch_exceptions=False)


@pytest.mark.parametrize(
    ("folder", "dimension", "out", "versions"),
    [
        ("world", "overworld", "map.schem", (2230, NEW)),
        ("world/DIM1", "the_end", "maps/end.nbt", (NEW, NEW)),
        ("world_nether/DIM-1", "minecraft:the_nether", "map.schem", (NEW, NEW)),
        ("world/dimensions/minecraft/overworld", "overworld", "map.NBT", (4790, 5023)),
        ("world/dimensions/own/sky", "own:sky", "map.schem", (5023, 5023)),
    ],
)
def test_the_box_is_cut_from_any_layout(export, tmp_path, folder, dimension, out, versions):
    save(tmp_path / folder, *versions)
    assert export(*CORNERS, "--dimension", dimension, "--out", out).exit_code == 0
    found = read_map(out, LATEST, commands=True)
    blocks = {at: state.name[10:] for at, state in found.blocks()}
    assert (found.size, blocks) == (
        (4, 21, 2),
        {(0, 0, 0): "gold_block", (1, 9, 1): "dirt", (2, 20, 1): "command_block"},
    )
    assert found.block_data[2, 20, 1]["Command"] == "say hi"
    assert [entity.position for entity in found.entities] == [(3.5, 3.0, 1.5)]


def test_nothing_is_overwritten_unasked_or_written_into_the_world(export, tmp_path):
    save(tmp_path / "world")
    (tmp_path / "map.schem").write_text("mine")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    assert "--force" in export(*CORNERS).stderr
    assert "inside the world" in export(*CORNERS, "--out", "world/region/a.nbt", "--force").stderr
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before
    assert export(*CORNERS, "--force").exit_code == 0


def test_missing_and_damaged_chunks_are_named(export, tmp_path):
    save(tmp_path / "world")
    save_chunks(tmp_path / "world/region", {(0, 0): chunk({(0, 0, 0): "stone"}, status="minecraft:noise")})
    wide = ("--from", "-2", "-3", "-2", "--to", "1", "0", "0")
    refused = export(*wide)
    assert refused.exit_code == 1 and "never generated: -1 0 (from x -16, z 0), 0 0 (from" in refused.stderr
    assert "never generated: -1 0, 0 0" in export(*wide, "--allow-missing").stderr
    assert "no saved chunks of `minecraft:the_end`" in export(*wide, "--force", "--dimension", "end").stderr
    region = tmp_path / "world/region/r.0.-1.mca"
    region.write_bytes(region.read_bytes()[:8230])
    assert "the chunk 0 -1: region/r.0.-1.mca: it is damaged" in export(*CORNERS, "--force").stderr
