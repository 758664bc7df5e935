"""Parts that many games share. They are written in the language, like any game."""

from mgc.kit.arena import Arena, Member

__all__ = ["Arena", "Member"]
