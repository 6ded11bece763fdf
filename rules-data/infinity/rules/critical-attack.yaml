title: Critical attack
aliases: [critical hit, crit]
points:
  - text: A critical attack forces one extra Saving Roll, on the main target only.
    asks: [effect of a critical, extra save from a critical, critical with a template on secondary targets]
related: [success-value, face-to-face]
