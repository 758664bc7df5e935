"""Writes the files out, with a number in each place where a line has an instance's mark.

A file that depends on its instance is written once, as a macro that takes the number:

    $scoreboard players add #arena$(arena).round game.state 1
    $function game:next_round {arena:$(arena)}

The game keeps eight filled-in forms of a macro, which is as many as there are arenas, so it parses each only once.
Still, such a call costs as much as several commands. So a file that runs on most ticks gets a plain copy for each
instance, in a folder such as `arena_1`. Where those are too many, the rest get one for the first instance, which is
the busiest on most servers, and stay macros for the others.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile

from mgc.backend.lines import CALL, CHOSEN, JUMP, Callee, File, Line, Output, Test
from mgc.backend.linking.text import file_text
from mgc.base.recursion import release
from mgc.ir.analysis.frequencies import OFTEN, SELDOM
from mgc.ir.expressions import InstanceSet

_MOST_COPIED_FILES, _MOST_COPIED_LINES = 22, 250
_MOST_FILES_FOR_THE_FIRST = 64
_BETWEEN = OFTEN / 4
"""A branch that the tick jumps through is worth a copy from here up, as the macro would lead on to further macros."""
_MOST_REPEATED_LINES, _MOST_SHORTCUTS = 3, 2


class Instantiation:
    def __init__(self, output: Output, instance_sets: list[InstanceSet]) -> None:
        self._files, self._names, self._instance_sets = output.files, output.names, instance_sets
        self._instance_set_of: dict[str, InstanceSet] = {}
        """The files that depend on their instance."""
        self._copied: set[str] = set()
        self._copied_for_the_first: set[str] = set()
        self._entrances: dict[str, str] = {}
        self._find_dependent_files()
        self._choose_copied_files()
        for name, file in list(self._files.items()):
            if name not in self._instance_set_of:
                self._repeat_for_each_instance(name, file)
                file.lines = [one for line in file.lines for one in (*self._shortcuts(line), line)]
        for callee in [line.callee for file in self._files.values() for line in file.lines if line.callee]:
            if callee.instance == CHOSEN and callee.name in self._copied and callee.name not in self._entrances:
                self._add_entrance(callee.name)

    def _marked(self, line: Line) -> InstanceSet | None:
        text = line.start
        for instance_set in self._instance_sets:
            if instance_set.mark in text:
                return instance_set
        return None

    def _find_dependent_files(self) -> None:
        callers = defaultdict(list)
        pending: list[tuple[str, InstanceSet]] = []
        for name, file in self._files.items():
            if instance_set := file.function and file.function.instance_set:
                if file.takes_no_arguments or any(map(self._marked, file.lines)):
                    pending.append((name, instance_set))
                for line in file.lines:
                    if line.callee and line.callee.instance is None:
                        callers[line.callee.name].append(name)
        for name, instance_set in pending:
            if name not in self._instance_set_of:
                self._instance_set_of[name] = instance_set
                pending += [(caller, instance_set) for caller in callers[name]]

    def _choose_copied_files(self) -> None:
        for name, instance_set in self._instance_set_of.items():
            file = self._files[name]
            if instance_set.count == 1 or file.takes_no_arguments or any(map(_cannot_be_a_macro, file.lines)):
                self._copied.add(name)
        files_left, lines_left = _MOST_COPIED_FILES, _MOST_COPIED_LINES
        for name in self._busiest_files():
            file = self._files[name]
            if name in self._copied or file.is_looked_for:
                continue
            if file.frequency >= OFTEN and files_left and len(file.lines) <= lines_left:
                self._copied.add(name)
                files_left, lines_left = files_left - 1, lines_left - len(file.lines)
            elif len(self._copied_for_the_first) < _MOST_FILES_FOR_THE_FIRST:
                self._copied_for_the_first.add(name)

    def _busiest_files(self) -> list[str]:
        """The tick's way through the tasks comes first, in its own order, as each task starts with its likeliest wait.

        The guess for the body of a fork is higher, but many a fork finds nobody.
        """
        frequencies = {name: file.frequency for name, file in self._files.items()}
        found: dict[str, None] = {}

        def follow(name: str, is_on_the_way: bool) -> None:
            for line in self._files[name].lines:
                callee = line.callee.name if line.callee and not line.forks else ""
                if callee in self._instance_set_of and callee not in found:
                    is_steady = frequencies[callee] >= OFTEN
                    if is_steady or (is_on_the_way and line.returns and frequencies[callee] >= _BETWEEN):
                        found[callee] = None
                        follow(callee, is_steady)

        for name in self._files:
            if name not in self._instance_set_of and frequencies[name] >= 1:
                follow(name, False)
        release(follow)
        others = (name for name in self._instance_set_of if name not in found and frequencies[name] >= OFTEN)
        return [*found, *sorted(others, key=lambda name: -frequencies[name])]

    def _has_a_copy(self, name: str, number: str) -> bool:
        return name in self._copied or (number == "1" and name in self._copied_for_the_first)

    def _repeat_for_each_instance(self, name: str, file: File) -> None:
        """In a file of no instance, a line about one is meant for all. A long row of them gets a file of its own."""
        lines: list[Line] = []
        for instance_set, found in groupby(
            file.lines, lambda line: self._marked(line) or self._called_instance_set(line)
        ):
            row = list(found)
            if instance_set is None:
                lines += row
                continue
            is_plain = not any(line.returns or line.macro or _cannot_be_a_macro(line) for line in row)
            if is_plain and len(row) > _MOST_REPEATED_LINES and instance_set.count > 1:
                step = self._names.new_function(f"{name.partition(':')[2]}/each_{instance_set.name}")
                self._files[step], self._instance_set_of[step] = File(file.header, row), instance_set
                row = [Line(CALL, span=row[0].span, callee=Callee(step))]
            lines += [
                _numbered(line, instance_set, number) for line in row for number in range(1, instance_set.count + 1)
            ]
        file.lines = lines

    def _shortcuts(self, jump: Line) -> list[Line]:
        """The tested exits with which a macro starts, for the jump's instance. One that is taken spares the call."""
        callee = jump.callee
        if not (callee and callee.instance == 1 and _is_a_tested_exit(jump) and (jump.frequency or 0) >= SELDOM):
            return []
        if self._has_a_copy(callee.name, "1") or callee.name not in self._instance_set_of:
            return []
        exits = takewhile(_is_a_tested_exit, self._files[callee.name].lines[:_MOST_SHORTCUTS])
        return [_numbered(line.behind(jump.clauses), self._instance_set_of[callee.name], 1) for line in exits]

    def _called_instance_set(self, line: Line) -> InstanceSet | None:
        return self._instance_set_of.get(line.callee.name) if line.callee and line.callee.instance is None else None

    def _add_entrance(self, name: str) -> None:
        """Only a macro can call the copy whose number is in storage."""
        if (instance_set := self._instance_set_of[name]).count > 1:
            self._entrances[name] = entrance = self._names.new_function(f"{name.partition(':')[2]}/enter")
            jump = Line(JUMP, returns=True, callee=Callee(name))
            self._files[entrance], self._instance_set_of[entrance] = (
                File(f"Chooses one {instance_set.name}", [jump]),
                instance_set,
            )

    def written(self) -> Iterator[tuple[str, str]]:
        for name, file in self._files.items():
            instance_set = self._instance_set_of.get(name)
            for number in map(str, range(1, instance_set.count + 1)) if instance_set else ():
                if self._has_a_copy(name, number):
                    yield self._path(name, number), self._text(file, instance_set, number)
            if name not in self._copied:
                yield name, self._text(file, instance_set, f"$({instance_set.name})" if instance_set else "")

    def _path(self, name: str, number: str) -> str:
        instance_set = self._instance_set_of[name]
        has_folder = instance_set.count > 1 or self._files[name].takes_no_arguments
        return self._names.copy_of(name, instance_set, number) if has_folder else name

    def _text(self, file: File, instance_set: InstanceSet | None, number: str) -> str:
        """`number` stands for the instance: digits, or the macro's variable."""
        variable = number if not number.isdecimal() else ""
        commands: list[tuple[Line, str]] = []
        for line in file.lines:
            text = line.start.replace(instance_set.mark, number) if instance_set else line.start
            spelled: tuple[str, ...] = (text,)
            if line.callee:
                *before, target = self._calling(line.callee, number)
                spelled = (*before, f"{text} {target}")
            for command in spelled:
                commands.append((line, "$" + command if line.macro or (variable and variable in command) else command))
        return file_text(file.header, commands)

    def _calling(self, callee: Callee, own_number: str) -> tuple[str, ...]:
        """Any command that has to come before the call, and then the callee's name with its arguments."""
        instance_set, storage = self._instance_set_of.get(callee.name), f"storage {self._names.storage} arguments"
        stored = f" with {storage}" * callee.is_macro
        if instance_set is None:
            return (callee.name + stored,)
        if callee.instance == CHOSEN and instance_set.count > 1:
            return (f"{self._entrances.get(callee.name, callee.name)} with {storage}",)
        number = "1" if instance_set.count == 1 else own_number if callee.instance is None else str(callee.instance)
        if self._has_a_copy(callee.name, number):
            return (self._path(callee.name, number) + stored,)
        if callee.is_macro:
            return f"data modify {storage}.{instance_set.name} set value {number}", callee.name + stored
        return (f"{callee.name} {{{instance_set.name}:{number}}}",)


def _numbered(line: Line, instance_set: InstanceSet, number: int) -> Line:
    callee = line.callee and replace(line.callee, instance=line.callee.instance or number)
    return replace(line, command=line.start.replace(instance_set.mark, str(number)), clauses=(), callee=callee)


def _is_a_tested_exit(line: Line) -> bool:
    """Whether it either leaves its file or does nothing at all."""
    is_tested = bool(line.clauses) and all(isinstance(one, Test) and one.reads is not None for one in line.clauses)
    return is_tested and line.returns and not line.macro and not (line.callee and line.callee.is_macro)


def _cannot_be_a_macro(line: Line) -> bool:
    """The game would take a `$(` in someone's text for a variable."""
    return not line.macro and "$(" in line.start
