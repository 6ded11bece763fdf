id: infinity
title: Core terms
game: infinity
game-name: Infinity
edition: N4
author: Corvus Belli, by way of its N4 wiki
version: no version number
standing: core-summary
