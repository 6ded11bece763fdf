title: Martial Arts
aliases: [martial arts chart, martial arts levels]
asks: [martial arts mods by level]
points:
  - text: Martial Arts has five levels, each with its own MODs. This is the N4 chart, and N5 has a different one.
    asks: [martial arts in n5]
  - text: "MA1: no Attack MOD, ${martial-arts.1.opponent} to the opponent, +${martial-arts.1.damage} Damage."
    asks: [ma1 mods]
  - text: "MA2: +${martial-arts.2.attack} Attack, ${martial-arts.2.opponent} to the opponent, +${martial-arts.2.damage} Damage."
    asks: [ma2 mods]
  - text: "MA3: +${martial-arts.3.attack} Attack, ${martial-arts.3.opponent} to the opponent, +${martial-arts.3.damage} Damage."
    asks: [ma3 mods]
  - text: "MA4: +${martial-arts.4.attack} Attack, ${martial-arts.4.opponent} to the opponent, +${martial-arts.4.damage} Damage."
    asks: [ma4 mods]
  - text: "MA5: +${martial-arts.5.attack} Attack, ${martial-arts.5.opponent} to the opponent, +${martial-arts.5.damage} Damage, +${martial-arts.5.burst} Burst."
    asks: [ma5 mods, which martial arts level gives burst]
related: [bams/natural-born-warrior]
calculator: martial-arts
