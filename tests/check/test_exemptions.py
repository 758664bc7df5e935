"""A library's command escapes a warning only with a reason."""

import re
from pathlib import Path

import mgc
from mgc.check import check
from mgc.minecraft.packs import Pack
from mgc.minecraft.releases.versions import LATEST
from mgc.project.build import build

SOURCE = """
    from mgc.lowlevel import query

    class Runner(Player):
        noted: int = 0

    @game.on_poll
    def look() -> None:
        for p in players(Runner):
            p.noted = query(t"data get entity {p} foodLevel", costly="the score can be stale")
            p.noted += query(t"data get entity {p} XpLevel")
"""


def test_only_the_command_that_gives_a_reason_is_exempt(write_game):
    files = build(write_game(SOURCE)).files
    warned = [finding.diagnostic.span.text.split()[-1] for finding in check([Pack("demo", files)], LATEST)]
    assert warned == ["XpLevel"]
    assert b"# mgc: ignore[entity-nbt] the score can be stale\n" in b"".join(files.values())


def test_every_exemption_that_the_library_spells_out_has_its_reason():
    sources = "".join(path.read_text("utf-8") for path in (Path(mgc.__file__).parent / "lib").rglob("*.py"))
    reasons = re.findall(r'# mgc: ignore\[.*?\]([^"\n]*)', sources)
    assert reasons and all(reason.strip() for reason in reasons)
