title: Guided BS
aliases: [guided, bs attack (guided), guided attack, guided missile]
points:
  - In the Active Turn, a trooper whose profile lists BS Attack (Guided) may attack a target in the Targeted state without Line of Fire.
  - The BS Roll gets +${guided-bonus} and ignores every other MOD, except those that ECM or TinBots impose on Guided attacks (see the FAQs and Errata).
  - A Guided attack has Burst 1, whatever the weapon's Burst or any MOD to it, unless the skill itself says otherwise.
  - A Guided attack always uses the Impact Template (Circular), even with a weapon that lacks that Trait.
  - The target must be within the weapon's maximum Range.
  - There must be a possible trajectory, so a target in an enclosed room can't be attacked.
  - The Active Player may make at most 5 Guided attacks a Turn.
  - Only a weapon that uses the BS Attribute can fire Guided.
  - Guided can't be combined with Speculative Attack.
  - The main target may answer with Reset (U-Turn), a Face to Face Roll against the attack.
  - This patch replaces the Guided part of the BS Attack rule, because Guided is useful but can be miserable to face.
readings:
  - The limit of 5 is for the player, not for each trooper, and negated attacks count toward it.
related: [reset-u-turn]
terms: [infinity/targeted, infinity/ecm, infinity/face-to-face]
calculator: guided
