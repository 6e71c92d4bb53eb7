# What the player can carry. docs/extending.md explains every key.

items:
  # Weapons
  sabre: {name: sabre, class: weapon, verb: slashes, look: {glyph: ")", colour: white}, shape: touch, amount: 1, strength: 100%, noise: 3,
    about: "One at a time, and they never come one at a time."}
  musket: {name: musket, class: weapon, verb: shoots, look: {glyph: "}", colour: white}, shape: shot, range: 8, amount: 12, cooldown: 4 turns, noise: 9,
    about: "A ball that misses flies on, to whoever stands behind."}
  blunderbuss: {name: blunderbuss, class: weapon, verb: blasts, look: {glyph: "}", colour: orange}, price: 30, shape: cone, range: 3, amount: 15, push: 1, cooldown: 10 turns, noise: 10,
    about: "Nails and spoons, for everyone in front of you."}
  harpoon: {name: harpoon, class: weapon, verb: skewers, look: {glyph: "}", colour: cyan}, price: 30, shape: pierce, range: 6, amount: 12, cooldown: 8 turns, noise: 4,
    about: "Goes through everyone in a line. Line them up, and look who is last."}

  # Grenades
  frag: {name: frag grenade, class: grenade, look: {glyph: "(", colour: white}, price: 8, shape: lob, range: 7, radius: 2.5, fuse: 1 turn, amount: 30, push: 1, noise: 10,
    about: "Iron, powder and a one-turn fuse. It cannot tell a coat from a shroud."}
  concussion: {name: concussion, class: grenade, look: {glyph: "(", colour: tan}, price: 7, shape: lob, range: 7, radius: 2.5, amount: 16, push: 4, noise: 12,
    statuses: {dizzy: {for: 6 turns}},
    about: "All shove and little iron. Walls, water and long drops do the rest."}
  firebomb: {name: firebomb, class: grenade, look: {glyph: "(", colour: orange}, price: 8, shape: lob, range: 6, radius: 2, amount: 14, element: fire, zone: fire, noise: 6,
    statuses: {burn: {amount: 9, every: 1 turn, step: 3}},
    about: "Bursts where it lands and goes on burning, long after you have stopped meaning it."}
  oil: {name: oil flask, class: grenade, look: {glyph: "(", colour: purple}, price: 4, shape: lob, range: 7, radius: 2.5, zone: oil, noise: 2,
    statuses: {oil: {for: 20 turns}, heavy: {for: 3 turns}},
    about: "Bogs a crowd down, and doubles any fire that follows."}
  gas: {name: gas grenade, class: grenade, look: {glyph: "(", colour: green}, price: 7, shape: lob, range: 7, radius: 2.5, amount: 4, zone: gas, noise: 3,
    statuses: {poison: {amount: 12, every: 1 turn, step: 2}},
    about: "Wide, slow, and no respecter of armour. The cloud stays where you put it."}
  frost: {name: frost grenade, class: grenade, look: {glyph: "(", colour: cyan}, price: 7, shape: lob, range: 7, radius: 2.5, amount: 14, element: ice, noise: 4,
    statuses: {freeze: {for: 5 turns}, slow: {for: 8 turns}},
    about: "Holds a crowd still for the next throw, and puts out fires."}
  flash: {name: flash grenade, class: grenade, look: {glyph: "(", colour: yellow}, price: 5, shape: lob, range: 8, radius: 3, noise: 8,
    statuses: {blind: {for: 7 turns}},
    about: "Wounds nobody. A friend will count it all the same."}
  sleep: {name: sleep grenade, class: grenade, look: {glyph: "(", colour: magenta}, price: 7, shape: lob, range: 7, radius: 2,
    statuses: {sleep: {for: 12 turns}},
    about: "Poppy smoke. Sleepers wake at the first blow, so choose it well."}
  shock: {name: shock grenade, class: grenade, look: {glyph: "(", colour: blue}, price: 8, shape: lob, range: 7, radius: 2, amount: 22, element: lightning, noise: 7,
    statuses: {shock: {for: 12 turns}},
    about: "A storm in a jar. In water it finds everyone with wet feet."}
  healing: {name: healing mist, class: grenade, look: {glyph: "(", colour: pink}, price: 9, shape: lob, traits: [helpful], range: 7, radius: 2, amount: 20,
    statuses: {regen: {amount: 8, every: 1 turn, step: 2}},
    about: "Mends friend and foe alike, and scalds a zombie. Those you have wronged take it as an apology."}
  flare: {name: signal flare, class: grenade, look: {glyph: "(", colour: red}, shape: lob, needs_special: true, range: 9, radius: 3.5, fuse: 3 turns, amount: 70, push: 2, noise: 14,
    about: "The battery fires on the flare three turns later, as long as the gunner is watching for it."}

  # Spells
  lightning: {name: chain lightning, class: spell, verb: jolts, look: {glyph: "?", colour: yellow}, price: 35, shape: chain, traits: [magic], range: 6, radius: 2.5, jumps: 3, amount: 11, element: lightning, mana: 7, cooldown: 12 turns, noise: 6,
    statuses: {shock: {chance: 50%, for: 8 turns}},
    about: "Jumps to whoever is nearest, three times."}
  undertow: {name: undertow, class: spell, verb: drags, look: {glyph: "?", colour: blue}, price: 25, shape: lob, traits: [magic, pulls], range: 7, radius: 3, push: 3, mana: 4, cooldown: 10 turns,
    about: "Drags everyone near a spot towards it. It makes a crowd out of stragglers."}
  mend: {name: mend, class: spell, verb: mends, look: {glyph: "?", colour: pink}, price: 25, shape: spot, traits: [magic, helpful], range: 6, amount: 14, mana: 5, cooldown: 8 turns,
    about: "Heals one whom you can see. Aid may win back someone who has turned."}
  ward: {name: ward, class: spell, verb: wards, look: {glyph: "?", colour: cyan}, price: 25, shape: around, traits: [magic, helpful], radius: 2.5, mana: 4, cooldown: 20 turns,
    statuses: {protect: {for: 14 turns}, shell: {for: 14 turns}},
    about: "Hardens everyone around you, whoever they are."}
  steady: {name: steady hand, class: spell, verb: steadies, look: {glyph: "?", colour: white}, shape: self, traits: [magic, helpful], mana: 5, cooldown: 15 turns,
    statuses: {concentrate: {for: 8 turns}},
    about: "Spend a breath, and your next attack is twice as hard. That goes for grenades, and for bystanders."}
  mirror: {name: mirror, class: spell, verb: silvers, look: {glyph: "?", colour: magenta}, price: 20, shape: self, traits: [magic, helpful], mana: 3, cooldown: 25 turns,
    statuses: {reflect: {for: 15 turns}},
    about: "Sends a curse back to whoever cast it."}

  # Supplies, for yourself or a neighbour
  bread: {name: ship's biscuit, class: supply, verb: feeds, look: {glyph: "%", colour: tan}, price: 4, traits: [helpful],
    statuses: {eat: {amount: 24, every: 1 turn, step: 1}}, about: "Slow going, but it gets there."}
  herring: {name: smoked herring, class: supply, verb: feeds, look: {glyph: "%", colour: orange}, price: 6, traits: [helpful],
    statuses: {eat: {amount: 24, every: 1 turn, step: 3}}, about: "Quick enough to eat in a fight."}
  bandage: {name: bandage, class: supply, verb: bandages, look: {glyph: "!", colour: white}, price: 8, traits: [helpful], amount: 20, cures: [burn],
    about: "Heals at once, so keep it off a zombie."}
  antidote: {name: antidote, class: supply, verb: doses, look: {glyph: "!", colour: green}, price: 5, traits: [helpful], cures: [poison, weaken, paralysis, blind], immunity: 20 turns,
    about: "Tastes of the bottom of the harbour."}
  salts: {name: blessed salts, class: supply, verb: salts, look: {glyph: "!", colour: cyan}, price: 9, traits: [helpful], cures: [doom, stone, tiny, zombie, confuse, berserk, sleep, silence], immunity: 15 turns,
    about: "Lifts a curse, and keeps it off for a while."}
  tonic: {name: tonic, class: supply, verb: doses, look: {glyph: "!", colour: magenta}, price: 7, traits: [helpful], statuses: {tonic: {for: 80 turns}},
    about: "Dr Pell's Patent Tonic. Against all expectation, it works."}
  rum: {name: rum, class: supply, verb: warms, look: {glyph: "!", colour: brown}, price: 10, traits: [helpful], cures: [fear, freeze],
    statuses: {warm: {for: 60 turns}, haste: {for: 6 turns}}, about: "Quickens the feet and keeps out the cold. It has ended many a quarrel."}

  # Gear
  oilskin: {name: oilskin coat, class: gear, look: {glyph: "[", colour: yellow}, price: 20, worn: {defense: 1, resists: {oil: 100%, freeze: 50%}, elements: {ice: -30%}}, about: "Everything runs off it."}
  apron: {name: smith's apron, class: gear, look: {glyph: "[", colour: brown}, price: 20, worn: {defense: 1, resists: {burn: 70%}, elements: {fire: -50%}}, about: "For those who stand close to their work."}
  mask: {name: sponge mask, class: gear, look: {glyph: "[", colour: green}, price: 20, worn: {resists: {poison: 80%, sleep: 50%, zombie: 50%}}, about: "Walk through your own gas. The squad cannot."}
  earplugs: {name: wax earplugs, class: gear, look: {glyph: "[", colour: tan}, price: 20, worn: {magic_defense: 2, resists: {confuse: 90%, fear: 70%, berserk: 70%, doom: 50%}}, about: "Proof against sirens, bells and advice."}
  boots: {name: tarred boots, class: gear, look: {glyph: "[", colour: blue}, price: 20, worn: {evasion: 8, resists: {shock: 100%, heavy: 60%}, elements: {lightning: -60%}}, about: "Dry feet, whatever is in the water."}
  barb: {name: stingray barb, class: gear, look: {glyph: "[", colour: magenta}, price: 25, worn: {inflicts: {poison: 35%, paralysis: 15%}}, about: "Tips your blade and your shot, whomever they strike."}
  cuirass: {name: cuirass, class: gear, look: {glyph: "[", colour: white}, price: 30, worn: {defense: 2, evasion: -5, resists: {dizzy: 50%}, elements: {lightning: 30%}}, about: "Good steel, and a fine conductor."}

  # Goods
  coin: {name: shilling, class: goods, look: {glyph: "$", colour: yellow}, price: 1, about: "Buys powder, and sometimes pardon."}
  locket: {name: locket, class: goods, look: {glyph: "$", colour: pink}, price: 15, about: "Somebody will be looking for this."}
