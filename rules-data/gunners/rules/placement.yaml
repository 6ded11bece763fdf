title: Placing Gunners terrain
aliases: [placement, placement rules]
points:
  - Place each piece that you bought inside your Deployment Zone, or within ${placement-zone}" of it.
  - If the game has no Deployment Zones, measure the ${placement-zone}" from your chosen Battlefield edge.
  - Major Terrain can't go within 3" of any other Terrain.
  - Minor and Decorative Terrain may go anywhere in the placement area.
  - Pieces are placed once all are bought. The Starting Positions step then carries on as usual.
readings:
  - None of the seven pieces is Major Terrain, and the ${placement-zone}" zone applies to all seven.
  - '"Within or within ${placement-zone} inches" means inside the Deployment Zone, or up to ${placement-zone}" from it.'
related: [resource-points, forward-deployment-point, minefield]
terms: [fallout-factions/terrain-classes]
calculator: budget
