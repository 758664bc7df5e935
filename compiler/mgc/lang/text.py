"""Text for players to read, and how it becomes Minecraft's text components."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from string.templatelib import Interpolation, Template, convert
from typing import cast

from mgc.base.diagnostics import did_you_mean
from mgc.lang.declarations import CompileError, current, resource_id
from mgc.lang.ids import ItemId
from mgc.lang.primitives import primitive
from mgc.lang.storage import Stored
from mgc.minecraft.nbt.snbt_writer import Entry
from mgc.minecraft.releases.names import COLORS, TEXT_FORMATS

__library__ = "inline"

type Text = str | Template | Styled | Icon
"""Is anything that can be shown to a player: a string, a t-string, a `Styled` or an `Icon`."""
type Component = str | dict[str, object] | list[Component]

_PLACES = re.compile(r"\.(\d)f")
_WIDTH = re.compile(r"0([1-9])d?")
_LAYOUT = re.compile(r"(.?[<>^])?[-+]?\d*_?(\.\d+)?[df%]?")
_HEX_COLOR = re.compile(r"#[0-9a-fA-F]{6}")


@dataclass(frozen=True)
class Styled:
    """Gives text a style such as `"bold gold"`, a command to run on a click, and text to show on hovering."""

    text: Text
    """Holds the text that is shown."""
    style: str = ""
    """Holds a colour and formats, such as `"bold gold"` or `"#ff8800"`."""
    click: str | Template | None = None
    """Holds the command that a click runs."""
    hover: Text | None = None
    """Holds the text that is shown under the pointer."""


@dataclass(frozen=True)
class Icon:
    """Shows an item's flat picture, as one letter of text."""

    item: ItemId
    """Names the item that is shown."""


@dataclass(frozen=True)
class Live:
    """Stands for a score or a name that the game fills in."""

    contents: Entry


@primitive
def store_text(place: Stored, text: Text, /) -> None:
    """Writes text as a component with its values as they are now, for where the game looks nothing up."""


def component(text: object) -> Component:
    pieces: list[Component] = []
    for piece in _pieces(text, {}):
        if pieces and isinstance(piece, str) and isinstance(pieces[-1], str):
            pieces[-1] += piece
        elif piece:
            pieces.append(piece)
    if len(pieces) < 2:
        return pieces[0] if pieces else ""
    # The first element of a list would pass its style on to the others.
    return pieces if isinstance(pieces[0], str) else ["", *pieces]


def _pieces(text: object, style: dict[str, object]) -> Iterator[Component]:
    match text:
        case Template():
            for part in _reworded(text):
                if isinstance(part, str):
                    yield _literal(part, style)
                elif part.conversion and isinstance(part.value, Live):
                    raise CompileError(f"`!{part.conversion}` works only on build-time values", "Leave it out.")
                else:
                    value = "None" if part.value is None else convert(part.value, part.conversion)
                    places = places_in(part.format_spec)
                    if width := width_in(part.format_spec):
                        if not isinstance(value, int):
                            raise CompileError(
                                f"`0{width}` puts zeros before an int, and this is none", "Leave it out."
                            )
                        value = f"{value:0{width}}"
                    if places is not None and isinstance(value, int | float):
                        value = f"{value:.{places}f}"
                    yield from _pieces(value, style | _parse_style(part.format_spec))
        case Styled():
            yield from _pieces(text.text, style | _parse_style(text.style) | _events(text))
        case Live():
            yield {text.contents: None, **style}
        case Icon():
            sprite = resource_id(text.item, "item").replace(":", ":item/")
            yield {"atlas": "minecraft:items", "sprite": sprite, **style, "color": "white"}  # A colour would tint it.
        case Enum():
            yield from _pieces(text.name, style)
        case str():
            yield from _pieces(Template(text), style)
        case int() | float():
            yield _literal(str(text), style)
        case _:
            raise CompileError(
                f"a {type(text).__name__} cannot be shown as text", "Show a number, a player or a string."
            )


def _literal(text: str, style: dict[str, object]) -> Component:
    return {"text": text, **style} if style and text else text


def _reworded(text: Template) -> Iterator[str | Interpolation[object]]:
    values = text.interpolations
    wording = current().catalogue.reword(text.strings, tuple(value.expression for value in values))
    if wording is None:
        yield from text
        return
    for piece in wording.pieces:
        if isinstance(piece, str):
            yield piece
            continue
        value, style = values[piece[0]], piece[1]
        try:
            _parse_style(style)
        except CompileError as mistake:
            raise CompileError(mistake.message, mistake.hint, wording.span) from None
        yield Interpolation(value.value, value.expression, value.conversion, style or value.format_spec)


def places_in(style: str) -> int | None:
    """How many decimal places a style such as `.1f gold` asks for."""
    found = _PLACES.search(style)
    return int(found[1]) if found else None


def width_in(style: str) -> int:
    """How many letters a style such as `02 gold` fills with leading zeros."""
    return next((int(found[1]) for word in _words(style) if (found := _WIDTH.fullmatch(word))), 0)


def without_width(style: str) -> str:
    return " ".join(word for word in _words(style) if not _WIDTH.fullmatch(word))


def _words(style: str) -> list[str]:
    return style.replace(",", " ").split()


def _parse_style(style: str) -> dict[str, object]:
    parsed: dict[str, object] = {}
    for word in _words(without_width(style)):
        if word in COLORS or _HEX_COLOR.fullmatch(word):
            parsed["color"] = word
        elif word in TEXT_FORMATS:
            parsed[word] = True
        elif not _PLACES.fullmatch(word):
            if _LAYOUT.fullmatch(word):
                hint = f"An f-string can lay a value out, also inside a t-string: t\"{{f'{{value:{word}}}':gold}}\"."
                raise CompileError(f"`{word}` is not a text style", hint)
            styles = [*COLORS, *TEXT_FORMATS]
            hint = did_you_mean(word, styles) or f"Use `#ff8800`, `02`, `.1f`, or some of: {', '.join(sorted(styles))}."
            raise CompileError(f"`{word}` is not a text style", hint)
    return parsed


def _events(text: Styled) -> dict[str, object]:
    events: dict[str, object] = {}
    if isinstance(click := cast(object, text.click), Live):
        events["click_event"] = {"action": "run_command", click.contents: None}
    elif text.click is not None:
        if not isinstance(text.click, str) or re.search(r"[\x00-\x1f\x7f§]", text.click):
            raise CompileError("`click` is one command, as a plain string without line breaks or `§`")
        events["click_event"] = {"action": "run_command", "command": text.click}
    if text.hover is not None:
        events["hover_event"] = {"action": "show_text", "value": component(text.hover)}
    return events
