"""The types of ids. Type checkers read ids.pyi instead, which lists them; a build checks them against its release."""

from typing import NewType

Id = NewType("Id", str)
"""Marks any text as an id, as in `Id(f"{color}_wool")`, so that an editor accepts it. The build still checks it."""
ItemId = str
"""Is the id of an item, without `minecraft:`, such as `"diamond"`. Editors complete and check these."""
BlockId = str
"""Is the id of a block, without `minecraft:`, such as `"stone"`. Editors complete and check these."""
EffectId = str
"""Is the id of an effect, without `minecraft:`, such as `"speed"`. Editors complete and check these."""
SoundId = str
"""Is the id of a sound, without `minecraft:`, such as `"block.bell.use"`. Editors complete and check these."""
ItemTag = BlockTag = str
