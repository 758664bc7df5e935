"""Rays, projectiles, pickups, hitboxes, costumes and corpses."""

from mgc.lib.blocks.floors import stroll
from mgc.lib.inventory.issued_items import Issued
from mgc.lib.props.aliases import Alias
from mgc.lib.props.corpses import Corpse, Corpses
from mgc.lib.props.costumes import Costumes, Masked, keep_dressed
from mgc.lib.props.hitboxes import Hitboxes
from mgc.lib.props.pickups import Pickup, Pickups
from mgc.lib.props.projectiles import Projectile, Projectiles
from mgc.lib.props.rays import BlockHit, block_ahead, first_ahead

__all__ = [
    "Alias",
    "BlockHit",
    "Corpse",
    "Corpses",
    "Costumes",
    "Hitboxes",
    "Issued",
    "Masked",
    "Pickup",
    "Pickups",
    "Projectile",
    "Projectiles",
    "block_ahead",
    "first_ahead",
    "keep_dressed",
    "stroll",
]
