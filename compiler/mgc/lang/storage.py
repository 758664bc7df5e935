"""Places in command storage, as the library reads and writes them."""

from string import ascii_letters, digits

from mgc.lang.declarations import CompileError, build_time, shared
from mgc.lang.instances import Instances
from mgc.lang.primitives import change, copy_data, query
from mgc.minecraft.nbt import snbt_writer

__library__ = "inline"

WORD_LETTERS = ascii_letters + digits + "_.+-"
_WORD_LETTERS = list(WORD_LETTERS)
_FIRST_POSITIONS = tuple(range(16))
OWN_PASTE = "<mgc>"
"""The `expression` of a pasting hole that mgc makes at build time. No t-string that an author writes has it."""


class Stored:
    """Names a place in command storage.

    In a command, `{place}` names it and `{place:paste}` pastes it through a macro.
    `len(place)` gives the length of the list that is there.
    """

    def __init__(self, path: str, storage: str = "", instances: Instances | None = None) -> None:
        self.path = path
        self.storage = storage
        """Empty for the game's own."""
        self.instances = instances
        """If set, the path is within the running instance's saved data."""

    def at(self, step: str) -> Stored:
        """Gives a place inside this one, such as `"name"` or `"[0]"`."""
        return _child(self, step)

    def exists(self) -> bool:
        """Tells whether any data is there."""
        return query(t"execute if data {self}") > 0

    def remove(self) -> None:
        """Removes the data that is there."""
        change(t"data remove {self}")

    def assign(self, value: object) -> None:
        """Stores a constant, a string or what another place holds. If that holds nothing, this one stays as it is."""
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
    try:
        return snbt_writer.write(value)
    except ValueError as error:
        raise CompileError(str(error), "Data is made of dicts, lists, strings, numbers, bools and items.") from None


SCRATCH = Stored("scratch")
"""Is a place in storage for data that does not outlast your function. Another library may overwrite it."""


@shared
def is_one_word(text: Stored | str, longest: int) -> bool:
    """Whether it has only letters, digits and `_.+-`, so that pasting it cannot change what a command does."""
    rest, letters = SCRATCH.at("rest"), SCRATCH.at("letters")
    if not 0 < len(text) <= longest:
        return False
    rest.assign(text)
    SCRATCH.at("word.allowed").assign(_WORD_LETTERS)
    while True:
        letters.assign([])
        for index in _FIRST_POSITIONS:  # Past the end, it does nothing.
            change(t"data modify {letters} append string {rest} {index} {index + 1}")
        # A macro pastes a list escaped, and a list in a filter matches one that has each of its elements.
        if not query(t"execute if data {SCRATCH}.word{{allowed:{letters:paste}}}"):
            return False
        if len(rest) <= len(_FIRST_POSITIONS):
            return True
        change(t"data modify {rest} set string {rest} {len(_FIRST_POSITIONS)}")
