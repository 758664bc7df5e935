# game time 48
# join Ann
forceload add 0 32
worldborder set 59999968
tp Ann 0.500000 64.000000 0.500000
gamemode survival Ann
summon minecraft:marker 0.500000 64.000000 40.500000 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:0b,PortalCooldown:0,Pos:[0.5d,64.0d,40.5d],Rotation:[0.0f,0.0f],Tags:["sides.Statue"],UUID:[I;-471398782,-1039577940,1654615998,-668203059],fall_distance:0.0d}
scoreboard objectives add sides.local dummy
scoreboard objectives add sides.state dummy
scoreboard players set #mgc.format sides.state 1
scoreboard players set #mgc.layout sides.state 1
scoreboard players set #mgc.found_layout sides.state 1
scoreboard players set #mgc.clock sides.state 48
scoreboard players set #mgc.next_poll sides.state 48
scoreboard players set #mgc.due sides.state 2147483647
scoreboard players set #mgc.soonest sides.state 2147483647
scoreboard players set #mgc.stirred sides.state 0
scoreboard players set #task.0._host.started.last sides.state 0
scoreboard players set #task.1._work.started sides.state 0
scoreboard players set #task.0._host.started sides.state 0
scoreboard players set #task.1._work.started.last sides.state 0
scoreboard players set #task.1._work-1.wake sides.state 2147483647
scoreboard players set #task.1._work-2.wake sides.state 2147483647
scoreboard players set #task.1._work-1.cancelled sides.state 0
scoreboard players set #task.1._work-2.cancelled sides.state 0
scoreboard players set #task.1._work-1 sides.state 0
scoreboard players set #task.1._work-2 sides.state 0
scoreboard players set #task.0._host-1.wake sides.state 2147483647
scoreboard players set #task.0._host-2.wake sides.state 2147483647
scoreboard players set #task.0._host-1.cancelled sides.state 1
scoreboard players set #task.0._host-2.cancelled sides.state 0
scoreboard players set #task.0._host-1 sides.state 0
scoreboard players set #task.0._host-2 sides.state 0
scoreboard players set #mgc.next_unlocking sides.state 101
scoreboard players set #mgc.Census-Statue.enrolled sides.state 1
scoreboard players set #mgc.Census-Statue.leased sides.state 1
scoreboard players set #mgc.Hall.stacks_moved sides.state 0
scoreboard players set #mgc.Entities-Statue._members sides.state 1
scoreboard players set #mgc.Entities-Statue._lease sides.state 1
scoreboard players set #mgc.Entities-Statue._era sides.state 0
scoreboard players set #mgc.Census-Statue.leases sides.state 1
scoreboard players set #arena1.playing sides.state 0
scoreboard players set #arena2.playing sides.state 0
scoreboard players set #mgc.Menu.digest sides.state 0
scoreboard players set #mgc.Menu.has_old_names sides.state 1
scoreboard players set #arena1.exists sides.state 1
scoreboard players set #arena2.exists sides.state 1
scoreboard players set #arena1.lobby_point.placed sides.state 1
scoreboard players set #arena2.lobby_point.placed sides.state 1
scoreboard players set #arena1.start_point.placed sides.state 1
scoreboard players set #arena2.start_point.placed sides.state 1
scoreboard players set #arena1._map.job sides.state 0
scoreboard players set #arena2._map.job sides.state 0
scoreboard players set #arena1.minimum_players sides.state 1
scoreboard players set #arena2.minimum_players sides.state 1
scoreboard players set #arena1.maximum_players sides.state 50
scoreboard players set #arena2.maximum_players sides.state 50
scoreboard players set #arena1.starts_in sides.state 0
scoreboard players set #arena2.starts_in sides.state 0
scoreboard players set #mgc.Npc-menu._placed sides.state 0
scoreboard players set #Side-red.goal sides.state 9
scoreboard players set #Side-red.goal+changed sides.state 1
scoreboard players set #Side-red.lives sides.state 5
scoreboard players set #Side-red.lives+changed sides.state 0
scoreboard players set #Side-blue.goal sides.state 3
scoreboard players set #Side-blue.goal+changed sides.state 0
scoreboard players set #Side-blue.lives sides.state 5
scoreboard players set #Side-blue.lives+changed sides.state 0
scoreboard players set #arena1.minimum_players+changed sides.state 0
scoreboard players set #arena2.minimum_players+changed sides.state 0
scoreboard players set #arena1.maximum_players+changed sides.state 0
scoreboard players set #arena2.maximum_players+changed sides.state 0
scoreboard players set #arena1.countdown sides.state 0
scoreboard players set #arena2.countdown sides.state 0
scoreboard players set #arena1.countdown+changed sides.state 0
scoreboard players set #arena2.countdown+changed sides.state 0
scoreboard players set #arena1.allow_spectators sides.state 1
scoreboard players set #arena2.allow_spectators sides.state 1
scoreboard players set #arena1.allow_spectators+changed sides.state 0
scoreboard players set #arena2.allow_spectators+changed sides.state 0
scoreboard players set #arena1._arena_phase sides.state 2
scoreboard players set #arena2._arena_phase sides.state 0
scoreboard players set #mgc.Panel._was_loaded_before sides.state 1
scoreboard players set #arena1._map.is_littered sides.state 0
scoreboard players set #arena2._map.is_littered sides.state 0
scoreboard players set #mgc.Panel._has_had_an_admin sides.state 0
scoreboard players set #arena1._map.owns_plot sides.state 0
scoreboard players set #arena2._map.owns_plot sides.state 0
scoreboard players set #arena1._map.owns_backup sides.state 0
scoreboard players set #arena2._map.owns_backup sides.state 0
scoreboard players set #arena1.start_point.x sides.state 0
scoreboard players set #arena2.start_point.x sides.state 0
scoreboard players set #arena1.start_point.y sides.state 64
scoreboard players set #arena2.start_point.y sides.state 64
scoreboard players set #arena1.start_point.z sides.state 40
scoreboard players set #arena2.start_point.z sides.state 40
scoreboard players set #arena1.start_point.yaw sides.state 0
scoreboard players set #arena2.start_point.yaw sides.state 0
scoreboard players set #arena1.lobby_point.x sides.state 0
scoreboard players set #arena2.lobby_point.x sides.state 0
scoreboard players set #arena1.lobby_point.y sides.state 64
scoreboard players set #arena2.lobby_point.y sides.state 64
scoreboard players set #arena1.lobby_point.z sides.state 20
scoreboard players set #arena2.lobby_point.z sides.state 20
scoreboard players set #arena1.lobby_point.yaw sides.state 0
scoreboard players set #arena2.lobby_point.yaw sides.state 0
scoreboard players set #arena1.team._is_open sides.state 0
scoreboard players set #arena2.team._is_open sides.state 0
scoreboard players set #arena1.team._drawn_by sides.state 0
scoreboard players set #arena2.team._drawn_by sides.state 0
scoreboard players set #arena1.team._sidebar_rows sides.state 0
scoreboard players set #arena2.team._sidebar_rows sides.state 0
scoreboard players set #arena1._map.first_corner.placed sides.state 0
scoreboard players set #arena2._map.first_corner.placed sides.state 0
scoreboard players set #arena1._map.second_corner.placed sides.state 0
scoreboard players set #arena2._map.second_corner.placed sides.state 0
scoreboard players set #arena1._map.second_corner.x sides.state 0
scoreboard players set #arena2._map.second_corner.x sides.state 0
scoreboard players set #arena1._map.first_corner.x sides.state 0
scoreboard players set #arena2._map.first_corner.x sides.state 0
scoreboard players set #arena1._map.second_corner.z sides.state 0
scoreboard players set #arena2._map.second_corner.z sides.state 0
scoreboard players set #arena1._map.first_corner.z sides.state 0
scoreboard players set #arena2._map.first_corner.z sides.state 0
scoreboard players set #arena1._map.second_corner.y sides.state 0
scoreboard players set #arena2._map.second_corner.y sides.state 0
scoreboard players set #arena1._map.first_corner.y sides.state 0
scoreboard players set #arena2._map.first_corner.y sides.state 0
scoreboard players set #arena1._map.is_saved sides.state 0
scoreboard players set #arena2._map.is_saved sides.state 0
scoreboard players set #arena1._map.played_on sides.state 0
scoreboard players set #arena2._map.played_on sides.state 0
scoreboard players set #Side-red.wins sides.state 1
scoreboard players set #Side-red.champion sides.state 1
scoreboard players set #Side-red.corner.x sides.state 1000
scoreboard players set #Side-red.corner.y sides.state 2000
scoreboard players set #Side-red.corner.z sides.state 3000
scoreboard players set #arena1._map.bounds.width sides.state 0
scoreboard players set #arena2._map.bounds.width sides.state 0
scoreboard players set #arena1.return_point.placed sides.state 0
scoreboard players set #arena2.return_point.placed sides.state 0
scoreboard players set #arena1.return_point.x sides.state 0
scoreboard players set #arena2.return_point.x sides.state 0
scoreboard players set #arena1.return_point.y sides.state 0
scoreboard players set #arena2.return_point.y sides.state 0
scoreboard players set #arena1.return_point.z sides.state 0
scoreboard players set #arena2.return_point.z sides.state 0
scoreboard players set #arena1.return_point.yaw sides.state 0
scoreboard players set #arena2.return_point.yaw sides.state 0
scoreboard players set #mgc.Landmark.x sides.state 0
scoreboard players set #mgc.Landmark.y sides.state 64
scoreboard players set #mgc.Landmark.z sides.state 40
scoreboard players set #mgc.Landmark.yaw sides.state 0
scoreboard players set #mgc.Landmark.placed sides.state 1
scoreboard players set #arena1._map.plot.x sides.state 0
scoreboard players set #arena2._map.plot.x sides.state 0
scoreboard players set #arena1._map.plot.y sides.state 0
scoreboard players set #arena2._map.plot.y sides.state 0
scoreboard players set #arena1._map.plot.z sides.state 0
scoreboard players set #arena2._map.plot.z sides.state 0
scoreboard players set #arena1._map.bounds.height sides.state 0
scoreboard players set #arena2._map.bounds.height sides.state 0
scoreboard players set #arena1._map.bounds.depth sides.state 0
scoreboard players set #arena2._map.bounds.depth sides.state 0
scoreboard players set #arena1._map.bounds.x sides.state 0
scoreboard players set #arena2._map.bounds.x sides.state 0
scoreboard players set #arena1._map.bounds.y sides.state 0
scoreboard players set #arena2._map.bounds.y sides.state 0
scoreboard players set #arena1._map.bounds.z sides.state 0
scoreboard players set #arena2._map.bounds.z sides.state 0
scoreboard players set #arena1._map.backup.x sides.state 0
scoreboard players set #arena2._map.backup.x sides.state 0
scoreboard players set #arena1._map.backup.y sides.state 0
scoreboard players set #arena2._map.backup.y sides.state 0
scoreboard players set #arena1._map.backup.z sides.state 0
scoreboard players set #arena2._map.backup.z sides.state 0
scoreboard players set #arena1._map.backup.width sides.state 0
scoreboard players set #arena2._map.backup.width sides.state 0
scoreboard players set #arena1._map.backup.height sides.state 0
scoreboard players set #arena2._map.backup.height sides.state 0
scoreboard players set #arena1._map.backup.depth sides.state 0
scoreboard players set #arena2._map.backup.depth sides.state 0
scoreboard players set #arena1._map.plot.height sides.state 0
scoreboard players set #arena2._map.plot.height sides.state 0
scoreboard players set #arena1._map.plot.depth sides.state 0
scoreboard players set #arena2._map.plot.depth sides.state 0
scoreboard players set #arena1._map.plot.width sides.state 0
scoreboard players set #arena2._map.plot.width sides.state 0
scoreboard players set #arena1._map.second_corner.yaw sides.state 0
scoreboard players set #arena2._map.second_corner.yaw sides.state 0
scoreboard players set #arena1._map.first_corner.yaw sides.state 0
scoreboard players set #arena2._map.first_corner.yaw sides.state 0
scoreboard players set #mgc.last_id sides.state 3
scoreboard objectives add sides.const dummy
scoreboard objectives add sides.mgc.joined dummy
scoreboard players set Ann sides.mgc.joined 0
scoreboard players set Builder sides.mgc.joined 1
scoreboard objectives add sides.mgc.Member.arena dummy
scoreboard players set Ann sides.mgc.Member.arena 0
scoreboard players set Builder sides.mgc.Member.arena 0
scoreboard objectives add sides.mgc.Member._arena_deaths deathCount
scoreboard players set Ann sides.mgc.Member._arena_deaths 0
scoreboard players set Builder sides.mgc.Member._arena_deaths 0
scoreboard objectives add sides.menu trigger
scoreboard players set Ann sides.menu -2147483648
scoreboard players set Builder sides.menu -2147483648
scoreboard objectives add sides.admin trigger
scoreboard players set Ann sides.admin -2147483648
scoreboard players set Builder sides.admin -2147483648
scoreboard objectives add sides.join trigger
scoreboard players set Ann sides.join -2147483648
scoreboard players set Builder sides.join -2147483648
scoreboard objectives add sides.spectate trigger
scoreboard players set Ann sides.spectate -2147483648
scoreboard players set Builder sides.spectate -2147483648
scoreboard objectives add sides.leave trigger
scoreboard players set Ann sides.leave -2147483648
scoreboard players set Builder sides.leave -2147483648
scoreboard objectives add sides.click trigger
scoreboard players set Ann sides.click -2147483648
scoreboard players set Builder sides.click -2147483648
scoreboard objectives add sides.mgc._Reader.has_asked dummy
scoreboard players set Ann sides.mgc._Reader.has_asked 0
scoreboard players set Builder sides.mgc._Reader.has_asked 0
scoreboard objectives add sides.mgc._Viewer.screen dummy
scoreboard players set Ann sides.mgc._Viewer.screen 0
scoreboard players set Builder sides.mgc._Viewer.screen 0
scoreboard objectives add sides.Statue.mgc.set_owner dummy
scoreboard players set Ann sides.Statue.mgc.set_owner 0
scoreboard players set Builder sides.Statue.mgc.set_owner 0
scoreboard players set e3e70682-c209-4cac-629f-6fbed82c07cd sides.Statue.mgc.set_owner 1
scoreboard objectives add sides.Statue.mgc.set_lease dummy
scoreboard players set Ann sides.Statue.mgc.set_lease 0
scoreboard players set Builder sides.Statue.mgc.set_lease 0
scoreboard players set e3e70682-c209-4cac-629f-6fbed82c07cd sides.Statue.mgc.set_lease 1
scoreboard objectives add sides.Statue.mgc.set_era dummy
scoreboard players set Ann sides.Statue.mgc.set_era 0
scoreboard players set Builder sides.Statue.mgc.set_era 0
scoreboard players set e3e70682-c209-4cac-629f-6fbed82c07cd sides.Statue.mgc.set_era 0
scoreboard objectives add sides.mgc._Viewer.question dummy
scoreboard players set Ann sides.mgc._Viewer.question 0
scoreboard players set Builder sides.mgc._Viewer.question 0
scoreboard objectives add sides.mgc._Mortal.ticks_alive minecraft.custom:minecraft.time_since_death
scoreboard players set Ann sides.mgc._Mortal.ticks_alive 47
scoreboard players set Builder sides.mgc._Mortal.ticks_alive 2
scoreboard objectives add sides.mgc.Member.spectating dummy
scoreboard players set Ann sides.mgc.Member.spectating 0
scoreboard players set Builder sides.mgc.Member.spectating 0
scoreboard objectives add sides.mgc.Editor.page dummy
scoreboard players set Ann sides.mgc.Editor.page 0
scoreboard players set Builder sides.mgc.Editor.page 0
scoreboard objectives add sides.mgc.Editor.position dummy
scoreboard players set Ann sides.mgc.Editor.position 0
scoreboard players set Builder sides.mgc.Editor.position 0
scoreboard objectives add sides.mgc.Member._arena_left dummy
scoreboard players set Ann sides.mgc.Member._arena_left 0
scoreboard players set Builder sides.mgc.Member._arena_left 0
scoreboard objectives add sides.mgc.Member._arena_phase dummy
scoreboard players set Ann sides.mgc.Member._arena_phase 1
scoreboard players set Builder sides.mgc.Member._arena_phase 0
scoreboard objectives add sides.Statue.mgc.was_spawned dummy
scoreboard players set Ann sides.Statue.mgc.was_spawned 0
scoreboard players set Builder sides.Statue.mgc.was_spawned 0
scoreboard players set e3e70682-c209-4cac-629f-6fbed82c07cd sides.Statue.mgc.was_spawned 1
scoreboard objectives add sides.mgc.layout dummy
scoreboard players set Ann sides.mgc.layout 1
scoreboard players set Builder sides.mgc.layout 1
scoreboard objectives add sides.id dummy
scoreboard players set Ann sides.id 1
scoreboard players set Builder sides.id 2
scoreboard players set e3e70682-c209-4cac-629f-6fbed82c07cd sides.id 3
scoreboard objectives add sides.online minecraft.custom:minecraft.leave_game
scoreboard players set Ann sides.online -1
scoreboard players set Builder sides.online 0
data merge storage sides:mgc {objectives:{lasting:[{command:"scoreboard objectives remove sides.mgc.Member.arena"},{command:"scoreboard objectives remove sides.mgc.Member._arena_deaths"},{command:"scoreboard objectives remove sides.Statue.mgc.set_owner"},{command:"scoreboard objectives remove sides.Statue.mgc.set_era"},{command:"scoreboard objectives remove sides.mgc._Mortal.ticks_alive"},{command:"scoreboard objectives remove sides.mgc.Member.spectating"},{command:"scoreboard objectives remove sides.mgc.Member._arena_left"},{command:"scoreboard objectives remove sides.mgc.Member._arena_phase"},{command:"scoreboard objectives remove sides.Statue.mgc.was_spawned"},{command:"scoreboard objectives remove sides.mgc.layout"},{command:"scoreboard objectives remove sides.id"},{command:"scoreboard objectives remove sides.online"}],passing:[{command:"scoreboard objectives remove sides.mgc.joined"},{command:"scoreboard objectives remove sides.menu"},{command:"scoreboard objectives remove sides.admin"},{command:"scoreboard objectives remove sides.join"},{command:"scoreboard objectives remove sides.spectate"},{command:"scoreboard objectives remove sides.leave"},{command:"scoreboard objectives remove sides.click"},{command:"scoreboard objectives remove sides.mgc._Reader.has_asked"},{command:"scoreboard objectives remove sides.mgc._Viewer.screen"},{command:"scoreboard objectives remove sides.Statue.mgc.set_lease"},{command:"scoreboard objectives remove sides.mgc._Viewer.question"},{command:"scoreboard objectives remove sides.mgc.Editor.page"},{command:"scoreboard objectives remove sides.mgc.Editor.position"}]}}
data merge storage sides:mgc {build:0}
data merge storage sides:mgc {arguments:{boxed:["Two"],n0:[I;2038148496,1079655180,-1133591674,-55871144],n1:0.5d,n2:64.0d,n3:0.5d,n4:0.0f,n5:0.0f}}
data merge storage sides:mgc {saved:{Side-red.motto:"onward",Side-red.results:[7],arena1:{lobby_point.dimension:"minecraft:overworld",name:"One",start_point.dimension:"minecraft:overworld"},arena2:{lobby_point.dimension:"minecraft:overworld",name:"Two",start_point.dimension:"minecraft:overworld"},mgc.Landmark.dimension:"minecraft:overworld"}}
data merge storage sides:mgc {undo:{due:[],pending:[]}}
data merge storage sides:mgc {cloakroom:[]}
data merge storage mgc:registry {version:1}
data merge storage mgc:registry {packs:[{id:"sides"}]}
data merge storage mgc:registry {colours:{}}
