"""The commands. Importing a module registers those in it."""

from mgc.sim.commands import (
    blocks,
    data,
    entities,
    execute,
    inventory,
    messages,
    packs,
    places,
    players,
    scores,
    server,
    teams,
)
from mgc.sim.commands.registry import find_action

__all__ = [
    "blocks",
    "data",
    "entities",
    "execute",
    "find_action",
    "inventory",
    "messages",
    "packs",
    "places",
    "players",
    "scores",
    "server",
    "teams",
]
