"""Where a player's things are kept while a game has them: in storage, and once more in the player's own save.

Minecraft saves a player as they log out, but storage only with the world, and it upgrades the items in a player's save
but none in storage. So the spare copy is the one to trust after a login. It is a book that does nothing, with the
stacks in a component that only a bundle would give out. A guest has it in their emptied ender chest, which neither
death nor `clear` touches. Someone who is only owed items has it in the saddle slot, which no screen shows.

A record is found by UUID, which outlasts a change of name. It applies only while the player has the tag with its serial
number. Tags are saved with the inventory, so neither an older record nor an older book can hand anything out twice.
"""

from mgc.lang.carrier import CARRIER, Carrying
from mgc.lang.items import marks_pattern
from mgc.lang.players import Player, players
from mgc.lang.storage import snbt
from mgc.lib.inventory.stacks import BODY, ENDER_SLOTS, free_slot, read_body
from mgc.lib.stash.tridents import remove_tridents
from mgc.lowlevel import SCRATCH, Stored, build_time, change, namespace, query, selects, shared

__library__ = "inline"

_VERSION = 2
RECORDS = Stored("cloakroom")
GUEST, _UUID, _FOUND, _SPARE, _INSIDE, _SLOTS = (
    SCRATCH.at(key) for key in ("guest", "uuid", "found", "spare", "inside", "slots")
)
OUTSIDE, KEPT, ENDER = (GUEST.at(key) for key in ("outside", "kept", "ender"))
_LISTS = ("outside", "kept", "ender")
_CONTENTS = 'components."minecraft:bundle_contents"'
_NOTES = 'components."minecraft:custom_data".record'
_IN_ENDER_CHEST = ENDER_SLOTS[-1]
_BOOK = "minecraft:knowledge_book"


@build_time
def _blank_spare() -> dict[str, object]:
    components = {
        "minecraft:custom_data": {namespace(): {"spare": True, "keep": False}},
        "minecraft:item_name": "Receipt",
        "minecraft:tooltip_display": {"hidden_components": ["minecraft:bundle_contents"]},
        "minecraft:enchantments": {"minecraft:vanishing_curse": 1},
        "minecraft:equippable": {"slot": "saddle", "swappable": False, "dispensable": False, "damage_on_hurt": False},
        "minecraft:bundle_contents": [],
    }
    return {"id": _BOOK, "count": 1, "components": components}


@build_time
def stacks_marked(**marks: object) -> str:
    """A filter for a list of stacks."""
    return snbt({"components": {"minecraft:custom_data": {namespace(): marks}}})


def is_away(player: Player) -> bool:
    return selects(player, f"tag={namespace()}.away")


def is_owed(player: Player) -> bool:
    return selects(player, f"tag={namespace()}.owed")


@shared
def replace_missing_spares() -> None:
    """A guest can take theirs from an ender chest. The new one has another serial number, which makes that one void."""
    lacking = f"{namespace()}.lacks_spare"
    is_gone = t"as {players().where(is_away)} unless items entity @s {_IN_ENDER_CHEST} {_BOOK:raw}"
    change(t"tag @s add {lacking}", context=is_gone)
    for player in players().where(lambda p: selects(p, f"tag={lacking}")):
        change(t"tag {player} remove {lacking}")
        if player.alive and player.loaded:
            with Carrying(player), Record(player):
                _vacate_slot(player)


def replace_saddle_spare(player: Player) -> None:
    """For someone who is owed items. Their death takes the spare copy, and their respawning takes the new one."""
    if not query(t"execute if items entity {player} saddle *") and player.loaded:
        with Carrying(player), Record(player):
            pass


def _vacate_slot(player: Player) -> None:
    """Hands a guest what they have put in the book's place. With no room, it drops at their feet."""
    stack = BODY.at(f"EnderItems[{{Slot:{len(ENDER_SLOTS) - 1}b}}]")
    if ENDER.exists() and stack.exists():
        if (slot := free_slot(player)) >= 0:
            change(t"item replace entity {player} container.{slot} from entity {player} {_IN_ENDER_CHEST}")
        else:
            _SPARE.assign(stack)
            _SPARE.at("Slot").remove()
            change(t"summon minecraft:item ~ ~ ~ {{Item:{_SPARE:paste}}}", context=t"at {player}")
        change(t"item replace entity {player} {_IN_ENDER_CHEST} with minecraft:air")


def empty_around_spare(player: Player) -> None:
    """Empties a guest's ender chest of all else."""
    for slot in ENDER_SLOTS[:-1]:
        change(t"item replace entity {player} {slot} with minecraft:air")
    is_other = t"unless items entity {player} {_IN_ENDER_CHEST} *[custom_data~{marks_pattern(spare=True):raw}]"
    change(t"item replace entity {player} {_IN_ENDER_CHEST} with minecraft:air", context=is_other)


class Record:
    """Inside the block, the player's record is at `GUEST` and their data in `BODY`. It needs the carrier."""

    def __init__(self, player: Player) -> None:
        self.player = player

    def __enter__(self) -> None:
        look_up(self.player)
        _destroy_spare(self.player)

    def __exit__(self, *_: object) -> None:
        _file(self.player)


@shared
def look_up(player: Player) -> None:
    """Puts the player's record at `GUEST`, or a blank one, and their data in `BODY`."""
    _find_in_storage(player)
    GUEST.assign({"outside": [], "kept": []})
    GUEST.at("uuid").assign(_UUID)
    if is_away(player) or is_owed(player):
        applies = _applies(player)
        if applies:
            GUEST.assign(_FOUND)
        if not applies or query(t"data get {GUEST}.saved_by") != query(t"data get {BODY}.DataVersion"):
            _read_spare(player)


