title: Injured
points:
  - text: An operative with under half its starting wounds is injured. Its Move is 2" less, and its Hit is worse by 1.
    asks: [when an operative is injured, injured penalty, injured move and hit]
related: [bheta-decima/swimming-movement, move-floor]
