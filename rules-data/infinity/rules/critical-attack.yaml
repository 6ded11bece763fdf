title: Critical attack
aliases: [critical hit, crit]
points:
  - A critical attack forces one extra Saving Roll, on the main target only.
related: [success-value, face-to-face]
