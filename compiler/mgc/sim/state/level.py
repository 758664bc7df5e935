"""One dimension: its terrain, the blocks changed since, which chunks are loaded, and the border."""

from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import BlockArgument
from mgc.minecraft.nbt import Byte, Compound
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.versions import BLOCK_STATE_RENAMED, LATEST, Version
from mgc.sim.errors import CommandFailed, NotModelled
from mgc.sim.mechanics.redstone import Redstone
from mgc.sim.state import block_defaults
from mgc.sim.state.geometry import WORLD_EDGE, BlockPos
from mgc.sim.state.items import ItemStack
from mgc.sim.state.rules import Rules
from mgc.sim.state.terrain import GROUND, Landscape, Terrain

type Chunk = tuple[int, int]
type Timetable = dict[Chunk, dict[tuple[BlockPos, str], int]]
"""The game time that each fluid, fire, lamp and loose block waits for."""

VIEW_DISTANCE = 10
_FORCED_REACH = 2
"""A forced chunk keeps its neighbours readable, though no entity in them ticks."""
_BIOMES = {"minecraft:the_nether": "minecraft:nether_wastes", "minecraft:the_end": "minecraft:the_end"}
_INFINIBURN = {"minecraft:the_nether": "#infiniburn_nether", "minecraft:the_end": "#infiniburn_end"}
CONTAINER_SIZES = {
    **dict.fromkeys(("chest", "trapped_chest", "barrel", "shulker_box"), 27),
    **dict.fromkeys(("dispenser", "dropper", "crafter"), 9),
    **dict.fromkeys(("furnace", "smoker", "blast_furnace", "shelf"), 3),
    **dict.fromkeys(("hopper", "brewing_stand"), 5),
    **dict.fromkeys(("decorated_pot", "jukebox"), 1),
    "chiseled_bookshelf": 6,
}
CUBE = ((0.0, 0.0, 0.0, 1.0, 1.0, 1.0),)
FALLING = 8
"""The `level` of a fluid that comes from above. A source has 0, and what runs sideways has those in between."""
JOINING = ("_fence", "_wall", "_pane", "_bars")
LOOSE = (":sand", ":red_sand", ":gravel", "_concrete_powder", "anvil", ":dragon_egg")
MACHINES = ("piston", ":dispenser", ":dropper", ":crafter", "_bulb")
POWERED = ("door", "_fence_gate", ":redstone_lamp", ":tnt", *MACHINES)
_ALWAYS_WET = tuple(
    f"minecraft:{name}" for name in ("kelp", "kelp_plant", "seagrass", "tall_seagrass", "bubble_column")
)
_SINGLE_ITEM_KEYS = {"decorated_pot": "item", "jukebox": "RecordItem"}


class BlockState(NamedTuple):
    id: str
    states: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, argument: BlockArgument, version: Version) -> BlockState:
        defaults = {name: values[0] for name, values in tables.block_states(version, argument.id).items()}
        return cls(argument.id, tuple((defaults | dict(argument.states)).items()))

    def state(self, name: str) -> str | None:
        return dict(self.states).get(name)

    def with_states(self, **changes: str) -> BlockState:
        """Properties that the block does not have are left out."""
        return BlockState(self.id, tuple((name, changes.get(name, value)) for name, value in self.states))

    def save(self, version: Version) -> Compound:
        """As an entity's data holds it."""
        name, states = ("id", "properties") if version.data_version >= BLOCK_STATE_RENAMED else ("Name", "Properties")
        return {name: self.id} | ({states: dict(self.states)} if self.states else {})

    @property
    def shape(self) -> tuple[tuple[float, ...], ...]:
        """The boxes that stop an entity. A block that is newer than the tables is a full cube."""
        boxes = tables.collision_shape(self.id, self.states)
        return CUBE if boxes is None else boxes

    @property
    def strength(self) -> tables.Strength:
        if (figures := tables.strength(self.id)) is None:
            raise NotModelled(f"the hardness and blast resistance of {self.id}")
        return figures

    @property
    def is_air(self) -> bool:
        return self.id in ("minecraft:air", "minecraft:cave_air", "minecraft:void_air")

    @property
    def is_solid(self) -> bool:
        """Whether it has a collision shape in its default state."""
        return self.id not in tables.properties(LATEST, "passable")

    @property
    def fluid(self) -> str | None:
        if self.id in ("minecraft:water", "minecraft:lava"):
            return self.id
        return "minecraft:water" if ("waterlogged", "true") in self.states or self.id in _ALWAYS_WET else None

    @property
    def is_source(self) -> bool:
        return _fluid_level(self) == 0

    @property
    def is_falling(self) -> bool:
        return (_fluid_level(self) or 0) >= FALLING

    @property
    def depth(self) -> int:
        """Of its fluid, in ninths of a block."""
        level = _fluid_level(self)
        return 0 if level is None else FALLING - level * (level < FALLING)


