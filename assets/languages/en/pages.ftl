### The words of the game's pages.

# What the language calls itself. It is what puts a language in the settings.
language-name = English
# A full stop or a comma.
language-decimal-sign = .

company-versus = Versus
company-together = Together
beam-port = Port
beam-starboard = Starboard
leg-last = The last sea
leg-of = Sea { $leg } of { $legs }
# `$fact` is such as "with 40 pearls" or "as Wick".
choice-only = Only { $fact }.
pearls-short = You are { $count } { $count ->
        [one] pearl
       *[other] pearls
    } short.
that-is-not-on-offer = That is not on offer.
hp = { $hp } HP
chips = { $count } { $count ->
        [one] chip
       *[other] chips
    }
player-short = P{ $number }
round = Round { $number }
cancel = Cancel
go-on = Go on
new = New!
sort-and-filter = Sort and filter
search = Search
done = Done
there-is-nothing-to-undo = There is nothing to undo.
fitting-works = works { $need }
fitting-weighs = weighs { $weight }
gauge-draw = Draw!
gauge-full-draw-chips = Full: draw chips!
hud-no-chips-hoisted = No chips hoisted
hud-jammed = Jammed
the-ladder = The ladder
lessons = Lessons
the-voyage = The voyage
fit-out = Fit out
two-players = Two players
count-aboard = { $count } aboard
the-code-is-on-the-clipboard = The code is on the clipboard.
back = Back
keyboard = Keyboard
navi-s-own = Navi's own
as-stowed = As stowed
none = None
stage = Stage
rush-best = Best: { $count } of { $all } in { $time }
rush-boss = Boss { $number } of { $all }
leave = Leave
off = Off
on = On
a-draw = A draw
lane-cleared = Lane cleared!
sunk = Sunk
rematch = Rematch
leave-the-match = Leave the match
navi = Navi
fittings = Fittings
paused = Paused
resume = Resume
look-at-the-chart = Look at the chart
skip-the-lessons = Skip the lessons
leave-the-voyage-for-now = Leave the voyage for now
ask-leave = Leave?
stay = Stay
quit = Quit
ask-quit = Quit?
none-yet = None yet
player-1-wins = Player 1 wins!
player-2-wins = Player 2 wins!
your-deck = Your deck
undo = Undo
pack-for-me = Pack for me
leave-for-now = Leave for now
reload-content-changed-start = Content changed. Start again to play with it.
reload-content-reloaded = Content reloaded.
story-skip = Skip
story-the-forecast = The forecast
count-of = { $count } of { $all }
clipboard-failed = It cannot be copied: { $error }
seed = Seed { $seed }
islands = Islands
a-wreck-s-hold = A wreck's hold
a-gun-duel = A gun duel
sail-on = Sail on
player-2 = Player 2
voyage-voyage-under-way = A voyage is under way. Go on with it, or begin the new one.
voyage-voyage-cannot-go = This voyage cannot go on for now: { $cause }
hard-battle = Hard battle
its-file-is-missing = Its file is missing.
pearls = { $count } { $count ->
        [one] pearl
       *[other] pearls
    }
detail-lowered = This machine draws slowly, so Detail is now Low. The settings can change it.
graphics-restored = The graphics device was lost, and has been set up again.

action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-shoot = Shoot
action-chip = Chip
action-guard = Guard
action-draw = Draw
action-pause = Pause
action-accept = Confirm
action-back = Back
action-reset = Training: reset
action-freeze = Training: freeze
action-step = Training: one tick
action-record = Training: record
action-folder = Content folder
action-problems = List more file problems
action-undo = Undo
action-explain = Look closer
action-chart = Voyage: chart

adjust-opening-the-model = Opening the model…
adjust-adjust = Adjust { $name }
adjust-facing = Facing
adjust-turn-until-looks = Turn it until it looks straight at you.
adjust-height = { $height } panels
adjust-how-tall-stands = How tall it stands. Navis are about one panel tall. Its size does not change what hits it.
adjust-size = Size
adjust-found = { $count } found
adjust-clips = Clips
adjust-its-own = { $own } its own
adjust-which-animation-plays = Which animation plays for each thing that it does.
adjust-bones = Bones
adjust-which-nodes-shared = Which of its nodes the shared clips move.
adjust-parts = Parts
adjust-hidden-2 = { $count } hidden
adjust-hide-spare-weapons = Hide spare weapons, stands and the like.
adjust-guess = Guess
adjust-attach-to = Attach to
adjust-node-carries-chips = The node that carries a chip's weapon.
adjust-grip-ahead = Grip ahead
adjust-grip-up = Grip up
adjust-grip-left = Grip left
adjust-moves-weapon-from = Moves the weapon from there, in panels.
adjust-save = Save
adjust-saved = Saved
adjust-not-saved = Not saved
adjust-writes-these-into = Writes these into its file. Your comments there stay.
adjust-saved-in = Saved in { $file }
adjust-undo-the-changes = Undo the changes
adjust-goes-back-what = Goes back to what is in its file.
adjust-number = Number { $at }
adjust-shared = Shared
adjust-whole-body = Whole body
adjust-shared-games-own = Shared is the game's own clip, on this model's bones. Confirm to try each of the model's own.
adjust-cross-bones-joint-with = The cross is on this bone's joint. With no hips, the whole body moves as one.
adjust-cross-bones-joint = The cross is on this bone's joint. Left and right are the model's own.
adjust-guess-them-again = Guess them again
adjust-shown = Shown
adjust-something-has-show = Something has to show.
adjust-hidden = Hidden

banner-your-turn = Your turn!
banner-choosing-chips = Choosing chips…
banner-cast-off = Cast off!
banner-waiting = Waiting…

battle-battle-cannot-begin = This battle cannot begin: { $cause }
battle-battle-stays-as = This battle stays as it was: { $cause }
battle = Battle

boss-nature = { $element }, weak to { $weakness }
boss-phase-of = Phase { $phase } of { $phases }
boss-has-new-moves = { $name } has new moves
boss-sunk = Sunk!
boss-goes-down = { $name } goes down
boss-rush = Boss rush
boss = Boss

cabin-edit-decks = Edit decks
cabin-fight-way-up = Fight your way up. Wins are rated, and earn chips and gear.
cabin-pack-fittings-into = Pack fittings into your hull. They change how you fight.
cabin-every-boss-turn = Every boss in turn, with little time to heal.
cabin-try-any-chips = Try any chips or your deck, on a dummy or a virus.
cabin-learn-ropes-again = Learn the ropes again.
cabin-any-navi-chips = Any navi, chips, enemies and stage. Everything is open.
cabin-across-three-seas = Across three seas, with meetings, islands, wrecks and duels on the way.
cabin-all-have-found = All that you have found and met, and what the game's words mean.
cabin-watch-battles-again = Watch your battles again, or take one over.
cabin-choose-who-play = Choose who you play, and the temper, rig and deck that they take.
cabin-keys-pads-sound = Keys and pads, sound, the window, and comfort.
cabin-build-decks-from = Build decks from your chips, and share them as codes.
cabin-host-join-or = Host, join or watch a match, versus or together.
cabin-versus-or-together = Versus or together, on two pads or one keyboard.
cabin-stow-first-fitting = Stow your first fitting
cabin-voyage-waiting-where = Your voyage is waiting where you left it.
cabin-bring-voyage-safe = Bring a voyage to safe harbour
cabin-sink-every-boss = Sink every boss in one rush
cabin-make-admiral-every = Make Admiral on every rung: { $count } to go
cabin-win-fast-take = Win fast, take no hits, and land counters.
cabin-sail-at-hardship = Sail at hardship step { $hardship }
cabin-new = { $count } new
cabin-cabin-not-saved = The cabin · not saved
cabin-the-cabin = The cabin
cabin-next-goal = Next goal

