# The Cisterns: dark and wet. Gas lingers and lightning spreads.

districts:
  cisterns:
    name: Cisterns
    about: Open three sluices and drain the way to the wall. It is dark, so they will be close when you see them. Lightning reaches everyone in a pool, and gas has nowhere to go.
    cell_width: 17
    cell_height: 13
    fill: vault
    floor: slime
    wall: vault
    way: shallow
    rooms: cave
    way_width: 2
    loops: 60%
    sight_limit: 5
    scatter: {",": {patches: 14, size: 14}, ";": {patches: 5, size: 4}, "~": {patches: 5, size: 3}}
    marks:
      z: {creatures: {drowned: 3, lamprey: 2}, any: [siren, hag, jelly, bloater, bloater], errand: march}
      y: {creatures: {drowned: 4, lamprey: 3}, any: [bloater, jelly, spitter, hag], picks: 2, errand: wander}
      Y: {creatures: {militia: 1, drowned: 4, lamprey: 3}, any: [bloater, jelly]}
      x: {any: [coral, hag, siren]}
      e: {terrain: shallow, creatures: {eel: 1}}
      C: {creatures: {coral: 1}}
      g: {zone: marsh_gas}
    route:
      - {holds: "*"}
      - {pieces: [settling_pool, bridal_pool], task: work, label: Sluices opened, experience: 18, gives: {frag: 3}, done: "The water drops an inch."}
      - {holds: "Yep*"}
      - {pieces: [culvert, pump_room], task: work, label: Sluices opened, experience: 18, gives: {frag: 3},
         waves: [{news: "The sluice opens, and what was pressed against it comes through.", creatures: {drowned: 6, lamprey: 4, bloater: 2}}]}
      - {holds: "Yxen"}
      - {pieces: great_cistern, task: work, label: Sluices opened, experience: 18, done: "With a long swallow, the cisterns begin to drain.",
         waves: [{news: "Something starts to sing.", creatures: {drowned: 8, lamprey: 5, siren: 2, jelly: 1}}]}
      - {pieces: gate}
    asides:
      - {pieces: hoard}
      - {pieces: [chapel, sickbed]}
      - {pieces: [den, cache]}
    supplies: {frag: 5, shock: 3, gas: 1, healing: 1, antidote: 1, tonic: 1, herring: 1, bandage: 1}
    muster: 4
    tide_after: 500
    tide_every: 50
    tide: {news: "The water is rising behind you.", creatures: {drowned: 3, lamprey: 2}}

zones:
  marsh_gas:
    name: marsh gas
    about: It has been here for years, and will stay until somebody burns it off.
    look: {glyph: "::", unicode: "░░", colour: dark_green, background: on_gas}
    effect: fumes
    touched_by: {fire: {}}

pieces:
  settling_pool:
    news: One wide pool, and everybody standing in it.
    map: [" ...,,,,... ",
          "..,,f,z,,,..",
          "#.,,,,,,e,,.",
          "/.,,,f,,,,,.",
          "#.,,,,,,,,,.",
          "..,,f,z,,,..",
          " ...,,,,... "]
  bridal_pool:
    news: A woman in white is waiting by the sluice. She has been waiting for some time.
    map: [" ...f.z.... ",
          "..C.,,,,....",
          "#..,,~~,,...",
          "/..,,~~e,...",
          "#...,,,,....",
          "....f.z.....",
          " .......... "]
  culvert:
    news: The air is green here.
    map: ["....gg.....!",
          ".###gg###...",
          "#..,f,z,,,..",
          "/..,,,,,e,..",
          "#.p,f,z,,,..",
          ".###..###...",
          "...........!"]
  pump_room:
    news: The pump crew are still at their post, up on the pipes.
    map: ["!...,,,,...!",
          "..#.,~~,.#..",
          "..p.f,z,....",
          "#/..,,,,e...",
          "..p.f,z,....",
          "..#.,~~,.#g.",
          "....,,,,.gg."]
  great_cistern:
    news: Pillars, going up out of sight. Every drip comes back three times.
    map: ["!.,,,,,,,,.!",
          ".,#,,#,,#,,.",
          ".,,,f,z,e,,.",
          "#..,,,,,,,,.",
          "/..,,~~,,,,.",
          "#..,f,z,,,,.",
          ".,#,,#,C#,,.",
          "!.,,,,,,,,.."]
