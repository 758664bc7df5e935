"""What strings do in the game, written in Python that is compiled like a game.

Only a macro can join two strings, and what a player typed must not enter one. So a string in storage is either one
NBT string, which is called flat, or a list of them, which stands for their sum and shows as it. An empty one is flat.
"""
