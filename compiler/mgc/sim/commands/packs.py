"""`datapack` and `reload`. What they change is read once the running tick or command is over."""

from mgc.minecraft.commands.syntax import Stage
from mgc.sim.commands.registry import changed, command
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed


@command("reload")
def _reload(source: Source, _stage: Stage) -> int:
    source.world.reload_wanted = True
    return 0


@command("datapack list")
def _list(source: Source, stage: Stage) -> int:
    wanted = {"enabled": (True,), "available": (False,)}.get(stage.words[-1], (True, False))
    listed = [name for name, is_enabled in source.world.packs.items() if is_enabled in wanted]
    source.say(", ".join(listed))
    return len(listed)


@command("datapack enable", "datapack disable")
def _switch(source: Source, stage: Stage) -> int:
    world, name, enabling = source.world, stage["name"], stage.words[1] == "enable"
    for named, should_be_on in ((name, not enabling), *[(stage.get("existing"), True)] * ("existing" in stage.values)):
        changed(named in world.packs, f"Unknown data pack '{named}'")
        if world.packs[named] != should_be_on:
            raise CommandFailed(f"Pack '{named}' is {'not' if should_be_on else 'already'} enabled!")
    order = [other for other in world.packs if other != name]
    match stage.words[-1]:
        case "before" | "after" as side:
            order.insert(order.index(stage["existing"]) + (side == "after"), name)
        case place:
            order.insert(0 if place == "first" else len(order), name)
    world.packs = {other: enabling if other == name else world.packs[other] for other in order}
    world.reload_wanted = True
    return sum(world.packs.values())
