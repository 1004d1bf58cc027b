### Brazilian Portuguese, translated by a language model.
### raft: jangada; panel: painel (piso, before a panel's kind); hull: casco; deck (of chips): baralho;
### deck (underfoot): convés; hand: mão; ladder: escada; rung: degrau; voyage: viagem; sea: mar;
### hardship: provação; hold (of a wreck): porão; cache: baú; clam: concha; lurker: vulto; beacon: baliza;
### gun duel: duelo de canhões; hand (crew member): marujo; yard: estaleiro; trader: mascate; cabin: cabine;
### quay: cais; replay: reprise; pack: pacote; seed: semente; dummy: boneco; sink (defeat): afundar;
### row: linha; round: rodada; stage: cenário; chart: carta; flare (in a hold): facho; upgrade: melhoria; HP: PV.

term-advantage = Vantagem
    .forms = vantagem
    .meaning = No treino: quantos tiques antes do alvo o seu navi fica livre após um golpe.

term-barrier = Barreira
    .forms = barreira
    .meaning = Detém golpes inteiros até que somem o número dela. Um escudo novo substitui o anterior.

term-blade = Lâmina
    .forms = lâmina, lâminas
    .meaning = Um tipo de ficha, que se brande. Algumas armações e peças fortalecem um tipo.

term-block = Bloqueio
    .forms = bloqueio
    .meaning = Um golpe que acerta uma guarda erguida e causa metade do dano.

term-bond = Laço
    .forms = laço, laços
    .meaning = Uma forma emprestada por um navi vencido. Na compra, ceda uma ficha do elemento dele para ter seu tiro carregado e seus dons por { $bond_rounds } rodadas.

term-booster = Reforço
    .forms = reforço, reforços
    .meaning = Uma ficha que fortalece o ataque escolhido logo antes dela. Sozinha, não faz nada.

term-bow-stern-and-keel = Proa, popa e quilha
    .forms = proa, popa, quilha
    .meaning = A ponta direita do casco, a ponta esquerda e a linha do meio. Algumas peças só funcionam ali.

term-brine = Salmoura
    .forms = salmoura
    .meaning = Um elemento. Causa 50% a mais em lutadores de Brasa, e sofre o mesmo de Faísca.

term-cast = Evocação
    .forms = evocação
    .meaning = Um tipo de ficha, que se evoca. Algumas armações e peças fortalecem um tipo.

term-charge-shot = Tiro carregado
    .forms = tiro carregado, carga, carrega, carregar
    .meaning = Segure Atirar por { $charge_time } e solte. É muito mais forte que um tiro simples, e pode dar contragolpe.

term-chip = Ficha
    .forms = { "" }
    .meaning = Um ataque ou uma ajuda, que se usa uma vez, na ordem escolhida. A próxima compra traz mais.

term-claim = Posse
    .forms = posse, posses
    .meaning = Painéis inimigos passam a ser seus por um tempo, e você pode chegar mais perto.

term-combo = Combo
    .forms = combo
    .meaning = Aperte Atirar enquanto o anel verde se fecha, e o ataque segue com mais um golpe.

term-cost = Custo
    .forms = custo
    .meaning = O que uma ficha tira do orçamento do baralho: as { $deck_size } fichas podem custar { $deck_budget } ao todo. Usá-la é grátis.

term-counter = Contragolpe
    .forms = contragolpe, contragolpes
    .meaning = Acerte uma ficha ou um tiro carregado enquanto há uma estrela junto ao vírus. Ele fica atordoado, perde o ataque, e o medidor dá um salto.

term-cracked = Rachado
    .forms = rachado, racha, rachar
    .meaning = Um painel que vira buraco quando alguém sai dele.

term-crate = Caixote
    .forms = caixote, caixotes
    .meaning = Tudo o que ocupa um painel e não é lutador. Detém tiros e ondas dos dois lados.

term-current = Correnteza
    .forms = correnteza, correntezas
    .meaning = Um painel que logo leva quem está nele para onde corre.

term-damage = Dano
    .forms = dano
    .meaning = Os PV que um golpe tira. 8×4 são quatro golpes de 8. Em 60 / 20, são golpes diferentes, como o centro e a borda de uma explosão.

term-dare = Desafio
    .forms = desafio
    .meaning = Condições mais duras de um lugar, que você pode aceitar ao chegar. Cumpra-as e ganhe uma peça, ou perca PV.

term-draw = Compra
    .forms = { "" }
    .meaning = A pausa antes de cada rodada, em que você escolhe fichas de uma mão de cerca de { $hand }. As que sobram ficam para a próxima.

term-ember = Brasa
    .forms = brasa
    .meaning = Um elemento. Causa 50% a mais em lutadores de Vendaval, e sofre o mesmo de Salmoura. Causa o dobro na grama.

term-feat = Façanha
    .forms = façanha, façanhas
    .meaning = Algo a fazer numa viagem, que libera um navi, uma ficha ou uma peça. O diário traz a lista.

