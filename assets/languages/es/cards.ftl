### Spanish, translated by a language model.

upgraded-chip = { $chip } ({ $upgrade })
habit-wanders = deambula
habit-floats = flota
sentence = { $words }.
seconds = { $seconds } s

attack-any = ataque
attack-of-kind = { $attack } de tipo { $kind }
attack-of-element = { $attack } de { $element }
attack-damaging = { $attack } con daño

card-can-be-aimed = se puede apuntar
card-slow-windup = tarda { $time } en salir
card-one-use-battle = un uso por combate
card-heals-hp = +{ $hp } PV
card-can-hoist-only = Solo puedes izar { $max_hoisted } fichas.
card-letters-must-run = Las letras van en orden: elige { $letter } antes de { $letters }.
card-another = otra ficha { $name }
card-nothing-hand-can = Nada en esta mano puede seguir a { $letters }.
card-cannot-follow-next = { $letter } no puede seguir a { $letters }. Ahora va { $choices }.

change-damage = { SIGNED($by) }% de daño
change-pierces = atraviesa
change-windup = { SIGNED($by) }% de preparación
change-recovery = { SIGNED($by) }% de recuperación
change-support = { SIGNED($by) }% de apoyo

condition-wind = con viento
condition-calm = en calma
condition-after = tras { $time } de combate
condition-before = en los primeros { $time }
condition-stepped = hasta { $time } tras un paso
condition-me = si el portador { $state }
condition-except = salvo por { $attack }
condition-foe = si el enemigo { $state }

deed-parries = con { $count } { $count ->
        [one] desvío
       *[other] desvíos
    }
deed-counters = con { $count } { $count ->
        [one] contragolpe
       *[other] contragolpes
    }
deed-escapes = con { $count } { $count ->
        [one] esquive justo
       *[other] esquives justos
    }
deed-signals = con { $count } { $count ->
        [one] señal
       *[other] señales
    }
deed-weaknesses = con { $count } { $count ->
        [one] golpe a una debilidad
       *[other] golpes a una debilidad
    }
deed-crates = con { $count } { $count ->
        [one] caja rota
       *[other] cajas rotas
    }
deed-with = { $deed } { $detail }

effect-leaves-gaps = deja huecos
effect-leaves-currents = deja corrientes
effect-leaves-panels = deja la cubierta { $panel }
effect-heavy = golpe pesado
effect-ignores-guards = ignora la guardia
effect-finds-the-invisible = detecta lo invisible
effect-stuns = aturde por { $time }
effect-heals-by-half = cura la mitad de su daño
effect-roots = amarra por { $time }
effect-tosses = voltea por { $time }
effect-venom = { $amount } de veneno
effect-slows = ralentiza por { $time }
effect-jams = atasca por { $time }
effect-pushes = empuja
effect-pulls = atrae
effect-damage-a-hit = +{ $damage } de daño por golpe
effect-becomes = pasa a ser de { $element }
effect-echoes = sale { $count } veces
effect-heals = cura { $amount }
effect-mends = cura { $amount } en { $time }
effect-barrier-against-one = una barrera contra un golpe
effect-barrier = una barrera de { $amount }
effect-plating-against-hits = blindaje ante golpes menores de { $least }
effect-a-reflector = un reflector
effect-trap-for = una trampa para ataques de { $element }
effect-a-trap = una trampa
effect-acting-crate = una caja de { $hp } PV que actúa cada { $pace }
effect-crate = una caja de { $hp } PV
effect-a-mine = una mina
effect-scatter = { $count } casillas al azar
effect-a-claim = una conquista
effect-ends-claims = anula conquistas
effect-ends-root-venom = quita amarre, veneno, lentitud y atasco
effect-stills-the-wind = calma el viento
effect-tailwind = viento de { $columns } a favor
effect-headwind = viento de { $columns } en contra
effect-moves-the-tide = mueve la marea
effect-calls-supply-crate = pide una caja de víveres
effect-gauge = llena un { $percent }% del medidor
effect-for-each-ally = por cada aliado
effect-lasting = { $effect } durante { $time }
effect-element-damage = { $damage } de daño de { $element }
effect-damage = { $damage } de daño
effect-combo = un combo añade { $blows }

