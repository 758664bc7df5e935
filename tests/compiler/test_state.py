GAME = """
        class Totals(State):
            rounds: int = saved(0)
            streak: int = 0
            length: int = setting(120, min=10, max=600)
        totals = Totals()
        class Runner(Player):
            best: int = saved(1)
            lap: int = 0

        @game.function
        async def go(p: Runner) -> None:
            totals.rounds += 1
            totals.streak += 1
            p.best += 1
            p.lap += 1
            await sleep(10)
            totals.rounds += 100
        @game.function
        def read(p: Runner) -> int:
            return ((totals.rounds * 10 + totals.streak) * 10 + p.best) * 10 + p.lap
        @game.function
        def again(p: Runner) -> None:
            reset(totals)
            reset(p)
"""


def started(play):
    demo = play(GAME, players=1, shared=True)
    demo.call("go", demo.everyone[0])
    return demo, demo.everyone[0]


def test_reset_spares_saved_fields(play):
    demo, player = started(play)
    assert demo.call("read", player) == 1121
    demo.call("again", player)
    assert demo.call("read", player) == 1020


def test_moving_lines_is_no_change_of_code(play):
    demo, player = started(play)
    demo.reload(demo.rebuild("\n\n        # A comment.\n" + GAME))
    demo.tick(10)
    assert demo.call("read", player) == 101121


def test_new_code_keeps_saved_fields_and_drops_the_rest(play):
    demo, player = started(play)
    player.leave()
    reordered = GAME.replace("rounds: int = saved(0)", "extra: int = saved(3)\n            rounds: int = saved(0)")
    demo.reload(demo.rebuild(reordered.replace("sleep(10)", "sleep(11)")))
    player.rejoin()
    demo.tick(20)
    assert demo.call("read", player) == 1020


def test_only_settings_that_an_op_changed_outlast_a_new_default(play):
    demo, player = started(play)
    demo.reload(demo.rebuild(GAME, length="90"))
    assert demo.cell("Totals.length") == 90
    demo.call("set/length", value=45)
    demo.reload(demo.rebuild(GAME, length="60"))
    assert demo.cell("Totals.length") == 45
    assert not demo.attempt("set/length", player, value=9).success
    assert (demo.cell("Totals.length"), player.chat) == (45, ["length must be from 10 to 600."])
    demo.call("reset/length")
    assert demo.cell("Totals.length") == 60


def test_instances_with_keys_have_state_and_tasks_of_their_own(play):
    demo = play("""
        class Door(State):
            swings: int = 0
            async def swing(self, times: int) -> None:
                for _ in range(times):
                    await sleep(1)
                    self.swings += 1
        DOORS = [Door("north"), Door("south")]
        @game.function
        def f(which: int, times: int) -> None:
            start(DOORS[which].swing(times))
    """)
    demo.call("f", which=0, times=2)
    demo.call("f", which=1, times=5)
    demo.tick(10)
    assert [demo.cell("Door-north.swings"), demo.cell("Door-south.swings")] == [2, 5]
