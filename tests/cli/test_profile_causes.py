"""`mgc profile` and `mgc explain` say which lines are behind a cost."""

import json

import pytest

from mgc.bots import Script
from mgc.minecraft.releases.versions import LATEST
from mgc.profiler import budgets, page, reports
from mgc.profiler.costly_work import costly_work
from mgc.profiler.recording import record
from mgc.project.build import build

GAME = """\
from mgc import Game, Player, command, every, players, sleep

game = Game("demo")

class Runner(Player):
    friends: int = 0

def count() -> None:
    for a in players(Runner):
        for b in players(Runner):
            if a.near(b, 5):
                a.friends += 1
        a.run("data get entity @s Health")

@game.on_load
async def run() -> None:
    with every(1, count):
        await sleep(100)
        for _ in range(50):
            command("data get entity @p Air")
        await sleep(1)
        command("forceload add 0 0 31 31")
        while True:
            command("fill 0 70 0 9 70 9 stone")
            await sleep(5)
            command("fill 0 70 0 9 70 9 air")
            await sleep(5)
"""


def place(words):
    return next(f"game.py:{n}" for n, line in enumerate(GAME.splitlines(), 1) if words in line)


def source(_place):
    return "code"


class Bots(Script):
    def set_up(self):
        self.server.run("fill 0 80 0 2 80 0 stone")


@pytest.fixture(scope="module")
def entry(tmp_path_factory):
    path = tmp_path_factory.mktemp("causes") / "game.py"
    path.write_text(GAME)
    return path


@pytest.fixture(scope="module")
def recording(entry):
    return record(build(entry).files, Bots, LATEST, players=1, ticks=20, seed=0, units=["player_reads"])


@pytest.fixture(scope="module")
def text(recording):
    return "\n".join(reports.as_text(recording, source))


def test_blocks_and_chunks_are_credited_to_their_lines(recording, text):
    found = json.loads(json.dumps(reports.as_json(recording)))
    playing, whole = ({line["line"]: line for line in found[span]["lines"]} for span in ("playing", "whole"))
    assert playing[place("stone")]["blocks_changed"] == {"mean": 10, "max": 100}
    assert whole[place("forceload")]["chunks_forced"]["max"] == 4
    assert whole["outside the pack"]["blocks_changed"]["max"] == 3
    rows = [row.split()[:3] for row in text.split("\n\n")[-1].splitlines()]
    assert ["100", "0", place("stone")] in rows and ["0", "4", place("forceload")] in rows
    assert place("forceload") in page.as_html(recording, source)


def test_a_warning_follows_the_estimate_that_blocks_and_chunks_may_outweigh(recording, text):
    warning = text.splitlines()[1]
    assert f"{20 * 35} µs to the mean" in warning and f"{100 * 35 + 4 * 80_000:,} µs to a single tick" in warning
    assert warning in page.as_html(recording, source)


def test_the_worst_tick_is_named_with_its_lines(recording, text):
    worst = reports.as_json(recording)["whole"]["worst_ticks"]["microseconds"]
    assert recording.whole.ticks[worst["tick"]].player_reads == 51
    title, _headings, first, *_ = text[text.index("The worst tick:") :].splitlines()
    assert f"tick {worst['tick']} of the run, while idle" in title
    assert first.split()[2] == worst["lines"][0]["line"] == place("Air")


@pytest.mark.parametrize(
    ("figure", "amount", "words"),
    [
        ("whole.chunks_forced.max", "4", "forceload"),
        ("whole.player_reads.max", "50", "Air"),
        ("playing.player_reads.mean", "2", "Health"),
        ("playing.microseconds.mean", "12.4", "Health"),
    ],
)
def test_a_failed_budget_names_the_line_that_adds_most(recording, figure, amount, words):
    (excess,) = budgets.excesses(recording, {figure: 1}, source)
    assert excess.hint.splitlines()[1].split() == [amount, place(words), "code"]


def test_the_report_counts_the_op(recording, text):
    assert "with 1 bot and an op" in text and "2 players in play, and 1 while idle" in text
    found = reports.as_json(recording)
    assert found["online"] == {span: found[span]["player_reads"]["mean"] // 1 for span in ("idle", "playing")}


def test_the_compilers_own_rows_and_merged_lines_are_explained(text):
    rows = {words[2]: row for row in text.splitlines() if len(words := row.split()) > 2}
    assert all("mgc's own: " in rows[name] for name in ("tick", "poll", "tasks"))
    assert "the `if` or `for` around it" in text


@pytest.mark.parametrize(
    ("figure", "meant"),
    [
        ("microseconds", "playing.microseconds.mean"),
        ("blocks_changed", "whole.blocks_changed.max"),
        ("idle.microseconds.worst", "idle.microseconds.max"),
        ("whole.commands.max", "whole.max"),
    ],
)
def test_a_figure_that_is_half_named_is_completed(figure, meant):
    assert budgets.hint_for(figure) == f"Did you mean `{meant}`?"


def test_explain_shows_where_a_merged_condition_went_and_each_copy_once(invoke, entry):
    shown = invoke("explain", str(entry), "--only", place("a.near")).stdout
    assert shown.startswith(f"{place('a.near')} has no command of its own")
    _heading, costs, function, command = shown[shown.index(place("a.friends")) :].splitlines()
    assert "searches" in costs and "and alike in 3 more" in function and "distance=..5" in command


@pytest.mark.parametrize(
    ("command", "work"),
    [
        ("say data get entity", []),
        ("execute if entity @s[tag=a] run forceload remove 0 0", []),
        ("forceload add 0 0", ["forces chunks"]),
        ("$fill 0 0 0 $(x) 1 1 stone", ["changes blocks", "is a macro"]),
        ("$$(anything)", ["is a macro"]),
        ("data modify storage a:b c set from entity @s Pos", ["reads NBT", "uses storage"]),
        ("execute store result entity @s Air short 1 if data entity @s Fire", ["reads NBT", "writes NBT"]),
        ("execute store result storage a:b c int 1 run data get entity @s Air", ["reads NBT", "uses storage"]),
        ("kill @e[nbt={OnGround:1b}]", ["reads NBT", "searches"]),
    ],
)
def test_costly_work_is_told_from_a_command(command, work):
    assert [words.partition(" (")[0] for words in costly_work([command], LATEST)] == work
