"""Compiles an f-string to a build-time string, or else to text that shows what Python would have written."""

import re
from functools import partial

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import at_build_time, deciding, enumerated, static
from mgc.frontend.model.values import Choice, Inserted, ListName, PlayerRef, Static, TString, Value, describe, kind_of
from mgc.frontend.python import attributes, operators
from mgc.lang.declarations import CompileError
from mgc.lang.storage import Shown

_SPECS: dict[type, re.Pattern[str]] = {
    int: re.compile(r"(0[1-9])?d?|\.\df"),
    float: re.compile(r"\.\df"),
    **dict.fromkeys((str, Shown), re.compile("")),
}


def snapshot(b: Builder, value: Value) -> Value:
    """A later hole may change a list."""
    if type(value) is Choice and ListName in map(type, value.options.values()):
        return deciding(b, partial(snapshot, b), value)
    return attributes.call_method(b, value, "_as_text") if type(value) is ListName else value


def joined(b: Builder, parts: list[str | Inserted]) -> Value:
    pieces = [part if isinstance(part, str) else _piece(b, part) for part in parts]
    if len(words := [piece for piece in pieces if isinstance(piece, str)]) == len(pieces):
        return Static("".join(words))
    return TString(tuple(pieces), is_formatted=True)


def _piece(b: Builder, part: Inserted) -> str | Inserted:
    value, spec = b.decide(part.value), str(static(b, part.spec))
    if isinstance(enumerated(value), (Static, Choice)):
        operators.require_plain(constant := static(b, value), "an f-string")
        pattern = "{0" + (f"!{part.conversion}" if part.conversion else "") + ":{1}}"
        return str(at_build_time(pattern.format, constant, spec).value)
    allowed = _SPECS.get(str if type(value) is PlayerRef else kind_of(value))
    if allowed is None:
        raise CompileError(f"an f-string cannot hold {describe(value)}", 'Use a t-string: t"Score: {points}".')
    if part.conversion or not allowed.fullmatch(spec):
        hint = "An int takes `:02`, and a float needs its places, as in `:.2f`. For colours, use a t-string."
        raise CompileError(f"an f-string cannot format {describe(value)} from the game like this", hint)
    return Inserted(value, None, Static(spec.removesuffix("d")), part.source)
