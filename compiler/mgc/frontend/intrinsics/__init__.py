"""The operations that the compiler implements itself."""
