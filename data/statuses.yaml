# The game's own statuses and settings. These rules are always applied, before any --rules file.

attributes: [mana]

statuses:
  tonic:
    description: resists poison, disease and the songs of the drowned
    type: buff
    stacking: refresh
    duration: 80 turns
    overlay: tonic
    resists: {poison: 75%, zombie: 75%, weaken: 75%, paralysis: 75%, confuse: 75%, berserk: 75%}
