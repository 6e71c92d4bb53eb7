# The Lighthouse: the Admiral turns your squad against itself, and hides behind hostages.

districts:
  lighthouse:
    name: Lighthouse
    about: The Admiral has put out the lamp and holds the keeper's family. Cross the rocks, put him down and light it. He will use everyone you care about as a shield.
    columns: 3
    rows: 2
    cell_width: 19
    cell_height: 15
    fill: deep
    floor: floor
    wall: whitewash
    way: shallow
    rooms: round
    way_width: 3
    scatter: {",": {patches: 6, size: 8}, "#": {patches: 4}}
    marks:
      z: {creatures: {drowned: 4, revenant: 2}, any: [siren, hag, bellman, wraith], errand: march}
      y: {creatures: {drowned: 6, hullback: 1}, any: [gaffer, siren, hag, lamprey], picks: 2, errand: wander}
      Y: {creatures: {militia: 1, drowned: 5, hullback: 1, lamprey: 2}, any: [gaffer, siren, hag]}
      x: {any: [coral, wraith]}
      N: {creatures: {snatcher: 1}}
      A: {creatures: {admiral: 1, drowned: 3, hullback: 1}}
      L: {terrain: lamp, landmark: heart}
    route:
      - {holds: "a*"}
      - {pieces: [wreck, cottage], task: secure, label: Cross the rocks, follow: yes, experience: 25, gives: {frag: 5},
         done: '"He has the rest of them in the tower. Please look where you throw."'}
      - {holds: "Yx*n"}
      - {pieces: tower, task: slay, label: Sink the Admiral, done: "The Admiral looks, for a moment, relieved. Then he is only water."}
      - {pieces: lamp_room, task: work, label: Light the lamp, done: "The wick catches."}
    asides:
      - {pieces: hoard}
    supplies: {frag: 6, firebomb: 1, shock: 1, frost: 1, sleep: 1, healing: 1, salts: 1, tonic: 1, bandage: 1}
    muster: 6
    tide_after: 350
    tide_every: 40
    tide: {news: "The causeway is going under behind you.", creatures: {drowned: 4, revenant: 1}}

pieces:
  wreck:
    news: The Admiral's flagship, forty years on the rocks. There are people tied to the ribs.
    map: ["  ,,.........,,  ",
          " ,..=.=.=.=.=.., ",
          ".....__f_z__.....",
          "..^._pN______....",
          ".....__fpz__.....",
          " ,..=.=.=.=.=.., ",
          "  ,,.........,,  "]
  cottage:
    news: The keeper's cottage. The door has been taken off, quite carefully.
    map: ["  .............  ",
          "..######.........",
          "..#p.*.#.f.z.....",
          "..#.^............",
          "..#pN....f.z.....",
          "..######....&....",
          "  .............  "]
  tower:
    news: '"Ah, the artillery," says the Admiral. "Do throw. I have arranged everyone for you."'
    map: [".................",
          "....####.####....",
          "..###..p.p..###..",
          "..#..N..A..N..#..",
          ".##.#.p...p.#.##.",
          "........@........",
          ".....f.....f.....",
          ".##.#...f...#.##.",
          "..#..*.....n..#..",
          "..###.......###..",
          "....####.####....",
          "................."]
  lamp_room:
    map: ["...........",
          "..###+###..",
          "..#.....#..",
          "..+..L..+..",
          "..#.....#..",
          "..###+###..",
          "..........."]
