"""Moves item stacks between a player and a list in storage. An entry is an item's data plus its `Slot`."""

from string.templatelib import Template

from mgc.lang.carrier import CARRIER
from mgc.lang.players import Player
from mgc.lowlevel import SCRATCH, Stored, attempt, change, query, shared
from mgc.minecraft.releases import slots

__library__ = "inline"

_BACKPACK = 36
_WORN = {
    key: (number, "weapon.offhand" if key == "offhand" else key if key == "saddle" else f"armor.{key}")
    for key, number in slots.EQUIPMENT.items()
    if key != "mainhand"
}
_UNSAVED = ("player.cursor", *(f"player.crafting.{index}" for index in range(4)))
"""Slots that are not in a player's data. What they hold comes back in any free slot."""
_NOTHING_ELSE = "unless items entity @s player.cursor * unless items entity @s player.crafting.* *"
ANYWHERE = -1
_BACKPACK_SLOTS = tuple(enumerate(f"container.{index}" for index in range(_BACKPACK)))
_WORN_SLOTS = tuple(_WORN.items())
ENDER_SLOTS = tuple(f"enderchest.{index}" for index in range(len(slots.ENDER_CHEST)))
_STACK = SCRATCH.at("stack")
STACKS = SCRATCH.at("stacks")
BODY = SCRATCH.at("body")


def read_body(player: Player) -> None:
    """Puts the player's data in `BODY`."""
    change(t"data modify {BODY} set from entity {player}", costly="one read gives all of the player's data")


@shared
def list_carried(player: Player) -> None:
    """Puts the player's data in `BODY` and their stacks in `STACKS`. It needs the carrier."""
    read_body(player)
    STACKS.assign([])
    change(t"data modify {STACKS} append from {BODY}.Inventory[]")
    if query(t"execute {_NOTHING_ELSE:raw}", context=t"as {player} unless data {BODY}.equipment") == 0:
        _list_the_rest(player)


@shared
def _list_the_rest(player: Player) -> None:
    for key, (number, _) in _WORN_SLOTS:
        change(t"data modify {STACKS} append from {BODY}.equipment.{key}")
        change(t"data modify {STACKS}[-1].Slot set value {number}", context=t"if data {BODY}.equipment.{key}")
    for slot in _UNSAVED:
        if _is_taken(player, slot):
            change(t"item replace entity {CARRIER} contents from entity {player} {slot}")
            change(
                t"data modify {STACKS} append from entity {CARRIER} item",
                costly="only data moves a stack between a slot and storage",
            )
            STACKS.at("[-1].Slot").assign(ANYWHERE)


def _is_taken(player: Player, slot: str) -> bool:
    return query(t"execute if items entity {player} {slot} *") > 0


@shared
def free_slot(player: Player) -> int:
    for number, slot in _BACKPACK_SLOTS:
        if not _is_taken(player, slot):
            return number
    return ANYWHERE


@shared
def hand_over(player: Player, stacks: Stored) -> None:
    """Gives each stack its own slot if that is free, else any. What does not fit stays listed. It needs the carrier."""
    for _ in range(len(stacks)):
        _STACK.assign(stacks.at("[0]"))
        if not _place(player):
            change(t"data modify {stacks} append from {stacks}[0]")
        stacks.at("[0]").remove()


@shared
def _place(player: Player) -> bool:
    number = query(t"data get {_STACK}.Slot")
    if not _pick_up():
        return False
    if number >= _BACKPACK:
        for _, (worn, slot) in _WORN_SLOTS:
            if number == worn and not _is_taken(player, slot) and _put(player, t"{slot}"):
                return True
    if not 0 <= number < _BACKPACK or query(t"execute if items entity {player} container.{number} *"):
        number = free_slot(player)
    return number != ANYWHERE and _put(player, t"container.{number}")


def _put(player: Player, slot: Template) -> bool:
    return attempt(t"item replace entity {player} {slot:raw} from entity {CARRIER} contents") > 0


def _pick_up() -> bool:
    """False if the game can no longer read the stack. A later fix to the data can still bring it back."""
    _STACK.at("Slot").remove()
    change(
        t"data modify entity {CARRIER} item set from {_STACK}",
        costly="only data moves a stack between a slot and storage",
    )
    return query(t"execute if items entity {CARRIER} contents *") > 0


@shared
def empty_ender_chest(player: Player) -> None:
    if query(t"execute if items entity {player} enderchest.* *"):
        for slot in ENDER_SLOTS:
            change(t"item replace entity {player} {slot} with minecraft:air")


@shared
def fill_ender_chest(player: Player, stacks: Stored) -> None:
    """Like `hand_over`, for an ender chest that is empty."""
    for _ in range(len(stacks)):
        _STACK.assign(stacks.at("[0]"))
        number = query(t"data get {_STACK}.Slot")
        if not (_pick_up() and _put(player, t"enderchest.{number}")):
            change(t"data modify {stacks} append from {stacks}[0]")
        stacks.at("[0]").remove()
