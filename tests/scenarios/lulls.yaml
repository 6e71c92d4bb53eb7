# For breakwater.play: two fights of one turn, and then a boss.

districts:
  quays: {boards: [{task: hold, label: Hold, turns: 1, reward: no}, {task: hold, label: Hold, turns: 1, reward: no}]}
  reef: {boards: [{pieces: nest, task: slay, label: Slay, reward: no}]}
campaign: {districts: [quays, reef], nerve: 3}
