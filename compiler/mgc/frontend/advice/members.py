"""Hints for an attribute that a value lacks."""

import annotationlib
import inspect
from types import FunctionType, ModuleType

from mgc.base.diagnostics import misspelt
from mgc.frontend.model import field_names
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import is_group
from mgc.frontend.model.values import Bound, Closure, Instance, Number, PlayerRef, Static, Value, kind_of
from mgc.lang.game import Game
from mgc.lang.players import Player
from mgc.lang.source_lines import is_library
from mgc.lang.state import State


def _for_each(table: dict[str, str]) -> dict[str, str]:
    return {name: hint for names, hint in table.items() for name in names.split()}


_OF_ANYONE = _for_each(
    {
        "kill die": "Write `{it}.damage(1000, cause=Cause.VOID)`, or set its `health` to 0.",
        "hurt": "Write `{it}.damage(3)`, which takes 3 half hearts.",
        "hp hearts": "Use `{it}.health`, which is in half hearts.",
        "launch velocity motion knockback": "Write `{it}.push(Vec(0, 1, 0))`, in blocks a tick.",
        "position pos x y z": "Use `{it}.location`, which has `x`, `y` and `z`.",
        "tp move move_to warp": "Write `{it}.teleport(Pos(0, 64, 0))`.",
        "add_effect give_effect": 'Write `{it}.effect("speed", seconds(5))`.',
        "remove_effect clear_effects": 'Write `{it}.clear_effect("speed")`, or leave the name out for all.',
        "distance distance_to": "Ask `{it}.near(other, 5)`, or measure `({it}.location - other.location).length`.",
        "add_tag remove_tag has_tag tags": "Declare a field in its class, like `marked: bool = False`.",
    }
)
_OF_A_PLAYER = _for_each(
    {
        "killer last_attacker": "Use `{it}.attacker`, or let the handler of `on.death` take `(victim, killer)`.",
        "uuid": "Write `{it}.id`, a number that stays theirs for good.",
        "say send send_message message msg chat tellraw": 'Write `{it}.tell("Hello")`.',
        "gamemode game_mode set_gamemode set_game_mode mode": 'Write `{it}.set_mode("adventure")`, or ask '
        '`{it}.in_mode("adventure")`.',
        "inventory items clear_inventory": 'Use `{it}.give("apple")`, `{it}.take("apple")` and '
        '`{it}.count("apple")`. To take everything, write `{it}.clear()`.',
        "has has_item": 'Ask `{it}.count("apple") > 0`.',
        "play_sound playsound": 'Write `{it}.sound("entity.player.levelup")`.',
        "subtitle": 'Write `{it}.title("", "The subtitle")`.',
        "feed food hunger": 'Feed them with `{it}.effect("saturation", seconds(1))`, and read it with '
        '`{it}.run("data get entity @s foodLevel")`.',
        "xp experience": 'Write `{it}.run("xp add @s 1 levels")`, or read `{it}.run("xp query @s levels")`.',
        "online is_online": "Ask `{it}.present`.",
        "dead is_dead is_alive": "Ask `{it}.alive`.",
        "team": "Ask the team: `team.has({it})` and `team.add({it})`.",
    }
)
_OF_A_GROUP = _for_each(
    {
        "count size length": "Write `len({it})`.",
        "filter": "Write `{it}.where(lambda p: p.alive)`.",
        "random choice": "Write `{it}.sample(1).first()`.",
        "kill": 'Write `command(t"kill {{{it}}}")`.',
        "say send send_message message broadcast": 'Write `{it}.tell("Hello")`.',
        "append add remove pop": "A group holds whoever passes its test. Set a field of the player's, and test that in "
        "`{it}.where(…)`. In an arena, `self.spectate(p)` takes a player out of the round.",
    }
)
_OF_AN_ARENA = _for_each(
    {
        "end stop finish end_round": "A round ends when `play` returns. Anywhere else, write `{it}.abort()`.",
        "tell say broadcast": 'Write `{it}.audience.tell("Hello")`.',
        "eliminate": "Write `{it}.spectate(p)`.",
    }
)
_OF_A_GAME = _for_each(
    {
        "tell say broadcast": 'Write `players().tell("Hello")`.',
        "players": "Write `players()`.",
        "on_tick tick": "`@{it}.on_poll` runs every four ticks. For each tick, put "
        "`with every(1, step): await forever()` in an async function under `@{it}.on_load`.",
        "on_death on_hit": "Put `with on.death(players(), handler): await forever()` in an async function under "
        "`@{it}.on_load`.",
        "on_start start load": "Write `@{it}.on_load`.",
    }
)
_OF_A_COLLECTION = _for_each(
    {"length size len": "Write `len({it})`.", "has_key contains has includes": "Ask `item in {it}`."}
)
_BY_COLLECTION: dict[type, dict[str, str]] = {
    list: _for_each({"add push": "Write `{it}.append`."}),
    set: _for_each({"append push": "Write `{it}.add`."}),
    dict: _for_each({"append add put set": "Write `{it}[key] = value`."}),
    str: {},
    tuple: {},
}
_MOST_LISTED = 16


