"""Dimensions. At run time each is a number, so it fits in a field or a record."""

import re
import zlib
from string.templatelib import Template

from mgc.lang.game import Game
from mgc.lang.places import Pos
from mgc.lang.players import Player
from mgc.lowlevel import (
    SCRATCH,
    Actor,
    CompileError,
    Place,
    build_time,
    change,
    context_of,
    current_game,
    is_constant,
    query,
    require,
    resource_id,
    selects,
    shared,
)

__library__ = "inline"

ELSEWHERE = 0
"""Stands for a dimension that this pack does not know."""
OVERWORLD = 1
"""Is the number of the overworld."""
NETHER = 2
"""Is the number of the Nether."""
END = 3
"""Is the number of the End."""
_VANILLA = {OVERWORLD: "minecraft:overworld", NETHER: "minecraft:the_nether", END: "minecraft:the_end"}
_NAME = SCRATCH.at("dimension")


def _known(_: Game) -> dict[int, str]:
    return dict(_VANILLA)


@build_time
def known_dimensions() -> tuple[tuple[int, str], ...]:
    return tuple(require(_known).items())


def second_overworld(name: str) -> int:
    """Declares a dimension with the terrain that the world's seed gives a default overworld. It needs a restart."""
    if not isinstance(name, str) or not re.fullmatch(r"[a-z0-9_]+", name):
        raise CompileError(f"{name!r} cannot name a dimension", "Use a-z, 0-9 and `_`, like `mirror`.")
    biomes = {"type": "minecraft:multi_noise", "preset": "minecraft:overworld"}
    generator = {"type": "minecraft:noise", "settings": "minecraft:overworld", "biome_source": biomes}
    game = current_game()
    game.add_json("dimension", name, {"type": "minecraft:overworld", "generator": generator})
    # Worlds keep this number, so it comes from the name alone.
    number = zlib.crc32(name.encode()) % 1_000_000 + len(_VANILLA) + 1
    require(_known)[number] = f"{game.namespace}:{name}"
    return number


@build_time
def dimension_id(dimension: int) -> str:
    """Gives the id of the dimension with that number, as a `Pos` takes it."""
    if dimension not in require(_known):
        raise CompileError(
            f"{dimension!r} is not a dimension", "Use `OVERWORLD`, `NETHER`, `END` or `second_overworld(…)`."
        )
    return require(_known)[dimension]


@build_time
def _is_in(dimension: str) -> str:
    game, name = current_game(), f"mgc/in/{dimension.replace(':', '/')}"
    test = {"type": "minecraft:location_check", "predicate": {"dimension": dimension}}
    game.add_json("predicate", name, test)
    return f"predicate={game.namespace}:{name}"


@shared
def dimension_of(actor: Actor) -> int:
    """Gives the number of someone's dimension. It is `ELSEWHERE` in another pack's, and for someone who is absent."""
    for number, name in known_dimensions():
        if selects(actor, _is_in(name)):
            return number
    return ELSEWHERE


def dimension_at(place: Place) -> int:
    """`ELSEWHERE` in a dimension of another pack's, and for a spot that is not placed."""
    if isinstance(place, Actor):
        return dimension_of(place)
    if isinstance(place, Pos) and is_constant(place.dimension):
        return _number_of(place.dimension)
    for number, name in known_dimensions():
        if query(t"execute if dimension {name}", context=context_of(place)):
            return number
    return ELSEWHERE


@build_time
def _number_of(name: str) -> int:
    spelled = resource_id(name, "dimension")
    return next((number for number, known in known_dimensions() if known == spelled), ELSEWHERE)


def dimension_exists(dimension: int) -> bool:
    """Tells whether the server has a dimension. One that the pack declares exists only after a restart."""
    return query(t"execute if dimension {dimension_id(dimension)}", context=t"in {dimension_id(dimension)}") > 0


@shared
def _spell(dimension: int) -> None:
    for number, name in known_dimensions():
        if dimension == number:
            _NAME.assign(name)
            return
    _NAME.assign("mgc:elsewhere")


def pasted_id(dimension: int) -> Template:
    """It holds until this is called again."""
    if is_constant(dimension):
        return t"{dimension_id(dimension)}"
    _spell(dimension)
    return t"{_NAME:paste}"


@shared
def dimension_of_death(player: Player) -> int:
    """Gives the dimension where a player last died, or `ELSEWHERE`. It makes the game save the whole player."""
    _NAME.assign("")
    change(
        t"data modify {_NAME} set from entity {player} LastDeathLocation.dimension",
        costly="only data says where they died",
    )
    for number, name in known_dimensions():
        if query(t'execute if data {SCRATCH}{{dimension:"{name}"}}'):
            return number
    return ELSEWHERE


def has_respawn_point(player: Player) -> bool:
    """Tells whether a player has a bed or another spawn point.

    The game forgets a bed that is gone when the player respawns. It costs as much as `dimension_of_death`.
    """
    return query(t"data get entity {player} respawn", costly="only data has a spawn point") > 0
