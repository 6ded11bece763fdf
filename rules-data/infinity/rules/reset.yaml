title: Reset (core skill)
points:
  - Reset is a WIP Roll that clears the Targeted, IMM-B and Isolated states.
  - A Reset takes −${targeted-reset-penalty} for Targeted, −3 for IMM-B and −9 for Isolated, and they add up.
related: [bams/reset-u-turn, targeted]
