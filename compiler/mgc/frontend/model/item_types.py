"""The types of what storage holds: the items of collections, the fields of records, and stored fields."""

import dataclasses
import types
import typing
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterator
from dataclasses import field
from enum import Enum
from functools import lru_cache

from mgc.base.diagnostics import Span
from mgc.base.immutable import by_value
from mgc.frontend.model import positions
from mgc.frontend.model.optionals import is_maybe, maybe
from mgc.frontend.model.records import annotations_of_class
from mgc.frontend.model.values import Reference
from mgc.ir.expressions import Cell, Var
from mgc.lang.actors import Actor
from mgc.lang.declarations import CompileError
from mgc.lang.items import Item
from mgc.lang.places import Pos
from mgc.lang.players import Player
from mgc.lang.state import State

LISTS, SETS, DICTS = (list, deque), (set, frozenset), (dict, defaultdict, Counter)
_MOST_WORDS = 256
"""More constant strings than this are stored as strings. A loop that makes up new ones would never settle."""


@by_value
class Site:
    """Where a collection or a record is made, as far as one function's compilation can tell places apart."""

    span: Span | None
    function: object
    way: Hashable


@by_value
class OneOf:
    """Build-time objects, each stored as its position here."""

    options: tuple[object, ...] = field(compare=False)
    keys: tuple[Hashable, ...]


@by_value
class Unstated:
    """The `setting` of a collection that only an annotation describes. `presets.py` finds it out."""

    declaration: str


@by_value
class Container:
    kind: type
    item: Form
    """For a dict, the key."""
    value: Form | None = None
    setting: object = None
    """What makes the missing values of a `defaultdict`, or the `maxlen` of a `deque`."""
    site: Site | None = None
    """Set if the items' types are inferred, and so can still widen."""


type Form = type | tuple[Form, ...] | OneOf | Container

UNKNOWN = OneOf((), ())
"""The type of the items of a collection that has never been given one."""


def one_of(*options: object) -> OneOf:
    distinct = {_key(option): option for option in options}
    return OneOf(tuple(distinct.values()), tuple(distinct))


def _key(option: object) -> Hashable:
    """By value where that cannot change, since an expression makes a new object each time that it is compiled."""
    kind: type = type(option)
    if isinstance(option, (str, int, float, range)):
        return kind, option
    if isinstance(option, tuple):
        return kind, *map(_key, option)
    if dataclasses.is_dataclass(kind) and not is_mutable_record(kind) and not is_told_by_identity(kind):
        return kind, *(_key(getattr(option, part.name)) for part in dataclasses.fields(kind))
    return (kind, repr(vars(option))) if kind is Item else id(option)


def position_in(form: OneOf, option: object) -> int | None:
    return form.keys.index(key) if (key := _key(option)) in form.keys else None


def empty(kind: type) -> Container:
    value = int if kind is Counter else UNKNOWN if kind in DICTS else None
    return Container(kind, UNKNOWN, value, UNKNOWN if kind in (deque, defaultdict) else None)


def blank(form: Container) -> object:
    """An empty constant to fill one from, which says nothing of its `setting`."""
    return () if form.kind is deque else {} if form.kind is defaultdict else form.kind()


def reference(form: Form, home: Var | Cell) -> Reference:
    if type(home) is Var and not home.stored:
        home.is_reference = True
    return Reference(form.kind if type(form) is Container else typing.cast(type, form), form, home)


def is_told_by_identity(kind: type) -> bool:
    return next(base for base in kind.__mro__ if "__eq__" in vars(base)) is object


def is_record(form: object) -> typing.TypeGuard[type]:
    if not isinstance(form, type) or issubclass(form, (Actor, State)) or is_maybe(form):
        return False
    return dataclasses.is_dataclass(form) or is_named_tuple(form)


def is_named_tuple(form: object) -> bool:
    return isinstance(form, type) and issubclass(form, tuple) and hasattr(form, "_fields")


def is_mutable_record(form: object) -> typing.TypeGuard[type]:
    parameters = getattr(form, "__dataclass_params__", None) if is_record(form) else None
    return parameters is not None and not parameters.frozen


def is_reference(form: Form) -> bool:
    """Whether a value of it is the number of an object in the heap."""
    return type(form) is Container or is_mutable_record(form)


def is_storable_reference(form: Form) -> bool:
    try:
        return type(form) is Container or (is_mutable_record(form) and bool(fields_of(form)))
    except CompileError:
        return False


