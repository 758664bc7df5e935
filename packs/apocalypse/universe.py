"""The alternate universe, and the temporal mesh that makes crossing to it safe."""

import math

from core import ALTERNATE, world
from travel import Journey, Traveller

from mgc import Id, Item, Player, Slot, minutes, option, players, saved
from mgc.kit import refuse
from mgc.survival import (
    OVERWORLD,
    Condition,
    RightClicks,
    durability_of,
    is_in_a_game,
    mend_carried,
    smelting,
    tag,
    wear,
)

PORTAL_RADS = option("portal_rads", 50_000, min=1, max=999_999, doc="More rads a second than this open a portal")
SICKNESS = minutes(option("sickness_minutes", 20, min=0, max=600, doc="Minutes of illness for crossing without mesh"))
SICKNESS_LEVEL = option("sickness_level", 4, min=1, max=255, doc="The level of those effects")
TRIP_PERCENT = option("trip_percent", 48, min=1, max=99, doc="Share of the mesh's durability that a clock trip takes")
MENDING = option("mesh_repair", 1, min=0, max=1000, doc="Uses that each radiation hit gives back to carried mesh")

PIECES: dict[Slot, str] = {"head": "helmet", "chest": "chestplate", "legs": "leggings", "feet": "boots"}
MESH = {slot: Id(f"chainmail_{piece}") for slot, piece in PIECES.items()}
ANY_MESH = tag("item", "temporal_mesh", *MESH.values())
TRIP_WEAR = {slot: math.ceil(durability_of(item) * TRIP_PERCENT / 100) for slot, item in MESH.items()}
WEARS_MESH = Condition.all_of([Condition.equipped(slot, item) for slot, item in MESH.items()])
MESH_IS_CHARGED = Condition.all_of([Condition.equipped(slot, MESH[slot], durability=TRIP_WEAR[slot]) for slot in MESH])
CARRIES_WORN_MESH = Condition.carrying(ANY_MESH, damaged=True)

for slot, piece in PIECES.items():
    smelting(f"mesh_{piece}", Id(f"golden_{piece}"), Item(MESH[slot], name=f"Temporal Mesh {piece.title()}"))
# Vanilla's own recipe, without the armour. A blast furnace still melts that down.
TOOLS = ("pickaxe", "shovel", "axe", "hoe", "sword", "spear", "horse_armor", "nautilus_armor")
smelting("minecraft:gold_nugget_from_smelting", [Id(f"golden_{tool}") for tool in TOOLS], "gold_nugget")

clock_clicks = RightClicks("clock")


class Crosser(Traveller):
    has_just_crossed: bool = saved(False)
    """Until they have left the portal. Otherwise craters on both sides would throw them back and forth."""

    @property
    def other_side(self) -> int:
        return ALTERNATE if self.dimension == OVERWORLD else OVERWORLD

    def can_cross(self) -> bool:
        return self.dimension in (OVERWORLD, ALTERNATE) and world.rules(self.dimension) and world.rules(self.other_side)

    def cross(self) -> None:
        self.has_just_crossed = True
        self.send(Journey.TO_THE_SAME_SPOT, self.other_side)
        self.title(t"{'The Alternate Universe' if self.dimension == OVERWORLD else 'Home':light_purple}")
        self.sound("block.portal.travel", volume=0.3)


def enter_portal(player: Crosser) -> None:
    if not player.has_just_crossed and player.can_cross():
        player.cross()
        if not WEARS_MESH(player):
            player.effect("blindness", SICKNESS)
            for effect in ("weakness", "poison", "hunger", "mining_fatigue", "slowness"):
                player.effect(effect, SICKNESS, level=SICKNESS_LEVEL, particles=True)


def step() -> None:
    clock_clicks.each(players(Crosser).where(lambda p: not is_in_a_game(p)), use_clock)


def use_clock(player: Crosser) -> None:
    player.locate()
    if player.is_away or player.is_travelling or not world.rules(player.dimension):
        return
    if not WEARS_MESH(player):
        player.actionbar(t"{'The clock needs a full set of temporal mesh.':red}")
    elif not player.can_cross():
        refuse("There is no way across from here.")
    elif not MESH_IS_CHARGED(player):
        refuse("Your mesh is too drained for the trip. Carry it into radiation to recharge it.")
    else:
        for slot, item in MESH.items():
            wear(player, slot, TRIP_WEAR[slot], item)
        player.cross()


def recharge_mesh(player: Player) -> bool:
    if CARRIES_WORN_MESH(player):
        mend_carried(player, ANY_MESH, MENDING)
        return True
    return False
