title: Climb Condenser
aliases: [climbing condenser]
points:
  - An operative on the killzone floor with the condenser in its control range may Climb Condenser when it performs a Reposition or a Charge.
  - To Climb Condenser, don't move the operative. Take it off the killzone and set it up on the roof, at the same horizontal position.
  - The spot on the roof must be one where the operative can be placed.
  - Only on a Charge may the operative be set up within an enemy's control range.
readings:
  - Climb Condenser is an alternative to the ${climb.condenser-from-floor}" climb and replaces all of the action's movement. Only Reposition and Charge allow it.
  - A swimmer may Climb Condenser.
  - The same horizontal position is straight up where the roof overhangs, and otherwise the nearest spot where the base fits.
related: [condenser]
terms: [kill-team/control-range, kill-team/reposition, kill-team/charge]
calculator: swim
