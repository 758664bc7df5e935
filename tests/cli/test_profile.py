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


def test_the_figures_add_up_and_name_the_costliest_line(invoke, game):
    found = json.loads(invoke("profile", game, "--json", "--players", "9", "--ticks", "200").stdout)
    idle, playing = found["idle"], found["playing"]
    assert (idle["mean"], idle["max"], idle["entity_reads"]) == (3.75, 6, {"mean": 0, "max": 0})
    assert playing["lines"][0] == {"line": "game.py:14", "mean": 4 * 10 / 10}
    assert sum(line["mean"] for line in playing["lines"]) == pytest.approx(playing["mean"], abs=0.01)
    assert playing["max"] > 50 > playing["mean"]


@pytest.mark.parametrize(
    ("budget", "status", "words"),
    [
        ("50", 0, ""),
        ("5", 1, "playing.mean is"),
        ("idle.max=5", 1, "idle.max is 6"),
        ("playing.macro_misses.max=0", 0, ""),
        ("idle.maen=5", 2, "idle.mean"),
        ("nan", 2, "not a number"),
    ],
)
def test_a_budget_decides_the_exit_status(invoke, game, budget, status, words):
    result = invoke("profile", game, "--ticks", "40", "--budget", budget)
    assert result.exit_code == status
    assert words in result.stderr


def test_the_page_stands_alone_and_shows_code_as_text(invoke, game, tmp_path):
    assert invoke("profile", game, "--ticks", "40", "--html", str(tmp_path / "page.html")).exit_code == 0
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "&lt;/script&gt;&lt;b&gt;" in page and page.count("</script>") == 1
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
