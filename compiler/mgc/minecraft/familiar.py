"""Reads a command without mecha, when all its words are ones that mecha has read in the same role before.

Packs repeat a few forms thousands of times, with other names in them.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

import mecha

from mgc.minecraft.syntax import Argument, Named, Stage

type Role = tuple[str, str]
"""An argument's parser and properties."""

_ONE_WORD = re.compile(
    r"brigadier:(integer|double|bool)|minecraft:(entity|score_holder|int_range|operation|nbt_path|resource_location)"
)
_NAMES: dict[str, tuple[re.Pattern[str], Callable[[str], object]]] = {
    "minecraft:objective": (re.compile(r"[a-z][A-Za-z0-9_.+-]*"), str),
    "minecraft:score_holder": (re.compile(r"#[A-Za-z0-9_.+-]+"), Named),
    "minecraft:function": (re.compile(r"[a-z][a-z0-9_]*:[a-z0-9_-]+(/[a-z0-9_-]+)*"), str),
}
_UNKNOWN = object()
_MOST_WORDS = 200_000


class Familiar:
    def __init__(
        self, tree: mecha.CommandTree, make_stage: Callable[[list[str], list[Argument]], Stage | None]
    ) -> None:
        self._root, self._make_stage = tree, make_stage
        self._values: dict[tuple[Role, str], Any] = {}

    def learn(self, text: str, stages: Sequence[Stage]) -> None:
        if len(self._values) > _MOST_WORDS:
            self._values.clear()
        for argument in (argument for stage in stages for argument in stage.arguments):
            if _ONE_WORD.fullmatch(argument.parser) and text[argument.end : argument.end + 1] in ("", " "):
                role = (argument.parser, str(argument.properties))
                self._values[role, text[argument.start : argument.end]] = argument.value

    def read(self, text: str) -> tuple[list[Stage], int]:
        """The stages that it could read, and where the rest begins. That is 0, the end, or just after a `run`."""
        stages: list[Stage | None] = []
        words: list[str] = []
        arguments: list[Argument] = []
        node, position, known = self._root, 0, (0, 0)
        for word in text.split(" "):
            if node.redirect == ("execute",):
                stages.append(self._make_stage(words, arguments))
                node, words, arguments = self._child(self._root, "execute") or node, ["execute"], []
            if literal := self._child(node, word):
                node = literal
                words.append(word)
            elif found := self._argument(node, word, position):
                node = found[0]
                arguments.append(found[1])
            else:
                break
            position += len(word) + 1
            if words in (["execute", "run"], ["return", "run"]) and position < len(text):
                stages.append(self._make_stage(words, arguments))
                node, words, arguments, known = self._root, [], [], (len(stages), position)
        else:
            if node.executable:
                stages.append(self._make_stage(words, arguments))
                known = (len(stages), len(text))
        return [stage for stage in stages[: known[0]] if stage], known[1]

    @staticmethod
    def _child(node: mecha.CommandTree, word: str) -> mecha.CommandTree | None:
        child = (node.children or {}).get(word)
        return child if child is not None and child.type == "literal" else None

    def _argument(self, node: mecha.CommandTree, word: str, start: int) -> tuple[mecha.CommandTree, Argument] | None:
        choices = [(name, child) for name, child in (node.children or {}).items() if child.type != "literal"]
        if len(choices) != 1:
            return None
        ((name, child),) = choices
        parser, properties = child.parser or "", child.properties or {}
        if parser in _NAMES and _NAMES[parser][0].fullmatch(word):
            value = _NAMES[parser][1](word)
        elif (value := self._values.get(((parser, str(properties)), word), _UNKNOWN)) is _UNKNOWN:
            return None
        return child, Argument(name, parser, properties, value, start, start + len(word))
