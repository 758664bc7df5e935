"""Tests of an entity that a selector makes through a predicate file, without reading the entity's data."""

from mgc.lowlevel import Actor, build_time, current_game, namespace, selects

__library__ = "inline"


@build_time
def passing(name: str, **parts: object) -> str:
    """Gives the option of a selector for those whose properties match."""
    test = {f"minecraft:{part}": wanted for part, wanted in parts.items()}
    predicate = {"type": "minecraft:entity_properties", "entity": "this", "predicate": test}
    current_game().add_json("predicate", f"mgc/{name}", predicate)
    return f"predicate={namespace()}:mgc/{name}"


@build_time
def _on_the_ground() -> str:
    return passing("on_the_ground", flags={"is_on_ground": True})


def is_on_the_ground(who: Actor) -> bool:
    return selects(who, _on_the_ground())
