"""What every other package may use: errors, options and messages, as plain values."""
