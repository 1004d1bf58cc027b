### Brazilian Portuguese, translated by a language model.

address-address-looks-like = Um endereço é assim: 192.168.1.20, ou 192.168.1.20:{ $default_port } com a porta.
address-bad-port = A porta é um número de 1 a 65535.
unlocked-navi = { $name } (navi)
adjust-another-file-has = outro arquivo tem esse nome: conserte-o ou mova-o
adjust-cannot-be-saved = Impossível salvar { $file }: { $error }
ladder-no-encounter-ladder = nenhum encontro da escada tem chefe
sparring-partner = Um parceiro de treino, que faz o que mandam.
the-other-game-spoke-out-of-turn = O outro jogo falou fora de hora.
sunk-by-storm = a tempestade
unlocked-hardship = Provação { $step }

add-holds-models-add = contém { $count } modelos ({ $first }): adicione um de cada vez
add-holds-no-model = não contém modelo nem arquivo de conteúdo (*.ron)
add-content-file-needs = um arquivo de conteúdo precisa do que ele cita: adicione a pasta em que está
add-no-model-no = não é um modelo (.{ $endings }) nem um pacote (zip ou pasta)
add-cannot-write-in = impossível gravar em { $folder }: { $error }
add-content-folder-inside = a pasta de conteúdo está aí dentro: adicione só a pasta do pacote
add-needs-which-outside = precisa de `{ $file }`, que está fora da pasta: mova-o para dentro

dealt-charge = Tiros carregados
dealt-shots = Tiros simples
dealt-knacks = Dons
dealt-others = O resto

ending-given-up = Desistência em { $sea }.
ending-home = De { $sea } para casa.
ending-sunk-by = Naufrágio em { $sea }. Causa: { $name }.
ending-sunk = Naufrágio em { $sea }.

invite-relay-looks-like = Um relay é assim: https://relay.example.org
invite-invite-code-begins = Um código de convite começa com { $prefix }: copie-o inteiro.
invite-invite-code-cut = Este código de convite está incompleto ou errado: copie-o de novo.

network-host-has-hung = O anfitrião desligou.
network-unusable = Não é possível usar a rede: { $error }.
network-invite-no-longer = Este convite não vale mais. Um código só funciona enquanto a sala que o criou está aberta: peça outro.
network-relay-silent = Ninguém respondeu a este convite via { $relay }. Um código só funciona enquanto a sala que o criou está aberta.
network-nobody-answered-invite = Ninguém respondeu a este convite. Um código só funciona enquanto a sala que o criou está aberta, e este só na rede do anfitrião.
network-unreached = Sem acesso a { $address }: { $cause }.
network-has-no-address = não tem endereço
network-silent = Ninguém respondeu em { $address }. Confira o endereço, se o anfitrião está esperando e tem esta versão, e se o firewall dele libera a porta UDP { $port }. Ou peça um código de convite.
network-game-cannot-host = O jogo não pode hospedar em { $wanted }: { $cause }.
network-port-use-close = A porta { $port } está em uso. Feche o que a ocupa ou escolha outra.
network-no-relay = Sem acesso ao relay { $relay }. Confira sua conexão ou hospede só nesta rede.
network-no-public-relay = Sem acesso ao relay público. Confira sua conexão ou hospede só nesta rede.

online-host-began-battle = O anfitrião iniciou uma batalha não combinada.
online-spoke-out-turn = ele falou fora de hora
online-other-game-cannot = Não dá para acompanhar o outro jogo: { $cause }.
online-host-did-not-let = O anfitrião não deixou você entrar.
online-host-did-not = O anfitrião não respondeu.
online-not-hosts-invite = Este não é o código de convite do anfitrião: peça-o de novo.
online-host-lets-only = Este anfitrião só aceita quem tem o código de convite.
online-too-many-waiting = Há gente demais esperando este anfitrião: tente de novo ou peça o código de convite.
online-versions = O anfitrião tem o Tidewire { $ours } e o convidado, o { $theirs }. Os dois precisam da mesma versão.
online-match-has-two = Esta partida já tem dois jogadores. Você pode entrar para assistir.
online-duel-cannot-played = Não é possível jogar este duelo: { $cause }.
online-match-has-spectators = Esta partida já tem { $max_spectators } espectadores.
online-host-declined = O anfitrião não aceitou { $names }.
online-guest-declined = O convidado não aceitou { $names }.
online-left-match = Você saiu da partida.
online-guest = O convidado
online-host = O anfitrião
online-has-not-played = { $name } não joga há três minutos.
online-has-left = { $name } saiu.
online-connection-lost-no = A conexão caiu. { $name } não responde mais.
online-two-games-fell = Os dois jogos perderam a sincronia no tique { $tick }, e a partida foi interrompida.
online-what-guest-brings = Não é possível usar o que o convidado traz: { $cause }.
online-battle-cannot-played = Não é possível jogar esta batalha: { $cause }.
online-hosts-navi = { $navi }, do anfitrião, não é aceito: { $cause }.
online-guests-navi = { $navi }, do convidado, não é aceito: { $cause }.
online-two-games-content = O conteúdo dos dois jogos difere em { $differences }.
online-has-fittings-no = tem peças que nenhum casco comportaria assim
online-not-navi-with = não é um navi com baralho
online-does-not-start = não começa como diz o arquivo dele
online-has-deck-not = tem um baralho inválido
online-unreadable = O outro jogo enviou algo ilegível ou longo demais.

replay-battle-cannot-saved = Não foi possível salvar esta batalha em { $folder }: { $error }.
replay-replay-could-not = Não foi possível salvar a reprise.
replay-is-evidence = { $cause } A reprise foi salva como { $file }
replay-unsaved = Não foi possível salvar a reprise em { $folder }: { $error }.

save-progress = seu progresso
save-unreadable = Impossível ler { $file }: { $error }
save-too-large = { $file }: tem mais de 1 MiB
save-newer = { $file } é de um Tidewire mais novo: o formato é { $version }, e este lê o { $own }
save-from-copy = continua da última cópia boa
save-afresh = recomeça do zero
save-untouched = { $cause }. O arquivo fica como está, em { $folder }. Você pode jogar, mas sem salvar { $what }.
save-damaged = Um save está danificado ({ $cause }), então o jogo { $what }. O arquivo danificado será mantido como { $file }.kept-N.save, em { $folder }
save-gone = { $file }.save sumiu, então o jogo { $what }.
save-failed = Não foi possível salvar { $what }: { $cause }
save-damaged-kept = O save danificado foi mantido como { $file }
save-rival-kept = Outra janela ou programa salvou nesse meio-tempo. O que salvou foi mantido como { $file }
save-settings = suas opções
save-play-on = { $cause }. Pode seguir jogando
save-mended = Tudo está salvo de novo
