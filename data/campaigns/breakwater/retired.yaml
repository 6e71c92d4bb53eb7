# Rows that no run offers or meets. Saves, mods and scripts may still name them.

perks:
  danger_close: {self_percent: 25%, about: "Your own blasts hurt you half as much and are 20% harder. You throw a tile shorter."}
  underarm: {name: Underarm, range: -2, amount: 30%, about: "Blasts are 30% harder, and you throw two tiles shorter."}
  high_lob: {name: High Lob, range: 3, time: 50%, about: "Throw three tiles farther. It takes half a turn more."}
  long_fuse: {name: Long Fuse, grenades: frag, fuse: 1 turn, radius: 0.5, amount: 30%, about: "A frag burns a turn longer, and is wider and 30% harder."}
  hoarfrost: {name: Hoarfrost, grenades: frost, amount: 40%, about: "Frost bites 40% harder, whoever it is holding still."}
  ballast: {name: Ballast, push: -2, amount: 15%, about: "Blasts push two tiles less and are 15% harder. Crowds stay crowds."}
  last_resort: {name: Last Resort, self_percent: 100%, amount: 25%, about: "Blasts are 25% harder, and your own spare you nothing."}
  strong_physic: {name: Strong Physic, grenades: healing, amount: 35%, about: "Mist heals 35% more, and burns a zombie as much more."}
  bitter_brine: {name: Bitter Brine, grenades: brine_flask, amount: 75%, about: "Brine stings 75% harder."}
  spirit_lamp: {name: Spirit Lamp, grenades: oil, rider: flash_fire, about: "Oil lights itself as it lands."}
  nail_jacket: {name: nail jacket, grenades: [concussion, flash, oil], rider: nails, about: "Concussions, flashes and oil throw nails too."}
  screamer: {name: screamer, traits: [warning], rider: shriek, about: "Every grenade frightens, and everyone on your side runs from a fuse."}
  ice_jacket: {name: ice jacket, grenades: [concussion, gas, vitriol], rider: chill, about: "Concussions, gas and vitriol freeze their heart."}
  lime_sleeve: {name: quicklime sleeve, grenades: [frag, firebomb, concussion], rider: dust, about: "Frags, firebombs and concussions blind, well beyond their blast."}
  felt_wad: {name: felt wad, rider: hush, amount: -5%, about: "Every grenade silences casters, yours too, and is 5% softer."}
  wasp_nest: {name: wasp nest, grenades: [frag, concussion, flash], rider: dose, about: "Frags, concussions and flashes poison."}
  poppy_wick: {name: poppy wick, grenades: [flash, oil], rider: drowse, about: "Flash and oil may put their victims to sleep."}
  lead_shoe: {name: lead shoe, range: -2, rider: drag, amount: 15%, about: "Blasts weigh their victims down and are 15% harder. You throw two tiles shorter."}
  black_spot_card: {name: the black spot, rider: spot_of_death, about: "Whoever a grenade lands squarely on may fall at a stroke."}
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
  nails: {name: nail burst, shape: lob, radius: 2, amount: 3, element: iron}
  shriek: {name: shriek, shape: lob, radius: 2.5, noise: 14, statuses: {fear: {for: 8 turns}}}
  dust: {name: quicklime, shape: lob, radius: 3.5, statuses: {blind: {for: 4 turns}}}
  hush: {name: hush, shape: lob, radius: 3, statuses: {silence: {for: 14 turns}}}
  drowse: {name: poppy smoke, shape: lob, radius: 2.5, statuses: {sleep: {chance: 70%, for: 8 turns}}}
  spot_of_death: {name: black spot, shape: lob, radius: 0.5, statuses: {death: 40%}}
  balm: {name: balm, shape: lob, traits: [helpful], radius: 2.5, amount: 2}
  pickle: {name: brine, shape: lob, radius: 2, statuses: {zombie: {for: 12 turns}}}
  cling: {name: sucker, verb: fastens on, shape: touch, traits: [seizes, drains], amount: 2, cooldown: 10 turns}
  ink_jet: {name: ink, verb: squirts ink at, shape: spot, range: 7, amount: 1, cooldown: 10 turns, statuses: {blind: {chance: 80%, for: 3 turns}}}
  smoke_pot: {name: smoke pot, verb: lobs smoke at, shape: lob, range: 6, radius: 1.5, cooldown: 20 turns, statuses: {blind: {for: 4 turns}}}
  fire_pot: {name: fire pot, verb: lobs fire at, shape: lob, range: 6, radius: 1.5, amount: 3, element: fire, zone: fire, cooldown: 25 turns, noise: 6}
  smelling_salts: {name: smelling salts, verb: rouses, shape: touch, traits: [helpful], cooldown: 15 turns, cures: [zombie, confuse, blind, sleep, berserk]}
  stimulant: {name: stimulant, verb: doses, shape: touch, traits: [helpful], cooldown: 30 turns, statuses: {haste: {for: 6 turns}}}
  winging: {name: winging shot, verb: wings, shape: shot, range: 8, amount: 2, cooldown: 12 turns, noise: 8, statuses: {paralysis: {chance: 70%, for: 4 turns}}}
  long_ball: {name: long ball, verb: drills, shape: pierce, range: 8, amount: 5, cooldown: 12 turns, noise: 9}
  worry: {name: worrying bite, verb: worries, shape: touch, strength: 100%, cooldown: 8 turns, statuses: {heavy: {for: 4 turns}, slow: {for: 4 turns}}}
  bellow: {name: bellow, verb: bellows at, shape: cone, range: 2, cooldown: 16 turns, noise: 8, statuses: {fear: {for: 8 turns}}}
  reveille: {name: reveille, verb: drums for, shape: around, traits: [helpful], radius: 3, cooldown: 15 turns, noise: 10, cures: [sleep, confuse, fear]}
  slow_march: {name: slow march, verb: drums at, shape: spot, range: 5, cooldown: 10 turns, statuses: {slow: {for: 8 turns}}}
  glaze: {name: sea glass, verb: silvers, shape: spot, traits: [magic, helpful], range: 5, cooldown: 25 turns, statuses: {reflect: {for: 15 turns}}}