def hint(b: Builder, owner: Value, spelled: str, name: str) -> str:
    """`spelled` is how the author wrote the owner."""
    kind = kind_of(owner)
    if isinstance(owner, (Closure, Bound)) or (type(owner) is Static and inspect.isroutine(owner.value)):
        return f"Call it first: `{spelled}().{name}`."
    if type(owner) is PlayerRef:
        return _for_one(b, kind, spelled, name)
    if is_group(owner):
        if name in _OF_A_GROUP:
            return _OF_A_GROUP[name].format(it=spelled)
        return misspelt(name, _public(kind)) or f"Loop over it, and use each one's: `for p in {spelled}:`."
    if type(owner) is Number and (parameter := _unannotated(b, spelled)):
        return f"A parameter without a type is an int. For a player, write `{parameter}: Player`."
    if type(owner) is Static:
        return for_object(owner.value, spelled, name)
    return misspelt(name, [*_public(kind), *(owner.attributes if type(owner) is Instance else ())]) or listed(kind)


def for_collection(kind: type, spelled: str, name: str) -> str:
    guesses = next((_OF_A_COLLECTION | own for base, own in _BY_COLLECTION.items() if issubclass(kind, base)), {})
    return guesses.get(name, "").format(it=spelled)


def for_arena_class(kind: type, name: str) -> str:
    return f"Write `{kind.__name__}.of(p).{name}` for the arena of a player `p`, or `self.{name}` in its own methods."


def for_object(owner: object, spelled: str, name: str) -> str:
    """For a build-time object, in compiled code or at module level."""
    known, kind = _public(owner), type(owner)
    if isinstance(owner, type) and issubclass(owner, State) and hasattr(owner, "_install"):
        return for_arena_class(owner, name)
    guesses = _OF_A_GAME if kind is Game else _OF_AN_ARENA if hasattr(kind, "_install") else {}
    if name in guesses:
        return guesses[name].format(it=spelled)
    if closest := misspelt(name, known):
        return closest
    if isinstance(owner, State) and not is_library(kind.__module__):
        return f"Declare `{name}: int = 0` in the body of `{kind.__name__}`."
    return "" if isinstance(owner, ModuleType) else listed(owner)


def _for_one(b: Builder, kind: type, spelled: str, name: str) -> str:
    is_player = issubclass(kind, Player)
    owners = [other for other in _declared(b, Player) if _declares(other, name)] if is_player else []
    if owners:
        return _as_another(b, kind, owners[0].__name__, spelled, name)
    guesses = _OF_ANYONE | (_OF_A_PLAYER if is_player else {})
    if name in guesses:
        return guesses[name].format(it=spelled)
    if closest := misspelt(name, [*_public(kind), *field_names.of_class(b.unit.layout, kind)]):
        return closest
    if not is_library(kind.__module__):
        return f"For a value of your own, declare `{name}: int = 0` in the body of `{kind.__name__}`."
    base, use = kind.__name__, "see the player as that class" if is_player else "spawn it through `Entities(Own)`"
    return f"For a value of your own, declare `{name}: int = 0` in a `class Own({base})`, and {use}."


def _as_another(b: Builder, kind: type, owner: str, spelled: str, name: str) -> str:
    function = b.frame.function
    if function and spelled in function.signature.parameters:
        return f"It belongs to `{owner}`. Give the parameter that type: `{spelled}: {owner}`."
    where = f"`Arena[{owner}]` for the arena's base" if kind.__name__ == "Member" else f"`players({owner})`"
    return f"It belongs to `{owner}`. Write {where}, or `seen_as({owner}, {spelled}).{name}`."


def _declared(b: Builder, base: type) -> list[type]:
    """The author's subclasses that this module can name."""
    scope = b.frame.scope
    while scope.parent:
        scope = scope.parent
    kinds = (value for value in scope.globals.values() if isinstance(value, type) and issubclass(value, base))
    return [kind for kind in kinds if not is_library(kind.__module__)]


def _declares(kind: type, name: str) -> bool:
    return name in vars(kind) or name in annotationlib.get_annotations(kind, format=annotationlib.Format.FORWARDREF)


def _unannotated(b: Builder, name: str) -> str:
    parameters = b.frame.function.node.args.args if b.frame.function else []
    return next((parameter.arg for parameter in parameters if parameter.arg == name and not parameter.annotation), "")


def _public(owner: object) -> list[str]:
    return [name for name in dir(owner) if not name.startswith("_")]


def listed(owner: object) -> str:
    names = _public(owner)
    return f"It has {', '.join(f'`{name}`' for name in names)}." if 0 < len(names) <= _MOST_LISTED else ""


def for_assigning(owner: Value, spelled: str, name: str, holder: str) -> str:
    """For an attribute that exists, and cannot be set. `holder` spells the owner's owner, if it is a `location`."""
    kind = kind_of(owner)
    if type(owner) is PlayerRef and name == "location":
        return f"Write `{spelled}.teleport(Vec(0, 64, 0))`."
    if holder:
        step = ", ".join("1" if axis == name else "0" for axis in "xyz")
        return f"Write `{holder}.teleport({spelled} + Vec({step}))`."
    if getattr(getattr(kind, "__dataclass_params__", None), "frozen", False):
        return f"Make a new one: `{spelled} = dataclasses.replace({spelled}, {name}=…)`."
    if type(owner) is not Static or is_library(kind.__module__) or isinstance(owner.value, (type, FunctionType)):
        return ""
    if not isinstance(owner.value, (State, ModuleType)):
        return f"Write `class {kind.__name__}(State)`, and declare `{name}: int = 0` in its body."
    if isinstance(owner.value, State) and name in vars(owner.value):
        return f"Declare `{name}: int = 0` in the body of `{kind.__name__}`, and not in `__init__`."
    return ""
