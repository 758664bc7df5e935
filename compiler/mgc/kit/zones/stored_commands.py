"""Commands that are put together in the game, and then run again and again without being parsed anew."""

from string.templatelib import Template
from typing import cast

from mgc import Player
from mgc.lang.lists import StoredList
from mgc.lowlevel import SCRATCH, Stored, change, current_game, shared

__library__ = "inline"

_PAGE = 32
_CACHED = 8
"""The game keeps a macro parsed for this many sets of arguments, so each macro serves that many pages."""
_LAST_PAGE = SCRATCH.at("page")
_BLANK_PAGE = {f"c{line}": "return 0" for line in range(_PAGE)}


class StoredCommands:
    """Up to `capacity` commands. `clear` it, `add` them, `seal` it, and `run` it. It lasts until the next `clear`.

    A run costs its commands and two more for every 32. Only the first run after a change misses the macro cache.
    """

    def __init__(self, key: str, capacity: int) -> None:
        game, place = current_game(), Stored(f"saved.routines.{key}")
        self._lines, self._pages, self._reports = (place.at(part) for part in ("lines", "pages", "reports"))
        self._function, pages = f"{game.namespace}:mgc/routine/{key}", -(-capacity // _PAGE)
        self.reports = cast(list[int], StoredList(self._reports, int))
        """What the commands from `reporting` have put there. Clear it once it is dealt with."""
        lines = ["# Runs the pages of commands that the game has put together"]
        for page in range(pages):
            arguments = f"storage {game.namespace}:mgc {self._pages.path}[{page}]"
            lines.append(f"execute unless data {arguments} run return 0")
            lines.append(f"function {self._function}/pages_{page // _CACHED} with {arguments}")
        game.add_commands(f"mgc/routine/{key}", *lines)
        for macro in range(-(-pages // _CACHED)):
            page_lines = ["# Runs one page", *(f"$$({name})" for name in _BLANK_PAGE)]
            game.add_commands(f"mgc/routine/{key}/pages_{macro}", *page_lines)

    def clear(self) -> None:
        self._lines.remove()
        self._pages.remove()

    def add(self, line: Template) -> None:
        """The command's holes are filled now. It must hold no single quotes or backslashes."""
        change(t"data modify {self._lines} append value '{line:raw}'")

    def reporting(self, number: int) -> Template:
        """A command that adds a number to `reports`. It is how a routine hands work back to the game's own code."""
        return t"data modify {self._reports} append value {number}"

    @shared
    def seal(self) -> None:
        first = self._lines.at("[0]")
        while first.exists():
            _LAST_PAGE.assign(_BLANK_PAGE)
            for name in _BLANK_PAGE:
                _LAST_PAGE.at(name).assign(first)
                first.remove()
            change(t"data modify {self._pages} append from {_LAST_PAGE}")

    def run(self, executor: Player | None = None) -> None:
        if executor is None:
            change(t"function {self._function}")
        else:
            change(t"function {self._function}", context=t"as {executor}")
