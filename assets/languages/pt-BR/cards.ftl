### Brazilian Portuguese, translated by a language model.

upgraded-chip = { $chip } ({ $upgrade })
habit-wanders = vagueia
habit-floats = flutua
sentence = { $words }.
seconds = { $seconds } s

attack-any = ataque
attack-of-kind = { $attack } de { $kind }
attack-of-element = { $attack } de { $element }
attack-damaging = { $attack } que fere

card-can-be-aimed = permite mirar
card-slow-windup = leva { $time } para sair
card-one-use-battle = um uso por batalha
card-heals-hp = +{ $hp } PV
card-can-hoist-only = Você só pode içar { $max_hoisted } fichas.
card-letters-must-run = As letras vão em ordem: escolha { $letter } antes de { $letters }.
card-another = outra ficha { $name }
card-nothing-hand-can = Nada nesta mão pode vir após { $letters }.
card-cannot-follow-next = { $letter } não pode vir após { $letters }. Agora vem { $choices }.

change-damage = { SIGNED($by) }% de dano
change-pierces = perfura
change-windup = { SIGNED($by) }% de preparo
change-recovery = { SIGNED($by) }% de recuperação
change-support = { SIGNED($by) }% de apoio

condition-wind = com vento
condition-calm = na calmaria
condition-after = após { $time } de luta
condition-before = nos primeiros { $time }
condition-stepped = até { $time } após um passo
condition-me = se { $state }
condition-except = exceto { $attack }
condition-foe = se o inimigo { $state }

deed-parries = com { $count } { $count ->
        [one] aparo
       *[other] aparos
    }
deed-counters = com { $count } { $count ->
        [one] contragolpe
       *[other] contragolpes
    }
deed-escapes = com { $count } { $count ->
        [one] escapada
       *[other] escapadas
    }
deed-signals = com { $count } { $count ->
        [one] sinal
       *[other] sinais
    }
deed-weaknesses = com { $count } { $count ->
        [one] golpe numa fraqueza
       *[other] golpes em fraquezas
    }
deed-crates = com { $count } { $count ->
        [one] caixote quebrado
       *[other] caixotes quebrados
    }
deed-with = { $deed } { $detail }

effect-leaves-gaps = deixa buracos
effect-leaves-currents = deixa correntezas
effect-leaves-panels = deixa piso { $panel }
effect-heavy = pesado
effect-ignores-guards = ignora a guarda
effect-finds-the-invisible = acha invisíveis
effect-stuns = atordoa por { $time }
effect-heals-by-half = cura metade do dano causado
effect-roots = amarra por { $time }
effect-tosses = joga ao ar por { $time }
effect-venom = { $amount } de veneno
effect-slows = lentidão por { $time }
effect-jams = pane por { $time }
effect-pushes = empurra
effect-pulls = puxa
effect-damage-a-hit = +{ $damage } de dano por golpe
effect-becomes = vira { $element }
effect-echoes = sai { $count } vezes
effect-heals = cura { $amount }
effect-mends = cura { $amount } em { $time }
effect-barrier-against-one = barreira contra um golpe
effect-barrier = barreira de { $amount }
effect-plating-against-hits = couraça contra golpes abaixo de { $least }
effect-a-reflector = refletor
effect-trap-for = armadilha para ataques de { $element }
effect-a-trap = armadilha
effect-acting-crate = caixote de { $hp } PV que age a cada { $pace }
effect-crate = caixote de { $hp } PV
effect-a-mine = uma mina
effect-scatter = { $count } painéis ao acaso
effect-a-claim = toma posse
effect-ends-claims = desfaz posses
effect-ends-root-venom = tira amarra, veneno, lentidão e pane
effect-stills-the-wind = acalma o vento
effect-tailwind = vento de { $columns } a favor
effect-headwind = vento de { $columns } contra
effect-moves-the-tide = move a maré
effect-calls-supply-crate = chama provisões
effect-gauge = enche { $percent }% do medidor
effect-for-each-ally = para cada aliado
effect-lasting = { $effect } por { $time }
effect-element-damage = { $damage } de dano de { $element }
effect-damage = { $damage } de dano
effect-combo = o combo soma { $blows }

