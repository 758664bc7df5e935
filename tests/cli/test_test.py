import pytest

from mgc.project.build import build
from support.packs import pack, write

SETUP = "scoreboard objectives add s dummy"


@pytest.fixture
def verdict(invoke, tmp_path):
    def run(text, *options):
        files = pack({"test/it": text, "load": ["t:load"]}, load=SETUP, late="scoreboard players set a s 1")
        return invoke("test", write(tmp_path, files), *options)

    return run


@pytest.mark.parametrize(
    "text",
    [
        "setblock ~ ~ ~ glass\nassert block ~ ~ ~ glass\nassert not entity @e[type=pig]",
        "schedule function t:late 2s\nawait score a s matches 1",
        "schedule function t:late 5t\nawait delay 6t\nassert score a s matches 1",
        'succeed\nfail "not reached"',
        "# @dummy\ngive @s apple\nassert items entity @s weapon apple",
        'dummy Ann spawn\ntellraw Ann "Hello there"\nassert chat "Hello .*"',
    ],
)
def test_passing_tests(verdict, text):
    result = verdict(text)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "1 passed, 0 failed"), result.stdout


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("say a\nassert block ~ ~ ~ glass", "t:it, line 2"),
        ("# @timeout 10\nschedule function t:late 2s\nawait score a s matches 1", "timed out"),
        ('execute unless score a s matches 1 run fail "no score"', "no score"),
        ("succeed\nsya x", "t:it, line 2"),
        ("say \\\n a", "end of a line"),
        ("# @dummy somewhere\nsucceed", "FAIL"),
        ("# @timeout ²\nsucceed", "not a number of ticks"),
        ("asert block ~ ~ ~ air", "does not parse"),
        ("place feature oak", "does not model"),
    ],
)
def test_failing_tests(verdict, text, reason):
    result = verdict(text)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (1, "0 passed, 1 failed")
    assert reason in result.stdout


def test_an_optional_test_may_fail(verdict):
    result = verdict('# @optional\nfail "known"')
    assert (result.exit_code, "fail (optional) t:it" in result.stdout) == (0, True)


def test_finding_no_test_is_a_failure(verdict):
    result = verdict("succeed", "--only", "t:other")
    assert (result.exit_code, "no test was found" in result.output) == (1, True)


def test_a_function_that_does_not_load_is_a_warning(invoke, tmp_path):
    result = invoke("test", write(tmp_path, pack({"test/it": "function t:f"}, f="sya")))
    assert "warning: t:f does not load" in result.stdout


def test_a_games_fault_fails_the_test_with_its_line(invoke, tmp_path, write_game):
    files = build(write_game("@game.function\ndef share(n: int) -> int:\n    return 6 // n")).files
    files["data/demo/test/share.mcfunction"] = b"function demo:share {n: 0}\n"
    result = invoke("test", write(tmp_path / "pack", files))
    assert result.exit_code == 1 and "ZeroDivisionError at game.py:8" in result.output


def test_wards_world_forgets_a_chunk_that_unloads(verdict):
    built = "forceload add 900 0\nsetblock 900 200 0 glass\nforceload remove 900 0\nawait delay 3t\n"
    text = built + "forceload add 900 0\nassert block 900 200 0 glass"
    assert verdict(text).exit_code == 0
    result = verdict(text, "--ward")
    assert result.exit_code == 1
    assert "forceload add 896 0 896 0" in result.stdout


def test_wards_world_is_superflat_and_its_dummies_load_little(verdict):
    lines = ("# @dummy", "# @max_ticks 5", "assert block ~ -61 ~ grass_block", "assert not run setblock ~64 ~ ~ glass")
    assert verdict("\n".join(lines), "--ward").exit_code == 0
    assert verdict("\n".join(lines[::3])).exit_code == 1
