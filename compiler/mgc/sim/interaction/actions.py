"""What the server does when a player's client acts. Each returns False if the game would ignore the attempt."""

import math

from mgc.minecraft.commands.syntax import BlockArgument
from mgc.minecraft.nbt import Long
from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.item_uses import has_own_use
from mgc.minecraft.releases.slots import MAINHAND, OFFHAND
from mgc.sim.data import advancements
from mgc.sim.errors import NotModelled
from mgc.sim.interaction import screens
from mgc.sim.interaction.clicks import may_click, reaches
from mgc.sim.mechanics import beds, damage, moves, pets, redstone, thrown
from mgc.sim.mechanics.damage import Damage
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import BlockPos, Vec, local_offset
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import AIR, BlockState
from mgc.sim.state.player import Player

_BLOCKS_PER_TICK_AT_UNIT_SPEED = 2.1585
_PACE = {"sprint": (1.3, "sprint_one_cm"), "sneak": (0.3, "crouch_one_cm")}
_ON_A_STICK = ("minecraft:carrot_on_a_stick", "minecraft:warped_fungus_on_a_stick")
_BOOKS = ("minecraft:writable_book", "minecraft:written_book")
_USED_BY_DEFAULT_COMPONENTS = ("minecraft:potion", "minecraft:milk_bucket", "minecraft:shield")
_EATING_SECONDS = 1.6
_PEARL_COOLDOWN, _TRIDENT_WIND_UP, _LONGEST_USE = 20, 10, 72_000


def continue_walking(player: Player) -> None:
    """Walks straight and through walls: finding a way is the test's business."""
    if player.destination is None:
        return
    factor, statistic = next((pace for key, pace in _PACE.items() if key in player.inputs), (1, "walk_one_cm"))
    x, z = player.destination.x - player.position.x, player.destination.z - player.position.z
    distance = math.hypot(x, z)
    step = min(player.attribute("minecraft:movement_speed") * factor * _BLOCKS_PER_TICK_AT_UNIT_SPEED, distance)
    if step == distance:
        player.destination = None
        player.inputs.discard("forward")
    if step:
        mover = moves.steered_by(player)
        mover.move_to(mover.level, mover.position.plus(x * step / distance, 0, z * step / distance))
        player.count(statistic if mover is player else "boat_one_cm", round(step * 100))
        if statistic == "sprint_one_cm" and mover is player and player.on_ground:
            player.add_exhaustion(0.1 * step)


def jump(player: Player) -> bool:
    strength = player.attribute("minecraft:jump_strength") + 0.1 * player.effect_level("jump_boost")
    if not player.on_ground or strength <= 1e-5:
        return False
    player.motion, player.on_ground = Vec(player.motion.x, strength, player.motion.z), False
    player.count("jump")
    player.add_exhaustion(0.2 if "sprint" in player.inputs else 0.05)
    return True


def _record(player: Player, target: Entity, key: str) -> None:
    target.data[key] = {"player": uuid_tag(player.uuid), "timestamp": Long(player.world.game_time)}


def attack(player: Player, target: Entity) -> bool:
    """A fully charged hit, never a critical one."""
    if not may_click(player, target.position.block):
        return False
    if target.short_kind == "interaction":
        _record(player, target, "attack")
        advancements.fire(player, "player_hurt_entity", damage=(Damage("minecraft:generic"), 1, 1), entity=target)
        return True
    weapon = player.item_in(MAINHAND)
    sharpness = weapon.enchantments.get("minecraft:sharpness", 0) if weapon else 0
    amount = player.attribute("minecraft:attack_damage") + (0.5 * sharpness + 0.5) * bool(sharpness)
    landed = amount > 0 and damage.hurt(target, Damage("minecraft:player_attack", player, player), amount)
    if landed:
        player.add_exhaustion(0.1)
    if landed and weapon and weapon.get("max_damage"):
        player.count(weapon.id, kind="used")
    return landed


