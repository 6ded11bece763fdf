# The pack's word, then what players say for it. Every Kill Team pack shares these.
kill team: [killteam, kt, kt24, kt3]
operative: [op, model, guy, dude, man, men, lad, bloke, fella, chap, trooper, soldier, unit, figure, mini, marine, ork,
  boy, boyz, sniper, gunner, leader, warrior, fighter, guardsman, kommando, veteran, legionary, intercessor, necron,
  eldar, tau, pathfinder, space marine, plague marine, sergeant, character, people, person, troops, team, squad,
  marksman, medic, berserker, stunty, squat, gal, lass, girl, boi, grunt, goon, scout, heavy gunner, cultist, kroot,
  krieg, kasrkin, nob, grot, ogryn, body]
enemy: [opponent, opposing, foe, hostile, oppo, opp, baddie, other player]
shoot: [shot, fire, firing, shooter, snipe, open fire, gun, rifle, pistol, bolter, lasgun, plasma, blast, ranged,
  ranged attack, ranged weapon, weapon, dakka, pull trigger, pop off, plink, potshot, return fire, shoot back, blasting,
  open up, let rip, unload, loose off, squeeze off, take shot, light up, spray, pew, pew pew, trade shots,
  exchange fire, melta, flamer, shotgun, boltgun, bullets, bullet, trigger, gun down, plug, cap, lay down fire, gun at,
  firearm, shoota, autogun, lasrifle, heavy weapon, heavy weapons, rocket launcher, cannon, bang, fire off,
  get shots off, take a pop]
target: [valid target, shoot at, fire at, fire on, shot at, be shot, get shot, being shot, getting shot, take aim, aim,
  see, seen, visible, visibility, line of sight, los, line of fire, lof, sight, sightline, spot, pick off, draw bead,
  targetable, shootable, untargetable, valid, invalid, eligible, hit, clear shot, get a shot, have a shot, line up,
  eyes on, in view, view, sitting duck, tag, clip, nail, zap, shoot him, shoot them, shoot me, shot by, get sniped,
  getting sniped, picked off, gunned down, shot to bits, bead on, crosshair, in sights, reach him, look at]
targeting line: [draw line, sight line, laser, trace, cover line, line]
block: [stop, prevent, restrict, restriction, deny, in the way, obstruct, screen, shield, protect, safe, interfere, ban,
  kill shot, cut off, spoil, ruin shot, break line, rule out, forbid, prohibit]
dash: [sprint, run, leg it, dart, scurry, rush, scoot, bonus move, extra move, 3 inch move, free move, burst of speed,
  hustle]
guard: [overwatch, over watch, on guard, go on guard]
charge: [rush, run into combat, into melee, into combat, assault, pile in]
fight: [melee, close combat, combat, punch, stab, hand to hand, brawl, cc, sword, chainsword, knife]
fall back: [fallback, retreat, disengage, withdraw, leave combat, break off, back off, run away, flee]
reposition: [repo, normal move, regular move, basic move, standard move, move action]
move: [movement, move stat, move characteristic, speed, walk, travel, pace, mobility, advance, fast, how far, jog,
  stroll, trudge, slog, go far, get far, mv, step]
penalty: [slow, slower, slow down, minus, reduce, reduction, subtract, lose, debuff, malus, nerf, knock off, hamper,
  hinder, sluggish, crawl, modifier, lower, decrease, cut, shorter, half speed, bogged down, drag, tax, dock, shave,
  take off, lop off, hobble, impede, throttle, slowdown, go slower, speed loss, lose speed, lose inches, lose movement,
  cost movement]
enter: [go into, step into, step in, get into, get in, jump in, jump into, dive, hop in, walk into, move into, end in,
  ends up in, finish in]
leave: [exit, get out, climb out, step out, move out, come out, out of, emerge]
injured: [injury, wounded, hurt, half wounds, half health, below half, under half, damaged, crippled, limping,
  low health, bleeding, banged up, beat up, half dead, low on wounds, last legs, nearly dead, almost dead, bloodied,
  battered, maimed, mauled, shot up, limp, gimpy, hobbling, few wounds left, wounds left, low wounds, bracketed]
