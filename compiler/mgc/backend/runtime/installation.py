"""Writes the commands by which a pack moves into a world, takes over from another build, and moves out."""

from dataclasses import replace

from mgc.backend.lines import Line, Output
from mgc.backend.names import Names, Score
from mgc.backend.runtime.lifecycle import admit_everyone, default, new_build, presence_objective
from mgc.ir.program import ONLINE, STAY_UNINSTALLED, WIND_DOWN, Program
from mgc.minecraft.nbt import snbt_writer

FORMAT = 2
"""The version of what mgc itself stores in a world."""
_STORAGE_KEYS = (
    *("build", "stack", "arguments", "undo", "objectives", "saved", "scratch", "heap", "faults"),
    *("fields", "fields_checksum", "conversions", "refusal", "failed_build", "players"),
)
"""The compiler's own. Libraries register theirs."""


def keeps_state(names: Names, program: Program) -> bool:
    return bool(names.used_cells or names.used_columns or program.uses_storage)


def _not_installed(names: Names, build: int) -> tuple[str]:
    return (f"unless data storage {names.storage} {{build:{build}}}",)


def gate(names: Names, build: int, *, explain: bool) -> Line:
    """Keeps a build away from a world that it has not loaded: one that a newer build saved, or after uninstalling."""
    command = f"return run function {names.namespace}:mgc/refuse" if explain else "return fail"
    return Line(command, _not_installed(names, build))


def define_late_load(output: Output, build: int, load: str) -> str:
    """Defines a function that loads the pack on an empty server, and tells whether the pack is loaded now.

    An empty server stops ticking, and then runs no load function after a `/reload` from its console.
    """
    name = output.names.new_function("mgc/late_load")
    lines = [
        Line(f"function {load}", ("unless entity @a",)),
        Line(f"return run execute if data storage {output.names.storage} {{build:{build}}}"),
    ]
    output.add(name, "Loads the pack on a server that has stopped ticking", lines)
    return name


def gated(line: Line, names: Names, build: int) -> Line:
    """A line of the tick. The test comes last, so it is skipped on most ticks."""
    return replace(line, clauses=(*line.clauses, f"if data storage {names.storage} {{build:{build}}}"))


def setup(output: Output, program: Program, build: int) -> list[Line]:
    """The start of the load function. It can run any number of times."""
    names = output.names
    stateful = keeps_state(names, program)
    lines = [Line(f"scoreboard objectives add {name} dummy") for name in (names.locals, names.state, names.constants)]
    if program.can_stop:
        lines.append(Line("return fail", (f"if data storage {names.storage} {{failed_build:{build}}}",)))
    if stateful:
        lines.append(Line(f"data remove storage {names.storage} refusal"))
        lines += _refuse_newer_worlds(output, program)
    else:
        lines.append(Line(f"function {_define_giving_up(output)}", (f"if data storage {names.storage} build",)))
    lines += [Line(f"scoreboard players set {names.constant(n)} {n}") for n in sorted(names.used_constants)]
    if program.hooks.upgrade:
        upgrade = f"unless function {names.function(program.hooks.upgrade)}"
        lines.append(Line("return fail", (*_not_installed(names, build), upgrade)))
    if stateful:
        found, layout = Score("#mgc.found_layout", names.state), Score("#mgc.layout", names.state)
        if program.hooks.recognise:
            lines.append(Line("", (f"store success score {new_build(names)}", *_not_installed(names, build))))
        lines += [
            Line(f"function {_define_takeover(output, program, build)}", _not_installed(names, build)),
            default(layout, program.layout),
            Line(f"scoreboard players operation {found} = {layout}"),
            Line(f"scoreboard players set {layout} {program.layout}"),
        ]
    criteria = {objective: column.criterion for column, objective in names.used_columns.items()}
    if names.uses_players:
        criteria |= {names.ids: "dummy", presence_objective(names): "minecraft.custom:minecraft.leave_game"}
    lines += [Line(f"scoreboard objectives add {objective} {criterion}") for objective, criterion in criteria.items()]
    lines.append(Line(f"data remove storage {names.storage} stack"))
    lines += [default(score, cell.default) for cell, score in names.used_cells.items()]
    if names.uses_players:
        # Whoever is offline now may have left without being counted, or may lack a field that this build added.
        lines += [
            *admit_everyone(names, program),
            Line(f"scoreboard players reset * {presence_objective(names)}"),
            Line(f"scoreboard players set @a {presence_objective(names)} {ONLINE}"),
        ]
    return lines


def _refuse_newer_worlds(output: Output, program: Program) -> list[Line]:
    names = output.names
    reason = f"{program.title} is not running: it was uninstalled, or a newer version of it has saved this world."
    refusal = [Line(f"tellraw @s {snbt_writer.write({'text': reason, 'color': 'red'})}"), Line("return fail")]
    if program.hooks.upgrade:
        recorded = {"storage": names.storage, "nbt": "refusal[]", "interpret": True, "separator": " ", "color": "red"}
        is_recorded = f"if data storage {names.storage} refusal"
        refusal[:1] = [
            Line(f"tellraw @s {snbt_writer.write(recorded)}", (is_recorded,)),
            refusal[0].behind([f"unless data storage {names.storage} refusal"]),
        ]
    output.add(f"{names.namespace}:mgc/refuse", "Says why a function did nothing", refusal)

    warning = "has changed nothing, because a newer version of it has saved this world. Install that version again."
    name = names.new_function("mgc/too_new")
    output.add(name, "Tells the players and the log", [Line(f"say {names.namespace} {warning}")])
    versions = (("#mgc.format", FORMAT), ("#mgc.layout", program.layout))
    return [
        Line(f"return run function {name}", (f"if score {holder} {names.state} matches {version + 1}..",))
        for holder, version in versions
    ]


