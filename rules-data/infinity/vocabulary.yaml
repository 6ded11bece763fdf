# The pack's word, then what players say for it. Every Infinity pack shares these.
infinity: [corvus belli, cb]
trooper: [model, guy, dude, man, men, lad, bloke, unit, troop, figure, mini, soldier, fighter, remote, rem, bot, tag,
  fusilier, character, people, warband]
opponent: [enemy, foe, oppo, opp, other player, attacker]
attack: [shoot, shot, fire, firing, launch, strike, bs attack, shooting]
weapon: [gun, launcher]
line of fire: [lof, los, line of sight, see, seen, sight, visible, visibility, unseen, blind, out of sight, behind wall,
  total cover, around corner, round corner, hidden, hiding, eyes on, view, cant see, other side of building,
  behind building]
targeted: [targeted state, targetted, spotlight, spotlit, spotlighted, marked, tagged, lit up, locked on, lock on, lock,
  designated, target lock, painted target, paint target, bullseye, crosshairs, lased, flagged, pinged, target marker]
mod: [modifier, bonus, penalty, plus, minus, malus, buff, debuff, to hit]
other mod: [cover, partial cover, mimetism, mim, range band, range mod, range penalty, range modifier, low visibility,
  visibility zone, surprise attack, odd, camo mod]
burst: [b, b value, burst value, how many dice, number of dice, rate of fire, rof, dice, one die, single die, one shot,
  one dice]
template: [impact template, circular template, circular, blast, blast template, splash, aoe, area of effect, pie plate,
  explosion, blast radius, radius, explode, circle, boom, splash damage, big circle, dinner plate]
range: [distance, far, how far, reach, across table, across board, max range, maximum range, long range]
limit: [max, maximum, cap, at most, how many, spam, ceiling, up to, unlimited, how often, restriction]
active turn: [active, own turn, active player]
turn: [round, per turn]
aro: [reaction, react, reactive, reactive turn, automatic reaction order, respond]
speculative attack: [speculative, spec fire, specfire, spec, speculative fire, spec shot]
ecm: [electronic countermeasures, countermeasures, jammer, ecm guided, chaff, flares, jamming, anti missile]
tinbot: [tin bot, little robot, helper bot]
reset: [resetting]
dodge: [duck, dive, evade, jump away, get out of way, sidestep]
wip: [willpower, will power]
ph: [physique, phys]
bs: [ballistic skill, ballistic]
face to face: [f2f, ftf, face 2 face, face off, opposed, opposed roll, contested, contested roll, roll off,
  head to head]
win: [beat, succeed, success, successful, pass, outroll, higher, make roll]
fail: [lose, miss, whiff, fluff, flub, botch, blow, unsuccessful, loses]
tie: [draw, tied, equal, same number, same roll, same result]
critical: [crit, crits]
save: [saving roll, saving throw, armour, armor, arm, bts, armour roll, armor roll, arm roll]
clear: [cancel, remove, get rid of, shed, drop, lose, strip, end, shake off, go away]
automatically: [auto, autohit, auto hit, automatic]
martial arts: [ma, martial artist, martial, kung fu, karate, ninja, samurai, monk, swordsman, swordmaster, duelist,
  duellist, cc specialist, cc expert, melee expert, melee specialist, cc monster, cc skill, melee skill, black belt,
  martial artists, swordsmanship, sensei, kendo, judo, fu, fancy moves, blade master, blademaster, samurai skills,
  cc levels, shaolin, musashi, oniwaban, ma level]
level: [lvl, lv, l, rank, tier, grade]
lower: [reduce, reduction, drop, knock down, downgrade, decrease, weaken, become, go down, subtract, demote, turn into,
  left with, knock off, shave, dock, dumb down, blunt, water down, go down to, drop to, end up]
