### Spanish, translated by a language model.

language-name = Español
language-decimal-sign = ,

company-versus = Rivales
company-together = En equipo
beam-port = Babor
beam-starboard = Estribor
leg-last = El último mar
leg-of = Mar { $leg } de { $legs }
choice-only = Solo { $fact }.
pearls-short = Te { $count ->
        [one] falta { $count } perla
       *[other] faltan { $count } perlas
    }.
that-is-not-on-offer = Eso no está disponible.
hp = { $hp } PV
chips = { $count } { $count ->
        [one] ficha
       *[other] fichas
    }
player-short = J{ $number }
round = Ronda { $number }
cancel = Cancelar
go-on = Seguir
new = ¡Nuevo!
sort-and-filter = Ordenar y filtrar
search = Buscar
done = Listo
there-is-nothing-to-undo = No hay nada que deshacer.
fitting-works = funciona { $need }
fitting-weighs = pesa { $weight }
gauge-draw = ¡Reparto!
gauge-full-draw-chips = Lleno: ¡pide fichas!
hud-no-chips-hoisted = Sin fichas izadas
hud-jammed = Atasco
the-ladder = La escalera
lessons = Lecciones
the-voyage = La travesía
fit-out = Equipar
two-players = Dos jugadores
count-aboard = { $count } a bordo
the-code-is-on-the-clipboard = El código está en el portapapeles.
back = Volver
keyboard = Teclado
navi-s-own = El del navi
as-stowed = Los estibados
none = Nada
stage = Escenario
rush-best = Récord: { $count } de { $all } en { $time }
rush-boss = Jefe { $number } de { $all }
leave = Salir
off = No
on = Sí
a-draw = Empate
lane-cleared = ¡Ruta despejada!
sunk = A pique
rematch = Revancha
leave-the-match = Dejar la partida
navi = Navi
fittings = Pertrechos
paused = En pausa
resume = Seguir
look-at-the-chart = Mirar la carta
skip-the-lessons = Saltar las lecciones
leave-the-voyage-for-now = Dejar la travesía por ahora
ask-leave = ¿Salir?
stay = Quedarse
quit = Cerrar
ask-quit = ¿Cerrar?
none-yet = Nada aún
player-1-wins = ¡Gana el jugador 1!
player-2-wins = ¡Gana el jugador 2!
your-deck = Tu mazo
undo = Deshacer
pack-for-me = Estibar por mí
leave-for-now = Salir por ahora
reload-content-changed-start = El contenido cambió. Reinicia para jugar con él.
reload-content-reloaded = Contenido recargado.
story-skip = Saltar
story-the-forecast = El pronóstico
count-of = { $count } de { $all }
clipboard-failed = No se puede copiar: { $error }
seed = Semilla { $seed }
islands = Islas
a-wreck-s-hold = Bodega de un pecio
a-gun-duel = Duelo a cañón
sail-on = Zarpar
player-2 = Jugador 2
voyage-voyage-under-way = Hay una travesía en curso. Sigue con ella o empieza la nueva.
voyage-voyage-cannot-go = Esta travesía no puede seguir por ahora: { $cause }
hard-battle = Combate duro
its-file-is-missing = Falta su archivo.
pearls = { $count } { $count ->
        [one] perla
       *[other] perlas
    }
detail-lowered = Este equipo dibuja despacio, así que Detalle pasa a Bajo. Puedes cambiarlo en Ajustes.
graphics-restored = Se perdió el dispositivo gráfico y se ha vuelto a preparar.

action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-shoot = Disparo
action-chip = Ficha
action-guard = Guardia
action-draw = Reparto
action-pause = Pausa
action-accept = Confirmar
action-back = Volver
action-reset = Práctica: reiniciar
action-freeze = Práctica: congelar
action-step = Práctica: un tic
action-record = Práctica: grabar
action-folder = Carpeta de contenido
action-problems = Más problemas de archivos
action-undo = Deshacer
action-explain = Ver de cerca
action-chart = Travesía: carta

adjust-opening-the-model = Abriendo el modelo…
adjust-adjust = Ajustar { $name }
adjust-facing = Frente
adjust-turn-until-looks = Gíralo hasta que te mire de frente.
adjust-height = { $height } casillas
adjust-how-tall-stands = Su altura. Los navis miden cerca de una casilla. El tamaño no cambia qué golpes recibe.
adjust-size = Tamaño
adjust-found = { $count } en uso
adjust-clips = Clips
adjust-its-own = { $own } { $own ->
        [one] propio
       *[other] propios
    }
adjust-which-animation-plays = Qué animación se usa para cada cosa que hace.
adjust-bones = Huesos
adjust-which-nodes-shared = Cuáles de sus nodos mueven los clips comunes.
adjust-parts = Piezas
adjust-hidden-2 = { $count } { $count ->
        [one] oculta
       *[other] ocultas
    }
adjust-hide-spare-weapons = Oculta armas de sobra, peanas y demás.
adjust-guess = Deducir
adjust-attach-to = Sujetar a
adjust-node-carries-chips = El nodo que lleva el arma de una ficha.
adjust-grip-ahead = Agarre: frente
adjust-grip-up = Agarre: alto
adjust-grip-left = Agarre: izq.
adjust-moves-weapon-from = Desplaza el arma desde ahí, en casillas.
adjust-save = Guardar
adjust-saved = Guardado
adjust-not-saved = Sin guardar
adjust-writes-these-into = Escribe esto en su archivo. Tus comentarios se conservan.
adjust-saved-in = Guardado en { $file }
adjust-undo-the-changes = Deshacer los cambios
adjust-goes-back-what = Vuelve a lo que hay en su archivo.
adjust-number = Número { $at }
adjust-shared = Común
adjust-whole-body = Cuerpo entero
adjust-shared-games-own = Común es el clip del juego, sobre los huesos de este modelo. Confirma para probar los del propio modelo.
adjust-cross-bones-joint-with = La cruz marca la articulación de este hueso. Sin cadera, el cuerpo se mueve en bloque.
adjust-cross-bones-joint = La cruz marca la articulación de este hueso. Izquierda y derecha son las del modelo.
adjust-guess-them-again = Deducirlos de nuevo
adjust-shown = Visible
adjust-something-has-show = Algo tiene que verse.
adjust-hidden = Oculta

banner-your-turn = ¡Tu turno!
banner-choosing-chips = Eligiendo fichas…
banner-cast-off = ¡Avante!
banner-waiting = Esperando…

battle-battle-cannot-begin = Este combate no puede empezar: { $cause }
battle-battle-stays-as = Este combate sigue como estaba: { $cause }
battle = Combate

boss-nature = { $element }, débil a { $weakness }
boss-phase-of = Fase { $phase } de { $phases }
boss-has-new-moves = { $name } estrena jugadas
boss-sunk = ¡A pique!
boss-goes-down = { $name } se hunde
boss-rush = Maratón de jefes
boss = Jefe

cabin-edit-decks = Editar mazos
cabin-fight-way-up = Sube peleando. Cada victoria da un rango, fichas y equipo.
cabin-pack-fittings-into = Estiba pertrechos en tu casco. Cambian tu manera de luchar.
cabin-every-boss-turn = Todos los jefes seguidos, sin apenas curarte.
cabin-try-any-chips = Prueba fichas o tu mazo contra un muñeco o un virus.
cabin-learn-ropes-again = Repasa el oficio.
cabin-any-navi-chips = Cualquier navi, fichas, enemigos y escenario. Todo está abierto.
cabin-across-three-seas = Cruza tres mares, con encuentros, islas, pecios y duelos por el camino.
cabin-all-have-found = Todo lo que has hallado y conocido, y qué significan los términos del juego.
cabin-watch-battles-again = Vuelve a ver tus combates, o toma el control de uno.
cabin-choose-who-play = Elige con quién juegas, y su temple, aparejo y mazo.
cabin-keys-pads-sound = Teclas y mandos, sonido, ventana y comodidad.
cabin-build-decks-from = Arma mazos con tus fichas y compártelos como códigos.
cabin-host-join-or = Crea una partida, únete o mira: como rivales o en equipo.
cabin-versus-or-together = Rivales o en equipo, con dos mandos o un teclado.
cabin-stow-first-fitting = Estiba tu primer pertrecho
cabin-voyage-waiting-where = Tu travesía espera donde la dejaste.
cabin-bring-voyage-safe = Lleva una travesía a buen puerto
cabin-sink-every-boss = Hunde a cada jefe en un maratón
cabin-make-admiral-every = Sé Almirante en cada peldaño: { $count ->
        [one] falta
       *[other] faltan
    } { $count }