card-signal = Signal
card-deck-cost = deck cost { $cost }
card-aided-damage = { $damage } damage (was { $before })

chapter-chips = Chips
chapter-viruses = Viruses
chapter-signals = Signals
chapter-fittings = Fittings
chapter-forms = Forms
chapter-feats = Feats
chapter-story = Story
chapter-glossary = Glossary

chart-look-through-chips = Look through the chips that you carry.
chart-deck = Deck · { $count }
chart-pack-fittings-have = Pack the fittings that you have found into your hull.
chart-weather-and-luck = Weather and luck
chart-battles-left = { $name } (battles left: { $count })
chart-battles-here = In your battles here
chart-voyage-saved-goes = The voyage is saved, and goes on from here.
chart-close-the-chart = Close the chart
chart-back-where-were = Back to where you were.

closer-left-to-draw = Left to draw
closer-no-order-when = In no order. When these run out, the used chips are shuffled back.
closer-aboard = Aboard
closer-glossary = Glossary
closer-a-closer-look = A closer look
closer-all-games-words = All the game's words
closer-whole-glossary-logbook = The whole glossary. The logbook has it too.

code-code-from-newer = This code is from a newer Tidewire.
code-unknown = This is no deck code: one begins with { $prefixes }.
code-code-mistyped-or = This code is mistyped or cut short. Capitals matter.
code-code-has-more = This code has more than { $deck_size } chips.
code-lost-chips = { $count } of its chips
code-lost-fittings = { $count } of its fittings
code-lost = { $lost } { $count ->
        [one] is
       *[other] are
    } left out: this game lacks { $count ->
        [one] its file
       *[other] their files
    }.

content-navi = navi
    .count = { $count } { $count ->
            [one] navi
           *[other] navis
        }
content-virus = virus
    .count = { $count } { $count ->
            [one] virus
           *[other] viruses
        }
content-chip = chip
    .count = { $count } { $count ->
            [one] chip
           *[other] chips
        }
content-signal = signal
    .count = { $count } { $count ->
            [one] signal
           *[other] signals
        }
content-form = form
    .count = { $count } { $count ->
            [one] form
           *[other] forms
        }
content-fitting = fitting
    .count = { $count } { $count ->
            [one] fitting
           *[other] fittings
        }
content-trait = trait
    .count = { $count } { $count ->
            [one] trait
           *[other] traits
        }
content-upgrade = upgrade
    .count = { $count } { $count ->
            [one] upgrade
           *[other] upgrades
        }
content-stage = stage
    .count = { $count } { $count ->
            [one] stage
           *[other] stages
        }
content-encounter = encounter
    .count = { $count } { $count ->
            [one] encounter
           *[other] encounters
        }
content-sea = sea
    .count = { $count } { $count ->
            [one] sea
           *[other] seas
        }
content-event = event
    .count = { $count } { $count ->
            [one] event
           *[other] events
        }
content-story = story
    .count = { $count } { $count ->
            [one] story
           *[other] stories
        }
content-feat = feat
    .count = { $count } { $count ->
            [one] feat
           *[other] feats
        }

dare-go-ashore = Go ashore
dare-open-every-cache = open every cache and reach the beacon against the clock
dare-ride-in = Ride in
dare-open-every-clam = open every clam with no flares, and never be caught
dare-man-the-guns = Man the guns
dare-win-with-one = win with one hand fewer
dare-dare-wins-failing = The dare: { $task }. It wins { $name }. Failing costs { $forfeit } HP.
dare-take-the-dare = Take the dare
dare-some-fittings-use = Some fittings are of use in a place.

deck-gone = there is no deck `{ $deck }`
deck-refused = { $deck } is not legal. { $fault }
deck-of-navi = { $name }'s deck
deck-short = A deck holds { $size } chips: add { $count }.
deck-long = A deck holds { $size } chips: remove { $count }.
deck-costs-limit = It costs { $cost }, and the limit is { $deck_budget }.
deck-has-limit = It has { $count } of { $name }, and the limit is { $max_copies }.
deck-not-legal = Not legal. { $faults }
deck-legal-every-mode = Legal in every mode.
deck-do-not-own = You do not own { $count } of its chips: not for the ladder or the boss rush.
deck-absent = It plays without the { $count } whose file is missing.

decks-figures = { $count } of { $size } chips · costs { $cost } of { $budget }
decks-decks = Decks
decks-not-legal = Not legal
decks-in-use = In use
decks-can-keep-decks = You can keep { $max_decks } decks. Delete one first.
decks-new-copy-navis = New: copy your navi's own
decks-legal-deck-start = A legal deck to start from. Your navi takes it into battle.
decks-new-empty = New: empty
decks-begin-with-nothing = Begin with nothing.
decks-new-from-code = New: from a code
decks-type-or-paste = Type or paste a code that somebody has shared.
decks-new-deck = New deck
decks-edit-the-chips = Edit the chips
decks-use-it = Use it
decks-rename = Rename
decks-share-as-code = Share as a code
decks-make-a-copy = Make a copy
decks-delete = Delete
decks-goes-for-good = { $deck } goes for good. Its chips stay yours.
decks-delete-this-deck = Delete this deck?
decks-keep-it = Keep it
decks-delete-it = Delete it
decks-deck-code = Deck code
decks-copy-it = Copy it

demo-tap = Tap of Shoot
demo-charge = Charge shot
demo-spar = In a fight

dial-turn = Turn
dial-clip = Clip
dial-arm = Arm
dial-appendage = Appendage
dial-attack = Attack
dial-dummy = Dummy

draw-nothing-picked = Nothing is picked! { $pick } picks a chip. Press { $hoist } again to fight with none.
draw-nothing-picked-loses = Nothing is picked! { $pick } picks a chip. Press { $hoist } again to fight with none, and lose your { $count } unused { $count ->
        [one] chip
       *[other] chips
    }.
draw-discarded = It is discarded unused when you hoist. { $key } keeps it.
draw-given-up-bond = It is given up for the bond.
draw-thrown-away = Thrown away
draw-given-up = Given up
draw-weakness-mark = ×1.5
draw-rig-or-bond = Rig or bond
draw-signal-recipe = Signal: pick { $chips }
draw-hits-enemys-weakness = It hits an enemy's weakness: ×1.5 damage.
draw-replaces = A hoist replaces your { $count } unused { $count ->
        [one] chip
       *[other] chips
    }.
draw-weak-to = weak to
draw-left = { $count } { $count ->
        [one] chip
       *[other] chips
    } left to draw
draw-hoist-up-one = Hoist up to { $max_hoisted }: one name, one letter, or letters in a row
draw-signal = Signal! { $name }
draw-player-is-ready = Player { $number } is ready

drop-will-added-when = That will be added when you are back in the cabin.
drop-not-added = Not added
drop-coming-aboard = Coming aboard
drop-add-as-navi = Add it as a navi
drop-add-as-virus = Add it as a virus
drop-copied-but-will = it is copied, but will show only at the next start
drop-failed = { $file }: { $cause }.
drop-copying = Copying…

duel-power = power { $percent }%
duel-player-1 = Player 1
duel-player-1s-turn = Player 1's turn
duel-player-2s-turn = Player 2's turn
duel-red = Red
duel-reds-turn = Red's turn
duel-blue = Blue
duel-blues-turn = Blue's turn
duel-you = You
duel-your-turn = Your turn
duel-cpu = CPU
duel-their-turn = Their turn
duel-rival = Rival
duel-the-tide-rises = The tide rises!
duel-wind = Wind
duel-tide-rising = The tide is rising
duel-tide-rises-next = The tide rises next turn
duel-tide-rises-turns = The tide rises in { $turns } turns
duel-last-shot = Last shot: { $aim }
duel-up-to = up to { $damage } damage
duel-gunner-has-not = This gunner has not fired yet.

