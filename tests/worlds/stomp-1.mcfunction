# game time 70
# join Ann
# join Bob
# join Cy
worldborder set 59999968
tp Ann -0.101363 64.000000 43.490981
gamemode adventure Ann
tag Ann add stomp.away
tag Ann add mgc.playing
effect give Ann minecraft:resistance infinite 4
effect give Ann minecraft:saturation infinite 0
effect give Ann minecraft:jump_boost infinite 1
tp Bob 0.607724 64.000000 37.450188
gamemode adventure Bob
tag Bob add stomp.away
tag Bob add mgc.playing
effect give Bob minecraft:resistance infinite 4
effect give Bob minecraft:saturation infinite 0
effect give Bob minecraft:jump_boost infinite 1
tp Cy -1.745988 64.000000 38.436573
gamemode adventure Cy
tag Cy add stomp.away
tag Cy add mgc.playing
tag Cy add stomp._bump.who
effect give Cy minecraft:resistance infinite 4
effect give Cy minecraft:saturation infinite 0
effect give Cy minecraft:jump_boost infinite 1
summon minecraft:villager 0.500000 64.000000 2.500000 {AbsorptionAmount:0.0f,Air:300s,CustomName:{bold:1b,color:"red",text:"STOMP"},CustomNameVisible:1b,DeathTime:0s,Fire:0s,Health:20.0f,HurtTime:0s,Invulnerable:1b,Motion:[0.0d,0.0d,0.0d],NoAI:1b,OnGround:0b,PersistenceRequired:1b,PortalCooldown:0,Pos:[0.5000000000000002d,64.0d,2.5d],Rotation:[-180.0f,0.0f],Silent:1b,Tags:["stomp.npc.menu"],UUID:[I;-471398782,-1039577940,1654615998,-668203059],attributes:[],fall_distance:0.0d}
summon minecraft:interaction 0.500000 64.000000 2.500000 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:0b,PortalCooldown:0,Pos:[0.5000000000000002d,64.0d,2.5d],Rotation:[0.0f,0.0f],Tags:["stomp.npc.menu"],UUID:[I;-148327174,1112038970,173879092,1806341205],fall_distance:0.0d,height:2.1f,response:1b,width:0.9f}
summon minecraft:text_display 5.500000 64.000000 0.500000 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:1b,PortalCooldown:0,Pos:[5.5d,64.0d,0.5d],Rotation:[0.0f,0.0f],Tags:["stomp.HealthGiver","stomp.place.spawned"],UUID:[I;-351180877,1739178872,2087043557,-2099059102],billboard:"vertical",fall_distance:0.0d,text:{extra:[{color:"red",text:"❤"}," ","7"],text:""},transformation:{left_rotation:[0.0f,0.0f,0.0f,1.0f],right_rotation:[0.0f,0.0f,0.0f,1.0f],scale:[1.5f,1.5f,1.5f],translation:[0.0f,0.9f,0.0f]}}
summon minecraft:text_display -0.101363 66.670000 43.490981 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:1b,PortalCooldown:0,Pos:[-0.10136311315526836d,66.67000000476837d,43.49098103749718d],Rotation:[0.0f,0.0f],Tags:["stomp.HeartCount"],UUID:[I;-138297977,1302718217,-730776224,-928577991],billboard:"center",brightness:{block:15,sky:15},fall_distance:0.0d,teleport_duration:2,text:{extra:[{color:"red",text:"❤"}," ","3"],text:""},transformation:{left_rotation:[0.0f,0.0f,0.0f,1.0f],right_rotation:[0.0f,0.0f,0.0f,1.0f],scale:[1.0f,1.0f,1.0f],translation:[0.0f,0.0f,0.0f]}}
summon minecraft:text_display 0.607724 66.670000 37.450188 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:1b,PortalCooldown:0,Pos:[0.6077242224869653d,66.67000000476837d,37.450188430180944d],Rotation:[0.0f,0.0f],Tags:["stomp.HeartCount"],UUID:[I;-465313928,-1789360513,1537810351,2046968324],billboard:"center",brightness:{block:15,sky:15},fall_distance:0.0d,teleport_duration:2,text:{extra:[{color:"red",text:"❤"}," ","3"],text:""},transformation:{left_rotation:[0.0f,0.0f,0.0f,1.0f],right_rotation:[0.0f,0.0f,0.0f,1.0f],scale:[1.0f,1.0f,1.0f],translation:[0.0f,0.0f,0.0f]}}
summon minecraft:text_display -1.745988 66.670000 38.436573 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:1b,PortalCooldown:0,Pos:[-1.7459881735790534d,66.67000000476837d,38.43657309303764d],Rotation:[0.0f,0.0f],Tags:["stomp.HeartCount"],UUID:[I;598176026,-2127353738,938204377,-394652141],billboard:"center",brightness:{block:15,sky:15},fall_distance:0.0d,teleport_duration:2,text:{extra:[{color:"red",text:"❤"}," ","3"],text:""},transformation:{left_rotation:[0.0f,0.0f,0.0f,1.0f],right_rotation:[0.0f,0.0f,0.0f,1.0f],scale:[1.0f,1.0f,1.0f],translation:[0.0f,0.0f,0.0f]}}
team add stomp.team.1
team join stomp.team.1 Ann
team join stomp.team.1 Bob
team join stomp.team.1 Cy
scoreboard objectives add stomp.local dummy
scoreboard objectives add stomp.state dummy
scoreboard players set #mgc.format stomp.state 1
scoreboard players set #mgc.layout stomp.state 1
scoreboard players set #mgc.found_layout stomp.state 1
scoreboard players set #mgc.clock stomp.state 70
scoreboard players set #mgc.next_poll stomp.state 72
scoreboard players set #mgc.due stomp.state 70
scoreboard players set #mgc.soonest stomp.state 70
scoreboard players set #mgc.stirred stomp.state 0
scoreboard players set #task.0._look_for_mobs.wake stomp.state 2147483647
scoreboard players set #task.0._look_for_mobs.cancelled stomp.state 0
scoreboard players set #task.0._look_for_mobs stomp.state 0
scoreboard players set #task.1._host.started stomp.state 1
scoreboard players set #task.1._host.started.last stomp.state 1
scoreboard players set #task.2._run.wake stomp.state 70
scoreboard players set #task.2._run.cancelled stomp.state 0
scoreboard players set #task.2._run stomp.state 2
scoreboard players set #task.3._work.started.last stomp.state 0
scoreboard players set #task.3._work.started stomp.state 0
scoreboard players set #task.3._work-1.wake stomp.state 2147483647
scoreboard players set #task.3._work-1.cancelled stomp.state 0
scoreboard players set #task.3._work-1 stomp.state 0
scoreboard players set #task.1._host-1.wake stomp.state 79
scoreboard players set #task.1._host-1.cancelled stomp.state 0
scoreboard players set #task.1._host-1 stomp.state 3
scoreboard players set #mgc.next_unlocking stomp.state 101
scoreboard players set #mgc.Captions-HeartCount.has_strays stomp.state 0
scoreboard players set #mgc.Census-HealthGiver.enrolled stomp.state 1
scoreboard players set #mgc.Census-HealthGiver.leased stomp.state 1
scoreboard players set #mgc.Hall.stacks_moved stomp.state 0
scoreboard players set #mgc.Entities-HealthGiver._members stomp.state 1
scoreboard players set #mgc.Entities-HealthGiver._lease stomp.state 1
scoreboard players set #mgc.Entities-HealthGiver._era stomp.state 0
scoreboard players set #mgc.Menu.digest stomp.state 0
scoreboard players set #mgc.Menu.has_old_names stomp.state 1
scoreboard players set #arena1.playing stomp.state 1
scoreboard players set #arena1.exists stomp.state 1
scoreboard players set #arena1.lobby_point.placed stomp.state 1
scoreboard players set #arena1.start_point.placed stomp.state 1
scoreboard players set #arena1._map.job stomp.state 0
scoreboard players set #arena1.minimum_players stomp.state 2
scoreboard players set #arena1.maximum_players stomp.state 50
scoreboard players set #arena1.starts_in stomp.state 0
scoreboard players set #mgc.Npc-menu._placed stomp.state 1
scoreboard players set #arena1.hearts stomp.state 3
scoreboard players set #arena1.hearts+changed stomp.state 0
scoreboard players set #arena1.length stomp.state 300
scoreboard players set #arena1.length+changed stomp.state 0
scoreboard players set #arena1.minimum_players+changed stomp.state 0
scoreboard players set #arena1.maximum_players+changed stomp.state 0
scoreboard players set #arena1.countdown stomp.state 2
scoreboard players set #arena1.countdown+changed stomp.state 1
scoreboard players set #arena1.allow_spectators stomp.state 1
scoreboard players set #arena1.allow_spectators+changed stomp.state 0
scoreboard players set #arena1._arena_phase stomp.state 1
scoreboard players set #mgc.Panel._was_loaded_before stomp.state 1
scoreboard players set #arena1._map.is_littered stomp.state 0
scoreboard players set #mgc.Panel._has_had_an_admin stomp.state 0
scoreboard players set #arena1._map.owns_plot stomp.state 0
scoreboard players set #arena1._map.owns_backup stomp.state 0
scoreboard players set #arena1.start_point.x stomp.state 0
scoreboard players set #arena1.start_point.y stomp.state 64
scoreboard players set #arena1.start_point.z stomp.state 40
scoreboard players set #arena1.start_point.yaw stomp.state 0
scoreboard players set #arena1.lobby_point.x stomp.state 0
scoreboard players set #arena1.lobby_point.y stomp.state 64
scoreboard players set #arena1.lobby_point.z stomp.state 20
scoreboard players set #arena1.lobby_point.yaw stomp.state 0
scoreboard players set #arena1.team._is_open stomp.state 1
scoreboard players set #arena1.team._drawn_by stomp.state 0
scoreboard players set #arena1._map.first_corner.placed stomp.state 0
scoreboard players set #arena1._map.second_corner.placed stomp.state 0
scoreboard players set #arena1._map.second_corner.x stomp.state 0
scoreboard players set #arena1._map.first_corner.x stomp.state 0
scoreboard players set #arena1._map.second_corner.z stomp.state 0
scoreboard players set #arena1._map.first_corner.z stomp.state 0
scoreboard players set #arena1._map.second_corner.y stomp.state 0
scoreboard players set #arena1._map.first_corner.y stomp.state 0
scoreboard players set #arena1._map.is_saved stomp.state 0
scoreboard players set #arena1._map.played_on stomp.state 1
scoreboard players set #arena1.team._sidebar_rows stomp.state 2
scoreboard players set #arena1.timer.left stomp.state 299
scoreboard players set #arena1._map.bounds.width stomp.state 0
scoreboard players set #arena1.return_point.placed stomp.state 0
scoreboard players set #arena1.return_point.x stomp.state 0
scoreboard players set #arena1.return_point.y stomp.state 0
scoreboard players set #arena1.return_point.z stomp.state 0
scoreboard players set #arena1.return_point.yaw stomp.state 0
scoreboard players set #arena1._map.plot.x stomp.state 0
scoreboard players set #arena1._map.plot.y stomp.state 0
scoreboard players set #arena1._map.plot.z stomp.state 0
scoreboard players set #arena1._map.bounds.height stomp.state 0
scoreboard players set #arena1._map.bounds.depth stomp.state 0
scoreboard players set #arena1._map.bounds.x stomp.state 0
scoreboard players set #arena1._map.bounds.y stomp.state 0
scoreboard players set #arena1._map.bounds.z stomp.state 0
scoreboard players set #arena1._map.backup.x stomp.state 0
scoreboard players set #arena1._map.backup.y stomp.state 0
scoreboard players set #arena1._map.backup.z stomp.state 0
scoreboard players set #arena1._map.backup.width stomp.state 0
scoreboard players set #arena1._map.backup.height stomp.state 0
scoreboard players set #arena1._map.backup.depth stomp.state 0
scoreboard players set #arena1._map.plot.height stomp.state 0
scoreboard players set #arena1._map.plot.depth stomp.state 0
scoreboard players set #arena1._map.plot.width stomp.state 0
scoreboard players set #arena1._map.second_corner.yaw stomp.state 0
scoreboard players set #arena1._map.first_corner.yaw stomp.state 0
scoreboard players set #Rules._has_had_mobs stomp.state 0
scoreboard players set #Rules._has_mobs stomp.state 0
scoreboard players set #mgc.HealthGivers._made stomp.state 1
scoreboard players set #mgc.Census-HealthGiver.leases stomp.state 1
scoreboard players set #mgc.last_id stomp.state 5
scoreboard objectives add stomp.const dummy
scoreboard objectives add stomp.mgc.joined dummy
scoreboard players set Ann stomp.mgc.joined 0
scoreboard players set Bob stomp.mgc.joined 0
scoreboard players set Cy stomp.mgc.joined 0
scoreboard players set Builder stomp.mgc.joined 1
scoreboard objectives add stomp.mgc.Visitor.is_visiting dummy
scoreboard players set Ann stomp.mgc.Visitor.is_visiting 0
scoreboard players set Bob stomp.mgc.Visitor.is_visiting 0
scoreboard players set Cy stomp.mgc.Visitor.is_visiting 0
scoreboard players set Builder stomp.mgc.Visitor.is_visiting 0
scoreboard objectives add stomp.mgc.Member.arena dummy
scoreboard players set Ann stomp.mgc.Member.arena 1
scoreboard players set Bob stomp.mgc.Member.arena 1
scoreboard players set Cy stomp.mgc.Member.arena 1
scoreboard players set Builder stomp.mgc.Member.arena 0
scoreboard objectives add stomp.mgc.Member._arena_deaths deathCount
scoreboard players set Ann stomp.mgc.Member._arena_deaths 0
scoreboard players set Bob stomp.mgc.Member._arena_deaths 0
scoreboard players set Cy stomp.mgc.Member._arena_deaths 0
scoreboard players set Builder stomp.mgc.Member._arena_deaths 0
scoreboard objectives add stomp.menu trigger
scoreboard players set Ann stomp.menu -2147483648
scoreboard players set Bob stomp.menu -2147483648
scoreboard players set Cy stomp.menu -2147483648
scoreboard players set Builder stomp.menu -2147483648
scoreboard objectives add stomp.admin trigger
scoreboard players set Ann stomp.admin -2147483648
scoreboard players set Bob stomp.admin -2147483648
scoreboard players set Cy stomp.admin -2147483648
scoreboard players set Builder stomp.admin -2147483648
scoreboard objectives add stomp.join trigger
scoreboard players set Ann stomp.join -2147483648
scoreboard players set Bob stomp.join -2147483648
scoreboard players set Cy stomp.join -2147483648
scoreboard players set Builder stomp.join -2147483648
scoreboard objectives add stomp.spectate trigger
scoreboard players set Ann stomp.spectate -2147483648
scoreboard players set Bob stomp.spectate -2147483648
scoreboard players set Cy stomp.spectate -2147483648
scoreboard players set Builder stomp.spectate -2147483648
scoreboard objectives add stomp.leave trigger
scoreboard players set Ann stomp.leave -2147483648
scoreboard players set Bob stomp.leave -2147483648
scoreboard players set Cy stomp.leave -2147483648
scoreboard players set Builder stomp.leave -2147483648
scoreboard objectives add stomp.click trigger
scoreboard players set Ann stomp.click -2147483648
scoreboard players set Bob stomp.click -2147483648
scoreboard players set Cy stomp.click -2147483648
scoreboard players set Builder stomp.click -2147483648
scoreboard objectives add stomp.mgc._Reader.has_asked dummy
scoreboard players set Ann stomp.mgc._Reader.has_asked 0
scoreboard players set Bob stomp.mgc._Reader.has_asked 0
scoreboard players set Cy stomp.mgc._Reader.has_asked 0
scoreboard players set Builder stomp.mgc._Reader.has_asked 0
scoreboard objectives add stomp.mgc._Viewer.screen dummy
scoreboard players set Ann stomp.mgc._Viewer.screen 0
scoreboard players set Bob stomp.mgc._Viewer.screen 0
scoreboard players set Cy stomp.mgc._Viewer.screen 0
scoreboard players set Builder stomp.mgc._Viewer.screen 0
scoreboard objectives add stomp.mgc.HealthGiver.mgc.set_owner dummy
scoreboard players set Ann stomp.mgc.HealthGiver.mgc.set_owner 0
scoreboard players set Bob stomp.mgc.HealthGiver.mgc.set_owner 0
scoreboard players set Cy stomp.mgc.HealthGiver.mgc.set_owner 0
scoreboard players set Builder stomp.mgc.HealthGiver.mgc.set_owner 0
scoreboard players set eb1167b3-67a9-c378-7c65-c1e582e2e662 stomp.mgc.HealthGiver.mgc.set_owner 1
scoreboard objectives add stomp.mgc.HealthGiver.mgc.set_lease dummy
scoreboard players set Ann stomp.mgc.HealthGiver.mgc.set_lease 0
scoreboard players set Bob stomp.mgc.HealthGiver.mgc.set_lease 0
scoreboard players set Cy stomp.mgc.HealthGiver.mgc.set_lease 0
scoreboard players set Builder stomp.mgc.HealthGiver.mgc.set_lease 0
scoreboard players set eb1167b3-67a9-c378-7c65-c1e582e2e662 stomp.mgc.HealthGiver.mgc.set_lease 1
scoreboard objectives add stomp.mgc.HealthGiver.mgc.set_era dummy
scoreboard players set Ann stomp.mgc.HealthGiver.mgc.set_era 0
scoreboard players set Bob stomp.mgc.HealthGiver.mgc.set_era 0
scoreboard players set Cy stomp.mgc.HealthGiver.mgc.set_era 0
scoreboard players set Builder stomp.mgc.HealthGiver.mgc.set_era 0
scoreboard players set eb1167b3-67a9-c378-7c65-c1e582e2e662 stomp.mgc.HealthGiver.mgc.set_era 0
scoreboard objectives add stomp.mgc.Visitor.giver dummy
scoreboard players set Ann stomp.mgc.Visitor.giver 0
scoreboard players set Bob stomp.mgc.Visitor.giver 0
scoreboard players set Cy stomp.mgc.Visitor.giver 0
scoreboard players set Builder stomp.mgc.Visitor.giver 0
scoreboard objectives add stomp.mgc._Mortal.ticks_alive minecraft.custom:minecraft.time_since_death
scoreboard players set Ann stomp.mgc._Mortal.ticks_alive 69
scoreboard players set Bob stomp.mgc._Mortal.ticks_alive 69
scoreboard players set Cy stomp.mgc._Mortal.ticks_alive 69
scoreboard players set Builder stomp.mgc._Mortal.ticks_alive 1
scoreboard objectives add stomp.mgc.HealthGiver.number dummy
scoreboard players set Ann stomp.mgc.HealthGiver.number 0
scoreboard players set Bob stomp.mgc.HealthGiver.number 0
scoreboard players set Cy stomp.mgc.HealthGiver.number 0
scoreboard players set Builder stomp.mgc.HealthGiver.number 0
scoreboard players set eb1167b3-67a9-c378-7c65-c1e582e2e662 stomp.mgc.HealthGiver.number 1
scoreboard objectives add stomp.mgc.HealthGiver.hearts dummy
scoreboard players set Ann stomp.mgc.HealthGiver.hearts 0
scoreboard players set Bob stomp.mgc.HealthGiver.hearts 0
scoreboard players set Cy stomp.mgc.HealthGiver.hearts 0
scoreboard players set Builder stomp.mgc.HealthGiver.hearts 0
scoreboard players set eb1167b3-67a9-c378-7c65-c1e582e2e662 stomp.mgc.HealthGiver.hearts 7
scoreboard objectives add stomp.mgc.Stomper._hearts dummy
scoreboard players set Ann stomp.mgc.Stomper._hearts 3
scoreboard players set Bob stomp.mgc.Stomper._hearts 3
scoreboard players set Cy stomp.mgc.Stomper._hearts 3
scoreboard players set Builder stomp.mgc.Stomper._hearts 0
scoreboard objectives add stomp.mgc._Viewer.question dummy
scoreboard players set Ann stomp.mgc._Viewer.question 0
scoreboard players set Bob stomp.mgc._Viewer.question 0
scoreboard players set Cy stomp.mgc._Viewer.question 0
scoreboard players set Builder stomp.mgc._Viewer.question 0
scoreboard objectives add stomp.mgc.Member.spectating dummy
scoreboard players set Ann stomp.mgc.Member.spectating 0
scoreboard players set Bob stomp.mgc.Member.spectating 0
scoreboard players set Cy stomp.mgc.Member.spectating 0
scoreboard players set Builder stomp.mgc.Member.spectating 0
scoreboard objectives add stomp.mgc.Editor.position dummy
scoreboard players set Ann stomp.mgc.Editor.position 0
scoreboard players set Bob stomp.mgc.Editor.position 0
scoreboard players set Cy stomp.mgc.Editor.position 0
scoreboard players set Builder stomp.mgc.Editor.position 0
scoreboard objectives add stomp.mgc.Editor.page dummy
scoreboard players set Ann stomp.mgc.Editor.page 0
scoreboard players set Bob stomp.mgc.Editor.page 0
scoreboard players set Cy stomp.mgc.Editor.page 0
scoreboard players set Builder stomp.mgc.Editor.page 0
scoreboard objectives add stomp.mgc.Stomper._bouncing dummy
scoreboard players set Ann stomp.mgc.Stomper._bouncing 0
scoreboard players set Bob stomp.mgc.Stomper._bouncing 0
scoreboard players set Cy stomp.mgc.Stomper._bouncing 0
scoreboard players set Builder stomp.mgc.Stomper._bouncing 0
scoreboard objectives add stomp.mgc.Member._arena_left dummy
scoreboard players set Ann stomp.mgc.Member._arena_left 0
scoreboard players set Bob stomp.mgc.Member._arena_left 0
scoreboard players set Cy stomp.mgc.Member._arena_left 0
scoreboard players set Builder stomp.mgc.Member._arena_left 0
scoreboard objectives add stomp.mgc.Member._arena_phase dummy
scoreboard players set Ann stomp.mgc.Member._arena_phase 1
scoreboard players set Bob stomp.mgc.Member._arena_phase 1
scoreboard players set Cy stomp.mgc.Member._arena_phase 1
scoreboard players set Builder stomp.mgc.Member._arena_phase 0
scoreboard objectives add stomp.Contestant.has_checked_in dummy
scoreboard players set Ann stomp.Contestant.has_checked_in 1
scoreboard players set Bob stomp.Contestant.has_checked_in 1
scoreboard players set Cy stomp.Contestant.has_checked_in 1
scoreboard players set Builder stomp.Contestant.has_checked_in 0
scoreboard objectives add stomp.Contestant.hearts_outside dummy
scoreboard players set Ann stomp.Contestant.hearts_outside 0
scoreboard players set Bob stomp.Contestant.hearts_outside 0
scoreboard players set Cy stomp.Contestant.hearts_outside 0
scoreboard players set Builder stomp.Contestant.hearts_outside 0
scoreboard objectives add stomp.mgc.mark.2 dummy
scoreboard players set Ann stomp.mgc.mark.2 0
scoreboard players set Bob stomp.mgc.mark.2 0
scoreboard players set Cy stomp.mgc.mark.2 0
scoreboard players set Builder stomp.mgc.mark.2 0
scoreboard objectives add stomp.mgc.mark.3 dummy
scoreboard players set Ann stomp.mgc.mark.3 0
scoreboard players set Bob stomp.mgc.mark.3 0
scoreboard players set Cy stomp.mgc.mark.3 0
scoreboard players set Builder stomp.mgc.mark.3 0
scoreboard objectives add stomp.Contestant.wins dummy
scoreboard players set Ann stomp.Contestant.wins 0
scoreboard players set Bob stomp.Contestant.wins 0
scoreboard players set Cy stomp.Contestant.wins 0
scoreboard players set Builder stomp.Contestant.wins 0
scoreboard objectives add stomp.mgc.Stomper._takes_part_as_mob dummy
scoreboard players set Ann stomp.mgc.Stomper._takes_part_as_mob 0
scoreboard players set Bob stomp.mgc.Stomper._takes_part_as_mob 0
scoreboard players set Cy stomp.mgc.Stomper._takes_part_as_mob 0
scoreboard players set Builder stomp.mgc.Stomper._takes_part_as_mob 0
scoreboard objectives add stomp.mgc.Stomper._next_drop dummy
scoreboard players set Ann stomp.mgc.Stomper._next_drop 0
scoreboard players set Bob stomp.mgc.Stomper._next_drop 0
scoreboard players set Cy stomp.mgc.Stomper._next_drop 0
scoreboard players set Builder stomp.mgc.Stomper._next_drop 0
scoreboard objectives add stomp.mgc.Stomper._reeling dummy
scoreboard players set Ann stomp.mgc.Stomper._reeling 0
scoreboard players set Bob stomp.mgc.Stomper._reeling 0
scoreboard players set Cy stomp.mgc.Stomper._reeling 0
scoreboard players set Builder stomp.mgc.Stomper._reeling 0
scoreboard objectives add stomp.mgc.Stomper._company dummy
scoreboard players set Ann stomp.mgc.Stomper._company 1
scoreboard players set Bob stomp.mgc.Stomper._company 1
scoreboard players set Cy stomp.mgc.Stomper._company 1
scoreboard players set Builder stomp.mgc.Stomper._company 0
scoreboard objectives add stomp.mgc.Stomper._is_looking dummy
scoreboard players set Ann stomp.mgc.Stomper._is_looking 0
scoreboard players set Bob stomp.mgc.Stomper._is_looking 0
scoreboard players set Cy stomp.mgc.Stomper._is_looking 0
scoreboard players set Builder stomp.mgc.Stomper._is_looking 0
scoreboard objectives add stomp.mgc.HealthGiver.mgc.was_spawned dummy
scoreboard players set Ann stomp.mgc.HealthGiver.mgc.was_spawned 0
scoreboard players set Bob stomp.mgc.HealthGiver.mgc.was_spawned 0
scoreboard players set Cy stomp.mgc.HealthGiver.mgc.was_spawned 0
scoreboard players set Builder stomp.mgc.HealthGiver.mgc.was_spawned 0
scoreboard players set eb1167b3-67a9-c378-7c65-c1e582e2e662 stomp.mgc.HealthGiver.mgc.was_spawned 1
scoreboard objectives add stomp.mgc.mark.1 dummy
scoreboard players set Ann stomp.mgc.mark.1 0
scoreboard players set Bob stomp.mgc.mark.1 0
scoreboard players set Cy stomp.mgc.mark.1 0
scoreboard players set Builder stomp.mgc.mark.1 0
scoreboard players set eb1167b3-67a9-c378-7c65-c1e582e2e662 stomp.mgc.mark.1 0
scoreboard objectives add stomp.mgc.layout dummy
scoreboard players set Ann stomp.mgc.layout 1
scoreboard players set Bob stomp.mgc.layout 1
scoreboard players set Cy stomp.mgc.layout 1
scoreboard players set Builder stomp.mgc.layout 1
scoreboard objectives add stomp.id dummy
scoreboard players set Ann stomp.id 1
scoreboard players set Bob stomp.id 2
scoreboard players set Cy stomp.id 3
scoreboard players set Builder stomp.id 4
scoreboard players set eb1167b3-67a9-c378-7c65-c1e582e2e662 stomp.id 5
scoreboard objectives add stomp.online minecraft.custom:minecraft.leave_game
scoreboard players set Ann stomp.online -1
scoreboard players set Bob stomp.online -1
scoreboard players set Cy stomp.online -1
scoreboard players set Builder stomp.online 0
scoreboard objectives add stomp.mgc.HeartCount.number dummy
scoreboard players set #count stomp.mgc.HeartCount.number 3
scoreboard players set #made stomp.mgc.HeartCount.number 3
scoreboard players set f7c1bd87-4da5-e709-d471-3d60c8a70639 stomp.mgc.HeartCount.number 1
scoreboard players set Ann stomp.mgc.HeartCount.number 1
scoreboard players set e443df78-9558-867f-5ba9-1faf7a024204 stomp.mgc.HeartCount.number 2
scoreboard players set Bob stomp.mgc.HeartCount.number 2
scoreboard players set 23a7711a-8133-2876-37eb-dcd9e87a1613 stomp.mgc.HeartCount.number 3
scoreboard players set Cy stomp.mgc.HeartCount.number 3
scoreboard players set #wanted stomp.mgc.HeartCount.number 3
scoreboard objectives add stomp.mgc.HeartCount.ticks_left dummy
scoreboard players set f7c1bd87-4da5-e709-d471-3d60c8a70639 stomp.mgc.HeartCount.ticks_left 10
scoreboard players set e443df78-9558-867f-5ba9-1faf7a024204 stomp.mgc.HeartCount.ticks_left 10
scoreboard players set 23a7711a-8133-2876-37eb-dcd9e87a1613 stomp.mgc.HeartCount.ticks_left 10
scoreboard objectives add stomp.team.1 dummy
scoreboard players set row10 stomp.team.1 0
scoreboard players set row11 stomp.team.1 0
data merge storage stomp:mgc {objectives:{lasting:[{command:"scoreboard objectives remove stomp.mgc.Visitor.is_visiting"},{command:"scoreboard objectives remove stomp.mgc.Member.arena"},{command:"scoreboard objectives remove stomp.mgc.Member._arena_deaths"},{command:"scoreboard objectives remove stomp.mgc.HealthGiver.mgc.set_owner"},{command:"scoreboard objectives remove stomp.mgc.HealthGiver.mgc.set_era"},{command:"scoreboard objectives remove stomp.mgc.Visitor.giver"},{command:"scoreboard objectives remove stomp.mgc._Mortal.ticks_alive"},{command:"scoreboard objectives remove stomp.mgc.HealthGiver.number"},{command:"scoreboard objectives remove stomp.mgc.HealthGiver.hearts"},{command:"scoreboard objectives remove stomp.mgc.Stomper._hearts"},{command:"scoreboard objectives remove stomp.mgc.Member.spectating"},{command:"scoreboard objectives remove stomp.mgc.Stomper._bouncing"},{command:"scoreboard objectives remove stomp.mgc.Member._arena_left"},{command:"scoreboard objectives remove stomp.mgc.Member._arena_phase"},{command:"scoreboard objectives remove stomp.Contestant.has_checked_in"},{command:"scoreboard objectives remove stomp.Contestant.hearts_outside"},{command:"scoreboard objectives remove stomp.Contestant.wins"},{command:"scoreboard objectives remove stomp.mgc.Stomper._takes_part_as_mob"},{command:"scoreboard objectives remove stomp.mgc.Stomper._next_drop"},{command:"scoreboard objectives remove stomp.mgc.Stomper._reeling"},{command:"scoreboard objectives remove stomp.mgc.Stomper._company"},{command:"scoreboard objectives remove stomp.mgc.Stomper._is_looking"},{command:"scoreboard objectives remove stomp.mgc.HealthGiver.mgc.was_spawned"},{command:"scoreboard objectives remove stomp.mgc.layout"},{command:"scoreboard objectives remove stomp.id"},{command:"scoreboard objectives remove stomp.online"}],passing:[{command:"scoreboard objectives remove stomp.mgc.joined"},{command:"scoreboard objectives remove stomp.menu"},{command:"scoreboard objectives remove stomp.admin"},{command:"scoreboard objectives remove stomp.join"},{command:"scoreboard objectives remove stomp.spectate"},{command:"scoreboard objectives remove stomp.leave"},{command:"scoreboard objectives remove stomp.click"},{command:"scoreboard objectives remove stomp.mgc._Reader.has_asked"},{command:"scoreboard objectives remove stomp.mgc._Viewer.screen"},{command:"scoreboard objectives remove stomp.mgc.HealthGiver.mgc.set_lease"},{command:"scoreboard objectives remove stomp.mgc._Viewer.question"},{command:"scoreboard objectives remove stomp.mgc.Editor.position"},{command:"scoreboard objectives remove stomp.mgc.Editor.page"},{command:"scoreboard objectives remove stomp.mgc.mark.2"},{command:"scoreboard objectives remove stomp.mgc.mark.3"},{command:"scoreboard objectives remove stomp.mgc.mark.1"}]}}
data merge storage stomp:mgc {build:0}
data merge storage stomp:mgc {arguments:{boxed:["Old Yard"],n0:12,n1:0,n2:64,n3:40,n4:0}}
data merge storage stomp:mgc {saved:{arena1:{lobby_point.dimension:"minecraft:overworld",name:"Old Yard",start_point.dimension:"minecraft:overworld"}}}
data merge storage stomp:mgc {undo:{pending:[{command:"data remove storage mgc:registry colours.white",owner:"stomp.team.1"},{command:"team remove stomp.team.1",owner:"stomp.team.1"},{command:"scoreboard objectives remove stomp.team.1",owner:"stomp.team.1"}]}}
data merge storage stomp:mgc {cloakroom:[{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;2038148496,1079655180,-1133591674,-55871144],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d},{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;-89793373,-1009502901,-1373905431,-442414277],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d},{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;899502569,-1896597605,-1900672875,1290101160],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d}]}
data merge storage mgc:registry {version:1}
data merge storage mgc:registry {packs:[{id:"stomp"}]}
data merge storage mgc:registry {colours:{white:"stomp"}}
