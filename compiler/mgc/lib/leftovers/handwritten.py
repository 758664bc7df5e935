"""Adds a function that is written as commands, with short forms for the names that depend on the game."""

import re

from mgc.lang.game import Game


def spelled_out(game: Game, text: str) -> str:
    """`<ns>` stands for the namespace, `<storage>` for the pack's storage, and `<#x>` for a scratch score."""
    text = re.sub(r"<#(\w+)>", r"#mgc.\1 <ns>.local", text)
    return text.replace("<storage>", "storage <ns>:mgc").replace("<ns>", game.namespace)


def define(game: Game, path: str, header: str, text: str) -> str:
    """Gives the function's id."""
    lines = filter(None, map(str.strip, spelled_out(game, text).splitlines()))
    return game.add_commands(f"mgc/{path}", f"# {header}", *(f"${line}" if "$(" in line else line for line in lines))
