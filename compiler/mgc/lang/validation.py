"""Holds what an author declares to the schemas of the release that is being built for."""

import json
from typing import Any

from mgc.lang.declarations import Mistake, current
from mgc.minecraft import snbt_writer
from mgc.minecraft.schemas import schemas_for
from mgc.minecraft.snbt_reader import parse


def check_components(components: dict[str, object]) -> None:
    version = current().version
    if version is None or not components:
        return
    as_read = parse(snbt_writer.write(components))
    for fault in schemas_for(version).check("components", as_read, is_nbt=True).faults:
        raise Mistake(f"on {version}, this item's {fault}", fault.hint)


def check_resource(resource: Any) -> None:
    """Takes a beet file. What it names in other files is left to `mgc check`."""
    from mgc.check.file_rules import file_facts  # The parser is slow to import, and most games add no file.

    version = current().version
    if version is None or resource.extension not in (".json", ".mcfunction"):
        return
    scope = resource.scope if isinstance(resource.scope, tuple) else resource.scope[max(resource.scope)]
    try:
        text = json.dumps(resource.data) if resource.extension == ".json" else resource.text
    except (TypeError, ValueError, OSError) as error:
        raise Mistake(f"this file cannot be written: {error}") from None
    for problem in file_facts("/".join(scope), text.encode(errors="replace"), version).problems:
        raise Mistake(f"on {version}, this {scope[-1].replace('_', ' ')} is faulty: {problem.message}", problem.hint)
