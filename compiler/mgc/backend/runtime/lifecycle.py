"""Writes the commands that admit players, and that take in the arguments of an exported function."""

from dataclasses import replace

from mgc.backend.lines import Line, Output
from mgc.backend.names import Names, Score
from mgc.ir.expressions import INT_MIN, Cell, Column
from mgc.ir.functions import Function
from mgc.ir.program import ONLINE, Export, Program

_ANY_VALUE = f"matches {INT_MIN}.."


def presence_objective(names: Names) -> str:
    return f"{names.namespace}.online"


def new_build(names: Names) -> Score:
    """While loading: whether this build has just taken over."""
    return Score("#mgc.has_taken_over", names.locals)


def admission(names: Names, most: int | None = None) -> list[Line]:
    """Gives every field a value before any code can see a player. It costs two commands whoever is online."""
    presence, limit = presence_objective(names), f",limit={most}" if most else ""
    return [
        Line(f"scoreboard players add @a {presence} 0"),
        Line(f"function {names.namespace}:mgc/admit", (f"as @a[scores={{{presence}=0..}}{limit}]",)),
    ]


def define_admit(output: Output, program: Program) -> None:
    names, hooks = output.names, program.hooks
    lines = [
        *_calls(names, hooks.recognise),
        *_admit(names, list(names.used_columns), program.joins, program.has_events),
        *_calls(names, hooks.migrate),
    ]
    output.add(f"{names.namespace}:mgc/admit", "Gives a player an id, and a value for each field that lacks one", lines)


def define_copying(output: Output) -> None:
    """It runs for everyone who leaves, so it names this build's objectives where it could look them up."""
    names, lines = output.names, []
    for objective in (names.ids, *(name for column, name in names.used_columns.items() if column.saved)):
        source, target = f"$(holder) {objective}", f"$(target) {objective}"
        is_set = (f"if score {source} {_ANY_VALUE}",)
        lines.append(Line(f"scoreboard players reset {target}", macro=True))
        lines.append(Line(f"scoreboard players operation {target} = {source}", is_set, macro=True))
    output.add(f"{names.namespace}:mgc/copy_saved", "Copies a player's saved scores to another holder", lines)


def admit_everyone(names: Names, program: Program) -> list[Line]:
    """A field that starts at 0 takes one command, so that loading on a full server stays within the budget.

    The load function migrates the players itself, in turn with the world.
    """
    zeroed = [column for column in names.used_columns if _starts_at_zero(column)]
    others = [column for column in names.used_columns if column not in zeroed]
    has_just_come = f"unless score @s {presence_objective(names)} matches {ONLINE}"
    unrecognised = (
        (f"if score {new_build(names)} matches 1", "as @a"),
        (f"if score {new_build(names)} matches 0", "as @a", has_just_come),
    )
    return [
        *_calls(names, program.hooks.start_record),
        *(line.behind(who) for line in _calls(names, program.hooks.recognise) for who in unrecognised),
        *(Line(f"scoreboard players add @a {names.column(column)} 0") for column in zeroed),
        *(line.behind(["as @a"]) for line in _admit(names, others, program.joins, program.has_events)),
    ]


def _calls(names: Names, hook: Function | None) -> list[Line]:
    return [Line(f"function {names.function(hook)}")] if hook else []


def _admit(names: Names, columns: list[Column], joins: Column | None, has_events: Cell | None) -> list[Line]:
    last_id, presence = Score("#mgc.last_id", names.state), presence_objective(names)
    lines = [
        Line(
            f"scoreboard players add {last_id} 1",
            (f"unless score @s {names.ids} matches 1..", f"store result score @s {names.ids}"),
        ),
        *(_fill_in(Score("@s", names.column(column)), column) for column in columns),
        *_note_event(names, has_events),
    ]
    if joins:
        has_just_come = f"unless score @s {presence} matches {ONLINE}"
        lines.append(Line(f"scoreboard players set @s {names.column(joins)} 1", (has_just_come,)))
    return [*lines, Line(f"scoreboard players set @s {presence} {ONLINE}")]


def _starts_at_zero(column: Column) -> bool:
    return column.default == 0 and column.criterion == "dummy"


def _fill_in(score: Score, column: Column) -> Line:
    return default(score, 0) if _starts_at_zero(column) else _set_if_unset(score, column.default)


def define_hit_reward(output: Output, hits: Column, has_events: Cell | None) -> str:
    """It only records the hit, since it can run in the middle of any function that deals damage."""
    names = output.names
    name, attacker = names.new_function("mgc/hit"), Score("#mgc.attacker", names.locals)
    lines = [
        Line(f"advancement revoke @s only {name}"),
        Line(f"scoreboard players set {attacker} 0"),
        Line(f"scoreboard players operation {attacker} = @s {names.ids}", ("on attacker",)),
        Line(f"scoreboard players operation @s {names.column(hits)} = {attacker}"),
        *_note_event(names, has_events),
    ]
    output.add(name, "Records who hurt a player", lines)
    return name


def _note_event(names: Names, has_events: Cell | None) -> list[Line]:
    return [Line(f"scoreboard players set {names.cell(has_events)} 1")] if has_events else []


def default(score: Score, value: int) -> Line:
    """Adding 0 takes one unit of the budget, where a test and a command take two."""
    return _set_if_unset(score, value) if value else Line(f"scoreboard players add {score} 0")


def _set_if_unset(score: Score, value: int) -> Line:
    return Line(f"scoreboard players set {score} {value}", (f"unless score {score} {_ANY_VALUE}",))


def arguments(names: Names, export: Export) -> list[Line]:
    """The start of an exported function."""
    function = export.function
    lines = []
    if function.executor:
        advice = f"say {function.path} is for a player. Run it with: execute as NAME run function ..."
        lines += [
            Line(advice, ("unless entity @s",)),
            Line("return fail", ("unless entity @s[type=minecraft:player]",)),
        ]
    for parameter in function.parameters:
        if parameter.is_bound:
            continue
        score, text = names.variable(parameter, function), f"$({parameter.name})"
        if parameter in export.players:
            names.uses_players = True
            lines.append(Line(f"scoreboard players set {score} 0"))
            lines.append(Line(f"scoreboard players operation {score} = @s {names.ids}", (f"as {text}",), macro=True))
            if export.takes_the_offline:
                # Only `operation` takes any selector. It gives an unknown name a score, which is taken away again.
                is_nobody = (f"if score {score} matches 0",)
                lines.append(Line(f"scoreboard players operation {score} -= {text} {names.ids}", is_nobody, macro=True))
                lines.append(Line(f"scoreboard players reset {text} {names.ids}", is_nobody, macro=True))
        else:
            lines.append(Line(f"scoreboard players set {score} {text}", macro=True))
    for name, path in export.strings:
        # Nothing can follow the value in this command, so no string can make it run another.
        value = f"$({name})" if export.boxed else f'["$({name})"]'
        lines.append(Line(f"data modify storage {names.storage} arguments.boxed set value {value}", macro=True))
        lines.append(Line(f"data modify {path} set string storage {names.storage} arguments.boxed[0]"))
    return [replace(line, span=function.span) for line in lines]
