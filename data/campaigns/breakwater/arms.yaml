# What the player carries, and what the ground does. A person has about 20 HP, and a drowned 8.
# A radius of 1 is a cross of 5 tiles, 1.5 a square of 9, 2 a diamond of 13, and 2.5 a disc of 21.

items:
  # Grenades. Each is one answer.
  frag: {element: iron, range: 4, radius: 2, amount: 12, push: 0,
    about: "Hits hardest. If it has a fuse, every blow of the turn lands first and your squad runs clear. The militia do not."}
  concussion: {range: 4, radius: 1.5, amount: 3, push: 2, statuses: {dizzy: none},
    about: "Throws back those at its heart and beside it, but not on a diagonal, and their blows go with them. Walls, water and one another do the rest."}
  firebomb: {range: 4, radius: 2, amount: 8, statuses: {burn: none},
    about: "Its blast comes before the blows, and its fire after them. For one more turn it burns whoever steps in from outside."}
  flash: {range: 4, radius: 2.5, amount: 1, statuses: {blind: {for: 2 turns}},
    about: "For two turns their blows and shots miss, though not their blasts, breath or arcs. It barely singes, and a friend will count it all the same."}
  frost: {range: 4, radius: 2, amount: 6, statuses: {freeze: {for: 3 turns}, slow: {for: 3 turns}},
    about: "Stops every step. Shown blows still land, and then the strikers rest. The frozen take half as much again from a frag."}
  gas: {range: 4, radius: 2, amount: 0, statuses: {poison: {amount: 6, every: 1 turn, step: 3}, dizzy: {for: 1 turn}},
    about: "Kills in two or three turns, through any armour. They cough, and hit half as hard this turn. The cloud stays where you put it."}
  shock: {range: 3, radius: 1.5, amount: 9, statuses: {shock: {for: 4 turns}},
    about: "A short throw that kills before they strike. In water it finds everyone with wet feet."}
  sleep: {range: 4, radius: 1.5, statuses: {sleep: {for: 4 turns}, fear: {for: 1 turn}},
    about: "Four turns of quiet, or until the first blow. Whoever is woken at once is too startled to strike this turn."}
  oil: {range: 5, radius: 2, statuses: {oil: {for: 6 turns}, heavy: {for: 4 turns}}}
  healing: {range: 4, radius: 2, amount: 6, element: physic, statuses: {regen: none},
    about: "Mends friend and foe alike, and burns a zombie for 15. Whoever has turned on you takes it as an apology."}
  brine_flask: {name: brine flask, class: grenade, look: {glyph: "(", colour: pale_green}, price: 4, shape: lob, range: 4, radius: 2, amount: 7, noise: 3,
    statuses: {zombie: {for: 8 turns}},
    about: "Makes slow, feeble zombies, who catch no new poison and whom the mist burns. Mind who is green before it follows."}
  bedlam: {name: bedlam bottle, class: grenade, look: {glyph: "(", colour: violet}, price: 6, shape: lob, range: 4, radius: 1.5, amount: 5, noise: 3,
    statuses: {confuse: {for: 3 turns}},
    about: "Turns shown acts about, unless madness chose them, so look who stands behind. For two more turns they lash out at random."}
  vitriol: {name: vitriol, class: grenade, look: {glyph: "(", colour: lime}, price: 7, shape: lob, range: 2, radius: 2.5, amount: 6, noise: 3,
    self_percent: 0%, statuses: {fear: {for: 1 turn}},   # a status is as strong at the rim, so only width makes it cost a friend's patience
    about: "A short throw and a wide splash, which spares only you. All others flinch and do not strike this turn, unless they are killed and get up again."}
  looking_glass: {name: ground mirror, class: grenade, look: {glyph: "(", colour: white}, price: 2, shape: lob, traits: [helpful], range: 4, radius: 1,
    statuses: {reflect: {for: 1 turn}},
    about: "Silvers everyone in the puff for this turn, so that a spell goes back where it came from."}
  flare: {range: 6, radius: 2.5, fuse: 2 turns, amount: 14, push: 0, element: iron,
    about: "Step onto a signal post (|), then throw it. The battery fires on the flare at the end of your next turn, whoever has walked there since."}

  # These finish off one enemy.
  sabre: {amount: 0, about: "It finishes off what a grenade has left."}
  musket: {range: 5, amount: 3, cooldown: 4 turns, about: "One ball, and a long reload. It stops in the first whom the standing orders let it hit."}
  blowpipe: {name: blowpipe, class: weapon, verb: darts, look: {glyph: "}", colour: green}, shape: shot, range: 5, cooldown: 4 turns, noise: 1,
    statuses: {poison: {amount: 3, every: 1 turn, step: 1}},
    about: "One small dose, and no armour stops it."}

  # Spells and supplies
  mirror: {mana: 0, cooldown: 3 turns, statuses: {reflect: {for: 1 turn}}, about: "For this turn, a spell that strikes you goes back to whoever cast it."}
  mend: {range: 4, amount: 4, mana: 0, cooldown: 12 turns}
  bandage: {amount: 12, cures: [burn, poison], about: "Heals you or a neighbour at once, so keep it off a zombie."}
  bread: {statuses: {eat: {amount: 6, step: 1}}}
  herring: {statuses: {eat: {amount: 8, step: 2}}}
  rum: {statuses: {warm: {for: 20 turns}, haste: {for: 4 turns}}, about: "Drinking takes a turn, and you act twice in each of the next three. As a gift it ends a quarrel."}
  respite:
    amount: 99
    cures: &passing [poison, burn, stone, doom, tiny, zombie, berserk, confuse, sleep, blind, freeze, slow, shock, dizzy, heavy, oil, weaken, fear, paralysis, silence, cooldown, haste, warm]
  breather: {name: breather, traits: [helpful], amount: 9, cures: *passing}

  # The ground
  collision: {amount: 3}
  powder: {radius: 1.5, amount: 8, push: 1, element: iron}
  spill: {radius: 1.5, statuses: {oil: {for: 6 turns}}}
  blaze: {radius: 1.5, amount: 4}
  flames: {amount: 2, statuses: {burn: none}}
  fumes: {statuses: {poison: {amount: 2}}}
  slick: {statuses: {oil: {for: 4 turns}}}
  mire: {statuses: {heavy: {for: 2 turns}}}

zones:
  fire: {lasts: 2 turns}
  gas: {lasts: 4 turns}
