from mgc import shipped
from mgc.minecraft.packs import Pack
from mgc.minecraft.versions import VERSIONS
from mgc.sim.packtest import run_test
from support.uhc import QUICK


def test_the_smoke_test_for_real_servers_passes(build_game, minecraft_version):
    smoke = shipped.entry_file("uhc").parent / "packtest/smoke.mcfunction"
    pack = Pack("uhc", {**build_game("uhc", **QUICK), "data/uhc/test/smoke.mcfunction": smoke.read_bytes()})
    verdict = run_test([pack], "uhc:smoke", VERSIONS[minecraft_version])
    assert (verdict.problem, verdict.warnings) == ("", ())
