"""Commands about the world as a whole: rules, time, weather, the border, schedules and chance."""

import bisect
import random

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import Stage
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.versions import V26_1, V26_3
from mgc.minecraft.rules.limit_rules import FURTHEST_CENTRE, WIDEST_BORDER
from mgc.sim.commands.registry import changed, command
from mgc.sim.data import clocks
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed
from mgc.sim.state.world import World

_INT_MAX = 2**31 - 1
_DAY = 24000
_TIME_MARKERS = {"day": 1000, "noon": 6000, "night": 13000, "midnight": 18000}
_DIFFICULTIES = ("peaceful", "easy", "normal", "hard")


@command("gamerule")
def _gamerule(source: Source, stage: Stage) -> int:
    rules, name = source.level.rules, stage.words[1].removeprefix("minecraft:")
    if source.world.version >= V26_3:
        changed(stage.get("value") != rules[name], f"Nothing changed. The game rule {name} already has that value")
    rules[name] = stage.get("value", rules[name])
    return int(rules[name])


@command("difficulty")
def _difficulty(source: Source, stage: Stage) -> int:
    world, level = source.world, source.level
    if len(stage.words) == 1:
        return _DIFFICULTIES.index(world.difficulty_in(level))
    changed(world.difficulty_in(level) != stage.words[1])
    world.difficulties[(level if world.options.paper else world.overworld).name] = stage.words[1]
    return 0


@command("weather")
def _weather(source: Source, stage: Stage) -> int:
    source.world.weather, source.world.weather_ticks = stage.words[1], stage.get("duration", 0)
    return int(stage.get("duration", -1))


@command("time")
def _time(source: Source, stage: Stage) -> int:
    world = source.world
    words = stage.words[2:] if "of" in stage.words else stage.words[1:]
    if words == ("query", "gametime"):
        return world.game_time % _INT_MAX
    name = stage.get("clock") or clocks.default_of(world, source.level)
    clock = clocks.named(world, name)
    now = int(clock["time"])
    match words:
        case ("query", "time"):
            return now % _INT_MAX
        case ("query", *detail) if "timeline" in stage.values:
            timeline = world.resources.json("timeline", stage["timeline"])
            changed(qualified(timeline["clock"]) == name, f"Timeline {stage['timeline']} is not valid for clock {name}")
            repetitions, ticks = divmod(now, timeline["period_ticks"]) if "period_ticks" in timeline else (0, now)
            return int(repetitions if detail else ticks) % _INT_MAX
        case ("query", unit):
            return now // _DAY if unit == "day" else now % _DAY
        case ("pause" | "resume" as action,):
            clock["paused"] = action == "pause"
            return 1
        case ("rate",):
            clock["rate"] = stage["rate"]
            return 1
        case ("set",) if "timemarker" in stage.values:
            clock["time"] = clocks.next_time_at(world, name, stage["timemarker"])
        case ("set", *marker_name):
            clock["time"] = _TIME_MARKERS[marker_name[0]] if marker_name else stage["time"]
        case ("add",):
            clock["time"] = max(now + stage["time"], 0)
    return int(clock["time"]) % (_INT_MAX if world.version >= V26_1 else _DAY)


@command("worldborder")
def _border(source: Source, stage: Stage) -> int:
    border, action = source.level.border, stage.words[-1]
    if action == "get":
        return nbt.floored(border.size + 0.5)
    if action in ("set", "add"):
        before, size = border.size, stage["distance"] + border.size * (action == "add")
        changed(size != before, "Nothing changed. The world border is already that size")
        changed(1 <= size <= WIDEST_BORDER, f"The world border must be 1 to {WIDEST_BORDER} blocks wide")
        border.target, border.ticks_left = (
            size,
            stage.get("time", 0) + border.ticks_left * (action == "add" and "time" in stage.values),
        )
        border.size = before if border.ticks_left else size
        return int(size - before)
    value = stage.arguments[-1].value
    if action == "center":
        value = source.position_of(value, centred=True)[::2]
        changed(max(map(abs, value)) <= FURTHEST_CENTRE, "The world border cannot be that far out")
    changed(border.options[action] != value)
    border.options[action] = value
    return 0 if action == "center" else int(value)


@command("schedule")
def _schedule(source: Source, stage: Stage) -> int:
    world, name = source.world, stage["function"]
    others = [entry for entry in world.scheduled if entry[1] != name]
    if stage.words[1] == "clear":
        count = changed(len(world.scheduled) - len(others), f"No schedules with ID {name}")
        world.scheduled = others
        return count
    if not name.startswith("#") and world.engine.functions(name)[0].macros:
        raise CommandFailed("Can't schedule a macro")
    changed(stage["time"], "Can't schedule for current tick")
    entry = (world.game_time + stage["time"], name)
    world.scheduled = world.scheduled if "append" in stage.words else others
    if entry not in world.scheduled:
        bisect.insort(world.scheduled, entry, key=lambda scheduled: scheduled[0])
    return int(entry[0] % _INT_MAX)


@command("random")
def _random(source: Source, stage: Stage) -> int:
    """A sequence repeats for the same seed, but its numbers are not the game's."""
    world, sequence = source.world, stage.get("sequence")
    if stage.words[1] == "reset":
        names = [sequence] if sequence else list(world.sequences)
        for name in names:
            salt = (world.seed * stage.get("includeWorldSeed", True), name * stage.get("includeSequenceId", True))
            world.sequences[name] = random.Random(f"{salt}{stage.get('seed', 0)}")
        return len(names)
    low, high = stage["range"]
    low, high = -_INT_MAX - 1 if low is None else low, _INT_MAX if high is None else high
    changed(0 < high - low < _INT_MAX, f"The range of the random value must be 2 to {_INT_MAX - 1}")
    generator = (
        world.sequences.setdefault(sequence, random.Random(f"{(world.seed, sequence)}0")) if sequence else world.random
    )
    value = generator.randint(low, high)
    if stage.words[1] == "roll":
        world.broadcast({"text": "", "extra": [source.name, {"text": f" rolled {value} (from {low} to {high})"}]})
    return value


def stopwatch_seconds(world: World, name: str) -> float:
    if name not in world.stopwatches:
        raise CommandFailed(f"Stopwatch '{name}' does not exist")
    return (world.ticks - world.stopwatches[name]) / 20


@command("stopwatch")
def _stopwatch(source: Source, stage: Stage) -> int:
    world, name, action = source.world, stage["id"], stage.words[1]
    if action == "create":
        changed(name not in world.stopwatches, f"Stopwatch '{name}' already exists")
    else:
        seconds = stopwatch_seconds(world, name)
        if action == "query":
            return nbt.truncated(seconds * stage.get("scale", 1))
    world.stopwatches[name] = world.ticks
    if action == "remove":
        del world.stopwatches[name]
    return 1


@command("version")
def _version(source: Source, _stage: Stage) -> int:
    source.say(f"Minecraft {source.world.version}")
    return 1


@command("seed")
def _seed(source: Source, _stage: Stage) -> int:
    return nbt.wrapped(source.world.seed)


@command("help")
def _help(source: Source, stage: Stage) -> int:
    words = stage.get("command", "").split()
    usages = source.world.parser.continuations(words)
    if usages is None:
        raise CommandFailed("Unknown command or insufficient permissions")
    for usage in usages:
        source.say(f"/{' '.join([*words, usage])}")
    return len(usages)
