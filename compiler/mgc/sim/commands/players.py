"""Commands that change what only players have."""

from mgc.minecraft.commands.syntax import Stage
from mgc.minecraft.nbt import float32, floored
from mgc.sim.commands.registry import changed, command
from mgc.sim.data import advancement_progress, advancements, enchantment_effects, recipes
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed, NotModelled
from mgc.sim.interaction import connections
from mgc.sim.mechanics import moves
from mgc.sim.state.geometry import BlockPos, Rotation
from mgc.sim.state.level import Level
from mgc.sim.state.player import Player, SpawnPoint
from mgc.sim.state.world import require_spawnable


@command("gamemode")
def _gamemode(source: Source, stage: Stage) -> int:
    return _set_modes(source.some_players(stage.get("target")), stage)


def _set_modes(players: list[Player], stage: Stage) -> int:
    others = [player for player in players if player.mode != stage["gamemode"]]
    for player in others:
        was_watching = player.mode == "spectator"
        player.set_mode(stage["gamemode"])
        if was_watching:
            enchantment_effects.run(player, "location_changed")
    return len(others)


@command("defaultgamemode")
def _default_gamemode(source: Source, stage: Stage) -> int:
    source.world.default_mode = stage["gamemode"]
    return _set_modes(list(source.world.players.values()), stage) if source.world.options.force_gamemode else 0


@command("experience")
def _experience(source: Source, stage: Stage) -> int:
    players, in_levels, amount = source.some_players(stage["target"]), "levels" in stage.words, stage.get("amount")
    if stage.words[1] == "query":
        player = players[0]
        return player.xp_level if in_levels else floored(float32(player.xp_progress * player.xp_needed))
    if stage.words[1] == "add":
        for player in players:
            (player.add_levels if in_levels else player.add_points)(amount)
        return len(players)
    able = [player for player in players if in_levels or amount < player.xp_needed]
    for player in able:
        if in_levels:
            player.xp_level = amount
        else:
            player.xp_progress = float32(amount / player.xp_needed)
    changed(len(able), "Cannot set experience points above the maximum points for the player's current level")
    return len(players)


def _spawn_place(source: Source, stage: Stage) -> tuple[Level, BlockPos, Rotation]:
    position = source.position_of(stage.get("pos"))
    require_spawnable(position)
    return (
        source.level,
        position.block,
        source.rotation_of(stage["rotation"]) if "rotation" in stage.values else (0.0, 0.0),
    )


@command("spawnpoint")
def _spawnpoint(source: Source, stage: Stage) -> int:
    players = source.some_players(stage.get("targets"))
    for player in players:
        player.spawn = SpawnPoint(*_spawn_place(source, stage), is_forced=True)
    return len(players)


@command("setworldspawn")
def _set_world_spawn(source: Source, stage: Stage) -> int:
    source.world.spawn = _spawn_place(source, stage)
    source.world.keep_spawn_inside_the_border()
    return 1


@command("advancement")
def _advancement(source: Source, stage: Stage) -> int:
    resources, (action, mode), name = source.world.resources, stage.words[1:3], stage.get("advancement")
    if name and not resources.has("advancement", name):
        raise CommandFailed(f"Unknown advancement: {name}")
    names = [name] if name else advancements.known(resources)
    names.extend(advancements.ancestors(resources, name) if mode in ("until", "through") else ())
    names.extend(advancements.descendants(resources, name) if mode in ("from", "through") else ())
    change = _grant if action == "grant" else _revoke
    players = source.some_players(stage["targets"])
    return changed(sum(change(player, each, stage.get("criterion")) for player in players for each in names))


def _criteria(player: Player, name: str, only: str | None) -> list[str]:
    criteria = list(player.world.resources.json("advancement", name)["criteria"])
    if only is not None and only not in criteria:
        raise CommandFailed(f"The advancement {name} does not contain the criterion '{only}'")
    return criteria if only is None else [only]


def _grant(player: Player, name: str, only: str | None) -> bool:
    if only is None and advancement_progress.is_done(player, name):
        return False
    return sum(advancements.award(player, name, criterion) for criterion in _criteria(player, name, only)) > 0


def _revoke(player: Player, name: str, only: str | None) -> bool:
    met = player.criteria.setdefault(name, set())
    revoked = met.intersection(_criteria(player, name, only))
    met -= revoked
    return bool(revoked)


@command("recipe")
def _recipe(source: Source, stage: Stage) -> int:
    resources, players = source.world.resources, source.some_players(stage["targets"])
    if "recipe" in stage.values:
        changed(resources.has("recipe", stage["recipe"]), f"Unknown recipe: {stage['recipe']}")
    named = (
        recipes.learnable(resources) & {stage["recipe"]} if "recipe" in stage.values else recipes.learnable(resources)
    )
    if stage.words[1] == "give":
        return changed(sum(advancements.teach(player, named) for player in players), "No new recipes were learned")
    count = sum(len(player.recipes & named) for player in players)
    for player in players:
        player.recipes -= named
    return changed(count, "No recipes could be forgotten")


@command("spectate")
def _spectate(source: Source, stage: Stage) -> int:
    target = source.one_entity(stage["target"]) if "target" in stage.values else None
    player = source.some_players(stage.get("player"))[0]
    changed(target is not player, "Cannot spectate yourself")
    changed(player.mode == "spectator", f"{player.holder} is not in spectator mode")
    if target and target is not player.camera:
        changed(target.short_kind != "marker", f"{target.name} cannot be spectated")
        moves.teleport(player, target.level, target.position)
    player.camera = target
    return 1


@command("posteffect")
def _post_effect(source: Source, stage: Stage) -> int:
    players, name, action = source.some_players(stage.arguments[0].value), stage.get("posteffect"), stage.words[1]
    if action == "list":
        source.say(", ".join(players[0].post_effects))
        return len(players[0].post_effects)
    count = 0
    for player in players:
        before = player.post_effects
        if action == "add":
            player.post_effects = [*dict.fromkeys((*before, name))]
        else:
            player.post_effects = [other for other in before if action == "remove" and other != name]
        count += player.post_effects != before
    return changed(count)


@command("fetchprofile")
def _fetch_profile(source: Source, stage: Stage) -> int:
    """The answer goes only to whoever asked, and later, so a function never sees it."""
    if "entity" in stage.values:
        entity = source.one_entity(stage["entity"])
        changed(entity.short_kind in ("player", "mannequin"), f"{entity.name} has no profile")
    if source.feedback:
        raise NotModelled("the profiles that `fetchprofile` looks up")
    return 1


@command("op", "deop")
def _op(source: Source, stage: Stage) -> int:
    others = [player for player in source.some_players(stage["targets"]) if player.is_op != (stage.words[0] == "op")]
    for player in others:
        player.is_op = not player.is_op
    return changed(len(others))


@command("kick")
def _kick(source: Source, stage: Stage) -> int:
    players = source.some_players(stage["targets"])
    for player in players:
        connections.leave(player)
    return len(players)


@command("list")
def _list(source: Source, _stage: Stage) -> int:
    source.say(", ".join(player.holder for player in source.world.players.values()))
    return len(source.world.players)
