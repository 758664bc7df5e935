"""The few operations that the compiler implements itself. Each works only in code that the game runs."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import wraps
from string.templatelib import Template
from typing import TYPE_CHECKING, Any, Literal, NoReturn, Protocol, cast

from mgc.lang.declarations import CompileError

if TYPE_CHECKING:
    from mgc.lang.actors import Actor
    from mgc.lang.instances import Instances
    from mgc.lang.lists import StoredList
    from mgc.lang.players import Group, Player
    from mgc.lang.state import State
    from mgc.lang.storage import Stored
    from mgc.lang.text import Text

__library__ = "inline"

ACTIONS_PER_INSTANCE = 1000
ACTION_CODES = 100 * ACTIONS_PER_INSTANCE


def primitive[F: Callable[..., object]](declaration: F) -> F:
    @wraps(declaration)
    def at_build_time(*_arguments: object, **_keywords: object) -> NoReturn:
        raise CompileError(
            "this acts in the game, but module level runs once, at build time",
            "Move it into a function that the game reaches, such as one marked `@game.on_load`.",
        )

    return cast(F, at_build_time)


class Marks(Protocol):
    """A scratch number for each player."""

    def __getitem__(self, player: Actor) -> int: ...
    def __setitem__(self, player: Actor, value: int) -> None: ...


type HowOften = Literal["always", "bursty", "seldom"]


class Listener(Protocol):
    """Something that runs while its task waits."""

    @property
    def _is_eager(self) -> bool:
        """Whether it has work on every tick. It is known at build time."""

    @property
    def _works(self) -> HowOften:
        """It is known at build time, and only a guess: nothing but the cost depends on it."""

    def _may_have_work(self) -> bool:
        """A cheap test that changes nothing."""

    def _ticks_until_due(self) -> int:
        """How many ticks may pass before it has work."""

    def _work(self) -> None: ...


@dataclass(frozen=True)
class Task:
    """A started task. As a `with` block it ends with the block."""

    claim: Callable[[], None]
    cancel: Callable[[], None]

    def __enter__(self) -> None:
        self.claim()

    def __exit__(self, *_: object) -> None:
        self.cancel()


@primitive
def command(line: Template | str, /) -> int:
    """Runs a raw command, checked at build time, and returns its result, or 0 if it fails."""
    raise NotImplementedError


@primitive
def start(call: Coroutine[Any, Any, object], /) -> Task:
    """Runs an async function as a task of its own, up to its first wait. If it is running already, nothing happens.

    A task that has been cancelled from within starts afresh as soon as it has ended.
    """
    raise NotImplementedError


@primitive
def cancel(function: Callable[..., Coroutine[Any, Any, object]], player: Actor | State | None = None, /) -> None:
    """Ends a task, leaving its `with` blocks. A player's or an entity's ends for `player`, or else for all."""


@primitive
def running(function: Callable[..., Coroutine[Any, Any, object]], player: Actor | State | None = None, /) -> bool:
    """Tells whether a task has started and not yet ended."""
    raise NotImplementedError


@primitive
def reset(owner: State | Actor | type[Player], /, *fields: str, named: str | None = None) -> bool:
    """Returns the given fields to their defaults, or else every plain one.

    Given a player class, it does so for everyone who ever played, or for the one `named`, and tells if there is one.
    """
    raise NotImplementedError


@primitive
def instance_number(state: State, /) -> int:
    """Gives the number of the running arena, if the state is among an arena's attributes, and otherwise 0."""
    raise NotImplementedError


@primitive
def in_instance[R](instances: Instances, number: int, method: Callable[..., R], /, *arguments: object) -> R:
    raise NotImplementedError


@primitive
def action_code(handler: Callable[..., object], /) -> int:
    """A number below `ACTION_CODES` by which `perform` finds a function, and the instance that it is a method of."""
    raise NotImplementedError


@primitive
def perform(code: int, player: Player, number: int, /) -> None: ...


@primitive
def call_action(handler: Callable[..., object], player: Player, number: int = 0, /) -> None:
    """Calls a function as a button would, with as much of the player and the number as it takes."""


@primitive
def id_of(player: Actor, /) -> int:
    """Gives the number that stands for a player or an entity. `with_id` turns it back."""
    raise NotImplementedError


@primitive
def seen_as[P: Actor](member: type[P], player: Actor, /) -> P:
    """Gives the same player, with the fields of another class."""
    raise NotImplementedError


@primitive
def new_storage() -> Stored:
    """A place that only this call uses, as a local is. It starts as the empty string."""
    raise NotImplementedError


@primitive
def copy_data(place: Stored, value: object, /) -> None: ...


@primitive
def as_string(place: Stored, /) -> str:
    """Reads the string that is at a place in storage now, or else gives the empty one."""
    raise NotImplementedError


@primitive
def as_text(place: Stored, /) -> Text:
    """The text component that is there now. It can be shown and kept, but not looked into."""
    raise NotImplementedError


@primitive
def new_list[T](kind: type[T], /) -> StoredList[T]:
    """Makes an empty list that lives in the game, for a handler to keep between ticks."""
    raise NotImplementedError


@primitive
def caller() -> Player:
    """Whoever ran the function. It can only stand in a command."""
    raise NotImplementedError


@primitive
def call_for[R](handler: Callable[..., R], player: Player, /, *others: object) -> R:
    """Calls `handler(player, *others)` for something that the player did, so that `reply` answers them."""
    raise NotImplementedError


