title: Standard Ploys
aliases: [teamwork, second wind, lucky break]
points:
  - text: The Standard Ploys are Teamwork, Second Wind and Lucky Break.
    asks: [list the standard ploys, which ploys exist]
  - text: Teamwork lets you take another Turn at once, with another model.
    asks: [teamwork ploy, teamwork]
  - text: Second Wind activates an Exhausted model, which recovers 1 Fatigue.
    asks: [second wind ploy, second wind]
  - text: Lucky Break re-rolls a Test's misses.
    asks: [lucky break ploy, lucky break]
related: [gunners/radio-beacon, gunners/resource-points]
