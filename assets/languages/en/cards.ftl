### The parts that cards are built from. Most are in lower case and have no full stop, since they are joined
### into lists and sentences: "Every 3rd chip, if the foe is stunned: 30 Ember damage, pushes (once in 2 s)."

# As in "Wide Flare".
upgraded-chip = { $upgrade } { $chip }
habit-wanders = wanders
habit-floats = floats
# Ends a sentence.
sentence = { $words }.
seconds = { $seconds } s

attack-any = attack
attack-of-kind = { $kind } { $attack }
attack-of-element = { $element } { $attack }
attack-damaging = damaging { $attack }

card-can-be-aimed = can be aimed
card-slow-windup = takes { $time } to go off
card-one-use-battle = one use a battle
card-heals-hp = +{ $hp } HP
card-can-hoist-only = You can hoist only { $max_hoisted } chips.
card-letters-must-run = Letters must run upward: pick { $letter } before { $letters }.
card-another = another { $name }
card-nothing-hand-can = Nothing in this hand can follow { $letters }.
card-cannot-follow-next = { $letter } cannot follow { $letters }. Next comes { $choices }.

change-damage = { SIGNED($by) }% damage
change-pierces = pierces
change-windup = { SIGNED($by) }% wind-up
change-recovery = { SIGNED($by) }% recovery
change-support = { SIGNED($by) }% support

condition-wind = in a wind
condition-calm = in a calm
condition-after = after { $time } of fighting
condition-before = in the first { $time }
condition-stepped = within { $time } of a step
# Of the wearer. Each `state-` follows this or `condition-foe`.
condition-me = while { $state }
condition-except = but for a { $attack }
condition-foe = if the foe is { $state }

deed-parries = with { $count } { $count ->
        [one] parry
       *[other] parries
    }
deed-counters = with { $count } { $count ->
        [one] counter
       *[other] counters
    }
deed-escapes = with { $count } { $count ->
        [one] narrow escape
       *[other] narrow escapes
    }
deed-signals = with { $count } { $count ->
        [one] signal
       *[other] signals
    }
deed-weaknesses = with { $count } { $count ->
        [one] hit on a weakness
       *[other] hits on a weakness
    }
deed-crates = with { $count } { $count ->
        [one] crate broken
       *[other] crates broken
    }
# "Win a voyage" and "without being hit".
deed-with = { $deed } { $detail }

effect-leaves-gaps = leaves gaps
effect-leaves-currents = leaves currents
effect-leaves-panels = leaves { $panel } panels
effect-heavy = heavy
effect-ignores-guards = ignores guards
effect-finds-the-invisible = finds the invisible
effect-stuns = stuns for { $time }
effect-heals-by-half = heals by half its damage
effect-roots = roots for { $time }
effect-tosses = tosses for { $time }
effect-venom = { $amount } venom
effect-slows = slows for { $time }
effect-jams = jams for { $time }
effect-pushes = pushes
effect-pulls = pulls
effect-damage-a-hit = +{ $damage } damage a hit
effect-becomes = becomes { $element }
effect-echoes = goes off { $count } times
effect-heals = heals { $amount }
effect-mends = heals { $amount } over { $time }
effect-barrier-against-one = a barrier against one hit
effect-barrier = a barrier of { $amount }
effect-plating-against-hits = plating against hits under { $least }
effect-a-reflector = a reflector
effect-trap-for = a trap for { $element } attacks
effect-a-trap = a trap
effect-acting-crate = a crate of { $hp } HP that acts every { $pace }
effect-crate = a crate of { $hp } HP
effect-a-mine = a mine
effect-scatter = { $count } panels by chance
effect-a-claim = a claim
effect-ends-claims = ends claims
effect-ends-root-venom = ends root, venom, slow and jam
effect-stills-the-wind = stills the wind
effect-tailwind = a wind of { $columns } from behind
effect-headwind = a wind of { $columns } ahead
effect-moves-the-tide = moves the tide
effect-calls-supply-crate = calls a supply crate
effect-gauge = fills { $percent }% of the gauge
effect-for-each-ally = for each ally
# "a mine for 8 s"
effect-lasting = { $effect } for { $time }
effect-element-damage = { $damage } { $element } damage
effect-damage = { $damage } damage
effect-combo = a combo adds { $blows }

element-brine = Brine
element-ember = Ember
element-gale = Gale
element-spark = Spark

