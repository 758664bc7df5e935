"""Examines many files: from a cache keyed by their contents where it can, and on every core where that pays."""

import hashlib
import os
import pickle
import sqlite3
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, suppress
from functools import cache
from importlib.metadata import version as installed_version
from itertools import repeat
from pathlib import Path

import platformdirs

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.base.watchdog import Work, watched
from mgc.minecraft.releases.versions import Version
from mgc.minecraft.rules.findings import Facts, Problem, TextRange

type Job = tuple[str, bytes]
"""A file's kind and contents."""

WORTH_SPREADING = 400_000
"""Bytes. Less is done before other processes would have started."""
_WORTH_WATCHING = 10_000
_MOST_ENTRIES = 200_000


@cache
def _rules_fingerprint() -> bytes:
    """Changes with the rules and tables, so that an upgrade never serves old results."""
    package = Path(__file__).parents[1]
    digest = hashlib.sha256(installed_version("mecha").encode())
    for pattern in ("base/diagnostics.py", "check/*.py", "minecraft/**/*.py", "minecraft/data/*.json"):
        for path in sorted(package.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.digest()


def cache_file() -> Path:
    return Path(os.environ.get("MGC_CACHE") or platformdirs.user_cache_path("mgc")) / "check.sqlite3"


def _examine(job: Job, version: Version) -> Facts:
    from mgc.minecraft.rules.file_rules import (
        file_facts,  # The parser is slow to import, and a warm cache never needs it.
    )

    if len(job[1]) < _WORTH_WATCHING:
        return file_facts(*job, version)
    try:
        with watched(lambda _: Work(True, "checking this file", None)):
            return file_facts(*job, version)
    except InputError as error:
        return Facts([Problem(TextRange(), "unreadable", error.diagnostics[0].message, error.diagnostics[0].hint)])


def examine_all(jobs: list[Job], version: Version, *, use_cache: bool = True) -> list[Facts]:
    keys = [
        hashlib.sha256(_rules_fingerprint() + f"{version} {kind}\n".encode() + data).digest() for kind, data in jobs
    ]
    known = _read(keys) if use_cache else {}
    wanted = {key: job for key, job in zip(keys, jobs, strict=True) if key not in known}
    if sum(len(data) for _, data in wanted.values()) >= WORTH_SPREADING and (os.process_cpu_count() or 1) > 1:
        try:
            with ProcessPoolExecutor() as pool:
                results = list(pool.map(_examine, wanted.values(), repeat(version), chunksize=16))
        except BrokenExecutor:
            raise InputError(
                Diagnostic("the system ended the check, which it does when memory or time runs out")
            ) from None
    else:
        results = [_examine(job, version) for job in wanted.values()]
    fresh = dict(zip(wanted, results, strict=True))
    if use_cache and fresh:
        # With more time or memory, an unreadable file may be read.
        _write({key: facts for key, facts in fresh.items() if all(one.code != "unreadable" for one in facts.problems)})
    known |= fresh
    return [known[key] for key in keys]


def _connect() -> sqlite3.Connection:
    cache_file().parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(cache_file(), timeout=2)
    try:
        database.execute("CREATE TABLE IF NOT EXISTS facts (key BLOB PRIMARY KEY, facts BLOB)")
    except sqlite3.Error:
        database.close()
        raise
    return database


def _read(keys: list[bytes]) -> dict[bytes, Facts]:
    """A cache that cannot be used only makes the check slower."""
    with suppress(OSError, sqlite3.Error, pickle.PickleError, EOFError), closing(_connect()) as database:
        rows = (database.execute("SELECT key, facts FROM facts WHERE key = ?", (key,)).fetchone() for key in keys)
        return {key: pickle.loads(facts) for key, facts in filter(None, rows)}
    return {}


def _write(fresh: dict[bytes, Facts]) -> None:
    with suppress(OSError, sqlite3.Error), closing(_connect()) as database, database:
        database.executemany(
            "REPLACE INTO facts VALUES (?, ?)", ((key, pickle.dumps(facts)) for key, facts in fresh.items())
        )
        database.execute("DELETE FROM facts WHERE rowid <= (SELECT MAX(rowid) FROM facts) - ?", (_MOST_ENTRIES,))