element-brine = Salmoura
element-ember = Brasa
element-gale = Vendaval
element-spark = Faísca

enemy-changes-rows = troca de linha
enemy-lines-up-with = alinha-se com você
enemy-leaves-your-row = sai da sua linha
enemy-comes-forward = avança
enemy-backs-away = recua
enemy-warps-about = teleporta-se
enemy-leaps-over-strike = salta para atacar ao seu lado
enemy-fills-a-column = ocupa uma coluna
enemy-invisible-until-strikes = fica invisível até atacar
enemy-is-steadfast = é inabalável
enemy-picks-moment = Espera a hora certa.
enemy-stays-where = Não sai do lugar.
enemy-habits = Hábitos: { $habits }.
enemy-phases = Tem novos ataques abaixo de { $marks } dos PV.
enemy-half-but-top = no seu lado, menos na linha de cima
enemy-half-but-middle = no seu lado, menos na linha do meio
enemy-half-but-bottom = no seu lado, menos na linha de baixo
enemy-on-your-half = no seu lado
enemy-where-you-stand = onde você está
enemy-panels-near = nos painéis próximos
enemy-down-the-row = pela linha
enemy-in-a-wave = numa onda
enemy-that-follows-you = que segue você
enemy-along-winding-way = em trajeto sinuoso
enemy-in-a-lob = em tiro curvo
enemy-aimed = { $damage } { $aim }
enemy-windup = após { $time }

fact-pearls = com { $count } { $count ->
        [one] pérola
       *[other] pérolas
    }
fact-voyages = após { $count } { $count ->
        [one] viagem
       *[other] viagens
    }
fact-endings = depois de { $count } { $count ->
        [one] navi vencer
       *[other] navis vencerem
    } uma viagem
fact-not = se não for { $fact }

feature-geysers = Gêiseres
    .text = Fique sobre um quando jorrar, e suba até as pérolas.
feature-spill = Um derrame
    .text = Há pérolas no caminho da baliza, e o mar logo as leva.
feature-cannonade = Um canhoneio
    .text = Um forte bombardeia onde você está. Saia do anel amarelo.
feature-runaway = Uma fujona
    .text = Uma ratazana tem uma pérola grande. Encurrale-a.
feature-urchins = Ouriços
    .text = Eles espetam. Pule ou contorne.
feature-castaway = Um náufrago
    .text = Ache o acampamento e tome uma caneca de algo que cura.
feature-leaks = Vazamentos
    .text = A água freia seu vagonete, mas não os vultos.
feature-chutes = Trilhos com graxa
    .text = Trechos verdes aceleram o vagonete.
feature-bells = Sinos
    .text = Passe sob um, e todo vulto à solta vem atrás de você.
feature-great-pearl = Concha gigante
    .text = Pegue a pérola enquanto está aberta. Fechada, morde.
feature-mimics = Impostoras
    .text = Concha com dentes e sem pérola morde.
feature-galley = Uma cozinha
    .text = O fogão ainda está quente, e cura você uma vez.
feature-powder = Um paiol
    .text = Há barris por toda parte.
feature-gale = Ventania
    .text = O vento é sempre forte.
feature-spring-tide = Maré viva
    .text = O mar sobe mais cedo.
feature-convoy = Um comboio
    .text = Desce um caixote a cada turno.
feature-staging = Andaimes
    .text = Tábuas protegem alguns marujos por cima.
feature-rockfall = Desabamentos
    .text = Uma pedra suspensa sobre um marujo cai no fim do turno.

gain-pearls = { SIGNED($count) } { $count ->
        [one] pérola
       *[other] pérolas
    }