dummy-stands = The dummy stands
dummy-moves = The dummy moves
dummy-guards = The dummy guards
dummy-parries = The dummy parries
dummy-repeats = The dummy repeats

earned-by-shots = shots
earned-by-guards = guards
earned-by-chips = chips
earned-by-signals = signals

editor-size = { $count }/{ $size } chips
editor-cost = cost { $cost }/{ $deck_budget }
editor-no-chip = no chip fits
editor-no-file = no file
editor-not-won = not won
editor-costs = costs { $cost }
editor-spare = { $spare } spare
editor-file-gone-or = Its file is gone or has a problem. The deck keeps its place until it is back.
editor-pick-chips-right = Pick chips on the right to add them.
editor-would-cost = The deck would cost { $cost } of { $budget }.
editor-full = The deck is full: pick the chip that { $name } { $letter } ({ $tags }) replaces.
editor-letters = Letters
editor-there-no-room = There is no room for another deck. Delete one in the cabin.
editor-swapped = { $new } is in, and { $old } is out.
editor-have-no-more = You have no more of these.

# What is dropped from the start of a name under a small portrait. For nothing, write { "" }.
enemy-article = The{ " " }
enemy-no-element = no element
enemy-nature = { $element } · weak to { $weakness }
enemy-added = In this battle: { $stats }

event-have-no-chip = You have no chip to spare.
event-have-no-fitting = You have no fitting.
event-there-nothing-choose = There is nothing to choose.
event-risk = { $chance }% of the time, instead: { $effects }
event-nothing = Nothing.
event-nothing-comes = Nothing comes of it.

filter-any = Any
filter-attacks = Attacks
filter-heals = Heals
filter-boosters = Boosters
filter-others = Others
filter-brine = Brine
filter-ember = Ember
filter-gale = Gale
filter-spark = Spark
filter-every-chip = Every chip
filter-your-chips = Your chips
filter-of-letter = letter { $letter }
filter-sorted = by { $order }
filter-sort-by = Sort by
filter-show = Show
filter-kind = Kind
filter-letter = Letter
filter-any-letter = Any
filter-clear-all = Clear all

forecast-storm = Storm
forecast-storm-in = Storm in { $rounds }
forecast-supplies = Supplies
forecast-calm = Calm

form-temper = Temper
    .new = New temper
    .yours = Your temper
form-rig = Rig
    .new = New rig
    .yours = Your rig
form-bond = Bond
    .new = New bond
    .yours = Your bond

free-battle = Free battle
free-fight = Fight
free-every-rig-bond = Every rig and bond is yours here. A win earns nothing.
free-both-pick-at = Both of you pick at once in each draw, within 15 seconds.
free-play = Play
free-against-each-other = Against each other, or side by side against the enemies below.
free-two-keyboard-each = Two on the keyboard each have half of it. The settings show its keys, and change them.
free-pad = Pad { $number }
free-lucky-dip = Lucky dip
free-lucky-dip-drawn = A lucky dip is drawn from every chip. Your own decks may hold chips that you have not won.
free-those-cabins-stowage = Those that the cabin's Stowage has for this navi or deck, won or not.
free-temper-worn-from = A temper is worn from the start.
free-difficulty = Difficulty { $difficulty }
free-any-encounter-or = Any encounter, or enemies that you pick.
free-pick-enemies = Pick enemies
free-encounter = Encounter
free-nobody = Nobody
free-virus-boss-or = A virus, a boss or a rival navi.
free-enemy = Enemy { $number }
free-rivals = Rivals
free-how-well-rival = How well rival navis play.
free-each-has-own = Each has its own panels and weather.
free-boss = Boss: { $name }

goal-sail-on = Sail on: { $leg }
goal-rung = Win rung { $number } of the ladder: { $name }
goal-feat = Earn { $gifts }

hardship-dear-harbours = Dear harbours
    .rule = Everything costs { $percent }% more.
hardship-old-hands = Old hands
    .rule = Rival navis and gun crews are at their best.
hardship-short-rations = Short rations
    .rule = A win heals half as much.
hardship-foul-company = Foul company
    .rule = Enemies in common battles keep their traits.
hardship-slim-pickings = Slim pickings
    .rule = Each prize offers one chip and one fitting fewer.
hardship-long-watch = The long watch
    .rule = Beating a boss heals only half of your wounds.
hardship-early-storms = Early storms
    .rule = The storm breaks in round { $round }.
hardship-cramped-hull = A cramped hull
    .rule = From the second sea, the hull is a size smaller.
hardship-short-handed = Short-handed
    .rule = Each draw offers one chip fewer.
hardship-last-stand = The last stand
    .rule = A boss answers each chip that hits it.

history-hardship = hardship { $step }
history-tally = Battles won: { $count } · { $time } · seed { $seed }
history-past-voyages = Past voyages
history-last-voyages-kept = Your last { $max_history } voyages are kept here.
history-won = Won
history-lost = Lost
history-safe-harbour = Safe harbour!
history-lost-at-sea = Lost at sea
history-sail-again = Sail again
history-watch-last-battle = Watch the last battle
history-to-the-quay = To the quay
history-chips = Chips: { $count }
history-fittings-aboard = Fittings aboard: { $count }
history-what-dealt-damage = What dealt the damage
history-the-route = The route
history-nothing-new-was = Nothing new was unlocked.
history-unlocked = Unlocked: { $names }.
history-unlocked-more = Unlocked: { $names }, and { $more } more.
history-savings = Pearls put by for your next voyage: { $count }.

hold-on-the-ring = On the ring:
hold-way-hatch = the way to the hatch
hold-way-clam = the way to a clam
hold-lurker-larger-if = a lurker, larger if near
hold-dazzled-one-ram = a dazzled one: ram it
hold-on-the-map = On the map:
hold-a-shut-clam = a shut clam
hold-a-flare = a flare
hold-the-hatch = the hatch

key-click = Click
key-right-click = Right-click
key-mid-click = Mid-click
key-space = Space
key-enter = Enter
key-backspace = Backspace
key-left = L { $key }
key-right = R { $key }
key-numpad = Num { $key }

keys-pads = Pads
keys-player-1s-half = Player 1's half
keys-player-2s-half = Player 2's half
keys-and-buttons = Keys and buttons
keys-halves-two-players = The halves are for two players on one keyboard.
keys-device = Device
keys-action-can-have = An action can have up to { $max_bindings }.
keys-replaces-the-first = Replaces the first
keys-is-added = Is added
keys-replaces-all = Replaces all
keys-a-new-key = A new key
keys-also = { $key } is also { $action }.
keys-clash = Clash: { $key }
keys-put-all-back = Put all back
keys-gives-device-keys = Gives this device the keys that it came with.
keys-undo-last-change = Undo the last change
keys-takes-back-last = Takes back the last change to a deck, a hull or these keys.
keys-explains-marked-words = Explains the marked words on the screen. In a battle it shows the enemies and your deck too.
keys-opens-chart-from = Opens the chart from any page of a voyage.
keys-steps-moves-cursor = Steps, and moves a cursor.
keys-shoots-charges-draw = Shoots and charges. In the draw it picks, and in menus it confirms.
keys-uses-next-chip = Uses the next chip. In the draw it puts one back, and in menus it goes back.
keys-guards-parries-draw = Guards and parries. In the draw it throws a chip away, and in a long list it searches.
keys-opens-draw-when = Opens the draw when the gauge is full, and hoists.
keys-pauses-a-battle = Pauses a battle.
keys-confirms-menus-draw = Confirms in menus. In the draw it picks, and on a picked chip it hoists.
keys-goes-back-menus = Goes back in menus.
keys-puts-training-back = Puts training back to its start.
keys-stops-training-lets = Stops training, and lets it run again.
keys-runs-training-one = Runs training for one tick.
keys-begins-ends-recording = Begins and ends a recording for the dummy.
keys-opens-folder-own = Opens the folder for your own navis and chips.
keys-turns-page-content = Turns the page of content files that have problems.
keys-press-button = Press any button for it, or wait { $seconds } s to leave it as it is.
keys-press-key = Press any key for it, or wait { $seconds } s to leave it as it is.
keys-refused = { $action } stays as it was: the keyboard could no longer work the menus.

