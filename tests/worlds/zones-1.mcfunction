# game time 29
# join Ann
worldborder set 59999968
forceload add -1000000 -1000000
fill -1000000 259 -1000000 -1000000 259 -1000000 minecraft:barrier[waterlogged=false]
fill -1000000 260 -1000000 -1000000 260 -1000000 minecraft:gold_block
fill -1000000 261 -1000000 -1000000 261 -1000000 minecraft:gold_block
forceload remove -1000000 -1000000
tp Ann 0.500000 64.000000 0.500000
gamemode survival Ann
scoreboard objectives add zones.local dummy
scoreboard objectives add zones.state dummy
scoreboard players set #mgc.format zones.state 1
scoreboard players set #mgc.layout zones.state 1
scoreboard players set #mgc.found_layout zones.state 1
scoreboard players set #mgc.clock zones.state 29
scoreboard players set #mgc.next_poll zones.state 32
scoreboard players set #mgc.due zones.state 2147483647
scoreboard players set #mgc.soonest zones.state 2147483647
scoreboard players set #mgc.stirred zones.state 1
scoreboard players set #task.0._serve.wake zones.state 2147483647
scoreboard players set #task.0._serve.cancelled zones.state 0
scoreboard players set #task.0._serve zones.state 0
scoreboard players set #mgc.Drawing._is_compiled zones.state 1
scoreboard players set #mgc.Drawing._is_empty zones.state 0
scoreboard players set #mgc.next_unlocking zones.state 101
scoreboard players set #mgc.Zones.door_sounds zones.state 1
scoreboard players set #mgc.Zones.door_sounds+changed zones.state 0
scoreboard players set #mgc.Output-1.is_on zones.state 1
scoreboard players set #mgc.Output-2.is_on zones.state 0
scoreboard players set #mgc.Output-3.is_on zones.state 0
scoreboard players set #mgc.Output-4.is_on zones.state 0
scoreboard players set #mgc.Stowage-doors._owner zones.state 1
scoreboard players set #mgc.Zones._has_reopened zones.state 1
scoreboard players set #Workshop._was_loaded_before zones.state 1
scoreboard players set #Workshop._has_had_an_admin zones.state 0
scoreboard players set #mgc.Register-door.last_id zones.state 1
scoreboard players set #mgc.Register-zone.last_id zones.state 1
scoreboard players set #mgc.Spot-zone_builder.x zones.state 0
scoreboard players set #mgc.Spot-zone_builder.y zones.state 64
scoreboard players set #mgc.Spot-zone_builder.z zones.state 0
scoreboard players set #mgc.Spot-zone_builder.yaw zones.state 0
scoreboard players set #mgc.Spot-zone_builder.placed zones.state 1
scoreboard players set #mgc.last_id zones.state 1
scoreboard objectives add zones.const dummy
scoreboard objectives add zones.mgc.joined dummy
scoreboard players set Ann zones.mgc.joined 0
scoreboard objectives add zones.admin trigger
scoreboard players set Ann zones.admin -2147483648
scoreboard objectives add zones.click trigger
scoreboard players set Ann zones.click -2147483648
scoreboard objectives add zones.mgc._Viewer.question dummy
scoreboard players set Ann zones.mgc._Viewer.question 0
scoreboard objectives add zones.mgc._Viewer.screen dummy
scoreboard players set Ann zones.mgc._Viewer.screen 0
scoreboard objectives add zones.mgc.Builder.is_building dummy
scoreboard players set Ann zones.mgc.Builder.is_building 0
scoreboard objectives add zones.mgc.Builder.open_layer dummy
scoreboard players set Ann zones.mgc.Builder.open_layer 0
scoreboard objectives add zones.mgc.Editor.position dummy
scoreboard players set Ann zones.mgc.Editor.position 0
scoreboard objectives add zones.mgc.Editor.page dummy
scoreboard players set Ann zones.mgc.Editor.page 0
scoreboard objectives add zones.mgc.Builder.subject dummy
scoreboard players set Ann zones.mgc.Builder.subject 0
scoreboard objectives add zones.mgc.Builder.x2 dummy
scoreboard players set Ann zones.mgc.Builder.x2 2
scoreboard objectives add zones.mgc.Builder.x1 dummy
scoreboard players set Ann zones.mgc.Builder.x1 -2
scoreboard objectives add zones.mgc.Builder.y2 dummy
scoreboard players set Ann zones.mgc.Builder.y2 66
scoreboard objectives add zones.mgc.Builder.y1 dummy
scoreboard players set Ann zones.mgc.Builder.y1 64
scoreboard objectives add zones.mgc.Builder.z2 dummy
scoreboard players set Ann zones.mgc.Builder.z2 2
scoreboard objectives add zones.mgc.Builder.z1 dummy
scoreboard players set Ann zones.mgc.Builder.z1 -2
scoreboard objectives add zones.mgc.Builder.selected_in dummy
scoreboard players set Ann zones.mgc.Builder.selected_in 0
scoreboard objectives add zones.mgc.Builder.corners dummy
scoreboard players set Ann zones.mgc.Builder.corners 2
scoreboard objectives add zones.mgc.Builder.headroom dummy
scoreboard players set Ann zones.mgc.Builder.headroom 0
scoreboard objectives add zones.mgc._User.last_use dummy
scoreboard players set Ann zones.mgc._User.last_use -3
scoreboard objectives add zones.mgc.layout dummy
scoreboard players set Ann zones.mgc.layout 1
scoreboard objectives add zones.id dummy
scoreboard players set Ann zones.id 1
scoreboard objectives add zones.online minecraft.custom:minecraft.leave_game
scoreboard players set Ann zones.online -1
scoreboard objectives add zones.count dummy
scoreboard players set maximum.1 zones.count 1
scoreboard objectives add zones.on dummy
scoreboard players set door.1 zones.on 1
scoreboard objectives add zones.open dummy
scoreboard players set door.1 zones.open 1
data merge storage zones:mgc {objectives:{lasting:[{command:"scoreboard objectives remove zones.mgc.Builder.is_building"},{command:"scoreboard objectives remove zones.mgc.layout"},{command:"scoreboard objectives remove zones.id"},{command:"scoreboard objectives remove zones.online"}],passing:[{command:"scoreboard objectives remove zones.mgc.joined"},{command:"scoreboard objectives remove zones.admin"},{command:"scoreboard objectives remove zones.click"},{command:"scoreboard objectives remove zones.mgc._Viewer.question"},{command:"scoreboard objectives remove zones.mgc._Viewer.screen"},{command:"scoreboard objectives remove zones.mgc.Builder.open_layer"},{command:"scoreboard objectives remove zones.mgc.Editor.position"},{command:"scoreboard objectives remove zones.mgc.Editor.page"},{command:"scoreboard objectives remove zones.mgc.Builder.subject"},{command:"scoreboard objectives remove zones.mgc.Builder.x2"},{command:"scoreboard objectives remove zones.mgc.Builder.x1"},{command:"scoreboard objectives remove zones.mgc.Builder.y2"},{command:"scoreboard objectives remove zones.mgc.Builder.y1"},{command:"scoreboard objectives remove zones.mgc.Builder.z2"},{command:"scoreboard objectives remove zones.mgc.Builder.z1"},{command:"scoreboard objectives remove zones.mgc.Builder.selected_in"},{command:"scoreboard objectives remove zones.mgc.Builder.corners"},{command:"scoreboard objectives remove zones.mgc.Builder.headroom"},{command:"scoreboard objectives remove zones.mgc._User.last_use"}]}}
data merge storage zones:mgc {build:0}
data merge storage zones:mgc {saved:{mgc.Register-door.ids:[1],mgc.Register-door.items:[{dimension:"minecraft:overworld",dx:0,dy:1,dz:0,id:1,layer:1,number:1,x:10,y:64,z:0}],mgc.Register-door.layers:[1],mgc.Register-zone.ids:[1],mgc.Register-zone.items:[{dimension:"minecraft:overworld",dx:4,dy:2,dz:4,id:1,layer:1,number:0,x:-2,y:64,z:-2}],mgc.Register-zone.layers:[1],mgc.Selections.dimensions:["minecraft:overworld"],mgc.Spot-zone_builder.dimension:"minecraft:overworld",mgc.Stowage-doors._dimension:"minecraft:overworld",routines:{counting:{lines:[],pages:[{c0:"execute in minecraft:overworld run tag @e[type=minecraft:player,x=-2,y=64,z=-2,dx=4,dy=2,dz=4,gamemode=!spectator] add zones.count",c1:"execute store result score maximum.1 zones.count run tag @a remove zones.count",c10:"return 0",c11:"return 0",c12:"return 0",c13:"return 0",c14:"return 0",c15:"return 0",c16:"return 0",c17:"return 0",c18:"return 0",c19:"return 0",c2:"execute store success score door.1 zones.on if score maximum.1 zones.count matches 1..",c20:"return 0",c21:"return 0",c22:"return 0",c23:"return 0",c24:"return 0",c25:"return 0",c26:"return 0",c27:"return 0",c28:"return 0",c29:"return 0",c3:"execute if score door.1 zones.on matches 1 unless score door.1 zones.open matches 1 in minecraft:overworld if loaded 10 0 0 if loaded 10 0 0 if loaded 10 0 0 if loaded 10 0 0 run data modify storage zones:mgc saved.routines.counting.reports append value 0",c30:"return 0",c31:"return 0",c4:"execute if score door.1 zones.on matches 0 if score door.1 zones.open matches 1 in minecraft:overworld if loaded 10 0 0 if loaded 10 0 0 if loaded 10 0 0 if loaded 10 0 0 unless entity @e[type=minecraft:player,x=10,y=64,z=0,dx=0,dy=1,dz=0,gamemode=!spectator] run data modify storage zones:mgc saved.routines.counting.reports append value 0",c5:"return 0",c6:"return 0",c7:"return 0",c8:"return 0",c9:"return 0"}]},showing:{lines:[],pages:[{c0:"execute if score #shown zones.on matches 1 in minecraft:overworld run function zones:mgc/outline {x0:-2,y0:64,z0:-2,x1:3,y1:67,z1:3,colour:5635925}",c1:"execute if score #shown zones.on matches 1 in minecraft:overworld run function zones:mgc/outline {x0:10,y0:64,z0:0,x1:11,y1:66,z1:1,colour:16777045}",c10:"return 0",c11:"return 0",c12:"return 0",c13:"return 0",c14:"return 0",c15:"return 0",c16:"return 0",c17:"return 0",c18:"return 0",c19:"return 0",c2:"return 0",c20:"return 0",c21:"return 0",c22:"return 0",c23:"return 0",c24:"return 0",c25:"return 0",c26:"return 0",c27:"return 0",c28:"return 0",c29:"return 0",c3:"return 0",c30:"return 0",c31:"return 0",c4:"return 0",c5:"return 0",c6:"return 0",c7:"return 0",c8:"return 0",c9:"return 0"}]}}}}
data merge storage zones:mgc {arguments:{boxed:["maximum"],n0:1,n1:1,n10:-1000000,n11:-1000000,n12:261,n13:-1000000,n14:259,n2:64,n3:0,n4:0,n5:10,n6:65,n7:0,n8:-1000000,n9:260}}
data merge storage zones:mgc {undo:{pending:[{command:"execute in minecraft:overworld if score #mgc.stow.4 zones.local matches 1 run forceload remove 10 0",owner:"zones.doors.1"},{command:"execute in minecraft:overworld if score #mgc.stow.3 zones.local matches 1 run forceload remove 10 0",owner:"zones.doors.1"},{command:"execute in minecraft:overworld if score #mgc.stow.2 zones.local matches 1 run forceload remove 10 0",owner:"zones.doors.1"},{command:"execute in minecraft:overworld if score #mgc.stow.1 zones.local matches 1 run forceload remove 10 0",owner:"zones.doors.1"},{command:"execute in minecraft:overworld if score #mgc.stow.0 zones.local matches 1 run forceload remove -1000000 -1000000",owner:"zones.doors.1"},{command:"execute in minecraft:overworld run setblock -1000000 259 -1000000 minecraft:air strict",owner:"zones.doors.1"},{command:"clone from minecraft:overworld -1000000 260 -1000000 -1000000 261 -1000000 to minecraft:overworld 10 64 0 strict masked move",owner:"zones.doors.1"},{command:"execute in minecraft:overworld store success score #mgc.stow.4 zones.local run forceload add 10 0",owner:"zones.doors.1"},{command:"execute in minecraft:overworld store success score #mgc.stow.3 zones.local run forceload add 10 0",owner:"zones.doors.1"},{command:"execute in minecraft:overworld store success score #mgc.stow.2 zones.local run forceload add 10 0",owner:"zones.doors.1"},{command:"execute in minecraft:overworld store success score #mgc.stow.1 zones.local run forceload add 10 0",owner:"zones.doors.1"},{command:"execute in minecraft:overworld store success score #mgc.stow.0 zones.local run forceload add -1000000 -1000000",owner:"zones.doors.1"}]}}
