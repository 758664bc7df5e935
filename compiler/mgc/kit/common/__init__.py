"""What every kind of game can use."""
