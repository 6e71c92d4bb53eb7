version: 1
theme: light
animation: no
mouse: no
unicode: no
keys:
  throw: [T, g]
