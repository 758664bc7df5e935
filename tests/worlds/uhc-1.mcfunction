# game time 138
# join Ann
# join Bob
# join Cy
gamerule natural_health_regeneration false
gamerule locator_bar false
gamerule pvp true
worldborder set 200
forceload add -16 -16
forceload add -16 0
forceload add 0 -16
forceload add 0 0
forceload add 1000000 1135936
fill -7 -63 -7 7 -63 -7 minecraft:bedrock
fill -7 -63 -6 -7 -63 -6 minecraft:bedrock
fill -6 -63 -6 6 -63 -6 minecraft:air
fill 7 -63 -6 7 -63 -6 minecraft:bedrock
fill -7 -63 -5 -7 -63 -5 minecraft:bedrock
fill -6 -63 -5 6 -63 -5 minecraft:air
fill 7 -63 -5 7 -63 -5 minecraft:bedrock
fill -7 -63 -4 -7 -63 -4 minecraft:bedrock
fill -6 -63 -4 6 -63 -4 minecraft:air
fill 7 -63 -4 7 -63 -4 minecraft:bedrock
fill -7 -63 -3 -7 -63 -3 minecraft:bedrock
fill -6 -63 -3 6 -63 -3 minecraft:air
fill 7 -63 -3 7 -63 -3 minecraft:bedrock
fill -7 -63 -2 -7 -63 -2 minecraft:bedrock
fill -6 -63 -2 6 -63 -2 minecraft:air
fill 7 -63 -2 7 -63 -2 minecraft:bedrock
fill -7 -63 -1 -7 -63 -1 minecraft:bedrock
fill -6 -63 -1 6 -63 -1 minecraft:air
fill 7 -63 -1 7 -63 -1 minecraft:bedrock
fill -7 -63 0 -7 -63 0 minecraft:bedrock
fill -6 -63 0 6 -63 0 minecraft:air
fill 7 -63 0 7 -63 0 minecraft:bedrock
fill -7 -63 1 -7 -63 1 minecraft:bedrock
fill -6 -63 1 6 -63 1 minecraft:air
fill 7 -63 1 7 -63 1 minecraft:bedrock
fill -7 -63 2 -7 -63 2 minecraft:bedrock
fill -6 -63 2 6 -63 2 minecraft:air
fill 7 -63 2 7 -63 2 minecraft:bedrock
fill -7 -63 3 -7 -63 3 minecraft:bedrock
fill -6 -63 3 6 -63 3 minecraft:air
fill 7 -63 3 7 -63 3 minecraft:bedrock
fill -7 -63 4 -7 -63 4 minecraft:bedrock
fill -6 -63 4 6 -63 4 minecraft:air
fill 7 -63 4 7 -63 4 minecraft:bedrock
fill -7 -63 5 -7 -63 5 minecraft:bedrock
fill -6 -63 5 6 -63 5 minecraft:air
fill 7 -63 5 7 -63 5 minecraft:bedrock
fill -7 -63 6 -7 -63 6 minecraft:bedrock
fill -6 -63 6 6 -63 6 minecraft:air
fill 7 -63 6 7 -63 6 minecraft:bedrock
fill -7 -63 7 7 -63 7 minecraft:bedrock
fill -7 -62 -7 7 -62 -7 minecraft:bedrock
fill -7 -62 -6 -7 -62 -6 minecraft:bedrock
fill -6 -62 -6 6 -62 -6 minecraft:air
fill 7 -62 -6 7 -62 -6 minecraft:bedrock
fill -7 -62 -5 -7 -62 -5 minecraft:bedrock
fill -6 -62 -5 6 -62 -5 minecraft:air
fill 7 -62 -5 7 -62 -5 minecraft:bedrock
fill -7 -62 -4 -7 -62 -4 minecraft:bedrock
fill -6 -62 -4 6 -62 -4 minecraft:air
fill 7 -62 -4 7 -62 -4 minecraft:bedrock
fill -7 -62 -3 -7 -62 -3 minecraft:bedrock
fill -6 -62 -3 6 -62 -3 minecraft:air
fill 7 -62 -3 7 -62 -3 minecraft:bedrock
fill -7 -62 -2 -7 -62 -2 minecraft:bedrock
fill -6 -62 -2 6 -62 -2 minecraft:air
fill 7 -62 -2 7 -62 -2 minecraft:bedrock
fill -7 -62 -1 -7 -62 -1 minecraft:bedrock
fill -6 -62 -1 6 -62 -1 minecraft:air
fill 7 -62 -1 7 -62 -1 minecraft:bedrock
fill -7 -62 0 -7 -62 0 minecraft:bedrock
fill -6 -62 0 6 -62 0 minecraft:air
fill 7 -62 0 7 -62 0 minecraft:bedrock
fill -7 -62 1 -7 -62 1 minecraft:bedrock
fill -6 -62 1 6 -62 1 minecraft:air
fill 7 -62 1 7 -62 1 minecraft:bedrock
fill -7 -62 2 -7 -62 2 minecraft:bedrock
fill -6 -62 2 6 -62 2 minecraft:air
fill 7 -62 2 7 -62 2 minecraft:bedrock
fill -7 -62 3 -7 -62 3 minecraft:bedrock
fill -6 -62 3 6 -62 3 minecraft:air
fill 7 -62 3 7 -62 3 minecraft:bedrock
fill -7 -62 4 -7 -62 4 minecraft:bedrock
fill -6 -62 4 6 -62 4 minecraft:air
fill 7 -62 4 7 -62 4 minecraft:bedrock
fill -7 -62 5 -7 -62 5 minecraft:bedrock
fill -6 -62 5 6 -62 5 minecraft:air
fill 7 -62 5 7 -62 5 minecraft:bedrock
fill -7 -62 6 -7 -62 6 minecraft:bedrock
fill -6 -62 6 6 -62 6 minecraft:air
fill 7 -62 6 7 -62 6 minecraft:bedrock
fill -7 -62 7 7 -62 7 minecraft:bedrock
fill -7 -61 -7 7 -61 -7 minecraft:bedrock
fill -7 -61 -6 -7 -61 -6 minecraft:bedrock
fill -6 -61 -6 6 -61 -6 minecraft:air
fill 7 -61 -6 7 -61 -6 minecraft:bedrock
fill -7 -61 -5 -7 -61 -5 minecraft:bedrock
fill -6 -61 -5 6 -61 -5 minecraft:air
fill 7 -61 -5 7 -61 -5 minecraft:bedrock
fill -7 -61 -4 -7 -61 -4 minecraft:bedrock
fill -6 -61 -4 6 -61 -4 minecraft:air
fill 7 -61 -4 7 -61 -4 minecraft:bedrock
fill -7 -61 -3 -7 -61 -3 minecraft:bedrock
fill -6 -61 -3 6 -61 -3 minecraft:air
fill 7 -61 -3 7 -61 -3 minecraft:bedrock
fill -7 -61 -2 -7 -61 -2 minecraft:bedrock
fill -6 -61 -2 6 -61 -2 minecraft:air
fill 7 -61 -2 7 -61 -2 minecraft:bedrock
fill -7 -61 -1 -7 -61 -1 minecraft:bedrock
fill -6 -61 -1 6 -61 -1 minecraft:air
fill 7 -61 -1 7 -61 -1 minecraft:bedrock
fill -7 -61 0 -7 -61 0 minecraft:bedrock
fill -6 -61 0 6 -61 0 minecraft:air
fill 7 -61 0 7 -61 0 minecraft:bedrock
fill -7 -61 1 -7 -61 1 minecraft:bedrock
fill -6 -61 1 6 -61 1 minecraft:air
fill 7 -61 1 7 -61 1 minecraft:bedrock
fill -7 -61 2 -7 -61 2 minecraft:bedrock
fill -6 -61 2 6 -61 2 minecraft:air
fill 7 -61 2 7 -61 2 minecraft:bedrock
fill -7 -61 3 -7 -61 3 minecraft:bedrock
fill -6 -61 3 6 -61 3 minecraft:air
fill 7 -61 3 7 -61 3 minecraft:bedrock
fill -7 -61 4 -7 -61 4 minecraft:bedrock
fill -6 -61 4 6 -61 4 minecraft:air
fill 7 -61 4 7 -61 4 minecraft:bedrock
fill -7 -61 5 -7 -61 5 minecraft:bedrock
fill -6 -61 5 6 -61 5 minecraft:air
fill 7 -61 5 7 -61 5 minecraft:bedrock
fill -7 -61 6 -7 -61 6 minecraft:bedrock
fill -6 -61 6 6 -61 6 minecraft:air
fill 7 -61 6 7 -61 6 minecraft:bedrock
fill -7 -61 7 7 -61 7 minecraft:bedrock
fill -7 -60 -7 7 -60 -7 minecraft:bedrock
fill -7 -60 -6 -7 -60 -6 minecraft:bedrock
fill -6 -60 -6 6 -60 -6 minecraft:sea_lantern
fill 7 -60 -6 7 -60 -6 minecraft:bedrock
fill -7 -60 -5 -7 -60 -5 minecraft:bedrock
fill -6 -60 -5 6 -60 -5 minecraft:sea_lantern
fill 7 -60 -5 7 -60 -5 minecraft:bedrock
fill -7 -60 -4 -7 -60 -4 minecraft:bedrock
fill -6 -60 -4 6 -60 -4 minecraft:sea_lantern
fill 7 -60 -4 7 -60 -4 minecraft:bedrock
fill -7 -60 -3 -7 -60 -3 minecraft:bedrock
fill -6 -60 -3 6 -60 -3 minecraft:sea_lantern
fill 7 -60 -3 7 -60 -3 minecraft:bedrock
fill -7 -60 -2 -7 -60 -2 minecraft:bedrock
fill -6 -60 -2 6 -60 -2 minecraft:sea_lantern
fill 7 -60 -2 7 -60 -2 minecraft:bedrock
fill -7 -60 -1 -7 -60 -1 minecraft:bedrock
fill -6 -60 -1 6 -60 -1 minecraft:sea_lantern
fill 7 -60 -1 7 -60 -1 minecraft:bedrock
fill -7 -60 0 -7 -60 0 minecraft:bedrock
fill -6 -60 0 6 -60 0 minecraft:sea_lantern
fill 7 -60 0 7 -60 0 minecraft:bedrock
fill -7 -60 1 -7 -60 1 minecraft:bedrock
fill -6 -60 1 6 -60 1 minecraft:sea_lantern
fill 7 -60 1 7 -60 1 minecraft:bedrock
fill -7 -60 2 -7 -60 2 minecraft:bedrock
fill -6 -60 2 6 -60 2 minecraft:sea_lantern
fill 7 -60 2 7 -60 2 minecraft:bedrock
fill -7 -60 3 -7 -60 3 minecraft:bedrock
fill -6 -60 3 6 -60 3 minecraft:sea_lantern
fill 7 -60 3 7 -60 3 minecraft:bedrock
fill -7 -60 4 -7 -60 4 minecraft:bedrock
fill -6 -60 4 6 -60 4 minecraft:sea_lantern
fill 7 -60 4 7 -60 4 minecraft:bedrock
fill -7 -60 5 -7 -60 5 minecraft:bedrock
fill -6 -60 5 6 -60 5 minecraft:sea_lantern
fill 7 -60 5 7 -60 5 minecraft:bedrock
fill -7 -60 6 -7 -60 6 minecraft:bedrock
fill -6 -60 6 6 -60 6 minecraft:sea_lantern
fill 7 -60 6 7 -60 6 minecraft:bedrock
fill -7 -60 7 7 -60 7 minecraft:bedrock
fill -7 -59 -7 7 -59 -7 minecraft:bedrock
fill -7 -59 -6 7 -59 -6 minecraft:bedrock
fill -7 -59 -5 7 -59 -5 minecraft:bedrock
fill -7 -59 -4 7 -59 -4 minecraft:bedrock
fill -7 -59 -3 7 -59 -3 minecraft:bedrock
fill -7 -59 -2 7 -59 -2 minecraft:bedrock
fill -7 -59 -1 7 -59 -1 minecraft:bedrock
fill -7 -59 0 7 -59 0 minecraft:bedrock
fill -7 -59 1 7 -59 1 minecraft:bedrock
fill -7 -59 2 7 -59 2 minecraft:bedrock
fill -7 -59 3 7 -59 3 minecraft:bedrock
fill -7 -59 4 7 -59 4 minecraft:bedrock
fill -7 -59 5 7 -59 5 minecraft:bedrock
fill -7 -59 6 7 -59 6 minecraft:bedrock
fill -7 -59 7 7 -59 7 minecraft:bedrock
fill 1000000 256 1135936 1000014 256 1135936 minecraft:bedrock
fill 1000000 256 1135937 1000014 256 1135937 minecraft:bedrock
fill 1000000 256 1135938 1000014 256 1135938 minecraft:bedrock
fill 1000000 256 1135939 1000014 256 1135939 minecraft:bedrock
fill 1000000 256 1135940 1000014 256 1135940 minecraft:bedrock
fill 1000000 256 1135941 1000014 256 1135941 minecraft:bedrock
fill 1000000 256 1135942 1000014 256 1135942 minecraft:bedrock
fill 1000000 256 1135943 1000014 256 1135943 minecraft:bedrock
fill 1000000 256 1135944 1000014 256 1135944 minecraft:bedrock
fill 1000000 256 1135945 1000014 256 1135945 minecraft:bedrock
fill 1000000 256 1135946 1000014 256 1135946 minecraft:bedrock
fill 1000000 256 1135947 1000014 256 1135947 minecraft:bedrock
fill 1000000 256 1135948 1000014 256 1135948 minecraft:bedrock
fill 1000000 256 1135949 1000014 256 1135949 minecraft:bedrock
fill 1000000 256 1135950 1000014 256 1135950 minecraft:bedrock
fill 1000000 257 1135936 1000014 257 1135936 minecraft:stone
fill 1000000 257 1135937 1000014 257 1135937 minecraft:stone
fill 1000000 257 1135938 1000014 257 1135938 minecraft:stone
fill 1000000 257 1135939 1000014 257 1135939 minecraft:stone
fill 1000000 257 1135940 1000014 257 1135940 minecraft:stone
fill 1000000 257 1135941 1000014 257 1135941 minecraft:stone
fill 1000000 257 1135942 1000014 257 1135942 minecraft:stone
fill 1000000 257 1135943 1000014 257 1135943 minecraft:stone
fill 1000000 257 1135944 1000014 257 1135944 minecraft:stone
fill 1000000 257 1135945 1000014 257 1135945 minecraft:stone
fill 1000000 257 1135946 1000014 257 1135946 minecraft:stone
fill 1000000 257 1135947 1000014 257 1135947 minecraft:stone
fill 1000000 257 1135948 1000014 257 1135948 minecraft:stone
fill 1000000 257 1135949 1000014 257 1135949 minecraft:stone
fill 1000000 257 1135950 1000014 257 1135950 minecraft:stone
fill 1000000 258 1135936 1000014 258 1135936 minecraft:stone
fill 1000000 258 1135937 1000014 258 1135937 minecraft:stone
fill 1000000 258 1135938 1000014 258 1135938 minecraft:stone
fill 1000000 258 1135939 1000014 258 1135939 minecraft:stone
fill 1000000 258 1135940 1000014 258 1135940 minecraft:stone
fill 1000000 258 1135941 1000014 258 1135941 minecraft:stone
fill 1000000 258 1135942 1000014 258 1135942 minecraft:stone
fill 1000000 258 1135943 1000014 258 1135943 minecraft:stone
fill 1000000 258 1135944 1000014 258 1135944 minecraft:stone
fill 1000000 258 1135945 1000014 258 1135945 minecraft:stone
fill 1000000 258 1135946 1000014 258 1135946 minecraft:stone
fill 1000000 258 1135947 1000014 258 1135947 minecraft:stone
fill 1000000 258 1135948 1000014 258 1135948 minecraft:stone
fill 1000000 258 1135949 1000014 258 1135949 minecraft:stone
fill 1000000 258 1135950 1000014 258 1135950 minecraft:stone
fill 1000000 259 1135936 1000014 259 1135936 minecraft:stone
fill 1000000 259 1135937 1000014 259 1135937 minecraft:stone
fill 1000000 259 1135938 1000014 259 1135938 minecraft:stone
fill 1000000 259 1135939 1000014 259 1135939 minecraft:stone
fill 1000000 259 1135940 1000014 259 1135940 minecraft:stone
fill 1000000 259 1135941 1000014 259 1135941 minecraft:stone
fill 1000000 259 1135942 1000014 259 1135942 minecraft:stone
fill 1000000 259 1135943 1000014 259 1135943 minecraft:stone
fill 1000000 259 1135944 1000014 259 1135944 minecraft:stone
fill 1000000 259 1135945 1000014 259 1135945 minecraft:stone
fill 1000000 259 1135946 1000014 259 1135946 minecraft:stone
fill 1000000 259 1135947 1000014 259 1135947 minecraft:stone
fill 1000000 259 1135948 1000014 259 1135948 minecraft:stone
fill 1000000 259 1135949 1000014 259 1135949 minecraft:stone
fill 1000000 259 1135950 1000014 259 1135950 minecraft:stone
fill 1000000 260 1135936 1000014 260 1135936 minecraft:stone
fill 1000000 260 1135937 1000014 260 1135937 minecraft:stone
fill 1000000 260 1135938 1000014 260 1135938 minecraft:stone
fill 1000000 260 1135939 1000014 260 1135939 minecraft:stone
fill 1000000 260 1135940 1000014 260 1135940 minecraft:stone
fill 1000000 260 1135941 1000014 260 1135941 minecraft:stone
fill 1000000 260 1135942 1000014 260 1135942 minecraft:stone
fill 1000000 260 1135943 1000014 260 1135943 minecraft:stone
fill 1000000 260 1135944 1000014 260 1135944 minecraft:stone
fill 1000000 260 1135945 1000014 260 1135945 minecraft:stone
fill 1000000 260 1135946 1000014 260 1135946 minecraft:stone
fill 1000000 260 1135947 1000014 260 1135947 minecraft:stone
fill 1000000 260 1135948 1000014 260 1135948 minecraft:stone
fill 1000000 260 1135949 1000014 260 1135949 minecraft:stone
fill 1000000 260 1135950 1000014 260 1135950 minecraft:stone
fill 1000000 261 1135936 1000014 261 1135936 minecraft:stone
fill 1000000 261 1135937 1000014 261 1135937 minecraft:stone
fill 1000000 261 1135938 1000014 261 1135938 minecraft:stone
fill 1000000 261 1135939 1000014 261 1135939 minecraft:stone
fill 1000000 261 1135940 1000014 261 1135940 minecraft:stone
fill 1000000 261 1135941 1000014 261 1135941 minecraft:stone
fill 1000000 261 1135942 1000014 261 1135942 minecraft:stone
fill 1000000 261 1135943 1000014 261 1135943 minecraft:stone
fill 1000000 261 1135944 1000014 261 1135944 minecraft:stone
fill 1000000 261 1135945 1000014 261 1135945 minecraft:stone
fill 1000000 261 1135946 1000014 261 1135946 minecraft:stone
fill 1000000 261 1135947 1000014 261 1135947 minecraft:stone
fill 1000000 261 1135948 1000014 261 1135948 minecraft:stone
fill 1000000 261 1135949 1000014 261 1135949 minecraft:stone
fill 1000000 261 1135950 1000014 261 1135950 minecraft:stone
forceload remove -16 -16
forceload remove -16 0
forceload remove 0 -16
forceload remove 0 0
forceload remove 1000000 1135936
tp Ann 0.500000 281.000000 -4.500000
gamemode spectator Ann
tag Ann add uhc.grant.player
tag Ann add uhc.admin
tag Ann add uhc.set_spectator.player
tag Ann add uhc.away
tag Ann add mgc.playing
tag Ann add uhc.let_watch.player
effect give Ann minecraft:night_vision infinite 0
tp Bob 39.500000 64.000000 -54.500000
gamemode survival Bob
tag Bob add uhc.away
tag Bob add mgc.playing
tag Bob add uhc.has_two_teams.chosen
tp Cy -65.500000 64.000000 68.500000
gamemode survival Cy
tag Cy add uhc.away
tag Cy add mgc.playing
tag Cy add uhc.team_up.chosen
tag Cy add uhc.team_up.chosen_2
tag Cy add uhc.has_two_teams.chosen
stopwatch create uhc:match.0
team add uhc.teams.0.0
team add uhc.teams.0.1
team add uhc.teams.0.2
team join uhc.teams.0.1 Bob
team join uhc.teams.0.2 Cy
scoreboard objectives add uhc.local dummy
scoreboard objectives add uhc.state dummy
scoreboard players set #mgc.format uhc.state 1
scoreboard players set #mgc.layout uhc.state 1
scoreboard players set #mgc.found_layout uhc.state 1
scoreboard players set #mgc.clock uhc.state 138
scoreboard players set #mgc.next_poll uhc.state 140
scoreboard players set #mgc.due uhc.state 138
scoreboard players set #mgc.soonest uhc.state 138
scoreboard players set #mgc.stirred uhc.state 0
scoreboard players set #task.0.host.wake uhc.state 536871040
scoreboard players set #task.0.host.cancelled uhc.state 0
scoreboard players set #task.0.host uhc.state 34
scoreboard players set #task.1.referee.wake uhc.state 138
scoreboard players set #task.1.referee.cancelled uhc.state 0
scoreboard players set #task.1.referee uhc.state 2
scoreboard players set #mgc.next_unlocking uhc.state 205
scoreboard players set #mgc.Doorman._is_open uhc.state 1
scoreboard players set #event.Event.phase uhc.state 4
scoreboard players set #mgc.Teams-teams.count uhc.state 2
scoreboard players set #mgc.Area-death_room.site.x uhc.state -7
scoreboard players set #mgc.Area-death_room.site.y uhc.state -64
scoreboard players set #mgc.Area-death_room.site.z uhc.state -7
scoreboard players set #mgc.Area-lobby.site.x uhc.state -10
scoreboard players set #mgc.Area-lobby.site.y uhc.state 280
scoreboard players set #mgc.Area-lobby.site.z uhc.state -10
scoreboard players set #match.Match.minute uhc.state 0
scoreboard players set #config.Settings.center_x uhc.state 0
scoreboard players set #config.Settings.center_x+changed uhc.state 0
scoreboard players set #config.Settings.center_z uhc.state 0
scoreboard players set #config.Settings.center_z+changed uhc.state 0
scoreboard players set #config.Settings.border_start uhc.state 200
scoreboard players set #config.Settings.border_start+changed uhc.state 1
scoreboard players set #config.Settings.border_finish uhc.state 100
scoreboard players set #config.Settings.border_finish+changed uhc.state 0
scoreboard players set #config.Settings.border_delay uhc.state 30
scoreboard players set #config.Settings.border_delay+changed uhc.state 0
scoreboard players set #config.Settings.border_duration uhc.state 60
scoreboard players set #config.Settings.border_duration+changed uhc.state 0
scoreboard players set #config.Settings.team_size uhc.state 1
scoreboard players set #config.Settings.team_size+changed uhc.state 1
scoreboard players set #config.Settings.marker_interval uhc.state 20
scoreboard players set #config.Settings.marker_interval+changed uhc.state 0
scoreboard players set #config.Settings.eternal uhc.state 1
scoreboard players set #config.Settings.eternal+changed uhc.state 0
scoreboard players set #config.Settings.eternal_delay uhc.state 40
scoreboard players set #config.Settings.eternal_delay+changed uhc.state 0
scoreboard players set #config.Settings.name_reveal uhc.state 20
scoreboard players set #config.Settings.name_reveal+changed uhc.state 0
scoreboard players set #config.Settings.forfeit uhc.state 10
scoreboard players set #config.Settings.forfeit+changed uhc.state 0
scoreboard players set #mgc.WallClock.is_set uhc.state 0
scoreboard players set #mgc.WallClock.may_be_behind uhc.state 0
scoreboard players set #mgc.WallClock._set_to uhc.state 0
scoreboard players set #mgc.Roster-roster._online uhc.state 2
scoreboard players set #Panel._has_had_an_admin uhc.state 1
scoreboard players set #Panel._was_loaded_before uhc.state 1
scoreboard players set #mgc.Structure-lobby.stands uhc.state 0
scoreboard players set #event.Event.x uhc.state 0
scoreboard players set #event.Event.z uhc.state 0
scoreboard players set #mgc.Border._is_held uhc.state 1
scoreboard players set #mgc.Border._target uhc.state 200
scoreboard players set #mgc.Border._seconds_left uhc.state 0
scoreboard players set #mgc.Teams-teams._dealt uhc.state 2
scoreboard players set #match.Match.is_shrinking uhc.state 0
scoreboard players set #match.Match.sky uhc.state 0
scoreboard players set #mgc.Roster-roster.sides uhc.state 2
scoreboard players set #mgc.Structure-death_room.stands uhc.state 1
scoreboard players set #mgc.Area-death_room.site.width uhc.state 15
scoreboard players set #mgc.Area-death_room.site.height uhc.state 6
scoreboard players set #mgc.Area-death_room.site.depth uhc.state 15
scoreboard players set #mgc.Sun-sun.is_stopped uhc.state 0
scoreboard players set #mgc.Area-lobby.site.width uhc.state 21
scoreboard players set #mgc.Area-lobby.site.height uhc.state 8
scoreboard players set #mgc.Area-lobby.site.depth uhc.state 21
scoreboard players set #mgc.Structure-death_room._has_backup uhc.state 1
scoreboard players set #mgc.Area-death_room.backup.height uhc.state 6
scoreboard players set #mgc.Area-death_room.backup.depth uhc.state 15
scoreboard players set #mgc.Area-death_room.backup.width uhc.state 15
scoreboard players set #mgc.Structure-lobby._has_backup uhc.state 0
scoreboard players set #mgc.Area-lobby.backup.height uhc.state 0
scoreboard players set #mgc.Area-lobby.backup.depth uhc.state 0
scoreboard players set #mgc.Area-lobby.backup.width uhc.state 0
scoreboard players set #mgc.Area-lobby.backup.x uhc.state 0
scoreboard players set #mgc.Area-lobby.backup.y uhc.state 0
scoreboard players set #mgc.Area-lobby.backup.z uhc.state 0
scoreboard players set #mgc.Area-death_room.backup.x uhc.state 1000000
scoreboard players set #mgc.Area-death_room.backup.y uhc.state 256
scoreboard players set #mgc.Area-death_room.backup.z uhc.state 1135936
scoreboard players set #mgc.Teams-teams.hides_names uhc.state 1
scoreboard players set #mgc.Roster-roster.size uhc.state 2
scoreboard players set #mgc.Roster-roster._has_absentees uhc.state 0
scoreboard players set #mgc.Roster-roster._longest_absent_since uhc.state 0
scoreboard players set #mgc.last_id uhc.state 3
scoreboard objectives add uhc.const dummy
scoreboard objectives add uhc.mgc.joined dummy
scoreboard players set Ann uhc.mgc.joined 0
scoreboard players set Bob uhc.mgc.joined 0
scoreboard players set Cy uhc.mgc.joined 0
scoreboard objectives add uhc.admin trigger
scoreboard players set Ann uhc.admin -2147483648
scoreboard players set Bob uhc.admin -2147483648
scoreboard players set Cy uhc.admin -2147483648
scoreboard objectives add uhc.time trigger
scoreboard players set Ann uhc.time -2147483648
scoreboard players set Bob uhc.time -2147483648
scoreboard players set Cy uhc.time -2147483648
scoreboard objectives add uhc.team trigger
scoreboard players set Ann uhc.team -2147483648
scoreboard players set Bob uhc.team -2147483648
scoreboard players set Cy uhc.team -2147483648
scoreboard objectives add uhc.border trigger
scoreboard players set Ann uhc.border -2147483648
scoreboard players set Bob uhc.border -2147483648
scoreboard players set Cy uhc.border -2147483648
scoreboard objectives add uhc.utc trigger
scoreboard players set Ann uhc.utc -2147483648
scoreboard players set Bob uhc.utc -2147483648
scoreboard players set Cy uhc.utc -2147483648
scoreboard objectives add uhc.help trigger
scoreboard players set Ann uhc.help -2147483648
scoreboard players set Bob uhc.help -2147483648
scoreboard players set Cy uhc.help -2147483648
scoreboard objectives add uhc.click trigger
scoreboard players set Ann uhc.click -2147483648
scoreboard players set Bob uhc.click -2147483648
scoreboard players set Cy uhc.click -2147483648
scoreboard objectives add uhc.mgc._Guest.calls deathCount
scoreboard players set Ann uhc.mgc._Guest.calls 0
scoreboard players set Bob uhc.mgc._Guest.calls 0
scoreboard players set Cy uhc.mgc._Guest.calls 0
scoreboard objectives add uhc.mgc._Mortal.ticks_alive minecraft.custom:minecraft.time_since_death
scoreboard players set Ann uhc.mgc._Mortal.ticks_alive 137
scoreboard players set Bob uhc.mgc._Mortal.ticks_alive 137
scoreboard players set Cy uhc.mgc._Mortal.ticks_alive 137
scoreboard objectives add uhc.mgc._Listed.is_listed dummy
scoreboard players set Ann uhc.mgc._Listed.is_listed 0
scoreboard players set Bob uhc.mgc._Listed.is_listed 1
scoreboard players set Cy uhc.mgc._Listed.is_listed 1
scoreboard objectives add uhc.mgc._Listed.deaths deathCount
scoreboard players set Ann uhc.mgc._Listed.deaths 0
scoreboard players set Bob uhc.mgc._Listed.deaths 0
scoreboard players set Cy uhc.mgc._Listed.deaths 0
scoreboard objectives add uhc.mgc._Dealt.team_number dummy
scoreboard players set Ann uhc.mgc._Dealt.team_number 0
scoreboard players set Bob uhc.mgc._Dealt.team_number 1
scoreboard players set Cy uhc.mgc._Dealt.team_number 2
scoreboard objectives add uhc.match.Contestant.in_death_room dummy
scoreboard players set Ann uhc.match.Contestant.in_death_room 0
scoreboard players set Bob uhc.match.Contestant.in_death_room 0
scoreboard players set Cy uhc.match.Contestant.in_death_room 0
scoreboard objectives add uhc.match.Contestant.spectator dummy
scoreboard players set Ann uhc.match.Contestant.spectator 1
scoreboard players set Bob uhc.match.Contestant.spectator 0
scoreboard players set Cy uhc.match.Contestant.spectator 0
scoreboard objectives add uhc.mgc.mark.2 dummy
scoreboard players set Ann uhc.mgc.mark.2 0
scoreboard players set Bob uhc.mgc.mark.2 0
scoreboard players set Cy uhc.mgc.mark.2 0
scoreboard objectives add uhc.mgc._Viewer.question dummy
scoreboard players set Ann uhc.mgc._Viewer.question 0
scoreboard players set Bob uhc.mgc._Viewer.question 0
scoreboard players set Cy uhc.mgc._Viewer.question 0
scoreboard objectives add uhc.mgc._Viewer.screen dummy
scoreboard players set Ann uhc.mgc._Viewer.screen 0
scoreboard players set Bob uhc.mgc._Viewer.screen 0
scoreboard players set Cy uhc.mgc._Viewer.screen 0
scoreboard objectives add uhc.mgc.Editor.position dummy
scoreboard players set Ann uhc.mgc.Editor.position 0
scoreboard players set Bob uhc.mgc.Editor.position 0
scoreboard players set Cy uhc.mgc.Editor.position 0
scoreboard objectives add uhc.Controller.swapping dummy
scoreboard players set Ann uhc.Controller.swapping 0
scoreboard players set Bob uhc.Controller.swapping 0
scoreboard players set Cy uhc.Controller.swapping 0
scoreboard objectives add uhc.mgc.Editor.page dummy
scoreboard players set Ann uhc.mgc.Editor.page 0
scoreboard players set Bob uhc.mgc.Editor.page 0
scoreboard players set Cy uhc.mgc.Editor.page 0
scoreboard objectives add uhc.mgc.mark.1 dummy
scoreboard players set Ann uhc.mgc.mark.1 0
scoreboard players set Bob uhc.mgc.mark.1 1
scoreboard players set Cy uhc.mgc.mark.1 0
scoreboard objectives add uhc.mgc.layout dummy
scoreboard players set Ann uhc.mgc.layout 1
scoreboard players set Bob uhc.mgc.layout 1
scoreboard players set Cy uhc.mgc.layout 1
scoreboard objectives add uhc.id dummy
scoreboard players set Ann uhc.id 1
scoreboard players set Bob uhc.id 2
scoreboard players set Cy uhc.id 3
scoreboard objectives add uhc.online minecraft.custom:minecraft.leave_game
scoreboard players set Ann uhc.online -1
scoreboard players set Bob uhc.online -1
scoreboard players set Cy uhc.online -1
scoreboard objectives add uhc.roster.0 deathCount
scoreboard players set Bob uhc.roster.0 0
scoreboard players set Cy uhc.roster.0 0
data merge storage uhc:mgc {objectives:{lasting:[{command:"scoreboard objectives remove uhc.mgc._Guest.calls"},{command:"scoreboard objectives remove uhc.mgc._Mortal.ticks_alive"},{command:"scoreboard objectives remove uhc.mgc._Listed.deaths"},{command:"scoreboard objectives remove uhc.match.Contestant.spectator"},{command:"scoreboard objectives remove uhc.mgc.layout"},{command:"scoreboard objectives remove uhc.id"},{command:"scoreboard objectives remove uhc.online"},{command:"stopwatch remove uhc:match.0"}],passing:[{command:"scoreboard objectives remove uhc.mgc.joined"},{command:"scoreboard objectives remove uhc.admin"},{command:"scoreboard objectives remove uhc.time"},{command:"scoreboard objectives remove uhc.team"},{command:"scoreboard objectives remove uhc.border"},{command:"scoreboard objectives remove uhc.utc"},{command:"scoreboard objectives remove uhc.help"},{command:"scoreboard objectives remove uhc.click"},{command:"scoreboard objectives remove uhc.mgc._Listed.is_listed"},{command:"scoreboard objectives remove uhc.mgc._Dealt.team_number"},{command:"scoreboard objectives remove uhc.match.Contestant.in_death_room"},{command:"scoreboard objectives remove uhc.mgc.mark.2"},{command:"scoreboard objectives remove uhc.mgc._Viewer.question"},{command:"scoreboard objectives remove uhc.mgc._Viewer.screen"},{command:"scoreboard objectives remove uhc.mgc.Editor.position"},{command:"scoreboard objectives remove uhc.Controller.swapping"},{command:"scoreboard objectives remove uhc.mgc.Editor.page"},{command:"scoreboard objectives remove uhc.mgc.mark.1"}]}}
data merge storage uhc:mgc {build:0}
data merge storage uhc:mgc {stack:[]}
data merge storage uhc:mgc {arguments:{n0:"minecraft:overworld",n1:-10,n10:1135936,n2:280,n3:-10,n4:10,n5:287,n6:10,n7:"minecraft:overworld",n8:1000000,n9:256}}
data merge storage uhc:mgc {saved:{mgc.Area-death_room.backup.dimension:"minecraft:overworld",mgc.Area-death_room.site.dimension:"minecraft:overworld",mgc.Area-lobby.site.dimension:"minecraft:overworld",roster:{everyone:[{id:2,name:"Bob",side:1},{id:3,name:"Cy",side:2}],standing:[{id:2,name:"Bob",side:1},{id:3,name:"Cy",side:2}]},teams:[{color:"white",text:"Llamas"},{color:"aqua",text:"Squids"}]}}
data merge storage uhc:mgc {undo:{due:[],pending:[{command:"data remove storage uhc:mgc saved.teams",owner:"uhc.teams.0"},{command:"team remove uhc.teams.0.0",owner:"uhc.teams.0"},{command:"data remove storage mgc:registry colours.white",owner:"uhc.teams.0"},{command:"team remove uhc.teams.0.1",owner:"uhc.teams.0"},{command:"data remove storage mgc:registry colours.aqua",owner:"uhc.teams.0"},{command:"team remove uhc.teams.0.2",owner:"uhc.teams.0"},{command:"data remove storage mgc:registry border",owner:"uhc.Border.0"},{command:"execute in minecraft:overworld run worldborder set 59999968",owner:"uhc.Border.0"},{command:"execute in minecraft:overworld run worldborder add 1",owner:"uhc.Border.0"},{command:"execute in minecraft:the_nether run worldborder set 59999968",owner:"uhc.Border.0"},{command:"execute in minecraft:the_nether run worldborder add 1",owner:"uhc.Border.0"},{command:"execute in minecraft:the_end run worldborder set 59999968",owner:"uhc.Border.0"},{command:"execute in minecraft:the_end run worldborder add 1",owner:"uhc.Border.0"},{command:"execute unless data storage mgc:registry rules.natural_health_regeneration.holders[0] run data remove storage mgc:registry rules.natural_health_regeneration",owner:"uhc.GameRules.0"},{command:"execute unless data storage mgc:registry rules.natural_health_regeneration.holders[0] run function uhc:mgc/undo_one with storage mgc:registry rules.natural_health_regeneration",owner:"uhc.GameRules.0"},{command:"data remove storage mgc:registry rules.natural_health_regeneration.holders[{id:huhc.GameRules.0}]",owner:"uhc.GameRules.0"},{command:"execute unless data storage mgc:registry rules.locator_bar.holders[0] run data remove storage mgc:registry rules.locator_bar",owner:"uhc.GameRules.0"},{command:"execute unless data storage mgc:registry rules.locator_bar.holders[0] run function uhc:mgc/undo_one with storage mgc:registry rules.locator_bar",owner:"uhc.GameRules.0"},{command:"data remove storage mgc:registry rules.locator_bar.holders[{id:huhc.GameRules.0}]",owner:"uhc.GameRules.0"},{command:"execute unless data storage mgc:registry rules.pvp.holders[0] run data remove storage mgc:registry rules.pvp",owner:"uhc.GameRules.0"},{command:"execute unless data storage mgc:registry rules.pvp.holders[0] run function uhc:mgc/undo_one with storage mgc:registry rules.pvp",owner:"uhc.GameRules.0"},{command:"data remove storage mgc:registry rules.pvp.holders[{id:huhc.GameRules.0}]",owner:"uhc.GameRules.0"},{command:"data remove storage uhc:mgc saved.roster",owner:"uhc.roster.0"},{command:"scoreboard objectives remove uhc.roster.0",owner:"uhc.roster.0"}]}}
data merge storage uhc:mgc {cloakroom:[{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;2038148496,1079655180,-1133591674,-55871144],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d},{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;-89793373,-1009502901,-1373905431,-442414277],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d},{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;899502569,-1896597605,-1900672875,1290101160],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d}]}
data merge storage mgc:registry {version:1}
data merge storage mgc:registry {packs:[{id:"uhc"}]}
data merge storage mgc:registry {colours:{aqua:"uhc",white:"uhc"}}
data merge storage mgc:registry {border:"uhc"}
data merge storage mgc:registry {rules:{locator_bar:{command:"gamerule locator_bar true",holders:[{id:"huhc.GameRules.0"}],value:0},natural_health_regeneration:{command:"gamerule natural_health_regeneration true",holders:[{id:"huhc.GameRules.0"}],value:0},pvp:{command:"gamerule pvp true",holders:[{id:"huhc.GameRules.0"}],value:1}}}
