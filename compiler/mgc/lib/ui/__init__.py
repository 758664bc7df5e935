"""What players read and click."""
