"""Compiles one command line: its `execute` stages, then `function`, `return` or an ordinary command."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from math import nan

from mgc.minecraft.commands.syntax import Command, Stage
from mgc.sim.commands import data, execute, find_action
from mgc.sim.commands.registry import Action
from mgc.sim.engine.functions import FAILURE, LEFT, Body, Outcome, Returned, Step, TailCall
from mgc.sim.engine.source import Source
from mgc.sim.errors import BudgetExhausted, CommandFailed, PackError
from mgc.sim.state.world import World

type Ending = Callable[[Sequence[Source], bool], Outcome]
"""Runs a line's last part for each context. The flag says that the line has passed a `return run`."""

WRAPPERS: dict[str, Callable[[Stage, Command], Step]] = {}
"""Commands from mods that run another command, by their first word."""
_RETURN_RUN = ("return", "run")
_NEVER_FORKS = ("store", "in", "align", "anchored", "summon")


def compile_command(command: Command) -> Step:
    *stages, last = command.stages
    for position, stage in enumerate(stages):
        if wrap := WRAPPERS.get(stage.words[0]):
            wrapped = wrap(stage, Command(command.text, command.stages[position + 1 :]))
            return _chain(stages[:position], partial(_for_each, wrapped))
    if last.words[0] in ("function", "return"):
        return _chain(stages, _ending(last))
    if stages:
        return _chain(stages, _ending(last), last)
    action = find_action(last)

    def plain(source: Source) -> None:
        world = source.world
        world.cost.commands += 1
        if source.callbacks or source.feedback:
            _perform(action, source)
            return
        world.cost.budget += 1
        try:
            action(source)
        except CommandFailed:
            return
        finally:
            if world.engine.deferred:
                world.engine.run_deferred()

    return plain


def _for_each(step: Step, sources: Sequence[Source], _returning: bool) -> None:
    for source in sources:
        step(source)


def _perform(action: Action, source: Source) -> Returned:
    world = source.world
    world.cost.budget += 1
    try:
        success, value = True, action(source)
    except CommandFailed as failure:
        source.say(str(failure))
        success, value = FAILURE
    for callback in source.callbacks:
        callback(success, value)
    if world.engine.deferred:
        world.engine.run_deferred()
    return success, value


def _report(source: Source, result: Returned) -> None:
    for callback in source.callbacks:
        callback(*result)


def _chain(stages: list[Stage], ending: Ending, plain: Stage | None = None) -> Step:
    """Most lines only test before they act, so their first tests are made without lists of contexts.

    `plain` is the last stage, if that is an ordinary command.
    """
    charged = list(takewhile(lambda stage: stage.words != _RETURN_RUN, stages))
    guards = [] if any(map(_tests_a_function, charged)) else list(takewhile(_is_a_test, charged))
    others = stages[len(guards) :]
    if all(stage.words == _RETURN_RUN for stage in others):
        modified = None
    elif plain and len(others) == 1 and others[0].words[1] == "store":
        modified = _storing(others[0], plain, ending)
    else:
        modified = _modified(others, ending)
    returning, units = bool(others), len(charged)
    first = execute.score_range(guards[0]) if guards else None
    objective, holder, low, high = first or ("", "", 0, 0)
    wants_it_in_range = bool(first) and guards[0].words[1] == "if"
    # The game charges for the stages after a failed test too.
    tests = [
        (execute.find_test(stage, stage.words[2:]), stage.words[1] == "if", units - number)
        for number, stage in enumerate(guards, 1)
        if number > 1 or not first
    ]

    def run(source: Source) -> Outcome:
        world = source.world
        cost = world.cost
        cost.commands += 1
        if holder:  # A quarter of all lines start by testing such a score, and most of those end there.
            try:
                passes = (low <= world.scoreboard.readable[objective].get(holder, nan) <= high) is wants_it_in_range
            except CommandFailed as failure:
                source.say(str(failure))
                passes = False
            if not passes:
                cost.budget += units
                return None
            cost.budget += 1
        for test, wanted, later_stages in tests:
            cost.budget += 1
            try:
                if (test(source) > 0) is wanted:
                    continue
            except CommandFailed as failure:
                source.say(str(failure))
            cost.budget += later_stages
            return None
        return modified(source) if modified else ending((source,), returning)

    return run


def _storing(store: Stage, last: Stage, ending: Ending) -> Step:
    """One `store` before an ordinary command needs no new context, nor a failed test an exception."""
    prepare, is_a_test = execute.find_writer(store), last.words[0] == "execute" and _is_a_test(last)
    action = execute.find_test(last, last.words[2:]) if is_a_test else find_action(last)
    is_negated = is_a_test and last.words[1] == "unless"

    def run(source: Source) -> Outcome:
        if source.callbacks or source.feedback:
            return _modified([store], ending)(source)
        world = source.world
        world.cost.budget += 1
        try:
            write = prepare(source)
        except CommandFailed:
            return None
        _check_budget(world)
        world.cost.budget += 1
        try:
            value = int(not action(source)) if is_negated else action(source)
            success = value > 0 if is_a_test else True
        except CommandFailed:
            success, value = FAILURE
        write(success, value)
        if world.engine.deferred:
            world.engine.run_deferred()
        return None

    return run


def _is_a_test(stage: Stage) -> bool:
    return stage.words[1] in ("if", "unless")


def _tests_a_function(stage: Stage) -> bool:
    return stage.words[2:] == ("function",)


