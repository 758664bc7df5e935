"""Each command counts for the right Python line, in `mgc explain` and in `mgc profile`."""

import json

import pytest

from mgc.minecraft.commands.function_files import command_lines, title_of
from mgc.project.build import build

LIBRARY = """
from mgc.lowlevel import change, shared

__library__ = "inline"

@shared
def rain() -> None:
    for _ in {repeats}:
        change(t"weather rain")
"""
GAME = """
from sky import rain

@game.function
async def play() -> None:
    while True:
        rain()  # seldom
        for _ in range(3):
            rain()  # often
        await sleep(10)
"""
BOTS = """
from mgc.bots import Script

class Bots(Script):
    def set_up(self):
        self.call("play")
"""


def write(write_game, source, commands=0):
    entry = write_game(source)
    entry.with_name("sky.py").write_text(LIBRARY.format(repeats=tuple(range(commands))))
    entry.with_name("bots.py").write_text(BOTS)
    return entry


def place(entry, words):
    return next(f"game.py:{n}" for n, line in enumerate(entry.read_text().splitlines(), 1) if words in line)


def profiled(invoke, entry):
    found = json.loads(invoke("profile", str(entry), "--json", "--players", "1", "--ticks", "200").stdout)
    return {line["line"]: line["mean"] for line in found["playing"]["lines"]}


@pytest.mark.parametrize("commands", [3, 30], ids=["inlined", "called"])
def test_a_shared_function_counts_for_each_line_that_calls_it(invoke, write_game, commands):
    entry = write(write_game, GAME, commands)
    lines, each = profiled(invoke, entry), commands + (commands == 30)
    assert lines[place(entry, "seldom")] == pytest.approx(each / 10)
    assert lines[place(entry, "often")] == pytest.approx(3 * each / 10)
    assert not any(line.startswith("sky.py") for line in lines)


def test_explain_shows_a_shared_function_under_its_own_name(invoke, write_game):
    entry = write(write_game, GAME, 30)
    assert "weather" not in invoke("explain", str(entry), "--only", "game.py").stdout
    heading, note, _function, *commands = invoke("explain", str(entry), "--only", "sky.py").stdout.splitlines()
    assert heading == "sky.py:7  def rain() -> None:" and "whichever line calls" in note
    assert commands == ["    weather rain"] * 30
    assert title_of(build(entry).files["data/demo/function/sky/rain.mcfunction"].decode()) == "rain"


def test_equal_functions_keep_their_own_lines(invoke, write_game):
    body = "    command('weather rain')\n" * 30
    twins = f"def g() -> None:\n    command('say 1')  # g\n{body}def h() -> None:\n    command('say 1')  # h\n{body}"
    entry = write(write_game, f"{twins}@game.function\ndef play() -> None:\n    g()\n    h()\n")
    for name in "gh":
        assert "say 1" in invoke("explain", str(entry), "--only", place(entry, f"# {name}")).stdout


def test_the_compilers_own_commands_do_not_count_for_the_line_above_them(write_game):
    entry = write_game("""
        class Runner(Player):
            points: int = 0

        @game.function
        def pay(p: Runner) -> None:
            p.points += 1

        @game.on_uninstall
        def leave() -> None:
            command('say bye')
    """)
    files = (data.decode() for path, data in build(entry).files.items() if path.endswith(".mcfunction"))
    lines = [line for text in files for line in command_lines(text)]
    assert {line.text for line in lines if line.source == place(entry, "say bye")} == {"say bye"}


def test_a_handlers_work_counts_for_the_line_that_opens_it(invoke, write_game):
    source = """
        from sky import rain

        @game.function
        async def play() -> None:
            with (
                every(1, rain),
                every(4, rain),
            ):
                await forever()
    """
    entry = write(write_game, source, 30)
    lines = profiled(invoke, entry)
    assert lines[place(entry, "every(1")] == pytest.approx(31, abs=1)
    assert lines[place(entry, "every(4")] == pytest.approx(31 / 4, abs=2)
    assert lines[place(entry, "forever")] < 10


def test_a_note_for_the_checker_is_no_title():
    assert title_of("# mgc: ignore[entity-nbt] only data has it\ndata get entity @s Age") == ""
