# Items that nobody carries: what the ground does, and what creatures do by nature.

items:
  # The ground
  collision: {name: collision, verb: slams, amount: 5}
  powder: {name: powder barrel, shape: lob, radius: 2.5, amount: 30, push: 2, noise: 14}
  spill: {name: oil cask, shape: lob, radius: 2, zone: oil, statuses: {oil: {for: 20 turns}}}
  blaze: {name: oil cask, shape: lob, radius: 2, amount: 12, element: fire, zone: fire, noise: 6}
  flames: {name: fire, verb: burns, amount: 3, element: fire, statuses: {burn: {amount: 6, every: 1 turn, step: 2}}}
  fumes: {name: gas, verb: chokes, statuses: {poison: {amount: 4, every: 1 turn, step: 1}}}
  slick: {name: oil, verb: soaks, statuses: {oil: {for: 10 turns}}}
  rinse: {name: water, traits: [helpful], cures: [burn, oil]}
  mire: {name: mud, verb: mires, statuses: {heavy: {for: 1 turn}}}

  # Plain blows
  blow: {name: blow, verb: strikes, shape: touch, strength: 100%, noise: 2}
  fist: {name: fist, verb: punches, shape: touch, strength: 50%, noise: 2}
  blade: {name: cutlass, verb: cuts, shape: touch, strength: 100%, noise: 3}
  pike: {name: boathook, verb: jabs, shape: touch, strength: 100%, noise: 3}
  bite: {name: bite, verb: bites, shape: touch, strength: 100%, noise: 2}
  claw: {name: cold grip, verb: claws, shape: touch, strength: 100%, noise: 2}

  # The squad and the town
  dressing: {name: field dressing, verb: tends, shape: touch, traits: [helpful], amount: 6, cooldown: 12 turns, statuses: {regen: {amount: 8, every: 1 turn, step: 1}}}
  physic: {name: physic, verb: treats, shape: touch, traits: [helpful], cooldown: 20 turns, cures: [stone, doom, tiny, poison]}
  rifle: {name: long rifle, verb: shoots, shape: shot, range: 8, amount: 4, strength: 100%, cooldown: 3 turns, noise: 8}
  sighting: {name: careful aim, verb: steadies, traits: [helpful], cooldown: 12 turns, statuses: {focus: {for: 10 turns}}}
  bay: {name: baying, verb: bays at, shape: spot, range: 3, cooldown: 15 turns, noise: 6, statuses: {fear: {for: 6 turns}}}
  brine: {name: brine lash, verb: lashes, shape: chain, traits: [magic], range: 5, radius: 2, jumps: 1, amount: 7, element: ice, cooldown: 4 turns, statuses: {slow: {chance: 40%, for: 5 turns}}}
  call_crab: {name: shore call, verb: calls, traits: [magic, helpful], cooldown: 30 turns, summons: {crab: 1}}
  nacre: {name: nacre, verb: glazes, shape: spot, traits: [magic, helpful], range: 5, cooldown: 25 turns, statuses: {shell: {for: 15 turns}, protect: {for: 15 turns}}}
  pistol: {name: pistol, verb: shoots, shape: shot, range: 6, amount: 9, cooldown: 4 turns, noise: 8}
  blessing: {name: blessing, verb: blesses, traits: [helpful], cures: [zombie, doom, weaken], statuses: {autoraise: {for: 250 turns}, protect: {for: 60 turns}}}
  broth: {name: hot broth, verb: feeds, traits: [helpful], statuses: {warm: {for: 200 turns}, eat: {amount: 40, every: 1 turn, step: 2}}}
  spotter: {name: gunner's eye, verb: covers, traits: [helpful], statuses: {special: {key: flare, for: 500 turns}}}
  respite: {name: rest, traits: [helpful], amount: 20, cures: [poison, burn, stone, doom, tiny, zombie]}

  # The drowned
  rupture: {name: bloater gas, shape: lob, radius: 1.5, amount: 14, push: 1, zone: gas, noise: 7}
  spit: {name: bile, verb: spits at, shape: shot, range: 5, amount: 7, cooldown: 4 turns, statuses: {poison: {chance: 70%, amount: 6, every: 1 turn, step: 1}}}
  bash: {name: hatch cover, verb: rams, shape: touch, strength: 100%, push: 1, cooldown: 6 turns, statuses: {dizzy: {chance: 50%, for: 4 turns}}}
  pounce: {name: pounce, verb: leaps on, shape: touch, traits: [leaps], range: 4, amount: 4, strength: 100%, cooldown: 8 turns}
  gaff: {name: gaff, verb: hooks, shape: shot, traits: [pulls], range: 5, amount: 7, push: 3, cooldown: 8 turns, statuses: {heavy: {for: 3 turns}}}
  slop: {name: whale oil, verb: slops oil at, shape: lob, range: 6, radius: 1.5, zone: oil, cooldown: 9 turns, statuses: {oil: {for: 14 turns}}}
  brand: {name: lantern, verb: scorches, shape: touch, strength: 100%, element: fire, statuses: {burn: {chance: 50%, amount: 6, every: 1 turn, step: 2}}}
  dropped_lantern: {name: dropped lantern, shape: lob, radius: 1, amount: 6, element: fire, zone: fire}
  seize: {name: stranglehold, verb: seizes, shape: touch, traits: [seizes], amount: 2, cooldown: 8 turns}
  shell_bomb: {name: barnacled bomb, verb: lobs a bomb at, look: {glyph: "(", colour: red}, shape: lob, range: 6, radius: 2, fuse: 2 turns, amount: 24, push: 1, cooldown: 9 turns, noise: 10}
  jolt: {name: eel's jolt, verb: jolts, shape: spot, range: 2, amount: 10, element: lightning, cooldown: 5 turns, statuses: {shock: {chance: 60%, for: 10 turns}}}
  song: {name: siren song, verb: sings to, shape: spot, traits: [magic], range: 6, cooldown: 7 turns, noise: 6, statuses: {confuse: {chance: 80%, for: 5 turns}}}
  lullaby: {name: lullaby, verb: lulls, shape: spot, traits: [magic], range: 6, cooldown: 14 turns, statuses: {sleep: {chance: 70%, for: 6 turns}}}
  hex: {name: toad hex, verb: hexes, shape: spot, traits: [magic], range: 5, amount: 9, cooldown: 10 turns, statuses: {tiny: {chance: 60%, for: 8 turns}, silence: {chance: 60%, for: 12 turns}}}
  glamour: {name: glassy skin, verb: silvers, traits: [magic, helpful], cooldown: 25 turns, statuses: {reflect: {for: 20 turns}}}
  quicken: {name: rip tide, verb: quickens, shape: spot, traits: [magic, helpful], range: 5, cooldown: 8 turns, statuses: {haste: {for: 6 turns}}}
  latch: {name: rasping mouth, verb: latches on to, shape: touch, traits: [drains], strength: 100%, statuses: {weaken: {chance: 35%, for: 25 turns}}}
  ink: {name: ink, verb: squirts ink at, shape: cone, range: 3, cooldown: 10 turns, statuses: {blind: {chance: 70%, for: 4 turns}}}
  undying: {name: unquiet rest, traits: [helpful], statuses: {autoraise: {for: 2000 turns}}}
  borrowed_face: {name: borrowed face, traits: [helpful], statuses: {outfit: {key: townsfolk, for: 7000 turns}}}
  knell: {name: death knell, verb: tolls for, shape: spot, traits: [magic], range: 6, cooldown: 25 turns, noise: 10, statuses: {doom: {chance: 60%, for: 30 turns}, fear: {for: 8 turns}}}
  toll: {name: sunken bell, verb: rings for, traits: [magic, helpful], cooldown: 10 turns, noise: 10, summons: {drowned: 2}}
  encrust: {name: coral spores, verb: encrusts, shape: shot, range: 4, amount: 9, cooldown: 6 turns, statuses: {stone: 30%}}
  crumble: {name: crumbling coral, shape: lob, traits: [helpful], radius: 6, cures: [stone]}
  rime: {name: freezing breath, verb: breathes on, shape: cone, traits: [magic], range: 3, amount: 16, element: ice, cooldown: 7 turns, statuses: {freeze: {chance: 60%, for: 3 turns}}}

  # The Admiral
  anchor: {name: anchor, verb: swings an anchor at, shape: touch, strength: 100%, push: 1, noise: 5}
  all_hands: {name: all hands, verb: pipes up, traits: [magic, helpful], cooldown: 10 turns, noise: 10, summons: {drowned: 3, lamprey: 1}}
  mutiny: {name: mutiny, verb: whispers to, shape: spot, traits: [magic], range: 7, cooldown: 6 turns, statuses: {berserk: {for: 5 turns}}}
  press_gang: {name: press gang, verb: calls up, traits: [magic, helpful], summons: {snatcher: 2, revenant: 2, drowned: 3}}
  breaker: {name: breaking wave, verb: breaks over, shape: around, traits: [magic], radius: 3, amount: 20, element: ice, push: 3, cooldown: 7 turns, noise: 10}
  black_spot: {name: black spot, verb: marks, shape: spot, traits: [magic], range: 5, amount: 8, cooldown: 6 turns, statuses: {death: 20%}}
