# The Sea Wall: a big melee, many friends and a long drop.

districts:
  sea_wall:
    name: Sea Wall
    about: Everyone who can still stand is on the wall. Reach the bastion and hold it through three waves. It is forty feet down on either side, for them and for us.
    columns: 4
    rows: 1
    cell_width: 21
    cell_height: 17
    fill: ledge
    floor: floor
    wall: wall
    way: floor
    way_width: 5
    scatter: {"-": {patches: 8, size: 3}, "0": {patches: 3}, ",": {patches: 4, size: 5}}
    marks:
      z: {creatures: {drowned: 9, hullback: 1}, any: [wraith, gaffer, bellman], picks: 2, errand: march}
      y: {creatures: {drowned: 5}, any: [wraith, jelly, skipjack], picks: 2, errand: march}
      G: {creatures: {gunner: 1}}
      k: {creatures: {cook: 1}}
    route:
      - {pieces: wall_stairs}
      - {pieces: [battery, broken_span], task: secure, label: Save the battery, follow: yes, experience: 20, gives: {frag: 5},
         done: "The battery is saved. The gunner wants a word."}
      - pieces: [bastion, horn_work]
        task: secure
        label: Reach the bastion
        experience: 40
        gives: {frag: 2, healing: 1}
        done: The sea draws back. For a moment there is only the wind.
        waves:
          - {news: "The first wave comes over the parapet.", creatures: {drowned: 18, gaffer: 2, bloater: 2, skipjack: 4}}
          - {news: "The second wave. This one has shields.", creatures: {drowned: 12, hullback: 5, bombardier: 2, lamprey: 5}}
          - {news: "A bell tolls under the water. The third wave.", creatures: {drowned: 12, revenant: 7, bellman: 1, wraith: 2}}
      - {pieces: gate, holds: "*n"}
    supplies: {frag: 7, concussion: 3, firebomb: 2, oil: 1, frost: 1, healing: 2, salts: 1, herring: 1, bandage: 1}
    muster: 6
    tide_after: 350
    tide_every: 50
    tide: {news: "Spray comes over the wall behind you, and gets to its feet.", creatures: {drowned: 4, wraith: 1}}

pieces:
  wall_stairs:
    map: ["  ####.....####  ",
          "  #k.'.....'.u#  ",
          "  ####.....####  ",
          ".................",
          "....*...@........",
          ".................",
          "  --.--...--.--  "]
  battery:
    news: The battery is overrun. The crew are fighting with rammers.
    map: ["    --.-.-.--      ",
          "  ....0.....0....  ",
          ".........f.y.......",
          "....G.^...f........",
          ".........f.z.......",
          "  ..*............  ",
          "    --.-.-.--      "]
  broken_span:
    news: The wall is breached. The battery crew hold what is left of it.
    map: ["  ......::::.....  ",
          "..G.......f.z......",
          "...^.....f.........",
          "........:::........",
          "..0....:::::.......",
          "..*.......f.y......",
          "  ......::::.....  "]
  bastion:
    news: The bastion. They cheer when they see you, and then they spread out.
    map: ["     ..!...!..     ",
          "   .............   ",
          "  ..--.f...f.--..  ",
          " ...-.........-... ",
          "......0.....0......",
          "........f^.........",
          "..........f........",
          " ...-..*...*..-... ",
          "  ..--.f...f.--..  ",
          "   .............   ",
          "     ..!...!..     "]
  horn_work:
    news: The bastion. They cheer when they see you, and then they spread out.
    map: [" .!..         ..!. ",
          " .....       ..... ",
          "  ...f..---..f...  ",
          "   .............   ",
          "......*f.^..*......",
          "...........f.......",
          "....0.........0....",
          "   ..f..---..f..   ",
          "  ......:::......  ",
          " .....       ..... ",
          " .!..         ..!. "]
