### Brazilian Portuguese, translated by a language model.

language-name = Português (Brasil)
language-decimal-sign = ,

company-versus = Versus
company-together = Juntos
beam-port = Bombordo
beam-starboard = Estibordo
leg-last = O último mar
leg-of = Mar { $leg } de { $legs }
choice-only = Só { $fact }.
pearls-short = { $count ->
        [one] Falta { $count } pérola.
       *[other] Faltam { $count } pérolas.
    }
that-is-not-on-offer = Isso não está disponível.
hp = { $hp } PV
chips = { $count } { $count ->
        [0] fichas
        [one] ficha
       *[other] fichas
    }
player-short = J{ $number }
round = Rodada { $number }
cancel = Cancelar
go-on = Continuar
new = Novo!
sort-and-filter = Ordenar e filtrar
search = Buscar
done = Pronto
there-is-nothing-to-undo = Não há nada a desfazer.
fitting-works = funciona { $need }
fitting-weighs = pesa { $weight }
gauge-draw = Compre!
gauge-full-draw-chips = Cheio: compre fichas!
hud-no-chips-hoisted = Sem fichas içadas
hud-jammed = Em pane
the-ladder = A escada
lessons = Lições
the-voyage = A viagem
fit-out = Equipar
two-players = Dois jogadores
count-aboard = { $count } a bordo
the-code-is-on-the-clipboard = O código foi copiado.
back = Voltar
keyboard = Teclado
navi-s-own = Do navi
as-stowed = Da estiva
none = Nada
stage = Cenário
rush-best = Recorde: { $count } de { $all } em { $time }
rush-boss = Chefe { $number } de { $all }
leave = Sair
off = Não
on = Sim
a-draw = Empate
lane-cleared = Rota livre!
sunk = A pique
rematch = Revanche
leave-the-match = Sair da partida
navi = Navi
fittings = Peças
paused = Pausa
resume = Retomar
look-at-the-chart = Ver a carta
skip-the-lessons = Pular as lições
leave-the-voyage-for-now = Deixar a viagem por ora
ask-leave = Sair?
stay = Ficar
quit = Sair do jogo
ask-quit = Sair do jogo?
none-yet = Nada ainda
player-1-wins = Jogador 1 vence!
player-2-wins = Jogador 2 vence!
your-deck = Seu baralho
undo = Desfazer
pack-for-me = Arrume por mim
leave-for-now = Sair por ora
reload-content-changed-start = O conteúdo mudou. Recomece para jogar com ele.
reload-content-reloaded = Conteúdo recarregado.
story-skip = Pular
story-the-forecast = A Previsão
count-of = { $count } de { $all }
clipboard-failed = Não foi possível copiar: { $error }
seed = Semente { $seed }
islands = Ilhas
a-wreck-s-hold = Porão de naufrágio
a-gun-duel = Duelo de canhões
sail-on = Seguir viagem
player-2 = Jogador 2
voyage-voyage-under-way = Há uma viagem em curso. Continue-a ou comece a nova.
voyage-voyage-cannot-go = Esta viagem não pode seguir por ora: { $cause }
hard-battle = Batalha dura
its-file-is-missing = Falta o arquivo.
pearls = { $count } { $count ->
        [0] pérolas
        [one] pérola
       *[other] pérolas
    }
detail-lowered = Esta máquina desenha devagar, então Detalhe passou a Baixo. Dá para mudar nas opções.
graphics-restored = O dispositivo gráfico caiu e foi reiniciado.

action-up = Cima
action-down = Baixo
action-left = Esquerda
action-right = Direita
action-shoot = Atirar
action-chip = Ficha
action-guard = Guarda
action-draw = Comprar
action-pause = Pausa
action-accept = Confirmar
action-back = Voltar
action-reset = Treino: reiniciar
action-freeze = Treino: congelar
action-step = Treino: um tique
action-record = Treino: gravar
action-folder = Pasta de conteúdo
action-problems = Mais arquivos com erro
action-undo = Desfazer
action-explain = Ver de perto
action-chart = Viagem: carta

adjust-opening-the-model = Abrindo o modelo…
adjust-adjust = Ajustar { $name }
adjust-facing = Direção
adjust-turn-until-looks = Gire-o até que olhe direto para você.
adjust-height = { $height } em painéis
adjust-how-tall-stands = A altura dele. Navis têm cerca de um painel de altura. O tamanho não muda o que o atinge.
adjust-size = Tamanho
adjust-found = achados: { $count }
adjust-clips = Clipes
adjust-its-own = próprios: { $own }
adjust-which-animation-plays = Qual animação toca em cada coisa que ele faz.
adjust-bones = Ossos
adjust-which-nodes-shared = Quais nós dele os clipes comuns movem.
adjust-parts = Partes
adjust-hidden-2 = ocultas: { $count }
adjust-hide-spare-weapons = Oculte armas extras, suportes e afins.
adjust-guess = Palpite
adjust-attach-to = Prender em
adjust-node-carries-chips = O nó que leva a arma de uma ficha.
adjust-grip-ahead = Pega: frente
adjust-grip-up = Pega: cima
adjust-grip-left = Pega: esquerda
adjust-moves-weapon-from = Desloca a arma a partir dali, em painéis.
adjust-save = Salvar
adjust-saved = Salvo
adjust-not-saved = Não salvo
adjust-writes-these-into = Grava isto no arquivo dele. Seus comentários ficam.
adjust-saved-in = Salvo em { $file }
adjust-undo-the-changes = Desfazer as mudanças
adjust-goes-back-what = Volta ao que está no arquivo.
adjust-number = Número { $at }
adjust-shared = Comum
adjust-whole-body = Corpo todo
adjust-shared-games-own = Comum é o clipe do próprio jogo, nos ossos deste modelo. Confirme para testar cada clipe do modelo.
adjust-cross-bones-joint-with = A cruz está na junta deste osso. Sem quadril, o corpo se move em bloco.
adjust-cross-bones-joint = A cruz está na junta deste osso. Esquerda e direita são as do modelo.
adjust-guess-them-again = Novo palpite
adjust-shown = Visível
adjust-something-has-show = Algo tem que aparecer.
adjust-hidden = Oculta

banner-your-turn = Sua vez!
banner-choosing-chips = Escolhendo fichas…
banner-cast-off = Zarpar!
banner-waiting = Aguardando…

battle-battle-cannot-begin = Esta batalha não pode começar: { $cause }
battle-battle-stays-as = Esta batalha fica como estava: { $cause }
battle = Batalha

boss-nature = { $element }, fraqueza a { $weakness }
boss-phase-of = Fase { $phase } de { $phases }
boss-has-new-moves = { $name } tem novos ataques
boss-sunk = A pique!
boss-goes-down = { $name } afunda
boss-rush = Maratona
boss = Chefe

cabin-edit-decks = Editar baralhos
cabin-fight-way-up = Suba lutando. Vitórias rendem patente, fichas e equipamento.
cabin-pack-fittings-into = Arrume peças no seu casco. Elas mudam seu jeito de lutar.
cabin-every-boss-turn = Todos os chefes em fila, com pouco tempo para sarar.
cabin-try-any-chips = Teste qualquer ficha ou seu baralho, num boneco ou num vírus.
cabin-learn-ropes-again = Reaprenda as manobras.
cabin-any-navi-chips = Qualquer navi, ficha, inimigo e cenário. Tudo liberado.
cabin-across-three-seas = Por três mares, com visitas, ilhas, naufrágios e duelos no caminho.
cabin-all-have-found = Tudo o que você achou e conheceu, e o que dizem os termos do jogo.
cabin-watch-battles-again = Reveja suas batalhas, ou assuma uma delas.
cabin-choose-who-play = Escolha com quem jogar, e a índole, a armação e o baralho que leva.
cabin-keys-pads-sound = Teclas e controles, som, janela e conforto.
cabin-build-decks-from = Monte baralhos com suas fichas e compartilhe-os como códigos.
cabin-host-join-or = Hospede, entre ou assista a uma partida, versus ou juntos.
cabin-versus-or-together = Versus ou juntos, em dois controles ou num teclado.
cabin-stow-first-fitting = Ponha sua primeira peça a bordo
cabin-voyage-waiting-where = Sua viagem espera onde você a deixou.
cabin-bring-voyage-safe = Leve uma viagem a bom porto
cabin-sink-every-boss = Afunde todos os chefes numa maratona
cabin-make-admiral-every = Seja Almirante em cada degrau: { $count } por fazer
cabin-win-fast-take = Vença rápido, não leve golpes e dê contragolpes.
cabin-sail-at-hardship = Navegue na provação { $hardship }
cabin-new = novos: { $count }
cabin-cabin-not-saved = A cabine · não salvo
cabin-the-cabin = A cabine
cabin-next-goal = Próximo objetivo

