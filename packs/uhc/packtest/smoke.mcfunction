# Two players go from the lobby through a match to a win, and get their things back.
# @timeout 6000
dummy UhcAnn spawn
dummy UhcBob spawn
give UhcAnn minecraft:diamond 3
function uhc:set/team_size {value: 1}
function uhc:set/border_start {value: 200}
await delay 10t

# What the lobby replaces is kept in this chunk, which Ward would forget if it unloaded.
forceload add 1000000 1135936
function uhc:build_lobby
await entity @a[name=UhcAnn,gamemode=adventure]
await entity @a[name=UhcBob,gamemode=adventure]
assert block 0 280 0 minecraft:sea_lantern
assert not items entity UhcAnn container.* minecraft:diamond

function uhc:team_up
function uhc:begin
await entity @a[name=UhcAnn,gamemode=survival]
assert block 0 -59 0 minecraft:bedrock

kill UhcBob
await chat "Congratulations, UhcAnn" UhcAnn
dummy UhcBob respawn
await entity @a[name=UhcBob,gamemode=spectator]

function uhc:destroy_lobby
await items entity UhcAnn container.* minecraft:diamond
function uhc:reset/team_size
function uhc:reset/border_start
dummy UhcAnn leave
dummy UhcBob leave
forceload remove 1000000 1135936
