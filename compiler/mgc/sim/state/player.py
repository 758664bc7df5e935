"""A player as the server knows them, and the screen that their client would show."""

import hashlib
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from mgc.minecraft.nbt import Byte, Compound, Float, IntArray, Short, float32, wrapped
from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.minecraft.packs import Pack
from mgc.minecraft.releases import slots
from mgc.minecraft.releases.languages import DEFAULT
from mgc.minecraft.releases.names import GAME_MODES, qualified
from mgc.minecraft.releases.slots import MAINHAND, OFFHAND
from mgc.sim.data.languages import localised
from mgc.sim.data.text import Shown
from mgc.sim.errors import CommandFailed
from mgc.sim.state import items
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import ORIGIN, BlockPos, Rotation, Vec
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import Level
from mgc.sim.state.living import Living, attribute_limits
from mgc.sim.state.scoreboard import Component

if TYPE_CHECKING:
    from mgc.sim.state.world import World

BACKPACK = range(36)
CARRIED = (*BACKPACK, *(slot for slot in slots.EQUIPMENT.values() if slot != MAINHAND), *slots.CRAFTING, slots.CURSOR)
"""What `/clear` and death empty, in that order."""
_SLOTS = frozenset((*CARRIED, *slots.ENDER_CHEST))
_BASE_VALUES = {
    "attack_damage": 1.0,
    "movement_speed": float32(0.1),
    "waypoint_transmit_range": 6e7,
    "waypoint_receive_range": 6e7,
}
_MOB_ATTRIBUTES = ("follow_range", "flying_speed", "spawn_reinforcements", "tempt_range")
DEFAULT_TITLE_TIMES = (10, 70, 20)
SHOULDERS = ("ShoulderEntityLeft", "ShoulderEntityRight")
FULL_AIR, NOT_BURNING = 300, -20
_MOST_EXHAUSTION = 40
_SHORTEST_PERCH = 20
_ABILITIES: dict[str, Compound] = {
    mode: {
        **dict.fromkeys(("invulnerable", "mayfly"), Byte(mode in ("creative", "spectator"))),
        "flying": Byte(mode == "spectator"),
        "instabuild": Byte(mode == "creative"),
        "mayBuild": Byte(mode in ("survival", "creative")),
        "flySpeed": Float(float32(0.05)),
        "walkSpeed": Float(float32(0.1)),
    }
    for mode in GAME_MODES
}


class SpawnPoint(NamedTuple):
    level: Level
    position: BlockPos
    rotation: Rotation
    is_forced: bool
    """Set by a command, and so in no need of a bed."""


class Use(NamedTuple):
    """The right button, held down with an item."""

    hand: int
    item: str
    duration: int
    held: int = 0


@dataclass
class Screen:
    chat: list[Shown] = field(default_factory=list)
    titles: list[Shown] = field(default_factory=list)
    sounds: list[str] = field(default_factory=list)
    particles: list[str] = field(default_factory=list)
    title: Component | None = None
    subtitle: Component | None = None
    title_ends: int = 0
    title_times: tuple[int, int, int] = DEFAULT_TITLE_TIMES
    actionbar: Component | None = None
    actionbar_ends: int = 0
    dialog: Any = None
    language: str = DEFAULT
    resource_packs: tuple[Pack, ...] = ()
    lines: Mapping[str, str] = field(default_factory=dict)
    """Those of the packs, for the language."""

    def read(self, component: Component) -> Shown:
        return Shown(localised(component, self.lines))

    def close(self) -> None:
        """The logs stay, for a test to read."""
        self.title = self.subtitle = self.actionbar = self.dialog = None
        self.title_times = DEFAULT_TITLE_TIMES

    def drop_faded_title(self, now: int) -> None:
        if self.title and now >= self.title_ends:
            self.title = self.subtitle = None


@cache
def _criterion(kind: str, statistic: str) -> str:
    return f"minecraft.{kind}:{qualified(statistic).replace(':', '.')}"


