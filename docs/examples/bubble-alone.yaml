# For the study: the single switch of harbor-before, with the revive bubble left on.
version: 1

mode: bubble-alone

modes:
  bubble-alone:
    like: siege
    description: Allies are safe from direct fire alone, and a bubble guards a revive
    friendlies_break_revives: yes
    ally: {direct: 0%, splash: 100%, dot: 100%, displacement: 100%}
