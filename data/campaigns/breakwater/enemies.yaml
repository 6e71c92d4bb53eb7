# Enemies that answer a frag. Each `about` names the better answer.

items:
  cling: {name: sucker, verb: fastens on, shape: touch, traits: [seizes, drains], amount: 5, cooldown: 10 turns}
  divide: {name: splitting, verb: splits, traits: [helpful], summons: {polyplet: 2}}
  grave_bite: {name: grave bite, verb: leaps on, shape: touch, traits: [leaps], range: 4, strength: 100%, cooldown: 8 turns, statuses: {zombie: {chance: 80%, for: 10 turns}}}
  ink_jet: {name: ink, verb: squirts ink at, shape: spot, range: 7, amount: 3, cooldown: 10 turns, statuses: {blind: {chance: 80%, for: 3 turns}}}
  elmos_fire: {name: St Elmo's fire, verb: arcs at, shape: spot, traits: [magic], range: 7, amount: 9, element: lightning, cooldown: 6 turns, statuses: {shock: {chance: 100%, for: 10 turns}}}
  spit: {range: 7, statuses: {poison: {chance: 100%}}}
  song: {range: 7, statuses: {confuse: {chance: 100%, for: 4 turns}}}
  frenzy: {name: bad rum, statuses: {berserk: {for: 60 turns}}}
  long_dead: {name: forty years drowned, statuses: {zombie: {for: 7000 turns}}}
  anathema: {name: anathema, verb: curses, shape: spot, traits: [magic], range: 8, amount: 24, cooldown: 3 turns, noise: 8}
  congregation: {name: call to prayer, verb: rings for, traits: [magic, helpful], cooldown: 14 turns, noise: 10, summons: {drowned: 3, scuttler: 1}}
  peal: {name: full peal, verb: peals over, shape: around, radius: 3, amount: 8, push: 2, cooldown: 10 turns, noise: 14, statuses: {dizzy: {for: 6 turns}}}
  pincer: {name: pincer, verb: nips, shape: touch, strength: 100%, push: 1, noise: 5}
  brood: {name: brood, verb: spawns, traits: [helpful], cooldown: 9 turns, summons: {scuttler: 2, lamprey: 1}}

creatures:
  drowned: {stats: {hp: 33, attack: 9}}
  scuttler:
    name: scuttler
    about: Scatters from a fuse. Use what bursts on landing, or freeze it first.
    look: {glyph: c, colour: red}
    traits: [nimble]
    stats: {hp: 17, attack: 7, defense: 1, magic_defense: 2, accuracy: 85, evasion: 25, sight: 8, move_time: 350ms, elements: {ice: 50%}}
    uses: [bite]
    temper: {habits: [pack, wary]}
    part: {experience: 2}
  monkey:
    name: powder monkey
    about: Throws a lit grenade straight back. It cannot while it is blind, asleep or dead.
    look: {glyph: m, colour: orange}
    stats: {hp: 16, attack: 7, defense: 2, magic_defense: 2, accuracy: 85, evasion: 20, sight: 8}
    uses: [claw]
    temper: {habits: [pack, fielder]}
    part: {experience: 4, drops: {frag: 25%}}
  diver:
    name: brass diver
    about: Iron rattles off the suit, and so does a sabre. Gas gets down the hose, and lightning loves it.
    look: {glyph: U, colour: orange}
    stats: {hp: 20, attack: 10, defense: 8, magic_defense: 2, accuracy: 80, evasion: 0, sight: 7, move_time: 650ms, elements: {iron: -80%, lightning: 100%}}
    uses: [claw]
    temper: {habits: [pack]}
    part: {experience: 5}
  polyp:
    name: polyp
    about: Splits in two when it dies. Kill it in fire or gas, and the halves die there too.
    look: {glyph: Q, colour: pink}
    stats: {hp: 14, attack: 8, defense: 0, magic_defense: 2, accuracy: 80, evasion: 2, sight: 7, move_time: 600ms, elements: {fire: 50%}}
    uses: [claw]
    on_death: divide
    temper: {habits: [pack]}
    part: {experience: 4}
  polyplet:
    name: polyplet
    about: Half a polyp, and twice as cross.
    look: {glyph: q, colour: pink}
    stats: {hp: 6, attack: 7, defense: 0, magic_defense: 0, accuracy: 85, evasion: 15, sight: 7, elements: {fire: 50%}}
    uses: [bite]
    lifespan: 30 turns
  marine:
    name: drowned marine
    about: A shield of cold air takes the first blast whole. Strip it with something cheap.
    look: {glyph: V, colour: red}
    stats: {hp: 12, shield: 14, attack: 9, defense: 2, magic_defense: 2, accuracy: 85, evasion: 6, sight: 8, elements: {iron: -50%, fire: 50%}}
    uses: [blade]
    temper: {habits: [pack]}
    part: {experience: 4}
  harrier:
    name: harrier
    about: Makes for whoever throws, unless someone stands in its way. Its bite makes a zombie, so leave the bandage in the pack.
    look: {glyph: y, colour: red}
    traits: [nimble]
    stats: {hp: 16, attack: 8, defense: 2, magic_defense: 2, accuracy: 95, evasion: 15, sight: 9, move_time: 400ms}
    uses: [bite, grave_bite]
    temper: {habits: [assassin, wary]}
    part: {experience: 4, drops: {salts: 15%}}
  corposant:
    name: corposant
    about: A light off a masthead, which arcs at whoever throws. It learns of a mirror the hard way.
    look: {glyph: w, colour: yellow}
    traits: [flies]
    stats: {hp: 20, attack: 4, defense: 2, magic_defense: 0, accuracy: 85, evasion: 20, sight: 9, elements: {iron: -80%}}
    uses: [claw, elmos_fire]
    temper: {habits: [assassin, rash], distance: 5}
    part: {experience: 5, drops: {shock: 30%}}
  wrecker:
    name: wrecker
    about: Alive, drunk and here for the salvage. He fights whoever is nearest, so let that be them.
    look: {glyph: X, colour: orange}
    stats: {hp: 28, attack: 5, defense: 2, magic_defense: 2, accuracy: 75, evasion: 8, sight: 7}
    uses: [blade]
    part: {experience: 3, begins_with: frenzy, drops: {rum: 20%, coin: 100%}}

  lamprey:
    about: Fastens on one of yours and feeds. A shove knocks it off, at the price of a hit on whoever it holds.
    stats: {hp: 22, attack: 8}
    uses: [latch, cling]
  hullback:
    stats: {hp: 28, defense: 8, elements: {iron: -50%, fire: 50%}}
  spitter: {stats: {hp: 20, accuracy: 100}, temper: {habits: [pack, assassin], distance: 5}}
  jelly: {uses: [claw, ink_jet], stats: {hp: 16, sight: 8}, temper: {habits: [assassin], distance: 5}}
  siren: {stats: {hp: 24}, temper: {habits: [wary, assassin, rash]}, about: "Her song turns your feet backwards. A mirror turns the song."}
  hag: {temper: {habits: [wary, rash]}}
  bellman: {temper: {habits: [rash]}}
  bombardier: {part: {drops: {frag: 35%}}}

  # Three bosses. Each is beaten by a rule.
  admiral:
    about: Forty years a zombie. Iron and steel only annoy him, but healing burns him to the bone.
    stats: &admiral_stats {hp: 170, attack: 12, defense: 8, elements: {iron: -85%, ice: -50%, fire: -50%}, resists: {death: 100%, doom: 100%, stone: 100%, tiny: 100%, burn: 75%}}
    part: {begins_with: long_dead}
  admiral_whispering:
    about: He is reminding your squad of what they have suffered at your hands. Healing still burns him.
    stats: *admiral_stats
  admiral_foundering:
    about: More sea than man now. His waves throw everyone back, and healing still burns him.
    stats: *admiral_stats
  precentor:
    name: the Precentor
    about: Cased in bell metal, and too proud to stop cursing you. Nothing hurts her as her own curse does, so wear a mirror.
    look: {glyph: E, colour: gold}
    traits: [unique, steady]
    stats: {hp: 280, attack: 11, defense: 14, magic_defense: 0, accuracy: 90, evasion: 0, sight: 10, elements: {iron: -85%},
      resists: {poison: 100%, burn: 75%, sleep: 100%, silence: 100%, blind: 100%, death: 100%, doom: 100%, stone: 100%, tiny: 100%}}
    uses: [claw, anathema, congregation, peal]
    temper: {habits: [assassin, rash], distance: 4}
    part: {experience: 50}
  mother:
    name: Mother Carapace
    about: No blow gets through that shell. Doses take no notice of armour, and poison stacks seven deep.
    look: {glyph: L, colour: pink}
    traits: [unique, steady, swims]
    stats: {hp: 240, attack: 14, defense: 32, magic_defense: 20, accuracy: 85, evasion: 0, sight: 9, move_time: 900ms,
      resists: {sleep: 80%, death: 100%, doom: 100%, stone: 100%, berserk: 100%}}
    uses: [pincer, seize, brood]
    temper: {habits: [hunter]}
    part: {experience: 50}
