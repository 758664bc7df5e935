"""Parses a command by walking Mojang's command tree, as the game does. The trees are those that mecha ships."""

import json
import re
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.metadata import distribution
from typing import Any

from mgc.base.diagnostics import did_you_mean
from mgc.minecraft.commands import argument_rules, tokens
from mgc.minecraft.commands.arguments import reader_for
from mgc.minecraft.commands.syntax import Argument, Command, CommandError, Stage
from mgc.minecraft.commands.tokens import Reader
from mgc.minecraft.releases.renames import renamed
from mgc.minecraft.releases.versions import Version

LONGEST_COMMAND = 2_000_000
_RENAMED_IN_26_3 = {"sourcePos": "source", "targetPos": "target"}
_TAKE_DATA = ("data", "execute", "function")
_MOST_CHOICES_SHOWN = 8
_REMEMBERED = ("entity", "score_holder", "nbt_path", "function", "resource_location", "int_range", "block_predicate")
"""Packs repeat these thousands of times, and none looks past the space that ends it."""
_MOST_REMEMBERED = 100_000


@dataclass(slots=True, eq=False)
class Node:
    name: str
    words: tuple[str, ...]
    """The literal words that lead here."""
    parser: str = ""
    properties: dict[str, Any] = field(default_factory=dict)
    is_executable: bool = False
    literals: dict[str, Node] = field(default_factory=dict)
    arguments: list[tuple[Node, Reader[Any]]] = field(default_factory=list)
    redirect: Node | None = None
    """Where the next stage starts, if one can follow."""


def _remembering(read: Reader[Any]) -> Reader[Any]:
    known: dict[str, Any] = {}

    def recall(text: str, start: int) -> tuple[Any, int]:
        end = text.find(" ", start)
        word = text[start:] if end < 0 else text[start:end]
        if word in known:
            return known[word], start + len(word)
        value, end = read(text, start)
        if end == start + len(word):
            if len(known) > _MOST_REMEMBERED:
                known.clear()
            known[word] = value
        return value, end

    return recall


@cache
def _reader(parser: str, properties: tuple[tuple[str, Any], ...]) -> Reader[Any]:
    read = reader_for(parser, dict(properties))
    return _remembering(read) if parser.partition(":")[2] in _REMEMBERED else read


def _tree(commands: dict[str, Any]) -> Node:
    root = Node("", ())
    root.literals = {name: Node(name, (name,)) for name in commands}

    def fill(node: Node, described: dict[str, Any]) -> None:
        node.is_executable = described.get("executable", False)
        if "redirect" in described or not (node.is_executable or "children" in described):
            node.redirect = root.literals[described["redirect"][0]] if described.get("redirect") else root
        for name, inner in described.get("children", {}).items():
            if inner["type"] == "literal":
                child = node.literals[name] = Node(name, (*node.words, name))
            else:
                name = _RENAMED_IN_26_3.get(name, name) if node.words[0] in _TAKE_DATA else name
                child = Node(name, node.words, inner["parser"], inner.get("properties", {}))
                node.arguments.append((child, _reader(child.parser, tuple(child.properties.items()))))
            fill(child, inner)

    for name, described in commands.items():
        fill(root.literals[name], described)
    # An alias, such as `tp`, is the command itself.
    root.literals = {name: node.redirect or node for name, node in root.literals.items()}
    return root


def _stage(node: Node, text: str, start: int, arguments: list[Argument]) -> tuple[Node, int]:
    """Reads on from a node to the end of its stage, and adds to `arguments`. Gives the last node, and its end."""
    while True:
        end = text.find(" ", start)
        end = len(text) if end < 0 else end
        if literal := node.literals.get(text[start:end]):
            node = literal
        elif len(node.arguments) == 1 and not node.literals:
            node, end = _argument(*node.arguments[0], text, start, arguments)
        else:
            return _first_that_fits(node, text, start, arguments)
        if _is_last(node, text, end):
            return node, end
        start = end + 1


def _argument(node: Node, read: Reader[Any], text: str, start: int, arguments: list[Argument]) -> tuple[Node, int]:
    value, end = read(text, start)
    if end < len(text) and text[end] != " ":
        raise tokens.expected("a space between arguments", text, end)
    arguments.append(Argument(node.name, node.parser, node.properties, value, start, end))
    return node, end


def _is_last(node: Node, text: str, end: int) -> bool:
    if end + 1 < len(text):
        return node.redirect is not None
    if not node.is_executable:
        raise CommandError("the command is incomplete", len(text), len(text), _what_follows(node.redirect or node))
    if end < len(text):
        raise CommandError("a command cannot end in a space", end, end + 1, "Remove it.")
    return True


