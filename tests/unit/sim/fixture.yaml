# Content with round numbers for the engine's tests. It is laid over the game's own, so that
# rebalancing the game changes no expectation here.

basics: {floor: floor, wall: wall, unarmed: test_blow, collision: test_collision, gear_slots: 1, mana_every: 1s}

terrain:
  barrel: {symbol: "0", look: {glyph: "0 ", colour: white}, traits: [solid], broken: {becomes: floor, burst: test_keg}}
  stall: {symbol: "=", look: {glyph: "= ", colour: white}, traits: [solid], touched_by: {fire: {becomes: floor, zone: test_fire}}}
  shallow: {symbol: ",", look: {glyph: ", ", colour: white}, traits: [wet], on_enter: test_rinse, touched_by: {lightning: {conducts: 50%}}}

zones:
  test_fire: {name: fire, look: {glyph: "^^", colour: red}, effect: test_flames, lasts: 4 turns, needs_dry: true, spreads: true, touched_by: {ice: {}}}
  test_tar: {name: tar, look: {glyph: "__", colour: red}, effect: test_tarring}
  test_oil: {name: oil, look: {glyph: "__", colour: red}, touched_by: {fire: {zone: test_fire}}}

items:
  test_blow: {name: blow, shape: touch, strength: 100%}
  test_collision: {amount: 5}
  test_keg: {name: keg, shape: lob, radius: 2, amount: 20}
  test_flames: {amount: 4, element: fire}
  test_tarring: {statuses: {oil: {for: 1s}}}
  test_rinse: {traits: [helpful], cures: [burn]}
  bomb: {name: bomb, class: grenade, shape: lob, range: 7, radius: 2, amount: 40, fuse: 2 turns}
  squib: {name: squib, class: grenade, shape: lob, range: 7, radius: 2, amount: 40}
  wide_squib: {name: wide squib, class: grenade, shape: lob, range: 7, radius: 5, amount: 1}
  thumper: {name: thumper, class: grenade, shape: lob, range: 7, radius: 2, push: 4}
  torch: {name: torch, class: grenade, shape: lob, range: 7, radius: 1, amount: 8, element: fire, zone: test_fire}
  snowball: {name: snowball, class: grenade, shape: lob, range: 7, radius: 1, element: ice}
  dart: {name: dart, class: grenade, shape: lob, range: 7, statuses: {blind: {chance: 60%, for: 1s}}}
  dazzler: {name: dazzler, class: grenade, shape: lob, range: 7, radius: 2, statuses: {blind: {for: 5 turns}}}
  gun: {name: gun, class: weapon, shape: shot, range: 7, amount: 10, cooldown: 2 turns}
  spear: {name: spear, class: weapon, shape: pierce, range: 7, amount: 10}
  scatter: {name: scatter, class: weapon, shape: cone, range: 3, amount: 20}
  hook: {name: hook, class: weapon, shape: shot, traits: [pulls], range: 7, push: 9}
  bolt: {name: bolt, class: spell, shape: chain, traits: [magic], range: 7, radius: 2, jumps: 2, amount: 10, element: lightning, mana: 4}
  whistle: {name: whistle, class: spell, traits: [magic, helpful], summons: {imp: 2}}
  salve: {name: salve, class: supply, traits: [helpful], amount: 10, cures: [blind]}
  signal: {name: signal, class: grenade, shape: lob, range: 7, amount: 1, needs_special: true}
  test_leap: {name: leap, shape: touch, traits: [leaps, drains], range: 4, amount: 10}
  test_grab: {name: grab, shape: touch, traits: [seizes]}
  banger: {name: banger, class: grenade, shape: lob, range: 7, noise: 8}
  helm: {name: helm, class: gear, worn: {defense: 3, hp: 10, resists: {blind: 80%}}}
  visor: {name: visor, class: gear, worn: {resists: {blind: 80%}}}

creatures:
  # Rooted and without a trick, so that they stay where a test puts them.
  post: {name: post, look: {glyph: p, colour: white}, traits: [rooted], stats: {hp: 100, attack: 7, mana: 10}}
  balloon: {name: balloon, look: {glyph: b, colour: white}, traits: [rooted], stats: {hp: 1}, on_death: test_keg}
  hatch: {name: hatch, look: {glyph: h, colour: white}, traits: [rooted, cover], stats: {hp: 100}}
  egg: {name: egg, look: {glyph: e, colour: white}, traits: [rooted], stats: {hp: 100, defense: 2}, becomes: post, becomes_below: 50%}
  imp: {name: imp, look: {glyph: i, colour: white}, role: summon, traits: [rooted, frail], stats: {hp: 5}, lifespan: 4 turns}
  fish: {name: fish, look: {glyph: f, colour: white}, traits: [swims], stats: {hp: 100}}
  # With a mind of their own, for the tests of decisions.
  brawler: {name: brawler, look: {glyph: b, colour: white}, stats: &plain {hp: 100, attack: 5, sight: 8}}
  gunman: {name: gunman, look: {glyph: g, colour: white}, stats: *plain, uses: [gun], temper: {distance: 4}}
  lobber: {name: lobber, look: {glyph: l, colour: white}, stats: *plain, uses: [squib], temper: {distance: 5}}
  madcap: {name: madcap, look: {glyph: m, colour: white}, stats: *plain, uses: [squib], temper: {habits: [reckless], distance: 5}}
  nurse: {name: nurse, look: {glyph: n, colour: white}, role: medic, stats: *plain, uses: [salve], temper: {habits: [rescuer]}}
  coward: {name: coward, look: {glyph: c, colour: white}, stats: *plain, temper: {habits: [timid]}}
  sentry: {name: sentry, look: {glyph: s, colour: white}, stats: *plain, temper: {habits: [guard, wary]}}
  wolf: {name: wolf, look: {glyph: w, colour: white}, stats: *plain, temper: {habits: [pack, hunter]}}

perks:
  test_reach: {name: reach, range: 2, fuse: -1 turn, amount: 50%, self_percent: 10%}
  test_shaped: {name: shaped, traits: [shaped]}
  test_sticky: {name: sticky, traits: [sticky]}
  test_thrift: {name: thrift, traits: [thrift]}
