"""Turns a t-string that spells a command into IR with typed holes."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from string.templatelib import Interpolation, Template
from typing import Literal, cast

from mgc.frontend.floats import float_text
from mgc.frontend.intrinsics import groups
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import enumerated, is_group, is_int, number, player, static
from mgc.frontend.model.values import (
    Float,
    Inserted,
    Instance,
    InStorage,
    Number,
    PlayerRef,
    Static,
    TString,
    Value,
    describe,
    is_formatted,
    is_in_storage,
    kind_of,
    storage_at,
)
from mgc.frontend.python import attributes
from mgc.ir import algebra
from mgc.ir.expressions import INT_MIN, PLAYERS, Const, Expr, Matching, Shared, Var, literal
from mgc.ir.holes import Hole, Parts, Use
from mgc.ir.statements import Run
from mgc.lang import names, primitives
from mgc.lang.declarations import CompileError, check_asset, current, resource_id
from mgc.lang.items import Item
from mgc.lang.places import Pos
from mgc.lang.players import Player
from mgc.lang.storage import OWN_PASTE, Stored
from mgc.lang.strings.pieces import in_storage
from mgc.lang.text import Component, Icon, Live, Styled, component, places_in, width_in, without_width
from mgc.lang.vectors import Vec
from mgc.minecraft.nbt import snbt_writer

_WORD = re.compile(r"#?[A-Za-z0-9_.+:/-]+")
_BEFORE_A_TARGET = ("data modify ", "data remove ", "store result ", "store success ")
_MARKER = "\0"
"""Brackets the number of a hole in written text. The writer escapes any that the author's text has."""
_NOT_FOR_SAY = re.compile(r"[\x00-\x1f\x7f@$\\]")
_SURROGATE = re.compile("[\\ud800-\\udfff]")
_LONGEST_SAID = 256
_STAND_INS = {
    Use.NUMBER: "1",
    Use.SIGN: "",
    Use.DECIMAL: ".5",
    Use.SHOWN: 'text:"1"',
    Use.STORED: 'text:"1"',
    Use.SCORE: "#n scores",
    Use.PLAYER: "@a[limit=1]",
    Use.GROUP: "@a",
    Use.READ: "storage a b",
    Use.CHANGED: "storage a b",
}


def parts_of(b: Builder, line: Value) -> Parts:
    parts = _parts_of(b, line)
    for part in parts:
        if isinstance(part, str) and not part.isascii() and (found := _SURROGATE.search(part)):
            raise CompileError(
                f"{found[0]!a} is half of a character", "Write the whole character, as in `\\U0001F600`."
            )
    return parts


def _parts_of(b: Builder, line: Value) -> Parts:
    line = b.decide(line)
    if type(line) is Static:
        if isinstance(line.value, str):
            return (line.value,)
        if isinstance(line.value, Template):
            line = TString(tuple(p if isinstance(p, str) else _inserted(p) for p in line.value))
    if isinstance(line, TString) and line.is_formatted:
        raise CompileError("an f-string cannot put run-time values in a command", 'Use a t-string: t"say {points}".')
    if not isinstance(line, TString):
        raise CompileError(f"a command is a string or a t-string, but this is {describe(line)}")
    pieces: list[str | Hole] = []
    for part in line.parts:
        for piece in (part,) if isinstance(part, str) else _hole(b, part):
            if type(piece) is Hole and piece.use is Use.READ and pieces and str(pieces[-1]).endswith(_BEFORE_A_TARGET):
                assert not (isinstance(piece.value, Var) and piece.value.fixed), "a string is a value, and not a place"
                piece = Hole(Use.CHANGED, piece.value, piece.source)
            pieces.append(piece)
    return tuple(pieces)


def _unsafe_string() -> CompileError:
    return CompileError("a string from the game could change what a command does", "Show it with `{…:text}`.")


def _inserted(part: Interpolation[object]) -> Inserted:
    if part.format_spec == "paste" and part.expression != OWN_PASTE:
        raise _unsafe_string()
    return Inserted(Static(part.value), part.conversion, Static(part.format_spec), part.expression)


