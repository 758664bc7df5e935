"""Hints for the parts of Python that the game cannot run."""

import inspect

_BY_NAME = {
    "sleep": "Write `await sleep(seconds(1))`, with mgc's `sleep`.",
    "create_task": "Write `start(job())`, which runs it beside this code.",
    "gather": "Write `with start(first()): await second()`, which runs the two side by side until the second ends.",
    "run": "Write `await job()` in an async function, or `start(job())`.",
    "wait_for": "Write `with start(job()): await until(lambda: not running(job), timeout=seconds(5))`.",
    "input": "Take what a player types as a parameter of a `@game.function`, or ask for it with `Dialog.ask_text`.",
    "Quitter": "Write `return`.",
    "exit": "Write `return`.",
    "deepcopy": "Copy each level, as in `[row.copy() for row in grid]`. `copy.copy` copies a record.",
    "combinations": "For pairs, write `[(a, b) for i, a in enumerate(items) for b in items[i + 1 :]]`.",
    "groupby": "Gather the groups in a dict, as in `groups.setdefault(key, []).append(item)`.",
    "seed": "Leave it out. The game seeds its own random numbers.",
}
_HOMES = ("asyncio", "time", "builtins", "sitebuiltins", "sys", "random", "copy", "itertools")
_BY_MODULE = {
    "asyncio": "Use mgc's own `sleep`, `until`, `start` and `cancel`.",
    "threading": "Write `start(job())`, which runs an async function beside this code.",
    "time": "Write `game_time()`, from `mgc.lowlevel`, which counts ticks, 20 to the second.",
    "datetime": "Write `game_time()`, from `mgc.lowlevel`, which counts ticks, 20 to the second.",
    "random": "Build it from `random.random()` or `random.randint(1, 6)`, which draw anew each time.",
    "secrets": "Write `random.randint(1, 6)`, which draws anew each time.",
    "uuid": "Count in a field of a `State`, which gives a new number each time.",
    "heapq": "Take the least of a plain list with `items.pop(items.index(min(items)))`, and add with `append`.",
    "logging": "Write `print(…)`.",
    "os": "The game has no files. Read them at module level, and keep what changes in a field with `saved(…)`.",
}


def hint(target: object) -> str:
    """A call at module level runs once, so it is advised only for what gives the same result each time."""
    name = getattr(target, "__name__", type(target).__name__)
    owner = getattr(target, "__self__", None)
    homes = (getattr(target, "__module__", None), getattr(owner, "__module__", None), type(target).__module__)
    module = next(filter(None, homes)).partition(".")[0].lstrip("_")
    if hasattr(target, "cache_info"):
        return "The game cannot keep a cache. Remove the decorator."
    if inspect.isgeneratorfunction(getattr(target, "__wrapped__", None)):
        return "For a `with` block, write a class with `__enter__` and `__exit__`."
    if name in _BY_NAME and module in _HOMES:
        return _BY_NAME[name]
    return _BY_MODULE.get("os" if module in ("io", "posix", "nt", "pathlib") else module) or (
        "With constant arguments, call it at module level and use the result here. For values from the game, write a "
        "function of your own."
    )
