"""Entities that a game brings into the world, and takes out again."""
