"""Checks the files that an owner has added to a pack. Each build carries them over, to whichever releases it covers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.check import check
from mgc.minecraft.packs import read_pack
from mgc.minecraft.releases.versions import Version

_MOST_SHOWN = 10
_AT_STAKE = "You added this file, and an error in it can stop the world from loading."


def faults_in_added_files(path: Path, built: Mapping[str, bytes], versions: Sequence[Version]) -> Iterator[Diagnostic]:
    """They are warnings, since holding back the new pack would leave those files in the world all the same."""
    try:
        pack = read_pack(path)
    except InputError as error:
        yield replace(error.diagnostics[0], hint="The files that you added were not checked.", severity="warning")
        return
    found_on: dict[Diagnostic, list[Version]] = {}
    for version in versions:
        added = set(pack.data(version).values()) - built.keys()
        for fault in (finding.diagnostic for finding in check([pack], version)) if added else ():
            if fault.severity == "error" and fault.span and fault.span.file in added:
                in_the_world = replace(fault, span=replace(fault.span, file=str(path / fault.span.file)))
                found_on.setdefault(in_the_world, []).append(version)
    for fault, those in list(found_on.items())[:_MOST_SHOWN]:
        message = f"{fault.message} (on {', '.join(map(str, those))})"
        yield replace(fault, message=message, hint=f"{fault.hint} {_AT_STAKE}", severity="warning")
    if len(found_on) > _MOST_SHOWN:
        message = f"the files that you added have {len(found_on) - _MOST_SHOWN} more errors"
        yield Diagnostic(message, hint=f"Run `mgc check {path}`.", severity="warning")
