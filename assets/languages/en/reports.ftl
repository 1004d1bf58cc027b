### What is logged, saved or sent to another game. That is done in English, and a player sees it in their own
### language. The English may have no variants and no two variables in a row, since it is read back by matching.
### A `$cause`, `$name`, `$sea` or `$what` is translated too. No value is a number, so none has a plural.

address-address-looks-like = An address looks like 192.168.1.20, or 192.168.1.20:{ $default_port } with its port.
address-bad-port = A port is a number from 1 to 65535.
unlocked-navi = the navi { $name }
adjust-another-file-has = another file has that name: mend or move it
adjust-cannot-be-saved = { $file } cannot be saved: { $error }
ladder-no-encounter-ladder = no encounter on the ladder has a boss
sparring-partner = A sparring partner, which does as it is told.
the-other-game-spoke-out-of-turn = The other game spoke out of turn.
sunk-by-storm = the storm
unlocked-hardship = Hardship step { $step }

add-holds-models-add = it holds { $count } models ({ $first }): add one of them by itself
add-holds-no-model = it holds no model, and no content file (*.ron)
add-content-file-needs = a content file needs what it names: add the folder that it is in
add-no-model-no = it is no model (.{ $endings }) and no pack (a zip or a folder)
add-cannot-write-in = cannot write in { $folder }: { $error }
add-content-folder-inside = the content folder is inside it: add only the pack's own folder
add-needs-which-outside = it needs `{ $file }`, which is outside its folder: move that in

dealt-charge = Charge shots
dealt-shots = Plain shots
dealt-knacks = Knacks
dealt-others = All else

ending-given-up = Given up in { $sea }.
ending-home = Came home from { $sea }.
ending-sunk-by = Sunk by { $name } in { $sea }.
ending-sunk = Sunk in { $sea }.

invite-relay-looks-like = A relay looks like https://relay.example.org
invite-invite-code-begins = An invite code begins with { $prefix }: copy all of it.
invite-invite-code-cut = This invite code is cut short or mistyped: copy it again.

network-host-has-hung = The host has hung up.
network-unusable = The network cannot be used: { $error }.
network-invite-no-longer = This invite is no longer good. A code works only while the lobby that made it is open: ask for a new one.
network-relay-silent = Nobody answered this invite through { $relay }. A code works only while the lobby that made it is open.
network-nobody-answered-invite = Nobody answered this invite. A code works only while the lobby that made it is open, and this one only on the host's own network.
network-unreached = { $address } cannot be reached: { $cause }.
network-has-no-address = it has no address
network-silent = Nobody answered at { $address }. Check the address, that the host is waiting and has this version, and that its firewall lets UDP port { $port } through. Or ask for an invite code.
network-game-cannot-host = The game cannot host at { $wanted }: { $cause }.
network-port-use-close = Port { $port } is in use. Close what has it, or choose another port.
network-no-relay = The relay { $relay } cannot be reached. Check your connection, or host on this network only.
network-no-public-relay = The public relay cannot be reached. Check your connection, or host on this network only.

online-host-began-battle = The host began a battle that was not agreed.
online-spoke-out-turn = it spoke out of turn
online-other-game-cannot = The other game cannot be followed: { $cause }.
online-host-did-not-let = The host did not let you in.
online-host-did-not = The host did not answer.
online-not-hosts-invite = This is not the host's invite code: ask for it again.
online-host-lets-only = This host lets in only those who have its invite code.
online-too-many-waiting = Too many are waiting for this host: try again, or ask for its invite code.
online-versions = The host has Tidewire { $ours } and the guest has { $theirs }. Both need the same version.
online-match-has-two = This match has its two players. You can join it as a spectator.
online-duel-cannot-played = This duel cannot be played: { $cause }.
online-match-has-spectators = This match has its { $max_spectators } spectators.
online-host-declined = The host did not accept { $names }.
online-guest-declined = The guest did not accept { $names }.
online-left-match = You left the match.
online-guest = The guest
online-host = The host
online-has-not-played = { $name } has not played for three minutes.
online-has-left = { $name } has left.
online-connection-lost-no = The connection is lost. { $name } no longer answers.
online-two-games-fell = The two games fell out of step at tick { $tick }, so the match is stopped.
online-what-guest-brings = What the guest brings cannot be used: { $cause }.
online-battle-cannot-played = This battle cannot be played: { $cause }.
online-hosts-navi = The host's { $navi } is refused: { $cause }.
online-guests-navi = The guest's { $navi } is refused: { $cause }.
online-two-games-content = The two games' content differs in { $differences }.
online-has-fittings-no = it has fittings that no hull could hold so
online-not-navi-with = it is not a navi with a deck
online-does-not-start = it does not start as its file says
online-has-deck-not = it has a deck that is not legal
online-unreadable = The other game sent something unreadable, or too long.

replay-battle-cannot-saved = This battle cannot be saved in { $folder }: { $error }.
replay-replay-could-not = The replay could not be saved.
replay-is-evidence = { $cause } The replay is saved as { $file }
replay-unsaved = The replay cannot be saved in { $folder }: { $error }.

save-progress = progress
save-unreadable = { $file } cannot be read: { $error }
save-too-large = { $file }: it is larger than 1 MiB
save-newer = { $file } is from a newer Tidewire: its format is { $version }, and this one reads { $own }
save-from-copy = goes on from the last good copy
save-afresh = starts afresh
save-untouched = { $cause }. It stays as it is, in { $folder }. You can play, but your { $what } will not be saved.
save-damaged = A save is damaged ({ $cause }), so the game { $what }. The damaged file will be kept as { $file }.kept-N.save, in { $folder }
save-gone = { $file }.save is gone, so the game { $what }.
save-failed = Your { $what } could not be saved: { $cause }
save-damaged-kept = The damaged save is kept as { $file }
save-rival-kept = Another window or program has saved meanwhile. What it saved is kept as { $file }
save-settings = settings
save-play-on = { $cause }. You can play on
save-mended = Everything is saved again
