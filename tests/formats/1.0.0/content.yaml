version: 1
terrain:
  moss: {name: moss, look: {glyph: '""', colour: green}, touched_by: {fire: {zone: spores}}}
zones:
  spores: {name: spores, look: {glyph: "::", colour: green}, effect: puffball, lasts: 4 turns}
items:
  puffball:
    name: puffball
    class: grenade
    shape: lob
    look: {glyph: "*", colour: green}
    range: 6
    radius: 1.5
    fuse: 1 turn
    amount: 3
    statuses: {sleep: {chance: 35%, for: 2s}}
    zone: spores
creatures:
  gull:
    name: gull
    look: {glyph: g, colour: white}
    traits: [flies]
    stats: {hp: 5, sight: 8, resists: {poison: 50%}}
    uses: [puffball]
