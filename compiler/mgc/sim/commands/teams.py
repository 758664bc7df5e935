"""`team` and `bossbar`."""

from mgc.minecraft.commands.syntax import Stage
from mgc.sim.commands.registry import changed, command
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed
from mgc.sim.state.player import Player
from mgc.sim.state.scoreboard import BossBar, Team


def _members(source: Source, team: Team) -> list[str]:
    return [holder for holder, joined in source.world.scoreboard.team_of.items() if joined is team]


@command("team add")
def _add(source: Source, stage: Stage) -> int:
    teams, name = source.world.scoreboard.teams, stage["team"]
    if name in teams:
        raise CommandFailed("A team already exists by that name")
    teams[name] = Team(name, source.text(stage.get("displayName", name)))
    return len(teams)


@command("team remove", "team empty")
def _empty(source: Source, stage: Stage) -> int:
    scoreboard = source.world.scoreboard
    members = _members(source, scoreboard.team(stage["team"]))
    for holder in members:
        del scoreboard.team_of[holder]
    if stage.words[1] == "empty":
        return changed(len(members), "Nothing changed. That team is already empty")
    del scoreboard.teams[stage["team"]]
    return len(scoreboard.teams)


@command("team join")
def _join(source: Source, stage: Stage) -> int:
    team = source.world.scoreboard.team(stage["team"])
    holders = source.holders(stage["members"]) if "members" in stage.values else [source.one_entity(None).holder]
    source.world.scoreboard.team_of |= dict.fromkeys(holders, team)
    return len(holders)


@command("team leave")
def _leave(source: Source, stage: Stage) -> int:
    holders = source.holders(stage["members"])
    for holder in holders:
        source.world.scoreboard.team_of.pop(holder, None)
    return len(holders)


@command("team list")
def _list(source: Source, stage: Stage) -> int:
    scoreboard = source.world.scoreboard
    listed = _members(source, scoreboard.team(stage["team"])) if "team" in stage.values else list(scoreboard.teams)
    source.say(", ".join(listed))
    return len(listed)


@command("team modify")
def _modify(source: Source, stage: Stage) -> int:
    team, option = source.world.scoreboard.team(stage["team"]), stage.words[2]
    value = stage.words[3] if len(stage.words) > 3 else stage.arguments[-1].value
    if option in ("prefix", "suffix"):
        team.options[option] = source.text(value)
        return 1
    if option == "displayName":
        changed(team.title != (title := source.text(value)))
        team.title = title
    else:
        changed(team.options[option] != value)
        team.options[option] = value
    return 0


def boss_bar(source: Source, stage: Stage) -> BossBar:
    if stage["id"] not in source.world.boss_bars:
        raise CommandFailed(f"No bossbar exists with the ID '{stage['id']}'")
    return source.world.boss_bars[stage["id"]]


@command("bossbar add")
def _add_bar(source: Source, stage: Stage) -> int:
    bars = source.world.boss_bars
    if stage["id"] in bars:
        raise CommandFailed(f"A bossbar already exists with the ID '{stage['id']}'")
    bars[stage["id"]] = BossBar(source.text(stage["name"]))
    return len(bars)


@command("bossbar remove", "bossbar list")
def _remove_bar(source: Source, stage: Stage) -> int:
    if stage.words[1] == "remove":
        boss_bar(source, stage)
        del source.world.boss_bars[stage["id"]]
    return len(source.world.boss_bars)


@command("bossbar get")
def _get_bar(source: Source, stage: Stage) -> int:
    bar = boss_bar(source, stage)
    if stage.words[2] == "players":
        return sum(player.holder in bar.players for player in source.world.players.values())
    return int(getattr(bar, stage.words[2]))


@command("bossbar set")
def _set_bar(source: Source, stage: Stage) -> int:
    bar, option = boss_bar(source, stage), stage.words[2]
    value = stage.words[3] if len(stage.words) > 3 else stage.get(option)
    if option == "name":
        value = source.text(value)
    elif option == "players":
        chosen = source.entities(stage["targets"]) if "targets" in stage.values else []
        value = {entity.holder for entity in chosen if isinstance(entity, Player)}
    changed(getattr(bar, option) != value)
    setattr(bar, option, value)
    return len(value) if option == "players" else int(value) if option in ("value", "max") else 0