def interact(player: Player, target: Entity) -> bool:
    if not may_click(player, target.position.block):
        return False
    if target.short_kind == "interaction":
        _record(player, target, "interaction")
    elif moves.seats_in(target):
        if not moves.board(player, target):
            return False
    elif target.short_kind in pets.KINDS:
        if not pets.toggle_sitting(player, target):
            return False
    elif target.short_kind == "witch":
        return False
    elif target.short_kind == "villager" and target.alive:
        player.count("talked_to_villager")
    elif isinstance(target, Player) or target.short_kind == "mannequin":
        return False
    else:
        raise NotModelled(f"a right click on {target.kind}")
    advancements.fire(player, "player_interacted_with_entity", entity=target, item=player.item_in(MAINHAND))
    return True


def _food(player: Player, stack: ItemStack) -> tuple[int, float] | None:
    if food := stack.given("food"):
        return (food["nutrition"], food["saturation"])
    vanilla = tables.properties(player.world.version, "foods").get(stack.id)
    return (int(vanilla[0]), vanilla[1]) if vanilla and "minecraft:food" not in stack.components else None


def _cooldown_group(stack: ItemStack) -> str:
    return str((stack.given("use_cooldown") or {}).get("cooldown_group", stack.id))


def notice_inventory(player: Player) -> None:
    if advancements.listeners(player.world.resources).get("inventory_changed") and player.slots != player.seen_items:
        slots = sorted(
            slot
            for slot in {*player.slots, *player.seen_items}
            if player.slots.get(slot) != player.seen_items.get(slot)
        )
        player.seen_items = {slot: stack.copy() for slot, stack in player.slots.items()}
        for slot in slots:
            advancements.fire(player, "inventory_changed", items=[player.slots.get(slot)])


def use_item(player: Player) -> bool:
    notice_inventory(player)  # No client can use an item before the server has noticed it and sent it.
    for hand in () if player.mode == "spectator" else (MAINHAND, OFFHAND):
        stack = player.item_in(hand)
        if stack is None or player.cooldowns.get(_cooldown_group(stack), 0) > player.age:
            continue
        consumable, food = stack.given("consumable"), _food(player, stack)
        if stack.id in (*_ON_A_STICK, *_BOOKS):
            player.count(stack.id, kind="used")
            return True
        if stack.id == thrown.TRIDENT:
            player.using = (hand, _LONGEST_USE)
            return True
        if stack.id == thrown.PEARL:
            return throw(player, hand) is not None
        if stack.id.endswith(moves.BOATS):
            if not moves.place_boat(player, stack.id):
                continue
            player.count(stack.id, kind="used")
            _spend(player, hand, stack)
            return True
        if has_own_use(stack.id) or (consumable is None and stack.id in _USED_BY_DEFAULT_COMPONENTS):
            raise NotModelled(f"using {stack.id}")
        if (
            food
            and player.food >= 20
            and player.mode != "creative"
            and not (stack.given("food") or {}).get("can_always_eat")
        ):
            continue
        if consumable is not None or (food and not stack.given("food")):
            ticks = int((consumable or {}).get("consume_seconds", _EATING_SECONDS) * 20)
            player.using = (hand, ticks)
            if not ticks:
                _consume(player, hand, stack)
            return True
    return False


def throw(player: Player, hand: int) -> Entity | None:
    stack = player.item_in(hand)
    if stack is None or player.mode == "spectator" or player.cooldowns.get(_cooldown_group(stack), 0) > player.age:
        return None
    if stack.id == thrown.PEARL:
        player.cooldowns[_cooldown_group(stack)] = player.age + _PEARL_COOLDOWN
    projectile = thrown.throw(player, stack)
    player.count(stack.id, kind="used")
    _spend(player, hand, stack)
    return projectile


def stop_using(player: Player) -> None:
    """Lets go of the right button."""
    using, player.using = player.using, None
    stack = player.item_in(using[0]) if using else None
    if using and stack and stack.id == thrown.TRIDENT and _LONGEST_USE - using[1] >= _TRIDENT_WIND_UP:
        throw(player, using[0])


