"""Adds functions that the library writes as commands, where the language has no words for what they do."""

from mgc.lowlevel import build_time, current_game

__library__ = "inline"


@build_time
def raw_function(path: str, *lines: str) -> str:
    """Gives its id, which `<self>` stands for in the lines. `<ns>` stands for the namespace."""
    game = current_game()
    name = f"{game.namespace}:mgc/{path}"
    spelled = (line.replace("<self>", name).replace("<ns>", game.namespace) for line in lines)
    return game.add_commands(f"mgc/{path}", *spelled)
