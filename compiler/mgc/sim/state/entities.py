"""Entities: where they are, what they hold, and their saved data."""

import math
import uuid
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Byte, Compound, Float, Short, Tag, float32
from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.schemas import schemas_for
from mgc.minecraft.releases.versions import Version
from mgc.sim.data import text
from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import displays, seats
from mgc.sim.state.geometry import ORIGIN, BlockPos, Box, Rotation, Vec
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import BlockState, Level
from mgc.sim.state.scoreboard import Component, Team

if TYPE_CHECKING:
    from mgc.sim.state.world import World

MOST_TAGS = 1024
_ITEM_KEYS = {"item": "Item", "item_frame": "Item", "glow_item_frame": "Item", "item_display": "item"}
_CARGO_SLOTS = {"chest_boat": 27, "chest_raft": 27, "chest_minecart": 27, "hopper_minecart": 5}
_ARROW: Compound = {
    "life": Short(0),
    "damage": 2.0,
    "SoundEvent": "minecraft:entity.arrow.hit",
    **dict.fromkeys(("inGround", "shake", "pickup", "crit", "PierceLevel"), Byte(0)),
}
_DEFAULTS: dict[str, Compound] = {
    "item": {"Age": Short(0), "PickupDelay": Short(0), "Health": Short(5)},
    "interaction": {"width": Float(1), "height": Float(1), "response": Byte(0)},
    "text_display": {"text": ""},
    "phantom": {"PersistenceRequired": Byte(0)},
    "tnt": {"fuse": Short(80)},
    "trident": _ARROW | {"DealtDamage": Byte(0), "SoundEvent": "minecraft:item.trident.hit_ground"},
    "arrow": _ARROW,
    "spectral_arrow": _ARROW | {"Duration": 200},
    "fireball": {"acceleration_power": 0.1, "ExplosionPower": Byte(1)},
    "creeper": {"ExplosionRadius": Byte(3), "Fuse": Short(30), "ignited": Byte(0), "powered": Byte(0)},
    **{kind: {"acceleration_power": 0.1} for kind in ("small_fireball", "wind_charge", "breeze_wind_charge")},
    "experience_orb": {"Age": Short(0), "Health": Short(5), "Value": Short(0), "Count": 1},
    "falling_block": {"Time": 0, "DropItem": Byte(1), "CancelDrop": Byte(0)},
    "area_effect_cloud": {"Age": 0, "Duration": -1, "WaitTime": 20, "ReapplicationDelay": 20, "DurationOnUse": 0}
    | {"Radius": Float(3), "RadiusOnUse": Float(0), "RadiusPerTick": Float(0)},
    **{pet: {"Sitting": Byte(0)} for pet in ("wolf", "cat", "parrot")},
}
_COMMON: Compound = {"Invulnerable": Byte(0), "Fire": Short(0), "Air": Short(300), "PortalCooldown": 0}
_ABSENT_UNLESS_SET = {
    *("Tags", "CustomName", "CustomNameVisible", "Silent", "NoGravity", "Glowing", "Passengers", "data", "NoAI"),
    *("Item", "item", "Owner", "Thrower", "attack", "interaction", "equipment", "active_effects", "SelectedItem"),
    *("respawn", "LastDeathLocation", "RootVehicle", "Marker", "ender_pearls", "LeftOwner", "leash"),
    *("ShoulderEntityLeft", "ShoulderEntityRight", "sleeping_pos", "hive_pos", "explosion_power", "inBlockState"),
    *("weapon", "potion_contents", "potion_duration_scale", "custom_particle", "TileEntityData", "owner"),
}


@cache
def _usual_size(version: Version, kind: str) -> tuple[float, float]:
    described = tables.properties(version, "entities").get(kind.replace(":poplar_", ":oak_"))
    if described is None:
        raise NotModelled(f"the size of {kind}")
    return (float32(described[0]), float32(described[1]))


def uuid_of(tag: Tag) -> int | None:
    is_uuid = isinstance(tag, list) and len(tag) == 4 and all(isinstance(part, int) for part in tag)
    return sum((part % 2**32) << shift for part, shift in zip(tag, (96, 64, 32, 0), strict=True)) if is_uuid else None


