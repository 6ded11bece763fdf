title: Roll-off
points:
  - In a roll-off each player rolls one D${roll-off-die}, and ties are rolled again.
  - In Approved Ops the roll-off's winner decides who has initiative, and that player picks the drop zone.
related: [missions, bheta-decima/maps]
calculator: roll-map
