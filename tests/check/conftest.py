import pytest

from mgc.check import check
from mgc.minecraft.packs import Pack
from mgc.minecraft.releases.versions import VERSIONS
from support.packs import pack


@pytest.fixture
def findings():
    def find(files=None, version="26.3", **functions):
        checked = Pack("t", pack(files, version, **functions))
        return [finding.diagnostic for finding in check([checked], VERSIONS[version], use_cache=False)]

    return find


@pytest.fixture
def codes(findings):
    return lambda *arguments, **options: [finding.code for finding in findings(*arguments, **options)]