enemy-changes-rows = changes rows
enemy-lines-up-with = lines up with you
enemy-leaves-your-row = leaves your row
enemy-comes-forward = comes forward
enemy-backs-away = backs away
enemy-warps-about = warps about
enemy-leaps-over-strike = leaps over to strike from beside you
enemy-fills-a-column = fills a column
enemy-invisible-until-strikes = is invisible until it strikes
enemy-is-steadfast = is steadfast
enemy-picks-moment = It picks its moment.
enemy-stays-where = It stays where it is.
# "It floats, wanders and backs away."
enemy-habits = It { $habits }.
enemy-phases = It has new moves under { $marks } HP.
enemy-half-but-top = on your half but its top row
enemy-half-but-middle = on your half but its middle row
enemy-half-but-bottom = on your half but its bottom row
enemy-on-your-half = on your half
enemy-where-you-stand = where you stand
enemy-panels-near = on the panels near it
enemy-down-the-row = down the row
enemy-in-a-wave = in a wave
enemy-that-follows-you = that follows you
enemy-along-winding-way = along a winding way
enemy-in-a-lob = in a lob
# "30 damage" and "down the row".
enemy-aimed = { $damage } { $aim }
enemy-windup = after { $time }

fact-pearls = with { $count } { $count ->
        [one] pearl
       *[other] pearls
    }
fact-voyages = after { $count } { $count ->
        [one] voyage
       *[other] voyages
    }
fact-endings = once { $count } { $count ->
        [one] navi has
       *[other] navis have
    } won a voyage
fact-not = when not { $fact }

feature-geysers = Geysers
    .text = Stand on one as it spouts, and ride it up to the pearls.
feature-spill = A spill
    .text = Pearls lie along the way to the beacon, and soon wash away.
feature-cannonade = A cannonade
    .text = A fort shells wherever you stand. Leave the yellow ring.
feature-runaway = A runaway
    .text = A bilgerat has a big pearl. Corner it.
feature-urchins = Urchins
    .text = They sting. Jump them, or go round.
feature-castaway = A castaway
    .text = Find the camp, for a cup of something that heals.
feature-leaks = Leaks
    .text = Water slows your cart, but no lurker.
feature-chutes = Greased rails
    .text = Green patches speed your cart.
feature-bells = Bells
    .text = Ride under one, and every lurker that is out gives chase.
feature-great-pearl = A great clam
    .text = Take its pearl while it gapes. Shut, it bites.
feature-mimics = Mimics
    .text = A clam with teeth and no pearl bites.
feature-galley = A galley
    .text = Its stove is still warm, and heals you once.
feature-powder = A powder store
    .text = There are barrels everywhere.
feature-gale = A gale
    .text = The wind is always strong.
feature-spring-tide = A spring tide
    .text = The sea rises early.
feature-convoy = A convoy
    .text = A crate comes down on every turn.
feature-staging = Staging
    .text = Planks shelter some hands from above.
feature-rockfall = Rockfalls
    .text = A rock that hangs over a hand falls when the turn ends.

gain-pearls = { SIGNED($count) } { $count ->
        [one] pearl
       *[other] pearls
    }
gain-needless-heal = heal { $hp } HP, but you are unhurt
gain-heal = heal { $hp } HP
gain-hurt = lose { $hp } HP
gain-attack = the chip { $name } ({ $damage } damage): { $text }
gain-chip = the chip { $name }: { $text }
gain-spare = a spare { $name } to sell
gain-fitting = the fitting { $name }: { $effects }
gain-lose-chip = lose the chip { $name }
gain-lose-fitting = lose the fitting { $name }
gain-trait = { $name } for { $count } { $count ->
        [one] battle
       *[other] battles
    }: { $effects }
gain-pick-chip = pick a { $rarity } chip
gain-pick-fitting = pick a { $rarity } fitting

gear-strikes-along-with = strikes along with its allies
gear-stands-before-allies = stands before its allies
gear-feeds-haste = ready again { $percent }% sooner
gear-feeds = each fitting that touches it: { $effects }
gear-chip-bonus = { $kind } chips: +{ $by } damage a hit
gear-charge-shot = charge shot: { $effects }
gear-element = makes you { $element }, and so weak to { $weakness }
gear-rig-weakness = any { $element } hit knocks it off
gear-bond-price = takes one { $element } chip, and lasts { $rounds } rounds

kind-booster = Booster
kind-heal = Heal
kind-support = Support
kind-gun = Gun
kind-blade = Blade
kind-thrown = Thrown
kind-cast = Cast

means-shot = plain shot
means-charge = charge shot
means-chip = chip
means-move = move
means-passive = fitting's attack

occasion-sinking = instead of sinking
occasion-fall = on sinking
occasion-round = round
occasion-step = step
occasion-dodge = narrow escape
occasion-ally-launch = attack by an ally
occasion-block = block
occasion-parry = parry
occasion-counter = counter
occasion-defeat = enemy sunk
occasion-ally-fall = ally sunk
occasion-crate-break = crate broken
occasion-hit-from = { $hit } from a { $attack }
occasion-timer = every { $time }
occasion-hit = hit landed
occasion-hurt = hit taken
# "every 3rd chip"
occasion-every = every { $count }{ NUMBER($count, type: "ordinal") ->
        [one] st
        [two] nd
        [few] rd
       *[other] th
    } { $event }
occasion-each = each { $event }

panel-deck = plain
panel-grass = grass
panel-poison = poison
panel-cracked = cracked
panel-gap = gap
panel-flooded = flooded
panel-slick = slick
panel-ward = ward
panel-current = current

