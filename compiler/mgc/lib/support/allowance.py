"""How much all mgc packs in a world may do to it in one tick, and where they keep count."""

MOST_CHUNKS = 2
"""That are newly forced. The game loads or generates each before the command ends."""
TILE_SIDE, TILE_HEIGHT = 16, 15
MOST_BLOCKS = TILE_SIDE * TILE_HEIGHT * TILE_SIDE
"""That one job changes. Up to 4,096, the rest is for the few blocks that packs set outside any job."""
MOST_TILES = 16
"""That one job looks at."""
LONGEST_QUEUE = 200
"""In ticks. A booking that is further ahead was made before the world's time was set back."""

ALLOWANCE = "storage mgc:registry allowance"
"""`chunks` were forced in the tick `forced_at`. `free_from` is the first tick that no job has booked."""
