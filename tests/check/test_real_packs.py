import json
import sys
from pathlib import Path

import pytest
from vanilla_data import vanilla

from mgc.check import check
from mgc.minecraft.packs import Pack, read_pack
from mgc.minecraft.releases.dialects import for_release
from mgc.minecraft.releases.versions import LATEST, VERSIONS
from mgc.minecraft.rules.file_rules import resource_report
from support.packs import pack

KINDS = ("advancement", "loot_table", "recipe")


@pytest.fixture(scope="module", autouse=True)
def forget_the_schema_package():
    """It has thousands of modules, and each later build would look through them for libraries."""
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] == "vanilla_mcdoc"]:
        del sys.modules[name]


def assert_no_fault(files):
    assert len(files) > 4000
    findings = check([Pack("vanilla", pack() | files)], LATEST, use_cache=False)
    assert [finding.diagnostic.render() for finding in findings] == []


def test_vanillas_data_from_the_schema_package_has_no_fault():
    found = ((f"data/minecraft/{kind}/{name}.json", data) for kind in KINDS for name, data in vanilla(kind))
    assert_no_fault({path: json.dumps(data).encode() for path, data in found})


def test_vanillas_data_from_the_client_jar_has_no_fault(minecraft_data_pack):
    files = read_pack(Path(minecraft_data_pack)).files
    assert_no_fault(
        {path: data for path, data in files.items() if path.startswith("data/") and path.split("/")[2] in KINDS}
    )


@pytest.mark.parametrize("version", ["26.1", "26.2"])
def test_vanillas_data_fits_the_older_dialects_once_rewritten(version):
    release = VERSIONS[version]
    faults = {
        fault.path[-1]
        for kind in ("advancement", "loot_table")
        for _, data in vanilla(kind)
        for fault in resource_report(kind, for_release(kind, data, release), release).faults
        if "It exists on" not in fault.hint
    }
    # Components are not rewritten, and this one changed its shape.
    assert faults == {"minecraft:pot_decorations"}
