### Spanish, translated by a language model.
### raft: balsa. panel: casilla. hull: casco. deck (of chips): mazo. deck (underfoot): cubierta. hand: mano.
### ladder: escalera. rung: peldaño. voyage: travesía. sea: mar. hardship: rigor. hold (of a wreck): bodega.
### cache: alijo. clam: almeja. lurker: acechador. beacon: baliza. gun duel: duelo a cañón.
### hand (crew member): tripulante. yard: astillero. trader: mercader. cabin: camarote. quay: muelle.
### replay: repetición. pack: paquete. seed: semilla. dummy: muñeco. sink (defeat): hundir. HP: PV.
### battle: combate. match: partida. a drawn battle: empate. chart: carta. card: tarjeta. upgrade: mejora.

term-advantage = Ventaja
    .forms = ventaja
    .meaning = En la práctica: cuántos tics antes que su blanco queda libre tu navi tras un golpe.

term-barrier = Barrera
    .forms = barrera
    .meaning = Detiene golpes enteros hasta que suman su número. Un escudo nuevo sustituye al anterior.

term-blade = Filo
    .forms = filo
    .meaning = Un tipo de ficha, que se blande. Algunos aparejos y pertrechos potencian un tipo.

term-block = Bloqueo
    .forms = bloqueo
    .meaning = Un golpe que da en una guardia alzada, con la mitad de su daño.

term-bond = Lazo
    .forms = lazo, lazos
    .meaning = Una forma que te presta un navi vencido. En un reparto, cede una ficha de su elemento a cambio de su tiro cargado y sus mañas, por { $bond_rounds } rondas.

term-booster = Refuerzo
    .forms = refuerzo, refuerzos
    .meaning = Una ficha que potencia el ataque elegido justo antes. Por sí sola no hace nada.

term-bow-stern-and-keel = Proa, popa y quilla
    .forms = proa, popa, quilla
    .meaning = El extremo derecho del casco, el izquierdo y su fila central. Algunos pertrechos solo funcionan ahí.

term-brine = Salmuera
    .forms = salmuera
    .meaning = Un elemento. Sus golpes hacen un 50% más a los combatientes de Brasa. Chispa le hace lo mismo.

term-cast = Conjuro
    .forms = conjuro
    .meaning = Un tipo de ficha, que se invoca. Algunos aparejos y pertrechos potencian un tipo.

term-charge-shot = Tiro cargado
    .forms = tiro cargado, carga, cargar
    .meaning = Mantén Disparo { $charge_time } y suelta. Es mucho más fuerte que un tiro simple y sirve de contragolpe.

term-chip = Ficha
    .forms = { "" }
    .meaning = Un ataque o una ayuda. Se usa una vez, en el orden que elegiste. El próximo reparto trae más.

term-claim = Conquista
    .forms = conquista, conquistas
    .meaning = Unas casillas enemigas son tuyas por un tiempo, y así puedes acercarte.

term-combo = Combo
    .forms = combo
    .meaning = Pulsa Disparo mientras se cierra el aro verde y el ataque sigue con otro golpe.

term-cost = Costo
    .forms = costo
    .meaning = Lo que una ficha resta al presupuesto del mazo: sus { $deck_size } fichas pueden costar { $deck_budget } en total. Usarlas es gratis.

term-counter = Contragolpe
    .forms = contragolpe, contragolpes
    .meaning = Acierta una ficha o un tiro cargado mientras un virus muestra una estrella. Queda aturdido, pierde su jugada y el medidor da un salto.

term-cracked = Agrietada
    .forms = agrietada, agrieta, agrietar
    .meaning = Una casilla que se vuelve un hueco cuando alguien sale de ella.

term-crate = Caja
    .forms = caja, cajas
    .meaning = Todo lo que ocupa una casilla y no es un combatiente. Detiene los tiros y las olas de ambos bandos.

term-current = Corriente
    .forms = corriente, corrientes
    .meaning = Una casilla que al poco arrastra a quien la pisa hacia donde fluye.

term-damage = Daño
    .forms = daño
    .meaning = Los PV que quita un golpe. 8×4 son cuatro golpes de 8. En 60 / 20 son dos golpes distintos, como el centro y el borde de una explosión.

term-dare = Reto
    .forms = reto
    .meaning = Las condiciones más duras de un lugar, que puedes aceptar al llegar. Cúmplelas y gana un pertrecho, o pierde PV.

term-draw = Reparto
    .forms = { "" }
    .meaning = La pausa antes de cada ronda, en la que eliges fichas de una mano de unas { $hand }. Las que dejas quedan para el siguiente.

term-ember = Brasa
    .forms = brasa
    .meaning = Un elemento. Sus golpes hacen un 50% más a los combatientes de Vendaval. Salmuera le hace lo mismo. Hace el doble en la hierba.

term-feat = Hazaña
    .forms = hazaña, hazañas
    .meaning = Algo que lograr en una travesía. Desbloquea un navi, una ficha o un pertrecho. Están en la bitácora.

