"""Finds what can be raised inside a `try`. That depends on functions which are compiled after the `try` itself."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from mgc.ir.bodies import Body, Statement, descend
from mgc.ir.errors import Error
from mgc.ir.functions import Function
from mgc.ir.statements import Call, Raise

type Filter = Callable[[Error], bool]


@dataclass(frozen=True)
class _Answer:
    tried: Body
    accepts: Filter
    errors: frozenset[Error]


class Catches:
    def __init__(self) -> None:
        self.tried: list[Body] = []
        """The body of each `try` that has handlers."""
        self._answers: dict[Function, list[_Answer]] = defaultdict(list)

    def errors_in(self, asker: Function, tried: Body, accepts: Filter) -> list[Error]:
        """Those that are known so far. `is_outdated` tells once there are more."""
        errors = _raised(tried, accepts)
        self._answers[asker].append(_Answer(tried, accepts, frozenset(errors)))
        return errors

    def forget(self, asker: Function) -> None:
        self._answers.pop(asker, None)

    def has_asked(self, asker: Function) -> bool:
        return asker in self._answers

    def is_outdated(self, asker: Function) -> bool:
        return any(not one.errors.issuperset(_raised(one.tried, one.accepts)) for one in self._answers[asker])


def reached_from(statements: Iterable[Statement]) -> list[Function]:
    found = list(dict.fromkeys(statement.function for statement in statements if type(statement) is Call))
    seen = set(found)
    for function in found:
        for call in function.calls:
            if call.function not in seen:
                seen.add(call.function)
                found.append(call.function)
    return found


def _raised(tried: Body, accepts: Filter) -> list[Error]:
    own = descend(tried)
    statements = (*own, *(statement for function in reached_from(own) for statement in function.statements))
    return list(dict.fromkeys(s.error for s in statements if type(s) is Raise and s.error and accepts(s.error)))
