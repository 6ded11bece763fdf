title: Martial Arts
aliases: [martial arts chart]
points:
  - "MA1: no Attack MOD, ${martial-arts.1.opponent} to the opponent, +${martial-arts.1.damage} Damage."
  - "MA2: +${martial-arts.2.attack} Attack, ${martial-arts.2.opponent} to the opponent, +${martial-arts.2.damage} Damage."
  - "MA3: +${martial-arts.3.attack} Attack, ${martial-arts.3.opponent} to the opponent, +${martial-arts.3.damage} Damage."
  - "MA4: +${martial-arts.4.attack} Attack, ${martial-arts.4.opponent} to the opponent, +${martial-arts.4.damage} Damage."
  - "MA5: +${martial-arts.5.attack} Attack, ${martial-arts.5.opponent} to the opponent, +${martial-arts.5.damage} Damage, +${martial-arts.5.burst} Burst."
  - This is the N4 chart. N5 has a different one.
related: [bams/natural-born-warrior]
calculator: martial-arts