def _first_that_fits(node: Node, text: str, start: int, arguments: list[Argument]) -> tuple[Node, int]:
    errors, count = [], len(arguments)
    for choice in node.arguments:
        try:
            child, end = _argument(*choice, text, start, arguments)
            return (child, end) if _is_last(child, text, end) else _stage(child, text, end + 1, arguments)
        except CommandError as error:
            errors.append(error)
            del arguments[count:]
    furthest = max(errors, key=lambda error: error.start, default=None)
    if furthest and (furthest.start > start or not node.literals or not text[start].isalpha()):
        raise furthest
    raise _unexpected(node, text, start)


def _choices(node: Node) -> list[str]:
    return [*node.literals, *(f"<{child.name}>" for child, _ in node.arguments)]


def _what_follows(node: Node) -> str:
    choices = _choices(node)
    return f"Go on with {' or '.join(f'`{word}`' for word in choices)}." * (0 < len(choices) <= _MOST_CHOICES_SHOWN)


def _unexpected(node: Node, text: str, start: int) -> CommandError:
    word, end = tokens.up_to_space(text, start)
    if start == 0 and word.startswith("/"):
        hint = "Remove it. A comment starts with `#`."
        return CommandError("a command in a function has no leading `/`", start, end, hint)
    if not word:
        return CommandError("arguments are separated by exactly one space", start, start + 1, "Remove the rest.")
    if not _choices(node):
        return CommandError("expected the end of the command", start, len(text))
    if node.words == ("gamerule",):
        snake_case = renamed(word) or re.sub(r"[A-Z]", lambda capital: f"_{capital[0].lower()}", word)
        return CommandError(f"unknown game rule `{word}`", start, end, lambda: did_you_mean(snake_case, node.literals))
    message = f"`{word}` is not a command or keyword that fits here"
    return CommandError(message, start, end, lambda: did_you_mean(word, node.literals) or _what_follows(node))


def _with_likely_cause(error: CommandError, text: str) -> CommandError:
    rest, place = text[error.start :], (error.start, error.end)
    if text[: error.start].endswith(" ") and rest.partition(" ")[0] in ("#", "//"):
        return CommandError("a comment cannot follow a command", *place, "Put it on a line of its own.")
    if text[: error.start].endswith(" ") and rest.startswith(" "):
        return CommandError("arguments are separated by exactly one space", *place, "Remove the rest.")
    if re.search(r"@. $", text[: error.start]) and rest.startswith("[") and "=" in rest:
        return CommandError("there must be no space before a selector's `[`", *place, "Remove it.")
    if re.search(r"particle \S*(dust|block|item)\w* [^~^]", text):
        hint = "Since 1.20.5 a particle's options go in a compound: `dust{color:[1,0,0],scale:1}`."
        return CommandError(error.message, *place, hint)
    return error


class CommandParser:
    def __init__(self, version: Version, extra: str = "") -> None:
        self.version = version
        # Importing mecha would take longer than parsing most packs.
        tree = distribution("mecha").locate_file(f"mecha/resources/{version.name.replace('.', '_')}.json")
        added = json.loads(extra)["children"] if extra else {}
        self.root = _tree(json.loads(tree.read_text("utf-8"))["children"] | added)
        self.parse = lru_cache(maxsize=200_000)(self._parse)

    def continuations(self, words: list[str]) -> list[str] | None:
        """What may follow some literal words, or None if no command starts so."""
        node = self.root
        for word in words:
            if word not in node.literals:
                return None
            node = node.literals[word]
        return _choices(node)

    def _parse(self, text: str) -> Command:
        command = self.parse_syntax(text)
        for error in argument_rules.violations(command, self.version):
            raise error
        return command

    def parse_syntax(self, text: str) -> Command:
        """Only the command's shape. `parse` also applies the rules for each argument."""
        if len(text) > LONGEST_COMMAND:
            raise CommandError(f"a command may have {LONGEST_COMMAND} characters at most")
        stages, node, end = [], self.root, -1
        try:
            while end < len(text):
                arguments: list[Argument] = []
                last, end = _stage(node, text, end + 1, arguments)
                if last.words != ("execute", "run"):
                    stages.append(Stage(last.words, tuple(arguments), {a.name: a.value for a in arguments}))
                node = last.redirect or last
        except CommandError as error:
            raise _with_likely_cause(error, text) from None
        return Command(text, tuple(stages))


@cache
def parser_for(version: Version, extra: str = "") -> CommandParser:
    """`extra` is a JSON command tree to add to the game's own."""
    return CommandParser(version, extra)
