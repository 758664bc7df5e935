"""Mistakes that other data pack compilers have shipped."""

from itertools import product

import pytest


@pytest.mark.parametrize(
    "branches",
    ["if a == 1:\n a = 0; n += 1\nelse:\n n += 10", "match a:\n case 1:\n  a = 0; n += 1\n case _:\n  n += 10"],
)
def test_a_branch_that_changes_its_condition_does_not_run_the_other(play, branches):
    body = "".join(f"    {line}\n" for line in ["n = 0", *branches.split("\n"), "return n"])
    demo = play(f"@game.function\ndef f(a: int) -> int:\n{body}")
    assert [demo.call("f", a=a) for a in (1, 2)] == [1, 10]


def test_and_or_and_not_run_one_body_once(play):
    demo = play("""
        @game.function
        def f(p: bool, q: bool, r: bool, s: bool) -> int:
            n = 0
            if p and q or r and s:
                n += 1
            if not p and not q:
                n += 10
            else:
                n += 100
            return n
    """)
    for p, q, r, s in product((False, True), repeat=4):
        assert demo.call("f", p=p, q=q, r=r, s=s) == ((p and q) or (r and s)) + (10 if not p and not q else 100)


def test_a_share_is_worked_out_before_it_is_moved(play):
    source = """
        class Hunter(Player):
            points: int = 1000

        @game.function
        def steal(attacker: Hunter, victim: Hunter) -> None:
            loot = victim.points * 45 // 100
            victim.points -= loot
            attacker.points += loot
    """
    demo = play(source, players=3)
    demo.call("steal", demo.everyone[0], victim="P2")
    assert demo.column("Hunter.points") == [1450, 1000, 550]


@pytest.mark.parametrize("found", ["found", "state.found"])
def test_exactly_one_of_fifty_tied_players_is_first(play, found):
    source = f"""
        class Tied(Player):
            first: bool = False
        class Search(State):
            found: bool = False
        state = Search()

        @game.function
        def f() -> None:
            {found} = False
            for p in players(Tied):
                if not {found}:
                    {found} = True
                    p.first = True
    """
    demo = play(source, players=50)
    demo.call("f")
    assert sum(demo.column("Tied.first")) == 1


def test_a_one_command_body_sees_the_earlier_turns(play):
    source = """
        @game.function
        def f() -> int:
            seats = 3
            for p in players():
                if seats > 0:
                    seats -= 1
            return seats
    """
    assert play(source, players=8).call("f") == 0


def test_plain_assignments_take_effect_in_branches_and_loops(play):
    source = """
        @game.function
        def f(a: int) -> int:
            n, last, word = 0, -1, "no"
            if a > 0:
                n = 5
                word = "yes"
            for i in range(a):
                last = 7
            players().tell(word)
            return n * 100 + last
    """
    demo = play(source, players=1)
    assert [demo.call("f", a=a) for a in (0, 2)] == [-1, 507]
    assert demo.everyone[0].chat == ["no", "yes"]


def test_a_64_way_match_runs_only_its_case(play):
    cases = "".join(f"        case {n}:\n            players().tell('case {n}')\n" for n in range(64))
    demo = play(f"@game.function\ndef f(n: int) -> None:\n    match n:\n{cases}", players=1)
    for n in (37, 0, 63, 64):
        demo.call("f", n=n)
    assert demo.everyone[0].chat == ["case 37", "case 0", "case 63"]


def test_an_empty_branch_swallows_no_message(play):
    source = """
        @game.function
        def f(a: int) -> None:
            for word in ("x", "y", "z"):
                players().tell(f"before {word}")
                if a > 0:
                    pass
                players().tell(f"after {word}")
    """
    demo = play(source, players=1)
    demo.call("f", a=1)
    assert demo.everyone[0].chat == [f"{when} {word}" for word in "xyz" for when in ("before", "after")]


def test_division_floors_for_constants_and_at_run_time(play):
    demo = play("""
        @game.function
        def constant() -> int:
            return -7 // 2 * 10 + -7 % 2
        @game.function
        def variable(a: int, b: int) -> int:
            return a // b * 10 + a % b
    """)
    assert demo.call("constant") == demo.call("variable", a=-7, b=2) == -4 * 10 + 1


def test_names_that_differ_by_class_module_or_case_are_separate(play, tmp_path):
    (tmp_path / "other.py").write_text("from mgc import State\nclass A(State):\n    n: int = 0\na = A()\n")
    demo = play("""
        import other
        class A(State):
            n: int = 0
            N: int = 0
            ñ: int = 0
        class B(State):
            n: int = 0
        class a(State):
            n: int = 0
        upper, second, lower = A(), B(), a()
        def Step(n: int) -> int:
            upper.n += n
            return 1
        def step(n: int) -> int:
            upper.N += n
            return 2

        @game.function
        def f() -> int:
            Step(1), step(2)
            upper.ñ, second.n, lower.n, other.a.n = 3, 4, 5, 6
            digits = 0
            for n in (upper.n, upper.N, upper.ñ, second.n, lower.n, other.a.n):
                digits = digits * 10 + n
            return digits
    """)
    assert demo.call("f") == 123456


AWKWARD = 'it\'s "quoted" \\ back\nline $(x) \U0001f9df @a {score:1} \\'


def test_awkward_text_is_shown_exactly(play):
    source = f"""
        TEXT = {AWKWARD!r}
        @game.function
        def f(x: int) -> None:
            players().tell(TEXT)
            players().tell(t"{{TEXT:red}}{{x}}")
            players().give(Item("stick", name=TEXT), x)
    """
    demo = play(source, players=1)
    demo.call("f", x=2)
    player = demo.everyone[0]
    assert player.chat == [AWKWARD, AWKWARD + "2"]
    assert (player.item().name, player.item().count) == (AWKWARD, 2)


def test_a_value_is_still_there_after_a_later_use_of_it_moves(play):
    demo = play("""
        @game.function
        def f(a: int) -> int:
            return (a * 3) | -8
    """)
    assert demo.call("f", a=7) == 21 | -8
