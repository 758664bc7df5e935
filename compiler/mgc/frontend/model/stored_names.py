"""The names under which a world keeps a field and its description."""

from mgc.ir.expressions import INSTANCE_MARK, Cell, Column
from mgc.ir.naming import word
from mgc.minecraft.nbt import snbt_writer


def key_of(stored_name: str) -> str:
    """The step that leads to a field's entry in the record. All arenas share one."""
    return snbt_writer.quote(unquoted_key(stored_name))


def unquoted_key(stored_name: str) -> str:
    return INSTANCE_MARK.sub("", word(stored_name))


def objective_of(namespace: str, column: Column) -> str:
    return f"{namespace}.{word(column.name)}"


def is_authors(storage: Cell | Column) -> bool:
    return not storage.name.startswith("mgc.")
