COUNTS = """
        class Counts(State):
            n: int = 0
            beats: int = 0
            exits: int = 0
        counts = Counts()
        def beat() -> None:
            counts.beats += 1
        class Tidy:
            def __enter__(self) -> None:
                pass
            def __exit__(self, *_: object) -> None:
                counts.exits += 1
        class Runner(Player):
            points: int = 0
        runners = players(Runner)
"""
ROUND = """
        @game.function
        async def round_() -> None:
            with Tidy(), every(10, beat):
                for n in range(1, 4):
                    counts.n = n
                    await sleep(20)
        @game.function
        def abort() -> bool:
            was_running = running(round_)
            cancel(round_)
            return was_running
"""


def state(demo):
    return [demo.cell(f"Counts.{name}") for name in ("n", "beats", "exits")]


def test_waits_and_timers_count_ticks_and_end_with_their_block(play):
    demo = play(COUNTS + ROUND)
    demo.call("round_")
    demo.tick(19)
    assert state(demo) == [1, 1, 0]
    demo.tick()
    assert state(demo) == [2, 2, 0]
    demo.tick(100)
    assert state(demo) == [3, 6, 1]


def test_a_task_survives_reloads_and_restarts_and_does_not_start_twice(play):
    demo = play(COUNTS + ROUND)
    demo.call("round_")
    demo.tick(15)
    demo.reload()
    demo.call("round_")
    demo.restart()
    demo.tick(2)
    assert state(demo) == [1, 1, 0]
    demo.tick()
    assert state(demo) == [2, 2, 0]


def test_cancelling_leaves_the_blocks_and_a_new_start_gets_full_timers(play):
    demo = play(COUNTS + ROUND)
    demo.call("round_")
    demo.tick(7)
    assert [demo.call("abort"), demo.call("abort")] == [1, 0]
    assert state(demo) == [1, 0, 1]
    demo.call("round_")
    demo.tick(9)
    assert state(demo) == [1, 0, 1]
    demo.tick()
    assert state(demo) == [1, 1, 1]


def test_a_handler_can_cancel_its_own_task(play):
    source = """
        @game.function
        async def f() -> None:
            with Tidy(), every(5, lambda: cancel(f)), every(5, beat):
                await sleep(5)
                counts.n = 1
    """
    demo = play(COUNTS + source)
    demo.call("f")
    demo.tick(20)
    assert state(demo) == [0, 0, 1]


def test_until_tests_at_once_and_tells_a_timeout_apart(play):
    source = """
        @game.function
        async def f(goal: int) -> None:
            counts.beats = counts.n = 0
            with every(2, beat):
                counts.n = 1 if await until(lambda: counts.beats >= goal, timeout=6) else -1
    """
    demo = play(COUNTS + source)
    for goal, ticks, outcome in ((0, 0, 1), (2, 4, 1), (3, 6, 1), (4, 6, -1)):
        demo.call("f", goal=goal)
        assert demo.tick_until(lambda: demo.cell("Counts.n")) == ticks
        assert demo.cell("Counts.n") == outcome


def test_a_block_owns_the_task_that_it_starts(play):
    source = """
        async def child() -> None:
            with Tidy(), every(1, beat):
                await forever()
        @game.on_load
        async def parent() -> None:
            if counts.n == 0:
                counts.n = 1
                with start(child()):
                    await sleep(5)
    """
    demo = play(COUNTS + source)
    demo.tick(50)
    assert state(demo)[2] == 1
    assert state(demo)[1] in (4, 5)


def test_a_player_held_across_a_wait_may_be_absent(play):
    source = """
        @game.function
        async def f() -> None:
            for p in runners:
                p.points = 7
                await sleep(10)
                counts.n = counts.n * 100 + p.present * 10 + p.points
                p.points = 9
    """
    demo = play(COUNTS + source, players=3)
    demo.call("f")
    demo.everyone[0].leave()
    demo.everyone[1].leave()
    demo.join("Latecomer")
    demo.tick(50)
    assert demo.cell("Counts.n") == 17
    assert demo.column("Runner.points") == [7, 0, 9]


