"""Says how the primitives for tasks and buttons are compiled."""

from mgc.frontend.model.hooks import Intrinsic
from mgc.frontend.runtime import handlers, runs, task_bodies, tasks
from mgc.lang import primitives
from mgc.lang.entities import end_tasks_of
from mgc.lang.instances import reference_to
from mgc.lang.runs import end_runs_of, resume_run

INTRINSICS: list[tuple[object, Intrinsic]] = [
    (primitives.action_code, handlers.action_code),
    (primitives.call_action, handlers.call_action),
    (primitives.perform, handlers.perform),
    (primitives.start, tasks.start),
    (primitives.cancel, tasks.cancel),
    (primitives.running, tasks.running),
    (primitives.suspend, task_bodies.suspend),
    (primitives.stop_if_cancelled, task_bodies.stop_if_cancelled),
    (primitives.is_cancelled, task_bodies.is_cancelled),
    (primitives.advance_task_clock, task_bodies.advance_task_clock),
    (primitives.listen, runs.listen),
    (primitives.unlisten, runs.unlisten),
    (resume_run, runs.resume),
    (end_runs_of, runs.end_work_for),
    (end_tasks_of, runs.end_work_for),
    (reference_to, handlers.reference_to),
]
