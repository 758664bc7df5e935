"""`mgc test` runs tests in the format of the PackTest mod on the simulator."""

from fnmatch import fnmatchcase
from pathlib import Path

import click

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.cli import options
from mgc.minecraft.packs import choose_release, read_pack
from mgc.minecraft.releases.versions import Version

_TASKS_IN_A_TEST = 30


@click.command()
@options.packs
@options.minecraft(from_pack=True)
@options.seed
@click.option("--only", metavar="PATTERN", default="*", help="Run the tests whose ids match, such as 'tag:round/*'.")
@click.option("--ward", is_flag=True, help="Use a world like mcward's, which is superflat and forgets unloaded chunks.")
def test(packs: tuple[Path, ...], version: Version | None, seed: int, only: str, ward: bool) -> None:
    """Run the packs' data/*/test/*.mcfunction files, in the PackTest format, on the simulator."""
    from mgc.sim.limits import limited
    from mgc.sim.packtest import Verdict, run_test, test_names

    loaded = [read_pack(path) for path in packs]
    version = version or choose_release(loaded)[0]
    names = [name for name in test_names(loaded, version) if fnmatchcase(name, only)]
    warned: set[str] = set()
    passed = failed = tolerated = 0
    for name in names:
        try:
            with limited(tasks_in_all=_TASKS_IN_A_TEST):
                verdict = run_test(loaded, name, version, seed, ward)
        except InputError as error:
            verdict = Verdict(name, str(error))
        for warning in (warning for warning in verdict.warnings if warning not in warned):
            warned.add(warning)
            click.echo(f"{click.style('warning', fg='yellow')}: {warning}")
        if not verdict.problem:
            passed += 1
            click.echo(f"{click.style('pass', fg='green')} {name}")
        elif verdict.optional:
            tolerated += 1
            click.echo(f"{click.style('fail (optional)', fg='yellow')} {name}: {verdict.problem}")
        else:
            failed += 1
            click.echo(f"{click.style('FAIL', fg='red')} {name}: {verdict.problem}")
    if tolerated:
        click.echo(f"{tolerated} optional failed")
    click.echo(f"{passed} passed, {failed} failed")
    if not names:
        hint = "A test is a file data/<namespace>/test/<name>.mcfunction. `mgc build --with-tests` adds a game's."
        raise InputError(Diagnostic("no test was found", hint=hint))
    if failed:
        raise SystemExit(1)
