title: Reset (core skill)
aliases: [reset]
points:
  - text: Reset is a WIP Roll that clears the Targeted, IMM-B and Isolated states.
    asks: [which states a reset clears, which attribute reset uses, clear isolated or immobilized]
  - text: A Reset takes −${targeted-reset-penalty} for Targeted, −3 for IMM-B and −9 for Isolated, and they add up.
    asks: [reset mod when isolated, reset mod when immobilized, reset mods stack]
related: [bams/reset-u-turn, targeted]