def declared(annotation: object) -> Form | None:
    """The form that an annotation names, if storage can hold that."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if isinstance(annotation, typing.TypeAliasType):
        return declared(annotation.__value__)
    if isinstance(annotation, typing.NewType):
        return declared(annotation.__supertype__)
    if origin is typing.Annotated:
        return declared(arguments[0])
    if origin is typing.Literal:
        kinds = {type(value) for value in arguments}
        return one_of(*arguments) if kinds == {str} else declared(kinds.pop()) if len(kinds) == 1 else None
    if isinstance(annotation, types.UnionType):
        others = [member for member in arguments if member is not type(None)]
        form = declared(others[0]) if len(others) == 1 else None
        return None if form is None else optional(form)
    if origin is None:
        return _declared_class(annotation) if isinstance(annotation, type) else None
    parts = [form for argument in arguments if (form := declared(argument)) is not None]
    parts += [int] * (origin is Counter)
    if origin is tuple:
        return tuple(parts) if len(parts) == len(arguments) else None
    setting = Unstated(repr(annotation)) if origin in (deque, defaultdict) else None
    if origin in DICTS:
        return Container(origin, parts[0], parts[1], setting) if len(parts) == 2 else None
    return Container(origin, parts[0], None, setting) if origin in (*LISTS, *SETS) and len(parts) == 1 else None


def _declared_class(kind: type) -> Form | None:
    is_simple = kind in (int, bool, float, str) or issubclass(kind, (Enum, Actor, State))
    return kind if is_simple or is_record(kind) else None


def optional(form: Form) -> Form:
    holds_none = is_maybe(form) or (isinstance(form, type) and issubclass(form, (Actor, State)))
    return form if holds_none else maybe(form)


@lru_cache(maxsize=1024)
def fields_of(record: type) -> dict[str, Form]:
    annotations, found = annotations_of_class(record), {}
    for name in getattr(record, "_fields", None) or [part.name for part in dataclasses.fields(record)]:
        if (form := declared(annotations.get(name))) is None:
            raise CompileError(
                f"a `{record.__name__}` cannot be stored, because of the type of its `{name}`",
                "A stored record holds numbers, enums, strings, players, records, and collections such as `list[int]`.",
            )
        found[name] = like(
            declared_at(form, f"{record.__module__}.{record.__qualname__}.{name}"), default_of(record, name)
        )
    return found


def declared_at(form: Form, path: str | None) -> Form:
    """Lets each deque and defaultdict in an annotation have a setting of its own. Without a path, it is inferred."""
    if type(form) is Container:
        setting = form.setting if type(form.setting) is not Unstated else Unstated(path) if path else UNKNOWN
        value = form.value and declared_at(form.value, path and f"{path}.value")
        return Container(form.kind, declared_at(form.item, path and f"{path}.item"), value, setting)
    if is_maybe(form):
        return maybe(declared_at(form.inner, path))
    if isinstance(form, tuple):
        return tuple(declared_at(part, path and f"{path}.{index}") for index, part in enumerate(form))
    return form


def like(form: Form, example: object) -> Form:
    """An annotation does not say how a `defaultdict` makes its values, or how long a `deque` gets."""
    if type(form) is Container and isinstance(example, (defaultdict, Counter, deque)):
        setting = getattr(example, "maxlen" if isinstance(example, deque) else "default_factory", None)
        kind = type(example) if form.kind is dict else form.kind
        return dataclasses.replace(form, kind=kind, setting=setting)
    return form


def default_of(record: type, name: str) -> object:
    """It is `dataclasses.MISSING` if the field has none."""
    if is_named_tuple(record):
        return vars(record).get("_field_defaults", {}).get(name, dataclasses.MISSING)
    if (found := next((part for part in dataclasses.fields(record) if part.name == name), None)) is None:
        return dataclasses.MISSING
    return found.default if found.default_factory is dataclasses.MISSING else found.default_factory()


def parts(form: Form) -> dict[str, Form] | None:
    """What a tuple, a frozen record or an optional value is made of."""
    if is_maybe(form):
        return {"has": bool, "it": form.inner}
    if form is Pos:
        return fields_of(Pos) | positions.EXTRA_PARTS
    if isinstance(form, tuple):
        return {f"n{index}": item for index, item in enumerate(form)}
    return fields_of(form) if is_record(form) and not is_mutable_record(form) else None


def leaves(form: Form) -> Iterator[Form]:
    """The numbers, strings and references in a value."""
    if (inner := parts(form)) is not None:
        for part in inner.values():
            yield from leaves(part)
    else:
        yield form


def pieces(form: Form, path: str = "", within: tuple[Form, ...] = ()) -> Iterator[tuple[str, Form]]:
    """The value and everything in it, each by its path."""
    yield path, form
    if form in within:
        return
    if type(form) is Container:
        inner = {"item": form.item} | ({} if form.value is None else {"value": form.value})
    else:
        inner = fields_of(form) if is_mutable_record(form) else parts(form) or {}
    for name, part in inner.items():
        yield from pieces(part, f"{path}.{name}", (*within, form))


def has_references(form: Form) -> bool:
    return any(map(is_reference, leaves(form)))


def sites_in(form: Form | None) -> Iterator[Site]:
    if type(form) is Container:
        yield from (*filter(None, [form.site]), *sites_in(form.item), *sites_in(form.value))
    elif is_maybe(form):
        yield from sites_in(form.inner)
    elif isinstance(form, tuple):
        yield from (site for part in form for site in sites_in(part))


def without_sites(form: Form) -> Form:
    if type(form) is Container:
        return Container(form.kind, without_sites(form.item), form.value and without_sites(form.value), form.setting)
    if is_maybe(form):
        return maybe(without_sites(form.inner))
    return tuple(map(without_sites, form)) if isinstance(form, tuple) else form


def joined(old: Form, new: Form) -> Form | None:
    """The narrowest form that holds the values of both."""
    if old == UNKNOWN or new == UNKNOWN:
        return new if old == UNKNOWN else old
    if is_maybe(old) or is_maybe(new):
        inner = joined(old.inner if is_maybe(old) else old, new.inner if is_maybe(new) else new)
        return None if inner is None else optional(inner)
    if type(old) is OneOf and type(new) is OneOf:
        both = one_of(*old.options, *new.options)
        return str if len(both.keys) > _MOST_WORDS and _holds_all(str, both) else both
    if type(old) is OneOf:
        return new if _holds_all(new, old) else None
    if type(new) is OneOf:
        return old if _holds_all(old, new) else None
    if type(old) is Container and type(new) is Container:
        item = joined(old.item, new.item)
        value = None if old.value is None or new.value is None else joined(old.value, new.value)
        if old.kind is not new.kind or item is None or (value is None and old.value is not None):
            return None
        return Container(old.kind, item, value, new.setting if old.setting is UNKNOWN else old.setting, old.site)
    if isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new):
        items = [form for pair in zip(old, new, strict=True) if (form := joined(*pair)) is not None]
        return tuple(items) if len(items) == len(old) else None
    return _joined_classes(old, new) if isinstance(old, type) and isinstance(new, type) else None


def _holds_all(form: Form, constants: OneOf) -> bool:
    kind = form.kind if type(form) is Container else form
    return isinstance(kind, type) and all(isinstance(option, kind) for option in constants.options)


def _joined_classes(old: type, new: type) -> type | None:
    if old is new:
        return old
    if issubclass(old, Player) and issubclass(new, Player):  # Every player has the fields of every class.
        return new if issubclass(new, old) else old
    if any(issubclass(old, base) and issubclass(new, base) for base in (Actor, State)):
        return next(base for base in old.__mro__ if issubclass(new, base))
    if issubclass(old, (int, float)) and issubclass(new, (int, float)):
        return float if float in (old, new) else int
    return str if issubclass(old, str) and issubclass(new, str) else None


def spelled(form: Form, *, as_stored: bool = False) -> str:
    """As an annotation. With `as_stored`, forms are spelled alike if their values are stored alike."""

    def inner(*forms: Form | None) -> str:
        return ", ".join(spelled(part, as_stored=as_stored) for part in forms if part is not None)

    match form:
        case Container():
            return f"{form.kind.__name__}[{inner(form.item, None if form.kind is Counter else form.value)}]"
        case OneOf():
            names = map(repr, form.keys) if as_stored else (type(option).__name__ for option in form.options)
            return " | ".join(dict.fromkeys(names)) or "…"
        case tuple():
            return f"tuple[{inner(*form)}]"
    if is_maybe(form):
        return "None" if form.inner == UNKNOWN else f"{inner(form.inner)} | None"
    if as_stored:
        return "Player" if issubclass(form, Player) else f"{form.__module__}.{form.__qualname__}"
    return form.__name__


def is_alike(first: Form, second: Form) -> bool:
    return spelled(first, as_stored=True) == spelled(second, as_stored=True)
