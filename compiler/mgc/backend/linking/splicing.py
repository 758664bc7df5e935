"""Moves the lines of a branch into the file that calls it, so that the branch needs no file.

At the end of a file this costs nothing:

    execute if A run function part     =>    execute unless A run return 0
                                             first
                                             second

Anywhere else each line has to be tested, so that is done only in code that seldom runs:

    execute if A run function part     =>    execute if A run first
                                             execute if A run second
"""

from dataclasses import replace

from mgc.backend.lines import CALL, JUMP, File, Line, Output, Test
from mgc.backend.linking.calls import callees_first, references
from mgc.ir.analysis.frequencies import IN_BURSTS, SELDOM
from mgc.ir.expressions import Location, Shared, Var

_FEW_LINES = 6
_TESTS, _TESTS_IN_BURSTS = 30, 10
"""Each costs a unit of the command budget."""
_MOST_TESTS = 4


def splice_parts(output: Output) -> None:
    files = output.files
    uses, with_results = references(files), _those_with_results(files)
    for name in callees_first(files):
        file = files[name]
        splicer = _Splicer(output, file, name in with_results)
        for position in reversed(range(len(file.lines))):
            line = file.lines[position]
            if not line.callee or line.callee.is_macro or uses[line.callee.name] > 1 or line.callee.name == name:
                continue
            part = files[line.callee.name]
            if not part.is_part:
                continue
            body = [inner if inner.span else replace(inner, span=line.span) for inner in part.lines]
            if (lines := splicer.spliced(line, body, file.lines[position + 1 :])) is not None:
                file.lines[position:] = lines
                del files[line.callee.name]


def _those_with_results(files: dict[str, File]) -> set[str]:
    found = [name for name, file in files.items() if file.gives_result]
    seen = set(found)
    for name in found:
        for line in files[name].lines:
            if line.callee and line.returns and line.callee.name not in seen and files[line.callee.name].is_part:
                seen.add(line.callee.name)
                found.append(line.callee.name)
    return seen


class _Splicer:
    def __init__(self, output: Output, file: File, gives_result: bool) -> None:
        self._names, self._file, self._gives_result = output.names, file, gives_result

    def spliced(self, call: Line, body: list[Line], rest: list[Line]) -> list[Line] | None:
        """The lines that stand for a call and all that follows it."""
        tests = [clause for clause in call.clauses if isinstance(clause, Test)]
        if len(tests) < len(call.clauses) or call.command not in (CALL, JUMP):
            return None
        leaves = call.returns or (not rest and not self._gives_result)
        if not leaves and any(line.returns for line in body):
            return None
        if leaves and self._gives_result and not (body and body[-1].always_returns):
            return None
        if not tests:
            return body if leaves else body + rest
        exits = self._exits(call, tests, rest) if leaves else None
        # An exit would keep this file from being spliced in turn.
        is_better_tested = self._file.is_part and len(body) <= _FEW_LINES and not any(line.returns for line in body)
        may_be_tested = 0 < len(body) + _tests_in(body) <= _allowance(call) and (not exits or is_better_tested)
        if may_be_tested and (
            tested := self._each_tested(call, tests, _leaving(body) if call.returns and rest else body)
        ):
            return tested + rest
        return exits and exits + body

    def _exits(self, call: Line, tests: list[Test], rest: list[Line]) -> list[Line] | None:
        """Lines that finish the file if any of the tests fails."""
        way_out = rest[0] if rest else Line("return 0", span=call.span, returns=True)
        if len(rest) > 1 or (self._gives_result and not (rest and way_out.returns)):
            return None
        if len(tests) > 1 and (way_out.callee or not _allowance(call)):
            return None
        leaving = way_out.leaving()
        return [leaving.behind([test.opposite()]) for test in tests] if leaving else None

    def _each_tested(self, call: Line, tests: list[Test], body: list[Line]) -> list[Line] | None:
        deepest = max(sum(isinstance(clause, Test) for clause in line.clauses) for line in body)
        earlier = [line for line in body[:-1] if not line.returns]
        if deepest + len(tests) <= _MOST_TESTS and all(_stays(test, line) for test in tests for line in earlier):
            return [line.behind(tests) for line in body]
        function = self._file.function
        if deepest >= _MOST_TESTS or function is None or (function.recursive and any(line.callee for line in earlier)):
            return None
        flag = Var("taken")
        score, writes = self._names.variable(flag, function), frozenset[Location]({flag})
        if len(tests) == 1:
            asking = [Line("", (f"store success score {score}", *tests), call.span, writes=writes)]
        else:  # A test that fails in the middle of a line stores nothing.
            asking = [
                Line(f"scoreboard players set {score} 0", span=call.span, writes=writes),
                Line(f"scoreboard players set {score} 1", tuple(tests), call.span, writes=writes),
            ]
        is_taken = Test(True, f"score {score} matches 1", writes)
        return asking + [line.behind([is_taken]) for line in body]


def _allowance(line: Line) -> int:
    """How many tests a call may give way to. Of an author's code the guess knows little, so it has to say never."""
    if (
        line.frequency is None
        or line.frequency >= SELDOM
        or (line.frequency and line.span and not line.span.is_library)
    ):
        return 0
    return _TESTS_IN_BURSTS if line.frequency >= IN_BURSTS else _TESTS


def _tests_in(lines: list[Line]) -> int:
    return sum(isinstance(clause, Test) for line in lines for clause in line.clauses)


def _leaving(body: list[Line]) -> list[Line]:
    last = body[-1].leaving()
    return [*body[:-1], last] if last else [*body, Line("return 0", span=body[-1].span, returns=True)]


def _stays(test: Test, line: Line) -> bool:
    """Whether a line leaves a test's answer as it is. One that changes the world may change its scores too."""
    if test.reads is None or line.writes is None or not test.reads.isdisjoint(line.writes):
        return False
    return all(isinstance(read, Var) for read in test.reads) or not any(isinstance(one, Shared) for one in line.writes)
