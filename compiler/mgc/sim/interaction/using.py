"""A right click in the air with an item: eating, wearing, throwing, drawing and pouring."""

from mgc.minecraft.releases.item_uses import has_own_use
from mgc.minecraft.releases.slots import EQUIPMENT, MAINHAND, OFFHAND
from mgc.sim.data import advancements
from mgc.sim.errors import NotModelled
from mgc.sim.interaction import archery, buckets
from mgc.sim.interaction.actions import notice_inventory
from mgc.sim.mechanics import effects, fishing, moves, potions, thrown, wear
from mgc.sim.state.entities import Entity
from mgc.sim.state.items import ItemStack
from mgc.sim.state.living import Effect
from mgc.sim.state.player import Player, Use

TRIDENT_WIND_UP = 10
_ONLY_COUNTED = (":carrot_on_a_stick", ":warped_fungus_on_a_stick", ":writable_book", ":written_book")
_EATING_SECONDS = 1.6
_LONGEST_USE = 72_000
_OMEN_TICKS = 120_000


def use_item(player: Player) -> bool:
    """Presses the right button. The off hand gets its turn if the main hand does nothing."""
    notice_inventory(player)  # No client can use an item before the server has noticed it and sent it.
    return bool(player.using) or any(use_hand(player, hand) for hand in (MAINHAND, OFFHAND))


def use_hand(player: Player, hand: int) -> Entity | bool:
    """What it launched, or else whether it did anything."""
    stack = player.item_in(hand)
    if stack is None or player.mode == "spectator" or wear.is_cooling(player, stack):
        return False
    before = stack.copy()
    outcome = _own_use(player, hand, stack) if has_own_use(stack.id) else _use_by_components(player, hand, stack)
    if outcome and not player.using and stack.id != archery.CROSSBOW:
        _after_use(player, hand, before)
    return outcome


def _hold(player: Player, hand: int, stack: ItemStack, ticks: int = _LONGEST_USE) -> bool:
    player.using = Use(hand, stack.id, ticks)
    return True


def _own_use(player: Player, hand: int, stack: ItemStack) -> Entity | bool:
    if stack.id.endswith(_ONLY_COUNTED):
        player.count(stack.id, kind="used")
        return True
    if stack.id == thrown.TRIDENT:
        return wear.uses_left(stack) != 1 and _hold(player, hand, stack)
    if stack.id in thrown.SPEEDS:
        return _throw(player, hand, stack)
    if stack.id == archery.CROSSBOW and stack.get("charged_projectiles"):
        return archery.fire_crossbow(player, hand, stack) or True
    if stack.id in (archery.BOW, archery.CROSSBOW):
        return archery.has_arrows(player, stack) and _hold(player, hand, stack)
    if stack.id == fishing.ROD:
        return fishing.use(player, hand, stack)
    if stack.id in buckets.CONTENTS:
        return buckets.use(player, hand, stack)
    if stack.id in ("minecraft:spyglass", "minecraft:goat_horn"):
        player.count(stack.id, kind="used")
        player.cooldowns |= {wear.cooldown_group(stack): player.age + 140} if stack.id.endswith("horn") else {}
        return _hold(player, hand, stack, 140 if stack.id.endswith("horn") else 1200)
    if not stack.id.endswith(moves.BOATS):
        raise NotModelled(f"using {stack.id}")
    if is_placed := moves.place_boat(player, stack.id):
        player.count(stack.id, kind="used")
        wear.spend(player, hand, stack)
    return is_placed


def _use_by_components(player: Player, hand: int, stack: ItemStack) -> bool:
    if (consumable := stack.get("consumable")) is not None:
        food = stack.get("food")
        if food and player.food >= 20 and player.mode != "creative" and not food.get("can_always_eat"):
            return False
        if ticks := int(consumable.get("consume_seconds", _EATING_SECONDS) * 20 + 1e-4):
            return _hold(player, hand, stack, ticks)
        _consume(player, hand, stack)
        return True
    if (worn := stack.get("equippable")) and worn.get("swappable", True):
        fits = player.world.resources.is_in("entity_type", player.kind, worn.get("allowed_entities", player.kind))
        return fits and _put_on(player, hand, stack, EQUIPMENT[worn["slot"]])
    if stack.get("blocks_attacks") is None and stack.get("kinetic_weapon") is not None:
        raise NotModelled(f"a charge with {stack.id}")
    return stack.get("blocks_attacks") is not None and _hold(player, hand, stack)


