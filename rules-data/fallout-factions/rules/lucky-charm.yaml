title: Lucky Charm
points:
  - Lucky Charm is a Perk. With no Ploy Tokens left, pass a 4L Test to gain one.
related: [gunners/radio-beacon, test]
