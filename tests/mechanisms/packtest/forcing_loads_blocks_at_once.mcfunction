# `forceload add` brings a chunk's blocks before it returns, and fails for a chunk that is forced already.
# @timeout 600
assert not run execute if block -4000 300 -4000 minecraft:air
assert run forceload add -4000 -4000
assert run setblock -4000 300 -4000 minecraft:stone
assert not run forceload add -4000 -4000
await run execute if loaded -4000 300 -4000
setblock -4000 300 -4000 minecraft:air
forceload remove -4000 -4000
