id: bams
title: BAMS rules patches
game: infinity
game-name: Infinity
# The source names no edition. Its wording and date fit N4.
edition: read as N4
author: Bromad Academy
version: v0.2
link: https://bams.bromadacademy.com/dev/rules
standing: fan-rules