element-brine = Salmuera
element-ember = Brasa
element-gale = Vendaval
element-spark = Chispa

enemy-changes-rows = cambia de fila
enemy-lines-up-with = se alinea contigo
enemy-leaves-your-row = sale de tu fila
enemy-comes-forward = avanza
enemy-backs-away = retrocede
enemy-warps-about = se teletransporta
enemy-leaps-over-strike = salta a tu lado para golpear
enemy-fills-a-column = ocupa una columna
enemy-invisible-until-strikes = es invisible hasta que ataca
enemy-is-steadfast = es firme
enemy-picks-moment = Elige su momento.
enemy-stays-where = Se queda donde está.
enemy-habits = Este enemigo { $habits }.
enemy-phases = Estrena jugadas al bajar del { $marks } de PV.
enemy-half-but-top = en tu mitad, salvo la fila superior
enemy-half-but-middle = en tu mitad, salvo la fila central
enemy-half-but-bottom = en tu mitad, salvo la fila inferior
enemy-on-your-half = en tu mitad
enemy-where-you-stand = donde estás
enemy-panels-near = en las casillas cercanas
enemy-down-the-row = por la fila
enemy-in-a-wave = en una ola
enemy-that-follows-you = que te sigue
enemy-along-winding-way = por una ruta sinuosa
enemy-in-a-lob = en parábola
enemy-aimed = { $damage } { $aim }
enemy-windup = tras { $time }

fact-pearls = con { $count } { $count ->
        [one] perla
       *[other] perlas
    }
fact-voyages = tras { $count } { $count ->
        [one] travesía
       *[other] travesías
    }
fact-endings = cuando { $count } { $count ->
        [one] navi haya
       *[other] navis hayan
    } ganado una travesía
fact-not = si no es { $fact }

feature-geysers = Géiseres
    .text = Súbete a uno cuando brote y te llevará hasta las perlas.
feature-spill = Un reguero
    .text = Hay perlas camino de la baliza, y el mar pronto se las lleva.
feature-cannonade = Un cañoneo
    .text = Un fuerte dispara adonde estés. Sal del aro amarillo.
feature-runaway = Un fugitivo
    .text = Un Ratero lleva una gran perla. Acorrálalo.
feature-urchins = Erizos
    .text = Pinchan. Sáltalos o rodéalos.
feature-castaway = Un náufrago
    .text = Busca su campamento: hay una taza de algo que cura.
feature-leaks = Vías de agua
    .text = El agua frena tu vagoneta, no a los acechadores.
feature-chutes = Rieles con grasa
    .text = Los tramos verdes aceleran tu vagoneta.
feature-bells = Campanas
    .text = Pasa bajo una y te perseguirá todo acechador que ande suelto.
feature-great-pearl = Una gran almeja
    .text = Toma su perla mientras bosteza. Cerrada, muerde.
feature-mimics = Impostoras
    .text = Una almeja con dientes y sin perla muerde.
feature-galley = Una cocina
    .text = Su fogón sigue tibio, y te cura una vez.
feature-powder = Un polvorín
    .text = Hay barriles por todas partes.
feature-gale = Un temporal
    .text = El viento siempre es fuerte.
feature-spring-tide = Una marea viva
    .text = El mar sube antes.
feature-convoy = Un convoy
    .text = Cae una caja en cada turno.
feature-staging = Andamios
    .text = Unos tablones dan techo a algunos tripulantes.
feature-rockfall = Derrumbes
    .text = La roca que pende sobre un tripulante cae al acabar el turno.

gain-pearls = { SIGNED($count) } { $count ->
        [one] perla
       *[other] perlas
    }