AIR = BlockState("minecraft:air")


@cache
def _fluid_level(block: BlockState) -> int | None:
    return int(block.state("level") or 0) if block.id == block.fluid else 0 if block.fluid else None


@cache
def reacts(block: BlockState) -> bool:
    """Whether it must be told when a neighbour changes."""
    return bool(block.fluid) or block.id.endswith((":fire", ":sponge", *LOOSE, *JOINING, *POWERED))


@dataclass
class BlockEntity:
    kind: str
    data: Compound = field(default_factory=dict)
    slots: dict[int, ItemStack] = field(default_factory=dict)
    on_load: Callable[[Compound], None] | None = None
    """For a block that reacts to new data. It is given the old."""

    def save(self) -> Compound:
        data: Compound = nbt.copy(self.data)
        if self.kind in _SINGLE_ITEM_KEYS:
            data |= {_SINGLE_ITEM_KEYS[self.kind]: self.slots[0].save()} if self.slots else {}
        elif self.kind in CONTAINER_SIZES and "LootTable" not in data:
            data["Items"] = [self.slots[slot].save() | {"Slot": Byte(slot)} for slot in sorted(self.slots)]
        return data

    def load(self, data: Compound) -> None:
        before = self.data
        self.data = {key: nbt.copy(value) for key, value in data.items() if key not in ("x", "y", "z", "id")}
        self.data = nbt.copy(block_defaults.DEFAULTS.get(self.kind, {})) | self.data
        if self.on_load:
            self.on_load(before)
        elif self.kind.endswith("sign"):
            blank = {"messages": [""] * 4, "color": "black", "has_glowing_text": Byte(0)}
            self.data = nbt.merge(nbt.copy({"front_text": blank, "back_text": blank, "is_waxed": Byte(0)}), self.data)
        elif self.kind in CONTAINER_SIZES:
            single = _SINGLE_ITEM_KEYS.get(self.kind)
            entries = [self.data.pop(single, {})] if single else self.data.pop("Items", [])
            entries = [] if "LootTable" in self.data else entries
            stacks = ((int(entry.get("Slot", 0)), ItemStack.load(entry)) for entry in entries)
            self.slots = {slot: stack for slot, stack in stacks if stack and 0 <= slot < CONTAINER_SIZES[self.kind]}


@dataclass
class Border:
    size: float = 59_999_968.0
    target: float = 59_999_968.0
    ticks_left: int = 0
    options: dict[str, Any] = field(
        default_factory=lambda: {"center": (0.0, 0.0), "amount": 0.2, "buffer": 5.0, "distance": 5, "time": 300}
    )

    def tick(self) -> None:
        if self.ticks_left:
            self.size += (self.target - self.size) / self.ticks_left
            self.ticks_left -= 1

    def holds(self, x: float, z: float) -> bool:
        (center_x, center_z), half = self.options["center"], self.size / 2
        return bool(-half <= x - center_x < half and -half <= z - center_z < half)

    def distance_inside(self, x: float, z: float) -> float:
        center_x, center_z = self.options["center"]
        return float(self.size / 2 - max(abs(x - center_x), abs(z - center_z)))