cabin-win-fast-take = Gana rápido, sin recibir golpes y con contragolpes.
cabin-sail-at-hardship = Navega con rigor { $hardship }
cabin-new = { $count } sin ver
cabin-cabin-not-saved = El camarote · sin guardar
cabin-the-cabin = El camarote
cabin-next-goal = Objetivo

card-signal = Señal
card-deck-cost = costo { $cost }
card-aided-damage = { $damage } de daño (antes { $before })

chapter-chips = Fichas
chapter-viruses = Virus
chapter-signals = Señales
chapter-fittings = Pertrechos
chapter-forms = Formas
chapter-feats = Hazañas
chapter-story = Historia
chapter-glossary = Glosario

chart-look-through-chips = Repasa las fichas que llevas.
chart-deck = Mazo · { $count }
chart-pack-fittings-have = Estiba en tu casco los pertrechos que has hallado.
chart-weather-and-luck = Clima y suerte
chart-battles-left = { $name } (combates restantes: { $count })
chart-battles-here = En tus combates aquí
chart-voyage-saved-goes = La travesía se guarda y sigue desde aquí.
chart-close-the-chart = Cerrar la carta
chart-back-where-were = Vuelve adonde estabas.

closer-left-to-draw = Por repartir
closer-no-order-when = Sin orden. Cuando se acaben, se barajan de nuevo las fichas usadas.
closer-aboard = A bordo
closer-glossary = Glosario
closer-a-closer-look = De cerca
closer-all-games-words = Todos los términos
closer-whole-glossary-logbook = El glosario entero. También está en la bitácora.

code-code-from-newer = Este código es de un Tidewire más nuevo.
code-unknown = No es un código de mazo: empiezan por { $prefixes }.
code-code-mistyped-or = Código mal escrito o incompleto. Las mayúsculas importan.
code-code-has-more = Este código tiene más de { $deck_size } fichas.
code-lost-chips = { $count } de sus fichas
code-lost-fittings = { $count } de sus pertrechos
code-lost = { $lost } { $count ->
        [one] queda
       *[other] quedan
    } fuera: este juego no tiene { $count ->
        [one] su archivo
       *[other] sus archivos
    }.

content-navi = navi
    .count = { $count } { $count ->
            [one] navi
           *[other] navis
        }
content-virus = virus
    .count = { $count } virus
content-chip = ficha
    .count = { $count } { $count ->
            [one] ficha
           *[other] fichas
        }
content-signal = señal
    .count = { $count } { $count ->
            [one] señal
           *[other] señales
        }
content-form = forma
    .count = { $count } { $count ->
            [one] forma
           *[other] formas
        }
content-fitting = pertrecho
    .count = { $count } { $count ->
            [one] pertrecho
           *[other] pertrechos
        }
content-trait = rasgo
    .count = { $count } { $count ->
            [one] rasgo
           *[other] rasgos
        }
content-upgrade = mejora
    .count = { $count } { $count ->
            [one] mejora
           *[other] mejoras
        }
content-stage = escenario
    .count = { $count } { $count ->
            [one] escenario
           *[other] escenarios
        }
content-encounter = encuentro
    .count = { $count } { $count ->
            [one] encuentro
           *[other] encuentros
        }
content-sea = mar
    .count = { $count } { $count ->
            [one] mar
           *[other] mares
        }
content-event = suceso
    .count = { $count } { $count ->
            [one] suceso
           *[other] sucesos
        }
content-story = historia
    .count = { $count } { $count ->
            [one] historia
           *[other] historias
        }
content-feat = hazaña
    .count = { $count } { $count ->
            [one] hazaña
           *[other] hazañas
        }

dare-go-ashore = Desembarcar
dare-open-every-cache = abre todos los alijos y llega a la baliza contra reloj
dare-ride-in = Entrar
dare-open-every-clam = abre todas las almejas sin bengalas y sin que te atrapen
dare-man-the-guns = A los cañones
dare-win-with-one = gana con un tripulante menos
dare-dare-wins-failing = El reto: { $task }. Premio: { $name }. Fallar cuesta { $forfeit } PV.
dare-take-the-dare = Aceptar el reto
dare-some-fittings-use = Algunos pertrechos sirven en estos lugares.

deck-gone = no existe el mazo `{ $deck }`
deck-refused = { $deck }: no válido. { $fault }
deck-of-navi = Mazo de { $name }
deck-short = Un mazo lleva { $size } fichas: añade { $count }.
deck-long = Un mazo lleva { $size } fichas: quita { $count }.
deck-costs-limit = Cuesta { $cost }, y el límite es { $deck_budget }.
deck-has-limit = Tiene { $count } de { $name }, y el límite es { $max_copies }.
deck-not-legal = No válido. { $faults }
deck-legal-every-mode = Válido en todos los modos.
deck-do-not-own = No posees { $count } de sus fichas: no sirve para la escalera ni el maratón de jefes.
deck-absent = Se juega sin { $count ->
        [one] la ficha
       *[other] las { $count } fichas
    } cuyo archivo falta.

decks-figures = { $count } de { $size } fichas · cuesta { $cost } de { $budget }
decks-decks = Mazos
decks-not-legal = No válido
decks-in-use = En uso
decks-can-keep-decks = Puedes tener { $max_decks } mazos. Borra uno antes.
decks-new-copy-navis = Nuevo: copia del de tu navi
decks-legal-deck-start = Un mazo válido para empezar. Tu navi lo lleva al combate.
decks-new-empty = Nuevo: vacío
decks-begin-with-nothing = Empieza de cero.
decks-new-from-code = Nuevo: con un código
decks-type-or-paste = Escribe o pega un código que te hayan pasado.
decks-new-deck = Mazo nuevo
decks-edit-the-chips = Editar las fichas
decks-use-it = Usarlo
decks-rename = Renombrar
decks-share-as-code = Compartir código
decks-make-a-copy = Hacer una copia
decks-delete = Borrar
decks-goes-for-good = { $deck } se borra para siempre. Conservas sus fichas.
decks-delete-this-deck = ¿Borrar este mazo?
decks-keep-it = Conservar
decks-delete-it = Borrarlo
decks-deck-code = Código de mazo
decks-copy-it = Copiarlo

demo-tap = Toque de Disparo
demo-charge = Tiro cargado
demo-spar = En combate

dial-turn = Giro
dial-clip = Clip
dial-arm = Brazo
dial-appendage = Apéndice
dial-attack = Ataque
dial-dummy = Muñeco

draw-nothing-picked = ¡No elegiste nada! { $pick } elige una ficha. Pulsa { $hoist } otra vez para luchar sin ninguna.
draw-nothing-picked-loses = ¡No elegiste nada! { $pick } elige una ficha. Pulsa { $hoist } otra vez para luchar sin ninguna y perder { $count ->
        [one] tu ficha
       *[other] tus { $count } fichas
    } sin usar.
draw-discarded = Se descarta sin usar al izar. { $key } la conserva.
draw-given-up-bond = Se cede a cambio del lazo.
draw-thrown-away = Descartada
draw-given-up = Cedida
draw-weakness-mark = ×1,5
draw-rig-or-bond = Aparejo o lazo
draw-signal-recipe = Señal: elige { $chips }
draw-hits-enemys-weakness = Da en la debilidad de un enemigo: daño ×1,5.
draw-replaces = Izar sustituye { $count ->
        [one] tu ficha
       *[other] tus { $count } fichas
    } sin usar.
draw-weak-to = débil a
draw-left = { $count } { $count ->
        [one] ficha
       *[other] fichas
    } por repartir
draw-hoist-up-one = Iza hasta { $max_hoisted }: igual nombre, igual letra o letras seguidas
draw-signal = ¡Señal! { $name }
draw-player-is-ready = Jugador { $number } a punto

drop-will-added-when = Se añadirá cuando vuelvas al camarote.
drop-not-added = No se añadió
drop-coming-aboard = Sube a bordo
drop-add-as-navi = Añadir como navi
drop-add-as-virus = Añadir como virus
drop-copied-but-will = se copió, pero no aparecerá hasta el próximo inicio
drop-failed = { $file }: { $cause }.
drop-copying = Copiando…

duel-power = potencia { $percent }%
duel-player-1 = Jugador 1
duel-player-1s-turn = Turno del jugador 1
duel-player-2s-turn = Turno del jugador 2
duel-red = Rojo
duel-reds-turn = Turno rojo
duel-blue = Azul
duel-blues-turn = Turno azul
duel-you = Tú
duel-your-turn = Tu turno
duel-cpu = CPU
duel-their-turn = Turno rival
duel-rival = Rival
duel-the-tide-rises = ¡Sube la marea!
duel-wind = Viento
duel-tide-rising = La marea está subiendo
duel-tide-rises-next = La marea sube el próximo turno
duel-tide-rises-turns = La marea sube en { $turns } turnos
duel-last-shot = Último tiro: { $aim }
duel-up-to = hasta { $damage } de daño
duel-gunner-has-not = Este tripulante aún no ha disparado.