perk-unnoticed = island viruses notice you late, and no bell in a hold rings
perk-sure-footed = urchins, shells and leaks do nothing to you
perk-dowsing = caches and clams hold half as much again
perk-flare = one more flare in a hold
perk-charted = a hold's map is whole from the start
perk-stocked = one more of each gun in a duel
perk-hardy = a duel's hands have a quarter more HP
perk-ranging = a duel shows your shot's path as you hold for power

rarity-common = common
rarity-fine = fine
rarity-rare = rare

stage-panels = { $panel } panels
stage-crates = crates
stage-wind-up-to = wind up to { $wind }
stage-calm = calm
stage-a-tide = a tide
stage-supplies = supplies
stage-summary = { $name }: { $features }.

stat-hp = { SIGNED($by) } HP
stat-dealt = { SIGNED($by) }% damage dealt
stat-taken = { SIGNED($by) }% damage taken
stat-rest = { SIGNED($by) }% rest between moves
stat-shot = { SIGNED($by) } damage a plain shot
stat-guard-more = a guard stops { $by } more
stat-guard-less = a guard stops { $by } less
stat-hand = { SIGNED($by) } in the hand
stat-charge-later = charges { $time } later
stat-charge-sooner = charges { $time } sooner
stat-parry-longer = the time to parry is { $time } longer
stat-parry-shorter = the time to parry is { $time } shorter
stat-step-longer = steps take { $time } longer
stat-step-shorter = steps take { $time } less
stat-floats = floats
stat-steadfast = steadfast

state-front = in the front column
state-back = in the back column
state-in-row = in the same row
state-no-chips = out of chips
state-has-crate = owning a crate
state-alone = alone
state-navi = a navi
state-floats = floating
state-busy = in the middle of an attack
state-guarded = guarding or shielded
state-on = on a { $panel } panel
state-stunned = stunned
state-has = affected by { $status }
state-under = under { $percent }% HP
state-still = still for { $time }
state-near = within { $count } { $count ->
        [one] column
       *[other] columns
    }
state-parried = within { $time } of a parry
state-not = not { $state }

status-flinch = flinch
status-stun = stun
status-aloft = aloft
status-invincible = invincible
status-invisible = invisible
status-floating = floating
status-steadfast = steadfast
status-mending = mending
status-root = root
status-venom = venom
status-slow = slow
status-jam = jam
status-shield = shield

trigger-goes-off-twice = goes off twice
trigger-covers-rows-beside = covers the rows beside it
trigger-reaches-farther = reaches farther
trigger-finds-nearest-enemy = finds the nearest enemy
trigger-loads = loads { $name }
trigger-loads-last-chip = loads the last chip again
trigger-fills-the-charge = fills the charge
trigger-from-each-crate = from each crate
trigger-keeps-1-hp = keeps 1 HP
trigger-cooldown = once in { $time }
trigger-limit = { $count ->
        [one] once
       *[other] { $count } times
    } a battle
trigger-limited = { $effects } ({ $limits })
# "+50% damage" and "if the foe is stunned".
trigger-bonus = { $effects } { $when }
trigger-costs-hp = { $occasions } costs { $hp } HP
trigger-line = { $when }: { $effects }
trigger-that-costs-hp = that costs { $hp } HP

voyage-as = as { $name }
voyage-in = in { $name }
voyage-from-sea-on = from sea { $leg } on
voyage-with-aboard = with { $name } aboard
voyage-while-hull-lists = while your hull lists
voyage-with-hull-cells = with a hull of { $cells } cells
voyage-under-hp = under { $percent }% HP
voyage-after-earlier-choice = after an earlier choice
voyage-at-hardship-step = at hardship step { $step } or more
voyage-winning-voyage = on winning a voyage
voyage-losing-voyage = on losing a voyage
voyage-against = against { $name }
voyage-after-beating = after beating { $name }
voyage-later-story = later in the story
voyage-even-keel = on an even keel
voyage-maximum-hp = { SIGNED($hp) } maximum HP
voyage-larger-hull-but = a larger hull, but yours is the largest
voyage-a-larger-hull = a larger hull
voyage-will-remembered = this will be remembered
voyage-more-will-come = more will come of it
voyage-refit-a-chip = refit a chip
voyage-scrap-chip-choice = scrap a chip of your choice
voyage-hard-battle-prize = a hard battle, for its prize
voyage-with-hit = with a hit of { $damage }
voyage-within-s-fighting = within { $seconds } s of fighting
voyage-without-being-hit = without being hit
voyage-win-dare-some = Win the dare of some islands
voyage-win-dare-hold = Win the dare of a hold
voyage-win-dare-gun = Win the dare of a gun duel
voyage-win-a-voyage = Win a voyage
voyage-voyage-beat-boss = On a voyage, beat a boss
voyage-voyage-win-battle = On a voyage, win a battle
