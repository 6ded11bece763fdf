title: Fatigue
aliases: [exhausted]
points:
  - Each Action costs a model 1 Fatigue, and at 2 Fatigue it is Exhausted.
  - Fatigue clears each Round.
related: [gunners/minefield, get-moving]