dummy-stands = El muñeco espera
dummy-moves = El muñeco se mueve
dummy-guards = El muñeco bloquea
dummy-parries = El muñeco desvía
dummy-repeats = El muñeco repite

earned-by-shots = tiros
earned-by-guards = guardias
earned-by-chips = fichas
earned-by-signals = señales

editor-size = { $count }/{ $size } fichas
editor-cost = costo { $cost }/{ $deck_budget }
editor-no-chip = ninguna ficha
editor-no-file = sin archivo
editor-not-won = sin ganar
editor-costs = cuesta { $cost }
editor-spare = { $spare } { $spare ->
        [one] libre
       *[other] libres
    }
editor-file-gone-or = Su archivo falta o tiene un problema. El mazo le guarda el sitio hasta que vuelva.
editor-pick-chips-right = Elige fichas a la derecha para añadirlas.
editor-would-cost = El mazo costaría { $cost } de { $budget }.
editor-full = El mazo está lleno: elige qué ficha cambiar por { $name } { $letter } ({ $tags }).
editor-letters = Letras
editor-there-no-room = No hay sitio para otro mazo. Borra uno en el camarote.
editor-swapped = Entra { $new } y sale { $old }.
editor-have-no-more = No tienes más de estas.

enemy-article = { "" }
enemy-no-element = sin elemento
enemy-nature = { $element } · débil a { $weakness }
enemy-added = En este combate: { $stats }

event-have-no-chip = No te sobra ninguna ficha.
event-have-no-fitting = No tienes pertrechos.
event-there-nothing-choose = No hay nada que elegir.
event-risk = El { $chance }% de las veces, en cambio: { $effects }
event-nothing = Nada.
event-nothing-comes = Todo queda en nada.

filter-any = Todo
filter-attacks = Ataques
filter-heals = Curas
filter-boosters = Refuerzos
filter-others = Otras
filter-brine = Salmuera
filter-ember = Brasa
filter-gale = Vendaval
filter-spark = Chispa
filter-every-chip = Todas las fichas
filter-your-chips = Tus fichas
filter-of-letter = letra { $letter }
filter-sorted = por { $order }
filter-sort-by = Orden
filter-show = Mostrar
filter-kind = Tipo
filter-letter = Letra
filter-any-letter = Todas
filter-clear-all = Quitar filtros

forecast-storm = Tormenta
forecast-storm-in = Tormenta en { $rounds }
forecast-supplies = Víveres
forecast-calm = Calma

form-temper = Temple
    .new = Nuevo temple
    .yours = Tu temple
form-rig = Aparejo
    .new = Nuevo aparejo
    .yours = Tu aparejo
form-bond = Lazo
    .new = Nuevo lazo
    .yours = Tu lazo

free-battle = Combate libre
free-fight = Luchar
free-every-rig-bond = Aquí tienes todos los aparejos y lazos. Ganar no da nada.
free-both-pick-at = En cada reparto, ambos eligen a la vez, en 15 segundos.
free-play = Modo
free-against-each-other = Frente a frente, o codo con codo contra los enemigos de abajo.
free-two-keyboard-each = Con dos al teclado, cada cual usa una mitad. En Ajustes puedes ver y cambiar sus teclas.
free-pad = Mando { $number }
free-lucky-dip = Sorpresa
free-lucky-dip-drawn = Un mazo sorpresa sale de entre todas las fichas. Los tuyos pueden llevar fichas que no has ganado.
free-those-cabins-stowage = Los que tiene la Estiba del camarote para este navi o mazo, ganados o no.
free-temper-worn-from = El temple se lleva desde el inicio.
free-difficulty = Dificultad { $difficulty }
free-any-encounter-or = Cualquier encuentro, o los enemigos que elijas.
free-pick-enemies = Elegir enemigos
free-encounter = Encuentro
free-nobody = Nadie
free-virus-boss-or = Un virus, un jefe o un navi rival.
free-enemy = Enemigo { $number }
free-rivals = Navis rivales
free-how-well-rival = El nivel de los navis rivales.
free-each-has-own = Cada uno tiene sus casillas y su clima.
free-boss = Jefe: { $name }

goal-sail-on = Sigue navegando: { $leg }
goal-rung = Gana el peldaño { $number } de la escalera: { $name }
goal-feat = Consigue: { $gifts }

hardship-dear-harbours = Puertos caros
    .rule = Todo cuesta un { $percent }% más.
hardship-old-hands = Lobos de mar
    .rule = Los navis rivales y los artilleros dan lo mejor de sí.
hardship-short-rations = Media ración
    .rule = Una victoria cura la mitad.
hardship-foul-company = Malas compañías
    .rule = Los enemigos de los combates comunes conservan sus rasgos.
hardship-slim-pickings = Poca pesca
    .rule = Cada premio ofrece una ficha y un pertrecho menos.
hardship-long-watch = La larga vigilia
    .rule = Vencer a un jefe solo cura la mitad de tus heridas.
hardship-early-storms = Tormenta precoz
    .rule = La tormenta estalla en la ronda { $round }.
hardship-cramped-hull = Casco estrecho
    .rule = Desde el segundo mar, el casco es una talla menor.
hardship-short-handed = Mano corta
    .rule = Cada reparto ofrece una ficha menos.
hardship-last-stand = Hasta el final
    .rule = Los jefes responden a cada ficha que los golpea.

history-hardship = rigor { $step }
history-tally = Victorias: { $count } · { $time } · semilla { $seed }
history-past-voyages = Otras travesías
history-last-voyages-kept = Aquí se guardan tus últimas { $max_history } travesías.
history-won = Ganada
history-lost = Perdida
history-safe-harbour = ¡A buen puerto!
history-lost-at-sea = Naufragio
history-sail-again = Zarpar de nuevo
history-watch-last-battle = Ver el último combate
history-to-the-quay = Al muelle
history-chips = Fichas: { $count }
history-fittings-aboard = Pertrechos a bordo: { $count }
history-what-dealt-damage = Qué causó el daño
history-the-route = La ruta
history-nothing-new-was = No desbloqueaste nada nuevo.
history-unlocked = Desbloqueado: { $names }.
history-unlocked-more = Desbloqueado: { $names } y { $more } más.
history-savings = Perlas ahorradas para la próxima travesía: { $count }.

hold-on-the-ring = En el aro:
hold-way-hatch = rumbo a la escotilla
hold-way-clam = rumbo a una almeja
hold-lurker-larger-if = un acechador; crece al acercarse
hold-dazzled-one-ram = uno deslumbrado: embístelo
hold-on-the-map = En el mapa:
hold-a-shut-clam = almeja cerrada
hold-a-flare = bengala
hold-the-hatch = escotilla

key-click = Clic
key-right-click = Clic der.
key-mid-click = Clic central
key-space = Espacio
key-enter = Intro
key-backspace = Retroceso
key-left = { $key } izq.
key-right = { $key } der.
key-numpad = Num { $key }

keys-pads = Mandos
keys-player-1s-half = Mitad del jugador 1
keys-player-2s-half = Mitad del jugador 2
keys-and-buttons = Teclas y botones
keys-halves-two-players = Las mitades son para dos jugadores en un teclado.
keys-device = Dispositivo
keys-action-can-have = Una acción admite hasta { $max_bindings }.
keys-replaces-the-first = Sustituye la primera
keys-is-added = Se añade
keys-replaces-all = Sustituye todas
keys-a-new-key = Tecla nueva
keys-also = { $key } también es { $action }.
keys-clash = Conflicto: { $key }
keys-put-all-back = Restablecer
keys-gives-device-keys = Devuelve a este dispositivo sus teclas originales.
keys-undo-last-change = Deshacer último cambio
keys-takes-back-last = Deshace el último cambio en un mazo, un casco o estas teclas.
keys-explains-marked-words = Explica las palabras marcadas en pantalla. En combate, muestra también a los enemigos y tu mazo.
keys-opens-chart-from = Abre la carta desde cualquier página de la travesía.
keys-steps-moves-cursor = Da un paso y mueve el cursor.
keys-shoots-charges-draw = Dispara y carga. En el reparto elige, y en los menús confirma.
keys-uses-next-chip = Usa la próxima ficha. En el reparto devuelve una, y en los menús vuelve atrás.
keys-guards-parries-draw = Bloquea y desvía. En el reparto descarta una ficha, y en una lista larga busca.
keys-opens-draw-when = Abre el reparto con el medidor lleno, e iza.
keys-pauses-a-battle = Pausa el combate.
keys-confirms-menus-draw = Confirma en los menús. En el reparto elige, y sobre una ficha elegida, iza.
keys-goes-back-menus = Vuelve atrás en los menús.
keys-puts-training-back = Devuelve la práctica a su inicio.
keys-stops-training-lets = Detiene la práctica y la reanuda.
keys-runs-training-one = Avanza la práctica un tic.
keys-begins-ends-recording = Inicia y termina una grabación para el muñeco.
keys-opens-folder-own = Abre la carpeta de tus propios navis y fichas.
keys-turns-page-content = Pasa la página de archivos de contenido con problemas.
keys-press-button = Pulsa un botón, o espera { $seconds } s para dejarlo como está.
keys-press-key = Pulsa una tecla, o espera { $seconds } s para dejarlo como está.
keys-refused = { $action } queda como estaba: el teclado ya no podría manejar los menús.

