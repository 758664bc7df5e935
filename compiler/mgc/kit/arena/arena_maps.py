"""Gives an arena's blocks their designs, and the parts that go with those."""

from typing import TYPE_CHECKING, Any

from mgc.kit.arena.known_maps import KnownMaps
from mgc.kit.arena.landmarks import Landmark, Landmarks, Spawns
from mgc.kit.arena.map_choice import MapChoice, MapPicker, MapSettings
from mgc.kit.arena.map_needs import MapNeeds, own_plots
from mgc.kit.arena.marker_names import labels_of
from mgc.kit.arena.outside_containers import OutsideContainers, has_containers
from mgc.kit.arena.plot_places import PlotPlaces
from mgc.kit.arena.plots import COURTYARD
from mgc.kit.arena.safeguards import Safeguards
from mgc.lang.instances import Instances
from mgc.lib.support import map_files

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"


def settings_for(kind: type[Arena[Any]]) -> Safeguards:
    """The kit's own, which include the choice of map if there is one."""
    own, added = len(own_plots(kind)), len(map_files.added_by_the_owner())
    usual = kind._arena_map_choice or ("rotate" if own > 1 or added > 1 else "keep")
    return MapSettings(MapChoice[usual.upper()]) if own + added > 1 else Safeguards()


def install_maps(arena: Arena[Any], instances: Instances) -> None:
    """These parts depend on the names of the author's, so they join the instances last."""
    blocks, needs = arena._map, MapNeeds(arena, instances.parts)
    blocks.designs = tuple(layout.plot for layout in needs.layouts)
    blocks.holds_loot = any(map(has_containers, blocks.designs))
    if arena._arena_is_bounded:
        OutsideContainers(arena, instances)
    for layout in needs.layouts:
        map_files.offer_for_drawing(layout.plot.name, layout.drawing)
    for need, part in needs.parts.items():
        if isinstance(part, Landmark) and need.is_a_spawn and any(len(one.marks[need]) > 1 for one in needs.layouts):
            part._spawns = Spawns(least=0)
            instances.add(part._spawns, f"{part._state_key}._spawns")
    blocks.known = KnownMaps(blocks, needs.layouts)
    blocks.places = PlotPlaces(arena, needs.parts, needs.layouts)
    instances.add(blocks.places, "_map.places")
    for corners in blocks.places.regions:
        instances.add(corners.first, f"{corners.region._state_key}.first_corner")
        instances.add(corners.second, f"{corners.region._state_key}.second_corner")
    blocks.landmarks = tuple(part for part in instances.parts if isinstance(part, Landmark))
    labelled: tuple[Landmark | Landmarks, ...] = (*blocks.landmarks, *blocks.places.lists)
    labels = labels_of([place._state_key for place in labelled])
    for place in labelled:
        place._label = labels[place._state_key]
    if len(blocks.designs) > 1:
        blocks.picker = MapPicker(arena, needs.layouts, needs.own_count)
        instances.add(blocks.picker, "_map.picker")
    blocks.names = () if blocks.designs == (COURTYARD,) or not blocks.designs[-1].name else (blocks.designs[0].name,)
    blocks.names = blocks.picker.names if blocks.picker else blocks.names
