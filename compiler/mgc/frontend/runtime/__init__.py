"""What runs a game: loading, the tick, tasks, handlers and exported functions."""
