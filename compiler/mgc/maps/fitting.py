"""Makes a draft into a map for one release: upgraded, checked against its schemas, and safe."""

from collections.abc import Iterator
from functools import cache

import numpy

from mgc.maps import binary, dialects, disarming, upgrades
from mgc.maps.drafts import Draft, Notes, Saved, spelled
from mgc.maps.errors import MapError
from mgc.maps.formats import RESAVE, used
from mgc.maps.model import AIR, BlockMap, BlockState, MapEntity, packed
from mgc.minecraft.nbt import Compound, Tag
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import NOT_SUMMONABLE, RESOURCE_ID, qualified
from mgc.minecraft.releases.schemas import Fault, Path, schemas_for
from mgc.minecraft.releases.versions import Version
from mgc.minecraft.rules.data_rules import check_data

_BOOKKEEPING = (
    *("Bukkit", "Paper.", "Spigot.", "Purpur.", "WorldUUID", "PublicBukkitValues", "keepPacked"),
    *("HurtByTimestamp", "Dimension", "UUIDMost", "UUIDLeast", "HasTicked", "FlippedRotation"),
    *("AssignProfessionWhenSpawned", "placement_priority", "selection_priority"),
    *("CatType", "CustomDisplayTile", "APX", "APY", "APZ"),
)
"""How the keys start that servers and the game keep for themselves, or that an upgrade leaves behind."""
_HARMLESS = ("range", "suspect", "block-state")
"""The game loads data with these faults. It clamps most numbers that the schemas give a range."""
_NEEDED_TO_LOAD = ("enchantment", "painting_variant", "banner_pattern", "trim_material", "trim_pattern")


def fitted(draft: Draft, version: Version, source: object, *, commands: bool) -> BlockMap:
    """It uses the draft up."""
    saved = list(draft.palette)
    states = {number: saved[number] for number in used(draft.blocks)}
    for at, block in draft.block_data.items():
        # As in the game, the block decides what its data is. Some releases of Litematica save no `id`.
        state, _ = states[int(draft.blocks[at[1], at[2], at[0]])]
        block.data["id"] = qualified(tables.block_entity_kind(upgrades.OLDEST, state.name) or "unknown")
    _upgrade(draft, states, version)
    palette, numbers = {AIR: 0}, numpy.zeros(len(saved), numpy.uint16)
    for number, (state, saved_by) in states.items():
        state = _fitted_state(draft, number, state, saved_by, version)
        numbers[number] = palette.setdefault(state, len(palette))
    for layer in draft.blocks:
        layer[:] = numbers[layer]

    fitter, names = _Fitter(version, draft.notes, commands), [state.name for state in palette]
    block_data, entities = {}, []
    for at, block in sorted(draft.block_data.items()):
        name = names[draft.blocks[at[1], at[2], at[0]]]
        if kind := tables.block_entity_kind(version, name):
            block_data[at] = fitter.fit("block_entity", f"minecraft:{kind}", block, at)
        elif any(value for key, value in block.data.items() if key not in ("id", "color")):
            draft.notes.add("the data of blocks that hold none", name, at)
    for point, entity in draft.entities:
        kind = entity.data["id"]
        if kind in NOT_SUMMONABLE or kind not in (tables.registry(version, "entity_type") or ()):
            draft.notes.add(f"entities that {version} cannot summon", kind, point)
        elif kind != "minecraft:leash_knot":  # It goes by itself without the leash.
            entities.append(MapEntity(point, fitter.fit("entity", kind, entity, point)))
    indices, notes = packed(draft.blocks.tobytes()), draft.notes.sentences(source)
    return BlockMap(draft.size, tuple(palette), indices, block_data, tuple(entities), notes=notes)


def _upgrade(draft: Draft, states: dict[int, tuple[BlockState, int]], version: Version) -> None:
    entities = [entity for _, entity in draft.entities]
    versions = {saved_by for _, saved_by in states.values()} | {one.data_version for one in entities}
    for saved_by in sorted(by for by in versions if by < upgrades.OLDEST.data_version):
        old = {n: state for n, (state, by) in states.items() if by == saved_by and RESOURCE_ID.fullmatch(state.name)}
        if saved_by >= upgrades.FLATTENED:
            block_data, mobs = (
                [one.data for one in group if one.data_version == saved_by]
                for group in (draft.block_data.values(), entities)
            )
            new = upgrades.upgrade(list(old.values()), block_data, mobs, saved_by)
        else:  # Some tools give no data version, or that of 1.12, whatever they save. What is right today stays.
            old = {n: state for n, state in old.items() if state.name not in (tables.registry(version, "block") or ())}
            new = upgrades.upgrade(list(old.values()), [], [], upgrades.FLATTENED) if old else []
        states |= {number: (state, saved_by) for number, state in zip(old, new, strict=True)}


