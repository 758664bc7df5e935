"""What surrounds a game's own code: setting up the world, admitting players, and checking an op's arguments."""

import zlib
from dataclasses import replace

from mgc.backend.lines import Line, Output
from mgc.backend.names import Names, Score
from mgc.ir.expressions import INT_MAX, INT_MIN, Cell, Column
from mgc.ir.program import Export

_ANY_VALUE = f"matches {INT_MIN}.."
_ONLINE = -1
"""Marks an admitted player. The game adds 1 when they leave, and a new or renamed player has no score at all."""


def _presence(names: Names) -> str:
    return f"{names.namespace}.online"


def admission(names: Names) -> list[Line]:
    """Gives every field a value before any code can see a player. It costs two commands whoever is online."""
    presence = _presence(names)
    return [
        Line(f"scoreboard players add @a {presence} 0"),
        Line(f"function {names.namespace}:mgc/admit", (f"as @a[scores={{{presence}=0..}}]",)),
    ]


def define_admit(output: Output, joins: Column | None) -> None:
    names = output.names
    last_id, presence = Score("#mgc.last_id", names.state), _presence(names)
    lines = [
        Line(
            f"scoreboard players add {last_id} 1",
            (f"unless score @s {names.ids} matches 1..", f"store result score @s {names.ids}"),
        ),
        *(_default(Score("@s", objective), column.default) for column, objective in names.used_columns.items()),
    ]
    if joins:
        has_just_come = f"unless score @s {presence} matches {_ONLINE}"
        lines.append(Line(f"scoreboard players set @s {names.column(joins)} 1", (has_just_come,)))
    lines.append(Line(f"scoreboard players set @s {presence} {_ONLINE}"))
    output.add(f"{names.namespace}:mgc/admit", "Gives a player an id, and a value for each field that lacks one", lines)


def define_hit_reward(output: Output, hits: Column) -> str:
    """It only records the hit, since it can run in the middle of any function that deals damage."""
    names = output.names
    name, attacker = names.new_function("mgc/hit"), Score("#mgc.attacker", names.locals)
    lines = [
        Line(f"advancement revoke @s only {name}"),
        Line(f"scoreboard players set {attacker} 0"),
        Line(f"scoreboard players operation {attacker} = @s {names.ids}", ("on attacker",)),
        Line(f"scoreboard players operation @s {names.column(hits)} = {attacker}"),
    ]
    output.add(name, "Records who hurt a player", lines)
    return name


def _default(score: Score, value: int) -> Line:
    return Line(f"scoreboard players set {score} {value}", (f"unless score {score} {_ANY_VALUE}",))


def setup(output: Output) -> list[Line]:
    """The start of the load function. It can run any number of times."""
    names = output.names
    criteria = dict.fromkeys((names.locals, names.state, names.constants), "dummy")
    if names.uses_players:
        criteria |= {names.ids: "dummy", _presence(names): "minecraft.custom:minecraft.leave_game"}
    criteria |= {objective: column.criterion for column, objective in names.used_columns.items()}
    lines = [Line(f"scoreboard objectives add {objective} {criterion}") for objective, criterion in criteria.items()]
    lines += [Line(f"scoreboard players set {names.constant(n)} {n}") for n in sorted(names.used_constants)]
    lines.append(Line(f"data remove storage {names.storage} stack"))
    if names.used_cells or names.used_columns:
        lines.append(_reset_if_rebuilt(output))
    lines += [_default(score, cell.default) for cell, score in names.used_cells.items()]
    if names.uses_players:
        # Whoever is offline now may have left without being counted, or may lack a field that this build added.
        lines += [
            Line(f"function {names.namespace}:mgc/admit", ("as @a",)),
            Line(f"scoreboard players reset * {_presence(names)}"),
            Line(f"scoreboard players set @a {_presence(names)} {_ONLINE}"),
        ]
    return lines


def _reset_if_rebuilt(output: Output) -> Line:
    """A task's place means nothing to other code, so a new build ends all tasks and resets the plain fields."""
    names = output.names
    code = "\n".join(f"{name} {line}" for name, (_, lines) in output.files.items() for line in lines)
    stored: list[Cell | Column] = [*names.used_cells, *names.used_columns]
    defaults = [(field.name, field.default) for field in stored if not field.saved]
    fingerprint = zlib.crc32(f"{code}{defaults}".encode()) & INT_MAX
    build = Score("#mgc.build", names.state)
    lines = [
        *(Line(f"scoreboard players reset {score}") for cell, score in names.used_cells.items() if not cell.saved),
        *(
            Line(f"scoreboard players reset * {name}")
            for column, name in names.used_columns.items()
            if not column.saved
        ),
        Line(f"scoreboard players set {build} {fingerprint}"),
    ]
    name = names.new_function("mgc/rebuilt")
    output.add(name, "Forgets the running state of another build", lines)
    return Line(f"function {name}", (f"unless score {build} matches {fingerprint}",))


def arguments(names: Names, export: Export) -> list[Line]:
    """The start of an exported function."""
    function = export.function
    lines = [Line("return fail", ("unless entity @s[type=minecraft:player]",))] if function.executor else []
    for parameter in function.parameters:
        if parameter.in_hand:
            continue
        score, text = names.variable(parameter, function), f"$({parameter.name})"
        if parameter in export.players:
            names.uses_players = True
            lines.append(Line(f"scoreboard players set {score} 0"))
            lines.append(Line(f"scoreboard players operation {score} = @s {names.ids}", (f"as {text}",), macro=True))
        else:
            lines.append(Line(f"scoreboard players set {score} {text}", macro=True))
    return [replace(line, span=function.span) for line in lines]
