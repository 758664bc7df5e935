"""Clicking an entity, and moving what is in the hands. Each returns False if the game would ignore the attempt."""

from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.minecraft.releases.slots import MAINHAND, OFFHAND
from mgc.sim.data import advancements
from mgc.sim.errors import NotModelled
from mgc.sim.interaction.clicks import may_click, record
from mgc.sim.mechanics import moves, pets
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import local_offset
from mgc.sim.state.player import Player


def interact(player: Player, target: Entity) -> bool:
    if not may_click(player, target.position.block):
        return False
    if target.short_kind == "interaction":
        record(player, target, "interaction")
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
    if player.mode != "spectator":
        player.put(MAINHAND, off)
        player.put(OFFHAND, main)
        player.using = None
