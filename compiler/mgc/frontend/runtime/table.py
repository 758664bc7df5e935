"""Says how the primitives for tasks and buttons are compiled."""

from mgc.frontend.model.hooks import Intrinsic
from mgc.frontend.runtime import handlers, tasks
from mgc.lang import primitives

INTRINSICS: list[tuple[object, Intrinsic]] = [
    (primitives.action_code, handlers.action_code),
    (primitives.call_action, handlers.call_action),
    (primitives.perform, handlers.perform),
    (primitives.start, tasks.start),
    (primitives.cancel, tasks.cancel),
    (primitives.running, tasks.running),
    (primitives.suspend, tasks.suspend),
    (primitives.stop_if_cancelled, tasks.stop_if_cancelled),
    (primitives.is_cancelled, tasks.is_cancelled),
    (primitives.advance_task_clock, tasks.advance_task_clock),
]
