"""The verifier catches a break of each of its rules."""

import re
from textwrap import indent

import pytest

from mgc.ir.expressions import PLAYERS, Selects, Var, substitute
from mgc.ir.verifier import BrokenIR, verify
from support import ir_text

CALLEES = """
function plain(n):
    pass
function turn(@p):
    pass
"""


def program_of(body, head="function f(n, $word):"):
    program, (function, *_) = ir_text.parse(f"{head}\n{indent(body, '    ')}{CALLEES}")
    return program, function


def breaks(rule):
    return pytest.raises(BrokenIR, match=re.escape(rule))


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ("#x = missing", "nothing assigns missing"),
        ("for p in @a:\n    p = n", "it assigns to a bound player"),
        ("for p in @a:\n    pass\n#x = p[u]", "`p` is used outside the loop that holds them"),
        ("#x = $word", "it assigns between a score and a stored value"),
        ("$word = 1", "it assigns between a score and a stored value"),
        ("#x = $word + 1", "an operator is given a stored value"),
        ("$word = run `time query day`", "a command's result is not a score"),
        ("run `data get {n:read}`", "a command names a score as stored data"),
        ("run `say {$word:number}`", "a command takes a stored value for a score"),
        ("run `kill {#x:player}`", "a command's player is not a variable"),
        ("run `kill {n:group}`", "a command's group is not a group"),
        ("if n:\n    pass", "a branch tests a number, and not a condition"),
        ("if not n:\n    pass", "a number stands where a condition belongs"),
        ("block L1:\n    loop L1:\n        exit L1", "two nested blocks have one label"),
        ("block L1:\n    pass\nexit L1", "it jumps to a block that it is not in"),
        ("raise to L1", "it jumps to a block that it is not in"),
        ("return $word", "it returns a stored value"),
        ("suspend", "it waits, but is no task"),
        ("resume plain()", "it resumes `plain`, which is no task"),
        ("call plain()", "`plain` is given the wrong number of arguments"),
        ("n = call plain(1)", "it takes a result from `plain`, which has none"),
        ("call plain($word)", "`n` is given the wrong kind of value"),
        ("call turn(#x)", "`p` is not given a variable"),
    ],
)
def test_a_broken_statement_is_caught(body, rule):
    with breaks(rule):
        verify("front_end", program_of(body)[0])


@pytest.mark.parametrize(
    ("head", "body", "rule"),
    [
        ("function f(@p, @q):", "pass", "it has two executors"),
        ("task f():", "for p in @a:\n    suspend", "it waits inside a loop over players"),
    ],
)
def test_a_broken_function_is_caught(head, body, rule):
    with breaks(rule):
        verify("front_end", program_of(body, head)[0])


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ("raise ValueError('') to function", "a `Raise` was not lowered"),
        ("describe fault n", "a `DescribeFault` was not lowered"),
        ("run `tellraw {CALLER:player} 1`", "`CALLER` was not lowered"),
    ],
)
def test_what_only_the_front_end_may_make_is_caught_later(body, rule):
    program, _ = program_of(body)
    verify("front_end", program)
    with breaks(rule):
        verify("propagate_values", program)


def test_a_statement_in_two_places_is_caught_and_the_report_shows_the_pass_and_the_function():
    program, function = program_of("#x = n")
    verify("hoist_invariants", program)
    function.body *= 2
    with pytest.raises(BrokenIR) as caught:
        verify("hoist_invariants", program, function)
    assert str(caught.value).splitlines() == [
        "after hoist_invariants: one statement stands in two places",
        "function f(n, $word):  # game.py:1",
        "    #x = n  # game.py:2",
        "    #x = n",
    ]


def test_an_undeclared_result_is_caught():
    program, function = program_of("return n")
    function.returns_value = False
    with breaks("it returns a value, but is declared not to"):
        verify("front_end", program)


def test_a_caller_is_checked_again_when_only_its_callee_has_changed():
    program, function = program_of("call plain(n)")
    verify("front_end", program)
    function.calls[0].function.parameters = ()
    with breaks("wrong number of arguments"):
        verify("front_end", program)


def test_a_pass_may_remove_the_assignment_of_a_value_that_is_read_but_never_used(play):
    demo = play(
        """
class Words(State):
    one: str = saved("")
words = Words()
@game.function
def go(n: int) -> None:
    word, limit = "b", 3
    if 5 < n <= limit:
        word = words.one
    players().tell(t"{word}")
""",
        players=1,
    )
    demo.call("go", n=7)
    assert demo.everyone[0].chat == ["b"]


def test_a_mapping_leaves_the_variables_as_they_are():
    held, number = Var(population=PLAYERS), Var()
    test = Selects(held)
    assert substitute(test, lambda _: number) == test
    assert number.population is None
