# A filtered `clone` of a box onto itself counts the blocks of a kind and keeps their data. `if blocks` counts all but air.
# @skyaccess
fill ~ ~2 ~ ~ ~3 ~ minecraft:glass
setblock ~ ~5 ~ minecraft:barrel
item replace block ~ ~5 ~ container.0 with minecraft:diamond
assert result 2 run clone ~ ~2 ~ ~ ~6 ~ ~ ~2 ~ filtered minecraft:glass force
assert result 1 run clone ~ ~2 ~ ~ ~6 ~ ~ ~2 ~ filtered minecraft:barrel force
assert items block ~ ~5 ~ container.0 minecraft:diamond
assert result 3 run execute if blocks ~ ~2 ~ ~ ~6 ~ ~ ~2 ~ masked
