"""From IR to commands, and from commands to the files of a data pack."""

from dataclasses import replace

from mgc.backend import dialects
from mgc.backend.codegen.control import FunctionCompiler
from mgc.backend.command_blocks import driver
from mgc.backend.command_blocks.board import Board
from mgc.backend.files import Files
from mgc.backend.lines import File, Line, Output
from mgc.backend.linking import link
from mgc.backend.names import Names
from mgc.backend.runtime import installation, lifecycle
from mgc.backend.runtime.fingerprint import fingerprint
from mgc.base.diagnostics import Diagnostic, InputError
from mgc.ir.analysis.frequencies import estimate
from mgc.ir.functions import Function
from mgc.ir.program import WIND_DOWN, Program, sees_players
from mgc.minecraft.releases.versions import Version


def generate(program: Program, version: Version, board: Board | None = None, *, optimised: bool = True) -> Files:
    """With a `board`, command blocks drive the game in place of the load and tick tags."""
    output = _compile(program)
    names = output.names
    pack = Files()
    if program.hits:
        reward = lifecycle.define_hit_reward(output, program.hits, program.has_events)
        pack.add_json("advancement", reward, dialects.hurt_by_player(reward, version))
    if program.player_layout and any(column.saved for column in names.used_columns):
        names.column(program.player_layout)  # A later build's migrations need it.
    for column in program.bookkeeping:
        names.column(column)
    if names.uses_players:
        lifecycle.define_admit(output, program)
        if program.copies_saved_scores:
            lifecycle.define_copying(output)
        exposed = (export.function for export in program.exports if export.players or sees_players(export.function))
        for entry in (*program.admitting, *exposed):
            has_stopped = [Line("return fail", (f"unless data storage {names.storage} build",))] * program.can_stop
            output.files[names.function(entry)].lines[:0] = [*lifecycle.admission(names), *has_stopped]
    build = fingerprint(output, program, version)
    if installation.keeps_state(names, program):
        late_load = None
        for entry in (program.tick, *(export.function for export in program.exports)):
            lines = output.files[names.function(entry)].lines
            if entry is program.tick and not board:
                lines[:] = [installation.gated(line, names, build) for line in lines]
            elif lines:
                gate = [installation.gate(names, build, explain=entry is not program.tick)]
                if not board and not entry.executor and entry.path != WIND_DOWN:
                    late_load = late_load or installation.define_late_load(output, build, names.function(program.load))
                    if entry.path.startswith("uninstall"):  # It takes over from another build, but installs nothing.
                        has_a_build = f"if data storage {names.storage} build"
                        gate.insert(0, Line(f"function {late_load}", (*gate[0].clauses, has_a_build)))
                    else:
                        gate = [replace(gate[0], clauses=(*gate[0].clauses, f"unless function {late_load}"))]
                lines[:0] = gate
    load = output.files[names.function(program.load)].lines
    load[:0] = [*installation.setup(output, program, build), *map(Line, program.first_commands)]
    installation.define_undo(output)
    if program.winds_down and installation.keeps_state(names, program):
        load.insert(0, installation.define_reinstalling(output, program, build))

    if board:
        driver.install(pack, output, program, board, build, version)
    for tag, entry in () if board else (("minecraft:load", program.load), ("minecraft:tick", program.tick)):
        if output.files[names.function(entry)].lines:
            pack.add_function_tag(tag, [names.function(entry)])
        else:
            del output.files[names.function(entry)]
    called = (program.load, program.tick, *(export.function for export in program.exports))
    pack.entries = frozenset({*map(names.function, called), *output.entries} & output.files.keys())
    for name, text in link(output, program.instance_sets, optimised=optimised):
        pack.add("function", name, "mcfunction", text.encode())
    return pack


def _compile(program: Program) -> Output:
    names = Names(program.namespace)
    output = Output(names)
    # These come first, so that no other function takes their names.
    for reserved in ("admit", "copy_saved", "refuse", "undo", "undo_one", "uninstall", "is_uninstalled", "remind"):
        names.new_function(f"mgc/{reserved}")
    for export in program.exports:
        names.export(function := export.function)
        if function.path.startswith("mgc/") and names.function(function) != f"{names.namespace}:{function.path}":
            message = f"the pack already has a function `{function.path}`"
            raise InputError(Diagnostic(message, function.span, "Start the path with the library's name."))
    for entry in (program.load, program.tick, *program.hooks.present()):
        names.function(entry)
    names.uses_players = program.hooks.recognise is not None
    if program.headcount:
        names.headcounts = dict.fromkeys(_parts_of_the_poll(program), program.headcount)
    exports = {export.function: export for export in program.exports}
    entries, frequencies = set(program.entries()), estimate(program)
    for function in reversed(program.functions()):
        lines = lifecycle.arguments(names, exports[function]) if function in exports else []
        compiler = FunctionCompiler(output, function, frequencies)
        lines += (
            compiler.compile_without_result()
            if function in exports and not function.returns_value
            else compiler.compile()
        )
        compiler.forget()
        header = f"{function.title}, {function.span.credit}" if function.span else function.title
        gives_result = function.returns_value or function in entries
        output.files[names.function(function)] = File(header, lines, function, gives_result=gives_result)
    return output


def _parts_of_the_poll(program: Program) -> set[Function]:
    """The poll, and the library's functions that never run outside it."""
    parts, called_elsewhere = {program.polls[0]}, set(program.entries())
    for function in reversed(program.functions()):
        is_the_librarys = function.span is None or function.span.is_library
        is_plain = function.resume_point is None and not function.recursive
        if is_the_librarys and is_plain and function not in called_elsewhere:
            parts.add(function)
        if function not in parts:
            called_elsewhere.update(function.callees)
    return parts
