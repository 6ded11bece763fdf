id: bheta-decima
title: Necromax's Bheta-Decima
game: kill-team
game-name: Kill Team
edition: 2024 edition
author: Necromax
version: no version number
link: https://max.harmonica.ru/killteam3/books/kz-bheta_decima/
standing: fan-rules
