# The friendly-fire policy of the campaigns after `classic`. Hits on your own side cost less blood
# than under `siege`, and exactly as much patience.

mode: layered

modes:
  layered:
    description: Shots pass your side, and blasts fade fast on it, most of all on medics and pets
    friendlies_break_revives: no
    self: {direct: 50%, splash: 50%, dot: 50%, displacement: 50%}
    ally: {direct: 0%, splash: {damage: 35%, status: 35%, knockback: 35%, edge: 10%}, dot: 35%, displacement: 35%}
    friend: {direct: 0%, splash: {damage: 35%, status: 35%, knockback: 35%, edge: 10%}, dot: 35%, displacement: 35%}
    roles:
      medic: {direct: 0%, splash: {damage: 20%, status: 20%, knockback: 0%, edge: 10%}, dot: 20%, displacement: 20%}
      pet: {direct: 0%, splash: {damage: 20%, status: 20%, knockback: 20%, edge: 10%}, dot: 20%, displacement: 20%}

basics: {foes_mode: full}
