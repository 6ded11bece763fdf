title: "Swimming: Move"
aliases: [swimming movement, swim speed, swimming penalty]
points:
  - An operative that is swimming at any point of an action has ${swimming.move-penalty}" less Move for the whole of that action.
  - The swimming −${swimming.move-penalty}" doesn't stack with being injured.
  - The swimming −${swimming.move-penalty}" overrides every other rule.
  - The lost Move can make an action impossible to finish. With Move 6", a Reposition can't go 5" on dry ground and then 1" into the hazardous area.
readings:
  - The −${swimming.move-penalty}" beats the core rule that Move never drops below ${kill-team/move-floor}", so Move 5" swims at 3". A table that keeps the core floor gets ${kill-team/move-floor}".
  - An injured swimmer takes ${swimming.move-penalty}" off its printed Move once.
  - The smaller allowance applies whether the operative enters or leaves the water. A move that exceeds it is illegal, not cut short.
related: [swimming, hazardous-placement]
terms: [kill-team/injured, kill-team/move-floor, kill-team/reposition, kill-team/measuring]
calculator: swim