obscured: [obscure, obscuring, obscurity, obscuration, hard to hit, harder to hit, hard to see, harder to see,
  harder to shoot, hard to shoot, hidden, hide, protection, defensive bonus, defensive benefit, safer, tough to hit,
  tricky to hit, difficult to hit, hard target, fuzzy, blurry, murky, harder target, less visible, barely visible,
  defence bonus, head above water]
conceal: [concealed, conceal order, concealment, sneak, sneaky, stealth, hide, lying low, head down, keep low, ducking,
  sneaking, hunkered, stealthy, keeping head down, laying low]
engage: [engage order, engaged]
cover: [cover save, in cover, hide behind, duck behind, behind, shelter, crouch, hunker, take cover, protection, tuck,
  duck, cower, huddle, shield, stop bullets, soak, extra save, free save, auto save, in front of, meat shield, hug,
  snuggle, lean on, lie behind, get behind, use as cover, bit of cover, protect]
vantage: [vantage point, vantage terrain, high ground, up high, up top, elevated, elevation, raised, upstairs, above,
  overhead, higher, perch, upper level, height advantage, shoot down, fire down, shoot up, fire up, look down, down at,
  up at, high up, up there, top floor, on high, upper floor, crows nest, sniper nest, nest, birds eye, aloft, lofty,
  from roof, top deck, top level, upper storey, second floor, first floor, upper story]
climb: [scale, clamber, scramble, ascend, get up, go up, get onto, get on top, shimmy, mount, haul up, way up, up onto,
  ascent, shin up, monkey up, hoist, hop up, jump up, scamper up, scurry up, get on, reach roof, reach top, go upstairs,
  get upstairs, hike up, walk up, run up, move up, get up there, heave, lug up, pull up, parkour, mantle, free climb]
height: [vertical, vertical distance, tall, high, how high, how tall]
drop: [jump down, jump off, drop down, hop down, fall off, get down, descend, climb down, leap off]
teleport: [pop up, appear, lift, elevator, shortcut, straight up, beam up, zip, blink, remove and set up, special climb,
  magic, poof, yeet, pop onto, hop onto, whisk, zoom, instantly, materialise, materialize, express, trick, free ride,
  skip climb, without measuring, fireman, just appear, spawn, pop straight, straight onto, straight to top, fast travel,
  wormhole, levitate, float up, rocket up, winch, grapple, express lift, cheat, hop straight]
control range: [engagement range, melee range, base contact, base to base, b2b, cr, engaged, next to enemy]
terrain: [scenery, terrain feature, feature, terrain piece, terrain type, terrain trait, trait, keyword, classed,
  classified]
place: [set up, setup, put, deploy, position, locate, location, sit, placement, plonk, drop, go where]
stand: [stood, sit, park, perch, on top, atop, stay, rest]
distance: [range, far, how far, away, how close, close, further, farther, beyond, apart, long range, point blank, dist,
  near, how near, close enough, up close, long shot]
cost: [how much, spend, pay, ap, action point, price, eat, paid]
action: [act, activation, activate, any use, useless, passenger, dead weight, do anything, sit there, twiddle]
minimum: [min, lowest, at least, never below, go below, drop below, slowest, mins]
round up: [fraction, half inch, increment, nearest inch, round off, round down, round to]
measure: [tape, ruler, measurement]
mission: [crit op, critical op, critop, scenario, mission pack, ops pack, card deck, mission deck, mission cards,
  tournament cards, ops cards, ops deck]
approved ops: [tournament pack, matched play, card deck, tournament deck, competitive, cards]
preliminary ops: [prelim, prelim ops, core book]
roll off: [rolloff, dice off, initiative, go first, first turn]
tie: [draw, tied, same number, same roll]
success: [hit, attack dice, attack die]
critical: [crit]
defence: [defense, save, defence dice, defense dice]
discard: [lose, remove, drop]
heavy: [solid, chunky, hard cover, hefty, thick, bulky, sturdy]
light: [soft cover, flimsy]
accessible: [squeeze through, pass through floor, through floor, up through, through grating, through mesh, trapdoor,
  phase through]

