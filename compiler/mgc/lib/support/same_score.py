"""Pairs entities by a number, in a selector, which can stop at the first that it finds."""

from mgc.lowlevel import current_game


def same_score(name: str, objective: str, holder: str) -> str:
    """Adds a predicate for those with the holder's score, and gives its id. The game compares exactly up to 2**24."""
    wanted = {"type": "minecraft:score", "target": {"type": "minecraft:fixed", "name": holder}, "score": objective}
    test = {"type": "minecraft:entity_scores", "entity": "this", "scores": {objective: {"min": wanted, "max": wanted}}}
    return current_game().add_json("predicate", name, test)
