# What a status's `look` draws its bearer as. The id of a creature is a look too.
looks:
  toad: {glyph: t, colour: lime}

# What a status shows in the column beside whoever has it. A status names its entry with
# `overlay`, or else by its own name; one with no entry shows its initial.
#
#   mark     one ASCII character, which no other overlay has
#   frames   up to four characters, shown in turn when animation is on
#   colour   a name from themes.yaml
#   tint     a colour for the creature itself
#   gravity  0 to 100: the gravest of several is shown first
#   word     how the log says it: "You are poisoned"
overlays:
  doom: {mark: X, colour: red, gravity: 98, word: doomed}
  stone: {mark: "[", colour: grey, tint: grey, gravity: 96, word: turned to stone}
  berserk: {mark: "!", colour: red, gravity: 94, word: berserk}
  sleep: {mark: z, frames: zZ, colour: pale_blue, gravity: 92, word: asleep}
  confuse: {mark: "?", colour: magenta, gravity: 90, word: confused}
  burn: {mark: "^", frames: '^"', colour: orange, gravity: 86, word: burning}
  poison: {mark: o, frames: .oO, colour: green, gravity: 84, word: poisoned}
  freeze: {mark: "#", colour: cyan, tint: pale_blue, gravity: 82, word: frozen}
  paralysis: {mark: "=", colour: gold, gravity: 80, word: paralysed}
  zombie: {mark: '\', colour: pale_green, tint: pale_green, gravity: 78, word: a zombie}
  blind: {mark: "&", colour: dark_grey, gravity: 76, word: blind}
  tiny: {mark: "`", colour: lime, gravity: 74, word: tiny}
  shock: {mark: "*", frames: "*'", colour: yellow, gravity: 70, word: shocked}
  silence: {mark: x, colour: violet, gravity: 64, word: silenced}
  fear: {mark: ";", colour: purple, gravity: 62, word: afraid}
  oil: {mark: ",", colour: brown, gravity: 60, word: oiled}
  weaken: {mark: "-", colour: pink, gravity: 56, word: weakened}
  heavy: {mark: v, colour: tan, gravity: 54, word: weighed down}
  slow: {mark: "<", colour: blue, gravity: 52, word: slowed}
  dizzy: {mark: "~", colour: amber, gravity: 50, word: dizzy}
  reflect: {mark: /, colour: white, gravity: 40, word: reflecting spells}
  autoraise: {mark: $, colour: gold, gravity: 36, word: proof against one death}
  concentrate: {mark: ":", colour: violet, gravity: 34, word: concentrating}
  haste: {mark: ">", colour: cyan, gravity: 30, word: hasted}
  focus: {mark: "'", colour: white, gravity: 28, word: focused}
  protect: {mark: "]", colour: pale_blue, gravity: 26, word: protected}
  shell: {mark: "}", colour: teal, gravity: 24, word: warded}
  regen: {mark: +, colour: lime, gravity: 20, word: regenerating}
  special: {mark: "{", colour: pink, gravity: 16, word: empowered}
  warm: {mark: (, colour: orange, gravity: 14, word: warm}
  eat: {mark: "%", colour: tan, gravity: 10, word: eating}

  # These three are no statuses, but are shown in the same place.
  bubble: {mark: ), colour: cyan, gravity: 100, word: in a revive bubble}
  downed: {mark: _, colour: danger, tint: danger, gravity: 99, word: downed}
  held: {mark: "8", colour: warning, gravity: 97, word: held hostage}
