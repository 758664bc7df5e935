"""What the operators and methods of a string do in the game. The string lives in command storage."""

from mgc.lang.declarations import CompileError, build_time
from mgc.lang.primitives import as_string, change, is_constant, new_storage, query
from mgc.lang.storage import SCRATCH, Shown, snbt

__library__ = "inline"

_COMPARED = SCRATCH.at("compared")


class StoredString:
    """In compiled code, any run-time string has these methods."""

    def __len__(self) -> int:
        return query(t"data get {self}")

    def __getitem__(self, part: slice) -> str:
        """Cutting beyond the end fails in the game, which leaves what the line before gave."""
        start, stop = _bounds(part)
        result = new_storage()
        change(t"data modify {result} set string {self} {start}")
        if stop is not None:
            change(t"data modify {result} set string {self} {start} {stop}")
        return as_string(result)

    def startswith(self, prefix: str) -> bool:
        _COMPARED.assign("")
        change(t"data modify {_COMPARED} set string {self} 0 {_units(prefix)}")
        return query(t"execute if data {SCRATCH}{{compared:{snbt(prefix):raw}}}") > 0

    def __eq__(self, other: object) -> bool:
        """The game has no test for it, but a copy fails if it would change nothing."""
        if not isinstance(other, str):
            return _differs_in_type(type(other))
        _COMPARED.assign(self)
        source = t"value {snbt(other):raw}" if is_constant(other) else t"from {other}"
        return query(t"data modify {_COMPARED} set {source:raw}") == 0

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = object.__hash__


@build_time
def _differs_in_type(kind: type) -> bool:
    if issubclass(kind, Shown):
        raise CompileError("text that can only be shown cannot be compared", "Compare what it was made from.")
    return False


@build_time
def _bounds(part: slice) -> tuple[int, int | None]:
    if not isinstance(part, slice) or part.step is not None or min(part.start or 0, part.stop or 0) < 0:
        raise CompileError(
            "a string from the game takes a slice with constant ends from 0", "Write it like `text[2:8]`."
        )
    return part.start or 0, None if part.stop is None else max(part.stop, part.start or 0)


@build_time
def _units(text: str) -> int:
    if not isinstance(text, str):
        raise CompileError("`startswith` takes one string here", "Join several tests with `or`.")
    return len(text.encode("utf-16-le")) // 2
