import gc
import hashlib
import os
import pickle
import textwrap
from functools import cache

import pytest

from mgc.base import bundled
from mgc.base.diagnostics import InputError
from mgc.project.build import build
from support.games import PRELUDE, Demo

pytest_plugins = ["pytester"]
# By default, looking for cycles takes half of a game test's time, mostly among objects that earlier tests have cached.
gc.set_threshold(2_000_000)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """The verifier adds a sixth to a build. The other tests mostly compile the kit, which `.ci/run` verifies once."""
    os.environ["MGC_VERIFY"] = "1" if item.path.parent.name in ("compiler", "passes", "command_blocks") else ""


def pytest_runtest_logfinish():
    gc.collect()
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a built game go to one worker, which then builds it once."""
    for item in items:
        folder = item.path.parent
        shares_a_game = folder.name in ("kit", "bots") or folder.parent.name == "games"
        item.add_marker(pytest.mark.xdist_group(folder.name if shares_a_game else item.path.stem))


@pytest.fixture(scope="session")
def build_game(build_game, minecraft_version, build_target, tmp_path_factory, worker_id):
    """The workers of one run hand each other the bundled games that they have built."""
    if worker_id == "master":
        return build_game

    @cache
    def build_or_fetch(source, **overrides):
        if source not in bundled.games():
            return build_game(source, **overrides)
        key = repr((source, sorted(overrides.items()), minecraft_version, build_target))
        path = tmp_path_factory.getbasetemp().parent / f"{hashlib.sha256(key.encode()).hexdigest()}.pack"
        if not path.exists():
            (draft := path.with_suffix(f".{worker_id}")).write_bytes(pickle.dumps(build_game(source, **overrides)))
            draft.replace(path)
        return pickle.loads(path.read_bytes())

    return build_or_fetch


@pytest.fixture(autouse=True)
def private_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("MGC_CACHE", str(tmp_path_factory.getbasetemp() / "cache"))


@pytest.fixture(autouse=True)
def errors_point_at_the_author(monkeypatch):
    """In whichever test a build is refused, no error may be placed in one of mgc's own files."""
    placed, report = [], InputError.__init__

    def note(error, *diagnostics):
        placed[:] = [one.span for one in diagnostics if one.span]  # An earlier one may have been caught and moved.
        report(error, *diagnostics)

    monkeypatch.setattr(InputError, "__init__", note)
    yield
    assert [str(span) for span in placed if span.file.startswith("mgc/")] == []


@pytest.fixture
def write_game(tmp_path):
    def write(source, name="game.py"):
        path = tmp_path / name
        path.write_text(PRELUDE + textwrap.dedent(source), encoding="utf-8")
        return path

    return write


@pytest.fixture(scope="module")
def shared_packs():
    return {}


@pytest.fixture(params=["-O0", "optimised"])
def play(request, write_game, shared_packs):
    """Builds a game in the namespace `demo` and starts it, once without optimisation and once with.

    With `shared`, the tests of a module build the same source only once.
    """

    def start(source, players=0, shared=False, **overrides):
        optimise = request.param == "optimised"
        if not optimise and "@game.arena" in source:
            pytest.skip("building the kit takes long, and the random programs hold it to -O0")
        packs, key = shared_packs if shared else {}, (source, optimise, *overrides.items())
        if key not in packs:
            packs[key] = build(write_game(source), optimise=optimise, overrides=overrides).files
        demo = Demo(packs[key], players)
        demo.rebuild = lambda text, **changed: build(write_game(text), optimise=optimise, overrides=changed).files
        return demo

    return start


@pytest.fixture
def mistakes(write_game):
    def collect(source):
        with pytest.raises(InputError) as caught:
            build(write_game(source))
        assert all(found.span for found in caught.value.diagnostics)
        return caught.value.diagnostics

    return collect
