# Fittings. Each belongs to one kind of grenade, and changes what you would do with it.
# A `rider` is a second burst in the same place, which answers to the same policy.

perks:
  short_fuse: {name: Short Fuse, grenades: frag, amount: -25%, about: "A frag bursts as it lands, before anyone strikes or runs, and does a quarter less."}
  shaped: {grenades: frag, range: -1, about: "A frag spares the near half of its blast, but not the tiles level with the centre. You throw it a tile shorter."}
  sticky: {grenades: frag, amount: 0%, about: "A frag clings to the enemy that it lands on, and goes where they go. Nobody throws it back."}
  warning: {grenades: frag, about: "The militia run from a frag as the squad does, and strike no blow that turn."}
  big_bang: {grenades: frag, radius: 0.5, about: "A frag covers 21 tiles and not 13. For everyone."}
  pitch_wrap: {name: Pitch Wrap, grenades: frag, amount: -25%, rider: flash_fire, about: "A frag does a quarter less, and leaves a cross of fire behind it."}

  lodestone: {name: Lodestone, grenades: concussion, push: -2, range: -1, rider: tug, about: "A concussion pulls everyone within two tiles a tile nearer. You throw it a tile shorter."}
  ringing_ears: {name: Ringing Ears, grenades: concussion, rider: daze, about: "A concussion confuses for two turns. That turns shown acts about, unless madness chose them."}
  heave: {grenades: concussion, push: 2, range: -1, about: "A concussion throws them twice as far, and moves those on a diagonal too. You throw it a tile shorter."}

  choke: {name: Choke, grenades: flash, radius: -1, range: 1, about: "A flash covers 9 tiles and not 21, and flies a tile farther."}
  quickmatch: {name: Quickmatch, grenades: flash, time: -50%, range: -1, about: "A flash takes half a turn: open a turn with it, and you act again before they do. Haste gives no third act. You throw it a tile shorter."}
  magnesium: {name: Magnesium, grenades: flash, rider: flash_fire, about: "A flash also lights a cross of fire at its heart."}

  wildfire: {name: Wildfire, grenades: firebomb, radius: 0.5, about: "A firebomb covers 21 tiles and not 13."}
  oil_bladder: {name: Oil Bladder, grenades: firebomb, rider: oiling, about: "A firebomb soaks everyone within two tiles in oil, friend or foe, so that fire hurts them twice as much from then on."}
  sling: {name: Sling, grenades: firebomb, range: 4, about: "A firebomb flies twice as far, to those who hang back."}

  coral_heart: {name: Coral Heart, grenades: frost, rider: calcify, about: "Whoever frost lands squarely on is stone for three turns."}
  copper_coil: {name: Copper Coil, grenades: frost, rider: spark, about: "Frost sparks at its heart for 3 more, and water carries it."}

  wide_nozzle: {name: Wide Nozzle, grenades: shock, radius: 0.5, about: "A shock covers 13 tiles and not 9."}
  spring_casing: {name: Spring Casing, grenades: shock, rider: kick, about: "A shock also throws everyone back."}

  bad_dreams: {name: Bad Dreams, grenades: sleep, rider: dose, about: "Sleep poisons too, and poison wakes nobody."}

  triage: {name: Triage, grenades: healing, time: -50%, range: -1, about: "Mist takes half a turn: open a turn with it, and you act again before they do. Haste gives no third act. You throw it a tile shorter."}
  wide_mist: {name: Sea Fret, grenades: healing, radius: 0.5, about: "Mist covers 21 tiles and not 13. It mends more of them as well."}
  cold_compress: {name: Cold Compress, grenades: brine_flask, rider: chill, about: "Brine also freezes all whom it touches in place, to wait for the mist. They still strike."}
  leech_jar: {name: Leech Jar, grenades: brine_flask, rider: sap, about: "Brine also weakens all whom it touches: a quarter off their HP and their blows."}

  second_dose: {name: Second Dose, grenades: gas, rider: dose, range: -1, about: "Gas takes 1 HP more a turn, for four turns, on the 9 tiles at its heart. You throw it a tile shorter."}
  heavy_air: {name: Heavy Air, grenades: gas, rider: drag, linger: 100%, about: "Gas lasts twice as long, and whoever it lands on rests after each step."}
  nightshade: {name: Nightshade, grenades: vitriol, rider: numb, about: "Whoever vitriol lands squarely on is paralysed for three turns."}
  drowned_bell: {name: Drowned Bell, grenades: vitriol, rider: toll_for, about: "Whoever vitriol lands squarely on falls three turns later, however tough, unless a boss."}
  mutineers_cup: {name: Mutineer's Cup, grenades: bedlam, rider: madden, about: "Whoever bedlam lands squarely on strikes whoever is nearest, twice as hard."}
  toad_stone: {name: Toadstone, grenades: bedlam, rider: shrink, about: "Whoever bedlam lands squarely on is a tiny toad for four turns, and all but harmless even if berserk."}

items:
  flash_fire: {name: flash fire, shape: lob, radius: 1, amount: 1, element: fire, zone: fire}
  tug: {name: lodestone, shape: lob, traits: [pulls], radius: 2.5, push: 4}   # less the 2 that its fitting takes off
  daze: {name: ringing, shape: lob, radius: 1.5, statuses: {confuse: {for: 2 turns}}}
  oiling: {name: oil bladder, shape: lob, radius: 2, statuses: {oil: {for: 6 turns}}}
  calcify: {name: coral, shape: lob, statuses: {stone: {for: 3 turns}}}
  spark: {name: spark, shape: lob, radius: 1, amount: 3, element: lightning}
  kick: {name: spring casing, shape: lob, radius: 1.5, push: 2}
  dose: {name: added dose, shape: lob, radius: 1.5, statuses: {poison: {amount: 4, every: 1 turn, step: 1}}}
  chill: {name: chill, shape: lob, radius: 2, statuses: {freeze: {for: 3 turns}}}
  sap: {name: leech water, shape: lob, radius: 2, statuses: {weaken: {for: 6 turns}}}
  drag: {name: dead weight, shape: lob, radius: 2, statuses: {heavy: {for: 4 turns}}}
  numb: {name: nightshade, shape: lob, statuses: {paralysis: {for: 3 turns}}}
  toll_for: {name: drowned bell, shape: lob, statuses: {doom: {for: 3 turns}}}
  madden: {name: mutiny, shape: lob, statuses: {berserk: {for: 3 turns}}}
  shrink: {name: toadstone, shape: lob, statuses: {tiny: {for: 4 turns}}}