card-signal = Sinal
card-deck-cost = custo { $cost }
card-aided-damage = { $damage } de dano (era { $before })

chapter-chips = Fichas
chapter-viruses = Vírus
chapter-signals = Sinais
chapter-fittings = Peças
chapter-forms = Formas
chapter-feats = Façanhas
chapter-story = História
chapter-glossary = Glossário

chart-look-through-chips = Veja as fichas que você leva.
chart-deck = Baralho · { $count }
chart-pack-fittings-have = Arrume no casco as peças que você achou.
chart-weather-and-luck = Tempo e sorte
chart-battles-left = { $name } (batalhas restantes: { $count })
chart-battles-here = Nas batalhas daqui
chart-voyage-saved-goes = A viagem fica salva e continua daqui.
chart-close-the-chart = Fechar a carta
chart-back-where-were = Volta para onde você estava.

closer-left-to-draw = Por comprar
closer-no-order-when = Fora de ordem. Quando estas acabam, as fichas usadas voltam embaralhadas.
closer-aboard = A bordo
closer-glossary = Glossário
closer-a-closer-look = De perto
closer-all-games-words = Todos os termos do jogo
closer-whole-glossary-logbook = O glossário inteiro. Também está no diário.

code-code-from-newer = Este código é de um Tidewire mais novo.
code-unknown = Isto não é código de baralho: eles começam com { $prefixes }.
code-code-mistyped-or = Este código está errado ou incompleto. Maiúsculas contam.
code-code-has-more = Este código tem mais de { $deck_size } fichas.
code-lost-chips = { $count } das fichas
code-lost-fittings = { $count } das peças
code-lost = { $lost } { $count ->
        [one] ficou de fora: falta o arquivo.
       *[other] ficaram de fora: faltam os arquivos.
    }

content-navi = navi
    .count = { $count } { $count ->
            [one] navi
           *[other] navis
        }
content-virus = vírus
    .count = { $count } vírus
content-chip = ficha
    .count = { $count } { $count ->
            [one] ficha
           *[other] fichas
        }
content-signal = sinal
    .count = { $count } { $count ->
            [one] sinal
           *[other] sinais
        }
content-form = forma
    .count = { $count } { $count ->
            [one] forma
           *[other] formas
        }
content-fitting = peça
    .count = { $count } { $count ->
            [one] peça
           *[other] peças
        }
content-trait = traço
    .count = { $count } { $count ->
            [one] traço
           *[other] traços
        }
content-upgrade = melhoria
    .count = { $count } { $count ->
            [one] melhoria
           *[other] melhorias
        }
content-stage = cenário
    .count = { $count } { $count ->
            [one] cenário
           *[other] cenários
        }
content-encounter = encontro
    .count = { $count } { $count ->
            [one] encontro
           *[other] encontros
        }
content-sea = mar
    .count = { $count } { $count ->
            [one] mar
           *[other] mares
        }
content-event = evento
    .count = { $count } { $count ->
            [one] evento
           *[other] eventos
        }
content-story = história
    .count = { $count } { $count ->
            [one] história
           *[other] histórias
        }
content-feat = façanha
    .count = { $count } { $count ->
            [one] façanha
           *[other] façanhas
        }

dare-go-ashore = Desembarcar
dare-open-every-cache = abrir todos os baús e chegar à baliza contra o relógio
dare-ride-in = Entrar
dare-open-every-clam = abrir todas as conchas sem fachos e sem se deixar pegar
dare-man-the-guns = Aos canhões
dare-win-with-one = vencer com um marujo a menos
dare-dare-wins-failing = O desafio: { $task }. Vale { $name }. Falhar custa { $forfeit } PV.
dare-take-the-dare = Aceitar o desafio
dare-some-fittings-use = Algumas peças são úteis nos lugares.

deck-gone = não existe o baralho `{ $deck }`
deck-refused = { $deck }: inválido. { $fault }
deck-of-navi = Baralho de { $name }
deck-short = Um baralho tem { $size } fichas: ponha mais { $count }.
deck-long = Um baralho tem { $size } fichas: tire { $count }.
deck-costs-limit = Custa { $cost }, e o limite é { $deck_budget }.
deck-has-limit = Tem { $count } de { $name }, e o limite é { $max_copies }.
deck-not-legal = Inválido. { $faults }
deck-legal-every-mode = Válido em todos os modos.
deck-do-not-own = Você não tem { $count } das fichas: não vale na escada nem na maratona.
deck-absent = Fichas sem arquivo, que ficam de fora: { $count }.

decks-figures = { $count } de { $size } fichas · custo { $cost } de { $budget }
decks-decks = Baralhos
decks-not-legal = Inválido
decks-in-use = Em uso
decks-can-keep-decks = Você pode ter { $max_decks } baralhos. Apague um antes.
decks-new-copy-navis = Novo: copiar o do seu navi
decks-legal-deck-start = Um baralho válido para começar. Seu navi o leva para a batalha.
decks-new-empty = Novo: vazio
decks-begin-with-nothing = Comece do zero.
decks-new-from-code = Novo: de um código
decks-type-or-paste = Digite ou cole um código que alguém compartilhou.
decks-new-deck = Novo baralho
decks-edit-the-chips = Editar as fichas
decks-use-it = Usar
decks-rename = Renomear
decks-share-as-code = Gerar código
decks-make-a-copy = Duplicar
decks-delete = Apagar
decks-goes-for-good = { $deck } some de vez. As fichas continuam suas.
decks-delete-this-deck = Apagar este baralho?
decks-keep-it = Manter
decks-delete-it = Apagar
decks-deck-code = Código do baralho
decks-copy-it = Copiar

demo-tap = Toque em Atirar
demo-charge = Tiro carregado
demo-spar = Em luta

dial-turn = Giro
dial-clip = Clipe
dial-arm = Braço
dial-appendage = Apêndice
dial-attack = Ataque
dial-dummy = Boneco

draw-nothing-picked = Nada escolhido! { $pick } escolhe uma ficha. Aperte { $hoist } de novo para lutar sem nenhuma.
draw-nothing-picked-loses = Nada escolhido! { $pick } escolhe uma ficha. Aperte { $hoist } de novo para lutar sem nenhuma e perder { $count } { $count ->
        [one] ficha não usada
       *[other] fichas não usadas
    }.
draw-discarded = Será descartada sem uso ao içar. { $key } a mantém.
draw-given-up-bond = Será cedida em troca do laço.
draw-thrown-away = Descartada
draw-given-up = Cedida
draw-weakness-mark = ×1,5
draw-rig-or-bond = Armação ou laço
draw-signal-recipe = Sinal: escolha { $chips }
draw-hits-enemys-weakness = Atinge a fraqueza de um inimigo: dano ×1,5.
draw-replaces = Içar substitui { $count } { $count ->
        [one] ficha não usada
       *[other] fichas não usadas
    }.
draw-weak-to = fraqueza
draw-left = { $count } { $count ->
        [0] fichas
        [one] ficha
       *[other] fichas
    } por comprar
draw-hoist-up-one = Ice até { $max_hoisted }: mesmo nome, mesma letra ou letras seguidas
draw-signal = Sinal! { $name }
draw-player-is-ready = Jogador { $number } a postos

drop-will-added-when = Isso será adicionado quando você voltar à cabine.
drop-not-added = Não adicionado
drop-coming-aboard = Embarcando
drop-add-as-navi = Adicionar como navi
drop-add-as-virus = Adicionar como vírus
drop-copied-but-will = foi copiado, mas só aparece ao reabrir o jogo
drop-failed = { $file }: { $cause }.
drop-copying = Copiando…

duel-power = força { $percent }%
duel-player-1 = Jogador 1
duel-player-1s-turn = Vez do jogador 1
duel-player-2s-turn = Vez do jogador 2
duel-red = Vermelho
duel-reds-turn = Vez do vermelho
duel-blue = Azul
duel-blues-turn = Vez do azul
duel-you = Você
duel-your-turn = Sua vez
duel-cpu = CPU
duel-their-turn = Vez do rival
duel-rival = Rival
duel-the-tide-rises = A maré sobe!
duel-wind = Vento
duel-tide-rising = A maré está subindo
duel-tide-rises-next = A maré sobe no próximo turno
duel-tide-rises-turns = A maré sobe em { $turns } turnos
duel-last-shot = Último tiro: { $aim }
duel-up-to = até { $damage } de dano
duel-gunner-has-not = Este marujo ainda não atirou.

