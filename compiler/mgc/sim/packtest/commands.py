"""`assert`, `await`, `fail`, `succeed` and `dummy`."""

import re
from contextvars import ContextVar
from dataclasses import dataclass, field

from mgc.minecraft.commands.syntax import Command, Named, Stage
from mgc.sim.commands import execute
from mgc.sim.commands.registry import Action, changed, command, compiled
from mgc.sim.data.text import Shown
from mgc.sim.engine.chains import WRAPPERS, compile_command
from mgc.sim.engine.functions import Step
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed, SimulationError
from mgc.sim.interaction import actions, block_uses, combat, connections, digging, placing, using, walking
from mgc.sim.mechanics import damage
from mgc.sim.state.geometry import FACES, BlockPos, Box, Vec, middle, overlap
from mgc.sim.state.player import Player


class Failed(SimulationError):
    """An assertion does not hold, or the test ran `fail`."""


class Succeeded(Exception):
    """The test ran `succeed`."""


@dataclass
class Running:
    bounds: Box
    chat_read: dict[Player, int] = field(default_factory=dict)
    """How much of each player's chat is from before the last tick."""


RUNNING: ContextVar[Running] = ContextVar("running test")


def _condition_words(stage: Stage) -> tuple[bool, tuple[str, ...]]:
    negated = stage.words[1] == "not"
    return not negated, stage.words[1 + negated :]


@compiled("assert", "await")
def _assert(stage: Stage) -> Action:
    wanted, words = _condition_words(stage)
    test = _OWN_TESTS[words](stage) if words in _OWN_TESTS else execute.find_test(stage, words)

    def run(source: Source) -> int:
        try:
            holds = test(source) > 0
        except CommandFailed as failure:
            raise Failed(str(failure)) from None
        if holds != wanted:
            raise Failed(f"the condition {'does not hold' if wanted else 'holds'}{_found(source, stage, words)}")
        return 1

    return run


def _found(source: Source, stage: Stage, words: tuple[str, ...]) -> str:
    if words[0] == "score":
        holder = source.holders(stage["target"])[0]
        scores = source.world.scoreboard.objective(stage["targetObjective"]).scores
        return f": the score is {scores.get(holder, 'not set')}"
    if words[0] == "block":
        return f": the block is {source.level.block(source.loaded_block(stage['pos'])).id}"
    return f": the chat has {_recent_chat(source, stage)}" if words[0] == "chat" else ""


def _recent_chat(source: Source, stage: Stage) -> list[Shown]:
    readers = source.some_players(stage["receivers"]) if "receivers" in stage.values else source.world.players.values()
    return [message for player in readers for message in player.screen.chat[RUNNING.get().chat_read.get(player, 0) :]]


def _chat_test(stage: Stage) -> execute.Test:
    def test(source: Source) -> int:
        try:
            return sum(bool(re.search(stage["pattern"], message)) for message in _recent_chat(source, stage))
        except re.PatternError as error:
            raise CommandFailed(f"the pattern is not a regular expression: {error}") from None

    return test


def _inside_test(stage: Stage) -> execute.Test:
    return lambda source: sum(
        overlap(entity.box(), RUNNING.get().bounds) for entity in source.entities(stage["entities"])
    )


_OWN_TESTS = {("chat",): _chat_test, ("entity", "inside"): _inside_test}


def _assert_on_command(stage: Stage, rest: Command) -> Step:
    """`assert run …` and `assert result <range> run …`."""
    wanted, inner = _condition_words(stage)[0], compile_command(rest)

    def run(source: Source) -> None:
        results: list[tuple[bool, int]] = []
        watched = source.copy()
        watched.callbacks = (lambda success, value: results.append((success, value)),)
        inner(watched)
        holds = any(stage["range"].holds(value) if "range" in stage.values else success for success, value in results)
        if holds != wanted:
            outcomes = [str(value) if success else "failure" for success, value in results]
            raise Failed(f"the command gave {', '.join(outcomes) or 'no result'}")

    return run


WRAPPERS.update(dict.fromkeys(("assert", "await"), _assert_on_command))


@command("await delay")
def _delay(_source: Source, _stage: Stage) -> int:
    raise Failed("`await delay` works only at the start of a test's line")


@command("fail")
def _fail(source: Source, stage: Stage) -> int:
    raise Failed(Shown(source.text(stage.get("message", "the test ran `fail`"))))


@command("succeed")
def _succeed(_source: Source, _stage: Stage) -> int:
    raise Succeeded


def spawn_dummy(source: Source, name: str) -> Player:
    changed(name.lower() not in source.world.players, f"Dummy {name} is already logged on")
    dummy = connections.join(source.world, name)
    dummy.is_dummy, dummy.mode = True, "survival"
    dummy.move_to(source.level, middle(source.position.block, 0))
    source.world.load_chunks()
    return dummy


@command("dummy")
def _dummy(source: Source, stage: Stage) -> int:
    if stage.words[1] == "spawn":
        changed(isinstance(stage["dummy"], Named), "A dummy needs a name")
        spawn_dummy(source, stage["dummy"].name)
        return 1
    dummy = source.some_players(stage["dummy"])[0]
    changed(dummy.is_dummy, "No dummy was found")
    return changed(int(_act(source, stage, dummy)), f"Dummy {dummy.holder} cannot do that")


def _act(source: Source, stage: Stage, dummy: Player) -> bool:
    match stage.words[1:]:
        case ("jump",):
            return walking.jump(dummy)
        case ("drop", *whole):
            return actions.drop(dummy, whole_stack=bool(whole))
        case ("use", "item") | ("use",):
            return using.use_item(dummy)
        case ("use", "entity"):
            return actions.interact(dummy, source.one_entity(stage["entity"]))
        case ("use", "block"):
            position = source.position_of(stage["point"], centred=True).block
            return block_uses.use_block(dummy, position) or placing.place_block(
                dummy, _beside(source, position, stage.get("direction", "up"))
            )
        case ("mine",):
            return digging.mine(dummy, source.position_of(stage["pos"]).block)
        case ("sneak" | "sprint" as key,):
            if (key in dummy.inputs) == stage["active"]:
                return False
            dummy.inputs ^= {key}
        case ("selectslot" | "mainhand" as verb,):
            slot = stage["slot"] - 1 if verb == "selectslot" else stage["hotbar"]
            if dummy.selected == slot:
                return False
            dummy.selected = slot
        case ("attack",):
            combat.attack(dummy, source.one_entity(stage["entity"]))
        case (action,):
            {"leave": connections.leave, "respawn": damage.respawn, "swap": actions.swap_hands}[action](dummy)
    return True


def _beside(source: Source, position: BlockPos, face: str) -> BlockPos:
    changed(face in FACES, f"Invalid direction {face}")
    return position if source.level.block(position).is_air else Vec(*position).plus(*FACES[face]).block
