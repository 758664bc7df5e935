"""`mgc check` reports the faults in any data pack."""

import json
from dataclasses import replace
from pathlib import Path

import click

from mgc.base.diagnostics import Diagnostic, InputError, Span
from mgc.cli import options
from mgc.minecraft.packs import choose_release, read_pack, releases_built_for
from mgc.minecraft.releases.versions import Version, spelled_range
from mgc.minecraft.rules.findings import CODES


@click.command()
@options.packs
@options.releases(default="each that a pack of mgc's covers, or else the newest that the packs support")
@click.option("--format", "form", type=click.Choice(["text", "json", "github"]), default="text", help="Default: text.")
@click.option(
    "--ignore", multiple=True, type=click.Choice(list(CODES)), metavar="CODE", help="Silence a kind of finding."
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache of earlier results.")
def check(
    packs: tuple[Path, ...],
    versions: tuple[Version, ...],
    form: str,
    ignore: tuple[str, ...],
    strict: bool,
    no_cache: bool,
) -> None:
    """Find the faults in data packs, folders or zips. Packs that are given together may use each other."""
    from mgc.check import check

    found: list[tuple[Path, Diagnostic]] = []
    readable = []
    for path in packs:
        try:
            readable.append((path, read_pack(path)))
        except InputError as error:
            found += [
                (path, replace(refusal, span=Span(".", 1), hint=CODES["unreadable"])) for refusal in error.diagnostics
            ]
    loaded = [pack for _, pack in readable]
    choice = ""
    if not (versions := versions or tuple(releases_built_for(loaded))):
        version, reason = choose_release(loaded)
        versions = (version,)
        choice = f"Checked as Minecraft {version}, {reason}. Use --minecraft to choose another."
    paths = {id(pack): path for path, pack in readable}
    found_on: dict[tuple[Path, Diagnostic], list[Version]] = {}
    for version in versions:
        for finding in check(loaded, version, ignore=ignore, use_cache=not no_cache):
            found_on.setdefault((paths[id(finding.pack)], finding.diagnostic), []).append(version)
    for (path, diagnostic), those in found_on.items():
        where = f" (on {', '.join(map(str, those))})" if len(those) < len(versions) else ""
        found.append((path, replace(diagnostic, message=diagnostic.message + where)))
    errors = sum(diagnostic.severity == "error" for _, diagnostic in found)
    if form == "json":
        click.echo(json.dumps([_as_json(diagnostic) for _, diagnostic in found], indent=2))
    else:
        for path, diagnostic in found:
            click.echo(_as_annotation(path, diagnostic) if form == "github" else _as_text(path, diagnostic))
        releases = spelled_range(versions)
        click.echo(
            f"{_counted(errors, 'error')} and {_counted(len(found) - errors, 'warning')} on Minecraft {releases}"
        )
    if choice and found:
        click.echo(choice, err=form != "text")
    if errors or (strict and found):
        raise SystemExit(1)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _span(diagnostic: Diagnostic) -> Span:
    assert diagnostic.span is not None
    return diagnostic.span


def _with_remedy(diagnostic: Diagnostic) -> str:
    return f"{diagnostic.message}. {diagnostic.hint}"


def _as_json(diagnostic: Diagnostic) -> dict[str, object]:
    span = _span(diagnostic)
    place = {"file": span.file, "line": span.line}
    return place | {"severity": diagnostic.severity, "code": diagnostic.code, "message": _with_remedy(diagnostic)}


def _as_text(pack: Path, diagnostic: Diagnostic) -> str:
    span = _span(diagnostic)
    rendered = replace(diagnostic, span=replace(span, file=str(pack / span.file))).render()
    # A pack's text must not be able to steer the terminal.
    return "".join(c if c.isprintable() or c == "\n" else "\ufffd" for c in rendered) + "\n"


def _as_annotation(pack: Path, diagnostic: Diagnostic) -> str:
    def escaped(text: str, special: str) -> str:
        return "".join(f"%{ord(c):02X}" if c in special else c for c in text)

    span = _span(diagnostic)
    file = escaped((pack / span.file).as_posix(), "%\r\n:,")
    message = escaped(_with_remedy(diagnostic), "%\r\n")
    return f"::{diagnostic.severity} file={file},line={span.line},title={diagnostic.code}::{message}"
