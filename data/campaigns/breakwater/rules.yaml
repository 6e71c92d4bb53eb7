# The rules of a board. Nothing is rolled: a blow lands unless its striker is blind, and a status
# always takes. Each status is tuned to change a shown act or a number within a turn or two.

elements: [iron, physic]

settings:
  splash_edge: 15%        # so a throw that spares a friend barely hurts whoever is on them
  friend_hit_gap: 0       # a frag bursts as its turn ends, and the next throw is another hit
  combat_grace: 0         # the calm after a fight is outside it
  min_hit_chance: 0%
  modifier_floor: -100%
  bleedout: 5 turns
  bleedout_per_hit: 1 turn
  bleedout_per_fall: 1 turn
  fall_limit: 3
  spare_downed: no        # or leaving someone lying would make a throw safe
  revive_time: 1 turn     # so only a blow that is already shown can break it
  revive_hp: 50%
  revive_invulnerability: 1 turn
  lockout_immunity: 2 turns

statuses:
  blind: {modifiers: {accuracy: -100%}, description: "Every blow and shot misses, though a blast, a breath or an arc still lands"}
  concentrate: {flags: [ends_on_attack, costs_turn], description: "Costs a turn; the next attack is twice as hard"}
  dizzy: {modifiers: {evasion: 0%, attack: -50%}, description: Hits half as hard}
  fear: {modifiers: {attack: 0%, defense: 0%}, forbids: [attack, spell_attack], description: "Dares not attack, and backs away"}
  focus: {modifiers: {accuracy: 0%}, description: The next attack is half as hard again}
  freeze: {elements: {iron: +50%}, description: "Cannot move, and takes half as much again from iron"}
  heavy: {modifiers: {move_time: +100%}, description: Rests a turn after each step}
  paralysis: {forbids: [attack, move, travel], description: "Cannot strike, shoot, throw or step"}
  shock: {stumble_after: 1, elements: {lightning: +50%}, description: "Loses every second step, and takes half as much again from lightning"}
  slow: {description: Rests a turn after each attack}
  stone: {duration: 3 turns, flags: [risky, lockout, unscaled], description: "Cannot act, and no blow ends it"}
  weaken: {modifiers: {attack: -25%}, description: "Has a quarter less max HP, and hits a quarter less hard"}
  tiny: {modifiers: {attack: -175%}, description: "A toad, who casts nothing, throws nothing helpful and is all but harmless, even when berserk"}
  zombie: {modifiers: {attack: -25%}, elements: {physic: +150%}, description: "Rests after each step, hits a quarter less hard, takes no poison, and is burnt by healing, most of all by mist"}
  protect: {modifiers: {defense: +200%}, description: Has three times its armour}
  shell: {elements: {iron: -50%, fire: -50%, ice: -50%, lightning: -50%}, description: "Takes half from iron, fire, frost and lightning"}
  tonic: {resists: {poison: 100%, zombie: 100%, weaken: 100%, paralysis: 100%, confuse: 100%, berserk: 100%}}
  autoraise: {raise_hp: 50%}
  shroud:
    description: Takes a fifth of the harm from mist, until a sailmaker falls
    type: buff
    stacking: refresh
    duration: 6 turns
    elements: {physic: -200%}   # a zombie's is +150%
    overlay: shroud
  pinned:
    description: Trapped until what holds it is cleared away
    type: debuff
    stacking: ignore
    duration: forever
    forbids: [move, travel]
    overlay: pinned
    flags: [unscaled, until_cured]

overlays:
  shroud: {mark: P, symbols: "∏", colour: white, gravity: 93, word: shrouded against mist}
  pinned: {mark: "0", symbols: "⊥", colour: tan, gravity: 95, word: trapped}