dummy-stands = O boneco fica parado
dummy-moves = O boneco anda
dummy-guards = O boneco faz guarda
dummy-parries = O boneco apara
dummy-repeats = O boneco repete

earned-by-shots = tiros
earned-by-guards = a guarda
earned-by-chips = fichas
earned-by-signals = sinais

editor-size = { $count }/{ $size } fichas
editor-cost = custo { $cost }/{ $deck_budget }
editor-no-chip = nenhuma ficha
editor-no-file = sem arquivo
editor-not-won = não obtida
editor-costs = custa { $cost }
editor-spare = sobra: { $spare }
editor-file-gone-or = O arquivo sumiu ou tem um erro. O baralho reserva o lugar até ele voltar.
editor-pick-chips-right = Escolha fichas à direita para incluí-las.
editor-would-cost = O baralho custaria { $cost } de { $budget }.
editor-full = Baralho cheio: escolha a ficha que dá lugar a { $name } { $letter } ({ $tags }).
editor-letters = Letras
editor-there-no-room = Não há espaço para outro baralho. Apague um na cabine.
editor-swapped = Entra { $new }, sai { $old }.
editor-have-no-more = Você não tem mais destas.

enemy-article = { "" }
enemy-no-element = sem elemento
enemy-nature = { $element } · fraqueza: { $weakness }
enemy-added = Nesta batalha: { $stats }

event-have-no-chip = Você não tem ficha de sobra.
event-have-no-fitting = Você não tem peças.
event-there-nothing-choose = Não há o que escolher.
event-risk = Em { $chance }% das vezes, em vez disso: { $effects }
event-nothing = Nada.
event-nothing-comes = Não dá em nada.

filter-any = Todos
filter-attacks = Ataques
filter-heals = Curas
filter-boosters = Reforços
filter-others = Outros
filter-brine = Salmoura
filter-ember = Brasa
filter-gale = Vendaval
filter-spark = Faísca
filter-every-chip = Todas as fichas
filter-your-chips = Suas fichas
filter-of-letter = letra { $letter }
filter-sorted = por { $order }
filter-sort-by = Ordem
filter-show = Mostrar
filter-kind = Tipo
filter-letter = Letra
filter-any-letter = Todas
filter-clear-all = Limpar tudo

forecast-storm = Tempestade
forecast-storm-in = Tempestade em { $rounds }
forecast-supplies = Provisões
forecast-calm = Calmaria

form-temper = Índole
    .new = Nova índole
    .yours = Sua índole
form-rig = Armação
    .new = Nova armação
    .yours = Sua armação
form-bond = Laço
    .new = Novo laço
    .yours = Seu laço

free-battle = Batalha livre
free-fight = Lutar
free-every-rig-bond = Aqui toda armação e todo laço são seus. Vencer não rende nada.
free-both-pick-at = Os dois escolhem ao mesmo tempo em cada compra, em até 15 segundos.
free-play = Modo
free-against-each-other = Um contra o outro, ou lado a lado contra os inimigos abaixo.
free-two-keyboard-each = Com dois no teclado, cada um fica com metade. As opções mostram e mudam as teclas.
free-pad = Controle { $number }
free-lucky-dip = Surpresa
free-lucky-dip-drawn = O baralho surpresa é sorteado entre todas as fichas. Os seus podem ter fichas que você não obteve.
free-those-cabins-stowage = As que a Estiva da cabine tem para este navi ou baralho, obtidas ou não.
free-temper-worn-from = A índole vale desde o início.
free-difficulty = Dificuldade { $difficulty }
free-any-encounter-or = Qualquer encontro, ou inimigos à sua escolha.
free-pick-enemies = Escolher inimigos
free-encounter = Encontro
free-nobody = Ninguém
free-virus-boss-or = Um vírus, um chefe ou um navi rival.
free-enemy = Inimigo { $number }
free-rivals = Rivais
free-how-well-rival = A habilidade dos navis rivais.
free-each-has-own = Cada um tem seus painéis e seu tempo.
free-boss = Chefe: { $name }

goal-sail-on = Siga viagem: { $leg }
goal-rung = Vença o degrau { $number } da escada: { $name }
goal-feat = Ganhe { $gifts }

hardship-dear-harbours = Portos caros
    .rule = Tudo custa { $percent }% a mais.
hardship-old-hands = Lobos do mar
    .rule = Navis rivais e artilheiros dão o melhor de si.
hardship-short-rations = Meia ração
    .rule = Uma vitória cura só a metade.
hardship-foul-company = Más companhias
    .rule = Inimigos de batalhas comuns mantêm seus traços.
hardship-slim-pickings = Vacas magras
    .rule = Cada prêmio oferece uma ficha e uma peça a menos.
hardship-long-watch = A longa vigília
    .rule = Vencer um chefe cura só metade das suas feridas.
hardship-early-storms = Tempo fechado
    .rule = A tempestade cai na rodada { $round }.
hardship-cramped-hull = Casco apertado
    .rule = A partir do segundo mar, o casco é um tamanho menor.
hardship-short-handed = Mão curta
    .rule = Cada compra oferece uma ficha a menos.
hardship-last-stand = Até o fim
    .rule = Os chefes revidam cada ficha que os atinge.

history-hardship = provação { $step }
history-tally = Batalhas vencidas: { $count } · { $time } · semente { $seed }
history-past-voyages = Viagens passadas
history-last-voyages-kept = Suas últimas { $max_history } viagens ficam aqui.
history-won = Vitória
history-lost = Derrota
history-safe-harbour = Porto seguro!
history-lost-at-sea = O mar levou
history-sail-again = Zarpar de novo
history-watch-last-battle = Ver a última batalha
history-to-the-quay = Ao cais
history-chips = Fichas: { $count }
history-fittings-aboard = Peças a bordo: { $count }
history-what-dealt-damage = De onde veio o dano
history-the-route = A rota
history-nothing-new-was = Nada de novo foi liberado.
history-unlocked = Você liberou: { $names }.
history-unlocked-more = Você liberou: { $names } e mais { $more }.
history-savings = Pérolas poupadas para a próxima viagem: { $count }.

hold-on-the-ring = No anel:
hold-way-hatch = o rumo da escotilha
hold-way-clam = o rumo de uma concha
hold-lurker-larger-if = um vulto, maior se perto
hold-dazzled-one-ram = um ofuscado: atropele
hold-on-the-map = No mapa:
hold-a-shut-clam = concha fechada
hold-a-flare = um facho
hold-the-hatch = a escotilha

key-click = Clique
key-right-click = Clique dir.
key-mid-click = Clique meio
key-space = Espaço
key-enter = Enter
key-backspace = Backspace
key-left = { $key } esq.
key-right = { $key } dir.
key-numpad = Num { $key }

keys-pads = Controles
keys-player-1s-half = Metade do jogador 1
keys-player-2s-half = Metade do jogador 2
keys-and-buttons = Teclas e botões
keys-halves-two-players = As metades são para dois jogadores num só teclado.
keys-device = Dispositivo
keys-action-can-have = Uma ação pode ter até { $max_bindings }.
keys-replaces-the-first = Substitui a primeira
keys-is-added = É acrescentada
keys-replaces-all = Substitui todas
keys-a-new-key = Uma nova tecla
keys-also = { $key } também é { $action }.
keys-clash = Conflito: { $key }
keys-put-all-back = Restaurar tudo
keys-gives-device-keys = Devolve a este dispositivo as teclas originais.
keys-undo-last-change = Desfazer a última mudança
keys-takes-back-last = Desfaz a última mudança num baralho, num casco ou nestas teclas.
keys-explains-marked-words = Explica as palavras marcadas na tela. Na batalha, mostra também os inimigos e seu baralho.
keys-opens-chart-from = Abre a carta de qualquer página da viagem.
keys-steps-moves-cursor = Dá um passo e move o cursor.
keys-shoots-charges-draw = Atira e carrega. Na compra, escolhe; nos menus, confirma.
keys-uses-next-chip = Usa a próxima ficha. Na compra, devolve uma; nos menus, volta.
keys-guards-parries-draw = Faz guarda e apara. Na compra, descarta uma ficha; numa lista longa, busca.
keys-opens-draw-when = Abre a compra quando o medidor está cheio, e iça.
keys-pauses-a-battle = Pausa a batalha.
keys-confirms-menus-draw = Confirma nos menus. Na compra, escolhe; sobre uma ficha escolhida, iça.
keys-goes-back-menus = Volta nos menus.
keys-puts-training-back = Leva o treino de volta ao início.
keys-stops-training-lets = Congela o treino e o solta de novo.
keys-runs-training-one = Avança o treino em um tique.
keys-begins-ends-recording = Inicia e encerra uma gravação para o boneco.
keys-opens-folder-own = Abre a pasta dos seus próprios navis e fichas.
keys-turns-page-content = Vira a página dos arquivos de conteúdo com erros.
keys-press-button = Aperte um botão, ou espere { $seconds } s para deixar como está.
keys-press-key = Aperte uma tecla, ou espere { $seconds } s para deixar como está.
keys-refused = { $action } fica como estava: o teclado deixaria de operar os menus.

