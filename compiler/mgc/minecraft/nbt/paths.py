"""NBT paths: reading one, and getting, setting and removing what it points at."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Array, Compound, Tag, snbt_reader
from mgc.minecraft.nbt.snbt_reader import SnbtError

_NAME = re.compile(r"""[^ "'\[\].{}\n]+""")
_QUOTED = re.compile(r""""((?:[^"\\]|\\["\\])*)"|'((?:[^'\\]|\\['\\])*)\'""")
_INDEX = re.compile(r"\[(-?\d{1,10})?\]")


class PathError(Exception):
    """The operation does not apply to the data, so its command fails."""


def _fitted(collection: list[Tag], value: Tag) -> Tag:
    """A copy of the value as the collection would hold it, or None if it cannot."""
    if not isinstance(collection, Array):
        return nbt.copy(value)
    return nbt.narrowed(collection.element, value) if isinstance(value, int | float) else None


@dataclass(frozen=True, slots=True)
class Key:
    name: str
    pattern: Compound | None = None

    def get(self, parent: Tag) -> list[Tag]:
        if type(parent) is not dict or self.name not in parent:
            return []
        return [parent[self.name]] if self.pattern is None or nbt.matches(self.pattern, parent[self.name]) else []

    def create(self, parent: Tag, make: Callable[[], Tag]) -> list[Tag]:
        if type(parent) is dict and self.name not in parent:
            parent[self.name] = make() if self.pattern is None else nbt.copy(self.pattern)
        return self.get(parent)

    def set(self, parent: Tag, value: Tag) -> int:
        if type(parent) is not dict or (self.pattern is not None and not self.get(parent)):
            return 0
        changed = not nbt.equal(value, parent.get(self.name))
        parent[self.name] = nbt.copy(value)
        return changed

    def remove(self, parent: Tag) -> int:
        found = len(self.get(parent))
        if found:
            del parent[self.name]
        return found


@dataclass(frozen=True, slots=True)
class Elements:
    """One element by its index, those that match a pattern, or all."""

    index: int | None = None
    pattern: Compound | None = None

    def _indices(self, parent: Tag) -> list[int]:
        if not isinstance(parent, list):
            return []
        if self.index is not None:
            return [self.index] if -len(parent) <= self.index < len(parent) else []
        if not (pattern := self.pattern):
            return [i for i, item in enumerate(parent) if pattern is None or type(item) is dict]
        key = next(iter(pattern))  # Most elements differ in the first key, which is quick to see.
        plain = None if isinstance(pattern[key], (dict, list)) else pattern[key]
        return [
            i
            for i, item in enumerate(parent)
            if type(item) is dict and (plain is None or item.get(key) == plain) and nbt.matches(pattern, item)
        ]

    def get(self, parent: Tag) -> list[Tag]:
        return [parent[index] for index in self._indices(parent)]

    def create(self, parent: Tag, make: Callable[[], Tag]) -> list[Tag]:
        if self.index is None and type(parent) is list and not self._indices(parent):
            parent.append(make() if self.pattern is None else nbt.copy(self.pattern))
        return self.get(parent)

    def set(self, parent: Tag, value: Tag) -> int:
        if not isinstance(parent, list) or _fitted(parent, value) is None:
            return 0
        if self.index is None and not parent:
            parent.append(_fitted(parent, value))
            return 1
        changed = [index for index in self._indices(parent) if not nbt.equal(value, parent[index])]
        for index in changed:
            parent[index] = _fitted(parent, value)
        return len(changed)

    def remove(self, parent: Tag) -> int:
        indices = self._indices(parent)
        for index in reversed(indices):
            del parent[index]
        return len(indices)


@dataclass(frozen=True, slots=True)
class Root:
    pattern: Compound

    def get(self, parent: Tag) -> list[Tag]:
        return [parent] if nbt.matches(self.pattern, parent) else []

    def create(self, parent: Tag, make: Callable[[], Tag]) -> list[Tag]:
        return self.get(parent)

    def set(self, parent: Tag, value: Tag) -> int:
        return 0

    def remove(self, parent: Tag) -> int:
        return 0


type Step = Key | Elements | Root


