# game time 7
# join Ann
# join Bob
worldborder set 59999968
tp Ann 0.500000 64.000000 0.500000
gamemode survival Ann
tp Bob 0.500000 64.000000 0.500000
gamemode survival Bob
summon minecraft:marker 0.500000 64.000000 0.500000 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:0b,PortalCooldown:0,Pos:[0.5d,64.0d,0.5d],Rotation:[0.0f,0.0f],Tags:["demo.Crate","demo.put.spawned"],UUID:[I;-471398782,-1039577940,1654615998,-668203059],fall_distance:0.0d}
scoreboard objectives add demo.local dummy
scoreboard objectives add demo.state dummy
scoreboard players set #mgc.format demo.state 1
scoreboard players set #mgc.layout demo.state 1
scoreboard players set #mgc.found_layout demo.state 1
scoreboard players set #mgc.clock demo.state 7
scoreboard players set #mgc.next_poll demo.state 8
scoreboard players set #mgc.Census-Crate.enrolled demo.state 1
scoreboard players set #mgc.Census-Crate.leased demo.state 1
scoreboard players set #mgc.Entities-Crate._members demo.state 1
scoreboard players set #mgc.Entities-Crate._lease demo.state 1
scoreboard players set #mgc.Entities-Crate._era demo.state 0
scoreboard players set #Club.king demo.state 2
scoreboard players set #Club.cash demo.state 300
scoreboard players set #Club.middle.x demo.state 1000
scoreboard players set #Club.middle.y demo.state -2500
scoreboard players set #Club.middle.z demo.state -2147483648
scoreboard players set #mgc.Census-Crate.leases demo.state 1
scoreboard players set #mgc.last_id demo.state 3
scoreboard objectives add demo.const dummy
scoreboard objectives add demo.Crate.mgc.set_owner dummy
scoreboard players set Ann demo.Crate.mgc.set_owner 0
scoreboard players set Bob demo.Crate.mgc.set_owner 0
scoreboard players set e3e70682-c209-4cac-629f-6fbed82c07cd demo.Crate.mgc.set_owner 1
scoreboard objectives add demo.Crate.mgc.set_lease dummy
scoreboard players set Ann demo.Crate.mgc.set_lease 0
scoreboard players set Bob demo.Crate.mgc.set_lease 0
scoreboard players set e3e70682-c209-4cac-629f-6fbed82c07cd demo.Crate.mgc.set_lease 1
scoreboard objectives add demo.Crate.mgc.set_era dummy
scoreboard players set Ann demo.Crate.mgc.set_era 0
scoreboard players set Bob demo.Crate.mgc.set_era 0
scoreboard players set e3e70682-c209-4cac-629f-6fbed82c07cd demo.Crate.mgc.set_era 0
scoreboard objectives add demo.Crate.mgc.was_spawned dummy
scoreboard players set Ann demo.Crate.mgc.was_spawned 0
scoreboard players set Bob demo.Crate.mgc.was_spawned 0
scoreboard players set e3e70682-c209-4cac-629f-6fbed82c07cd demo.Crate.mgc.was_spawned 1
scoreboard objectives add demo.Runner.pace dummy
scoreboard players set Ann demo.Runner.pace -1001
scoreboard players set Bob demo.Runner.pace -1001
scoreboard objectives add demo.Runner.home.x dummy
scoreboard players set Ann demo.Runner.home.x 2147483647
scoreboard players set Bob demo.Runner.home.x 2147483647
scoreboard objectives add demo.Runner.home.y dummy
scoreboard players set Ann demo.Runner.home.y 1
scoreboard players set Bob demo.Runner.home.y 1
scoreboard objectives add demo.Runner.home.z dummy
scoreboard players set Ann demo.Runner.home.z -100
scoreboard players set Bob demo.Runner.home.z -100
scoreboard objectives add demo.Crate.weight dummy
scoreboard players set Ann demo.Crate.weight 0
scoreboard players set Bob demo.Crate.weight 0
scoreboard players set e3e70682-c209-4cac-629f-6fbed82c07cd demo.Crate.weight 12345
scoreboard objectives add demo.mgc.layout dummy
scoreboard players set Ann demo.mgc.layout 1
scoreboard players set Bob demo.mgc.layout 1
scoreboard objectives add demo.id dummy
scoreboard players set Ann demo.id 1
scoreboard players set Bob demo.id 2
scoreboard players set e3e70682-c209-4cac-629f-6fbed82c07cd demo.id 3
scoreboard objectives add demo.online minecraft.custom:minecraft.leave_game
scoreboard players set Ann demo.online -1
scoreboard players set Bob demo.online -1
data merge storage demo:mgc {objectives:{lasting:[{command:"scoreboard objectives remove demo.Crate.mgc.set_owner"},{command:"scoreboard objectives remove demo.Crate.mgc.set_era"},{command:"scoreboard objectives remove demo.Crate.mgc.was_spawned"},{command:"scoreboard objectives remove demo.Runner.pace"},{command:"scoreboard objectives remove demo.Runner.home.x"},{command:"scoreboard objectives remove demo.Runner.home.y"},{command:"scoreboard objectives remove demo.Runner.home.z"},{command:"scoreboard objectives remove demo.Crate.weight"},{command:"scoreboard objectives remove demo.mgc.layout"},{command:"scoreboard objectives remove demo.id"},{command:"scoreboard objectives remove demo.online"}],passing:[{command:"scoreboard objectives remove demo.Crate.mgc.set_lease"}]}}
data merge storage demo:mgc {build:0}
data merge storage demo:mgc {saved:{Club.marks:[{at:{x:1100,y:2200,z:3300},size:4400}],Club.times:[100,0,-7007]}}
