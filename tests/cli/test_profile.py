import json

import pytest

GAME = """
class Runner(Player):
    points: int = 0

@game.function
async def pay() -> None:
    while True:
        for p in players(Runner):
            p.points += p.points % 7 + 1  # </script><b>
        await sleep(10)
"""
BOTS = """
from mgc.bots import Script

class Bots(Script):
    def set_up(self):
        self.call("pay")
"""


@pytest.fixture
def game(write_game):
    entry = write_game(GAME)
    entry.with_name("bots.py").write_text(BOTS)
    return str(entry)


def test_the_figures_add_up_and_name_the_lines(invoke, game):
    found = json.loads(invoke("profile", game, "--json", "--players", "9", "--ticks", "200").stdout)
    idle, playing = found["idle"], found["playing"]
    assert (idle["mean"], idle["max"], idle["entity_reads"]) == (3.75, 6, {"mean": 0, "max": 0})
    assert {line["line"]: line["mean"] for line in playing["lines"]}["game.py:14"] == 4 * 10 / 10
    calling_the_tick = 0.1
    in_lines = sum(line["microseconds"] for line in playing["lines"])
    assert in_lines + calling_the_tick == pytest.approx(playing["microseconds"]["mean"], abs=0.01)
    assert sum(line["mean"] for line in playing["lines"]) == pytest.approx(playing["mean"], abs=0.01)
    assert playing["max"] > 50 > playing["mean"]
    assert playing["possible_extra_microseconds"] == {"mean": 0, "max": 0}


@pytest.mark.parametrize(
    ("budget", "status", "words"),
    [
        ("50", 0, ""),
        ("5", 1, "playing.mean is"),
        ("idle.max=5", 1, "idle.max is 6"),
        ("playing.macro_misses.max=0", 0, ""),
        ("playing.microseconds.mean=0.5", 1, "playing.microseconds.mean is"),
        ("whole.blocks_changed.max=0", 0, ""),
        ("playing.budget.max=1", 1, "game.py:14  p.points += "),
        ("size.functions=2", 1, "size.functions is"),
        ("idle.maen=5", 2, "idle.mean"),
        ("nan", 2, "not a number"),
    ],
)
def test_a_budget_decides_the_exit_status(invoke, game, budget, status, words):
    result = invoke("profile", game, "--ticks", "40", "--budget", budget)
    assert result.exit_code == status
    assert words in result.stderr


def test_lines_are_ranked_by_time_and_the_whole_takes_in_the_set_up(invoke, write_game):
    entry = write_game("""
        @game.function
        async def pay() -> None:
            command("forceload add 0 0")
            command("fill 0 70 0 9 70 9 stone")
            while True:
                for _ in range(9):
                    command("weather clear")
                command("data get entity @p Health")
                await sleep(1)
    """)
    entry.with_name("bots.py").write_text(BOTS)
    found = json.loads(invoke("profile", str(entry), "--json", "--players", "1", "--ticks", "20").stdout)
    reading, *others = found["playing"]["lines"]
    assert (reading["mean"], reading["microseconds"]) == (1, pytest.approx(0.1 + 2 * 0.04 + 6))  # The op is online too.
    assert max(line["mean"] for line in others) >= 9
    for unit, most in (("blocks_changed", 100), ("chunks_forced", 1)):
        assert (found["whole"][unit]["max"], found["playing"][unit]["max"]) == (most, 0)
    text = invoke("profile", str(entry), "--players", "1", "--ticks", "20").stdout
    assert "µs a tick" in text.splitlines()[0] and "estimates" in text


def test_the_page_stands_alone_and_shows_code_as_text(invoke, game, tmp_path):
    assert invoke("profile", game, "--ticks", "40", "--html", str(tmp_path / "page.html")).exit_code == 0
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "&lt;/script&gt;&lt;b&gt;" in page and page.count("</script>") == 1
    assert "outweigh" not in page
    assert "http" not in page and " src=" not in page
    assert 'title="pay: ' in page and '"Bot8"' in page


def test_a_fault_in_the_bots_script_names_its_line(invoke, game, tmp_path):
    (tmp_path / "bots.py").write_text(BOTS.replace('self.call("pay")', "self.cal()"))
    result = invoke("profile", game)
    assert result.exit_code == 1 and "bots.py:6" in result.stderr


def test_a_game_without_bots_or_state_can_be_profiled(invoke, write_game):
    entry = write_game("@game.function\ndef double(n: int) -> int:\n    return n * 2")
    found = json.loads(invoke("profile", str(entry), "--json", "--ticks", "20").stdout)
    assert found["idle"]["max"] == found["playing"]["max"] == 0


def test_explain_puts_commands_under_their_line(invoke, game):
    heading, _function, *commands = invoke("explain", game, "--only", "game.py:14").stdout.splitlines()
    assert heading.startswith("game.py:14  p.points += ")
    assert len(commands) == 4 and "%= #7 demo.const" in commands[1]
    assert invoke("explain", game, "--only", "game.py:2").exit_code == 1
