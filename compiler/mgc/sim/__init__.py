"""A Minecraft server in Python, for playing any data pack in tests. It sees only the pack's files."""

from mgc.sim.client import CannotDo, Client
from mgc.sim.errors import BudgetExhausted, NotModelled, PackError, SimulationError
from mgc.sim.server import Result, Server
from mgc.sim.world import Cost

__all__ = [
    "BudgetExhausted",
    "CannotDo",
    "Client",
    "Cost",
    "NotModelled",
    "PackError",
    "Result",
    "Server",
    "SimulationError",
]
