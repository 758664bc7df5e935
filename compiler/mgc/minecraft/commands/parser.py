"""Parses commands with mecha, mended where it disagrees with the game."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

import mecha
from tokenstream import InvalidSyntax, SourceLocation, TokenStream, set_location

from mgc.minecraft.commands import argument_rules
from mgc.minecraft.commands.fast_path import FastPath
from mgc.minecraft.commands.mecha_nodes import plain
from mgc.minecraft.commands.syntax import Argument, Command, CommandError, Selector, Stage
from mgc.minecraft.nbt import paths, snbt_reader
from mgc.minecraft.nbt.snbt_reader import SnbtError
from mgc.minecraft.releases.versions import Version

LONGEST_COMMAND = 2_000_000
_ALIASES = {"tp": "teleport", "xp": "experience", "tell": "msg", "w": "msg", "tm": "teammsg"}
_SLOTS = re.compile(r"[a-z]+(?:\.[a-z0-9*]+)*(?= |\n)")
_RENAMED_IN_26_3 = {"sourcePos": "source", "targetPos": "target"}
_TAKE_DATA = ("data", "execute", "function")
_PHRASE = re.compile(r""""((?:[^"\\]|\\["\\])*)"|'((?:[^'\\]|\\['\\])*)'|([A-Za-z0-9_.+-]+)""")
_LONGEST_MESSAGE = 256
_SELECTOR_START = re.compile(r"@[praesn](\[)?")
_EMPTY_BRACKETS = re.compile(r"\[ *\]")
_HAVE_BRACKETS = ("minecraft:item_", "minecraft:block_state", "minecraft:block_predicate")
_WORD = re.compile(r"\S+")

type Reader = Callable[[str, int], tuple[Any, int]]


def _own(reader: Reader, kind: type = object, expected: str = "") -> mecha.Parser:
    """Lets one of our readers take the next piece of mecha's stream."""

    def parse(stream: TokenStream) -> Any:
        stream.crop()
        source, start = stream.preprocessed_source, stream.preprocessed_pos
        begin = start + len(source[start : start + 64]) - len(source[start : start + 64].lstrip(" "))
        try:
            value, end = reader(source, begin)
            if not isinstance(value, kind):
                raise SnbtError(f"expected {expected}", begin)
        except SnbtError as error:
            place = SourceLocation(error.position, 1, error.position + 1)
            raise set_location(InvalidSyntax(str(error)), place, place) from None
        if begin > start:
            stream.emit_token("whitespace", source[start:begin])
        return set_location(mecha.AstNbtValue(value=value), stream.emit_token("value", source[begin:end]))

    return parse


def _matching(pattern: re.Pattern[str], expected: str) -> mecha.Parser:
    def read(source: str, start: int) -> tuple[str, int]:
        if found := pattern.match(source, start):
            return found[0], found.end()
        raise SnbtError(f"expected {expected}", start)

    return _own(read)


def _read_phrase(source: str, start: int) -> tuple[str, int]:
    found = _PHRASE.match(source, start)
    if found is None or found.lastindex is None:
        raise SnbtError("expected a word or a quoted string", start)
    return re.sub(r"\\(.)", r"\1", found[found.lastindex]), found.end()


def _stage(words: list[str], arguments: list[Argument]) -> Stage | None:
    if words in (["execute"], ["execute", "run"]):
        return None
    if words[0] in _TAKE_DATA:
        arguments = [replace(a, name=_RENAMED_IN_26_3[a.name]) if a.name in _RENAMED_IN_26_3 else a for a in arguments]
    named = (_ALIASES.get(words[0], words[0]), *words[1:])
    return Stage(named, tuple(arguments), {argument.name: argument.value for argument in arguments})


def _moved(stage: Stage, by: int) -> Stage:
    return replace(stage, arguments=tuple(replace(a, start=a.start + by, end=a.end + by) for a in stage.arguments))


class CommandParser:
    def __init__(self, version: Version, extra: str = "") -> None:
        self.version = version
        self._mecha = mecha.Mecha(version=version.name)
        self._failures: dict[tuple[int, object], InvalidSyntax] = {}
        self._mecha.spec.parsers |= {
            "command": self._failing_once(self._mecha.spec.parsers["command"]),
            "nbt": _own(snbt_reader.read),
            "nbt_compound": _own(snbt_reader.read, dict, "a compound"),
            "nbt_list": _own(snbt_reader.read, list, "a list"),
            "nbt_path": _own(paths.read),
            "phrase": _own(_read_phrase),
            "message": _own(self._read_message),
            # mecha knows these words for one release only, so they are checked afterwards.
            "item_slot": _matching(_SLOTS, "a slot"),
            "item_slots": _matching(_SLOTS, "a slot"),
            "objective_criteria": _matching(_WORD, "a criterion"),
            "scoreboard_slot": _matching(_WORD, "a display slot"),
            "command:argument:minecraft:objective": mecha.delegate("objective"),
            "command:argument:minecraft:score_holder": mecha.AlternativeParser(
                [
                    mecha.SelectorAmountConstraint(mecha.delegate("selector")),
                    _matching(re.compile(r"[^@\s]\S*"), "a name"),
                ]
            ),
        }
        # These are mecha's readers for particle options from before 1.20.5.
        for name in [name for name in self._mecha.spec.parsers if name.startswith("particle:")]:
            del self._mecha.spec.parsers[name]
        if extra:
            self._mecha.spec.add_commands(mecha.CommandTree.model_validate_json(extra))
        self._fast_path = None if extra else FastPath(self._mecha.spec.tree, _stage)
        self._parse_rest = lru_cache(maxsize=20_000)(self.parse_with_mecha)
        self.parse = lru_cache(maxsize=200_000)(self._parse)

    def continuations(self, words: list[str]) -> list[str] | None:
        """What may follow some literal words, or None if no command starts so."""
        node = self._mecha.spec.tree.get(tuple(words))
        if node is None:
            return None
        return [name if child.type == "literal" else f"<{name}>" for name, child in (node.children or {}).items()]

    def _failing_once(self, parse_command: mecha.Parser) -> mecha.Parser:
        """mecha reads on twice from each subcommand before a fault, so each one would double the time."""

        def parse(stream: TokenStream) -> Any:
            key = (stream.current.end_location.pos if stream.index >= 0 else 0, stream.data.get("scope"))
            if key in self._failures:
                raise self._failures[key]
            try:
                return parse_command(stream)
            except InvalidSyntax as error:
                self._failures[key] = error
                raise

        return parse

    def _read_message(self, source: str, start: int) -> tuple[tuple[str | Selector, ...], int]:
        """The rest of the line. An `@` that starts no selector is text."""
        parts: list[str | Selector] = []
        text, position = source[:-1], start
        if len(text) <= start or len(text) - start > _LONGEST_MESSAGE:
            raise SnbtError(f"expected a message of 1 to {_LONGEST_MESSAGE} characters", start)
        while found := _SELECTOR_START.search(text, position):
            stream = TokenStream((text[found.start() :] if found[1] else found[0]) + "\n")
            with self._mecha.prepare_token_stream(stream):
                node = mecha.delegate("selector", stream)
            parts += [text[position : found.start()], plain(node, "", "")]
            position = found.start() + node.end_location.pos
        return (*parts, text[position:]), len(text)

    def _parse(self, text: str) -> Command:
        command = self.parse_syntax(text)
        for error in argument_rules.violations(command, self.version):
            raise error
        return command

    def parse_syntax(self, text: str) -> Command:
        """Only the command's shape. `parse` also applies the rules for each argument."""
        stages, end = self._fast_path.read(text) if self._fast_path and len(text) <= LONGEST_COMMAND else ([], 0)
        if 0 < end == len(text):
            return Command(text, tuple(stages))
        if end and not text[end].isspace():
            with suppress(CommandError):  # Its place and its hint depend on the whole line.
                return Command(text, (*stages, *(_moved(stage, end) for stage in self._parse_rest(text[end:]).stages)))
        return self.parse_with_mecha(text)

    def parse_with_mecha(self, text: str) -> Command:
        """The same, by mecha alone."""
        if len(text) > LONGEST_COMMAND:
            raise CommandError(f"a command may have {LONGEST_COMMAND} characters at most")
        stream = TokenStream(text + "\n")
        self._failures.clear()
        try:
            # A literal may have a colon, as in `gamerule minecraft:pvp`, and nothing inside a command is a comment.
            with self._mecha.prepare_token_stream(stream), stream.syntax(literal=r"\S+", comment=None):
                node = mecha.delegate("command", stream)
        except InvalidSyntax as error:
            keywords = [
                pattern[1] for pattern in getattr(error, "expected_patterns", ()) if pattern[:1] == ("literal",)
            ]
            raise argument_rules.explained(
                text, str(error), keywords, error.location.pos, error.end_location.pos
            ) from None
        except RecursionError:
            raise CommandError("the command is nested too deeply") from None
        stages = self._stages(node, text)
        if self._fast_path:
            self._fast_path.learn(text, stages)
        return Command(text, tuple(stages))

    def _stages(self, node: mecha.AstCommand | None, text: str) -> list[Stage]:
        stages = []
        while node:
            signature = self._mecha.spec.prototypes[node.identifier].signature
            words = [part for part in signature if isinstance(part, str)]
            if node.identifier.startswith("execute:") and words[0] != "execute":
                words.insert(0, "execute")
            slots = [part for part in signature if not isinstance(part, str)]
            children, node = node.arguments, None
            arguments = []
            for slot, child in zip(slots, children, strict=True):
                if isinstance(child, mecha.AstCommand):
                    node = child
                    continue
                tree = self._mecha.spec.tree.get(slot.scope)
                assert tree is not None and tree.parser is not None
                start, end = child.location.pos, child.end_location.pos
                # mecha leaves empty brackets out of an item's or a block's span.
                end = (
                    empty.end()
                    if (empty := _EMPTY_BRACKETS.match(text, end)) and tree.parser.startswith(_HAVE_BRACKETS)
                    else end
                )
                value = plain(child, tree.parser, text)
                arguments.append(Argument(slot.name, tree.parser, tree.properties or {}, value, start, end))
            if stage := _stage(words, arguments):
                stages.append(stage)
        return stages


@cache
def parser_for(version: Version, extra: str = "") -> CommandParser:
    """`extra` is a JSON command tree to add to the game's own."""
    return CommandParser(version, extra)
