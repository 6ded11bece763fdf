title: Swimming
aliases: [swim, swimmer]
points:
  - A swimming operative can't Dash or Shoot, or do anything that counts as either, such as Guard.
  - An operative is swimming whenever it is on the killzone floor and wholly inside the hazardous area.
readings:
  - A swimming operative can still Charge, Fall Back and Fight.
  - A Dash that starts on dry ground and ends in the water is not allowed. The source doesn't cover it.
related: [swimming-movement, swimming-obscured, hazardous-placement]
terms: [kill-team/dash, kill-team/guard]
calculator: swim
