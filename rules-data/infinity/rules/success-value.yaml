title: Success Value
aliases: [sv, mod cap]
points:
  - text: A roll's Success Value (SV) is the Attribute plus its MODs, whose total is held within ±${mod-cap}.
    asks: [how to work out the success value, limit on mods, mods beyond 12]
  - text: A d${die} at or under the SV succeeds, and exactly the SV is a critical.
    asks: [which roll is a critical, roll under to succeed]
  - text: An SV under 1 always fails.
    asks: [success value below 1, success value of zero or negative]
  - text: With an SV over ${die}, add the excess to the die. The roll can't fail, the raised figure is what is compared, and ${die} or more is a critical.
    asks: [success value above 20, attribute over 20]
related: [face-to-face, bams/guided]
calculator: guided
