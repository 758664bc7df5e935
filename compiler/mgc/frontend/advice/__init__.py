"""Works out what an author most likely meant. A hint spells out code that does that, in the author's own words."""
