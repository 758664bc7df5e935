"""Shows any value as Python's `str` or `repr` would write it. The result is text to show, and not a string."""

import dataclasses
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from enum import Enum
from functools import partial
from string.templatelib import Template

from mgc.frontend.model import field_names, references
from mgc.frontend.model.builder import Builder, JumpTarget
from mgc.frontend.model.conversions import (
    at_build_time,
    deciding,
    elements,
    enumerated,
    is_group,
    number,
    player,
    static,
)
from mgc.frontend.model.values import (
    NONE,
    Bound,
    Choice,
    Float,
    Inserted,
    Instance,
    InStorage,
    Items,
    Number,
    PlayerRef,
    Range,
    Static,
    TString,
    Value,
    class_member,
    describe,
    kind_of,
)
from mgc.frontend.python import attributes, containers, exceptions, f_strings, iteration
from mgc.ir import algebra
from mgc.ir.expressions import INT_MAX, Binary, Const, Selects, Var
from mgc.ir.statements import Assign
from mgc.lang import primitives, printing
from mgc.lang.declarations import CompileError
from mgc.lang.dicts import View
from mgc.lang.doubles import shortest
from mgc.lang.players import Player
from mgc.lang.state import State
from mgc.lang.storage import Shown
from mgc.lang.text import Icon, Styled
from mgc.minecraft.nbt import snbt_writer

type Piece = str | Value
"""Words, or something that a t-string can show."""

MOST_ITEMS = 100
"""A longer collection ends in `...`, so that looking at one cannot use up the command budget. Inner ones count too."""
_FREE_PIECES = 2
_DEEPEST = 2
"""How often a class is written out inside itself, since the code for each level is compiled apart."""
_WITHIN: ContextVar[tuple[type, ...]] = ContextVar("within", default=())
_SHOWN: ContextVar[Var | None] = ContextVar("shown", default=None)
"""The score that counts the items of the outermost collection, and of all in it."""
_STYLED = (Template, Styled, Icon)


def as_text(parts: list[Piece]) -> Value:
    return TString(tuple(part if isinstance(part, str) else Inserted(part, None, Static("")) for part in parts))


def pieces(b: Builder, value: Value, *, quoted: bool = False) -> list[Piece]:
    """With `quoted` it is what `repr` gives."""
    value, kind = b.pin(value), kind_of(value)
    if type(value) is Choice and value.split:
        return [
            deciding(b, lambda option: _gathered(b, lambda to: _add(b, to, pieces(b, option, quoted=quoted))), value)
        ]
    if type(value) is Number and references.is_reference(value):
        return [_gathered(b, partial(_add_state, b, value, quoted))]
    if type(value) is Choice or (type(value) is Float and value.choice):
        return [_one_of(b, enumerated(value), quoted)]
    if own := _own_method(b, kind, quoted):
        return pieces(b, b.call(own, value))
    if type(value) is Number and issubclass(kind, (bool, Enum)):
        return [_one_of(b, enumerated(value), quoted)]
    if exceptions.is_exception(value):
        return pieces(b, exceptions.text(b, value, "r" if quoted else None))
    if type(value) is Float:
        return [_of_float(b, value)]
    if type(value) is PlayerRef:
        return [value if value.var.is_bound else _gathered(b, partial(_add_one, b, value))]
    if type(value) is Number or issubclass(kind, _STYLED):
        return [value]
    if type(value) is TString or (type(value) is InStorage and kind in (str, Shown)):
        return _quoted(b, value) if quoted else [value]
    if is_group(value) or (issubclass(kind, State) and hasattr(kind, "_each")):
        return _looped(b, value, "[]", partial(pieces, b, quoted=True))
    if type(value) is Static and isinstance(value.value, State):
        return _with_fields(
            b, value, [name for name in field_names.of_state(b.unit.layout, value.value) if name[0] != "_"]
        )
    if issubclass(kind, View):
        step = attributes.get(b, value, "_read")
        name = next(word for word in ("item", "value", "key") if word in _name_of(b, step))
        return [f"dict_{name}s(", *_looped(b, value, "[]", partial(pieces, b, quoted=True)), ")"]
    if dataclasses.is_dataclass(kind) and (type(value) is not Static or not _is_plain(value.value)):
        return _with_fields(b, value, [field.name for field in dataclasses.fields(kind) if field.repr])
    if type(value) is Static and _is_plain(value.value):
        return [str(at_build_time(repr if quoted else str, value.value).value)]
    return _of_collection(b, value) or _refused(value)


def _of_float(b: Builder, value: Value) -> Value:
    """A digit takes some 250 commands, so each counts as an item."""
    text = f_strings.text_of(b, value)
    if total := _SHOWN.get():
        letters = number(b.call(len, Static(shortest.SPELLED)))
        b.emit(Assign(total, Binary("+", total, Binary("-", letters, Const(_FREE_PIECES)))))
    return text


