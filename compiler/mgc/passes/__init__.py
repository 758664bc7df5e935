"""Rewrites of the IR. The optimisations are optional; the lowerings make a program fit for the back end."""

from collections.abc import Callable
from itertools import chain

from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.statements import Body
from mgc.passes.call_frames import save_frames
from mgc.passes.calm import skip_when_calm
from mgc.passes.control_flow import simplify_control_flow
from mgc.passes.copies import assign_families
from mgc.passes.dead_code import remove_dead_code
from mgc.passes.fork_exits import lower_fork_exits
from mgc.passes.fuse import fuse_temporaries
from mgc.passes.fuse_loops import fuse_loops
from mgc.passes.guards import lift_guards
from mgc.passes.hoist import hoist_invariants
from mgc.passes.inline import Inliner
from mgc.passes.last_uses import operate_in_place
from mgc.passes.merge_functions import merge_equal_functions
from mgc.passes.player_locals import store_locals_on_players
from mgc.passes.propagate import propagate_values
from mgc.passes.redraws import skip_equal_redraws
from mgc.passes.search_trees import build_search_trees
from mgc.passes.selectors import move_tests_into_selectors
from mgc.passes.temporaries import reuse_temporaries
from mgc.passes.tiers import split_into_tiers
from mgc.passes.waits import join_ways_out

type Rewrite = Callable[[Body], Body]

_OPTIMISATIONS = (
    propagate_values,
    remove_dead_code,
    simplify_control_flow,
    fuse_temporaries,
    move_tests_into_selectors,
)
_MOST_ROUNDS = 6
_RESTRUCTURINGS = (split_into_tiers, fuse_loops, hoist_invariants, build_search_trees, join_ways_out)
"""They run once, after inlining, since the passes above would undo some of their work."""


def run(program: Program, *, optimised: bool) -> None:
    assign_families(program)
    if optimised:
        _optimise(program)
    _lower(program, optimised=optimised)


def _optimise(program: Program) -> None:
    program.summarise()
    inliner = Inliner(program)
    for function in program.functions():
        inliner.inline_calls(function)
        _improve(function)
    merge_equal_functions(program)
    skip_when_calm(program.polls)
    for function in program.functions():
        for restructure in () if function.for_every_copy else _RESTRUCTURINGS:
            _apply(restructure, function)
    skip_equal_redraws(program)
    lift_guards(program)


def _apply(rewrite: Rewrite, function: Function) -> bool:
    """Whether it changed anything."""
    if (body := rewrite(function.body)) == function.body:
        return False
    function.body = body
    return True


def _improve(function: Function) -> None:
    settled: dict[Rewrite, Body] = {}
    """The body that each optimisation last had nothing to do for."""
    size = len(function.statements)
    for _ in range(_MOST_ROUNDS):
        for optimisation in _OPTIMISATIONS:
            if settled.get(optimisation) is not function.body and not _apply(optimisation, function):
                settled[optimisation] = function.body
        previous, size = size, len(function.statements)
        if size == previous:
            break


def _lower(program: Program, *, optimised: bool) -> None:
    program.summarise()
    components, writes_more = program.components(), False
    for function in chain.from_iterable(components):
        _apply(lower_fork_exits, function)
        writes_more |= store_locals_on_players(function)
    if writes_more:
        program.summarise()
    for component in components:
        for function in component:
            if optimised:
                _apply(operate_in_place, function)
                reuse_temporaries(function)
            if function.recursive:
                save_frames(function, component)