ladder-locked = Cerrado
ladder-best = Récord { $time }, meta { $par }
ladder-par = Meta { $par }
ladder-win-one-two = Gana uno de los dos anteriores para abrirlo
ladder-enemies = los enemigos { $stats }
ladder-gives = da { $name }
ladder-deck-cannot-used = tu mazo no sirve aquí, así que tu navi lleva el suyo
ladder-no-boss-beaten = Ningún jefe vencido aún.
ladder-navi-heals-quarter = { $order }. Entre uno y otro, tu navi recupera un cuarto de sus PV.
ladder-begin-a-rush = Iniciar maratón
ladder-new-rush-ends = Un maratón nuevo acaba con el actual, con { $beaten } a pique.
ladder-begin-again-2 = ¿Reiniciar?
ladder-keep-my-rush = Seguir el mío
ladder-begin-again = Reiniciar
ladder-pack-fittings-into = Estiba pertrechos en tu casco.
ladder-deal-more = causan un { $percent }% más
ladder-deal-less = causan un { $percent }% menos
ladder-take-more = reciben un { $percent }% más
ladder-take-less = reciben un { $percent }% menos
ladder-rest-more = descansan { $percent }% más
ladder-rest-less = descansan { $percent }% menos
ladder-have = tienen: { $stats }

lesson-stepping = Los pasos
    .about = Muévete por tu mitad de la balsa y sal de una casilla antes del golpe.
    .task-1 = Eres el navi de la izquierda. Ve a la casilla marcada con { $steps }.
    .task-2 = La mitad a rayas es la tuya. Ahora, a la siguiente marca.
    .task-3 = Un aro amarillo que se cierra es un ataque a punto de caer. ¡Sal de ahí!
lesson-shooting = Disparar y cargar
    .about = Los tiros recorren tu fila. Uno cargado pega mucho más.
    .task-1 = Ponte en la fila del muñeco y dispara con { $shoot }.
    .task-2 = { $how_to_charge } cuando brille al máximo.
lesson-hoisting = Izar fichas
    .about = Las fichas hacen el daño de verdad. Cada ronda eliges hasta cuatro de tu mano.
    .task-1 = Elige fichas con { $shoot }: las que sigan iluminadas combinan. Luego iza con { $draw }.
    .task-2 = Usa tus fichas con { $chip }. La cuadrícula muestra dónde golpea la siguiente.
    .task-3 = Cuando se llene el medidor de arriba, { $draw } abre otro reparto. Púlsalo entonces.
lesson-guarding = Guardia y desvío
    .about = La guardia reduce el golpe a la mitad. Alzada en el último instante, lo anula.
    .task-1 = Esta vez quédate en el aro y mantén { $guard } para recibir la mitad.
    .task-2 = Suelta. Ahora pulsa { $guard } justo al cerrarse el aro, para desviar. Puede llevarte unos intentos.
lesson-weather = Clima
    .about = El viento desvía lo que lanzas y la marea anega una fila. El reparto muestra el pronóstico.
    .task-1 = Arriba a la derecha se anuncian viento en contra y marea. Elige barriletes e iza con { $draw }.
    .task-2 = El viento deja el barrilete una casilla corto. Da un paso adelante y lanza con { $chip }.
    .task-3 = Vadea hasta la marca. Las casillas anegadas frenan tus pasos y propagan la Chispa.
lesson-stowage-1 = Un pertrecho funciona mientras va en tu casco. Toma uno con { $accept }.
lesson-stowage-2 = Muévelo, y gíralo con { $guard }.
lesson-stowage-3 = El peso a un lado escora el casco: mira los números de abajo. Colócalo con { $accept }.
lesson-stowage-4 = ¡Estibado! Algunos solo funcionan a proa, a popa o en la quilla. { $draw } estiba por ti, y con { $back } sales al terminar.
lesson-out-of-chips = No te quedan fichas. Cuando se llene el medidor de arriba, pide más con { $draw }.
lesson-draw-again = Elige fichas con { $shoot } e ízalas con { $draw }.
lesson-toggle-charge = Pulsa { $shoot } para cargar, y otra vez
lesson-hold-charge = Mantén { $shoot } para cargar, y suelta
lesson-heading = Lección { $number } de { $all }: { $name }
lesson-well-done = ¡Bien hecho!

level-masher = A lo loco
level-easy = Fácil
level-normal = Normal
level-hard = Difícil

link-waiting-other-player = Esperando al otro jugador…
link-score = Marcador { $red }-{ $blue }
link-ping = Ping …
link-relayed-ping = Ping { $ping } ms, por repetidor
link-direct-ping = Ping { $ping } ms
link-rollbacks = Retrocesos { $count }
link-delay = Retardo { $delay }
link-watching = Mirando
link-spectators = { $count } mirando

list-comma = { $first }, { $second }
list-and = { $first } y { $second }
list-or = { $first } o { $second }
list-or-else = { $first }, o { $second }
list-then = { $first }, luego { $second }
list-named = { $name }: { $text }

loadout-device = Dispositivo
loadout-navi = Navi
loadout-deck = Mazo
loadout-fittings = Pertrechos
loadout-temper = Temple

lobby-public-relay-n0 = un repetidor público de n0, creadores de iroh
lobby-the-relay = el repetidor { $name }
lobby-is-calling = Llama { $caller }. Pausa para responder.
lobby-answer-a-caller = Atender la llamada
lobby-somebody-is-calling = Alguien llama
lobby-asks-to-play = «{ $caller }» pide jugar y no tiene código de invitación.
lobby-asks-to-watch = «{ $caller }» pide mirar y no tiene código de invitación.
lobby-let-them-only = Deja entrar solo si en la pantalla de quien esperas salen también estas palabras de control.
lobby-turn-them-away = Rechazar
lobby-let-them-in = Dejar entrar
lobby-brings = El otro jugador trae { $count ->
        [one] esto, cuyo archivo
       *[other] estas { $count } cosas, cuyos archivos
    } no tienes. No se añade nada a tu contenido.
lobby-play-with-this = ¿Jugar con esto?
lobby-accept = Aceptar
lobby-decline = Rechazar
lobby-other-player-told = Se avisa al otro jugador y no hay combate.
lobby-no-match = Sin partida
lobby-works-network-only = Solo funciona en esta red.
lobby-from-anywhere = Funciona desde cualquier lugar, mediante { $relay }.
lobby-waiting-guest = Esperando a un invitado
lobby-send-friend-invite = Envía el código a tu invitado, para que lo pegue en Unirse a partida. { $reach }
lobby-lets-whoever-has = Deja entrar a quien lo tenga, hasta que cierres la sala. Sin código, un invitado puede llamar a { $address }, y tú decides.
lobby-invite-code = Invitación
lobby-copy-invite-code = Copiar la invitación
lobby-stop-hosting = Cerrar la sala
lobby-opening = Abriendo…
lobby-making-invite-code = Creando tu código de invitación.
lobby-calling-by-relay = Esperando respuesta del anfitrión, mediante { $relay }.
lobby-calling-directly = Esperando respuesta del anfitrión.
lobby-calling = Llamando…
lobby-asking-let = Pidiendo entrar
lobby-have-no-invite = No tienes código de invitación, así que se consulta al anfitrión.
lobby-tell-host-these = Dile al anfitrión estas palabras de control. Su pantalla debe mostrar las mismas.
lobby-connected = Conectado
lobby-showing-invite-code = Mostrando tu invitación.
lobby-waiting-match-begin = Esperando a que empiece la partida.
lobby-waiting-other-player = Esperando a que el otro jugador acepte lo que traes.

logbook = Bitácora
logbook-chapter = Capítulo
logbook-heading = Bitácora · { $count } de { $all }
logbook-not-won-yet = Aún sin ganar.
logbook-sunk = { $count } a pique
logbook-confirm-read-again = Confirma para releerla.
logbook-not-told-yet = Aún sin contar. Algunas solo se cuentan a un navi, o tras una derrota.
logbook-not-met-yet = Aún sin avistar.
logbook-won-in = Se gana en { $names }
logbook-signal-hint = Iza { $count } fichas, empezando por { $name }.
logbook-unlocks = Desbloquea: { $gifts }.
logbook-met-in = Aparece en { $names }

