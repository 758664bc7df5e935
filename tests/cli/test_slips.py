"""An owner's slips get a message that names the cause, and cost nothing."""

import gzip
import zipfile
from pathlib import Path

import pytest

from mgc.base.diagnostics import InputError
from mgc.cli import run
from mgc.frontend import outline
from mgc.maps import binary
from mgc.minecraft.packs import LARGEST_FILE
from mgc.project.output import write_pack

GAME = 'from mgc import *\ngame = Game("t")\nN = option("n", 1)\n@game.function\ndef hi() -> None: reply(t"{N}")\n'


@pytest.fixture(autouse=True)
def game_and_world(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    put("g/game.py", GAME)
    Path("w/datapacks").mkdir(parents=True)
    Path("w/level.dat").write_bytes(gzip.compress(binary.write({"Data": {"Version": {"Name": "26.2"}}})))


def put(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, "utf-8")


def oversize(name):
    put(name, "")
    with Path(name).open("wb") as file:
        file.truncate(LARGEST_FILE + 1)


def test_install_checks_added_files_on_each_release_and_says_when_nothing_changed(invoke):
    first = invoke("install", "g", "w")
    assert "Run /reload" in first.stdout and not first.stderr
    put("w/datapacks/t/data/me/predicate/a.json", '{"condition":"minecraft:random_chance","chance":0.5}')
    put("w/datapacks/t/data/me/function/fine.mcfunction", "function t:hi")
    again = invoke("install", "g", "w")
    assert "a.json:1: warning" in again.stderr and "(on 26.3)" in again.stderr and "fine" not in again.stderr
    assert "has not changed" in again.stdout and "needs no restart" not in again.stdout
    Path("w/datapacks/t/README.md").unlink()
    assert "Run /reload" in invoke("install", "g", "w").stdout


def test_build_leaves_one_copy_in_a_world_and_both_elsewhere(invoke):
    for out, left in (("w/datapacks", {"t.zip"}), ("dist", {"t", "t.zip"})):
        invoke("build", "g", "--out", out)
        said = invoke("build", "g", "--out", out, "--zip").stderr
        assert {path.name for path in Path(out).iterdir()} == left and ("was moved" in said) == (len(left) == 1)


def test_a_name_in_a_zip_is_utf8_even_if_the_zip_does_not_say_so():
    write_pack({"a": b"1"}, pack := Path("t.zip"))
    with zipfile.ZipFile(pack, "a") as archive:
        archive.writestr("l__s.txt", "mine")
    plain = pack.read_bytes()
    pack.write_bytes(plain.replace(b"l__s", "läs".encode()))
    write_pack({"a": b"2"}, pack)
    with zipfile.ZipFile(pack) as archive:
        assert archive.read("läs.txt") == b"mine"
    pack.write_bytes(other := plain.replace(b"l__s", b"l\x84\x84s"))
    with pytest.raises(InputError, match=r"s\.txt' is not UTF-8"):
        write_pack({"a": b"2"}, pack)
    assert pack.read_bytes() == other


@pytest.mark.parametrize("name", ["w/resources.zip", "w/resourcepacks/resources.zip"])
def test_edits_to_a_worlds_resource_pack_are_kept_with_the_others(name):
    write_pack({"a": b"1111"}, pack := Path(name))
    with zipfile.ZipFile(pack) as archive:
        manifest = archive.read("mgc-files.json")
    with zipfile.ZipFile(pack, "w") as archive:
        archive.writestr("mgc-files.json", manifest)
        archive.writestr("a", "mine")
    write_pack({"a": b"2"}, pack)
    assert Path("w/mgc-kept/resources-1/a").read_text() == "mine"


def test_a_huge_edit_is_kept_without_taking_its_room_twice():
    write_pack({"a": b"1"}, Path("t"))
    oversize("t/a")
    edited = Path("t/a").stat().st_ino
    write_pack({"a": b"1"}, Path("t"))
    assert Path(".mgc-kept/t-1/a").stat().st_ino == edited and Path("t/a").read_bytes() == b"1"


@pytest.mark.parametrize("name", ["dist/t/mgc-files.json", "g/pack.png", "g/packtest/a.mcfunction"])
def test_a_huge_file_is_named(invoke, name):
    oversize(name)
    assert f"{Path(name)} is larger than 32 MiB" in invoke("build", "g", "--with-tests").stderr


def test_an_endless_line_of_input_is_named(invoke, monkeypatch):
    monkeypatch.setattr(run, "_LONGEST_LINE", 20)
    invoke("build", "g")
    result = invoke("run", "dist/t", input="say " + "a" * 16 + "\n" + "a" * 21)
    assert result.exit_code == 1 and "<stdin>:2: error: the line has more than 20 characters" in result.stderr


def test_a_game_that_has_vanished_is_an_error_without_a_traceback():
    with pytest.raises(InputError, match=r"gone\.py cannot be read"):
        outline(Path("g/gone.py"))


def test_a_table_may_be_that_of_a_game_in_another_folder(invoke):
    put("h/game.py", GAME.replace('"t"', '"u"'))
    put("mgc.toml", "[u]\nn = 2\n[v]\nn = 3\n[t]\nn = 11")
    said = invoke("build", "g").stderr
    assert "called `v`" in said and "called `u`" not in said
    assert "mgc.toml:6 sets 11" in invoke("list", "g").stdout


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("g/mgc.toml", '[t]\nmaps = "a.schem"', ":2: error: `maps` is a list of files"),
        ("g/mgc.toml", "[t]\nzip = true", "above the first `[table]`"),
        ("g/mgc.toml", 'out = "$HOME/p"', "variable, such as `$HOME`"),
        ("mgc.toml", 'out = "%APPDATA%/p"', "variable, such as `%APPDATA%`"),
        ("g/mgc.toml.txt", "zip = true", "mgc.toml.txt is not read"),
    ],
)
def test_a_slip_in_the_settings_file_is_explained(invoke, name, text, words):
    put(name, text)
    assert words in invoke("build", "g").stderr


def test_a_map_that_is_a_broken_link_is_not_suggested_for_itself(invoke):
    Path("z.schem").symlink_to("gone")
    assert "a link to a file that does not exist" in invoke("map", "show", "z.schem").stderr


@pytest.mark.parametrize(
    "field",
    [
        *("int = 10**5000", "float = saved(-10**5000)", "int = setting(10**5000)"),
        *("list[int] = [10**5000]", "dict[int, list[int]] = saved({1: [2**31]})", "list[float] = saved([1e300])"),
    ],
)
@pytest.mark.parametrize("base", ["State", "Player"])
def test_a_huge_default_is_refused_at_its_own_line(invoke, base, field):
    use = "p = P()\n@game.function\ndef go()" if base == "State" else "@game.command\ndef go(p: P)"
    change = "p.x.clear()" if "[" in field else "p.x += 1"
    put("g/game.py", f"{GAME}class P({base}):\n    a: int = 0\n    x: {field}\n{use} -> None: {change}\n")
    assert invoke("build", "g").stderr.startswith(f"{Path('g/game.py')}:8: error")