term-fitting = Peça
    .forms = peça, peças
    .meaning = Um equipamento que funciona sozinho enquanto está estivado no seu casco.

term-flinch = Abalo
    .forms = abalo, abala, abalado
    .meaning = Um instante de desequilíbrio após um golpe, que corta um ataque e faz perder a carga.

term-floating = Flutuação
    .forms = flutua, flutuar, flutuando
    .meaning = Cruza buracos e ignora minas e todo tipo de painel. O vento leva quem flutua.

term-flooded = Alagado
    .forms = alaga, alagando, alagado
    .meaning = Um painel do qual se sai devagar. Um golpe de Faísca se espalha por toda a água ligada a ele.

term-form = Forma
    .forms = forma, formas
    .meaning = Uma índole, uma armação ou um laço. Cada qual muda seu tiro carregado e sua aparência. Você pode usar uma de cada.

term-gale = Vendaval
    .forms = vendaval
    .meaning = Um elemento. Causa 50% a mais em lutadores de Faísca, e sofre o mesmo de Brasa.

term-gap = Buraco
    .forms = buraco, buracos, esburacado
    .meaning = Um painel que falta. Ninguém pisa ali, e ele detém ondas. Volta com o tempo.

term-gauge = Medidor
    .forms = medidor
    .meaning = A barra no alto, que enche em { $gauge_time }. Aí você pode comprar novas fichas.

term-grass = Grama
    .forms = grama, gramado
    .meaning = Um painel que cura aos poucos. Ali, um golpe de Brasa causa o dobro e queima a grama.

term-guard = Guarda
    .forms = guarda, guardas
    .meaning = Segure Guarda para sofrer metade do dano, sem abalo. Ela quebra depois de deter { $guard_strength }.

term-gun = Disparo
    .forms = disparo
    .meaning = Um tipo de ficha, que se dispara. Algumas armações e peças fortalecem um tipo.

term-heavy = Pesado
    .forms = pesado, pesada
    .meaning = Um golpe pesado tira do atordoamento, e o navi que o leva fica imune por { $shimmer_time }.

term-hoist = Içada
    .forms = içada, içar, ice
    .meaning = As fichas que você escolhe numa compra: até { $hoisted }, com o mesmo nome, a mesma letra ou letras em sequência. Substitui as que você não usou.

term-invincible = Invencível
    .forms = invencível
    .meaning = Não sofre nada com golpe algum.

term-invisible = Invisível
    .forms = invisível, invisíveis
    .meaning = Os ataques o atravessam e não podem segui-lo. Acaba ao atacar.

term-jam = Pane
    .forms = pane
    .meaning = Impede o uso de fichas.

term-letter = Letra
    .forms = letra, letras
    .meaning = Cada ficha tem uma, na bandeira. Fichas de mesma letra, ou de letras seguidas, são escolhidas juntas. Um * vale por qualquer uma.

term-list = Adernagem
    .forms = adernar, adernado
    .meaning = O casco aderna quando um lado pesa { $lists_at } a mais. Cada lado tem um ganho e um preço.

term-lob = Tiro curvo
    .forms = tiro curvo
    .meaning = Voa por cima de tudo, e o vento muda o ponto onde cai.

term-mine = Mina
    .forms = mina, minas
    .meaning = Fica num painel até um inimigo pisar ali.

term-narrow-escape = Escapada
    .forms = escapada, escapadas
    .meaning = Sair por um triz de um painel cujo anel amarelo está quase fechado.

term-navi = Navi
    .forms = navi, navis
    .meaning = Um navegador, que mantém as rotas abertas. Você joga com um.

term-par = Meta
    .forms = meta
    .meaning = Vença dentro deste tempo para ganhar todas as medalhas dele.

term-parry = Aparo
    .forms = aparo, aparos, aparar, apare, apara, aparado
    .meaning = Erga a guarda bem na hora do golpe. Você não sofre nada, e atordoa um atacante a até { $parry_reach } colunas.

term-pearl = Pérola
    .forms = pérola, pérolas
    .meaning = O dinheiro de uma viagem. Uma patente melhor rende mais, e metade do que sobra fica para a próxima viagem.

term-plain-shot = Tiro simples
    .forms = tiro simples
    .meaning = Um toque em Atirar: { $shot_damage } de dano pela sua linha, quantas vezes quiser.

term-plating = Couraça
    .forms = couraça
    .meaning = Detém todo golpe abaixo do número dela. Um maior acerta e a arranca.

term-poison = Tóxico
    .forms = tóxico
    .meaning = Um painel que drena quem está nele.

term-push-and-pull = Empurrar e puxar
    .forms = empurra, puxa
    .meaning = Move o alvo um painel para longe, ou um para perto.

term-rarity = Raridade
    .forms = ficha comum, ficha fina, ficha rara
    .meaning = Comum, fina ou rara. Uma patente melhor rende uma ficha mais rara, e o mascate cobra mais por ela.

