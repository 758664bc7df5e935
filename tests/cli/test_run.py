import json
import shutil

from mgc.project.build import build
from support.packs import pack, write

COUNTER = pack(
    {"load": ["t:load"], "tick": ["t:tick"]},
    load="scoreboard objectives add s dummy\nscoreboard objectives setdisplay sidebar s",
    tick="scoreboard players add ticks s 1",
    greet='tellraw @a {text:"Hello",color:"red"}\nreturn 7',
)


def answers(result):
    return [(line["success"], line["result"], line["commands"]) for line in map(json.loads, result.stdout.splitlines())]


def test_json_has_one_line_for_each_line_of_input(invoke, tmp_path):
    lines = ["function t:greet", "", "tick step 3", "scoreboard players get ticks s", "sya", "reload", "list"]
    archive = shutil.make_archive(tmp_path / "zipped", "zip", write(tmp_path / "pack", COUNTER))
    result = invoke("run", archive, "--json", "--players", "2", input="\n".join(lines))
    assert [answer[:2] for answer in answers(result)] == [
        *((True, 7), (True, None), (True, None), (True, 4)),
        *((False, None), (True, None), (True, 2)),
    ]
    assert (answers(result)[2][2], answers(result)[5][2]) == (3, 3)


def test_the_dead_stay_dead_until_respawned(invoke, tmp_path):
    count = "execute if entity @e[type=player]"
    lines = ["kill Player1", "tick step 5s", count, "player Player1 respawn", count]
    result = invoke("run", write(tmp_path, COUNTER), "--json", "--players", "1", input="\n".join(lines))
    assert [answers(result)[line][0] for line in (2, 4)] == [False, True]


def test_a_person_sees_chat_and_the_sidebar_in_colour(invoke, tmp_path):
    result = invoke(
        "run",
        write(tmp_path, COUNTER),
        "--players",
        "1",
        input="function t:greet",
        env={"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": None},
    )
    assert "ticks" in result.stdout
    assert "\x1b[" in next(line for line in result.stdout.splitlines() if "Hello" in line)


def test_an_unmodelled_command_is_named_and_fails_the_run(invoke, tmp_path):
    result = invoke("run", write(tmp_path, COUNTER), input="place feature oak\nfunction t:greet")
    assert result.exit_code == 1
    assert "does not model" in result.output
    assert "= 7" in result.output


def test_what_is_not_modelled_is_reported_once_and_the_rest_runs_from_the_first_tick(invoke, tmp_path):
    files = COUNTER | pack(tick="place feature oak\nscoreboard players add ticks s 1")
    result = invoke("run", write(tmp_path, files), "--json", input="tick step 3\nscoreboard players get ticks s")
    stepped, counted = map(json.loads, result.stdout.splitlines())
    assert (result.stderr.count("does not model"), stepped["error"].count("t:tick, line 1")) == (1, 1)
    assert (counted["result"], result.exit_code) == (4, 1)


def test_a_folder_that_is_no_pack_is_refused(invoke, tmp_path):
    result = invoke("run", str(tmp_path), input="")
    assert (result.exit_code, "pack.mcmeta" in result.output) == (1, True)


def test_no_input_shows_a_traceback(invoke, tmp_path):
    files = pack({"predicate/loop": {"type": "inverted", "term": "t:loop"}})
    never = 'execute if predicate {type:"time_check",clock:"overworld",value:1,period:0}'
    lines = ["execute if predicate t:loop", never, "player Player1 move inf 0 0", "player ? join", "stop", "list"]
    result = invoke("run", write(tmp_path, files), "--json", "--players", "1", input="\n".join(lines))
    assert [success for success, _, _ in answers(result)] == [False] * 4 + [True]


def test_a_games_fault_is_shown_to_the_console(invoke, tmp_path, write_game):
    files = build(write_game("@game.function\ndef share(n: int) -> int:\n    return 6 // n")).files
    result = invoke("run", write(tmp_path / "pack", files), input="function demo:share {n: 0}")
    assert result.exit_code == 1 and "ZeroDivisionError at game.py:8" in result.output


def test_the_console_shows_what_a_game_prints_and_replies(invoke, write_game, tmp_path):
    game = write_game("@game.function\ndef f(n: int):\n    print('n is', n)\n    reply('Done')\n    return 6 // n")
    assert invoke("build", str(game), "--out", str(tmp_path / "out")).exit_code == 0
    lines = "function demo:f {n:2}\nfunction demo:faults"
    shown = invoke("run", str(tmp_path / "out/demo"), "--players", "1", input=lines).stdout.splitlines()
    assert [line for line in shown if "command" not in line] == [
        "game.py:8: n is 2",
        "game.py:9: Done",
        "[reply] There have been no faults.",
    ]
    first = invoke("run", str(tmp_path / "out/demo"), "--json", input=lines).stdout.splitlines()[0]
    assert [json.loads(first)[key] for key in ("printed", "replies", "log")] == [
        ["game.py:8: n is 2", "game.py:9: Done"],
        ["Done"],
        ["[Server] Done"],
    ]
