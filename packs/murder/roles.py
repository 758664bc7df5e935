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


def draw_roles(suspects: Group[Suspect], drawn: list[Suspect]) -> None:
    """Whoever is owed most of a turn as the murderer takes it. `drawn` gets everyone, with the murderer first."""
    drawn.clear()
    for p in suspects:
        p.lot = p.due + random.randrange(LUCK) - LUCK * p.was_guilty
        p.has_part, p.was_guilty = True, False
    for p in suspects.top(1, key=lambda p: p.lot):
        p.guilty = p.was_guilty = True
        drawn.append(p)
    for p in suspects.where(lambda p: not p.guilty):
        drawn.append(p)
    for p in suspects.where(lambda p: not p.guilty).sample(1):
        p.starts_armed = True


def use_up_the_turn(drawn: list[Suspect]) -> None:
    """Each earns a share of a round that was decided, and the murderer pays for them all, even after leaving.

    So the same people all have a turn before anyone has a second, each time in a new order.
    """
    share = TURN // len(drawn)
    for p in drawn:
        p.due += share
    drawn[0].due -= share * len(drawn)