gain-needless-heal = cure { $hp } PV, mas você não se feriu
gain-heal = cure { $hp } PV
gain-hurt = perca { $hp } PV
gain-attack = a ficha { $name } ({ $damage } de dano): { $text }
gain-chip = a ficha { $name }: { $text }
gain-spare = { $name } extra, para vender
gain-fitting = a peça { $name }: { $effects }
gain-lose-chip = perca a ficha { $name }
gain-lose-fitting = perca a peça { $name }
gain-trait = { $name } por { $count } { $count ->
        [one] batalha
       *[other] batalhas
    }: { $effects }
gain-pick-chip = escolha uma ficha { $rarity }
gain-pick-fitting = escolha uma peça { $rarity }

gear-strikes-along-with = ataca junto com os aliados
gear-stands-before-allies = fica à frente dos aliados
gear-feeds-haste = fica pronta { $percent }% mais cedo
gear-feeds = cada peça encostada nela: { $effects }
gear-chip-bonus = fichas de { $kind }: +{ $by } por golpe
gear-charge-shot = tiro carregado: { $effects }
gear-element = você vira { $element }, com fraqueza a { $weakness }
gear-rig-weakness = cai com um golpe de { $element }
gear-bond-price = custa uma ficha de { $element } e dura { $rounds } rodadas

kind-booster = Reforço
kind-heal = Cura
kind-support = Apoio
kind-gun = Disparo
kind-blade = Lâmina
kind-thrown = Arremesso
kind-cast = Evocação

means-shot = tiro simples
means-charge = tiro carregado
means-chip = ficha
means-move = ataque
means-passive = ataque de peça

occasion-sinking = em vez de afundar
occasion-fall = ao afundar
occasion-round = rodada
occasion-step = passo
occasion-dodge = escapada
occasion-ally-launch = ataque de um aliado
occasion-block = bloqueio
occasion-parry = aparo
occasion-counter = contragolpe
occasion-defeat = inimigo afundado
occasion-ally-fall = aliado afundado
occasion-crate-break = caixote quebrado
occasion-hit-from = { $hit } por { $attack }
occasion-timer = a cada { $time }
occasion-hit = golpe dado
occasion-hurt = golpe sofrido
occasion-every = { $event } (1 em cada { $count })
occasion-each = cada { $event }

panel-deck = comum
panel-grass = gramado
panel-poison = tóxico
panel-cracked = rachado
panel-gap = esburacado
panel-flooded = alagado
panel-slick = liso
panel-ward = de refúgio
panel-current = com correnteza

perk-unnoticed = vírus das ilhas demoram a notar você, e nenhum sino toca nos porões
perk-sure-footed = ouriços, bombas e vazamentos não afetam você
perk-dowsing = baús e conchas rendem 50% a mais
perk-flare = um facho a mais nos porões
perk-charted = o mapa do porão vem completo desde o início
perk-stocked = uma a mais de cada arma nos duelos
perk-hardy = nos duelos, os marujos têm 25% mais PV
perk-ranging = nos duelos, mostra a trajetória enquanto você dosa a força

rarity-common = comum
rarity-fine = fina
rarity-rare = rara

stage-panels = piso { $panel }
stage-crates = caixotes
stage-wind-up-to = vento de até { $wind }
stage-calm = calmaria
stage-a-tide = maré
stage-supplies = provisões
stage-summary = { $name }: { $features }.

stat-hp = { SIGNED($by) } PV
stat-dealt = { SIGNED($by) }% de dano causado
stat-taken = { SIGNED($by) }% de dano sofrido
stat-rest = { SIGNED($by) }% de descanso entre ataques
stat-shot = { SIGNED($by) } de dano por tiro simples
stat-guard-more = a guarda detém { $by } a mais
stat-guard-less = a guarda detém { $by } a menos
stat-hand = { SIGNED($by) } na mão
stat-charge-later = carrega { $time } mais tarde
stat-charge-sooner = carrega { $time } mais cedo
stat-parry-longer = { $time } a mais para aparar
stat-parry-shorter = { $time } a menos para aparar
stat-step-longer = passos levam { $time } a mais
stat-step-shorter = passos levam { $time } a menos
stat-floats = flutua
stat-steadfast = inabalável

