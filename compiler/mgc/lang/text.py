"""Text for players to read, and how it becomes Minecraft's text components."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from string.templatelib import Interpolation, Template, convert
from typing import cast

from mgc.base.diagnostics import Diagnostic, a_or_an, did_you_mean
from mgc.base.messages import Wording
from mgc.base.translations import PERCENT, Translated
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
    """Gives text a style such as `"bold gold"`, a command to run on a click, and text to show on hovering.

    `font` is one of Minecraft's, such as `"uniform"`, or one from the game's assets.
    """

    text: Text
    """Holds the text that is shown."""
    style: str = ""
    """Holds a colour and formats, such as `"bold gold"` or `"#ff8800"`."""
    click: str | Template | None = None
    """Holds the command that a click runs."""
    hover: Text | None = None
    """Holds the text that is shown under the pointer."""
    font: str | None = None
    """Names the font that it is drawn in."""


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
    return _joined(_pieces(text, {}))


def _joined(loose: Iterable[Component]) -> Component:
    pieces: list[Component] = []
    for piece in loose:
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
            yield from _message(text, style)
        case Styled():
            yield from _pieces(text.text, style | _parse_style(text.style) | _events(text) | _font(text))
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
                f"{a_or_an(type(text).__name__)} cannot be shown as text", "Show a number, a player or a string."
            )


def _literal(text: str, style: dict[str, object]) -> Component:
    if "font" in style:
        _check_letters(text, str(style["font"]))
    return {"text": text, **style} if style and text else text


def _check_letters(text: str, font: str) -> None:
    letters = current().assets.letters.get(font)
    if letters is not None and (missing := set(text) - letters - {"\n"}):
        message = f"the font `{font}` has no letter U+{ord(min(missing)):04X}, so players see a box in its place"
        hint = f"Add it to assets/{font.replace(':', '/font/')}.json, or show it in another font."
        if (warning := Diagnostic(message, None, hint, severity="warning", subject=text)) not in current().warnings:
            current().warnings.append(warning)


def _message(text: Template, style: dict[str, object]) -> Iterator[Component]:
    values, catalogue = text.interpolations, current().catalogue
    wording = catalogue.reword(text.strings, tuple(value.expression for value in values))
    if wording:
        check_styles(wording)
    if translated := catalogue.translate(text.strings):
        yield _for_the_client(translated, values) | style
    elif wording:
        for piece in wording.pieces:
            yield from [_literal(piece, style)] if isinstance(piece, str) else _value(values[piece[0]], style, piece[1])
    else:
        for part in text:
            yield from [_literal(part, style)] if isinstance(part, str) else _value(part, style)


def _for_the_client(message: Translated, values: tuple[Interpolation[object], ...]) -> dict[str, object]:
    """The client reads only the pattern as one, so a `%` in a value stays text."""
    sent = ["%" if one == PERCENT else _joined(_value(values[one[0]], {}, one[1])) for one in message.values]
    return {"translate": message.key, "fallback": message.fallback, **({"with": sent} if sent else {})}


def _value(part: Interpolation[object], style: dict[str, object], restyled: str = "") -> Iterator[Component]:
    """`restyled` replaces the value's own style. A number keeps its places and zeros, unless that gives others."""
    if part.conversion and isinstance(part.value, Live):
        raise CompileError(f"`!{part.conversion}` works only on build-time values", "Leave it out.")
    value = "None" if part.value is None else convert(part.value, part.conversion)
    digits = restyled if places_in(restyled) is not None or width_in(restyled) else part.format_spec
    if width := width_in(digits):
        if not isinstance(value, int):
            raise CompileError(f"`0{width}` puts zeros before an int, and this is none", "Leave it out.")
        value = f"{value:0{width}}"
    if (places := places_in(digits)) is not None and isinstance(value, int | float):
        value = f"{value:.{places}f}"
    yield from _pieces(value, style | _parse_style(restyled or part.format_spec))


def check_styles(wording: Wording) -> None:
    try:
        for piece in wording.pieces:
            _parse_style("" if isinstance(piece, str) else piece[1])
    except CompileError as mistake:
        raise CompileError(mistake.message, mistake.hint, wording.span) from None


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


def _font(text: Styled) -> dict[str, object]:
    return {} if text.font is None else {"font": resource_id(text.font, "font")}