ladder-locked = Fechado
ladder-best = Recorde { $time }, meta { $par }
ladder-par = Meta { $par }
ladder-win-one-two = Vença um dos dois abaixo para abri-lo
ladder-enemies = inimigos { $stats }
ladder-gives = dá { $name }
ladder-deck-cannot-used = seu baralho não vale aqui, então o navi leva o dele
ladder-no-boss-beaten = Nenhum chefe vencido ainda.
ladder-navi-heals-quarter = { $order }. Seu navi cura um quarto dos PV entre eles.
ladder-begin-a-rush = Iniciar maratona
ladder-new-rush-ends = Uma nova maratona encerra a atual, com { $beaten } a pique.
ladder-begin-again-2 = Recomeçar?
ladder-keep-my-rush = Manter a maratona
ladder-begin-again = Recomeçar
ladder-pack-fittings-into = Arrume peças no seu casco.
ladder-deal-more = causam { $percent }% a mais
ladder-deal-less = causam { $percent }% a menos
ladder-take-more = sofrem { $percent }% a mais
ladder-take-less = sofrem { $percent }% a menos
ladder-rest-more = descansam { $percent }% a mais
ladder-rest-less = descansam { $percent }% a menos
ladder-have = têm: { $stats }

lesson-stepping = Passos
    .about = Ande pela sua metade da jangada e saia de um painel antes que ele seja atingido.
    .task-1 = Você é o navi da esquerda. Vá até o painel marcado com { $steps }.
    .task-2 = A metade listrada é sua. Agora, à próxima marca.
    .task-3 = Um anel amarelo se fechando é um ataque a caminho. Saia dele!
lesson-shooting = Atirar e carregar
    .about = Os tiros voam pela sua linha. Um carregado bate muito mais forte.
    .task-1 = Fique na linha do boneco e atire com { $shoot }.
    .task-2 = { $how_to_charge } quando o brilho estiver cheio.
lesson-hoisting = Içar fichas
    .about = O dano de verdade vem das fichas. A cada rodada, você escolhe até quatro da mão.
    .task-1 = Escolha fichas com { $shoot }: as que ficam acesas combinam. Depois, ice com { $draw }.
    .task-2 = Use as fichas com { $chip }. A gradezinha mostra onde a próxima acerta.
    .task-3 = Quando o medidor no alto encher, { $draw } abre a próxima compra. Aperte nessa hora.
lesson-guarding = Guarda e aparo
    .about = A guarda corta o golpe pela metade. Erguida no último instante, detém tudo.
    .task-1 = Desta vez fique no anel, e segure { $guard } para sofrer só metade.
    .task-2 = Solte. Agora aperte { $guard } bem quando o anel se fechar, para aparar. Pode levar umas tentativas.
lesson-weather = Tempo
    .about = O vento desvia o que você lança, e a maré alaga uma linha. A compra mostra a previsão.
    .task-1 = A previsão, no alto à direita, traz vento contra e maré. Escolha barriletes e ice com { $draw }.
    .task-2 = O vento faz o barrilete cair um painel antes. Dê um passo à frente e lance com { $chip }.
    .task-3 = Vá até a marca. Painéis alagados atrasam seus passos e espalham Faísca.
lesson-stowage-1 = Uma peça funciona enquanto está no seu casco. Pegue uma com { $accept }.
lesson-stowage-2 = Mova-a, e gire-a com { $guard }.
lesson-stowage-3 = Peso de um lado só faz o casco adernar: veja os números abaixo. Coloque-a com { $accept }.
lesson-stowage-4 = Estivada! Algumas só funcionam na proa, na popa ou na quilha. { $draw } arruma por você, e { $back } sai quando terminar.
lesson-out-of-chips = Suas fichas acabaram. Quando o medidor no alto encher, aperte { $draw } para ter mais.
lesson-draw-again = Escolha fichas com { $shoot } e ice-as com { $draw }.
lesson-toggle-charge = Aperte { $shoot } para carregar, e de novo
lesson-hold-charge = Segure { $shoot } para carregar, e solte
lesson-heading = Lição { $number } de { $all }: { $name }
lesson-well-done = Muito bem!

level-masher = Afobado
level-easy = Fácil
level-normal = Normal
level-hard = Difícil

link-waiting-other-player = Aguardando o outro jogador…
link-score = Placar { $red }-{ $blue }
link-ping = Ping …
link-relayed-ping = Ping { $ping } ms, via relay
link-direct-ping = Ping { $ping } ms
link-rollbacks = Rollbacks { $count }
link-delay = Atraso { $delay }
link-watching = Assistindo
link-spectators = { $count } assistindo

list-comma = { $first }, { $second }
list-and = { $first } e { $second }
list-or = { $first } ou { $second }
list-or-else = { $first }, ou { $second }
list-then = { $first }, depois { $second }
list-named = { $name }: { $text }

loadout-device = Dispositivo
loadout-navi = Navi
loadout-deck = Baralho
loadout-fittings = Peças
loadout-temper = Índole

lobby-public-relay-n0 = um relay público da n0, criadora do iroh
lobby-the-relay = um relay, { $name }
lobby-is-calling = { $caller } está chamando. Pause para atender.
lobby-answer-a-caller = Atender chamada
lobby-somebody-is-calling = Alguém está chamando
lobby-asks-to-play = “{ $caller }” pede para jogar, sem código de convite.
lobby-asks-to-watch = “{ $caller }” pede para assistir, sem código de convite.
lobby-let-them-only = Só deixe entrar se a tela do seu amigo também mostrar estas palavras de conferência.
lobby-turn-them-away = Recusar
lobby-let-them-in = Deixar entrar
lobby-brings = O outro jogador traz { $count ->
        [one] este item, cujo arquivo
       *[other] { $count } itens, listados aqui, cujos arquivos
    } você não tem. Nada é adicionado ao seu conteúdo.
lobby-play-with-this = Jogar com isto?
lobby-accept = Aceitar
lobby-decline = Recusar
lobby-other-player-told = O outro jogador é avisado, e a batalha não começa.
lobby-no-match = Sem partida
lobby-works-network-only = Só funciona nesta rede.
lobby-from-anywhere = Funciona de qualquer lugar, por meio de { $relay }.
lobby-waiting-guest = Aguardando convidado
lobby-send-friend-invite = Envie o código de convite ao seu amigo, para colar em Entrar em partida. { $reach }
lobby-lets-whoever-has = Quem o tiver entra, até você parar de hospedar. Sem código, um convidado pode chamar { $address }, e você decide.
lobby-invite-code = Código de convite
lobby-copy-invite-code = Copiar o código de convite
lobby-stop-hosting = Parar de hospedar
lobby-opening = Abrindo…
lobby-making-invite-code = Criando seu código de convite.
lobby-calling-by-relay = Aguardando o anfitrião atender, por meio de { $relay }.
lobby-calling-directly = Aguardando o anfitrião atender.
lobby-calling = Chamando…
lobby-asking-let = Pedindo para entrar
lobby-have-no-invite = Você não tem código de convite, então o anfitrião vai decidir.
lobby-tell-host-these = Diga ao anfitrião estas palavras de conferência. A tela dele deve mostrar as mesmas.
lobby-connected = Conectado
lobby-showing-invite-code = Apresentando seu convite.
lobby-waiting-match-begin = Aguardando o início da partida.
lobby-waiting-other-player = Aguardando o outro jogador aceitar o que você traz.

logbook = Diário
logbook-chapter = Capítulo
logbook-heading = Diário · { $count } de { $all }
logbook-not-won-yet = Ainda por obter.
logbook-sunk = { $count } a pique
logbook-confirm-read-again = Confirme para reler.
logbook-not-told-yet = Ainda não contada. Algumas só são contadas a um navi, ou só após uma derrota.
logbook-not-met-yet = Ainda não visto.
logbook-won-in = Prêmio em: { $names }
logbook-signal-hint = Ice { $count } fichas, começando por { $name }.
logbook-unlocks = Libera { $gifts }.
logbook-met-in = Aparece em: { $names }

