"""`mgc profile` and `mgc explain`."""

import json
import linecache
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

import mgc
from mgc.base.diagnostics import Diagnostic, InputError, did_you_mean
from mgc.cli import options
from mgc.minecraft.releases.versions import Version

if TYPE_CHECKING:
    from mgc.bots import Script
    from mgc.profiler.recording import Recording

_USUAL_TICKS = 4800


def _source_line(entry: Path, place: str) -> str:
    file, _, number = place.rpartition(":")
    folder = Path(mgc.__file__).parents[1] if file.startswith("mgc/") else entry.parent
    return linecache.getline(str(folder / file), int(number)).strip() if number.isdecimal() else ""


def _budgets(_context: click.Context, _parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, float]:
    from mgc.profiler.recording import PHASES, UNITS
    from mgc.profiler.size import Size

    units = ["", *(f"{unit}." for unit in UNITS if unit != "commands")]
    known = [f"{phase}.{unit}{figure}" for phase in PHASES for unit in units for figure in ("mean", "max")]
    known += [f"size.{figure}" for figure in Size._fields]
    limits = {}
    for budget in given:
        figure, _, limit = budget.rpartition("=")
        if figure and figure not in known:
            hint = did_you_mean(figure, known) or "Write `playing.microseconds.mean`, `idle.max` or `size.bytes`."
            raise click.BadParameter(f"no figure is called `{figure}`. {hint}")
        if not limit.replace(".", "", 1).isdecimal():
            raise click.BadParameter(f"`{limit}` is not a number. Write `60` or `idle.mean=5`.")
        limits[figure or "playing.mean"] = float(limit)
    return limits


def _excesses(recording: Recording, limits: dict[str, float]) -> list[Diagnostic]:
    found = []
    for figure, limit in limits.items():
        name, *unit, statistic = figure.split(".")
        part = getattr(recording, name)
        if name == "size":
            value = getattr(part, statistic)
        else:
            value = part.mean(*unit) if statistic == "mean" else part.worst(*unit)
        if value > limit:
            found.append(Diagnostic(f"{figure} is {round(value, 3):.10g}, which is over its budget of {limit:.10g}"))
    return found


def _script_beside(entry: Path) -> type[Script] | None:
    from mgc.bots.loading import load_script

    return load_script(path) if (path := entry.parent / "bots.py").exists() else None


@click.command()
@click.argument("source", default=".")
@click.option("--players", type=click.IntRange(1, 1000), default=8, metavar="N", help="How many bots. Default: 8.")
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
    from mgc.profiler import page, reports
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
    if excesses := _excesses(recording, limits):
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
    """Show each Python line with the commands that it becomes."""
    from mgc.profiler.explanation import explain

    entry = options.entry_file(source)
    if as_ir or after:
        click.echo(_ir_text(entry, version, overrides, maps, after, only, with_kit=with_kit), nl=False)
        return
    lines = list(
        explain(
            options.built(entry, version, overrides, maps=maps).files,
            partial(_source_line, entry),
            only,
            with_kit=with_kit,
        )
    )
    if only and not lines:
        raise InputError(Diagnostic(f"no command comes from {only}", hint=_hint_for(only)))
    click.echo("\n".join(lines), nl=False)


def _hint_for(only: str) -> str:
    if only.rpartition(":")[2].isdecimal():
        return "Name a line inside a function, or leave the line out to see the whole file."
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
        raise InputError(Diagnostic(f"no function comes from {only}", hint=_hint_for(only)))
    return listing.text()