ladder-locked = Locked
ladder-best = Best { $time }, against { $par }
ladder-par = Par { $par }
ladder-win-one-two = Win one of the two below it to open it
ladder-enemies = enemies { $stats }
ladder-gives = gives { $name }
ladder-deck-cannot-used = your deck cannot be used here, so your navi takes its own
ladder-no-boss-beaten = No boss beaten yet.
ladder-navi-heals-quarter = { $order }. Your navi heals a quarter of its HP between them.
ladder-begin-a-rush = Begin a rush
ladder-new-rush-ends = A new rush ends the one under way, with { $beaten } sunk.
ladder-begin-again-2 = Begin again?
ladder-keep-my-rush = Keep my rush
ladder-begin-again = Begin again
ladder-pack-fittings-into = Pack fittings into your hull.
ladder-deal-more = deal { $percent }% more
ladder-deal-less = deal { $percent }% less
ladder-take-more = take { $percent }% more
ladder-take-less = take { $percent }% less
ladder-rest-more = rest { $percent }% more
ladder-rest-less = rest { $percent }% less
ladder-have = have: { $stats }

lesson-stepping = Stepping
    .about = Move about your half of the raft, and leave a panel before it is hit.
    .task-1 = You are the navi on the left. Step to the marked panel with { $steps }.
    .task-2 = The striped half is yours. Now to the next mark.
    .task-3 = A closing yellow ring is an attack about to land. Step off it!
lesson-shooting = Shooting and charging
    .about = Shots fly along your row. A charged one hits far harder.
    .task-1 = Stand in the dummy's row, and shoot with { $shoot }.
    .task-2 = { $how_to_charge } once the glow is full.
lesson-hoisting = Hoisting chips
    .about = Chips do the real damage. Each round, you pick up to four from your hand.
    .task-1 = Pick chips with { $shoot }: any that stay bright go together. Then hoist with { $draw }.
    .task-2 = Use your chips with { $chip }. The little grid shows where the next one hits.
    .task-3 = When the gauge at the top is full, { $draw } opens the next draw. Press it then.
lesson-guarding = Guard and parry
    .about = A guard halves a hit. Raised at the last moment, it stops all of it.
    .task-1 = Stay on the ring this time, and hold { $guard } to halve the hit.
    .task-2 = Let go. Now press { $guard } just as the ring closes, to parry. It may take a few tries.
lesson-weather = Weather
    .about = Wind moves what you throw, and the tide floods a row. The draw shows the forecast.
    .task-1 = The forecast, top right, has a headwind and a tide. Pick kegs, and hoist with { $draw }.
    .task-2 = The wind carries a keg one panel short. Step forward, and throw with { $chip }.
    .task-3 = Wade to the mark. Flooded panels slow your steps, and spread Spark.
lesson-stowage-1 = A fitting works while it is in your hull. Pick one up with { $accept }.
lesson-stowage-2 = Move it about, and turn it with { $guard }.
lesson-stowage-3 = Weight on one side makes the hull list: watch the numbers below. Put it down with { $accept }.
lesson-stowage-4 = Stowed! Some work only at the bow, stern or keel. { $draw } packs for you, and { $back } leaves when you are done.
lesson-out-of-chips = You are out of chips. When the gauge at the top is full, press { $draw } for more.
lesson-draw-again = Pick chips with { $shoot }, and hoist them with { $draw }.
lesson-toggle-charge = Press { $shoot } to charge, and again
lesson-hold-charge = Hold { $shoot } to charge, and let go
lesson-heading = Lesson { $number } of { $all }: { $name }
lesson-well-done = Well done!

level-masher = Masher
level-easy = Easy
level-normal = Normal
level-hard = Hard

link-waiting-other-player = Waiting for the other player…
link-score = Score { $red }-{ $blue }
link-ping = Ping …
link-relayed-ping = Ping { $ping } ms, by relay
link-direct-ping = Ping { $ping } ms
link-rollbacks = Rollbacks { $count }
link-delay = Delay { $delay }
link-watching = Watching
link-spectators = { $count } watching

list-comma = { $first }, { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }
list-or-else = { $first }, or { $second }
list-then = { $first }, then { $second }
list-named = { $name }: { $text }

loadout-device = Device
loadout-navi = Navi
loadout-deck = Deck
loadout-fittings = Fittings
loadout-temper = Temper

lobby-public-relay-n0 = a public relay of n0, the makers of iroh
lobby-the-relay = the relay { $name }
lobby-is-calling = { $caller } is calling. Pause to answer.
lobby-answer-a-caller = Answer a caller
lobby-somebody-is-calling = Somebody is calling
lobby-asks-to-play = «{ $caller }» asks to play, and has no invite code.
lobby-asks-to-watch = «{ $caller }» asks to watch, and has no invite code.
lobby-let-them-only = Let them in only if your friend's screen shows these check words too.
lobby-turn-them-away = Turn them away
lobby-let-them-in = Let them in
lobby-brings = The other player brings { $count ->
        [one] this
       *[other] { $count } things, listed here,
    } that you have no file for. Nothing is added to your content.
lobby-play-with-this = Play with this?
lobby-accept = Accept
lobby-decline = Decline
lobby-other-player-told = The other player is told, and no battle begins.
lobby-no-match = No match
lobby-works-network-only = It works on this network only.
lobby-from-anywhere = It works from anywhere, by way of { $relay }.
lobby-waiting-guest = Waiting for a guest
lobby-send-friend-invite = Send your friend the invite code, to paste under Join a match. { $reach }
lobby-lets-whoever-has = It lets in whoever has it, until you stop hosting. With no code, a guest can call { $address }, and you are asked.
lobby-invite-code = Invite code
lobby-copy-invite-code = Copy the invite code
lobby-stop-hosting = Stop hosting
lobby-opening = Opening…
lobby-making-invite-code = Making your invite code.
lobby-calling-by-relay = Waiting for the host to answer, by way of { $relay }.
lobby-calling-directly = Waiting for the host to answer.
lobby-calling = Calling…
lobby-asking-let = Asking to be let in
lobby-have-no-invite = You have no invite code, so the host is being asked.
lobby-tell-host-these = Tell the host these check words. Its screen should show the same.
lobby-connected = Connected
lobby-showing-invite-code = Showing your invite code.
lobby-waiting-match-begin = Waiting for the match to begin.
lobby-waiting-other-player = Waiting for the other player to accept what you bring.

logbook = Logbook
logbook-chapter = Chapter
logbook-heading = Logbook · { $count } of { $all }
logbook-not-won-yet = Not won yet.
logbook-sunk = { $count } sunk
logbook-confirm-read-again = Confirm to read it again.
logbook-not-told-yet = Not told yet. Some are told only to one navi, or only after a defeat.
logbook-not-met-yet = Not met yet.
logbook-won-in = Won in { $names }
logbook-signal-hint = Hoist { $count } chips, beginning with { $name }.
logbook-unlocks = It unlocks { $gifts }.
logbook-met-in = Met in { $names }

