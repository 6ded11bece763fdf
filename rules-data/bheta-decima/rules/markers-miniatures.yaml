title: "Objective markers: Miniatures"
aliases: [marker models, marker miniatures, miniatures option, pick up marker]
points:
  - text: With the Miniatures option, Marker models replace the objective markers.
    asks: [use models instead of objective markers, replace the flat markers with miniatures, miniatures for objectives,
      tall objective models]
  - text: Miniatures is used instead of the Vantage and Cover options, never together with them.
    asks: [combine miniatures with vantage or cover, marker models with the other marker options]
  - text: The base of a Marker model counts as the objective marker that it stands in for.
    asks: [which part of the marker model is the objective, base of the marker model, measure to the marker model]
  - text: Apart from its base, a Marker model is Light terrain.
    asks: [marker model gives cover, take cover behind a marker model, what terrain type the marker model is,
      rest of the marker model, marker model blocks shots or line of sight]
  - text: After a Pick Up Marker action the Marker model stays on the table, but its base stops being an objective marker.
    asks: [pick up a marker model, remove the marker model when picked up,
      model stays on the table after picking up the objective, base is still an objective after pick up,
      pick up an objective, take the miniature with me when I pick up the objective, leave the model behind]
  - text: The operative that picked it up carries the matching objective marker. Use that objective's original marker until the battle ends.
    asks: [who carries the objective, carrying the marker, which marker to use after pick up,
      drop the carried objective, original marker]
readings:
  - text: Miniatures is optional, and off unless agreed.
    asks: [miniatures rule is optional]
related: [markers-vantage, markers-cover]
terms: [kill-team/heavy-light]
