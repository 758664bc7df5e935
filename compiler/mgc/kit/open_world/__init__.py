"""Games that take the whole world."""