def continue_using(player: Player) -> None:
    if player.using:
        hand, ticks = player.using
        stack = player.item_in(hand)
        player.using = (hand, ticks - 1) if stack else None
        if stack:
            advancements.fire(player, "using_item", item=stack)
            if ticks <= 1 and player.item_in(hand) is stack:
                _consume(player, hand, stack)


def _consume(player: Player, hand: int, stack: ItemStack) -> None:
    if (stack.given("consumable") or {}).get("on_consume_effects"):
        raise NotModelled("`on_consume_effects`")
    player.using = None
    player.count(stack.id, kind="used")
    advancements.fire(player, "consume_item", item=stack)
    player.eat(*(_food(player, stack) or (0, 0)))
    if cooldown := stack.given("use_cooldown"):
        player.cooldowns[_cooldown_group(stack)] = player.age + int(cooldown["seconds"] * 20)
    _spend(player, hand, stack)


def _spend(player: Player, hand: int, stack: ItemStack) -> None:
    if player.mode != "creative" and player.item_in(hand) is stack:
        player.put(hand, stack.copy(stack.count - 1))


def drop(player: Player, *, whole_stack: bool) -> bool:
    stack = player.item_in(MAINHAND)
    if stack is None or player.mode == "spectator":
        return False
    count = stack.count if whole_stack else 1
    player.put(MAINHAND, stack.copy(stack.count - count))
    item = player.world.drop(
        stack.copy(count), player.level, player.position.plus(0, player.eye_height - 0.3, 0), delay=40
    )
    item.motion = local_offset(player.rotation, 0, 0, 0.3).plus(0, 0.1, 0)
    item.data["Thrower"] = uuid_tag(player.uuid)
    player.count(stack.id, count, "dropped")
    player.count("drop")
    return True


def swap_hands(player: Player) -> None:
    main, off = player.item_in(MAINHAND), player.item_in(OFFHAND)
    player.put(MAINHAND, off)
    player.put(OFFHAND, main)


def place_block(player: Player, position: BlockPos) -> bool:
    """Places the held block in its default state."""
    stack, level = player.item_in(MAINHAND), player.level
    if stack is None or player.mode in ("adventure", "spectator") or not player.world.resources.has("block", stack.id):
        return False
    if not player.world.resources.is_in("block", level.block(position).id, "#replaceable"):
        return False
    block = BlockState.of(BlockArgument(stack.id), level.version)
    if not reaches(player, position) or (beds.is_bed(block) and not beds.place(player, position, block)):
        return False
    if not beds.is_bed(block):
        level.set_block(position, block)
    player.count(stack.id, kind="used")
    for trigger in ("placed_block", "item_used_on_block", "any_block_use"):
        advancements.fire(player, trigger, location=(position, stack))
    _spend(player, MAINHAND, stack)
    return True


def use_block(player: Player, position: BlockPos) -> bool:
    """Works a lever, button, door, trapdoor, bed, container or crafting table.

    A click on a plain block is no event in the game.
    """
    level, block = player.level, player.level.block(position)
    states = dict(block.states)
    if not reaches(player, position):
        return False
    if beds.is_bed(block):
        if not beds.click(player, position):
            return False
    elif redstone.is_switch(block):
        level.redstone.operate(position)
    elif "open" in states and "iron" not in block.id and "barrel" not in block.id:
        states["open"] = "false" if states["open"] == "true" else "true"
        level.set_block(position, BlockState(block.id, tuple(states.items())))
    elif position not in level.block_entities and block.id != "minecraft:crafting_table":
        return False
    screens.report_use(player, position)
    return True


def mine(player: Player, position: BlockPos) -> bool:
    """Breaks a block at once. Vanilla's drops are not modelled."""
    block = player.level.block(position)
    if block.is_air or player.mode == "adventure" or not reaches(player, position):
        return False
    player.level.set_block(position, AIR)
    if beds.is_bed(block):
        beds.break_other_half(player.level, position, block)
    if player.mode == "survival":
        player.add_exhaustion(0.005)
        player.count(block.id, kind="mined")
    return True
