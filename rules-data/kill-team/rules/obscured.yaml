title: Obscured
points:
  - Against an obscured target, the attacker discards one success, and criticals count as normal successes.
  - Being obscured never makes a target invalid.
related: [bheta-decima/swimming-obscured, heavy-light, cover]
