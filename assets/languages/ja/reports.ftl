### Japanese, translated by a language model.

address-address-looks-like = アドレスは192.168.1.20、ポート付きなら192.168.1.20:{ $default_port }の形式です。
address-bad-port = ポートは1から65535までの数です。
unlocked-navi = 水先人{ $name }
adjust-another-file-has = 同名のファイルがあります。修正するか移動してください
adjust-cannot-be-saved = { $file }を保存できません：{ $error }
ladder-no-encounter-ladder = 縄ばしごにボスのいる遭遇戦がありません
sparring-partner = 言われたとおりに動く練習相手。
the-other-game-spoke-out-of-turn = 相手から順序外の通信が届きました。
sunk-by-storm = 嵐
unlocked-hardship = 苦難{ $step }

add-holds-models-add = モデルが{ $count }個あります（{ $first }）。1つだけ追加してください
add-holds-no-model = モデルもコンテンツファイル（*.ron）もありません
add-content-file-needs = コンテンツファイルには参照先も必要です。フォルダごと追加してください
add-no-model-no = モデル（.{ $endings }）でもパック（zipかフォルダ）でもありません
add-cannot-write-in = { $folder }に書きこめません：{ $error }
add-content-folder-inside = コンテンツフォルダを含んでいます。パックのフォルダだけを追加してください
add-needs-which-outside = 必要な`{ $file }`がフォルダの外にあります。中へ移してください

dealt-charge = 溜め撃ち
dealt-shots = 通常弾
dealt-knacks = 特技
dealt-others = その他

ending-given-up = { $sea }で断念。
ending-home = { $sea }から帰港。
ending-sunk-by = { $sea }で{ $name }により沈没。
ending-sunk = { $sea }で沈没。

invite-relay-looks-like = リレーはhttps://relay.example.orgの形式です
invite-invite-code-begins = 招待コードは{ $prefix }で始まります。全体をコピーしてください。
invite-invite-code-cut = 招待コードに欠けか誤りがあります。コピーし直してください。

network-host-has-hung = ホストが切断しました。
network-unusable = ネットワークを使えません：{ $error }。
network-invite-no-longer = この招待は無効です。コードは発行元のロビーが開いている間だけ使えます。新しいコードをもらってください。
network-relay-silent = { $relay }経由では招待に応答がありません。コードは発行元のロビーが開いている間だけ使えます。
network-nobody-answered-invite = 招待に応答がありません。コードは発行元のロビーが開いている間だけ使えます。このコードはホストと同じネットワーク専用です。
network-unreached = { $address }に接続できません：{ $cause }。
network-has-no-address = アドレスがありません
network-silent = { $address }から応答がありません。アドレスが正しいか、ホストが同じバージョンで待機中か、ファイアウォールがUDPポート{ $port }を通すか確認してください。招待コードをもらう方法もあります。
network-game-cannot-host = { $wanted }でホストできません：{ $cause }。
network-port-use-close = ポート{ $port }は使用中です。使用元を閉じるか、別のポートを選んでください。
network-no-relay = リレー{ $relay }に接続できません。接続を確認するか、LAN内だけでホストしてください。
network-no-public-relay = 公開リレーに接続できません。接続を確認するか、LAN内だけでホストしてください。

online-host-began-battle = ホストが合意と違う戦闘を始めました。
online-spoke-out-turn = 順序外の通信が届きました
online-other-game-cannot = 相手のゲームと同期できません：{ $cause }。
online-host-did-not-let = ホストに参加を断られました。
online-host-did-not = ホストから応答がありません。
online-not-hosts-invite = このホストの招待コードではありません。もらい直してください。
online-host-lets-only = このホストには招待コードがないと参加できません。
online-too-many-waiting = このホストは待機者が多すぎます。やり直すか、招待コードをもらってください。
online-versions = ホストはTidewire { $ours }、ゲストは{ $theirs }です。同じバージョンが必要です。
online-match-has-two = この試合は2人そろっています。観戦なら参加できます。
online-duel-cannot-played = この砲戦はプレイできません：{ $cause }。
online-match-has-spectators = 観戦者が上限の{ $max_spectators }人に達しています。
online-host-declined = ホストが{ $names }を断りました。
online-guest-declined = ゲストが{ $names }を断りました。
online-left-match = 試合から抜けました。
online-guest = ゲスト
online-host = ホスト
online-has-not-played = { $name }が3分間操作していません。
online-has-left = { $name }が退出しました。
online-connection-lost-no = 接続が切れました。{ $name }から応答がありません。
online-two-games-fell = フレーム{ $tick }で同期がずれたため、試合を中止しました。
online-what-guest-brings = ゲストの持ちこみ内容は使えません：{ $cause }。
online-battle-cannot-played = この戦闘はプレイできません：{ $cause }。
online-hosts-navi = ホストの{ $navi }は使えません：{ $cause }。
online-guests-navi = ゲストの{ $navi }は使えません：{ $cause }。
online-two-games-content = 双方のコンテンツに違いがあります：{ $differences }。
online-has-fittings-no = どの船体にも収まらない船具の積み方です
online-not-navi-with = デッキを持つ水先人ではありません
online-does-not-start = 初期状態がファイルと違います
online-has-deck-not = デッキが規定外です
online-unreadable = 相手から、読めないか長すぎるデータが届きました。

replay-battle-cannot-saved = この戦闘を{ $folder }に保存できません：{ $error }。
replay-replay-could-not = リプレイを保存できませんでした。
replay-is-evidence = { $cause }リプレイの保存先：{ $file }
replay-unsaved = リプレイを{ $folder }に保存できません：{ $error }。

save-progress = 進行状況
save-unreadable = { $file }を読めません：{ $error }
save-too-large = { $file }：1MiBを超えています
save-newer = { $file }は新しいTidewireのものです。形式は{ $version }で、この版が読めるのは{ $own }です
save-from-copy = 最後の正常なコピーから続けます
save-afresh = 最初から始めます
save-untouched = { $cause }。ファイルは{ $folder }にそのまま残します。プレイはできますが、{ $what }は保存されません。
save-damaged = セーブが壊れているため（{ $cause }）、{ $what }。壊れたファイルは{ $folder }に{ $file }.kept-N.saveとして残します
save-gone = { $file }.saveがないため、{ $what }。
save-failed = { $what }を保存できませんでした：{ $cause }
save-damaged-kept = 壊れたセーブを{ $file }として残しました
save-rival-kept = 別のウィンドウかプログラムが先に保存しました。その内容は{ $file }として残しました
save-settings = 設定
save-play-on = { $cause }。プレイは続けられます
save-mended = すべて保存できました
