"""What a client shows of other players and entities. Walls, fog and the direction of the gaze hide nothing here."""

import math
from dataclasses import dataclass

from mgc.minecraft.nbt import Compound
from mgc.minecraft.releases.slots import EQUIPMENT
from mgc.sim.data import text
from mgc.sim.data.text import Shown
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import Vec
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player
from mgc.sim.state.scoreboard import Component

_NAME_TAG_RANGE, _SNEAKING_NAME_TAG_RANGE = 64, 32
_VANILLA_CHAT: Component = {"translation_key": "<%s> %s", "parameters": ["sender", "content"]}


@dataclass(frozen=True)
class TabEntry:
    """A `TabEntry` is one line of the tab list."""

    name: Shown
    """Holds the player's name, with their team's colour, prefix and suffix."""
    mode: str
    """Holds their game mode."""
    team: str | None
    """Holds their team's name, or None."""
    score: Shown | None
    """Holds the score that is shown beside their name, or None."""


@dataclass(frozen=True)
class Figure:
    """A `Figure` is an entity as a player's client draws it."""

    kind: str
    """Holds its entity type."""
    position: Vec
    """Holds the position of its feet."""
    visible: bool
    """Tells whether its body can be seen. What it wears and holds always can."""
    skin: str | None
    """Holds the player whose skin can be seen on it."""
    label: Shown | None
    """Holds its name tag, or a text display's text."""
    items: dict[str, Compound]
    """Holds the items that it shows, by equipment slot or under `contents`."""


def tab_list(viewer: Player) -> list[TabEntry]:
    objective = viewer.world.scoreboard.displayed.get("list")

    def entry(player: Player) -> TabEntry:
        name, team = player.own_name(), player.team
        score = Shown(objective.formatted(player.holder)) if objective and player.holder in objective.scores else None
        return TabEntry(
            viewer.screen.read(team.decorated(name) if team else name), player.mode, team.name if team else None, score
        )

    def order(player: Player) -> tuple[bool, str, str]:
        return (player.mode == "spectator", player.team.name if player.team else "", player.holder.lower())

    return [entry(player) for player in sorted(viewer.world.players.values(), key=order)]


def locator_bar(viewer: Player) -> list[str]:
    def is_shown(other: Player) -> bool:
        sent = other.attribute("minecraft:waypoint_transmit_range")
        if viewer.mode == "spectator":
            return sent > 0
        reach = min(sent, viewer.attribute("minecraft:waypoint_receive_range"))
        return other.mode != "spectator" and math.dist(other.position, viewer.position) < reach

    others = (p for p in viewer.world.players.values() if p is not viewer and p.level is viewer.level)
    return [other.holder for other in others if viewer.level.rules["locator_bar"] and is_shown(other)]


def figures(viewer: Player) -> list[Figure]:
    return [_figure(entity, viewer) for entity in viewer.world.loaded_entities() if _is_sent(entity, viewer)]


def _is_sent(entity: Entity, viewer: Player) -> bool:
    is_hidden_spectator = isinstance(entity, Player) and entity.mode == "spectator" and viewer.mode != "spectator"
    return (
        not (entity is viewer or entity.short_kind == "marker" or is_hidden_spectator) and entity.level is viewer.level
    )


def _figure(entity: Entity, viewer: Player) -> Figure:
    visible = _is_visible(entity, viewer)
    slots = EQUIPMENT if isinstance(entity, Living) else {"contents": 0}
    items = {name: stack.save() for name, slot in slots.items() if (stack := entity.item_in(slot))}
    skin = _skin(entity) if visible else None
    return Figure(entity.short_kind, entity.position, visible, skin, _label(entity, viewer, visible), items)


def _is_visible(entity: Entity, viewer: Player) -> bool:
    team = entity.team
    sees_through = viewer.mode == "spectator" or (
        team and team is viewer.team and team.options["seeFriendlyInvisibles"]
    )
    is_invisible = entity.data.get("Invisible") or (isinstance(entity, Living) and entity.effect_level("invisibility"))
    return bool(sees_through or not is_invisible)


def _skin(entity: Entity) -> str | None:
    profile = entity.holder if isinstance(entity, Player) else entity.data.get("profile")
    return None if profile is None else str(profile.get("name", profile) if isinstance(profile, dict) else profile)


def _label(entity: Entity, viewer: Player, visible: bool) -> Shown | None:
    if entity.short_kind == "text_display":
        return viewer.screen.read(text.read(entity.data["text"]))
    is_sneaking = isinstance(entity, Player) and "sneak" in entity.inputs
    if math.dist(entity.position, viewer.position) >= (_SNEAKING_NAME_TAG_RANGE if is_sneaking else _NAME_TAG_RANGE):
        return None
    team = entity.team
    rule = team.options["nametagVisibility"] if team else "always"
    hidden_by = ("never", *(("hideForOwnTeam" if team is viewer.team else "hideForOtherTeams",) if viewer.team else ()))
    has_name = isinstance(entity, Player) or "CustomName" in entity.data
    shows = visible or entity.short_kind == "armor_stand"
    return viewer.screen.read(entity.display_name()) if has_name and shows and rule not in hidden_by else None


def chat_message(sender: Player, words: str) -> Component:
    resources = sender.world.resources
    is_replaced = resources.file("chat_type", "minecraft:chat") is not None
    form = resources.json("chat_type", "minecraft:chat")["chat"] if is_replaced else _VANILLA_CHAT
    known = {"sender": sender.display_name(), "content": {"text": words}}
    parameters = [known.get(name, {"text": ""}) for name in form["parameters"]]
    return {"translate": form["translation_key"], "with": parameters, **form.get("style", {})}
