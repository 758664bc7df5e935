"""The library: players' things, blocks, entities, displays and more, written in the language."""
