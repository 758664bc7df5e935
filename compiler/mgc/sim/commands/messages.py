"""Commands that show or play something to players."""

import math

from mgc.minecraft.commands.permissions import FUNCTION_LEVEL
from mgc.minecraft.commands.syntax import Selector, Stage
from mgc.sim.commands.registry import changed, command
from mgc.sim.data import text
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed
from mgc.sim.interaction import dialogs
from mgc.sim.state.player import DEFAULT_TITLE_TIMES
from mgc.sim.state.scoreboard import Component

_ACTIONBAR_TICKS = 60
_HEARING_DISTANCE = 16
_PARTICLE_DISTANCE, _FORCED_PARTICLE_DISTANCE = 32, 512


@command("tellraw")
def _tellraw(source: Source, stage: Stage) -> int:
    source.world.listener.overhear(source, stage)
    players = source.some_players(stage["targets"])
    for player in players:
        player.tell(source.text(stage["message"], player))
    return len(players)


def _spoken(source: Source, stage: Stage, before: str, after: str) -> Component:
    def piece(part: str | Selector) -> Component:
        if isinstance(part, str) or source.permission < FUNCTION_LEVEL:
            return {"text": part if isinstance(part, str) else f"@{part.kind}"}
        return text.joined([entity.display_name() for entity in source.entities(part)], {"text": ", "})

    return {"text": before, "extra": [source.name, {"text": after}, *map(piece, stage.arguments[-1].value)]}


@command("say", "me")
def _say(source: Source, stage: Stage) -> int:
    message = _spoken(source, stage, *(("[", "] ") if stage.words[0] == "say" else ("* ", " ")))
    source.world.broadcast(message)
    source.world.log.append(text.Shown(message))
    return 1


@command("msg")
def _whisper(source: Source, stage: Stage) -> int:
    players = source.some_players(stage["targets"])
    for player in players:
        player.tell(_spoken(source, stage, "", " whispers to you: ") | {"color": "gray", "italic": True})
    return len(players)


@command("teammsg")
def _tell_team(source: Source, stage: Stage) -> int:
    team = source.one_entity(None).team
    if team is None:
        raise CommandFailed("You must be on a team to message your team")
    mates = [player for player in source.world.players.values() if player.team is team]
    for player in mates:
        player.tell(_spoken(source, stage, f"[{text.Shown(team.title)}] <", "> "))
    return len(mates)


@command("title")
def _title(source: Source, stage: Stage) -> int:
    players, now = source.some_players(stage["targets"]), source.world.ticks
    for player in players:
        screen = player.screen
        screen.drop_faded_title(now)
        match stage.words[1]:
            case "title":
                screen.title, screen.title_ends = source.text(stage["title"], player), now + sum(screen.title_times)
                screen.titles.append(screen.read(screen.title))
            case "subtitle":
                screen.subtitle = source.text(stage["title"], player)
            case "actionbar":
                screen.actionbar, screen.actionbar_ends = source.text(stage["title"], player), now + _ACTIONBAR_TICKS
            case "times":
                screen.title_times = (stage["fadeIn"], stage["stay"], stage["fadeOut"])
            case action:
                screen.title = screen.subtitle = None
                screen.title_times = DEFAULT_TITLE_TIMES if action == "reset" else screen.title_times
    return len(players)


@command("playsound")
def _playsound(source: Source, stage: Stage) -> int:
    origin, reach = (
        source.position_of(stage.get("pos"), centred=True),
        _HEARING_DISTANCE * max(stage.get("volume", 1), 1),
    )
    hearers = [
        player
        for player in source.some_players(stage.get("targets"))
        if player.level is source.level
        and (math.dist(player.position, origin) <= reach or stage.get("minVolume", 0) > 0)
    ]
    for player in hearers:
        player.screen.sounds.append(stage["sound"])
    return changed(len(hearers), "The sound is too far away to be heard")


@command("stopsound")
def _stopsound(source: Source, stage: Stage) -> int:
    """Sounds have no length here, so there is none to cut short."""
    return len(source.some_players(stage["targets"]))


@command("particle")
def _particle(source: Source, stage: Stage) -> int:
    origin = source.position_of(stage.get("pos"), centred=True)
    reach = _FORCED_PARTICLE_DISTANCE if "force" in stage.words else _PARTICLE_DISTANCE
    audience = source.some_players(stage["viewers"]) if "viewers" in stage.values else source.world.players.values()
    viewers = [
        player for player in audience if player.level is source.level and math.dist(player.position, origin) < reach
    ]
    for player in viewers:
        player.screen.particles.append(stage["name"].id)
    return changed(len(viewers), "The particle was not visible for anybody")


@command("dialog")
def _dialog(source: Source, stage: Stage) -> int:
    players = source.some_players(stage["targets"])
    for player in players:
        player.screen.dialog = dialogs.opened(source.world, stage["dialog"]) if "dialog" in stage.values else None
    return len(players)
