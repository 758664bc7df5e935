"""Decides where run-time lists live. Storage can only copy, so each list has one home, and its names point there.

Each list also has a number, its identity. Fields that have been given the same list hold equal copies and equal
identities, and a change to one is copied to the others.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from mgc.ir import algebra
from mgc.ir.expressions import Cell, Var
from mgc.ir.functions import Function
from mgc.ir.statements import Assign, If
from mgc.lang.declarations import current
from mgc.lang.lists import StoredList

if TYPE_CHECKING:
    from mgc.frontend.model.unit import Unit


@dataclass(eq=False)
class Field:
    declared: StoredList[object]
    contents: Cell
    identity: Cell
    copy_to_sharers: Function
    """Copies the contents to the other fields that hold the same list."""
    is_shared: bool = False


@dataclass(eq=False)
class Local:
    """The home of a list that no field holds."""

    contents: Var


class ListHomes:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._fields: dict[Cell, Field] = {}
        self._changes: dict[type, Cell] = {}
        self.last_identity = Cell("mgc.last_list", internal=True)

    def field(self, declared: StoredList[object]) -> Field:
        contents = self._unit.stored_cell(declared.place, "[]")
        if contents not in self._fields:
            instance_set, number = contents.instance_set, len(self._fields) + 1
            name = f"mgc.list.{number}" + (f"-{instance_set.mark}" if instance_set else "")
            identity = Cell(name, -number, instance_set=instance_set, internal=True)
            spread = Function("mgc/list_changed", "a change to a shared list", None)
            self._fields[contents] = Field(declared, contents, identity, spread)
        return self._fields[contents]

    def changes(self, item: type) -> Cell:
        """Counts the changes to all lists of such items, so that a loop can tell when its copy may be out of date."""
        return self._changes.setdefault(item, Cell(f"mgc.list_changes.{len(self._changes) + 1}", internal=True))

    def alike(self, field: Field) -> list[Field]:
        """The other fields that could hold the same list."""
        own, layout = field.declared, self._unit.layout
        declared = (found for state in current().states for found in layout.lists(state).values())
        fitting = (
            found for found in declared if found.kind is own.kind and found.place.instances is own.place.instances
        )
        return [other for other in map(self.field, fitting) if other is not field]

    def keep_sharers_equal(self) -> None:
        for field in [field for field in self._fields.values() if field.is_shared]:
            field.copy_to_sharers.body = tuple(
                If(algebra.compare("==", other.identity, field.identity), (Assign(other.contents, field.contents),))
                for other in self.alike(field)
                if other.is_shared
            )
