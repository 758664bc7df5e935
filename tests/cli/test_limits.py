import gzip
import json
import os
import subprocess
import sys
import tracemalloc
import zipfile

import pytest

from mgc.base import watchdog
from mgc.base.diagnostics import InputError
from mgc.check.cycles import on_cycles
from mgc.minecraft.packs import read_pack

timed = pytest.mark.skipif(sys.platform == "win32", reason="there is no timer of processor time")
FUNCTION = "@game.function\ndef go(n: int) -> None:\n    "
DOUBLING = "def f0(g): return g()\n" + "".join(f"def f{n + 1}(g): return f{n}(g) * f{n}(g)\n" for n in range(40))


@pytest.fixture
def build(invoke, tmp_path, monkeypatch):
    def build(source, **options):
        monkeypatch.chdir(tmp_path)
        (tmp_path / "game.py").write_text(f'from mgc import *\ngame = Game("t")\n{source}\n')
        result = invoke("build", **options)
        assert result.exit_code == 1 and not (tmp_path / "dist").exists()
        return result.stderr

    return build


@pytest.fixture
def pack(tmp_path):
    def pack(files):
        metadata = json.dumps({"pack": {"description": "", "min_format": 94, "max_format": 200}})
        for name, data in {"../../pack.mcmeta": metadata, **files}.items():
            (path := (tmp_path / "data/t" / name).resolve()).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return str(tmp_path)

    return pack


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        pytest.param("x = " + "-" * 20_000 + "1\ny = 2", 3, "nested too deeply", id="nesting"),
        pytest.param("#" * (5 << 20), 3, "larger than 4 MiB", id="size"),
        pytest.param("x = [0] * 2**60", 3, "more memory than there is", id="memory"),
        pytest.param(FUNCTION + "reply('a' * 10**9)", 5, "1,000,000 items", id="repeated"),
        pytest.param(FUNCTION + "a = 'a'" + "; a += a" * 40, 5, "1,000,000 items", id="doubled"),
        pytest.param(FUNCTION + f"reply(t'{{0x{'f' * 5000}}}')", 5, "4,300 digits", id="digits"),
    ],
)
def test_a_game_past_a_limit_is_refused_at_its_line(build, source, line, words):
    said = build(source)
    assert said.startswith(f"game.py:{line}: error") and words in said


def test_calls_that_multiply_are_refused(build, monkeypatch):
    monkeypatch.setattr("mgc.frontend.python.calls._MOST_EXPANSIONS", 500)
    assert "more than 500 calls in place" in build(DOUBLING + FUNCTION + "reply(t'{f40(lambda: 1)}')")


@timed
def test_endless_work_is_stopped_at_its_line(build):
    said = build("while True: pass", env={"MGC_TIME_LIMIT": "0.2"})
    assert said.startswith("game.py:3: error: running this at build time takes more than 0.2 seconds")


@timed
def test_growing_memory_is_stopped_at_its_line(build, monkeypatch):
    sizes = iter(range(0, 100 * watchdog.MEMORY, watchdog.MEMORY))
    monkeypatch.setattr(watchdog, "_peak_memory", lambda: next(sizes))
    assert "error: running this at build time needs more than 1 GiB" in build("while True: pass")


@timed
def test_the_command_ends_even_inside_one_call_into_c(tmp_path):
    (tmp_path / "game.py").write_text("\nsum(range(10**12))")
    command, limit = [sys.executable, "-m", "mgc", "build"], {"MGC_TIME_LIMIT": "0.1"}
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | limit, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1 and done.stderr.startswith("game.py:2: error: running this at build time takes more")


def test_a_long_chain_of_tags_is_followed(invoke, pack):
    tags = {f"tags/function/a{n}.json": json.dumps({"values": [f"#t:a{n + 1}"]}) for n in range(1200)}
    last = {"tags/function/a1200.json": '{"values": ["t:end"]}', "function/end.mcfunction": "say the end"}
    folder = pack(tags | last | {"function/f.mcfunction": "function #t:a0"})
    assert invoke("check", "--no-cache", folder).exit_code == 0
    assert "the end" in invoke("run", folder, input="function t:f").stdout


def test_only_what_leads_back_to_itself_is_on_a_cycle():
    assert on_cycles({0: [1], 1: [2], 2: [1, 3], 3: [4], 4: [4, 5], 6: [0, 3]}) == {1, 2, 4}


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        pytest.param("function/f.mcfunction", "\n" * 200_001, "more than 200,000 lines", id="lines"),
        pytest.param("predicate/p.json", f"[\n{'9' * 5000}]", "p.json:2: error", id="json"),
        pytest.param("function/f.mcfunction", f"time add {'9' * 350}x", "f.mcfunction:1: error", id="time"),
    ],
)
def test_a_pack_past_a_limit_is_refused(invoke, pack, name, text, words):
    assert words in invoke("check", "--no-cache", pack({name: text})).stdout


def test_the_simulator_stops_at_its_limits_and_fails_no_command_for_them(invoke, pack, monkeypatch):
    monkeypatch.setattr("mgc.sim.limits.MOST_VALUES", 1000)
    doubling = "data modify storage t:a l append value 1\ndata modify storage t:a l append from storage t:a l[]"
    files = {"function/f.mcfunction": f"{doubling}\nfunction t:f\nsay after"}
    files |= {"structure/s.nbt": gzip.compress(bytes(1 << 20)) * 65}
    result = invoke("run", pack(files), input="function t:f\nplace template t:s\ntick step 2000000000")
    assert result.exit_code == 1 and result.stdout.count("past the simulator's limit") == 3
    assert "t:f, line 2" in result.stdout and "[Server] after" not in result.stdout


@timed
def test_a_test_that_never_ends_fails_and_the_next_one_runs(invoke, pack):
    endless = {"function/f.mcfunction": "return run function t:f", "test/b.mcfunction": "succeed"}
    endless["test/a.mcfunction"] = "gamerule max_command_sequence_length 2000000000\nfunction t:f"
    result = invoke("test", pack(endless), env={"MGC_TIME_LIMIT": "0.7"})
    assert "t:f:1: error: simulating this takes more than" in result.stdout and "1 passed, 1 failed" in result.stdout


def test_a_zip_is_unpacked_no_further_than_it_claims(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "p.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("pack.mcmeta", bytes(20 << 20))
        archive.filelist[0].file_size = 10
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="readable zip"):
            read_pack(path)
        assert tracemalloc.get_traced_memory()[1] < 1 << 20
    finally:
        tracemalloc.stop()
