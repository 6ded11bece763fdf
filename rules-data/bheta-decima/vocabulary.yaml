# The pack's word, then what players say for it. A word may stand under several entries.
bheta decima: [bheta, decima, beta decima, necromax, bd, oil rig, variant, homebrew, fan rules, alt rules]
hazardous area: [hazardous, hazard, hazard zone, hazardous zone, hazardous terrain, haz, water, sea, ocean, drink,
  waves, lake, river, pool, pond, moat, channel, liquid, sludge, goo, gunk, muck, soup, slime, acid, toxic, brine,
  briny, surf, shallows, deep end, swamp, wet, wet bit, blue bit, blue area, blue stuff, blue zone, open water, danger zone,
  overboard, bay, flooded, h2o]
swimming: [swim, swimmer, swam, swum, wade, wader, paddle, float, tread water, submerged, underwater, under water,
  splash, dip, bath, bathing, dunked, soaked, soggy, bobbing, afloat, waist deep, neck deep, knee deep, doggy paddle,
  in water, in sea, in ocean, in drink, in waves, in hazard, in hazardous area, in hazardous, in soup, in sludge, in goo,
  from water, from sea, from ocean, from drink, from hazard, from hazardous area, while wet, breaststroke, backstroke]
shore: [shoreline, coast, coastline, beach, bank, waterline, water line, waters edge, boundary, border, edge]
dry ground: [dry, dry land, land, solid ground, island, ashore]
partly: [partial, partially, half, halfway, half in, half out, part, straddle, overlap, overhang, toe, toe in, one foot,
  a bit, clip, sliver, hang over, poke, stick out, tip]
wholly: [whole, fully, full, completely, entirely, entire, totally, all the way]
killzone floor: [floor, ground, ground level, ground floor, floor level, sea level, down low, down below, bottom,
  downstairs, board level, table level, street level]
gantry: [gantries, gauntry, catwalk, cat walk, walkway, walk way, bridge, platform, scaffold, scaffolding, gangway,
  gangplank, boardwalk, pier, jetty, deck, decking, overpass, footbridge, skywalk, grating, dock, span]
pillar: [leg, support, column, post, stilt, strut, pylon, pole, upright, stanchion, pier, piling, prop, hold up]
condenser: [thermometric, thermometric condenser, condensor, tower, building, big building, silo, tank, generator,
  reactor, refinery, chimney, big thing, big piece, big structure, structure, round thing, cylinder, machine, centrepiece,
  centerpiece, big terrain piece, boiler, plant, drum, thermo]
roof: [rooftop, top, up top, summit]
battlements: [parapet, rampart, crenellation, railing, rail, barrier, roof wall, low wall, little wall, wall, fence]
ledge: [inner ledge, lip, rim, step, ridge, recess, raised bit, sunken, uneven, height difference]
footprint: [foot print, shadow, outline]
beneath: [under, underneath, below, underside]
connected: [connect, join, touch, adjacent, linked, attached, butted, adjoining, end to end, side by side, pushed together,
  together, abut, merge]
detach: [detachable, removable, come off, take off, pull off, separate]
middle: [centre, center, central, centred, centered, mid]
short: [small, little, shortest, smallest]
medium: [mid size, mid sized, middle sized, mid length, med]
long: [large, big, longest, biggest, largest]
size: [length, type, kinds of]
second time: [twice, again, 2nd time, reenter, re enter, recross, re cross, double back, loop back, 2 times]
across: [over, cross, past, through, span, other side, far side, opposite, either side, separated, separate, between,
  in between, in the way, intervene]
objective marker: [objective, marker, obj, objs, objective token, token, disc, disk, puck, objective point, capture point,
  control point]
miniatures: [marker model, objective model, marker miniature, objective miniature, objective mini, marker mini,
  model marker, 3d, 3d objective, 3d marker, physical objective, sculpted, statue, scenic, miniature, mini, modelled, modeled]
pick up: [pickup, pick up marker, picked up, pick it up, grab, take marker, take objective, lift, collect, snatch, nab, nick, scoop]
carry: [carrier, holding, haul, run off with, walk off with]
option: [optional, alternative, alternate, alt, variant, mandatory, compulsory, opt in, default]
combine: [together, mix, at the same time, at once, alongside, compatible, as well as, combo, along with]
equipment: [equip, gear, kit, ladder, barricade, razor wire, razorwire, barbed wire, ammo cache, ammo crate, comms device,
  portable barricade, light barricade, heavy barricade, mines, universal equipment, sandbags]
map: [layout, map pack, mappack, board, board setup, board set up, table setup, table set up, table layout, terrain layout,
  battlefield, battlemap]
random: [randomly, randomise, randomize, roll for, d6, dice off]
choose: [pick, select, decide, determine, agree, prefer, favourite, favorite]
register: [inventory, contents, components, terrain list, parts list, box, in the box, come with, come in, include, pieces,
  terrain set, checklist, bring]
how many: [number of, count of, quantity, amount, total]
stack: [cumulative, add up, on top of each other, double up, double dip, pile, combine, additive, as well, plus]
override: [precedence, overrule, trump, priority, supersede, beat, take precedence]