def _hole(b: Builder, part: Inserted) -> Parts:
    value, spec = b.decide(part.value), static(b, part.spec)
    if spec in ("text", "fixed"):
        return text_parts(b, value, fixed=spec == "fixed")
    if spec == "plain":
        return plain_parts(b, value)
    if spec == "score":
        return (Hole(Use.SCORE, number(value)),)
    if is_formatted(value) and spec != "raw":
        value = b.call(in_storage, value)
    if is_in_storage(value):
        source = b.frame.scope.source
        if not (source.is_builtin if spec == "paste" else source.is_inline or type(value) is Static):
            raise _unsafe_string()
        return (_pasted(b, value),) if spec == "paste" else address(b, value)
    if spec == "raw":
        return parts_of(b, value)
    if spec not in ("", "number") or part.conversion:
        raise CompileError("a hole in a command takes only `:text`, `:score` or `:raw`")
    if type(value) is Static and type(value.value) is str and not spec and _WORD.fullmatch(value.value):
        return (value.value,)
    if type(value) is PlayerRef and not spec:
        who = player(b, value)
        return (Hole(Use.PLAYER, who, players_only=issubclass(value.kind, Player) and who.population != PLAYERS),)
    match value:
        case Static(float() as decimal) if not math.isfinite(decimal):
            raise CompileError(f"{decimal} cannot go in a command", "Use a finite number.")
        case Static(float() as decimal):
            return (snbt_writer.decimal(decimal),)
        case Float():
            return float_text.pasted(b, value)
        case _ if spec == "number":
            return (Hole(Use.NUMBER, number(value)),)
        case Static(None):
            return (Hole(Use.PLAYER, player(b, value)),)
        case _ if is_group(value):
            return (Hole(Use.GROUP, groups.matching(b, value)),)
        case _ if kind_of(value) is bool:
            return ("true" if static(b, value) else "false",)
        case _ if is_int(value):
            return (Hole(Use.NUMBER, number(value)),)
        case Static(Item() as item):
            return (item._argument,)
        case Static(str() as word) if _WORD.fullmatch(word):
            return (word,)
        case Static(str() as text):
            raise CompileError(
                f"{text!r} is more than one word, so it could change what the command does",
                "Write `{…:text}` to show it as text, or `{…:raw}` to paste it as it is.",
            )
        case _ if kind_of(value) in (Pos, Vec):
            x, y, z = (_hole(b, Inserted(attributes.get(b, value, axis), None, Static("number"))) for axis in "xyz")
            return (*x, " ", *y, " ", *z)
        case _ if kind_of(value) in (Template, Styled, Icon):
            return text_parts(b, value)
    raise CompileError(f"{describe(value)} cannot go in a command", "Use a number, a player, a group, an item or text.")


def _located(b: Builder, place: Stored, instance: str) -> tuple[str, str, Expr]:
    """The storage's id, the path with `instance` for the number of the instance that it belongs to, and that number."""
    b.unit.uses_storage = True
    storage = place.storage or f"{b.unit.game.namespace}:mgc"
    if place.instances is None:
        return storage, place.path, Const(0)
    return (
        storage,
        f"saved.{place.instances.name}{instance}.{place.path}",
        b.unit.layout.instance_set(place.instances).number,
    )


def spelled(b: Builder, place: Stored) -> str:
    storage, path, _ = _located(b, place, b.unit.layout.instance_set(place.instances).mark if place.instances else "")
    return f"storage {storage} {path}"


def _fixed(place: Value) -> Stored:
    assert isinstance(place, Static) and isinstance(place.value, Stored)
    return place.value


def address(b: Builder, place: Value, use: Use = Use.READ) -> Parts:
    """How a command names stored data."""
    if isinstance(place, InStorage):
        return (Hole(use, place.holder, place.steps),)
    storage, path, instance = _located(b, _fixed(place), _MARKER)
    before, marker, after = path.partition(_MARKER)
    return (f"storage {storage} {before}", *((Hole(Use.NUMBER, instance), after) if marker else ()))


def _pasted(b: Builder, place: Value) -> Hole:
    if isinstance(place, InStorage):
        return Hole(Use.PASTED, place.holder, place.steps)
    return Hole(Use.PASTED, _located(b, _fixed(place), "")[2], spelled(b, _fixed(place)))


def text_parts(b: Builder, text: Value, *, fixed: bool = False) -> Parts:
    """With `fixed`, the values are pasted in, for places such as dialogs where the game looks nothing up."""
    holes: list[Hole] = []
    return _with_holes(snbt_writer.write(_component(b, text, holes, fixed=fixed)), holes)


