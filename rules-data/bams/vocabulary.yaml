# The pack's word, then what players say for it. A word may stand under several entries.
bams: [bromad, bromad academy, bromad academy mission system, mission system]
patch: [rules patch, change, tweak, fix, nerf, house rule, homebrew, errata, amendment, modification, rework, alter, different,
  differ, rewrite, update]
overview: [summary, summarise, summarize, rundown, tldr, gist, intro, introduction, changelog]
version: [v, release, edition, revision]
future: [plan, later, upcoming, next version, coming, roadmap]
why: [reason, rationale, purpose, point of, motivation, how come]
guided: [guided missile, guided attack, guided shot, guided fire, guided bs, bs attack guided, gml, missile, smart missile,
  homing, heat seeking, seeker, rocket, missile bot, missile remote, missile rem, missile launcher, smart missile launcher, sml,
  vertigo, vertigo zond, zond, son bot, clipper, artillery, airstrike, air strike, bombard, indirect, indirect fire, lob, rain]
u turn: [uturn, reset u turn, turn missile around, jam, spoof]
defend: [defence, defense, stop, avoid, counter, counterplay, survive, resist, protect, escape, shake off, fend off, deflect,
  fight back, get out of, do about, save myself, evade, respond, response, answer, react, oppose, contest, incoming]
main target: [primary target, primary, original target, first target]
secondary target: [secondary, bystander, neighbour, neighbor, buddy, friend, nearby, next to, beside, adjacent, other guy,
  other models, other troopers, others, everyone else, caught, collateral, also under, second guy, teammate, standing near]
negate: [cancel, nullify, fizzle, void, called off, go away, wiped]
enclosed: [room, indoors, indoor, inside building, building, roof, sealed, closed room, bunker, ceiling, objective room, armoury,
  armory, interior, house]
trajectory: [path, arc, flight path, route, open sky]
example: [worked example, scenario, walkthrough, walk through, sample, demo, illustration, step by step]
natural born warrior: [nbw, natural born, born warrior, natural warrior, natural born killer, natural born fighter, nat born]
reinforcement: [reinf, reinfs, reinforce, rf, reinfo, reserve, backup, back up, second wave, late arrivals, arrive late, come in later,
  drop in later, cavalry]
main section: [main, main force, main list, main army, main body, main group, main part, starting force, core force, first wave]
section: [part, half, portion, pool, side, split, divide, breakdown]
tournament: [event, tourney, comp, competition, its event, league]
organiser: [organizer, tournament organiser, tournament organizer, judge, the to, my to, our to]
optional: [extra, bams extra, mandatory, compulsory, opt in, default, always on, required, forced]
announce: [declare, reveal, disclose, tell opponent, tell him, tell them, let know, secret, private, open information, say whether,
  say if, fess up, own up, inform, surprise]
ordinary: [normal, regular, standard, vanilla, non, traditional, usual]
transfer: [leftover, left over, spare, unspent, unused, borrow, shift, carry over, spill, share, move points]
tax: [surcharge, fee, extra cost, premium]
