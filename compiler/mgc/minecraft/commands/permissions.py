"""Gives the permission level that a command needs."""

from mgc.minecraft.commands.syntax import Command, Selector, Stage

FUNCTION_LEVEL = 2

_LEVELS = {
    0: "trigger random list help me msg teammsg",
    3: "op deop kick ban ban-ip banlist pardon pardon-ip whitelist tick debug transfer setidletimeout",
    4: "save-all save-on save-off stop publish unpublish jfr perf",
}
_LEVEL_OF = {name: level for level, names in _LEVELS.items() for name in names.split()}


def stage_level(stage: Stage) -> int:
    if stage.words[:2] == ("datapack", "create"):
        return 4
    level = _LEVEL_OF.get(stage.words[0], FUNCTION_LEVEL)
    if level >= FUNCTION_LEVEL:
        return level
    uses_more = stage.words[:2] == ("random", "reset") or "sequence" in stage.values
    # A selector in a chat message is left as text for a player who may not use it.
    selects = any(isinstance(argument.value, Selector) for argument in stage.arguments)
    return FUNCTION_LEVEL if uses_more or selects else level


def level_needed(command: Command) -> int:
    return max(map(stage_level, command.stages))