def plain_parts(b: Builder, text: Value) -> Parts:
    """For `say`. It would act on a selector in a string from the game, so such strings and names are left out."""
    holes: list[Hole] = []

    def words(piece: Component) -> str:
        if isinstance(piece, str):
            return _NOT_FOR_SAY.sub(" ", piece)
        if isinstance(piece, list):
            return "".join(map(words, piece))
        for key in piece:
            if isinstance(key, snbt_writer.Entry):
                index = int(str(key).split(_MARKER)[1])
                if holes[index].use is not Use.SHOWN:
                    return "..."
                holes[index] = Hole(Use.NUMBER, holes[index].value)
                return f"{_MARKER}{index}{_MARKER}"
        return words(str(piece.get("text", "")))

    with current().catalogue.in_one_language():
        line = words(_component(b, text, holes, fixed=False)).strip() or "..."
    # A number takes up to 11 letters, and its mark at least 3.
    if len(line) + 4 * line.count(_MARKER) > _LONGEST_SAID:
        line = re.sub(f"{_MARKER}\\d+{_MARKER}", "...", line)[:_LONGEST_SAID].strip()
    return _with_holes(line, holes)


def _with_holes(written: str, holes: list[Hole]) -> Parts:
    return tuple(holes[int(piece)] if index % 2 else piece for index, piece in enumerate(written.split(_MARKER)))


class _Gap(snbt_writer.Entry):
    """The entries of a component that shows nothing, until a value is put in."""

    value: Value


def with_gaps(b: Builder, text: Value) -> tuple[Parts, list[tuple[str, Value]]]:
    """Text without its run-time values, and the path at which each of them belongs."""
    holes: list[Hole] = []
    whole = _component(b, text, holes, fixed=False, leaves_gaps=True)
    return _with_holes(snbt_writer.write(whole), holes), list(_gaps_in(whole, ""))


def _gaps_in(part: object, path: str) -> Iterator[tuple[str, Value]]:
    if isinstance(part, list):
        for index, item in enumerate(part):
            yield from _gaps_in(item, f"{path}[{index}]")
    elif isinstance(part, dict):
        for key, item in part.items():
            yield from [(f"{path}.extra[0]", key.value)] if isinstance(key, _Gap) else _gaps_in(item, f"{path}.{key}")


def _component(b: Builder, text: Value, holes: list[Hole], *, fixed: bool, leaves_gaps: bool = False) -> Component:
    """Each run-time value is added to `holes`, and stands in the component as its number between two markers."""
    return component(_TextReader(b, holes, fixed, leaves_gaps).python(text))


