title: Face to Face
aliases: [f2f, ftf, face to face roll]
points:
  - In a Face to Face Roll the higher success wins, and equal successes cancel.
  - A critical beats any other success, and two criticals cancel.
related: [bams/reset-u-turn, success-value]
calculator: guided
