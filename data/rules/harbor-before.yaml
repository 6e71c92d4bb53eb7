# Friendly fire as a single switch, which the layered `siege` policy replaces. The switch stops an
# ally's bullets and forgets everything else, so a squad's own grenades kill its medic.
# `dangerclose check harbor-before` says what players will hate about it.
version: 1

mode: harbor-before

settings:
  revive_bubble: 0s

modes:
  harbor-before:
    like: siege
    description: Allies are safe from direct fire alone, and nothing guards a revive
    friendlies_break_revives: yes
    ally: {direct: 0%, splash: 100%, dot: 100%, displacement: 100%}