@dataclass
class _TextReader:
    """Turns compiled text into the Python objects that `component` takes."""

    b: Builder
    holes: list[Hole]
    fixed: bool
    leaves_gaps: bool

    def marker(self, hole: Hole) -> str:
        self.holes.append(hole)
        return f"{_MARKER}{len(self.holes) - 1}{_MARKER}"

    def live(self, entry: str, hole: Hole) -> Live:
        return Live(snbt_writer.Entry(entry.format(self.marker(hole))))

    def string(self, place: Value) -> Live:
        if self.fixed:
            # A macro pastes a compound escaped, and a bare string as it is.
            boxed = self.b.call(primitives.new_storage)
            self.b.call(primitives.copy_data, boxed, Static({"text": "", "extra": [""]}))
            self.b.call(primitives.copy_data, storage_at(boxed, "extra[0]"), place)
            return self.live('text:"",extra:[{}]', _pasted(self.b, boxed))
        if isinstance(place, InStorage):
            return self.live("{}", Hole(Use.STORED, place.holder, place.steps))
        storage, path, instance = _located(self.b, _fixed(place), "$instance")
        path = snbt_writer.quote(path).replace("$instance", literal(instance) or "")
        return self.live("{}", Hole(Use.STORED, instance, f'storage:"{storage}",nbt:{path},interpret:true'))

    def interpolations(self, parts: tuple[str | Inserted, ...]) -> Iterator[str | Interpolation[object]]:
        for part in parts:
            if isinstance(part, str):
                yield part
            else:
                conversion = cast("Literal['a', 'r', 's'] | None", part.conversion)
                value, spec = spelled_out(self.b, part)
                yield Interpolation(self.python(value), part.source, conversion, spec)

    def clicked(self, styled: Value) -> object:
        """A t-string or an f-string can put numbers into the command."""
        if not isinstance(click := self.b.decide(attributes.get(self.b, styled, "click")), TString):
            return static(self.b, click, "click")
        has_strings = any(type(part.value) is InStorage for part in click.parts if isinstance(part, Inserted))
        parts = () if has_strings else parts_of(self.b, TString(click.parts))
        if has_strings or any(part.use is not Use.NUMBER for part in parts if isinstance(part, Hole)):
            raise CompileError("the command of a click can hold only whole numbers", "Send a number, and look it up.")
        words = (snbt_writer.quote(part)[1:-1] if isinstance(part, str) else self.marker(part) for part in parts)
        return Live(snbt_writer.Entry(f'command:"{"".join(words)}"'))

    def python(self, value: Value) -> object:
        if type(value) is Static and type(value.value) is str:
            return value.value
        match value := self.b.decide(enumerated(self.b.decide(value))):
            case Float():
                return self.python(float_text.shown(self.b, value, float_text.USUAL_PLACES))
            case _ if self.leaves_gaps and (isinstance(value, (Number, PlayerRef)) or is_in_storage(value)):
                gap = _Gap('text:"",extra:[""]')
                gap.value = value
                return Live(gap)
            case Number():
                return (
                    self.live('text:"{}"', Hole(Use.NUMBER, value.expr))
                    if self.fixed
                    else self.live("{}", Hole(Use.SHOWN, value.expr))
                )
            case _ if is_in_storage(value):
                return self.string(value)
            case PlayerRef() if self.fixed and issubclass(value.kind, Player):
                return self.string(self.b.call(names.name_of, value))
            case _ if (self.fixed or self.leaves_gaps) and (isinstance(value, PlayerRef) or is_group(value)):
                hint = 'Show a string, such as `", ".join(p.name for p in group)`.'
                raise CompileError(f"the game cannot look up the name of {describe(value)} here", hint)
            case PlayerRef():
                return self.live('selector:"{}"', Hole(Use.PLAYER, player(self.b, value)))
            case _ if is_group(value):
                return self.live('selector:"{}"', Hole(Use.GROUP, groups.matching(self.b, value)))
            case TString():
                return Template(*self.interpolations(value.parts))
            case Instance(kind) if kind is Styled:
                text, hover = (self.python(attributes.get(self.b, value, name)) for name in ("text", "hover"))
                style, click = static(self.b, attributes.get(self.b, value, "style"), "style"), self.clicked(value)
                font = cast(str | None, static(self.b, attributes.get(self.b, value, "font"), "font"))
                return Styled(cast(str, text), str(style), cast(str | None, click), cast(str | None, hover), font)
            case Static():
                return value.value
        raise CompileError(f"{describe(value)} cannot be shown as text", "Show a number, a player or a string.")


def spelled_out(b: Builder, part: Inserted) -> tuple[Value, str]:
    """A hole's value with its digits as the format asks, and the style that is left."""
    value, spec = b.decide(enumerated(b.decide(part.value))), str(static(b, part.spec))
    places, is_text = places_in(spec), is_in_storage(value) or is_formatted(value)
    if is_text and (part.conversion in ("r", "a") or places is not None or width_in(spec)):
        hint = "Give it only a style, as in `:red`. An f-string in the hole can format it: t\"{f'{name!r}':red}\"."
        raise CompileError("a string from the game is shown as it is", hint)
    if isinstance(value, Float) or (isinstance(value, Number) and places is not None):
        return float_text.shown(b, value, float_text.USUAL_PLACES if places is None else places), spec
    if isinstance(value, Number) and (width := width_in(spec)):
        return _padded(b, value.expr, width), without_width(spec)
    return value, spec


def _padded(b: Builder, value: Expr, width: int) -> Value:
    """An int as its sign with its leading zeros, and its size."""
    count, front = b.pinned(value), b.call(primitives.new_storage)

    def put(words: str) -> None:
        b.call(primitives.copy_data, front, Static(words))

    # The lowest int has no opposite, so its size still shows the sign.
    b.branch(algebra.within(count, INT_MIN + 1, -1), partial(put, "-"))
    for zeros in range(1, width):
        b.branch(algebra.within(count, 0, 10 ** (width - zeros) - 1), partial(put, "0" * zeros))
    for zeros in range(1, width - 1):
        b.branch(algebra.within(count, 1 - 10 ** (width - 1 - zeros), -1), partial(put, "-" + "0" * zeros))
    size = Number(algebra.binary("max", count, algebra.binary("*", count, Const(-1))))
    return TString((Inserted(front, None, Static("")), Inserted(size, None, Static(""))))


