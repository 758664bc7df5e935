# game time 6
# join Ann
# join Bob
worldborder set 59999968
tp Ann 0.500000 64.000000 0.500000
gamemode survival Ann
tp Bob 0.500000 64.000000 0.500000
gamemode survival Bob
scoreboard objectives add demo.local dummy
scoreboard objectives add demo.state dummy
scoreboard players set #mgc.format demo.state 1
scoreboard players set #mgc.layout demo.state 1
scoreboard players set #mgc.found_layout demo.state 1
scoreboard players set #mgc.clock demo.state 6
scoreboard players set #mgc.next_poll demo.state 8
scoreboard players set #Club.c demo.state 2
scoreboard players set #mgc.last_id demo.state 2
scoreboard objectives add demo.const dummy
scoreboard objectives add demo.Runner.c dummy
scoreboard players set Ann demo.Runner.c 2
scoreboard players set Bob demo.Runner.c 2
scoreboard objectives add demo.Runner.coins dummy
scoreboard players set Ann demo.Runner.coins 50
scoreboard players set Bob demo.Runner.coins 50
scoreboard objectives add demo.mgc.layout dummy
scoreboard players set Ann demo.mgc.layout 1
scoreboard players set Bob demo.mgc.layout 1
scoreboard objectives add demo.id dummy
scoreboard players set Ann demo.id 1
scoreboard players set Bob demo.id 2
scoreboard objectives add demo.online minecraft.custom:minecraft.leave_game
scoreboard players set Ann demo.online -1
scoreboard players set Bob demo.online -1
data merge storage demo:mgc {objectives:{lasting:[{command:"scoreboard objectives remove demo.Runner.c"},{command:"scoreboard objectives remove demo.Runner.coins"},{command:"scoreboard objectives remove demo.mgc.layout"},{command:"scoreboard objectives remove demo.id"},{command:"scoreboard objectives remove demo.online"}]}}
data merge storage demo:mgc {build:0}
data merge storage demo:mgc {saved:{Shelf.marks:[{a:4,r:2},{a:4,r:2}],Shelf.ranks:[3,3]}}
