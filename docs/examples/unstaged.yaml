# For the study: a mod of Harbor Siege with the same creatures and tasks, placed by the generator on open ground.
districts:
  mole:
    boards:
      - {task: secure, label: Hold the steps, reward: no, people: {creatures: {militia: 2}}, enemies: {creatures: {drowned: 3}}}
      - {task: rescue, label: Lift the wounded, reward: no, people: {creatures: {casualty: 1}}, enemies: {creatures: {netted: 1}}}
      - {task: secure, label: Get to Wat, reward: no, people: {creatures: {lamplighter: 1}}, enemies: {creatures: {drowned: 2}}}
      - {task: secure, label: Clear the mole, reward: no, people: {creatures: {lamp_crew: 2}}, enemies: {creatures: {drowned: 2}}, lends: {frag: 3},
         waves: [{turn: 2, creatures: {drowned: 2}}]}