def emit_raw(b: Builder, line: Value, executor: Var | None) -> Value:
    parts = parts_of(b, line)
    if any(isinstance(part, Hole) and part.use in (Use.READ, Use.CHANGED) for part in parts):
        raise _unsafe_string()
    _check_raw(b, parts, has_executor=executor is not None)
    result = Var(fixed=True)
    context = ("at @s",) if executor else ()
    marks = (Shared.RAW,) if executor else (Shared.RAW, Shared.POSITION)
    b.emit(Run.of(parts, frozenset({Shared.EVERYTHING, *marks}), context, executor, result))
    return Number(result)


def check_primitive(b: Builder, parts: Parts, context: Parts) -> None:
    """mgc's own commands are checked by its tests, which spares most builds the parser."""
    if not b.frame.scope.source.is_builtin:
        _check_raw(b, ("execute ", *context, " run ", *parts) if context else parts, has_executor=False)


def check_for_later(b: Builder, line: Value) -> None:
    assert b.frame.caller
    if b.frame.caller.scope.source.is_builtin:
        return
    parts = parts_of(b, line)
    if any(re.search(r'["\\]', part) for part in parts if isinstance(part, str)):
        raise CompileError(
            'a recorded command cannot hold `"` or a backslash', "Put it in a function, and record that."
        )
    if any(part.use not in (Use.NUMBER, Use.SIGN, Use.DECIMAL) for part in parts if isinstance(part, Hole)):
        hint = "It may run under another build. Find players and entities by a tag."
        raise CompileError("a recorded command can hold only constants and numbers", hint)
    _check_raw(b, parts, has_executor=False)


def _stand_in(hole: Hole) -> str:
    who = hole.value.player if isinstance(hole.value, Matching) else hole.value
    is_entity = isinstance(who, Var) and who.population not in (None, PLAYERS)
    return _STAND_INS[hole.use].replace("@a", "@e" if is_entity else "@a")


def _check_raw(b: Builder, parts: Parts, *, has_executor: bool) -> None:
    # Importing the parser takes longer than compiling most games, and most have no raw command.
    from mgc.minecraft.commands.parser import parser_for
    from mgc.minecraft.commands.permissions import FUNCTION_LEVEL, level_needed
    from mgc.minecraft.commands.syntax import CommandError
    from mgc.minecraft.rules.command_rules import command_facts
    from mgc.minecraft.rules.findings import CODES, WARNINGS, table_of

    sample = "".join(part if isinstance(part, str) else _stand_in(part) for part in parts)
    if re.search(r"[\n\r]|\\\s*$", sample):
        raise CompileError("a raw command is one line", "Call `command` once for each.")
    if "$(" in sample and any(isinstance(part, Hole) and part.use is Use.NUMBER for part in parts):
        raise CompileError("`$(` cannot share a command with a number", "Put the text in a `{…:text}` hole.")
    try:
        command = parser_for(b.unit.version).parse(sample.strip())  # The game trims each line of a function.
    except CommandError as error:
        raise CompileError(
            f"this command does not parse on {b.unit.version}: {error}", error.hint or f"As written: {sample}"
        ) from None
    if (level := level_needed(command)) > FUNCTION_LEVEL:
        raise CompileError(
            f"this command needs permission level {level}, and functions have {FUNCTION_LEVEL}",
            "Only an op can run it.",
        )
    facts = command_facts(command, b.unit.version)
    # A stand-in's value is not the author's, so a range is not judged where there are holes.
    for problem in (p for p in facts.problems if p.code not in WARNINGS and (p.code != "range" or len(parts) == 1)):
        raise CompileError(
            f"this command is faulty on {b.unit.version}: {problem.message}", problem.hint or CODES[problem.code]
        )
    for reference in facts.references:
        if reference.name.removeprefix("#").startswith("minecraft:") and reference.registry != "function":
            resource_id(reference.name.removeprefix("#"), table_of(reference)[0])
        else:
            check_asset(reference.name, reference.registry)
    for stage in command.stages:
        if stage.words[0] == "return":
            raise CompileError("a raw `return` would leave the wrong function", "Use Python's `return`.")
        if not has_executor and any(selector.kind == "s" for selector in stage.selectors()):
            raise CompileError("`@s` could be anyone here", 'Name the player, as in t"kill {p}", or use `p.run(…)`.')
        has_executor = has_executor or stage.words[:2] in (("execute", "as"), ("execute", "summon"))
