"""Items in inventories and on the ground."""
