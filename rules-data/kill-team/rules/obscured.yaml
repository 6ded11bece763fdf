title: Obscured
points:
  - text: Against an obscured target, the attacker discards one success, and criticals count as normal successes.
    asks: [effect of being obscured, obscured discards a success, criticals against an obscured target]
  - text: Being obscured never makes a target invalid.
    asks: [shoot at an obscured target, obscured is still a valid target]
related: [bheta-decima/swimming-obscured, heavy-light, cover]
