"""Who gets which role."""

import random
from typing import TYPE_CHECKING

from mgc import Group

if TYPE_CHECKING:
    from game import Suspect

TURN = 1_000_000
"""One turn as the murderer, in the parts that `Suspect.due` counts."""
LUCK = 100
"""Far less than anyone's share of a turn, so that it only breaks ties."""


def draw_roles(suspects: Group[Suspect]) -> None:
    """Each earns a share of the round's one turn as the murderer, and whoever is owed most takes it.

    So the same people all have a turn before anyone has a second, each time in a new order.
    """
    count = len(suspects)
    share = TURN // count
    for p in suspects:
        p.due += share
        p.lot = p.due + random.randrange(LUCK) - LUCK * p.was_guilty
        p.has_part, p.was_guilty = True, False
    for p in suspects.top(1, key=lambda p: p.lot):
        p.guilty = p.was_guilty = True
        p.due -= share * count
    for p in suspects.where(lambda p: not p.guilty).sample(1):
        p.starts_armed = True
