"""`mgc profile` and `mgc explain`."""

import json
import linecache
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

import mgc
from mgc.base.diagnostics import Diagnostic, InputError
from mgc.cli import options
from mgc.minecraft.releases.versions import Version

if TYPE_CHECKING:
    from mgc.bots import Script

_USUAL_TICKS = 4800
_NO_COMMAND = "It may be worked out at build time, never run, or be merged into another line."


def _source_path(entry: Path, file: str) -> str:
    return str((Path(mgc.__file__).parents[1] if file.startswith("mgc/") else entry.parent) / file)


def _source_line(entry: Path, place: str) -> str:
    file, _, number = place.rpartition(":")
    return linecache.getline(_source_path(entry, file), int(number)).strip() if number.isdecimal() else ""


def _budgets(_context: click.Context, _parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, float]:
    from mgc.profiler.budgets import FIGURES, hint_for

    limits = {}
    for budget in given:
        figure, _, limit = budget.rpartition("=")
        if figure and figure not in FIGURES:
            raise click.BadParameter(f"no figure is called `{figure}`. {hint_for(figure)}")
        if not limit.replace(".", "", 1).isdecimal():
            raise click.BadParameter(f"`{limit}` is not a number. Write `60` or `idle.mean=5`.")
        limits[figure or "playing.mean"] = float(limit)
    return limits


def _script_beside(entry: Path) -> type[Script] | None:
    from mgc.bots.loading import load_script

    return load_script(path) if (path := entry.parent / "bots.py").exists() else None


@click.command()
@click.argument("source", default=".")
@click.option(
    "--players",
    type=click.IntRange(1, 1000),
    default=8,
    metavar="N",
    help="How many bots, besides their op. Default: 8.",
)
@click.option(
    "--ticks",
    type=click.IntRange(1, 10**6),
    default=_USUAL_TICKS,
    metavar="N",
    help=f"How long they play. Default: {_USUAL_TICKS}.",
)
@options.minecraft(from_pack=False)
@options.overrides
@options.maps
@options.seed
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Also write a page with charts.")
@click.option(
    "--budget",
    "limits",
    multiple=True,
    metavar="[FIGURE=]LIMIT",
    callback=_budgets,
    help="Fail if a figure, such as playing.microseconds.mean, is above the limit. Default figure: playing.mean.",
)
def profile(
    source: str,
    players: int,
    ticks: int,
    version: Version,
    overrides: dict[str, str],
    maps: tuple[Path, ...],
    seed: int,
    as_json: bool,
    html: Path | None,
    limits: dict[str, float],
) -> None:
    """Let bots play a game, and report what each tick costs.

    SOURCE is a .py file, a folder with game.py, or a bundled game's name. The bots.py beside it says how to play.
    Without one, the bots join the game's arenas, if it has any, and walk about.
    """
    from mgc.bots import ArenaScript, Script
    from mgc.profiler import budgets, page, reports
    from mgc.profiler.recording import record
    from mgc.sim.errors import SimulationError

    entry = options.entry_file(source)
    script = _script_beside(entry)
    pack = options.built(entry, version, overrides, script.profile_settings if script else {}, maps=maps)
    has_arenas = f"data/{pack.namespace}/function/create_plot.mcfunction" in pack.files
    progress = click.progressbar(length=ticks, label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty())
    try:
        with progress:
            recording = record(
                pack.files,
                script or (ArenaScript if has_arenas else Script),
                version,
                players=players,
                ticks=ticks,
                seed=seed,
                units=budgets.units_of(limits),
                with_scenery=html is not None,
                after_a_tick=partial(progress.update, 1),
            )
    except SimulationError as error:
        raise InputError(Diagnostic(f"the game failed while bots played it: {error}")) from None
    except Exception as error:
        raise InputError(options.fault_in_script(error, entry.parent / "bots.py")) from None
    lookup = partial(_source_line, entry)
    click.echo(json.dumps(reports.as_json(recording)) if as_json else "\n".join(reports.as_text(recording, lookup)))
    if html:
        try:
            html.write_text(page.as_html(recording, lookup), encoding="utf-8")
        except OSError as error:
            raise InputError(Diagnostic(f"{html} cannot be written: {error.strerror}")) from None
    if not any(recording.playing.counted):
        hint = "Give more --players or --ticks, or mend `enter` and `direct` in bots.py."
        raise InputError(Diagnostic("no round began, so nothing was measured in play", hint=hint))
    if excesses := budgets.excesses(recording, limits, lookup):
        raise InputError(*excesses)


@click.command()
@click.argument("source", default=".")
@click.option("--only", default="", metavar="FILE[:LINE]", help="Show one file or line, such as game.py:42.")
@click.option("--kit", "with_kit", is_flag=True, help="Show the kit's lines too.")
@click.option("--ir", "as_ir", is_flag=True, help="Show the compiler's own form of each function, not the commands.")
@click.option("--after", metavar="PASS", help="With --ir, show it after this pass, such as front_end, not the last.")
@options.minecraft(from_pack=False)
@options.overrides
@options.maps
def explain(
    source: str,
    only: str,
    with_kit: bool,
    as_ir: bool,
    after: str | None,
    version: Version,
    overrides: dict[str, str],
    maps: tuple[Path, ...],
) -> None:
    """Show each Python line with the commands that it becomes, and what is costly in them."""
    from mgc.profiler.explanation import explain, merged_with

    entry = options.entry_file(source)
    if as_ir or after:
        click.echo(_ir_text(entry, version, overrides, maps, after, only, with_kit=with_kit), nl=False)
        return

    def is_wanted(file: str, row: int) -> bool:
        return only in (file, f"{file}:{row}") if only else with_kit or not file.startswith("mgc/")

    pack = options.built(entry, version, overrides, maps=maps)
    explained = partial(explain, pack.files, version, partial(_source_line, entry))
    lines = list(explained(is_wanted))
    name, _, number = only.rpartition(":")
    if not lines and name.endswith(".py") and number.isdecimal():
        rows = merged_with("".join(linecache.getlines(_source_path(entry, name))), int(number))
        if lines := list(explained(lambda file, row: file == name and row in rows)):
            note = f"{only} has no command of its own. What is left of it is part of these lines, and counts for them."
            lines = [note, "", *lines]
    if only and not lines:
        raise InputError(Diagnostic(f"no command comes from {only}", hint=_hint_for(only, _NO_COMMAND)))
    click.echo("\n".join(lines), nl=False)


def _hint_for(only: str, for_a_line: str) -> str:
    if only.rpartition(":")[2].isdecimal():
        return f"{for_a_line} Leave the line out to see the whole file."
    return "Name the file as in `game.py` or `game.py:42`."


def _ir_text(
    entry: Path,
    version: Version,
    overrides: dict[str, str],
    maps: tuple[Path, ...],
    after: str | None,
    only: str,
    *,
    with_kit: bool,
) -> str:
    from mgc.ir.listing import Listing

    listing = Listing(after, only, with_kit=with_kit)
    options.built(entry, version, overrides, watch=listing.watch, maps=maps)
    if after and after not in listing.passes:
        hint = f"These worked on it: {', '.join(listing.passes)}."
        raise InputError(Diagnostic(f"no pass called `{after}` has worked on this game", hint=hint))
    if only and not listing.text():
        hint = _hint_for(only, "Name a line inside a function.")
        raise InputError(Diagnostic(f"no function comes from {only}", hint=hint))
    return listing.text()
