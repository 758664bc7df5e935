"""Builds the functions that place a game's board of command blocks, answer its blocks, and remove it."""

import zlib

from mgc.backend.command_blocks import board as layout
from mgc.backend.command_blocks import structures
from mgc.backend.command_blocks.board import PLACE, REMOVE, Board
from mgc.backend.files import Files
from mgc.backend.lines import Line, Output
from mgc.backend.runtime import installation, lifecycle
from mgc.ir.expressions import Cell
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.statements import Return
from mgc.minecraft.nbt import snbt_writer
from mgc.minecraft.releases.versions import Version

_EVERY_BOARD = "mgc:hold_boards"
"""A function tag that all packs share. Boards can share a chunk, so when one lets go, the others force theirs again."""
_ENABLE = "/gamerule command_blocks_work true"
_WATCH_PERIOD = "10s"


def install(pack: Files, output: Output, program: Program, board: Board, build: int, version: Version) -> None:
    """Does the job of the load and tick tags."""
    driver = _Driver(output, program, board, build)
    driver.define_running()
    driver.define_placing()
    driver.define_removing()
    ticking = [output.names.function(program.tick), *driver.define_outputs()]
    pack.add_function_tag(f"{program.namespace}:mgc/tick", ticking)
    pack.add_function_tag(_EVERY_BOARD, [driver.name("hold")])
    on_the_board = ("set_up", *(f"show/{function.path}" for function in board.outputs))
    output.entries |= {*map(driver.name, on_the_board), f"{program.namespace}:{PLACE}", f"{program.namespace}:{REMOVE}"}
    pack.add("structure", driver.template, "nbt", structures.write(driver.blocks, version))