manner-stands = Espera
manner-moves = Se mueve
manner-guards = Bloquea
manner-parries = Desvía
manner-repeats = Repite

menu-win-gives-one = Ganar da una de estas fichas, o dos con un rango alto:
menu-first-win-gives = La primera victoria da:
menu-win-gives-fittings = Ganar da los pertrechos y una ficha, o dos con un rango alto:
menu-missing = Falta
menu-found = { $count } con «{ $words }»

mods-the-game = el juego
mods-your-own-files-2 = tus archivos
mods-your-own-files = Tus archivos
mods-drop-pack-or = Suelta un paquete o un modelo en esta ventana, o ponlo en la carpeta de contenido.
mods-author = De { $text }
mods-licence = Licencia: { $text }
mods-needs = Necesita { $text }
mods-unusable = No se ha cargado: { $text }
mods = Mods
mods-not-loaded-2 = Sin cargar
mods-problems = { $count } { $count ->
        [one] problema
       *[other] problemas
    }
mods-whatever-no-pack = Lo que no está en ningún paquete. Cada fila prevalece sobre las de arriba.
mods-turning-off-loses = Desactivarlo no borra nada: lo que tengas de él espera en tus datos guardados.
mods-turned = Activo
mods-move-up = Subir
mods-move-down = Bajar
mods-will-override = { $first } prevalecerá sobre { $second } donde compartan un id.
mods-stays-below = { $second } necesita { $first }, así que queda debajo.
mods-at-end-list = Ya está en ese extremo de la lista.
mods-will-show-at = Se verá en el próximo inicio.
mods-there-no-data = No hay carpeta de datos donde guardarlo.
mods-problem = Problema
mods-nothing-here = Aquí no hay nada
mods-not-loaded = No se ha cargado.
mods-overridden = Sustituido
mods-one-used-place = En su lugar se usa el que hay en { $other }.
mods-overrides = Sustituye
mods-used-place-one = Se usa en lugar del que hay en { $other }.
mods-nothing-else-has = Nada más tiene este id.
mods-file = { $id } ({ $kind })
mods-confirm-see-workshop = Confirma para verlo en el taller.

need-bow = a proa
need-stern = a popa
need-keel = en la quilla
need-even-keel = sin escora
need-list = con escora

news-healed = Recuperas { $hp } PV
news-hurt = Pierdes { $hp } PV
news-max-hp = { SIGNED($hp) } PV máximos
news-hull = El casco crece a { $cells } celdas
news-found = { $name } a bordo
news-scrapped = { $name }, al desguace
news-refitted = Reforma: { $name }
news-lost = Pierdes { $name }
news-feat = Hazaña: { $name }
news-feat-for = Hazaña: { $name }. Premio: { $gifts }
news-worn = { $name }, por { $count ->
        [one] un combate
       *[other] { $count } combates
    }

notice-content-goes = Tu contenido va en { $folder }
notice-no-file-manager = No se abrió ningún gestor de archivos. Tu contenido va en { $folder }
notice-problems = Archivos con problemas: { $count }
notice-page = { $heading } · página { $page } de { $pages }
notice-next-page = Otra página

online = En línea
online-host-a-match = Crear partida
online-waits-guest-terms = Espera a un invitado, con las condiciones de abajo. Solo entonces escucha el juego.
online-same-gun-duel = Lo mismo para un duelo a cañón, por turnos. Tu invitado se une como a cualquier partida.
online-host-gun-duel = Crear duelo a cañón
online-network-contacts-nobody = Esta red no contacta con nadie. Internet no exige tocar tu router: al crear la partida se contacta con { $relay }. Un repetidor ve tu dirección, pero no puede leer la partida.
online-host-on = Crear en
online-this-network = Esta red
online-internet = Internet
online-join-a-match = Unirse a partida
online-asks-invite-code-or = Pide un código de invitación o la dirección del anfitrión. Llevas tu navi, mazo y temple.
online-watch-a-match = Ver una partida
online-asks-invite-code = Pide un código de invitación o la dirección del anfitrión. Puedes entrar cuando quieras.
online-ticks-from-press = Tics entre tu pulsación y su acción. Súbelo si el otro navi va a saltos.
online-input-delay = Retardo
online-play = Modo
online-host-chooses-all = El anfitrión elige esto y todo lo de abajo: frente a frente o codo con codo.
online-best-of = Al mejor de
online-drawn-battle-fought = Un combate empatado se repite.
online-port = Puerto
online-udp-port-host = El puerto UDP de tus partidas.
online-relay = Repetidor
online-public = Público
online-relay-own-hosting = Un repetidor propio, para crear partidas en internet. El manual explica cómo montarlo.
online-your-name = Tu nombre
online-your-navis = El de tu navi
online-what-host-told = Lo que ve el anfitrión cuando llamas sin código de invitación.
online-match-stopped = Partida detenida
online-next-battle = Próximo combate

order-name = Nombre
order-letter = Letra
order-cost = Costo
order-element = Elemento
order-rarity = Rareza

outfit-navis-left = Navis que aún puedes ganar con hazañas en una travesía: { $count }.
outfit-hp = { $hp } PV, sin pertrechos.
outfit-temper = Temple
outfit-wear-temper-whole = El temple se lleva todo el combate. Se ganan con victorias: cada uno por un estilo de lucha, como disparar o bloquear.
outfit-rig = Aparejo
outfit-can-put-rig = Puedes ponerte el aparejo gratis en cualquier reparto, con Arriba o Abajo. Las victorias dan más.
outfit-takes-own-deck = { $name } lleva su propio mazo.
outfit-deck = Mazo
outfit-confirm-pack-them = Confirma para colocarlos en Estiba.

pause-pad-was-unplugged = Se desconectó un mando.
pause-window-lost-focus = La ventana perdió el foco.
pause-pad-unplugged = El mando del jugador { $number } se desconectó. Conéctalo para seguir.
pause-battle-goes-meanwhile = Mientras, el combate sigue.
pause-skip-this-lesson = Saltar esta lección
pause-training-options = Opciones de práctica
pause-start-again = Reiniciar
pause-start-again-2 = ¿Reiniciar?
pause-play-on = Seguir
pause-give-up-rush = Abandonar el maratón
pause-leave-this-place = Dejar este lugar
pause-leave-the-replay = Dejar la repetición
pause-leave-the-battle = Dejar el combate
pause-rush-ends-next = El maratón termina, y el próximo empieza por el primer jefe.
pause-match-ends-other = La partida termina también para el otro jugador.
pause-whole-place-ends = Termina todo el lugar, no solo este combate.
pause-battle-not-kept = Este combate no se guarda y empieza de cero.

place-duel-goes-meanwhile = Mientras, el duelo sigue.
place-give-up-place = Abandonar este lugar
place-lose-duel = Pierdes el duelo y { $hp } PV.
place-lose-dare = Pierdes el reto y { $hp } PV.
place-keep-pearls-have = Conservas las perlas halladas y zarpas sin premio.
place-give-it-up-2 = ¿Abandonar?
place-play-on = Seguir
place-give-it-up = Abandonar
place-duel-ends-other = El duelo termina también para el otro jugador.
place-red-wins = Gana Rojo
place-blue-wins = Gana Azul
place-win-duel = ¡Ganas el duelo!
place-outgunned = Duelo perdido
place-duel-stopped = Duelo detenido
place-duel-tally = { $count } { $count ->
        [one] turno
       *[other] turnos
    } · semilla { $seed }.
place-beacon-reached = ¡Baliza alcanzada!
place-islands-tally = { $opened } de { $all } alijos y { $count } { $count ->
        [one] perla
       *[other] perlas
    } en { $time }. Semilla { $seed }.
place-out-hold = ¡Fuera de la bodega!
place-hold-tally = { $count } { $count ->
        [one] perla
       *[other] perlas
    } en { $time }. Tu récord es { $best }. Semilla { $seed }.
place-sunk-tally = { $count } { $count ->
        [one] perla
       *[other] perlas
    } en { $time }. Semilla { $seed }.
place-watch-again = Ver de nuevo
place-play-another = Jugar otra vez
place-find-beacon-caches = Busca la baliza. Los alijos mejoran el premio
place-beacon = ¡A la baliza!
place-hatch-open = ¡Escotilla abierta!
place-clams-go-until = Almejas para abrir la escotilla: { $left }
place-flares = Bengalas: { $flares }
place-dare-lost = Reto perdido
place-dare-time = Reto: quedan { $time }
place-dare-every-clam = Reto: cada almeja, sin capturas
place-dare-hand-short = Reto: un tripulante menos
place-caught-hp = ¡Te atrapó! -{ $bite } PV
place-any-key-begins = Pulsa una tecla
place-to-the-raft = ¡A la balsa!
place-clear-away = ¡Vía libre!
place-find-the-beacon = Busca la baliza
place-open-the-clams = Abre las almejas
place-clams-shut = { $count ->
        [one] Queda una almeja
       *[other] Quedan { $count } almejas
    } sin abrir. Abrirlas todas da un premio mejor, y no podrás volver.
