# game time 70
# join Ann
# join Bob
# join Cy
worldborder set 59999968
tp Ann 16.500000 64.000000 40.500000
gamemode adventure Ann
tag Ann add murder.away
tag Ann add mgc.playing
item replace entity Ann armor.head with minecraft:player_head[minecraft:enchantments={"minecraft:binding_curse":1,"minecraft:vanishing_curse":1},minecraft:unbreakable={},minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"costume"}}] 1
item replace entity Ann armor.chest with minecraft:leather_chestplate[minecraft:enchantments={"minecraft:binding_curse":1,"minecraft:vanishing_curse":1},minecraft:unbreakable={},minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"costume"}},minecraft:dyed_color=12578629] 1
item replace entity Ann armor.legs with minecraft:leather_leggings[minecraft:enchantments={"minecraft:binding_curse":1,"minecraft:vanishing_curse":1},minecraft:unbreakable={},minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"costume"}},minecraft:dyed_color=12578629] 1
item replace entity Ann armor.feet with minecraft:leather_boots[minecraft:enchantments={"minecraft:binding_curse":1,"minecraft:vanishing_curse":1},minecraft:unbreakable={},minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"costume"}},minecraft:dyed_color=12578629] 1
item replace entity Ann hotbar.1 with minecraft:stick[minecraft:item_name="Knife",minecraft:enchantments={"minecraft:vanishing_curse":1},minecraft:consumable={animation:"none",consume_seconds:1000000,has_consume_particles:0b,sound:"minecraft:intentionally_empty"},minecraft:use_effects={can_sprint:1b,speed_multiplier:1},minecraft:item_model="minecraft:iron_sword",minecraft:enchantment_glint_override=0b,minecraft:attribute_modifiers=[{amount:9,id:"murder:edge",operation:"add_value",slot:"mainhand",type:"attack_damage"}],minecraft:custom_data={murder:{keep:0b,key:"knife"}}] 1
effect give Ann minecraft:resistance infinite 4
effect give Ann minecraft:saturation infinite 0
effect give Ann minecraft:blindness infinite 0
effect give Ann minecraft:invisibility infinite 0
tp Bob -8.500000 64.000000 45.500000
gamemode adventure Bob
tag Bob add murder.away
tag Bob add mgc.playing
tag Bob add murder.follow_guns.player
item replace entity Bob armor.head with minecraft:player_head[minecraft:enchantments={"minecraft:binding_curse":1,"minecraft:vanishing_curse":1},minecraft:unbreakable={},minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"costume"}}] 1
item replace entity Bob armor.chest with minecraft:leather_chestplate[minecraft:enchantments={"minecraft:binding_curse":1,"minecraft:vanishing_curse":1},minecraft:unbreakable={},minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"costume"}},minecraft:dyed_color=15741670] 1
item replace entity Bob armor.legs with minecraft:leather_leggings[minecraft:enchantments={"minecraft:binding_curse":1,"minecraft:vanishing_curse":1},minecraft:unbreakable={},minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"costume"}},minecraft:dyed_color=15741670] 1
item replace entity Bob armor.feet with minecraft:leather_boots[minecraft:enchantments={"minecraft:binding_curse":1,"minecraft:vanishing_curse":1},minecraft:unbreakable={},minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"costume"}},minecraft:dyed_color=15741670] 1
item replace entity Bob hotbar.1 with minecraft:stick[minecraft:item_name="Revolver",minecraft:enchantments={"minecraft:vanishing_curse":1},minecraft:consumable={animation:"none",consume_seconds:1000000,has_consume_particles:0b,sound:"minecraft:intentionally_empty"},minecraft:use_effects={can_sprint:1b,speed_multiplier:1},minecraft:item_model="minecraft:iron_horse_armor",minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"revolver"}}] 1
effect give Bob minecraft:resistance infinite 4
effect give Bob minecraft:saturation infinite 0
effect give Bob minecraft:blindness infinite 0
effect give Bob minecraft:invisibility infinite 0
tp Cy 1.500000 64.000000 28.500000
gamemode adventure Cy
tag Cy add murder.away
tag Cy add mgc.playing
tag Cy add murder.spread_out-1.tmp_2
item replace entity Cy armor.head with minecraft:player_head[minecraft:enchantments={"minecraft:binding_curse":1,"minecraft:vanishing_curse":1},minecraft:unbreakable={},minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"costume"}}] 1
item replace entity Cy armor.chest with minecraft:leather_chestplate[minecraft:enchantments={"minecraft:binding_curse":1,"minecraft:vanishing_curse":1},minecraft:unbreakable={},minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"costume"}},minecraft:dyed_color=16432852] 1
item replace entity Cy armor.legs with minecraft:leather_leggings[minecraft:enchantments={"minecraft:binding_curse":1,"minecraft:vanishing_curse":1},minecraft:unbreakable={},minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"costume"}},minecraft:dyed_color=16432852] 1
item replace entity Cy armor.feet with minecraft:leather_boots[minecraft:enchantments={"minecraft:binding_curse":1,"minecraft:vanishing_curse":1},minecraft:unbreakable={},minecraft:enchantment_glint_override=0b,minecraft:custom_data={murder:{keep:0b,key:"costume"}},minecraft:dyed_color=16432852] 1
effect give Cy minecraft:resistance infinite 4
effect give Cy minecraft:saturation infinite 0
effect give Cy minecraft:blindness infinite 0
effect give Cy minecraft:invisibility infinite 0
summon minecraft:villager 0.500000 64.000000 2.500000 {AbsorptionAmount:0.0f,Air:300s,CustomName:{bold:1b,color:"dark_red",text:"MURDER"},CustomNameVisible:1b,DeathTime:0s,Fire:0s,Health:20.0f,HurtTime:0s,Invulnerable:1b,Motion:[0.0d,0.0d,0.0d],NoAI:1b,OnGround:0b,PersistenceRequired:1b,PortalCooldown:0,Pos:[0.5000000000000002d,64.0d,2.5d],Rotation:[-180.0f,0.0f],Silent:1b,Tags:["murder.npc.menu"],UUID:[I;-471398782,-1039577940,1654615998,-668203059],attributes:[],fall_distance:0.0d}
summon minecraft:interaction 0.500000 64.000000 2.500000 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:0b,PortalCooldown:0,Pos:[0.5000000000000002d,64.0d,2.5d],Rotation:[0.0f,0.0f],Tags:["murder.npc.menu"],UUID:[I;-148327174,1112038970,173879092,1806341205],fall_distance:0.0d,height:2.1f,response:1b,width:0.9f}
summon minecraft:text_display 1.500000 66.050000 28.500000 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:1b,PortalCooldown:0,Pos:[1.5d,66.05d,28.5d],Rotation:[0.0f,0.0f],Tags:["murder.NameTag"],UUID:[I;407295012,-1048812935,600203567,1210484339],billboard:"center",fall_distance:0.0d,teleport_duration:3,text:{color:"#FABED4",extra:["Quebec"," ","Echo"],text:""},transformation:{left_rotation:[0.0f,0.0f,0.0f,1.0f],right_rotation:[0.0f,0.0f,0.0f,1.0f],scale:[1.0f,1.0f,1.0f],translation:[0.0f,0.0f,0.0f]},view_range:0.4d}
summon minecraft:text_display 16.500000 66.050000 40.500000 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:1b,PortalCooldown:0,Pos:[16.5d,66.05d,40.5d],Rotation:[0.0f,0.0f],Tags:["murder.NameTag"],UUID:[I;-1709817594,-815110754,-1266275551,-73935819],billboard:"center",fall_distance:0.0d,teleport_duration:3,text:{color:"#BFEF45",extra:["India"," ","Romeo"],text:""},transformation:{left_rotation:[0.0f,0.0f,0.0f,1.0f],right_rotation:[0.0f,0.0f,0.0f,1.0f],scale:[1.0f,1.0f,1.0f],translation:[0.0f,0.0f,0.0f]},view_range:0.4d}
summon minecraft:text_display -8.500000 66.050000 45.500000 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:1b,PortalCooldown:0,Pos:[-8.5d,66.05d,45.5d],Rotation:[0.0f,0.0f],Tags:["murder.NameTag","murder._hang_tag.spawned"],UUID:[I;-642210028,-434486244,316721330,-1160363781],billboard:"center",fall_distance:0.0d,teleport_duration:3,text:{color:"#F032E6",extra:["Juliett"," ","Delta"],text:""},transformation:{left_rotation:[0.0f,0.0f,0.0f,1.0f],right_rotation:[0.0f,0.0f,0.0f,1.0f],scale:[1.0f,1.0f,1.0f],translation:[0.0f,0.0f,0.0f]},view_range:0.4d}
summon minecraft:marker -8.500000 64.000000 45.500000 {Air:300s,Fire:0s,Invulnerable:0b,Motion:[0.0d,0.0d,0.0d],OnGround:1b,PortalCooldown:0,Pos:[-8.5d,64.0d,45.5d],Rotation:[90.0f,0.0f],Tags:["murder.Holster","murder.arm.spawned"],UUID:[I;1519522183,432508404,-1890585826,2027837527],fall_distance:0.0d}
team add murder.team.1
team join murder.team.1 Ann
team join murder.team.1 Bob
team join murder.team.1 Cy
scoreboard objectives add murder.local dummy
scoreboard objectives add murder.state dummy
scoreboard players set #mgc.format murder.state 1
scoreboard players set #mgc.layout murder.state 1
scoreboard players set #mgc.found_layout murder.state 1
scoreboard players set #mgc.clock murder.state 70
scoreboard players set #mgc.next_poll murder.state 72
scoreboard players set #mgc.due murder.state 70
scoreboard players set #mgc.soonest murder.state 70
scoreboard players set #mgc.stirred murder.state 0
scoreboard players set #task.0._host.started.last murder.state 1
scoreboard players set #task.1.spread_out.started murder.state 0
scoreboard players set #task.2._work.started murder.state 0
scoreboard players set #task.0._host.started murder.state 1
scoreboard players set #task.1.spread_out.started.last murder.state 0
scoreboard players set #task.2._work.started.last murder.state 0
scoreboard players set #task.2._work-1.wake murder.state 2147483647
scoreboard players set #task.2._work-1.cancelled murder.state 0
scoreboard players set #task.2._work-1 murder.state 0
scoreboard players set #task.1.spread_out-1.wake murder.state 2147483647
scoreboard players set #task.1.spread_out-1.cancelled murder.state 0
scoreboard players set #task.1.spread_out-1 murder.state 0
scoreboard players set #task.0._host-1.wake murder.state 70
scoreboard players set #task.0._host-1.cancelled murder.state 0
scoreboard players set #task.0._host-1 murder.state 2
scoreboard players set #mgc.next_unlocking murder.state 101
scoreboard players set #mgc.Census-NameTag.enrolled murder.state 3
scoreboard players set #mgc.Census-NameTag.leased murder.state 3
scoreboard players set #mgc.Census-Corpse.enrolled murder.state 0
scoreboard players set #mgc.Census-Corpse.leased murder.state 0
scoreboard players set #mgc.Census-CorpseBody.enrolled murder.state 0
scoreboard players set #mgc.Census-CorpseBody.leased murder.state 0
scoreboard players set #mgc.Census-FlyingKnife.enrolled murder.state 0
scoreboard players set #mgc.Census-FlyingKnife.leased murder.state 0
scoreboard players set #mgc.Census-LyingKnife.enrolled murder.state 0
scoreboard players set #mgc.Census-LyingKnife.leased murder.state 0
scoreboard players set #mgc.Census-LyingGun.enrolled murder.state 0
scoreboard players set #mgc.Census-LyingGun.leased murder.state 0
scoreboard players set #mgc.Census-Loot.enrolled murder.state 0
scoreboard players set #mgc.Census-Loot.leased murder.state 0
scoreboard players set #mgc.Census-Holster.enrolled murder.state 1
scoreboard players set #mgc.Census-Holster.leased murder.state 1
scoreboard players set #mgc.Hall.stacks_moved murder.state 0
scoreboard players set #mgc.Menu.digest murder.state 0
scoreboard players set #mgc.Menu.has_old_names murder.state 1
scoreboard players set #arena1.exists murder.state 1
scoreboard players set #arena1.lobby_point.placed murder.state 1
scoreboard players set #arena1.start_point.placed murder.state 1
scoreboard players set #arena1._map.job murder.state 0
scoreboard players set #arena1.minimum_players murder.state 3
scoreboard players set #arena1.maximum_players murder.state 50
scoreboard players set #arena1.playing murder.state 1
scoreboard players set #arena1.starts_in murder.state 0
scoreboard players set #mgc.Npc-menu._placed murder.state 1
scoreboard players set #arena1.minimum_players+changed murder.state 0
scoreboard players set #arena1.time_limit murder.state 0
scoreboard players set #arena1.time_limit+changed murder.state 0
scoreboard players set #arena1.loot_radius murder.state 20
scoreboard players set #arena1.loot_radius+changed murder.state 0
scoreboard players set #arena1.maximum_players+changed murder.state 0
scoreboard players set #arena1.countdown murder.state 2
scoreboard players set #arena1.countdown+changed murder.state 1
scoreboard players set #arena1.allow_spectators murder.state 1
scoreboard players set #arena1.allow_spectators+changed murder.state 0
scoreboard players set #arena1._arena_phase murder.state 1
scoreboard players set #mgc.Panel._was_loaded_before murder.state 1
scoreboard players set #arena1._map.is_littered murder.state 0
scoreboard players set #mgc.Panel._has_had_an_admin murder.state 0
scoreboard players set #arena1.holsters._members murder.state 1
scoreboard players set #arena1.holsters._lease murder.state 1
scoreboard players set #arena1.loot._members murder.state 0
scoreboard players set #arena1.loot._lease murder.state 0
scoreboard players set #arena1.lying_guns._members murder.state 0
scoreboard players set #arena1.lying_guns._lease murder.state 0
scoreboard players set #arena1.lying_knife._members murder.state 0
scoreboard players set #arena1.lying_knife._lease murder.state 0
scoreboard players set #arena1.flying_knife._members murder.state 0
scoreboard players set #arena1.flying_knife._lease murder.state 0
scoreboard players set #arena1.corpses._bodies._members murder.state 0
scoreboard players set #arena1.corpses._bodies._lease murder.state 0
scoreboard players set #arena1.corpses.all._members murder.state 0
scoreboard players set #arena1.corpses.all._lease murder.state 0
scoreboard players set #arena1.costumes._tags._members murder.state 3
scoreboard players set #arena1.costumes._tags._lease murder.state 1
scoreboard players set #arena1._map.owns_plot murder.state 0
scoreboard players set #arena1._map.owns_backup murder.state 0
scoreboard players set #arena1.start_point.x murder.state 0
scoreboard players set #arena1.start_point.y murder.state 64
scoreboard players set #arena1.start_point.z murder.state 40
scoreboard players set #arena1.start_point.yaw murder.state 0
scoreboard players set #arena1.lobby_point.x murder.state 0
scoreboard players set #arena1.lobby_point.y murder.state 64
scoreboard players set #arena1.lobby_point.z murder.state 20
scoreboard players set #arena1.lobby_point.yaw murder.state 0
scoreboard players set #arena1.team._is_open murder.state 1
scoreboard players set #arena1.team._drawn_by murder.state 0
scoreboard players set #arena1._map.first_corner.placed murder.state 0
scoreboard players set #arena1._map.second_corner.placed murder.state 0
scoreboard players set #arena1._map.second_corner.x murder.state 0
scoreboard players set #arena1._map.first_corner.x murder.state 0
scoreboard players set #arena1._map.second_corner.z murder.state 0
scoreboard players set #arena1._map.first_corner.z murder.state 0
scoreboard players set #arena1._map.second_corner.y murder.state 0
scoreboard players set #arena1._map.first_corner.y murder.state 0
scoreboard players set #arena1._map.is_saved murder.state 0
scoreboard players set #arena1._map.played_on murder.state 1
scoreboard players set #arena1.team._sidebar_rows murder.state 3
scoreboard players set #arena1.costumes._issued murder.state 3
scoreboard players set #arena1.timer.left murder.state 9
scoreboard players set #arena1.ends_at murder.state 0
scoreboard players set #arena1.now murder.state 0
scoreboard players set #arena1.last_kill murder.state 0
scoreboard players set #mgc.Census-LyingKnife.leases murder.state 0
scoreboard players set #arena1._map.bounds.width murder.state 0
scoreboard players set #arena1._map.bounds.x murder.state 0
scoreboard players set #arena1._map.bounds.y murder.state 0
scoreboard players set #arena1._map.bounds.z murder.state 0
scoreboard players set #arena1._map.bounds.height murder.state 0
scoreboard players set #arena1._map.bounds.depth murder.state 0
scoreboard players set #arena1.thrown_at murder.state 0
scoreboard players set #arena1.return_point.placed murder.state 0
scoreboard players set #arena1.return_point.x murder.state 0
scoreboard players set #arena1.return_point.y murder.state 0
scoreboard players set #arena1.return_point.z murder.state 0
scoreboard players set #arena1.return_point.yaw murder.state 0
scoreboard players set #arena1.time_bar._is_open murder.state 0
scoreboard players set #arena1.time_bar._drawn_by murder.state 0
scoreboard players set #mgc.drawn.1-1.0 murder.state 0
scoreboard players set #mgc.drawn.1-1.1 murder.state 0
scoreboard players set #mgc.Census-Loot.leases murder.state 0
scoreboard players set #mgc.Census-FlyingKnife.leases murder.state 0
scoreboard players set #mgc.Census-Holster.leases murder.state 1
scoreboard players set #mgc.Census-NameTag.leases murder.state 1
scoreboard players set #mgc.Census-LyingGun.leases murder.state 0
scoreboard players set #mgc.Census-CorpseBody.leases murder.state 0
scoreboard players set #mgc.Census-Corpse.leases murder.state 0
scoreboard players set #arena1._map.plot.x murder.state 0
scoreboard players set #arena1._map.plot.y murder.state 0
scoreboard players set #arena1._map.plot.z murder.state 0
scoreboard players set #arena1._map.backup.x murder.state 0
scoreboard players set #arena1._map.backup.y murder.state 0
scoreboard players set #arena1._map.backup.z murder.state 0
scoreboard players set #arena1._map.backup.width murder.state 0
scoreboard players set #arena1._map.backup.height murder.state 0
scoreboard players set #arena1._map.backup.depth murder.state 0
scoreboard players set #arena1._map.plot.height murder.state 0
scoreboard players set #arena1._map.plot.depth murder.state 0
scoreboard players set #arena1._map.plot.width murder.state 0
scoreboard players set #arena1._map.second_corner.yaw murder.state 0
scoreboard players set #arena1._map.first_corner.yaw murder.state 0
scoreboard players set #mgc.last_id murder.state 8
scoreboard objectives add murder.const dummy
scoreboard objectives add murder.mgc.death.pending deathCount
scoreboard players set Ann murder.mgc.death.pending 0
scoreboard players set Bob murder.mgc.death.pending 0
scoreboard players set Cy murder.mgc.death.pending 0
scoreboard players set Builder murder.mgc.death.pending 0
scoreboard objectives add murder.mgc.death dummy
scoreboard players set Ann murder.mgc.death 0
scoreboard players set Bob murder.mgc.death 0
scoreboard players set Cy murder.mgc.death 0
scoreboard players set Builder murder.mgc.death 0
scoreboard objectives add murder.mgc.hit dummy
scoreboard players set Ann murder.mgc.hit 0
scoreboard players set Bob murder.mgc.hit 0
scoreboard players set Cy murder.mgc.hit 0
scoreboard players set Builder murder.mgc.hit 0
scoreboard objectives add murder.mgc.joined dummy
scoreboard players set Ann murder.mgc.joined 0
scoreboard players set Bob murder.mgc.joined 0
scoreboard players set Cy murder.mgc.joined 0
scoreboard players set Builder murder.mgc.joined 1
scoreboard objectives add murder.mgc.hit.pending dummy
scoreboard players set Ann murder.mgc.hit.pending 0
scoreboard players set Bob murder.mgc.hit.pending 0
scoreboard players set Cy murder.mgc.hit.pending 0
scoreboard players set Builder murder.mgc.hit.pending 0
scoreboard objectives add murder.mgc.Member.arena dummy
scoreboard players set Ann murder.mgc.Member.arena 1
scoreboard players set Bob murder.mgc.Member.arena 1
scoreboard players set Cy murder.mgc.Member.arena 1
scoreboard players set Builder murder.mgc.Member.arena 0
scoreboard objectives add murder.mgc.Member._arena_deaths deathCount
scoreboard players set Ann murder.mgc.Member._arena_deaths 0
scoreboard players set Bob murder.mgc.Member._arena_deaths 0
scoreboard players set Cy murder.mgc.Member._arena_deaths 0
scoreboard players set Builder murder.mgc.Member._arena_deaths 0
scoreboard objectives add murder.menu trigger
scoreboard players set Ann murder.menu -2147483648
scoreboard players set Bob murder.menu -2147483648
scoreboard players set Cy murder.menu -2147483648
scoreboard players set Builder murder.menu -2147483648
scoreboard objectives add murder.admin trigger
scoreboard players set Ann murder.admin -2147483648
scoreboard players set Bob murder.admin -2147483648
scoreboard players set Cy murder.admin -2147483648
scoreboard players set Builder murder.admin -2147483648
scoreboard objectives add murder.join trigger
scoreboard players set Ann murder.join -2147483648
scoreboard players set Bob murder.join -2147483648
scoreboard players set Cy murder.join -2147483648
scoreboard players set Builder murder.join -2147483648
scoreboard objectives add murder.spectate trigger
scoreboard players set Ann murder.spectate -2147483648
scoreboard players set Bob murder.spectate -2147483648
scoreboard players set Cy murder.spectate -2147483648
scoreboard players set Builder murder.spectate -2147483648
scoreboard objectives add murder.leave trigger
scoreboard players set Ann murder.leave -2147483648
scoreboard players set Bob murder.leave -2147483648
scoreboard players set Cy murder.leave -2147483648
scoreboard players set Builder murder.leave -2147483648
scoreboard objectives add murder.click trigger
scoreboard players set Ann murder.click -2147483648
scoreboard players set Bob murder.click -2147483648
scoreboard players set Cy murder.click -2147483648
scoreboard players set Builder murder.click -2147483648
scoreboard objectives add murder.mgc._Reader.has_asked dummy
scoreboard players set Ann murder.mgc._Reader.has_asked 0
scoreboard players set Bob murder.mgc._Reader.has_asked 0
scoreboard players set Cy murder.mgc._Reader.has_asked 0
scoreboard players set Builder murder.mgc._Reader.has_asked 0
scoreboard objectives add murder.mgc._Viewer.screen dummy
scoreboard players set Ann murder.mgc._Viewer.screen 0
scoreboard players set Bob murder.mgc._Viewer.screen 0
scoreboard players set Cy murder.mgc._Viewer.screen 0
scoreboard players set Builder murder.mgc._Viewer.screen 0
scoreboard objectives add murder.mgc.NameTag.mgc.set_owner dummy
scoreboard players set Ann murder.mgc.NameTag.mgc.set_owner 0
scoreboard players set Bob murder.mgc.NameTag.mgc.set_owner 0
scoreboard players set Cy murder.mgc.NameTag.mgc.set_owner 0
scoreboard players set Builder murder.mgc.NameTag.mgc.set_owner 0
scoreboard players set 1846d424-c17c-6279-23c6-612f48268673 murder.mgc.NameTag.mgc.set_owner 2
scoreboard players set 9a164106-cf6a-659e-b486-2b21fb97d435 murder.mgc.NameTag.mgc.set_owner 2
scoreboard players set d9b8a714-e61a-441c-12e0-c8b2bad640fb murder.mgc.NameTag.mgc.set_owner 2
scoreboard objectives add murder.mgc.Corpse.mgc.set_owner dummy
scoreboard players set Ann murder.mgc.Corpse.mgc.set_owner 0
scoreboard players set Bob murder.mgc.Corpse.mgc.set_owner 0
scoreboard players set Cy murder.mgc.Corpse.mgc.set_owner 0
scoreboard players set Builder murder.mgc.Corpse.mgc.set_owner 0
scoreboard objectives add murder.mgc.CorpseBody.mgc.set_owner dummy
scoreboard players set Ann murder.mgc.CorpseBody.mgc.set_owner 0
scoreboard players set Bob murder.mgc.CorpseBody.mgc.set_owner 0
scoreboard players set Cy murder.mgc.CorpseBody.mgc.set_owner 0
scoreboard players set Builder murder.mgc.CorpseBody.mgc.set_owner 0
scoreboard objectives add murder.props.FlyingKnife.mgc.set_owner dummy
scoreboard players set Ann murder.props.FlyingKnife.mgc.set_owner 0
scoreboard players set Bob murder.props.FlyingKnife.mgc.set_owner 0
scoreboard players set Cy murder.props.FlyingKnife.mgc.set_owner 0
scoreboard players set Builder murder.props.FlyingKnife.mgc.set_owner 0
scoreboard objectives add murder.props.LyingKnife.mgc.set_owner dummy
scoreboard players set Ann murder.props.LyingKnife.mgc.set_owner 0
scoreboard players set Bob murder.props.LyingKnife.mgc.set_owner 0
scoreboard players set Cy murder.props.LyingKnife.mgc.set_owner 0
scoreboard players set Builder murder.props.LyingKnife.mgc.set_owner 0
scoreboard objectives add murder.props.LyingGun.mgc.set_owner dummy
scoreboard players set Ann murder.props.LyingGun.mgc.set_owner 0
scoreboard players set Bob murder.props.LyingGun.mgc.set_owner 0
scoreboard players set Cy murder.props.LyingGun.mgc.set_owner 0
scoreboard players set Builder murder.props.LyingGun.mgc.set_owner 0
scoreboard objectives add murder.props.Loot.mgc.set_owner dummy
scoreboard players set Ann murder.props.Loot.mgc.set_owner 0
scoreboard players set Bob murder.props.Loot.mgc.set_owner 0
scoreboard players set Cy murder.props.Loot.mgc.set_owner 0
scoreboard players set Builder murder.props.Loot.mgc.set_owner 0
scoreboard objectives add murder.Holster.mgc.set_owner dummy
scoreboard players set Ann murder.Holster.mgc.set_owner 0
scoreboard players set Bob murder.Holster.mgc.set_owner 0
scoreboard players set Cy murder.Holster.mgc.set_owner 0
scoreboard players set Builder murder.Holster.mgc.set_owner 0
scoreboard players set 5a921187-19c7-8df4-8f4f-f31e78de5857 murder.Holster.mgc.set_owner 2
scoreboard objectives add murder.mgc._Viewer.question dummy
scoreboard players set Ann murder.mgc._Viewer.question 0
scoreboard players set Bob murder.mgc._Viewer.question 0
scoreboard players set Cy murder.mgc._Viewer.question 0
scoreboard players set Builder murder.mgc._Viewer.question 0
scoreboard objectives add murder.mgc._Mortal.ticks_alive minecraft.custom:minecraft.time_since_death
scoreboard players set Ann murder.mgc._Mortal.ticks_alive 69
scoreboard players set Bob murder.mgc._Mortal.ticks_alive 69
scoreboard players set Cy murder.mgc._Mortal.ticks_alive 69
scoreboard players set Builder murder.mgc._Mortal.ticks_alive 1
scoreboard objectives add murder.mgc.Member.spectating dummy
scoreboard players set Ann murder.mgc.Member.spectating 0
scoreboard players set Bob murder.mgc.Member.spectating 0
scoreboard players set Cy murder.mgc.Member.spectating 0
scoreboard players set Builder murder.mgc.Member.spectating 0
scoreboard objectives add murder.mgc.Editor.position dummy
scoreboard players set Ann murder.mgc.Editor.position 0
scoreboard players set Bob murder.mgc.Editor.position 0
scoreboard players set Cy murder.mgc.Editor.position 0
scoreboard players set Builder murder.mgc.Editor.position 0
scoreboard objectives add murder.mgc.Editor.page dummy
scoreboard players set Ann murder.mgc.Editor.page 0
scoreboard players set Bob murder.mgc.Editor.page 0
scoreboard players set Cy murder.mgc.Editor.page 0
scoreboard players set Builder murder.mgc.Editor.page 0
scoreboard objectives add murder.mgc.Member._arena_left dummy
scoreboard players set Ann murder.mgc.Member._arena_left 0
scoreboard players set Bob murder.mgc.Member._arena_left 0
scoreboard players set Cy murder.mgc.Member._arena_left 0
scoreboard players set Builder murder.mgc.Member._arena_left 0
scoreboard objectives add murder.mgc.Member._arena_phase dummy
scoreboard players set Ann murder.mgc.Member._arena_phase 1
scoreboard players set Bob murder.mgc.Member._arena_phase 1
scoreboard players set Cy murder.mgc.Member._arena_phase 1
scoreboard players set Builder murder.mgc.Member._arena_phase 0
scoreboard objectives add murder.Suspect.living dummy
scoreboard players set Ann murder.Suspect.living 1
scoreboard players set Bob murder.Suspect.living 1
scoreboard players set Cy murder.Suspect.living 1
scoreboard players set Builder murder.Suspect.living 0
scoreboard objectives add murder.Holster.mgc.set_lease dummy
scoreboard players set Ann murder.Holster.mgc.set_lease 0
scoreboard players set Bob murder.Holster.mgc.set_lease 0
scoreboard players set Cy murder.Holster.mgc.set_lease 0
scoreboard players set Builder murder.Holster.mgc.set_lease 0
scoreboard players set 5a921187-19c7-8df4-8f4f-f31e78de5857 murder.Holster.mgc.set_lease 1
scoreboard objectives add murder.props.Loot.mgc.set_lease dummy
scoreboard players set Ann murder.props.Loot.mgc.set_lease 0
scoreboard players set Bob murder.props.Loot.mgc.set_lease 0
scoreboard players set Cy murder.props.Loot.mgc.set_lease 0
scoreboard players set Builder murder.props.Loot.mgc.set_lease 0
scoreboard objectives add murder.props.LyingGun.mgc.set_lease dummy
scoreboard players set Ann murder.props.LyingGun.mgc.set_lease 0
scoreboard players set Bob murder.props.LyingGun.mgc.set_lease 0
scoreboard players set Cy murder.props.LyingGun.mgc.set_lease 0
scoreboard players set Builder murder.props.LyingGun.mgc.set_lease 0
scoreboard objectives add murder.props.LyingKnife.mgc.set_lease dummy
scoreboard players set Ann murder.props.LyingKnife.mgc.set_lease 0
scoreboard players set Bob murder.props.LyingKnife.mgc.set_lease 0
scoreboard players set Cy murder.props.LyingKnife.mgc.set_lease 0
scoreboard players set Builder murder.props.LyingKnife.mgc.set_lease 0
scoreboard objectives add murder.props.FlyingKnife.mgc.set_lease dummy
scoreboard players set Ann murder.props.FlyingKnife.mgc.set_lease 0
scoreboard players set Bob murder.props.FlyingKnife.mgc.set_lease 0
scoreboard players set Cy murder.props.FlyingKnife.mgc.set_lease 0
scoreboard players set Builder murder.props.FlyingKnife.mgc.set_lease 0
scoreboard objectives add murder.mgc.CorpseBody.mgc.set_lease dummy
scoreboard players set Ann murder.mgc.CorpseBody.mgc.set_lease 0
scoreboard players set Bob murder.mgc.CorpseBody.mgc.set_lease 0
scoreboard players set Cy murder.mgc.CorpseBody.mgc.set_lease 0
scoreboard players set Builder murder.mgc.CorpseBody.mgc.set_lease 0
scoreboard objectives add murder.mgc.Corpse.mgc.set_lease dummy
scoreboard players set Ann murder.mgc.Corpse.mgc.set_lease 0
scoreboard players set Bob murder.mgc.Corpse.mgc.set_lease 0
scoreboard players set Cy murder.mgc.Corpse.mgc.set_lease 0
scoreboard players set Builder murder.mgc.Corpse.mgc.set_lease 0
scoreboard objectives add murder.mgc.NameTag.mgc.set_lease dummy
scoreboard players set Ann murder.mgc.NameTag.mgc.set_lease 0
scoreboard players set Bob murder.mgc.NameTag.mgc.set_lease 0
scoreboard players set Cy murder.mgc.NameTag.mgc.set_lease 0
scoreboard players set Builder murder.mgc.NameTag.mgc.set_lease 0
scoreboard players set 1846d424-c17c-6279-23c6-612f48268673 murder.mgc.NameTag.mgc.set_lease 1
scoreboard players set 9a164106-cf6a-659e-b486-2b21fb97d435 murder.mgc.NameTag.mgc.set_lease 1
scoreboard players set d9b8a714-e61a-441c-12e0-c8b2bad640fb murder.mgc.NameTag.mgc.set_lease 1
scoreboard objectives add murder.mgc.Masked._name_tag dummy
scoreboard players set Ann murder.mgc.Masked._name_tag 2
scoreboard players set Bob murder.mgc.Masked._name_tag 3
scoreboard players set Cy murder.mgc.Masked._name_tag 1
scoreboard players set Builder murder.mgc.Masked._name_tag 0
scoreboard objectives add murder.Suspect.guilty dummy
scoreboard players set Ann murder.Suspect.guilty 1
scoreboard players set Bob murder.Suspect.guilty 0
scoreboard players set Cy murder.Suspect.guilty 0
scoreboard players set Builder murder.Suspect.guilty 0
scoreboard objectives add murder.Suspect.starts_armed dummy
scoreboard players set Ann murder.Suspect.starts_armed 0
scoreboard players set Bob murder.Suspect.starts_armed 1
scoreboard players set Cy murder.Suspect.starts_armed 0
scoreboard players set Builder murder.Suspect.starts_armed 0
scoreboard objectives add murder.Suspect.own_alias.first dummy
scoreboard players set Ann murder.Suspect.own_alias.first 8
scoreboard players set Bob murder.Suspect.own_alias.first 9
scoreboard players set Cy murder.Suspect.own_alias.first 16
scoreboard players set Builder murder.Suspect.own_alias.first 0
scoreboard objectives add murder.Suspect.own_alias.second dummy
scoreboard players set Ann murder.Suspect.own_alias.second 17
scoreboard players set Bob murder.Suspect.own_alias.second 3
scoreboard players set Cy murder.Suspect.own_alias.second 4
scoreboard players set Builder murder.Suspect.own_alias.second 0
scoreboard objectives add murder.Suspect.own_alias.color dummy
scoreboard players set Ann murder.Suspect.own_alias.color 8
scoreboard players set Bob murder.Suspect.own_alias.color 7
scoreboard players set Cy murder.Suspect.own_alias.color 9
scoreboard players set Builder murder.Suspect.own_alias.color 0
scoreboard objectives add murder.Suspect.banished dummy
scoreboard players set Ann murder.Suspect.banished 0
scoreboard players set Bob murder.Suspect.banished 0
scoreboard players set Cy murder.Suspect.banished 0
scoreboard players set Builder murder.Suspect.banished 0
scoreboard objectives add murder.Suspect.loot dummy
scoreboard players set Ann murder.Suspect.loot 0
scoreboard players set Bob murder.Suspect.loot 0
scoreboard players set Cy murder.Suspect.loot 0
scoreboard players set Builder murder.Suspect.loot 0
scoreboard objectives add murder.Suspect.has_knife dummy
scoreboard players set Ann murder.Suspect.has_knife 1
scoreboard players set Bob murder.Suspect.has_knife 0
scoreboard players set Cy murder.Suspect.has_knife 0
scoreboard players set Builder murder.Suspect.has_knife 0
scoreboard objectives add murder.Suspect.has_gun dummy
scoreboard players set Ann murder.Suspect.has_gun 0
scoreboard players set Bob murder.Suspect.has_gun 1
scoreboard players set Cy murder.Suspect.has_gun 0
scoreboard players set Builder murder.Suspect.has_gun 0
scoreboard objectives add murder.Suspect.bullets dummy
scoreboard players set Ann murder.Suspect.bullets 0
scoreboard players set Bob murder.Suspect.bullets 6
scoreboard players set Cy murder.Suspect.bullets 0
scoreboard players set Builder murder.Suspect.bullets 0
scoreboard objectives add murder.Suspect.loaded_at dummy
scoreboard players set Ann murder.Suspect.loaded_at 0
scoreboard players set Bob murder.Suspect.loaded_at 0
scoreboard players set Cy murder.Suspect.loaded_at 0
scoreboard players set Builder murder.Suspect.loaded_at 0
scoreboard objectives add murder.Suspect.barred_until dummy
scoreboard players set Ann murder.Suspect.barred_until 0
scoreboard players set Bob murder.Suspect.barred_until 0
scoreboard players set Cy murder.Suspect.barred_until 0
scoreboard players set Builder murder.Suspect.barred_until 0
scoreboard objectives add murder.mgc.Masked.alias.first dummy
scoreboard players set Ann murder.mgc.Masked.alias.first 8
scoreboard players set Bob murder.mgc.Masked.alias.first 9
scoreboard players set Cy murder.mgc.Masked.alias.first 16
scoreboard players set Builder murder.mgc.Masked.alias.first 0
scoreboard objectives add murder.mgc.Masked.alias.second dummy
scoreboard players set Ann murder.mgc.Masked.alias.second 17
scoreboard players set Bob murder.mgc.Masked.alias.second 3
scoreboard players set Cy murder.mgc.Masked.alias.second 4
scoreboard players set Builder murder.mgc.Masked.alias.second 0
scoreboard objectives add murder.mgc.Masked.alias.color dummy
scoreboard players set Ann murder.mgc.Masked.alias.color 8
scoreboard players set Bob murder.mgc.Masked.alias.color 7
scoreboard players set Cy murder.mgc.Masked.alias.color 9
scoreboard players set Builder murder.mgc.Masked.alias.color 0
scoreboard objectives add murder.mgc.NameTag.owner dummy
scoreboard players set Ann murder.mgc.NameTag.owner 0
scoreboard players set Bob murder.mgc.NameTag.owner 0
scoreboard players set Cy murder.mgc.NameTag.owner 0
scoreboard players set Builder murder.mgc.NameTag.owner 0
scoreboard players set 1846d424-c17c-6279-23c6-612f48268673 murder.mgc.NameTag.owner 1
scoreboard players set 9a164106-cf6a-659e-b486-2b21fb97d435 murder.mgc.NameTag.owner 1
scoreboard players set d9b8a714-e61a-441c-12e0-c8b2bad640fb murder.mgc.NameTag.owner 1
scoreboard objectives add murder.mgc.NameTag.number dummy
scoreboard players set Ann murder.mgc.NameTag.number 0
scoreboard players set Bob murder.mgc.NameTag.number 0
scoreboard players set Cy murder.mgc.NameTag.number 0
scoreboard players set Builder murder.mgc.NameTag.number 0
scoreboard players set 1846d424-c17c-6279-23c6-612f48268673 murder.mgc.NameTag.number 1
scoreboard players set 9a164106-cf6a-659e-b486-2b21fb97d435 murder.mgc.NameTag.number 2
scoreboard players set d9b8a714-e61a-441c-12e0-c8b2bad640fb murder.mgc.NameTag.number 3
scoreboard objectives add murder.mgc.Projectile._flight_left dummy
scoreboard players set Ann murder.mgc.Projectile._flight_left 0
scoreboard players set Bob murder.mgc.Projectile._flight_left 0
scoreboard players set Cy murder.mgc.Projectile._flight_left 0
scoreboard players set Builder murder.mgc.Projectile._flight_left 0
scoreboard objectives add murder.mgc.Projectile.thrower dummy
scoreboard players set Ann murder.mgc.Projectile.thrower 0
scoreboard players set Bob murder.mgc.Projectile.thrower 0
scoreboard players set Cy murder.mgc.Projectile.thrower 0
scoreboard players set Builder murder.mgc.Projectile.thrower 0
scoreboard objectives add murder.props.LyingKnife.mgc.was_spawned dummy
scoreboard players set Ann murder.props.LyingKnife.mgc.was_spawned 0
scoreboard players set Bob murder.props.LyingKnife.mgc.was_spawned 0
scoreboard players set Cy murder.props.LyingKnife.mgc.was_spawned 0
scoreboard players set Builder murder.props.LyingKnife.mgc.was_spawned 0
scoreboard objectives add murder.props.LyingGun.bullets dummy
scoreboard players set Ann murder.props.LyingGun.bullets 0
scoreboard players set Bob murder.props.LyingGun.bullets 0
scoreboard players set Cy murder.props.LyingGun.bullets 0
scoreboard players set Builder murder.props.LyingGun.bullets 0
scoreboard objectives add murder.mgc._User.last_use dummy
scoreboard players set Ann murder.mgc._User.last_use -3
scoreboard players set Bob murder.mgc._User.last_use -3
scoreboard players set Cy murder.mgc._User.last_use -3
scoreboard players set Builder murder.mgc._User.last_use -3
scoreboard objectives add murder.mgc.Corpse.alias.first dummy
scoreboard players set Ann murder.mgc.Corpse.alias.first 0
scoreboard players set Bob murder.mgc.Corpse.alias.first 0
scoreboard players set Cy murder.mgc.Corpse.alias.first 0
scoreboard players set Builder murder.mgc.Corpse.alias.first 0
scoreboard objectives add murder.mgc.Corpse.alias.second dummy
scoreboard players set Ann murder.mgc.Corpse.alias.second 0
scoreboard players set Bob murder.mgc.Corpse.alias.second 0
scoreboard players set Cy murder.mgc.Corpse.alias.second 0
scoreboard players set Builder murder.mgc.Corpse.alias.second 0
scoreboard objectives add murder.mgc.Corpse.alias.color dummy
scoreboard players set Ann murder.mgc.Corpse.alias.color 0
scoreboard players set Bob murder.mgc.Corpse.alias.color 0
scoreboard players set Cy murder.mgc.Corpse.alias.color 0
scoreboard players set Builder murder.mgc.Corpse.alias.color 0
scoreboard objectives add murder.mgc.CorpseBody.mgc.was_spawned dummy
scoreboard players set Ann murder.mgc.CorpseBody.mgc.was_spawned 0
scoreboard players set Bob murder.mgc.CorpseBody.mgc.was_spawned 0
scoreboard players set Cy murder.mgc.CorpseBody.mgc.was_spawned 0
scoreboard players set Builder murder.mgc.CorpseBody.mgc.was_spawned 0
scoreboard objectives add murder.mgc.Corpse.mgc.was_spawned dummy
scoreboard players set Ann murder.mgc.Corpse.mgc.was_spawned 0
scoreboard players set Bob murder.mgc.Corpse.mgc.was_spawned 0
scoreboard players set Cy murder.mgc.Corpse.mgc.was_spawned 0
scoreboard players set Builder murder.mgc.Corpse.mgc.was_spawned 0
scoreboard objectives add murder.props.Loot.mgc.was_spawned dummy
scoreboard players set Ann murder.props.Loot.mgc.was_spawned 0
scoreboard players set Bob murder.props.Loot.mgc.was_spawned 0
scoreboard players set Cy murder.props.Loot.mgc.was_spawned 0
scoreboard players set Builder murder.props.Loot.mgc.was_spawned 0
scoreboard objectives add murder.props.LyingGun.mgc.was_spawned dummy
scoreboard players set Ann murder.props.LyingGun.mgc.was_spawned 0
scoreboard players set Bob murder.props.LyingGun.mgc.was_spawned 0
scoreboard players set Cy murder.props.LyingGun.mgc.was_spawned 0
scoreboard players set Builder murder.props.LyingGun.mgc.was_spawned 0
scoreboard objectives add murder.mgc.Projectile._step_x dummy
scoreboard players set Ann murder.mgc.Projectile._step_x 0
scoreboard players set Bob murder.mgc.Projectile._step_x 0
scoreboard players set Cy murder.mgc.Projectile._step_x 0
scoreboard players set Builder murder.mgc.Projectile._step_x 0
scoreboard objectives add murder.mgc.Projectile._x dummy
scoreboard players set Ann murder.mgc.Projectile._x 0
scoreboard players set Bob murder.mgc.Projectile._x 0
scoreboard players set Cy murder.mgc.Projectile._x 0
scoreboard players set Builder murder.mgc.Projectile._x 0
scoreboard objectives add murder.mgc.Projectile._y dummy
scoreboard players set Ann murder.mgc.Projectile._y 0
scoreboard players set Bob murder.mgc.Projectile._y 0
scoreboard players set Cy murder.mgc.Projectile._y 0
scoreboard players set Builder murder.mgc.Projectile._y 0
scoreboard objectives add murder.mgc.Projectile._z dummy
scoreboard players set Ann murder.mgc.Projectile._z 0
scoreboard players set Bob murder.mgc.Projectile._z 0
scoreboard players set Cy murder.mgc.Projectile._z 0
scoreboard players set Builder murder.mgc.Projectile._z 0
scoreboard objectives add murder.mgc.Projectile._step_y dummy
scoreboard players set Ann murder.mgc.Projectile._step_y 0
scoreboard players set Bob murder.mgc.Projectile._step_y 0
scoreboard players set Cy murder.mgc.Projectile._step_y 0
scoreboard players set Builder murder.mgc.Projectile._step_y 0
scoreboard objectives add murder.mgc.Projectile._step_z dummy
scoreboard players set Ann murder.mgc.Projectile._step_z 0
scoreboard players set Bob murder.mgc.Projectile._step_z 0
scoreboard players set Cy murder.mgc.Projectile._step_z 0
scoreboard players set Builder murder.mgc.Projectile._step_z 0
scoreboard objectives add murder.Holster.owner dummy
scoreboard players set Ann murder.Holster.owner 0
scoreboard players set Bob murder.Holster.owner 0
scoreboard players set Cy murder.Holster.owner 0
scoreboard players set Builder murder.Holster.owner 0
scoreboard players set 5a921187-19c7-8df4-8f4f-f31e78de5857 murder.Holster.owner 2
scoreboard objectives add murder.mgc.mark.5 dummy
scoreboard players set Ann murder.mgc.mark.5 0
scoreboard players set Bob murder.mgc.mark.5 0
scoreboard players set Cy murder.mgc.mark.5 0
scoreboard players set Builder murder.mgc.mark.5 0
scoreboard objectives add murder.props.FlyingKnife.mgc.was_spawned dummy
scoreboard players set Ann murder.props.FlyingKnife.mgc.was_spawned 0
scoreboard players set Bob murder.props.FlyingKnife.mgc.was_spawned 0
scoreboard players set Cy murder.props.FlyingKnife.mgc.was_spawned 0
scoreboard players set Builder murder.props.FlyingKnife.mgc.was_spawned 0
scoreboard objectives add murder.mgc.mark.4-1 dummy
scoreboard players set Ann murder.mgc.mark.4-1 0
scoreboard players set Bob murder.mgc.mark.4-1 0
scoreboard players set Cy murder.mgc.mark.4-1 0
scoreboard objectives add murder.Holster.mgc.was_spawned dummy
scoreboard players set Ann murder.Holster.mgc.was_spawned 0
scoreboard players set Bob murder.Holster.mgc.was_spawned 0
scoreboard players set Cy murder.Holster.mgc.was_spawned 0
scoreboard players set Builder murder.Holster.mgc.was_spawned 0
scoreboard players set 5a921187-19c7-8df4-8f4f-f31e78de5857 murder.Holster.mgc.was_spawned 1
scoreboard objectives add murder.Holster.bullets dummy
scoreboard players set Ann murder.Holster.bullets 0
scoreboard players set Bob murder.Holster.bullets 0
scoreboard players set Cy murder.Holster.bullets 0
scoreboard players set Builder murder.Holster.bullets 0
scoreboard players set 5a921187-19c7-8df4-8f4f-f31e78de5857 murder.Holster.bullets 6
scoreboard objectives add murder.mgc.mark.3 dummy
scoreboard players set Ann murder.mgc.mark.3 0
scoreboard players set Bob murder.mgc.mark.3 0
scoreboard players set Cy murder.mgc.mark.3 0
scoreboard players set Builder murder.mgc.mark.3 0
scoreboard objectives add murder.mgc.NameTag.mgc.was_spawned dummy
scoreboard players set Ann murder.mgc.NameTag.mgc.was_spawned 0
scoreboard players set Bob murder.mgc.NameTag.mgc.was_spawned 0
scoreboard players set Cy murder.mgc.NameTag.mgc.was_spawned 0
scoreboard players set Builder murder.mgc.NameTag.mgc.was_spawned 0
scoreboard players set 1846d424-c17c-6279-23c6-612f48268673 murder.mgc.NameTag.mgc.was_spawned 1
scoreboard players set 9a164106-cf6a-659e-b486-2b21fb97d435 murder.mgc.NameTag.mgc.was_spawned 1
scoreboard players set d9b8a714-e61a-441c-12e0-c8b2bad640fb murder.mgc.NameTag.mgc.was_spawned 1
scoreboard objectives add murder.mgc.mark.1 dummy
scoreboard players set Ann murder.mgc.mark.1 1
scoreboard players set Bob murder.mgc.mark.1 0
scoreboard players set Cy murder.mgc.mark.1 0
scoreboard objectives add murder.mgc.mark.2 dummy
scoreboard players set Ann murder.mgc.mark.2 0
scoreboard players set Bob murder.mgc.mark.2 1
scoreboard players set Cy murder.mgc.mark.2 0
scoreboard objectives add murder.mgc.layout dummy
scoreboard players set Ann murder.mgc.layout 1
scoreboard players set Bob murder.mgc.layout 1
scoreboard players set Cy murder.mgc.layout 1
scoreboard players set Builder murder.mgc.layout 1
scoreboard objectives add murder.id dummy
scoreboard players set Ann murder.id 1
scoreboard players set Bob murder.id 2
scoreboard players set Cy murder.id 3
scoreboard players set Builder murder.id 4
scoreboard players set 1846d424-c17c-6279-23c6-612f48268673 murder.id 5
scoreboard players set 9a164106-cf6a-659e-b486-2b21fb97d435 murder.id 6
scoreboard players set d9b8a714-e61a-441c-12e0-c8b2bad640fb murder.id 7
scoreboard players set 5a921187-19c7-8df4-8f4f-f31e78de5857 murder.id 8
scoreboard objectives add murder.online minecraft.custom:minecraft.leave_game
scoreboard players set Ann murder.online -1
scoreboard players set Bob murder.online -1
scoreboard players set Cy murder.online -1
scoreboard players set Builder murder.online 0
scoreboard objectives add murder.team.1 dummy
scoreboard players set row10 murder.team.1 0
scoreboard players set row11 murder.team.1 0
scoreboard players set row12 murder.team.1 0
data merge storage murder:mgc {objectives:{lasting:[{command:"scoreboard objectives remove murder.mgc.Member.arena"},{command:"scoreboard objectives remove murder.mgc.Member._arena_deaths"},{command:"scoreboard objectives remove murder.mgc.NameTag.mgc.set_owner"},{command:"scoreboard objectives remove murder.mgc.Corpse.mgc.set_owner"},{command:"scoreboard objectives remove murder.mgc.CorpseBody.mgc.set_owner"},{command:"scoreboard objectives remove murder.props.FlyingKnife.mgc.set_owner"},{command:"scoreboard objectives remove murder.props.LyingKnife.mgc.set_owner"},{command:"scoreboard objectives remove murder.props.LyingGun.mgc.set_owner"},{command:"scoreboard objectives remove murder.props.Loot.mgc.set_owner"},{command:"scoreboard objectives remove murder.Holster.mgc.set_owner"},{command:"scoreboard objectives remove murder.mgc._Mortal.ticks_alive"},{command:"scoreboard objectives remove murder.mgc.Member.spectating"},{command:"scoreboard objectives remove murder.mgc.Member._arena_left"},{command:"scoreboard objectives remove murder.mgc.Member._arena_phase"},{command:"scoreboard objectives remove murder.mgc.Masked.alias.first"},{command:"scoreboard objectives remove murder.mgc.Masked.alias.second"},{command:"scoreboard objectives remove murder.mgc.Masked.alias.color"},{command:"scoreboard objectives remove murder.props.LyingKnife.mgc.was_spawned"},{command:"scoreboard objectives remove murder.mgc.CorpseBody.mgc.was_spawned"},{command:"scoreboard objectives remove murder.mgc.Corpse.mgc.was_spawned"},{command:"scoreboard objectives remove murder.props.Loot.mgc.was_spawned"},{command:"scoreboard objectives remove murder.props.LyingGun.mgc.was_spawned"},{command:"scoreboard objectives remove murder.props.FlyingKnife.mgc.was_spawned"},{command:"scoreboard objectives remove murder.Holster.mgc.was_spawned"},{command:"scoreboard objectives remove murder.mgc.NameTag.mgc.was_spawned"},{command:"scoreboard objectives remove murder.mgc.layout"},{command:"scoreboard objectives remove murder.id"},{command:"scoreboard objectives remove murder.online"}],passing:[{command:"scoreboard objectives remove murder.mgc.death.pending"},{command:"scoreboard objectives remove murder.mgc.death"},{command:"scoreboard objectives remove murder.mgc.hit"},{command:"scoreboard objectives remove murder.mgc.joined"},{command:"scoreboard objectives remove murder.mgc.hit.pending"},{command:"scoreboard objectives remove murder.menu"},{command:"scoreboard objectives remove murder.admin"},{command:"scoreboard objectives remove murder.join"},{command:"scoreboard objectives remove murder.spectate"},{command:"scoreboard objectives remove murder.leave"},{command:"scoreboard objectives remove murder.click"},{command:"scoreboard objectives remove murder.mgc._Reader.has_asked"},{command:"scoreboard objectives remove murder.mgc._Viewer.screen"},{command:"scoreboard objectives remove murder.mgc._Viewer.question"},{command:"scoreboard objectives remove murder.mgc.Editor.position"},{command:"scoreboard objectives remove murder.mgc.Editor.page"},{command:"scoreboard objectives remove murder.Suspect.living"},{command:"scoreboard objectives remove murder.Holster.mgc.set_lease"},{command:"scoreboard objectives remove murder.props.Loot.mgc.set_lease"},{command:"scoreboard objectives remove murder.props.LyingGun.mgc.set_lease"},{command:"scoreboard objectives remove murder.props.LyingKnife.mgc.set_lease"},{command:"scoreboard objectives remove murder.props.FlyingKnife.mgc.set_lease"},{command:"scoreboard objectives remove murder.mgc.CorpseBody.mgc.set_lease"},{command:"scoreboard objectives remove murder.mgc.Corpse.mgc.set_lease"},{command:"scoreboard objectives remove murder.mgc.NameTag.mgc.set_lease"},{command:"scoreboard objectives remove murder.mgc.Masked._name_tag"},{command:"scoreboard objectives remove murder.Suspect.guilty"},{command:"scoreboard objectives remove murder.Suspect.starts_armed"},{command:"scoreboard objectives remove murder.Suspect.own_alias.first"},{command:"scoreboard objectives remove murder.Suspect.own_alias.second"},{command:"scoreboard objectives remove murder.Suspect.own_alias.color"},{command:"scoreboard objectives remove murder.Suspect.banished"},{command:"scoreboard objectives remove murder.Suspect.loot"},{command:"scoreboard objectives remove murder.Suspect.has_knife"},{command:"scoreboard objectives remove murder.Suspect.has_gun"},{command:"scoreboard objectives remove murder.Suspect.bullets"},{command:"scoreboard objectives remove murder.Suspect.loaded_at"},{command:"scoreboard objectives remove murder.Suspect.barred_until"},{command:"scoreboard objectives remove murder.mgc.NameTag.owner"},{command:"scoreboard objectives remove murder.mgc.NameTag.number"},{command:"scoreboard objectives remove murder.mgc.Projectile._flight_left"},{command:"scoreboard objectives remove murder.mgc.Projectile.thrower"},{command:"scoreboard objectives remove murder.props.LyingGun.bullets"},{command:"scoreboard objectives remove murder.mgc._User.last_use"},{command:"scoreboard objectives remove murder.mgc.Corpse.alias.first"},{command:"scoreboard objectives remove murder.mgc.Corpse.alias.second"},{command:"scoreboard objectives remove murder.mgc.Corpse.alias.color"},{command:"scoreboard objectives remove murder.mgc.Projectile._step_x"},{command:"scoreboard objectives remove murder.mgc.Projectile._x"},{command:"scoreboard objectives remove murder.mgc.Projectile._y"},{command:"scoreboard objectives remove murder.mgc.Projectile._z"},{command:"scoreboard objectives remove murder.mgc.Projectile._step_y"},{command:"scoreboard objectives remove murder.mgc.Projectile._step_z"},{command:"scoreboard objectives remove murder.Holster.owner"},{command:"scoreboard objectives remove murder.mgc.mark.5"},{command:"scoreboard objectives remove murder.mgc.mark.4-1"},{command:"scoreboard objectives remove murder.Holster.bullets"},{command:"scoreboard objectives remove murder.mgc.mark.3"},{command:"scoreboard objectives remove murder.mgc.mark.1"},{command:"scoreboard objectives remove murder.mgc.mark.2"}]}}
data merge storage murder:mgc {build:0}
data merge storage murder:mgc {arguments:{boxed:["Old Yard"],n0:12,n1:0,n2:64,n3:40,n4:0}}
data merge storage murder:mgc {saved:{arena1:{cast:[{alias:{color:9,first:16,second:4},armed:0,collected:0,guilty:0,name:"Cy"},{alias:{color:8,first:8,second:17},armed:0,collected:0,guilty:1,name:"Ann"},{alias:{color:7,first:9,second:3},armed:1,collected:0,guilty:0,name:"Bob"}],lobby_point.dimension:"minecraft:overworld",name:"Old Yard",start_point.dimension:"minecraft:overworld"}}}
data merge storage murder:mgc {undo:{pending:[{command:"data remove storage mgc:registry colours.white",owner:"murder.team.1"},{command:"team remove murder.team.1",owner:"murder.team.1"},{command:"scoreboard objectives remove murder.team.1",owner:"murder.team.1"}]}}
data merge storage murder:mgc {cloakroom:[{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;2038148496,1079655180,-1133591674,-55871144],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d},{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;-89793373,-1009502901,-1373905431,-442414277],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d},{away:1b,dimension:"minecraft:overworld",kept:[],levels:0,mode:0,outside:[{Slot:0b,count:3,id:"minecraft:diamond"}],pitch:0.0f,points:0,uuid:[I;899502569,-1896597605,-1900672875,1290101160],version:1,x:0.5d,y:64.0d,yaw:0.0f,z:0.5d}]}
data merge storage mgc:registry {version:1}
data merge storage mgc:registry {packs:[{id:"murder"}]}
data merge storage mgc:registry {colours:{white:"murder"}}
