title: Reset (U-Turn)
aliases: [u-turn, reset against guided]
points:
  - The main target of a Guided attack may declare Reset (U-Turn) as its ARO. Its WIP Roll then goes Face to Face with the attack's BS Roll, instead of being a Normal Roll.
  - MODs apply to the Reset (U-Turn), such as the −${infinity/targeted-reset-penalty} WIP for being Targeted.
  - If the Reset wins, the whole attack is negated, for every target.
  - If the Reset wins, the main target also cancels the states that a Reset clears, such as Targeted.
  - If the attack wins, the template resolves as usual on everyone it affects. The main target is hit automatically, and makes its ARM or BTS saves as usual.
  - Whichever side wins, secondary targets still resolve the AROs that they declared.
examples:
  - "Set-up: the Interventor Morgana has made Fusilier Angus Targeted. He stands right beside Fusilier Paolo, backs to the same wall, so one circular template covers both. A Nomad Vertigo Zond activates, declares Idle as its first Short Skill, then meets every requirement and fires a Guided missile. Angus declares Reset (U-Turn), and Paolo declares Dodge."
  - "Scenario A: Angus rolls 8 against WIP 9 (after −3 for Targeted), and the Zond rolls 6 against BS 18 (after +6 for Guided). The Reset wins, so the whole attack is cancelled and Angus is no longer Targeted. Paolo rolls PH −3, and makes his Dodge move if he passes."
  - "Scenario B: Angus rolls 4 against WIP 9, and the Zond rolls 6 against BS 18. The attack wins, the template resolves, and the missile hits Angus. Paolo Dodges at PH −3, Face to Face with the Zond's 6, and may have to save against the missile too."
readings:
  - If both rolls fail, nobody is hit and the main target stays Targeted.
  - On a tie or two criticals, the main target isn't hit and stays Targeted. Secondary targets still face the attack roll.
  - A Reset that passes but loses the Face to Face doesn't clear Targeted.
related: [guided]
terms: [infinity/face-to-face, infinity/reset, infinity/targeted, infinity/dodge]
calculator: guided
