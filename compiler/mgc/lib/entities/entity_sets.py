"""Sets that spawn, own and remove entities."""

from collections.abc import Callable, Iterator, Mapping
from string.templatelib import Template
from typing import Any, overload

from mgc.lang.actors import offset
from mgc.lang.declarations import current
from mgc.lang.entities import Entity, class_tags, entities, membership
from mgc.lang.players import Group, reply
from mgc.lang.primitives import fill_defaults, for_each, primitive, seen_as
from mgc.lang.state import saved
from mgc.lang.storage import snbt
from mgc.lang.validation import check_command
from mgc.lang.vectors import Vec
from mgc.lib.entities.round_entities import KEPT, is_scenery, vanishing
from mgc.lowlevel import (
    Actor,
    CompileError,
    Place,
    SharedState,
    Undoable,
    build_time,
    change,
    context_of,
    current_game,
    end_tasks_of,
    instance_number,
    namespace,
    resource_id,
    selects,
    shared,
    with_subclasses,
)

__library__ = "inline"


_NEW = "mgc.new"


class Census(SharedState):
    """Counts a set's entities over all arenas. The two differ only while strays are somewhere in the world."""

    enrolled: int = saved(0)
    leased: int = 0
    leases: int = saved(0)


def _with_bookkeeping(member: type[Entity]) -> Any:
    class Owned(member):  # type: ignore[valid-type, misc]
        _is_internal = True
        set_lease: int = 0
        """A new build unsets it, along with every other plain field."""
        set_owner: int = saved(0)
        """One more than the number of the arena."""
        set_era: int = saved(0)
        was_spawned: bool = saved(False)

    Owned.__module__, Owned.__qualname__ = member.__module__, f"{member.__qualname__}.mgc"
    return Owned


@build_time
def _summoning(member: type[Entity], extra: Mapping[str, object] | None) -> str:
    if not member.kind:
        raise CompileError(f"`{member.__name__}` has no type to spawn", 'Give the class one, like `kind = "marker"`.')
    data: dict[str, Any] = {**member.data, **(extra or {})}
    data["Tags"] = [*data.get("Tags", ()), _NEW, *([] if is_scenery(member.kind) else [KEPT])]
    line = f"summon {resource_id(member.kind, 'entity_type')} ~ ~ ~ {snbt(data)}"
    if len(data) > 1:
        check_command(line, f"this {member.__name__} cannot be spawned")
    return line


def _place(at: Place, shift: Vec | None) -> Template:
    start = context_of(at)
    return start if shift is None else t"{start:raw} positioned {offset(shift):raw}"


@build_time
def _require_subclass(kind: object, member: type) -> None:
    if not (isinstance(kind, type) and issubclass(kind, member)):
        raise CompileError(f"this set holds each `{member.__name__}`, so `member` is that class or a subclass of it")


@build_time
def _sets_within(outer: Entities[Any]) -> tuple[Entities[Any], ...]:
    """The sets of its subclasses that belong to the same arena, or like it to none."""
    sets = (state for state in current().states if isinstance(state, Entities) and state is not outer)
    return tuple(
        s for s in sets if issubclass(s._member, outer._member) and s._state_instances is outer._state_instances
    )


@build_time
def _tags_of_family(member: type[Entity]) -> tuple[str, ...]:
    """The class's own comes last, as the entity is found by it."""
    own = class_tags(member)
    return (
        *dict.fromkeys(tag for kind in with_subclasses(member) for tag in class_tags(kind) if tag not in own),
        *own[::-1],
    )


@build_time
def _is_all_scenery(member: type[Entity]) -> bool:
    return all(is_scenery(kind.kind) for kind in with_subclasses(member))


