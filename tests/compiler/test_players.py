from collections import Counter

from mgc.project.build import build
from support.games import Demo

RUNNER = """
        class Runner(Player):
            points: int = 5
            it: bool = False
            rival: Runner | None = None
        runners = players(Runner)
"""


def test_a_field_never_reads_as_unset(play):
    demo = play(RUNNER + "        game.function(lambda: sum(p.points for p in runners), name='total')", players=2)
    demo.join("Latecomer")
    assert demo.call("total") == 15
    demo.run("scoreboard players reset P0")  # As after a change of name.
    assert demo.call("total") == 15


def test_groups_filter_count_and_contain(play):
    source = """
        rich = runners.where(lambda p: p.points >= 10)
        @game.function
        def f(me: Runner, floor: int) -> int:
            rich.where(lambda p: p.points % 2 == 0).tell("even")
            ahead = len(runners.where(lambda p: p.points > me.points))
            above = len(rich.where(lambda p: p.points > floor or p is me))
            return len(rich) * 1000 + ahead * 100 + above * 10 + (me in rich)
    """
    demo = play(RUNNER + source, players=4)
    demo.set_column("Runner.points", [10, 3, 11, 20])
    assert demo.call("f", demo.everyone[0], floor=15) == 3221
    assert [len(player.chat) for player in demo.everyone] == [1, 0, 0, 1]


def test_a_loop_runs_over_the_group_as_it_stood(play):
    source = """
        @game.function
        def f() -> int:
            turns = 0
            for p in runners.where(lambda p: not p.it):
                turns += 1
                for q in runners:
                    q.it = True
            return turns
    """
    assert play(RUNNER + source, players=4).call("f") == 4


def test_a_test_that_an_earlier_turn_changes_stays_in_the_body(play):
    source = """
        @game.function
        def f() -> int:
            turns = 0
            for p in runners:
                if not p.it:
                    turns += 1
                    for q in runners:
                        q.it = True
            return turns
    """
    assert play(RUNNER + source, players=4).call("f") == 1


def test_three_players_can_be_in_hand(play):
    source = """
        @game.function
        def f() -> int:
            rising = 0
            for a in runners:
                for b in runners:
                    for c in runners:
                        rising += a.points < b.points < c.points
            return rising
    """
    demo = play(RUNNER + source, players=4)
    demo.set_column("Runner.points", [4, 1, 3, 2])
    assert demo.call("f") == 4


def test_the_best_player_can_be_kept_after_the_loop(play):
    source = """
        @game.function
        def f() -> None:
            best = None
            for p in runners:
                if best is None or p.points > best.points:
                    best = p
            if best is not None:
                runners.tell(t"{best:gold} leads with {best.points}")
    """
    demo = play(RUNNER + source, players=3)
    demo.set_column("Runner.points", [4, 9, 3])
    demo.call("f")
    assert demo.everyone[0].chat == ["P1 leads with 9"]
    assert demo.everyone[0].chat[0].style_of("P1")["color"] == "gold"


def test_a_player_in_a_field_reads_as_none_while_offline(play):
    source = """
        @game.function
        def choose(me: Runner, other: Runner) -> None:
            me.rival = other
        @game.function
        def rival_points(me: Runner) -> int:
            return -1 if me.rival is None else me.rival.points
    """
    demo = play(RUNNER + source, players=2)
    me, other = demo.everyone
    assert demo.call("rival_points", me) == -1
    demo.call("choose", me, other="P1")
    assert demo.call("rival_points", me) == 5
    other.leave()
    assert demo.call("rival_points", me) == -1
    other.rejoin()
    assert demo.call("rival_points", me) == 5
    assert not demo.attempt("rival_points").success


def test_top_ranks_best_first_and_breaks_ties(play):
    source = """
        @game.function
        def f(count: int) -> None:
            for place, p in enumerate(runners.top(count, key=lambda p: p.points), 1):
                runners.tell(t"{place}. {p.points}")
    """
    demo = play(RUNNER + source, players=4)
    demo.set_column("Runner.points", [-4, 9, 3, 9])
    demo.call("f", count=3)
    demo.call("f", count=9)
    assert demo.everyone[0].chat == ["1. 9", "2. 9", "3. 3"] * 2 + ["4. -4"]


def test_a_sample_is_drawn_once_and_fairly(play):
    source = """
        @game.function
        def f(count: int) -> None:
            chosen = runners.sample(count)
            chosen.tell("a")
            chosen.tell("b")
    """
    demo = play(RUNNER + source, players=4)
    for _ in range(100):
        demo.call("f", count=2)
    counts = [Counter(player.chat) for player in demo.everyone]
    assert sum(count["a"] for count in counts) == 200
    assert all(35 <= count["a"] == count["b"] <= 65 for count in counts)


