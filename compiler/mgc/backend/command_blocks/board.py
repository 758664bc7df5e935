"""Lays out a game's board of command blocks: which blocks it gets, where they stand, and what their signs say.

It is one block high, and its signs face north. Its blocks hold only names, so it outlasts most rebuilds.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from mgc.backend.command_blocks.structures import StructureBlock
from mgc.backend.names import Names, Score, word
from mgc.ir.bodies import descend
from mgc.ir.expressions import Var
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.statements import Call, Run

PLACE, REMOVE = "blocks/place", "blocks/remove"
SIGN, ON, OFF = "oak_wall_sign", "redstone_block", "gray_concrete"
_FIRST_OUTPUT_X = 5
_INPUTS_IN_A_ROW = 8
_FIRST_INPUT_Z, _ROW_DEPTH = 6, 4
_SIGN_WIDTH = 15


@dataclass(frozen=True)
class Board:
    inputs: tuple[Function, ...]
    """Each gets an impulse block."""
    outputs: tuple[Function, ...]
    """Each gets a block that is redstone while it gives True."""


def plan(program: Program, exported: Collection[str], predicates: Collection[str]) -> Board:
    """`exported` names the game's own functions, and `predicates` those of them that give a bool."""
    plain = [
        export.function
        for export in program.exports
        if export.function.path in exported
        and not export.strings
        and all(parameter.is_bound for parameter in export.function.parameters)
    ]
    outputs = tuple(f for f in plain if f.path in predicates and not f.executor and _only_reads(f, set()))
    return Board(tuple(function for function in plain if function not in outputs), outputs)


def _only_reads(function: Function, seen: set[Function]) -> bool:
    seen.add(function)
    for statement in descend(function.body):
        if isinstance(statement, Call):
            if statement.function not in seen and not _only_reads(statement.function, seen):
                return False
        elif isinstance(statement, Run) and statement.result is None:
            return False  # It shows something.
        elif not all(isinstance(location, Var) for location in statement.own_writes()):
            return False
    return True


def output_scores(names: Names, function: Function) -> tuple[Score, Score]:
    """An output's value, and the value that its block shows."""
    name = word(function.path)
    return Score(f"#mgc.output.{name}", names.state), Score(f"#mgc.shown.{name}", names.state)


def blocks(board: Board, names: Names, presence: str) -> list[StructureBlock]:
    return [*_driver(names.namespace, presence), *_outputs(board, names), *_inputs(board, names)]


def _driver(namespace: str, presence: str) -> Iterator[StructureBlock]:
    # The lever touches both blocks. The game updates its west side first, so the set-up runs before the first tick.
    yield _command_block(0, 1, "command_block", "up", f"function {namespace}:mgc/blocks/set_up")
    yield _sign(0, 0, "Set-up", namespace)
    yield StructureBlock((1, 0, 1), "lever", {"face": "wall", "facing": "east", "powered": "false"})
    # Only this target has the tag, so a board that is left behind cannot tick another build a second time.
    yield _command_block(2, 1, "repeating_command_block", "east", f"function #{namespace}:mgc/tick")
    yield _sign(2, 0, "Tick", namespace)
    # A crash counts nobody as having left, and no load function runs afterwards to make up for it.
    yield _chain(3, f"execute unless entity @a[limit=1] run scoreboard players reset * {presence}")
    yield _sign(3, 0, "Tick", "notices an empty server")


def _outputs(board: Board, names: Names) -> Iterator[StructureBlock]:
    for number, function in enumerate(board.outputs):
        x, (value, shown) = _FIRST_OUTPUT_X + 2 * number, output_scores(names, function)
        redraw = f"function {names.namespace}:mgc/blocks/show/{function.path}"
        yield _chain(x - 1, "")  # It keeps the wires of two outputs apart.
        yield _chain(x, f"execute unless score {value} = {shown} run {redraw}")
        yield _sign(x, 0, "Output", function.path)
        yield StructureBlock((x, 0, 2), OFF)


def _inputs(board: Board, names: Names) -> Iterator[StructureBlock]:
    for number, function in enumerate(board.inputs):
        row, column = divmod(number, _INPUTS_IN_A_ROW)
        x, z = 2 * column, _FIRST_INPUT_Z + _ROW_DEPTH * row
        executor = "execute as @p at @s run " if function.executor else ""
        yield _command_block(x, z, "command_block", "up", f"{executor}function {names.function(function)}")
        yield _sign(x, z - 1, "Nearest player" if function.executor else "Run", function.path)


def _command_block(x: int, z: int, kind: str, facing: str, command: str) -> StructureBlock:
    # A block that tracks no output sends nothing to the ops' chat or the log.
    data = {"Command": command, "auto": kind == "chain_command_block", "TrackOutput": False}
    return StructureBlock(
        (x, 0, z), kind, {"conditional": "false", "facing": facing}, {"id": "minecraft:command_block", **data}
    )


def _chain(x: int, command: str) -> StructureBlock:
    return _command_block(x, 1, "chain_command_block", "east", command)


def _sign(x: int, z: int, heading: str, name: str) -> StructureBlock:
    lines = [""]
    for piece in re.findall(rf"[^ /_]{{1,{_SIGN_WIDTH - 1}}}[ /_]?|[ /_]", name):
        if len(lines[-1] + piece) > _SIGN_WIDTH:
            lines.append("")
        lines[-1] += piece
    text = {"messages": [heading, *lines[-3:], "", ""][:4], "color": "black", "has_glowing_text": False}
    data = {"id": "minecraft:sign", "front_text": text, "is_waxed": True}
    return StructureBlock((x, 0, z), SIGN, {"facing": "north", "waterlogged": "false"}, data)
