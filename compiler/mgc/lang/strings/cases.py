"""The methods of a string that depend on what its letters are. Each starts from the list in `LETTERS`."""

from mgc.lang.declarations import shared
from mgc.lang.primitives import attempt, change
from mgc.lang.strings import alphabet
from mgc.lang.strings.pieces import LETTER, LETTERS, OTHER, WORK, cut_both_into_units, is_among, is_letter, move_first

__library__ = "inline"

DONE = WORK.at("done")
_AROUND, _BEFORE = WORK.at("around"), WORK.at("before")
SPACES = "".join(letter for letter in map(chr, range(0x3001)) if letter.isspace())
_NUMBER_SPACES = SPACES.translate(dict.fromkeys(range(0x1C, 0x20)))
"""`int` does not skip the four separators."""
_LINE_ENDS = "".join(letter for letter in SPACES if letter.splitlines() == [""])
_LOWEST = -(2**31)
IS_A_NUMBER, IS_NO_NUMBER, IS_TOO_LARGE = range(3)


def _take() -> bool:
    if not LETTERS.at("[0]").exists():
        return False
    LETTER.assign(LETTERS.at("[0]"))
    LETTERS.at("[0]").remove()
    return True


@shared
def _has_a_cased_neighbour(end: str) -> bool:
    """At that end of `_AROUND`."""
    while _AROUND.at(end).exists():
        LETTER.assign(_AROUND.at(end))
        _AROUND.at(end).remove()
        if not alphabet.is_a("ignorable"):
            return alphabet.is_a("cased")
    return False


@shared
def _lower() -> None:
    if not is_letter("Σ"):
        alphabet.change_case("lower")
        return
    _AROUND.assign(_BEFORE)
    _AROUND.at("[-1]").remove()
    is_last = _has_a_cased_neighbour("[-1]")
    _AROUND.assign(LETTERS)
    is_last = is_last and not _has_a_cased_neighbour("[0]")
    LETTER.assign("ς" if is_last else "σ")  # noqa: RUF001


@shared
def convert(method: str) -> None:
    """Leaves in `DONE` what `lower`, `upper`, `casefold`, `capitalize` or `title` gives."""
    DONE.assign([])
    _BEFORE.assign([])
    starts_a_word = True
    while _take():
        if method in ("upper", "casefold"):
            alphabet.change_case(method)
        else:
            change(t"data modify {_BEFORE} append from {LETTER}")
            is_in_a_word = method != "title" or alphabet.is_a("cased")
            if method != "lower" and starts_a_word:
                alphabet.change_case("title")
            else:
                _lower()
            starts_a_word = not is_in_a_word
        change(t"data modify {DONE} append from {LETTER}")


@shared
def all_are(kind: str) -> bool:
    """False if there are none."""
    if not LETTERS.at("[0]").exists():
        return False
    while _take():
        if not alphabet.is_a(kind):
            return False
    return True


@shared
def are_in_one_case(case: str, other_cases: str) -> bool:
    found = False
    while _take():
        if alphabet.is_a(other_cases):
            return False
        found = found or alphabet.is_a(case)
    return found


@shared
def strip(end: str, letters: str) -> None:
    """From one end of `LETTERS`."""
    while LETTERS.at(end).exists():
        LETTER.assign(LETTERS.at(end))
        if not is_among(letters):
            break
        LETTERS.at(end).remove()


@shared
def next_word() -> bool:
    """Moves it to `DONE`."""
    strip("[0]", SPACES)
    DONE.assign([])
    while LETTERS.at("[0]").exists():
        LETTER.assign(LETTERS.at("[0]"))
        if is_among(SPACES):
            break
        move_first(LETTERS, DONE)
    return DONE.at("[0]").exists()


@shared
def next_line() -> None:
    """Moves it to `DONE`, and drops its end."""
    DONE.assign([])
    while _take() and not is_among(_LINE_ENDS):
        change(t"data modify {DONE} append from {LETTER}")
    if is_letter("\\r"):
        LETTER.assign(LETTERS.at("[0]"))
        if is_letter("\\n"):
            LETTERS.at("[0]").remove()


@shared
def read_int() -> tuple[int, int]:
    """One of the three outcomes, and the number. That is gathered below 0, where there is room for one more."""
    strip("[0]", _NUMBER_SPACES)
    strip("[-1]", _NUMBER_SPACES)
    LETTER.assign("")
    LETTER.assign(LETTERS.at("[0]"))
    is_negative = is_letter("-")
    if is_negative or is_letter("+"):
        LETTERS.at("[0]").remove()
    below, follows_a_digit, fits = 0, False, True
    while _take():
        if follows_a_digit and is_letter("_"):
            follows_a_digit = False
            continue
        digit = alphabet.digit()
        if digit < 0:
            return IS_NO_NUMBER, 0
        fits = fits and below >= (_LOWEST + digit + 9) // 10
        below, follows_a_digit = below * 10 - digit, True
    if not follows_a_digit:
        return IS_NO_NUMBER, 0
    if not fits or (below == _LOWEST and not is_negative):
        return IS_TOO_LARGE, 0
    return IS_A_NUMBER, below if is_negative else -below


@shared
def _rank() -> int:
    """Of the unit in `LETTER`. Half of a letter stands for one that comes after every whole unit."""
    code = alphabet.code()
    return code + alphabet.BEYOND_UNITS if alphabet.FIRST_HALF <= code < alphabet.BEYOND_HALVES else code


@shared
def order() -> int:
    """Below 0 if `TEXT` comes before `OTHER`, and above 0 if after."""
    cut_both_into_units()
    while OTHER.at("[0]").exists() and _take():
        _AROUND.assign(LETTER)
        if attempt(t"data modify {_AROUND} set from {OTHER}[0]"):
            first = _rank()
            LETTER.assign(_AROUND)
            return first - _rank()
        OTHER.at("[0]").remove()
    return len(LETTERS) - len(OTHER)
