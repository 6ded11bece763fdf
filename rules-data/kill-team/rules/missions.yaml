title: Missions
aliases: [preliminary ops, approved ops]
points:
  - The missions of Preliminary Ops are ${ops.preliminary.missions}, rolled on a D3 (one source).
  - The missions of Approved Ops 2024 are ${ops.approved-2024.missions} (their order is from one source).
  - The missions of Approved Ops 2025 are ${ops.approved-2025.missions}.
readings:
  - We found no official roll among the nine Approved Ops missions, so the bot's even pick is its own convenience.
related: [bheta-decima/maps, roll-off]
calculator: roll-map