class SavedBlocks(NamedTuple):
    columns: dict[tuple[int, int], dict[int, BlockState]]
    entities: dict[BlockPos, tuple[BlockEntity, Compound, dict[int, ItemStack]]]
    redstone: dict[str, Any]
    due: Timetable
    stirred: dict[BlockPos, None]


class Level:
    def __init__(
        self, name: str, version: Version, kind: dict[str, Any], rules: Rules, landscape: Landscape, seed: int
    ) -> None:
        self.rules = rules
        self.name = name
        self.version = version
        self.bottom: int = kind["min_y"]
        self.top: int = self.bottom + kind["height"]
        self.scale: float = kind["coordinate_scale"]
        self.infiniburn: str | list[str] = kind.get("infiniburn", _INFINIBURN.get(name, "#infiniburn_overworld"))
        self.biome = _BIOMES.get(name, "minecraft:plains")
        self.border = Border()
        self.forced: set[Chunk] = set()
        self.players_load_little = False
        """As with a simulation distance of 0 and a view distance of 2: a player keeps what a forced chunk does."""
        self.tickets: dict[Chunk, int] = {}
        """The chunks that ender pearls keep running, each until a game time."""
        self.block_entities: dict[BlockPos, BlockEntity] = {}
        self.redstone = Redstone(self)
        self.stirred: dict[BlockPos, None] = {}
        """The changes that neighbours have yet to hear of, oldest first."""
        self._watched: set[tuple[int, int]] = set()
        """The columns where a block that reacts has ever been, or been next door. No other change is passed on."""
        self._due: Timetable = {}
        self.changes = 0
        """Counts block changes, so that what rests on the ground can skip its physics."""
        self._columns: dict[tuple[int, int], dict[int, BlockState]] = {}
        self._centers: tuple[frozenset[Chunk], frozenset[Chunk]] = (frozenset(), frozenset())
        self.statuses: dict[Chunk, tuple[bool, bool]] = {}
        """Whether a chunk shows its entities, and ticks them. It is a new dict whenever that may have changed."""
        self.remembered: dict[tuple[int, ...], Any] = {}
        """What collisions have found in each range of blocks, until one changes."""
        self._ground = Terrain(name, self.bottom, landscape, seed)
        self._flat = {y: self._terrain(0, y, 0) for y in range(self.bottom, GROUND)} if self._ground.is_flat else None

    def load_around(self, players: frozenset[Chunk]) -> None:
        held = frozenset((*self.forced, *self.tickets))
        if (centers := (frozenset(), held | players) if self.players_load_little else (players, held)) != self._centers:
            self._centers, self.statuses = centers, {}

    def copy_blocks(self) -> SavedBlocks:
        return SavedBlocks(
            {place: dict(column) for place, column in self._columns.items()},
            {place: (entity, *deepcopy((entity.data, entity.slots))) for place, entity in self.block_entities.items()},
            deepcopy(vars(self.redstone), {id(self): self}),
            {chunk: dict(times) for chunk, times in self._due.items()},
            dict(self.stirred),
        )

    def put_back_blocks(self, saved: SavedBlocks) -> None:
        self._columns = {place: dict(column) for place, column in saved.columns.items()}
        self.block_entities = {place: entity for place, (entity, _, _) in saved.entities.items()}
        for entity, data, slots in saved.entities.values():
            entity.data, entity.slots = deepcopy((data, slots))
        vars(self.redstone).update(deepcopy(saved.redstone, {id(self): self}))
        self._due, self.stirred = {chunk: dict(times) for chunk, times in saved.due.items()}, dict(saved.stirred)
        self.changes += 1
        self.remembered.clear()

    def changed_since(self, saved: SavedBlocks) -> Iterator[BlockPos]:
        """Where the block, or what a container holds, is not what it was."""
        for x, z in self._columns.keys() | saved.columns.keys():
            if (now := self._columns.get((x, z), {})) != (then := saved.columns.get((x, z), {})):
                for y in now.keys() | then.keys():
                    if (now.get(y) or self._terrain(x, y, z)) != (then.get(y) or self._terrain(x, y, z)):
                        yield (x, y, z)
        for position, (_, _, slots) in saved.entities.items():
            if (entity := self.block_entities.get(position)) and entity.slots != slots:
                yield position

    def unload(self) -> None:
        self.tickets = {}
        self._centers, self.statuses = (frozenset(), frozenset()), {}

    def forget_unloaded(self) -> set[Chunk]:
        """Puts the terrain back wherever no blocks are loaded. Returns the chunks that this has changed."""
        chunks, changed = {(x >> 4, z >> 4) for x, z in self._columns}, set()
        if gone := {(x, z) for x, z in chunks if not self.has_blocks((x << 4, 0, z << 4))}:
            for x, z in [(x, z) for x, z in self._columns if (x >> 4, z >> 4) in gone]:
                if any(block != self._terrain(x, y, z) for y, block in self._columns.pop((x, z)).items()):
                    changed.add((x >> 4, z >> 4))
            self.block_entities = {at: kept for at, kept in self.block_entities.items() if at[::2] in self._columns}
            self._due = {chunk: times for chunk, times in self._due.items() if chunk not in gone}
            self.changes += 1
            self.remembered.clear()
        return changed

    @property
    def ground(self) -> int:
        return self._ground.ground

    def _status(self, chunk: Chunk) -> tuple[bool, bool]:
        if chunk not in self.statuses:
            players, forced = self._centers
            seen = chunk in forced or any(_apart(chunk, center) <= VIEW_DISTANCE for center in players)
            self.statuses[chunk] = (seen or not forced.isdisjoint(_around(chunk, _FORCED_REACH)), seen)
        return self.statuses[chunk]

    def shows_entities(self, chunk: Chunk) -> bool:
        return (self.statuses.get(chunk) or self._status(chunk))[0]

    def ticks_entities(self, chunk: Chunk) -> bool:
        return (self.statuses.get(chunk) or self._status(chunk))[1]

    def ticks_blocks(self, chunk: Chunk) -> bool:
        """Blocks run one chunk further out than entities do."""
        return self.ticks_entities(chunk) or not self._centers[1].isdisjoint(_around(chunk, 1))

    def has_blocks(self, position: BlockPos) -> bool:
        """`forceload` brings a chunk's blocks at once, and its entities a tick later."""
        chunk = (position[0] >> 4, position[2] >> 4)
        return chunk in self.forced or self._status(chunk)[0]

    def require(self, position: BlockPos) -> BlockPos:
        x, y, z = position
        if not self.has_blocks(position):
            raise CommandFailed("That position is not loaded")
        if not (self.bottom <= y < self.top and -WORLD_EDGE <= x < WORLD_EDGE and -WORLD_EDGE <= z < WORLD_EDGE):
            raise CommandFailed("That position is out of this world!")
        return position

    def block(self, position: BlockPos) -> BlockState:
        x, y, z = position
        if (column := self._columns.get((x, z))) and y in column:
            return column[y]
        return self._flat.get(y, AIR) if self._flat else self._terrain(x, y, z)

    def default(self, block: str) -> BlockState:
        """A block in its default state."""
        return _default(block, self.version)

    def _terrain(self, x: int, y: int, z: int) -> BlockState:
        for top, block in self._ground.layers(x, z) if y >= self.bottom else ():
            if y < top:
                return self.default(block)
        return AIR

    @property
    def is_flat(self) -> bool:
        return self._ground.is_flat

    def built_columns(self) -> Iterable[tuple[int, int]]:
        """Each x and z at which a block has been set."""
        return self._columns.keys()

    def column(self, x: int, z: int, heights: range) -> list[BlockState]:
        """On flat ground this is many times faster than asking for each block."""
        if not self._flat:
            return [self.block((x, y, z)) for y in heights]
        natural = [AIR] * len(heights) if heights.start >= GROUND else [self._flat.get(y, AIR) for y in heights]
        changed = self._columns.get((x, z))
        return list(map(changed.get, heights, natural, strict=True)) if changed else natural

    def set_block(
        self, position: BlockPos, block: BlockState, data: Compound | None = None, *, updates: bool = True
    ) -> bool:
        """Returns whether anything changed. The neighbours react only with `updates`."""
        old, entity = self.block(position), self.block_entities.get(position)
        before = entity and entity.save()
        self._columns.setdefault((position[0], position[2]), {})[position[1]] = block
        self.changes += 1
        self.remembered.clear()
        if reacts(block):
            x, _, z = position
            self._watched.update(((x, z), (x - 1, z), (x + 1, z), (x, z - 1), (x, z + 1)))
        if old.id != block.id:
            self.block_entities.pop(position, None)
            if kind := tables.block_entity_kind(self.version, block.id):
                self.block_entities[position] = BlockEntity(kind)
                if kind == "command_block":
                    self.redstone.add_command_block(position, self.block_entities[position])
                else:
                    data = data or {}
        if (entity := self.block_entities.get(position)) and data is not None:
            entity.load(data)
        has_changed = old != block or not nbt.equal(before, entity and entity.save())
        if has_changed and updates:
            self.redstone.replaced(position, old)
            self.stir(position)
        return has_changed

    def stir(self, position: BlockPos) -> None:
        if position[::2] in self._watched or position[1] <= self._ground.shore:
            self.stirred.pop(position, None)
            self.stirred[position] = None

    def schedule(self, position: BlockPos, kind: str, delay: int) -> None:
        times = self._due.setdefault((position[0] >> 4, position[2] >> 4), {})
        times.setdefault((position, kind), self.redstone.now + delay)

    def take_due(self) -> list[tuple[BlockPos, str]]:
        """A tick in a chunk that is not running waits for it."""
        due = []
        for chunk in [chunk for chunk in self._due if self.ticks_blocks(chunk)]:
            times = self._due.pop(chunk)
            due += [key for key, time in times.items() if time <= self.redstone.now]
            if later := {key: time for key, time in times.items() if time > self.redstone.now}:
                self._due[chunk] = later
        return due

    def block_data(self, position: BlockPos) -> Compound | None:
        entity = self.block_entities.get(position)
        if entity is None:
            return None
        return entity.save() | dict(zip("xyz", position, strict=True)) | {"id": f"minecraft:{entity.kind}"}

    def read_block_data(self, position: BlockPos, keys: Iterable[str]) -> Compound:
        """Only some kinds have their whole data here. On any other, a missing key may be a default."""
        data, kind = self.block_data(position) or {}, self.block_entities[position].kind
        is_complete = kind.endswith(("sign", "chest", "barrel", "shulker_box", "dispenser", "dropper", "decorated_pot"))
        is_complete = is_complete or kind in block_defaults.DEFAULTS
        for key in keys:
            if key not in data and not is_complete and key not in (_SINGLE_ITEM_KEYS.get(kind), "LastOutput"):
                raise NotModelled(f"the key `{key}` in the data of a {kind}")
        return data

    def height(self, x: int, z: int, counts: Callable[[BlockState], bool], below: int | None = None) -> int:
        """The height just above the top block that counts."""
        natural = [GROUND] if self._flat else [top for top, _ in self._ground.layers(x, z)]
        highest = max((GROUND, *natural, *self._columns.get((x, z), ())))
        highest = highest if below is None else min(highest, below - 1)
        return next((y + 1 for y in range(highest, self.bottom - 1, -1) if counts(self.block((x, y, z)))), self.bottom)


@cache
def _default(block: str, version: Version) -> BlockState:
    return BlockState.of(BlockArgument(qualified(block)), version)


def _around(chunk: Chunk, reach: int) -> Iterator[Chunk]:
    x, z = chunk
    return product(range(x - reach, x + reach + 1), range(z - reach, z + reach + 1))


def _apart(first: Chunk, second: Chunk) -> int:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))
