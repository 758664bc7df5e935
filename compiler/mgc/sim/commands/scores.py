"""`scoreboard` and `trigger`."""

import operator
from collections.abc import Callable

from mgc.minecraft.commands.syntax import Stage
from mgc.minecraft.nbt import wrapped
from mgc.sim.commands.registry import Action, changed, command, compiled
from mgc.sim.engine.selectors import fixed_holder, holder_finder
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed
from mgc.sim.state.scoreboard import NumberFormat, Objective, canonical_criterion

_LOWEST, _HIGHEST = -(2**31), 2**31 - 1
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "=": lambda _target, source: source,
    "><": lambda _target, source: source,
    "+=": operator.add,
    "-=": operator.sub,
    "*=": operator.mul,
    "/=": operator.floordiv,
    "%=": operator.mod,
    "<": min,
    ">": max,
}


@compiled("scoreboard players set", "scoreboard players add", "scoreboard players remove")
def _set_or_add(stage: Stage) -> Action:
    holders, holder, objective = holder_finder(stage["targets"]), fixed_holder(stage["targets"]), stage["objective"]
    amount: int = stage["score"] * (-1 if stage.words[2] == "remove" else 1)
    adds = stage.words[2] != "set"

    def set_one(source: Source) -> int:
        source.world.scoreboard.writable[objective][holder] = amount
        return amount

    def add_to_one(source: Source) -> int:
        scores = source.world.scoreboard.writable[objective]
        value = scores.get(holder, 0) + amount
        scores[holder] = value = value if _LOWEST <= value <= _HIGHEST else wrapped(value)
        return value

    def run(source: Source) -> int:
        targets, scores, total = holders(source), source.world.scoreboard.writable[objective], 0
        for name in targets:
            value = scores.get(name, 0) + amount if adds else amount
            scores[name] = value = value if _LOWEST <= value <= _HIGHEST else wrapped(value)
            total += value
        return total if _LOWEST <= total <= _HIGHEST else wrapped(total)

    return run if not holder else add_to_one if adds else set_one


@compiled("scoreboard players operation")
def _operation(stage: Stage) -> Action:
    targets, sources = holder_finder(stage["targets"]), holder_finder(stage["source"])
    left, right = fixed_holder(stage["targets"]), fixed_holder(stage["source"])
    objective, other_objective = stage["targetObjective"], stage["sourceObjective"]
    combine, swaps = _OPERATIONS[stage["operation"]], stage["operation"] == "><"

    def run_for_one_pair(source: Source) -> int:
        scoreboard = source.world.scoreboard
        scores, other_scores = scoreboard.writable[objective], scoreboard.readable[other_objective]
        try:
            value = combine(scores.setdefault(left, 0), other_scores.setdefault(right, 0))
        except ZeroDivisionError:
            raise CommandFailed("Cannot divide by zero") from None
        scores[left] = value = value if _LOWEST <= value <= _HIGHEST else wrapped(value)
        return value

    def run(source: Source) -> int:
        scoreboard, total = source.world.scoreboard, 0
        names, scores, others = targets(source), scoreboard.writable[objective], sources(source)
        other_scores = (scoreboard.writable if swaps else scoreboard.readable)[other_objective]
        for name in names:
            scores.setdefault(name, 0)
            for other in others:
                old = scores[name]
                try:
                    value = combine(old, other_scores.setdefault(other, 0))
                except ZeroDivisionError:
                    raise CommandFailed("Cannot divide by zero") from None
                scores[name] = value if _LOWEST <= value <= _HIGHEST else wrapped(value)
                if swaps:
                    other_scores[other] = old
            total += scores[name]
        return total if _LOWEST <= total <= _HIGHEST else wrapped(total)

    return run_for_one_pair if left and right and not swaps else run


@compiled("scoreboard players get")
def _get(stage: Stage) -> Action:
    holders, objective = holder_finder(stage["target"], wildcard=False), stage["objective"]

    def run(source: Source) -> int:
        holder = holders(source)[0]
        if (value := source.world.scoreboard.readable[objective].get(holder)) is None:
            raise CommandFailed(f"Can't get value of {objective} for {holder}; none is set")
        return value

    return run


def _objective(source: Source, stage: Stage) -> Objective:
    return source.world.scoreboard.objective(stage["objective"])


