id: fallout-factions
title: Core terms
game: fallout-factions
game-name: "Fallout: Factions"
edition: starter rulebook
author: Modiphius, by way of the starter rulebook and fan references
version: no version number
standing: core-summary
