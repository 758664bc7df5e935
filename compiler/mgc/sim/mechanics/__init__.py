"""What the game does by itself."""
