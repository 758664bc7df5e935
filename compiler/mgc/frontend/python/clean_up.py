"""Compiles code that has to run on every way out of a block: its end, a jump, a cancelled wait, and a fault."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from mgc.frontend.model.builder import Action, Builder, JumpTarget
from mgc.frontend.python import faults
from mgc.frontend.python.surroundings import Surroundings
from mgc.ir import algebra
from mgc.ir.bodies import Body
from mgc.ir.expressions import FALSE, Expr, Var
from mgc.ir.functions import FAULT
from mgc.ir.statements import Assign


@dataclass(frozen=True)
class Interruption:
    fault: Var
    """The fault's code, or 0 if the task has been cancelled."""
    block: Body


type Close = Callable[[Interruption | None], Expr | None]
"""Compiles the clean-up. It may give a condition under which the fault ends there."""


def protect(b: Builder, body: Action, close: Close) -> None:
    outside, outer_blocks, block = Surroundings(b), b.open_blocks, list[Body]()

    def close_on_a_jump() -> None:
        with outside.again():
            close(None)

    def inside(finished: JumpTarget, interrupted: JumpTarget) -> None:
        # Every wait and every fault in the block shares one way out, which closes the block itself.
        interrupted.open_blocks += 1
        b.open_blocks = [*outer_blocks, close_on_a_jump]
        try:
            with b.leading_to(interrupted):
                body()
                b.jump(finished)
            block.append(tuple(b.body))
        finally:
            b.open_blocks = outer_blocks

    def whole(finished: JumpTarget) -> None:
        b.block(partial(inside, finished))
        if b.flow.reachable:
            _unwind(b, close, block[0], finished)

    b.block(whole)


def _unwind(b: Builder, close: Close, block: Body, finished: JumpTarget) -> None:
    """The fault is put aside while the block closes, since each call there would take it for its own."""
    fault = b.copied(FAULT)
    has_failed: Expr = algebra.nonzero(fault)
    b.emit(Assign(FAULT, FALSE))

    def attempt(closed: JumpTarget, failed_again: JumpTarget) -> None:
        with Surroundings(b).again(), b.leading_to(failed_again):
            b.handled = fault
            answer = close(Interruption(fault, block))
        if answer is not None and (swallows := algebra.both((has_failed, answer))) != FALSE:
            b.branch(swallows, partial(b.jump, finished))
        b.jump(closed)

    def closing(closed: JumpTarget) -> None:
        b.block(partial(attempt, closed))
        if b.flow.reachable and not b.catching:  # The second fault goes on, as in Python, and the first would be lost.
            b.branch(has_failed, partial(faults.report, b, fault))
        b.leave_with_fault()

    b.block(closing)
    faults.raise_again(b, fault)
