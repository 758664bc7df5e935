"""Using items up, and wearing them out."""

from mgc.sim.data import advancements
from mgc.sim.state.items import ItemStack
from mgc.sim.state.player import Player


def spend(player: Player, slot: int, stack: ItemStack) -> None:
    """Takes one from the stack, unless a function has just replaced it."""
    if player.mode != "creative" and player.item_in(slot) is stack:
        player.put(slot, stack.copy(stack.count - 1))


def uses_left(stack: ItemStack) -> int | None:
    """None for what never wears out."""
    most, damage = stack.get("max_damage"), stack.get("damage")
    return None if most is None or damage is None or stack.get("unbreakable") is not None else int(most - damage)


def wear_out(player: Player, slot: int, amount: int) -> None:
    stack = player.item_in(slot)
    if stack is None or player.mode == "creative" or (left := uses_left(stack)) is None:
        return
    if level := stack.level_of("unbreaking"):
        is_armor = player.world.resources.is_in("item", stack.id, "#enchantable/armor")
        amount -= player.world.random.binomialvariate(amount, level / (level + 1) * (0.4 if is_armor else 1))
    if amount <= 0:
        return
    advancements.fire(player, "item_durability_changed", item=stack, durability=left - amount, delta=-amount)
    if player.item_in(slot) is not stack:
        return
    if amount >= left:
        player.put(slot, stack.copy(stack.count - 1))
        player.count(stack.id, kind="broken")
    else:
        stack.patched([("minecraft:damage", (stack.get("damage") or 0) + amount)])


def cooldown_group(stack: ItemStack) -> str:
    return str((stack.get("use_cooldown") or {}).get("cooldown_group", stack.id))


def is_cooling(player: Player, stack: ItemStack) -> bool:
    return player.cooldowns.get(cooldown_group(stack), 0) > player.age
