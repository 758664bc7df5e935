import pytest

from mgc.project.build import build
from mgc.sim import NotModelled, PackError, Server
from support.packs import pack

COUNT = "scoreboard players add n s 1"


def test_every_test_of_a_fork_precedes_its_first_command(lab):
    server = lab(f=COUNT)
    for name in ("Ann", "Bob", "Cy"):
        server.player(name)
    server.do("scoreboard players set n s 0", "execute as @a if score n s matches 0 run function t:f")
    assert server.s("n") == 3


@pytest.mark.parametrize(
    ("rest", "stored"),
    [
        ("if score a s matches 2", 0),
        ("if score a s matches 2 run return 5", 9),
        ("as @e[type=pig] run return 5", 9),
        ("run scoreboard players get nobody s", 0),
        ("run function t:silent", 9),
        ("run function t:fails", 0),
        ("run function t:forwards_nothing", 0),
        ("run function t:four", 4),
    ],
)
def test_what_store_writes(lab, rest, stored):
    server = lab(
        silent=COUNT,
        fails="return fail",
        four="return 4\nreturn 5",
        forwards_nothing="return run function t:silent\nreturn 5",
        main=f"execute store result score out s {rest}",
    )
    server.do("scoreboard players set a s 1", "scoreboard players set out s 9", "function t:main")
    assert server.s("out") == stored


@pytest.mark.parametrize("word", ["if", "unless"])
def test_an_error_in_a_condition_drops_the_context(lab, word):
    server = lab(f=f"execute {word} block 9000 0 9000 stone run return 1\nreturn 2")
    assert server.do("function t:f") == 2


def test_return_run_handles_one_player(lab):
    server = lab(f="execute as @a run return run scoreboard players set @s s 1")
    players = [server.player(), server.player("Bob")]
    server.do("function t:f")
    assert [server.s(player) for player in players].count(1) == 1


@pytest.mark.parametrize(
    ("body", "passes"), [("return 2", True), ("return 0", False), ("return fail", False), (COUNT, False)]
)
def test_if_function_needs_a_result_other_than_zero(lab, body, passes):
    server = lab(f=body, g="execute if function t:f run return 1\nexecute unless function t:f run return 2")
    assert server.do("function t:g") == (1 if passes else 2)


def test_macros_paste_strings_raw_and_numbers_without_suffix(lab):
    server = lab(f="$data modify storage t:d out set value [$(a),$(b),$(c)]")
    server.do('function t:f {a:"1,2",b:3b,c:{k:"v"}}')
    assert server.storage("t:d")["out"] == [1, 2, 3, {"k": "v"}]


@pytest.mark.parametrize("arguments", ["{}", '{n:"x"}'])
def test_a_macro_that_cannot_be_filled_runs_no_line(lab, arguments):
    text = f"{COUNT}\n$scoreboard players set a s $(n)"
    server = lab(f=text, strict=False)
    assert server.fails(f"function t:f {arguments}")
    assert server.s("n") is None
    with pytest.raises(PackError, match="t:f"):
        lab(f=text).run(f"function t:f {arguments}")


@pytest.mark.parametrize(("values", "misses"), [(8, 0), (9, 9)])
def test_a_macro_remembers_eight_argument_lists(lab, values, misses):
    server = lab(f="$return $(n)")
    rounds = [[server.run(f"function t:f {{n:{n},unused:{turn}}}") for n in range(values)] for turn in range(2)]
    assert sum(result.cost.macro_misses for result in rounds[1]) == misses


@pytest.mark.parametrize(
    "line",
    [
        "sya hi",
        "kick Ann",
        "$say no variable",
        "give @a diamond_swrod",
        'tellraw @a {text:"a",color:"orange"}',
        "give @a stone[max_stack_size=500]",
        "execute if block 0 0 0 #t:missing run say a",
        "execute if predicate t:missing run say a",
        'dialog show @a {type:"notice"}',
    ],
)
def test_one_bad_line_discards_its_function(lab, line):
    server = lab(f=f"{COUNT}\n{line}", strict=False)
    assert server.fails("function t:f")
    assert server.s("n") is None
    assert "t:f does not load" in server.log[0]
    with pytest.raises(PackError, match="t:f, line 2"):
        lab(f=f"{COUNT}\n{line}").run("function t:f")


