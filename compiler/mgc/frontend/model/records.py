"""Recognises records: frozen dataclasses of numbers, such as `Vec`, which are kept field by field."""

import annotationlib
import dataclasses
from enum import Enum
from functools import lru_cache


@lru_cache(maxsize=1024)
def parts_of(kind: object, *, with_strings: bool = False) -> dict[str, type]:
    """The type of each field, or nothing for any other class."""
    if not (isinstance(kind, type) and dataclasses.is_dataclass(kind) and vars(kind).get("__dataclass_params__")):
        return {}
    declared = annotations_of_class(kind)
    allowed = (int, float, bool, *[str] * with_strings)
    parts = {field.name: declared[field.name] for field in dataclasses.fields(kind)}

    # Storage nests, so a stored record can also hold one of numbers.
    nested = [part for part in parts.values() if with_strings and parts_of(part)]
    known = {
        n: k for n, k in parts.items() if isinstance(k, type) and (k in (*allowed, *nested) or issubclass(k, Enum))
    }
    return known if vars(kind)["__dataclass_params__"].frozen and len(known) == len(parts) else {}


def has_strings(kind: type) -> bool:
    """Whether it is a record that takes storage as well as scores."""
    return bool(parts_of(kind, with_strings=True)) and not parts_of(kind)


def annotations_of_class(kind: type) -> dict[str, object]:
    """With those of its bases. One that cannot be resolved stays as it was written."""
    found: dict[str, object] = {}
    for base in reversed(kind.__mro__):
        own = annotationlib.get_annotations(base, format=annotationlib.Format.FORWARDREF)
        if any(isinstance(annotation, (str, annotationlib.ForwardRef)) for annotation in own.values()):
            own = {name: _resolved(annotation, base) for name, annotation in own.items()}
        found |= own
    return found


def _resolved(annotation: object, owner: type) -> object:
    reference = annotationlib.ForwardRef(annotation, owner=owner) if isinstance(annotation, str) else annotation
    if not isinstance(reference, annotationlib.ForwardRef):
        return annotation
    return reference.evaluate(owner=owner, format=annotationlib.Format.FORWARDREF)