manner-stands = Fica parado
manner-moves = Anda
manner-guards = Faz guarda
manner-parries = Apara
manner-repeats = Repete

menu-win-gives-one = Vencer dá uma destas fichas, ou duas com patente alta:
menu-first-win-gives = A primeira vitória dá:
menu-win-gives-fittings = Vencer dá as peças e uma ficha, ou duas com patente alta:
menu-missing = Em falta
menu-found = Resultados de “{ $words }”: { $count }

mods-the-game = Tidewire
mods-your-own-files-2 = seus arquivos
mods-your-own-files = Seus arquivos
mods-drop-pack-or = Solte um pacote ou modelo nesta janela, ou ponha-o na pasta de conteúdo.
mods-author = Por { $text }
mods-licence = Licença: { $text }
mods-needs = Requer { $text }
mods-unusable = Não foi carregado: { $text }
mods = Mods
mods-not-loaded-2 = Não carregado
mods-problems = { $count } { $count ->
        [0] erros
        [one] erro
       *[other] erros
    }
mods-whatever-no-pack = O que não está em nenhum pacote. Cada linha aqui substitui as de cima.
mods-turning-off-loses = Desativar não faz perder nada: o que você tem dele fica no seu save.
mods-turned = Ativo
mods-move-up = Subir
mods-move-down = Descer
mods-will-override = { $first } vai substituir { $second } nos ids que ambos têm.
mods-stays-below = { $second } requer { $first }, por isso fica abaixo.
mods-at-end-list = Já está nessa ponta da lista.
mods-will-show-at = Isso aparece ao reabrir o jogo.
mods-there-no-data = Não há pasta de dados para salvar isso.
mods-problem = Erro
mods-nothing-here = Nada aqui
mods-not-loaded = Não foi carregado.
mods-overridden = Substituído
mods-one-used-place = No lugar deste, vale o de { $other }.
mods-overrides = Substitui
mods-used-place-one = Vale no lugar do que vem em { $other }.
mods-nothing-else-has = Nada mais tem este id.
mods-file = { $id } ({ $kind })
mods-confirm-see-workshop = Confirme para ver na oficina.

need-bow = na proa
need-stern = na popa
need-keel = na quilha
need-even-keel = sem adernar
need-list = ao adernar

news-healed = Curou { $hp } PV
news-hurt = Perdeu { $hp } PV
news-max-hp = { SIGNED($hp) } PV máximos
news-hull = O casco cresce para { $cells } células
news-found = A bordo: { $name }
news-scrapped = Virou sucata: { $name }
news-refitted = Reforma: { $name }
news-lost = Perdeu { $name }
news-feat = Façanha: { $name }
news-feat-for = Façanha: { $name }, que dá { $gifts }
news-worn = { $name }, por { $count ->
        [one] uma batalha
       *[other] { $count } batalhas
    }

notice-content-goes = Seu conteúdo vai em { $folder }
notice-no-file-manager = Nenhum gerenciador de arquivos abriu. Seu conteúdo vai em { $folder }
notice-problems = Arquivos com erros: { $count }
notice-page = { $heading } · página { $page } de { $pages }
notice-next-page = Próxima página

online = Online
online-host-a-match = Hospedar partida
online-waits-guest-terms = Espera um convidado, nas condições abaixo. Só então o jogo escuta a rede.
online-same-gun-duel = O mesmo, para um duelo de canhões em turnos. O convidado entra como em qualquer partida.
online-host-gun-duel = Hospedar duelo
online-network-contacts-nobody = Esta rede não contata ninguém. Internet não exige mexer no roteador: hospedar passa a contatar { $relay }. O relay vê seu endereço, mas não pode ler a partida.
online-host-on = Hospedar em
online-this-network = Esta rede
online-internet = Internet
online-join-a-match = Entrar em partida
online-asks-invite-code-or = Pede um código de convite ou o endereço do anfitrião. Você leva seu navi, baralho e índole.
online-watch-a-match = Assistir a partida
online-asks-invite-code = Pede um código de convite ou o endereço do anfitrião. Você pode chegar a qualquer hora.
online-ticks-from-press = Tiques entre o botão e a ação. Aumente se o outro navi ficar pulando.
online-input-delay = Atraso de comando
online-play = Modo
online-host-chooses-all = O anfitrião escolhe isto e tudo abaixo: um contra o outro, ou lado a lado.
online-best-of = Melhor de
online-drawn-battle-fought = Batalha empatada é repetida.
online-port = Porta
online-udp-port-host = A porta UDP em que você hospeda.
online-relay = Relay
online-public = Público
online-relay-own-hosting = Um relay seu, para hospedar na internet. O manual explica como montar um.
online-your-name = Seu nome
online-your-navis = O do seu navi
online-what-host-told = O que o anfitrião vê quando você chama sem código de convite.
online-match-stopped = Partida interrompida
online-next-battle = Próxima batalha

order-name = Nome
order-letter = Letra
order-cost = Custo
order-element = Elemento
order-rarity = Raridade

outfit-navis-left = Navis ainda por ganhar com façanhas de viagem: { $count }.
outfit-hp = { $hp } PV, sem contar peças.
outfit-temper = Índole
outfit-wear-temper-whole = A índole vale pela batalha toda. Cada uma se ganha vencendo de um jeito, como atirando ou usando a guarda.
outfit-rig = Armação
outfit-can-put-rig = Você pode vestir a armação em qualquer compra, de graça, com Cima ou Baixo. Vitórias dão mais armações.
outfit-takes-own-deck = { $name } leva o próprio baralho no lugar.
outfit-deck = Baralho
outfit-confirm-pack-them = Confirme para arrumá-las na Estiva.

pause-pad-was-unplugged = Um controle se desconectou.
pause-window-lost-focus = A janela perdeu o foco.
pause-pad-unplugged = O controle do jogador { $number } se desconectou. Conecte-o para seguir.
pause-battle-goes-meanwhile = Enquanto isso, a batalha continua.
pause-skip-this-lesson = Pular esta lição
pause-training-options = Opções de treino
pause-start-again = Recomeçar
pause-start-again-2 = Recomeçar?
pause-play-on = Continuar
pause-give-up-rush = Desistir da maratona
pause-leave-this-place = Sair deste lugar
pause-leave-the-replay = Sair da reprise
pause-leave-the-battle = Sair da batalha
pause-rush-ends-next = A maratona acaba, e a próxima começa no primeiro chefe.
pause-match-ends-other = A partida acaba também para o outro jogador.
pause-whole-place-ends = Acaba o lugar inteiro, não só esta batalha.
pause-battle-not-kept = Esta batalha não fica salva e recomeça do zero.

place-duel-goes-meanwhile = Enquanto isso, o duelo continua.
place-give-up-place = Desistir deste lugar
place-lose-duel = Você perde o duelo e { $hp } PV.
place-lose-dare = Você perde o desafio e { $hp } PV.
place-keep-pearls-have = Você fica com as pérolas que achou e segue viagem sem prêmio.
place-give-it-up-2 = Desistir?
place-play-on = Continuar
place-give-it-up = Desistir
place-duel-ends-other = O duelo acaba também para o outro jogador.
place-red-wins = Vermelho vence
place-blue-wins = Azul vence
place-win-duel = Você venceu o duelo!
place-outgunned = Faltou pólvora
place-duel-stopped = Duelo interrompido
place-duel-tally = { $count } { $count ->
        [0] turnos
        [one] turno
       *[other] turnos
    } · semente { $seed }.
place-beacon-reached = Baliza alcançada!
place-islands-tally = { $opened } de { $all } baús e { $count } { $count ->
        [0] pérolas
        [one] pérola
       *[other] pérolas
    } em { $time }. Semente { $seed }.
place-out-hold = Fora do porão!
place-hold-tally = { $count } { $count ->
        [0] pérolas
        [one] pérola
       *[other] pérolas
    } em { $time }. Seu recorde é { $best }. Semente { $seed }.
place-sunk-tally = { $count } { $count ->
        [0] pérolas
        [one] pérola
       *[other] pérolas
    } em { $time }. Semente { $seed }.
place-watch-again = Ver de novo
place-play-another = Jogar outra vez
place-find-beacon-caches = Ache a baliza. Baús aumentam o prêmio
place-beacon = Rumo à baliza!
place-hatch-open = A escotilha abriu!
place-clams-go-until = Conchas até a escotilha abrir: { $left }
place-flares = Fachos: { $flares }
place-dare-lost = Desafio perdido
place-dare-time = Desafio: restam { $time }
place-dare-every-clam = Desafio: toda concha, sem captura
place-dare-hand-short = Desafio: um marujo a menos
place-caught-hp = Pegaram você! -{ $bite } PV
place-any-key-begins = Aperte uma tecla
place-to-the-raft = À jangada!
place-clear-away = Missão cumprida!
place-find-the-beacon = Ache a baliza
place-open-the-clams = Abra as conchas
place-clams-shut = { $count ->
        [one] Resta uma concha fechada.
       *[other] Restam { $count } conchas fechadas.
    } Abrir todas rende um prêmio melhor, e você não pode voltar.
