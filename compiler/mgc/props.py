"""Rays, projectiles, pickups, costumes and corpses."""

from mgc.lang.aliases import Alias
from mgc.lang.corpses import Corpse, Corpses
from mgc.lang.costumes import Costumes, Masked
from mgc.lang.floors import stroll
from mgc.lang.issued import Issued
from mgc.lang.pickups import Pickup, Pickups
from mgc.lang.projectiles import Projectile, Projectiles
from mgc.lang.rays import BlockHit, block_ahead, first_ahead

__all__ = [
    "Alias",
    "BlockHit",
    "Corpse",
    "Corpses",
    "Costumes",
    "Issued",
    "Masked",
    "Pickup",
    "Pickups",
    "Projectile",
    "Projectiles",
    "block_ahead",
    "first_ahead",
    "stroll",
]
