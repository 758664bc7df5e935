"""The primitives that libraries are written with, ours included. docs/lowlevel.md builds a small one."""

from mgc.lang.actors import Actor, Place, context_of
from mgc.lang.combat.scores import RawScore
from mgc.lang.declarations import (
    CompileError,
    after_import,
    between,
    build_time,
    current_game,
    namespace,
    one_of,
    resource_id,
    shared,
)
from mgc.lang.entities import end_tasks_of, with_subclasses
from mgc.lang.game import is_required, require
from mgc.lang.instances import SharedState, reference_to
from mgc.lang.locating import block_of
from mgc.lang.primitives import (
    accepts_none,
    arguments_needed,
    as_string,
    attempt,
    change,
    id_of,
    instance_number,
    is_constant,
    new_list,
    query,
    selects,
    show,
    with_id,
)
from mgc.lang.runs import end_runs_of
from mgc.lang.storage import SCRATCH, Stored
from mgc.lang.strings.pieces import as_key
from mgc.lang.text import store_text
from mgc.lang.undo import Undoable
from mgc.lang.waiting import Watcher, game_time
from mgc.lang.watched_fields import watch_field

__all__ = [
    "SCRATCH",
    "Actor",
    "CompileError",
    "Place",
    "RawScore",
    "SharedState",
    "Stored",
    "Undoable",
    "Watcher",
    "accepts_none",
    "after_import",
    "arguments_needed",
    "as_key",
    "as_string",
    "attempt",
    "between",
    "block_of",
    "build_time",
    "change",
    "context_of",
    "current_game",
    "end_runs_of",
    "end_tasks_of",
    "game_time",
    "id_of",
    "instance_number",
    "is_constant",
    "is_required",
    "namespace",
    "new_list",
    "one_of",
    "query",
    "reference_to",
    "require",
    "resource_id",
    "selects",
    "shared",
    "show",
    "store_text",
    "watch_field",
    "with_id",
    "with_subclasses",
]
