"""Compiles the format that follows the `:` in an f-string, for a run-time string or number."""

import ast
import re

from mgc.frontend.floats import floats
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import at_build_time
from mgc.frontend.model.float_forms import as_float
from mgc.frontend.model.values import Inserted, PlayerRef, Static, TString, Value, describe, kind_of
from mgc.frontend.python import attributes
from mgc.lang.declarations import CompileError
from mgc.lang.strings import formats, pieces
from mgc.minecraft.releases.names import COLORS, TEXT_FORMATS

_SPEC = re.compile(
    r"(?:(?P<fill>.)?(?P<align>[<>=^]))?(?P<sign>[-+ ]?)(?P<zero>0?)(?P<width>\d*)(?P<separator>[,_]?)"
    r"(?:\.(?P<places>\d+))?(?P<kind>[sdxXobfF%]?)",
    re.DOTALL,
)
_SHOWN_AS_IT_IS = {int: re.compile(r"(0[1-9])?d?|\.\df"), float: re.compile(r"\.\df")}
"""A t-string has these too, and shows them without building a string."""
_DIGITS = {"x": "0123456789abcdef", "X": "0123456789ABCDEF", "o": "01234567", "b": "01"}
_USUAL_PLACES, _MOST_PLACES, _WIDEST = 6, 9, 1000
_HINT = "A format can have a fill, an alignment, a sign, a width, `,` or `_`, and `d`, `x`, `o`, `b`, `.2f` or `.0%`."


def applied(b: Builder, value: Value, spec: str) -> Value:
    if type(value) is PlayerRef:
        value = _one_piece(value, "")
    kind = kind_of(value)
    if {*COLORS, *TEXT_FORMATS} & set(spec.split()):
        raise CompileError(f"`{spec}` is a style, and an f-string has none", 'Use a t-string: t"{points:gold}".')
    if kind in _SHOWN_AS_IT_IS and _SHOWN_AS_IT_IS[kind].fullmatch(spec):
        return _one_piece(value, spec.removesuffix("d"))
    parts = _SPEC.fullmatch(spec)
    if kind not in (int, float, str) or not parts or int(parts["width"] or 0) > _WIDEST:
        raise CompileError(f"an f-string cannot format {describe(value)} from the game with `{spec}`", _HINT)
    at_build_time(format, kind(), spec)  # Python itself knows which formats go with which type.
    width, fill = int(parts["width"] or 0), parts["fill"] or parts["zero"] or " "
    if kind is str:
        text = value
        if parts["places"]:
            text = attributes.call_method(b, value, "__getitem__", Static(slice(int(parts["places"]))))
        return b.call(formats.padded, text, *map(Static, (width, parts["align"] or "<", fill))) if width else text
    text, tail = _plain(b, value, parts["kind"], int(parts["places"] or _USUAL_PLACES))
    plus, align = parts["sign"].strip("-"), parts["align"] or ("=" if parts["zero"] else ">")
    if not (width or plus or parts["separator"]):
        return text
    group = 4 if parts["kind"] in _DIGITS else 3
    return b.call(formats.number, text, *map(Static, (tail, plus, parts["separator"], group, width, align, fill)))


def _one_piece(value: Value, spec: str, suffix: str = "") -> TString:
    return TString((Inserted(value, None, Static(spec)), *suffix), is_formatted=True)


def _plain(b: Builder, value: Value, kind: str, places: int) -> tuple[Value, int]:
    """A number without any layout, and how many letters follow its whole part."""
    if kind in _DIGITS:
        return b.call(formats.in_base, value, Static(_DIGITS[kind])), 0
    if kind in ("", "d") and kind_of(value) is int:
        return _one_piece(value, ""), 0
    if not kind or places > _MOST_PLACES:
        hint = f"Give it from 0 to {_MOST_PLACES} places, as in `:>6.2f`."
        raise CompileError("an f-string cannot format a float from the game like this", hint)
    suffix = "%" * (kind == "%")
    if suffix:
        value = b.pin(floats.binary(b, ast.Mult, as_float(value), Static(100.0)))
    text = _one_piece(value, f".{places}f", suffix)
    return b.call(pieces.in_storage, text), places + bool(places) + len(suffix)