manner-stands = Stands
manner-moves = Moves
manner-guards = Guards
manner-parries = Parries
manner-repeats = Repeats

menu-win-gives-one = A win gives one of these chips, or two for a top rating:
menu-first-win-gives = The first win gives:
menu-win-gives-fittings = A win gives the fittings, and one chip, or two for a top rating:
menu-missing = Missing
menu-found = { $count } found for «{ $words }»

mods-the-game = the game
mods-your-own-files-2 = your own files
mods-your-own-files = Your own files
mods-drop-pack-or = Drop a pack or a model on this window, or put it in the content folder.
mods-author = By { $text }
mods-licence = Licence: { $text }
mods-needs = Needs { $text }
mods-unusable = It is not loaded: { $text }
mods = Mods
mods-not-loaded-2 = Not loaded
mods-problems = { $count } { $count ->
        [one] problem
       *[other] problems
    }
mods-whatever-no-pack = Whatever is in no pack. Each row here overrides those above it.
mods-turning-off-loses = Turning it off loses nothing: what you own of it waits in your save.
mods-turned = Turned
mods-move-up = Move up
mods-move-down = Move down
mods-will-override = { $first } will override { $second }, where both have an id.
mods-stays-below = { $second } needs { $first }, so it stays below it.
mods-at-end-list = It is at that end of the list.
mods-will-show-at = That will show at the next start.
mods-there-no-data = There is no data folder to keep that in.
mods-problem = Problem
mods-nothing-here = Nothing here
mods-not-loaded = It is not loaded.
mods-overridden = Overridden
mods-one-used-place = The one in { $other } is used in its place.
mods-overrides = Overrides
mods-used-place-one = It is used in place of the one in { $other }.
mods-nothing-else-has = Nothing else has this id.
mods-file = The { $kind } { $id }
mods-confirm-see-workshop = Confirm to see it in the workshop.

need-bow = at the bow
need-stern = at the stern
need-keel = on the keel
need-even-keel = with no list
need-list = with a list

news-healed = Healed { $hp } HP
news-hurt = Lost { $hp } HP
news-max-hp = { SIGNED($hp) } maximum HP
news-hull = The hull grows to { $cells } cells
news-found = { $name } is aboard
news-scrapped = { $name } is scrapped
news-refitted = Refitted: { $name }
news-lost = { $name } is gone
news-feat = Feat: { $name }
news-feat-for = Feat: { $name }, for { $gifts }
news-worn = { $name }, for { $count ->
        [one] a battle
       *[other] { $count } battles
    }

notice-content-goes = Your content goes in { $folder }
notice-no-file-manager = No file manager would open. Your content goes in { $folder }
notice-problems = Files with problems: { $count }
notice-page = { $heading } · page { $page } of { $pages }
notice-next-page = Next page

online = Online
online-host-a-match = Host a match
online-waits-guest-terms = Waits for a guest, on the terms below. Only then does the game listen.
online-same-gun-duel = The same for a gun duel, in turns. Your guest joins it like any match.
online-host-gun-duel = Host a gun duel
online-network-contacts-nobody = This network contacts nobody. Internet needs no change to your router: hosting then contacts { $relay }. A relay sees your address, and cannot read the match.
online-host-on = Host on
online-this-network = This network
online-internet = Internet
online-join-a-match = Join a match
online-asks-invite-code-or = Asks for an invite code, or the host's address. You bring your navi, deck and temper.
online-watch-a-match = Watch a match
online-asks-invite-code = Asks for an invite code, or the host's address. You can come in at any time.
online-ticks-from-press = Ticks from your press to its action. Raise it if the other navi jumps about.
online-input-delay = Input delay
online-play = Play
online-host-chooses-all = The host chooses this and all below: against each other, or side by side.
online-best-of = Best of
online-drawn-battle-fought = A drawn battle is fought again.
online-port = Port
online-udp-port-host = The UDP port that you host on.
online-relay = Relay
online-public = Public
online-relay-own-hosting = A relay of your own, for hosting on the internet. The manual tells how to run one.
online-your-name = Your name
online-your-navis = Your navi's
online-what-host-told = What a host is told, when you call with no invite code.
online-match-stopped = Match stopped
online-next-battle = Next battle

order-name = Name
order-letter = Letter
order-cost = Cost
order-element = Element
order-rarity = Rarity

outfit-navis-left = Navis still to be earned by feats on a voyage: { $count }.
outfit-hp = { $hp } HP, before fittings.
outfit-temper = Temper
outfit-wear-temper-whole = You wear a temper for the whole battle. Wins earn them: each for a way of fighting, such as shooting or guarding.
outfit-rig = Rig
outfit-can-put-rig = You can put your rig on in any draw, for nothing, with Up or Down. Wins give more rigs.
outfit-takes-own-deck = { $name } takes its own deck instead.
outfit-deck = Deck
outfit-confirm-pack-them = Confirm to pack them in Stowage.

pause-pad-was-unplugged = A pad was unplugged.
pause-window-lost-focus = The window lost the focus.
pause-pad-unplugged = Player { $number }'s pad is unplugged. Plug it in to go on.
pause-battle-goes-meanwhile = The battle goes on meanwhile.
pause-skip-this-lesson = Skip this lesson
pause-training-options = Training options
pause-start-again = Start again
pause-start-again-2 = Start again?
pause-play-on = Play on
pause-give-up-rush = Give up the rush
pause-leave-this-place = Leave this place
pause-leave-the-replay = Leave the replay
pause-leave-the-battle = Leave the battle
pause-rush-ends-next = The rush ends, and the next begins at the first boss.
pause-match-ends-other = The match ends for the other player too.
pause-whole-place-ends = The whole place ends, and not only this battle.
pause-battle-not-kept = This battle is not kept, and begins afresh.

place-duel-goes-meanwhile = The duel goes on meanwhile.
place-give-up-place = Give up this place
place-lose-duel = You lose the duel, and { $hp } HP.
place-lose-dare = You lose the dare, and { $hp } HP.
place-keep-pearls-have = You keep the pearls that you have found, and sail on with no prize.
place-give-it-up-2 = Give it up?
place-play-on = Play on
place-give-it-up = Give it up
place-duel-ends-other = The duel ends for the other player too.
place-red-wins = Red wins
place-blue-wins = Blue wins
place-win-duel = You win the duel!
place-outgunned = Outgunned
place-duel-stopped = Duel stopped
place-duel-tally = { $count } { $count ->
        [one] turn
       *[other] turns
    } · seed { $seed }.
place-beacon-reached = Beacon reached!
place-islands-tally = { $opened } of { $all } caches and { $count } { $count ->
        [one] pearl
       *[other] pearls
    } in { $time }. Seed { $seed }.
place-out-hold = Out of the hold!
place-hold-tally = { $count } { $count ->
        [one] pearl
       *[other] pearls
    } in { $time }. Your best is { $best }. Seed { $seed }.
place-sunk-tally = { $count } { $count ->
        [one] pearl
       *[other] pearls
    } in { $time }. Seed { $seed }.
