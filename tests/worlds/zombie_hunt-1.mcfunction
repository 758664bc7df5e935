# game time 70
# join Ann
# join Bob
# join Cy
worldborder set 59999968
tp Ann 0.500000 64.000000 40.500000
gamemode adventure Ann
tag Ann add zombie_hunt.away
tag Ann add mgc.playing
effect give Ann minecraft:resistance infinite 4
effect give Ann minecraft:saturation infinite 0
effect give Ann minecraft:speed infinite 3
tp Bob 0.500000 64.000000 40.500000
gamemode adventure Bob
tag Bob add zombie_hunt.away
tag Bob add mgc.playing
effect give Bob minecraft:resistance infinite 4
effect give Bob minecraft:saturation infinite 0
effect give Bob minecraft:speed infinite 0
tp Cy 0.500000 64.000000 40.500000
gamemode adventure Cy
tag Cy add zombie_hunt.away
tag Cy add mgc.playing
effect give Cy minecraft:resistance infinite 4
effect give Cy minecraft:saturation infinite 0
effect give Cy minecraft:speed infinite 0
summon minecraft:villager 0.500000 64.000000 2.500000 {AbsorptionAmount:0.0f,Air:300s,CustomName:{bold:1b,color:"dark_red",text:"ZOMBIE HUNT"},CustomNameVisible:1b,DeathTime:0s,Fire:0s,Health:20.0f,HurtTime:0s,Invulnerable:1b,Motion:[0.0d,0.0d,0.0d],NoAI:1b,OnGround:0b,PersistenceRequired:1b,PortalCooldown:0,Pos:[0.5000000000000002d,64.0d,2.5d],Rotation:[-180.0f,0.0f],Silent:1b,Tags:["zombie_hunt.npc.menu"],UUID:[I;-471398782,-1039577940,1654615998,-668203059],attributes:[],fall_distance:0.0d}
summon minecraft:interaction 0.500000 64.000000 2.500000 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:0b,PortalCooldown:0,Pos:[0.5000000000000002d,64.0d,2.5d],Rotation:[0.0f,0.0f],Tags:["zombie_hunt.npc.menu"],UUID:[I;-148327174,1112038970,173879092,1806341205],fall_distance:0.0d,height:2.1f,response:1b,width:0.9f}
team add zombie_hunt.team.1
team add zombie_hunt.horde.1
team join zombie_hunt.team.1 Ann
team join zombie_hunt.team.1 Bob
team join zombie_hunt.team.1 Cy
scoreboard objectives add zombie_hunt.local dummy
scoreboard objectives add zombie_hunt.state dummy
scoreboard players set #mgc.format zombie_hunt.state 1
scoreboard players set #mgc.layout zombie_hunt.state 1
scoreboard players set #mgc.found_layout zombie_hunt.state 1
scoreboard players set #mgc.clock zombie_hunt.state 70
scoreboard players set #mgc.next_poll zombie_hunt.state 72
scoreboard players set #mgc.due zombie_hunt.state 89
scoreboard players set #mgc.soonest zombie_hunt.state 89
scoreboard players set #mgc.stirred zombie_hunt.state 0
scoreboard players set #task.0._host.started.last zombie_hunt.state 1
scoreboard players set #task.1._work.started zombie_hunt.state 0
scoreboard players set #task.0._host.started zombie_hunt.state 1
scoreboard players set #task.1._work.started.last zombie_hunt.state 0
scoreboard players set #task.1._work-1.wake zombie_hunt.state 2147483647
scoreboard players set #task.1._work-1.cancelled zombie_hunt.state 0
scoreboard players set #task.1._work-1 zombie_hunt.state 0
scoreboard players set #task.0._host-1.wake zombie_hunt.state 89
scoreboard players set #task.0._host-1.cancelled zombie_hunt.state 0
scoreboard players set #task.0._host-1 zombie_hunt.state 2
scoreboard players set #mgc.next_unlocking zombie_hunt.state 101
scoreboard players set #mgc.Hall.stacks_moved zombie_hunt.state 0
scoreboard players set #mgc.Menu.digest zombie_hunt.state 0
scoreboard players set #mgc.Menu.has_old_names zombie_hunt.state 1
scoreboard players set #arena1.playing zombie_hunt.state 1
scoreboard players set #arena1.exists zombie_hunt.state 1
scoreboard players set #arena1.lobby_point.placed zombie_hunt.state 1
scoreboard players set #arena1.start_point.placed zombie_hunt.state 1
scoreboard players set #arena1._map.job zombie_hunt.state 0
scoreboard players set #arena1.minimum_players zombie_hunt.state 2
scoreboard players set #arena1.maximum_players zombie_hunt.state 50
scoreboard players set #arena1.starts_in zombie_hunt.state 0
scoreboard players set #mgc.Npc-menu._placed zombie_hunt.state 1
scoreboard players set #mgc.Npc-shop._placed zombie_hunt.state 0
scoreboard players set #arena1.grace zombie_hunt.state 20
scoreboard players set #arena1.grace+changed zombie_hunt.state 0
scoreboard players set #arena1.outbreak zombie_hunt.state 180
scoreboard players set #arena1.outbreak+changed zombie_hunt.state 0
scoreboard players set #arena1.minimum_players+changed zombie_hunt.state 0
scoreboard players set #arena1.maximum_players+changed zombie_hunt.state 0
scoreboard players set #arena1.countdown zombie_hunt.state 2
scoreboard players set #arena1.countdown+changed zombie_hunt.state 1
scoreboard players set #arena1.allow_spectators zombie_hunt.state 1
scoreboard players set #arena1.allow_spectators+changed zombie_hunt.state 0
scoreboard players set #arena1._arena_phase zombie_hunt.state 1
scoreboard players set #arena1.broken_out zombie_hunt.state 0
scoreboard players set #mgc.Panel._was_loaded_before zombie_hunt.state 1
scoreboard players set #arena1._map.is_littered zombie_hunt.state 0
scoreboard players set #mgc.Panel._has_had_an_admin zombie_hunt.state 0
scoreboard players set #arena1._map.owns_plot zombie_hunt.state 0
scoreboard players set #arena1._map.owns_backup zombie_hunt.state 0
scoreboard players set #arena1.start_point.x zombie_hunt.state 0
scoreboard players set #arena1.start_point.y zombie_hunt.state 64
scoreboard players set #arena1.start_point.z zombie_hunt.state 40
scoreboard players set #arena1.start_point.yaw zombie_hunt.state 0
scoreboard players set #arena1.lobby_point.x zombie_hunt.state 0
scoreboard players set #arena1.lobby_point.y zombie_hunt.state 64
scoreboard players set #arena1.lobby_point.z zombie_hunt.state 20
scoreboard players set #arena1.lobby_point.yaw zombie_hunt.state 0
scoreboard players set #arena1.team._is_open zombie_hunt.state 1
scoreboard players set #arena1.team._drawn_by zombie_hunt.state 0
scoreboard players set #arena1.horde._is_open zombie_hunt.state 1
scoreboard players set #arena1.horde._drawn_by zombie_hunt.state 0
scoreboard players set #arena1._map.first_corner.placed zombie_hunt.state 0
scoreboard players set #arena1._map.second_corner.placed zombie_hunt.state 0
scoreboard players set #arena1._map.second_corner.x zombie_hunt.state 0
scoreboard players set #arena1._map.first_corner.x zombie_hunt.state 0
scoreboard players set #arena1._map.second_corner.z zombie_hunt.state 0
scoreboard players set #arena1._map.first_corner.z zombie_hunt.state 0
scoreboard players set #arena1._map.second_corner.y zombie_hunt.state 0
scoreboard players set #arena1._map.first_corner.y zombie_hunt.state 0
scoreboard players set #arena1._map.is_saved zombie_hunt.state 0
scoreboard players set #arena1._map.played_on zombie_hunt.state 1
scoreboard players set #arena1.team._sidebar_rows zombie_hunt.state 7
scoreboard players set #arena1.horde._sidebar_rows zombie_hunt.state 7
scoreboard players set #arena1.timer.left zombie_hunt.state 19
scoreboard players set #arena1.loot._any_lying zombie_hunt.state 0
scoreboard players set #arena1._map.bounds.width zombie_hunt.state 0
scoreboard players set #arena1.return_point.placed zombie_hunt.state 0
scoreboard players set #arena1.return_point.x zombie_hunt.state 0
scoreboard players set #arena1.return_point.y zombie_hunt.state 0
scoreboard players set #arena1.return_point.z zombie_hunt.state 0
scoreboard players set #arena1.return_point.yaw zombie_hunt.state 0
scoreboard players set #arena1._map.plot.x zombie_hunt.state 0
scoreboard players set #arena1._map.plot.y zombie_hunt.state 0
scoreboard players set #arena1._map.plot.z zombie_hunt.state 0
scoreboard players set #arena1._map.bounds.height zombie_hunt.state 0
scoreboard players set #arena1._map.bounds.depth zombie_hunt.state 0
scoreboard players set #arena1._map.bounds.x zombie_hunt.state 0
scoreboard players set #arena1._map.bounds.y zombie_hunt.state 0
scoreboard players set #arena1._map.bounds.z zombie_hunt.state 0
scoreboard players set #arena1._map.backup.x zombie_hunt.state 0
scoreboard players set #arena1._map.backup.y zombie_hunt.state 0
scoreboard players set #arena1._map.backup.z zombie_hunt.state 0
scoreboard players set #arena1._map.backup.width zombie_hunt.state 0
scoreboard players set #arena1._map.backup.height zombie_hunt.state 0
scoreboard players set #arena1._map.backup.depth zombie_hunt.state 0
scoreboard players set #arena1._map.plot.height zombie_hunt.state 0
scoreboard players set #arena1._map.plot.depth zombie_hunt.state 0
scoreboard players set #arena1._map.plot.width zombie_hunt.state 0
scoreboard players set #arena1._map.second_corner.yaw zombie_hunt.state 0
scoreboard players set #arena1._map.first_corner.yaw zombie_hunt.state 0
scoreboard players set #mgc.last_id zombie_hunt.state 4
scoreboard objectives add zombie_hunt.const dummy
scoreboard objectives add zombie_hunt.mgc.joined dummy
scoreboard players set Ann zombie_hunt.mgc.joined 0
scoreboard players set Bob zombie_hunt.mgc.joined 0
scoreboard players set Cy zombie_hunt.mgc.joined 0
scoreboard players set Builder zombie_hunt.mgc.joined 1
scoreboard objectives add zombie_hunt.mgc.Member.arena dummy
scoreboard players set Ann zombie_hunt.mgc.Member.arena 1
scoreboard players set Bob zombie_hunt.mgc.Member.arena 1
scoreboard players set Cy zombie_hunt.mgc.Member.arena 1
scoreboard players set Builder zombie_hunt.mgc.Member.arena 0
scoreboard objectives add zombie_hunt.mgc.Member._arena_deaths deathCount
scoreboard players set Ann zombie_hunt.mgc.Member._arena_deaths 0
scoreboard players set Bob zombie_hunt.mgc.Member._arena_deaths 0
scoreboard players set Cy zombie_hunt.mgc.Member._arena_deaths 0
scoreboard players set Builder zombie_hunt.mgc.Member._arena_deaths 0
scoreboard objectives add zombie_hunt.menu trigger
scoreboard players set Ann zombie_hunt.menu -2147483648
scoreboard players set Bob zombie_hunt.menu -2147483648
scoreboard players set Cy zombie_hunt.menu -2147483648
scoreboard players set Builder zombie_hunt.menu -2147483648
scoreboard objectives add zombie_hunt.admin trigger
scoreboard players set Ann zombie_hunt.admin -2147483648
scoreboard players set Bob zombie_hunt.admin -2147483648
scoreboard players set Cy zombie_hunt.admin -2147483648
scoreboard players set Builder zombie_hunt.admin -2147483648
scoreboard objectives add zombie_hunt.join trigger
scoreboard players set Ann zombie_hunt.join -2147483648
scoreboard players set Bob zombie_hunt.join -2147483648
scoreboard players set Cy zombie_hunt.join -2147483648
scoreboard players set Builder zombie_hunt.join -2147483648
scoreboard objectives add zombie_hunt.spectate trigger
scoreboard players set Ann zombie_hunt.spectate -2147483648
scoreboard players set Bob zombie_hunt.spectate -2147483648
scoreboard players set Cy zombie_hunt.spectate -2147483648
scoreboard players set Builder zombie_hunt.spectate -2147483648
scoreboard objectives add zombie_hunt.leave trigger
scoreboard players set Ann zombie_hunt.leave -2147483648
scoreboard players set Bob zombie_hunt.leave -2147483648
scoreboard players set Cy zombie_hunt.leave -2147483648
scoreboard players set Builder zombie_hunt.leave -2147483648
scoreboard objectives add zombie_hunt.click trigger
scoreboard players set Ann zombie_hunt.click -2147483648
scoreboard players set Bob zombie_hunt.click -2147483648
scoreboard players set Cy zombie_hunt.click -2147483648
scoreboard players set Builder zombie_hunt.click -2147483648
scoreboard objectives add zombie_hunt.mgc._Reader.has_asked dummy
scoreboard players set Ann zombie_hunt.mgc._Reader.has_asked 0
scoreboard players set Bob zombie_hunt.mgc._Reader.has_asked 0
scoreboard players set Cy zombie_hunt.mgc._Reader.has_asked 0
scoreboard players set Builder zombie_hunt.mgc._Reader.has_asked 0
scoreboard objectives add zombie_hunt.mgc._Viewer.screen dummy
scoreboard players set Ann zombie_hunt.mgc._Viewer.screen 0
scoreboard players set Bob zombie_hunt.mgc._Viewer.screen 0
scoreboard players set Cy zombie_hunt.mgc._Viewer.screen 0
scoreboard players set Builder zombie_hunt.mgc._Viewer.screen 0
scoreboard objectives add zombie_hunt.mgc._Viewer.question dummy
scoreboard players set Ann zombie_hunt.mgc._Viewer.question 0
scoreboard players set Bob zombie_hunt.mgc._Viewer.question 0
scoreboard players set Cy zombie_hunt.mgc._Viewer.question 0
scoreboard players set Builder zombie_hunt.mgc._Viewer.question 0
scoreboard objectives add zombie_hunt.mgc._Mortal.ticks_alive minecraft.custom:minecraft.time_since_death
scoreboard players set Ann zombie_hunt.mgc._Mortal.ticks_alive 69
scoreboard players set Bob zombie_hunt.mgc._Mortal.ticks_alive 69
scoreboard players set Cy zombie_hunt.mgc._Mortal.ticks_alive 69
scoreboard players set Builder zombie_hunt.mgc._Mortal.ticks_alive 1
scoreboard objectives add zombie_hunt.mgc.Member.spectating dummy
scoreboard players set Ann zombie_hunt.mgc.Member.spectating 0
scoreboard players set Bob zombie_hunt.mgc.Member.spectating 0
scoreboard players set Cy zombie_hunt.mgc.Member.spectating 0
scoreboard players set Builder zombie_hunt.mgc.Member.spectating 0
scoreboard objectives add zombie_hunt.Hunter.speed dummy
scoreboard players set Ann zombie_hunt.Hunter.speed 4
scoreboard players set Bob zombie_hunt.Hunter.speed 1
scoreboard players set Cy zombie_hunt.Hunter.speed 1
scoreboard players set Builder zombie_hunt.Hunter.speed 0
scoreboard objectives add zombie_hunt.Hunter.zombie dummy
scoreboard players set Ann zombie_hunt.Hunter.zombie 0
scoreboard players set Bob zombie_hunt.Hunter.zombie 0
scoreboard players set Cy zombie_hunt.Hunter.zombie 0
scoreboard players set Builder zombie_hunt.Hunter.zombie 0
scoreboard objectives add zombie_hunt.mgc.Editor.position dummy
scoreboard players set Ann zombie_hunt.mgc.Editor.position 0
scoreboard players set Bob zombie_hunt.mgc.Editor.position 0
scoreboard players set Cy zombie_hunt.mgc.Editor.position 0
scoreboard players set Builder zombie_hunt.mgc.Editor.position 0
scoreboard objectives add zombie_hunt.mgc.Editor.page dummy
scoreboard players set Ann zombie_hunt.mgc.Editor.page 0
scoreboard players set Bob zombie_hunt.mgc.Editor.page 0
scoreboard players set Cy zombie_hunt.mgc.Editor.page 0
scoreboard players set Builder zombie_hunt.mgc.Editor.page 0
scoreboard objectives add zombie_hunt.Hunter.points dummy
scoreboard players set Ann zombie_hunt.Hunter.points 4321
scoreboard players set Bob zombie_hunt.Hunter.points 1000
scoreboard players set Cy zombie_hunt.Hunter.points 1000
scoreboard players set Builder zombie_hunt.Hunter.points 1000
scoreboard objectives add zombie_hunt.mgc.Member._arena_left dummy
scoreboard players set Ann zombie_hunt.mgc.Member._arena_left 0
scoreboard players set Bob zombie_hunt.mgc.Member._arena_left 0
scoreboard players set Cy zombie_hunt.mgc.Member._arena_left 0
scoreboard players set Builder zombie_hunt.mgc.Member._arena_left 0
scoreboard objectives add zombie_hunt.mgc.Member._arena_phase dummy
scoreboard players set Ann zombie_hunt.mgc.Member._arena_phase 1
scoreboard players set Bob zombie_hunt.mgc.Member._arena_phase 1
scoreboard players set Cy zombie_hunt.mgc.Member._arena_phase 1
scoreboard players set Builder zombie_hunt.mgc.Member._arena_phase 0
scoreboard objectives add zombie_hunt.Hunter.picked dummy
scoreboard players set Ann zombie_hunt.Hunter.picked 0
scoreboard players set Bob zombie_hunt.Hunter.picked 0
scoreboard players set Cy zombie_hunt.Hunter.picked 0
scoreboard players set Builder zombie_hunt.Hunter.picked 0
scoreboard objectives add zombie_hunt.mgc.mark.4 dummy
scoreboard players set Ann zombie_hunt.mgc.mark.4 0
scoreboard players set Bob zombie_hunt.mgc.mark.4 0
scoreboard players set Cy zombie_hunt.mgc.mark.4 0
scoreboard players set Builder zombie_hunt.mgc.mark.4 0
scoreboard objectives add zombie_hunt.mgc.mark.1 dummy
scoreboard players set Ann zombie_hunt.mgc.mark.1 0
scoreboard players set Bob zombie_hunt.mgc.mark.1 0
scoreboard players set Cy zombie_hunt.mgc.mark.1 0
scoreboard players set Builder zombie_hunt.mgc.mark.1 0
scoreboard objectives add zombie_hunt.mgc.mark.2 dummy
scoreboard players set Ann zombie_hunt.mgc.mark.2 0
scoreboard players set Bob zombie_hunt.mgc.mark.2 0
scoreboard players set Cy zombie_hunt.mgc.mark.2 0
scoreboard players set Builder zombie_hunt.mgc.mark.2 0
scoreboard objectives add zombie_hunt.mgc.mark.3 dummy
scoreboard players set Ann zombie_hunt.mgc.mark.3 0
scoreboard players set Bob zombie_hunt.mgc.mark.3 0
scoreboard players set Cy zombie_hunt.mgc.mark.3 0
scoreboard players set Builder zombie_hunt.mgc.mark.3 0
scoreboard objectives add zombie_hunt.mgc.mark.5 dummy
scoreboard players set Ann zombie_hunt.mgc.mark.5 0
scoreboard players set Bob zombie_hunt.mgc.mark.5 0
scoreboard players set Cy zombie_hunt.mgc.mark.5 0
scoreboard objectives add zombie_hunt.mgc.mark.6 dummy
scoreboard players set Ann zombie_hunt.mgc.mark.6 1
scoreboard players set Bob zombie_hunt.mgc.mark.6 2
scoreboard players set Cy zombie_hunt.mgc.mark.6 3
scoreboard objectives add zombie_hunt.mgc.mark.7 dummy
scoreboard players set Ann zombie_hunt.mgc.mark.7 0
scoreboard players set Bob zombie_hunt.mgc.mark.7 0
scoreboard players set Cy zombie_hunt.mgc.mark.7 0
scoreboard objectives add zombie_hunt.mgc.layout dummy
scoreboard players set Ann zombie_hunt.mgc.layout 1
scoreboard players set Bob zombie_hunt.mgc.layout 1
scoreboard players set Cy zombie_hunt.mgc.layout 1
scoreboard players set Builder zombie_hunt.mgc.layout 1
scoreboard objectives add zombie_hunt.id dummy
scoreboard players set Ann zombie_hunt.id 1
scoreboard players set Bob zombie_hunt.id 2
scoreboard players set Cy zombie_hunt.id 3
scoreboard players set Builder zombie_hunt.id 4
scoreboard objectives add zombie_hunt.online minecraft.custom:minecraft.leave_game
scoreboard players set Ann zombie_hunt.online -1
scoreboard players set Bob zombie_hunt.online -1
scoreboard players set Cy zombie_hunt.online -1
scoreboard players set Builder zombie_hunt.online 0
scoreboard objectives add zombie_hunt.team.1 dummy
scoreboard players set row10 zombie_hunt.team.1 0
scoreboard players set row11 zombie_hunt.team.1 0
scoreboard players set row12 zombie_hunt.team.1 0
scoreboard players set row13 zombie_hunt.team.1 0
scoreboard players set row14 zombie_hunt.team.1 0
scoreboard players set row15 zombie_hunt.team.1 0
scoreboard players set row16 zombie_hunt.team.1 0
scoreboard objectives add zombie_hunt.horde.1 dummy
scoreboard players set row10 zombie_hunt.horde.1 0
scoreboard players set row11 zombie_hunt.horde.1 0
scoreboard players set row12 zombie_hunt.horde.1 0
scoreboard players set row13 zombie_hunt.horde.1 0
scoreboard players set row14 zombie_hunt.horde.1 0
scoreboard players set row15 zombie_hunt.horde.1 0
scoreboard players set row16 zombie_hunt.horde.1 0
data merge storage zombie_hunt:mgc {objectives:{lasting:[{command:"scoreboard objectives remove zombie_hunt.mgc.Member.arena"},{command:"scoreboard objectives remove zombie_hunt.mgc.Member._arena_deaths"},{command:"scoreboard objectives remove zombie_hunt.mgc._Mortal.ticks_alive"},{command:"scoreboard objectives remove zombie_hunt.mgc.Member.spectating"},{command:"scoreboard objectives remove zombie_hunt.Hunter.points"},{command:"scoreboard objectives remove zombie_hunt.mgc.Member._arena_left"},{command:"scoreboard objectives remove zombie_hunt.mgc.Member._arena_phase"},{command:"scoreboard objectives remove zombie_hunt.mgc.layout"},{command:"scoreboard objectives remove zombie_hunt.id"},{command:"scoreboard objectives remove zombie_hunt.online"}],passing:[{command:"scoreboard objectives remove zombie_hunt.mgc.joined"},{command:"scoreboard objectives remove zombie_hunt.menu"},{command:"scoreboard objectives remove zombie_hunt.admin"},{command:"scoreboard objectives remove zombie_hunt.join"},{command:"scoreboard objectives remove zombie_hunt.spectate"},{command:"scoreboard objectives remove zombie_hunt.leave"},{command:"scoreboard objectives remove zombie_hunt.click"},{command:"scoreboard objectives remove zombie_hunt.mgc._Reader.has_asked"},{command:"scoreboard objectives remove zombie_hunt.mgc._Viewer.screen"},{command:"scoreboard objectives remove zombie_hunt.mgc._Viewer.question"},{command:"scoreboard objectives remove zombie_hunt.Hunter.speed"},{command:"scoreboard objectives remove zombie_hunt.Hunter.zombie"},{command:"scoreboard objectives remove zombie_hunt.mgc.Editor.position"},{command:"scoreboard objectives remove zombie_hunt.mgc.Editor.page"},{command:"scoreboard objectives remove zombie_hunt.Hunter.picked"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.4"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.1"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.2"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.3"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.5"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.6"},{command:"scoreboard objectives remove zombie_hunt.mgc.mark.7"}]}}
data merge storage zombie_hunt:mgc {build:0}
data merge storage zombie_hunt:mgc {arguments:{boxed:["Old Yard"],n0:16,n1:0,n2:64,n3:40,n4:0}}
data merge storage zombie_hunt:mgc {saved:{arena1:{lobby_point.dimension:"minecraft:overworld",name:"Old Yard",start_point.dimension:"minecraft:overworld"}}}
data merge storage zombie_hunt:mgc {undo:{pending:[{command:"data remove storage mgc:registry colours.white",owner:"zombie_hunt.team.1"},{command:"team remove zombie_hunt.team.1",owner:"zombie_hunt.team.1"},{command:"scoreboard objectives remove zombie_hunt.team.1",owner:"zombie_hunt.team.1"},{command:"data remove storage mgc:registry colours.dark_green",owner:"zombie_hunt.horde.1"},{command:"team remove zombie_hunt.horde.1",owner:"zombie_hunt.horde.1"},{command:"scoreboard objectives remove zombie_hunt.horde.1",owner:"zombie_hunt.horde.1"}]}}
data merge storage zombie_hunt:mgc {cloakroom:[{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;2038148496,1079655180,-1133591674,-55871144],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d},{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;-89793373,-1009502901,-1373905431,-442414277],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d},{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;899502569,-1896597605,-1900672875,1290101160],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d}]}
data merge storage mgc:registry {version:1}
data merge storage mgc:registry {packs:[{id:"zombie_hunt"}]}
data merge storage mgc:registry {colours:{dark_green:"zombie_hunt",white:"zombie_hunt"}}
