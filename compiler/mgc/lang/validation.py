"""Holds what an author declares to the schemas of the release that is being built for."""

from copy import copy
from typing import Any

from mgc.base.diagnostics import Diagnostic
from mgc.lang.declarations import CompileError, check_asset, current
from mgc.minecraft.nbt import snbt_writer
from mgc.minecraft.nbt.snbt_reader import parse
from mgc.minecraft.releases.dialects import for_release
from mgc.minecraft.releases.versions import LATEST, REMOVED_SOUND, Version

__library__ = "inline"


def check_components(components: dict[str, object]) -> None:
    version = current().version
    if version is None or not components:
        return
    from mgc.minecraft.releases.schemas import schemas_for
    from mgc.minecraft.rules.findings import WARNINGS  # The checker is slow to import.

    as_read = parse(snbt_writer.write(components))
    report = schemas_for(version).check("components", as_read, is_nbt=True)
    for mention in report.mentions:
        check_asset(mention.name, mention.registry)
    if any(mention.name == REMOVED_SOUND for mention in report.mentions) and "sound_id" not in str(components):
        message = f"Minecraft 26.4 removes the sound `{REMOVED_SOUND}`, so items in a world may lose this component"
        hint = f'Write `{{"sound_id": "{REMOVED_SOUND}"}}` in its place, which is silent on every release.'
        current().warnings.append(Diagnostic(message, None, hint, severity="warning", subject=REMOVED_SOUND))
    if isinstance(model := components.get("minecraft:item_model"), str):
        check_asset(model, "item_model")
    for fault in report.faults:
        if fault.code not in WARNINGS:
            raise CompileError(f"on {version}, this item's {fault}", fault.hint)


def check_command(line: str, complaint: str) -> None:
    """For a command that the library spells from an author's words."""
    version = current().version
    if version is None:
        return
    from mgc.minecraft.commands.parser import parser_for
    from mgc.minecraft.commands.syntax import CommandError
    from mgc.minecraft.rules.command_rules import command_facts  # The parser is slow to import.

    try:
        problems = command_facts(parser_for(version).parse(line), version).problems
    except CommandError as error:
        raise CompileError(f"{complaint} on {version}: {error}", error.hint) from None
    for problem in problems:
        raise CompileError(f"{complaint} on {version}: {problem.message}", problem.hint)


def fitted(resource: Any) -> Any:
    """A beet file in the form that the release reads. What it names in other files is left to `mgc check`."""
    from mgc.minecraft.rules.file_rules import file_facts  # The parser is slow to import, and most games add no file.
    from mgc.minecraft.rules.findings import WARNINGS, Problem

    version = current().version
    if version is None or resource.extension not in (".json", ".mcfunction"):
        return resource
    kind = "/".join(resource.scope if isinstance(resource.scope, tuple) else resource.scope[max(resource.scope)])

    def problems(file: Any, release: Version) -> list[Problem]:
        text = copy(file).ensure_serialized()
        return [p for p in file_facts(kind, text.encode(errors="replace"), release).problems if p.code not in WARNINGS]

    found = problems(resource, version)
    if found and resource.extension == ".json" and not problems(resource, LATEST):
        resource = type(resource)(for_release(kind, resource.data, version))
        found = problems(resource, version)
    for problem in found:
        raise CompileError(f"on {version}, this {kind.replace('_', ' ')} is faulty: {problem.message}", problem.hint)
    return resource
