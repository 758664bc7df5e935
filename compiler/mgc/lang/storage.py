"""Places in command storage, as the library reads and writes them."""

from string import ascii_letters, digits

from mgc.lang.declarations import build_time, shared
from mgc.lang.instances import Instances
from mgc.lang.primitives import change, copy_data, query
from mgc.minecraft.nbt import snbt_writer

__library__ = "inline"

WORD_LETTERS = ascii_letters + digits + "_.+-"
_WORD_LETTERS = [{"letter": letter} for letter in WORD_LETTERS]
OWN_PASTE = "<mgc>"
"""The `expression` of a pasting hole that mgc makes at build time. No t-string that an author writes has it."""


class Stored:
    """The place of some data. In a command, `{place}` names it and `{place:paste}` pastes it through a macro."""

    def __init__(self, path: str, storage: str = "", instances: Instances | None = None) -> None:
        self.path = path
        self.storage = storage
        """Empty for the game's own."""
        self.instances = instances
        """If set, the path is within the running instance's saved data."""

    def at(self, step: str) -> Stored:
        return _child(self, step)

    def exists(self) -> bool:
        return query(t"execute if data {self}") > 0

    def remove(self) -> None:
        change(t"data remove {self}")

    def assign(self, value: object) -> None:
        """Takes a constant, a string or another place. If that holds nothing, this one stays as it is."""
        copy_data(self, value)

    def __len__(self) -> int:
        return query(t"data get {self}")


class Shown:
    """The type of text that the game has put together. It can be shown and kept, but not looked into."""


@build_time
def _child(parent: Stored, step: str) -> Stored:
    """One step gives one object, as the compiler tells build-time values apart by identity."""
    children: dict[str, Stored] = vars(parent).setdefault("_children", {})
    path = parent.path + ("" if step.startswith(("[", "{")) else ".") + step
    return children.setdefault(step, Stored(path, parent.storage, parent.instances))


@build_time
def snbt(value: object) -> str:
    return snbt_writer.write(value)


SCRATCH = Stored("scratch")
"""Nothing under it outlasts the library function that put it there."""


@shared
def is_one_word(text: Stored | str, longest: int) -> bool:
    """Whether it has only letters, digits and `_.+-`, so that pasting it cannot change what a command does."""
    length, rest, allowed = len(text), SCRATCH.at("rest"), SCRATCH.at("allowed")
    if not 0 < length <= longest:
        return False
    rest.assign(text)
    allowed.assign(_WORD_LETTERS)
    for _ in range(length):
        change(t"data modify {SCRATCH.at('first.letter')} set string {rest} 0 1")
        change(t"data modify {rest} set string {rest} 1")
        # The letter travels in a compound, which a macro pastes escaped.
        if not query(t"execute if data {allowed}[{SCRATCH.at('first'):paste}]"):
            return False
    return True