def _quoted(b: Builder, text: Value) -> list[Piece]:
    """Escaping takes much code, which a game should not carry only for the sake of `fields`."""
    return [f_strings.text_of(b, text, "r")] if b.is_called_by_author and kind_of(text) is str else ["'", text, "'"]


def _refused(value: Value) -> list[Piece]:
    if type(value) is Instance or type(value) is Static:
        hint = f"Print its attributes, or give `{kind_of(value).__name__}` a `__repr__` method."
    else:
        hint = "Print the values that it stands for."
    raise CompileError(f"{describe(value)} cannot be printed", hint)


def _own_method(b: Builder, kind: type, quoted: bool) -> Callable[..., object] | None:
    method = class_member(kind, "__repr__" if quoted else "__str__")
    method = class_member(kind, "__repr__") if method is object.__str__ else method
    closure = b.unit.closure(method)
    return closure.original if closure and not closure.scope.source.is_builtin and b.is_called_by_author else None


def _is_plain(constant: object) -> bool:
    """Whether Python can write it at build time, since nothing in it changes in the game or from build to build."""
    if isinstance(constant, (tuple, list, set, frozenset)):
        return all(map(_is_plain, constant)) and not (isinstance(constant, (set, frozenset)) and len(constant) > 1)
    if isinstance(constant, dict):
        return all(map(_is_plain, (*constant, *constant.values())))
    if is_group(Static(constant)) or isinstance(constant, State):
        return False
    if dataclasses.is_dataclass(constant) and not isinstance(constant, type):
        return all(_is_plain(getattr(constant, field.name)) for field in dataclasses.fields(constant) if field.repr)
    return " at 0x" not in str(at_build_time(repr, constant).value)


def _with_fields(b: Builder, value: Value, names: list[str]) -> list[Piece]:
    kind, outer = kind_of(value), _WITHIN.get()
    if outer.count(kind) == _DEEPEST:
        return [f"{kind.__qualname__}(...)"]
    with _WITHIN.set((*outer, kind)):
        shown = [[f"{name}=", *pieces(b, attributes.get(b, value, name), quoted=True)] for name in names]
    return [f"{kind.__qualname__}(", *joined(shown, [", "]), ")"]


def joined(items: list[list[Piece]], separator: list[Piece]) -> list[Piece]:
    return [piece for position, item in enumerate(items) for piece in (*separator * bool(position), *item)]


def _of_collection(b: Builder, value: Value) -> list[Piece]:
    kind, show = kind_of(value), partial(pieces, b, quoted=True)

    def entry(pair: Value) -> list[Piece]:
        return joined([show(side) for side in elements(pair) or ()], [": "])

    if type(value) is Range:
        ends = (value.start, value.stop, *[value.step] * (value.step != Const(1)))
        return ["range(", *joined([show(Number(end)) for end in ends], [", "]), ")"]
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return _with_fields(b, value, list(kind._fields))
    if issubclass(kind, Mapping):
        if type(value) is Static and isinstance(table := value.value, Mapping):
            return ["{", *joined([entry(Static(pair)) for pair in table.items()], [", "]), "}"]
        if kind is Counter:
            ranked = attributes.call_method(b, value, "most_common" if b.is_called_by_author else "items")
            return ["Counter(", *_looped(b, ranked, "{}", entry, if_empty=""), ")"]
        entries = _looped(b, attributes.call_method(b, value, "items"), "{}", entry)
        if kind is defaultdict:
            return ["defaultdict(", *_factory(containers.setting_of(b, value)), ", ", *entries, ")"]
        return entries
    if kind is deque and containers.is_container(value):
        most = containers.setting_of(b, value)
        return ["deque(", *_looped(b, value, "[]", show), ")" if most is None else f", maxlen={most})"]
    if kind is frozenset:
        return ["frozenset(", *_looped(b, value, "{}", show, if_empty=""), ")"]
    if not issubclass(kind, (tuple, list, set, frozenset)):
        return []
    brackets = "()" if issubclass(kind, tuple) else "[]" if issubclass(kind, list) else "{}"
    if type(value) in (Items, Static) and (items := elements(value)) is not None:
        comma = "," * (brackets == "()" and len(items) == 1)
        return [brackets[0], *joined([show(item) for item in items], [", "]), comma, brackets[1]]
    return _looped(b, value, brackets, show, if_empty="set()" if brackets == "{}" else None)


def _factory(maker: object) -> list[Piece]:
    return [repr(maker) if maker is None or isinstance(maker, type) else "<function>"]


