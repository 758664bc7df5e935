"""What a player does on the screen of a book, a sign or a container. Each returns False if the game would ignore it."""

from collections.abc import Sequence

from mgc.minecraft.releases.slots import ENDER_CHEST, MAINHAND, OFFHAND
from mgc.sim.data import advancements, loot
from mgc.sim.data.predicates import Context
from mgc.sim.interaction.actions import notice_inventory
from mgc.sim.interaction.clicks import reaches
from mgc.sim.mechanics.redstone import conducts
from mgc.sim.state.geometry import BlockPos, middle
from mgc.sim.state.items import ItemStack, insert, satisfies
from mgc.sim.state.level import CONTAINER_SIZES
from mgc.sim.state.player import Player

_WRITABLE, _WRITTEN = "minecraft:writable_book", "minecraft:written_book"
_LINES = 4
_STATISTICS = {
    **{kind: f"open_{kind.replace('ender_', 'ender')}" for kind in ("chest", "barrel", "shulker_box", "ender_chest")},
    **{kind: f"inspect_{kind}" for kind in ("hopper", "dropper", "dispenser")},
    **{
        kind: f"interact_with_{kind.replace('brewing_', 'brewing')}"
        for kind in (
            *("furnace", "blast_furnace", "smoker", "brewing_stand", "beacon", "crafting_table", "loom", "anvil"),
            *("smithing_table", "cartography_table", "stonecutter", "grindstone"),
        )
    },
    "trapped_chest": "trigger_trapped_chest",
    "bell": "bell_ring",
}


def write_book(player: Player, pages: Sequence[str], title: str | None) -> bool:
    """With a title the book is signed. It keeps its other components."""
    for hand in (MAINHAND, OFFHAND):
        if (book := player.item_in(hand)) and book.id == _WRITABLE:
            kept = {key: value for key, value in book.components.items() if key != f"{_WRITABLE}_content"}
            content: dict[str, object] = {"pages": [{"raw": page} for page in pages]} if pages else {}
            if title is not None:
                content |= {"title": {"raw": title}, "author": player.holder}
            kind = _WRITABLE if title is None else _WRITTEN
            return player.put(hand, ItemStack(kind, 1, kept | ({f"{kind}_content": content} if content else {})))
    return False


def write_sign(player: Player, position: BlockPos, lines: Sequence[str]) -> bool:
    """On the front. Whatever is typed stays plain text."""
    sign = None if player.mode == "adventure" else player.level.block_entities.get(position)
    if sign is None or not sign.kind.endswith("sign") or sign.data["is_waxed"] or not reaches(player, position):
        return False
    sign.data["front_text"]["messages"] = [*lines, *[""] * _LINES][:_LINES]
    return True


def report_use(player: Player, position: BlockPos) -> None:
    """Fires the triggers of a click that a block has answered, such as one that opens it."""
    for trigger in ("default_block_use", "any_block_use"):
        advancements.fire(player, trigger, location=(position, player.item_in(MAINHAND)))


def count_opening(player: Player, position: BlockPos) -> bool:
    """Whether the block's screen opens. A lock keeps it shut, and so does a full block on a chest's lid."""
    level, (x, y, z) = player.level, position
    entity, above = level.block_entities.get(position), level.block((x, y + 1, z))
    kind = entity.kind if entity else level.block(position).id.removeprefix("minecraft:")
    if kind.endswith("chest") and conducts(above):
        return False
    if (
        entity
        and "lock" in entity.data
        and not satisfies(player.item_in(MAINHAND), entity.data["lock"], player.world.resources)
    ):
        return False
    if entity and "LootTable" in entity.data:
        loot.unpack(Context(player.world, level, middle(position), {"this": player}), entity)
    if kind in _STATISTICS:
        player.count(_STATISTICS[kind])
    return True


def _opened(player: Player, position: BlockPos) -> tuple[dict[int, ItemStack], range]:
    """A container's stacks and its slots. Every ender chest shows the player's own."""
    container = player.level.block_entities.get(position)
    if container is None or not reaches(player, position):
        return ({}, range(0))
    report_use(player, position)
    # A menu takes no click once its block entity has been replaced, as a reward for those triggers may have done.
    if player.level.block_entities.get(position) is not container or not count_opening(player, position):
        return ({}, range(0))
    if container.kind == "ender_chest":
        return (player.slots, ENDER_CHEST)
    return (container.slots, range(CONTAINER_SIZES.get(container.kind, 0)))


def take_out(player: Player, position: BlockPos, slot: int) -> bool:
    """A click with shift held. What does not fit stays."""
    stacks, room = _opened(player, position)
    if not 0 <= slot < len(room) or room[slot] not in stacks:
        return False
    stack = stacks.pop(room[slot])
    if left := player.add_to_inventory(stack):
        stacks[room[slot]] = stack.copy(left)
    notice_inventory(player)  # The server does so after each click in a menu.
    return left < stack.count


def put_in(player: Player, position: BlockPos) -> bool:
    """Moves the stack in hand. What does not fit stays."""
    (stacks, room), stack = _opened(player, position), player.item_in(MAINHAND)
    if stack is None:
        return False
    left = insert(stacks, stack, room, room)
    player.put(MAINHAND, stack.copy(left))
    notice_inventory(player)
    return left < stack.count
