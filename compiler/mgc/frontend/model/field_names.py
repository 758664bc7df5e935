"""Lists the fields of a state or an entity's class by their Python names, in the order of their declaration."""

from mgc.frontend.model.layout import Layout, annotations_of
from mgc.lang.players import Player
from mgc.lang.state import State, fields_in_the_world


def of_state(layout: Layout, state: State) -> dict[str, type]:
    """Each with the class that declares it."""
    layout.cells(state)
    return _in_order(type(state), fields_in_the_world(state))


def of_class(layout: Layout, kind: type) -> dict[str, type]:
    stored = layout.stored_fields(kind) if issubclass(kind, Player) else {}
    return _in_order(kind, frozenset((*(key.partition(".")[0] for key in layout.columns(kind)), *stored)))


def _in_order(kind: type, names: frozenset[str]) -> dict[str, type]:
    declared = ((name, owner) for owner in reversed(kind.__mro__) for name in (*annotations_of(owner), *vars(owner)))
    return {name: owner for name, owner in declared if name in names}
