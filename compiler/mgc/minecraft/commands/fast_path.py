"""Reads a command without mecha, when each argument is plain, or one that mecha has read in the same role before.

Packs repeat a few forms thousands of times, with other names in them.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

import mecha

from mgc.minecraft.commands.syntax import Argument, Named, Range, Stage
from mgc.minecraft.nbt import paths, snbt_reader
from mgc.minecraft.nbt.snbt_reader import SnbtError

type Role = tuple[str, str]
"""An argument's parser and properties."""

_WORDS = {
    **dict.fromkeys(("brigadier:integer", "brigadier:double", "brigadier:float", "brigadier:bool"), 1),
    **{
        f"minecraft:{parser}": count
        for count, parsers in (
            (1, "entity score_holder int_range operation resource_location resource dimension team gamemode time"),
            (1, "item_slot item_slots item_stack item_predicate block_state objective_criteria swizzle entity_anchor"),
            (2, "rotation column_pos"),
            (3, "block_pos vec3"),
        )
        for parser in parsers.split()
    },
}
"""The arguments that are remembered, by how many words they take."""
_WHOLE = "-?(?:0|[1-9][0-9]{0,8})"


def _range(word: str) -> Range:
    low, dots, high = word.partition("..")
    return Range(*(int(end) if end else None for end in (low, high if dots else low)))


_PLAIN: dict[str, tuple[re.Pattern[str], Callable[[str], Any]]] = {
    "minecraft:objective": (re.compile(r"[a-z][A-Za-z0-9_.+-]*"), str),
    "minecraft:score_holder": (re.compile(r"#[A-Za-z0-9_.+-]+"), Named),
    "minecraft:function": (re.compile(r"[a-z][a-z0-9_]*:[a-z0-9_-]+(/[a-z0-9_-]+)*"), str),
    "minecraft:int_range": (re.compile(rf"\.\.{_WHOLE}|{_WHOLE}(\.\.({_WHOLE})?)?"), _range),
    "brigadier:integer": (re.compile(_WHOLE), int),
    "brigadier:string": (re.compile(r"[a-z][A-Za-z0-9_.+-]*"), str),
}
_OWN_READERS: dict[str, tuple[Callable[[str, int], tuple[Any, int]], type]] = {
    "minecraft:nbt_path": (paths.read, object),
    "minecraft:nbt_tag": (snbt_reader.read, object),
    "minecraft:component": (snbt_reader.read, object),
    "minecraft:nbt_compound_tag": (snbt_reader.read, dict),
}
"""What mecha would only hand over to these."""
_MOST_WORDS = 200_000


class FastPath:
    def __init__(
        self, tree: mecha.CommandTree, make_stage: Callable[[list[str], list[Argument]], Stage | None]
    ) -> None:
        self._root, self._make_stage = tree, make_stage
        self._values: dict[tuple[Role, str], Any] = {}

    def learn(self, text: str, stages: Sequence[Stage]) -> None:
        if len(self._values) > _MOST_WORDS:
            self._values.clear()
        for argument in (argument for stage in stages for argument in stage.arguments):
            if argument.parser in _WORDS and _ends_a_word(text, argument.end):
                role = (argument.parser, str(argument.properties))
                self._values[role, text[argument.start : argument.end]] = argument.value

    def read(self, text: str) -> tuple[list[Stage], int]:
        """The stages that it could read, and where the rest begins. That is 0, the end, or just after a `run`."""
        stages: list[Stage | None] = []
        words: list[str] = []
        arguments: list[Argument] = []
        node, position, known = self._root, 0, (0, 0)
        while position <= len(text):
            if node.redirect == ("execute",):
                stages.append(self._make_stage(words, arguments))
                node, words, arguments = self._child(self._root, "execute") or node, ["execute"], []
            word = _words_at(text, position, 1)
            if literal := self._child(node, word):
                node, position = literal, position + len(word) + 1
                words.append(word)
            elif word and (found := self._argument(node, text, word, position)):
                node, position = found[0], found[1].end + 1
                arguments.append(found[1])
            else:
                break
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

    def _argument(
        self, node: mecha.CommandTree, text: str, word: str, start: int
    ) -> tuple[mecha.CommandTree, Argument] | None:
        choices = [(name, child) for name, child in (node.children or {}).items() if child.type != "literal"]
        if len(choices) != 1:
            return None
        ((name, child),) = choices
        parser, properties = child.parser or "", child.properties or {}
        found = _plain(parser, properties, word, start) or _by_own_reader(parser, text, start)
        if found is None and parser in _WORDS:
            key = ((parser, str(properties)), spelled := _words_at(text, start, _WORDS[parser]))
            found = (self._values[key], start + len(spelled)) if key in self._values else None
        return found and (child, Argument(name, parser, properties, found[0], start, found[1]))


def _words_at(text: str, start: int, count: int) -> str:
    end = start - 1
    for _ in range(count):
        if (end := text.find(" ", end + 1)) < 0:
            return text[start:]
    return text[start:end]


def _ends_a_word(text: str, position: int) -> bool:
    return text[position : position + 1] in ("", " ")


def _plain(parser: str, properties: dict[str, Any], word: str, start: int) -> tuple[Any, int] | None:
    if parser not in _PLAIN or not _PLAIN[parser][0].fullmatch(word) or properties.get("type") == "greedy":
        return None
    value = _PLAIN[parser][1](word)
    is_in_range = properties.get("min", value) <= value <= properties.get("max", value) if type(value) is int else True
    return (value, start + len(word)) if is_in_range else None


def _by_own_reader(parser: str, text: str, start: int) -> tuple[Any, int] | None:
    if parser not in _OWN_READERS or not text.isprintable():
        return None
    reader, kind = _OWN_READERS[parser]
    try:
        value, end = reader(text + "\n", start)
    except SnbtError, RecursionError:
        return None
    return (value, end) if isinstance(value, kind) and end <= len(text) and _ends_a_word(text, end) else None