def test_a_tag_with_a_missing_function_does_not_load(lab):
    files = {"tick": ["t:f", "t:gone"]}
    assert lab(files, f=COUNT, strict=False).s("n") is None
    files = {"tick": ["t:f", {"id": "t:gone", "required": False}]}
    assert lab(files, f=COUNT).s("n") == 5


def test_load_then_tick_then_a_schedule_in_the_same_tick():
    note = "data modify storage t:d order append value"
    files = {"load": ["t:load"], "tick": ["t:tick"]}
    server = Server(pack(files, load=f"{note} 1", tick=f"{note} 2\nschedule function t:late 1t", late=f"{note} 3"))
    assert server.storage("t:d")["order"] == [1, 2, 3]


@pytest.mark.parametrize(("mode", "runs"), [("", 1), (" append", 2)])
def test_a_schedule_replaces_unless_told_to_append(lab, mode, runs):
    server = lab(f=COUNT)
    server.do("schedule function t:f 2t", f"schedule function t:f 4t{mode}")
    server.restart()
    server.tick(4)
    assert server.s("n") == runs


def test_the_budget_drops_the_rest_of_one_top_level_function(lab):
    functions = {"loop": f"{COUNT}\nfunction t:loop", "main": "function t:loop\nscoreboard players set after s 1"}
    server = lab(strict=False, **functions)
    server.do("gamerule max_command_sequence_length 100")
    server.run("function t:main")
    assert 30 <= server.s("n") <= 50
    assert server.s("after") is None
    assert "budget of 100" in server.log[-1]
    with pytest.raises(PackError, match="budget of 65536"):
        lab(**functions).run("function t:main")


def test_only_ops_run_more_than_a_few_commands(lab):
    server = lab(f="return 1")
    ann, bob = server.player(), server.player("Bob", op=True)
    assert [ann.run("function t:f").success, bob.run("function t:f").success] == [False, True]
    assert ann.run("random value 1..6").success


def test_a_later_pack_replaces_functions_and_adds_to_tags():
    first = pack({"load": ["t:a"]}, a="data modify storage t:d a set value 1")
    second = pack(
        {"load": ["t:b"]}, a="data modify storage t:d a set value 2", b="data modify storage t:d b set value 3"
    )
    assert Server(first, second).storage("t:d") == {"a": 2, "b": 3}


def test_a_reload_swaps_functions_but_a_dialog_file_needs_a_restart(lab):
    server = lab(f="return 1")
    server.player()
    newer = pack({"dialog/d": {"type": "notice", "title": "Hi"}}, f="return 2")
    server.reload(newer)
    assert server.do("function t:f") == 2
    with pytest.raises(PackError, match="needs a restart"):
        server.run("dialog show Ann t:d")
    server.restart()
    ann = server.player()
    server.do("dialog show Ann t:d")
    assert ann.dialog.title == "Hi"


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("test stop", "test stop"),
        ("place feature oak", "place"),
    ],
)
def test_what_is_not_modelled_is_named(lab, command, named):
    with pytest.raises(NotModelled, match=named):
        lab(f=command, strict=False).run("function t:f")


def test_a_failure_shows_the_functions_and_their_python_lines(write_game):
    source = """
        @game.function
        def search() -> None:
            command("place feature oak")
    """
    with pytest.raises(NotModelled, match=r"demo:search, line \d+ \(game.py:\d+\)\n +.*place feature"):
        Server(build(write_game(source)).files).run("function demo:search")


def test_randomness_follows_the_seed(lab):
    def rolls(seed):
        server = lab(seed=seed)
        return [server.do("random value 1..1000") for _ in range(5)]

    assert rolls(1) == rolls(1) != rolls(2)