place-caches-shut = { $count ->
        [one] Queda un alijo
       *[other] Quedan { $count } alijos
    } sin abrir. Abrirlos todos da un premio mejor, y no podrás volver.
place-leave-now = ¿Salir ya?
place-stay-and-look = Seguir buscando
place-you = Tú
place-aboard = A bordo
place-they-heard-that = ¡Te oyeron!
place-no-room = No cabe
place-1-flare = +1 bengala
place-the-hatch-opens = ¡Se abre la escotilla!

plan-stern = POPA
plan-bow = PROA
plan-keel = QUILLA

popup-you = Tú · { $hp }
popup-guarded = Bloqueo
popup-weakness = ¡Debilidad!
popup-grass-burns = ¡Arde la hierba!
popup-boosted = ¡Refuerzo!
popup-bonus = ¡Extra!
popup-counter = ¡Contragolpe!
popup-parry = ¡Desvío!
popup-broken = ¡Guardia rota!
popup-unrigged = ¡Sin aparejo!
popup-1-chip = +1 ficha
popup-answered = ¡Respuesta!

prompt-choose = Elegir
prompt-open-content-folder = Carpeta de contenido
prompt-explain = Explicar
prompt-pause = Pausa
prompt-record = Grabar
prompt-dial = Dial
prompt-turn-it = Girarlo
prompt-fire-or-pause = Atacar o pausar
prompt-tick-back-on = Tic atrás, adelante
prompt-play-or-pause = Ver o pausar
prompt-turn = Girar
prompt-speed = Velocidad
prompt-menu = Menú
prompt-add-or-take = Añadir o quitar
prompt-swap-it-out = Cambiarla
prompt-let-go-moment = Suelta un momento y luego pulsa
prompt-pick-up = Tomar
prompt-take-off = Quitar
prompt-move-it = Mover
prompt-put-down = Colocar
prompt-pack-it-in = Encajar
prompt-let-go = Soltar
prompt-type = Escribir
prompt-erase = Borrar
prompt-pick = Elegir
prompt-put-back = Devolver
prompt-throw-away = Descartar
prompt-hoist-and-fight = Izar y luchar
prompt-enemies-deck-words = Enemigos, mazo, glosario
prompt-shoot = Disparo
prompt-chip = Ficha
prompt-guard = Guardia
prompt-reset = Reiniciar
prompt-freeze = Congelar
prompt-one-tick = Un tic
prompt-options = Opciones
prompt-seek = Saltar
prompt-take-over = Controlar
prompt-hoist = Izar
prompt-draw = Reparto
prompt-walk-push = Andar, empujar
prompt-point-to-walk = Señala para andar
prompt-jump = Saltar
prompt-turn-the-view = Girar la vista
prompt-overview = Panorama
prompt-back-safe-ground = A suelo seguro
prompt-turn-at-next = Girar en el próximo cruce
prompt-point-aside-turn = Señala a un lado y gira
prompt-turn-about = Media vuelta
prompt-light-a-flare = Usar bengala
prompt-walk = Andar
prompt-aim = Apuntar
prompt-last-next-weapon = Cambiar de arma
prompt-hold-power-let = Mantén: potencia; suelta: fuego
prompt-charge-again-fire = Cargar; otra vez, fuego
prompt-tap-time-combo = Toca a tiempo: combo; mantén: carga
prompt-shoot-hold-charge = Disparo; mantén: carga
prompt-point-to-step = Señala para ir
prompt-step-aim = Paso, apuntar
prompt-step = Paso
prompt-pause-or-skip = Pausar o saltar
prompt-chapter = Capítulo
prompt-change = Cambiar
prompt-confirm = Confirmar
prompt-show-all = Ver todo
prompt-skip = Saltar
prompt-adjust = Ajustar
prompt-chart = Carta

quay-voyage-cannot-begin = Esta travesía no puede empezar: { $cause }
quay-each-step-adds = Cada nivel añade una regla y da a los enemigos un { $tougher_by_percent }% más de PV. Ganar abre el siguiente.
quay-date-seed-so = La fecha es su semilla, así que todos los que zarpan hoy tienen los mismos mares y cartas. No tiene rigor.
quay-best-today = Tu mejor intento de hoy: { $ending } Duró { $time }.
quay-purse = { $hp } de { $most } PV, y { $count } { $count ->
        [one] perla
       *[other] perlas
    }.
quay-sailed = Semilla { $seed } · { $time } de viaje
quay-cross-three-seas = Cruza tres mares con medio mazo y amplíalo con lo que ganes. Una derrota acaba la travesía. Conservas las fichas, pertrechos, temples, aparejos y lazos ganados.
quay-sailed-won = { $sailed } en total · { $won } con éxito
quay-set-sail = Zarpar
quay-seed-day = Semilla del día
quay-new-voyage-ends = Una travesía nueva acaba con la actual. Conservas lo que haya desbloqueado.
quay-keep-my-voyage = Seguir con la mía
quay-give-up-set = Abandonarla y zarpar
quay-give-up = ¿Abandonar?
quay-fair-seas = Mar llana
quay-step = Nivel { $step }
quay-hardship = Rigor
quay-seed-names-voyage = Una semilla nombra una travesía o un lugar: la misma semilla da la misma carta, islas y bodegas.
quay-seed = Semilla
quay-by-chance = Al azar
quay-feats = Hazañas
quay-things-do-voyage = Cosas que lograr en una travesía. Desbloquean navis, fichas y pertrechos.
quay-each-ones-build = El equipo, la ruta y el último combate de cada una.
quay-past-voyages = Otras travesías
quay-by-itself-best = Aparte · récord { $best_haul }
quay-by-itself = Aparte
quay-explore-islands = Explorar islas
quay-ride-a-hold = Recorrer bodega
quay-fight-gun-duel = Duelo a cañón
quay-played-by-itself = Se juega aparte, con el mazo de tu navi y sin pertrechos. Tu travesía queda como está.
quay-their-sea = Su mar
quay-where-place-played = Dónde están los lugares que se juegan aparte.
quay-cpu = CPU: { $level }
quay-duel-against = Duelo contra
quay-two-players-take = Dos jugadores se turnan con cualquier tecla o mando. Para un duelo a distancia, ve a En línea.

rank-deckhand = Grumete
rank-bosun = Contramaestre
rank-mate = Oficial
rank-captain = Capitán
rank-admiral = Almirante

rating = Rango: { $rank } · { $marks } de { $most }
rating-within-par = Dentro de la meta, { $par }
rating-over-par = Fuera de la meta, { $par }
rating-hits = Golpes recibidos: { $count }
rating-counters = Contragolpes: { $count }
rating-counter-land-chip = Contragolpe: acierta una ficha justo antes de que un virus ataque.

replay-stranger = un extraño
replay-duel = Duelo a cañón, { $red } vs. { $blue }
replay-practice = Ensayo:
replay-strays = En el tic { $tick } ya difiere de la grabación: las reglas cambiaron o el archivo está dañado.
replay-cut-off = Esta repetición se corta tras el tic { $tick }.
replay-versus = { $red } vs. { $blue }
replay-unplayable = No se puede reproducir: { $cause }.

replays = Repeticiones
replays-just-now = ahora mismo
replays-min-ago = hace { $minutes } min
replays-hours-ago = hace { $hours } h
replays-days-ago = hace { $days } { $days ->
        [one] día
       *[other] días
    }
replays-every-battle-recorded = Todo combate se graba. Se guardan los últimos 50 y los que fijes.
replays-pinned = { $verdict } · Fijada
replays-cut-off = cortada
replays-replay = Repetición
replays-watch = Ver
replays-unpin = Desfijar
replays-pin-keep = Fijar y conservar
replays-cannot-moved = No se puede mover: { $error }
replays-take-over-red = Controlar a { $name } (rojo)
replays-take-over-blue = Controlar a { $name } (azul)
replays-back-replay = Volver a la repetición

