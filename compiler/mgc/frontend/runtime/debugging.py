"""Builds the functions by which an op looks into a running game: `prints`, `fields` and `fields/player`."""

from collections.abc import Callable, Sequence
from functools import partial

from mgc.base.messages import Catalogue
from mgc.frontend.intrinsics import instances
from mgc.frontend.model import field_names
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import Number, PlayerRef, Static, Value
from mgc.frontend.python import attributes, prints, reprs
from mgc.frontend.python.reprs import Piece
from mgc.frontend.runtime import exports
from mgc.ir import algebra
from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import PLAYERS, TRUE, Expr, InstanceSet, Matching, Var, bound_player
from mgc.ir.functions import PRINTING, Function
from mgc.ir.holes import Hole, Use
from mgc.ir.program import Export, Program, reached_from
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Run
from mgc.lang import players, printing
from mgc.lang.declarations import CompileError, current
from mgc.lang.source_lines import is_called_in_a_function, is_library
from mgc.lang.state import Declared, State

type _Fields = list[tuple[str, Value, str]]
"""The label, the owner and the name of each."""

_MOST_PLAYERS = 16


def offer_prints(unit: Unit, entry_module: str) -> None:
    """A control panel may be compiled before the first `print` is, so its button goes by the source."""
    if is_called_in_a_function(entry_module, "print") and "prints" not in unit.contents.exports:
        unit.game.function(printing.toggle_prints, name="prints", panel="Show or hide what the game prints")


def add_prints(unit: Unit, program: Program) -> None:
    is_offered = printing.toggle_prints in unit.contents.exports.values()
    if not (_settle_replies(program) or is_offered or prints.is_used(program)):
        return
    if not is_offered:
        program.exports += exports.exported(unit, _free(program, "prints"), printing.toggle_prints)
        unit.compile_pending()
    program.load.body = (Run.of(("scoreboard players add ", Hole(Use.SCORE, PRINTING), " 0")), *program.load.body)


def _settle_replies(program: Program) -> bool:
    """Keeps what passes a `reply` on only where the console can come. Tells whether there is such a place."""
    asked = (export.function for export in program.exports if not export.function.path.startswith("mgc/"))
    reached = {function for entry in asked if not entry.executor for function in reached_from(entry)}
    replying = [function for function in program.functions() if any(map(prints.is_passing_on, function.statements))]

    def settled(is_reached: bool, statement: Statement) -> Body:
        if not prints.is_passing_on(statement):
            return (statement,)
        return statement.inner if is_reached else ()

    for function in replying:
        function.body = rewrite(function.body, partial(settled, function in reached))
    return not reached.isdisjoint(replying)


def _free(program: Program, path: str) -> str:
    return f"mgc/{path}" if any(export.function.path == path for export in program.exports) else path


def add_fields(unit: Unit, program: Program, states: Sequence[State]) -> None:
    if unit.diagnostics:
        return
    layout, views = unit.layout, list[Callable[[Builder], object]]()
    for state in states:
        if not state._state_instances and not is_library(type(state).__module__) and (fields := _of(unit, state)):
            title = type(state).__name__ + (f"({state._state_key!r})" if state._state_key else "")
            views.append(partial(_show, [title], fields))
    for declared in dict.fromkeys(filter(None, (state._state_instances for state in states))):
        if fields := [field for part in declared.parts for field in _of(unit, part)]:
            views.append(partial(_show_instances, layout.instance_set(declared), fields))
    of_players = {
        (owner, name): None
        for kind in list(layout.classes())
        for name, owner in field_names.of_class(layout, kind).items()
        if issubclass(kind, players.Player) and not is_library(owner.__module__)
    }
    if of_players:
        views.append(partial(_show_players, list(of_players), lambda _: TRUE))
        chosen = Var("player", fixed=True, population=PLAYERS)
        one = partial(_show_players, list(of_players), partial(algebra.compare, "==", chosen))
        _export(unit, program, "fields/player", [one], chosen)
    if views:
        _export(unit, program, "fields", views)


def _export(
    unit: Unit, program: Program, path: str, views: Sequence[Callable[[Builder], object]], *parameters: Var
) -> None:
    function = Function(_free(program, path), "the fields", None, parameters)
    program.exports.append(Export(function, frozenset(parameters)))
    unit.schedule(function, None, lambda b: [view(b) for view in views])
    catalogue, current().catalogue = current().catalogue, Catalogue()  # Names of fields are not to be translated.
    unit.compile_pending()
    current().catalogue = catalogue


def _of(unit: Unit, state: State) -> _Fields:
    """The author's own, and those of the library's that are public and tell how a round stands."""
    path = f"{state._state_key}." if state._state_instances and state._state_key else ""
    return [
        (path + name, Static(state), name)
        for name, owner in field_names.of_state(unit.layout, state).items()
        if not is_library(owner.__module__)
        or not ("._" in f".{path}{name}" or isinstance(vars(owner).get(name), Declared))
    ]


def _show_instances(instance_set: InstanceSet, fields: _Fields, b: Builder) -> None:
    title: list[Piece] = [f"{instance_set.name.capitalize()} ", Number(instance_set.number)]
    instances.for_each(b, instance_set, f"mgc/fields/{instance_set.name}", partial(_show, title, fields))


def _show_players(declared: list[tuple[type, str]], is_wanted: Callable[[Var], Expr], b: Builder) -> None:
    who, names = bound_player("player"), [name for _, name in declared]
    fields: _Fields = [
        (name if names.count(name) == 1 else f"{owner.__name__}.{name}", PlayerRef(who, owner), name)
        for owner, name in declared
    ]
    group = Matching(who, is_wanted(who))
    show = partial(_show, [PlayerRef(who, players.Player)], fields, b)
    b.fork(group, show, limit=_MOST_PLAYERS if group.where == TRUE else None)


def _show(title: list[Piece], fields: _Fields, b: Builder) -> None:
    shown = [[Static(t"{label:gray}"), "=", *_value(b, owner, name)] for label, owner, name in fields]
    b.call(players.reply, reprs.as_text([*title, ": ", *reprs.joined(shown, [", "])]))


def _value(b: Builder, owner: Value, name: str) -> list[Piece]:
    """A game must not be refused for a value that it never shows itself, such as a `Flag` of many members."""
    roll_back = b.checkpoint()
    try:
        return reprs.pieces(b, attributes.get(b, owner, name), quoted=True)
    except CompileError:
        roll_back()
        return ["..."]