place-caches-shut = { $count ->
        [one] Resta um baú fechado.
       *[other] Restam { $count } baús fechados.
    } Abrir todos rende um prêmio melhor, e você não pode voltar.
place-leave-now = Sair agora?
place-stay-and-look = Ficar e procurar
place-you = Você
place-aboard = A bordo
place-they-heard-that = Eles ouviram!
place-no-room = Sem espaço
place-1-flare = +1 facho
place-the-hatch-opens = A escotilha se abre!

plan-stern = POPA
plan-bow = PROA
plan-keel = QUILHA

popup-you = Você · { $hp }
popup-guarded = Bloqueio
popup-weakness = Fraqueza!
popup-grass-burns = Fogo na grama!
popup-boosted = Reforço!
popup-bonus = Bônus!
popup-counter = Contragolpe!
popup-parry = Aparo!
popup-broken = Quebrou!
popup-unrigged = Sem armação!
popup-1-chip = +1 ficha
popup-answered = Revide!

prompt-choose = Escolher
prompt-open-content-folder = Abrir pasta de conteúdo
prompt-explain = Explicar
prompt-pause = Pausa
prompt-record = Gravar
prompt-dial = Seletor
prompt-turn-it = Girar
prompt-fire-or-pause = Atirar ou pausar
prompt-tick-back-on = Tique a tique
prompt-play-or-pause = Tocar ou pausar
prompt-turn = Girar
prompt-speed = Ritmo
prompt-menu = Menu
prompt-add-or-take = Pôr ou tirar
prompt-swap-it-out = Trocar
prompt-let-go-moment = Solte um instante e aperte de novo
prompt-pick-up = Pegar
prompt-take-off = Tirar
prompt-move-it = Mover
prompt-put-down = Colocar
prompt-pack-it-in = Encaixar
prompt-let-go = Largar
prompt-type = Digitar
prompt-erase = Apagar
prompt-pick = Escolher
prompt-put-back = Devolver
prompt-throw-away = Descartar
prompt-hoist-and-fight = Içar e lutar
prompt-enemies-deck-words = Inimigos, baralho, termos
prompt-shoot = Atirar
prompt-chip = Ficha
prompt-guard = Guarda
prompt-reset = Reiniciar
prompt-freeze = Congelar
prompt-one-tick = Um tique
prompt-options = Opções
prompt-seek = Saltar
prompt-take-over = Assumir
prompt-hoist = Içar
prompt-draw = Comprar
prompt-walk-push = Andar, empurrar
prompt-point-to-walk = Aponte para andar
prompt-jump = Pular
prompt-turn-the-view = Girar a vista
prompt-overview = Panorama
prompt-back-safe-ground = Voltar à terra firme
prompt-turn-at-next = Virar no próximo desvio
prompt-point-aside-turn = Aponte ao lado para virar
prompt-turn-about = Meia-volta
prompt-light-a-flare = Acender facho
prompt-walk = Andar
prompt-aim = Mirar
prompt-last-next-weapon = Trocar de arma
prompt-hold-power-let = Segure: força; solte: fogo
prompt-charge-again-fire = Carregar; de novo atira
prompt-tap-time-combo = Toque no ritmo: combo; segure: carga
prompt-shoot-hold-charge = Atirar; segure: carga
prompt-point-to-step = Aponte para andar
prompt-step-aim = Andar, mirar
prompt-step = Andar
prompt-pause-or-skip = Pausar ou pular
prompt-chapter = Capítulo
prompt-change = Mudar
prompt-confirm = Confirmar
prompt-show-all = Ver tudo
prompt-skip = Pular
prompt-adjust = Ajustar
prompt-chart = Carta

quay-voyage-cannot-begin = Esta viagem não pode começar: { $cause }
quay-each-step-adds = Cada nível soma uma regra e dá { $tougher_by_percent }% mais PV aos inimigos. Vencer abre o próximo.
quay-date-seed-so = A semente é a data, então todos os que zarpam hoje têm os mesmos mares e cartas. Não há provação.
quay-best-today = Sua melhor de hoje: { $ending } Levou { $time }.
quay-purse = { $hp } de { $most } PV e { $count } { $count ->
        [0] pérolas
        [one] pérola
       *[other] pérolas
    }.
quay-sailed = Semente { $seed } · { $time } no mar
quay-cross-three-seas = Cruze três mares com meio baralho e aumente-o com o que ganhar. Uma derrota encerra a viagem. As fichas, peças, índoles, armações e laços que ela render continuam seus.
quay-sailed-won = viagens: { $sailed } · vitórias: { $won }
quay-set-sail = Zarpar
quay-seed-day = Semente do dia
quay-new-voyage-ends = Uma nova viagem encerra a atual. O que ela liberou continua seu.
quay-keep-my-voyage = Manter a viagem
quay-give-up-set = Desistir e zarpar
quay-give-up = Desistir?
quay-fair-seas = Mar de rosas
quay-step = Nível { $step }
quay-hardship = Provação
quay-seed-names-voyage = A semente define uma viagem ou um lugar: a mesma semente dá a mesma carta, ilhas e porões.
quay-seed = Semente
quay-by-chance = Ao acaso
quay-feats = Façanhas
quay-things-do-voyage = Coisas a fazer numa viagem, que liberam navis, fichas e peças.
quay-each-ones-build = Equipamento, rota e última batalha de cada uma.
quay-past-voyages = Viagens passadas
quay-by-itself-best = À parte · recorde { $best_haul }
quay-by-itself = À parte
quay-explore-islands = Explorar ilhas
quay-ride-a-hold = Correr um porão
quay-fight-gun-duel = Duelar com canhões
quay-played-by-itself = Joga-se à parte, com o baralho do seu navi e sem peças. Sua viagem fica como está.
quay-their-sea = Em que mar
quay-where-place-played = Onde fica o lugar jogado à parte.
quay-cpu = CPU: { $level }
quay-duel-against = Duelar contra
quay-two-players-take = Dois jogadores se revezam em quaisquer teclas ou controles. Para duelar pela rede, vá a Online.

rank-deckhand = Grumete
rank-bosun = Contramestre
rank-mate = Imediato
rank-captain = Capitão
rank-admiral = Almirante

rating = Patente: { $rank } · { $marks } de { $most }
rating-within-par = Dentro da meta, { $par }
rating-over-par = Acima da meta, { $par }
rating-hits = Golpes sofridos: { $count }
rating-counters = Contragolpes: { $count }
rating-counter-land-chip = Contragolpe: acerte uma ficha logo antes de o vírus atacar.

replay-stranger = um estranho
replay-duel = Duelo de canhões, { $red } × { $blue }
replay-practice = Prática:
replay-strays = No tique { $tick } já difere da gravação: as regras mudaram, ou o arquivo está danificado.
replay-cut-off = Esta reprise é cortada após o tique { $tick }.
replay-versus = { $red } × { $blue }
replay-unplayable = Não dá para exibir: { $cause }.

replays = Reprises
replays-just-now = agora mesmo
replays-min-ago = há { $minutes } min
replays-hours-ago = há { $hours } h
replays-days-ago = há { $days } { $days ->
        [one] dia
       *[other] dias
    }
replays-every-battle-recorded = Toda batalha é gravada. Ficam as últimas 50 e as que você fixar.
replays-pinned = { $verdict } · Fixada
replays-cut-off = cortada
replays-replay = Reprise
replays-watch = Assistir
replays-unpin = Desafixar
replays-pin-keep = Fixar, para manter
replays-cannot-moved = Não foi possível mover: { $error }
replays-take-over-red = Assumir { $name } (vermelho)
replays-take-over-blue = Assumir { $name } (azul)
replays-back-replay = Voltar à reprise

