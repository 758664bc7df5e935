"""`mgc chaos` lets bots play a game while things go wrong around them."""

from pathlib import Path

import click

from mgc.cli import options
from mgc.minecraft.releases.versions import Version

_USUAL_SEEDS = 20
_FAILURES_SHOWN = 3
_PROGRESS_EVERY = 100


@click.command()
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@click.option(
    "--seeds",
    "count",
    type=click.IntRange(1, 10**6),
    metavar="N",
    help=f"How many seeds to run. Default: {_USUAL_SEEDS}, or 1 with --seed.",
)
@click.option("--seed", "first", type=click.IntRange(0), metavar="S", help="The first seed. Default: 0.")
@options.minecraft(from_pack=False)
@options.overrides
@options.maps
@click.option("--jobs", type=click.IntRange(1, 61), default=1, metavar="N", help="How many processes to use.")
@click.option("--events", "all_events", is_flag=True, help="Show all of a failed seed's events.")
def chaos(
    sources: tuple[str, ...],
    count: int | None,
    first: int | None,
    version: Version,
    overrides: dict[str, str],
    maps: tuple[Path, ...],
    jobs: int,
    all_events: bool,
) -> None:
    """Let bots play a game while everything goes wrong around them, and check that it holds up.

    SOURCE is a .py file, a folder with game.py, or a bundled game's name. The bots.py beside it says how to play.
    A game with arenas can do without one. Several games share one world.
    """
    from mgc.bots.loading import load_script, require_script
    from mgc.bots.names import namespace_of
    from mgc.bots.seeds import Trial, replay_command

    sources = sources or (".",)
    entries = [options.entry_file(source) for source in sources]
    scripts = [entry.parent / "bots.py" for entry in entries]
    games = zip(entries, scripts, strict=True)
    packs = [
        options.built(entry, version, overrides, load_script(script).settings, maps=maps).files
        for entry, script in games
    ]
    for script, pack in zip(scripts, packs, strict=True):
        require_script(script, pack)
    namespaces = [namespace_of(pack) for pack in packs]
    if twice := next((name for name in namespaces if namespaces.count(name) > 1), None):
        raise click.UsageError(f"two of these games are called {twice}, so one world cannot hold both")

    seeds = range(first or 0, (first or 0) + (count or (_USUAL_SEEDS if first is None else 1)))
    failed = ticks = rounds = 0
    for done, outcome in enumerate(Trial(packs, scripts, version.name).run(seeds, jobs), 1):
        ticks, rounds = ticks + outcome.ticks, rounds + outcome.rounds
        failed += bool(outcome.problem)
        if outcome.problem and failed <= _FAILURES_SHOWN:
            replay = replay_command(sources, outcome.seed, version.name, overrides, maps)
            click.echo(outcome.report(replay, all_events=all_events) + "\n")
        elif outcome.problem:
            click.echo(f"Seed {outcome.seed} failed at tick {outcome.ticks}: {outcome.problem.splitlines()[0]}")
        if done % _PROGRESS_EVERY == 0 and done < len(seeds):
            click.echo(f"{done} of {len(seeds)} seeds run", err=True)
    click.echo(f"{len(seeds) - failed} passed, {failed} failed, in {ticks} ticks with {rounds} rounds")
    if failed:
        raise SystemExit(1)
