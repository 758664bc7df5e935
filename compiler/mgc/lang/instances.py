"""State that a world holds several times, such as an arena's."""

import re
from annotationlib import Format, get_annotations
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from itertools import takewhile
from typing import Any

from mgc.lang.declarations import CompileError, between, build_time, current
from mgc.lang.held_states import attributes, captives, contents, states_in
from mgc.lang.primitives import in_instance, primitive
from mgc.lang.source_lines import is_assigned, is_builtin, is_library, later_use_of, line_of, project_modules
from mgc.lang.state import State

__library__ = "inline"

_MOST_INSTANCES = 99
_NO_FIELD = re.compile(r"(typing\.)?(ClassVar|Final|Text|str|tuple|Item|Callable)\b")


class SharedState(State):
    """A `SharedState` exists once in the world, even if it is among an arena's attributes."""


class Instances:
    """Makes `count` numbered instances of a state, and of the states that its attributes hold, however deeply.

    A game has one object for them all. Its methods run for one instance at a time, which `visit` chooses.
    """

    def __init__(self, name: str, count: int, state: State) -> None:
        if not (name.isascii() and name.isidentifier() and name.islower()):
            raise CompileError(f"{name!r} cannot name instances", "Use one lower-case word, like `arena`.")
        self.name = name
        self.count = int(between(count, 1, _MOST_INSTANCES, f"the number of each {name}"))
        self.parts: list[State] = []
        self.given_keys: list[tuple[State, str]] = []
        """The parts that are in a collection or a plain object, each with the key that it was made with."""
        self.locate: Callable[[Any, bool], int] | None = None
        """Gives the number of a player's instance, or 0. It tells one who has asked for something of a 0."""
        self._kind = type(state)
        self._held: dict[int, object] = {}
        # Attributes are named first, so that putting one into a list as well does not move its saved fields.
        self._adopt(state, "", is_held=False)
        self._adopt_held(state)
        self._first_attributes = frozenset(vars(state))

    def add(self, state: State, key: str) -> None:
        """Takes in a state that could only be made once the others had their names."""
        self._adopt(state, key, is_held=False)

    def _adopt(self, state: State, key: str, *, is_held: bool) -> None:
        if is_held:
            if any(part._state_key.lower() == key.lower() for part in self.parts):
                raise self._mistake(key, f"holds two states that would both be stored as `{key}`", "Rename one.")
            self.given_keys.append((state, state._state_key))
        state._state_instances, state._state_key = self, key
        self.parts.append(state)
        for owner in (state, *type(state).__mro__):
            for name, value in list(vars(owner).items()):
                if isinstance(value, State) and _is_free(value) and not _is_a_default(owner, name):
                    self._adopt(value, f"{key}.{name}" if key else name, is_held=is_held)

    def _adopt_held(self, root: State) -> None:
        """A state that is reached twice is named after the first way to it."""
        pending: list[tuple[str, object]] = [("", root)]
        unnamed: list[tuple[str, object]] = []
        seen = self._held
        while pending:
            path, holder = pending.pop()
            if id(holder) in seen:
                continue
            seen[id(holder)] = holder
            if isinstance(holder, SharedState):
                self._require_no_own_state(holder, path)
                continue
            if isinstance(holder, State):
                if _is_free(holder):
                    self._adopt(holder, path, is_held=True)
                path = holder._state_key
            elif isinstance(holder, defaultdict) and holder.default_factory:
                holder.default_factory = self._making_no_state(holder.default_factory, path)
            elif isinstance(holder, cached_property):
                holder.func = self._making_no_state(holder.func, path)
            for word, held in reversed(list(contents(holder))):
                if word is None:
                    unnamed.append((path, held))
                else:
                    pending.append((f"{path}.{word}" if path else word, held))
        for path, holder in unnamed:
            if any(map(_is_free, states_in([holder]))):
                hint = 'Use a list or a dict, or give each a key, like `Side("red")`.'
                raise self._mistake(path, "is a set, which has no order to name the states in it by", hint)

    def _require_no_own_state(self, shared: SharedState, path: str) -> None:
        """Refuses an author's subclass that adds fields or states."""
        own = [kind for kind in type(shared).__mro__ if not is_library(kind.__module__) and kind is not object]
        annotations = (text for kind in own for text in get_annotations(kind, format=Format.STRING).values())
        held = (value for name, value in attributes(shared) if own and not name.startswith("_"))
        if not all(map(_NO_FIELD.match, annotations)) or any(isinstance(value, State) for value in held):
            message = f"exists once in the world, so no {self.name} could have its own copy of its fields"
            raise self._mistake(path, message, f"Make it at module level, or move the fields to the {self.name}.")

    def _making_no_state[**P, R](self, make: Callable[P, R], path: str) -> Callable[P, R]:
        """Guards a function that Python calls on the first use of a value, when the instances are made already."""

        def checked(*arguments: P.args, **keywords: P.kwargs) -> R:
            known = len(current().states)
            result = make(*arguments, **keywords)
            if len(current().states) > known:
                message = f"makes a state on first use, too late for each {self.name} to get its own"
                raise self._mistake(path, message, "Make it in the class body, in a plain list or dict if need be.")
            return result

        return checked

    @build_time
    def refuse_strays(self) -> None:
        """Refuses a state that the attributes lead to, but that all instances share. Compiled code calls it."""
        root = self.parts[0]
        # Whoever made the instances may have given the state more attributes since, and means those to be shared.
        later = vars(root).keys() - self._first_attributes
        pending = [(name, value) for name, value in attributes(root) if name not in later]
        seen: dict[int, object] = {id(root): root}
        while pending:
            name, holder = pending.pop()
            if id(holder) not in seen and not isinstance(holder, SharedState):
                seen[id(holder)] = holder
                self._refuse_if_stray(holder, name)
                pending += ((name, held) for _, held in contents(holder))

    def _refuse_if_stray(self, holder: object, name: str) -> None:
        if isinstance(holder, State) and _is_free(holder):
            message = f"`{name}` gets a `{type(holder).__name__}` too late for each {self.name} to have its own"
            hint = f"Make it in the body of `{self._kind.__name__}`."
            raise CompileError(message, hint, later_use_of(self._kind, name))
        for state in states_in(captives(holder)):
            if _is_free(state) and not self._is_global(state):
                message = f"hides a `{type(state).__name__}` in a function or an iterator, so all would share it"
                hint = f"Keep it in an attribute or a list for each {self.name} to have its own, or at module level."
                raise self._mistake(name, message, hint)

    def owns(self, helper: object) -> bool:
        """Whether an object of the author's is among the attributes, and has no name at module level."""
        if id(helper) not in self._held or isinstance(helper, State | type) or is_builtin(type(helper).__module__):
            return False
        modules = project_modules(self._kind.__module__)
        return not any(value is helper for module in modules for value in vars(module).values())

    def _is_global(self, state: State) -> bool:
        values = (value for module in project_modules(self._kind.__module__) for value in vars(module).values())
        return any(found is state for found in states_in(value for value in values if not callable(value)))

    def _mistake(self, path: str, complaint: str, hint: str) -> CompileError:
        name = path.partition(".")[0]
        return CompileError(f"`{path}` {complaint}", hint, line_of(self._kind, name))

    def visit[R](self, number: int, method: Callable[..., R], /, *arguments: object) -> R:
        """Runs a method for the instance with that number. If there is none, it gives 0, False or None."""
        return in_instance(self, number, method, *arguments)


@primitive
def reference_to[S: State](kind: type[S], number: int, /) -> S | None:
    """Gives the arena with that number, given its class, or None if there is none."""
    raise NotImplementedError


def _is_a_default(owner: object, name: str) -> bool:
    """In `leader: Side = sides[0]`, a field starts as a part that has a name already."""
    if not isinstance(owner, type) or is_builtin(owner.__module__):
        return False
    earlier = [vars(owner)[other] for other in takewhile(name.__ne__, vars(owner)) if not other.startswith("__")]
    is_known = any(state is vars(owner)[name] for state in states_in(earlier))
    return is_known and name in get_annotations(owner, format=Format.STRING) and is_assigned(owner.__module__, name)


def _is_free(state: State) -> bool:
    return not state._state_instances and not isinstance(state, SharedState)
