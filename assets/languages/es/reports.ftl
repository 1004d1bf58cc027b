### Spanish, translated by a language model.

address-address-looks-like = Una dirección es como 192.168.1.20, o 192.168.1.20:{ $default_port } con su puerto.
address-bad-port = Un puerto es un número de 1 a 65535.
unlocked-navi = { $name } (navi)
adjust-another-file-has = otro archivo tiene ese nombre: corrígelo o muévelo
adjust-cannot-be-saved = No se puede guardar { $file }: { $error }
ladder-no-encounter-ladder = ningún encuentro de la escalera tiene jefe
sparring-partner = Un compañero de práctica, que hace lo que le mandan.
the-other-game-spoke-out-of-turn = El otro juego habló fuera de turno.
sunk-by-storm = la tormenta
unlocked-hardship = Rigor { $step }

add-holds-models-add = contiene { $count } modelos ({ $first }): añade solo uno de ellos
add-holds-no-model = no contiene modelos ni archivos de contenido (*.ron)
add-content-file-needs = un archivo de contenido necesita lo que nombra: añade la carpeta en que está
add-no-model-no = no es un modelo (.{ $endings }) ni un paquete (un zip o una carpeta)
add-cannot-write-in = no se puede escribir en { $folder }: { $error }
add-content-folder-inside = la carpeta de contenido está dentro: añade solo la carpeta del paquete
add-needs-which-outside = necesita `{ $file }`, que está fuera de su carpeta: muévelo adentro

dealt-charge = Tiros cargados
dealt-shots = Tiros simples
dealt-knacks = Mañas
dealt-others = Lo demás

ending-given-up = Abandonaste en { $sea }.
ending-home = Volviste a casa desde { $sea }.
ending-sunk-by = Te hundió { $name } en { $sea }.
ending-sunk = Te hundiste en { $sea }.

invite-relay-looks-like = Un repetidor es como https://relay.example.org
invite-invite-code-begins = Un código de invitación empieza por { $prefix }: cópialo entero.
invite-invite-code-cut = Esta invitación está incompleta o mal escrita: cópiala de nuevo.

network-host-has-hung = El anfitrión ha colgado.
network-unusable = No se puede usar la red: { $error }.
network-invite-no-longer = Esta invitación ya no vale. Un código solo sirve mientras sigue abierta la sala que lo creó: pide otro.
network-relay-silent = Nadie respondió a esta invitación mediante { $relay }. Un código solo sirve mientras sigue abierta la sala que lo creó.
network-nobody-answered-invite = Nadie respondió a esta invitación. Un código solo sirve mientras sigue abierta la sala que lo creó, y este, solo en la red del anfitrión.
network-unreached = No hay conexión con { $address }: { $cause }.
network-has-no-address = no tiene dirección
network-silent = Nadie respondió en { $address }. Comprueba la dirección, que el anfitrión esté esperando y tenga esta versión, y que su cortafuegos deje pasar el puerto UDP { $port }. O pide un código de invitación.
network-game-cannot-host = No se puede crear la partida en { $wanted }: { $cause }.
network-port-use-close = El puerto { $port } está en uso. Cierra lo que lo ocupa o elige otro.
network-no-relay = No se llega al repetidor { $relay }. Revisa tu conexión o crea la partida solo en esta red.
network-no-public-relay = No se llega al repetidor público. Revisa tu conexión o crea la partida solo en esta red.

online-host-began-battle = El anfitrión inició un combate no acordado.
online-spoke-out-turn = habló fuera de turno
online-other-game-cannot = No se puede seguir al otro juego: { $cause }.
online-host-did-not-let = El anfitrión no te dejó entrar.
online-host-did-not = El anfitrión no respondió.
online-not-hosts-invite = Este no es el código de invitación del anfitrión: pídelo de nuevo.
online-host-lets-only = Este anfitrión solo admite a quien tenga su código de invitación.
online-too-many-waiting = Demasiados esperan a este anfitrión: reinténtalo o pide su código de invitación.
online-versions = El anfitrión tiene Tidewire { $ours } y el invitado, { $theirs }. Ambos necesitan la misma versión.
online-match-has-two = Esta partida ya tiene sus dos jugadores. Puedes entrar a mirar.
online-duel-cannot-played = No se puede jugar este duelo: { $cause }.
online-match-has-spectators = Esta partida ya tiene { $max_spectators } espectadores.
online-host-declined = El anfitrión no aceptó { $names }.
online-guest-declined = El invitado no aceptó { $names }.
online-left-match = Saliste de la partida.
online-guest = El invitado
online-host = El anfitrión
online-has-not-played = { $name } lleva tres minutos sin jugar.
online-has-left = { $name } se ha ido.
online-connection-lost-no = Se perdió la conexión. { $name } ya no responde.
online-two-games-fell = Los dos juegos se desincronizaron en el tic { $tick }, así que la partida se detiene.
online-what-guest-brings = No se puede usar lo que trae el invitado: { $cause }.
online-battle-cannot-played = No se puede jugar este combate: { $cause }.
online-hosts-navi = Se rechaza a { $navi }, del anfitrión: { $cause }.
online-guests-navi = Se rechaza a { $navi }, del invitado: { $cause }.
online-two-games-content = El contenido de ambos juegos difiere en { $differences }.
online-has-fittings-no = lleva pertrechos que no caben así en ningún casco
online-not-navi-with = no es un navi con mazo
online-does-not-start = no empieza como dice su archivo
online-has-deck-not = tiene un mazo no válido
online-unreadable = El otro juego envió algo ilegible o demasiado largo.

replay-battle-cannot-saved = No se puede guardar este combate en { $folder }: { $error }.
replay-replay-could-not = No se pudo guardar la repetición.
replay-is-evidence = { $cause } La repetición se guardó como { $file }
replay-unsaved = No se puede guardar la repetición en { $folder }: { $error }.

save-progress = tu progreso
save-unreadable = No se puede leer { $file }: { $error }
save-too-large = { $file }: ocupa más de 1 MiB
save-newer = { $file } es de un Tidewire más nuevo: su formato es el { $version }, y este lee el { $own }
save-from-copy = sigue desde la última copia buena
save-afresh = empieza de cero
save-untouched = { $cause }. Se queda como está, en { $folder }. Puedes jugar, pero el juego no guardará { $what }.
save-damaged = Hay datos guardados dañados ({ $cause }), así que el juego { $what }. El archivo dañado se conservará como { $file }.kept-N.save, en { $folder }
save-gone = Falta { $file }.save, así que el juego { $what }.
save-failed = El juego no pudo guardar { $what }: { $cause }
save-damaged-kept = El archivo dañado se conserva como { $file }
save-rival-kept = Otra ventana u otro programa guardó entretanto. Lo que guardó se conserva como { $file }
save-settings = tus ajustes
save-play-on = { $cause }. Puedes seguir jugando
save-mended = Todo vuelve a estar guardado
