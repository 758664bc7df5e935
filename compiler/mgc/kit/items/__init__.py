"""Where a round's items come from: generators, chests and shops."""