result-summary = Ronda { $round } · { $time } · { $hp } PV
result-ready-to-sail = ¡Ya puedes zarpar!
result-the-end = Fin
result-every-boss-sunk = ¡Ni un jefe a flote!
result-rush = { $count } de { $all } jefes en { $time }
result-your-best = tu récord
result-all-need-each = No necesitas más. Cada victoria en la escalera da fichas nuevas.
result-hull-grows-cells = ¡Tu casco crece a { $count } celdas!
result-watch-the-replay = Ver la repetición
result-advice = { $summary }. Prueba otros pertrechos, o Bonanza en Ajustes.
result-to-battle = ¡Al combate!
result-next-boss = Próximo jefe
result-next-encounter = Próximo encuentro
result-stow-your-fittings = Estibar pertrechos
result-next = Sigue: { $name }
result-play-again = Jugar otra vez
result-to-the-cabin = Al camarote
result-deck = Está en tu mazo.
result-confirm-put-deck = Confirma para añadirla a tu mazo.
result-in-your-deck = En tu mazo
result-add-to-deck = Añadir al mazo
result-a-chip = Una ficha { $rarity }. { $note }
result-aboard = A bordo
result-stow-this-fitting = Estibar pertrecho
result-does-nothing-until = No hace nada hasta que lo estibes. Confirma para abrir Estiba.
result-offered-every-draw = Se ofrece en cada reparto.
result-choose-cabin-under = Elígelo en el camarote, en Equipar.
result-temper = Tuyo por ganar sobre todo con { $habit }. Elígelo en el camarote, en Equipar.

score-red-battle = Rojo gana el combate
score-red-match = Rojo gana la partida
score-blue-battle = Azul gana el combate
score-blue-match = Azul gana la partida
score-won-battle = ¡Ganas el combate!
score-won-match = ¡Ganas la partida!
score-lost-battle = Pierdes el combate
score-lost-match = Pierdes la partida
score-standing = Rojo { $red }, Azul { $blue }, al mejor de { $most }
score-awaits-players = Esperando a los jugadores.
score-awaits-other = Esperando al otro jugador.
score-other-ready = El otro jugador está listo.

seas-sail-further = ¿Ir más allá?
seas-which-sea-of = ¿Qué mar? { $leg } de { $legs }
seas-sail-home = Volver a casa
seas-weather = Clima: { $name }. { $text }

settings = Ajustes
settings-change-what-any = Cambia lo que hace cada tecla o botón del mando.
settings-hold-shoot-let = Mantén Disparo y suelta, o púlsalo una vez para cargar y otra para disparar.
settings-charge = Carga
settings-hold = Mantener
settings-toggle = Alternar
settings-how-long-held = Cuánto espera una dirección mantenida antes de dar otro paso. Con menos cruzas antes la balsa; con más, nunca das dos pasos por error.
settings-no-wait = Sin espera
settings-ms = { $wait } ms
settings-held-step = Paso continuo
settings-shows-next-chip = Muestra tu próxima ficha junto a tu navi y raya las casillas que golpearía.
settings-chip-guide = Guía de fichas
settings-gentler-game-when = Un juego más amable cuando juegas a solas. { $gentle } Aún puedes ganar todos los premios y rangos.
settings-fair-weather = Bonanza
settings-slows-battles-play = Ralentiza los combates que juegas a solas. El rango se mide con el reloj del combate.
settings-game-speed = Velocidad
settings-volume = Volumen
settings-music = Música
settings-effects = Efectos
settings-window = Pantalla
settings-windowed = Ventana
settings-full-screen = Completa
settings-keeps-picture-from = Con Sí, la imagen no se parte. Con No, las teclas pueden responder algo antes.
settings-vsync = Vsync
settings-low-draws-plainer = Bajo dibuja una imagen más simple, mucho más rápido. Es para equipos sin tarjeta gráfica.
settings-detail = Detalle
settings-full = Alto
settings-low = Bajo
settings-size-cards-words = El tamaño de tarjetas y textos. Cada pantalla crece solo hasta donde cabe en la ventana.
settings-interface = Interfaz
settings-shake = Temblor
settings-cameras-kick-heavy = La sacudida de la cámara en golpes pesados, y sus giros en los grandes momentos.
settings-flash-hit-or = El destello de un golpe o un gran momento, el parpadeo de invencibilidad y los rayos.
settings-flash = Destellos
settings-paints-two-sides = Pinta un bando claro y otro oscuro. Las rayas y los puntos los distinguen siempre.
settings-sides = Bandos
settings-red-and-blue = Rojo y azul
settings-colour-blind = Daltonismo
settings-language = Idioma
settings-language-about = Las traducciones incluidas en el juego las hizo un modelo de lenguaje.
settings-language-system = El del sistema

stop-hold = Bodega
stop-gun-duel = Duelo a cañón
stop-event = Suceso
stop-trader = Mercader
stop-yard = Astillero
stop-walk-climb-beacon = Camina y trepa hasta la baliza. Rondan virus, y en lo más alto hay alijos de perlas.
stop-ride-through-wrecks = Recorre la bodega de un pecio y abre almejas hasta que se abra la escotilla. Evita la luz de los acechadores.
stop-two-crews-take = Dos tripulaciones se turnan a los cañones, con viento. Vence a toda la rival o tírala al mar. Los barriles rojos estallan.
stop-unlocks = Desbloquea { $name }.
stop-win-chip-or = Gana una ficha o un pertrecho. Un rango mejor da más perlas y un premio más raro.
stop-win-rare-chip = Gana una ficha singular o un pertrecho, y más perlas.
stop-win-heals-opens = Ganar te cura y abre el camino.
stop-open-every-cache = Abre todos los alijos y gana un premio singular. El reto añade un pertrecho.
stop-open-every-clam = Abre todas las almejas y gana un premio singular. El reto añade un pertrecho.
stop-duel-prize = Gana un premio singular y perlas, o pierde { $hp } PV. El reto añade un pertrecho.
stop-an-event = Un suceso
stop-somebody-or-something = Alguien o algo te espera aquí, con una decisión que tomar.
stop-a-trader = Un mercader
stop-spend-pearls-chips = Gasta perlas en fichas, pertrechos, reformas, arreglos y un casco mejor.
stop-a-repair-yard = Un astillero
stop-heal-better-hull = Cúrate, mejora el casco, o reforma o desguaza una ficha. El primer trabajo es gratis.

stowage = Estiba
stowage-ladder-takes = la escalera solo admite lo que has ganado
stowage-grows-at-sea = crece con cada mar y en los astilleros
stowage-grows-after = crece tras { $count } { $count ->
        [one] peldaño
       *[other] peldaños
    } más
stowage-cells = { $used } de { $all } celdas
stowage-take-all-off = Quitar todo
stowage-show-what-won = Ver lo ganado
stowage-show-unwon-fittings = Ver pertrechos sin ganar
stowage-keeps-what-aboard = Conserva lo que va a bordo, lo mueve para que funcione y rellena con lo del estante. No añade pertrechos singulares, pues todos tienen un precio.
stowage-free-battle-training = Combate libre, Práctica y Dos jugadores admiten cualquier pertrecho y el casco mayor.
stowage-have-no-fittings = Aún no tienes pertrechos. Se ganan en la escalera y se encuentran en las travesías.
stowage-pick-fitting-from = Toma un pertrecho del estante y colócalo en el casco.
stowage-idle = Inactivo: solo funciona { $need }.
stowage-fed-by = Se alimenta de { $names }.
stowage-feeds = Alimenta a { $fed }.
stowage-touches-nothing-can = No toca nada que pueda alimentar.
stowage-not-won-yet = Aún sin ganar: no sirve en la escalera.
stowage-needs-chip-or = Necesita una ficha o un pertrecho que le dé pie.
stowage-no-room = No hubo sitio para { $names }.
stowage-voyage-has-only = En travesía solo tienes lo que encuentras.
stowage-sticks-out-hull = Sobresale del casco. Muévelo o gíralo.
stowage-shelved = De vuelta al estante: { $names }.
stowage-hull-too-small = No cabe en este casco. El casco crece con tus victorias.
stowage-hp = PV
stowage-dealt = Causas
stowage-taken = Recibes
stowage-charge = Carga
stowage-parry = Desvío
stowage-hand = Mano
stowage-working = Activos
stowage-even-keel-leans = Sin escora. Se inclina cuando un lado pesa { $lists_at } más.
stowage-not-leaning = Aún no escora. Con { $spare } más de peso a { $side }: { $gain }

tide-far = Fila lejana
tide-middle = Fila central
tide-near = Fila cercana

