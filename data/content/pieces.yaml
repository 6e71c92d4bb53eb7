# Set pieces that several districts use. Each takes the floor, wall and marks of its district.

pieces:
  gate:
    map: ["  #.....#  ",
          " ......... ",
          "...........",
          ".....@.....",
          "...........",
          " ......... ",
          "  #.....#  "]
  den:
    news: Lamplight under a door, and someone counting money.
    map: ["..........",
          ".########.",
          ".#0..u.0#.",
          ".#..@...+.",
          ".#=.....#.",
          ".########.",
          ".........."]
  pawnshop:
    news: Somebody here is open for business.
    map: ["..........",
          ".###+####.",
          ".#......#.",
          ".#=.@.v=#.",
          ".#=....=#.",
          ".####+###.",
          ".........."]
  chapel:
    news: Someone is praying, in the tone of a man disputing a bill.
    map: ["............",
          ".#########..",
          ".#..=.=..#..",
          ".#a..@...+..",
          ".#..=.=.n#..",
          ".#########..",
          "............"]
  cache:
    news: One wall here is newer than the rest, and worse made.
    map: ["...........",
          ".#####.....",
          ".#$c*#..y..",
          ".#*n.%.@...",
          ".#####.....",
          "..........."]
  hoard:
    news: They have been bringing things here, and laying them out in rows.
    map: [" ......... ",
          "..#..y..#..",
          "....$.*....",
          "..x..@..c..",
          "....*.n....",
          "..#.....#..",
          " ......... "]
  sickbed:
    news: Somebody is calling for help, not very loudly.
    map: ["..........",
          ".==...y...",
          ".=d.......",
          "....@.....",
          ".n.....=..",
          ".........."]