place-watch-again = Watch again
place-play-another = Play another
place-find-beacon-caches = Find the beacon. Caches add to the prize
place-beacon = On to the beacon!
place-hatch-open = The hatch is open!
place-clams-go-until = Clams to go until the hatch opens: { $left }
place-flares = Flares: { $flares }
place-dare-lost = The dare is lost
place-dare-time = Dare: { $time } left
place-dare-every-clam = Dare: every clam, uncaught
place-dare-hand-short = Dare: a hand short
place-caught-hp = Caught! -{ $bite } HP
place-any-key-begins = Any key begins
place-to-the-raft = To the raft!
place-clear-away = Clear away!
place-find-the-beacon = Find the beacon
place-open-the-clams = Open the clams
place-clams-shut = { $count ->
        [one] One clam is
       *[other] { $count } clams are
    } still shut. Opening all of them earns a better prize, and you cannot come back.
place-caches-shut = { $count ->
        [one] One cache is
       *[other] { $count } caches are
    } still shut. Opening all of them earns a better prize, and you cannot come back.
place-leave-now = Leave now?
place-stay-and-look = Stay and look
place-you = You
place-aboard = Aboard
place-they-heard-that = They heard that!
place-no-room = No room
place-1-flare = +1 flare
place-the-hatch-opens = The hatch opens!

plan-stern = STERN
plan-bow = BOW
plan-keel = KEEL

popup-you = You · { $hp }
popup-guarded = Guarded
popup-weakness = Weakness!
popup-grass-burns = Grass burns!
popup-boosted = Boosted!
popup-bonus = Bonus!
popup-counter = Counter!
popup-parry = Parry!
popup-broken = Broken!
popup-unrigged = Unrigged!
popup-1-chip = +1 chip
popup-answered = Answered!

prompt-choose = Choose
prompt-open-content-folder = Open content folder
prompt-explain = Explain
prompt-pause = Pause
prompt-record = Record
prompt-dial = Dial
prompt-turn-it = Turn it
prompt-fire-or-pause = Fire or pause
prompt-tick-back-on = Tick back, on
prompt-play-or-pause = Play or pause
prompt-turn = Turn
prompt-speed = Speed
prompt-menu = Menu
prompt-add-or-take = Add or take out
prompt-swap-it-out = Swap it out
prompt-let-go-moment = Let go for a moment, and then press
prompt-pick-up = Pick up
prompt-take-off = Take off
prompt-move-it = Move it
prompt-put-down = Put down
prompt-pack-it-in = Pack it in
prompt-let-go = Let go
prompt-type = Type
prompt-erase = Erase
prompt-pick = Pick
prompt-put-back = Put back
prompt-throw-away = Throw away
prompt-hoist-and-fight = Hoist and fight
prompt-enemies-deck-words = Enemies, deck, words
prompt-shoot = Shoot
prompt-chip = Chip
prompt-guard = Guard
prompt-reset = Reset
prompt-freeze = Freeze
prompt-one-tick = One tick
prompt-options = Options
prompt-seek = Seek
prompt-take-over = Take over
prompt-hoist = Hoist
prompt-draw = Draw
prompt-walk-push = Walk, push
prompt-point-to-walk = Point to walk
prompt-jump = Jump
prompt-turn-the-view = Turn the view
prompt-overview = Overview
prompt-back-safe-ground = Back to safe ground
prompt-turn-at-next = Turn at the next junction
prompt-point-aside-turn = Point aside to turn
prompt-turn-about = Turn about
prompt-light-a-flare = Light a flare
prompt-walk = Walk
prompt-aim = Aim
prompt-last-next-weapon = Last, next weapon
prompt-hold-power-let = Hold for power, let go to fire
prompt-charge-again-fire = Charge, again to fire
prompt-tap-time-combo = Tap in time to combo, hold to charge
prompt-shoot-hold-charge = Shoot, hold to charge
prompt-point-to-step = Point to step
prompt-step-aim = Step, aim
prompt-step = Step
prompt-pause-or-skip = Pause or skip
prompt-chapter = Chapter
prompt-change = Change
prompt-confirm = Confirm
prompt-show-all = Show all
prompt-skip = Skip
prompt-adjust = Adjust
prompt-chart = Chart

quay-voyage-cannot-begin = This voyage cannot begin: { $cause }
quay-each-step-adds = Each step adds a rule, and gives enemies { $tougher_by_percent }% more HP. A win opens the next.
quay-date-seed-so = The date is its seed, so everybody who sails today has the same seas and charts. It has no hardship.
quay-best-today = Your best today: { $ending } It took { $time }.
quay-purse = { $hp } of { $most } HP, and { $count } { $count ->
        [one] pearl
       *[other] pearls
    }.
quay-sailed = Seed { $seed } · { $time } sailed
quay-cross-three-seas = Cross three seas with half a deck, and grow it from what you win. A defeat ends the voyage. The chips, fittings, tempers, rigs and bonds that it earned stay yours.
quay-sailed-won = { $sailed } sailed · { $won } won
quay-set-sail = Set sail
quay-seed-day = Seed of the day
quay-new-voyage-ends = A new voyage ends the one under way. What that has unlocked stays yours.
quay-keep-my-voyage = Keep my voyage
quay-give-up-set = Give it up, and set sail
quay-give-up = Give up?
quay-fair-seas = Fair seas
quay-step = Step { $step }
quay-hardship = Hardship
quay-seed-names-voyage = A seed names a voyage or a place: the same seed gives the same chart, islands and holds.
quay-seed = Seed
quay-by-chance = By chance
quay-feats = Feats
quay-things-do-voyage = Things to do on a voyage, which unlock navis, chips and fittings.
quay-each-ones-build = Each one's build, route and last battle.
quay-past-voyages = Past voyages
quay-by-itself-best = By itself · best { $best_haul }
quay-by-itself = By itself
quay-explore-islands = Explore islands
quay-ride-a-hold = Ride a hold
quay-fight-gun-duel = Fight a gun duel
quay-played-by-itself = Played by itself, with your navi's own deck and no fittings. It leaves your voyage as it is.
quay-their-sea = Their sea
quay-where-place-played = Where a place that is played by itself lies.
quay-cpu = { $level } CPU
quay-duel-against = Duel against
quay-two-players-take = Two players take turns on any keys or pads. To duel online, go to Online.

rank-deckhand = Deckhand
rank-bosun = Bosun
rank-mate = Mate
rank-captain = Captain
rank-admiral = Admiral

rating = Rating: { $rank } · { $marks } of { $most }
rating-within-par = Within par, { $par }
rating-over-par = Slower than par, { $par }
rating-hits = Hits taken: { $count }
rating-counters = Counters: { $count }
rating-counter-land-chip = To counter, land a chip just before a virus strikes.

replay-stranger = a stranger
replay-duel = Gun duel, { $red } vs { $blue }
replay-practice = Practice:
replay-strays = By tick { $tick } it differs from the recording: the rules have changed, or the file is damaged.
replay-cut-off = This replay is cut off after tick { $tick }.
replay-versus = { $red } vs { $blue }
replay-unplayable = It cannot be played: { $cause }.

replays = Replays
replays-just-now = just now
replays-min-ago = { $minutes } min ago
replays-hours-ago = { $hours } h ago
replays-days-ago = { $days } days ago
replays-every-battle-recorded = Every battle is recorded. The last 50 are kept, and any that you pin.
replays-pinned = { $verdict } · Pinned
replays-cut-off = cut off
replays-replay = Replay
replays-watch = Watch
replays-unpin = Unpin
replays-pin-keep = Pin, to keep it
replays-cannot-moved = It cannot be moved: { $error }
replays-take-over-red = Take over red { $name }
replays-take-over-blue = Take over blue { $name }
replays-back-replay = Back to the replay

