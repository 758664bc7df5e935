"""Writes tests/surface/, the record of what users can rely on. A release may add to it, and never take away."""

import inspect
import re
from collections.abc import Callable, Iterator
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Any

import click
import python_surface

from mgc import beet, cli, pytest_plugin
from mgc.base import bundled, recursion
from mgc.base.options import spelled
from mgc.frontend.model import records
from mgc.frontend.model.heap import Findings
from mgc.frontend.model.layout import Layout
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import encode
from mgc.frontend.runtime.entries import assemble
from mgc.frontend.source.loader import loaded
from mgc.frontend.source.sources import Sources
from mgc.frontend.wiring import HOOKS
from mgc.lang.declarations import Declarations
from mgc.lang.state import State
from mgc.minecraft.releases.versions import LATEST
from mgc.project import config

OUTPUT = Path(__file__).parents[2] / "tests" / "surface"


def tools() -> Iterator[str]:
    context = click.Context(cli.main)
    for name in cli.main.list_commands(context):
        command = cli.main.get_command(context, name)
        assert command is not None
        arguments = [found for found in command.params if isinstance(found, click.Argument)]
        yield " ".join(["mgc", name, *(found.make_metavar(context) for found in arguments)])
        for option in (found for found in command.params if isinstance(found, click.Option)):
            for flag in (*option.opts, *option.secondary_opts):
                choices = option.type.choices if isinstance(option.type, click.Choice) else ()
                for value in choices or [""]:
                    yield f"mgc {name} {flag} {value}".rstrip()
    yield from (
        f"pytest fixture {name}"
        for name, value in vars(pytest_plugin).items()
        if name[0] != "_" and hasattr(value, "_fixture_function")
    )
    yield from (f"pytest {flag}" for flag in re.findall(r'addoption\(\s*"(.+?)"', inspect.getsource(pytest_plugin)))
    yield from (f"mgc.toml {key}" for key in ("format", *config.GENERAL_KEYS))
    yield from (f"beet meta.mgc.{key}" for key in beet.KEYS)


def pack(name: str) -> Iterator[str]:
    entry = bundled.games()[name]
    sources, declarations = Sources(entry.parent), Declarations()
    with recursion.frames(100_000), loaded(entry, sources, declarations) as module:
        unit = Unit(declarations.games[0], sources, module, LATEST, HOOKS, Findings())
        exports = assemble(unit, declarations.states).exports
        stored = sorted(set(_stored(unit.layout, declarations.states)))
    yield f"layout {unit.game.layout}"
    for export in sorted(exports, key=lambda export: export.function.path):
        if not export.function.path.startswith("mgc/"):
            yield " ".join(["function", export.function.path, *sorted(export.arguments)])
    yield from (f"trigger {command}" for command in sorted(unit.contents.commands))
    for key, found in sorted(declarations.configurables.items()):
        yield f"{'setting' if found.in_game else 'option'} {key} = {spelled(found.default)} ({found.choices})"
    yield from stored


def _stored(layout: Layout, states: list[State]) -> Iterator[str]:
    for state in states:
        instance_set = layout.instance_set_of(state)
        for slot in layout.cells(state).values():
            if slot.storage.saved:
                name = slot.storage.name.replace(instance_set.mark, "<N>") if instance_set else slot.storage.name
                yield f"score #{name}: {_kind(slot.kind)}"
        prefix = f"saved.{instance_set.name}<N>." if instance_set else ""
        yield from (f"storage {prefix}{place.path}: str" for place in layout.strings(state).values())
        yield from (
            f"storage {prefix}{found.place.path}: [{_kind(found.kind)}]" for found in layout.lists(state).values()
        )
    for column in layout.all_columns():
        if column.storage.saved:
            yield f"objective {column.storage.name}: {_kind(column.kind)}"


def _kind(kind: Any) -> str:
    if issubclass(kind, Enum):
        return " | ".join(f"{member.name}={encode(member)}" for member in kind)
    if parts := records.parts_of(kind, with_strings=True):
        return f"{{{', '.join(f'{name}: {_kind(part)}' for name, part in sorted(parts.items()))}}}"
    return kind.__name__ if kind in (int, float, bool, str) else "id"


SURFACES: dict[str, Callable[[], Iterator[str]]] = {
    "python": python_surface.lines,
    "tools": tools,
    **{name: partial(pack, name) for name in bundled.games()},
}


def main() -> None:
    for name, lines in SURFACES.items():
        (OUTPUT / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines()), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
