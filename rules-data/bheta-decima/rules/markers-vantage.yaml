title: "Objective markers: Vantage"
aliases: [vantage markers]
points:
  - With the Vantage option, objective markers are Insignificant and Vantage terrain features.
  - With the Vantage option, an operative standing on an objective marker is not swimming.
  - The Vantage option is one of the optional marker rules, of which you may use one or more.
readings:
  - An operative on a Vantage marker is on Vantage for Restricted Targeting, but gains no height.
  - The option is off unless agreed. It can be used with Cover, but not with Miniatures.
related: [markers-cover, markers-miniatures, swimming]
terms: [kill-team/vantage, kill-team/insignificant]
