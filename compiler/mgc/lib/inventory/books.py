"""What players write into a book and quill, which is the one way for someone without op to give a pack text."""

from dataclasses import dataclass

from mgc.lang.items import Item, marks_pattern
from mgc.lang.players import Player
from mgc.lib.inventory.damage import CARRIED_SLOTS
from mgc.lowlevel import SCRATCH, CompileError, as_string, build_time, change

__library__ = "inline"

_BODY, _STACKS, _PAGES = (SCRATCH.at(key) for key in ("body", "stacks", "pages"))


@dataclass(frozen=True)
class Writing:
    first_page: str
    pages: int


@build_time
def _marks(book: Item) -> str:
    if not isinstance(book, Item) or not book.key or book.id != "minecraft:writable_book":
        raise CompileError("this takes a book and quill that has a key", 'Write `Item("writable_book", key="diary")`.')
    return marks_pattern(key=book.key)


def read_book(player: Player, book: Item) -> Writing:
    """Gives the `first_page` and the number of `pages` of such a book that the player carries, signed or not.

    It makes the game save the whole player.
    """
    its_own = t'[{{components:{{"minecraft:custom_data":{_marks(book):raw}}}}}].components'
    _BODY.remove()
    change(t"data modify {_BODY} set from entity {player}", costly="only the player's data has a book's pages")
    _STACKS.assign([])
    change(t"data modify {_STACKS} append from {_BODY}.Inventory[]")
    change(t"data modify {_STACKS} append from {_BODY}.equipment.offhand")
    _PAGES.assign([])
    for kind in ("writable", "written"):
        change(t'data modify {_PAGES} append string {_STACKS}{its_own:raw}."minecraft:{kind}_book_content".pages[].raw')
    return Writing(as_string(_PAGES.at("[0]")), len(_PAGES))


def wipe_book(player: Player, book: Item) -> None:
    """Makes each copy that the player carries blank again, and unsigned."""
    for slot in CARRIED_SLOTS:
        holds_it = t"if items entity {player} {slot} *[custom_data~{_marks(book):raw}]"
        change(t"item replace entity {player} {slot} with {book._argument:raw}", context=holds_it)
