"""The types of ids. Type checkers read ids.pyi instead, which lists them; a build checks them against its release."""

from typing import NewType

Id = NewType("Id", str)
ItemId = BlockId = EffectId = SoundId = ItemTag = BlockTag = str
