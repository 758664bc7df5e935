"""Keeps `+=` and `-=` on the saved float of an offline player whose value cannot be read until they return."""

import ast
from collections.abc import Callable

from mgc.frontend.floats import floats
from mgc.frontend.model import float_forms
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import deciding, player, require_number
from mgc.frontend.model.stored_names import is_authors
from mgc.frontend.model.values import NONE, PlayerRef, Value
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, Selects, Var
from mgc.ir.functions import Function
from mgc.ir.statements import Assign, Call
from mgc.lang.players import Player


def update(
    b: Builder, owner: Value, name: str, op: ast.operator, operand: Callable[[], Value], as_usual: Callable[[], None]
) -> None:
    """Compiles `owner.name op= operand`. For any other field or operator, that is just `as_usual`."""
    is_held = type(owner) is PlayerRef and issubclass(owner.kind, Player) and not owner.var.is_bound
    slot = b.unit.layout.columns(owner.kind).get(name) if isinstance(owner, PlayerRef) and is_held else None
    is_lasting = slot and slot.kind is float and not slot.is_plain and is_authors(slot.storage)
    if not (slot and is_lasting and isinstance(op, (ast.Add, ast.Sub))):
        as_usual()
        return
    path, who, must_wait = f"mgc/offline/{slot.storage.name}", player(b, owner), Var()
    new = (
        Function(f"{path}/is_unknown", f"look for {name} offline", None, (Var("held"),), returns_value=True),
        Function(f"{path}/add", f"add to {name} offline", None, (Var("held"), Var("high"), Var("low"))),
    )
    is_unknown, add = b.unit.float_adders.setdefault(slot.storage, new)

    def put_off(amount: Value) -> Value:
        amount = float_forms.as_float(require_number(amount, f"`{name}`"))
        scores = float_forms.pair(b, amount)
        b.emit(Call(add, (who, *(floats.opposite(scores) if isinstance(op, ast.Sub) else scores))))
        return NONE

    b.emit(Assign(must_wait, FALSE))
    b.branch(algebra.negate(Selects(who)), lambda: b.emit(Call(is_unknown, (who,), must_wait)))
    b.branch(algebra.nonzero(must_wait), lambda: deciding(b, put_off, operand()), as_usual)