result-summary = Round { $round } · { $time } · { $hp } HP
result-ready-to-sail = Ready to sail!
result-the-end = The end
result-every-boss-sunk = Every boss sunk!
result-rush = { $count } of { $all } bosses in { $time }
result-your-best = your best
result-all-need-each = That is all you need. Each win on the ladder earns new chips.
result-hull-grows-cells = Your hull grows to { $count } cells!
result-watch-the-replay = Watch the replay
result-advice = { $summary }. Try other fittings, or Fair weather in the settings.
result-to-battle = To battle!
result-next-boss = Next boss
result-next-encounter = Next encounter
result-stow-your-fittings = Stow your fittings
result-next = Next: { $name }
result-play-again = Play again
result-to-the-cabin = To the cabin
result-deck = It is in your deck.
result-confirm-put-deck = Confirm to put it in your deck.
result-in-your-deck = In your deck
result-add-to-deck = Add to deck
result-a-chip = A { $rarity } chip. { $note }
result-aboard = Aboard
result-stow-this-fitting = Stow this fitting
result-does-nothing-until = It does nothing until it is stowed. Confirm to open Stowage.
result-offered-every-draw = It is offered in every draw.
result-choose-cabin-under = Choose it in the cabin, under Fit out.
result-temper = Yours for winning mostly by { $habit }. Choose it in the cabin, under Fit out.

score-red-battle = Red wins the battle
score-red-match = Red wins the match
score-blue-battle = Blue wins the battle
score-blue-match = Blue wins the match
score-won-battle = You win the battle!
score-won-match = You win the match!
score-lost-battle = You lose the battle
score-lost-match = You lose the match
score-standing = Red { $red }, blue { $blue }, in the best of { $most }
score-awaits-players = Waiting for the players.
score-awaits-other = Waiting for the other player.
score-other-ready = The other player is ready.

seas-sail-further = Sail further?
seas-which-sea-of = Which sea? { $leg } of { $legs }
seas-sail-home = Sail home
seas-weather = Weather: { $name }. { $text }

settings = Settings
settings-change-what-any = Change what any key or pad button does.
settings-hold-shoot-let = Hold Shoot and let go, or press it once to begin a charge and again to fire.
settings-charge = Charge
settings-hold = Hold
settings-toggle = Toggle
settings-how-long-held = How long a held direction waits before it steps again. Shorter crosses the raft sooner, and longer never steps twice by mistake.
settings-no-wait = No wait
settings-ms = { $wait } ms
settings-held-step = Held step
settings-shows-next-chip = Shows your next chip beside your navi, and hatches the panels that it would hit.
settings-chip-guide = Chip guide
settings-gentler-game-when = A gentler game when you play alone. { $gentle } Every reward and rating is still yours to win.
settings-fair-weather = Fair weather
settings-slows-battles-play = Slows the battles that you play alone. Ratings go by the battle's own clock.
settings-game-speed = Game speed
settings-volume = Volume
settings-music = Music
settings-effects = Effects
settings-window = Window
settings-windowed = Windowed
settings-full-screen = Full screen
settings-keeps-picture-from = On keeps the picture from tearing. Off may answer your keys a little sooner.
settings-vsync = Vsync
settings-low-draws-plainer = Low draws a plainer picture, much faster. It is for a machine with no graphics card.
settings-detail = Detail
settings-full = Full
settings-low = Low
settings-size-cards-words = The size of cards and words. Each screen grows only as far as it fits the window.
settings-interface = Interface
settings-shake = Shake
settings-cameras-kick-heavy = The camera's kick on heavy hits, and its moves for big moments.
settings-flash-hit-or = The flash of a hit or a big moment, the flicker of a shimmer, and lightning.
settings-flash = Flash
settings-paints-two-sides = Paints the two sides light and dark. Stripes and dots tell them apart either way.
settings-sides = Sides
settings-red-and-blue = Red and blue
settings-colour-blind = Colour-blind
settings-language = Language
settings-language-about = The translations that come with the game were made by a language model.
settings-language-system = As the system

stop-hold = Hold
stop-gun-duel = Gun duel
stop-event = Event
stop-trader = Trader
stop-yard = Yard
stop-walk-climb-beacon = Walk and climb to the beacon. Viruses roam here, and the highest ground has caches of pearls.
stop-ride-through-wrecks = Ride through a wreck's hold, and open clams until its hatch opens. Keep out of the lurkers' lamplight.
stop-two-crews-take = Two crews take turns at the guns, in the wind. Beat all of theirs, or knock them into the sea. Red barrels blow up.
stop-unlocks = Unlocks { $name }.
stop-win-chip-or = Win a chip or a fitting. A better rating earns more pearls and a rarer prize.
stop-win-rare-chip = Win a rare chip or a fitting, and more pearls.
stop-win-heals-opens = A win heals you, and opens the way on.
stop-open-every-cache = Open every cache for a rare prize. A dare wins a fitting too.
stop-open-every-clam = Open every clam for a rare prize. A dare wins a fitting too.
stop-duel-prize = Win a rare prize and pearls, or lose { $hp } HP. A dare wins a fitting too.
stop-an-event = An event
stop-somebody-or-something = Somebody or something is waiting here, with a choice for you to make.
stop-a-trader = A trader
stop-spend-pearls-chips = Spend pearls on chips, fittings, refits, repairs and a better hull.
stop-a-repair-yard = A repair yard
stop-heal-better-hull = Heal, better the hull, or refit or scrap a chip. The first job is free.

stowage = Stowage
stowage-ladder-takes = the ladder takes only what you have won
stowage-grows-at-sea = it grows with each sea, and at yards
stowage-grows-after = it grows after { $count } more { $count ->
        [one] rung
       *[other] rungs
    }
stowage-cells = { $used } of { $all } cells
stowage-take-all-off = Take all off
stowage-show-what-won = Show what is won
stowage-show-unwon-fittings = Show unwon fittings
stowage-keeps-what-aboard = Keeps what is aboard, moves it so that it works, and fills the gaps from the shelf. It adds no rare fitting, since each costs something.
stowage-free-battle-training = Free battle, training and two players take any fitting and the largest hull.
stowage-have-no-fittings = You have no fittings yet. Wins on the ladder give them, and a voyage finds them.
stowage-pick-fitting-from = Pick a fitting from the shelf, and put it down in the hull.
stowage-idle = Idle: it works only { $need }.
stowage-fed-by = Fed by { $names }.
stowage-feeds = Feeds { $fed }.
stowage-touches-nothing-can = It touches nothing that it can feed.
stowage-not-won-yet = Not won yet, so not for the ladder.
stowage-needs-chip-or = It needs a chip or a fitting to set it up.
stowage-no-room = There was no room for { $names }.
stowage-voyage-has-only = A voyage has only what it finds.
stowage-sticks-out-hull = It sticks out of the hull. Move it, or turn it.
stowage-shelved = Back on the shelf: { $names }.
stowage-hull-too-small = This hull is too small for it. The hull grows as you win.
stowage-hp = HP
stowage-dealt = Dealt
stowage-taken = Taken
stowage-charge = Charge
stowage-parry = Parry
stowage-hand = Hand
stowage-working = Working
stowage-even-keel-leans = An even keel. It leans when one side is { $lists_at } heavier.
stowage-not-leaning = It does not lean yet. With { $spare } more weight to { $side }: { $gain }

tide-far = Far row
tide-middle = Middle row
tide-near = Near row