creatures:
  tinker:
    name: tinker
    about: Improves grenades, by some definitions.
    look: &trader_look {glyph: u, colour: amber}
    side: neutral
    stats: &trader_stats {hp: 40, attack: 7, defense: 3, magic_defense: 2, accuracy: 85, evasion: 35, sight: 8}
    uses: [blade, pistol]
    temper: &trader_temper {habits: [guard, wary], distance: 3}
    says: &trader_says {turned: ["No refunds!", "That comes out of your deposit."]}
    part:
      talk: ["Four fittings at a time, and they add up. So do the complaints."]
      wares: {sling: 1, choke: 1, quickmatch: 1, spring_casing: 1, nail_jacket: 1, copper_coil: 1}
      amends: 15
  chandler:
    name: chandler
    about: Everything for a ship, and lately for sinking one.
    look: *trader_look
    side: neutral
    stats: *trader_stats
    uses: [blade, pistol]
    temper: *trader_temper
    says: *trader_says
    part:
      talk: ["Oil first, then fire. I sell both ends of that."]
      wares: {pitch_wrap: 1, oil_bladder: 1, wide_nozzle: 1, lead_shoe: 1, lodestone: 1, screamer: 1}
      amends: 15
  pedlar:
    name: pedlar
    about: Sells remedies, and the things that they are remedies for.
    look: *trader_look
    side: neutral
    stats: *trader_stats
    uses: [blade, pistol]
    temper: *trader_temper
    says: *trader_says
    part:
      talk: ["Whatever it does to them, it does to yours. Read the label."]
      wares: {ice_jacket: 1, lime_sleeve: 1, leech_jar: 1, felt_wad: 1, wasp_nest: 1, poppy_wick: 1}
      amends: 15
  beachcomber:
    name: beachcomber
    about: Sells what the tide leaves, and does not ask whose it was.
    look: *trader_look
    side: neutral
    stats: *trader_stats
    uses: [blade, pistol]
    temper: *trader_temper
    says: *trader_says
    part:
      talk: ["They all want something, these. Mostly they want to be near people."]
      wares: {toad_stone: 1, coral_heart: 1, drowned_bell: 1, mutineers_cup: 1, saints_finger: 1, brine_censer: 1}
      amends: 15

pieces:
  workshop:
    news: Hammering, a small bang, and more hammering.
    map: [".###+####.",
          ".#......#.",
          ".#=.@..=#.",
          ".####+###."]
  bucket_line:
    news: A roof has come down, alight, and a bucket line is losing.
    map: ["..f.!..",
          "...F.f.",
          "..f...."]
  work_party:
    news: A work party is picking at a barricade.
    map: ["..f!...",
          ".==B==.",
          "..f.f.."]