result-summary = Rodada { $round } · { $time } · { $hp } PV
result-ready-to-sail = Hora de zarpar!
result-the-end = Fim
result-every-boss-sunk = Todos os chefes a pique!
result-rush = { $count } de { $all } chefes em { $time }
result-your-best = seu recorde
result-all-need-each = É tudo de que você precisa. Cada vitória na escada rende novas fichas.
result-hull-grows-cells = Seu casco cresce para { $count } células!
result-watch-the-replay = Ver a reprise
result-advice = { $summary }. Tente outras peças, ou Tempo bom nas opções.
result-to-battle = À batalha!
result-next-boss = Próximo chefe
result-next-encounter = Próximo encontro
result-stow-your-fittings = Estivar suas peças
result-next = A seguir: { $name }
result-play-again = Jogar de novo
result-to-the-cabin = À cabine
result-deck = Está no seu baralho.
result-confirm-put-deck = Confirme para pôr no seu baralho.
result-in-your-deck = No seu baralho
result-add-to-deck = Pôr no baralho
result-a-chip = Uma ficha { $rarity }. { $note }
result-aboard = A bordo
result-stow-this-fitting = Estivar esta peça
result-does-nothing-until = Não faz nada até ser estivada. Confirme para abrir a Estiva.
result-offered-every-draw = É oferecido em toda compra.
result-choose-cabin-under = Escolha-a na cabine, em Equipar.
result-temper = É sua por vencer sobretudo com { $habit }. Escolha-a na cabine, em Equipar.

score-red-battle = Vermelho vence a batalha
score-red-match = Vermelho vence a partida
score-blue-battle = Azul vence a batalha
score-blue-match = Azul vence a partida
score-won-battle = Você venceu a batalha!
score-won-match = Você venceu a partida!
score-lost-battle = Você perdeu a batalha
score-lost-match = Você perdeu a partida
score-standing = Vermelho { $red }, azul { $blue }, em melhor de { $most }
score-awaits-players = Aguardando os jogadores.
score-awaits-other = Aguardando o outro jogador.
score-other-ready = O outro jogador está pronto.

seas-sail-further = Ir mais longe?
seas-which-sea-of = Qual mar? { $leg } de { $legs }
seas-sail-home = Voltar para casa
seas-weather = Tempo: { $name }. { $text }

settings = Opções
settings-change-what-any = Mude o que cada tecla ou botão faz.
settings-hold-shoot-let = Segure Atirar e solte, ou aperte uma vez para carregar e outra para disparar.
settings-charge = Carga
settings-hold = Segurar
settings-toggle = Alternar
settings-how-long-held = Quanto uma direção segurada espera até o passo seguinte. Menos cruza a jangada mais rápido; mais evita passos duplos sem querer.
settings-no-wait = Sem espera
settings-ms = { $wait } ms
settings-held-step = Passo contínuo
settings-shows-next-chip = Mostra a próxima ficha ao lado do seu navi e hachura os painéis que ela atingiria.
settings-chip-guide = Guia de fichas
settings-gentler-game-when = Um jogo mais brando quando você joga só. { $gentle } Todo prêmio e toda patente continuam ao seu alcance.
settings-fair-weather = Tempo bom
settings-slows-battles-play = Desacelera as batalhas que você joga só. As patentes seguem o relógio da batalha.
settings-game-speed = Ritmo do jogo
settings-volume = Volume
settings-music = Música
settings-effects = Efeitos
settings-window = Janela
settings-windowed = Em janela
settings-full-screen = Tela cheia
settings-keeps-picture-from = Evita cortes na imagem. Sem ele, as teclas podem responder um pouco antes.
settings-vsync = Vsync
settings-low-draws-plainer = Baixo desenha uma imagem mais simples, bem mais rápido. É para máquinas sem placa de vídeo.
settings-detail = Detalhe
settings-full = Alto
settings-low = Baixo
settings-size-cards-words = O tamanho de cartões e textos. Cada tela só cresce até onde cabe na janela.
settings-interface = Interface
settings-shake = Tremor
settings-cameras-kick-heavy = O tranco da câmera em golpes pesados, e seus movimentos nos grandes momentos.
settings-flash-hit-or = O clarão de um golpe ou grande momento, o piscar de quem está imune e os raios.
settings-flash = Clarões
settings-paints-two-sides = Pinta um lado claro e o outro escuro. Listras e bolinhas os distinguem sempre.
settings-sides = Lados
settings-red-and-blue = Vermelho e azul
settings-colour-blind = Daltonismo
settings-language = Idioma
settings-language-about = As traduções que vêm com o jogo foram feitas por um modelo de linguagem.
settings-language-system = O do sistema

stop-hold = Porão
stop-gun-duel = Duelo
stop-event = Evento
stop-trader = Mascate
stop-yard = Estaleiro
stop-walk-climb-beacon = Ande e suba até a baliza. Há vírus à solta, e baús de pérolas nos pontos mais altos.
stop-ride-through-wrecks = Corra o porão de um naufrágio e abra conchas até a escotilha se abrir. Fique longe da luz dos vultos.
stop-two-crews-take = Duas tripulações se revezam nos canhões, ao vento. Vença todos os rivais ou jogue-os no mar. Barris vermelhos explodem.
stop-unlocks = Libera { $name }.
stop-win-chip-or = Ganhe uma ficha ou uma peça. Uma patente melhor rende mais pérolas e um prêmio mais raro.
stop-win-rare-chip = Ganhe uma ficha rara ou uma peça, e mais pérolas.
stop-win-heals-opens = Vencer cura você e abre o caminho.
stop-open-every-cache = Abra todos os baús por um prêmio raro. O desafio dá também uma peça.
stop-open-every-clam = Abra todas as conchas por um prêmio raro. O desafio dá também uma peça.
stop-duel-prize = Ganhe um prêmio raro e pérolas, ou perca { $hp } PV. O desafio dá também uma peça.
stop-an-event = Um evento
stop-somebody-or-something = Alguém ou algo espera aqui, com uma escolha para você fazer.
stop-a-trader = Um mascate
stop-spend-pearls-chips = Gaste pérolas em fichas, peças, reformas, reparos e um casco melhor.
stop-a-repair-yard = Um estaleiro
stop-heal-better-hull = Cure-se, melhore o casco, reforme ou sucateie uma ficha. O primeiro serviço é grátis.

stowage = Estiva
stowage-ladder-takes = a escada só aceita o que você obteve
stowage-grows-at-sea = cresce a cada mar e nos estaleiros
stowage-grows-after = cresce após mais { $count } { $count ->
        [one] degrau
       *[other] degraus
    }
stowage-cells = { $used } de { $all } células
stowage-take-all-off = Tirar tudo
stowage-show-what-won = Ver as obtidas
stowage-show-unwon-fittings = Ver peças não obtidas
stowage-keeps-what-aboard = Mantém o que está a bordo, ajeita para que funcione e enche os vãos com a prateleira. Não põe peças raras, pois cada uma tem seu preço.
stowage-free-battle-training = Batalha livre, treino e dois jogadores aceitam qualquer peça e o maior casco.
stowage-have-no-fittings = Você ainda não tem peças. Elas vêm das vitórias na escada e das viagens.
stowage-pick-fitting-from = Pegue uma peça da prateleira e coloque-a no casco.
stowage-idle = Inativa: só funciona { $need }.
stowage-fed-by = Alimentada por { $names }.
stowage-feeds = Alimenta { $fed }.
stowage-touches-nothing-can = Não encosta em nada que possa alimentar.
stowage-not-won-yet = Ainda não obtida: não vale na escada.
stowage-needs-chip-or = Precisa de uma ficha ou peça que a acione.
stowage-no-room = Faltou espaço para { $names }.
stowage-voyage-has-only = Uma viagem só tem o que encontra.
stowage-sticks-out-hull = Está saindo do casco. Mova-a ou gire-a.
stowage-shelved = De volta à prateleira: { $names }.
stowage-hull-too-small = Este casco é pequeno para ela. Ele cresce com as vitórias.
stowage-hp = PV
stowage-dealt = Causa
stowage-taken = Sofre
stowage-charge = Carga
stowage-parry = Aparo
stowage-hand = Mão
stowage-working = Ativas
stowage-even-keel-leans = Casco aprumado. Aderna quando um lado pesa { $lists_at } a mais.
stowage-not-leaning = Ainda não aderna. Com mais { $spare } de peso a { $side }: { $gain }

tide-far = Linha de cima
tide-middle = Linha do meio
tide-near = Linha de baixo

