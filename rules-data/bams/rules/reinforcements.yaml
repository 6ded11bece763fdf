title: Reinforcements As Intended
aliases: [reinforcements, reinforcement list, commlink]
points:
  - A Reinforcement list has a Main Section of ${reinforcements.main.points} points and ${reinforcements.main.swc} SWC, and a Reinforcement Section of ${reinforcements.reinforcement.points} points and ${reinforcements.reinforcement.swc} SWC.
  - The Main Section is limited to ${reinforcements.main.groups} Combat Group, and the Reinforcement Section to ${reinforcements.reinforcement.groups}.
  - The Main Section must include ${reinforcements.commlinks} trooper with the Commlink skill.
  - Either or both of your tournament lists may be Reinforcement lists.
  - Each player says whether they chose a Reinforcement list after the Lieutenant WIP roll, and before anyone chooses turn order or deployment.
  - This is an optional extra for 300-point tournaments. The organiser must declare it beforehand.
  - Reinforcement lists play against ordinary lists, as Corvus Belli first meant them to. That was the reason for the Commlink trooper's tax of 10 points and 0.5 SWC.
  - Corvus Belli's other Reinforcement rules still apply, except where this patch overrides them.
readings:
  - 340 points in a 300-point event is intended. The two sections' caps are separate, and nothing transfers.
  - A profile that grants SWC (+1) raises the allowance of the section that holds the trooper.
related: [overview]
terms: [infinity/commlink, infinity/list-limits]
calculator: reinforcements
