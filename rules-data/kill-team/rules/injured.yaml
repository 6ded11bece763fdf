title: Injured
points:
  - An operative with under half its starting wounds is injured. Its Move is 2" less, and its Hit is worse by 1.
related: [bheta-decima/swimming-movement, move-floor]
