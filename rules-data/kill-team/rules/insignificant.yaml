title: Insignificant
aliases: [insignificant terrain]
points:
  - text: Insignificant terrain is ignored for climbing and dropping.
    asks: [climb over insignificant terrain]
related: [bheta-decima/condenser, bheta-decima/markers-vantage]
