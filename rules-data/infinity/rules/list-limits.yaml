title: List limits
aliases: [combat group size, trooper limit]
points:
  - A Combat Group holds at most 10 troopers.
  - A list holds at most 15 troopers, plus the X of Commlink (+X).
related: [bams/reinforcements, commlink]
