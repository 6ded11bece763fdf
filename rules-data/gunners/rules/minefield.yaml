title: Minefield
aliases: [mines, landmines, cut the wire, explosive test]
page: 56
points:
  - A model that moved through a Minefield with Get Moving rolls an Explosive Test (${minefield.explosive-dice}L) once that Action is resolved. If it fails it Suffers ${minefield.harm} Harm, and if it passes nothing happens.
  - To clear a Minefield, a model within 1" of it may Take 1 Fatigue to roll a Cut the Wire Test (${minefield.cut-the-wire-dice}I). A pass removes the Minefield, and on a fail the model Suffers ${minefield.harm} Harm.
  - A Minefield costs ${prices.minefield} Resource Points.
  - A Minefield is a 3" area.
  - text: A Minefield can't go within 1" of another Minefield or of an Objective Token.
    topic: placement
readings:
  - A Minefield harms models of either crew.
  - Only Get Moving sets a Minefield off.
  - A Minefield stays until its wire is cut.
  - The 3" is measured across the Minefield.
related: [placement, resource-points]
terms: [fallout-factions/test, fallout-factions/harm, fallout-factions/fatigue, fallout-factions/get-moving]
calculator: budget
