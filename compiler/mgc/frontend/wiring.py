"""Connects the lower layers of the front end to the higher ones, which they may not import."""

from mgc.frontend.intrinsics import collection_table, commands, groups, table
from mgc.frontend.model.hooks import Hooks
from mgc.frontend.python import calls, exceptions, faults, generators, higher_order
from mgc.frontend.runtime import runs
from mgc.frontend.runtime import table as runtime_table
from mgc.frontend.saved_data import absent_floats

_TABLES = (table, collection_table, runtime_table, exceptions, generators, higher_order)

HOOKS = Hooks(
    intrinsics={id(primitive): intrinsic for module in _TABLES for primitive, intrinsic in module.INTRINSICS},
    apply=calls.apply,
    select_group=groups.matching,
    update_field=absent_floats.update,
    start_run=runs.start_run,
    address=commands.address,
    compile_reporter=faults.compile_reporter,
)
