"""Checks what the game demands of a dialog beyond its schema."""

import re
from collections.abc import Iterator
from typing import Any

from mgc.minecraft.releases.schemas import Fault, Path

_TEMPLATE = re.compile(r"(?:(?!\$\().|\$\(\w*\))*", re.DOTALL)


def dialog_faults(dialog: Any) -> list[Fault]:
    faults = list(_templates(dialog, ()))
    if dialog.get("after_action") == "none" and dialog.get("pause", True):
        faults.append(
            Fault(("after_action",), "a dialog that stays open cannot pause the game", "Set `pause` to false.")
        )
    for index, control in enumerate(dialog.get("inputs", ())):
        if not re.fullmatch(r"\w*", control["key"]):
            faults.append(
                Fault(("inputs", index, "key"), "this cannot name a variable", "Use letters, digits and `_`.")
            )
        ends = sorted(control[key] for key in ("start", "end") if key in control)
        if len(ends) == 2 and not ends[0] <= control.get("initial", ends[0]) <= ends[1]:
            faults.append(Fault(("inputs", index, "initial"), "must be between `start` and `end`", code="range"))
    return faults


def _templates(value: Any, path: Path) -> Iterator[Fault]:
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, part in parts:
        if key == "template" and str(value.get("type")).endswith("dynamic/run_command"):
            if "$(" not in part or not _TEMPLATE.fullmatch(part):
                hint = "Write each input as `$(key)`. Without any, use the action `run_command`."
                yield Fault((*path, key), "a template needs at least one variable, and only whole ones", hint)
        else:
            yield from _templates(part, (*path, key))
