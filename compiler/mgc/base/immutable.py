"""Declares the immutable classes that the compiler makes by the hundred thousand.

mypy holds them frozen. Python does not, since a frozen dataclass takes three times as long to make.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, dataclass_transform

if TYPE_CHECKING:
    from functools import cached_property as derived
else:

    class derived:
        """A `cached_property` without its checks, which take longer than working out most of these values."""

        def __init__(self, work_out: Callable[[Any], object]) -> None:
            self._work_out, self._name = work_out, work_out.__name__

        def __get__(self, instance: object, owner: type | None = None) -> object:
            if instance is None:
                return self
            setattr(instance, self._name, value := self._work_out(instance))
            return value


__all__ = ["by_identity", "by_value", "derived"]


def _spelled(instance: Any) -> str:
    parts = (f"{part.name}={getattr(instance, part.name)!r}" for part in fields(instance))
    return f"{type(instance).__name__}({', '.join(parts)})"


def _prepared[T](kind: type[T]) -> type[T]:
    """Otherwise `dataclass` compiles a `__repr__` and writes a docstring for each class, whenever mgc starts."""
    kind.__doc__ = kind.__doc__ or kind.__name__
    kind.__repr__ = _spelled  # type: ignore[method-assign]
    return kind


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def by_value[T](kind: type[T]) -> type[T]:
    """Instances with equal fields are equal."""
    return dataclass(repr=False, slots=True, unsafe_hash=True)(_prepared(kind))


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def by_identity[T](kind: type[T]) -> type[T]:
    """Each instance equals only itself."""
    return dataclass(repr=False, eq=False)(_prepared(kind))
