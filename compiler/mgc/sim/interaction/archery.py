"""Drawing and loosing bows and crossbows."""

from mgc.minecraft.nbt import Byte, Compound, Short
from mgc.minecraft.releases.slots import MAINHAND, OFFHAND
from mgc.sim.data import advancements
from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import arrows, flight, wear
from mgc.sim.state.entities import Entity
from mgc.sim.state.items import ItemStack
from mgc.sim.state.player import BACKPACK, Player

BOW, CROSSBOW = "minecraft:bow", "minecraft:crossbow"
FULL_DRAW = 20
_ROCKET = "minecraft:firework_rocket"
_BOW_SPEED, _CROSSBOW_SPEED = 3.0, 3.15
_FLAME_TICKS = 2000


def _quiver(player: Player, weapon: ItemStack) -> int | None:
    """The slot that the next arrow comes from."""
    for slot in (OFFHAND, MAINHAND, *BACKPACK):
        if stack := player.item_in(slot):
            if weapon.id == CROSSBOW and stack.id == _ROCKET and slot in (OFFHAND, MAINHAND):
                raise NotModelled(f"shooting {_ROCKET}")
            if player.world.resources.is_in("item", stack.id, "#arrows"):
                return slot
    return None


def has_arrows(player: Player, weapon: ItemStack) -> bool:
    return _quiver(player, weapon) is not None or player.mode == "creative"


def loading_ticks(crossbow: ItemStack) -> int:
    return max(25 - 5 * crossbow.level_of("quick_charge"), 0)


def _take_arrows(player: Player, weapon: ItemStack) -> list[ItemStack]:
    """Those that cost nothing cannot be picked up."""
    slot = _quiver(player, weapon)
    stack = player.item_in(slot) if slot is not None else None
    arrow = stack.copy(1) if stack else ItemStack("minecraft:arrow")
    free = arrow.copy().patched([("minecraft:intangible_projectile", {})])
    if player.mode == "creative" or (weapon.level_of("infinity") and arrow.id == "minecraft:arrow"):
        arrow = free
    elif stack and slot is not None:
        wear.spend(player, slot, stack)
    return [arrow, *[free] * (2 * weapon.level_of("multishot"))]


def load(player: Player, crossbow: ItemStack) -> None:
    if not crossbow.get("charged_projectiles") and has_arrows(player, crossbow):
        crossbow.patched(
            [("minecraft:charged_projectiles", [arrow.save() for arrow in _take_arrows(player, crossbow)])]
        )


def fire_crossbow(player: Player, hand: int, crossbow: ItemStack) -> Entity | None:
    loaded = [stack for saved in crossbow.get("charged_projectiles") or () if (stack := ItemStack.load(saved))]
    crossbow.patched([("minecraft:charged_projectiles", [])])
    first = _loose(player, hand, crossbow, loaded, _CROSSBOW_SPEED, is_critical=True)
    advancements.fire(player, "shot_crossbow", item=crossbow)
    return first


def release_bow(player: Player, hand: int, bow: ItemStack, ticks: int) -> Entity | None:
    seconds = ticks / FULL_DRAW
    power = min((seconds * seconds + 2 * seconds) / 3, 1)
    if power < 0.1 or not has_arrows(player, bow):
        return None
    return _loose(player, hand, bow, _take_arrows(player, bow), power * _BOW_SPEED, is_critical=power == 1)


def _loose(
    player: Player, hand: int, weapon: ItemStack, stacks: list[ItemStack], speed: float, *, is_critical: bool
) -> Entity | None:
    shot: list[Entity] = []
    for number, stack in enumerate(stacks):
        if stack.id == _ROCKET:
            raise NotModelled(f"shooting {_ROCKET}")
        is_free = stack.components.pop("minecraft:intangible_projectile", None) is not None
        data: Compound = {
            "item": stack.save(),
            "weapon": weapon.save(),
            "pickup": Byte(arrows.CREATIVE_ONLY if is_free or number else arrows.ANYONE),
            "crit": Byte(is_critical),
            "PierceLevel": Byte(min(weapon.level_of("piercing"), 127)),
            "Fire": Short(_FLAME_TICKS * bool(weapon.level_of("flame"))),
        }
        kind = stack.id if stack.id == "minecraft:spectral_arrow" else "minecraft:arrow"
        veer = 10 * ((number + 1) // 2) * (-1) ** number * bool(weapon.level_of("multishot"))
        shot.append(flight.launch(player, kind, data, speed, veer=veer))
        if weapon.id == BOW:
            flight.carry_along(shot[-1], player)
        wear.wear_out(player, hand, 1)
    player.count(weapon.id, kind="used")
    return shot[0] if shot else None
