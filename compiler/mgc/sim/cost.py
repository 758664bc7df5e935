"""The work that a pack gives a server, counted, and weighed by published timings."""

import operator
from dataclasses import dataclass


@dataclass(slots=True)
class Cost:
    """A `Cost` counts the work that the server has done. Two readings can be subtracted."""

    commands: int = 0
    """Counts the executed lines, each by its widest stage."""
    budget: int = 0
    """Counts the work in the game's own units, which `max_command_sequence_length` limits."""
    entities_visited: int = 0
    """Counts the entities that a selector tests, or takes without a test."""
    entity_reads: int = 0
    """Counts the times that an entity's data is read."""
    entity_writes: int = 0
    """Counts the times that an entity's data is written."""
    macro_misses: int = 0
    """Counts the macro calls that had to be parsed, because their arguments were not in the game's cache."""
    conditions: int = 0
    """Counts the conditions that are tested."""
    blocks_changed: int = 0
    """Counts the blocks that commands change.

    `clone` changes every block that it copies, as the game first puts a barrier there.
    """
    blocks_compared: int = 0
    """Counts the blocks that `execute if blocks` compares, as if it never stopped at the first difference."""
    chunks_forced: int = 0
    """Counts the chunks that are forced to load."""
    entities_skipped: int = 0
    """Counts the entities that a selector passes over for their type, or for being outside its box."""
    player_reads: int = 0
    """Counts those of the `entity_reads` that are of a player."""
    macro_calls: int = 0
    """Counts the calls of macro functions."""
    storage_uses: int = 0
    """Counts each change to storage, and each `data get` of it."""

    @property
    def microseconds(self) -> float:
        """Gives an estimate of the time on a fast server.

        Blocks and chunks are left out, as their timings are too unsure.
        """
        return (
            0.1 * self.budget
            + 0.04 * self.entities_visited
            + 0.003 * self.entities_skipped
            + 0.02 * self.conditions
            + 0.23 * self.storage_uses
            + 0.6 * self.macro_calls
            + 1.1 * self.macro_misses
            + 1.2 * (self.entity_reads - self.player_reads)
            + 6 * self.player_reads
            + 5 * self.entity_writes
        )

    def __copy__(self) -> Cost:
        return Cost(*_READINGS(self))

    def __sub__(self, earlier: Cost) -> Cost:
        return Cost(*map(operator.sub, _READINGS(self), _READINGS(earlier), strict=True))

    def _go_back_to(self, earlier: Cost) -> None:
        """For work that is not the pack's."""
        for name in Cost.__slots__:
            setattr(self, name, getattr(earlier, name))


_READINGS = operator.attrgetter(*Cost.__slots__)
