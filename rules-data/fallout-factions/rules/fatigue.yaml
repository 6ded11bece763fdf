title: Fatigue
aliases: [exhausted]
points:
  - text: Each Action costs a model 1 Fatigue, and at 2 Fatigue it is Exhausted.
    asks: [how much fatigue a model takes, when a model is exhausted, fatigue limit, actions per model]
  - text: Fatigue clears each Round.
    asks: [when fatigue clears, recover from fatigue]
related: [gunners/minefield, get-moving]
