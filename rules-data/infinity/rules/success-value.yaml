title: Success Value
aliases: [sv, mod cap]
points:
  - A roll's Success Value (SV) is the Attribute plus its MODs, whose total is held within ±${mod-cap}.
  - A d${die} at or under the SV succeeds, and exactly the SV is a critical.
  - An SV under 1 always fails.
  - With an SV over ${die}, add the excess to the die. The roll can't fail, the raised figure is what is compared, and ${die} or more is a critical.
related: [face-to-face, bams/guided]
calculator: guided
