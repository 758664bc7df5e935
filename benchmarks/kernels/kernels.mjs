import { _, Data, execute, fill, kill, Macro, MCFunction, Objective, raw, scoreboard, Selector, tag } from 'sandstone'

const points = Objective.get('points')
const v = Objective.get('v')
const main = (path) => Data('storage', 'kernels:main', path)

// kernel steal
MCFunction('steal', () => {
  const loot = v('$loot').set(points('@a[scores={role=2},limit=1]')).multiply(45).divide(100)
  points('@a[scores={role=2},limit=1]').remove(loot)
  points('@a[scores={role=1},limit=1]').add(loot)
})

// kernel speed
const amplifier = v('$amplifier')
const giveSpeed = MCFunction('give_speed', [amplifier], () => {
  Macro.effect.give('@s', 'minecraft:speed', 2, amplifier, true)
})

MCFunction('speed', () => {
  execute.as('@a').run(() => {
    amplifier.set(points('@s')).divide(1000)
    _.if(amplifier.greaterThan(20), () => { amplifier.set(20) })
    amplifier.remove(1)
    _.if(amplifier.greaterThanOrEqualTo(0), () => { giveSpeed() })
  })
})

// kernel rounds
MCFunction('rounds', () => {
  v('$result').set(1)
  v('$left_rounds').set(20)
})

MCFunction('tick_rounds', () => {
  const [phase, left] = [v('$result'), v('$left_rounds')]
  _.if(left.greaterThan(0), () => {
    left.remove(1)
    _.if(left.equalTo(0), () => {
      phase.add(1).modulo(6)
      for (const [number, ticks] of [[2, 40], [3, 200], [4, 20], [5, 20]]) {
        _.if(phase.equalTo(number), () => { left.set(ticks) })
      }
    })
  })
}, { runEveryTick: true })

// kernel zones
MCFunction('zones', () => {
  for (let x = 0; x < 40; x += 5) {
    const [count, door] = [v('$count'), v(`$door${x}`)]
    execute.store.result.score(count).if.entity(Selector('@a', { x, y: 64, z: 10, dx: 2, dy: 2, dz: 2 }))
    _.if(_.and(count.greaterThan(1), _.not(door.equalTo(1))), () => {
      door.set(1)
      fill([`${x}`, '64', '20'], [`${x}`, '65', '20'], 'air')
    })
    _.if(_.and(count.lessThan(2), door.equalTo(1)), () => {
      door.set(0)
      fill([`${x}`, '64', '20'], [`${x}`, '65', '20'], 'stone')
    })
  }
}, { runEveryTick: true })

// kernel top
MCFunction('top', () => {
  const [best, unplaced] = [v('$best'), Selector('@a', { tag: 'unplaced' })]
  tag('@a').add('unplaced')
  for (let place = 1; place <= 5; place++) {
    best.set(-2147483648)
    scoreboard.players.operation(best, '>', points(unplaced))
    execute.as(unplaced).if.score(points('@s'), '=', best).run.tag('@s').add('best')
    execute.as(Selector('@a', { tag: 'best', limit: 1 })).run(() => {
      Objective.get('place')('@s').set(place)
      tag('@s').remove('unplaced')
    })
    tag('@a').remove('best')
  }
})

// kernel root
MCFunction('root', () => {
  const [a, result, next] = [v('$a'), v('$result'), v('$next')]
  const improve = () => { next.set(a).divide(result).add(result).divide(2) }
  result.set(a)
  _.if(result.greaterThan(46340), () => { result.set(46340) })
  improve()
  _.while(next.lessThan(result), () => {
    result.set(next)
    improve()
  })
})

// kernel guard
MCFunction('guard', () => {
  _.if(_.and(v('$a').greaterThan(1), _.or(v('$b').lessThan(2), _.not(v('$c').equalTo(3)))), () => { v('$result').set(1) })
})

// kernel dispatch
MCFunction('dispatch', () => {
  _.switch(v('$a'), Array.from({ length: 64 }, (unused, n) => ['case', n, () => { v('$result').set(n * n + 1) }]))
})

// kernel board
MCFunction('board', () => {
  main('entry.runner').set(v('$a'))
  main('entry.points').set(v('$b'))
  main('rest').set(main('best'))
  main('best').set([])
  v('$head').set(main('rest[0].points'))
  _.while(_.and(_.data(main('rest[0]')), v('$head').greaterThanOrEqualTo(v('$b'))), () => {
    main('best').append(main('rest[0]'))
    main('rest[0]').remove()
    v('$head').set(main('rest[0].points'))
  })
  main('best').append(main('entry'))
  main('best').append(main('rest[]'))
  main('best[10]').remove()
})

const readRunner = MCFunction('read_runner', () => {
  raw('$execute store result score $result v run data get storage kernels:main best[$(place)].runner')
})

MCFunction('runner_at', () => {
  main('place').set(v('$a'))
  raw(`function ${readRunner.name} with storage kernels:main`)
})

// kernel tally
const addToTotal = MCFunction('add_to_total', () => {
  raw('$execute store result score $result v run data get storage kernels:main totals.$(key)')
  v('$result').add(v('$b'))
  raw('$execute store result storage kernels:main totals.$(key) int 1 run scoreboard players get $result v')
})

MCFunction('tally', () => {
  main('key').set(v('$a'))
  raw(`function ${addToTotal.name} with storage kernels:main`)
})

// kernel circle
const stepOut = MCFunction('step_out', () => {
  raw('$execute positioned 0.0 64 0.0 rotated $(angle) 0 run tp @s ^ ^ ^20')
  v('$b').set(Data('entity', '@s', 'Pos[0]'), 100)
  v('$c').set(Data('entity', '@s', 'Pos[2]'), 100)
  kill('@s')
})

MCFunction('circle', () => {
  main('angle').set(v('$a'))
  raw(`execute summon marker run function ${stepOut.name} with storage kernels:main`)
})
