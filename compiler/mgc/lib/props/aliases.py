"""Names and colours that stand in for players' own."""

from dataclasses import dataclass
from typing import cast

from mgc.lang.primitives import as_constant, as_text
from mgc.lowlevel import SCRATCH, shared

__library__ = "inline"

WORDS = (
    *("Alfa", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India", "Juliett", "Kilo", "Lima"),
    *("Mike", "November", "Oscar", "Papa", "Quebec", "Romeo", "Sierra", "Tango", "Uniform", "Victor", "Whiskey"),
    *("X-ray", "Yankee", "Zulu"),
)
COLOURS = (
    *(0xE6194B, 0x3CB44B, 0xFFE119, 0x4363D8, 0xF58231, 0x911EB4, 0x42D4F4, 0xF032E6),
    *(0xBFEF45, 0xFABED4, 0x469990, 0xDCBEFF, 0x9A6324, 0xFFFFFF, 0xAAFFC3, 0x808080),
)
_TEXT = SCRATCH.at("alias")


@dataclass(frozen=True)
class Alias:
    """An `Alias` is a false name, made of two words of the NATO alphabet and one of 16 colours."""

    first: int = 0
    """Holds the position of its first word in the alphabet."""
    second: int = 0
    """Holds the position of its second word in the alphabet."""
    color: int = 0
    """Holds the position of its colour among the 16."""

    @property
    def text(self) -> str:
        """Gives the two words in their colour, to show in a t-string."""
        _spell(self.first, self.second, self.color)
        return cast(str, as_text(_TEXT))


@shared
def _spell(first: int, second: int, color: int) -> None:
    _TEXT.assign({"text": "", "extra": ["", " ", ""]})
    as_constant(first % len(WORDS), 0, lambda known: _TEXT.at("extra[0]").assign(WORDS[known]))
    as_constant(second % len(WORDS), 0, lambda known: _TEXT.at("extra[2]").assign(WORDS[known]))
    as_constant(color % len(COLOURS), 0, lambda known: _TEXT.at("color").assign(f"#{COLOURS[known]:06X}"))