state-front = estiver na coluna da frente
state-back = estiver na coluna de trás
state-in-row = estiver na mesma linha
state-no-chips = estiver sem fichas
state-has-crate = tiver um caixote
state-alone = estiver só
state-navi = for um navi
state-floats = flutuar
state-busy = estiver no meio de um ataque
state-guarded = tiver guarda ou escudo
state-on = estiver em piso { $panel }
state-stunned = estiver atordoado
state-has = estiver { $status }
state-under = tiver menos de { $percent }% de PV
state-still = ficar imóvel por { $time }
state-near = estiver a até { $count } { $count ->
        [one] coluna
       *[other] colunas
    }
state-parried = tiver aparado há até { $time }
state-not = não { $state }

status-flinch = abalado
status-stun = atordoado
status-aloft = no ar
status-invincible = invencível
status-invisible = invisível
status-floating = flutuando
status-steadfast = inabalável
status-mending = sarando
status-root = amarrado
status-venom = envenenado
status-slow = com lentidão
status-jam = em pane
status-shield = com escudo

trigger-goes-off-twice = sai duas vezes
trigger-covers-rows-beside = cobre as linhas vizinhas
trigger-reaches-farther = vai mais longe
trigger-finds-nearest-enemy = busca o inimigo mais próximo
trigger-loads = dá a ficha { $name }
trigger-loads-last-chip = devolve a última ficha
trigger-fills-the-charge = completa a carga
trigger-from-each-crate = de cada caixote
trigger-keeps-1-hp = fica com 1 PV
trigger-cooldown = uma vez a cada { $time }
trigger-limit = { $count ->
        [one] uma vez
       *[other] { $count } vezes
    } por batalha
trigger-limited = { $effects } ({ $limits })
trigger-bonus = { $effects } { $when }
trigger-costs-hp = { $occasions } custa { $hp } PV
trigger-line = { $when }: { $effects }
trigger-that-costs-hp = isso custa { $hp } PV

voyage-as = como { $name }
voyage-in = em { $name }
voyage-from-sea-on = a partir do mar { $leg }
voyage-with-aboard = com { $name } a bordo
voyage-while-hull-lists = com o casco adernado
voyage-with-hull-cells = com um casco de { $cells } células
voyage-under-hp = com PV abaixo de { $percent }%
voyage-after-earlier-choice = após uma escolha anterior
voyage-at-hardship-step = na provação { $step } ou acima
voyage-winning-voyage = ao vencer uma viagem
voyage-losing-voyage = ao perder uma viagem
voyage-against = contra { $name }
voyage-after-beating = após vencer { $name }
voyage-later-story = mais adiante na história
voyage-even-keel = com o casco aprumado
voyage-maximum-hp = { SIGNED($hp) } PV máximos
voyage-larger-hull-but = um casco maior, mas o seu já é o maior
voyage-a-larger-hull = um casco maior
voyage-will-remembered = isto será lembrado
voyage-more-will-come = isto terá continuação
voyage-refit-a-chip = reforme uma ficha
voyage-scrap-chip-choice = sucateie uma ficha à escolha
voyage-hard-battle-prize = uma batalha dura, valendo o prêmio
voyage-with-hit = com um golpe de { $damage }
voyage-within-s-fighting = em até { $seconds } s de luta
voyage-without-being-hit = sem sofrer golpes
voyage-win-dare-some = Vença o desafio das ilhas
voyage-win-dare-hold = Vença o desafio de um porão
voyage-win-dare-gun = Vença o desafio de um duelo
voyage-win-a-voyage = Vença uma viagem
voyage-voyage-beat-boss = Numa viagem, vença um chefe
voyage-voyage-win-battle = Numa viagem, vença uma batalha
