title: Lucky Charm
points:
  - text: Lucky Charm is a Perk. With no Ploy Tokens left, pass a 4L Test to gain one.
    asks: [lucky charm perk, test for lucky charm]
related: [gunners/radio-beacon, test]