class _Driver:
    """The world records the board under `blocks`: its corner, its plan, and the commands that take it away."""

    def __init__(self, output: Output, program: Program, board: Board, build: int) -> None:
        self._output, self._names, self._program, self._board, self._build = output, output.names, program, board, build
        self._namespace, self._storage = program.namespace, f"storage {output.names.storage}"
        self._is_placed = f"data {self._storage} blocks.corner"
        self.template = f"{program.namespace}:blocks"
        self.blocks = layout.blocks(board, output.names, lifecycle.presence_objective(output.names))
        self._width, _, self._depth = structures.size_of(self.blocks)
        self._box = f"~ ~ ~ ~{self._width - 1} ~ ~{self._depth - 1}"
        self._plan = zlib.crc32(repr(self.blocks).encode()) >> 1

    def name(self, path: str) -> str:
        return f"{self._namespace}:mgc/blocks/{path}"

    def _define(self, path: str, header: str, *lines: Line) -> str:
        """Gives the command that calls the function."""
        self._output.add(self.name(path), header, list(lines))
        return f"function {self.name(path)}"

    def _telling(self, text: str, *, colour: str, click: str = "") -> list[Line]:
        """To the player who ran the function. The console and command blocks hear only `say`."""
        text = f"{text} {click}".strip()
        message: dict[str, object] = {"text": f"[{self._program.title}] {text}", "color": colour}
        if click:
            message["click_event"] = {"action": "suggest_command", "command": click}
        return [
            Line(f"tellraw @s {snbt_writer.write(message)}"),
            Line(f"say [{self._namespace}] {text}", ("unless entity @s[type=minecraft:player]",)),
        ]

    def _refusal(self, path: str, text: str, *first: Line, click: str = "") -> str:
        lines = self._telling(text, colour="red", click=click)
        return "return run " + self._define(path, "Says why nothing happened", *first, *lines, Line("return fail"))

    def _at_the_corner(self, path: str, call: str) -> str:
        moved = Line(call, ("in minecraft:overworld", "positioned $(x) $(y) $(z)"), macro=True)
        return f"{self._define(path, 'Goes to the corner of the board', moved)} with {self._storage} blocks.corner"

    def define_running(self) -> None:
        names, program, storage = self._names, self._program, self._storage
        outdated = self._telling(
            "The command blocks are from another build, and lack some of this one's. Place them anew, after",
            colour="yellow",
            click=f"/function {self._namespace}:{REMOVE}",
        )
        load = self._define(
            "load",
            "Loads the game, and tells whether it can run in this world",
            Line(f"data modify {storage} blocks.tried set value {self._build}"),
            Line(f"function {names.function(program.load)}"),
            # Hits that landed while the game stood still do not count.
            *([Line(f"scoreboard players set @a {names.column(program.hits)} 0")] if program.hits else []),
            *(Line(f"scoreboard players set {layout.output_scores(names, f)[1]} -1") for f in self._board.outputs),
            Line(
                self._define("outdated", "Says that the board no longer fits", *outdated),
                (f"if {self._is_placed}", f"unless data {storage} blocks{{plan:{self._plan}}}"),
            ),
            installation.gate(names, self._build, explain=False),
            Line(f"data remove {storage} blocks.tried"),
            Line("return 1"),
        )
        unturned = (
            "if block ~2 ~ ~ minecraft:repeating_command_block[facing=east]",
            f"if block ~ ~ ~-1 minecraft:{layout.SIGN}",
        )
        self._define(
            "set_up",
            "The set-up block runs this. It adopts a board that `place template` or a structure block has put down",
            Line(
                f"function {self.name('record')}",
                (f"unless {self._is_placed}", "if dimension minecraft:overworld", *unturned, "positioned ~ ~ ~-1"),
            ),
            Line(f"function {self.name('hold')}"),
            Line(load),
        )
        catch_up = self._define(
            "catch_up",
            "Lets this build take over from another under a lever that is on. It tries once",
            Line("return fail", (f"unless data {storage} build",)),
            Line("return fail", (f"if data {storage} blocks{{tried:{self._build}}}",)),
            Line(f"return run {load}"),
        )
        gate, tick = installation.gate(names, self._build, explain=False), self._lines(program.tick)
        tick[: gate in tick] = [Line(gate.command, (*gate.clauses, f"unless {catch_up}"))]
        self._define_refusals()

    def _lines(self, function: Function) -> list[Line]:
        return self._output.files[self._names.function(function)].lines

    def _define_refusals(self) -> None:
        enabled = self._define("are_enabled", "Reads the game rule", Line("return run gamerule command_blocks_work"))
        self._unless_enabled = Line(
            self._refusal(
                "disabled", "Command blocks are disabled here, and this game runs on them. Run", click=_ENABLE
            ),
            (f"unless {enabled}",),
        )
        unplaced = self._refusal(
            "unplaced", "The game runs on command blocks. Place them with", click=f"/function {self._namespace}:{PLACE}"
        )
        off = "The game is not set up: switch its lever on. If it is on, a newer version has saved this world."
        lines = [self._unless_enabled, Line(unplaced, (f"unless {self._is_placed}",)), Line(self._refusal("off", off))]
        self._output.add(f"{self._namespace}:mgc/refuse", "Says why a function did nothing", lines)
        warned = f"{self._storage} blocks.warned"
        self._define(
            "watch",
            "Says so, once, when command blocks have been disabled, since none of them can",
            Line(f"schedule function {self.name('watch')} {_WATCH_PERIOD}"),
            Line(f"return run data remove {warned}", (f"if {enabled}",)),
            Line(f"function {self.name('disabled')}", (f"unless data {warned}",)),
            Line(f"data modify {warned} set value true"),
        )

    def define_outputs(self) -> list[str]:
        names, readings = self._names, []
        loud, silent = (installation.gate(names, self._build, explain=explain) for explain in (True, False))
        for function in self._board.outputs:
            value, shown = layout.output_scores(names, function)
            match function.body, [line for line in self._lines(function) if line != loud]:
                case (Return(Cell() as cell),), [_]:
                    reading = f"scoreboard players get {names.cell(cell)}"
                case _, lines:
                    reading = self._define(
                        f"read/{function.path}", self._output.files[names.function(function)].header, silent, *lines
                    )
            readings.append(Line(reading, (f"store result score {value}",)))
            self._define(
                f"show/{function.path}",
                "Sets the block on the right of the chain block that runs this",
                Line(f"scoreboard players operation {shown} = {value}"),
                Line(f"return run setblock ^-1 ^ ^ minecraft:{layout.ON}", (f"if score {value} matches 1..",)),
                Line(f"setblock ^-1 ^ ^ minecraft:{layout.OFF}"),
            )
        if not readings:
            return []
        self._define("outputs", "Reads the outputs", *readings)
        return [self.name("outputs")]

    def _define_forcing(self) -> str:
        """The game wants one block more than the template to be loaded, on each axis."""
        took, lines = f"{self._storage} blocks", []
        for x in (*range(0, self._width, 16), self._width):
            for z in (*range(0, self._depth, 16), self._depth):
                undo = f'{{command:"forceload remove ~{x} ~{z}"}}'
                lines += [
                    Line(f"forceload add ~{x} ~{z}", (f"store success {took}.took byte 1",)),
                    Line(f"data modify {took}.undo prepend value {undo}", (f"if data {took}{{took:1b}}",)),
                ]
        force = self._define("force", "Forces the board's chunks, and notes those that were not forced yet", *lines)
        held = Line(self._at_the_corner("force_there", force), (f"if {self._is_placed}",))
        self._define("hold", "Keeps the board loaded", held)
        return force

    def _define_recording(self, force: str) -> str:
        corner = f"{self._storage} blocks.corner"
        locate = self._define(
            "locate",
            "Stores where a marker is, and removes it",
            *(
                Line(f"data get entity @s Pos[{index}]", (f"store result {corner}.{axis} int 1",))
                for index, axis in enumerate("xyz")
            ),
            Line("kill @s"),
        )
        # The newest command runs first. Signs and the lever go before what they hang on, or they would drop as items.
        kinds = dict.fromkeys((layout.SIGN, "lever", layout.ON, layout.OFF, *(block.block for block in self.blocks)))
        fills = (f"fill {self._box} minecraft:air replace minecraft:{kind}" for kind in reversed(kinds))
        return self._define(
            "record",
            "Notes where the board is, and how any later build can take it away",
            Line(force),
            Line(locate, ("align xyz", "positioned ~0.5 ~0.5 ~0.5", "summon minecraft:marker")),
            Line(f"data modify {self._storage} blocks.plan set value {self._plan}"),
            *(Line(f'data modify {self._storage} blocks.undo append value {{command:"{fill}"}}') for fill in fills),
            Line(f"schedule function {self.name('watch')} {_WATCH_PERIOD}"),
        )

    def define_placing(self) -> None:
        force = self._define_forcing()
        # Comparing a box with itself counts its blocks that are not air.
        count = Line(f"return run execute if blocks {self._box} ~ ~ ~ masked")
        put = Line(f"return run place template {self.template} ~ ~ ~")
        needs = f"The command blocks need empty space at your feet: {self._width} blocks east by {self._depth} south."
        no_room = self._refusal("no_room", needs, Line(f"function {self.name('undo')}"))
        here = self._define(
            "place_here",
            "Places the board, with its north-west corner here",
            Line(force),
            Line(no_room, (f"if {self._define('count', 'Counts the blocks in the way', count)}",)),
            Line(no_room, (f"unless {self._define('put', 'Places the template', put)}",)),
            Line(self._define_recording(force)),
            *self._telling(
                "The command blocks are placed, to the south-east. Their lever runs the game.", colour="green"
            ),
            Line("return 1"),
        )
        again = self._refusal(
            "placed_already",
            "The command blocks are placed already. To move them, first run",
            click=f"/function {self._namespace}:{REMOVE}",
        )
        elsewhere = self._refusal(
            "wrong_dimension", "Place the command blocks in the overworld. They serve every dimension."
        )
        lines = [
            self._unless_enabled,
            Line(again, (f"if {self._is_placed}",)),
            Line(elsewhere, ("unless dimension minecraft:overworld",)),
            Line(f"return run {here}", ("positioned ~1 ~ ~1",)),
        ]
        self._output.add(f"{self._namespace}:{PLACE}", "Places the command blocks that run the game", lines)

    def define_removing(self) -> None:
        storage = self._storage
        undo = self._define(
            "undo",
            "Runs the recorded commands, which count from the board's corner",
            Line(f"data modify {storage} undo.due append from {storage} blocks.undo[]"),
            Line(f"data remove {storage} blocks"),
            Line(f"function {self._namespace}:mgc/undo"),
        )
        take_away = self._define(
            "take_away",
            "Removes the board, and lets go of its chunks",
            Line(f"function {self.name('hold')}"),
            Line(self._at_the_corner("undo_there", undo)),
            Line(f"schedule clear {self.name('watch')}"),
            Line(f"function #{_EVERY_BOARD}"),
        )
        lines = [
            Line(self._refusal("none", "No command blocks are placed."), (f"unless {self._is_placed}",)),
            Line(take_away),
            *self._telling(
                "The command blocks are removed. The game stands still, and keeps its data.", colour="green"
            ),
            Line("return 1"),
        ]
        self._output.add(f"{self._namespace}:{REMOVE}", "Removes the command blocks that run the game", lines)
        self._output.files[self._names.uninstaller].lines[:0] = [
            Line(take_away, (f"if {self._is_placed}",)),
            Line(f"data remove {storage} blocks"),
        ]
