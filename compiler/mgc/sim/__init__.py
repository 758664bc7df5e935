"""A Minecraft server in Python, for playing any data pack in tests. It sees only the pack's files."""

from mgc.sim.boards import switch_board
from mgc.sim.client import CannotDo, Client
from mgc.sim.cost import Cost
from mgc.sim.errors import BudgetExhausted, NotModelled, PackError, SimulationError
from mgc.sim.faults import GameFault
from mgc.sim.server import Result, Server
from mgc.sim.state.entities import Entity

__all__ = [
    "BudgetExhausted",
    "CannotDo",
    "Client",
    "Cost",
    "Entity",
    "GameFault",
    "NotModelled",
    "PackError",
    "Result",
    "Server",
    "SimulationError",
    "switch_board",
]
