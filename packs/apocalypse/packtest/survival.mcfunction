# A dummy tunes a radio, is irradiated and falls through a portal. It starts the game, so give it a world of its own.
# @timeout 1200
assert score #core.World.phase apocalypse.state matches 0
function apocalypse:set/crater_chance {value: 0}
function apocalypse:set/shelter_chance {value: 0}
function apocalypse:set/random_spawning {value: false}
forceload add 0 0
await block 0 299 0 minecraft:air
setblock 0 299 0 minecraft:stone
dummy SmokeAnn spawn
execute in minecraft:overworld run tp SmokeAnn 0 300 0
effect give SmokeAnn minecraft:resistance infinite 4
function apocalypse:start/confirm
await items entity SmokeAnn container.* minecraft:writable_book

# What is written in the book tunes the radio.
item replace entity SmokeAnn weapon.offhand with minecraft:compass
item replace entity SmokeAnn hotbar.0 with minecraft:writable_book[custom_data={apocalypse:{key:"voice"}},writable_book_content={pages:["/radio 3.55"]}]
await score SmokeAnn apocalypse.radio.Listener.channel matches 3552

# Ten blocks from a natural crater there are 500 rads a second.
function apocalypse:add_crater {x: 10, y: 300, z: 0, hours: 343}
await score SmokeAnn apocalypse.radiation.Exposed.millirads matches 490000..510000

# Its centre is a portal.
function apocalypse:add_crater {x: 0, y: 300, z: 0, hours: 343}
await entity @a[name=SmokeAnn,nbt={Dimension:"apocalypse:alternate"}]
assert entity @a[name=SmokeAnn,nbt={active_effects:[{id:"minecraft:blindness"}]}]

dummy SmokeAnn leave
setblock 0 299 0 minecraft:air
forceload remove 0 0
function apocalypse:pause
