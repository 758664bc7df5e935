"""The pytest plugin. Installing mgc registers it."""

from collections.abc import Callable, Generator, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from mgc.base import bundled
from mgc.base.diagnostics import InputError
from mgc.base.targets import Target
from mgc.minecraft.releases.versions import LATEST, VERSIONS

if TYPE_CHECKING:
    from mgc.bots import Outcome
    from mgc.project.build import BuiltPack
    from mgc.sim import Server

_SERVERS = pytest.StashKey[list["Server"]]()
_CHAT_LINES_SHOWN = 8


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("mgc")
    group.addoption(
        "--mgc-minecraft",
        action="append",
        choices=[*VERSIONS, "all"],
        help=f"The release to build for and simulate. Repeat it, or give `all`, to run on several. Default: {LATEST}.",
    )
    group.addoption(
        "--mgc-target",
        action="append",
        choices=[*map(str, Target), "all"],
        help=f"What drives the built games. Repeat it, or give `all`, to run on both. Default: {Target.TAGS}.",
    )
    group.addoption("--mgc-seed", type=int, default=0, help="Seeds the simulator's randomness. Default: 0.")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    for option, fixture, every in (
        ("--mgc-minecraft", "minecraft_version", VERSIONS),
        ("--mgc-target", "build_target", Target),
    ):
        chosen = metafunc.config.getoption(option)
        if chosen and fixture in metafunc.fixturenames:
            metafunc.parametrize(fixture, list(map(str, every)) if "all" in chosen else chosen, scope="session")


@pytest.fixture(scope="session")
def minecraft_version() -> str:
    """Gives the release of Minecraft that is under test, such as `"26.3"`."""
    return LATEST.name


def _entry_file(source: str | Path) -> Path:
    entry = bundled.entry_file(str(source))
    if entry is None:
        pytest.fail(f"{source} is not a .py file, a folder with game.py, or a bundled game", pytrace=False)
    return entry


@pytest.fixture(scope="session")
def build_target() -> str:
    """Gives the target that is under test: `tags` or `command-blocks`."""
    return str(Target.TAGS)


@pytest.fixture(scope="session")
def _mgc_build(minecraft_version: str, build_target: str) -> Callable[..., BuiltPack]:
    from mgc.project.build import build

    @cache
    def build_once(source: str | Path, **overrides: object) -> BuiltPack:
        entry = _entry_file(source)
        try:
            pack = build(
                entry,
                version=VERSIONS[minecraft_version],
                overrides={k: str(v) for k, v in overrides.items()},
                target=Target(build_target),
            )
        except InputError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if unknown := overrides.keys() - pack.keys:
            pytest.fail(f"{source} has no option or setting `{min(unknown)}`", pytrace=False)
        return pack

    return build_once


@pytest.fixture(scope="session")
def build_game(_mgc_build: Callable[..., BuiltPack]) -> Callable[..., Mapping[str, bytes]]:
    """Builds a game in memory, once: `build_game("game.py", grace=10)`. Keywords work like `--set`."""
    return lambda source, **overrides: _mgc_build(source, **overrides).files


@pytest.fixture(scope="session")
def build_resources(_mgc_build: Callable[..., BuiltPack]) -> Callable[..., Mapping[str, bytes]]:
    """Gives the files of a game's resource pack, for `Server.join`. It takes the arguments of `build_game`."""

    def resources_of(source: str | Path, **overrides: object) -> Mapping[str, bytes]:
        pack = _mgc_build(source, **overrides)
        if (resources := pack.resources) is None:
            pytest.fail(f"{source} has no assets and no translations, so it has no resource pack", pytrace=False)
        return resources.files(pack.versions)

    return resources_of


@pytest.fixture
def start_server(request: pytest.FixtureRequest, minecraft_version: str) -> Iterator[Callable[..., Server]]:
    """Starts a simulated server with some packs. It takes the arguments of `Server`.

    The blocks of a command-block build are placed far away, and their lever is pulled. Unless `strict` is
    off, a fault in a game raises `GameFault`.
    """
    from mgc.sim.faults import WatchedServer

    def start(*packs: Any, **options: Any) -> Server:
        defaults = {"version": minecraft_version, "seed": request.config.getoption("--mgc-seed")}
        server = WatchedServer(*packs, **defaults | options)
        request.node.stash.setdefault(_SERVERS, []).append(server)
        return server

    yield start
    # pytest keeps every test's stash to the end, and each world held there slows Python's garbage collector.
    request.node.stash[_SERVERS] = []


@pytest.fixture
def run_chaos(
    request: pytest.FixtureRequest,
    build_game: Callable[..., Mapping[str, bytes]],
    minecraft_version: str,
    build_target: str,
) -> Callable[..., list[Outcome]]:
    """Runs the game's chaos test: `run_chaos("game.py", seeds=3)`. Other keywords work like `--set`.

    The game's table in `mgc.toml` applies, as it does to the `mgc chaos` command that replays a failure.
    """
    from mgc.bots.chaos import Chaos
    from mgc.bots.loading import load_script, require_script
    from mgc.bots.seeds import replay_command
    from mgc.project import config
    from mgc.project.build_all import BuildOptions, build_all

    def built(source: str | Path, settings: Mapping[str, object]) -> Mapping[str, bytes]:
        found = config.for_game(entry := _entry_file(source))
        if not (found.maps or any(found.games.values())):
            return build_game(source, **settings)  # Other tests share this build.
        given = {key: str(value) for key, value in settings.items()}
        how = BuildOptions(VERSIONS[minecraft_version], found, given, target=Target(build_target))
        (pack,) = build_all({entry: how}, lambda _: None).values()
        return pack.files

    def run(source: str | Path, *others: str | Path, seeds: int = 3, **overrides: object) -> list[Outcome]:
        sources = (source, *others)
        try:
            paths = [_entry_file(source).parent / "bots.py" for source in sources]
            scripts = [load_script(path) for path in paths]
            games = zip(sources, scripts, strict=True)
            packs = [built(source, {**script.settings, **overrides}) for source, script in games]
            for path, pack in zip(paths, packs, strict=True):
                require_script(path, pack)
        except InputError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        chaos, first = Chaos(packs, scripts, minecraft_version), request.config.getoption("--mgc-seed")
        outcomes = [chaos.run(seed) for seed in range(first, first + seeds)]
        for outcome in (outcome for outcome in outcomes if outcome.problem):
            replay = replay_command([str(source) for source in sources], outcome.seed, minecraft_version, overrides)
            pytest.fail(outcome.report(replay), pytrace=False)
        return outcomes

    return run


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.failed:
        report.sections += [
            ("Simulated server", "\n".join(_describe(server))) for server in item.stash.get(_SERVERS, [])
        ]
    return report


def _describe(server: Server) -> Iterator[str]:
    yield f"Minecraft {server.world.version}, seed {server.world.seed}, tick {server.ticks}"
    yield from (f"log: {entry}" for entry in server.log[-_CHAT_LINES_SHOWN:])
    for player in server.players[:_CHAT_LINES_SHOWN]:
        yield f"{player.entity}: title {player.title!r}, action bar {player.actionbar!r}"
        yield from (f"  chat: {message}" for message in player.chat[-_CHAT_LINES_SHOWN:])
