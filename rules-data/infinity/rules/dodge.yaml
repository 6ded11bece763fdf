title: Dodge
points:
  - Dodge is a PH Roll, at −${dodge-template-penalty} against a template when the trooper has no Line of Fire to the attacker.
related: [bams/reset-u-turn]
