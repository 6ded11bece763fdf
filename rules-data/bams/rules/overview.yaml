title: BAMS overview
aliases: [bams, bromad academy mission system, rules patches]
points:
  - "BAMS v0.2 has three rules patches: Reinforcements As Intended, Guided BS and Natural Born Warrior."
  - The first release was kept to three patches on purpose, to make the launch simple. Its authors plan more.
readings:
  - BAMS names no edition. Its wording and date fit N4, so we read it against N4.
related: [reinforcements, guided, reset-u-turn, natural-born-warrior]
