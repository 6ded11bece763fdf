title: Insignificant
aliases: [insignificant terrain]
points:
  - Insignificant terrain is ignored for climbing and dropping.
related: [bheta-decima/condenser, bheta-decima/markers-vantage]
