### The game's own words. Use each one's name wherever the game speaks of it.
### `forms` lists, in lower case and between commas, the spellings that are underlined on cards.

term-advantage = Advantage
    .forms = advantage
    .meaning = In training: how many ticks sooner than its target your navi is free after a hit.

term-barrier = Barrier
    .forms = barrier
    .meaning = Stops whole hits until they add up to its number. A new shield replaces the last.

term-blade = Blade
    .forms = blade, blades
    .meaning = A kind of chip, which is swung. Some rigs and fittings strengthen one kind.

term-block = Block
    .forms = block
    .meaning = A hit that lands on a raised guard, for half its damage.

term-bond = Bond
    .forms = bond, bonds
    .meaning = A form that a beaten navi lends you. In a draw, give up a chip of its element for its charge shot and its knacks, for { $bond_rounds } rounds.

term-booster = Booster
    .forms = booster, boosters
    .meaning = A chip that strengthens the attack that you picked just before it. By itself it does nothing.

term-bow-stern-and-keel = Bow, stern and keel
    .forms = bow, stern, keel
    .meaning = The hull's right end, its left end and its middle row. Some fittings work only there.

term-brine = Brine
    .forms = brine
    .meaning = An element. Its hits deal half as much again to Ember fighters. Spark does the same to it.

term-cast = Cast
    .forms = cast
    .meaning = A kind of chip, which is called up. Some rigs and fittings strengthen one kind.

term-charge-shot = Charge shot
    .forms = charge shot, charge, charges
    .meaning = Hold Shoot for { $charge_time } and let go. It is far stronger than a plain shot, and can counter.

term-chip = Chip
    .forms = { "" }
    .meaning = An attack or an aid, used once and in the order that you picked. The next draw brings more.

term-claim = Claim
    .forms = claim, claims
    .meaning = Enemy panels become yours for a time, so you can stand closer.

term-combo = Combo
    .forms = combo
    .meaning = Press Shoot while the green ring closes, and the attack goes on with another blow.

term-cost = Cost
    .forms = cost
    .meaning = What a chip takes from a deck's budget: its { $deck_size } chips may cost { $deck_budget } in all. Using one is free.

term-counter = Counter
    .forms = counter, counters
    .meaning = Land a chip or a charge shot while a star shows by a virus. It is stunned, its move is lost, and the gauge jumps.

term-cracked = Cracked
    .forms = cracked
    .meaning = A panel that becomes a gap when somebody steps off it.

term-crate = Crate
    .forms = crate, crates
    .meaning = Anything that stands on a panel and is no fighter. It stops shots and waves from both sides.

term-current = Current
    .forms = current, currents
    .meaning = A panel that soon carries whoever stands on it the way that it flows.

term-damage = Damage
    .forms = damage
    .meaning = The HP that one hit takes. 8×4 is four hits of 8. In 60 / 20, the two are different hits, such as a blast's middle and its edge.

term-dare = Dare
    .forms = dare
    .meaning = A place's harder terms, which you may take on arriving. Meet them for a fitting, or lose some HP.

term-draw = Draw
    .forms = { "" }
    .meaning = The pause before each round, in which you pick chips from a hand of { $hand } or so. Those that you leave stay for the next.

term-ember = Ember
    .forms = ember
    .meaning = An element. Its hits deal half as much again to Gale fighters. Brine does the same to it. It deals double on grass.

term-feat = Feat
    .forms = feat, feats
    .meaning = Something to do on a voyage, which unlocks a navi, a chip or a fitting. The logbook lists them.

term-fitting = Fitting
    .forms = fitting, fittings
    .meaning = A piece of gear that works by itself while it is stowed in your hull.

term-flinch = Flinch
    .forms = flinch, flinches
    .meaning = A moment's reeling from a hit, which cuts short an attack and loses a charge.

term-floating = Floating
    .forms = float, floats, floating
    .meaning = Crosses gaps, and ignores mines and every kind of panel. The wind moves it.

term-flooded = Flooded
    .forms = flood, floods, flooded
    .meaning = A panel that is slow to step off. A Spark hit spreads through all the water that joins it.

term-form = Form
    .forms = form, forms
    .meaning = A temper, a rig or a bond. Each changes your charge shot and how you look. You can wear one of each.

term-gale = Gale
    .forms = gale
    .meaning = An element. Its hits deal half as much again to Spark fighters. Ember does the same to it.

term-gap = Gap
    .forms = gap, gaps
    .meaning = A missing panel. Nobody can stand there, and it stops waves. It comes back in time.

term-gauge = Gauge
    .forms = gauge
    .meaning = The bar at the top, which fills in { $gauge_time }. Then you may draw new chips.

term-grass = Grass
    .forms = grass
    .meaning = A panel that slowly heals. An Ember hit there deals double, and burns it away.

term-guard = Guard
    .forms = guard, guards
    .meaning = Hold Guard to take half damage and not flinch. It breaks after stopping { $guard_strength }.

term-gun = Gun
    .forms = gun
    .meaning = A kind of chip, which is fired. Some rigs and fittings strengthen one kind.

term-heavy = Heavy
    .forms = heavy
    .meaning = A heavy hit ends a stun, and a navi that takes one cannot be hurt for { $shimmer_time }.

term-hoist = Hoist
    .forms = hoist
    .meaning = The chips that you pick in a draw: up to { $hoisted }, with one name, one letter, or letters that run upward. It replaces any that you have not used.

term-invincible = Invincible
    .forms = invincible
    .meaning = Takes nothing from any hit.

term-invisible = Invisible
    .forms = invisible
    .meaning = Attacks pass through and cannot follow it. Attacking ends it.

term-jam = Jam
    .forms = jam, jams
    .meaning = No chips can be used.

