title: Dodge
points:
  - text: Dodge is a PH Roll, at −${dodge-template-penalty} against a template when the trooper has no Line of Fire to the attacker.
    asks: [which attribute dodge uses, dodge mod against a template, dodge without line of fire]
related: [bams/reset-u-turn]
