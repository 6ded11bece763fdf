title: BAMS overview
aliases: [bams, bromad academy mission system, rules patches, bams patches]
points:
  - text: "BAMS v0.2 has three rules patches: Reinforcements As Intended, Guided BS and Natural Born Warrior."
    asks: [which rules bams patches, how many patches, list the bams patches, what bams changes in infinity,
      three patches, bams version, overview of bams, bams differs from ordinary infinity,
      what to read before a bams tournament, what is patched at a bams event, skills that bams changes,
      what the authors of bams patched]
  - text: The first release was kept to three patches on purpose, to make the launch simple. Its authors plan more.
    asks: [why only three patches, more patches in the future, first release of bams]
readings:
  - text: BAMS names no edition. Its wording and date fit N4, so we read it against N4.
    asks: [bams is for n4 or n5, which edition bams uses]
related: [reinforcements, guided, reset-u-turn, natural-born-warrior]
