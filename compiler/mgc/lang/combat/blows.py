"""Who has last hurt or pushed a player, and what they have died of. Advancements note both as they happen."""

from typing import TYPE_CHECKING

from mgc.lang.combat import burns
from mgc.lang.combat.causes import DAMAGE_TYPES, Cause
from mgc.lang.combat.scores import RawScore
from mgc.lang.declarations import build_time, current_game, namespace
from mgc.lang.game import Game, require
from mgc.lang.primitives import change, id_of, query, with_id
from mgc.lang.source_lines import is_spelled

if TYPE_CHECKING:
    from mgc.lang.actors import Actor
    from mgc.lang.players import Player
    from mgc.lang.storage import Stored

__library__ = "inline"

CREDIT_TICKS = 200
"""It covers a fall from the top of the world into the void."""
ATTACKER, STRUCK_AT, DIED_AT = RawScore("attacker"), RawScore("struck_at"), RawScore("died_at")
"""The pack's own `STRUCK_AT` counts the blows."""
DIED_BEFORE, _ROUND, _CAUSE = RawScore("died_before"), RawScore("struck_in"), RawScore("cause")
_ALIVE = RawScore("alive", "minecraft.custom:minecraft.time_since_death")
_NOTE = "mgc/combat/note_blow"


def hurting(**damage: object) -> dict[str, object]:
    return {"trigger": "minecraft:entity_hurt_player", "conditions": {"damage": damage}}


def add_reward(name: str, criteria: dict[str, object], *lines: str) -> None:
    """Runs the lines as a player each time that they meet one of the criteria. The advancement is theirs meanwhile."""
    game, path = current_game(), f"mgc/combat/{name}"
    reward = game.add_commands(path, *lines)
    game.add_json(
        "advancement", path, {"criteria": criteria, "requirements": [list(criteria)], "rewards": {"function": reward}}
    )


def add_death_reward(name: str, criteria: dict[str, object], comment: str, *lines: str) -> None:
    """For criteria of being hurt. The game reports the last blow once the player has died and dropped their things."""
    revoke = f"advancement revoke @s only {namespace()}:mgc/combat/{name}"
    is_alive = f"execute unless score @s {_ALIVE.objective()} matches 0 run return run {revoke}"
    add_reward(name, criteria, comment, is_alive, *lines, revoke)


def _note_blows(game: Game) -> str:
    """The last blow and the death are reported in no set order, so each only notes its time."""
    require(_note_deaths)
    attacker, ids = ATTACKER.objective(), f"{game.namespace}.id"
    note = game.add_commands(
        _NOTE,
        "# Notes who has hurt or pushed a player, unless it was they themselves",
        f"execute unless score #mgc {attacker} matches 1.. run return 0",
        f"execute if score #mgc {attacker} = @s {ids} run return 0",
        f"scoreboard players operation @s {attacker} = #mgc {attacker}",
        f"execute store result score @s {STRUCK_AT.objective()} run time query gametime",
        f"scoreboard players add #mgc {STRUCK_AT.objective()} 1",
    )
    add_reward(
        "blow",
        {"blow": hurting(source_entity={"minecraft:entity_type": "minecraft:player"})},
        "# Finds the player who has hurt this one",
        f"advancement revoke @s only {game.namespace}:mgc/combat/blow",
        f"scoreboard players set #mgc {attacker} 0",
        f"execute on attacker run scoreboard players operation #mgc {attacker} = @s {ids}",
        f"function {note}",
    )
    _note_pulls(game, note)
    return note


def _note_pulls(game: Game, note: str) -> None:
    """Reeling a player in does no damage. The hook is still on them, at four fifths of their height."""
    attacker, ids = f"#mgc {ATTACKER.objective()}", f"{game.namespace}.id"
    on_the_hook = "at @s positioned ~ ~-1.4 ~ as @p[distance=..2,gamemode=!spectator]"
    at_the_hook = game.add_commands(
        "mgc/combat/hook",
        "# Notes the pull for the player on a hook, if it is that angler's",
        f"execute on origin unless score @s {ids} = {attacker} run return 0",
        f"execute {on_the_hook} run function {note}",
    )
    test = {"minecraft:entity_type": "minecraft:player"}
    caught = {"type": "minecraft:entity_properties", "entity": "this", "predicate": test}
    add_reward(
        "pull",
        {"pull": {"trigger": "minecraft:fishing_rod_hooked", "conditions": {"entity": caught}}},
        "# Finds the player whom this one has reeled in",
        f"advancement revoke @s only {game.namespace}:mgc/combat/pull",
        f"scoreboard players operation {attacker} = @s {ids}",
        f"execute as @e[type=minecraft:fishing_bobber,distance=..34] run function {at_the_hook}",
    )


