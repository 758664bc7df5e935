"""The commands that the PackTest mod adds, and the forms that Ward adds to those, as a command tree."""

import json
from typing import Any

type Node = dict[str, Any]

_ONE = {"amount": "single", "type": "entities"}
_MANY = {"amount": "multiple", "type": "entities"}
_PLAYER = {"amount": "single", "type": "players"}
_ARGUMENTS: dict[str, tuple[str, Node]] = {
    "pos": ("minecraft:block_pos", {}),
    "point": ("minecraft:vec3", {}),
    "block": ("minecraft:block_predicate", {}),
    "biome": ("minecraft:resource_or_tag", {"registry": "minecraft:worldgen/biome"}),
    "entities": ("minecraft:entity", _MANY),
    "entity": ("minecraft:entity", _ONE),
    "dummy": ("minecraft:entity", _PLAYER),
    "receivers": ("minecraft:entity", {"amount": "multiple", "type": "players"}),
    "predicate": ("minecraft:loot_predicate", {}),
    "slots": ("minecraft:item_slots", {}),
    "item_predicate": ("minecraft:item_predicate", {}),
    "target": ("minecraft:score_holder", {"amount": "single"}),
    "source": ("minecraft:score_holder", {"amount": "single"}),
    "targetObjective": ("minecraft:objective", {}),
    "sourceObjective": ("minecraft:objective", {}),
    "range": ("minecraft:int_range", {}),
    "storage": ("minecraft:resource_location", {}),
    "path": ("minecraft:nbt_path", {}),
    "pattern": ("brigadier:string", {"type": "phrase"}),
    "direction": ("brigadier:string", {"type": "word"}),
    "message": ("minecraft:component", {}),
    "time": ("minecraft:time", {"min": 0}),
    "active": ("brigadier:bool", {}),
    "hotbar": ("brigadier:integer", {"min": 0, "max": 8}),
    "slot": ("brigadier:integer", {"min": 1, "max": 9}),
}
# `<name>` is an argument; `<name=kind>` takes the parser of another. `run` leads on to any command.
_CONDITIONS = (
    "block <pos> <block>",
    "biome <pos> <biome>",
    "entity <entities>",
    "entity <entities> inside",
    "predicate <predicate>",
    "items entity <entities> <slots> <item_predicate>",
    "items block <pos> <slots> <item_predicate>",
    "score <target> <targetObjective> matches <range>",
    *(
        f"score <target> <targetObjective> {relation} <source> <sourceObjective>"
        for relation in ("<", "<=", "=", ">=", ">")
    ),
    "data storage <source=storage> <path>",
    "data entity <source=entity> <path>",
    "data block <source=pos> <path>",
    "chat <pattern>",
    "chat <pattern> <receivers>",
    "run",
    "result <range> run",
)
_DUMMY_ACTIONS = (
    *("spawn", "respawn", "leave", "jump", "swap", "drop", "drop all", "sneak <active>", "sprint <active>"),
    *("selectslot <slot>", "use item", "use block <point>", "use block <point> <direction>", "use entity <entity>"),
    *("use entity <entity> <point>", "attack <entity>", "mine <pos>", "use", "mainhand <hotbar>"),
)
_FORMS = (
    *(f"{verb} {condition}" for verb in ("assert", "assert not", "await", "await not") for condition in _CONDITIONS),
    *(f"dummy <dummy> {action}" for action in _DUMMY_ACTIONS),
    *("await delay <time>", "succeed", "fail", "fail <message>"),
)


def _tree() -> Node:
    root: Node = {"type": "root"}
    for form in _FORMS:
        node = root
        for word in form.split():
            child: Node = {"type": "literal"}
            if word.startswith("<") and word.endswith(">"):
                word, _, kind = word[1:-1].partition("=")
                parser, properties = _ARGUMENTS[kind or word]
                child = {"type": "argument", "parser": parser, "properties": properties}
            node = node.setdefault("children", {}).setdefault(word, child)
        node.update([("redirect", []) if form.endswith(" run") else ("executable", True)])
    return root


COMMAND_TREE = json.dumps(_tree())
