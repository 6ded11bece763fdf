title: Large Wall
aliases: [big wall, tall wall, high wall]
page: 56
points:
  - A Large Wall costs ${prices.large-wall} Resource Points.
  - A Large Wall is Minor Terrain, at most 3" wide, 3" tall and 1" deep.
  - A Large Wall can Obscure Visibility as usual.
  - text: A wall shouldn't cut models off from any part of the Battlefield. Agree with your opponent that its place is reasonable, and adjust it if need be.
    topic: placement
related: [small-wall, placement]
terms: [fallout-factions/terrain-classes]
calculator: budget
