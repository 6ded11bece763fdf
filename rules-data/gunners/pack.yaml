id: gunners
title: Gunners' Resource Points
game: fallout-factions
game-name: "Fallout: Factions"
edition: Folio
author: Modiphius, by way of a fan summary
version: no version number
# The summary has no known address, so rules cite the Folio's pages.
book: Folio
standing: official-summary
