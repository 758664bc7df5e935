"""Teams, and who is still in a match."""
