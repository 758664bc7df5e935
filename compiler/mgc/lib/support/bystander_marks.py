"""The names that mark a bystander who is kept from touching blocks. Every later build has to know them."""

MODIFIER = "mgc:bystander"
KEPT_OFF, STILL_NEAR = "kept_off", "still_near"
"""Tags, after the namespace. The first also names the list in which uninstalling finds those who are offline."""
WATCH, LET_GO = "left/bystanders", "left/let_go"
