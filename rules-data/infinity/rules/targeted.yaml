title: Targeted
aliases: [targeted state]
points:
  - text: A Targeted trooper has −${targeted-reset-penalty} WIP on its own Reset.
    asks: [effect of the targeted state, targeted mod to reset]
  - text: The +3 that attackers normally get against a Targeted trooper is not added to a Guided attack.
    asks: [mod for attacking a targeted trooper, plus 3 for targeted adds to guided]
related: [bams/guided, bams/reset-u-turn, reset]
