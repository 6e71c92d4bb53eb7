# Enemies. Each is one idea, which its `about` tells and its shown act makes plain. Nobody dodges or
# drops anything, and only those whose idea is armour have any.

items:
  claw: {name: claws}
  rupture: {radius: 1.5, amount: 7, push: 0, zone: none}
  spit: {range: 5, amount: 2, cooldown: 0, statuses: {poison: {chance: 100%, amount: 2, step: 1}}}
  bash: {cooldown: 0, statuses: {dizzy: {chance: 100%, for: 2 turns}}}
  pounce: {range: 3, amount: 0, cooldown: 0}
  gaff: {range: 4, amount: 3, push: 3, cooldown: 1 turn, statuses: {heavy: {for: 2 turns}}}
  slop: {range: 4, radius: 1, cooldown: 2 turns, statuses: {oil: {for: 6 turns}}}
  brand: {statuses: {burn: {chance: 100%, amount: 2, step: 1}}}
  dropped_lantern: {amount: 2}
  seize: {amount: 2, cooldown: 2 turns}
  shell_bomb: {range: 5, radius: 1.5, fuse: 1 turn, amount: 7, push: 0, element: iron, cooldown: 1 turn}
  jolt: {name: jolt, range: 3, amount: 4, cooldown: 1 turn, statuses: {shock: {chance: 100%, for: 3 turns}}}
  song: {range: 5, cooldown: 1 turn, statuses: {confuse: {chance: 100%, for: 3 turns}}}
  hex: {range: 5, amount: 2, cooldown: 1 turn, statuses: {tiny: {chance: 100%, for: 3 turns}, silence: {chance: 100%, for: 4 turns}}}
  latch: {statuses: {weaken: {chance: 100%, for: 4 turns}}}
  knell: {range: 5, cooldown: 8 turns, statuses: {doom: {chance: 100%, for: 5 turns}, fear: none}}
  last_toll: {name: cracked bell, shape: lob, traits: [helpful], radius: 10, cures: [doom]}
  toll: {cooldown: 2 turns, summons: {drowned: 1}}
  encrust: {range: 4, amount: 3, cooldown: 2 turns, statuses: {stone: {chance: 100%, for: 3 turns}}}
  crumble: {radius: 10}
  rime: {range: 2, amount: 5, cooldown: 1 turn, statuses: {freeze: {chance: 100%, for: 2 turns}}}
  sting: {name: sting, verb: stings, shape: touch, strength: 100%, statuses: {paralysis: {for: 2 turns}}}
  wind_up: {name: backswing, traits: [helpful], statuses: {concentrate: {for: 7000 turns}}}
  divide: {name: splitting, verb: splits, traits: [helpful], summons: {polyplet: 2}}
  grave_bite: {name: grave bite, verb: bites, shape: touch, strength: 100%, statuses: {zombie: {for: 4 turns}}}
  elmos_fire: {name: St Elmo's fire, verb: arcs at, shape: spot, traits: [magic], range: 6, amount: 5, element: lightning, cooldown: 1 turn}
  scent: {name: scent, traits: [helpful], statuses: {haste: {for: 4 turns}}}
  frenzy: {name: bad rum, statuses: {berserk: {for: 7000 turns}}}

  # The bosses'
  long_dead: {name: forty years drowned, statuses: {zombie: {for: 7000 turns}, shroud: 100%}}
  anchor: {push: 0, statuses: {zombie: {for: 4 turns}}}
  all_hands: {cooldown: 8 turns, summons: {drowned: 1, lamprey: none}}
  mutiny: {range: 6, cooldown: 2 turns, statuses: {berserk: {for: 3 turns}}}
  sew_up: {name: sailcloth, verb: calls for, traits: [magic, helpful], statuses: {shroud: 100%}, summons: {sailmaker: 1}}
  unpick: {name: loose thread, shape: lob, traits: [helpful], radius: 10, cures: [shroud]}
  press_gang: {summons: {snatcher: 1, revenant: 1, drowned: none}}
  breaker: {radius: 2.5, amount: 7, push: 2, cooldown: 1 turn}
  embalmed: {name: embalming, traits: [helpful], statuses: {tonic: {for: 7000 turns}}}
  anathema: {name: curse, verb: curses, shape: chain, traits: [magic], range: 9, radius: 3, jumps: 2, amount: 6, cooldown: 1 turn, noise: 8}
  congregation: {name: call to prayer, verb: rings for, traits: [magic, helpful], cooldown: 5 turns, noise: 10, summons: {drowned: 2}}
  peal: {name: full peal, verb: peals over, shape: around, radius: 1.5, amount: 4, push: 2, cooldown: 2 turns, noise: 14}
  pincer: {name: pincer, verb: nips, shape: touch, strength: 100%, noise: 5}
  brood: {name: brood, verb: spawns, traits: [helpful], cooldown: 3 turns, summons: {scuttler: 1, wrasse: 1}}
  groom: {name: grooming, verb: picks clean, shape: spot, traits: [helpful], range: 4, cures: [poison]}

creatures:
  drowned:
    about: Walks up to the nearest of you, and strikes.
    stats: {hp: 8, attack: 4, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, move_time: 1 turn}
  scuttler:
    name: scuttler
    about: Quick, frail, and runs from a fuse. Use what bursts on landing.
    look: {glyph: c, colour: red}
    traits: [nimble]
    stats: {hp: 3, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, move_time: 250ms, sight: 8}
    uses: [bite]
    temper: {habits: [pack, wary]}
  bloater:
    about: Bursts when it dies, and the burst belongs to whoever killed it. Pop it among its friends, not yours.
    stats: {hp: 4, attack: 4, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, move_time: 1 turn, resists: {poison: none}}
  spitter:
    about: Spits poison at you from afar. Step aside, or have somebody else in the way.
    stats: {hp: 4, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, resists: {poison: none}}
    temper: {habits: [assassin], distance: 4}
    part: {drops: {antidote: none}}
  gaffer:
    stats: {hp: 6, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
  hullback:
    about: Nothing pushes it, and no blast reaches those behind its hatch cover. It rams people out of their place.
    stats: {hp: 12, attack: 5, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, move_time: 1 turn}
    uses: [bash]
    temper: {habits: [pack]}
  skipjack:
    stats: {hp: 5, attack: 4, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, move_time: 1 turn}
    uses: [pounce]
    temper: {habits: [hunter]}
  slicker:
    stats: {hp: 5, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    temper: {distance: 3}
    part: {drops: {oil: none}}
  wickman:
    stats: {hp: 6, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    part: {drops: {firebomb: none}}
  snatcher:
    about: Takes a hostage and keeps them between you and it. Land the blast behind, or push them apart.
    stats: {hp: 9, attack: 5, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
  changeling:
    look: {glyph: n}
    stats: {hp: 6, attack: 6, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
  bombardier:
    about: One of your old company. His bomb bursts as the turn ends, on whoever is there, his own side too.
    stats: {hp: 6, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    temper: {habits: [reckless], distance: 4}
    part: {drops: {frag: none}}
  revenant:
    about: Gets up again, once.
    stats: {hp: 6, attack: 5, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, move_time: 1 turn, inflicts: {zombie: none}}
  eel:
    stats: {hp: 5, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    part: {drops: {shock: none}}
  lamprey:
    stats: {hp: 8, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
  jelly:
    about: Drifts over water and drops alike. Whoever it stings loses their next turn.
    stats: {hp: 5, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, move_time: 1 turn, inflicts: {paralysis: none}}
    uses: [sting]
  siren:
    about: Her song sets your people striking and wandering at random, and turns your own steps about.
    stats: {hp: 5, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    uses: [claw, song]
    temper: {habits: [rash], distance: 4}
    part: {drops: {sleep: none}}
  hag:
    about: Makes a toad of whoever stands on the tile that she marks.
    stats: {hp: 6, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    uses: [claw, hex]
    temper: {habits: [rash], distance: 4}
    part: {drops: {salts: none}}
  coral:
    about: Rooted where she waited. Her spores turn the living to stone for three turns, or until she is broken.
    stats: {hp: 9, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    part: {drops: {salts: none}}
  bellman:
    name: the bellman
    about: Tolls a doom that fells in five turns, and never runs away. Put him down first, and it is lifted.
    traits: [unique]
    stats: {hp: 8, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, move_time: 1 turn}
    uses: [claw, knell]
    on_death: last_toll
    temper: {habits: [rash], distance: 4}
    part: {drops: {salts: none}}
  wraith:
    stats: {hp: 8, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    part: {drops: {frost: none}}
  monkey:
    name: powder monkey
    about: Throws a frag that lands beside it straight back at you. It cannot while it is blind, asleep or dead.
    look: {glyph: m, colour: orange}
    stats: {hp: 5, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 8}
    uses: [claw]
    temper: {habits: [pack, fielder]}
  diver:
    name: brass diver
    about: Slow, and iron rattles off the suit. Its first blow, long wound up, is twice as hard.
    look: {glyph: U, colour: orange}
    stats: {hp: 8, attack: 4, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, move_time: 2 turns, sight: 7, elements: {iron: -80%}}
    uses: [claw]
    temper: {habits: [pack]}
    part: {begins_with: wind_up}
  polyp:
    name: polyp
    about: Splits in two when it dies. Kill it in fire or gas, and the halves die there too.
    look: {glyph: Q, colour: pink}
    stats: {hp: 5, attack: 4, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 7}
    uses: [claw]
    on_death: divide
    temper: {habits: [pack]}
  polyplet:
    name: polyplet
    about: Half a polyp, and twice as cross.
    look: {glyph: q, colour: pink}
    stats: {hp: 2, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 7}
    uses: [bite]
  marine:
    name: drowned marine
    about: His breastplate takes 2 off every blow and blast, so boathooks barely scratch him. Doses and falls take no notice of it.
    look: {glyph: V, colour: red}
    stats: {hp: 8, attack: 5, defense: 2, magic_defense: 0, accuracy: 100, evasion: 0, sight: 8}
    uses: [blade]
    temper: {habits: [pack]}
  harrier:
    name: harrier
    about: Runs past everyone to get at you, until it tires. Its bite makes a zombie, who is slow to step away.
    look: {glyph: y, colour: red}
    traits: [nimble]
    stats: {hp: 5, attack: 4, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 9}
    uses: [grave_bite]
    temper: {habits: [assassin]}
    part: {begins_with: scent}
  corposant:
    name: corposant
    about: A light off a masthead, which strikes the tile where you stand. Be elsewhere.
    look: {glyph: w, colour: yellow}
    traits: [flies]
    stats: {hp: 4, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 9}
    uses: [claw, elmos_fire]
    temper: {habits: [assassin, rash], distance: 4}
  wrecker:
    name: wrecker
    about: Alive, drunk and here for the salvage. He fights whoever is nearest, so let that be them.
    look: {glyph: X, colour: orange}
    stats: {hp: 10, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 9}
    uses: [blade]
    part: {begins_with: frenzy}

  # Three bosses. Each is beaten by a rule. Two have a servant who suspends it, and the Precentor's curse leaps farther than a mirror reaches, so that no fight is one throw over and over.
  sailmaker:
    name: sailmaker
    about: Sews the Admiral into a shroud, which keeps most of the mist off him for six turns. Put a sailmaker down, and it falls apart.
    look: {glyph: a, colour: orange}
    stats: {hp: 6, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 9}
    uses: [claw]
    on_death: unpick
    temper: {habits: [pack]}
  wrasse:
    name: wrasse
    about: Picks the poison off Mother Carapace, a fresh dose too. Stop it first.
    look: {glyph: r, colour: orange}
    traits: [swims]
    stats: {hp: 3, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 9}
    uses: [bite, groom]
    temper: {habits: [pack]}
  admiral:
    about: Forty years a zombie. Iron, fire and steel only annoy him, but healing burns him to the bone when he has no shroud. He comes for you, and his anchor makes zombies too.
    stats: &admiral_stats
      hp: 83
      attack: 8             # a zombie's is a quarter less
      defense: 1
      magic_defense: 0
      accuracy: 100
      evasion: 0
      move_time: 250ms      # a zombie's is doubled
      elements: {iron: -80%, ice: -80%, fire: -80%, lightning: -80%}
      resists: {death: 100%, doom: 100%, stone: 100%, tiny: 100%, sleep: 100%, paralysis: 100%, berserk: 100%, burn: 100%, freeze: none, blind: none, poison: none}
    uses: [anchor, all_hands]
    becomes_below: 85%      # so early that two mists a turn leave him a fight after the next shroud
    temper: {habits: [assassin]}
    part: {begins_with: long_dead}
  admiral_whispering:
    about: He is reminding your people of what they have suffered at your hands. Healing still burns him, when he has no shroud.
    stats: *admiral_stats
    on_arrival: sew_up
  admiral_foundering:
    about: More sea than man now. His wave throws everyone back, and healing still burns him, when he has no shroud.
    stats: *admiral_stats
    uses: [anchor, breaker]
    on_arrival: sew_up
  precentor:
    name: the Precentor
    about: Cased in bell metal. She curses, and rests a turn. The curse leaps on to the nearest, twice, and spares not even her own. Nothing hurts her as it does, and each who is silvered sends it back.
    look: {glyph: E, colour: gold}
    traits: [unique, steady]
    stats: {hp: 53, attack: 4, defense: 10, magic_defense: 0, accuracy: 100, evasion: 0, sight: 10,
      resists: {burn: 100%, sleep: 100%, silence: 100%, death: 100%, doom: 100%, stone: 100%, tiny: 100%}}
    uses: [claw, anathema, congregation, peal]
    temper: {habits: [rash, reckless], distance: 4}
    part: {begins_with: embalmed}
  mother:
    name: Mother Carapace
    about: Blows barely scratch that shell. Doses take no notice of armour, and poison stacks, unless her wrasses pick it off.
    look: {glyph: L, colour: pink}
    traits: [unique, steady, swims]
    stats: {hp: 48, attack: 6, defense: 10, magic_defense: 10, accuracy: 100, evasion: 0, sight: 9,
      resists: {sleep: 100%, death: 100%, doom: 100%, stone: 100%, tiny: 100%, berserk: 100%}}
    uses: [pincer, brood]
    temper: {habits: [hunter]}
