die: 20
mod-cap: 12
targeted-reset-penalty: 3
dodge-template-penalty: 3
martial-arts:
  1: { attack: 0, opponent: -3, damage: 1, burst: 0 }
  2: { attack: 3, opponent: -3, damage: 1, burst: 0 }
  3: { attack: 3, opponent: -3, damage: 2, burst: 0 }
  4: { attack: 3, opponent: -3, damage: 3, burst: 0 }
  5: { attack: 3, opponent: -3, damage: 3, burst: 1 }
