"""Runs tests in the format of the PackTest mod, so that one file serves here and on a real server."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import product, takewhile

from mgc.minecraft.commands.function_files import FunctionLine, command_lines
from mgc.minecraft.commands.syntax import CommandError
from mgc.minecraft.packs import Pack
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.versions import Version
from mgc.sim.data import structures
from mgc.sim.engine.resources import Json, Resources
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed, NotModelled, SimulationError, StackEntry, unforeseen_as_errors
from mgc.sim.faults import FaultLog
from mgc.sim.packtest import ward
from mgc.sim.packtest.commands import RUNNING, Failed, Running, Succeeded, spawn_dummy
from mgc.sim.packtest.grammar import COMMAND_TREE
from mgc.sim.server import Server
from mgc.sim.state.geometry import BlockPos, Vec
from mgc.sim.state.level import BlockState
from mgc.sim.state.terrain import GROUND, Landscape

_DIRECTIVE = re.compile(r"#\s*@(\w+)(?:\s+(.+))?")
_ALIASES = {"max_ticks": "timeout", "structure": "template", "sky_access": "skyaccess"}
_DEFAULT_TIMEOUT = 100
_CORNER = (8, GROUND, 8)
_BARRIER = BlockState("minecraft:barrier", (("waterlogged", "false"),))


class _ModdedServer(Server):
    _extra_commands = COMMAND_TREE


@dataclass(frozen=True)
class Verdict:
    name: str
    problem: str = ""
    """Empty if the test passed."""
    optional: bool = False
    warnings: tuple[str, ...] = ()
    """The functions and tags that did not load, and the chunks that were forgotten."""


def test_names(packs: list[Pack], version: Version) -> list[str]:
    return Resources(packs, version).names("test")


def run_test(packs: list[Pack], name: str, version: Version, seed: int = 0, as_ward: bool = False) -> Verdict:
    """Each test gets a new world. With `as_ward`, that is one like mcward's."""
    text = (Resources(packs, version).file("test", name) or b"").decode(errors="replace")
    header = (
        _DIRECTIVE.fullmatch(line.strip()) for line in takewhile(lambda line: line.startswith("#"), text.splitlines())
    )
    directives = {_ALIASES.get(found[1], found[1]): found[2] or "true" for found in header if found}
    problem, log = "", list[str]()
    try:
        if any(line.rstrip().endswith("\\") and not line.lstrip().startswith("#") for line in text.splitlines()):
            raise Failed("PackTest does not support a `\\` at the end of a line")
        with unforeseen_as_errors():
            terrain: Landscape = "superflat" if as_ward else "flat"
            server = _ModdedServer(*packs, version=version, seed=seed, strict=False, start=False, terrain=terrain)
            corner = ward.prepare(server.world, seed) if as_ward else _CORNER
            log = server.log
            try:
                with suppress(Succeeded):
                    _Run(server, name, directives, corner, as_ward).play(list(command_lines(text)))
            finally:
                FaultLog().check(server.world)  # It is the cause of whatever else went wrong.
    except (SimulationError, CommandFailed, CommandError) as error:
        problem = str(error)
    warnings = (e for e in log if " does not load" in e.partition("\n")[0] or e.startswith(ward.FORGOTTEN))
    return Verdict(name, problem, directives.get("optional", "false").lower() == "true", tuple(warnings))


