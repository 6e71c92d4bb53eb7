version: 1
themes:
  plain:
    colours: {text: [-1, -1, -1], warning: [214, 11, 3]}
  sepia:
    like: plain
    colours: {text: [180, 3, 3]}
overlays:
  poison: {mark: o, frames: .oO, colour: green, tint: pale_green, gravity: 84, word: poisoned}
looks:
  toad: {glyph: t, colour: lime}
