import struct
import zlib

import pytest

from mgc.sim import Server

CONFIG = (
    'minecraft = 26.2\nout = "packs"\n\n[demo]\ngrace = 1m 30s  # long\ndelay = "2h"\nmode = "Wild"\nword = "café"\n'
)


def values(pack):
    server = Server(pack)
    ann = server.join("Ann")
    server.run("function demo:values")
    return f"{server.world.version} {ann.chat[-1]}"


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_the_file_is_read_as_people_save_it(invoke, project, encoding, newline):
    (project / "mgc.toml").write_text(CONFIG, encoding, newline=newline)
    assert invoke("build").exit_code == 0
    assert values(project / "packs/demo") == "26.2 90 120 WILD café 3"


def test_the_command_line_goes_before_the_file(invoke, project):
    (project / "mgc.toml").write_text("zip = true\n" + CONFIG, "utf-8")
    assert invoke("build", "--set", "grace=5m", "--minecraft", "26.3", "--out", "dist").exit_code == 0
    assert values(project / "dist/demo.zip") == "26.3 300 120 WILD café 3"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("grase = 1", "The choices are: delay, grace, lives, mode, word."),
        ("grace = 2", "at least 5"),
        ("grace = 2.5", "expected a whole number"),
        ("delay = 90s", "whole minutes"),
        ("lives = 5m", "not a time"),
        ('mode = "mild"', "calm, wild"),
        ("mode = wild", "straight quotes"),
        ("grace = [1]", "one number"),
    ],
)
def test_a_wrong_key_or_value_names_its_line_and_the_choices(invoke, project, line, words):
    (project / "mgc.toml").write_text(f"[other]\ngrace = 1\n[demo]\n{line}\n")
    result = invoke("build")
    assert result.exit_code == 1 and "mgc.toml:4: error" in result.stderr and words in result.stderr
    assert not (project / "dist").exists()


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("minecraft = 1.20.4", 1, "1.21.11, 26.1"),
        ("grace = 5", 1, "go under its name"),
        ('demo.word = ["a", "b"]', 1, '"Ann,Bob"'),
        ("format = 2", 1, "a newer mgc"),
        ("[dema]\ngrace = 5", 0, "Did you mean `demo`?"),
    ],
)
def test_a_fault_outside_a_games_table_is_named_too(invoke, project, text, status, words):
    (project / "mgc.toml").write_text(text)
    result = invoke("build")
    assert result.exit_code == status and "mgc.toml:1:" in result.stderr and words in result.stderr


def test_list_shows_what_can_be_set(invoke, project):
    lines = [" ".join(line.split()) for line in invoke("list", ".").stdout.splitlines()]
    assert "grace = 20 Seconds before the start (5 to 3600; also in the game)" in lines
    assert "mode = calm (calm, wild; also in the game)" in lines


def test_a_pack_carries_its_manual_and_an_icon(invoke, project):
    invoke("build", "--set", "lives=7")
    manual = (project / "dist/demo/README.md").read_text("utf-8")
    assert "| `/function demo:values` | Tells how the game is set up. |" in manual
    assert "| `lives` | 7 | any number |" in manual and r"A \<b> \| greeting" in manual
    assert "| `mode` | calm | calm, wild | yes, as 0, 1 |" in manual
    picture = (project / "dist/demo/pack.png").read_bytes()
    assert struct.unpack(">II", picture[16:24]) == (64, 64)
    assert len(zlib.decompress(picture[picture.index(b"IDAT") + 4 : -16])) == 64 * 65
    (project / "pack.png").write_bytes(picture + b"mine")
    invoke("build")
    assert (project / "dist/demo/pack.png").read_bytes().endswith(b"mine")


def test_a_games_own_file_applies_from_any_folder_and_its_paths_count_from_it(invoke, project, monkeypatch):
    (project / "mgc.toml").write_text(CONFIG + "lives = 9\n", "utf-8")
    (elsewhere := project / "elsewhere").mkdir()
    monkeypatch.chdir(elsewhere)
    assert not invoke("build", "..").stderr
    assert values(project / "packs/demo") == "26.2 90 120 WILD café 9"
    (elsewhere / "mgc.toml").write_text('out = "~/mine"\n[demo]\nlives = 5\ngrace = 6\n')
    invoke("build", "..", "--set", "grace=7", env={"HOME": str(project / "home"), "USERPROFILE": str(project / "home")})
    assert values(project / "home/mine/demo") == "26.2 7 120 WILD café 5"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        pytest.param("x = " + "[" * 2000, "nested more than 32", id="brackets"),
        pytest.param("a." * 50_000 + "b = 1", "nested more than 32", id="dots"),
        pytest.param("x = " + "9" * 5000, "more than 200 characters", id="digits"),
        ("zip\xa0= true", "U+00A0"),
        ('out = "a\\u0000b"', "control character"),
        ('out = "C:\\new"', "double each backslash"),
        ('out = "C:\\Users"', "double each backslash"),
    ],
)
def test_a_file_past_a_limit_is_refused_at_its_line(invoke, project, line, words):
    (project / "mgc.toml").write_text(f"# {'[' * 99}\n{line}\n", "utf-8")
    result = invoke("build")
    assert result.exit_code == 1 and "mgc.toml:2: error" in result.stderr and words in result.stderr


def test_run_chaos_reads_the_file_as_the_command_that_replays_it_does(project, run_chaos, build_game):
    (project / "mgc.toml").write_text("[demo]\ngrace = 1\n")
    with pytest.raises(pytest.fail.Exception, match=r"mgc\.toml:2: .*at least 5"):
        run_chaos(project)
    assert "pack.mcmeta" in build_game(project)
