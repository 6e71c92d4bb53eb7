version: 1
mode: gentle
settings:
  fFriendHitTimer: 8s
  splash_edge: 40%
  risky_guard: no
roles: [envoy]
elements: [acid]
attributes: [luck]
modes:
  gentle:
    like: siege
    description: Nobody shoves an ally
    friendlies_break_revives: yes
    self: 10%
    ally:
      splash: {damage: 50%, status: 20%, knockback: 0%, edge: 5%}
    roles:
      envoy: {direct: 1%, dot: 2%}
  roles:
    roles: {pet: none}
statuses:
  corrode:
    description: Eats through armour
    aliases: [rust]
    type: damage_over_time
    stacking: stack
    cap: 3
    amount: 12
    every: 1 turn
    step: 2
    element: acid
    modifiers: {defense: -50%, luck: -10%}
    elements: {fire: +25%}
    resists: {sleep: 100%}
    prevents: [regen]
    forbids: [travel]
    stumble_after: 4
    raise_hp: 5%
    overlay: poison
    look: toad
    flags: [ends_on_blow]
  gloom: {like: blind, duration: forever}
