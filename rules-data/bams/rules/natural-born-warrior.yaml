title: Natural Born Warrior
aliases: [nbw]
points:
  - Against a trooper with Natural Born Warrior (NBW), the attacker's Martial Arts is ${natural-born-warrior-levels} levels lower, which can cancel it altogether.
  - Against NBW, MA1 and MA2 are cancelled.
  - Against NBW, MA3 becomes MA1.
  - Against NBW, MA4 becomes MA2.
  - Against NBW, MA5 becomes MA3.
  - NBW doesn't stack when several troopers who have it are in the same combat.
  - The patch changes NBW's effects because so many recent profiles have the skill. It leaves Martial Arts and unit profiles as they are.
notes:
  - text: Without the patch, N4's Natural Born Warrior cancels Martial Arts at every level.
    from: the core rules
readings:
  - The patch replaces all of the skill's effects. It protects only its user, and works in either turn.
related: [overview]
terms: [infinity/martial-arts]
calculator: martial-arts
