"""The language that `mgc` and `mgc.lowlevel` publish. Most of it is compiled like a game, on top of `primitives`."""
