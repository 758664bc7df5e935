"""Garbles what players say, and reads the decimals that they write. No letter of theirs enters a macro."""

from dataclasses import dataclass

from mgc.lang.declarations import build_time, current_game, namespace, shared
from mgc.lang.primitives import as_string, change, query, store
from mgc.lang.storage import SCRATCH, snbt
from mgc.lang.strings.pieces import add_text, finished, unpack

__library__ = "inline"

_REST, _LETTER, _PIECE, _LETTERS = (SCRATCH.at(key) for key in ("rest", "letter", "piece", "letters"))
_PIECES = SCRATCH.at("pieces")
_PIECE_LENGTH = 16
_PIECE_POSITIONS = tuple(range(_PIECE_LENGTH))
_FIRST_HALVES = ('"\\ud83c"', '"\\ud83d"', '"\\ud83e"')
"""The game cuts strings into UTF-16 units, and an emoji is one of these and the unit after it."""
_LINE_BREAK = '"\\n"'
_POINT, _SPACE, _OTHER = 10, 11, 12
_NUMERAL_LETTERS = tuple(enumerate("0123456789. "))
_MOST_DIGITS, _MOST_PLACES = 8, 9


def _is_letter(spelled: str) -> bool:
    return query(t"execute if data {SCRATCH}{{letter:{spelled:raw}}}") > 0


def _take_letter() -> None:
    change(t"data modify {_LETTER} set string {_REST} 0 1")
    change(t"data modify {_REST} set string {_REST} 1")


@build_time
def _odds() -> str:
    """A predicate that holds as many times in 100 as a score says."""
    game = current_game()
    score = {"type": "minecraft:score", "target": {"type": "minecraft:fixed", "name": "#mgc.odds"}}
    game.add_json(
        "predicate",
        "mgc/odds",
        {
            "type": "minecraft:int_value_check",
            "value": {"type": "minecraft:uniform", "min": 1, "max": 100},
            "test": {"max": score | {"score": f"{game.namespace}.local"}},
        },
    )
    return f"if predicate {game.namespace}:mgc/odds"


def garbled(text: str, percent: int, lost: str = "_") -> str:
    """Gives the text on one line, with that share of its letters replaced at random.

    It costs about 3 commands a letter.
    """
    _PIECES.assign([])
    add_text(_PIECES, text)
    _garble(percent, lost)
    return as_string(_LETTERS)


@shared
def _garble(percent: int, lost: str) -> None:
    """A list of strings shows as their sum, which is the only way to join them."""
    change(t"scoreboard players operation #mgc.odds {namespace()}.local = {percent:score}")
    _LETTERS.assign([])
    _REST.assign("")
    while len(_REST) > 0 or _take_a_piece():
        _cut_a_piece()
        for position in _PIECE_POSITIONS:
            change(t"data modify {_PIECE}[{position}] set value {snbt(lost):raw}", context=t"{_odds():raw}")
        change(t"data modify {_LETTERS} append from {_PIECE}[]")
    _LETTERS.assign(finished(_LETTERS))


@shared
def _take_a_piece() -> bool:
    """Moves the next one that is not empty to `_REST`."""
    while _PIECES.at("[0]").exists():
        if unpack(_PIECES, _REST) > 0:
            return True
    return False


@shared
def _cut_a_piece() -> None:
    _PIECE.assign([])
    for position in _PIECE_POSITIONS:
        change(t"data modify {_PIECE} append string {_REST} {position} {position + 1}")
    if query(t"execute {_lacks(_LINE_BREAK):raw}", context=t"{_lacks(*_FIRST_HALVES):raw}") == 0:
        _cut_with_care()
    elif len(_REST) > _PIECE_LENGTH:
        change(t"data modify {_REST} set string {_REST} {_PIECE_LENGTH}")
    else:
        _REST.assign("")


@build_time
def _lacks(*letters: str) -> str:
    return " ".join(f"unless data storage {namespace()}:mgc scratch{{piece:[{letter}]}}" for letter in letters)


@shared
def _cut_with_care() -> None:
    _PIECE.assign([])
    while len(_REST) > 0 and len(_PIECE) < _PIECE_LENGTH:
        change(t"data modify {_PIECE} append string {_REST} 0 1")
        _LETTER.assign(_PIECE.at("[-1]"))
        if _is_letter(_LINE_BREAK):
            _PIECE.at("[-1]").assign(" ")
        elif len(_REST) > 1 and any(_is_letter(half) for half in _FIRST_HALVES):
            change(t"data modify {_PIECE}[-1] set string {_REST} 0 2")
            change(t"data modify {_REST} set string {_REST} 1")
        change(t"data modify {_REST} set string {_REST} 1")


@dataclass(frozen=True)
class Numeral:
    """A `Numeral` is a decimal number of up to eight digits, kept exactly. 3.55 has the `digits` 355 and 2 `places`."""

    digits: int = 0
    """Holds all its digits as one int, without the point."""
    places: int = -1
    """Counts the digits after the point. It is -1 for text that was no number."""

    def __bool__(self) -> bool:
        """False for what was not a number."""
        return self.places >= 0

    @staticmethod
    def read(text: str) -> Numeral:
        """Reads a number from digits and one point, with any spaces around them.

        `3`, `03` and `3.0` give equal numerals, and any other text gives one that is false.
        """
        _PIECES.assign([])
        add_text(_PIECES, text)
        digits, places = divmod(_read_numeral(), _MOST_PLACES + 2)
        return Numeral(digits, places - 1)

    def reduced(self) -> Numeral:
        """Gives the same number without zeros at the end of its decimals, as `read` does."""
        digits, places = self.digits, self.places
        while places > 0 and digits % 10 == 0:
            digits, places = digits // 10, places - 1
        return Numeral(digits, places)

    @property
    def text(self) -> str:
        """Gives the number as a string."""
        _spell(self.digits, self.places)
        return as_string(_LETTERS)


@shared
def _take_symbol() -> int:
    _take_letter()
    for value, letter in _NUMERAL_LETTERS:
        if _is_letter(snbt(letter)):
            return value
    return _OTHER


@shared
def _read_numeral() -> int:
    """The digits and the places in one number, or 0. Zeros after the point count only once a digit follows."""
    digits, places, zeros = 0, 0, 0
    has_digit, has_point, has_ended = False, False, False
    _REST.assign("")
    while len(_REST) > 0 or _take_a_piece():
        symbol = _take_symbol()
        if symbol == _SPACE:
            has_ended = has_digit or has_point
        elif has_ended or symbol == _OTHER or (symbol == _POINT and has_point):
            return 0
        elif symbol == _POINT:
            has_point = True
        elif symbol == 0 and has_point:
            zeros, has_digit = zeros + 1, True
        else:
            for _ in range(zeros + 1):
                digits, places = digits * 10, places + has_point
                if digits >= 10**_MOST_DIGITS or places > _MOST_PLACES:
                    return 0
            digits, zeros, has_digit = digits + symbol, 0, True
    return digits * (_MOST_PLACES + 2) + places + 1 if has_digit else 0


@shared
def _spell(digits: int, places: int) -> None:
    _LETTERS.assign([""])
    while places >= 0 or digits > 0:
        store(int, _LETTER, digits % 10)
        change(t"data modify {_LETTERS} prepend string {_LETTER}")
        digits, places = digits // 10, places - 1
        if places == 0:
            change(t'data modify {_LETTERS} prepend value "."')