term-fitting = Pertrecho
    .forms = pertrecho, pertrechos
    .meaning = Una pieza de equipo que funciona sola mientras va estibada en tu casco.

term-flinch = Tambaleo
    .forms = tambaleo, tambalea, tambaleas, tambalee, tambalearte
    .meaning = Un instante de zozobra tras un golpe, que corta el ataque y hace perder la carga.

term-floating = Flotación
    .forms = flotación, flota, flotas
    .meaning = Cruza los huecos e ignora las minas y todo tipo de casilla. El viento mueve lo que flota.

term-flooded = Anegada
    .forms = anegada, anega, anegar
    .meaning = Una casilla de la que se tarda en salir. Un golpe de Chispa se propaga por toda el agua contigua.

term-form = Forma
    .forms = forma, formas
    .meaning = Un temple, un aparejo o un lazo. Cambian tu tiro cargado y tu aspecto. Puedes llevar uno de cada clase.

term-gale = Vendaval
    .forms = vendaval
    .meaning = Un elemento. Sus golpes hacen un 50% más a los combatientes de Chispa. Brasa le hace lo mismo.

term-gap = Hueco
    .forms = hueco, huecos
    .meaning = Una casilla que falta. Nadie puede pisarla y detiene las olas. Con el tiempo, vuelve.

term-gauge = Medidor
    .forms = medidor
    .meaning = La barra de arriba, que se llena en { $gauge_time }. Entonces puedes pedir un reparto de fichas.

term-grass = Hierba
    .forms = hierba
    .meaning = Una casilla que cura poco a poco. Un golpe de Brasa hace el doble en ella y la quema.

term-guard = Guardia
    .forms = guardia, guardias
    .meaning = Mantén Guardia para recibir medio daño y no tambalearte. Se rompe tras detener { $guard_strength }.

term-gun = Cañón
    .forms = cañón
    .meaning = Un tipo de ficha, que se dispara. Algunos aparejos y pertrechos potencian un tipo.

term-heavy = Pesado
    .forms = pesado
    .meaning = Un golpe pesado acaba con el aturdimiento, y el navi que lo recibe no sufre daño durante { $shimmer_time }.

term-hoist = Izada
    .forms = izada, izar, iza, ízala
    .meaning = Las fichas que eliges en un reparto: hasta { $hoisted }, de igual nombre, igual letra o letras consecutivas. Sustituye a las que no hayas usado.

term-invincible = Invencible
    .forms = invencible, invencibilidad
    .meaning = Ningún golpe le hace nada.

term-invisible = Invisible
    .forms = invisible, invisibilidad
    .meaning = Los ataques lo atraviesan y no pueden seguirlo. Se acaba al atacar.

term-jam = Atasco
    .forms = atasco, atasca
    .meaning = No se pueden usar fichas.

term-letter = Letra
    .forms = letra, letras
    .meaning = Cada ficha lleva una en su bandera. Las fichas de igual letra, o de letras seguidas, se eligen juntas. Un * vale por cualquiera.

term-list = Escora
    .forms = escora, escorado
    .meaning = El casco se inclina cuando un lado pesa { $lists_at } más. Cada lado tiene su ganancia y su precio.

term-lob = Parábola
    .forms = parábola, parábolas
    .meaning = Vuela por encima de todo, y el viento cambia dónde cae.

term-mine = Mina
    .forms = mina, minas
    .meaning = Espera en una casilla hasta que la pisa un enemigo.

term-narrow-escape = Esquive justo
    .forms = esquive justo, esquives justos
    .meaning = Salir de una casilla cuyo aro amarillo está a punto de cerrarse.

term-navi = Navi
    .forms = navi, navis
    .meaning = Navegante que mantiene abiertas las rutas. Tú juegas con uno.

term-par = Meta
    .forms = meta
    .meaning = Gana en este tiempo para llevarte todas sus medallas.

term-parry = Desvío
    .forms = desvío, desvíos, desviar, desvía, desvías
    .meaning = Alza la guardia justo cuando llega un golpe. No te hace nada, y aturde al atacante si está a { $parry_reach } columnas o menos.

term-pearl = Perla
    .forms = perla, perlas
    .meaning = El dinero de la travesía. Un rango mejor da más, y la mitad de lo que sobra se guarda para la siguiente.

term-plain-shot = Tiro simple
    .forms = tiro simple, tiros simples
    .meaning = Un toque de Disparo: { $shot_damage } de daño por tu fila, tantas veces como quieras.

term-plating = Blindaje
    .forms = blindaje
    .meaning = Detiene todo golpe menor que su número. Uno mayor entra y lo arranca.

term-poison = Tóxica
    .forms = tóxica
    .meaning = Una casilla que consume a quien la pisa.

term-push-and-pull = Empujar y atraer
    .forms = empuja, atrae
    .meaning = Aleja al blanco una casilla, o lo acerca una.

