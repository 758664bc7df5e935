import json
import shutil
import zipfile

import pytest

from mgc.check import cache
from mgc.minecraft import packs
from support.packs import pack, write

FAULTY = pack(f="say a\ngive @s stik")
COSTLY = pack({"tick": ["t:f"]}, f="kill @e")


def test_json_for_a_folder_and_its_zip(invoke, tmp_path):
    folder = write(tmp_path / "pack", FAULTY)
    for path in (folder, shutil.make_archive(folder, "zip", folder)):
        result = invoke("check", path, "--format", "json")
        assert result.exit_code == 1
        assert json.loads(result.stdout) == [
            {
                "file": "data/t/function/f.mcfunction",
                "line": 2,
                "severity": "error",
                "code": "unknown-id",
                "message": "unknown item `minecraft:stik`. Did you mean `stick`?",
            }
        ]


def test_text_shows_the_line_and_no_control_character(invoke, tmp_path):
    output = invoke("check", write(tmp_path, pack(f="sya \x1b[2J")), color=True).stdout
    assert "f.mcfunction:1: error[syntax]" in output
    assert "sya \ufffd[2J" in output


def test_an_annotation_stays_on_its_line(invoke, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "a,b", pack({"predicate/p": {"type": "x\n::error::y"}}))
    annotation, _summary = invoke("check", "a,b", "--format", "github").stdout.splitlines()
    assert annotation.startswith("::error file=a%2Cb/data/t/predicate/p.json,line=2,title=unknown-id::")


@pytest.mark.parametrize(
    ("flags", "status"),
    [((), 0), (("--strict",), 1), (("--strict", "--ignore", "unbounded-selector"), 0), (("--ignore", "x"), 2)],
)
def test_warnings_fail_only_when_strict(invoke, tmp_path, flags, status):
    assert invoke("check", write(tmp_path, COSTLY), *flags).exit_code == status


def test_the_release_comes_from_the_pack_unless_given(invoke, tmp_path):
    folder = write(tmp_path, pack(None, "26.1", f="say a"))
    assert invoke("check", folder).stdout == "0 errors and 0 warnings on Minecraft 26.1\n"
    assert "warning[pack-format]" in invoke("check", folder, "--minecraft", "26.3").stdout


def test_a_pack_that_claims_all_later_releases_is_checked_as_the_one_it_names(invoke, tmp_path):
    section = {"description": "", "pack_format": 101, "min_format": 94, "max_format": 9999}
    output = invoke("check", write(tmp_path, pack({"pack.mcmeta": {"pack": section}}, f="sya"))).stdout
    assert "Checked as Minecraft 26.1, which the `pack_format` of" in output and "Use --minecraft" in output


def test_a_resource_pack_given_with_a_pack_adds_its_sounds(invoke, tmp_path):
    data = write(tmp_path / "a", pack(f="playsound gong"))
    assets = write(tmp_path / "b", pack({"assets/minecraft/sounds.json": {"gong": {}}}, "26.1"))
    assert [invoke("check", "--strict", *packs).exit_code for packs in ([data], [data, assets])] == [1, 0]


def test_packs_given_together_may_use_each_other(invoke, tmp_path):
    user, library = write(tmp_path / "a", pack(f="function t:g")), write(tmp_path / "b", pack(g="say a"))
    assert [invoke("check", user).exit_code, invoke("check", user, library).exit_code] == [1, 0]


def test_only_changed_files_are_examined_again(invoke, tmp_path, monkeypatch):
    monkeypatch.setenv("MGC_CACHE", str(tmp_path / "cache"))
    folder, examined, examine = write(tmp_path / "pack", FAULTY | pack(g="say b")), [], cache._examine
    first = invoke("check", folder).stdout
    monkeypatch.setattr(cache, "_examine", lambda job, version: examined.append(job[1]) or examine(job, version))
    write(tmp_path / "pack", pack(g="say c"))
    assert (invoke("check", folder).stdout, examined) == (first, [b"say c"])
    cache.cache_file().write_bytes(b"not a database" * 100)
    assert invoke("check", folder).stdout == first


def test_several_processes_find_the_same(invoke, tmp_path, monkeypatch):
    folder = write(tmp_path, pack(**{f"f{number}": f"give @s stik{number}" for number in range(40)}))
    alone = invoke("check", folder, "--no-cache").stdout
    monkeypatch.setattr(cache, "WORTH_SPREADING", 0)
    assert invoke("check", folder, "--no-cache").stdout == alone
    assert "40 errors" in alone


def test_a_cut_zip_is_refused(invoke, tmp_path):
    shutil.make_archive(tmp_path / "p", "zip", write(tmp_path / "pack", FAULTY))
    (tmp_path / "p.zip").write_bytes((tmp_path / "p.zip").read_bytes()[:150])
    result = invoke("check", str(tmp_path / "p.zip"))
    assert (result.exit_code, "not a folder or a readable zip" in result.stdout) == (1, True)


def test_a_file_above_the_limit_is_refused_with_the_limit(invoke, tmp_path):
    with zipfile.ZipFile(tmp_path / "p.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("data/t/function/f.mcfunction", b"#" * (packs.LARGEST_FILE + 1))
    assert "larger than 32 MiB" in invoke("check", str(tmp_path / "p.zip")).stdout


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA, zipfile.ZIP_BZIP2])
def test_damaged_compressed_data_is_refused(invoke, tmp_path, method):
    with zipfile.ZipFile(tmp_path / "p.zip", "w", method) as archive:
        archive.writestr("a", bytes(range(256)) * 8)
    whole = (tmp_path / "p.zip").read_bytes()
    (tmp_path / "p.zip").write_bytes(whole[:40] + b"\xff" * 40 + whole[80:])
    assert "error[unreadable]" in invoke("check", str(tmp_path / "p.zip")).stdout


def test_a_games_source_is_not_taken_for_a_pack(invoke, project):
    for source in (".", "uhc"):
        result = invoke("check", source)
        assert result.exit_code == 2 and f"Run `mgc build {source}`" in result.output
