"""Where stored values live in the game's storage, and the commands that copy and show them."""

from mgc.backend.codegen.scores import Emitter
from mgc.ir.expressions import INSTANCE_MARK, Cell, Data, Expr, Var
from mgc.ir.functions import Function
from mgc.minecraft.nbt import snbt_writer


def _path(s: Emitter, holder: Expr, function: Function | None) -> str:
    if isinstance(holder, Cell):
        return holder.name
    assert isinstance(holder, Var)
    return f'scratch."{s.names.variable(holder, function or s.function).holder.removeprefix("#")}"'


def address(s: Emitter, holder: Expr, function: Function | None = None) -> str:
    """`function` is the one that a local belongs to, if that is not the one being compiled."""
    return f"storage {s.names.storage} {_path(s, holder, function)}"


def copy(s: Emitter, target: str, value: Expr) -> None:
    source = f"value {value.snbt}" if isinstance(value, Data) else f"from {address(s, value)}"
    s.emit(f"data modify {target} set {source}")


def component(s: Emitter, holder: Expr, steps: str) -> str:
    """The entries of a text component that shows it."""
    path = _path(s, holder, None) + steps
    mark = INSTANCE_MARK.search(path)
    quoted = snbt_writer.quote(INSTANCE_MARK.sub("$instance", path)).replace("$instance", mark[0] if mark else "")
    return f'storage:"{s.names.storage}",nbt:{quoted},interpret:true'
