"""What the front end records of each task: its function, and the scores that tell how far it has come."""

from dataclasses import dataclass, field

from mgc.base.diagnostics import Span
from mgc.frontend.model.shapes import Shape
from mgc.ir.bodies import Statement
from mgc.ir.expressions import Cell, Column, InstanceSet
from mgc.ir.functions import Function


@dataclass(frozen=True)
class OnEntities:
    """What a task needs besides, if it runs once for each entity. All arenas share its columns."""

    kind: type
    resume: Function
    instance_set: InstanceSet | None
    home: Column
    """The number of the arena whose method it runs."""
    era: Cell
    """How often it has been cancelled for all. One whose chunk was not loaded then finds that `started_in` differs."""
    started_in: Column


@dataclass(eq=False)
class CompiledTask:
    function: Function
    shape: Shape
    place: Cell | Column
    wake: Cell | Column
    """The last tick of a task's sleep. A player's counts down instead, and so stands still while they are away."""
    cancelled: Cell | Column
    cancel: Function
    instance_set: InstanceSet | None
    """Set if it is a method of a state with instances, and so exists once for each."""
    started: Cell
    """How many of its instances are under way, so that a tick need not ask each."""
    last_instance: Cell
    """The highest instance that has started since none was under way. Many servers use only the first."""
    has_failed: Cell
    """Set when it ends in a fault."""
    deadline: Column | None = None
    """The game time at which a player's sleep ends, for a task whose time goes on while they are away."""
    restarts: dict[Statement, Function] = field(default_factory=dict)
    """What lets it start afresh once it has been cancelled from within, and the function that each stands in."""
    catch_ups: dict[Statement, Function] = field(default_factory=dict)
    """What ends it before a start, if it was cancelled while its player was offline."""
    next_arguments: dict[int, Cell | Column] = field(default_factory=dict)
    is_cancelled_offline: bool = False
    self_checks: set[Statement] = field(default_factory=set)
    """The tests before each wait for whether the task has been cancelled while it ran."""
    can_be_cancelled: bool = False
    entities: OnEntities | None = None
    is_started: bool = False
    named_at: Span | None = None
    """Where `cancel` or `running` names it."""

    @property
    def has_owner(self) -> bool:
        """Whether it runs once for each player or entity."""
        return isinstance(self.place, Column)

    @property
    def per_player(self) -> bool:
        return self.has_owner and not self.entities
