die: 10