term-rating = Patente
    .forms = patente
    .meaning = De baixo para cima: Grumete, Contramestre, Imediato, Capitão e Almirante. Vem das medalhas por rapidez, poucos golpes sofridos e contragolpes.

term-reach = Alcance
    .forms = { "" }
    .meaning = A jangadinha num cartão. O ponto vermelho é você, e os quadrados azuis são inimigos. Atinge os painéis amarelos, pode atingir os claros e altera os verdes.

term-refit = Reforma
    .forms = reforma, reforme
    .meaning = Uma ficha ganha uma melhoria, pelo resto da viagem.

term-reflector = Refletor
    .forms = refletor
    .meaning = Detém todo golpe e o manda de volta.

term-rig = Armação
    .forms = armação, armações
    .meaning = Uma forma que você veste na compra, de graça. Muda seu tiro carregado e fortalece um tipo de ficha, até ser derrubada pela fraqueza dela.

term-root = Amarra
    .forms = amarra, amarrado
    .meaning = Impede os passos.

term-signal = Sinal
    .forms = sinal, sinais
    .meaning = Certas fichas, escolhidas na ordem certa, fundem-se num grande ataque. Uma medalha as marca na mão.

term-slick = Liso
    .forms = liso, lisos
    .meaning = Um painel escorregadio. Quem pisa nele segue deslizando.

term-slow = Lentidão
    .forms = lentidão
    .meaning = Os passos levam o dobro do tempo.

term-spark = Faísca
    .forms = faísca
    .meaning = Um elemento. Causa 50% a mais em lutadores de Salmoura, e sofre o mesmo de Vendaval. Espalha-se pela água.

term-steadfast = Inabalável
    .forms = inabalável
    .meaning = Nunca se abala. Contragolpe ou atordoamento ainda o detêm.

term-storm = Tempestade
    .forms = tempestade
    .meaning = A partir da rodada { $storm_round }, raios desgastam todo mundo, mais a cada rodada.

term-stowage = Estiva
    .forms = estiva
    .meaning = A planta do seu casco, onde você arruma as peças. Só funcionam as que estão a bordo.

term-stun = Atordoamento
    .forms = atordoamento, atordoa, atordoe, atordoado
    .meaning = Impede de agir por { $stun_time }, ou metade disso num chefe.

term-supply-crate = Caixote de provisões
    .forms = caixote de provisões, caixotes de provisões, provisões
    .meaning = Cai num painel marcado. Pise nele para ganhar uma ficha ou { $repair } PV.

term-temper = Índole
    .forms = índole, índoles
    .meaning = Uma forma que você usa desde o início. Dá um elemento, um tiro carregado e um dom.

term-thrown = Arremesso
    .forms = arremesso, arremessa
    .meaning = Um tipo de ficha, que se arremessa. Algumas armações e peças fortalecem um tipo.

term-tick = Tique
    .forms = tique, tiques
    .meaning = O menor instante da batalha. Há { $ticks } num segundo.

term-tide = Maré
    .forms = maré
    .meaning = Alaga uma linha durante a rodada.

term-toss = Jogar ao ar
    .forms = joga ao ar, jogado ao ar
    .meaning = O alvo fica no ar, indefeso.

term-trait = Traço
    .forms = traço, traços
    .meaning = Algo mais que um inimigo sabe fazer. O emblema fica junto aos PV dele.

term-trap = Armadilha
    .forms = armadilha
    .meaning = Detém o próximo ataque contra você e revida.

term-venom = Veneno
    .forms = veneno, envenena, envenene, envenenado, envenenados
    .meaning = Drena { $venom_rate } PV por segundo, até tirar o número indicado.

term-virus = Vírus
    .forms = vírus
    .meaning = Qualquer criatura destes mares que luta com você. Afunde todos para vencer.

term-ward = Refúgio
    .forms = refúgio
    .meaning = Um painel em que todo golpe causa metade.

term-wave = Onda
    .forms = onda
    .meaning = Corre pelo convés através de todos os lutadores, até um buraco ou um caixote.

term-weakness = Fraqueza
    .forms = fraqueza, fraquezas
    .meaning = Salmoura vence Brasa, Brasa vence Vendaval, Vendaval vence Faísca e Faísca vence Salmoura. Um golpe assim causa 50% a mais.

term-wind = Vento
    .forms = vento
    .meaning = Muda a cada rodada. Desloca a queda de um tiro curvo conforme seu número, e leva o que flutua.

term-wind-up-and-recovery = Preparo e recuperação
    .forms = preparo, recuperação
    .meaning = O tempo antes de um ataque sair, e o tempo depois dele até você poder agir de novo.

term-yellow-ring = Anel amarelo
    .forms = anel amarelo
    .meaning = Um ataque atinge esse painel quando o anel se fecha. Saia dele.
