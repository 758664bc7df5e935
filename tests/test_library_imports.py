"""Our library and kit are written with the names that a user's library has. The exceptions may only get fewer."""

import ast
from pathlib import Path

import mgc
from mgc import lowlevel, survival

ROOT = Path(mgc.__file__).parent
PRIVATE = {
    "actors": "ORIGIN Targets offset",
    "arguments": "whole",
    "arithmetic": "randint",
    "carrier": "CARRIER Carrying copy_name",
    "contents": "PanelAction",
    "coordinates": "BLOCK Coordinate heading rounded_down",
    "declarations": "current",
    "entities": "class_tags membership selector_options",
    "game": "contents_of",
    "ids": "BlockTag ItemTag",
    "instances": "Instances",
    "items": "as_item marks_pattern refuse_own_use",
    "lists": "StoredList",
    "players": "Audience answer",
    "primitives": (
        "ACTION_CODES action_code around as_constant as_text call_action call_for caller draw "
        "fill_defaults for_each from_bit happened has_events isolate listen listeners load marks new_storage "
        "perform primitive store "
    ),
    "source_lines": "is_library is_named is_spelled line_of",
    "state": "Declared Setting game_settings settings_of",
    "storage": "OWN_PASTE is_one_word snbt",
    "undo": "UndoableTeams",
    "validation": "check_command",
    "waiting": "GuardedWatcher OnWaking",
    "winding_down": "is_uninstalling",
}


def imports_of(folder):
    """Each name that is taken from the language, with its module."""
    nodes = (node for path in (ROOT / folder).rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    found = ((node.module, alias.name) for node in nodes if isinstance(node, ast.ImportFrom) for alias in node.names)
    return {(module.removeprefix("mgc.lang."), name) for module, name in found if module.startswith("mgc.lang")}


def test_public_names_come_through_their_public_modules():
    """`mgc` itself imports the library, which therefore takes those names from where they are defined."""
    assert {name for _, name in imports_of("lib")} & set(lowlevel.__all__) == set()
    assert {name for _, name in imports_of("kit")} & {*lowlevel.__all__, *mgc.__all__} == set()


def test_the_private_names_in_use_are_those_listed():
    public = {*mgc.__all__, *survival.__all__, *lowlevel.__all__}
    used = {(module, name) for module, name in imports_of("lib") | imports_of("kit") if name not in public}
    listed = {(module, name) for module, names in PRIVATE.items() for name in names.split()}
    assert used - listed == set(), "use mgc.lowlevel, or publish the name there"
    assert listed - used == set(), "nothing needs these any more, so take them off the list"