@shared
def reconcile(player: Player) -> bool:
    """Makes storage agree with the save that a player has logged in with.

    It tells whether a crash has taken the world back to before they came in. Their record is then at `GUEST`.
    """
    if not is_away(player) and len(RECORDS) > 0:
        _find_in_storage(player)
        # They left just before a crash. Teams are saved with the world, so theirs has gone back to the game's.
        if _FOUND.at("team").exists():
            change(t"team join {_FOUND.at('team'):paste} {player}")
        if _FOUND.at("away").exists():
            remove_tridents(player)
        if not is_owed(player):
            _remove()
    if not is_away(player) and not is_owed(player):
        return False
    look_up(player)
    was_known = query(t"execute if data {RECORDS}[{{uuid:{_UUID:paste}}}].away") > 0
    _read_spare(player)
    _store()
    return is_away(player) and not was_known


@shared
def _find_in_storage(player: Player) -> None:
    read_body(player)
    _UUID.assign(BODY.at("UUID"))
    _FOUND.remove()
    change(t"data modify {_FOUND} set from {RECORDS}[{{uuid:{_UUID:paste}}}]")


@shared
def _applies(player: Player) -> bool:
    """Whether `_FOUND` is the player's latest record. Those of version 1 have no serial number."""
    if not _FOUND.at("serial").exists():
        return _FOUND.exists()
    test = t"execute if entity @s[tag={namespace()}.record.{_FOUND.at('serial'):paste}]"
    return query(test, context=t"as {player}") > 0


@shared
def _read_spare(player: Player) -> None:
    """Puts the spare copy at `GUEST`, if the player has their latest."""
    _SPARE.remove()
    _FOUND.remove()
    if is_away(player):
        for place in ("Inventory", "EnderItems"):
            change(t"data modify {_SPARE} set from {BODY}.{place:raw}[{stacks_marked(spare=True):raw}]")
    else:
        _SPARE.assign(BODY.at("equipment.saddle"))
    _FOUND.assign(_SPARE.at(_NOTES))
    is_theirs = query(t'execute if data {_FOUND}{{game:"{namespace()}",uuid:{_UUID:paste}}}') > 0
    if is_theirs and _applies(player):
        GUEST.assign(_FOUND)
        GUEST.at("saved_by").assign(BODY.at("DataVersion"))
        _INSIDE.assign(_SPARE.at(_CONTENTS))
        for name in _LISTS:
            _unpack(GUEST.at(name))


def _unpack(stacks: Stored) -> None:
    """In the spare copy, a list has only the slots of its stacks."""
    for _ in range(len(stacks)):
        _INSIDE.at("[0].Slot").assign(stacks.at("[0]"))
        stacks.at("[0]").remove()
        change(t"data modify {stacks} append from {_INSIDE}[0]")
        _INSIDE.at("[0]").remove()


@shared
def _destroy_spare(player: Player) -> None:
    spare = t"*[custom_data~{marks_pattern(spare=True):raw}]"
    change(t"clear {player} {spare:raw}")
    change(
        t"item replace entity {player} {_IN_ENDER_CHEST} with minecraft:air",
        context=t"if items entity {player} {_IN_ENDER_CHEST} {spare:raw}",
    )
    if GUEST.at("serial").exists():
        change(t"tag {player} remove {namespace()}.record.{GUEST.at('serial'):paste}")


def _is_needed() -> bool:
    return GUEST.at("away").exists() or len(OUTSIDE) + len(KEPT) > 0


@shared
def _file(player: Player) -> None:
    if _is_needed():
        GUEST.at("version").assign(_VERSION)
        GUEST.at("saved_by").assign(BODY.at("DataVersion"))
        change(t"time query gametime", context=t"store result {GUEST.at('serial')} int 1")
        change(t"tag {player} add {namespace()}.record.{GUEST.at('serial'):paste}")
        _write_spare(player)
    _store()


@shared
def _store() -> None:
    _remove()
    if _is_needed():
        change(t"data modify {RECORDS} append from {GUEST}")


def _remove() -> None:
    change(t"data remove {RECORDS}[{{uuid:{_UUID:paste}}}]")


def _write_spare(player: Player) -> None:
    contents, notes = _SPARE.at(_CONTENTS), _SPARE.at(_NOTES)
    _SPARE.assign(_blank_spare())
    notes.assign(GUEST)
    notes.at("game").assign(namespace())
    for name in _LISTS:
        if GUEST.at(f"{name}[0]").exists():
            change(t"data modify {contents} append from {GUEST.at(name)}[]")
            notes.at(name).assign([])
            change(t"data modify {notes.at(name)} append from {GUEST.at(name)}[].Slot")
    change(t"data remove {contents}[].Slot")
    change(
        t"data modify entity {CARRIER} item set from {_SPARE}",
        costly="only data moves a stack between a slot and storage",
    )
    # A stack that the game can no longer read would be missing from the copy.
    if query(
        t"data get entity {CARRIER} item.{_CONTENTS:raw}", costly="only data moves a stack between a slot and storage"
    ) == len(contents):
        if ENDER.exists():
            _put_spare(player, _IN_ENDER_CHEST)
        elif not is_away(player):
            _put_spare(player, "saddle")


def _put_spare(player: Player, slot: str) -> None:
    is_free = t"unless items entity {player} {slot} *"
    change(t"item replace entity {player} {slot} from entity {CARRIER} contents", context=is_free)