# Subjects that no rule here answers. Naming them keeps a near miss from getting a ruling.
not covered: [3d print, 40k, action point limit, age of empires, age of sigmar, amazon, aos, apl, archetype, assist,
  backstory, base size, battletech, beer, big is objective, blast weapon, block a hit, blocking terrain, blood bowl,
  blow up, board size, boat, bolt action, box cost, box price, breach, brush, brutal, bus, call of duty, campaign,
  capture, car, catan, ceaseless, ceiling terrain, chalnath, change order, chess, chess clock, co op, coffee, collapse,
  color, colour, command point, command reroll, contest, contested, control marker, control objective, corpse,
  counter act, counteract, counteraction, cp, damage, data card, datacard, dead body, deal damage, demolish, destroy,
  destroyed, destructible, devastating, diameter, difficult ground, discount, dnd, dollars, drown, dungeons and dragons,
  ebay, entry fee, equipment options, equipment points, euros, expended, faction, fall damage, falling damage,
  fallout 3, fallout 4, fallout 76, fight twice, firefight phase, firefight ploy, flames of war, flip order, fluff text,
  fly, flying, for sale, fortnite, frag, fridge, frostgrave, gallowdark, gambit, gantry length, gantry width,
  gloomhaven, glue, grenade, group activation, halo, hatch, hatchway, heal, health, heavy weapon rule, hit stat,
  hold breath, hold objective, horus heresy, hot weapon, hover, how many ap, how many equipment,
  how many objective markers, how many objectives, how many operatives, how many wounds, how wide is gantry, in stock,
  incapacitated, into the dark, jet pack, jetpack, joint ops, jump, jump across, jump between, jump gap, jump over,
  jump pack, kill op, kings of war, knock back, knock off gantry, knockback, krak, leap, lethal, limited weapon,
  link to, lore, lose wounds, magic the gathering, magnetise, magnetize, malifaux, map 1, map 2, map 3, map 4, map 5,
  map 6, marker size, markerlight, medikit, meta, middle earth, minecraft, monopoly, mordheim, moroch, mortal wound,
  mortals, mtg, multiplayer, nachmund, necromunda, new vegas, next event, next tournament, novel, npo,
  objective placement, objective positions, obstructing, octarius, overpowered, paint, painting, paints, parry,
  password, pathfinder 2e, pdf, piercing, pizza, ploy, poison, poker, pounds, pre order, premeasure, preorder,
  primary op, primer, prize support, psychic, psyker, punishing, push, push off, quid, ready step, reanimation,
  recommend, regain wounds, registration, relentless, rending, retail, retaliate, revive, rrp, saturate, saturday,
  save stat, schedule, score, score points, scouting, scouting phase, scouting step, sculpting, secondary objective,
  seek light, shatterpoint, shipping, shoot into combat, shoot into melee, shoot twice, shove, sign up, signup, sink,
  size is objective, size of objective, smoke, smoke grenade, solo, spec ops, spell, star wars legion, starcraft, stl,
  storm, strat, stratagem, strategic gambit, strategic ploy, strategy phase, strategy ploy, strike back, strongest,
  sunday, supporting, switch order, table size, tac op, tac ploy, tacop, tactics advice, take damage, take wounds,
  team selection, tf2, ticket, tide rule, time limit, tips, tomb world, tomorrow, torrent, tp, traffic, turning point,
  under surface, underworlds, unique action, uno, vault, vehicle, venue, victory point, video game, volkus, vp, vps,
  waaagh, warcraft, warcry, warhammer, warmachine, wasteland warfare, weapon profile, weather, website, weekend,
  what time, where are objectives, where can i buy, where to buy, worth it, worth taking, wounds characteristic,
  wounds stat, xcom]
