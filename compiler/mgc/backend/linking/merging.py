"""Keeps one of several parts that hold the same commands, unless they are credited to different Python lines."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace

from mgc.backend.lines import File
from mgc.backend.linking.calls import callees_first
from mgc.base.diagnostics import Span

_OFTEN = 0.05


def merge_equal_parts(files: dict[str, File]) -> None:
    calling_spans: dict[str, set[Span | None]] = defaultdict(set)
    for line in (line for file in files.values() for line in file.lines):
        if line.callee:
            calling_spans[line.callee.name].add(line.span)
    first: dict[Hashable, str] = {}
    kept: dict[str, str] = {}
    for name in callees_first(files):
        file = files[name]
        _redirect(file, kept)
        # A busy macro needs all the sets of arguments that it can remember, and other busy code may get copies.
        if not file.is_part or file.frequency >= _OFTEN:
            continue
        spans = tuple(line.span for line in file.lines)
        is_callers = len(calling_spans[name].union(spans)) == 1
        code = tuple((line.start, line.callee, line.macro, line.intended) for line in file.lines)
        instance_set = file.function and file.function.instance_set
        same = first.setdefault((code, instance_set, None if is_callers else spans), name)
        if same != name:
            kept[name] = same
            if is_callers:  # Commands without a line of their own count as the line that called them.
                files[same].lines = [replace(line, span=None) for line in files[same].lines]
                files[same].header = "Part of several functions"
    for name in kept:
        del files[name]
    for file in files.values():  # A loop's way back was passed before its target.
        _redirect(file, kept)


def _redirect(file: File, kept: dict[str, str]) -> None:
    for position, line in enumerate(file.lines):
        if line.callee and line.callee.name in kept:
            file.lines[position] = replace(line, callee=replace(line.callee, name=kept[line.callee.name]))