class Entities[E: Entity](Undoable):
    """Owns the entities of one class. As a collection it also holds those of its subclasses' sets.

    Unless it is `lasting`, they are removed after an arena's round, at the end of a `with` block, and by a new build.
    One whose chunk is not loaded then is removed when it loads.
    """

    _lease: int = 0
    """What its entities carry, from the first until it is cleared. One with another number is a stray."""
    _members: int = 0
    _era: int = saved(0)
    """How often a lasting set was cleared, which tells its strays from entities that a new build has yet to meet."""

    def __init__(self, member: type[E], *, lasting: bool = False) -> None:
        if not (isinstance(member, type) and issubclass(member, Entity)) or member is Entity:
            raise CompileError(
                "`Entities` takes a subclass of `Entity`", 'Write `class Coin(Entity): kind = "marker"`.'
            )
        if any(isinstance(state, Census) and state._state_key == member.__name__ for state in current().states):
            raise CompileError(
                f"there is a set of `{member.__name__}` already", "Give each set a class of its own name."
            )
        super().__init__(member.__name__)
        self._member, self._owned, self._lasting = member, _with_bookkeeping(member), lasting
        self._census = Census(member.__name__)
        game = current_game()
        game.on_load(self._look_for_strays)
        game.on_poll(self._look_for_strays)
        game.on_uninstall(self._uninstall)

    @property
    def all(self) -> Group[E]:
        """Gives the group of its entities that are in loaded chunks."""
        return Group(self._member, self._holds) if _sets_within(self) else self._own

    @property
    def _own(self) -> Group[E]:
        return Group(self._member, lambda e: self._members > 0 and seen_as(self._owned, e).set_lease == self._lease)

    def _holds(self, entity: E) -> bool:
        return self._is_held(entity, (self, *_sets_within(self)))

    def _is_held(self, entity: E, sets: tuple[Entities[Any], ...]) -> bool:
        return bool(sets) and (bool(sets[0]._own._test(entity)) or self._is_held(entity, sets[1:]))

    def _owns(self, entity: Actor) -> bool:
        return selects(entity, *membership(self._member)) and bool(self._own._test(seen_as(self._member, entity)))

    def where(self, test: Callable[[E], object]) -> Group[E]:
        """Gives the group of its loaded entities that pass a test."""
        return self.all.where(test)

    @primitive
    def __iter__(self) -> Iterator[E]:
        raise NotImplementedError

    def __len__(self) -> int:
        return len(self.all)

    def __bool__(self) -> bool:
        return bool(self.all)

    def __contains__(self, entity: Actor) -> bool:
        return selects(entity, *membership(self._member)) and bool(self.all._test(seen_as(self._member, entity)))

    def _each(self, visit: Callable[[E], object]) -> None:
        self.all._each(visit)

    def _each_with_waits(self, visit: Callable[[E], object]) -> None:
        self.all._each_with_waits(visit)

    @overload
    def spawn(self, at: Place, shift: Vec | None = None, *, data: Mapping[str, object] | None = None) -> E: ...
    @overload
    def spawn[S: Entity](
        self, at: Place, shift: Vec | None = None, *, data: Mapping[str, object] | None = None, member: type[S]
    ) -> S: ...
    def spawn(
        self,
        at: Place,
        shift: Vec | None = None,
        *,
        data: Mapping[str, object] | None = None,
        member: type[Entity] | None = None,
    ) -> Any:
        """Spawns an entity at a place, moved by `shift`, and gives it.

        It is absent if the place is not loaded. `member` makes it one of a subclass.
        """
        kind = member or self._member
        _require_subclass(kind, self._member)
        change(t"{_summoning(kind, data):raw}", context=t"{_place(at, shift):raw} if loaded ~ ~ ~")
        spawned = None
        for new in entities(kind.kind).where(lambda e: selects(e, f"tag={_NEW}")):
            change(t"tag {new} remove {_NEW}")
            for tag in class_tags(kind):
                if tag not in class_tags(self._member):
                    change(t"tag {new} add {tag}")
            self._enrol(new, True)
            spawned = seen_as(kind, new)
        return spawned

    def adopt(self, entity: Actor) -> E:
        """Gives the class's fields to a player, or to an entity that exists already. Removing it takes them away."""
        if entity not in self:
            for_each(Group(type(entity), lambda e: e is entity), lambda e: self._enrol(e, False), limit=1)
        return seen_as(self._member, entity)

    @shared
    def _enrol(self, entity: Actor, was_spawned: bool) -> None:
        identity = t"{entity} {namespace()}.id"
        change(
            t"scoreboard players add #mgc.last_id {namespace()}.state 1",
            context=t"unless score {identity:raw} matches 1.. store result score {identity:raw}",
        )
        owned = seen_as(self._owned, entity)
        if not (selects(entity, *membership(self._member)) and owned.set_owner > 0):  # Else it is a counted stray.
            self._census.enrolled += 1
            owned.was_spawned = was_spawned
        for tag in class_tags(self._member):
            change(t"tag {entity} add {tag}")
        owned.set_owner = instance_number(self) + 1
        if self._lasting:
            owned.set_era = self._era
        self._lease_out(seen_as(self._member, entity))

    @shared
    def _lease_out(self, entity: E) -> None:
        if self._lease == 0:
            self._census.leases += 1
            self._lease = self._census.leases
        fill_defaults(entity)
        seen_as(self._owned, entity).set_lease = self._lease
        self._members += 1
        self._census.leased += 1

    @shared
    def remove(self, entity: E) -> None:
        """Removes an entity from the world, or takes the fields from one that was adopted. Read its fields first."""
        for inner in _sets_within(self):
            inner._remove(entity)
        self._remove(entity)

    def _remove(self, entity: E) -> None:
        if self._owns(entity):
            self._dismiss(entity)
            self._members -= 1
            self._census.leased -= 1

    @shared
    def _dismiss(self, entity: Entity, without_a_trace: bool = False) -> None:
        """A mob that is killed drops its loot, and a slime splits a second later."""
        owned = seen_as(self._owned, entity)
        owned.set_lease, owned.set_owner = 0, 0
        end_tasks_of(entity)  # It still has its fields, but their `finally` blocks cannot remove it a second time.
        if owned.was_spawned:
            change(t"kill @s", context=t"as {entity} on passengers")
            if not _is_all_scenery(self._member) and without_a_trace:
                change(t"function {vanishing()}", context=t"as {entity}")
            else:
                change(t"kill {entity}")
        for tag in _tags_of_family(self._member):
            change(t"tag {entity} remove {tag}")
        self._census.enrolled -= 1

    def clear(self) -> None:
        """Removes all its entities, which drop nothing."""
        for inner in _sets_within(self):
            inner._clear()
        self._clear()

    @shared
    def _clear(self) -> None:
        for entity in self._own:
            self._dismiss(entity, True)
        self._census.leased -= self._members
        self._lease, self._members = 0, 0
        if self._lasting:
            self._era += 1

    def close(self) -> None:
        """Removes all its entities, unless the set is `lasting`."""
        if not self._lasting:
            self._clear()

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        for inner in _sets_within(self):
            inner.close()
        self.close()

    @property
    def _enrolled(self) -> Group[E]:
        return Group(self._member, lambda e: seen_as(self._owned, e).set_owner > 0)

    def _look_for_strays(self) -> None:
        if self._census.enrolled > self._census.leased:
            for entity in self._enrolled:
                if self._state_instances is None:
                    stays = self._keeps(entity)
                else:
                    # One from a build in which the set belonged to no arena goes to the first.
                    owner = max(seen_as(self._owned, entity).set_owner - 1, 1)
                    stays = self._state_instances.visit(owner, self._keeps, entity)
                if not stays:
                    self._dismiss(entity, True)

    def _keeps(self, entity: E) -> bool:
        if self._own._test(entity):
            return True
        if self._lasting and seen_as(self._owned, entity).set_era == self._era:
            self._lease_out(entity)
            return True
        return False

    def _uninstall(self) -> None:
        for entity in self._enrolled:
            self._dismiss(entity, True)
        if self._census.enrolled > 0:
            name = self._member.__name__
            reply(t"Any {name} in a chunk that is not loaded stays there, with the tag {class_tags(self._member)[0]}.")
