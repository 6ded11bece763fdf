id: kill-team
title: Core terms
game: kill-team
game-name: Kill Team
edition: 2024 edition
# Each fact agrees across two or more of Wahapedia, canishoot.it and xDavidLeon/killteamjson, unless it says otherwise.
author: Games Workshop, by way of fan transcriptions
version: no version number
standing: core-summary