tip-chips-with-medal = Chips with this medal fuse into one great attack, a signal, if you pick them in the right order.
tip-elements = { $weakness } beats { $element } enemies, for ×1.5 damage. Each beats the next: Brine → Ember → Gale → Spark → Brine.
tip-wind-moves-where = The wind moves where a lob lands by its number of panels. Each card's small raft allows for it.
tip-tide-floods-row = The tide floods a row this round. Steps off water are slow, and Spark spreads through it.
tip-supply-crate-falls = A supply crate falls this round. Step on it for a chip or { $supply_repair } HP.
tip-from-round-storm = From round { $storm_round } a storm wears everybody down, and more each round. Finish soon.
tip-booster-does-nothing = A booster does nothing alone. Pick it just after an attack, and watch that card's number grow.
tip-bond = { $up } { $down } also offer bonds. Unlike a rig, a bond costs a chip, and lends another navi's powers for a while.
tip-rig = { $up } { $down } put on a rig, for nothing. It strengthens one kind of chip, and changes your charge shot.
tip-star-means-about = A star means that it is about to strike. A chip or a charge shot that lands now is a counter, and stuns it.

title-learn-the-ropes = Learn the ropes
title-go-with-lessons = Go on with the lessons
title-come-aboard = Come aboard
title-about-your-save = About your save

training-shoot = Shoot
training-follow-up = Follow-up { $link }
training = Training
training-train = Train
training-can-change-all = You can change all of this from the pause.
training-it-does-nothing = It does nothing.
training-steps-about-at = It steps about at random.
training-holds-guard-raises = It holds its guard, and raises it again when that breaks.
training-guards-at-last = It guards at the last moment, and parries whenever the rules allow.
training-repeats = It repeats your recording. In training, { $key } begins one and ends it.
training-the-dummy = The dummy
training-against = Against
training-dummy-or-any = The dummy, or any virus, which fights back.
training-few-choose-round = A few that you choose, round and round, or the cabin's deck with its draws.
training-chips = Chips
training-chosen = Chosen
training-plain-and-calm = Plain and calm
training-as-cabin = As in the cabin
training-form = Form
training-temper-rig-or = A temper, rig or bond, worn from the start.
training-those-stowed-cabin = Those that are stowed in the cabin, won or not.
training-any-chip-or = Any chip or signal. They are used in order, round and round.
training-chip = Chip { $number }
training-the-pointer = the pointer
training-virus-fights-back = The virus fights back
training-recording = Recording you as the dummy: { $seconds } s
training-dummy-shimmers-cannot = The dummy shimmers, and cannot be hit
training-dummy-has-no = The dummy has no recording yet
training-frozen-on-tick = Frozen on tick { $tick }
training-last-hit = Last hit
training-combo = Combo
training-best = Best
training-total = Total
training-use-chip-see = Use a chip to see its timing.
training-in-ticks = { $name }, in ticks
training-no-hit = no hit
training-hits-on = hits on { $tick }
training-advantage = advantage { SIGNED($ticks) }
training-timing = Wind-up { $windup } · recovery { $recover } · { $hit }

typing-seed-whole-number = A seed is a whole number of up to 19 digits.
typing-shared-deck = Shared deck
typing-space = Space
typing-erase = Erase
typing-paste = Paste
typing-clipboard-holds-no = The clipboard holds no text.
typing-name-the-deck = Name the deck
typing-search-names-descriptions = Search names and descriptions
typing-search-this-list = Search this list
typing-enter-deck-code = Enter a deck code
typing-paste-invite-code = Paste an invite code, or enter the host's address
typing-enter-relays-url = Enter a relay's URL, or nothing for a public one
typing-enter-your-name = Enter your name
typing-enter-a-port = Enter a port
typing-enter-seed-or = Enter a seed, or nothing for chance

verdict-damaged = Damaged
verdict-red-won = Red won
verdict-blue-won = Blue won
verdict-a-draw = A draw
verdict-unfinished = Unfinished
verdict-won = Won
verdict-lost = Lost

viewer-the-end = the end
viewer-paused = paused
viewer-reading = { $time } of { $length } · tick { $tick } · { $pace }
viewer-speed = Speed { $speed }%

wares-there-nothing-heal = There is nothing to heal.
wares-hull-as-large = The hull is as large as it can be.
wares-no-chip-can = No chip can be refitted.
wares-deck-keeps-at = A deck keeps at least { $fewest_chips } chips.
wares-chip-cannot-refitted = That chip cannot be refitted.
wares-heal = Heal
wares-heal-hp = Heal { $hp } HP
wares-maximum-hp = +{ $hp } maximum HP
wares-scrap-a-chip = Scrap a chip
wares-refit-a-chip = Refit a chip
wares-a-larger-hull = A larger hull
wares-see-others = See others
wares-copies = Your deck has { $copies } of it, and { $alike } with the letter { $letter }.
wares-cells-free = A fitting. Your hull has { $count } { $count ->
        [one] cell
       *[other] cells
    } free.
wares-one-chip-deck = One chip of your deck gets one of two upgrades, for the rest of the voyage.
wares-room-more-fittings = Room for more fittings: { $then } cells, where you have { $now }.
wares-heals = From { $hp } HP to { $after }, of { $max }.
wares-toughens = From { $max } to { $after }, for the rest of the voyage. You are healed by as much.
wares-these-go-back = These go back, and as many others are offered in their place.
wares-with-one-chip = With one chip fewer, the best of your deck comes round sooner.
wares-yard-more-jobs = A yard: more jobs
wares-can-still-afford-job = You can still afford a job here, and cannot come back.
wares-a-trader = A trader
wares-can-still-afford = You can still afford something here, and cannot come back.
wares-yard-one-free = A yard: one free job
wares-yards-job-free = The yard's job is free, and you cannot come back for it.
wares-take-one = Take one
wares-take-none = Take none
wares-prize-free-cannot = Your prize is free, and you cannot come back for it.
wares-fitting = Fitting
wares-chips-carry-go = The chips that you carry. Go up to see what each prize does, and confirm to take it.
wares-chips-carry = The chips that you carry.
wares-fittings-have-found = The fittings that you have found.
wares-the-chart = The chart
wares-see-what-lies = See what lies ahead before you choose.
wares-sail-on = Sail on?
wares-scrap-which = Scrap which?
wares-refit-which = Refit which?
wares-cannot-refitted = It cannot be refitted.
wares-leaves-deck-rest = { $name } leaves your deck for the rest of the voyage.
wares-scrap-it-2 = Scrap it?
wares-keep-it = Keep it
wares-scrap-it = Scrap it
wares-which-upgrade = Which upgrade?
wares-another-chip = Another chip

weapon-round-shot = Round shot
    .text = Bursts where it lands.
weapon-keg = Keg
    .text = Bounces for 3 seconds, in any wind.
weapon-grapeshot = Grapeshot
    .text = Five small balls in a spread.
weapon-long-nine = Long nine
    .text = Fast and flat. The wind hardly moves it.
weapon-anchor = Anchor
    .text = Smashes its way straight down through cover.
weapon-rocket = Rocket
    .text = Rides the wind, and throws bodies far.
weapon-gangplank = Gangplank
    .text = Lays a plank where you aim. Your turn goes on.
weapon-lifeline = Lifeline
    .text = Hauls you to where it lands. Your turn goes on.

workshop-clip-shared = { $clip }, shared
workshop-clip-is = { $clip } is { $animation }
workshop-clip-improvised = { $clip }, improvised
workshop-panel = Panel { $number }
workshop-body = is on its body
workshop-is-on = is on { $node }
workshop-model = { $height } panels tall · { $count } { $count ->
        [one] animation
       *[other] animations
    } · the cross { $attach }
workshop-unsaved = not saved
workshop-winding-up = winding up
workshop-recovering = recovering
workshop-free = free
workshop-demo = Tick { $tick } of { $length } · { $doing } · dealt { $dealt } of { $all }
workshop-what-have-adjusted = What you have adjusted is not saved.
workshop-leave-the-workshop = Leave the workshop?
workshop-leave-without-saving = Leave without saving
