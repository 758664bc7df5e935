"""Names what can drive a built game: a data pack or command blocks."""

from enum import StrEnum


class Target(StrEnum):
    TAGS = "tags"
    COMMAND_BLOCKS = "command-blocks"
