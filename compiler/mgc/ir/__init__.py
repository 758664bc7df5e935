"""The intermediate representation: pure expressions, structured statements, and what can be known about them."""
