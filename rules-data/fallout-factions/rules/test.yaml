title: Test
aliases: [1l, 2i]
points:
  - A Test names its dice and statistic, so 2I is two d${die} against Intelligence and 1L is one against Luck.
  - A die at or under the statistic is a hit, a ${die} never is, and one hit passes the Test.
  - Luck Dice don't change the chance of passing a Test.
related: [gunners/minefield]