def _note_deaths(game: Game) -> None:
    add_death_reward(
        "death",
        {"hurt": hurting()},
        "# Notes when a player has died",
        f"scoreboard players operation @s {DIED_BEFORE.objective()} = @s {DIED_AT.objective()}",
        f"execute store result score @s {DIED_AT.objective()} run time query gametime",
    )


def _note_causes(game: Game) -> None:
    tags = {}
    for cause, names in DAMAGE_TYPES.items():
        values = [f"minecraft:{name}" for name in names.split()]
        tags[cause] = "#" + game.add_json("tags/damage_type", f"mgc/{cause.name.lower()}", {"values": values})
    criteria: dict[str, object] = {
        cause.name.lower(): hurting(type={"tags": [{"id": tag, "expected": True}]}) for cause, tag in tags.items()
    }
    criteria["other"] = hurting(type={"tags": [{"id": tag, "expected": False} for tag in tags.values()]})
    met = f"advancements={{{game.namespace}:mgc/combat/cause={{%s=true}}}}"
    lines = (f"scoreboard players set @s[{met % c.name.lower()}] {_CAUSE.objective()} {c.value}" for c in Cause)
    add_death_reward("cause", criteria, "# Notes what a player has died of", *lines)


@build_time
def _note_burns(member: type) -> None:
    """A game that has no class of its own for players has no source to go by."""
    home = member.__module__
    if home.startswith("mgc.") or is_spelled(home, burns.SPELLINGS):
        require(_credit_burns)


def _credit_burns(game: Game) -> None:
    burns.credit_burns(game, f"#mgc {ATTACKER.objective()}", require(_note_blows), CREDIT_TICKS)


@build_time
def _note_rounds(field: str) -> None:
    if field:
        copy = f"scoreboard players operation @s {_ROUND.objective()} = @s {namespace()}.{field}"
        current_game().add_commands(_NOTE, copy)


def credit(victim: Player, attacker: Actor) -> None:
    """For a push, which the game does not report."""
    change(t"scoreboard players operation #mgc {ATTACKER.objective()} = {id_of(attacker):score}")
    change(t"function {require(_note_blows)}", context=t"as {victim}")


def _behind[P: Player](member: type[P], victim: Player, since: int, until: int) -> P | None:
    require(_note_blows)
    _note_burns(member)
    _note_rounds(victim._ROUND_FIELD)
    struck_at = STRUCK_AT.of(victim)
    if struck_at > since and 0 <= until - struck_at <= CREDIT_TICKS and victim._is_in_round(_ROUND.of(victim)):
        attacker = with_id(member, ATTACKER.of(victim))
        if attacker.present and victim._is_in_a_game_with(attacker):
            return attacker
    return None


def attacker_of[P: Player](member: type[P], victim: Player) -> P | None:
    return _behind(member, victim, DIED_AT.of(victim), query(t"time query gametime"))


def killer_of[P: Player](member: type[P], victim: Player) -> P | None:
    """Of their last death."""
    return _behind(member, victim, DIED_BEFORE.of(victim), DIED_AT.of(victim))


def killer_by_name[P: Player](member: type[P], name: Stored) -> P | None:
    """Of someone who has died and logged out, in a game without rounds. The name must be one word."""
    require(_note_blows)
    struck_at = _of_name(STRUCK_AT, name)
    if struck_at > _of_name(DIED_BEFORE, name) and 0 <= _of_name(DIED_AT, name) - struck_at <= CREDIT_TICKS:
        attacker = with_id(member, _of_name(ATTACKER, name))
        if attacker.present:
            return attacker
    return None


def _of_name(score: RawScore, name: Stored) -> int:
    return query(t"scoreboard players get {name:paste} {score.objective()}")


def cause_of_death(victim: Player) -> Cause:
    require(_note_causes)
    return Cause(_CAUSE.of(victim))
