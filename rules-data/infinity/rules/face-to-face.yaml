title: Face to Face
aliases: [f2f, ftf, face to face roll]
points:
  - text: In a Face to Face Roll the higher success wins, and equal successes cancel.
    asks: [who wins a face to face, tie in a face to face]
  - text: A critical beats any other success, and two criticals cancel.
    asks: [critical in a face to face, both roll criticals]
related: [bams/reset-u-turn, success-value]
calculator: guided