def _modified(stages: list[Stage], ending: Ending) -> Step:
    modifiers = [None if stage.words == _RETURN_RUN else _modifier(stage) for stage in stages]

    def run(source: Source) -> Outcome:
        world = source.world
        sources: Sequence[Source] = (source,)
        returning, widest = False, 1
        try:
            for modifier in modifiers:
                if modifier is None:
                    if not sources:
                        break
                    returning = True
                    continue
                sources = modifier(world, sources)
                if len(sources) > widest:
                    world.cost.commands += len(sources) - widest
                    widest = len(sources)
                    if widest >= (most := world.rules["max_command_forks"]):
                        world.report_error(PackError(f"a stage reached the limit of {most} contexts"))
                        raise CommandFailed("Maximum number of contexts reached")
        except CommandFailed as failure:
            source.say(str(failure))
            return LEFT if returning else None
        if not sources:
            return FAILURE if returning else None
        return ending(sources, returning)

    return run


def _modifier(stage: Stage) -> Callable[[World, Sequence[Source]], Sequence[Source]]:
    if _tests_a_function(stage):
        return lambda world, sources: _passing_function(world, stage, sources)
    change, forks = execute.find_modifier(stage), stage.words[1] not in _NEVER_FORKS

    def modify(world: World, sources: Sequence[Source]) -> Sequence[Source]:
        world.cost.budget += 1
        if len(sources) == 1:  # By far the commonest case.
            try:
                return change(sources[0])
            except CommandFailed as failure:
                if not forks:
                    raise
                sources[0].say(str(failure))
                return ()
        changed: list[Source] = []
        for source in sources:
            try:
                changed += change(source)
            except CommandFailed as failure:
                source.say(str(failure))
        return changed

    return modify


def _inside_function(source: Source) -> Source:
    if not source.callbacks and not source.feedback:
        return source
    inner = source.copy()
    inner.callbacks, inner.feedback = (), None
    return inner


def _first_result(world: World, bodies: list[Body], source: Source) -> Returned:
    for body in bodies:
        if result := world.engine.call(body, source):
            return result
    return FAILURE


def _passing_function(world: World, stage: Stage, sources: Sequence[Source]) -> list[Source]:
    bodies = [world.engine.fill(function, None) for function in world.engine.functions(stage["name"])]
    passing = []
    for source in sources if bodies else ():
        if (_first_result(world, bodies, _inside_function(source))[1] != 0) == (stage.words[1] == "if"):
            passing.append(source)
    return passing


def _ending(stage: Stage) -> Ending:
    if stage.words[0] == "function":
        return _function_ending(stage)
    if stage.words[0] == "return":
        result = (True, stage["value"]) if "value" in stage.values else FAILURE

        def give_back(sources: Sequence[Source], _returning: bool) -> Outcome:
            for source in sources:
                _report(source, result)
            return result

        return give_back
    action = find_action(stage)

    def perform(sources: Sequence[Source], returning: bool) -> Outcome:
        if returning:
            return _perform(action, sources[0])
        for source in sources:
            _check_budget(source.world)
            _perform(action, source)
        return None

    return perform


def _check_budget(world: World) -> None:
    if world.cost.budget >= world.engine.limit:
        raise BudgetExhausted(world.rules["max_command_sequence_length"])


def _function_ending(stage: Stage) -> Ending:
    name, arguments_for = stage["name"], data.function_arguments(stage)
    has_arguments = "with" in stage.words

    def prepare(source: Source) -> list[Body] | None:
        engine = source.world.engine
        try:
            functions = engine.functions(name)
            if not functions:
                raise CommandFailed(f"Can't find any functions for name {name}")
            arguments = arguments_for(source)
            return [engine.fill(function, arguments) for function in functions]
        except CommandFailed as failure:
            source.say(str(failure))
            _report(source, FAILURE)
            return None

    def call_each(sources: Sequence[Source], returning: bool) -> Outcome:
        world = sources[0].world
        # Every context's arguments are read before any of the calls runs.
        prepared = [(source, bodies) for source in sources if (bodies := prepare(source))]
        if returning:
            return _call_and_return(world, *prepared[0]) if prepared else LEFT
        for source, bodies in prepared:
            inner, results = _inside_function(source), []
            for body in bodies:
                _check_budget(world)
                if result := world.engine.call(body, inner):
                    results.append(result)
            if results and source.callbacks:
                _report(source, results[0] if len(bodies) == 1 else (True, sum(value for _, value in results)))
        return None

    def call(sources: Sequence[Source], returning: bool) -> Outcome:
        """The usual case: one function, for one context, whose result nothing takes."""
        source = sources[0]
        engine = source.world.engine
        if len(sources) > 1 or source.callbacks or source.feedback:
            return call_each(sources, returning)
        if not (function := engine.loaded.get(name) or engine.function(name)):
            return call_each(sources, returning)
        try:
            body = engine.fill(function, arguments_for(source)) if has_arguments or function.macros else function.body
        except CommandFailed:
            return LEFT if returning else None
        if returning:
            return TailCall(body, source)
        _check_budget(source.world)
        engine.call(body, source)
        return None

    return call_each if name.startswith("#") else call


def _call_and_return(world: World, source: Source, bodies: list[Body]) -> Outcome:
    if len(bodies) == 1 and not source.callbacks and not source.feedback:
        return TailCall(bodies[0], source)
    for body in bodies:
        if result := world.engine.call(body, _inside_function(source)):
            _report(source, result)
            return result
    return FAILURE