term-letter = Letter
    .forms = letter, letters
    .meaning = Each chip has one, on its flag. Chips with the same letter, or with letters in a row, are picked together. A * stands for any.

term-list = List
    .forms = list, lists
    .meaning = A hull leans when one side is { $lists_at } heavier. Each way has a gain and a price.

term-lob = Lob
    .forms = lob, lobs
    .meaning = It flies over everything, and the wind moves where it lands.

term-mine = Mine
    .forms = mine, mines
    .meaning = It lies on a panel until an enemy steps there.

term-narrow-escape = Narrow escape
    .forms = narrow escape
    .meaning = A step off a panel whose yellow ring has nearly closed.

term-navi = Navi
    .forms = navi, navis
    .meaning = A navigator, who keeps the lanes open. You play one.

term-par = Par
    .forms = par
    .meaning = Win within this time for all of its medals.

term-parry = Parry
    .forms = parry, parries
    .meaning = Raise your guard just as a hit lands. It does nothing to you, and stuns an attacker within { $parry_reach } columns.

term-pearl = Pearl
    .forms = pearl, pearls
    .meaning = A voyage's money. A better rating earns more, and half of what is left is saved for the next voyage.

term-plain-shot = Plain shot
    .forms = plain shot, plain shots
    .meaning = A tap of Shoot: { $shot_damage } damage down your row, as often as you like.

term-plating = Plating
    .forms = plating
    .meaning = Stops every hit under its number. A bigger one lands, and strips it.

term-poison = Poison
    .forms = poison
    .meaning = A panel that drains whoever stands on it.

term-push-and-pull = Push and pull
    .forms = push, pushes, pull, pulls
    .meaning = Moves the target one panel away, or one closer.

term-rarity = Rarity
    .forms = common chip, fine chip, rare chip
    .meaning = Common, fine or rare. A better rating wins a rarer chip, and a trader asks more for one.

term-rating = Rating
    .forms = rating
    .meaning = From the lowest: Deckhand, Bosun, Mate, Captain and Admiral. Medals for speed, few hits and counters add up to it.

term-reach = Reach
    .forms = { "" }
    .meaning = The small raft on a card. The red dot is you and blue squares are enemies. It hits yellow panels, may hit pale ones, and changes green ones.

term-refit = Refit
    .forms = refit, refitted
    .meaning = One chip gets an upgrade, for the rest of the voyage.

term-reflector = Reflector
    .forms = reflector
    .meaning = Stops every hit, and sends it back.

term-rig = Rig
    .forms = rig, rigs
    .meaning = A form that you put on in a draw, for nothing. It changes your charge shot and strengthens one kind of chip, until its weakness knocks it off.

term-root = Root
    .forms = root, roots
    .meaning = Cannot step.

term-signal = Signal
    .forms = signal, signals
    .meaning = Certain chips, picked in the right order, fuse into one great attack. A medal marks them in the hand.

term-slick = Slick
    .forms = slick
    .meaning = A slippery panel. A step onto it slides on.

term-slow = Slow
    .forms = slows
    .meaning = Steps take twice as long.

term-spark = Spark
    .forms = spark
    .meaning = An element. Its hits deal half as much again to Brine fighters. Gale does the same to it. It spreads through water.

term-steadfast = Steadfast
    .forms = steadfast
    .meaning = Never flinches. A counter or a stun still stops it.

term-storm = Storm
    .forms = storm
    .meaning = From round { $storm_round }, lightning wears everybody down, and more each round.

term-stowage = Stowage
    .forms = stowage
    .meaning = Your hull's plan, where you pack fittings. Only those that are aboard work.

term-stun = Stun
    .forms = stun, stuns, stunned
    .meaning = Cannot act for { $stun_time }, or half of that for a boss.

term-supply-crate = Supply crate
    .forms = supply crate, supplies
    .meaning = It falls onto a marked panel. Step on it for a chip or { $repair } HP.

term-temper = Temper
    .forms = temper, tempers
    .meaning = A form that you wear from the start. It gives you an element, a charge shot and a knack.

term-thrown = Thrown
    .forms = thrown
    .meaning = A kind of chip, which is tossed. Some rigs and fittings strengthen one kind.

term-tick = Tick
    .forms = tick, ticks
    .meaning = The battle's smallest moment. There are { $ticks } in a second.

term-tide = Tide
    .forms = tide
    .meaning = It floods one row for the round.

term-toss = Toss
    .forms = toss, tosses
    .meaning = Thrown into the air, and helpless.

term-trait = Trait
    .forms = trait, traits
    .meaning = Something more that an enemy can do. Its badge is by the enemy's HP.

term-trap = Trap
    .forms = trap
    .meaning = Stops the next attack on you, and answers it.

term-venom = Venom
    .forms = venom
    .meaning = Drains { $venom_rate } HP a second, until it has taken its number.

term-virus = Virus
    .forms = virus, viruses
    .meaning = Any creature of these seas that fights you. Sink them all to win.

term-ward = Ward
    .forms = ward
    .meaning = A panel on which every hit deals half.

term-wave = Wave
    .forms = wave
    .meaning = It runs along the deck through every fighter, until a gap or a crate.

term-weakness = Weakness
    .forms = weak, weakness
    .meaning = Brine beats Ember, Ember beats Gale, Gale beats Spark, and Spark beats Brine. Such a hit deals half as much again.

term-wind = Wind
    .forms = wind
    .meaning = It changes each round. It moves a lob's landing by its number, and drifts whatever floats.

term-wind-up-and-recovery = Wind-up and recovery
    .forms = wind-up, recovery
    .meaning = The time before an attack goes off, and the time after it until you can act again.

term-yellow-ring = Yellow ring
    .forms = yellow ring
    .meaning = An attack lands on that panel when the ring closes. Step off it.
