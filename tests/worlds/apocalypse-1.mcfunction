# game time 124
# join Ann
worldborder set 59999968
forceload add 0 -16
forceload add 0 0
fill 0 64 -1 0 64 -1 minecraft:oak_sign[rotation=8,waterlogged=false]{back_text:{color:"black",has_glowing_text:0b,messages:["","","",""]},front_text:{color:"black",has_glowing_text:0b,messages:["3.55","old","news",""]},is_waxed:0b}
fill 0 64 0 0 64 0 minecraft:jukebox[has_record=false]{}
fill 1 64 0 1 64 0 minecraft:lever[face=wall,facing=east,powered=false]
fill 0 65 0 0 65 0 minecraft:iron_block
fill 0 66 0 0 66 0 minecraft:iron_bars[east=false,north=false,south=false,waterlogged=false,west=false]
forceload remove 0 -16
forceload remove 0 0
tp Ann 0.500000 64.000000 -2.500000
gamemode survival Ann
tag Ann add apocalypse.cool_slag.tmp_2
tag Ann add apocalypse.tune_by_words.player
tag Ann add apocalypse.read_out.tmp_2
tag Ann add apocalypse.work.tmp_3
tag Ann add apocalypse.hand_over.player
item replace entity Ann contents with minecraft:writable_book[minecraft:item_name={color:"aqua",text:"Voice"},minecraft:lore=["Write, then press Done, to speak.","/support WORDS reaches the admins.","/radio 3.55 tunes a held radio."],minecraft:enchantments={"minecraft:vanishing_curse":1},minecraft:custom_data={apocalypse:{key:"voice"}}] 1
item replace entity Ann hotbar.1 with minecraft:compass[minecraft:consumable={animation:"none",consume_seconds:1000000,has_consume_particles:0b,sound:"minecraft:intentionally_empty"}] 1
item replace entity Ann weapon.offhand with minecraft:compass[minecraft:consumable={animation:"none",consume_seconds:1000000,has_consume_particles:0b,sound:"minecraft:intentionally_empty"}] 1
summon minecraft:marker 0.500000 64.000000 0.500000 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:0b,PortalCooldown:0,Pos:[0.5d,64.0d,0.5d],Rotation:[0.0f,0.0f],Tags:["apocalypse.Tower","apocalypse.search.spawned"],UUID:[I;1302718217,-730776224,-928577991,-351180877],fall_distance:0.0d}
stopwatch create apocalypse:clock.0
scoreboard objectives add apocalypse.local dummy
scoreboard objectives add apocalypse.state dummy
scoreboard players set #mgc.format apocalypse.state 1
scoreboard players set #mgc.layout apocalypse.state 1
scoreboard players set #mgc.found_layout apocalypse.state 1
scoreboard players set #mgc.clock apocalypse.state 124
scoreboard players set #mgc.next_poll apocalypse.state 124
scoreboard players set #mgc.due apocalypse.state 2147483647
scoreboard players set #mgc.soonest apocalypse.state 2147483647
scoreboard players set #mgc.stirred apocalypse.state 0
scoreboard players set #task.0.prepare.wake apocalypse.state 2147483647
scoreboard players set #task.0.prepare.cancelled apocalypse.state 0
scoreboard players set #task.0.prepare apocalypse.state 0
scoreboard players set #task.1.work.wake apocalypse.state 2147483647
scoreboard players set #task.1.work.cancelled apocalypse.state 0
scoreboard players set #task.1.work apocalypse.state 0
scoreboard players set #task.2.build.wake apocalypse.state 2147483647
scoreboard players set #task.2.build.cancelled apocalypse.state 0
scoreboard players set #task.2.build apocalypse.state 0
scoreboard players set #task.3.search.wake apocalypse.state 2147483647
scoreboard players set #task.3.search.cancelled apocalypse.state 0
scoreboard players set #task.3.search apocalypse.state 0
scoreboard players set #task.4.transmit.wake apocalypse.state 2147483647
scoreboard players set #task.4.transmit.cancelled apocalypse.state 0
scoreboard players set #task.4.transmit apocalypse.state 0
scoreboard players set #task.5.watch_fuses.wake apocalypse.state 2147483647
scoreboard players set #task.5.watch_fuses.cancelled apocalypse.state 0
scoreboard players set #task.5.watch_fuses apocalypse.state 0
scoreboard players set #task.6.carry.wake apocalypse.state 2147483647
scoreboard players set #task.6.carry.cancelled apocalypse.state 0
scoreboard players set #task.6.carry apocalypse.state 0
scoreboard players set #task.7.read_out.wake apocalypse.state 2147483647
scoreboard players set #task.7.read_out.cancelled apocalypse.state 0
scoreboard players set #task.7.read_out apocalypse.state 0
scoreboard players set #task.8.cool_slag.wake apocalypse.state 2147483647
scoreboard players set #task.8.cool_slag.cancelled apocalypse.state 0
scoreboard players set #task.8.cool_slag apocalypse.state 0
scoreboard players set #mgc.next_unlocking apocalypse.state 205
scoreboard players set #mgc.Census-Geck.enrolled apocalypse.state 0
scoreboard players set #mgc.Census-Geck.leased apocalypse.state 0
scoreboard players set #mgc.Census-Tower.enrolled apocalypse.state 1
scoreboard players set #mgc.Census-Tower.leased apocalypse.state 1
scoreboard players set #core.World.phase apocalypse.state 2
scoreboard players set #mgc.Entities-Geck._members apocalypse.state 0
scoreboard players set #mgc.Entities-Geck._lease apocalypse.state 0
scoreboard players set #mgc.Entities-Geck._era apocalypse.state 0
scoreboard players set #mgc.Entities-Tower._members apocalypse.state 1
scoreboard players set #mgc.Entities-Tower._lease apocalypse.state 1
scoreboard players set #mgc.Entities-Tower._era apocalypse.state 0
scoreboard players set #core.World.beat apocalypse.state 30
scoreboard players set #core.World.now apocalypse.state 6
scoreboard players set #core.World.serials apocalypse.state 3
scoreboard players set #survey.Surveyor.is_outdated apocalypse.state 0
scoreboard players set #mgc.Pace-towers._tick apocalypse.state 0
scoreboard players set #mgc.Pace-towers._used apocalypse.state 0
scoreboard players set #mgc.Pace-towers._promised apocalypse.state 0
scoreboard players set #towers.Air.next_due apocalypse.state 2147483647
scoreboard players set #mgc.Pace-jobs._promised apocalypse.state 0
scoreboard players set #mgc.Pace-jobs._used apocalypse.state 816
scoreboard players set #mgc.Pace-jobs._tick apocalypse.state 18
scoreboard players set #towers.Air.era apocalypse.state 0
scoreboard players set #core.World.chat_distance apocalypse.state 50
scoreboard players set #core.World.random_spawning apocalypse.state 0
scoreboard players set #survey.Surveyor.owner apocalypse.state 0
scoreboard players set #core.World.radiation_damage apocalypse.state 0
scoreboard players set #mgc.Pace-players._used apocalypse.state 200
scoreboard players set #craters.Meter.rads apocalypse.state 5000
scoreboard players set #craters.Meter.megarads apocalypse.state 0
scoreboard players set #core.World.overworld apocalypse.state 1
scoreboard players set #core.World.alternate apocalypse.state 0
scoreboard players set #core.World.nether apocalypse.state 1
scoreboard players set #core.World.end apocalypse.state 1
scoreboard players set #mgc.Pace-players._tick apocalypse.state 84
scoreboard players set #mgc.Pace-players._promised apocalypse.state 0
scoreboard players set #core.World.crater_chance apocalypse.state 0
scoreboard players set #core.World.shelter_chance apocalypse.state 0
scoreboard players set #core.World.overworld+changed apocalypse.state 0
scoreboard players set #core.World.nether+changed apocalypse.state 0
scoreboard players set #core.World.end+changed apocalypse.state 0
scoreboard players set #core.World.alternate+changed apocalypse.state 1
scoreboard players set #core.World.random_spawning+changed apocalypse.state 1
scoreboard players set #core.World.radiation_damage+changed apocalypse.state 1
scoreboard players set #core.World.chat_distance+changed apocalypse.state 0
scoreboard players set #core.World.crater_chance+changed apocalypse.state 1
scoreboard players set #core.World.shelter_chance+changed apocalypse.state 1
scoreboard players set #Panel._has_had_an_admin apocalypse.state 0
scoreboard players set #Panel._was_loaded_before apocalypse.state 1
scoreboard players set #survey.Surveyor.latest.west apocalypse.state -46666
scoreboard players set #survey.Surveyor.latest.east apocalypse.state 47666
scoreboard players set #survey.Surveyor.latest.north apocalypse.state -49666
scoreboard players set #survey.Surveyor.latest.south apocalypse.state 44666
scoreboard players set #survey.Surveyor.latest.bottom apocalypse.state 40667
scoreboard players set #survey.Surveyor.latest.top apocalypse.state 88333
scoreboard players set #survey.Surveyor.latest.dimension apocalypse.state 1
scoreboard players set #survey.Surveyor.latest.expires apocalypse.state 5145
scoreboard players set #survey.Surveyor.here.x apocalypse.state 0
scoreboard players set #survey.Surveyor.here.y apocalypse.state 64
scoreboard players set #survey.Surveyor.here.z apocalypse.state -3
scoreboard players set #survey.Surveyor.here.dimension apocalypse.state 1
scoreboard players set #survey.Surveyor.millirads apocalypse.state 0
scoreboard players set #survey.Surveyor.slope apocalypse.state 0
scoreboard players set #survey.Surveyor.youngest apocalypse.state -1234800
scoreboard players set #survey.Surveyor.born apocalypse.state -1234800
scoreboard players set #survey.Surveyor.latest.rads apocalypse.state 0
scoreboard players set #survey.Surveyor.latest.ceiling apocalypse.state 17938
scoreboard players set #survey.Surveyor.latest.sources apocalypse.state 1
scoreboard players set #survey.Surveyor.strength apocalypse.state 50048
scoreboard players set #mgc.Census-Tower.leases apocalypse.state 1
scoreboard players set #mgc.Census-Geck.leases apocalypse.state 0
scoreboard players set #terrain.Terrain.last_crater apocalypse.state 390625
scoreboard players set #districts.Atlas.mapped apocalypse.state 36
scoreboard players set #terrain.Terrain.last_shelter apocalypse.state 390625
scoreboard players set #districts.Atlas.x apocalypse.state 0
scoreboard players set #districts.Atlas.z apocalypse.state 0
scoreboard players set #districts.Atlas.spread apocalypse.state 0
scoreboard players set #districts.Atlas.outermost apocalypse.state 0
scoreboard players set #mgc.last_id apocalypse.state 2
scoreboard objectives add apocalypse.const dummy
scoreboard objectives add apocalypse.mgc.joined dummy
scoreboard players set Ann apocalypse.mgc.joined 0
scoreboard objectives add apocalypse.visit trigger
scoreboard players set Ann apocalypse.visit -2147483648
scoreboard objectives add apocalypse.menu trigger
scoreboard players set Ann apocalypse.menu -2147483648
scoreboard objectives add apocalypse.admin trigger
scoreboard players set Ann apocalypse.admin -2147483648
scoreboard objectives add apocalypse.click trigger
scoreboard players set Ann apocalypse.click -2147483648
scoreboard objectives add apocalypse.geck.Geck.mgc.set_owner dummy
scoreboard players set Ann apocalypse.geck.Geck.mgc.set_owner 0
scoreboard objectives add apocalypse.geck.Geck.mgc.set_lease dummy
scoreboard players set Ann apocalypse.geck.Geck.mgc.set_lease 0
scoreboard objectives add apocalypse.geck.Geck.mgc.set_era dummy
scoreboard players set Ann apocalypse.geck.Geck.mgc.set_era 0
scoreboard objectives add apocalypse.towers.Tower.mgc.set_owner dummy
scoreboard players set Ann apocalypse.towers.Tower.mgc.set_owner 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.mgc.set_owner 1
scoreboard objectives add apocalypse.towers.Tower.mgc.set_lease dummy
scoreboard players set Ann apocalypse.towers.Tower.mgc.set_lease 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.mgc.set_lease 1
scoreboard objectives add apocalypse.towers.Tower.mgc.set_era dummy
scoreboard players set Ann apocalypse.towers.Tower.mgc.set_era 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.mgc.set_era 0
scoreboard objectives add apocalypse.towers.Tower.is_on dummy
scoreboard players set Ann apocalypse.towers.Tower.is_on 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.is_on 0
scoreboard objectives add apocalypse.geck.Geck.takes_clicks dummy
scoreboard players set Ann apocalypse.geck.Geck.takes_clicks 0
scoreboard objectives add apocalypse.spawning.Mortal.was_hungry dummy
scoreboard players set Ann apocalypse.spawning.Mortal.was_hungry 0
scoreboard objectives add apocalypse.spawning.Mortal.deaths deathCount
scoreboard players set Ann apocalypse.spawning.Mortal.deaths 0
scoreboard objectives add apocalypse.travel.Traveller.journey dummy
scoreboard players set Ann apocalypse.travel.Traveller.journey 0
scoreboard objectives add apocalypse.core.Survivor.at.x dummy
scoreboard players set Ann apocalypse.core.Survivor.at.x 500
scoreboard objectives add apocalypse.core.Survivor.at.y dummy
scoreboard players set Ann apocalypse.core.Survivor.at.y 64000
scoreboard objectives add apocalypse.core.Survivor.at.z dummy
scoreboard players set Ann apocalypse.core.Survivor.at.z -2500
scoreboard objectives add apocalypse.core.Survivor.dimension dummy
scoreboard players set Ann apocalypse.core.Survivor.dimension 1
scoreboard objectives add apocalypse.travel.Traveller.goal.x dummy
scoreboard players set Ann apocalypse.travel.Traveller.goal.x 0
scoreboard objectives add apocalypse.travel.Traveller.goal.y dummy
scoreboard players set Ann apocalypse.travel.Traveller.goal.y 0
scoreboard objectives add apocalypse.travel.Traveller.goal.z dummy
scoreboard players set Ann apocalypse.travel.Traveller.goal.z 0
scoreboard objectives add apocalypse.travel.Traveller.goal_dimension dummy
scoreboard players set Ann apocalypse.travel.Traveller.goal_dimension 0
scoreboard objectives add apocalypse.geck.Geck.is_registered dummy
scoreboard players set Ann apocalypse.geck.Geck.is_registered 0
scoreboard objectives add apocalypse.radiation.Exposed.beats_left dummy
scoreboard players set Ann apocalypse.radiation.Exposed.beats_left 6
scoreboard objectives add apocalypse.survey.Surveyed.needs_a_survey dummy
scoreboard players set Ann apocalypse.survey.Surveyed.needs_a_survey 0
scoreboard objectives add apocalypse.survey.Surveyed.is_urgent dummy
scoreboard players set Ann apocalypse.survey.Surveyed.is_urgent 0
scoreboard objectives add apocalypse.towers.Tower.beats_left dummy
scoreboard players set Ann apocalypse.towers.Tower.beats_left 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.beats_left 0
scoreboard objectives add apocalypse.towers.Tower.turns_left dummy
scoreboard players set Ann apocalypse.towers.Tower.turns_left 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.turns_left 0
scoreboard objectives add apocalypse.towers.Tower.era dummy
scoreboard players set Ann apocalypse.towers.Tower.era -1
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.era -1
scoreboard objectives add apocalypse.towers.Tower.number dummy
scoreboard players set Ann apocalypse.towers.Tower.number 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.number 3
scoreboard objectives add apocalypse.radio.Listener.is_scanning dummy
scoreboard players set Ann apocalypse.radio.Listener.is_scanning 0
scoreboard objectives add apocalypse.radio.Listener.channel dummy
scoreboard players set Ann apocalypse.radio.Listener.channel 3552
scoreboard objectives add apocalypse.mgc.mark.1 dummy
scoreboard players set Ann apocalypse.mgc.mark.1 0
scoreboard objectives add apocalypse.hearing.Aerial.loss dummy
scoreboard players set Ann apocalypse.hearing.Aerial.loss 0
scoreboard objectives add apocalypse.towers.Tower.bars dummy
scoreboard players set Ann apocalypse.towers.Tower.bars 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.bars 0
scoreboard objectives add apocalypse.towers.Tower.clarity dummy
scoreboard players set Ann apocalypse.towers.Tower.clarity 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.clarity 0
scoreboard objectives add apocalypse.towers.Tower.place.x dummy
scoreboard players set Ann apocalypse.towers.Tower.place.x 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.place.x 0
scoreboard objectives add apocalypse.towers.Tower.place.y dummy
scoreboard players set Ann apocalypse.towers.Tower.place.y 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.place.y 64
scoreboard objectives add apocalypse.towers.Tower.place.z dummy
scoreboard players set Ann apocalypse.towers.Tower.place.z 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.place.z 0
scoreboard objectives add apocalypse.towers.Tower.place.dimension dummy
scoreboard players set Ann apocalypse.towers.Tower.place.dimension 1
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.place.dimension 1
scoreboard objectives add apocalypse.mgc._Mortal.ticks_alive minecraft.custom:minecraft.time_since_death
scoreboard players set Ann apocalypse.mgc._Mortal.ticks_alive 121
scoreboard objectives add apocalypse.mgc._Clicker.last_click dummy
scoreboard players set Ann apocalypse.mgc._Clicker.last_click -5
scoreboard objectives add apocalypse.radio.Listener.keyed.digits dummy
scoreboard players set Ann apocalypse.radio.Listener.keyed.digits 0
scoreboard objectives add apocalypse.radio.Listener.keyed.places dummy
scoreboard players set Ann apocalypse.radio.Listener.keyed.places -1
scoreboard objectives add apocalypse.radiation.Exposed.wants_a_reading dummy
scoreboard players set Ann apocalypse.radiation.Exposed.wants_a_reading 0
scoreboard objectives add apocalypse.speech.Speaker.has_written dummy
scoreboard players set Ann apocalypse.speech.Speaker.has_written 0
scoreboard objectives add apocalypse.bombs.Smelter.has_slag dummy
scoreboard players set Ann apocalypse.bombs.Smelter.has_slag 0
scoreboard objectives add apocalypse.speech.Speaker.wants_support dummy
scoreboard players set Ann apocalypse.speech.Speaker.wants_support 0
scoreboard objectives add apocalypse.core.Survivor.number dummy
scoreboard players set Ann apocalypse.core.Survivor.number 1
scoreboard objectives add apocalypse.mgc.mark.2 dummy
scoreboard players set Ann apocalypse.mgc.mark.2 0
scoreboard objectives add apocalypse.hearing.Ear.loss dummy
scoreboard players set Ann apocalypse.hearing.Ear.loss 0
scoreboard objectives add apocalypse.mgc.mark.3 dummy
scoreboard players set Ann apocalypse.mgc.mark.3 0
scoreboard objectives add apocalypse.mgc.mark.4 dummy
scoreboard players set Ann apocalypse.mgc.mark.4 0
scoreboard objectives add apocalypse.universe.Crosser.has_just_crossed dummy
scoreboard players set Ann apocalypse.universe.Crosser.has_just_crossed 0
scoreboard objectives add apocalypse.mgc._Viewer.screen dummy
scoreboard players set Ann apocalypse.mgc._Viewer.screen 0
scoreboard objectives add apocalypse.mgc._Viewer.question dummy
scoreboard players set Ann apocalypse.mgc._Viewer.question 0
scoreboard objectives add apocalypse.spawning.Mortal.deaths_by_players minecraft.killed_by:minecraft.player
scoreboard players set Ann apocalypse.spawning.Mortal.deaths_by_players 0
scoreboard objectives add apocalypse.Resident.is_equipped dummy
scoreboard players set Ann apocalypse.Resident.is_equipped 1
scoreboard objectives add apocalypse.survey.Surveyed.survey.ceiling dummy
scoreboard players set Ann apocalypse.survey.Surveyed.survey.ceiling 17938
scoreboard objectives add apocalypse.survey.Surveyed.survey.west dummy
scoreboard players set Ann apocalypse.survey.Surveyed.survey.west -46666
scoreboard objectives add apocalypse.survey.Surveyed.survey.east dummy
scoreboard players set Ann apocalypse.survey.Surveyed.survey.east 47666
scoreboard objectives add apocalypse.survey.Surveyed.survey.north dummy
scoreboard players set Ann apocalypse.survey.Surveyed.survey.north -49666
scoreboard objectives add apocalypse.survey.Surveyed.survey.south dummy
scoreboard players set Ann apocalypse.survey.Surveyed.survey.south 44666
scoreboard objectives add apocalypse.survey.Surveyed.survey.bottom dummy
scoreboard players set Ann apocalypse.survey.Surveyed.survey.bottom 40667
scoreboard objectives add apocalypse.survey.Surveyed.survey.top dummy
scoreboard players set Ann apocalypse.survey.Surveyed.survey.top 88333
scoreboard objectives add apocalypse.survey.Surveyed.survey.dimension dummy
scoreboard players set Ann apocalypse.survey.Surveyed.survey.dimension 1
scoreboard objectives add apocalypse.survey.Surveyed.survey.expires dummy
scoreboard players set Ann apocalypse.survey.Surveyed.survey.expires 5145
scoreboard objectives add apocalypse.radiation.Exposed.rads dummy
scoreboard players set Ann apocalypse.radiation.Exposed.rads 5000
scoreboard objectives add apocalypse.radiation.Exposed.fallout dummy
scoreboard players set Ann apocalypse.radiation.Exposed.fallout 0
scoreboard objectives add apocalypse.radiation.Exposed.megarads dummy
scoreboard players set Ann apocalypse.radiation.Exposed.megarads 0
scoreboard objectives add apocalypse.survey.Surveyed.survey.sources dummy
scoreboard players set Ann apocalypse.survey.Surveyed.survey.sources 1
scoreboard objectives add apocalypse.survey.Surveyed.survey.rads dummy
scoreboard players set Ann apocalypse.survey.Surveyed.survey.rads 0
scoreboard objectives add apocalypse.survey.Surveyed.first.strength dummy
scoreboard players set Ann apocalypse.survey.Surveyed.first.strength 50048
scoreboard objectives add apocalypse.survey.Surveyed.first.x dummy
scoreboard players set Ann apocalypse.survey.Surveyed.first.x 100500
scoreboard objectives add apocalypse.survey.Surveyed.first.y dummy
scoreboard players set Ann apocalypse.survey.Surveyed.first.y 64000
scoreboard objectives add apocalypse.survey.Surveyed.first.z dummy
scoreboard players set Ann apocalypse.survey.Surveyed.first.z 500
scoreboard objectives add apocalypse.survey.Surveyed.second.strength dummy
scoreboard players set Ann apocalypse.survey.Surveyed.second.strength 0
scoreboard objectives add apocalypse.survey.Surveyed.second.x dummy
scoreboard players set Ann apocalypse.survey.Surveyed.second.x 0
scoreboard objectives add apocalypse.survey.Surveyed.second.y dummy
scoreboard players set Ann apocalypse.survey.Surveyed.second.y 0
scoreboard objectives add apocalypse.survey.Surveyed.second.z dummy
scoreboard players set Ann apocalypse.survey.Surveyed.second.z 0
scoreboard objectives add apocalypse.survey.Surveyed.third.strength dummy
scoreboard players set Ann apocalypse.survey.Surveyed.third.strength 0
scoreboard objectives add apocalypse.survey.Surveyed.third.x dummy
scoreboard players set Ann apocalypse.survey.Surveyed.third.x 0
scoreboard objectives add apocalypse.survey.Surveyed.third.y dummy
scoreboard players set Ann apocalypse.survey.Surveyed.third.y 0
scoreboard objectives add apocalypse.survey.Surveyed.third.z dummy
scoreboard players set Ann apocalypse.survey.Surveyed.third.z 0
scoreboard objectives add apocalypse.survey.Surveyed.fourth.strength dummy
scoreboard players set Ann apocalypse.survey.Surveyed.fourth.strength 0
scoreboard objectives add apocalypse.survey.Surveyed.fourth.x dummy
scoreboard players set Ann apocalypse.survey.Surveyed.fourth.x 0
scoreboard objectives add apocalypse.survey.Surveyed.fourth.y dummy
scoreboard players set Ann apocalypse.survey.Surveyed.fourth.y 0
scoreboard objectives add apocalypse.survey.Surveyed.fourth.z dummy
scoreboard players set Ann apocalypse.survey.Surveyed.fourth.z 0
scoreboard objectives add apocalypse.spawning.Mortal.has_started dummy
scoreboard players set Ann apocalypse.spawning.Mortal.has_started 1
scoreboard objectives add apocalypse.mgc.Editor.position dummy
scoreboard players set Ann apocalypse.mgc.Editor.position 0
scoreboard objectives add apocalypse.mgc.Editor.page dummy
scoreboard players set Ann apocalypse.mgc.Editor.page 0
scoreboard objectives add apocalypse.towers.Tower.mgc.was_spawned dummy
scoreboard players set Ann apocalypse.towers.Tower.mgc.was_spawned 0
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.towers.Tower.mgc.was_spawned 1
scoreboard objectives add apocalypse.geck.Geck.mgc.was_spawned dummy
scoreboard players set Ann apocalypse.geck.Geck.mgc.was_spawned 0
scoreboard objectives add apocalypse.survey.Surveyed.first.owner dummy
scoreboard players set Ann apocalypse.survey.Surveyed.first.owner 0
scoreboard objectives add apocalypse.survey.Surveyed.second.owner dummy
scoreboard players set Ann apocalypse.survey.Surveyed.second.owner 0
scoreboard objectives add apocalypse.survey.Surveyed.third.owner dummy
scoreboard players set Ann apocalypse.survey.Surveyed.third.owner 0
scoreboard objectives add apocalypse.survey.Surveyed.fourth.owner dummy
scoreboard players set Ann apocalypse.survey.Surveyed.fourth.owner 0
scoreboard objectives add apocalypse.mgc.layout dummy
scoreboard players set Ann apocalypse.mgc.layout 1
scoreboard objectives add apocalypse.id dummy
scoreboard players set Ann apocalypse.id 1
scoreboard players set 4da5e709-d471-3d60-c8a7-0639eb1167b3 apocalypse.id 2
scoreboard objectives add apocalypse.online minecraft.custom:minecraft.leave_game
scoreboard players set Ann apocalypse.online -1
scoreboard objectives add apocalypse.mgc.food food
data merge storage apocalypse:mgc {objectives:{lasting:[{command:"scoreboard objectives remove apocalypse.geck.Geck.mgc.set_owner"},{command:"scoreboard objectives remove apocalypse.geck.Geck.mgc.set_era"},{command:"scoreboard objectives remove apocalypse.towers.Tower.mgc.set_owner"},{command:"scoreboard objectives remove apocalypse.towers.Tower.mgc.set_era"},{command:"scoreboard objectives remove apocalypse.towers.Tower.is_on"},{command:"scoreboard objectives remove apocalypse.geck.Geck.takes_clicks"},{command:"scoreboard objectives remove apocalypse.spawning.Mortal.was_hungry"},{command:"scoreboard objectives remove apocalypse.spawning.Mortal.deaths"},{command:"scoreboard objectives remove apocalypse.travel.Traveller.journey"},{command:"scoreboard objectives remove apocalypse.travel.Traveller.goal.x"},{command:"scoreboard objectives remove apocalypse.travel.Traveller.goal.y"},{command:"scoreboard objectives remove apocalypse.travel.Traveller.goal.z"},{command:"scoreboard objectives remove apocalypse.travel.Traveller.goal_dimension"},{command:"scoreboard objectives remove apocalypse.geck.Geck.is_registered"},{command:"scoreboard objectives remove apocalypse.towers.Tower.number"},{command:"scoreboard objectives remove apocalypse.radio.Listener.is_scanning"},{command:"scoreboard objectives remove apocalypse.radio.Listener.channel"},{command:"scoreboard objectives remove apocalypse.towers.Tower.place.x"},{command:"scoreboard objectives remove apocalypse.towers.Tower.place.y"},{command:"scoreboard objectives remove apocalypse.towers.Tower.place.z"},{command:"scoreboard objectives remove apocalypse.towers.Tower.place.dimension"},{command:"scoreboard objectives remove apocalypse.mgc._Mortal.ticks_alive"},{command:"scoreboard objectives remove apocalypse.speech.Speaker.wants_support"},{command:"scoreboard objectives remove apocalypse.core.Survivor.number"},{command:"scoreboard objectives remove apocalypse.universe.Crosser.has_just_crossed"},{command:"scoreboard objectives remove apocalypse.spawning.Mortal.deaths_by_players"},{command:"scoreboard objectives remove apocalypse.spawning.Mortal.has_started"},{command:"scoreboard objectives remove apocalypse.towers.Tower.mgc.was_spawned"},{command:"scoreboard objectives remove apocalypse.geck.Geck.mgc.was_spawned"},{command:"scoreboard objectives remove apocalypse.mgc.layout"},{command:"scoreboard objectives remove apocalypse.id"},{command:"scoreboard objectives remove apocalypse.online"},{command:"stopwatch remove apocalypse:clock.0"}],passing:[{command:"scoreboard objectives remove apocalypse.mgc.joined"},{command:"scoreboard objectives remove apocalypse.visit"},{command:"scoreboard objectives remove apocalypse.menu"},{command:"scoreboard objectives remove apocalypse.admin"},{command:"scoreboard objectives remove apocalypse.click"},{command:"scoreboard objectives remove apocalypse.geck.Geck.mgc.set_lease"},{command:"scoreboard objectives remove apocalypse.towers.Tower.mgc.set_lease"},{command:"scoreboard objectives remove apocalypse.core.Survivor.at.x"},{command:"scoreboard objectives remove apocalypse.core.Survivor.at.y"},{command:"scoreboard objectives remove apocalypse.core.Survivor.at.z"},{command:"scoreboard objectives remove apocalypse.core.Survivor.dimension"},{command:"scoreboard objectives remove apocalypse.radiation.Exposed.beats_left"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.needs_a_survey"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.is_urgent"},{command:"scoreboard objectives remove apocalypse.towers.Tower.beats_left"},{command:"scoreboard objectives remove apocalypse.towers.Tower.turns_left"},{command:"scoreboard objectives remove apocalypse.towers.Tower.era"},{command:"scoreboard objectives remove apocalypse.mgc.mark.1"},{command:"scoreboard objectives remove apocalypse.hearing.Aerial.loss"},{command:"scoreboard objectives remove apocalypse.towers.Tower.bars"},{command:"scoreboard objectives remove apocalypse.towers.Tower.clarity"},{command:"scoreboard objectives remove apocalypse.mgc._Clicker.last_click"},{command:"scoreboard objectives remove apocalypse.radio.Listener.keyed.digits"},{command:"scoreboard objectives remove apocalypse.radio.Listener.keyed.places"},{command:"scoreboard objectives remove apocalypse.radiation.Exposed.wants_a_reading"},{command:"scoreboard objectives remove apocalypse.speech.Speaker.has_written"},{command:"scoreboard objectives remove apocalypse.bombs.Smelter.has_slag"},{command:"scoreboard objectives remove apocalypse.mgc.mark.2"},{command:"scoreboard objectives remove apocalypse.hearing.Ear.loss"},{command:"scoreboard objectives remove apocalypse.mgc.mark.3"},{command:"scoreboard objectives remove apocalypse.mgc.mark.4"},{command:"scoreboard objectives remove apocalypse.mgc._Viewer.screen"},{command:"scoreboard objectives remove apocalypse.mgc._Viewer.question"},{command:"scoreboard objectives remove apocalypse.Resident.is_equipped"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.survey.ceiling"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.survey.west"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.survey.east"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.survey.north"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.survey.south"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.survey.bottom"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.survey.top"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.survey.dimension"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.survey.expires"},{command:"scoreboard objectives remove apocalypse.radiation.Exposed.rads"},{command:"scoreboard objectives remove apocalypse.radiation.Exposed.fallout"},{command:"scoreboard objectives remove apocalypse.radiation.Exposed.megarads"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.survey.sources"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.survey.rads"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.first.strength"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.first.x"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.first.y"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.first.z"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.second.strength"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.second.x"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.second.y"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.second.z"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.third.strength"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.third.x"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.third.y"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.third.z"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.fourth.strength"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.fourth.x"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.fourth.y"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.fourth.z"},{command:"scoreboard objectives remove apocalypse.mgc.Editor.position"},{command:"scoreboard objectives remove apocalypse.mgc.Editor.page"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.first.owner"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.second.owner"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.third.owner"},{command:"scoreboard objectives remove apocalypse.survey.Surveyed.fourth.owner"}]}}
data merge storage apocalypse:mgc {build:0}
data merge storage apocalypse:mgc {arguments:{n0:"minecraft:overworld",n1:0,n2:72,n3:-3}}
data merge storage apocalypse:mgc {saved:{craters.Craters.all:[{born:-1234800,count:1,district:-1,number:2,x:100,y:64,z:0}],machines.Searches.around:[],survey.Surveyor.found:[{owner:0,strength:50048,x:100500,y:64000,z:500}],survey.Surveyor.one_by_one:[{born:-1234800,count:1,district:-1,number:2,x:100,y:64,z:0}]}}
