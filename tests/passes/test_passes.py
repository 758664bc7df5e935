"""What each pass does to the IR, and what it must leave alone.

`cases` has a file for each module in `mgc.passes`. A case starts with `##` and its title, and is written like a diff:
the pass takes away the lines with `-`, and makes those with `+`. A line with `!` is the error that it gives.
"""

from pathlib import Path

import pytest

from mgc import passes
from mgc.base.diagnostics import InputError
from mgc.ir.printer import text_of
from mgc.ir.verifier import verify
from support import ir_text


def on_each_function(action):
    def run(program):
        for function in program.functions():
            action(function, program)

    return run


def on_each_body(rewrite):
    return on_each_function(lambda function, _: setattr(function, "body", rewrite(function.body)))


def save_frames(program):
    for component in program.components():
        for function in filter(lambda function: function.recursive, component):
            passes.save_frames(function, component)


PASSES = {
    "call_frames": save_frames,
    "callers": passes.pass_callers,
    "skip_idle_searches": lambda program: passes.skip_idle_searches(program.polls),
    "control_flow": on_each_body(passes.simplify_control_flow),
    "instances": passes.assign_instances,
    "dead_code": on_each_body(passes.remove_dead_code),
    "faults": passes.lower_faults,
    "fork_exits": on_each_body(passes.lower_fork_exits),
    "forward_substitution": on_each_body(passes.substitute_forward),
    "guards": passes.lift_guards,
    "hoist": on_each_body(passes.hoist_invariants),
    "inline": on_each_function(lambda function, program: passes.Inliner(program).inline_calls(function)),
    "last_uses": on_each_body(passes.operate_in_place),
    "merge_functions": passes.merge_equal_functions,
    "needless_checks": on_each_body(passes.remove_needless_checks),
    "player_locals": on_each_function(lambda function, _: passes.store_locals_on_players(function, "demo")),
    "propagate": on_each_body(passes.propagate_values),
    "redraws": passes.skip_equal_redraws,
    "search_trees": on_each_body(passes.build_search_trees),
    "selectors": on_each_body(passes.move_tests_into_selectors),
    "temporaries": on_each_function(lambda function, _: passes.reuse_temporaries(function)),
    "tiers": on_each_body(passes.split_into_tiers),
    "unread_cells": passes.remove_unread_cells,
    "waits": on_each_body(passes.join_ways_out),
}


def read_cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.diff")):
        for case in path.read_text("utf-8").split("## ")[1:]:
            title, *lines = case.strip().splitlines()
            yield path.stem, title, lines


CASES = list(read_cases())


def side(lines, marks):
    return "".join(f"{line[2:]}\n" for line in lines if line[:1].strip() in marks)


def after_the_pass(name, before):
    """The text of the functions that are still reached."""
    program, functions = ir_text.parse(before)
    assert text_of(functions) == before
    verify("front_end", program)
    PASSES[name](program)
    verify("remove_needless_checks" if name == "needless_checks" else name, program)
    reached = [function for function in program.functions() if function not in (program.load, program.tick)]
    return text_of(function for function in dict.fromkeys([*functions, *reached]) if function in reached)


@pytest.mark.parametrize(("name", "lines"), [pytest.param(n, lines, id=f"{n}: {title}") for n, title, lines in CASES])
def test_a_pass_gives_what_its_case_shows(name, lines):
    before, error = side(lines, ("", "-")), side(lines, ("!",))
    if error:
        with pytest.raises(InputError) as caught:
            after_the_pass(name, before)
        assert [f"{found.span}: {found.message}" for found in caught.value.diagnostics] == error.splitlines()
    else:
        assert after_the_pass(name, before) == side(lines, ("", "+"))


@pytest.mark.parametrize("name", [path.stem for path in Path(passes.__file__).parent.glob("*/[!_]*.py")])
def test_each_pass_has_a_case_where_it_acts_and_a_near_miss(name):
    titles = [title for own, title, _ in CASES if own == name]
    assert {title.startswith("Near miss:") for title in titles} == {True, False}
