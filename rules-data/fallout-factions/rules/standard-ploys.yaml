title: Standard Ploys
aliases: [teamwork, second wind, lucky break]
points:
  - The Standard Ploys are Teamwork, Second Wind and Lucky Break.
  - Teamwork lets you take another Turn at once, with another model.
  - Second Wind activates an Exhausted model, which recovers 1 Fatigue.
  - Lucky Break re-rolls a Test's misses.
related: [gunners/radio-beacon, gunners/resource-points]