gain-needless-heal = cura { $hp } PV, pero no tienes heridas
gain-heal = cura { $hp } PV
gain-hurt = pierdes { $hp } PV
gain-attack = la ficha { $name } ({ $damage } de daño): { $text }
gain-chip = la ficha { $name }: { $text }
gain-spare = { $name } de sobra, para vender
gain-fitting = el pertrecho { $name }: { $effects }
gain-lose-chip = pierdes la ficha { $name }
gain-lose-fitting = pierdes el pertrecho { $name }
gain-trait = { $name } por { $count } { $count ->
        [one] combate
       *[other] combates
    }: { $effects }
gain-pick-chip = elige una ficha { $rarity }
gain-pick-fitting = elige un pertrecho { $rarity }

gear-strikes-along-with = ataca a la vez que sus aliados
gear-stands-before-allies = se pone ante sus aliados
gear-feeds-haste = se repone un { $percent }% antes
gear-feeds = cada pertrecho que lo toque: { $effects }
gear-chip-bonus = fichas de tipo { $kind }: +{ $by } de daño por golpe
gear-charge-shot = tiro cargado: { $effects }
gear-element = te hace de { $element }, y por tanto débil a { $weakness }
gear-rig-weakness = todo golpe de { $element } lo arranca
gear-bond-price = cuesta una ficha de { $element } y dura { $rounds } rondas

kind-booster = Refuerzo
kind-heal = Cura
kind-support = Apoyo
kind-gun = Cañón
kind-blade = Filo
kind-thrown = Arrojadizo
kind-cast = Conjuro

means-shot = tiro simple
means-charge = tiro cargado
means-chip = ficha
means-move = jugada
means-passive = ataque de pertrecho

occasion-sinking = en vez de hundirse
occasion-fall = al hundirse
occasion-round = ronda
occasion-step = paso
occasion-dodge = esquive justo
occasion-ally-launch = ataque de un aliado
occasion-block = bloqueo
occasion-parry = desvío
occasion-counter = contragolpe
occasion-defeat = enemigo hundido
occasion-ally-fall = aliado hundido
occasion-crate-break = caja rota
occasion-hit-from = { $hit } por { $attack }
occasion-timer = cada { $time }
occasion-hit = golpe dado
occasion-hurt = golpe recibido
occasion-every = { $event } (1 de cada { $count })
occasion-each = cada { $event }

panel-deck = normal
panel-grass = con hierba
panel-poison = tóxica
panel-cracked = agrietada
panel-gap = con huecos
panel-flooded = anegada
panel-slick = resbaladiza
panel-ward = con amparo
panel-current = con corriente

perk-unnoticed = los virus de las islas tardan en verte, y en las bodegas no suenan campanas
perk-sure-footed = erizos, cañonazos y vías de agua no te afectan
perk-dowsing = alijos y almejas guardan un 50% más
perk-flare = una bengala más en las bodegas
perk-charted = el mapa de una bodega se ve entero desde el inicio
perk-stocked = una más de cada arma en los duelos
perk-hardy = tus tripulantes tienen un 25% más de PV en duelos
perk-ranging = en los duelos ves la trayectoria del tiro al darle potencia

rarity-common = común
rarity-fine = notable
rarity-rare = singular

stage-panels = cubierta { $panel }
stage-crates = cajas
stage-wind-up-to = viento de hasta { $wind }
stage-calm = calma
stage-a-tide = marea
stage-supplies = víveres
stage-summary = { $name }: { $features }.

stat-hp = { SIGNED($by) } PV
stat-dealt = { SIGNED($by) }% de daño causado
stat-taken = { SIGNED($by) }% de daño recibido
stat-rest = { SIGNED($by) }% de descanso entre jugadas
stat-shot = { SIGNED($by) } de daño por tiro simple
stat-guard-more = la guardia detiene { $by } más
stat-guard-less = la guardia detiene { $by } menos
stat-hand = { SIGNED($by) } en la mano
stat-charge-later = carga { $time } más tarde
stat-charge-sooner = carga { $time } antes
stat-parry-longer = { $time } más de margen para desviar
stat-parry-shorter = { $time } menos de margen para desviar
stat-step-longer = los pasos tardan { $time } más
stat-step-shorter = los pasos tardan { $time } menos
stat-floats = flota
stat-steadfast = firme

