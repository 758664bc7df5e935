import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from mgc.base import bundled
from mgc.cli import main
from mgc.project.output import write_pack

GAME = """\
from mgc import Game, option
game = Game("demo")
BONUS = option("bonus", 1, max=9)

@game.function
def add(a: int) -> int:
    return a + BONUS
"""


@pytest.fixture
def mgc(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.py").write_text(GAME)
    return lambda *arguments, **options: CliRunner().invoke(main, arguments, catch_exceptions=False, **options)


def files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


@pytest.mark.parametrize("source", [[], ["game.py"], ["."]])
def test_a_game_is_found_by_file_folder_or_default(mgc, source):
    assert mgc("build", *source).exit_code == 0
    assert files("dist/demo")["data/demo/function/add.mcfunction"].decode().splitlines() == [
        "# add, game.py:6",
        "$scoreboard players set #add.a demo.local $(a)",
        "return run scoreboard players add #add.a demo.local 1",
    ]


def test_without_a_game_here_all_under_packs_are_built(mgc):
    for name in ("one", "two"):
        Path("packs", name).mkdir(parents=True)
        Path("packs", name, "game.py").write_text(GAME.replace("demo", name))
    Path("game.py").unlink()
    assert mgc("build", "--out", "out", "--zip", "--minecraft", "26.1").exit_code == 0
    assert sorted(files("out")) == ["one.zip", "two.zip"]
    assert b"101" in zipfile.ZipFile("out/one.zip").read("pack.mcmeta")


@pytest.mark.parametrize(
    "arguments, status, words",
    [
        (["zombie_hnt"], 2, "Did you mean `zombie_hunt`?"),
        (["UHC"], 2, "Did you mean `uhc`?"),
        (["--minecraft", "1.8"], 2, "26.3"),
        (["--set", "bonus"], 2, "KEY=VALUE"),
        (["--set", "bonsu=2"], 1, "Did you mean `bonus`?"),
        (["--set", "bonus=ten"], 1, "expected a whole number"),
        (["--set", "bonus=10"], 1, "game.py:3: error: --set bonus=10: the value must be at most 9"),
        (["--out", "game.py"], 1, "cannot write"),
    ],
)
def test_wrong_input_and_wrong_usage_have_their_own_status(mgc, arguments, status, words):
    result = mgc("build", *arguments)
    assert (result.exit_code, Path("dist").exists()) == (status, False)
    assert words in result.stderr


def test_a_failed_build_leaves_the_last_one_whole(mgc):
    mgc("build")
    before = files("dist")
    Path("game.py").write_text(GAME.replace("a + BONUS", "a + nothing"))
    assert mgc("build").exit_code == 1
    assert files("dist") == before


@pytest.mark.parametrize("step, can_exchange", [("write_bytes", True), ("rename", False)])
def test_an_interrupted_build_leaves_the_last_one_whole(mgc, monkeypatch, step, can_exchange):
    mgc("build")
    before, original, calls = files("dist"), getattr(Path, step), []

    def interrupted_the_second_time(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            raise KeyboardInterrupt
        return original(*arguments)

    monkeypatch.setattr(Path, step, interrupted_the_second_time)
    if not can_exchange:
        monkeypatch.setattr("mgc.project.output._exchange", lambda *_: False)
    assert mgc("build", "--set", "bonus=2").exit_code == 1
    assert files("dist") == before


def test_a_build_removes_its_own_stale_files_and_no_others(mgc):
    mgc("build")
    Path("dist/demo/data/demo/function/mine.mcfunction").write_text("say mine")
    Path("game.py").write_text(GAME.replace("def add", "def plus"))
    mgc("build")
    functions = {path.name for path in Path("dist/demo/data/demo/function").glob("*.mcfunction")}
    assert functions == {"mine.mcfunction", "plus.mcfunction"}


@pytest.mark.parametrize("name, arguments", [("dist/demo/pack.mcmeta", []), ("dist/demo.zip", ["--zip"])])
def test_a_build_does_not_overwrite_what_it_did_not_write(mgc, name, arguments):
    Path(name).parent.mkdir(parents=True)
    Path(name).write_text("mine")
    result = mgc("build", *arguments)
    assert (result.exit_code, files("dist")) == (1, {name.removeprefix("dist/"): b"mine"})


def test_the_bytes_do_not_depend_on_locale_folder_hash_seed_or_line_endings(
    tmp_path, build_game, minecraft_version, build_target
):
    """This process has a hash seed of its own, and has built other games before."""
    write_pack(build_game("zombie_hunt"), usual := tmp_path / "zombie_hunt.zip")
    (folder := tmp_path / "b/é d").mkdir(parents=True)
    for source in bundled.games()["zombie_hunt"].parent.glob("*.py"):
        (folder / source.name).write_bytes(source.read_bytes().replace(b"\n", b"\r\n"))
    seed = "1" if os.environ.get("PYTHONHASHSEED") == "2" else "2"
    environment = os.environ | {"PYTHONHASHSEED": seed, "LC_ALL": "C", "TZ": "UTC+2:17"}
    command = [
        sys.executable,
        "-m",
        "mgc",
        "build",
        "--zip",
        "--minecraft",
        minecraft_version,
        "--target",
        build_target,
    ]
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    assert (folder / "dist/zombie_hunt.zip").read_bytes() == usual.read_bytes()
    entries = zipfile.ZipFile(usual).infolist()
    assert {(entry.create_system, "\\" in entry.filename) for entry in entries} == {(3, False)}


def test_a_zip_is_compressed_and_holds_what_the_folder_does(mgc):
    Path("game.py").write_text(GAME)
    mgc("build")
    mgc("build", "--zip")
    with zipfile.ZipFile("dist/demo.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files("dist/demo")
        entries = archive.infolist()
    assert {(entry.compress_type, entry.date_time) for entry in entries} == {
        (zipfile.ZIP_DEFLATED, (1980, 1, 1, 0, 0, 0))
    }
    assert sum(entry.compress_size for entry in entries) < sum(entry.file_size for entry in entries)


def test_a_beet_resource_goes_into_the_pack(mgc):
    Path("game.py").write_text(GAME + "import beet\ngame.add('chest', beet.LootTable({'pools': []}))")
    mgc("build")
    assert "mc-26.3/data/demo/loot_table/chest.json" in files("dist/demo")


def test_a_build_does_not_put_a_folder_where_a_file_of_yours_is(mgc):
    Path("dist/demo").mkdir(parents=True)
    Path("dist/demo/data").write_text("mine")
    assert (mgc("build").exit_code, files("dist")) == (1, {"demo/data": b"mine"})


def test_a_build_does_not_replace_the_folder_that_it_runs_in(mgc, monkeypatch):
    Path("demo").mkdir()
    monkeypatch.chdir("demo")
    result = mgc("build", "../game.py", "--out", "..")
    assert (result.exit_code, files(".")) == (1, {})
    assert "inside it" in result.stderr


@pytest.mark.parametrize("files_of_package", [["prices.py"], ["prices.py", "__init__.py"]])
def test_each_game_gets_its_own_package_read_afresh(mgc, files_of_package):
    for name, price in (("one", 11), ("two", 22)):
        Path(name, "shop").mkdir(parents=True)
        for file in files_of_package:
            Path(name, "shop", file).write_text(f"PRICE = {price}")
        source = GAME.replace("demo", name).replace("a + BONUS", "prices.PRICE")
        Path(name, "game.py").write_text("from shop import prices\n" + source)
    assert mgc("build", "one", "two").exit_code == 0
    assert files("dist/two")["data/two/function/add.mcfunction"].endswith(b"return 22\n")
    assert not list(Path().rglob("__pycache__"))


def test_a_module_that_one_of_pythons_hides_is_explained(mgc):
    Path("queue.py").write_text("LENGTH = 3")
    Path("game.py").write_text("from queue import LENGTH\n" + GAME)
    assert "in place of your queue.py" in mgc("build").stderr


def test_a_game_that_changes_folder_is_still_built_here_and_once(mgc, tmp_path):
    Path("maps").mkdir()
    Path("game.py").write_text(GAME + "import os\nos.chdir('maps')")
    assert mgc("build", "game.py", str(tmp_path / "game.py")).exit_code == 0
    assert (tmp_path / "dist/demo/pack.mcmeta").exists()
