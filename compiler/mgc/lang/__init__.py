"""What authors import. Most of it is itself compiled, like a game's code, on top of `primitives`."""
