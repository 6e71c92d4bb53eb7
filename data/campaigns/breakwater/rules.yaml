# What this campaign adds to the rules.

elements: [iron]

statuses:
  pinned:
    description: Trapped until what holds it is cleared away
    type: debuff
    stacking: ignore
    duration: forever
    forbids: [move, travel]
    overlay: pinned
    flags: [unscaled, until_cured]

overlays:
  pinned: {mark: "0", symbols: "⊥", colour: tan, gravity: 95, word: trapped}