term-rarity = Rareza
    .forms = ficha común, ficha notable, ficha singular
    .meaning = Común, notable o singular. Un rango mejor da una ficha más rara, y el mercader pide más por ella.

term-rating = Rango
    .forms = rango
    .meaning = De menor a mayor: Grumete, Contramaestre, Oficial, Capitán y Almirante. Suma medallas por rapidez, pocos golpes y contragolpes.

term-reach = Alcance
    .forms = { "" }
    .meaning = La balsa pequeña de una tarjeta. El punto rojo eres tú y los cuadros azules, los enemigos. Golpea las casillas amarillas, quizá las pálidas, y cambia las verdes.

term-refit = Reforma
    .forms = reforma, reformar
    .meaning = Una ficha recibe una mejora para el resto de la travesía.

term-reflector = Reflector
    .forms = reflector
    .meaning = Detiene todo golpe y lo devuelve.

term-rig = Aparejo
    .forms = aparejo, aparejos
    .meaning = Una forma que te pones gratis en un reparto. Cambia tu tiro cargado y potencia un tipo de ficha, hasta que su debilidad te lo arranca.

term-root = Amarre
    .forms = amarre, amarra, amarrado
    .meaning = Impide dar pasos.

term-signal = Señal
    .forms = señal, señales
    .meaning = Ciertas fichas, elegidas en el orden correcto, se funden en un gran ataque. Una medalla las marca en la mano.

term-slick = Resbaladiza
    .forms = resbaladiza, resbaladizas
    .meaning = Una casilla que resbala. Quien la pisa sigue deslizándose.

term-slow = Lentitud
    .forms = lentitud, ralentiza
    .meaning = Los pasos tardan el doble.

term-spark = Chispa
    .forms = chispa
    .meaning = Un elemento. Sus golpes hacen un 50% más a los combatientes de Salmuera. Vendaval le hace lo mismo. Se propaga por el agua.

term-steadfast = Firme
    .forms = firme, firmeza
    .meaning = Nunca se tambalea. Un contragolpe o un aturdimiento sí lo detienen.

term-storm = Tormenta
    .forms = tormenta
    .meaning = Desde la ronda { $storm_round }, los rayos desgastan a todos, y más cada ronda.

term-stowage = Estiba
    .forms = estiba
    .meaning = El plano de tu casco, donde colocas los pertrechos. Solo funcionan los que van a bordo.

term-stun = Aturdimiento
    .forms = aturdimiento, aturde, aturdido
    .meaning = Impide actuar durante { $stun_time }, o la mitad a un jefe.

term-supply-crate = Caja de víveres
    .forms = caja de víveres, cajas de víveres, víveres
    .meaning = Cae en una casilla marcada. Písala para ganar una ficha o { $repair } PV.

term-temper = Temple
    .forms = temple, temples
    .meaning = Una forma que llevas desde el inicio. Te da un elemento, un tiro cargado y una maña.

term-thrown = Arrojadizo
    .forms = arrojadizo, arrojas
    .meaning = Un tipo de ficha, que se arroja. Algunos aparejos y pertrechos potencian un tipo.

term-tick = Tic
    .forms = tic, tics
    .meaning = El instante más breve del combate. Hay { $ticks } en un segundo.

term-tide = Marea
    .forms = marea
    .meaning = Anega una fila durante la ronda.

term-toss = Volteo
    .forms = volteo, voltea, volteado
    .meaning = Lanzado por los aires, e indefenso.

term-trait = Rasgo
    .forms = rasgo, rasgos
    .meaning = Algo más que sabe hacer un enemigo. Su insignia está junto a sus PV.

term-trap = Trampa
    .forms = trampa
    .meaning = Detiene el próximo ataque contra ti, y le responde.

term-venom = Veneno
    .forms = veneno, envenena, envenenado, envenenados
    .meaning = Quita { $venom_rate } PV por segundo, hasta llegar a su número.

term-virus = Virus
    .forms = virus
    .meaning = Toda criatura de estos mares que lucha contra ti. Húndelos a todos para ganar.

term-ward = Amparo
    .forms = amparo
    .meaning = Una casilla en la que todo golpe hace la mitad.

term-wave = Ola
    .forms = ola, olas
    .meaning = Corre por la cubierta a través de todos, hasta un hueco o una caja.

term-weakness = Debilidad
    .forms = débil, debilidad
    .meaning = Salmuera vence a Brasa, Brasa a Vendaval, Vendaval a Chispa y Chispa a Salmuera. Un golpe así hace un 50% más.

term-wind = Viento
    .forms = viento
    .meaning = Cambia cada ronda. Desplaza la caída de una parábola según su número, y arrastra lo que flota.

term-wind-up-and-recovery = Preparación y recuperación
    .forms = preparación, recuperación
    .meaning = El tiempo antes de que salga un ataque, y el que pasa después hasta que puedes volver a actuar.

term-yellow-ring = Aro amarillo
    .forms = aro amarillo
    .meaning = Un ataque cae en esa casilla cuando el aro se cierra. Sal de ella.
