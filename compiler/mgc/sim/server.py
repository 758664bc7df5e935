"""The simulated server, as a test or the console drives it."""

import os
import re
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Unpack

from mgc.base.diagnostics import did_you_mean
from mgc.check.layout_rules import check_metadata
from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import CommandError
from mgc.minecraft.nbt import Compound
from mgc.minecraft.packs import Pack, choose_release, read_pack
from mgc.minecraft.releases import languages
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.versions import VERSIONS, Version
from mgc.sim.client import CannotDo, Client
from mgc.sim.cost import Cost
from mgc.sim.data.languages import lines_of
from mgc.sim.engine import ticking
from mgc.sim.engine.chains import compile_command
from mgc.sim.engine.functions import Engine
from mgc.sim.engine.resources import Resources
from mgc.sim.errors import NotModelled, PackError
from mgc.sim.fields import owners
from mgc.sim.fields.games import descriptions
from mgc.sim.interaction import connections
from mgc.sim.listening import Printed
from mgc.sim.options import Chosen, Options
from mgc.sim.state.entities import Entity
from mgc.sim.state.player import Player
from mgc.sim.state.world import World

type PackLike = str | os.PathLike[str] | Mapping[str, bytes] | Pack
"""A folder, a zip, or a pack's files by path."""

CONSOLE_LEVEL = 4


@dataclass(frozen=True)
class Result:
    """A `Result` is what came of running one command."""

    success: bool
    """Tells whether the command succeeded."""
    value: int | None
    """Holds the command's result. It is None if there was none, as for a function without `return`."""
    cost: Cost
    """Holds the work that the command took."""
    messages: tuple[str, ...] = ()
    """Lists what the command said to whoever ran it: why it failed, or the data asked for."""
    replies: tuple[str, ...] = ()
    """Holds the chat that functions sent to whoever ran them, if that was the console. A real one is not shown it."""


def _opened(pack: PackLike) -> Pack:
    if isinstance(pack, Pack):
        return pack
    return Pack("pack", pack) if isinstance(pack, Mapping) else read_pack(Path(pack))


def _release_named(name: str) -> Version:
    if name not in VERSIONS:
        raise ValueError(f"unknown Minecraft version {name!r}; use one of {', '.join(VERSIONS)}")
    return VERSIONS[name]


def _check_name(name: str) -> None:
    if not re.fullmatch(r"[A-Za-z0-9_]{1,16}", name):
        raise CannotDo(f"{name!r} is not a player's name: use up to 16 of A-Z, a-z, 0-9 and _")


