title: Roll-off
points:
  - text: In a roll-off each player rolls one D${roll-off-die}, and ties are rolled again.
    asks: [tie in a roll-off, how to roll off]
  - text: In Approved Ops the roll-off's winner decides who has initiative, and that player picks the drop zone.
    asks: [who has initiative, who chooses the drop zone]
related: [missions, bheta-decima/maps]
calculator: roll-map
