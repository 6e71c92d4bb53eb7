# Three statuses as the RPG Stendhal has them, where the default rules differ.
# Try it with: dangerclose new --rules stendhal
version: 1

statuses:
  poison:
    description: Loses HP in ticks and walks backwards; doses work side by side
    flags: [reverses]
  zombie:
    description: Moves at half speed
    flags: []
    prevents: []
  shock:
    description: After five steps in a row the next is lost
    stumble_after: 5
