"""What a pack's JSON and text mean."""
