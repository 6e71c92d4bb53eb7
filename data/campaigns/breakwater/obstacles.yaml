# Work for a grenade outside a fight. Each obstacle takes two throws, or a long dig by hand, and
# somebody is trapped beside it who forgives only three.

items:
  cave_in: {name: fallen beam, about: "runs ahead, and is caught under a beam. Blast the barricade, or walk into it to dig.", statuses: {pinned: 100%, poison: {amount: 10, every: 2 turns, step: 1}}}
  tendrils: {name: stinging kelp, about: "runs ahead, and is caught by the kelp. Burn or blast it, or walk into it to hack.", statuses: {pinned: 100%, poison: {amount: 20, every: 1 turn, step: 1}}}
  smoke: {name: smoke, about: "runs ahead, and is caught by the burning beams. Use frost or a blast, or walk into them to drag.", statuses: {pinned: 100%, burn: {amount: 20, every: 1 turn, step: 1}}}
  freed: {name: rescue, traits: [helpful], cures: [pinned, poison, burn]}

terrain:
  barricade:
    name: barricade
    about: Two blasts clear it. By hand it is two long digs, with the tide coming.
    look: {glyph: "XX", colour: tan}
    traits: [solid, goal]
    toil: 12 turns
    worked: splinters
    broken: {becomes: splinters}
  splinters:
    like: barricade
    name: splintered barricade
    about: One more blast, or one more long dig.
    look: {glyph: "Xx"}
    worked: rubble
    broken: {becomes: rubble}
  growth:
    name: kelp growth
    about: Two fires or two blasts clear it. By hand it is two long spells of hacking.
    look: {glyph: "XX", colour: green}
    traits: [solid, goal]
    toil: 12 turns
    worked: stump
    broken: {becomes: stump}
    touched_by: {fire: {becomes: stump}}
  stump:
    like: growth
    name: kelp stump
    about: One more fire or blast, or more hacking.
    look: {glyph: "Xx"}
    worked: ash
    broken: {becomes: ash}
    touched_by: {fire: {becomes: ash}}
  burning_beams:
    name: burning beams
    about: Frost or a blast knocks the fire down, and a second puts it out. By hand it is slow work.
    look: {glyph: "XX", colour: orange, background: on_fire}
    traits: [solid, goal]
    toil: 12 turns
    worked: embers
    broken: {becomes: embers}
    touched_by: {ice: {becomes: embers}}
  embers:
    like: burning_beams
    name: smouldering beams
    about: One more frost or blast, or more dragging.
    look: {glyph: "Xx"}
    worked: ash
    broken: {becomes: ash}
    touched_by: {ice: {becomes: ash}}

pieces:
  blocked_lane:
    news: Somebody has barricaded the lane, very thoroughly, against the wrong side.
    map: ["...........",
          "...#####...",
          "...##B##...",
          "....!......",
          "..........."]
  blocked_door:
    news: There is knocking behind the barricade, and it is in time with a hymn.
    map: ["...........",
          "......####.",
          ".....!#p.#.",
          "......B=*#.",
          "......####.",
          "..........."]
  kelp_gate:
    news: Kelp has grown over the way, and it is still growing.
    map: ["...........",
          "...#####...",
          "...##T##...",
          "....;;!;...",
          "..........."]
  kelp_well:
    news: Something green has come up the well, and three militia are hacking at it. They are not in a fight, and will forgive nothing.
    map: ["...........",
          "....,!,....",
          "...f,T,f...",
          "....,f,....",
          "..........."]
  house_fire:
    news: A roof has come down across the way, alight.
    map: ["...........",
          "...#####...",
          "...##F##...",
          "......!....",
          "..........."]
  bucket_line:
    news: A roof has come down, alight, and a bucket line is losing. They are not in a fight, and will forgive nothing.
    map: ["...........",
          "....f.!....",
          ".....F.f...",
          "....f......",
          "..........."]
  work_party:
    news: A work party is picking at a barricade. They are not in a fight, and will forgive nothing.
    map: ["...........",
          "....f!.....",
          "...==B==...",
          "....f.f....",
          "..........."]
