"""A game command as `execute` clauses, a verb and arguments, with the facts that later stages ask about it.

    execute  as {0}  if block ~ ~ ~ water  run  effect  give {1} speed {2}
             clause  clause                     verb    arguments

A command has only numbers for its holes, and its statement has what fills them. So all the statements that come from
one template share one command, and a pass that changes a hole leaves the command as it is.
"""

from dataclasses import dataclass
from functools import cached_property

from mgc.base.immutable import by_value
from mgc.ir.selectors import Selector
from mgc.ir.words import Fillings, WithHoles, Word

type Argument = Word | Selector

UNREAD = ""
"""The keyword of a last clause that stands for all that the reader could not follow. It may do anything."""

_TAKE_ENTITIES = {("effect", "give"), ("effect", "clear"), ("item", "replace", "entity"), ("tp",), ("tag",)}
_TAKE_PLAYERS = {
    *((verb,) for verb in ("tellraw", "title", "give", "clear")),
    *(("gamemode", mode) for mode in ("survival", "creative", "adventure", "spectator")),
    *(("advancement", action) for action in ("grant", "revoke")),
}
"""The words before a target that can be a whole group."""


def _spelled(words: tuple[Argument, ...], fillings: Fillings) -> str:
    return " ".join([word if isinstance(word, str) else word.spelled(fillings) for word in words])


@by_value
class Clause:
    """One step of `execute`."""

    keyword: str
    words: tuple[Argument, ...]
    first_hole: int
    """How many holes the clauses before it have."""

    @property
    def target(self) -> int | None:
        """The hole that is all that follows the keyword, as in `as {0}`."""
        return only.hole if len(self.words) == 1 and isinstance(only := self.words[0], WithHoles) else None

    @property
    def changes_executor(self) -> bool:
        return self.keyword in ("as", "on", "summon", UNREAD)

    @property
    def always_goes_on(self) -> bool:
        """Any other clause needs something that may be missing, such as an entity or a dimension."""
        if self.keyword == "store":
            match self.words[1:3]:
                case "score" | "storage", str() | WithHoles((str(), *_)):  # A name, which is no selector.
                    return True
        return self.keyword == "in" and self.words == ("minecraft:overworld",)

    def forks(self, fillings: Fillings) -> bool:
        """Whether what follows it may run several times."""
        if self.keyword == "on":
            return self.words == ("passengers",)
        if self.keyword not in ("as", "at", "positioned", "rotated", "facing"):
            return self.keyword == UNREAD
        subject = self.words[1] if self.words[0] in ("as", "entity") and len(self.words) > 1 else self.words[0]
        if subject is self.words[0] and self.keyword not in ("as", "at"):
            return False  # It has coordinates.
        who = fillings[subject.hole] if isinstance(subject, WithHoles) and subject.hole is not None else subject
        return not isinstance(who, Selector) or who.finds_several

    def spelled(self, fillings: Fillings) -> str:
        return _spelled((self.keyword, *self.words) if self.keyword else self.words, fillings)


@dataclass(unsafe_hash=True)
class Command:
    clauses: tuple[Clause, ...]
    words: tuple[Argument, ...]
    """The verb and its arguments. There are none if the last clause is a test whose own result is wanted."""
    first_hole: int
    """How many holes the clauses have."""
    hole_count: int

    @property
    def verb(self) -> str:
        """It is empty if there is none, or if a hole holds it."""
        return self.words[0] if self.words and isinstance(self.words[0], str) else ""

    @property
    def ends_in_a_test(self) -> bool:
        return not self.words

    @property
    def may_not_run(self) -> bool:
        """Whether a clause may end it before it has a result."""
        gives_a_result = self.ends_in_a_test and bool(self.clauses) and self.clauses[-1].keyword in ("if", "unless")
        return not all(clause.always_goes_on for clause in (self.clauses[:-1] if gives_a_result else self.clauses))

    @property
    def only_gets_a_score(self) -> bool:
        return not self.clauses and self.words[:3] == ("scoreboard", "players", "get")

    @cached_property
    def reads_entity_data(self) -> bool:
        in_a_test = any(clause.words[:2] == ("data", "entity") for clause in self.clauses)
        return in_a_test or (self.verb == "data" and "entity" in self.words)

    def can_take_a_group(self, *, of_players: bool) -> bool:
        """Whether a group in its first hole has the same effect as running it as each member, with them in the hole."""
        before = self._words_before_target
        return before in _TAKE_ENTITIES or (of_players and before in _TAKE_PLAYERS)

    @cached_property
    def _words_before_target(self) -> tuple[Argument, ...]:
        if self.clauses or any(isinstance(word, Selector) and word.base == "@s" for word in self.words):
            return ()
        if self.verb == "tp" and len(self.words) == 2:
            return ()  # Its one argument is where to go.
        holes = (at for at, word in enumerate(self.words) if isinstance(word, WithHoles) and word.hole == 0)
        return self.words[: next(holes, 0)]

    def selectors(self, fillings: Fillings) -> list[Selector]:
        """Those that it is written with, and those that fill a hole."""
        return [*self._written_selectors, *(one for one in fillings if isinstance(one, Selector))]

    @cached_property
    def _written_selectors(self) -> list[Selector]:
        rows = (self.words, *(clause.words for clause in self.clauses))
        return [word for words in rows for word in words if type(word) is Selector]

    def holes_after(self, position: int) -> int:
        """The number of the first hole after that clause."""
        return self.clauses[position + 1].first_hole if position + 1 < len(self.clauses) else self.first_hole

    def spelled(self, fillings: Fillings) -> str:
        """The verb and its arguments, without the clauses."""
        return _spelled(self.words, fillings)
