"""Lists the pieces of saved collections and records, and says how an upgrade finds each of them in the heap.

A node stands for all the values of one kind that a field leads to: the field's own, the items of its list, or the
records that those refer to. A piece is at one path in each value of its node.
"""

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, field, replace
from enum import Enum
from itertools import count

from mgc.frontend.model import encoding, item_types
from mgc.frontend.model.item_types import Container, Form, OneOf
from mgc.frontend.model.optionals import is_maybe

type Description = dict[str, object]


@dataclass(frozen=True)
class Piece:
    path: str
    """Such as `.value.wins`."""
    form: Form
    node: int
    part: str = ""
    """Its path in the data of a value of that node."""
    attribute: Piece | None = None
    """The innermost attribute of a record that it is, or is in. That can start again while the record stays."""
    default: object = field(default_factory=lambda: MISSING)
    is_in_a_key: bool = False
    is_an_item: bool = False

    @property
    def is_an_attribute(self) -> bool:
        return self.attribute is not None and self.attribute.path == self.path

    @property
    def can_be_frozen_or_thawed(self) -> bool:
        """The data of such a frozen record is just what a mutable one has in its object."""
        return self.is_an_item and not self.is_in_a_key and _is_authors_record(self.form)


class HeapPieces:
    def __init__(self) -> None:
        self.ways: list[Description] = []
        """Each leads `from` the values of a node, through a reference, `to` those of another."""
        self.fillers: list[tuple[Form, object]] = []
        """The defaults of attributes."""
        self._nodes = count()

    def of(self, form: Form) -> list[Piece]:
        """The field itself comes first, and each piece before those in it."""
        return list(self._from(Piece("", form, next(self._nodes)), {}))

    def filling(self, attribute: Piece) -> Description:
        """What an upgrade needs to give an attribute its default."""
        filler = attribute.form, first_value(attribute.form, attribute.default)
        number = next((n for n, known in enumerate(self.fillers) if repr(known) == repr(filler)), len(self.fillers))
        self.fillers[number : number + 1] = [filler]
        part = attribute.part
        probe = encoding.reference_at(part) if item_types.is_reference(attribute.form) else part
        return {"node": attribute.node, "part": part, "name": part[1:], "probe": probe, "filler": number}

    def _from(self, piece: Piece, within: dict[Form, tuple[int, int]]) -> Iterator[Piece]:
        yield piece
        form = piece.form
        if not item_types.is_reference(form) and not piece.can_be_frozen_or_thawed:
            yield from self._parts(piece, item_types.parts(form) or {}, within)
            return
        nodes = within.get(form) or (next(self._nodes), next(self._nodes))
        way: Description = {"from": piece.node, "reference": encoding.reference_at(piece.part), "to": nodes[0]}
        inner = [replace(piece, node=nodes[0], part="")]
        if type(form) is Container:
            is_keyed = form.kind not in item_types.LISTS
            self.ways.append(way | {"each": ".k" if is_keyed else ""})
            item = Piece(f"{piece.path}.item", form.item, nodes[0], attribute=piece.attribute, is_an_item=True)
            inner = [replace(item, is_in_a_key=is_keyed or piece.is_in_a_key)]
            if form.value is not None:
                self.ways.append(way | {"each": ".x", "to": nodes[1]})
                path = f"{piece.path}.value"
                inner.append(replace(item, path=path, form=form.value, node=nodes[1], is_in_a_key=piece.is_in_a_key))
        else:
            self.ways.append(way | ({"may_be_frozen": True} if piece.can_be_frozen_or_thawed else {}))
        for one in inner if form not in within else ():
            if type(form) is Container:
                yield from self._from(one, within | {form: nodes})
            else:
                yield from self._parts(one, item_types.fields_of(form), within | {form: nodes})

    def _parts(self, whole: Piece, parts: dict[str, Form], within: dict[Form, tuple[int, int]]) -> Iterator[Piece]:
        for name, form in parts.items():
            path, part = f"{whole.path}.{name}", whole.part + encoding.step(name)
            piece = Piece(path, form, whole.node, part, whole.attribute, is_in_a_key=whole.is_in_a_key)
            if isinstance(whole.form, type) and _is_authors_record(whole.form) and not whole.is_in_a_key:
                piece = replace(piece, default=item_types.default_of(whole.form, name))
                piece = replace(piece, attribute=piece)
            yield from self._from(piece, within)


def _is_authors_record(form: Form) -> bool:
    """One of mgc's own, such as a `Pos`, means something only as a whole."""
    return item_types.is_record(form) and not form.__module__.startswith("mgc.")


def first_value(form: Form, default: object = MISSING) -> object:
    """The default if there is one, and otherwise 0, nothing or the like."""
    if default is not MISSING and default is not None:
        return default
    if type(form) is Container:
        return form.kind()
    if type(form) is OneOf:
        return form.options[0]
    if isinstance(form, tuple):
        return tuple(map(first_value, form))
    assert isinstance(form, type)
    if is_maybe(form) or not (item_types.is_record(form) or issubclass(form, (int, float, str, Enum))):
        return None
    if not item_types.is_record(form):
        return next(iter(form)) if issubclass(form, Enum) else form()
    parts = {n: first_value(part, item_types.default_of(form, n)) for n, part in item_types.fields_of(form).items()}
    if issubclass(form, tuple):
        return tuple.__new__(form, parts.values())
    record: object = object.__new__(form)  # Its own checks may well refuse such values.
    for name, value in parts.items():
        object.__setattr__(record, name, value)
    return record
