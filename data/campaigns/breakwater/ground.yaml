# The ground that only this campaign has.

items:
  steeping: {name: brine, verb: steeps, statuses: {zombie: {for: 4 turns}}}
  vantage: {name: good footing, traits: [helpful], statuses: {focus: {for: 3 turns}}}
  chest_mist: {name: medicine chest, shape: lob, traits: [helpful], radius: 1.5, amount: 4, element: physic}
  spotter: {statuses: {special: {for: 3 turns}}}

  # What catches one of the squad in a side room
  cave_in: {name: fallen beam, about: "is caught under a beam. Blast the barricade three times, or walk into it to dig.", statuses: {pinned: 100%, poison: {amount: 16, every: 1 turn, step: 2}}}
  tendrils: {name: stinging kelp, about: "is caught by the kelp. Blast it three times, or walk into it to hack.", statuses: {pinned: 100%, poison: {amount: 16, every: 1 turn, step: 2}}}
  smoke: {name: smoke, about: "is caught by the burning beams. Blast them three times, or walk into them to drag.", statuses: {pinned: 100%, burn: {amount: 16, every: 1 turn, step: 2}}}
  freed: {name: rescue, traits: [helpful], cures: [pinned, poison, burn]}

terrain:
  hemp: {name: hemp dust, look: {glyph: ". ", unicode: "· ", colour: tan}}
  shed: {name: tarred shed, look: {glyph: "##", colour: brown, background: on_wood}, traits: [solid, opaque, wall]}
  tiles: {name: scrubbed tiles, look: {glyph: ". ", unicode: "· ", colour: pale_blue}}
  ward_wall: {name: ward wall, look: {glyph: "##", colour: pale_blue, background: on_wall}, traits: [solid, opaque, wall]}
  cot: {name: cot, about: "Stops a shot but not a throw.", look: {glyph: "==", colour: white}, traits: [solid]}
  salt: {name: salt crust, look: {glyph: ". ", unicode: "· ", colour: white}}
  salt_heap: {name: salt heap, look: {glyph: "##", colour: white, background: on_sand}, traits: [solid, opaque, wall]}
  brine_pan:
    name: brine pan
    about: Whoever wades in it is a zombie for a while. It slows them, and healing burns them.
    look: {glyph: ", ", colour: pale_green, background: on_water}
    traits: [wet]
    on_enter: steeping
    touched_by: {lightning: {conducts: 70%}}
  flags: {name: worn flagstones, look: {glyph: ". ", unicode: "· ", colour: violet}}
  minster: {name: minster wall, look: {glyph: "##", colour: violet, background: on_wall}, traits: [solid, opaque, wall]}
  shingle: {name: shingle, look: {glyph: ". ", unicode: "· ", colour: pink}}
  coral_head: {name: coral head, look: {glyph: "##", colour: pink, background: on_water}, traits: [solid, opaque, wall]}
  deep: {about: "An enemy or a stranger who is pushed in drowns. Your own people are left downed on the bank."}
  lever: {about: "Walk into it to throw it. Then only those who are already marked will come.", toil: 0}
  flag: {about: "Whoever you are escorting is safe here."}
  firing_step:
    name: firing step
    about: Step onto it, and your next throw is half as hard again. For everyone in it.
    look: {glyph: "_ ", colour: tan}
    on_enter: vantage
  signal_post:
    name: signal post
    about: Step onto it, and for three turns the battery is watching for your flare.
    look: {glyph: "| ", colour: pink}
    on_enter: spotter
  medicine_chest:
    name: medicine chest
    about: Any shot or blast bursts it into healing mist, which burns a zombie.
    look: {glyph: "+ ", colour: pink}
    traits: [solid]
    broken: {becomes: rubble, burst: chest_mist}

  # Each of these takes three stages to clear. A stage is one blast, or three turns by hand.
  barricade:
    name: barricade
    about: Three blasts clear it. Three turns of digging do as much as one.
    look: {glyph: "XX", colour: tan}
    traits: [solid, goal]
    toil: 2 turns
    worked: timbers
    broken: {becomes: timbers}
  timbers: {like: barricade, name: shaken barricade, about: "Two more blasts, or three turns of digging for each.", look: {glyph: "Xx"}, worked: splinters, broken: {becomes: splinters}}
  splinters: {like: barricade, name: splintered barricade, about: "One more blast, or three turns of digging.", look: {glyph: "xx"}, worked: rubble, broken: {becomes: rubble}}
  growth: {like: barricade, name: kelp growth, about: "Three blasts clear it. Three turns of hacking do as much as one.", look: {colour: green}, worked: stalks, broken: {becomes: stalks}}
  stalks: {like: growth, name: torn kelp, about: "Two more blasts, or three turns of hacking for each.", look: {glyph: "Xx"}, worked: stump, broken: {becomes: stump}}
  stump: {like: growth, name: kelp stump, about: "One more blast, or three turns of hacking.", look: {glyph: "xx"}, worked: rubble, broken: {becomes: rubble}}
  burning_beams: {like: barricade, name: burning beams, about: "Three blasts clear them. Three turns of dragging do as much as one.", look: {colour: orange, background: on_fire}, worked: rafters, broken: {becomes: rafters}}
  rafters: {like: burning_beams, name: charred beams, about: "Two more blasts, or three turns of dragging for each.", look: {glyph: "Xx"}, worked: embers, broken: {becomes: embers}}
  embers: {like: burning_beams, name: smouldering beams, about: "One more blast, or three turns of dragging.", look: {glyph: "xx"}, worked: ash, broken: {becomes: ash}}
