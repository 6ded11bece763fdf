title: Small Wall
aliases: [low wall, short wall, little wall]
page: 55
points:
  - A Small Wall costs ${prices.small-wall} Resource Point.
  - A Small Wall is Minor Terrain, at most 2.5" wide, 1.5" tall and 1" deep.
  - A Small Wall can Obscure Visibility as usual.
  - text: A wall shouldn't cut models off from any part of the Battlefield. Agree with your opponent that its place is reasonable, and adjust it if need be.
    topic: placement
related: [large-wall, placement]
terms: [fallout-factions/terrain-classes]
calculator: budget