tip-chips-with-medal = Fichas com esta medalha se fundem num grande ataque, um sinal, se escolhidas na ordem certa.
tip-elements = { $weakness } vence inimigos de { $element }, com dano ×1,5. Cada um vence o seguinte: Salmoura → Brasa → Vendaval → Faísca → Salmoura.
tip-wind-moves-where = O vento desloca a queda de um tiro curvo em tantos painéis quanto marca. A jangadinha de cada cartão já conta com isso.
tip-tide-floods-row = A maré alaga uma linha nesta rodada. Sair da água é lento, e Faísca se espalha por ela.
tip-supply-crate-falls = Cai um caixote de provisões nesta rodada. Pise nele por uma ficha ou { $supply_repair } PV.
tip-from-round-storm = Da rodada { $storm_round } em diante, uma tempestade desgasta todos, cada vez mais. Termine logo.
tip-booster-does-nothing = Um reforço sozinho não faz nada. Escolha-o logo após um ataque e veja o número daquele cartão crescer.
tip-bond = { $up } { $down } também oferecem laços. Ao contrário da armação, um laço custa uma ficha e empresta os poderes de outro navi por um tempo.
tip-rig = { $up } { $down } vestem uma armação, de graça. Ela fortalece um tipo de ficha e muda seu tiro carregado.
tip-star-means-about = A estrela avisa que ele vai atacar. Uma ficha ou um tiro carregado que acerte agora é contragolpe, e o atordoa.

title-learn-the-ropes = Aprender as manobras
title-go-with-lessons = Continuar as lições
title-come-aboard = Subir a bordo
title-about-your-save = Sobre o seu save

training-shoot = Tiro
training-follow-up = Sequência { $link }
training = Treino
training-train = Treinar
training-can-change-all = Dá para mudar tudo isto na pausa.
training-it-does-nothing = Não faz nada.
training-steps-about-at = Anda ao acaso.
training-holds-guard-raises = Mantém a guarda, e a ergue de novo quando ela quebra.
training-guards-at-last = Ergue a guarda no último instante e apara sempre que as regras deixam.
training-repeats = Repete sua gravação. No treino, { $key } inicia e encerra uma.
training-the-dummy = O boneco
training-against = Contra
training-dummy-or-any = O boneco, ou qualquer vírus, que revida.
training-few-choose-round = Algumas à sua escolha, em ciclo, ou o baralho da cabine com suas compras.
training-chips = Fichas
training-chosen = Escolhidas
training-plain-and-calm = Simples e calmo
training-as-cabin = Como na cabine
training-form = Forma
training-temper-rig-or = Uma índole, armação ou laço, em uso desde o início.
training-those-stowed-cabin = As que estão estivadas na cabine, obtidas ou não.
training-any-chip-or = Qualquer ficha ou sinal. São usados em ordem, em ciclo.
training-chip = Ficha { $number }
training-the-pointer = o ponteiro
training-virus-fights-back = O vírus revida
training-recording = Gravando você como boneco: { $seconds } s
training-dummy-shimmers-cannot = O boneco pisca e está imune a golpes
training-dummy-has-no = O boneco ainda não tem gravação
training-frozen-on-tick = Congelado no tique { $tick }
training-last-hit = Último
training-combo = Combo
training-best = Melhor
training-total = Total
training-use-chip-see = Use uma ficha para ver seus tempos.
training-in-ticks = { $name }, em tiques
training-no-hit = não acerta
training-hits-on = acerta no { $tick }
training-advantage = vantagem { SIGNED($ticks) }
training-timing = Preparo { $windup } · recuperação { $recover } · { $hit }

typing-seed-whole-number = A semente é um número inteiro de até 19 dígitos.
typing-shared-deck = Baralho recebido
typing-space = Espaço
typing-erase = Apagar
typing-paste = Colar
typing-clipboard-holds-no = Não há texto para colar.
typing-name-the-deck = Dê nome ao baralho
typing-search-names-descriptions = Buscar em nomes e descrições
typing-search-this-list = Buscar nesta lista
typing-enter-deck-code = Digite o código
typing-paste-invite-code = Cole um código de convite ou digite o endereço do anfitrião
typing-enter-relays-url = Digite a URL de um relay, ou nada para usar um público
typing-enter-your-name = Digite seu nome
typing-enter-a-port = Digite uma porta
typing-enter-seed-or = Digite uma semente, ou nada para sortear

verdict-damaged = Danificada
verdict-red-won = Vermelho venceu
verdict-blue-won = Azul venceu
verdict-a-draw = Empate
verdict-unfinished = Inacabada
verdict-won = Vitória
verdict-lost = Derrota

viewer-the-end = fim
viewer-paused = em pausa
viewer-reading = { $time } de { $length } · tique { $tick } · { $pace }
viewer-speed = Ritmo { $speed }%

wares-there-nothing-heal = Não há o que curar.
wares-hull-as-large = O casco já está no tamanho máximo.
wares-no-chip-can = Nenhuma ficha aceita reforma.
wares-deck-keeps-at = O baralho mantém ao menos { $fewest_chips } fichas.
wares-chip-cannot-refitted = Essa ficha não aceita reforma.
wares-heal = Curar
wares-heal-hp = Curar { $hp } PV
wares-maximum-hp = +{ $hp } PV máximos
wares-scrap-a-chip = Sucatear ficha
wares-refit-a-chip = Reformar ficha
wares-a-larger-hull = Casco maior
wares-see-others = Ver outras
wares-copies = Seu baralho tem { $copies } desta e { $alike } com a letra { $letter }.
wares-cells-free = Uma peça. Células livres no seu casco: { $count }.
wares-one-chip-deck = Uma ficha do seu baralho ganha uma de duas melhorias, pelo resto da viagem.
wares-room-more-fittings = Espaço para mais peças: { $then } células, em vez de { $now }.
wares-heals = De { $hp } para { $after } PV, de { $max }.
wares-toughens = De { $max } para { $after }, pelo resto da viagem. Você se cura na mesma medida.
wares-these-go-back = Estas voltam, e outras tantas são oferecidas no lugar.
wares-with-one-chip = Com uma ficha a menos, o melhor do seu baralho volta mais cedo.
wares-yard-more-jobs = Estaleiro: mais serviços
wares-can-still-afford-job = Você ainda pode pagar um serviço aqui, e não poderá voltar.
wares-a-trader = Um mascate
wares-can-still-afford = Você ainda pode pagar algo aqui, e não poderá voltar.
wares-yard-one-free = Estaleiro: um serviço grátis
wares-yards-job-free = O serviço do estaleiro é grátis, e você não poderá voltar por ele.
wares-take-one = Pegue uma
wares-take-none = Não pegar
wares-prize-free-cannot = Seu prêmio é grátis, e você não poderá voltar por ele.
wares-fitting = Peça
wares-chips-carry-go = As fichas que você leva. Suba para ver o que cada prêmio faz, e confirme para pegá-lo.
wares-chips-carry = As fichas que você leva.
wares-fittings-have-found = As peças que você achou.
wares-the-chart = A carta
wares-see-what-lies = Veja o que vem pela frente antes de escolher.
wares-sail-on = Seguir viagem?
wares-scrap-which = Sucatear qual?
wares-refit-which = Reformar qual?
wares-cannot-refitted = Não aceita reforma.
wares-leaves-deck-rest = A ficha { $name } sai do baralho pelo resto da viagem.
wares-scrap-it-2 = Sucatear?
wares-keep-it = Manter
wares-scrap-it = Sucatear
wares-which-upgrade = Qual melhoria?
wares-another-chip = Outra ficha

weapon-round-shot = Bala rasa
    .text = Explode onde cai.
weapon-keg = Barrilete
    .text = Quica por 3 segundos, com qualquer vento.
weapon-grapeshot = Metralha
    .text = Cinco balas pequenas em leque.
weapon-long-nine = Colubrina
    .text = Rápida e rasante. O vento mal a desvia.
weapon-anchor = Âncora
    .text = Desce reto, arrebentando qualquer abrigo.
weapon-rocket = Foguete
    .text = Vai com o vento e joga os corpos longe.
weapon-gangplank = Prancha
    .text = Põe uma tábua onde você mira. O turno continua.
weapon-lifeline = Retinida
    .text = Puxa você até onde cair. O turno continua.

workshop-clip-shared = { $clip }, comum
workshop-clip-is = { $clip } é { $animation }
workshop-clip-improvised = { $clip }, improvisado
workshop-panel = Painel { $number }
workshop-body = está no corpo
workshop-is-on = está em { $node }
workshop-model = altura em painéis: { $height } · { $count } { $count ->
        [0] animações
        [one] animação
       *[other] animações
    } · a cruz { $attach }
workshop-unsaved = não salvo
workshop-winding-up = em preparo
workshop-recovering = em recuperação
workshop-free = livre
workshop-demo = Tique { $tick } de { $length } · { $doing } · causou { $dealt } de { $all }
workshop-what-have-adjusted = Seus ajustes não foram salvos.
workshop-leave-the-workshop = Sair da oficina?
workshop-leave-without-saving = Sair sem salvar
