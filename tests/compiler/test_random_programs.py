"""Random programs mean what they mean in CPython, at `-O0` and optimised. A failure is shrunk, and then printed.

`MGC_PROGRAMS` sets how many programs run in all, and `MGC_SEED` chooses other ones. `-rP` shows what each test met.
"""

import gc
import os
from collections import Counter
from unittest import mock

import hypothesis
import pytest
from hypothesis import strategies
from hypothesis.internal.conjecture import engine, providers

from mgc.backend.linking import splicing
from mgc.base.diagnostics import InputError
from mgc.ir.verifier import verify
from mgc.project.build import build
from support import random_trials as trials
from support.random_collections import Collections
from support.random_crowds import Crowds
from support.random_errors import Errors
from support.random_floats import FloatLists, Floats
from support.random_programs import Numbers
from support.random_stories import Players, Things
from support.random_texts import TextLists, Texts
from support.random_values import Lists, Values

PROGRAMS = int(os.environ.get("MGC_PROGRAMS", "80"))
SEED = os.environ.get("MGC_SEED", "0")
MOST_IN_A_TEST = 125
"""A long run is split into tests of this size, which the workers share."""

KINDS = {
    # The share of the programs, and what makes one.
    "numbers": (40, lambda draw: trials.Alone(Numbers(draw))),
    "values": (30, lambda draw: trials.Alone(Values(draw))),
    "lists": (16, lambda draw: trials.Alone(Lists(draw))),
    "collections": (12, lambda draw: trials.Alone(Collections(draw))),
    "collections_in_tasks": (3, lambda draw: trials.SideBySide(Collections(draw, waits=True, owner="p"))),
    "collections_in_copies": (3, lambda draw: trials.InInstances(Collections(draw, waits=True))),
    "texts": (4, lambda draw: trials.Alone(Texts(draw))),
    "texts_in_tasks": (2, lambda draw: trials.SideBySide(TextLists(draw, waits=True, owner="p"))),
    "errors": (10, lambda draw: trials.Alone(Errors(draw))),
    "errors_in_tasks": (2, lambda draw: trials.SideBySide(Errors(draw, waits=True, owner="p"))),
    "errors_in_copies": (2, lambda draw: trials.InInstances(Errors(draw, waits=True))),
    "floats": (12, lambda draw: trials.Alone(Floats(draw))),
    "float_lists": (5, lambda draw: trials.Alone(FloatLists(draw))),
    "floats_in_tasks": (4, lambda draw: trials.SideBySide(Floats(draw, waits=True, owner="p"))),
    "floats_in_copies": (4, lambda draw: trials.InInstances(FloatLists(draw, waits=True))),
    "waits": (14, lambda draw: trials.Alone(Lists(draw, waits=True))),
    "players_tasks": (14, lambda draw: trials.SideBySide(Lists(draw, waits=True, owner="p"))),
    "handlers": (3, lambda draw: trials.AsHandlers(Lists(draw, waits=True, owner="p"))),
    "entities_tasks": (2, lambda draw: trials.OnEntities(Lists(draw, waits=True, owner="p"))),
    "references": (2, lambda draw: trials.ThroughAReference(Lists(draw))),
    "errors_through_references": (2, lambda draw: trials.ThroughAReference(Errors(draw))),
    "copies": (12, lambda draw: trials.InInstances(Lists(draw, waits=True))),
    "arenas": (1, lambda draw: trials.InArenas(Lists(draw, waits=True))),
    "crowds": (14, lambda draw: trials.InACrowd(Crowds(draw))),
    "waiting_crowds": (10, lambda draw: trials.InACrowd(Crowds(draw, waits=True))),
    "entities": (4, lambda draw: trials.AmongEntities(Crowds(draw))),
    "waiting_entities": (3, lambda draw: trials.AmongEntities(Crowds(draw, waits=True))),
    "stories": (7, lambda draw: trials.Story(Players(draw))),
    "stories_with_things": (3, lambda draw: trials.Story(Things(draw))),
}

REFUSALS = (
    "This is worked out at build time",
    "Ints in the game go from",
)
"""What the build may say to a random program, since the language has no way to run it."""


def batches():
    total, shares, dealt = sum(share for share, _ in KINDS.values()), 0, 0
    for kind, (share, _) in KINDS.items():
        shares += share
        count = max(PROGRAMS * shares // total - dealt, bool(share))
        dealt += count
        for first in range(0, count, MOST_IN_A_TEST):
            name = f"{kind}-{first}"
            size = min(count - first, MOST_IN_A_TEST)
            yield pytest.param(kind, size, f"{SEED} {name}", id=name, marks=pytest.mark.xdist_group(name))


def compare(trial, expected, path):
    path.write_text(text := trial.game(), encoding="utf-8")
    allowance = splicing._allowance if len(text) % 2 else lambda _: 30  # Half are made small, like seldom run code.
    # The verifier sees every pass in the optimised build, so the other one saves its time.
    for name, optimise, watch in (("-O0", False, lambda *_: None), ("optimised", True, verify)):
        with mock.patch.object(splicing, "_allowance", allowance):
            found = trial.found(build(path, optimise=optimise, overrides=trial.overrides, watch=watch).files)
        expected = found if expected is None else expected
        assert found == expected, f"{name} gives\n{found}\nin place of\n{expected}"


@pytest.fixture(autouse=True)
def tuned_hypothesis(tmp_path, monkeypatch):
    hypothesis.configuration.set_hypothesis_home_dir(tmp_path)
    # It would take numbers from whichever of our modules are loaded, so that one seed gave different programs.
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)
    # It would spend most of the builds on near copies of the program before.
    monkeypatch.setattr(engine.ConjectureRunner, "generate_mutations_from", lambda *_: None)


@pytest.mark.parametrize(("kind", "count", "seed"), list(batches()))
def test_a_random_program_means_the_same_in_every_build(kind, count, seed, tmp_path):
    met, passed = Counter(), {}

    def set_aside(reason):
        met[reason] += 1
        hypothesis.reject()

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=("generate", "shrink"),
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategies.composite(KINDS[kind][1])())
    def check(trial):
        gc.collect()  # What the last program left is freed fastest now, and what is cached is then not looked at again.
        gc.freeze()
        key, choices = repr(trial), hypothesis.control.current_build_context().data.choices
        if passed.get(key) == choices:  # Hypothesis is replaying a program, and expects the same answer.
            met["replayed"] += 1
            return
        if key in passed:
            set_aside("repeated")
        expected = trial.expected()
        if not trial.is_fair():
            set_aside("too long a run, or a float out of range")
        try:
            compare(trial, expected, tmp_path / "game.py")
        except InputError as error:
            known = [next((text for text in REFUSALS if text in found.render()), None) for found in error.diagnostics]
            if not all(known):
                raise
            passed[key] = None
            set_aside(f"refused: {known[0]}")
        passed[key] = choices
        met["agreed"] += 1
        met["of which raised"] += "Error at" in str(expected)

    check()
    print(dict(met))
    assert count - met["replayed"] <= met["agreed"] <= count
    assert sum(number for reason, number in met.items() if reason.startswith("refused")) <= 5 + count // 4
