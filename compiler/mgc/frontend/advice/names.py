"""Hints for a name that is not defined, or has no value yet."""

import builtins
import importlib
import math
import random
from collections.abc import Iterable, Mapping

from mgc.base.diagnostics import misspelt
from mgc.lang.declarations import current
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import qualified

PUBLIC_MODULES = ("mgc", "mgc.kit", "mgc.props", "mgc.world", "mgc.survival", "mgc.lowlevel")
_FROM_OTHER_LANGUAGES = {
    "true": "True",
    "false": "False",
    "null": "None",
    "none": "None",
    "nil": "None",
    "this": "self",
}
_KINDS_OF_ID = ("item", "block", "mob_effect")
_STANDARD = ("math", "random", "enum", "dataclasses")


def hint(name: str, visible: Iterable[str], owners: Mapping[str, Iterable[str]]) -> str:
    """`owners` has the attributes of `self` and of the other objects that the code can name."""
    for owner, attributes in owners.items():
        if name in attributes:
            return f"Write `{owner}.{name}`."
    if name in _FROM_OTHER_LANGUAGES:
        return f"Write `{_FROM_OTHER_LANGUAGES[name]}`."
    if name in _STANDARD:
        return f"Put `import {name}` at the top of the file."
    if closest := misspelt(name, visible):
        return closest
    for home in (*PUBLIC_MODULES, "dataclasses", "enum"):
        if name in importlib.import_module(home).__all__:
            return f"Put `from {home} import {name}` at the top of the file."
    for module in (random, math):
        if hasattr(module, name):
            return f"Put `from {module.__name__} import {name}` at the top of the file."
    version = current().version
    if version and any(qualified(name) in (tables.registry(version, kind) or ()) for kind in _KINDS_OF_ID):
        return f'An id goes in quotes: `"{name}"`.'
    return misspelt(name, dir(builtins))
