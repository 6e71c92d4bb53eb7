# The Quays: narrow piers, where a push drowns both sides.

districts:
  quays:
    name: Quays
    about: The drowned are climbing the piers and the militia are holding them with boathooks. Relieve three posts, and lead whoever follows you to the way on. Mind the water; a blast throws everyone.
    cell_width: 17
    cell_height: 13
    fill: deep
    floor: planks
    wall: wall
    way: planks
    way_width: 3
    loops: 30%
    scatter: {"=": {patches: 8, size: 2}, ",": {patches: 5, size: 4}, "0": {patches: 3}}
    marks:
      z: {creatures: {drowned: 4}, errand: march}
      Z: {creatures: {drowned: 4}, any: [bloater, gaffer, spitter], errand: march}
      y: {creatures: {drowned: 5}, any: [bloater, spitter, skipjack], errand: wander}
      Y: {creatures: {militia: 1, drowned: 5}, any: [bloater, spitter]}
      x: {any: [gaffer, hullback, skipjack]}
    route:
      - {pieces: landing}
      - {pieces: [pier_head, barricade], task: secure, label: Posts relieved, follow: yes, experience: 10, gives: {frag: 3},
         done: '"About time. We''re with you, grenadier. Try to remember which ones we are."'}
      - {holds: "Y*"}
      - {pieces: [twin_piers, slipway], task: secure, label: Posts relieved, experience: 10, gives: {frag: 3},
         done: '"We can hold it from here. Take these, none of us dares."',
         waves: [{news: '"Grenadier! Behind you!"', creatures: {drowned: 3, skipjack: 2}}]}
      - {holds: "yxpn"}
      - {pieces: [customs, crane], task: secure, label: Posts relieved, experience: 10, done: "The line holds.",
         waves: [{news: "Hands on the planking, all round you. They were waiting underneath.", creatures: {drowned: 9, gaffer: 1, bloater: 1, spitter: 2, skipjack: 2}}]}
      - {pieces: gate}
    asides:
      - {pieces: [cache, hoard]}
      - {pieces: sickbed}
      - {pieces: den}
    tide_after: 600
    tide_every: 50
    tide: {news: "The tide is coming in behind you, and it is not all water.", creatures: {drowned: 4}}

pieces:
  landing:
    map: ["  ........  ",
          " ..=....=.. ",
          "............",
          ".....@......",
          "...*....n...",
          " ..=....... ",
          "  ........  "]
  pier_head:
    news: 'Shouting ahead: "Hold them! Hold them! Where is that grenadier?"'
    map: ["   ......~~~",
          " .....-..~~~",
          "......f.z...",
          "..^....f....",
          "......f.z...",
          " .....-..~~~",
          "   ......~~~"]
  barricade:
    news: 'Shouting ahead: "Hold them! Hold them! Where is that grenadier?"'
    map: [" ........~~ ",
          "....=.fz....",
          "....=.......",
          "..^...f.....",
          "....=.......",
          "....=.fz....",
          " ........~~ "]
  twin_piers:
    news: A post on two piers, with the harbour between them.
    map: ["!...........",
          ".....f.Z....",
          "....~~~~....",
          "..f.~~~~....",
          "...^~~~~....",
          ".....f.Z....",
          "!..........."]
  slipway:
    news: They are walking up the slipway as if they owned it.
    map: ["!......,,~~~",
          "......f,Z,~~",
          ".......,,,,~",
          "...^..f,,,,~",
          ".......,,,,~",
          ".*....f,Z,~~",
          "!......,,~~~"]
  customs:
    news: The last post has its back to the customs house.
    map: [" ....!..... ",
          ".###..f.Z..~",
          ".#*+.......~",
          ".###.^.f...!",
          "..p........~",
          "......f.Z..~",
          " ....!..... "]
  crane:
    news: The last post is under the great crane, next to the powder.
    map: [" !.......~~ ",
          "....f.Z..0..",
          "..##........",
          "..##.^.f...!",
          "..p.........",
          "....f.Z..0..",
          " !.......~~ "]
