# The pieces of the lessons and the puzzles, which load this over `classic` and the policy. The
# numbers are like Breakwater's, and are kept apart so that tuning it breaks no solution.
# Nothing here is rolled.

elements: [iron, physic]

settings:
  splash_edge: 50%
  friend_hits_in_combat: 3
  friend_hit_timer: 20 turns
  friend_hit_gap: 0
  combat_grace: 0
  min_hit_chance: 0%
  modifier_floor: -100%
  bleedout: 5 turns
  bleedout_per_hit: 1 turn
  revive_time: 2 turns
  revive_hp: 50%
  revive_invulnerability: 1 turn
  lockout_immunity: 2 turns

statuses:
  blind: {modifiers: {accuracy: -100%}, description: "Every blow and shot misses, and no throw or spell finds its mark"}
  zombie: {elements: {physic: +100%}, description: "Rests after each step, cannot be poisoned, and is burnt by healing: twice over by mist"}

items:
  frag: {element: iron, range: 4, radius: 1.5, amount: 10, push: 0,
    about: "Hits hardest, and last: every blow of the turn lands first."}
  concussion: {range: 4, radius: 1.5, amount: 3, push: 2, statuses: {dizzy: none},
    about: "Throws everyone back, and their blows go with them. Walls, water and one another do the rest."}
  firebomb: {range: 4, radius: 1, amount: 5, statuses: {burn: {amount: 2, every: 1 turn, step: 1}},
    about: "Small, and bursts before anyone strikes. The ground burns on, for whoever stands or arrives there."}
  flash: {range: 4, radius: 2.5, amount: 1, statuses: {blind: {for: 2 turns}},
    about: "Everyone in it misses for two turns. It barely singes, and a friend will count it all the same."}
  shock: {range: 3, radius: 1, amount: 7, statuses: {shock: none},
    about: "A short throw that kills before they strike. In water it finds everyone with wet feet."}
  sleep: {range: 4, radius: 1.5, statuses: {sleep: {for: 4 turns}}}
  oil: {range: 5, radius: 2, statuses: {oil: {for: 6 turns}, heavy: none}, about: "Doubles any fire that follows."}
  healing: {range: 4, radius: 1.5, amount: 5, element: physic, statuses: {regen: none}}
  harpoon: {range: 6, amount: 6}
  lightning: {range: 4, amount: 5, mana: 0, statuses: {shock: none}}

  collision: {amount: 3}
  powder: {radius: 1.5, amount: 8, push: 1, element: iron}
  flames: {amount: 3, statuses: {burn: none}}
  rupture: {radius: 1.5, amount: 7, push: 0, zone: none}
  spit: {amount: 2, cooldown: 0, statuses: {poison: none}}
  song: {range: 5, cooldown: 1 turn, statuses: {confuse: {chance: 100%, for: 3 turns}}}
  lullaby: {range: 5, statuses: {sleep: {chance: 100%, for: 6 turns}}}

zones:
  fire: {lasts: 3 turns}

creatures:
  grenadier:
    stats: {hp: 16, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn, mana: 0}
  medic:
    stats: {hp: 12, attack: 1, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn}
    uses: [blade]
    temper: {habits: [devoted], distance: 1}
  marksman:
    stats: {hp: 12, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn}
    uses: [fist]
    temper: {distance: 1}
  hound:
    stats: {hp: 12, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn}
    uses: [bite]
    temper: {flees_below: 0%}
  witch:
    stats: {hp: 12, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn, resists: {confuse: none}}
    uses: [fist, lullaby]
    temper: {habits: [guard], distance: 1}
  militia:
    about: Net-menders with boathooks, who stand their ground. They forgive three hits in a fight, and none after it.
    traits: [hardy]
    stats: {hp: 18, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn}
    temper: {habits: [guard], flees_below: 0%}
  townsfolk:
    about: Frightened and underfoot. One hit and they turn on you.
    stats: {hp: 10, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn}

  drowned:
    about: Walks up to the nearest of you, and strikes.
    stats: {hp: 7, attack: 4, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn}
  hullback:
    about: Nothing pushes it.
    traits: [steady]
    stats: {hp: 12, attack: 5, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn}
    uses: [claw]
    temper: {habits: [pack]}
  bloater:
    about: Bursts when it dies, and the burst belongs to whoever killed it.
    stats: {hp: 4, attack: 4, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn}
  spitter:
    about: Spits from afar, at whoever is in the way.
    stats: {hp: 4, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn}
  siren:
    about: Her song confuses whoever stands on the tile that she marks.
    stats: {hp: 7, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn}
    uses: [claw, song]
    temper: {habits: [rash], distance: 4}
  revenant:
    about: Gets up again, once.
    stats: {hp: 6, attack: 5, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn, inflicts: {zombie: none}}
  scuttler:
    name: scuttler
    about: Small and frail.
    look: {glyph: c, colour: red}
    stats: {hp: 3, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 14, move_time: 1 turn}
    uses: [bite]