PER_PLAYER = """
        @game.function
        async def charge(p: Runner, goal: int) -> None:
            with Tidy():
                for step in range(goal):
                    await sleep(2)
                    p.points += step
        @game.function
        def stop_all() -> None:
            cancel(charge)
"""


def test_each_player_has_a_task_of_their_own_that_waits_for_them(play):
    demo = play(COUNTS + PER_PLAYER, players=2)
    first, second = demo.everyone
    demo.call("charge", first, goal=3)
    demo.call("charge", second, goal=5)
    demo.tick(4)
    second.leave()
    demo.tick(50)
    assert demo.column("Runner.points") == [3, 1]
    second.rejoin()
    demo.tick(6 + 4)  # A login is noticed within four ticks.
    assert demo.column("Runner.points") == [3, 10]


def test_cancelling_for_everyone_reaches_those_who_are_offline(play):
    demo = play(COUNTS + PER_PLAYER, players=2)
    for player in demo.everyone:
        demo.call("charge", player, goal=50)
    demo.everyone[1].leave()
    demo.call("stop_all")
    assert demo.cell("Counts.exits") == 1
    demo.everyone[1].rejoin()
    demo.tick(20)
    assert (demo.cell("Counts.exits"), demo.column("Runner.points")) == (2, [0, 0])


def test_a_hit_is_handled_once_and_never_in_the_middle_of_a_function(play):
    source = """
        def scored(attacker: Runner, victim: Runner) -> None:
            attacker.points += 10
            victim.points -= 1
        @game.function
        def smite(me: Runner, other: Runner) -> int:
            command(t"damage {other} 3 player_attack by {me}")
            return me.points
        @game.on_load
        async def main() -> None:
            with on.hit(runners, scored):
                await forever()
    """
    demo = play(COUNTS + source, players=3)
    demo.everyone[0].hit(demo.everyone[1])
    demo.tick(30)
    assert demo.column("Runner.points") == [10, -1, 0]
    assert demo.call("smite", demo.everyone[2], other="P1") == 0
    demo.run("damage P0 1")
    demo.tick(30)
    assert demo.column("Runner.points") == [10, -2, 10]


def test_an_event_from_before_a_block_does_not_reach_it(play):
    source = """
        @game.function
        async def f() -> None:
            with on.death(runners, lambda p: beat()):
                await forever()
    """
    demo = play(COUNTS + source, players=2)
    demo.run("kill P0")
    demo.tick(2)
    demo.call("f")
    demo.run("kill P1")
    demo.tick(5)
    assert demo.cell("Counts.beats") == 1


def test_a_tick_cut_short_is_noticed_reported_and_cleaned_up(play):
    source = """
        def dig(n: int) -> int:
            return n + dig(n + 1)
        @game.function
        async def f() -> None:
            with Tidy():
                await sleep(1)
                counts.n = dig(0)
    """
    demo = play(COUNTS + source, players=2)
    demo.world.strict = False
    demo.run("gamerule max_command_sequence_length 500")
    demo.run("tag P0 add demo.admin")
    demo.call("f")
    demo.tick(5)
    assert [player.chat for player in demo.everyone] == [
        ["[demo] f ran out of commands in one tick and was stopped."],
        [],
    ]
    assert (demo.cell("Counts.exits"), len(demo.log), "stack" in demo.storage("demo:mgc")) == (1, 1, False)


def test_a_function_is_entered_again_only_by_what_a_task_that_it_starts_does_before_waiting(play):
    demo = play(
        """
        def early(n: int) -> int:
            start(at_once())
            return n
        def late(p: Player) -> None:
            start(later())
            for other in players():
                other.tell(t"{p}")
        async def at_once() -> None:
            players().tell(t"{early(2)}")
            await sleep(1)
        async def later() -> None:
            await sleep(1)
            for p in players():
                late(p)
        @game.function
        def twice(n: int) -> int:
            return early(n)
        @game.function
        def greet() -> None:
            for p in players():
                late(p)
        """,
        players=1,
    )
    assert demo.call("twice", n=7) == 7
    demo.call("greet")
    demo.tick(3)
    (ann,) = demo.everyone
    assert ann.chat == ["2", ann.name, ann.name]