def _define_takeover(output: Output, program: Program, build: int) -> str:
    """A task's place means nothing to other code, so a new build ends all tasks and resets the plain fields."""
    names = output.names
    lasting = [objective for column, objective in names.used_columns.items() if column.saved]
    passing = [objective for column, objective in names.used_columns.items() if not column.saved]
    lasting += [names.ids, presence_objective(names)] if names.uses_players else []
    record = f"storage {names.storage} objectives"

    def removal(objective: str) -> str:
        return f'{{command:"scoreboard objectives remove {objective}"}}'

    lines = [
        *_replay(output, "undo.pending", "objectives.passing"),
        *(Line(f"scoreboard players reset {score}") for cell, score in names.used_cells.items() if not cell.saved),
        # The list that was just replayed lacks a field that has been saved until now.
        *(Line(f"scoreboard objectives remove {objective}") for objective in passing),
        *_record_plain_fields(names, program),
        *(Line(f"data modify {record}.passing append value {removal(objective)}") for objective in passing),
        *(
            Line(
                f"data modify {record}.lasting append value {removal(objective)}",
                (f"unless data {record}.lasting[{removal(objective)}]",),
            )
            for objective in lasting
        ),
        *[Line(f"data remove storage {names.storage} failed_build")] * program.can_stop,
        Line(f"scoreboard players set #mgc.format {names.state} {FORMAT}"),
        Line(f"data modify storage {names.storage} build set value {build}"),
    ]
    name = names.new_function("mgc/take_over")
    output.add(name, "Undoes and forgets what another build left running", lines)
    _define_uninstaller(output, program)
    return name


def _define_giving_up(output: Output) -> str:
    name = output.names.new_function("mgc/take_over")
    lines = [*_replay(output, "undo.pending"), Line(f"data remove storage {output.names.storage} build")]
    output.add(name, "Undoes what a build that kept state left running", lines)
    return name


def define_reinstalling(output: Output, program: Program, build: int) -> Line:
    """Gives the load function's first line. A schedule marks the pack as uninstalled, as it goes with the pack."""
    names = output.names
    stay, load = f"{names.namespace}:{STAY_UNINSTALLED}", names.function(program.load)
    is_taken = any(export.function.path == "install" for export in program.exports)
    install = f"{names.namespace}:{'mgc/' * is_taken}install"
    lines = [
        Line(f"schedule clear {stay}"),
        Line(f"scoreboard players set #mgc.uninstalling {names.state} 0", (f"if data storage {names.storage} build",)),
        Line(f"function {load}", _not_installed(names, build)),
        Line(f"return run execute if data storage {names.storage} {{build:{build}}}"),
    ]
    output.add(install, "Stops uninstalling, or installs the game again", lines)
    output.entries.add(install)
    output.add(stay, "Keeps the game from being installed by a reload", [Line(f"schedule function {stay} 60s")])
    is_uninstalled, remind = f"{names.namespace}:mgc/is_uninstalled", f"{names.namespace}:mgc/remind"
    output.add(is_uninstalled, "Tells by clearing the mark", [Line(f"return run schedule clear {stay}")])
    reminder = f"say {names.namespace} is uninstalled. Delete it from the datapacks folder, or run /function {install}"
    output.add(remind, "Tells the players and the log", [Line(reminder), Line(f"function {stay}")])
    return Line(f"return run function {remind}", (f"if function {is_uninstalled}",))


def _record_plain_fields(names: Names, program: Program) -> list[Line]:
    if not program.plain_fields:
        return []
    merge = Line(f"data modify storage {names.storage} fields merge value {program.plain_fields}")
    return [merge] if program.hooks.upgrade else [merge, Line(f"data remove storage {names.storage} fields_checksum")]


def _replay(output: Output, *lists: str) -> list[Line]:
    storage = f"storage {output.names.storage}"
    lines = []
    for path in lists:
        lines.append(Line(f"data modify {storage} undo.due append from {storage} {path}[]"))
        lines.append(Line(f"data remove {storage} {path}"))
    return [*lines, Line(f"function {output.names.namespace}:mgc/undo")]


def define_undo(output: Output) -> None:
    """Worlds hold commands that name `mgc/undo_one`, so every later build must have it."""
    namespace, due = output.names.namespace, f"storage {output.names.storage} undo.due"
    output.add(f"{namespace}:mgc/undo_one", "Runs one recorded command", [Line("$(command)", macro=True)])
    lines = [
        Line("return 0", (f"unless data {due}[0]",)),
        Line(f"function {namespace}:mgc/undo_one with {due}[-1]"),
        Line(f"data remove {due}[-1]"),
        Line(f"function {namespace}:mgc/undo"),
    ]
    output.add(f"{namespace}:mgc/undo", "Runs the recorded commands that are due, newest first", lines)


def _define_uninstaller(output: Output, program: Program) -> None:
    names = output.names
    lines = [
        *_replay(output, "objectives.lasting", "objectives.passing", "undo.pending"),
        *(Line(f"scoreboard objectives remove {name}") for name in (names.locals, names.state, names.constants)),
        *(Line(f"tag @a remove {tag}") for tag in (f"{names.namespace}.admin", *names.used_tags)),
        *(Line(f"data remove storage {names.storage} {key}") for key in (*_STORAGE_KEYS, *program.storage_keys)),
        Line("data remove storage mgc:registry allowance"),  # Any pack may have forced a chunk, and counted it there.
        Line(f"schedule clear {names.namespace}:{WIND_DOWN}"),
    ]
    output.add(names.uninstaller, "Removes what this and every earlier build has stored", lines)