@primitive
def pass_on_reply(text: Text, /) -> None:
    """Prints an author's reply if the console or a command block has asked, since neither is sent any chat."""


@primitive
def describe_fault(code: int, place: Stored, /) -> None:
    """Writes the `error`, `message` and `place` of a fault into a compound."""


@primitive
def isolate(action: Callable[[], object], /) -> None:
    """Calls a function. A fault in it is reported and ends only that call."""


@primitive
def show(line: Template, /, *, context: Template | None = None, costly: str = "") -> None:
    """Runs a command whose effect no other command can read."""


@primitive
def draw(display: State, line: Template, /, *, context: Template | None = None) -> None:
    """Like `show`, for a command that sets a part of a lasting display, so that running it twice changes nothing.

    The display has a field `_drawn_by`, which must be 0 when it is made anew.
    """


@primitive
def change(line: Template, /, *, context: Template | None = None, costly: str = "") -> None:
    """Runs a command that changes the world, but no score."""


@primitive
def query(line: Template, /, *, context: Template | None = None, costly: str = "") -> int:
    """Runs a command that changes nothing, for its result.

    `context` holds the clauses of an `execute`. Without it, the command must not depend on who runs it or where.
    `costly` says why a slow command is needed, which silences the warning of `mgc check`.
    `show`, `change` and `attempt` take both too.
    """
    raise NotImplementedError


@primitive
def attempt(line: Template, /, *, context: Template | None = None, costly: str = "") -> int:
    """Runs a command that changes the world but no score, and gives its result, or 0."""
    raise NotImplementedError


@primitive
def check_for_later(line: Template, /) -> None:
    """Refuses a command from the caller that could not be stored as a string and run by another build."""


@primitive
def command_as(player: Actor, line: Template | str, /) -> int:
    raise NotImplementedError


@primitive
def for_each[P: Actor](
    group: Group[P], visit: Callable[[P], object], /, *, shuffled: bool = False, limit: int | None = None
) -> None: ...


@primitive
def selects(player: Actor, /, *options: str | Template) -> bool:
    """Tells whether a selector with these options, such as `"tag=red"`, finds a player or an entity."""
    raise NotImplementedError


@primitive
def around(player: Actor, anchor: Actor, offset: str, /, *options: str) -> bool:
    raise NotImplementedError


@primitive
def marks() -> Marks:
    """Fresh marks, all 0."""
    raise NotImplementedError


@primitive
def happened(event: Literal["hit", "death"], /) -> Marks:
    """What the game recorded for each player since the last tick: the attacker's id, or a count of deaths."""
    raise NotImplementedError


@primitive
def has_events() -> bool:
    """False if nothing has `happened` to anyone, which takes no search to tell."""
    raise NotImplementedError


@primitive
def with_id[P: Actor](member: type[P], identity: int, /) -> P:
    """Gives the player or entity that has a number from `id_of`, as one of the class `member`."""
    raise NotImplementedError


@primitive
def suspend(ticks: int, /) -> None:
    """Leaves the task for at least one tick, without running its listeners. It may have been cancelled meanwhile."""


@primitive
def task_age() -> int:
    """The sum of what `advance_task_clock` was given in this task. It wraps, so compare it only with `==`."""
    raise NotImplementedError


@primitive
def advance_task_clock(ticks: int, /) -> None: ...


@primitive
def is_cancelled() -> bool:
    raise NotImplementedError


@primitive
def stop_if_cancelled() -> None: ...


@primitive
def listen(listener: Listener, /) -> None: ...


@primitive
def unlisten(listener: Listener, /) -> None: ...


@primitive
def listeners() -> tuple[Listener, ...]:
    raise NotImplementedError


@primitive
def is_constant(value: object, /) -> bool:
    """Tells whether a value is known at build time. Only the branch that this picks is compiled."""
    raise NotImplementedError


@primitive
def arguments_needed(function: Callable[..., object], /) -> int:
    """Tells how many positional parameters without a default a function has. It is known at build time."""
    raise NotImplementedError


@primitive
def accepts_none(function: Callable[..., object], position: int, /) -> bool:
    """Tells whether a function may be given None as the argument at a position, counted from 0.

    It is known at build time.
    """
    raise NotImplementedError


@primitive
def at_most(number: int, limit: int, /) -> bool:
    """Whether the compiler can tell that `number <= limit`."""
    raise NotImplementedError


@primitive
def as_constant(number: int, low: int, visit: Callable[[int], object], /) -> None:
    """Compiles `visit` for each value from `low` up to the number's bound, and runs the one that it has."""


@primitive
def thousandths(number: float, /) -> int:
    """Gives a number as the nearest whole count of thousandths. It is an OverflowError if no int holds that."""
    raise NotImplementedError


@primitive
def from_bit(bit: int, /) -> bool:
    """Spares the comparison, for a number that can only be 0 or 1."""
    raise NotImplementedError


@primitive
def from_coordinate(floor: int, rest: int, /) -> float:
    """The float nearest to `floor + rest / 1000`, for a `rest` from 0 to 999."""
    raise NotImplementedError


@primitive
def if_needed(work: Callable[[], int], /) -> int:
    """Calls a function, unless nothing uses its result."""
    raise NotImplementedError


@primitive
def fill_defaults(who: Actor, /) -> None:
    """Gives each saved field that has no value yet its default, and resets the plain ones."""


@primitive
def load[T](kind: type[T], place: Stored, /) -> T:
    """The number, string or record that `store` put there."""
    raise NotImplementedError


@primitive
def store[T](kind: type[T], place: Stored, value: T, /) -> None: ...
