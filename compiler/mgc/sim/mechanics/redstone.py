"""Levers, buttons, plates and redstone blocks, the command blocks that they power, and blocks' ticks."""

from typing import TYPE_CHECKING

from mgc.minecraft.nbt import Byte, Compound
from mgc.sim.errors import NotModelled
from mgc.sim.state.geometry import FACES, BlockPos

if TYPE_CHECKING:
    from mgc.sim.state.level import BlockEntity, BlockState, Level

CHAIN = "minecraft:chain_command_block"
_UPDATE_ORDER = ("west", "east", "down", "up", "north", "south")
_STONE_BUTTONS = ("minecraft:stone_button", "minecraft:polished_blackstone_button")
_STONE_BUTTON_TICKS, _WOODEN_BUTTON_TICKS = 20, 30
_OTHER_SOURCES = (
    *(":redstone_wire", ":redstone_torch", ":redstone_wall_torch", ":repeater", ":comparator", ":observer"),
    ":daylight_detector",
)
_INSULATORS = (
    *("glass", "_leaves", "_grate", "_bulb", "piston", ":tnt", ":ice", ":glowstone", ":beacon", ":redstone_block"),
    *(":sea_lantern", ":observer"),
)
_DEFAULTS: Compound = {
    "Command": "",
    "SuccessCount": 0,
    "TrackOutput": Byte(1),
    "UpdateLastExecution": Byte(1),
    **dict.fromkeys(("powered", "conditionMet", "auto"), Byte(0)),
}


def beside(position: BlockPos, face: str, steps: int = 1) -> BlockPos:
    x, y, z = FACES[face]
    return (position[0] + x * steps, position[1] + y * steps, position[2] + z * steps)


def is_switch(block: BlockState) -> bool:
    return block.id.endswith((":lever", "_button"))


def conducts(block: BlockState) -> bool:
    is_full = block.shape == ((0, 0, 0, 1, 1, 1),) or block.id in ("minecraft:soul_sand", "minecraft:mud")
    return is_full and not block.id.endswith(_INSULATORS)


def is_plate(block: BlockState) -> bool:
    return block.id.endswith("_pressure_plate")


def is_on(block: BlockState) -> bool:
    if is_plate(block):
        return block.state("powered") == "true" or block.state("power") not in (None, "0")
    return is_switch(block) and ("powered", "true") in block.states


def _support(position: BlockPos, switch: BlockState) -> BlockPos:
    states = {"face": "floor", "facing": "up"} if is_plate(switch) else dict(switch.states)
    return beside(position, {"floor": "up", "ceiling": "down"}.get(states["face"], states["facing"]), -1)


class Redstone:
    """The circuits of one dimension."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self.now = 0
        self._scheduled: dict[tuple[BlockPos, str], int] = {}
        """The game time that each block waits for, in the order of asking. A block has one tick at most."""
        self._overheard: set[BlockPos] = set()
        """Where a command block has ever been next door. No other change needs passing on."""

    def schedule(self, position: BlockPos, delay: int = 1) -> None:
        self._scheduled.setdefault((position, self._level.block(position).id), self.now + delay)

    def set_time(self, game_time: int) -> None:
        self.now = game_time

    def take_due(self) -> list[tuple[BlockPos, str]]:
        """A tick in a chunk that is not running waits for it."""
        due = [
            key
            for key, time in self._scheduled.items()
            if time <= self.now and self._level.ticks_blocks((key[0][0] >> 4, key[0][2] >> 4))
        ]
        for key in due:
            del self._scheduled[key]
        return due

    def command_block(self, position: BlockPos) -> BlockEntity | None:
        entity = self._level.block_entities.get(position)
        return entity if entity and entity.kind == "command_block" else None

    def add_command_block(self, position: BlockPos, entity: BlockEntity) -> None:
        is_chain = self._level.block(position).id == CHAIN

        def loaded(before: Compound) -> None:
            entity.data = data = _DEFAULTS | entity.data
            if data["auto"] and not (before["auto"] or data["powered"] or is_chain):
                self._wake(position)

        entity.data, entity.on_load = _DEFAULTS | {"auto": Byte(is_chain)}, loaded
        self._overheard.update(beside(position, face) for face in FACES)

    def note_condition(self, position: BlockPos) -> bool:
        """A conditional block needs the command block behind it to have succeeded."""
        states = dict(self._level.block(position).states)
        behind = self.command_block(beside(position, states["facing"], -1))
        is_met = states["conditional"] != "true" or (behind is not None and behind.data["SuccessCount"] > 0)
        self._level.block_entities[position].data["conditionMet"] = Byte(is_met)
        return is_met

    def _wake(self, position: BlockPos) -> None:
        self.note_condition(position)
        self.schedule(position)

    def replaced(self, position: BlockPos, old: BlockState) -> None:
        """What follows a change by a command or a player. Putting a lever there tells nothing behind its support."""
        if is_on(old) and old.id != self._level.block(position).id:
            self._update_around_switch(position, old)
        self.update_around(position)

    def update_around(self, position: BlockPos) -> None:
        """A command block looks at its power only when told that a neighbour has changed."""
        for face in _UPDATE_ORDER if position in self._overheard else ():
            if entity := self.command_block(neighbour := beside(position, face)):
                was_powered, is_powered = entity.data["powered"], self.is_powered(neighbour)
                entity.data["powered"] = Byte(is_powered)
                if is_powered and not (was_powered or entity.data["auto"] or self._level.block(neighbour).id == CHAIN):
                    self._wake(neighbour)

    def _update_around_switch(self, position: BlockPos, switch: BlockState) -> None:
        self.update_around(position)
        self.update_around(_support(position, switch))
        self._level.stir(position)
        self._level.stir(_support(position, switch))

    def is_wired(self, position: BlockPos) -> bool:
        """Whether its power may come from a circuit, which is not modelled."""
        return any(self._level.block(beside(position, face)).id.endswith(_OTHER_SOURCES) for face in FACES)

    def is_powered(self, position: BlockPos) -> bool:
        return any(self._gives_power(beside(position, face)) for face in FACES)

    def _gives_power(self, position: BlockPos) -> bool:
        block = self._level.block(position)
        if block.id.endswith(_OTHER_SOURCES):
            raise NotModelled(f"the power of {block.id} beside a command block")
        if block.id == "minecraft:redstone_block" or is_on(block):
            return True
        around = ((place, self._level.block(place)) for place in (beside(position, face) for face in FACES))
        return conducts(block) and any(is_on(other) and _support(place, other) == position for place, other in around)

    def operate(self, position: BlockPos) -> None:
        """Pulls a lever, or presses a button that is not down."""
        switch = self._level.block(position)
        if switch.id == "minecraft:lever":
            self._set_switch(position, turns_on=not is_on(switch))
        elif not is_on(switch):
            self._set_switch(position, turns_on=True)
            self.schedule(position, _STONE_BUTTON_TICKS if switch.id in _STONE_BUTTONS else _WOODEN_BUTTON_TICKS)

    def release(self, button: BlockPos) -> None:
        if is_on(self._level.block(button)):
            self._set_switch(button, turns_on=False)

    def _set_switch(self, position: BlockPos, *, turns_on: bool) -> None:
        self.set_source(position, self._level.block(position).with_states(powered=str(turns_on).lower()))

    def set_source(self, position: BlockPos, source: BlockState) -> None:
        if source != self._level.block(position):
            self._level.set_block(position, source, updates=False)
            self._update_around_switch(position, source)
