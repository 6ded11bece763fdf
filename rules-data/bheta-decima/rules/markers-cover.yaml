title: "Objective markers: Cover"
aliases: [cover markers]
points:
  - With the Cover option, an operative is in cover when the targeting line passes over an objective marker that is in its control range and doesn't touch its base.
  - Cover from an objective marker works as cover from Light terrain.
  - The Cover option is one of the optional marker rules, of which you may use one or more.
readings:
  - It is the marker that must not touch the operative's base, while being in its control range.
  - The option is off unless agreed. It can be used with Vantage, but not with Miniatures.
related: [markers-vantage, markers-miniatures]
terms: [kill-team/cover, kill-team/control-range, kill-team/heavy-light, kill-team/targeting-lines]