tip-chips-with-medal = Las fichas con esta medalla se funden en un gran ataque, una señal, si las eliges en el orden correcto.
tip-elements = { $weakness } vence a los enemigos de { $element }, con daño ×1,5. Cada uno vence al siguiente: Salmuera → Brasa → Vendaval → Chispa → Salmuera.
tip-wind-moves-where = El viento desplaza una parábola tantas casillas como su número. La balsa pequeña de cada tarjeta ya lo tiene en cuenta.
tip-tide-floods-row = Esta ronda, la marea anega una fila. Salir del agua es lento, y la Chispa se propaga por ella.
tip-supply-crate-falls = Esta ronda cae una caja de víveres. Písala para ganar una ficha o { $supply_repair } PV.
tip-from-round-storm = Desde la ronda { $storm_round }, una tormenta desgasta a todos, y más cada ronda. Acaba pronto.
tip-booster-does-nothing = Un refuerzo solo no hace nada. Elígelo justo tras un ataque y verás crecer el número de esa tarjeta.
tip-bond = { $up } { $down } también ofrecen lazos. A diferencia del aparejo, un lazo cuesta una ficha y presta un rato los poderes de otro navi.
tip-rig = { $up } { $down } te ponen un aparejo, gratis. Potencia un tipo de ficha y cambia tu tiro cargado.
tip-star-means-about = La estrella indica que va a atacar. Una ficha o un tiro cargado que acierte ahora es un contragolpe, y lo aturde.

title-learn-the-ropes = Aprende el oficio
title-go-with-lessons = Sigue con las lecciones
title-come-aboard = Sube a bordo
title-about-your-save = Tus datos guardados

training-shoot = Disparo
training-follow-up = Enlace { $link }
training = Práctica
training-train = Practicar
training-can-change-all = Puedes cambiar todo esto desde la pausa.
training-it-does-nothing = No hace nada.
training-steps-about-at = Da pasos al azar.
training-holds-guard-raises = Mantiene la guardia, y vuelve a alzarla si se rompe.
training-guards-at-last = Alza la guardia en el último instante, y desvía siempre que las reglas lo permiten.
training-repeats = Repite tu grabación. En la práctica, { $key } la inicia y la termina.
training-the-dummy = El muñeco
training-against = Contra
training-dummy-or-any = El muñeco, o cualquier virus, que se defiende.
training-few-choose-round = Unas pocas que eliges, en bucle, o el mazo del camarote con sus repartos.
training-chips = Fichas
training-chosen = Elegidas
training-plain-and-calm = Liso y en calma
training-as-cabin = Según el camarote
training-form = Forma
training-temper-rig-or = Un temple, aparejo o lazo, puesto desde el inicio.
training-those-stowed-cabin = Los estibados en el camarote, ganados o no.
training-any-chip-or = Cualquier ficha o señal. Se usan en orden y en bucle.
training-chip = Ficha { $number }
training-the-pointer = el puntero
training-virus-fights-back = El virus se defiende
training-recording = Grabándote como muñeco: { $seconds } s
training-dummy-shimmers-cannot = El muñeco parpadea y no recibe golpes
training-dummy-has-no = El muñeco aún no tiene grabación
training-frozen-on-tick = Congelado en el tic { $tick }
training-last-hit = Último golpe
training-combo = Combo
training-best = Récord
training-total = Total
training-use-chip-see = Usa una ficha para ver sus tiempos.
training-in-ticks = { $name }, en tics
training-no-hit = sin golpe
training-hits-on = golpea en { $tick }
training-advantage = ventaja { SIGNED($ticks) }
training-timing = Preparación { $windup } · recuperación { $recover } · { $hit }

typing-seed-whole-number = Una semilla es un número entero de hasta 19 cifras.
typing-shared-deck = Mazo compartido
typing-space = Espacio
typing-erase = Borrar
typing-paste = Pegar
typing-clipboard-holds-no = No hay texto en el portapapeles.
typing-name-the-deck = Nombra el mazo
typing-search-names-descriptions = Busca en nombres y descripciones
typing-search-this-list = Busca en esta lista
typing-enter-deck-code = Escribe código de mazo
typing-paste-invite-code = Pega una invitación o escribe la dirección del anfitrión
typing-enter-relays-url = Escribe la URL de un repetidor, o nada para uno público
typing-enter-your-name = Escribe tu nombre
typing-enter-a-port = Escribe un puerto
typing-enter-seed-or = Escribe una semilla, o nada para ir al azar

verdict-damaged = Dañada
verdict-red-won = Ganó Rojo
verdict-blue-won = Ganó Azul
verdict-a-draw = Empate
verdict-unfinished = Sin terminar
verdict-won = Victoria
verdict-lost = Derrota

viewer-the-end = fin
viewer-paused = en pausa
viewer-reading = { $time } de { $length } · tic { $tick } · { $pace }
viewer-speed = Velocidad { $speed }%

wares-there-nothing-heal = No hay nada que curar.
wares-hull-as-large = El casco no puede ser más grande.
wares-no-chip-can = Ninguna ficha admite reforma.
wares-deck-keeps-at = Un mazo conserva al menos { $fewest_chips } fichas.
wares-chip-cannot-refitted = Esa ficha no admite reforma.
wares-heal = Curar
wares-heal-hp = Curar { $hp } PV
wares-maximum-hp = +{ $hp } PV máximos
wares-scrap-a-chip = Desguazar ficha
wares-refit-a-chip = Reformar ficha
wares-a-larger-hull = Un casco mayor
wares-see-others = Ver otros
wares-copies = Tu mazo tiene { $copies } de estas, y { $alike } con la letra { $letter }.
wares-cells-free = Un pertrecho. Tu casco tiene { $count } { $count ->
        [one] celda libre
       *[other] celdas libres
    }.
wares-one-chip-deck = Una ficha de tu mazo recibe una de dos mejoras, para el resto de la travesía.
wares-room-more-fittings = Sitio para más pertrechos: { $then } celdas, en vez de { $now }.
wares-heals = De { $hp } PV a { $after }, de { $max }.
wares-toughens = De { $max } a { $after }, para el resto de la travesía. Te curas otro tanto.
wares-these-go-back = Estos se retiran y se ofrecen otros tantos en su lugar.
wares-with-one-chip = Con una ficha menos, lo mejor de tu mazo vuelve antes.
wares-yard-more-jobs = Astillero: más trabajos
wares-can-still-afford-job = Aún puedes pagar un trabajo aquí, y no podrás volver.
wares-a-trader = Un mercader
wares-can-still-afford = Aún puedes comprar algo aquí, y no podrás volver.
wares-yard-one-free = Astillero: un trabajo gratis
wares-yards-job-free = El trabajo del astillero es gratis, y no podrás volver por él.
wares-take-one = Elige uno
wares-take-none = Ninguno
wares-prize-free-cannot = Tu premio es gratis, y no podrás volver por él.
wares-fitting = Pertrecho
wares-chips-carry-go = Las fichas que llevas. Sube para ver qué hace cada premio y confirma para tomarlo.
wares-chips-carry = Las fichas que llevas.
wares-fittings-have-found = Los pertrechos que has hallado.
wares-the-chart = La carta
wares-see-what-lies = Mira lo que te espera antes de elegir.
wares-sail-on = ¿Zarpar?
wares-scrap-which = ¿Cuál desguazas?
wares-refit-which = ¿Cuál reformas?
wares-cannot-refitted = No admite reforma.
wares-leaves-deck-rest = { $name } sale de tu mazo para el resto de la travesía.
wares-scrap-it-2 = ¿Desguazarla?
wares-keep-it = Conservar
wares-scrap-it = Desguazar
wares-which-upgrade = ¿Qué mejora?
wares-another-chip = Otra ficha

weapon-round-shot = Bala rasa
    .text = Estalla donde cae.
weapon-keg = Barrilete
    .text = Rebota 3 segundos, con cualquier viento.
weapon-grapeshot = Metralla
    .text = Cinco balines en abanico.
weapon-long-nine = Culebrina
    .text = Rápida y rasante. El viento apenas la mueve.
weapon-anchor = Ancla
    .text = Cae a plomo y atraviesa todo refugio.
weapon-rocket = Cohete
    .text = Va con el viento y lanza lejos a quien alcanza.
weapon-gangplank = Pasarela
    .text = Tiende un tablón donde apuntes. Tu turno sigue.
weapon-lifeline = Andarivel
    .text = Te lleva hasta donde cae. Tu turno sigue.

workshop-clip-shared = { $clip }, común
workshop-clip-is = { $clip } es { $animation }
workshop-clip-improvised = { $clip }, improvisado
workshop-panel = Casilla { $number }
workshop-body = está en su cuerpo
workshop-is-on = está en { $node }
workshop-model = { $height } casillas de alto · { $count } { $count ->
        [one] animación
       *[other] animaciones
    } · la cruz { $attach }
workshop-unsaved = sin guardar
workshop-winding-up = preparación
workshop-recovering = recuperación
workshop-free = libre
workshop-demo = Tic { $tick } de { $length } · { $doing } · daño: { $dealt } de { $all }
workshop-what-have-adjusted = Lo que has ajustado no está guardado.
workshop-leave-the-workshop = ¿Salir del taller?
workshop-leave-without-saving = Salir sin guardar