def _fitted_state(draft: Draft, number: int, state: BlockState, saved_by: int, version: Version) -> BlockState:
    """With every property, since their defaults differ between releases."""
    known = tables.block_states(version, state.name)
    is_known = state.name in (tables.registry(version, "block") or ())
    strange = [f"{key}={value}" for key, value in state.properties if value not in known.get(key, ())]
    if strange or not is_known:
        y, z, x = map(int, numpy.unravel_index(numpy.argmax(draft.blocks == number), draft.blocks.shape))
        place = f"`{state.name[:100]}` at {spelled((x, y, z))}"
        if saved_by < upgrades.FLATTENED:
            raise MapError(f"it is from before Minecraft 1.13 or names no release, and {version} lacks {place}", RESAVE)
        if not state.name.startswith("minecraft:"):
            raise MapError(f"the block {place} is from a mod", "Replace it with one of Minecraft's own.")
        if not is_known:
            _, hint = tables.describe_unknown(version, "block", state.name[:100])
            raise MapError(f"Minecraft {version} lacks the block {place}", hint())
        for pair in strange:
            draft.notes.add(f"block properties that {version} lacks", f"{state.name}[{pair}]", (x, y, z))
    given = dict(state.properties)
    return BlockState.of(
        state.name, {k: given[k] if given.get(k) in values else values[0] for k, values in known.items()}
    )


class _Fitter:
    def __init__(self, version: Version, notes: Notes, commands: bool) -> None:
        self.version, self.notes, self.commands = version, notes, commands
        self._done: dict[tuple[str, int, bytes], tuple[Compound, list[tuple[str, str]]]] = {}

    def fit(self, root: str, kind: str, saved: Saved, at: tuple[float, float, float]) -> Compound:
        data = saved.data | {"id": kind}
        key = (root, saved.data_version, binary.payload(data))
        if key not in self._done:
            self._done[key] = (data, self._change(root, data, saved.data_version))
        data, losses = self._done[key]
        for reason, subject in losses:
            self.notes.add(reason, subject, at)
        return data

    def _change(self, root: str, data: Compound, saved_by: int) -> list[tuple[str, str]]:
        dialects.rewrite(data, saved_by, self.version)
        losses = [("ties to the world that it came from", name) for name in disarming.uproot(data)]
        if not self.commands:
            removed = disarming.disarm(data, is_block=root == "block_entity")
            losses += [("what only a map loaded with `commands=True` keeps", name) for name in removed]
        faults = list(self._faults(root, data))
        for fault in faults:
            is_old_name = "minecraft:attribute_modifiers" in fault.path and fault.path[-1] in ("name", "uuid")
            if not (is_old_name or str(fault.path[-1]).startswith(_BOOKKEEPING)):
                losses.append((f"data that {self.version} cannot read", _described(data, fault)))
        while faults:  # What is left without a part that it needs goes in its turn.
            _remove(data, [fault.path for fault in faults])
            faults = list(self._faults(root, data))
        return losses

    def _faults(self, root: str, data: Compound) -> Iterator[Fault]:
        schemas = schemas_for(self.version)
        nodes = schemas.variant(root, data["id"])
        for key, value in data.items():
            report = check_data(schemas, nodes, {key: value}, partial=False)
            for fault in report.faults:
                # The schemas lack a few keys that one kind shares with another, such as a zombie villager's `Xp`,
                # and on 26.3 all those of a falling block's data.
                is_shared = len(fault.path) == 1 and key in _keys(self.version, root)
                is_read = fault.code == "unknown-key" and (is_shared or "TileEntityData" in fault.path)
                if fault.code not in _HARMLESS and not is_read:
                    yield fault
            for mention in report.mentions:
                is_judged = mention.registry in _NEEDED_TO_LOAD and mention.name.startswith("minecraft:")
                if is_judged and mention.name not in (tables.registry(self.version, mention.registry) or ()):
                    yield Fault((key, *mention.path), "", code="unknown-id")


@cache
def _keys(version: Version, root: str) -> frozenset[str]:
    """Those of every kind of entity, or of block entity."""
    schemas = schemas_for(version)
    structs = (index for index in schemas.variant(root, None) if schemas.nodes[index][0] == "struct")
    return frozenset(key for index in structs for key in schemas.fields(index))


def _described(data: Compound, fault: Fault) -> str:
    value: Tag = data
    for step in fault.path:
        value = value[step]
    if fault.code == "unknown-id" and isinstance(value, str):
        return value
    return f"`{next(step for step in reversed(fault.path) if isinstance(step, str))}` of {data['id']}"


def _remove(data: Compound, paths: list[Path]) -> None:
    """From the end of each list, so that the other paths still hold."""
    for path in sorted(set(paths), key=lambda path: [(isinstance(step, str), step) for step in path], reverse=True):
        holder: Tag = data
        for step in path[:-1]:
            holder = holder[step]
        del holder[path[-1]]
