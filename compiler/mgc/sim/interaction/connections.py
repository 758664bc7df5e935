"""Logging in and out, and what the server makes of all that a client sends."""

from mgc.minecraft.commands.syntax import Stage
from mgc.sim.data.text import Shown
from mgc.sim.mechanics import thrown
from mgc.sim.state.geometry import Vec
from mgc.sim.state.player import Player
from mgc.sim.state.scoreboard import Component, Team
from mgc.sim.state.world import World

_SPAM_STEP, _SPAM_LIMIT = 20, 200
COLLISION_TEAM = "collideRule_"

_LOADING_TICKS = 10
"""The game waits up to 60 for the client's word."""


def join(world: World, name: str) -> Player:
    """A returning player comes back as they left, with their vehicle and their pearls."""
    level, (x, _, z), _ = world.spawn
    player = world.offline.pop(name.lower(), None)
    if player is None:
        player = Player(world, name, level, Vec(x + 0.5, level.height(x, z, lambda block: block.is_solid), z + 0.5))
        player.on_ground = True
        while any(player.uuid == other.uuid for other in (*world.players.values(), *world.offline.values())):
            player.uuid += 1  # The name's first owner has kept the UUID that goes with it.
    # The game reads no progress of an advancement that it does not know, so the next save goes without it.
    player.criteria = {name: met for name, met in player.criteria.items() if world.resources.has("advancement", name)}
    world.disk.save_player(player)
    player.removed, player.reported, player.spam = False, {}, 0
    player.loaded_at = world.ticks + _LOADING_TICKS * world.options.loading_screen
    if world.options.force_gamemode:
        player.mode, player.rests_since = world.default_mode, None
    world.broadcast({"text": f"{name} joined the game", "color": "yellow"})
    world.players[name.lower()] = world.entities[player.uuid] = player
    _unpack(player)
    if player.team is None and (team := world.scoreboard.teams.get(world.collision_team)):
        world.scoreboard.team_of[player.holder] = team
    world.load_chunks()
    return player


def _unpack(player: Player) -> None:
    world, packed, player.packed = player.world, player.packed, {}
    for data in packed.get("ender_pearls", ()):
        if pearl := world.revive(data, world.levels[data["ender_pearl_dimension"]]):
            del pearl.data["ender_pearl_dimension"]
            thrown.hold_chunk(pearl)
    if (ride := packed.get("RootVehicle")) and (root := world.revive(ride["Entity"], player.level)):
        player.mount(next(part for part in root.with_riders() if part.save()["UUID"] == ride["Attach"]))


def leave(player: Player, *, counted: bool = True) -> None:
    world = player.world
    if counted:
        player.count("leave_game")
    player.packed = player.companion_data()
    for companion in player.companions():
        companion.removed = True
        del world.entities[companion.uuid]  # It keeps its scores, unlike one that is killed.
    player.disconnect()
    world.remove(player)
    del world.players[player.holder.lower()]
    if not player.is_dummy:
        world.offline[player.holder.lower()] = player
    world.broadcast({"text": f"{player.holder} left the game", "color": "yellow"})


def rename(player: Player, name: str) -> None:
    """The game saves a player under their UUID, and boss bars hold that too. Scores and teams stay with the name."""
    world, old = player.world, player.holder
    del world.offline[old.lower()]
    world.offline[name.lower()], player.holder = player, name
    for bar in world.boss_bars.values():
        if old in bar.players:
            bar.players = bar.players - {old} | {name}


def is_about_to_be_kicked(player: Player) -> bool:
    """Whether one more message would be too many."""
    is_watched = player.world.options.spam_kick and not player.is_op and not player.removed
    return is_watched and player.spam + _SPAM_STEP >= _SPAM_LIMIT


def count_message(player: Player) -> None:
    """Follows each command and chat message. The count falls by one a tick."""
    is_too_many = is_about_to_be_kicked(player)
    player.spam += _SPAM_STEP
    if is_too_many:
        player.world.log.append(f"{player.holder} lost connection: Kicked for spamming")
        leave(player)


def echo_trigger(player: Player, stage: Stage) -> None:
    world, rules = player.world, player.level.rules
    value = stage.get("value")
    detail = (
        "" if value is None else f" (set value to {value})" if "set" in stage.words else f" (added {value} to value)"
    )
    words = f"Triggered [{Shown(world.scoreboard.objective(stage['objective']).title)}]{detail}"
    report: Component = {"text": f"[{player.holder}: {words}]", "color": "gray", "italic": True}
    for reader in world.players.values() if rules["send_command_feedback"] else ():
        if reader is player or reader.is_op:
            reader.tell({"text": words} if reader is player else report)
    if rules["log_admin_commands"]:
        world.log.append(report["text"])


def renew_collision_team(world: World) -> None:
    """At each start Paper removes the team of its last run, and makes one with a new name."""
    board = world.scoreboard
    board.teams = {name: team for name, team in board.teams.items() if not name.startswith(COLLISION_TEAM)}
    board.team_of = {holder: team for holder, team in board.team_of.items() if team.name in board.teams}
    name = world.collision_team = f"{COLLISION_TEAM}{world.random.randint(-(2**31), 2**31 - 1)}"[:16]
    board.teams[name] = Team(name, {"text": name})
    board.teams[name].options["seeFriendlyInvisibles"] = False
