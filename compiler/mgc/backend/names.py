"""Names in the pack: functions, objectives, score holders and tags. It also records which are in use."""

import re
from functools import lru_cache

from mgc.base.immutable import by_value
from mgc.ir.expressions import Cell, Column, InstanceSet, Var, literal
from mgc.ir.functions import PRINTING, Function
from mgc.ir.naming import word as word

_LONGEST_SEGMENT = 48


@by_value
class Score:
    holder: str
    objective: str

    def __str__(self) -> str:
        return f"{self.holder} {self.objective}"


@lru_cache(maxsize=4096)
def _path(name: str, longest: int | None) -> str:
    return "/".join([_segment(segment, longest) for segment in name.split("/") if segment != ".."])


@lru_cache(maxsize=4096)
def _segment(name: str, longest: int | None) -> str:
    legal = re.sub(r"[^a-z0-9_-]", "_", name.lower())[:longest]
    # Windows reserves these file names, whatever their extension.
    return legal + "_" if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", legal) else legal or "_"


class _Unique:
    def __init__(self) -> None:
        self._counts: dict[str, int] = {}

    def claim(self, name: str) -> str:
        candidate = name
        while candidate in self._counts:
            self._counts[name] += 1
            candidate = f"{name}_{self._counts[name]}"
        self._counts[candidate] = 1
        return candidate


class Names:
    def __init__(self, namespace: str) -> None:
        self.namespace = namespace
        self.storage = f"{namespace}:mgc"
        self.locals = f"{namespace}.local"
        self.state = f"{namespace}.state"
        self.constants = f"{namespace}.const"
        self.ids = f"{namespace}.id"
        self.used_constants: set[int] = set()
        self.used_cells: dict[Cell, Score] = {}
        self.used_columns: dict[Column, str] = {}
        self.used_tags: dict[str, None] = {}
        self.uses_players = False
        self.uninstaller = f"{namespace}:mgc/uninstall"
        self._paths = _Unique()
        self._holders = _Unique()
        self._functions: dict[Function, str] = {}
        self._resumers: dict[Function, str] = {}
        self.headcounts: dict[Function, Cell] = {}
        """The functions that start by counting the players, and where they keep the number."""
        self._prefixes: dict[Function, str] = {}
        self._variables: dict[Var, str] = {}

    def new_function(self, path: str, longest: int | None = _LONGEST_SEGMENT) -> str:
        return f"{self.namespace}:{self._paths.claim(_path(path, longest))}"

    def export(self, function: Function) -> None:
        """People type this name, so it is never shortened."""
        self._functions[function] = self.new_function(function.path, None)

    def function(self, function: Function) -> str:
        if function not in self._functions:
            self._functions[function] = self.new_function(function.path)
        return self._functions[function]

    def copy_of(self, name: str, instance_set: InstanceSet, number: str) -> str:
        """Where one instance has its own copy of a function."""
        return f"{self.namespace}:{instance_set.name}_{number}/{name.partition(':')[2]}"

    def resumer(self, task: Function) -> str:
        if task not in self._resumers:
            self._resumers[task] = self.new_function(f"{self.function(task).partition(':')[2]}/resume")
        return self._resumers[task]

    def _holder(self, var: Var, function: Function) -> str:
        if var not in self._variables:
            if function not in self._prefixes:
                # Only a task's locals are still needed while another instance of it runs.
                instance = (
                    f"-{function.instance_set.mark}"
                    if function.instance_set and function.resume_point is not None
                    else ""
                )
                self._prefixes[function] = self._holders.claim(word(function.path.rpartition("/")[2])) + instance
            self._variables[var] = self._holders.claim(f"{self._prefixes[function]}.{word(var.name) or 'tmp'}")
        return self._variables[var]

    def variable(self, var: Var, function: Function) -> Score:
        return Score(f"#{self._holder(var, function)}", self.locals)

    def tag(self, player: Var, function: Function) -> str:
        tag = f"{self.namespace}.{self._holder(player, function)}"
        self.used_tags[tag] = None
        return tag

    def scratch(self, number: int) -> Score:
        return Score(f"#{number}", self.locals)

    def constant(self, value: int) -> Score:
        self.used_constants.add(value)
        return Score(f"#{value}", self.constants)

    def cell(self, cell: Cell) -> Score:
        if cell is PRINTING:
            self.used_tags[f"{self.namespace}.prints"] = None
            return Score(f"#{cell.name}", self.locals)
        if cell.instance_set and (number := literal(cell)):
            self.used_constants.update(range(1, cell.instance_set.count + 1))
            return Score(f"#{number}", self.constants)
        if cell not in self.used_cells:
            self.used_cells[cell] = Score(f"#{word(cell.name)}", self.state)
        return self.used_cells[cell]

    def column(self, column: Column) -> str:
        self.uses_players = True
        return self.used_columns.setdefault(column, f"{self.namespace}.{word(column.name)}")
