title: Missions
aliases: [preliminary ops, approved ops]
asks: [list the missions]
points:
  - text: The missions of Preliminary Ops are ${ops.preliminary.missions}, rolled on a D3 (one source).
    asks: [missions in preliminary ops]
  - text: The missions of Approved Ops 2024 are ${ops.approved-2024.missions} (their order is from one source).
    asks: [missions in approved ops 2024]
  - text: The missions of Approved Ops 2025 are ${ops.approved-2025.missions}.
    asks: [missions in approved ops 2025]
readings:
  - text: We found no official roll among the nine Approved Ops missions, so the bot's even pick is its own convenience.
    asks: [random approved ops mission]
related: [bheta-decima/maps, roll-off]
calculator: roll-map
