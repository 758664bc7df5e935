"""Tracks which run-time list each name refers to, and compiles assignments to list fields."""

from collections.abc import Callable
from functools import partial

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import deciding, static
from mgc.frontend.model.flow import Options, Unusable, Variable
from mgc.frontend.model.list_homes import Field, Local
from mgc.frontend.model.values import InStorage, ListName, Number, Static, Value, kind_of
from mgc.ir import algebra
from mgc.ir.expressions import TRUE, Binary, Data, Expr, Var
from mgc.ir.statements import Assign, Call, UseList
from mgc.lang.declarations import CompileError
from mgc.lang.lists import StoredList
from mgc.lang.storage import Stored

_FORGOTTEN = Unusable("a list cannot be kept inside this", "Keep it in a variable of its own, or use its field.")


def named(b: Builder, value: Value) -> Value:
    """A name for the list that a field holds now. Any other value stays as it is."""
    if type(value) is not Static or not isinstance(value.value, StoredList):
        return value
    field = b.unit.homes.field(value.value)
    return _new_name(b, field.declared.kind, field, field.identity)


def _new_name(b: Builder, item: type, home: Field | Local, identity: Expr) -> ListName:
    name = ListName(item, b.variable(), b.copied(identity), Local(Var(stored=True)), Var())
    b.emit(Assign(name.mark, TRUE))
    b.assign(name.home, Static(home))
    b.list_names.append(name)
    return name


def new_list(b: Builder, item: Value) -> ListName:
    kind, home, last = static(b, item), Local(Var(stored=True)), b.unit.homes.last_identity
    assert isinstance(kind, type)
    b.emit(Assign(home.contents, Data("[]")))
    b.emit(Assign(last, Binary("+", last, TRUE)))
    return _new_name(b, kind, home, last)


def forget_names(b: Builder, since: int) -> None:
    """Once a statement has kept none of the names that it made, assignments need not look after them."""
    for name in b.list_names[since:]:
        b.forget(name.home)
    del b.list_names[since:]


def _at_home(b: Builder, name: ListName, action: Callable[[Field | Local], Value | None]) -> Value:
    def act(option: Value) -> Value | None:
        assert isinstance(option, Static) and isinstance(option.value, (Field, Local))
        return action(option.value)

    b.flow.bindings.setdefault(name.home, _FORGOTTEN)
    return deciding(b, act, b.read(name.home))


def _homes(b: Builder, name: ListName) -> list[object]:
    """Where it may be at this point."""
    binding = b.flow.bindings.get(name.home)
    options = (name.home.alternatives[index] for index in sorted(binding.indices)) if type(binding) is Options else ()
    return [option.value for option in options if isinstance(option, Static)]


def _use(b: Builder, name: ListName) -> None:
    for home in _homes(b, name):
        if isinstance(home, Field):
            b.emit(UseList(name.mark, home.identity, b.blame))


def place(b: Builder, name: ListName) -> Value:
    _use(b, name)
    return _at_home(b, name, lambda home: InStorage(home.contents, Stored))


def as_field(b: Builder, name: ListName) -> Static | None:
    """What a function of its own can be compiled for, if the list is certain to be in one field."""
    match _homes(b, name):
        case [Field() as field]:
            _use(b, name)
            return Static(field.declared)
    return None


def changes(b: Builder, name: Value) -> Value:
    assert isinstance(name, ListName)
    return Number(b.unit.homes.changes(name.item))


def note_change(b: Builder, name: Value) -> None:
    assert isinstance(name, ListName)
    counter = b.unit.homes.changes(name.item)
    b.emit(Assign(counter, Binary("+", counter, TRUE)))
    _at_home(b, name, lambda home: b.emit(Call(home.copy_to_sharers)) if isinstance(home, Field) else None)


def catch_up(b: Builder, name: Value, copy: Value) -> None:
    assert isinstance(name, ListName) and isinstance(copy, InStorage)

    def update(home: Field | Local) -> None:
        is_there = algebra.compare("==", home.identity, name.identity) if isinstance(home, Field) else None
        take = partial(b.emit, Assign(copy.holder, home.contents))
        b.branch(is_there, take) if is_there else take()

    _at_home(b, name, update)


def assign(b: Builder, declared: StoredList[object], value: Value) -> None:
    """`state.field = value`."""
    field, source = b.unit.homes.field(declared), value
    if not (type(source) is ListName and source.item is declared.kind):
        source = new_list(b, Static(declared.kind))
        b.call(StoredList._fill, source, value)
    _use(b, source)
    _at_home(b, source, partial(_move, b, source, field))
    if is_display(value):
        _rename(b, value, source)


def is_display(value: Value) -> bool:
    """Whether it is a list that has no home in storage yet."""
    return kind_of(value) is list and type(value) is not ListName


def locals_holding(b: Builder, display: Value) -> dict[Variable, Options]:
    return {
        variable: binding
        for variable, binding in b.flow.bindings.items()
        if variable.origin
        and type(binding) is Options
        and display in map(variable.alternatives.__getitem__, binding.indices)
    }


def _rename(b: Builder, display: Value, name: ListName) -> None:
    """A local that held the list display now means the list in the field."""
    for variable, binding in locals_holding(b, display).items():
        if len(binding.indices) == 1:
            b.assign(variable, name)
        else:
            b.flow.bindings[variable] = Unusable(f"`{variable.name}` may be the list in a field now", "Use the field.")


def _move(b: Builder, source: ListName, field: Field, home: Field | Local) -> None:
    if home is field:
        return
    if isinstance(home, Field):
        if home.contents.instance_set is not field.contents.instance_set:
            raise CompileError("an arena cannot share a list with the rest of the game", "Assign a copy: `list(…)`.")
        home.is_shared = field.is_shared = True
    _vacate(b, field)
    b.emit(Assign(field.contents, home.contents))
    b.emit(Assign(field.identity, source.identity))
    if isinstance(home, Local):
        _point(b, b.list_names, home, field)


def _vacate(b: Builder, field: Field) -> None:
    """The names of the field's old list go on to another field that holds it, or else to a copy."""
    names = [name for name in b.list_names if field in _homes(b, name)]

    def put_aside(position: int, home: Field | Local) -> None:
        # The copy is the oldest name's. It outlives the others, and has nothing in its spare home while it is here.
        owner = names[position]
        if home is field:
            b.emit(Assign(owner.spare.contents, field.contents))
            _point(b, names[position + 1 :], field, owner.spare)
        b.assign(owner.home, Static(owner.spare if home is field else home))

    def search(others: list[Field]) -> None:
        if others:
            holds_it = algebra.compare("==", others[0].identity, field.identity)
            b.branch(holds_it, partial(_point, b, names, field, others[0]), partial(search, others[1:]))
        for position in () if others else range(len(names)):
            _at_home(b, names[position], partial(put_aside, position))

    if names:
        search(b.unit.homes.alike(field))


def _point(b: Builder, names: list[ListName], old: Field | Local, new: Field | Local) -> None:
    def moved(name: ListName, home: Field | Local) -> None:
        b.assign(name.home, Static(new if home is old else home))

    for name in [name for name in names if old in _homes(b, name)]:
        _at_home(b, name, partial(moved, name))