cancel: [negate, ignore, shut down, shut off, switch off, turn off, nullify, disable, remove, wipe, strip, counter]
combat: [cc, close combat, melee, fight, engaged, hand to hand, brawl, scrum, duel, base contact]
stack: [cumulative, add up, double, double up, twice, additive, gang up, pile]
several: [multiple, more than one, both, pair, couple, second]
combine: [together, combo, mix, at the same time, along with]
commlink: [comlink, comm link, com link, comms link, commslink, comms, radio, radio operator, comms guy, radio guy,
  radioman, radio man, signaller, phone guy, walkie talkie, comms officer, comms trooper, calls them in, commlinks]
combat group: [group, order pool, order group, cg]
points: [pts, pt, point cost, points limit, army points, budget]
swc: [support weapons cost, support weapon cost, support weapons]
list: [army, army list, roster, force, build, list building]
lieutenant: [lt, lieut, leader, initiative]
deployment: [deploy, set up, setup]
chart: [table, bonuses, benefits]
success value: [sv, target number, need to roll]
damage: [dam, dmg]

# Subjects that no rule here answers. Naming them keeps a near miss from getting a ruling.
not covered: [150 point, 200 point, 250 point, 400 point, adhesive, airborne, albedo, aleph, alert, ammunition, aquatic,
  ariadna, arrival, assisted fire, ava, availability, baggage, base size, berserk, biometric visor, booty, bts value,
  camo marker, camouflage, carbonite, cautious movement, chain of command, chain rifle, classified,
  classified objective, climb, climbing plus, code one, codeone, combat jump, combi, combi rifle, combined army,
  command token, continuous damage, controlled jump, coordinated order, core link, counterintelligence, courage,
  crazy koala, cube, cybermask, d charges, damage is missile launcher, decoy, deviate, diameter, difficult terrain,
  direct action, disconnected, discover, dispersion, doctor, dogged, double action, drop pod, droppod, duo, e m,
  eclipse, engaged state, engineer, enhanced reaction, enter table, exclusion zone, faction, fairy dust, fire team,
  fireteam, firewall, flamethrower, flash pulse, forward observer, foxhole, frenzy, g sync, guts, guts roll,
  hacking area, hacking device, hacking range, haqqislam, haris, heal, hidden deployment, hmg, holoprojector,
  how many orders, hvt, i kohl, ikohl, impersonation, impetuous, infiltrate, infiltration, inspiring leadership,
  intuitive attack, irregular, jsa, jump, jungle, killer hacker, launcher range, lieutenant order, link team,
  loss of lieutenant, mad trap, marksmanship, medikit, metachemistry, minelayer, missile damage,
  missile launcher damage, mission list, mission pack, monofilament, msv, multi rifle, multispectral visor, nanopulser,
  nco, neurocinetics, nwi, o 12, objective points, oblivion, order pool size, pairings, pano, panoceania, panzerfaust,
  parachutist, paramedic, peripheral, pitcher, plasma, points cost of, possessed, possession, prone, protheion, pulzar,
  range of missile launcher, range of spotlight, regeneration, religious, repair, repeater, request reinforcements,
  resurrection, retreat, sapper, saturation zone, scatter, scoring, sectorial, sensor, sepsitor, sepsitorized, servant,
  shotgun, silhouette, sixth sense, smoke, sniper rifle, spec ops, specialist operative, spitfire, spotlight range,
  stealth, strategos, stunned, super jump, suppression, suppressive, suppressive fire, swiss, symbiont, t2,
  tactical awareness, teardrop, template diameter, template size, tiebreaker, tier list, tohaa, total control,
  total reaction, tournament scoring, transmutation, triangulated fire, trinity, two lieutenants, unconscious, vault,
  victory points, viral, vitality, warhorse, what factions, what turn do, what units, which armies, which factions,
  which models have, which profiles, which troopers have, which troops, which turn do, which units, white noise,
  who can take, x visor, yu jing, zero g, zoc, zone of control, how does spotlight, how does close combat,
  how does cover, spotlight program, missions in bams, bams missions, bams scoring, n5 chart, n5 martial arts]
