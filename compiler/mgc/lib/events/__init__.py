"""Things that happen to players."""
