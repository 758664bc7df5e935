"""What belongs to the whole world: its border, its time and its rules."""
