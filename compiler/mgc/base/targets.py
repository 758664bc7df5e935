"""What can drive a built game."""

from enum import StrEnum


class Target(StrEnum):
    TAGS = "tags"
    COMMAND_BLOCKS = "command-blocks"
