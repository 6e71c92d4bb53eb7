# Pieces with round numbers for acts.play and grenades.play. Nothing in it is rolled, unless it says so.
settings: {min_hit_chance: 0%, max_hit_chance: 100%, modifier_floor: -100%}
statuses:
  blind: {modifiers: {accuracy: -100%, sight: -90%}}
  stuck: {type: debuff, duration: forever, forbids: [move, travel], flags: [until_cured]}
  gas_3: {like: poison, overlay: gas_3}
overlays:
  gas_3: {mark: "5", colour: green, word: choking, label: fumes}
basics: {trapped: stuck, foes_mode: full, most_enemies: 3, gear_slots: 4}
terrain:
  heap: {name: heap, look: {glyph: "% ", colour: brown}, traits: [solid], worked: floor, toil: 2 turns}
items:
  thump: {name: thump, shape: touch, amount: 10}
  dart: {name: dart, shape: shot, range: 6, amount: 10}
  curse: {name: curse, shape: spot, traits: [magic], range: 6, amount: 10}
  summons: {name: summons, traits: [helpful], summons: {brute: 5}, cooldown: 50 turns}
  split: {name: split, traits: [helpful], summons: {runt: 2}}
  grab: {name: grab, shape: touch, traits: [seizes], amount: 1}
  thaw: {name: thaw, shape: lob, traits: [helpful], radius: 1, cures: [stone]}
  mask_on: {name: mask, traits: [helpful], statuses: {outfit: {key: townsfolk, for: 100 turns}}}
  pebble: {name: pebble, class: grenade, shape: lob, range: 8, amount: 20}
  bomb: {name: bomb, class: grenade, shape: lob, range: 8, radius: 1.5, amount: 20, fuse: 1 turn}
  slow_bomb: {like: bomb, name: slow bomb, fuse: 3 turns}
  shove: {name: shove, class: grenade, shape: lob, range: 8, push: 1, amount: 1}
  dazzle: {name: dazzle, class: grenade, shape: lob, range: 8, statuses: {blind: {for: 3 turns}}}
  lull: {like: dazzle, name: lull, statuses: {blind: 0%, sleep: {for: 3 turns}}}
  muddle: {like: dazzle, name: muddle, statuses: {blind: 0%, confuse: {for: 3 turns}}}
  madness: {like: dazzle, name: madness, statuses: {blind: 0%, berserk: {for: 3 turns}}}
  gag: {like: dazzle, name: gag, statuses: {blind: 0%, silence: {for: 3 turns}}}
  ice: {like: dazzle, name: ice, statuses: {blind: 0%, freeze: {for: 3 turns}}}
  scare: {like: dazzle, name: scare, statuses: {blind: 0%, fear: {for: 3 turns}}}
  maybe_lull: {like: dazzle, name: maybe, statuses: {blind: 0%, sleep: {chance: 70%, for: 3 turns}}}
  torch: {name: torch, class: grenade, shape: lob, range: 8, zone: fire}
  balm: {name: balm, class: grenade, shape: lob, traits: [helpful], range: 8, amount: 5}
  tacks: {name: tacks, shape: lob, radius: 1.5, amount: 10}
  poppy: {name: poppy, shape: lob, radius: 1.5, statuses: {sleep: {for: 5 turns}}}
  din: {name: din, shape: lob, statuses: {silence: {for: 5 turns}}}
  tack_bag: {name: tack bag, class: gear, perk: tacks}
  poppy_bag: {name: poppy bag, class: gear, perk: poppy}
  vest: {name: vest, class: gear, perk: vest}
perks:
  poppy: {name: poppy, rider: poppy}
  tacks: {name: tacks, rider: tacks}
  din: {name: din, rider: din}
  vest: {name: vest, self_percent: 25%}
  bare: {name: bare, self_percent: 100%}
  half: {name: half, traits: [shaped]}
  hard: {name: hard, amount: 50%}
  saver: {name: saver, traits: [thrift]}
creatures:
  brute: {name: brute, look: {glyph: b, colour: red}, stats: {hp: 40, accuracy: 100, sight: 10}, uses: [thump]}
  runt: {like: brute, name: runt, stats: {hp: 5}}
  runner: {like: brute, name: runner, stats: {move_time: 250ms}}
  plodder: {like: brute, name: plodder, stats: {attack_time: 1s}}
  dodger: {like: brute, name: dodger, traits: [nimble]}
  coward: {like: brute, name: coward, temper: {habits: [wary]}}
  fielder: {like: brute, name: fielder, temper: {habits: [fielder]}}
  bomber: {like: brute, name: bomber, uses: [bomb], temper: {distance: 4, habits: [eager]}}
  archer: {like: brute, name: archer, uses: [dart], temper: {distance: 5}}
  bungler: {like: brute, name: bungler, stats: {accuracy: 80}}
  warlock: {like: brute, name: warlock, uses: [curse], temper: {distance: 5}}
  caller: {like: brute, name: caller, traits: [rooted], uses: [summons]}
  blob: {like: brute, name: blob, on_death: split}
  keg: {like: brute, name: keg, on_death: tacks}
  captor: {like: brute, name: captor, uses: [grab]}
  gorgon: {like: brute, name: gorgon, on_death: thaw}
  pikeman: {like: brute, name: pikeman, side: friend, look: {glyph: f}}
