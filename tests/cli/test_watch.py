import os
import queue
import shutil
import subprocess
import sys
import threading
import zipfile
from contextlib import contextmanager

import pytest

from mgc.base.diagnostics import InputError
from mgc.maps.model import BlockMap
from mgc.maps.schematic_files import write_schematic
from mgc.minecraft.releases.versions import LATEST
from mgc.project import incremental_output
from mgc.project.incremental_output import Updater
from mgc.project.output import write_pack
from support.assets import png, small_pack, write_files
from support.games import PRELUDE

PATIENCE = 120
MGC = (sys.executable, "-u", "-m", "mgc")
OLD = {"pack.mcmeta": b"{}", "data/a/same": b"1", "data/a/longer": b"2", "data/a/shorter": b"333", "data/b/c/gone": b""}
NEW = {"pack.mcmeta": b"{}", "data/a/same": b"1", "data/a/longer": b"222", "data/a/shorter": b"3", "data/d/e/new": b"4"}


def tree(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def save(path, text):
    """As an editor does: by putting a new file in the old one's place."""
    path.with_suffix(".tmp").write_text(text, "utf-8")
    path.with_suffix(".tmp").replace(path)


@contextmanager
def watching(folder, *arguments):
    """Gives a way to wait until the watcher is idle, and a condition holds of what it has said since the last wait."""
    lines, command = queue.Queue(), [*MGC, "watch", *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as watcher:
        threading.Thread(target=lambda: [lines.put(line) for line in watcher.stdout], daemon=True).start()

        def wait_until(condition):
            said = ""
            while True:
                said += (line := lines.get(timeout=PATIENCE).decode(errors="replace"))
                if "Watching" in line and condition(said):
                    return

        try:
            wait_until(lambda said: "Built" in said)
            yield wait_until
        finally:
            watcher.kill()


HUNT = """
class Hunt(State):
    caught: list[int] = saved([])

    def pick(self) -> None:
        self.caught.append(len(players()))

    async def play(self) -> None:
        players().title("Run!")
        with every(20, lambda: self.pick()):
            await sleep(100)

hunt = Hunt()
game.function(hunt.play)
"""


def test_after_any_saves_the_pack_is_that_of_a_cold_build(tmp_path):
    game, prices = tmp_path / "hunt/game.py", tmp_path / "hunt/prices.py"
    game.parent.mkdir()
    source = PRELUDE + HUNT
    source += "from prices import PRICE\n@game.function\ndef price() -> int:\n    return PRICE\n"
    save(prices, "PRICE = 11")
    save(game, source + "@game.function\ndef doomed() -> None:\n    reply('Soon gone')\n")
    arguments, functions = ("hunt",), tmp_path / "dist/demo/data/demo/function"
    with watching(tmp_path, *arguments) as wait_until:
        good = tree(functions)
        save(game, source.replace("self.pick()", "self.pik()"))
        wait_until(lambda said: "Did you mean `pick`?" in said)
        save(prices, "PRICE = (")
        wait_until(lambda said: "prices.py:1: error" in said)
        assert tree(functions) == good
        save(game, "\n" + source.replace('"Run!"', '"Flee!"'))
        save(prices, "PRICE = 22")
        wait_until(lambda _: "return 22" in (functions / "price.mcfunction").read_text("utf-8"))
    subprocess.run([*MGC, "build", *arguments, "--out", "cold"], cwd=tmp_path, check=True, capture_output=True)
    assert not (functions / "doomed.mcfunction").exists()
    assert tree(tmp_path / "dist") == tree(tmp_path / "cold")


POND = """
from mgc.kit import Plot
from mgc.lib.blocks.pasting import _listing

plot = Plot.load("pond.schem")

@game.function
def tiles() -> None:
    command(f"function {_listing(plot._blocks)}")
"""


def test_after_a_map_is_saved_the_pack_is_that_of_a_cold_build(tmp_path):
    """The stairs' tile stays the same, and is packed otherwise once the tile beside it holds water."""

    def save_map(filling):
        boxes = [("oak_stairs", (15, 0, 0), (15, 0, 0)), (filling, (16, 0, 0), (16, 0, 0))]
        blocks = BlockMap.from_boxes([*boxes, ("stone", (40, 0, 0), (40, 0, 0))])
        (tmp_path / "draft").write_bytes(write_schematic(blocks, LATEST))
        (tmp_path / "draft").replace(tmp_path / "pond.schem")

    save_map("dirt")
    save(tmp_path / "game.py", PRELUDE + POND)  # An arena would make each of these builds ten times as long.
    functions = tmp_path / "dist/demo/data/demo/function"
    with watching(tmp_path) as wait_until:
        assert "oak_stairs" not in (functions / "mgc/tile/shores.mcfunction").read_text("utf-8")
        save_map("water")
        wait_until(lambda _: "oak_stairs" in (functions / "mgc/tile/shores.mcfunction").read_text("utf-8"))
        save(tmp_path / "game.py", PRELUDE + POND.replace("def tiles", "def pieces"))
        wait_until(lambda _: (functions / "pieces.mcfunction").exists())
    subprocess.run([*MGC, "build", "--out", "cold"], cwd=tmp_path, check=True, capture_output=True)
    assert tree(tmp_path / "dist") == tree(tmp_path / "cold")


def test_a_new_or_changed_mgc_toml_icon_or_namespace_is_noticed(write_game, tmp_path):
    source = "PRICE = option('price', 1)\n@game.function\ndef price() -> int:\n    return PRICE\n"
    (tmp_path / "shop").mkdir()
    write_game(source, "shop/game.py")
    built = tmp_path / "dist/demo/data/demo/function/price.mcfunction"
    with watching(tmp_path, "shop") as wait_until:
        for price in (77, 88):
            save(tmp_path / "mgc.toml", f"[demo]\nprice = {price}\n")
            wait_until(lambda _, price=price: f"return {price}" in built.read_text("utf-8"))
        save(tmp_path / "shop/pack.png", "no picture")
        wait_until(lambda said: "not a PNG" in said)
        (tmp_path / "shop/pack.png").unlink()
        game = tmp_path / "shop/game.py"
        save(game, game.read_text("utf-8").replace('"demo"', '"shop"'))
        wait_until(lambda said: "demo is still there" in said)


@pytest.fixture
def pack(tmp_path):
    return tmp_path / "dist/pack"


@pytest.fixture
def updater(pack):
    (made := Updater()).write(OLD, pack)
    return made


def test_an_update_touches_only_what_differs(updater, pack, tmp_path, monkeypatch):
    write_pack(NEW, tmp_path / "cold")
    before = (pack / "data/a/same").stat()
    monkeypatch.delattr(incremental_output, "write_pack")
    for files in (NEW, OLD, NEW):
        updater.write(files, pack)
    after = (pack / "data/a/same").stat()
    assert (after.st_ino, after.st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    assert tree(pack) == tree(tmp_path / "cold")


@pytest.mark.parametrize(
    "meddle",
    [
        lambda pack: (pack / "data/a/same").write_text("edited"),
        lambda pack: (pack / "data/a/same").unlink(),
        shutil.rmtree,
    ],
)
def test_an_update_mends_a_pack_that_was_meddled_with(updater, pack, tmp_path, meddle):
    write_pack(NEW, tmp_path / "cold")
    meddle(pack)
    updater.write(NEW, pack)
    assert tree(pack) == tree(tmp_path / "cold")


@pytest.mark.parametrize("mine", ["data/d/e/new", "data/d"])
def test_an_update_does_not_overwrite_what_it_did_not_write(updater, pack, mine):
    (pack / mine).parent.mkdir(parents=True, exist_ok=True)
    (pack / mine).write_text("mine")
    updater.write(OLD, pack)
    before = tree(pack)
    with pytest.raises(InputError, match="did not write"):
        updater.write(NEW, pack)
    assert tree(pack) == before


def test_an_update_keeps_other_files_and_goes_on_touching_only_what_differs(updater, pack, monkeypatch):
    (pack / "data/b/c/mine").write_text("mine")
    monkeypatch.delattr(incremental_output, "write_pack")
    updater.write(NEW, pack)
    assert [path.name for path in (pack / "data/b/c").iterdir()] == ["mine"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_an_update_does_not_write_through_a_folder_that_became_a_link(updater, pack, tmp_path):
    moved = (pack / "data/a").rename(tmp_path / "moved")
    (pack / "data/a").symlink_to(moved)
    with pytest.raises(InputError, match="did not write"):
        updater.write(NEW, pack)
    assert (moved / "longer").read_bytes() == b"2"


def test_an_update_spares_a_backup_made_of_hard_links(updater, pack, tmp_path):
    os.link(pack / "data/a/longer", tmp_path / "backup")
    updater.write(NEW, pack)
    assert ((tmp_path / "backup").read_bytes(), (pack / "data/a/longer").read_bytes()) == (b"2", b"222")


@pytest.mark.parametrize("failing", range(1, 6))
def test_an_interrupted_update_is_undone(updater, pack, monkeypatch, failing):
    before, original, calls = tree(pack), incremental_output._overwrite, []

    def interrupted(path, data):
        original(path, data)
        calls.append(path)
        if len(calls) == failing:
            raise KeyboardInterrupt

    monkeypatch.setattr(incremental_output, "_overwrite", interrupted)
    with pytest.raises(KeyboardInterrupt):
        updater.write(NEW, pack)
    assert tree(pack) == before


def test_the_assets_are_followed_from_when_they_appear(tmp_path):
    def packed():
        with zipfile.ZipFile(tmp_path / "dist/demo-resources.zip") as archive:
            return archive.read("assets/demo/textures/item/wand.png")

    save(tmp_path / "game.py", PRELUDE)
    write_files(tmp_path / "draft", small_pack())
    with watching(tmp_path) as wait_until:
        (tmp_path / "draft").rename(tmp_path / "assets")
        wait_until(lambda said: "demo-resources.zip" in said)
        write_files(tmp_path / "assets", {"demo/textures/item/wand.png": png((32, 32))})
        wait_until(lambda said: packed() == png((32, 32)))
