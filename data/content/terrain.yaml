# The ground, and what lingers on it. docs/extending.md explains every key.

basics: {floor: floor, wall: wall, unarmed: blow, collision: collision, gear_slots: 2, mana_every: 10 turns}

terrain:
  floor: {name: floor, symbol: ".", look: {glyph: ". ", unicode: "· ", colour: ground}}
  planks: {name: planks, symbol: "_", look: {glyph: ". ", unicode: "· ", colour: wood}}
  cobbles: {name: cobbles, look: {glyph: ". ", unicode: "· ", colour: sand}}
  slime: {name: slimy flags, look: {glyph: ". ", unicode: "· ", colour: moss}}
  rubble: {name: rubble, look: {glyph: "` ", colour: grey}}
  ash: {name: ashes, look: {glyph: "` ", colour: dark_grey}}
  wall: {name: wall, symbol: "#", look: {glyph: "##", colour: stone, background: on_wall}, traits: [solid, opaque, wall]}
  house: {name: house, look: {glyph: "##", colour: tan, background: on_sand}, traits: [solid, opaque, wall]}
  brick: {name: brick wall, look: {glyph: "##", colour: dark_red, background: on_wood}, traits: [solid, opaque, wall]}
  vault: {name: dripping wall, look: {glyph: "##", colour: moss, background: on_moss}, traits: [solid, opaque, wall]}
  whitewash: {name: lighthouse wall, look: {glyph: "##", colour: white, background: on_wall}, traits: [solid, opaque, wall]}
  cracked:
    name: cracked wall
    about: One good blast would bring it down.
    symbol: "%"
    look: {glyph: "#%", colour: yellow}
    traits: [solid, opaque, wall]
    broken: {becomes: rubble}
  deep:
    name: deep water
    about: An enemy or a stranger who is pushed in drowns. You and your squad are left downed on the bank.
    symbol: "~"
    look: {glyph: "~ ", unicode: "≈ ", colour: deep_water, background: on_deep_water}
    traits: [deadly, wet]
  shallow:
    name: shallow water
    about: Puts out fire, rinses off oil, and carries lightning to everyone who stands in it.
    symbol: ","
    look: {glyph: ", ", colour: water, background: on_water}
    traits: [wet]
    on_enter: rinse
    touched_by: {lightning: {conducts: 70%}}
  ledge:
    name: long drop
    about: Forty feet, then rocks.
    symbol: ":"
    look: {glyph: "//", colour: deep_water, background: on_void}
    traits: [deadly]
  mud:
    name: mud
    about: It clings to the boots.
    symbol: ";"
    look: {glyph: "; ", colour: brown}
    on_enter: mire
  barrel:
    name: powder barrel
    about: Any shot, blast or flame sets it off, and it sets off the next. Whoever began it answers for all of it.
    symbol: "0"
    look: {glyph: "0 ", colour: orange}
    traits: [solid]
    broken: {becomes: ash, burst: powder}
    touched_by: {fire: {becomes: ash, burst: powder}}
  cask:
    name: oil cask
    about: Broken, it spills. Lit, it does worse.
    symbol: "&"
    look: {glyph: "& ", colour: purple}
    traits: [solid]
    broken: {becomes: rubble, burst: spill}
    touched_by: {fire: {becomes: ash, burst: blaze}}
  stall:
    name: wooden stall
    about: Stops a shot but not a throw. Fire runs along it.
    symbol: "="
    look: {glyph: "= ", colour: brown}
    traits: [solid]
    touched_by: {fire: {becomes: ash, zone: fire}}
  straw:
    name: straw
    about: Dry as tinder.
    symbol: '"'
    look: {glyph: '" ', colour: yellow}
    touched_by: {fire: {becomes: ash, zone: fire}}
  sandbags:
    name: sandbags
    about: They stop a shot, and anyone who is flung at them. A grenade goes over.
    symbol: "-"
    look: {glyph: "--", colour: sand}
    traits: [solid]
  door:
    name: door
    symbol: "+"
    look: {glyph: "+ ", colour: brown}
    traits: [solid, opaque, wall, door]
    worked: doorway
  doorway: {name: open door, symbol: "'", look: {glyph: "' ", colour: brown}}
  flag: {name: rallying flag, about: "Stand here once the enemy is beaten off.", look: {glyph: "| ", colour: yellow}}
  lever:
    name: lever
    about: Walk into it to throw it.
    symbol: "/"
    look: {glyph: "/ ", colour: yellow}
    traits: [solid, goal]
    worked: thrown_lever
  thrown_lever: {name: thrown lever, look: {glyph: '\ ', colour: grey}, traits: [solid]}
  lamp:
    name: cold lamp
    about: Walk into it to light it.
    look: {glyph: "()", colour: yellow}
    traits: [solid, goal]
    worked: lit_lamp
  lit_lamp: {name: burning lamp, look: {glyph: "()", colour: white}, traits: [solid]}
  exit: {name: way on, about: "It opens when your work here is done.", symbol: ">", look: {glyph: "> ", colour: white}, traits: [exit]}

zones:
  fire:
    name: fire
    about: It spreads to wood, straw and oil, and is still the fault of whoever lit it.
    look: {glyph: "^^", colour: orange, background: on_fire}
    effect: flames
    lasts: 6 turns
    needs_dry: true
    spreads: true
    touched_by: {ice: {}}
  gas:
    name: gas
    about: Each breath is another dose. Fire clears it.
    look: {glyph: "::", unicode: "░░", colour: green, background: on_gas}
    effect: fumes
    lasts: 8 turns
    touched_by: {fire: {}}
  oil:
    name: oil
    about: Whoever wades through it burns twice as hard.
    look: {glyph: "__", colour: purple, background: on_oil}
    effect: slick
    touched_by: {fire: {zone: fire}}
