title: "Restricted Targeting: hazardous area"
aliases: [targeting across the hazardous area, shooting across water]
points:
  - With shooter and target both on the killzone floor, the target is not valid if ${blocking-hazard}" of hazardous area lies between them.
  - Hazardous area blocks both ways, so neither operative is a valid target for the other.
  - Draw targeting lines to see whether hazardous area lies between two operatives.
readings:
  - It takes ${blocking-hazard}" or more of hazardous area, added up along the line, and only from floor to floor.
  - A swimmer is on the floor, so check this restriction before asking whether it is obscured.
  - When both operatives are on Vantage terrain, neither targeting restriction applies.
related: [targeting-gantry, swimming-obscured]
terms: [kill-team/targeting-lines]
calculator: target
picture:
  file: targeting-hazardous.png
  description: From above, two operatives on the floor with ${blocking-hazard} inches of hazardous area between them can't target each other. With less, they can.
