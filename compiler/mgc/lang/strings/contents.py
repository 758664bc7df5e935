"""Writes a collection or a mutable record as `repr` does."""

from collections.abc import Collection, Mapping

__library__ = "inline"


def of_list(items: Collection[object]) -> str:
    return f"[{_listed(items)}]"


def of_set(items: Collection[object]) -> str:
    return f"{{{_listed(items)}}}" if items else "set()"


def _listed(items: Collection[object]) -> str:
    return ", ".join(repr(item) for item in items)


def of_frozenset(items: Collection[object]) -> str:
    return f"frozenset({of_set(items)})" if items else "frozenset()"


def of_dict(table: Mapping[object, object]) -> str:
    return f"{{{', '.join(f'{key!r}: {value!r}' for key, value in table.items())}}}"


def of_record(record: object, name: str, fields: tuple[str, ...]) -> str:
    return f"{name}({', '.join(f'{field}={getattr(record, field)!r}' for field in fields)})"
