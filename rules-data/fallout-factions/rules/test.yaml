title: Test
aliases: [1l, 2i]
points:
  - text: A Test names its dice and statistic, so 2I is two d${die} against Intelligence and 1L is one against Luck.
    asks: [what 2i stands for, what 1l stands for, test notation, how many dice in a test]
  - text: A die at or under the statistic is a hit, a ${die} never is, and one hit passes the Test.
    asks: [how to pass a test, how many hits a test needs, rolling a 10 on a test]
  - text: Luck Dice don't change the chance of passing a Test.
    asks: [luck dice on a test]
related: [gunners/minefield]
