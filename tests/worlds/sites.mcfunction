# game time 87
# join Ann
# join Bob
# join Cy
# join Dan
gamerule keep_inventory true
gamerule random_tick_speed 0
worldborder set 59999968
forceload add 16 16
forceload add 48 48
forceload add 48 64
forceload add 64 48
forceload add 64 64
forceload add 80 48
forceload add 80 64
forceload add 8192 8704
forceload add 8192 8960
forceload add 8192 8976
forceload add 8192 9472
forceload add 8192 9728
forceload add 8192 9984
forceload add 8208 8960
forceload add 8208 8976
fill 60 64 60 64 64 60 minecraft:gold_block
fill 81 64 60 84 64 60 minecraft:iron_block
fill 60 64 61 64 64 61 minecraft:gold_block
fill 80 64 61 84 64 61 minecraft:iron_block
fill 60 64 62 64 64 62 minecraft:gold_block
fill 80 64 62 84 64 62 minecraft:iron_block
fill 60 64 63 64 64 63 minecraft:gold_block
fill 80 64 63 84 64 63 minecraft:iron_block
fill 60 64 64 64 64 64 minecraft:gold_block
fill 80 64 64 84 64 64 minecraft:iron_block
fill 26 100 25 28 100 25 minecraft:grass_block[snowy=false]
fill 25 100 26 28 100 26 minecraft:grass_block[snowy=false]
fill 25 100 27 28 100 27 minecraft:grass_block[snowy=false]
fill 25 100 28 28 100 28 minecraft:grass_block[snowy=false]
fill 8192 208 8704 8200 208 8704 minecraft:stone
fill 8192 208 8705 8200 208 8705 minecraft:stone
fill 8192 208 8706 8200 208 8706 minecraft:stone
fill 8192 208 8707 8200 208 8707 minecraft:stone
fill 8192 208 8708 8200 208 8708 minecraft:stone
fill 8192 208 8709 8200 208 8709 minecraft:stone
fill 8192 208 8710 8200 208 8710 minecraft:stone
fill 8192 208 8711 8200 208 8711 minecraft:stone
fill 8192 208 8712 8200 208 8712 minecraft:stone
fill 8192 208 8960 8196 208 8960 minecraft:gold_block
fill 8192 208 8961 8196 208 8961 minecraft:gold_block
fill 8192 208 8962 8196 208 8962 minecraft:gold_block
fill 8192 208 8963 8196 208 8963 minecraft:gold_block
fill 8192 208 8964 8196 208 8964 minecraft:gold_block
fill 8192 208 9472 8196 208 9472 minecraft:iron_block
fill 8192 208 9473 8196 208 9473 minecraft:iron_block
fill 8192 208 9474 8196 208 9474 minecraft:iron_block
fill 8192 208 9475 8196 208 9475 minecraft:iron_block
fill 8192 208 9476 8196 208 9476 minecraft:iron_block
fill 8192 208 9728 8200 208 9728 minecraft:stone
fill 8192 208 9729 8200 208 9729 minecraft:stone
fill 8192 208 9730 8200 208 9730 minecraft:stone
fill 8192 208 9731 8200 208 9731 minecraft:stone
fill 8192 208 9732 8200 208 9732 minecraft:stone
fill 8192 208 9733 8200 208 9733 minecraft:stone
fill 8192 208 9734 8200 208 9734 minecraft:stone
fill 8192 208 9735 8200 208 9735 minecraft:stone
fill 8192 208 9736 8200 208 9736 minecraft:stone
fill 8192 208 9984 8200 208 9984 minecraft:stone
fill 8192 208 9985 8200 208 9985 minecraft:stone
fill 8192 208 9986 8200 208 9986 minecraft:stone
fill 8192 208 9987 8200 208 9987 minecraft:stone
fill 8192 208 9988 8200 208 9988 minecraft:stone
fill 8192 208 9989 8200 208 9989 minecraft:stone
fill 8192 208 9990 8200 208 9990 minecraft:stone
fill 8192 208 9991 8200 208 9991 minecraft:stone
fill 8192 208 9992 8200 208 9992 minecraft:stone
fill 8207 213 8975 8210 213 8975 minecraft:grass_block[snowy=false]
fill 8207 213 8976 8210 213 8976 minecraft:grass_block[snowy=false]
fill 8207 213 8977 8210 213 8977 minecraft:grass_block[snowy=false]
fill 8207 213 8978 8210 213 8978 minecraft:grass_block[snowy=false]
forceload remove 16 16
forceload remove 48 48
forceload remove 48 64
forceload remove 64 48
forceload remove 64 64
forceload remove 80 48
forceload remove 80 64
forceload remove 8192 8704
forceload remove 8192 8960
forceload remove 8192 8976
forceload remove 8192 9472
forceload remove 8192 9728
forceload remove 8192 9984
forceload remove 8208 8960
forceload remove 8208 8976
tp Ann 26.500000 101.000000 26.500000
gamemode survival Ann
tag Ann add duel.away
tag Ann add mgc.playing
item replace entity Ann contents with minecraft:stick[minecraft:item_name="Wand",minecraft:consumable={animation:"none",consume_seconds:1000000,has_consume_particles:0b,sound:"minecraft:intentionally_empty"},minecraft:use_effects={can_sprint:1b,speed_multiplier:1},minecraft:custom_data={duel:{key:"wand"}}] 1
tp Bob 26.500000 101.000000 26.500000
gamemode survival Bob
tag Bob add duel.away
tag Bob add mgc.playing
item replace entity Bob contents with minecraft:stick[minecraft:item_name="Wand",minecraft:consumable={animation:"none",consume_seconds:1000000,has_consume_particles:0b,sound:"minecraft:intentionally_empty"},minecraft:use_effects={can_sprint:1b,speed_multiplier:1},minecraft:custom_data={duel:{key:"wand"}}] 1
tp Cy 82.500000 65.000000 62.500000
gamemode survival Cy
tag Cy add duel.away
tag Cy add mgc.playing
item replace entity Cy contents with minecraft:stick[minecraft:item_name="Wand",minecraft:consumable={animation:"none",consume_seconds:1000000,has_consume_particles:0b,sound:"minecraft:intentionally_empty"},minecraft:use_effects={can_sprint:1b,speed_multiplier:1},minecraft:custom_data={duel:{key:"wand"}}] 1
tp Dan 82.500000 65.000000 62.500000
gamemode survival Dan
tag Dan add duel.away
tag Dan add mgc.playing
item replace entity Dan contents with minecraft:stick[minecraft:item_name="Wand",minecraft:consumable={animation:"none",consume_seconds:1000000,has_consume_particles:0b,sound:"minecraft:intentionally_empty"},minecraft:use_effects={can_sprint:1b,speed_multiplier:1},minecraft:custom_data={duel:{key:"wand"}}] 1
summon minecraft:villager 0.500000 64.000000 2.500000 {AbsorptionAmount:0.0f,Air:300s,CustomName:"Duel",CustomNameVisible:1b,DeathTime:0s,Fire:0s,Health:20.0f,HurtTime:0s,Invulnerable:1b,Motion:[0.0d,0.0d,0.0d],NoAI:1b,OnGround:0b,PersistenceRequired:1b,PortalCooldown:0,Pos:[0.5000000000000002d,64.0d,2.5d],Rotation:[-180.0f,0.0f],Silent:1b,Tags:["duel.npc.menu"],UUID:[I;-471398782,-1039577940,1654615998,-668203059],attributes:[],fall_distance:0.0d}
summon minecraft:interaction 0.500000 64.000000 2.500000 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:0b,PortalCooldown:0,Pos:[0.5000000000000002d,64.0d,2.5d],Rotation:[0.0f,0.0f],Tags:["duel.npc.menu"],UUID:[I;-148327174,1112038970,173879092,1806341205],fall_distance:0.0d,height:2.1f,response:1b,width:0.9f}
bossbar add duel:bar.1 ""
bossbar add duel:bar.2 ""
team add duel.team.1
team add duel.team.2
team join duel.team.1 Ann
team join duel.team.1 Bob
team join duel.team.2 Cy
team join duel.team.2 Dan
scoreboard objectives add duel.local dummy
scoreboard objectives add duel.state dummy
scoreboard players set #mgc.format duel.state 1
scoreboard players set #mgc.layout duel.state 1
scoreboard players set #mgc.found_layout duel.state 1
scoreboard players set #mgc.clock duel.state 87
scoreboard players set #mgc.next_poll duel.state 88
scoreboard players set #mgc.due duel.state 87
scoreboard players set #mgc.soonest duel.state 87
scoreboard players set #task.1.echo.started duel.state 0
scoreboard players set #mgc.stirred duel.state 0
scoreboard players set #task.0._host.started duel.state 2
scoreboard players set #task.0._host.started.last duel.state 2
scoreboard players set #task.2._work.started.last duel.state 0
scoreboard players set #task.2._work.started duel.state 0
scoreboard players set #task.2._work-1.wake duel.state 2147483647
scoreboard players set #task.2._work-2.wake duel.state 2147483647
scoreboard players set #task.2._work-3.wake duel.state 2147483647
scoreboard players set #task.2._work-1.cancelled duel.state 0
scoreboard players set #task.2._work-2.cancelled duel.state 0
scoreboard players set #task.2._work-3.cancelled duel.state 0
scoreboard players set #task.2._work-1 duel.state 0
scoreboard players set #task.2._work-2 duel.state 0
scoreboard players set #task.2._work-3 duel.state 0
scoreboard players set #task.1.echo.started.last duel.state 0
scoreboard players set #task.0._host-1.wake duel.state 87
scoreboard players set #task.0._host-2.wake duel.state 87
scoreboard players set #task.0._host-3.wake duel.state 2147483647
scoreboard players set #task.0._host-1.cancelled duel.state 0
scoreboard players set #task.0._host-2.cancelled duel.state 0
scoreboard players set #task.0._host-3.cancelled duel.state 0
scoreboard players set #task.0._host-1 duel.state 2
scoreboard players set #task.0._host-2 duel.state 2
scoreboard players set #task.0._host-3 duel.state 0
scoreboard players set #mgc.next_unlocking duel.state 101
scoreboard players set #mgc.Hall.stacks_moved duel.state 0
scoreboard players set #arena1.playing duel.state 1
scoreboard players set #arena2.playing duel.state 1
scoreboard players set #arena3.playing duel.state 0
scoreboard players set #mgc.Menu.digest duel.state 0
scoreboard players set #mgc.Menu.has_old_names duel.state 1
scoreboard players set #arena1.exists duel.state 1
scoreboard players set #arena2.exists duel.state 1
scoreboard players set #arena3.exists duel.state 1
scoreboard players set #arena1.lobby_point.placed duel.state 1
scoreboard players set #arena2.lobby_point.placed duel.state 1
scoreboard players set #arena3.lobby_point.placed duel.state 1
scoreboard players set #arena1.start_point.placed duel.state 1
scoreboard players set #arena2.start_point.placed duel.state 1
scoreboard players set #arena3.start_point.placed duel.state 1
scoreboard players set #arena1._map.job duel.state 0
scoreboard players set #arena2._map.job duel.state 0
scoreboard players set #arena3._map.job duel.state 0
scoreboard players set #arena1.minimum_players duel.state 2
scoreboard players set #arena2.minimum_players duel.state 2
scoreboard players set #arena3.minimum_players duel.state 2
scoreboard players set #arena1.maximum_players duel.state 50
scoreboard players set #arena2.maximum_players duel.state 50
scoreboard players set #arena3.maximum_players duel.state 50
scoreboard players set #arena1.starts_in duel.state 0
scoreboard players set #arena2.starts_in duel.state 0
scoreboard players set #arena3.starts_in duel.state 0
scoreboard players set #Records.prize duel.state 1
scoreboard players set #Records.prize+changed duel.state 0
scoreboard players set #mgc.Npc-menu._placed duel.state 1
scoreboard players set #mgc.Npc-greeter._placed duel.state 0
scoreboard players set #arena1.length duel.state 60
scoreboard players set #arena2.length duel.state 60
scoreboard players set #arena3.length duel.state 10
scoreboard players set #arena1.length+changed duel.state 1
scoreboard players set #arena2.length+changed duel.state 1
scoreboard players set #arena3.length+changed duel.state 0
scoreboard players set #arena1.sudden_death duel.state 0
scoreboard players set #arena2.sudden_death duel.state 0
scoreboard players set #arena3.sudden_death duel.state 0
scoreboard players set #arena1.sudden_death+changed duel.state 0
scoreboard players set #arena2.sudden_death+changed duel.state 0
scoreboard players set #arena3.sudden_death+changed duel.state 0
scoreboard players set #arena1.weather duel.state 1
scoreboard players set #arena2.weather duel.state 1
scoreboard players set #arena3.weather duel.state 1
scoreboard players set #arena1.weather+changed duel.state 0
scoreboard players set #arena2.weather+changed duel.state 0
scoreboard players set #arena3.weather+changed duel.state 0
scoreboard players set #arena1.minimum_players+changed duel.state 0
scoreboard players set #arena2.minimum_players+changed duel.state 0
scoreboard players set #arena3.minimum_players+changed duel.state 0
scoreboard players set #arena1.maximum_players+changed duel.state 0
scoreboard players set #arena2.maximum_players+changed duel.state 0
scoreboard players set #arena3.maximum_players+changed duel.state 0
scoreboard players set #arena1.countdown duel.state 0
scoreboard players set #arena2.countdown duel.state 0
scoreboard players set #arena3.countdown duel.state 10
scoreboard players set #arena1.countdown+changed duel.state 1
scoreboard players set #arena2.countdown+changed duel.state 1
scoreboard players set #arena3.countdown+changed duel.state 0
scoreboard players set #arena1.allow_spectators duel.state 1
scoreboard players set #arena2.allow_spectators duel.state 1
scoreboard players set #arena3.allow_spectators duel.state 1
scoreboard players set #arena1.allow_spectators+changed duel.state 0
scoreboard players set #arena2.allow_spectators+changed duel.state 0
scoreboard players set #arena3.allow_spectators+changed duel.state 0
scoreboard players set #arena1._arena_phase duel.state 1
scoreboard players set #arena2._arena_phase duel.state 1
scoreboard players set #arena3._arena_phase duel.state 0
scoreboard players set #mgc.Panel._was_loaded_before duel.state 1
scoreboard players set #arena1._map.is_littered duel.state 0
scoreboard players set #arena2._map.is_littered duel.state 0
scoreboard players set #arena3._map.is_littered duel.state 0
scoreboard players set #mgc.Panel._has_had_an_admin duel.state 0
scoreboard players set #arena1._map.owns_plot duel.state 1
scoreboard players set #arena2._map.owns_plot duel.state 0
scoreboard players set #arena3._map.owns_plot duel.state 1
scoreboard players set #arena1._map.owns_backup duel.state 1
scoreboard players set #arena2._map.owns_backup duel.state 1
scoreboard players set #arena3._map.owns_backup duel.state 1
scoreboard players set #arena1.start_point.x duel.state 26
scoreboard players set #arena2.start_point.x duel.state 82
scoreboard players set #arena3.start_point.x duel.state 8196
scoreboard players set #arena1.start_point.y duel.state 101
scoreboard players set #arena2.start_point.y duel.state 65
scoreboard players set #arena3.start_point.y duel.state 209
scoreboard players set #arena1.start_point.z duel.state 26
scoreboard players set #arena2.start_point.z duel.state 62
scoreboard players set #arena3.start_point.z duel.state 9732
scoreboard players set #arena1.start_point.yaw duel.state 0
scoreboard players set #arena2.start_point.yaw duel.state 0
scoreboard players set #arena3.start_point.yaw duel.state 0
scoreboard players set #arena1.lobby_point.x duel.state 26
scoreboard players set #arena2.lobby_point.x duel.state 82
scoreboard players set #arena3.lobby_point.x duel.state 8193
scoreboard players set #arena1.lobby_point.y duel.state 101
scoreboard players set #arena2.lobby_point.y duel.state 65
scoreboard players set #arena3.lobby_point.y duel.state 209
scoreboard players set #arena1.lobby_point.z duel.state 26
scoreboard players set #arena2.lobby_point.z duel.state 62
scoreboard players set #arena3.lobby_point.z duel.state 9729
scoreboard players set #arena1.lobby_point.yaw duel.state 0
scoreboard players set #arena2.lobby_point.yaw duel.state 0
scoreboard players set #arena3.lobby_point.yaw duel.state 0
scoreboard players set #arena1.team._is_open duel.state 1
scoreboard players set #arena2.team._is_open duel.state 1
scoreboard players set #arena3.team._is_open duel.state 0
scoreboard players set #arena1.team._drawn_by duel.state 0
scoreboard players set #arena2.team._drawn_by duel.state 0
scoreboard players set #arena3.team._drawn_by duel.state 0
scoreboard players set #arena1._map.first_corner.placed duel.state 1
scoreboard players set #arena2._map.first_corner.placed duel.state 1
scoreboard players set #arena3._map.first_corner.placed duel.state 0
scoreboard players set #arena1._map.second_corner.placed duel.state 1
scoreboard players set #arena2._map.second_corner.placed duel.state 1
scoreboard players set #arena3._map.second_corner.placed duel.state 0
scoreboard players set #arena1._map.second_corner.x duel.state 30
scoreboard players set #arena2._map.second_corner.x duel.state 84
scoreboard players set #arena3._map.second_corner.x duel.state 0
scoreboard players set #arena1._map.first_corner.x duel.state 10
scoreboard players set #arena2._map.first_corner.x duel.state 80
scoreboard players set #arena3._map.first_corner.x duel.state 0
scoreboard players set #arena1._map.second_corner.z duel.state 30
scoreboard players set #arena2._map.second_corner.z duel.state 64
scoreboard players set #arena3._map.second_corner.z duel.state 0
scoreboard players set #arena1._map.first_corner.z duel.state 10
scoreboard players set #arena2._map.first_corner.z duel.state 60
scoreboard players set #arena3._map.first_corner.z duel.state 0
scoreboard players set #arena1._map.second_corner.y duel.state 105
scoreboard players set #arena2._map.second_corner.y duel.state 67
scoreboard players set #arena3._map.second_corner.y duel.state 0
scoreboard players set #arena1._map.first_corner.y duel.state 95
scoreboard players set #arena2._map.first_corner.y duel.state 64
scoreboard players set #arena3._map.first_corner.y duel.state 0
scoreboard players set #arena1._map.is_saved duel.state 1
scoreboard players set #arena2._map.is_saved duel.state 1
scoreboard players set #arena3._map.is_saved duel.state 1
scoreboard players set #arena1._map.played_on duel.state 1
scoreboard players set #arena2._map.played_on duel.state 1
scoreboard players set #arena3._map.played_on duel.state 0
scoreboard players set #arena1.team._sidebar_rows duel.state 0
scoreboard players set #arena2.team._sidebar_rows duel.state 0
scoreboard players set #arena3.team._sidebar_rows duel.state 0
scoreboard players set #arena1.timer.left duel.state 60
scoreboard players set #arena2.timer.left duel.state 60
scoreboard players set #arena3.timer.left duel.state 0
scoreboard players set #arena1._map.bounds.width duel.state 21
scoreboard players set #arena2._map.bounds.width duel.state 5
scoreboard players set #arena3._map.bounds.width duel.state 9
scoreboard players set #arena1.return_point.placed duel.state 0
scoreboard players set #arena2.return_point.placed duel.state 0
scoreboard players set #arena3.return_point.placed duel.state 0
scoreboard players set #arena1.return_point.x duel.state 0
scoreboard players set #arena2.return_point.x duel.state 0
scoreboard players set #arena3.return_point.x duel.state 0
scoreboard players set #arena1.return_point.y duel.state 0
scoreboard players set #arena2.return_point.y duel.state 0
scoreboard players set #arena3.return_point.y duel.state 0
scoreboard players set #arena1.return_point.z duel.state 0
scoreboard players set #arena2.return_point.z duel.state 0
scoreboard players set #arena3.return_point.z duel.state 0
scoreboard players set #arena1.return_point.yaw duel.state 0
scoreboard players set #arena2.return_point.yaw duel.state 0
scoreboard players set #arena3.return_point.yaw duel.state 0
scoreboard players set #arena1.bar._is_open duel.state 1
scoreboard players set #arena2.bar._is_open duel.state 1
scoreboard players set #arena3.bar._is_open duel.state 0
scoreboard players set #arena1.bar._drawn_by duel.state 1
scoreboard players set #arena2.bar._drawn_by duel.state 1
scoreboard players set #arena3.bar._drawn_by duel.state 0
scoreboard players set #mgc.drawn.1-1.0 duel.state 60
scoreboard players set #mgc.drawn.1-2.0 duel.state 60
scoreboard players set #mgc.drawn.1-3.0 duel.state 0
scoreboard players set #mgc.drawn.1-1.1 duel.state 60
scoreboard players set #mgc.drawn.1-2.1 duel.state 60
scoreboard players set #mgc.drawn.1-3.1 duel.state 0
scoreboard players set #arena1._map.plot.x duel.state 8192
scoreboard players set #arena2._map.plot.x duel.state 0
scoreboard players set #arena3._map.plot.x duel.state 8192
scoreboard players set #arena1._map.plot.y duel.state 208
scoreboard players set #arena2._map.plot.y duel.state 0
scoreboard players set #arena3._map.plot.y duel.state 208
scoreboard players set #arena1._map.plot.z duel.state 8704
scoreboard players set #arena2._map.plot.z duel.state 0
scoreboard players set #arena3._map.plot.z duel.state 9728
scoreboard players set #arena1._map.bounds.height duel.state 11
scoreboard players set #arena2._map.bounds.height duel.state 4
scoreboard players set #arena3._map.bounds.height duel.state 4
scoreboard players set #arena1._map.bounds.depth duel.state 21
scoreboard players set #arena2._map.bounds.depth duel.state 5
scoreboard players set #arena3._map.bounds.depth duel.state 9
scoreboard players set #arena1._map.bounds.x duel.state 10
scoreboard players set #arena2._map.bounds.x duel.state 80
scoreboard players set #arena3._map.bounds.x duel.state 8192
scoreboard players set #arena1._map.bounds.y duel.state 95
scoreboard players set #arena2._map.bounds.y duel.state 64
scoreboard players set #arena3._map.bounds.y duel.state 208
scoreboard players set #arena1._map.bounds.z duel.state 10
scoreboard players set #arena2._map.bounds.z duel.state 60
scoreboard players set #arena3._map.bounds.z duel.state 9728
scoreboard players set #arena1._map.backup.x duel.state 8192
scoreboard players set #arena2._map.backup.x duel.state 8192
scoreboard players set #arena3._map.backup.x duel.state 8192
scoreboard players set #arena1._map.backup.y duel.state 208
scoreboard players set #arena2._map.backup.y duel.state 208
scoreboard players set #arena3._map.backup.y duel.state 208
scoreboard players set #arena1._map.backup.z duel.state 8960
scoreboard players set #arena2._map.backup.z duel.state 9472
scoreboard players set #arena3._map.backup.z duel.state 9984
scoreboard players set #arena1._map.backup.width duel.state 21
scoreboard players set #arena2._map.backup.width duel.state 5
scoreboard players set #arena3._map.backup.width duel.state 9
scoreboard players set #arena1._map.backup.height duel.state 11
scoreboard players set #arena2._map.backup.height duel.state 4
scoreboard players set #arena3._map.backup.height duel.state 4
scoreboard players set #arena1._map.backup.depth duel.state 21
scoreboard players set #arena2._map.backup.depth duel.state 5
scoreboard players set #arena3._map.backup.depth duel.state 9
scoreboard players set #arena1._map.plot.height duel.state 4
scoreboard players set #arena2._map.plot.height duel.state 0
scoreboard players set #arena3._map.plot.height duel.state 4
scoreboard players set #arena1._map.plot.depth duel.state 9
scoreboard players set #arena2._map.plot.depth duel.state 0
scoreboard players set #arena3._map.plot.depth duel.state 9
scoreboard players set #arena1._map.plot.width duel.state 9
scoreboard players set #arena2._map.plot.width duel.state 0
scoreboard players set #arena3._map.plot.width duel.state 9
scoreboard players set #arena1._map.second_corner.yaw duel.state 0
scoreboard players set #arena2._map.second_corner.yaw duel.state 0
scoreboard players set #arena3._map.second_corner.yaw duel.state 0
scoreboard players set #arena1._map.first_corner.yaw duel.state 0
scoreboard players set #arena2._map.first_corner.yaw duel.state 0
scoreboard players set #arena3._map.first_corner.yaw duel.state 0
scoreboard players set #mgc.last_id duel.state 5
scoreboard objectives add duel.const dummy
scoreboard objectives add duel.mgc.death.pending deathCount
scoreboard players set Ann duel.mgc.death.pending 0
scoreboard players set Bob duel.mgc.death.pending 0
scoreboard players set Cy duel.mgc.death.pending 0
scoreboard players set Dan duel.mgc.death.pending 0
scoreboard players set Builder duel.mgc.death.pending 0
scoreboard objectives add duel.task.1.echo-1 dummy
scoreboard players set Ann duel.task.1.echo-1 0
scoreboard players set Bob duel.task.1.echo-1 0
scoreboard players set Cy duel.task.1.echo-1 0
scoreboard players set Dan duel.task.1.echo-1 0
scoreboard players set Builder duel.task.1.echo-1 0
scoreboard objectives add duel.task.1.echo-2 dummy
scoreboard players set Ann duel.task.1.echo-2 0
scoreboard players set Bob duel.task.1.echo-2 0
scoreboard players set Cy duel.task.1.echo-2 0
scoreboard players set Dan duel.task.1.echo-2 0
scoreboard players set Builder duel.task.1.echo-2 0
scoreboard objectives add duel.task.1.echo-3 dummy
scoreboard players set Ann duel.task.1.echo-3 0
scoreboard players set Bob duel.task.1.echo-3 0
scoreboard players set Cy duel.task.1.echo-3 0
scoreboard players set Dan duel.task.1.echo-3 0
scoreboard players set Builder duel.task.1.echo-3 0
scoreboard objectives add duel.task.1.echo-1.wake dummy
scoreboard players set Ann duel.task.1.echo-1.wake 0
scoreboard players set Bob duel.task.1.echo-1.wake 0
scoreboard players set Cy duel.task.1.echo-1.wake 0
scoreboard players set Dan duel.task.1.echo-1.wake 0
scoreboard players set Builder duel.task.1.echo-1.wake 0
scoreboard objectives add duel.task.1.echo-2.wake dummy
scoreboard players set Ann duel.task.1.echo-2.wake 0
scoreboard players set Bob duel.task.1.echo-2.wake 0
scoreboard players set Cy duel.task.1.echo-2.wake 0
scoreboard players set Dan duel.task.1.echo-2.wake 0
scoreboard players set Builder duel.task.1.echo-2.wake 0
scoreboard objectives add duel.task.1.echo-3.wake dummy
scoreboard players set Ann duel.task.1.echo-3.wake 0
scoreboard players set Bob duel.task.1.echo-3.wake 0
scoreboard players set Cy duel.task.1.echo-3.wake 0
scoreboard players set Dan duel.task.1.echo-3.wake 0
scoreboard players set Builder duel.task.1.echo-3.wake 0
scoreboard objectives add duel.task.1.echo-1.cancelled dummy
scoreboard players set Ann duel.task.1.echo-1.cancelled 1
scoreboard players set Bob duel.task.1.echo-1.cancelled 1
scoreboard players set Cy duel.task.1.echo-1.cancelled 1
scoreboard players set Dan duel.task.1.echo-1.cancelled 1
scoreboard players set Builder duel.task.1.echo-1.cancelled 1
scoreboard objectives add duel.task.1.echo-2.cancelled dummy
scoreboard players set Ann duel.task.1.echo-2.cancelled 1
scoreboard players set Bob duel.task.1.echo-2.cancelled 1
scoreboard players set Cy duel.task.1.echo-2.cancelled 1
scoreboard players set Dan duel.task.1.echo-2.cancelled 1
scoreboard players set Builder duel.task.1.echo-2.cancelled 1
scoreboard objectives add duel.task.1.echo-3.cancelled dummy
scoreboard players set Ann duel.task.1.echo-3.cancelled 1
scoreboard players set Bob duel.task.1.echo-3.cancelled 1
scoreboard players set Cy duel.task.1.echo-3.cancelled 1
scoreboard players set Dan duel.task.1.echo-3.cancelled 1
scoreboard players set Builder duel.task.1.echo-3.cancelled 1
scoreboard objectives add duel.mgc.death dummy
scoreboard players set Ann duel.mgc.death 0
scoreboard players set Bob duel.mgc.death 0
scoreboard players set Cy duel.mgc.death 0
scoreboard players set Dan duel.mgc.death 0
scoreboard players set Builder duel.mgc.death 0
scoreboard objectives add duel.mgc.joined dummy
scoreboard players set Ann duel.mgc.joined 0
scoreboard players set Bob duel.mgc.joined 0
scoreboard players set Cy duel.mgc.joined 0
scoreboard players set Dan duel.mgc.joined 0
scoreboard players set Builder duel.mgc.joined 0
scoreboard objectives add duel.mgc.Member.arena dummy
scoreboard players set Ann duel.mgc.Member.arena 1
scoreboard players set Bob duel.mgc.Member.arena 1
scoreboard players set Cy duel.mgc.Member.arena 2
scoreboard players set Dan duel.mgc.Member.arena 2
scoreboard players set Builder duel.mgc.Member.arena 0
scoreboard objectives add duel.mgc.Member._arena_deaths deathCount
scoreboard players set Ann duel.mgc.Member._arena_deaths 0
scoreboard players set Bob duel.mgc.Member._arena_deaths 0
scoreboard players set Cy duel.mgc.Member._arena_deaths 0
scoreboard players set Dan duel.mgc.Member._arena_deaths 0
scoreboard players set Builder duel.mgc.Member._arena_deaths 0
scoreboard objectives add duel.menu trigger
scoreboard players set Ann duel.menu -2147483648
scoreboard players set Bob duel.menu -2147483648
scoreboard players set Cy duel.menu -2147483648
scoreboard players set Dan duel.menu -2147483648
scoreboard players set Builder duel.menu -2147483648
scoreboard objectives add duel.admin trigger
scoreboard players set Ann duel.admin -2147483648
scoreboard players set Bob duel.admin -2147483648
scoreboard players set Cy duel.admin -2147483648
scoreboard players set Dan duel.admin -2147483648
scoreboard players set Builder duel.admin -2147483648
scoreboard objectives add duel.join trigger
scoreboard players set Ann duel.join -2147483648
scoreboard players set Bob duel.join -2147483648
scoreboard players set Cy duel.join -2147483648
scoreboard players set Dan duel.join -2147483648
scoreboard players set Builder duel.join -2147483648
scoreboard objectives add duel.spectate trigger
scoreboard players set Ann duel.spectate -2147483648
scoreboard players set Bob duel.spectate -2147483648
scoreboard players set Cy duel.spectate -2147483648
scoreboard players set Dan duel.spectate -2147483648
scoreboard players set Builder duel.spectate -2147483648
scoreboard objectives add duel.leave trigger
scoreboard players set Ann duel.leave -2147483648
scoreboard players set Bob duel.leave -2147483648
scoreboard players set Cy duel.leave -2147483648
scoreboard players set Dan duel.leave -2147483648
scoreboard players set Builder duel.leave -2147483648
scoreboard objectives add duel.click trigger
scoreboard players set Ann duel.click -2147483648
scoreboard players set Bob duel.click -2147483648
scoreboard players set Cy duel.click -2147483648
scoreboard players set Dan duel.click -2147483648
scoreboard players set Builder duel.click -2147483648
scoreboard objectives add duel.mgc._Reader.has_asked dummy
scoreboard players set Ann duel.mgc._Reader.has_asked 0
scoreboard players set Bob duel.mgc._Reader.has_asked 0
scoreboard players set Cy duel.mgc._Reader.has_asked 0
scoreboard players set Dan duel.mgc._Reader.has_asked 0
scoreboard players set Builder duel.mgc._Reader.has_asked 0
scoreboard objectives add duel.mgc._Viewer.screen dummy
scoreboard players set Ann duel.mgc._Viewer.screen 0
scoreboard players set Bob duel.mgc._Viewer.screen 0
scoreboard players set Cy duel.mgc._Viewer.screen 0
scoreboard players set Dan duel.mgc._Viewer.screen 0
scoreboard players set Builder duel.mgc._Viewer.screen 0
scoreboard objectives add duel.mgc._Viewer.question dummy
scoreboard players set Ann duel.mgc._Viewer.question 0
scoreboard players set Bob duel.mgc._Viewer.question 0
scoreboard players set Cy duel.mgc._Viewer.question 0
scoreboard players set Dan duel.mgc._Viewer.question 0
scoreboard players set Builder duel.mgc._Viewer.question 0
scoreboard objectives add duel.mgc._Mortal.ticks_alive minecraft.custom:minecraft.time_since_death
scoreboard players set Ann duel.mgc._Mortal.ticks_alive 86
scoreboard players set Bob duel.mgc._Mortal.ticks_alive 86
scoreboard players set Cy duel.mgc._Mortal.ticks_alive 86
scoreboard players set Dan duel.mgc._Mortal.ticks_alive 86
scoreboard players set Builder duel.mgc._Mortal.ticks_alive 4
scoreboard objectives add duel.mgc.Member.spectating dummy
scoreboard players set Ann duel.mgc.Member.spectating 0
scoreboard players set Bob duel.mgc.Member.spectating 0
scoreboard players set Cy duel.mgc.Member.spectating 0
scoreboard players set Dan duel.mgc.Member.spectating 0
scoreboard players set Builder duel.mgc.Member.spectating 0
scoreboard objectives add duel.mgc.Editor.position dummy
scoreboard players set Ann duel.mgc.Editor.position 0
scoreboard players set Bob duel.mgc.Editor.position 0
scoreboard players set Cy duel.mgc.Editor.position 0
scoreboard players set Dan duel.mgc.Editor.position 0
scoreboard players set Builder duel.mgc.Editor.position 0
scoreboard objectives add duel.mgc.Editor.page dummy
scoreboard players set Ann duel.mgc.Editor.page 0
scoreboard players set Bob duel.mgc.Editor.page 0
scoreboard players set Cy duel.mgc.Editor.page 0
scoreboard players set Dan duel.mgc.Editor.page 0
scoreboard players set Builder duel.mgc.Editor.page 0
scoreboard objectives add duel.Fighter.wins dummy
scoreboard players set Ann duel.Fighter.wins 0
scoreboard players set Bob duel.Fighter.wins 0
scoreboard players set Cy duel.Fighter.wins 0
scoreboard players set Dan duel.Fighter.wins 0
scoreboard players set Builder duel.Fighter.wins 0
scoreboard objectives add duel.mgc.Member._arena_left dummy
scoreboard players set Ann duel.mgc.Member._arena_left 0
scoreboard players set Bob duel.mgc.Member._arena_left 0
scoreboard players set Cy duel.mgc.Member._arena_left 0
scoreboard players set Dan duel.mgc.Member._arena_left 0
scoreboard players set Builder duel.mgc.Member._arena_left 0
scoreboard objectives add duel.mgc.Member._arena_phase dummy
scoreboard players set Ann duel.mgc.Member._arena_phase 1
scoreboard players set Bob duel.mgc.Member._arena_phase 1
scoreboard players set Cy duel.mgc.Member._arena_phase 1
scoreboard players set Dan duel.mgc.Member._arena_phase 1
scoreboard players set Builder duel.mgc.Member._arena_phase 0
scoreboard objectives add duel.mgc.mark.1 dummy
scoreboard players set Ann duel.mgc.mark.1 0
scoreboard players set Bob duel.mgc.mark.1 0
scoreboard players set Cy duel.mgc.mark.1 0
scoreboard players set Dan duel.mgc.mark.1 0
scoreboard players set Builder duel.mgc.mark.1 0
scoreboard objectives add duel.mgc.mark.2 dummy
scoreboard players set Ann duel.mgc.mark.2 0
scoreboard players set Bob duel.mgc.mark.2 0
scoreboard players set Cy duel.mgc.mark.2 0
scoreboard players set Dan duel.mgc.mark.2 0
scoreboard players set Builder duel.mgc.mark.2 0
scoreboard objectives add duel.Fighter.casts dummy
scoreboard players set Ann duel.Fighter.casts 0
scoreboard players set Bob duel.Fighter.casts 0
scoreboard players set Cy duel.Fighter.casts 0
scoreboard players set Dan duel.Fighter.casts 0
scoreboard players set Builder duel.Fighter.casts 0
scoreboard objectives add duel.mgc._User.last_use dummy
scoreboard players set Ann duel.mgc._User.last_use -3
scoreboard players set Bob duel.mgc._User.last_use -3
scoreboard players set Cy duel.mgc._User.last_use -3
scoreboard players set Dan duel.mgc._User.last_use -3
scoreboard players set Builder duel.mgc._User.last_use -3
scoreboard objectives add duel.Fighter.losses dummy
scoreboard players set Ann duel.Fighter.losses 0
scoreboard players set Bob duel.Fighter.losses 0
scoreboard players set Cy duel.Fighter.losses 0
scoreboard players set Dan duel.Fighter.losses 0
scoreboard players set Builder duel.Fighter.losses 0
scoreboard objectives add duel.mgc.layout dummy
scoreboard players set Ann duel.mgc.layout 1
scoreboard players set Bob duel.mgc.layout 1
scoreboard players set Cy duel.mgc.layout 1
scoreboard players set Dan duel.mgc.layout 1
scoreboard players set Builder duel.mgc.layout 1
scoreboard objectives add duel.id dummy
scoreboard players set Ann duel.id 1
scoreboard players set Bob duel.id 2
scoreboard players set Cy duel.id 3
scoreboard players set Dan duel.id 4
scoreboard players set Builder duel.id 5
scoreboard objectives add duel.online minecraft.custom:minecraft.leave_game
scoreboard players set Ann duel.online -1
scoreboard players set Bob duel.online -1
scoreboard players set Cy duel.online -1
scoreboard players set Dan duel.online -1
scoreboard players set Builder duel.online 0
scoreboard objectives add rival.local dummy
scoreboard objectives add rival.state dummy
scoreboard players set #mgc.format rival.state 1
scoreboard players set #mgc.layout rival.state 1
scoreboard players set #mgc.found_layout rival.state 1
scoreboard players set #mgc.clock rival.state 87
scoreboard players set #mgc.next_poll rival.state 88
scoreboard players set #mgc.due rival.state 2147483647
scoreboard players set #mgc.soonest rival.state 2147483647
scoreboard players set #task.1.echo.started rival.state 0
scoreboard players set #mgc.stirred rival.state 0
scoreboard players set #task.0._host.started rival.state 0
scoreboard players set #task.0._host.started.last rival.state 0
scoreboard players set #task.2._work.started.last rival.state 0
scoreboard players set #task.2._work.started rival.state 0
scoreboard players set #task.2._work-1.wake rival.state 2147483647
scoreboard players set #task.2._work-1.cancelled rival.state 0
scoreboard players set #task.2._work-1 rival.state 0
scoreboard players set #task.1.echo.started.last rival.state 0
scoreboard players set #task.0._host-1.wake rival.state 2147483647
scoreboard players set #task.0._host-1.cancelled rival.state 0
scoreboard players set #task.0._host-1 rival.state 0
scoreboard players set #mgc.next_unlocking rival.state 101
scoreboard players set #mgc.Hall.stacks_moved rival.state 0
scoreboard players set #mgc.Menu.digest rival.state 0
scoreboard players set #mgc.Menu.has_old_names rival.state 1
scoreboard players set #arena1.playing rival.state 0
scoreboard players set #arena1.exists rival.state 1
scoreboard players set #arena1.lobby_point.placed rival.state 1
scoreboard players set #arena1.start_point.placed rival.state 1
scoreboard players set #arena1._map.job rival.state 0
scoreboard players set #arena1.minimum_players rival.state 2
scoreboard players set #arena1.maximum_players rival.state 50
scoreboard players set #arena1.starts_in rival.state 0
scoreboard players set #Records.prize rival.state 1
scoreboard players set #Records.prize+changed rival.state 0
scoreboard players set #mgc.Npc-menu._placed rival.state 0
scoreboard players set #mgc.Npc-greeter._placed rival.state 0
scoreboard players set #arena1.length rival.state 60
scoreboard players set #arena1.length+changed rival.state 1
scoreboard players set #arena1.sudden_death rival.state 0
scoreboard players set #arena1.sudden_death+changed rival.state 0
scoreboard players set #arena1.weather rival.state 1
scoreboard players set #arena1.weather+changed rival.state 0
scoreboard players set #arena1.minimum_players+changed rival.state 0
scoreboard players set #arena1.maximum_players+changed rival.state 0
scoreboard players set #arena1.countdown rival.state 0
scoreboard players set #arena1.countdown+changed rival.state 1
scoreboard players set #arena1.allow_spectators rival.state 1
scoreboard players set #arena1.allow_spectators+changed rival.state 0
scoreboard players set #arena1._arena_phase rival.state 0
scoreboard players set #mgc.Panel._was_loaded_before rival.state 1
scoreboard players set #arena1._map.is_littered rival.state 0
scoreboard players set #mgc.Panel._has_had_an_admin rival.state 0
scoreboard players set #arena1._map.owns_plot rival.state 1
scoreboard players set #arena1._map.owns_backup rival.state 1
scoreboard players set #arena1.start_point.x rival.state 62
scoreboard players set #arena1.start_point.y rival.state 65
scoreboard players set #arena1.start_point.z rival.state 62
scoreboard players set #arena1.start_point.yaw rival.state 0
scoreboard players set #arena1.lobby_point.x rival.state 62
scoreboard players set #arena1.lobby_point.y rival.state 65
scoreboard players set #arena1.lobby_point.z rival.state 62
scoreboard players set #arena1.lobby_point.yaw rival.state 0
scoreboard players set #arena1.team._is_open rival.state 0
scoreboard players set #arena1.team._drawn_by rival.state 0
scoreboard players set #arena1._map.first_corner.placed rival.state 1
scoreboard players set #arena1._map.second_corner.placed rival.state 1
scoreboard players set #arena1._map.second_corner.x rival.state 64
scoreboard players set #arena1._map.first_corner.x rival.state 60
scoreboard players set #arena1._map.second_corner.z rival.state 64
scoreboard players set #arena1._map.first_corner.z rival.state 60
scoreboard players set #arena1._map.second_corner.y rival.state 67
scoreboard players set #arena1._map.first_corner.y rival.state 64
scoreboard players set #arena1._map.is_saved rival.state 1
scoreboard players set #arena1._map.played_on rival.state 0
scoreboard players set #arena1.team._sidebar_rows rival.state 0
scoreboard players set #arena1.timer.left rival.state 0
scoreboard players set #arena1._map.bounds.width rival.state 5
scoreboard players set #arena1.return_point.placed rival.state 0
scoreboard players set #arena1.return_point.x rival.state 0
scoreboard players set #arena1.return_point.y rival.state 0
scoreboard players set #arena1.return_point.z rival.state 0
scoreboard players set #arena1.return_point.yaw rival.state 0
scoreboard players set #arena1.bar._is_open rival.state 0
scoreboard players set #arena1.bar._drawn_by rival.state 0
scoreboard players set #mgc.drawn.1-1.0 rival.state 0
scoreboard players set #mgc.drawn.1-1.1 rival.state 0
scoreboard players set #arena1._map.plot.x rival.state 8192
scoreboard players set #arena1._map.plot.y rival.state 208
scoreboard players set #arena1._map.plot.z rival.state 8704
scoreboard players set #arena1._map.bounds.height rival.state 4
scoreboard players set #arena1._map.bounds.depth rival.state 5
scoreboard players set #arena1._map.bounds.x rival.state 60
scoreboard players set #arena1._map.bounds.y rival.state 64
scoreboard players set #arena1._map.bounds.z rival.state 60
scoreboard players set #arena1._map.backup.x rival.state 8192
scoreboard players set #arena1._map.backup.y rival.state 208
scoreboard players set #arena1._map.backup.z rival.state 8960
scoreboard players set #arena1._map.backup.width rival.state 5
scoreboard players set #arena1._map.backup.height rival.state 4
scoreboard players set #arena1._map.backup.depth rival.state 5
scoreboard players set #arena1._map.plot.height rival.state 4
scoreboard players set #arena1._map.plot.depth rival.state 9
scoreboard players set #arena1._map.plot.width rival.state 9
scoreboard players set #arena1._map.second_corner.yaw rival.state 0
scoreboard players set #arena1._map.first_corner.yaw rival.state 0
scoreboard players set #mgc.last_id rival.state 5
scoreboard objectives add rival.const dummy
scoreboard objectives add rival.mgc.death.pending deathCount
scoreboard players set Ann rival.mgc.death.pending 0
scoreboard players set Bob rival.mgc.death.pending 0
scoreboard players set Cy rival.mgc.death.pending 0
scoreboard players set Dan rival.mgc.death.pending 0
scoreboard players set Builder rival.mgc.death.pending 0
scoreboard objectives add rival.task.1.echo-1 dummy
scoreboard players set Ann rival.task.1.echo-1 0
scoreboard players set Bob rival.task.1.echo-1 0
scoreboard players set Cy rival.task.1.echo-1 0
scoreboard players set Dan rival.task.1.echo-1 0
scoreboard players set Builder rival.task.1.echo-1 0
scoreboard objectives add rival.task.1.echo-1.wake dummy
scoreboard players set Ann rival.task.1.echo-1.wake 0
scoreboard players set Bob rival.task.1.echo-1.wake 0
scoreboard players set Cy rival.task.1.echo-1.wake 0
scoreboard players set Dan rival.task.1.echo-1.wake 0
scoreboard players set Builder rival.task.1.echo-1.wake 0
scoreboard objectives add rival.task.1.echo-1.cancelled dummy
scoreboard players set Ann rival.task.1.echo-1.cancelled 1
scoreboard players set Bob rival.task.1.echo-1.cancelled 1
scoreboard players set Cy rival.task.1.echo-1.cancelled 1
scoreboard players set Dan rival.task.1.echo-1.cancelled 1
scoreboard players set Builder rival.task.1.echo-1.cancelled 1
scoreboard objectives add rival.mgc.death dummy
scoreboard players set Ann rival.mgc.death 0
scoreboard players set Bob rival.mgc.death 0
scoreboard players set Cy rival.mgc.death 0
scoreboard players set Dan rival.mgc.death 0
scoreboard players set Builder rival.mgc.death 0
scoreboard objectives add rival.mgc.joined dummy
scoreboard players set Ann rival.mgc.joined 0
scoreboard players set Bob rival.mgc.joined 0
scoreboard players set Cy rival.mgc.joined 0
scoreboard players set Dan rival.mgc.joined 0
scoreboard players set Builder rival.mgc.joined 0
scoreboard objectives add rival.mgc.Member.arena dummy
scoreboard players set Ann rival.mgc.Member.arena 0
scoreboard players set Bob rival.mgc.Member.arena 0
scoreboard players set Cy rival.mgc.Member.arena 0
scoreboard players set Dan rival.mgc.Member.arena 0
scoreboard players set Builder rival.mgc.Member.arena 0
scoreboard objectives add rival.mgc.Member._arena_deaths deathCount
scoreboard players set Ann rival.mgc.Member._arena_deaths 0
scoreboard players set Bob rival.mgc.Member._arena_deaths 0
scoreboard players set Cy rival.mgc.Member._arena_deaths 0
scoreboard players set Dan rival.mgc.Member._arena_deaths 0
scoreboard players set Builder rival.mgc.Member._arena_deaths 0
scoreboard objectives add rival.menu trigger
scoreboard players set Ann rival.menu -2147483648
scoreboard players set Bob rival.menu -2147483648
scoreboard players set Cy rival.menu -2147483648
scoreboard players set Dan rival.menu -2147483648
scoreboard players set Builder rival.menu -2147483648
scoreboard objectives add rival.admin trigger
scoreboard players set Ann rival.admin -2147483648
scoreboard players set Bob rival.admin -2147483648
scoreboard players set Cy rival.admin -2147483648
scoreboard players set Dan rival.admin -2147483648
scoreboard players set Builder rival.admin -2147483648
scoreboard objectives add rival.join trigger
scoreboard players set Ann rival.join -2147483648
scoreboard players set Bob rival.join -2147483648
scoreboard players set Cy rival.join -2147483648
scoreboard players set Dan rival.join -2147483648
scoreboard players set Builder rival.join -2147483648
scoreboard objectives add rival.spectate trigger
scoreboard players set Ann rival.spectate -2147483648
scoreboard players set Bob rival.spectate -2147483648
scoreboard players set Cy rival.spectate -2147483648
scoreboard players set Dan rival.spectate -2147483648
scoreboard players set Builder rival.spectate -2147483648
scoreboard objectives add rival.leave trigger
scoreboard players set Ann rival.leave -2147483648
scoreboard players set Bob rival.leave -2147483648
scoreboard players set Cy rival.leave -2147483648
scoreboard players set Dan rival.leave -2147483648
scoreboard players set Builder rival.leave -2147483648
scoreboard objectives add rival.click trigger
scoreboard players set Ann rival.click -2147483648
scoreboard players set Bob rival.click -2147483648
scoreboard players set Cy rival.click -2147483648
scoreboard players set Dan rival.click -2147483648
scoreboard players set Builder rival.click -2147483648
scoreboard objectives add rival.mgc._Reader.has_asked dummy
scoreboard players set Ann rival.mgc._Reader.has_asked 0
scoreboard players set Bob rival.mgc._Reader.has_asked 0
scoreboard players set Cy rival.mgc._Reader.has_asked 0
scoreboard players set Dan rival.mgc._Reader.has_asked 0
scoreboard players set Builder rival.mgc._Reader.has_asked 0
scoreboard objectives add rival.mgc._Viewer.screen dummy
scoreboard players set Ann rival.mgc._Viewer.screen 0
scoreboard players set Bob rival.mgc._Viewer.screen 0
scoreboard players set Cy rival.mgc._Viewer.screen 0
scoreboard players set Dan rival.mgc._Viewer.screen 0
scoreboard players set Builder rival.mgc._Viewer.screen 0
scoreboard objectives add rival.mgc._Viewer.question dummy
scoreboard players set Ann rival.mgc._Viewer.question 0
scoreboard players set Bob rival.mgc._Viewer.question 0
scoreboard players set Cy rival.mgc._Viewer.question 0
scoreboard players set Dan rival.mgc._Viewer.question 0
scoreboard players set Builder rival.mgc._Viewer.question 0
scoreboard objectives add rival.mgc._Mortal.ticks_alive minecraft.custom:minecraft.time_since_death
scoreboard players set Ann rival.mgc._Mortal.ticks_alive 86
scoreboard players set Bob rival.mgc._Mortal.ticks_alive 86
scoreboard players set Cy rival.mgc._Mortal.ticks_alive 86
scoreboard players set Dan rival.mgc._Mortal.ticks_alive 86
scoreboard players set Builder rival.mgc._Mortal.ticks_alive 4
scoreboard objectives add rival.mgc.Member.spectating dummy
scoreboard players set Ann rival.mgc.Member.spectating 0
scoreboard players set Bob rival.mgc.Member.spectating 0
scoreboard players set Cy rival.mgc.Member.spectating 0
scoreboard players set Dan rival.mgc.Member.spectating 0
scoreboard players set Builder rival.mgc.Member.spectating 0
scoreboard objectives add rival.mgc.Editor.position dummy
scoreboard players set Ann rival.mgc.Editor.position 0
scoreboard players set Bob rival.mgc.Editor.position 0
scoreboard players set Cy rival.mgc.Editor.position 0
scoreboard players set Dan rival.mgc.Editor.position 0
scoreboard players set Builder rival.mgc.Editor.position 0
scoreboard objectives add rival.mgc.Editor.page dummy
scoreboard players set Ann rival.mgc.Editor.page 0
scoreboard players set Bob rival.mgc.Editor.page 0
scoreboard players set Cy rival.mgc.Editor.page 0
scoreboard players set Dan rival.mgc.Editor.page 0
scoreboard players set Builder rival.mgc.Editor.page 0
scoreboard objectives add rival.Fighter.wins dummy
scoreboard players set Ann rival.Fighter.wins 0
scoreboard players set Bob rival.Fighter.wins 0
scoreboard players set Cy rival.Fighter.wins 0
scoreboard players set Dan rival.Fighter.wins 0
scoreboard players set Builder rival.Fighter.wins 0
scoreboard objectives add rival.mgc.Member._arena_left dummy
scoreboard players set Ann rival.mgc.Member._arena_left 0
scoreboard players set Bob rival.mgc.Member._arena_left 0
scoreboard players set Cy rival.mgc.Member._arena_left 0
scoreboard players set Dan rival.mgc.Member._arena_left 0
scoreboard players set Builder rival.mgc.Member._arena_left 0
scoreboard objectives add rival.mgc.Member._arena_phase dummy
scoreboard players set Ann rival.mgc.Member._arena_phase 0
scoreboard players set Bob rival.mgc.Member._arena_phase 0
scoreboard players set Cy rival.mgc.Member._arena_phase 0
scoreboard players set Dan rival.mgc.Member._arena_phase 0
scoreboard players set Builder rival.mgc.Member._arena_phase 0
scoreboard objectives add rival.mgc.mark.1 dummy
scoreboard players set Ann rival.mgc.mark.1 0
scoreboard players set Bob rival.mgc.mark.1 0
scoreboard players set Cy rival.mgc.mark.1 0
scoreboard players set Dan rival.mgc.mark.1 0
scoreboard players set Builder rival.mgc.mark.1 0
scoreboard objectives add rival.mgc.mark.2 dummy
scoreboard players set Ann rival.mgc.mark.2 0
scoreboard players set Bob rival.mgc.mark.2 0
scoreboard players set Cy rival.mgc.mark.2 0
scoreboard players set Dan rival.mgc.mark.2 0
scoreboard players set Builder rival.mgc.mark.2 0
scoreboard objectives add rival.Fighter.casts dummy
scoreboard players set Ann rival.Fighter.casts 0
scoreboard players set Bob rival.Fighter.casts 0
scoreboard players set Cy rival.Fighter.casts 0
scoreboard players set Dan rival.Fighter.casts 0
scoreboard players set Builder rival.Fighter.casts 0
scoreboard objectives add rival.mgc._User.last_use dummy
scoreboard players set Ann rival.mgc._User.last_use -3
scoreboard players set Bob rival.mgc._User.last_use -3
scoreboard players set Cy rival.mgc._User.last_use -3
scoreboard players set Dan rival.mgc._User.last_use -3
scoreboard players set Builder rival.mgc._User.last_use -3
scoreboard objectives add rival.Fighter.losses dummy
scoreboard players set Ann rival.Fighter.losses 0
scoreboard players set Bob rival.Fighter.losses 0
scoreboard players set Cy rival.Fighter.losses 0
scoreboard players set Dan rival.Fighter.losses 0
scoreboard players set Builder rival.Fighter.losses 0
scoreboard objectives add rival.mgc.layout dummy
scoreboard players set Ann rival.mgc.layout 1
scoreboard players set Bob rival.mgc.layout 1
scoreboard players set Cy rival.mgc.layout 1
scoreboard players set Dan rival.mgc.layout 1
scoreboard players set Builder rival.mgc.layout 1
scoreboard objectives add rival.id dummy
scoreboard players set Ann rival.id 1
scoreboard players set Bob rival.id 2
scoreboard players set Cy rival.id 3
scoreboard players set Dan rival.id 4
scoreboard players set Builder rival.id 5
scoreboard objectives add rival.online minecraft.custom:minecraft.leave_game
scoreboard players set Ann rival.online -1
scoreboard players set Bob rival.online -1
scoreboard players set Cy rival.online -1
scoreboard players set Dan rival.online -1
scoreboard players set Builder rival.online 0
scoreboard objectives add duel.team.1 dummy
scoreboard objectives add duel.team.2 dummy
data merge storage duel:mgc {objectives:{lasting:[{command:"scoreboard objectives remove duel.mgc.Member.arena"},{command:"scoreboard objectives remove duel.mgc.Member._arena_deaths"},{command:"scoreboard objectives remove duel.mgc._Mortal.ticks_alive"},{command:"scoreboard objectives remove duel.mgc.Member.spectating"},{command:"scoreboard objectives remove duel.Fighter.wins"},{command:"scoreboard objectives remove duel.mgc.Member._arena_left"},{command:"scoreboard objectives remove duel.mgc.Member._arena_phase"},{command:"scoreboard objectives remove duel.Fighter.losses"},{command:"scoreboard objectives remove duel.mgc.layout"},{command:"scoreboard objectives remove duel.id"},{command:"scoreboard objectives remove duel.online"}],passing:[{command:"scoreboard objectives remove duel.mgc.death.pending"},{command:"scoreboard objectives remove duel.task.1.echo-1"},{command:"scoreboard objectives remove duel.task.1.echo-2"},{command:"scoreboard objectives remove duel.task.1.echo-3"},{command:"scoreboard objectives remove duel.task.1.echo-1.wake"},{command:"scoreboard objectives remove duel.task.1.echo-2.wake"},{command:"scoreboard objectives remove duel.task.1.echo-3.wake"},{command:"scoreboard objectives remove duel.task.1.echo-1.cancelled"},{command:"scoreboard objectives remove duel.task.1.echo-2.cancelled"},{command:"scoreboard objectives remove duel.task.1.echo-3.cancelled"},{command:"scoreboard objectives remove duel.mgc.death"},{command:"scoreboard objectives remove duel.mgc.joined"},{command:"scoreboard objectives remove duel.menu"},{command:"scoreboard objectives remove duel.admin"},{command:"scoreboard objectives remove duel.join"},{command:"scoreboard objectives remove duel.spectate"},{command:"scoreboard objectives remove duel.leave"},{command:"scoreboard objectives remove duel.click"},{command:"scoreboard objectives remove duel.mgc._Reader.has_asked"},{command:"scoreboard objectives remove duel.mgc._Viewer.screen"},{command:"scoreboard objectives remove duel.mgc._Viewer.question"},{command:"scoreboard objectives remove duel.mgc.Editor.position"},{command:"scoreboard objectives remove duel.mgc.Editor.page"},{command:"scoreboard objectives remove duel.mgc.mark.1"},{command:"scoreboard objectives remove duel.mgc.mark.2"},{command:"scoreboard objectives remove duel.Fighter.casts"},{command:"scoreboard objectives remove duel.mgc._User.last_use"}]}}
data merge storage duel:mgc {build:0}
data merge storage duel:mgc {arguments:{boxed:["Spare"],n0:12,n1:82,n10:9472,n2:65,n3:62,n4:0,n5:67,n6:64,n7:"minecraft:overworld",n8:8192,n9:208}}
data merge storage duel:mgc {saved:{arena1:{_map.backup.dimension:"minecraft:overworld",_map.bounds.dimension:"minecraft:overworld",_map.first_corner.dimension:"minecraft:overworld",_map.plot.dimension:"minecraft:overworld",_map.second_corner.dimension:"minecraft:overworld",lobby_point.dimension:"minecraft:overworld",name:"Yard",start_point.dimension:"minecraft:overworld"},arena2:{_map.backup.dimension:"minecraft:overworld",_map.bounds.dimension:"minecraft:overworld",_map.first_corner.dimension:"minecraft:overworld",_map.second_corner.dimension:"minecraft:overworld",lobby_point.dimension:"minecraft:overworld",name:"Iron",start_point.dimension:"minecraft:overworld"},arena3:{_map.backup.dimension:"minecraft:overworld",_map.bounds.dimension:"minecraft:overworld",_map.plot.dimension:"minecraft:overworld",lobby_point.dimension:"minecraft:overworld",name:"Spare",start_point.dimension:"minecraft:overworld"}}}
data merge storage duel:mgc {undo:{due:[],pending:[{command:"data remove storage mgc:registry colours.red",owner:"duel.team.1"},{command:"team remove duel.team.1",owner:"duel.team.1"},{command:"scoreboard objectives remove duel.team.1",owner:"duel.team.1"},{command:"execute unless data storage mgc:registry rules.keep_inventory.holders[0] run data remove storage mgc:registry rules.keep_inventory",owner:"duel.rules.1"},{command:"execute unless data storage mgc:registry rules.keep_inventory.holders[0] run function duel:mgc/undo_one with storage mgc:registry rules.keep_inventory",owner:"duel.rules.1"},{command:"data remove storage mgc:registry rules.keep_inventory.holders[{id:hduel.rules.1}]",owner:"duel.rules.1"},{command:"execute unless data storage mgc:registry rules.random_tick_speed.holders[0] run data remove storage mgc:registry rules.random_tick_speed",owner:"duel.rules.1"},{command:"execute unless data storage mgc:registry rules.random_tick_speed.holders[0] run function duel:mgc/undo_one with storage mgc:registry rules.random_tick_speed",owner:"duel.rules.1"},{command:"data remove storage mgc:registry rules.random_tick_speed.holders[{id:hduel.rules.1}]",owner:"duel.rules.1"},{command:"bossbar remove duel:bar.1",owner:"duel.bar.1"},{command:"data remove storage mgc:registry colours.white",owner:"duel.team.2"},{command:"team remove duel.team.2",owner:"duel.team.2"},{command:"scoreboard objectives remove duel.team.2",owner:"duel.team.2"},{command:"execute unless data storage mgc:registry rules.keep_inventory.holders[0] run data remove storage mgc:registry rules.keep_inventory",owner:"duel.rules.2"},{command:"execute unless data storage mgc:registry rules.keep_inventory.holders[0] run function duel:mgc/undo_one with storage mgc:registry rules.keep_inventory",owner:"duel.rules.2"},{command:"data remove storage mgc:registry rules.keep_inventory.holders[{id:hduel.rules.2}]",owner:"duel.rules.2"},{command:"execute unless data storage mgc:registry rules.random_tick_speed.holders[0] run data remove storage mgc:registry rules.random_tick_speed",owner:"duel.rules.2"},{command:"execute unless data storage mgc:registry rules.random_tick_speed.holders[0] run function duel:mgc/undo_one with storage mgc:registry rules.random_tick_speed",owner:"duel.rules.2"},{command:"data remove storage mgc:registry rules.random_tick_speed.holders[{id:hduel.rules.2}]",owner:"duel.rules.2"},{command:"bossbar remove duel:bar.2",owner:"duel.bar.2"}]}}
data merge storage duel:mgc {cloakroom:[{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;2038148496,1079655180,-1133591674,-55871144],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d},{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;-89793373,-1009502901,-1373905431,-442414277],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d},{away:1b,dimension:"minecraft:overworld",effects:[{amplifier:1b,duration:-1,id:"minecraft:luck",show_icon:1b}],kept:[],levels:7,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"},{Slot:103,count:1,id:"minecraft:iron_helmet"}],pitch:0.0f,points:0,uuid:[I;899502569,-1896597605,-1900672875,1290101160],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d},{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;-1436638170,-585944107,-1379595986,1520306159],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d}]}
data merge storage mgc:registry {version:1}
data merge storage mgc:registry {packs:[{id:"duel"},{id:"rival"}]}
data merge storage mgc:registry {colours:{red:"duel",white:"duel"}}
data merge storage mgc:registry {rules:{keep_inventory:{command:"gamerule keep_inventory false",holders:[{id:"hduel.rules.1"},{id:"hduel.rules.2"}],value:1},random_tick_speed:{command:"gamerule random_tick_speed 3",holders:[{id:"hduel.rules.1"},{id:"hduel.rules.2"}],value:0}}}
data merge storage rival:mgc {objectives:{lasting:[{command:"scoreboard objectives remove rival.mgc.Member.arena"},{command:"scoreboard objectives remove rival.mgc.Member._arena_deaths"},{command:"scoreboard objectives remove rival.mgc._Mortal.ticks_alive"},{command:"scoreboard objectives remove rival.mgc.Member.spectating"},{command:"scoreboard objectives remove rival.Fighter.wins"},{command:"scoreboard objectives remove rival.mgc.Member._arena_left"},{command:"scoreboard objectives remove rival.mgc.Member._arena_phase"},{command:"scoreboard objectives remove rival.Fighter.losses"},{command:"scoreboard objectives remove rival.mgc.layout"},{command:"scoreboard objectives remove rival.id"},{command:"scoreboard objectives remove rival.online"}],passing:[{command:"scoreboard objectives remove rival.mgc.death.pending"},{command:"scoreboard objectives remove rival.task.1.echo-1"},{command:"scoreboard objectives remove rival.task.1.echo-1.wake"},{command:"scoreboard objectives remove rival.task.1.echo-1.cancelled"},{command:"scoreboard objectives remove rival.mgc.death"},{command:"scoreboard objectives remove rival.mgc.joined"},{command:"scoreboard objectives remove rival.menu"},{command:"scoreboard objectives remove rival.admin"},{command:"scoreboard objectives remove rival.join"},{command:"scoreboard objectives remove rival.spectate"},{command:"scoreboard objectives remove rival.leave"},{command:"scoreboard objectives remove rival.click"},{command:"scoreboard objectives remove rival.mgc._Reader.has_asked"},{command:"scoreboard objectives remove rival.mgc._Viewer.screen"},{command:"scoreboard objectives remove rival.mgc._Viewer.question"},{command:"scoreboard objectives remove rival.mgc.Editor.position"},{command:"scoreboard objectives remove rival.mgc.Editor.page"},{command:"scoreboard objectives remove rival.mgc.mark.1"},{command:"scoreboard objectives remove rival.mgc.mark.2"},{command:"scoreboard objectives remove rival.Fighter.casts"},{command:"scoreboard objectives remove rival.mgc._User.last_use"}]}}
data merge storage rival:mgc {build:0}
data merge storage rival:mgc {arguments:{boxed:["Yard"],n0:"minecraft:overworld",n1:60,n10:8960,n2:64,n3:60,n4:64,n5:67,n6:64,n7:"minecraft:overworld",n8:8192,n9:208}}
data merge storage rival:mgc {saved:{arena1:{_map.backup.dimension:"minecraft:overworld",_map.bounds.dimension:"minecraft:overworld",_map.first_corner.dimension:"minecraft:overworld",_map.plot.dimension:"minecraft:overworld",_map.second_corner.dimension:"minecraft:overworld",lobby_point.dimension:"minecraft:overworld",name:"Yard",start_point.dimension:"minecraft:overworld"}}}
data merge storage rival:mgc {undo:{due:[],pending:[]}}
