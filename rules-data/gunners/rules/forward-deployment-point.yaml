title: Forward Deployment Point
aliases: [fdp, forward point, deployment point, forward deployment]
page: 56
points:
  - Models of the crew that bought a Forward Deployment Point may Deploy within 3" of it, as though that were their Deployment Zone.
  - A Forward Deployment Point costs ${prices.forward-deployment-point} Resource Points.
  - text: A Forward Deployment Point must stay more than 3" from an enemy crew's Deployment Zone or Battlefield edge.
    topic: placement
  - A Forward Deployment Point is Minor Terrain, at most 2.5" wide, 1.5" tall and 1" deep.
  - A Forward Deployment Point can Obscure Visibility as usual.
readings:
  - text: The Battlefield edge that a Forward Deployment Point must keep away from is the opponent's.
    topic: placement
related: [placement, resource-points]
terms: [fallout-factions/terrain-classes]
calculator: budget
