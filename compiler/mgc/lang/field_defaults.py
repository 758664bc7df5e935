"""Lets `dataclasses.field` give the default of a state's or a player's field, with or without `@dataclass`."""

import inspect
from dataclasses import MISSING, Field
from typing import Any


def fields_written_in(kind: type) -> list[tuple[type, str, Field[Any]]]:
    """Each `field(…)` in the class or its bases, with the class that has it and its name."""
    return [(base, name, one) for base in kind.__mro__ for name, one in vars(base).items() if isinstance(one, Field)]


def give_to_class(owner: type, name: str, field: Field[Any]) -> None:
    """`@dataclass` has to have run by now, as it refuses a list for a default."""
    if field.default is not MISSING:
        setattr(owner, name, field.default)
    elif field.default_factory is not MISSING:
        setattr(owner, name, field.default_factory())
    elif name in vars(owner):
        delattr(owner, name)


def give_to_instance(instance: object) -> None:
    """A factory is called for each instance, whose `__init__` may add to the result."""
    for owner, name, field in fields_written_in(type(instance)):
        if field.default_factory is MISSING:
            give_to_class(owner, name, field)
        elif inspect.getattr_static(instance, name) is field:
            vars(instance)[name] = field.default_factory()
