# For the study: a mod of Harbor Siege in which the squad has no scripted habit, and weighs each throw.
creatures:
  bomber: {temper: {habits: []}}
  pitcher: {temper: {habits: []}}
  slinger: {temper: {habits: []}}