def _name_of(b: Builder, method: Value) -> str:
    function = method.function if type(method) is Bound else method
    return str(getattr(static(b, function), "__name__", ""))


def _looped(
    b: Builder, source: Value, brackets: str, show: Callable[[Value], list[Piece]], if_empty: str | None = None
) -> list[Piece]:
    def fill(gathered: Value) -> None:
        b.emit(Assign(count := Var(), Const(0)))
        total = _SHOWN.get() or count

        def visit(end: JumpTarget, item: Value) -> None:
            def cut_short() -> None:
                _add(b, gathered, ["..."])
                b.jump(end)

            b.branch(algebra.nonzero(count), partial(_add, b, gathered, [", "]))
            b.branch(algebra.within(total, MOST_ITEMS, INT_MAX), cut_short)
            for counter in dict.fromkeys((count, total)):
                b.emit(Assign(counter, Binary("+", counter, Const(1))))
            with _SHOWN.set(total):
                _add(b, gathered, show(item))

        _add(b, gathered, [brackets[0]])
        b.block(lambda end: iteration.each(b, source, partial(visit, end)))
        _add(b, gathered, [brackets[1]])
        if if_empty is not None:
            b.branch(algebra.within(count, 0, 0), lambda: b.call(primitives.copy_data, gathered, Static([if_empty])))

    return [_gathered(b, fill)]


def _one_of(b: Builder, choice: Value, quoted: bool) -> Value:
    """Tests in a row take one line each, where a search tree would take files."""
    assert type(choice) is Choice

    def add(gathered: Value, option: Value) -> None:
        _add(b, gathered, pieces(b, option, quoted=quoted))

    def fill(gathered: Value) -> None:
        for key, option in choice.options.items():
            if (is_chosen := algebra.within(choice.selector, key, key)) != Const(0):
                b.branch(is_chosen, partial(add, gathered, option))

    return _gathered(b, fill)


def _gathered(b: Builder, fill: Callable[[Value], object]) -> Value:
    gathered = b.call(primitives.new_storage)
    b.call(primitives.copy_data, gathered, Static([""]))
    fill(gathered)
    assert type(gathered) is InStorage
    return InStorage(gathered.holder, Shown)


def _add(b: Builder, gathered: Value, parts: list[Piece]) -> None:
    for part in parts:
        if isinstance(part, str):
            b.call(printing.add_words, gathered, Static(snbt_writer.write(part)))
        elif type(part) is Number:
            b.call(printing.add_number, gathered, part)
        elif type(part) is InStorage:
            b.call(printing.add_stored, gathered, part)
        elif type(part) is PlayerRef:
            _add_one(b, part, gathered)
        elif type(part) is TString:
            for inner in part.parts:
                _add(b, gathered, [inner] if isinstance(inner, str) else _of_hole(b, inner))
        else:
            b.call(printing.add_text, gathered, part)


def _of_hole(b: Builder, hole: Inserted) -> list[Piece]:
    if type(hole.spec) is Static and not hole.spec.value:
        return pieces(b, hole.value, quoted=hole.conversion in ("r", "a"))
    unset = dict.fromkeys(("click", "hover", "font"), NONE)
    return [Instance(Styled, {"text": TString((hole,)), "style": Static(""), **unset}, True)]


def _add_state(b: Builder, reference: Number, quoted: bool, gathered: Value) -> None:
    """Without a method of the author's it is named as it is stored, since its fields could lead back to it."""

    def add_words(low: int, high: int, parts: list[Piece]) -> None:
        b.branch(algebra.within(reference.expr, low, high), partial(_add, b, gathered, parts))

    def add_own(state: Value) -> None:
        _add(b, gathered, pieces(b, state, quoted=quoted))

    add_words(0, 0, ["None"])
    if _own_method(b, reference.kind, quoted):
        b.branch(algebra.nonzero(reference.expr), lambda: deciding(b, add_own, enumerated(reference)))
        return
    for code, state in references.targets(reference.kind).items():
        if instances := state._state_instances:
            number = Number(Binary("-", reference.expr, Const(code)))
            add_words(code + 1, code + instances.count, [instances.name, number, f".{state._state_key}".rstrip(".")])
        else:
            add_words(code, code, [references.names(type(state))[code]])


def _add_one(b: Builder, who: PlayerRef, gathered: Value) -> None:
    """One who is absent tests as None, and has no name that the game could show."""
    held, everyone = player(b, who), Static("@a" if issubclass(who.kind, Player) else "@e")

    def add_name() -> None:
        b.call(printing.add_name, gathered, everyone, b.call(primitives.id_of, who))

    if held.is_bound:
        add_name()
    else:
        b.branch(Selects(held), add_name, partial(_add, b, gathered, ["None"]))
