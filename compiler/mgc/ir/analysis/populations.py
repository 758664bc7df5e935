"""Works out where to look for the player or entity in a local that only passes an id on."""

from mgc.ir.expressions import Var
from mgc.ir.functions import Function
from mgc.ir.statements import Assign


def infer_populations(function: Function) -> None:
    """A local that is copied to a player's variable gets its population, and can then stand for it in a selector."""
    for statement in reversed(function.statements):
        match statement:
            case Assign(Var(population=population), Var(population=None) as source) if population:
                source.population = population
