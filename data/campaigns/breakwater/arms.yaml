# Grenades, as this campaign tunes them. Iron is scarce and has its answers. The rest are wide and
# weak: they cost a friend little blood, and a whole hit of patience.

items:
  frag: {element: iron, range: 5, radius: 2, amount: 38, price: 10, about: "Heavy iron, a short throw and a one-turn fuse. Save it for what cannot run, throw it back or shrug it off."}
  concussion: {amount: 15, push: 3, price: 6, statuses: {dizzy: {for: 8 turns}},
    about: "All shove and little iron. It knocks off whatever clings, and walls and water do the rest."}
  firebomb: {amount: 13}
  gas: {radius: 3, price: 6, statuses: {poison: {amount: 14, every: 1 turn, step: 2}}}
  frost: {radius: 3, amount: 15, price: 6}
  flash: {radius: 3.5, amount: 5, price: 4, statuses: {blind: {for: 7 turns}}, about: "Barely singes. A friend will count it all the same."}
  oil: {price: 3}
  sleep: {radius: 2.5, price: 5}
  shock: {radius: 2.5, amount: 18}
  healing: {amount: 24, price: 7}
  mirror: {mana: 2, cooldown: 20 turns, about: "Sends a spell back to whoever cast it. Most casters try only once."}

  brine_flask: {name: brine flask, class: grenade, look: {glyph: "(", colour: pale_green}, price: 4, shape: lob, range: 7, radius: 3, amount: 8, noise: 3,
    statuses: {zombie: {for: 14 turns}},
    about: "Makes slow zombies, whom healing burns. Mind who is green before the mist follows."}
  bedlam: {name: bedlam bottle, class: grenade, look: {glyph: "(", colour: violet}, price: 6, shape: lob, range: 7, radius: 2.5, amount: 4, noise: 3,
    statuses: {berserk: {chance: 60%, for: 6 turns}, confuse: {for: 6 turns}},
    about: "Sets a crowd on itself. What the maddened do is not held against them."}
  vitriol: {name: vitriol, class: grenade, look: {glyph: "(", colour: lime}, price: 7, shape: lob, range: 7, radius: 2.5, amount: 14, noise: 3,
    statuses: {weaken: {for: 20 turns}, fear: {for: 10 turns}},
    about: "Takes a quarter off their health, their armour and their nerve."}
  blowpipe: {name: blowpipe, class: weapon, verb: darts, look: {glyph: "}", colour: green}, shape: shot, range: 7, amount: 4, cooldown: 3 turns, noise: 1,
    statuses: {poison: {amount: 10, every: 1 turn, step: 2}},
    about: "A dose at a time, and no armour stops it."}
  looking_glass: {name: ground mirror, class: grenade, look: {glyph: "(", colour: white}, price: 2, shape: lob, traits: [helpful], range: 6, radius: 1.5,
    statuses: {reflect: {for: 15 turns}},
    about: "Silvers everyone in the puff, so that spells go back where they came from."}
