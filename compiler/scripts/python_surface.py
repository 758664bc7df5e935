"""Lists the Python names that authors can rely on, with their parameters."""

import ast
import importlib
import inspect
import re
import sys
import textwrap
from annotationlib import Format, get_annotations
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from mgc import Group
from mgc.bots import Script
from mgc.kit import Arena
from mgc.lang.actors import Actor
from mgc.props import BlockHit
from mgc.sim import Client, Cost, Result
from mgc.survival import Condition, Happening

MODULES = ("mgc", "mgc.kit", "mgc.props", "mgc.world", "mgc.survival", "mgc.bots", "mgc.sim")
LOW_LEVEL = "mgc.lowlevel"

_ONLY = {
    "mgc.lib.blocks.areas.Area": "",
    "mgc.sim.state.scoreboard.BossBar": "value max color",
    "mgc.sim.interaction.dialogs.Button": "label tooltip",
    "mgc.sim.interaction.dialogs.Dialog": "title body inputs buttons",
    "mgc.sim.state.living.Effect": "level ticks",
    "mgc.sim.state.entities.Entity": "kind name position on_ground tags alive loaded fields",
    "mgc.sim.state.items.ItemStack": "id count components",
    "mgc.bots.chaos.Outcome": "seed ticks rounds events",
    "mgc.sim.data.text.Shown": "style_of",
    "mgc.sim.listening.Printed": "place",
    "mgc.sim.errors.SimulationError": "",
}
"""Classes that authors are handed but never make, and whose other members serve mgc itself."""
_NOT_MADE = (Actor, Arena, Group, Condition, Happening, BlockHit, Script, Client, Result, Cost, Exception)
"""mgc makes these, so their constructors are no promise."""
_INSIDES = {
    ("Server", "world"),
    ("Client", "entity"),
    ("CompileError", "span"),
    ("Stored", "instances"),
    ("Watcher", "look"),
    ("Stored", "path"),
    ("Stored", "storage"),
}
_FOR_LIBRARIES = re.compile(r"\.(on_close|unique_id)\b")
"""They are promised on `Undoable`, and not on each class that is made from it today."""
_OWN_PARAMETERS = {("Stored.__init__", "instances")}


class Public(NamedTuple):
    module: str
    """The public module that exports it, or else whose names first lead to it."""
    name: str
    """Like `mgc.Player.tell`, or `<sim Dialog>.title` for a class that cannot be imported."""
    details: str
    """Its parameters, and its exported base class."""
    value: Any
    """The object, or for a member the class that defines it."""
    member: str = ""


def lines() -> Iterator[str]:
    return (public.name + public.details for public in everything())


@cache
def everything() -> tuple[Public, ...]:
    """The low level has base classes of the others. It is listed apart, so that those keep all their members."""
    return (
        *(public for public in _exported_by(MODULES) if not _FOR_LIBRARIES.search(public.name)),
        *(public for public in _exported_by((LOW_LEVEL,)) if public.name.startswith(LOW_LEVEL)),
    )


def _exported_by(modules: tuple[str, ...]) -> Iterator[Public]:
    exported = {
        f"{module}.{name}": getattr(importlib.import_module(module), name)
        for module in modules
        for name in importlib.import_module(module).__all__
    }
    names = {value: name for name, value in exported.items() if isinstance(value, type) and _is_ours(value)}
    pending = [(name.rpartition(".")[0], name, value) for name, value in exported.items()]
    for module, name, value in pending:
        if isinstance(value, type) and _is_ours(value):
            is_made = name in exported and not _is_restricted(value) and not issubclass(value, _NOT_MADE)
            bases = [names[base] for base in value.__mro__[1:] if base in names and names[base] in exported]
            constructor = inspect.getattr_static(value, "__init__")
            is_made &= inspect.isfunction(constructor)
            details = f"{_parameters(constructor) if is_made else ''}{f' is a {bases[0]}' if bases else ''}"
            yield Public(module, name, details, value)
        else:
            yield Public(module, name, _parameters(value) if inspect.isfunction(value) else "", value)
        for member, owner in _members(value if isinstance(value, type) else type(value), exported):
            found = vars(owner).get(member)
            is_method = inspect.isfunction(found) or isinstance(found, staticmethod | classmethod)
            details = _parameters(getattr(owner, member)) if is_method else ""
            yield Public(module, f"{name}.{member}", details, owner, member)
            for kind in _classes_given_by(owner, member):
                if not any(known is kind or (known in kind.__mro__ and kind.__name__[0] == "_") for known in names):
                    package = kind.__module__.split(".")[1]
                    names[kind] = f"<{'lang' if package == 'lib' else package} {kind.__name__}>"
                    pending.append((module, names[kind], kind))


def _is_ours(kind: object) -> bool:
    return isinstance(kind, type) and kind.__module__.startswith("mgc.")


def _is_restricted(kind: type) -> bool:
    return f"{kind.__module__}.{kind.__name__}" in _ONLY


def _members(kind: type, exported: dict[str, object]) -> list[tuple[str, type]]:
    """With the class that defines each. What an exported base class has is listed there."""
    inherited = {
        owner
        for base in kind.__mro__[1:]
        if any(base is value for value in exported.values())
        for owner in base.__mro__
    }
    found: dict[str, type] = {}
    for owner in reversed([owner for owner in kind.__mro__ if _is_ours(owner) and owner not in inherited]):
        declared = (*vars(owner), *get_annotations(owner, format=Format.STRING), *_set_on_self(owner))
        allowed = _ONLY[f"{kind.__module__}.{kind.__name__}"].split() if _is_restricted(kind) else declared
        found |= {name: owner for name in declared if name in allowed and (owner.__name__, name) not in _INSIDES}
    return sorted((name, owner) for name, owner in found.items() if name[0] != "_")


def _set_on_self(owner: type) -> Iterator[str]:
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(owner)))):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def _classes_given_by(owner: type, member: str) -> Iterator[type]:
    """An author can use what a method returns or an attribute holds, whether or not its class can be imported."""
    found = vars(owner).get(member)
    function = found.fget if isinstance(found, property) else getattr(owner, member, None)
    if inspect.isroutine(function):
        annotation = get_annotations(function, format=Format.STRING).get("return", "")
    else:
        annotation = get_annotations(owner, format=Format.STRING).get(member, "")
    for path in re.findall(r"[\w.]+", annotation):
        kind: Any = sys.modules[owner.__module__]
        for step in path.split("."):
            kind = getattr(kind, step, None)
        if _is_ours(kind):
            yield kind


def _parameters(function: Callable[..., object]) -> str:
    signature = inspect.signature(function, annotation_format=Format.STRING)
    kept = [
        parameter.replace(annotation=parameter.empty, default=_shown(parameter.default))
        for parameter in signature.parameters.values()
        if parameter.name != "self"
        and parameter.name[0] != "_"
        and (function.__qualname__, parameter.name) not in _OWN_PARAMETERS
    ]
    shown = str(inspect.Signature(kept)).replace("=Ellipsis", "=...")
    return f"{shown} async" if inspect.iscoroutinefunction(function) else shown


def _shown(default: object) -> object:
    is_plain = default is inspect.Parameter.empty or isinstance(default, int | float | str | None)
    return default.name if isinstance(default, Enum) else default if is_plain or default == () else ...
