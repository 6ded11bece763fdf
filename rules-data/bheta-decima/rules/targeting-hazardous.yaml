title: "Restricted Targeting: hazardous area"
aliases: [targeting across the hazardous area, shooting across water, restricted targeting, targeting]
asks: [water and line of sight]
points:
  - text: With shooter and target both on the killzone floor, the target is not valid if ${blocking-hazard}" of hazardous area lies between them.
    asks: [shoot across the water, target an enemy on the other side of the sea, water between shooter and target,
      how much water blocks a shot, 4 inches of hazardous area in the way, both on the ground with water between,
      floor to floor shooting over the hazard, shoot from one shore to the opposite shore,
      how wide a stretch of water stops targeting, island to island shot, see each other over a gap of water,
      why the target across the water is invalid, fog or mist over the sea,
      two operatives on the floor shoot each other over the water, water blocks line of sight,
      shot crosses a wide stretch of water, both on dry ground with the sea between us,
      swimmer is far out from the shore]
  - text: Hazardous area blocks both ways, so neither operative is a valid target for the other.
    asks: [water blocks both ways, enemy shoots back across the water, same in reverse over the hazard,
      if I can't target him over the water he can't target me]
  - text: Draw targeting lines to see whether hazardous area lies between two operatives.
    asks: [how to measure the water between operatives, targeting lines over the hazardous area]
readings:
  - text: It takes ${blocking-hazard}" or more of hazardous area, added up along the line, and only from floor to floor.
    asks: [water is exactly 4 inches wide, less than 4 inches of water between, 3 inches of water between,
      separate patches of water add up, shoot over the water from vantage, water blocks shots from a gantry,
      two small stretches of water between us, narrow strip of water]
  - A swimmer is on the floor, so check this restriction before asking whether it is obscured.
  - text: When both operatives are on Vantage terrain, neither targeting restriction applies.
    asks: [both on vantage with water between]
related: [targeting-gantry, swimming-obscured]
terms: [kill-team/targeting-lines]
calculator: target
picture:
  file: targeting-hazardous.png
  description: From above, two operatives on the floor with ${blocking-hazard} inches of hazardous area between them can't target each other. With less, they can.
