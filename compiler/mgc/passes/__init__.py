"""Rewrites of the IR. The optimisations are optional; the lowerings make a program fit for the back end."""

from collections.abc import Callable
from itertools import chain

from mgc.ir.analysis.populations import infer_populations
from mgc.ir.bodies import Body
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.passes.loops.hoist import hoist_invariants
from mgc.passes.loops.selectors import move_tests_into_selectors
from mgc.passes.loops.tiers import split_into_tiers
from mgc.passes.lowering.call_frames import save_frames
from mgc.passes.lowering.callers import pass_callers
from mgc.passes.lowering.faults import lower_faults
from mgc.passes.lowering.fork_exits import lower_fork_exits
from mgc.passes.lowering.instances import assign_instances
from mgc.passes.lowering.player_locals import store_locals_on_players
from mgc.passes.polling.guards import lift_guards
from mgc.passes.polling.redraws import skip_equal_redraws
from mgc.passes.polling.skip_idle_searches import skip_idle_searches
from mgc.passes.polling.waits import join_ways_out
from mgc.passes.scalar.control_flow import simplify_control_flow
from mgc.passes.scalar.dead_code import remove_dead_code
from mgc.passes.scalar.forward_substitution import substitute_forward
from mgc.passes.scalar.inline import Inliner
from mgc.passes.scalar.last_uses import operate_in_place
from mgc.passes.scalar.merge_functions import merge_equal_functions
from mgc.passes.scalar.needless_checks import remove_needless_checks
from mgc.passes.scalar.propagate import propagate_values
from mgc.passes.scalar.search_trees import build_search_trees
from mgc.passes.scalar.temporaries import reuse_temporaries
from mgc.passes.scalar.unread_cells import remove_unread_cells

type Rewrite = Callable[[Body], Body]
type Watcher = Callable[[str, Program, Function | None], None]

_OPTIMISATIONS = (
    propagate_values,
    remove_dead_code,
    simplify_control_flow,
    substitute_forward,
    move_tests_into_selectors,
)
_MOST_ROUNDS = 6
_RESTRUCTURINGS = (split_into_tiers, hoist_invariants, build_search_trees, join_ways_out)
"""They run once, after inlining, since the passes above would undo some of their work."""


def run(program: Program, *, optimised: bool, watch: Watcher = lambda *_: None) -> None:
    """`watch` is told of each pass that has run, and of the function that it changed, if it works on one at a time."""
    passes = _Passes(program, watch)
    watch("front_end", program, None)
    if optimised:
        program.summarise()
        for function in program.functions():
            passes.apply(remove_needless_checks, function)
    passes.apply_to_all(lower_faults, pass_callers, assign_instances)
    if optimised:
        passes.optimise()
    passes.lower(optimised=optimised)


class _Passes:
    def __init__(self, program: Program, watch: Watcher) -> None:
        self._program, self._watch = program, watch

    def apply(self, rewrite: Rewrite, function: Function) -> bool:
        """Whether it changed anything."""
        if (body := rewrite(function.body)) == function.body:
            return False
        function.body = body
        self._watch(rewrite.__name__, self._program, function)
        return True

    def apply_to_all(self, *passes: Callable[[Program], None]) -> None:
        for one in passes:
            one(self._program)
            self._watch(one.__name__, self._program, None)

    def optimise(self) -> None:
        program = self._program
        program.summarise()
        inliner = Inliner(program)
        for function in program.functions():
            inliner.inline_calls(function)
            self._watch("inline_calls", program, function)
            infer_populations(function)
            self._improve(function)
        self.apply_to_all(remove_unread_cells, merge_equal_functions)
        skip_idle_searches(program.polls)
        self._watch("skip_idle_searches", program, None)
        for function in program.functions():
            for restructure in () if function.for_every_instance else _RESTRUCTURINGS:
                self.apply(restructure, function)
        self.apply_to_all(skip_equal_redraws, lift_guards)

    def _improve(self, function: Function) -> None:
        settled: dict[Rewrite, Body] = {}
        """The body that each optimisation last had nothing to do for."""
        size = len(function.statements)
        for _ in range(_MOST_ROUNDS):
            for optimisation in _OPTIMISATIONS:
                if settled.get(optimisation) is not function.body and not self.apply(optimisation, function):
                    settled[optimisation] = function.body
            previous, size = size, len(function.statements)
            if size == previous:
                break

    def lower(self, *, optimised: bool) -> None:
        program = self._program
        program.summarise()
        components, writes_more = program.components(), False
        for function in chain.from_iterable(components):
            self.apply(lower_fork_exits, function)
            if store_locals_on_players(function, program.namespace):
                writes_more = True
                self._watch("store_locals_on_players", program, function)
        if writes_more:
            program.summarise()
        for component in components:
            for function in component:
                if optimised:
                    self.apply(operate_in_place, function)
                    reuse_temporaries(function)
                    self._watch("reuse_temporaries", program, function)
                if function.recursive:
                    save_frames(function, component)
                    self._watch("save_frames", program, function)
