"""The world's entities, with a quick way to those of some kinds."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mgc.sim.state.entities import Entity


class Population(dict[int, "Entity"]):
    """By UUID, in the order of their coming. Change it only by the methods here."""

    _of_kinds: dict[frozenset[str], list[Entity]] | None = None

    def of_kinds(self, kinds: frozenset[str]) -> list[Entity]:
        """The list is shared, and stays as it is when entities come or go."""
        if self._of_kinds is None:
            self._of_kinds = {}
        if (found := self._of_kinds.get(kinds)) is None:
            found = self._of_kinds[kinds] = [entity for entity in self.values() if entity.kind in kinds]
        return found

    def __setitem__(self, identity: int, entity: Entity) -> None:
        self._of_kinds = None
        super().__setitem__(identity, entity)

    def __delitem__(self, identity: int) -> None:
        self._of_kinds = None
        super().__delitem__(identity)

    def pop(self, identity: int, /, *default: Any) -> Any:
        self._of_kinds = None
        return super().pop(identity, *default)

    def clear(self) -> None:
        self._of_kinds = None
        super().clear()