state-front = está en primera columna
state-back = está en última columna
state-in-row = está en la misma fila
state-no-chips = está sin fichas
state-has-crate = tiene una caja
state-alone = está solo
state-navi = es un navi
state-floats = flota
state-busy = está en pleno ataque
state-guarded = está en guardia o con escudo
state-on = pisa una casilla { $panel }
state-stunned = está aturdido
state-has = sufre { $status }
state-under = tiene menos del { $percent }% de PV
state-still = lleva { $time } quieto
state-near = está a { $count } { $count ->
        [one] columna
       *[other] columnas
    } o menos
state-parried = desvió hace { $time } o menos
state-not = no { $state }

status-flinch = tambaleo
status-stun = aturdimiento
status-aloft = volteo
status-invincible = invencibilidad
status-invisible = invisibilidad
status-floating = flotación
status-steadfast = firmeza
status-mending = curación
status-root = amarre
status-venom = veneno
status-slow = lentitud
status-jam = atasco
status-shield = escudo

trigger-goes-off-twice = sale dos veces
trigger-covers-rows-beside = cubre las filas vecinas
trigger-reaches-farther = llega más lejos
trigger-finds-nearest-enemy = busca al enemigo más cercano
trigger-loads = te da { $name }
trigger-loads-last-chip = te devuelve la última ficha
trigger-fills-the-charge = llena la carga
trigger-from-each-crate = desde cada caja
trigger-keeps-1-hp = conserva 1 PV
trigger-cooldown = una vez cada { $time }
trigger-limit = { $count ->
        [one] una vez
       *[other] { $count } veces
    } por combate
trigger-limited = { $effects } ({ $limits })
trigger-bonus = { $effects } { $when }
trigger-costs-hp = { $occasions }: cuesta { $hp } PV
trigger-line = { $when }: { $effects }
trigger-that-costs-hp = eso cuesta { $hp } PV

voyage-as = como { $name }
voyage-in = en { $name }
voyage-from-sea-on = a partir del mar { $leg }
voyage-with-aboard = con { $name } a bordo
voyage-while-hull-lists = con el casco escorado
voyage-with-hull-cells = con un casco de { $cells } celdas
voyage-under-hp = con menos del { $percent }% de PV
voyage-after-earlier-choice = tras una decisión anterior
voyage-at-hardship-step = con rigor { $step } o más
voyage-winning-voyage = al ganar una travesía
voyage-losing-voyage = al perder una travesía
voyage-against = contra { $name }
voyage-after-beating = tras vencer a { $name }
voyage-later-story = avanzada la historia
voyage-even-keel = sin escora
voyage-maximum-hp = { SIGNED($hp) } PV máximos
voyage-larger-hull-but = un casco mayor, pero el tuyo ya es el máximo
voyage-a-larger-hull = un casco mayor
voyage-will-remembered = esto no se olvidará
voyage-more-will-come = esto traerá cola
voyage-refit-a-chip = reforma una ficha
voyage-scrap-chip-choice = desguaza la ficha que elijas
voyage-hard-battle-prize = un combate duro, con su premio
voyage-with-hit = con un golpe de { $damage }
voyage-within-s-fighting = en { $seconds } s de lucha o menos
voyage-without-being-hit = sin recibir golpes
voyage-win-dare-some = Gana el reto de unas islas
voyage-win-dare-hold = Gana el reto de una bodega
voyage-win-dare-gun = Gana el reto de un duelo a cañón
voyage-win-a-voyage = Gana una travesía
voyage-voyage-beat-boss = En una travesía, vence a un jefe
voyage-voyage-win-battle = En una travesía, gana un combate
