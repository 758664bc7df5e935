"""What differs between releases: ids, block states, schemas and the dialects of JSON."""
