"""The `execute` clauses that a raw command has of its own."""


def test_each_turn_of_a_loop_sees_what_the_one_before_has_done(play):
    source = """
        @game.function
        def f() -> None:
            for p in players():
                command(t"execute unless entity @a[tag=first] run tag {p} add first")

        @game.function
        def count() -> int:
            return command("execute if entity @a[tag=first]")
    """
    demo = play(source, players=3)
    demo.call("f")
    assert demo.call("count") == 1


def test_a_player_stays_the_same_behind_another_executor(play):
    source = """
        @game.function
        def f(p: Player) -> int:
            command(t"tag {p} add asked")
            command(t"execute at {p} as @a[tag=!asked] run tag {p} add marked")
            marked = command("execute if entity @a[tag=marked]")
            return marked * 10 + command("execute if entity @a[tag=marked,tag=asked]")
    """
    demo = play(source, players=3)
    assert demo.call("f", demo.everyone[0]) == 11


def test_a_test_that_fails_early_gives_0(play):
    demo = play(
        """
        @game.function
        def f() -> int:
            total = 0
            for level in range(2):
                total += command(t"execute if entity @a[level={level}] if entity @a")
            return total
    """,
        players=1,
    )
    assert demo.call("f") == 1


def test_spaces_before_a_command_do_not_hide_its_clauses(play):
    source = """
        @game.function
        def f(p: Player) -> int:
            p.run(t" execute as @a run tag {p} add marked")
            return command(" execute if entity @a[tag=marked]")
    """
    demo = play(source, players=3)
    assert demo.call("f", demo.everyone[0]) == 1


def test_half_of_a_character_is_refused(mistakes):
    (mistake,) = mistakes("@game.function\ndef f() -> None:\n    command('say \\udbfd')\n")
    assert "half of a character" in mistake.message
