title: List limits
aliases: [combat group size, trooper limit]
points:
  - text: A Combat Group holds at most 10 troopers.
    asks: [how many troopers in a combat group]
  - text: A list holds at most 15 troopers, plus the X of Commlink (+X).
    asks: [how many troopers in a list, 15 trooper limit]
related: [bams/reinforcements, commlink]
