# For the study: a campaign's own policy, without the revive bubble.
version: 1

settings:
  revive_bubble: 0s