class _Run:
    def __init__(self, server: Server, name: str, directives: dict[str, str], corner: BlockPos, as_ward: bool) -> None:
        self.corner, self.as_ward = corner, as_ward
        self.server, self.world, self.name, self.directives = server, server.world, name, directives
        if not re.fullmatch(r"[0-9]{1,9}", directives.get("timeout", "0")):
            raise Failed(f"`@timeout {directives['timeout']}` is not a number of ticks")
        self.ticks_left = int(directives.get("timeout", _DEFAULT_TIMEOUT))

    def play(self, lines: list[FunctionLine]) -> None:
        self._each(lines, lambda line: self.world.engine.step(line.text))
        source = self._prepare()
        self._each(lines, lambda line: self._step(line, source))

    def _each(self, lines: list[FunctionLine], action: Callable[[FunctionLine], object]) -> None:
        for line in lines:
            try:
                with unforeseen_as_errors():
                    action(line)
            except (SimulationError, CommandError) as error:
                failure = error if isinstance(error, SimulationError) else Failed(f"the line does not parse: {error}")
                failure.stack.append(StackEntry(self.name, line.number, line.text))
                failure.message += "".join(f"\n  log: {entry}" for entry in self.world.log[-3:])
                raise failure from None

    def _prepare(self) -> Source:
        world, source = self.world, self.world.source()
        source.position = Vec(*map(float, self.corner))
        template = qualified(self.directives.get("template", "empty"))
        structure = None if template == "minecraft:empty" else structures.load(world, template)
        width, height, depth = structure.size if structure else (1, 1, 1)
        far = source.position.plus(width, height, depth)
        RUNNING.set(Running((*source.position.plus(-1, -1, -1), *far.plus(1, 1, 1))))
        (west, north), (east, south) = source.position.chunk, far.chunk
        world.overworld.forced |= set(product(range(west, east + 1), range(north, south + 1)))
        self.server.tick()
        if structure:
            structure.place(world, world.overworld, self.corner)
        has_roof = self.directives.get("skyaccess", "false").lower() != "true"
        for x, y, z in product(range(-1, width + 1), range(-1, height + 1), range(-1, depth + 1)):
            if x in (-1, width) or z in (-1, depth) or y == -1 or (y == height and has_roof):
                world.overworld.set_block(source.position.plus(x, y, z).block, _BARRIER)
        for function in self._setup_functions(self.directives.get("environment", "default")):
            world.engine.run_by_name(function, world.source())
        self.server.tick()
        if place := self.directives.get("dummy"):
            spot = source.copy()
            written = "~0.5 ~ ~0.5" if place == "true" else place
            coordinates = world.parser.parse(f"summon pig {written}").stages[0]["pos"]
            spot.position = source.position_of(coordinates, centred=True)
            source.entity = spawn_dummy(spot, f"Dummy{world.random.randrange(100, 1000)}")
        return source

    def _setup_functions(self, environment: Json) -> Iterator[str]:
        if environment in ("default", "minecraft:default"):
            return
        definition = self.world.resources.inline_or_named("test_environment", environment)
        match kind := qualified(definition["type"]).removeprefix("minecraft:"):
            case "all_of":
                for part in definition["definitions"]:
                    yield from self._setup_functions(part)
            case "function":
                yield from map(qualified, filter(None, [definition.get("setup")]))
            case "game_rules":
                self.world.rules |= {
                    name.removeprefix("minecraft:"): value for name, value in definition["rules"].items()
                }
            case "weather":
                self.world.weather = definition["weather"]
            case "time_of_day" | "clock_time":
                self.world.clock["time"] = definition["time"]
            case _:
                raise NotModelled(f"the test environment `{kind}`")

    def _step(self, line: FunctionLine, source: Source) -> None:
        first = self.world.parser.parse(line.text).stages[0]
        if first.words == ("await", "delay"):
            for _ in range(first["time"]):
                self._tick(Failed("the delay is longer than the timeout"))
            return
        while True:
            try:
                self.world.engine.start(lambda: self.world.engine.step(line.text)(source))
                return
            except Failed as failure:
                if first.words[0] != "await":
                    raise
                self._tick(failure)

    def _tick(self, on_timeout: Failed) -> None:
        if self.ticks_left <= 0:
            on_timeout.message = f"timed out: {on_timeout.message}"
            raise on_timeout
        self.ticks_left -= 1
        RUNNING.get().chat_read = {player: len(player.screen.chat) for player in self.world.players.values()}
        self.server.tick()
        if self.as_ward:
            ward.forget_unloaded(self.world)
