"""A function of the pack: its body, and what is known about a call to it."""

from dataclasses import dataclass, field

from mgc.base.diagnostics import Span
from mgc.base.immutable import derived
from mgc.ir.algebra import nonzero
from mgc.ir.bodies import Body, descend
from mgc.ir.expressions import Assignable, Cell, InstanceSet, Location, Shared, Var
from mgc.ir.statements import Call

TASK_IDLE = 0
TASK_STARTING = 1
"""Values of `Function.resume_point`. Higher ones number the task's suspensions."""
FAULT = Cell("mgc.fault")
"""The code of the fault that is under way, or 0."""
HAS_FAILED = nonzero(FAULT)
PRINTING = Cell("mgc.printing")
"""Above 0 while anyone listens to `print`. It is no state of the game's, so a new build leaves it as it is."""


class _Contents:
    def __init__(self, body: Body) -> None:
        self.body = body
        self.statements = tuple(descend(body))

    @derived
    def calls(self) -> tuple[Call, ...]:
        return tuple([statement for statement in self.statements if type(statement) is Call])

    @derived
    def callees(self) -> tuple[Function, ...]:
        return tuple({call.function: None for call in self.calls})


@dataclass(frozen=True)
class SourceRange:
    """Where a Python function stands."""

    title: str
    file: str
    lines: range


@dataclass(eq=False)
class Function:
    path: str
    """Where it goes in the pack. The back end makes paths legal and unique."""
    title: str
    span: Span | None
    parameters: tuple[Var, ...] = ()
    body: Body = ()
    returns_value: bool = False
    resume_point: Assignable | None = None
    """For a task: where `Suspend` records the place to go on from."""
    frame: Cell | None = None
    """For a task that has any number of runs: the compound in which a run's locals wait."""
    writes: frozenset[Location] = frozenset({Shared.EVERYTHING, Shared.RAW, Shared.POSITION})
    """What a call can change. It assumes the worst until the whole program is known."""
    recursive: bool = False
    snapshots: list[Span | None] = field(default_factory=list)
    """Where it remembers a set of players, which a recursive call would overwrite."""
    instance_set: InstanceSet | None = None
    """Set if it uses state that exists in several instances. It then runs for one of them at a time."""
    for_every_instance: bool = False
    """Its statements are single commands, and each is repeated for every instance."""
    is_library: bool = False
    """The author did not write it, so a fault in it is blamed on the line that called it."""
    is_inline: bool = False
    """It is from a library whose lines count as the line that called it."""
    awaited: dict[str, SourceRange] = field(default_factory=dict)
    """The author's async functions that were compiled into it, by their paths in the pack."""
    kept: bool = False
    """It keeps a file of its own, under its own name."""
    answers_executor: bool = False
    """It runs as the player who asked for it, so that is whom `CALLER` means in it and in all that it calls."""
    verified: object = field(default=None, init=False, repr=False)
    """What the verifier last saw of it, so that it need not look again at what no pass has changed."""
    _contents: _Contents | None = field(default=None, init=False, repr=False)

    def _listed(self) -> _Contents:
        if self._contents is None or self._contents.body is not self.body:
            self._contents = _Contents(self.body)
        return self._contents

    def discard(self) -> None:
        """Frees its statements at once. The garbage collector would take several times as long to find them."""
        self.body, self.verified, self._contents = (), None, None

    @property
    def statements(self) -> Body:
        """All of them, however deep."""
        return self._listed().statements

    @property
    def calls(self) -> tuple[Call, ...]:
        return self._listed().calls

    @property
    def callees(self) -> tuple[Function, ...]:
        """Each once, in the order of their first calls."""
        return self._listed().callees

    @property
    def executor(self) -> Var | None:
        """The parameter that is passed as `@s`."""
        return next((parameter for parameter in self.parameters if parameter.is_bound), None)
