# Each level offers three of these. All of them change how you throw.

perks:
  long_arm: {name: Long Arm, range: 2, about: "Throw two tiles farther, and reach a crowd before it reaches your friends."}
  big_bang: {name: Double Charge, radius: 0.5, about: "Every blast is half a tile wider. For everyone."}
  tight_packing: {name: Tight Packing, radius: -0.5, amount: 40%, about: "Blasts are half a tile narrower and 40% harder."}
  short_fuse: {name: Short Fuse, fuse: -1 turn, about: "Fuses are a turn shorter. Nobody steps out of a frag, on either side."}
  shaped: {name: Shaped Charge, traits: [shaped], about: "A blast spares the half that faces you. Land it just past your own line."}
  sticky: {name: Tar and Feathers, traits: [sticky], amount: 10%, about: "A fused grenade clings to the enemy that it lands on, and is 10% harder."}
  warning: {name: Parade Voice, traits: [warning], about: "Militia and townsfolk run from your fuses as the squad does."}
  thrift: {name: Thrift, traits: [thrift], about: "A grenade that kills three enemies and harms no friendly comes back to you."}
  heave: {name: Heave Ho, push: 1, about: "Blasts push a tile farther. Look where the water is."}
  quick_hands: {name: Quick Hands, time: -50%, about: "A throw takes half a turn."}
  slow_burn: {name: Slow Burn, linger: 75%, amount: 10%, about: "Your fire and gas last 75% longer, and blasts are 10% harder."}
  danger_close: {name: Danger Close, self_percent: 0%, range: -1, amount: 20%, about: "Your own blasts cannot hurt you and are 20% harder. You throw a tile shorter."}