class Server:
    """A `Server` is a simulated Minecraft server. It starts with the packs loaded and one tick run.

    With `strict`, a fault that the game would only log raises `PackError`: a function that does not load or is
    missing, a macro that fails, an exhausted budget. Without it they go to `log`. The other keywords turn on
    habits of real servers, such as `spam_kick`. With `prints`, it listens to what the games print.
    """

    _extra_commands = ""

    def __init__(
        self,
        *packs: PackLike,
        version: str | Version | None = None,
        seed: int = 0,
        strict: bool = True,
        start: bool = True,
        prints: bool = True,
        **options: Unpack[Chosen],
    ) -> None:
        asked = _release_named(version) if isinstance(version, str) else version
        self._sources = packs
        loaded = self._read()
        release = asked or choose_release(loaded)[0]
        self.world = World(loaded, release, seed, strict, Options(**options), compile_command, self._extra_commands)
        """The simulator's insides. They are not part of the public surface."""
        self._clients: dict[str, Client] = {}
        self.world.listener.is_on, self.world.fields_of = prints, partial(owners.of_entity, self)
        self._check_formats()
        self._open_world()
        self.save()
        if start:
            self.tick()

    def _begin(self, seed: int, options: Options) -> None:
        """Replaces the world with a new one that has the same packs, and has not ticked."""
        self._clients = {}
        self.world.engine.forget_macros_and_failures()
        self.world.begin(seed, options)
        self._open_world()
        self.save()

    def _open_world(self) -> None:
        world = self.world
        world.resources.read_registries()
        world.resources.read_reloadable(world.report_error)
        world.open_levels()
        for level in world.levels.values():
            level.unload()
        world.empty_ticks = 0
        self._ask_for_prints()
        if world.options.paper:
            connections.renew_collision_team(world)

    def _ask_for_prints(self) -> None:
        for game in descriptions(self.world.resources.packs) if self.world.listener.is_on else ():
            if game["prints"]:
                self.world.listener.ask(self.world, game["namespace"])

    def _read(self) -> list[Pack]:
        packs = [_opened(pack) for pack in self._sources]
        for pack in packs:
            if not isinstance(pack.metadata.get("pack"), dict):
                raise PackError(f"{pack.name} is not a data pack: it has no valid pack.mcmeta at its top")
        return packs

    def _enabled(self, replacements: tuple[PackLike, ...] = ()) -> list[Pack]:
        """Reads the packs again. Those that `/datapack` has disabled or moved stay so, unless all are replaced."""
        self._sources = replacements or self._sources
        packs, known = self._read(), {"vanilla": True} if replacements else self.world.packs
        present = dict.fromkeys(("vanilla", *(f"file/{pack.name}" for pack in packs)), True)
        self.world.packs = {name: known.get(name, True) for name in known | present if name in present}
        order = [name for name, is_enabled in self.world.packs.items() if is_enabled]
        below = order[: order.index("vanilla")] if "vanilla" in order else []
        hidden = (path for pack in packs if f"file/{pack.name}" in below for path in pack.data(self.world.version))
        if "vanilla" not in order or any(re.match(r"minecraft/(?!function/|tags/)", path) for path in hidden):
            raise NotModelled("a world without vanilla's pack, or with that above a pack that replaces its files")
        return [pack for name in order for pack in packs if name == f"file/{pack.name}"]

    def _check_formats(self) -> None:
        for pack in self.world.resources.packs:
            for problem in check_metadata(pack, self.world.version):
                if problem.code == "pack-format" and not problem.is_warning and not pack.is_resource_pack:
                    raise PackError(f"the game does not load {pack.name}: {problem.message}")
            if not pack.supports(self.world.version):
                self.log.append(f"the pack.mcmeta of {pack.name} does not cover {self.world.version}")

    @property
    def log(self) -> list[str]:
        """Lists the lines of the server's log so far."""
        return self.world.log

    @property
    def printed(self) -> list[Printed]:
        """Lists every line that the games have printed so far. Clear it to start afresh."""
        return self.world.listener.printed

    @property
    def cost(self) -> Cost:
        """Gives the work done since the start."""
        return copy(self.world.cost)

    @property
    def ticks(self) -> int:
        """Counts the ticks that have run."""
        return self.world.ticks

    @property
    def paused(self) -> bool:
        """Tells whether it has paused because nobody is online. Only one with `pause_when_empty` does."""
        return ticking.is_paused(self.world)

    def tick(self, count: int = 1) -> Cost:
        """Runs that many ticks, and gives the work that they took."""
        before = self.cost
        for _ in range(count):
            self._tick_once()
        return self.cost - before

    def _tick_once(self) -> None:
        ticking.tick(self.world)
        self._reload_if_asked()

    def tick_until(self, condition: Callable[[], object], *, within: int = 20 * 60 * 10) -> int:
        """Runs ticks until a condition holds, and gives how many it took. It fails the test after `within` ticks."""
        for elapsed in range(within + 1):
            if condition():
                return elapsed
            self.tick(elapsed < within)
        raise AssertionError(f"the condition did not hold within {within} ticks")

    def run(self, command: str) -> Result:
        """Runs a command from the console."""
        return self._run_as(None, command)

    def _send(self, player: Player, command: str) -> Result:
        """Runs a command that comes from a player's client."""
        result = self._run_as(player, command)
        command = command.strip().removeprefix("/")
        if self.world.options.echo_triggers and result.success and command.startswith("trigger "):
            connections.echo_trigger(player, self.world.parser.parse(command).stages[0])
        connections.count_message(player)
        return result

    def _run_as(self, player: Player | None, command: str) -> Result:
        world, before = self.world, self.cost
        results: list[tuple[bool, int]] = []
        messages: list[str] = []
        source = world.source(player, CONSOLE_LEVEL if player is None or player.is_op else 0)
        source.callbacks, source.feedback = (lambda success, value: results.append((success, value)),), messages.append
        command = command.strip().removeprefix("/")
        try:
            step = world.engine.step(command, source.permission)
        except CommandError as error:
            # A player without op can try anything; a typo from an op is the test's own.
            if world.strict and source.permission == CONSOLE_LEVEL:
                raise PackError(f"`{command}` does not parse: {error}. {error.hint}".strip()) from None
            return Result(False, None, Cost(), (f"{error}. {error.hint}".strip(),))
        calls = world.engine.calls
        replies = world.listener.replies = None if player else []
        try:
            world.engine.start(lambda: step(source))
        finally:
            world.listener.replies = None
        self._reload_if_asked()
        values = [value for success, value in results if success]
        ran_to_its_end = not results and world.engine.calls > calls and not messages
        value, cost = values[-1] if values else None, self.cost - before
        return Result(bool(values) or ran_to_its_end, value, cost, tuple(messages), tuple(replies or ()))

    def _reload_if_asked(self) -> None:
        if self.world.reload_wanted:
            self.world.reload_wanted = False
            self._load(self.world.resources.reloaded(self._enabled()))

    def _load(self, resources: Resources) -> None:
        world = self.world
        if resources.reads_as(world.resources):
            world.engine.forget_macros_and_failures()
        else:
            resources.read_reloadable(world.report_error)  # If it raises, the old files stay, as in the game.
            world.resources, world.engine = resources, Engine(world)
        world.reload_wanted, world.load_is_due = False, True
        self._ask_for_prints()

    def reload(self, *packs: PackLike) -> Cost:
        """Runs `/reload` and the tick after it, which runs the load functions. Given packs replace the current ones."""
        self._load(self.world.resources.reloaded(self._enabled(packs)))
        return self.tick()

    def restart(self, *packs: PackLike, crash: bool = False, version: str | None = None) -> Cost:
        """Saves, stops, starts and ticks once, with everyone offline. With `crash`, nobody's leaving was counted.

        With a later `version`, the world is opened on that release of Minecraft.
        """
        release = self.world.version if version is None else _release_named(version)
        if release < self.world.version:
            raise CannotDo(f"a world of {self.world.version} cannot go back to {release}")
        for player in list(self.world.players.values()):
            connections.leave(player, counted=not crash)
        self.save()
        if release is not self.world.version:
            self.world.move_to(release, self._extra_commands)
        return self._start_again(packs)

    def save(self) -> None:
        """Writes the world and the players to disk, as `save-all` does. So does every 6,000th tick."""
        ticking.save(self.world)

    def crash(self, *packs: PackLike, keep_blocks: bool = False) -> Cost:
        """Loses all since the last save, but for the files of players who logged out. Then starts and ticks once.

        A real server also writes changed chunks every few seconds. With `keep_blocks` it has just done so.
        """
        self.world.disk.load(keep_blocks=keep_blocks)
        return self._start_again(packs)

    def _start_again(self, packs: tuple[PackLike, ...]) -> Cost:
        self._load(Resources(self._enabled(packs), self.world.version))
        self._open_world()
        return self.tick()

    def join(
        self, name: str, *, op: bool | None = None, language: str | None = None, resource_pack: PackLike | None = None
    ) -> Client:
        """Connects a player, new or returning. The pack notices on the next tick.

        They read text in `language`, such as `"de_de"`, as far as their `resource_pack` translates it. A returning
        player keeps whichever of the two is not given.
        """
        if language is not None and language not in languages.CODES:
            raise ValueError(f"Minecraft has no language {language!r}. {languages.hint_for(language)}")
        packs = None if resource_pack is None else (_opened(resource_pack),)
        _check_name(name)
        if name.lower() in self.world.players:
            raise CannotDo(f"{name} is already online")
        player = connections.join(self.world, name)
        player.is_op = player.is_op if op is None else op
        if language or packs:
            screen = player.screen
            screen.language, screen.resource_packs = language or screen.language, packs or screen.resource_packs
            screen.lines = lines_of(screen.resource_packs, screen.language)
        return self._clients.setdefault(name.lower(), Client(self, player))

    def _rename(self, client: Client, name: str) -> None:
        _check_name(name)
        if client.online:
            raise CannotDo(f"{client.name} is online, and a new name takes effect only at a login")
        owner = self.world.players.get(name.lower()) or self.world.offline.get(name.lower())
        if owner not in (None, client.entity):
            raise CannotDo(f"another player is called {name}")
        del self._clients[client.name.lower()]
        connections.rename(client.entity, name)
        self._clients[name.lower()], client.name = client, name

    @property
    def players(self) -> list[Client]:
        """Lists the players who are online."""
        return [self._client_of(player) for player in self.world.players.values()]

    def _client_of(self, player: Player) -> Client:
        return self._clients.setdefault(player.holder.lower(), Client(self, player))

    def _state_stored_as(self, name: str, game: str) -> Any:
        return owners.stored_as(self, name, game)

    def state(self, name: str, key: str | None = None, *, game: str | None = None) -> Any:
        """Gives the fields of a `State`, named by its class or its variable.

        Of several of one class, give the `key`.
        """
        return owners.of_state(self, name, key, game)

    def arena(self, number: int = 1, kind: str | None = None, *, game: str | None = None) -> Any:
        """Gives the fields and the parts of an arena.

        `kind` is its class, and `game` a namespace, if there are several.
        Its `is_ready` tells whether it exists, has all its places, and is not waiting for its map.
        """
        return owners.of_arena(self, number, kind, game)

    def entities(self, selector: str = "@e") -> list[Entity]:
        """Lists the entities that a selector finds. Looking adds nothing to `cost`."""
        world, before = self.world, self.cost
        found = world.source().entities(world.parser.parse(f"kill {selector}").stages[0]["targets"])
        world.cost._go_back_to(before)
        return found

    def score(self, holder: str | Client | Entity, objective: str) -> int | None:
        """Reads a score, or gives None if it is not set. The objective must exist."""
        objectives = self.world.scoreboard.objectives
        if objective not in objectives:
            raise KeyError(f"there is no objective {objective}. {did_you_mean(objective, objectives)}".strip())
        name = holder if isinstance(holder, str) else holder.name if isinstance(holder, Client) else holder.holder
        return objectives[objective].scores.get(name)

    def storage(self, name: str) -> Compound:
        """Gives a copy of all the data in a command storage."""
        stored: Compound = nbt.copy(self.world.storage.get(qualified(name), {}))
        return stored

    def block(self, x: int, y: int, z: int, dimension: str = "overworld") -> str:
        """Gives the block at a position as a command would spell it, such as `minecraft:oak_log[axis=y]`."""
        block = self.world.levels[qualified(dimension)].block((x, y, z))
        return block.id + (f"[{','.join(f'{key}={value}' for key, value in block.states)}]" if block.states else "")