@command("scoreboard players reset")
def _reset(source: Source, stage: Stage) -> int:
    holders = source.holders(stage["targets"])
    if "objective" in stage.values:
        objective = _objective(source, stage)
        for holder in objective.scores.keys() & holders:
            objective.reset(holder)
    else:
        for holder in holders:
            source.world.scoreboard.forget(holder)
    return len(holders)


@command("scoreboard players enable")
def _enable(source: Source, stage: Stage) -> int:
    holders, objective = source.holders(stage["targets"]), _objective(source, stage)
    if objective.criterion != "trigger":
        raise CommandFailed("Enable only works on trigger objectives")
    locked = [holder for holder in holders if holder not in objective.enabled]
    for holder in locked:
        objective.scores.setdefault(holder, 0)
        objective.enabled.add(holder)
    return changed(len(locked), "Nothing changed. That trigger is already enabled")


@command("scoreboard players list")
def _list_scores(source: Source, stage: Stage) -> int:
    scoreboard = source.world.scoreboard
    listed = scoreboard.holders()
    if "target" in stage.values:
        holder = source.holders(stage["target"])[0]
        listed = [f"{name}: {o.scores[holder]}" for name, o in scoreboard.objectives.items() if holder in o.scores]
    source.say(", ".join(listed))
    return len(listed)


def _number_format(source: Source, stage: Stage) -> NumberFormat | None:
    if "contents" in stage.values:
        return ("fixed", source.text(stage["contents"]))
    return (
        ("styled", stage["style"]) if "style" in stage.values else ("blank", None) if "blank" in stage.words else None
    )


@command("scoreboard players display")
def _display(source: Source, stage: Stage) -> int:
    holders, objective = source.holders(stage["targets"]), _objective(source, stage)
    name = source.text(stage["name"]) if "name" in stage.values else None
    number_format = _number_format(source, stage)
    for holder in holders:
        objective.scores.setdefault(holder, 0)
        (objective.line_names if stage.words[3] == "name" else objective.line_formats).pop(holder, None)
        objective.line_names |= {holder: name} if name else {}
        objective.line_formats |= {holder: number_format} if number_format else {}
    return len(holders)


@command("scoreboard objectives add")
def _add_objective(source: Source, stage: Stage) -> int:
    objectives, name, criterion = (
        source.world.scoreboard.objectives,
        stage["objective"],
        canonical_criterion(stage["criteria"]),
    )
    if name in objectives:
        raise CommandFailed("An objective already exists by that name")
    added = Objective(name, criterion, source.text(stage.get("displayName", name)))
    source.world.scoreboard.set_objectives(objectives | {name: added})
    return len(objectives)


@command("scoreboard objectives remove")
def _remove_objective(source: Source, stage: Stage) -> int:
    scoreboard, objective = source.world.scoreboard, _objective(source, stage)
    scoreboard.set_objectives({name: other for name, other in scoreboard.objectives.items() if other is not objective})
    scoreboard.displayed = {slot: shown for slot, shown in scoreboard.displayed.items() if shown is not objective}
    return len(scoreboard.objectives)


@command("scoreboard objectives list")
def _list_objectives(source: Source, _stage: Stage) -> int:
    source.say(", ".join(source.world.scoreboard.objectives))
    return len(source.world.scoreboard.objectives)


@command("scoreboard objectives setdisplay")
def _set_display(source: Source, stage: Stage) -> int:
    displayed = source.world.scoreboard.displayed
    objective = _objective(source, stage) if "objective" in stage.values else None
    changed(displayed.get(stage["slot"]) is not objective)
    displayed.pop(stage["slot"], None)
    displayed |= {stage["slot"]: objective} if objective else {}
    return 0


@command("scoreboard objectives modify")
def _modify_objective(source: Source, stage: Stage) -> int:
    objective = _objective(source, stage)
    match stage.words[3]:
        case "displayname":
            objective.title = source.text(stage["displayName"])
        case "numberformat":
            objective.number_format = _number_format(source, stage)
        case "displayautoupdate":
            objective.shows_entity_names = stage["value"]
    return 0


@command("trigger")
def _trigger(source: Source, stage: Stage) -> int:
    holder, objective = source.some_players(None)[0].holder, _objective(source, stage)
    if objective.criterion != "trigger":
        raise CommandFailed("You can only trigger objectives that are 'trigger' type")
    if holder not in objective.enabled:
        raise CommandFailed("You cannot trigger this objective yet")
    objective.enabled.remove(holder)
    objective.scores[holder] = wrapped(
        stage.get("value", 1) + (0 if "set" in stage.words else objective.scores[holder])
    )
    return objective.scores[holder]
