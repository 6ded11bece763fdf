title: "Objective markers: Miniatures"
aliases: [marker models, marker miniatures]
points:
  - With the Miniatures option, Marker models replace the objective markers.
  - Miniatures is used instead of the Vantage and Cover options, never together with them.
  - The base of a Marker model counts as the objective marker that it stands in for.
  - Apart from its base, a Marker model is Light terrain.
  - After a Pick Up Marker action the Marker model stays on the table, but its base stops being an objective marker.
  - The operative that picked it up carries the matching objective marker. Use that objective's original marker until the battle ends.
readings:
  - Miniatures is optional, and off unless agreed.
related: [markers-vantage, markers-cover]
terms: [kill-team/heavy-light]
