# The pack's word, then what players say for it. A word may stand under several entries.
gunners: [gunner, gunners crew, mercs, mercenaries]
resource points: [rp, rps, resource, points, pts, budget, currency, allowance, funds, money, credits, res points, supply points,
  terrain points, build points]
cost: [price, how much, how many points, how many rp, how many resource points, how many pts, expensive, cheap, cheapest, pricey, worth,
  pay, set me back, point cost, points cost, rp cost, afford]
buy: [purchase, spend, shop, shopping, acquire, bring, field]
gain: [receive, earn, start with, generate, awarded, collect]
unspent: [leftover, left over, unused, spare, remaining, change, surplus, excess, dont spend, didnt spend, dont use, underspend]
carry over: [carryover, roll over, rollover, bank, save, keep, hoard, stockpile, next game, between games, later game, next battle,
  next match, next time, accumulate]
tier: [crew tier, level, crew level, rank, t]
limit: [max, maximum, cap, at most]
several: [multiple, more than one, duplicate, copies, second, another, extra, couple, spam]
piece: [terrain piece, fortification, defences, defenses, purchases, item, structure, emplacement, toys, scenery]
place: [placement, put, set up, setup, position, drop, plonk, lay, plant, set down, put down, locate, stick, build, where]
deployment zone: [dz, deploy zone, deployment area, starting zone, start zone, starting area, own zone, zone, my side]
deploy: [deployment, start, spawn, set up models, begin, infiltrate]
battlefield edge: [board edge, table edge, edge, map edge, side of table, side of board]
battlefield: [board, table, map]
radio beacon: [radio, beacon, transmitter, antenna, aerial, radio tower, radio mast, mast, comms, signal, walkie talkie, transceiver,
  ham radio, dish]
used: [spent, expended, used up, exhausted, reuse, again, twice, once, one use, single use, one shot, more than once]
mark: [track, show, indicate, remember, record, face down, facedown, flip]
wall: [barricade, barrier, sandbags, fence, blockade, bulwark, rampart, palisade, bulkhead]
small: [little, low, short, tiny, mini, smaller, cheap, waist high, half height, lil, wee, sm]
large: [big, tall, high, huge, bigger, larger, taller, full height, giant, lg]
size: [dimensions, how big, how tall, how wide, how high, how large, how deep, how thick, how long, wide, width, height, deep, depth,
  thick, measurements, footprint, diameter, radius, big, tall]
block off: [cut off, wall off, seal, seal off, box in, trap, close off, block access, access, block path, block route, choke point,
  chokepoint, doorway, corridor, unreachable, fence in, wall in, pen in, block]
obscure: [obscure visibility, visibility, line of sight, los, sight, cover, hide, hide behind, block sight, block los, block line of sight,
  see through, see over]
turret: [sentry, sentry gun, gun turret, auto turret, autoturret, auto gun, autogun, automated gun, automatic gun, machine gun,
  machinegun, mg, gun emplacement, emplacement, mounted gun, robot gun, robo gun, stationary gun, static gun, gun platform,
  cannon, autocannon, tripod, gun nest, defence gun, defense gun]
forward deployment point: [fdp, forward point, forward deployment, forward deploy, deployment point, deploy point, spawn point, spawn,
  outpost, forward base, fob, rally point, staging point, staging area, drop point, beachhead, foothold, forward position,
  forward post, fwd deploy, fwd deployment]
forward: [fwd, further up, farther up, up the board, upfield, up field, ahead, advanced, closer, midfield, mid board, head start]
minefield: [mine, mines, mine field, landmine, land mine, explosives, booby trap, trap, ied, claymore, frag mine, bomb, tripwire]
clear: [disarm, defuse, diffuse, deactivate, remove, disable, cut the wire, cut wire, wire, sweep, get rid of, dismantle, snip,
  neutralise, neutralize, make safe, bomb disposal]
set off: [trigger, detonate, explode, explosion, blow up, go off, boom, kaboom, trip, step on, tread on, explosive]
through: [cross, across, over, into, enter]
rad barrels: [barrel, rad barrel, radiation barrel, radioactive barrel, toxic barrel, drum, waste, toxic waste, nuclear waste,
  radioactive waste, keg, canister, goo, glowing, nuke barrel, cask]
objective: [objective token, objective marker, obj, loot]
near: [next to, close, how close, beside, adjacent, within, apart, spacing, gap, away, distance, how far, on top of, touching, overlap]