def test_effects_take_run_time_levels_and_times(play):
    source = """
        @game.function
        def bounded(p: Runner, level: int) -> None:
            p.clear_effect()
            p.effect("speed", seconds(2), level=min(level, 3))
        @game.function
        def free(p: Runner, level: int, ticks: int) -> None:
            p.clear_effect()
            p.effect("speed", ticks, level=level)
    """
    demo = play(RUNNER + source, players=1)
    player = demo.everyone[0]

    def given(function, **arguments):
        demo.call(function, player, **arguments)
        return [(effect.level, effect.ticks) for effect in player.effects.values()]

    assert [given("bounded", level=level) for level in (-1, 0, 1, 3, 9)] == [[], [], [(1, 40)], [(3, 40)], [(3, 40)]]
    assert given("free", level=999, ticks=21) == [(256, 40)]
    assert given("free", level=1, ticks=0) == []


def test_items_teleports_titles_and_modes(play):
    source = """
        SWORD = Item("iron_sword", name="Edge", enchantments={"knockback": 1}, unbreakable=True)
        @game.function
        def f(p: Runner, x: int) -> int:
            p.give(SWORD)
            p.give("arrow", 70)
            p.take("arrow", x)
            p.equip("head", "carved_pumpkin")
            p.teleport(Pos(x, 70.25, -1, "the_nether"))
            p.set_mode("adventure")
            p.title(Styled("Go", "bold red"), t"x is {x}")
            p.tell(Styled("[leave]", click="/trigger leave", hover=t"{p}"))
            p.sound("block.note_block.pling", pitch=1.5)
            return p.count("arrow") * 10 + p.count(SWORD) * p.in_mode("adventure")
    """
    demo = play(RUNNER + source, players=1)
    player = demo.everyone[0]
    assert demo.call("f", player, x=6) == 641
    assert (player.item().name, player.item().enchantments) == ("Edge", {"minecraft:knockback": 1})
    assert player.item("armor.head").id == "minecraft:carved_pumpkin"
    assert (player.position, player.dimension) == ((6.5, 70.25, -0.5), "minecraft:the_nether")
    assert (player.title, player.subtitle, player.title.style_of("Go")) == ("Go", "x is 6", {"bold": 1, "color": "red"})
    assert player.chat[0].style_of("leave")["click_event"]["command"] == "/trigger leave"
    assert player.sounds == ["minecraft:block.note_block.pling"]


def test_raw_commands_take_typed_holes_and_give_results(play):
    source = """
        @game.function
        def f(me: Runner, n: int) -> int:
            others = runners.where(lambda p: p is not me)
            command(t"experience add {others} {n * 2} levels")
            command(t"execute as {others} run tellraw @s {t'from {me}: {me.points}'}")
            me.run("setblock ~ ~3 ~ stone")
            return command(t"execute if entity {others}") * 10 + command("execute if entity @e[type=pig] run say no")
    """
    demo = play(RUNNER + source, players=3)
    demo.set_column("Runner.points", [1, 2, 3])
    assert demo.call("f", demo.everyone[0], n=4) == 20
    assert [player.entity.xp_level for player in demo.everyone] == [0, 8, 8]
    assert demo.everyone[2].chat == ["from P0: 1"]
    assert demo.block(0, 67, 0) == "minecraft:stone"


def test_a_raw_command_runs_where_its_function_was_called(play):
    source = """
        @game.function
        def f(me: Runner) -> None:
            for p in runners.where(lambda p: p.near(me, 3)):
                if p.touches(me):
                    command("setblock ~ ~ ~ stone")
    """
    demo = play(RUNNER + source, players=2)
    demo.run("execute as P0 positioned 9 70 9 run function demo:f")
    assert demo.block(9, 70, 9) == "minecraft:stone"


def test_join_handlers_run_once_for_each_connection(play):
    source = """
        @game.on_join
        def greet(p: Runner) -> None:
            p.points += 1
    """
    demo = play(RUNNER + source, players=1)
    demo.reload()
    demo.tick(4)
    assert demo.column("Runner.points") == [6]
    demo.everyone[0].leave()
    demo.everyone[0].rejoin()
    demo.tick(4)
    assert demo.column("Runner.points") == [7]
    demo.restart(crash=True)
    demo.everyone[0].rejoin()
    demo.tick(4)
    assert demo.column("Runner.points") == [8]


def test_a_group_is_one_selector_however_deep_its_helpers_are(write_game):
    helpers = "".join(f"def is_in{n}(p: Member) -> bool: return is_in{n - 1}(p)\n" for n in range(1, 10))
    source = f"""def is_in0(p: Member) -> bool: return p.arena == 1\n{helpers}
@game.function
def count() -> int: return len(players(Member).where(is_in9))
"""
    demo = Demo(build(write_game(source)).files)
    assert any("if entity @a[scores={demo.mgc.Member.arena=1}]" in line for line in demo.commands())


def test_a_count_that_asks_each_player_goes_to_the_field_that_is_assigned(play):
    source = """
        @game.function
        def f() -> None:
            for p in runners.where(lambda p: p.it):
                p.points = len(runners.where(lambda q: q.rival is None and q.luck % 2 == 0))
    """
    demo = play(RUNNER.replace("it: bool = False", "it: bool = False; luck: int = 0") + source, players=4)
    demo.set_column("Runner.it", [0, 1, 0, 0])
    demo.set_column("Runner.luck", [2, 3, 4, 6])
    demo.call("f")
    assert demo.column("Runner.points") == [5, 3, 5, 5]