@dataclass(frozen=True, slots=True)
class NbtPath:
    text: str
    steps: tuple[Step, ...]
    keys: tuple[str, ...] = ()
    """The names of the steps that it starts with, as far as they are plain keys. These are followed faster."""

    def get(self, root: Tag) -> list[Tag]:
        for key in self.keys:
            if type(root) is not dict or key not in root:
                return []
            root = root[key]
        return [root] if len(self.keys) == len(self.steps) else self._follow(root, self.steps[len(self.keys) :])

    def _follow(self, start: Tag, steps: tuple[Step, ...]) -> list[Tag]:
        found = [start]
        for step in steps:
            found = step.get(found[0]) if len(found) == 1 else [tag for parent in found for tag in step.get(parent)]
        return found

    def top_keys(self) -> list[str]:
        """The keys of the root compound that the path looks at."""
        first = self.steps[0] if self.steps else None
        named = [step.name for step in self.steps[: 1 + isinstance(first, Root)] if isinstance(step, Key)]
        return [*first.pattern, *named] if isinstance(first, Root) else named

    def _parents(self, root: Tag) -> list[Tag]:
        found = [root]
        for step, following in zip(self.steps, self.steps[1:], strict=False):
            found = [
                tag for parent in found for tag in step.create(parent, list if type(following) is Elements else dict)
            ]
            if not found:
                raise PathError(f"Found no elements matching {self.text}")
        return found

    def create(self, root: Tag, make: Callable[[], Tag]) -> list[Tag]:
        return [tag for parent in self._parents(root) for tag in self.steps[-1].create(parent, make)]

    def _detached(self, value: Tag) -> Tag:
        """The value may be part of the data that is about to change."""
        has_parts = isinstance(value, (dict, list))
        if (nbt.depth(value) if has_parts else 0) + len(self.steps) >= nbt.DEEPEST:
            raise PathError("Resulting NBT too deeply nested")
        return nbt.copy(value) if has_parts else value

    def set(self, root: Tag, value: Tag) -> int:
        keys = self.keys
        if isinstance(value, (dict, list)) or len(self.steps) >= nbt.DEEPEST:
            value = self._detached(value)
        if len(keys) < len(self.steps):
            return sum(self.steps[-1].set(parent, value) for parent in self._parents(root))
        for key in keys[:-1]:
            if type(root) is not dict:
                raise PathError(f"Found no elements matching {self.text}")
            root = root.setdefault(key, {})
        if type(root) is not dict:
            return 0
        old, root[keys[-1]] = root.get(keys[-1]), value
        return 1 if value != old or not nbt.equal(value, old) else 0

    def insert(self, root: Tag, index: int, values: list[Tag]) -> int:
        values, changed = [self._detached(value) for value in values], 0
        for target in self.create(root, list):
            if not isinstance(target, list):
                raise PathError(f"Expected a list, got: {nbt.to_snbt(target)}")
            position = len(target) + index + 1 if index < 0 else index
            if not 0 <= position <= len(target):
                raise PathError(f"Invalid list index: {position}")
            fitting = [fitted for value in values if (fitted := _fitted(target, value)) is not None]
            target[position:position] = fitting
            changed += bool(fitting)
        return changed

    def remove(self, root: Tag) -> int:
        return sum(map(self.steps[-1].remove, self._follow(root, self.steps[:-1])))


def read(text: str, start: int = 0) -> tuple[NbtPath, int]:
    steps: list[Step] = []
    position = start
    while text[position : position + 1] not in ("", " ", "\n"):
        step, position = _read_step(text, position, is_first=not steps)
        steps.append(step)
        if text[position : position + 1] not in ("", " ", "\n", "[", "{"):
            if text[position] != ".":
                raise SnbtError("expected `.` in the NBT path", position)
            position += 1
    if not steps:
        raise SnbtError("expected an NBT path", position)
    names = (step.name if type(step) is Key and step.pattern is None else "" for step in steps)
    return NbtPath(text[start:position], tuple(steps), tuple(takewhile(bool, names))), position


def parse(text: str) -> NbtPath:
    """A path that stands alone in a string. An empty one is the whole data, and the game stops reading at a space."""
    return read(text)[0] if text[:1].strip() else NbtPath(text, ())


def _read_step(text: str, position: int, *, is_first: bool) -> tuple[Step, int]:
    if text[position] == "{":
        if not is_first:
            raise SnbtError("a compound filter cannot follow a list index or another filter", position)
        pattern, end = snbt_reader.read(text, position)
        return Root(pattern), end
    if text.startswith("[{", position):
        pattern, end = snbt_reader.read(text, position + 1)
        if not text.startswith("]", end):
            raise SnbtError("expected `]`", end)
        return Elements(pattern=pattern), end + 1
    if found := _INDEX.match(text, position):
        return Elements(int(found[1]) if found[1] else None), found.end()
    found = _QUOTED.match(text, position) or _NAME.match(text, position)
    name = found and (re.sub(r"\\(.)", r"\1", found[found.lastindex]) if found.lastindex else found[0])
    if not found or not name:
        raise SnbtError("invalid element in the NBT path", position)
    if text.startswith("{", found.end()):
        pattern, end = snbt_reader.read(text, found.end())
        return Key(name, pattern), end
    return Key(name), found.end()
