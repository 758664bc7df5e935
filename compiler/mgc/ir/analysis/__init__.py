"""Questions about the IR that passes and the back end share."""
