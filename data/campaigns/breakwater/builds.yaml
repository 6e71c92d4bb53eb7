# Perks come with levels. Fittings and relics are gear that names a perk, and works while it is worn.
# A `rider` is a second burst in the same place, which answers to the same policy.

perks:
  # Any hero
  danger_close: {self_percent: 25%, about: "Your own blasts hurt you half as much and are 20% harder. You throw a tile shorter."}
  underarm: {name: Underarm, range: -2, amount: 30%, about: "Blasts are 30% harder, and you throw two tiles shorter."}
  high_lob: {name: High Lob, range: 3, time: 50%, about: "Throw three tiles farther. It takes half a turn more."}
  long_fuse: {name: Long Fuse, grenades: frag, fuse: 1 turn, radius: 0.5, amount: 30%, about: "A frag burns a turn longer, and is wider and 30% harder."}
  ringing_ears: {name: Ringing Ears, grenades: concussion, rider: daze, about: "A concussion confuses those at its heart."}
  hoarfrost: {name: Hoarfrost, grenades: frost, amount: 40%, about: "Frost bites 40% harder, whoever it is holding still."}
  wildfire: {name: Wildfire, grenades: firebomb, radius: 1, about: "A firebomb is a whole tile wider."}
  magnesium: {name: Magnesium, grenades: flash, rider: flash_fire, about: "A flash also sets light to those at its heart."}
  ballast: {name: Ballast, push: -2, amount: 15%, about: "Blasts push two tiles less and are 15% harder. Crowds stay crowds."}
  last_resort: {name: Last Resort, self_percent: 100%, amount: 25%, about: "Blasts are 25% harder, and your own spare you nothing."}
  # The surgeon
  strong_physic: {name: Strong Physic, grenades: healing, amount: 35%, about: "Mist heals 35% more, and burns a zombie as much more."}
  triage: {name: Triage, grenades: healing, time: -50%, range: 1, about: "Mist takes half a turn, and flies a tile farther."}
  wide_mist: {name: Sea Fret, grenades: healing, radius: 1, about: "Mist is a tile wider. It mends more of them as well."}
  cold_compress: {name: Cold Compress, grenades: brine_flask, rider: chill, about: "Brine also freezes, so that they wait for the mist."}
  bitter_brine: {name: Bitter Brine, grenades: brine_flask, amount: 75%, about: "Brine stings 75% harder."}
  # The apothecary
  second_dose: {name: Second Dose, grenades: gas, rider: dose, about: "Gas gives a second dose at its heart."}
  heavy_air: {name: Heavy Air, grenades: gas, rider: drag, linger: 50%, about: "Gas lasts half as long again, and weighs down whoever it lands on."}
  nightshade: {name: Nightshade, grenades: vitriol, rider: numb, about: "Vitriol may paralyse."}
  spirit_lamp: {name: Spirit Lamp, grenades: oil, rider: flash_fire, about: "Oil lights itself as it lands."}
  bad_dreams: {name: Bad Dreams, grenades: [bedlam, sleep], radius: 0.5, rider: shriek, about: "Bedlam and sleep are wider, and frighten."}

  # Fittings
  sling: {name: sling, range: 3, amount: -10%, about: "Three tiles farther, and 10% softer."}
  nail_jacket: {name: nail jacket, grenades: [concussion, flash, oil], rider: nails, about: "Concussions, flashes and oil throw nails too."}
  pitch_wrap: {name: pitch wrap, grenades: [frag, concussion], rider: flash_fire, about: "Frags and concussions start fires."}
  screamer: {name: screamer, traits: [warning], rider: shriek, about: "Every grenade frightens, and everyone on your side runs from a fuse."}
  lodestone: {name: lodestone, grenades: [gas, frost, flash, brine_flask], rider: tug, about: "The wide grenades drag everyone near them inwards."}
  ice_jacket: {name: ice jacket, grenades: [concussion, gas, vitriol], rider: chill, about: "Concussions, gas and vitriol freeze their heart."}
  copper_coil: {name: copper coil, grenades: [frost, frag, brine_flask], rider: spark, about: "Frost, frags and brine spark. Water carries it."}
  wide_nozzle: {name: wide nozzle, radius: 1, amount: -25%, about: "A tile wider, and 25% softer."}
  choke: {name: choke, radius: -1, amount: 50%, about: "A tile narrower, and 50% harder."}
  quickmatch: {name: quickmatch, fuse: -1 turn, time: -25%, range: -1, about: "No fuse and a quicker throw, a tile shorter."}
  spring_casing: {name: spring casing, push: 2, amount: -10%, about: "Blasts push two tiles farther, and are 10% softer."}
  lime_sleeve: {name: quicklime sleeve, grenades: [frag, firebomb, concussion], rider: dust, about: "Frags, firebombs and concussions blind, well beyond their blast."}
  leech_jar: {name: leech jar, grenades: [gas, frost, brine_flask], rider: sap, about: "Gas, frost and brine weaken."}
  felt_wad: {name: felt wad, rider: hush, amount: -5%, about: "Every grenade silences casters, yours too, and is 5% softer."}
  wasp_nest: {name: wasp nest, grenades: [frag, concussion, flash], rider: dose, about: "Frags, concussions and flashes poison."}
  poppy_wick: {name: poppy wick, grenades: [flash, oil], rider: drowse, about: "Flash and oil may put their victims to sleep."}
  oil_bladder: {name: oil bladder, grenades: [concussion, frost, gas], rider: spill, about: "Concussions, frost and gas leave oil behind."}
  lead_shoe: {name: lead shoe, range: -2, rider: drag, amount: 15%, about: "Blasts weigh their victims down and are 15% harder. You throw two tiles shorter."}
  # Relics
  toad_stone: {name: toadstone, grenades: [flash, gas, bedlam], rider: shrink, about: "Flash, gas and bedlam may make toads."}
  coral_heart: {name: coral heart, grenades: frost, rider: calcify, about: "Frost may turn its heart to stone, which only salts or a medic will undo."}
  drowned_bell: {name: drowned bell, grenades: [concussion, vitriol], rider: toll_for, about: "Concussions and vitriol may doom."}
  black_spot_card: {name: the black spot, rider: spot_of_death, about: "Whoever a grenade lands squarely on may fall at a stroke."}
  mutineers_cup: {name: mutineer's cup, grenades: [firebomb, flash, oil], rider: madden, about: "Fire, flash and oil may send their victims berserk."}
  saints_finger: {name: saint's finger, grenades: [frost, flash, oil, sleep, brine_flask], rider: balm, about: "The gentle grenades also heal a little, whoever is there. It burns a zombie."}
  brine_censer: {name: brine censer, grenades: [concussion, frost, flash], rider: pickle, about: "Concussions, frost and flash make zombies."}
  gunners_thumb: {name: gunner's thumb, traits: [thrift], self_percent: 100%, about: "A grenade that kills three and harms no friendly comes back. Your own blasts spare you nothing."}

items:
  sling: {name: sling, class: gear, look: {glyph: "[", colour: amber}, price: 24, perk: sling}
  nail_jacket: {like: sling, name: nail jacket, perk: nail_jacket}
  pitch_wrap: {like: sling, name: pitch wrap, perk: pitch_wrap}
  screamer: {like: sling, name: screamer, perk: screamer}
  lodestone: {like: sling, name: lodestone, perk: lodestone}
  ice_jacket: {like: sling, name: ice jacket, perk: ice_jacket}
  copper_coil: {like: sling, name: copper coil, perk: copper_coil}
  wide_nozzle: {like: sling, name: wide nozzle, perk: wide_nozzle}
  choke: {like: sling, name: choke, perk: choke}
  quickmatch: {like: sling, name: quickmatch, perk: quickmatch}
  spring_casing: {like: sling, name: spring casing, perk: spring_casing}
  lime_sleeve: {like: sling, name: quicklime sleeve, perk: lime_sleeve}
  leech_jar: {like: sling, name: leech jar, perk: leech_jar}
  felt_wad: {like: sling, name: felt wad, perk: felt_wad}
  wasp_nest: {like: sling, name: wasp nest, perk: wasp_nest}
  poppy_wick: {like: sling, name: poppy wick, perk: poppy_wick}
  oil_bladder: {like: sling, name: oil bladder, perk: oil_bladder}
  lead_shoe: {like: sling, name: lead shoe, perk: lead_shoe}
  toad_stone: {name: toadstone, class: gear, look: {glyph: "[", colour: violet}, price: 36, perk: toad_stone}
  coral_heart: {like: toad_stone, name: coral heart, perk: coral_heart}
  drowned_bell: {like: toad_stone, name: drowned bell, perk: drowned_bell}
  black_spot_card: {like: toad_stone, name: black spot, perk: black_spot_card}
  mutineers_cup: {like: toad_stone, name: mutineer's cup, perk: mutineers_cup}
  saints_finger: {like: toad_stone, name: saint's finger, perk: saints_finger}
  brine_censer: {like: toad_stone, name: brine censer, perk: brine_censer}
  gunners_thumb: {like: toad_stone, name: gunner's thumb, perk: gunners_thumb}

  # The riders
  nails: {name: nail burst, shape: lob, radius: 2, amount: 10, element: iron}
  flash_fire: {name: flash fire, shape: lob, radius: 1.5, amount: 4, element: fire, zone: fire, statuses: {burn: {amount: 6, every: 1 turn, step: 2}}}
  shriek: {name: shriek, shape: lob, radius: 2.5, noise: 14, statuses: {fear: {for: 8 turns}}}
  tug: {name: lodestone, shape: lob, traits: [pulls], radius: 3.5, push: 2}
  chill: {name: chill, shape: lob, radius: 2, statuses: {freeze: {for: 3 turns}}}
  spark: {name: spark, shape: lob, radius: 1.5, amount: 7, element: lightning, statuses: {shock: {for: 10 turns}}}
  dust: {name: quicklime, shape: lob, radius: 3.5, statuses: {blind: {for: 4 turns}}}
  sap: {name: leech water, shape: lob, radius: 2, statuses: {weaken: {for: 16 turns}}}
  hush: {name: hush, shape: lob, radius: 3, statuses: {silence: {for: 14 turns}}}
  dose: {name: wasp swarm, shape: lob, radius: 2, statuses: {poison: {amount: 8, every: 1 turn, step: 2}}}
  drowse: {name: poppy smoke, shape: lob, radius: 2.5, statuses: {sleep: {chance: 70%, for: 8 turns}}}
  drag: {name: dead weight, shape: lob, radius: 2, statuses: {heavy: {for: 4 turns}}}
  daze: {name: ringing, shape: lob, radius: 1.5, statuses: {confuse: {for: 5 turns}}}
  numb: {name: nightshade, shape: lob, radius: 2, statuses: {paralysis: {chance: 60%, for: 5 turns}}}
  shrink: {name: toadstone, shape: lob, radius: 2, statuses: {tiny: {chance: 50%, for: 10 turns}}}
  calcify: {name: coral, shape: lob, radius: 1, statuses: {stone: 30%}}
  toll_for: {name: drowned bell, shape: lob, radius: 1.5, statuses: {doom: {chance: 35%, for: 12 turns}}}
  spot_of_death: {name: black spot, shape: lob, radius: 0.5, statuses: {death: 40%}}
  madden: {name: mutiny, shape: lob, radius: 2, statuses: {berserk: {chance: 50%, for: 5 turns}}}
  balm: {name: balm, shape: lob, traits: [helpful], radius: 2.5, amount: 6}
  pickle: {name: brine, shape: lob, radius: 2, statuses: {zombie: {for: 12 turns}}}
