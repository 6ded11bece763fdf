title: "Swimming: obscured"
aliases: [obscured swimmer, shooting at a swimmer]
points:
  - A swimmer is obscured to any operative more than ${swimming.obscured-beyond}" away, or more than ${swimming.obscured-beyond-on-conceal}" away if the swimmer has a Conceal order.
readings:
  - At exactly ${swimming.obscured-beyond}" (${swimming.obscured-beyond-on-conceal}" on Conceal) a swimmer is not obscured, since the source says "more than".
  - Swimming gives no cover.
  - A swimmer is on the killzone floor, so first check that Restricted Targeting leaves it a valid target.
related: [swimming, targeting-hazardous]
terms: [kill-team/obscured, kill-team/orders]
calculator: target
