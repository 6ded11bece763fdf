# The pack's word, then what players say for it. Every Fallout pack shares these.
model: [guy, dude, man, men, lad, bloke, unit, figure, mini, miniature, fighter, troop, soldier, raider, people, person,
  character, wastelander, scavver, psycho, grunt model, boy, gal, merc]
crew: [gang, warband, team, squad, army, force, roster]
opponent: [enemy, opposing, foe, oppo, opp, rival, other player, hostile]
friendly: [own, ally, allied, friendly fire, my own]
harm: [damage, dmg, hurt, wound, how much harm, how much damage, suffer, ouch, take a hit, take hits, chip, dent,
  scratch, bullet holes]
injury: [injure, kill, destroy, die, knock out, take out, incapacitate, wreck, invulnerable, indestructible, invincible,
  immune]
fatigue: [tired, fatigued, how much fatigue, stamina]
exhausted: [exhaustion, worn out]
get moving: [move, movement, walk, run, sprint, dash, relocate, reposition, step, wander, stroll, charge, mobile, jog,
  scoot, shift, shuffle, budge, roll forward, wheel, trundle, leg it, drag, redeploy, stay put, stuck in place, bolted]
open fire: [shoot, shot, fire, firing, ranged attack, attack]
action: [act, activate, activation]
test: [roll, check, dice, die roll, dice roll, skill check]
pass: [succeed, success, make it]
fail: [botch, fluff, flub, mess up, screw up, whiff, goes wrong, failure]
intelligence: [int]
base: [base size, mm, 30mm]
ploy: [stratagem, strat, trick, tactic, gambit, special trick, dirty trick, power, card, command ability, shenanigans]
ploy token: [ploy point]
reroll: [re roll, roll again]
machine: [robot, robotic, mechanical]
perk: [ability, trait, innate perk, keyword, special rule]
radiation: [rad, rads, radioactive, irradiated, radiate, glow]
endurance: [toughness, end stat]
stack: [cumulative, add up]
terrain: [scenery, terrain type, terrain class, category, ruins, building, rocks, existing terrain]
decorative: [decor, decoration, cosmetic, scatter]
chems: [chem, drugs]
fallout factions: [fallout, folio, modiphius]
brawl: [melee, close combat, hand to hand, fight, punch]

# Subjects that no rule here answers. Naming them keeps a near miss from getting a ruling.
not covered: [360, advantage, aftermath, agility, armor save, armour save, assaultron, barrel explode, blow up beacon,
  blow up wall, board size, break down, brotherhood, brotherhood of steel, buffout, caps limit, captive, capture,
  carry barrel, champion, charisma, climb, climb over, commander, companion, conscript, cost in caps, crew rating,
  crew size, crit, critical, datasheet, deathclaw, demolish, destroy barrel, destroy beacon, destroy large wall,
  destroy rad barrel, destroy radio beacon, destroy small wall, destroy wall, destroyed wall, disciples, dogmeat,
  enclave, experience, facility, fat man, firing arc, first turn, flamer, ghoul, go first, go up a tier, grenade, gun,
  gunner leader, hack, heal, health, hire, hit points, how big is board, how big is table, how many caps,
  how many models, how many rounds, hp, ignite, initiative, injury table, institute, jet, jump, jump over, kick,
  knock down, knock over, laser, level up, maim, med x, mentats, minutemen, missile launcher, mole rat, move barrel,
  mr gutsy, nuka cola, nuka world, operators, patch up, perception, pick up barrel, pipe rifle, plasma, poison, profile,
  push over, quest, questline, radaway, radroach, recruit, refund, repair, repair wall, reprogram, reputation,
  roll barrel, rummage, scavenge, search token, sell, sell back, sergeant, serious injury, shoot barrel, smash,
  special stats, stand on top, stand on wall, starting caps, starting crew, stat, stat line, statistics, statline,
  stats, steal, stimpack, stimpak, storm, story phase, strength, super mutant, suppress, survivors, table size,
  tear down, throw barrel, tier up, turret range, upgrade, vats, vault, vertibird, victory, wasteland raiders, weapon,
  weapon range, win game, wipeout, xp, confusion test, what range, range does, range of turret, how far can turret,
  how far does turret, turret damage]
