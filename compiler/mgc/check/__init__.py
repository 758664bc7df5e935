"""Finds the faults in any data pack. It sees only the pack's files."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from mgc.base.diagnostics import Diagnostic, Span
from mgc.check import layout_rules
from mgc.check.cache import examine_all
from mgc.check.links import File, Links
from mgc.minecraft.commands.function_files import command_lines
from mgc.minecraft.packs import Pack
from mgc.minecraft.releases.versions import Version
from mgc.minecraft.rules.findings import CODES, Facts, Problem

_NOT_EXAMINED = ("structure", "test")
_SILENCER = re.compile(r"\s*#\s*mgc:\s*ignore\[([a-z, -]+)\]")


@dataclass(frozen=True)
class Finding:
    pack: Pack
    diagnostic: Diagnostic


def check(
    packs: list[Pack], version: Version, *, ignore: Collection[str] = (), use_cache: bool = True
) -> list[Finding]:
    """The packs are checked together, so one may use what another defines."""
    problems: dict[tuple[int, str], list[Problem]] = {}
    resources: list[tuple[int, str, str, str]] = []
    for number, pack in enumerate(packs):
        if pack.is_resource_pack:
            continue
        problems[number, "pack.mcmeta"] = list(layout_rules.check_metadata(pack, version))
        data = pack.data(version)
        folders = {"/".join(path.split("/")[:depth]) for path in data for depth in (2, 3)}
        for path, stored in data.items():
            identity = layout_rules.identify(path, version, folders)
            if isinstance(identity, Problem):
                problems[number, stored] = [identity]
            elif identity:
                resources.append((number, stored, *identity))
    jobs = [(kind, packs[number].files[path]) for number, path, kind, _ in resources if kind not in _NOT_EXAMINED]
    examined = iter(examine_all(jobs, version, use_cache=use_cache))
    files = [
        File(n, kind, name, Facts() if kind in _NOT_EXAMINED else next(examined)) for n, _, kind, name in resources
    ]
    links = Links(files, version, {asset for pack in packs for asset in pack.assets()})
    for (number, path, _, _), file in zip(resources, files, strict=True):
        problems[number, path] = [*file.facts.problems, *links.problems(file)]
    return [
        Finding(packs[number], diagnostic)
        for (number, path), found in sorted(problems.items())
        if found
        for diagnostic in _diagnostics(path, packs[number].files.get(path, b""), found)
        if diagnostic.code not in ignore
    ]


def _diagnostics(path: str, data: bytes, problems: list[Problem]) -> list[Diagnostic]:
    text = data.decode("utf-8-sig", errors="replace")
    lines = dict(enumerate(re.split(r"\r\n|\r|\n", text), 1))
    # A command's columns count in its joined and trimmed text.
    shown = lines | {line.number: line.text for line in command_lines(text)} if path.endswith(".mcfunction") else lines
    diagnostics = []
    for problem in sorted(set(problems)):
        (line, start, end), code, message, hint, *_ = problem
        silencer = _SILENCER.match(lines.get(line - 1, ""))
        if not (silencer and code in re.split(r"[, ]+", silencer[1])):
            excerpt = "" if code in ("layout", "encoding", "unreadable") else shown.get(line, "")
            severity: Literal["error", "warning"] = "warning" if problem.is_warning else "error"
            diagnostics.append(
                Diagnostic(message, Span(path, line, start, end, excerpt), hint or CODES[code], code, severity)
            )
    return diagnostics
