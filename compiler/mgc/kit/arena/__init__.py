"""Arenas: their lobbies, rounds and maps, and the menus for players and admins."""
