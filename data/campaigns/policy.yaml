# The friendly-fire policy of the campaigns after `classic`, which is the case study's. A blast on
# your own side costs less blood than on an enemy, and a whole hit of patience.

mode: layered

modes:
  layered:
    description: Blasts do 65% to your side. Shots pass the squad, and a stray one hits a friend
    friendlies_break_revives: no
    self: {direct: 50%, splash: 50%, dot: 50%, displacement: 50%}
    ally: {direct: 0%, splash: 65%, dot: 65%, displacement: 65%}
    friend: {direct: 100%, splash: 65%, dot: 65%, displacement: 65%}

basics: {foes_mode: full}