class Entity:
    """An `Entity` is a mob, an item or the like in the simulated world. `Server.entities` finds them."""

    is_living = False

    def __init__(self, world: World, kind: str, level: Level, position: Vec, identity: int) -> None:
        self.world = world
        self.kind = kind
        """Holds its entity type."""
        self.level = level
        self.position = position
        """Holds the position of its feet."""
        self.uuid = identity
        self.holder = str(uuid.UUID(int=identity))
        """Its name on the scoreboard."""
        self.rotation: Rotation = (0.0, 0.0)
        self.motion = ORIGIN
        self.on_ground = False
        """Tells whether it stands on something."""
        self.fall_distance = 0.0
        self.rests_since: tuple[Vec, int] | None = None
        self.touches: tuple[tuple[Vec, int] | None, list[tuple[BlockPos, BlockState]]] = (None, [])
        """The acting blocks that it is in, and the position and count of block changes that they were found for."""
        self.memory: dict[str, Any] = {}
        """What the game keeps about it and never saves. Other entities are named by UUID."""
        self.tags: dict[str, None] = {}
        """Holds its entity tags."""
        self.slots: dict[int, ItemStack] = {}
        self.vehicle: Entity | None = None
        self.passengers: list[Entity] = []
        self._asked_at: Vec | None = None
        self._asked_in: object = None
        self._is_loaded = False
        """The last answer of `loaded`, which holds while its position and its level's statuses stay the same."""
        self._fixed_size: tuple[float, float] | None = None
        self.removed = False
        self.age = 0
        self.short_kind = kind.removeprefix("minecraft:")
        self.data: Compound = _COMMON | _DEFAULTS.get(self.short_kind, {})
        """Saved data that has no attribute of its own here."""

    def __repr__(self) -> str:
        return f"<{self.name} at {', '.join(f'{coordinate:.2f}' for coordinate in self.position)}>"

    @property
    def fields(self) -> Any:
        """Gives its fields in the games that mgc built, by their Python names."""
        return self.world.fields_of(self)

    @property
    def alive(self) -> bool:
        """Tells whether it is still in the world."""
        return not self.removed

    @property
    def loaded(self) -> bool:
        """Tells whether its chunk is loaded, so that selectors find it."""
        if self._asked_at is not self.position or self._asked_in is not self.level.statuses:
            self._asked_at, self._asked_in = self.position, self.level.statuses
            self._is_loaded = self.level.shows_entities(self.position.chunk)
        return self._is_loaded

    @property
    def owner(self) -> Entity | None:
        """Whoever tamed or threw it, while they are online or loaded."""
        key = {"item": "Thrower", "tnt": "owner", "vex": "owner"}.get(self.short_kind, "Owner")
        found = self.world.entities.get(uuid_of(self.data.get(key)) or -1)
        return found if found and found.loaded else None

    @property
    def cargo_slots(self) -> int:
        return _CARGO_SLOTS.get("_".join(self.short_kind.split("_")[-2:]), 0)

    @property
    def team(self) -> Team | None:
        return self.world.scoreboard.team_of.get(self.holder)

    @property
    def name(self) -> text.Shown:
        """Gives its name as players read it."""
        return text.Shown(self.own_name())

    def own_name(self) -> Component:
        if "CustomName" in self.data:
            return text.read(self.data["CustomName"])
        return (
            self.slots[0].name.component
            if self.short_kind == "item" and self.slots
            else {"translate": f"entity.{self.kind.replace(':', '.')}"}
        )

    def display_name(self) -> Component:
        name = self.team.decorated(self.own_name()) if self.team else self.own_name()
        hover = {
            "action": "show_entity",
            "id": self.kind,
            "uuid": uuid_tag(self.uuid),
            "name": text.encode(self.own_name()),
        }
        return name | {"hover_event": hover, "insertion": self.holder}

    def size(self) -> tuple[float, float]:
        if self._fixed_size and not self.data.get("Marker"):
            return self._fixed_size
        if self.short_kind == "interaction":
            return (self.data["width"], self.data["height"])
        if self.short_kind == "area_effect_cloud":
            return (2 * self.data["Radius"], 0.5)
        if self.data.get("Marker"):
            return (0.0, 0.0)
        if self.short_kind == "cushion":  # It is newer than the table of sizes.
            return (1.0, 0.25)
        size = self._fixed_size = _usual_size(self.world.version, self.kind)
        return size

    @property
    def eye_height(self) -> float:
        return float32(self.size()[1] * 0.85)

    @property
    def eyes(self) -> Vec:
        return self.position.plus(0, self.eye_height, 0)

    def box(self) -> Box:
        (width, height), (x, y, z) = self.size(), self.position
        return (x - width / 2, y, z - width / 2, x + width / 2, y + height, z + width / 2)

    def slot_key(self, slot: int) -> int | None:
        """Where a slot's stack is in `slots`, if the entity has that slot."""
        return slot if 0 <= slot < (1 if self.short_kind in _ITEM_KEYS else self.cargo_slots) else None

    def item_in(self, slot: int) -> ItemStack | None:
        key = self.slot_key(slot)
        return None if key is None else self.slots.get(key)

    def put(self, slot: int, stack: ItemStack | None) -> bool:
        key = self.slot_key(slot)
        if key is not None:
            self.slots.pop(key, None)
            self.slots |= {key: stack} if stack and stack.or_none() else {}
        return key is not None

    def move_to(self, level: Level, position: Vec) -> None:
        if level is not self.level:
            self.rests_since, self.touches = None, (None, [])
            self.memory.clear()
        self.level, self.position = level, position
        for passenger in self.passengers:
            passenger.move_to(level, seats.seat(self, passenger))

    def with_riders(self) -> Iterator[Entity]:
        yield self
        for passenger in self.passengers:
            yield from passenger.with_riders()

    def dismount(self) -> None:
        if vehicle := self.vehicle:
            vehicle.passengers.remove(self)
            self.vehicle = None
            if self.is_living and not self.removed:
                self.move_to(self.level, seats.way_out(vehicle, self))

    def mount(self, vehicle: Entity) -> None:
        self.vehicle = vehicle
        vehicle.passengers.append(self)

    def read_data(self, keys: Iterable[str] = ()) -> Compound:
        """The saved data, for a command that looks at `keys`. A key that may have a default must not read as absent."""
        self.world.cost.entity_reads += 1
        self.world.cost.player_reads += self.kind == "minecraft:player"
        data = self.save()
        for key in keys:
            if key not in data and key not in _ABSENT_UNLESS_SET and self._has_field(key):
                raise NotModelled(f"the key `{key}` in the data of {self.kind}")
        return data

    def _has_field(self, key: str) -> bool:
        known = schemas_for(self.world.version).entity_keys(self.kind)
        return key in known or "Pos" not in known

    def save(self) -> Compound:
        data: Compound = nbt.copy(self.data) | {
            "Pos": [float(coordinate) for coordinate in self.position],
            "Motion": [float(speed) for speed in self.motion],
            "Rotation": [Float(angle) for angle in self.rotation],
            "OnGround": Byte(self.on_ground),
            "fall_distance": float(self.fall_distance),
            "UUID": uuid_tag(self.uuid),
        }
        if self.tags:
            data["Tags"] = list(self.tags)
        if riders := [rider for rider in self.passengers if rider.short_kind != "player"]:
            data["Passengers"] = [rider.save() | {"id": rider.kind} for rider in riders]
        if self.cargo_slots:
            data["Items"] = [self.slots[slot].save() | {"Slot": Byte(slot)} for slot in sorted(self.slots)]
        if self.short_kind in _ITEM_KEYS and self.slots:
            data[_ITEM_KEYS[self.short_kind]] = self.slots[0].save()
        return data

    def load(self, data: Compound) -> None:
        """Takes what it understands out of `data`, and keeps the rest as it is."""
        x, y, z = _numbers(data.pop("Pos", None), 3) or self.position
        self.position = Vec(
            max(min(x, 3.0000512e7), -3.0000512e7), max(min(y, 2e7), -2e7), max(min(z, 3.0000512e7), -3.0000512e7)
        )
        self.motion = Vec(
            *(speed if abs(speed) <= 10 else 0.0 for speed in _numbers(data.pop("Motion", None), 3) or ORIGIN)
        )
        yaw, pitch = _numbers(data.pop("Rotation", None), 2) or (0.0, 0.0)
        self.rotation = (float32(math.fmod(yaw, 360)), float32(max(min(math.fmod(pitch, 360), 90), -90)))
        self.on_ground, self.fall_distance = bool(data.pop("OnGround", 0)), float(data.pop("fall_distance", 0))
        self.tags = dict.fromkeys(tag for tag in data.pop("Tags", ()) if isinstance(tag, str))
        if self.short_kind in _ITEM_KEYS:
            self.put(0, ItemStack.load(data.pop(_ITEM_KEYS[self.short_kind], None)))
        if self.cargo_slots:
            self.slots = {}
            for entry in data.pop("Items", ()):
                self.put(int(entry.get("Slot", 0)), ItemStack.load(entry))
        defaults = _COMMON | _DEFAULTS.get(self.short_kind, {})
        self.data = defaults | {
            key: _like(defaults.get(key), value)
            for key, value in data.items()
            if key not in ("id", "UUID", "Passengers")
        }
        if self.short_kind in ("trident", "arrow", "spectral_arrow"):
            self.data["item"] = (ItemStack.load(self.data.get("item")) or ItemStack(self.kind)).save()
        if self.data.get("data") == {}:
            del self.data["data"]
        if "CustomName" in self.data:
            self.data["CustomName"] = text.encode(text.read(self.data["CustomName"]))
        if self.short_kind.endswith("_display"):
            self.data["transformation"] = displays.decomposed(self.data.get("transformation"))
        if self.short_kind == "text_display":
            self.data["text"] = text.encode(text.resolve(text.read(self.data["text"]), self.world.source(self), self))


def _numbers(tag: Tag, count: int) -> list[float] | None:
    fits = type(tag) is list and len(tag) == count and all(isinstance(number, int | float) for number in tag)
    return [float(number) for number in tag] if fits else None


def _like(model: Tag, value: Tag) -> Tag:
    """A number takes the type of its field."""
    if isinstance(model, int | float) and isinstance(value, int | float):
        if type(model) is float:
            return float(value)
        return nbt.narrowed(type(model), value) if isinstance(model, int) else Float(float32(value))
    return value
