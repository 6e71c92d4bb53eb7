statuses:                  # the keys are in dangerclose-rules(5)
  tarred:
    description: wades slowly, and burns well
    type: debuff
    stacking: refresh
    duration: 6 turns
    modifiers: {move_time: +100%}
    elements: {fire: +50%}

overlays:
  tarred: {mark: "7", symbols: "≋", colour: brown, gravity: 58, word: tarred}

items:
  tar:                     # a grenade: the policy, the forecast and the bots need nothing more
    name: tar pot
    about: Hot pitch. Follow it with fire.
    class: grenade
    look: {glyph: "(", colour: brown}
    price: 6
    shape: lob
    range: 6
    radius: 1.5
    amount: 20
    statuses: {tarred: {for: 8 turns}}
  ladle:                   # without a class, a creature's trick
    {name: ladle of pitch, verb: flings pitch at, shape: shot, range: 4, cooldown: 6 turns, statuses: {tarred: 80%}}
  firebomb: {range: 8}     # a patch: the rest of the shipped row stays

creatures:
  caulker:
    like: drowned          # a copy, with these changes
    name: caulker
    about: Tars whoever it can reach, for the next fire to find.
    look: {glyph: K, colour: red}
    stats: {hp: 30, defense: 2}
    uses: [claw, ladle]
    temper: {habits: [pack], distance: 3}
    part: {drops: {tar: 50%}}

districts:
  tarworks:
    name: Tarworks
    about: Vats of pitch and miles of hemp. Save the boilermen, and mind the sparks.
    fill: house
    floor: planks
    wall: brick
    way: cobbles
    scatter: {'"': {patches: 10, size: 6}}
    marks:
      z: {creatures: {drowned: 6, caulker: 2}, errand: march}
    route:                 # from the west, a stop to a cell
      - {holds: "*"}
      - {pieces: tar_shed, task: secure, label: Save the shed, follow: yes, experience: 15}
      - {pieces: gate}
    supplies: {tar: 3, frag: 2}

pieces:
  tar_shed:
    news: Somebody is holding the shed door with a marlinspike.
    map: ["..........",
          ".####.....",
          ".#p^.f..z.",
          ".####.....",
          ".........."]

campaigns:
  pitch:
    name: Pitch and Toss
    with:                  # a layer that applies only in this campaign
      campaign: {districts: [quays, tarworks, lighthouse]}
