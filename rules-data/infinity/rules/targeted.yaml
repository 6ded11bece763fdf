title: Targeted
aliases: [targeted state]
points:
  - A Targeted trooper has −${targeted-reset-penalty} WIP on its own Reset.
  - The +3 that attackers normally get against a Targeted trooper is not added to a Guided attack.
related: [bams/guided, bams/reset-u-turn, reset]
