import errno
import json
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from mgc.base.diagnostics import InputError
from mgc.minecraft.packs import read_pack
from mgc.project.incremental_output import Updater
from mgc.project.output import write_pack

OLD = {"pack.mcmeta": b"{}\n", "data/a/same": b"1\n", "data/a/changed": b"2\n", "data/b/gone": b"3\n"}
NEW = {"pack.mcmeta": b"{}\n", "data/a/same": b"1\n", "data/a/changed": b"two\n"}
posix = pytest.mark.skipif(sys.platform == "win32", reason="modes and links differ there")


@pytest.fixture(params=["t", "t.zip"])
def pack(request, tmp_path):
    write_pack(OLD, tmp_path / request.param)
    return tmp_path / request.param


def change(pack, changes):
    files = {**read_pack(pack).files, **changes}
    if pack.is_dir():
        for name, data in changes.items():
            (pack / name).write_bytes(data)
    else:
        with zipfile.ZipFile(pack, "w") as archive:
            for name, data in files.items():
                archive.writestr(name, data)


def contents(pack):
    return {name: data for name, data in read_pack(pack).files.items() if name != "mgc-files.json"}


def test_edits_are_kept_and_named_and_no_later_ones_replace_them(pack, tmp_path, capsys):
    edits = dict.fromkeys(("data/a/same", "data/a/changed", "data/b/gone"), b"mine")
    change(pack, edits)
    write_pack(NEW, pack)
    said = capsys.readouterr().err
    assert contents(pack) == NEW and all(name in said for name in (*edits, str(tmp_path / ".mgc-kept/t-1")))
    change(pack, {"pack.mcmeta": b"later"})
    write_pack(NEW, pack)
    assert [contents(tmp_path / f".mgc-kept/t-{n}") for n in (1, 2)] == [edits, {"pack.mcmeta": b"later"}]


def test_other_line_endings_are_no_edit(pack, tmp_path, capsys):
    change(pack, {name: data.replace(b"\n", b"\r\n") for name, data in read_pack(pack).files.items()})
    write_pack(NEW, pack)
    assert contents(pack) == NEW and not capsys.readouterr().err and list(tmp_path.iterdir()) == [pack]


def test_of_a_pack_without_checksums_all_that_changes_is_kept_once(pack, tmp_path, capsys):
    change(pack, {"mgc-files.json": json.dumps(sorted(OLD)).encode()})
    write_pack(NEW, pack)
    assert contents(tmp_path / ".mgc-kept/t-1") == {"data/a/changed": b"2\n", "data/b/gone": b"3\n"}
    assert "an earlier mgc" in capsys.readouterr().err
    write_pack(OLD, pack)
    assert contents(pack) == OLD and not capsys.readouterr().err


@pytest.mark.parametrize("manifest", [b"<<<<<<< HEAD", b"[[1]]", b"[" * 100_000], ids=["conflict", "shape", "deep"])
def test_a_damaged_record_stops_the_build(pack, manifest):
    change(pack, {"mgc-files.json": manifest})
    with pytest.raises(InputError, match="is damaged"):
        write_pack(NEW, pack)
    assert contents(pack) == OLD


def test_a_pack_stays_whole_if_an_edit_cannot_be_kept(pack, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    change(pack, {"data/a/changed": b"mine"})
    monkeypatch.setattr(*((shutil, "copy2") if pack.is_dir() else (Path, "write_bytes")), full)
    with pytest.raises(InputError, match="No space left"):
        write_pack(NEW, pack)
    assert contents(pack) == OLD | {"data/a/changed": b"mine"} and list(tmp_path.iterdir()) == [pack]


def test_watching_keeps_an_edit_and_leaves_a_true_record(tmp_path, capsys):
    updater, pack = Updater(), tmp_path / "world/datapacks/t"
    for files in (OLD, NEW, OLD):
        updater.write(files, pack)
    change(pack, {"data/a/changed": b"mine"})
    updater.write(NEW, pack)
    assert contents(tmp_path / "world/mgc-kept/t-1") == {"data/a/changed": b"mine"}
    assert "edited by hand" in capsys.readouterr().err


@posix
def test_modes_and_links_outlast_a_build(tmp_path):
    write_pack(OLD, pack := tmp_path / "t")
    (pack / "private/empty").mkdir(parents=True)
    (pack / "private/key").write_text("secret")
    (pack / "link").symlink_to("nowhere")
    (tmp_path / "theirs").write_text("mine")
    (pack / "data/a/changed").unlink()
    (pack / "data/a/changed").symlink_to("../../../theirs")
    modes = {"": 0o750, "private": 0o500, "private/empty": 0o711, "private/key": 0o400, "data/a/same": 0o640}
    for name, mode in modes.items():
        (pack / name).chmod(mode)
    write_pack(NEW, pack)
    assert {name: (pack / name).stat().st_mode & 0o777 for name in modes} == modes
    assert (pack / "link").readlink().name == "nowhere" and (pack / "data/a/changed").read_text() == "two\n"
    assert (tmp_path / ".mgc-kept/t-1/data/a/changed").read_text() == (tmp_path / "theirs").read_text() == "mine"
    assert sorted(path.name for path in tmp_path.iterdir()) == [".mgc-kept", "t", "theirs"]


def test_a_users_entries_in_a_zip_keep_their_dates_and_modes(tmp_path):
    write_pack(OLD, pack := tmp_path / "t.zip")
    with zipfile.ZipFile(pack, "a") as archive:
        archive.mkdir("private", 0o700)
        (entry := zipfile.ZipInfo("run.sh", (2020, 2, 2, 2, 2, 2))).external_attr = 0o100755 << 16
        archive.writestr(entry, "echo")
    write_pack(NEW, pack)
    with zipfile.ZipFile(pack) as archive:
        assert [archive.getinfo(name).external_attr >> 16 & 0o777 for name in ("private/", "run.sh")] == [0o700, 0o755]
        assert (archive.getinfo("run.sh").date_time[0], archive.read("run.sh")) == (2020, b"echo")