class Player(Living):
    def __init__(self, world: World, name: str, level: Level, position: Vec) -> None:
        digest = hashlib.md5(f"OfflinePlayer:{name}".encode(), usedforsecurity=False).digest()
        super().__init__(world, "minecraft:player", level, position, uuid.UUID(bytes=digest, version=3).int)
        self.holder = name
        self.is_op = False
        self.is_dummy = False
        self.mode = world.default_mode
        self.selected = 0
        self.food, self.saturation, self.exhaustion, self.food_timer = 20, 5.0, 0.0, 0
        self.xp_level, self.xp_progress, self.xp_total = 0, 0.0, 0
        self.spawn: SpawnPoint | None = None
        self.death_place: tuple[Level, BlockPos] | None = None
        self.criteria: dict[str, set[str]] = {}
        """The criteria met so far, by advancement."""
        self.recipes: frozenset[str] = frozenset()
        self.journeys: dict[str, tuple[Vec, int]] = {}
        """Where a fall or the like began, and their age then."""
        self.post_effects: list[str] = []
        self.camera: Entity | None = None
        """Whom they spectate."""
        self.statistics: dict[str, int] = {}
        self.inputs: set[str] = set()
        self.velocity = ORIGIN
        """How far the client said it moved in its last tick."""
        self.destination: Vec | None = None
        self.route: list[tuple[Vec, bool]] = []
        """The places that they are on their way through, and whether each takes a jump."""
        self.using: Use | None = None
        self.cooldowns: dict[str, int] = {}
        self.reported: dict[str, int] = {}
        self.seen_items: dict[int, ItemStack] = {}
        self.screen = Screen()
        self.notes: dict[str, Any] = {}
        """For whoever drives the simulator. They are saved with the player, and go back with them in a crash."""
        self.teleports: tuple[Vec, ...] = ()
        """Where the last few have taken them."""
        self.spam = 0
        self.loaded_at = 0
        """The tick from which their client has loaded the world."""
        self.perched_at = 0
        self.packed: Compound = {}
        """While they are offline, the vehicle and the pearls that left with them."""

    @property
    def loaded(self) -> bool:
        return True

    @property
    def is_shielded(self) -> bool:
        return self.mode in ("creative", "spectator")

    def set_mode(self, mode: str) -> None:
        self.mode, self.rests_since = mode, None
        self.camera = self.camera if mode == "spectator" else None
        if mode == "spectator":
            self.clear_shoulders()
            self.dismount()
            self.using = None

    def set_fire(self, ticks: int) -> None:
        self.data["Fire"] = Short(min(ticks, 1) if self.is_shielded else ticks)

    def add_exhaustion(self, amount: float, *, even_if_shielded: bool = False) -> None:
        if even_if_shielded or not self.is_shielded:
            self.exhaustion = min(float32(self.exhaustion + float32(amount)), _MOST_EXHAUSTION)

    def disconnect(self) -> None:
        """Ends all that lasts only while their client is connected."""
        self.inputs.clear()
        self.using = self.destination = self.attacker = self.camera = None
        self.memory.clear()
        self.screen.close()

    def clear_shoulders(self) -> None:
        """Their parrots become entities again, unless one has only just landed."""
        for key in SHOULDERS if self.perched_at + _SHORTEST_PERCH < self.world.game_time else ():
            if key in self.data:
                self.world.revive(self.data.pop(key) | {"Pos": list(self.position.plus(0, 0.7, 0))}, self.level)

    def _own_vehicle(self) -> Entity | None:
        """The lowest of what they ride, if no other player is on it."""
        root: Entity = self
        while root.vehicle:
            root = root.vehicle
        is_alone = sum(isinstance(rider, Player) for rider in root.with_riders()) == 1
        return root if root is not self and is_alone else None

    def _pearls(self) -> list[Entity]:
        return [e for e in self.world.entities.values() if e.short_kind == "ender_pearl" and e.owner is self]

    def companions(self) -> list[Entity]:
        """The entities that are saved in the player's file, and leave and come back with them."""
        vehicle = self._own_vehicle()
        return [*self._pearls(), *(part for part in (vehicle.with_riders() if vehicle else ()) if part is not self)]

    def companion_data(self) -> Compound:
        data: Compound = {}
        if pearls := self._pearls():
            data["ender_pearls"] = [p.save() | {"id": p.kind, "ender_pearl_dimension": p.level.name} for p in pearls]
        if self.vehicle and (root := self._own_vehicle()):
            data["RootVehicle"] = {"Attach": uuid_tag(self.vehicle.uuid), "Entity": root.save() | {"id": root.kind}}
        return data

    def own_name(self) -> Component:
        return {"text": self.holder}

    def display_name(self) -> Component:
        return super().display_name() | {
            "click_event": {"action": "suggest_command", "command": f"/tell {self.holder} "}
        }

    def size(self) -> tuple[float, float]:
        usual = self._fixed_size
        width, height = usual if usual and not self.may_be_altered("minecraft:scale") else super().size()
        return (width, height * 1.5 / 1.8 if "sneak" in self.inputs else height)

    @property
    def eye_height(self) -> float:
        return float32(1.27 if "sneak" in self.inputs else 1.62) * self.scale

    def default_base(self, attribute: str) -> float:
        name = attribute.removeprefix("minecraft:")
        if name in _MOB_ATTRIBUTES:
            raise CommandFailed(f"Entity {self.holder} has no attribute {name}")
        return _BASE_VALUES.get(name, attribute_limits(attribute)[0])

    def slot_key(self, slot: int) -> int | None:
        return self.selected if slot == MAINHAND else slot if slot in _SLOTS else None

    def put(self, slot: int, stack: ItemStack | None) -> bool:
        """An armour slot takes only what can be worn there. Anything fits on the head."""
        is_picky = slot in (slots.CHEST, slots.LEGS, slots.FEET, slots.BODY, slots.SADDLE)
        worn = stack.get("equippable") or {} if stack and is_picky else {}
        if is_picky and stack and stack.or_none() and slots.EQUIPMENT.get(worn.get("slot", "")) != slot:
            return False
        return super().put(slot, stack)

    def add_to_inventory(self, stack: ItemStack) -> int:
        """Adds to the inventory, and returns how many did not fit."""
        return items.insert(self.slots, stack, (self.selected, OFFHAND, *BACKPACK), BACKPACK)

    def give_or_drop(self, stack: ItemStack) -> None:
        if left := self.add_to_inventory(stack):
            self.world.drop(stack.copy(left), self.level, self.position, delay=0).data["Owner"] = uuid_tag(self.uuid)

    def eat(self, nutrition: int, saturation: float) -> None:
        self.food = min(self.food + nutrition, 20)
        self.saturation = float32(min(self.saturation + saturation, self.food))

    def tell(self, message: Component) -> None:
        self.screen.chat.append(self.screen.read(message))

    def count(self, statistic: str, amount: int = 1, kind: str = "custom") -> None:
        criterion = _criterion(kind, statistic)
        self.statistics[criterion] = self.statistics.get(criterion, 0) + amount
        self.world.scoreboard.count(criterion, self.holder, amount)

    def reset_statistic(self, statistic: str) -> None:
        criterion = f"minecraft.custom:minecraft.{statistic}"
        self.statistics[criterion] = 0
        for objective in self.world.scoreboard.tracking(criterion):
            objective.scores[self.holder] = 0

    @property
    def xp_needed(self) -> int:
        level = self.xp_level
        return 112 + (level - 30) * 9 if level >= 30 else 37 + (level - 15) * 5 if level >= 15 else 7 + level * 2

    def add_levels(self, levels: int) -> None:
        self.xp_level = min(self.xp_level + levels, 2**31 - 1)
        if self.xp_level < 0:
            self.xp_level, self.xp_progress, self.xp_total = 0, 0.0, 0

    def add_points(self, points: int) -> None:
        self.xp_progress = float32(self.xp_progress + float32(float32(points) / self.xp_needed))
        self.xp_total = max(wrapped(self.xp_total + points), 0)
        while self.xp_progress < 0:
            owed, had_levels = float32(self.xp_progress * self.xp_needed), self.xp_level > 0
            self.add_levels(-1)
            self.xp_progress = float32(1 + float32(owed / self.xp_needed)) if had_levels else 0.0
        while self.xp_progress >= 1:
            spare = float32(float32(self.xp_progress - 1) * self.xp_needed)
            self.add_levels(1)
            self.xp_progress = float32(spare / self.xp_needed)

    def save(self) -> Compound:
        def listed(places: range) -> list[Compound]:
            return [
                self.slots[slot].save() | {"Slot": Byte(slot - places.start)} for slot in places if slot in self.slots
            ]

        data = super().save() | {
            "Dimension": self.level.name,
            "Inventory": listed(BACKPACK),
            "EnderItems": listed(slots.ENDER_CHEST),
            "SelectedItemSlot": self.selected,
            "playerGameType": GAME_MODES.index(self.mode),
            "foodLevel": self.food,
            "foodSaturationLevel": Float(self.saturation),
            "foodExhaustionLevel": Float(self.exhaustion),
            "foodTickTimer": self.food_timer,
            "XpLevel": self.xp_level,
            "XpP": Float(self.xp_progress),
            "XpTotal": self.xp_total,
            "DataVersion": self.world.version.data_version,
            "abilities": dict(_ABILITIES[self.mode]),
            "FallFlying": Byte(0),
        }
        if held := self.item_in(MAINHAND):
            data["SelectedItem"] = held.save()
        if self.spawn:
            level, position, (yaw, pitch), is_forced = self.spawn
            place = {"dimension": level.name, "pos": IntArray(position)}
            turned = {"yaw": Float(yaw), "pitch": Float(pitch)}
            data["respawn"] = place | turned | ({"forced": Byte(1)} if is_forced else {})
        if self.death_place:
            data["LastDeathLocation"] = {"dimension": self.death_place[0].name, "pos": IntArray(self.death_place[1])}
        return data | self.companion_data()
