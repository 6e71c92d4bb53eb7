# What a status's `look` draws its bearer as. The id of a creature is a look too.
looks:
  toad: {glyph: t}

# What a status shows above whoever has it, or beside them in small tiles. A status names its entry with
# `overlay`, or else by its own name; one with no entry shows 3 if it is harmful, or else 4.
#
#   mark     one ASCII character, which no other overlay has. Avoid N, E, S, W, n, e, s, w, A, H, x, *, [ and ], which are acts and the aim
#   frames   up to four ASCII characters, shown in turn when animation is on
#   symbols  the same for a UTF-8 locale; the first is its mark
#   picture  up to four frames of three characters each, end to end, with _ for a blank. The close view shows it
#            in a UTF-8 locale, where there is room
#   colour   a name from themes.yaml
#   tint     a colour for the creature's body; its tag keeps the colour of its side
#   gravity  0 to 100: the gravest of several is shown first
#   word     how the log says it: "You are poisoned"
#   label    what the panel and the help call it, if not by its name
overlays:
  doom: {mark: D, symbols: "†", picture: "_†_", colour: red, gravity: 98, word: doomed}
  stone: {mark: "#", symbols: "◘", colour: grey, tint: grey, gravity: 96, word: turned to stone}
  berserk: {mark: "!", symbols: "‼", picture: "‼_‼_‼_", colour: red, gravity: 94, word: berserk}
  sleep: {mark: z, symbols: "☾", picture: "☾z_☾zZ", colour: pale_blue, gravity: 92, word: asleep}
  confuse: {mark: "?", symbols: "?", picture: "_?___?_¿_?__", colour: magenta, gravity: 90, word: confused}
  burn: {mark: "^", symbols: "♨", picture: "^♨^ʌ♨ʌ", colour: orange, gravity: 86, word: burning}
  poison: {mark: o, symbols: "°∘", picture: "°o°o°∘∘°o", colour: green, gravity: 84, word: poisoned}
  freeze: {mark: "|", symbols: "❄", picture: "❄❄❄", colour: cyan, tint: pale_blue, gravity: 82, word: frozen in place}
  paralysis: {mark: "=", symbols: "≠", colour: gold, gravity: 80, word: paralysed}
  zombie: {mark: '\', symbols: "‡", colour: pale_green, tint: pale_green, gravity: 78, word: zombified}
  blind: {mark: "&", symbols: "▒", picture: "▒▒▒░▒▓▓▒░", colour: dark_grey, gravity: 76, word: blind}
  tiny: {mark: "`", symbols: "∝", colour: lime, tint: lime, gravity: 74, word: tiny}
  shock: {mark: Z, symbols: "ϟ↯", picture: "ϟ_ϟ˙_ϟϟ_˙", colour: yellow, gravity: 70, word: shocked}
  silence: {mark: M, symbols: "∅", colour: violet, gravity: 64, word: silenced}
  fear: {mark: ";", symbols: "¡", colour: purple, gravity: 62, word: afraid}
  oil: {mark: ",", symbols: "♠", colour: brown, gravity: 60, word: oiled}
  weaken: {mark: "-", symbols: "▽", colour: pink, gravity: 56, word: weakened}
  heavy: {mark: v, symbols: "▼", colour: tan, gravity: 54, word: weighed down}
  slow: {mark: "<", symbols: "«", colour: blue, gravity: 52, word: slowed}
  dizzy: {mark: "~", symbols: "∞", colour: amber, gravity: 50, word: dizzy}
  reflect: {mark: /, symbols: "◊", colour: white, gravity: 40, word: reflecting spells}
  autoraise: {mark: $, symbols: "☥", colour: gold, gravity: 36, word: proof against one death}
  concentrate: {mark: ":", symbols: "◎", colour: violet, gravity: 34, word: concentrating}
  haste: {mark: ">", symbols: "»", colour: cyan, gravity: 30, word: hasted}
  focus: {mark: "'", symbols: "⊙", colour: white, gravity: 28, word: focused}
  protect: {mark: U, symbols: "⊓", colour: pale_blue, gravity: 26, word: protected}
  shell: {mark: "}", symbols: "Ω", colour: teal, gravity: 24, word: warded}
  regen: {mark: +, symbols: "♥", colour: lime, gravity: 20, word: regenerating}
  special: {mark: "{", symbols: "★", colour: pink, gravity: 16, word: empowered, label: empowered}
  tonic: {mark: T, symbols: "¤", colour: magenta, gravity: 15, word: fortified}
  warm: {mark: (, symbols: "☼", colour: orange, gravity: 14, word: warm}
  eat: {mark: "%", symbols: "∴", colour: tan, gravity: 10, word: eating, label: eating}

  # These four are no statuses, but are shown in the same place.
  bubble: {mark: ), symbols: "∩", picture: "╭∩╮", colour: cyan, gravity: 100, word: in a revive bubble}
  invulnerable: {mark: I, symbols: "◈", colour: white, gravity: 100, word: invulnerable}
  downed: {mark: _, colour: danger, gravity: 99, word: downed}
  held: {mark: '"', symbols: "⊂", colour: warning, gravity: 97, word: held hostage}