def _put_on(player: Player, hand: int, stack: ItemStack, slot: int) -> bool:
    old = player.item_in(slot)
    if old and (old.stacks_with(stack) or (old.level_of("binding_curse") and player.mode != "creative")):
        return False
    player.count(stack.id, kind="used")
    player.put(slot, stack.copy(1))
    wear.spend(player, hand, stack)
    if old and stack.count == 1:
        player.put(hand, old)
    elif old:
        player.give_or_drop(old)
    return True


def _throw(player: Player, hand: int, stack: ItemStack) -> Entity:
    projectile = thrown.throw(player, stack)
    player.count(stack.id, kind="used")
    wear.spend(player, hand, stack)
    return projectile


def _after_use(player: Player, hand: int, before: ItemStack) -> None:
    now, remainder = player.item_in(hand), before.get("use_remainder")
    left = ItemStack.load({"id": remainder} if isinstance(remainder, str) else remainder)
    if left and now is None:
        player.put(hand, left)
    elif left and now and now.count < before.count:
        player.give_or_drop(left)
    if cooldown := before.get("use_cooldown"):
        player.cooldowns[wear.cooldown_group(before)] = player.age + int(cooldown["seconds"] * 20)


def _in_use(player: Player) -> ItemStack | None:
    stack = player.item_in(player.using.hand) if player.using else None
    return stack if player.using and stack and stack.id == player.using.item else None


def continue_using(player: Player) -> None:
    using, stack = player.using, _in_use(player)
    if using is None or stack is None:
        player.using = None
        return
    player.using = using = using._replace(held=using.held + 1)
    advancements.fire(player, "using_item", item=stack)
    if player.item_in(using.hand) is not stack:
        return
    if stack.id == archery.CROSSBOW and using.held > archery.loading_ticks(stack):
        archery.load(player, stack)
    if using.held >= using.duration:
        player.using, before = None, stack.copy()
        if stack.get("consumable") is not None:
            _consume(player, using.hand, stack)
            _after_use(player, using.hand, before)


def stop_using(player: Player) -> Entity | None:
    """Lets go of the right button, and gives what that launched."""
    using, stack = player.using, _in_use(player)
    player.using = None
    if using and stack and stack.id == archery.BOW:
        return archery.release_bow(player, using.hand, stack, using.held)
    if using and stack and stack.id == thrown.TRIDENT and using.held >= TRIDENT_WIND_UP:
        wear.wear_out(player, using.hand, 1)
        return _throw(player, using.hand, stack)
    return None


def launch(player: Player, ticks: int | None) -> Entity | None:
    """Throws or shoots what is in the main hand, as if the button had been held that long, or long enough."""
    notice_inventory(player)
    stack = player.item_in(MAINHAND)
    if stack and stack.id == archery.CROSSBOW and player.mode != "spectator":
        archery.load(player, stack)
    if isinstance(outcome := use_hand(player, MAINHAND), Entity):
        return outcome
    if player.using and stack:
        player.using = player.using._replace(held=archery.FULL_DRAW if ticks is None else ticks)
        advancements.fire(player, "using_item", item=stack)
    return stop_using(player)


def _consume(player: Player, hand: int, stack: ItemStack) -> None:
    player.count(stack.id, kind="used")
    advancements.fire(player, "consume_item", item=stack)
    if food := stack.get("food"):
        player.eat(food["nutrition"], food["saturation"])
    for name, effect in potions.effects_in(stack.get("potion_contents"), potions.scale_of(stack)):
        potions.take(player, name, effect, player, player)
    for saved in stack.get("suspicious_stew_effects") or ():
        effects.give(player, *effects.read({"duration": 160} | saved))
    if (omen := stack.get("ominous_bottle_amplifier")) is not None:
        effects.give(player, "minecraft:bad_omen", Effect(omen, _OMEN_TICKS, particles=False))
    effects.apply(player, (stack.get("consumable") or {}).get("on_consume_effects", []))
    wear.spend(player, hand, stack)
