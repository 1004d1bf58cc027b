### Japanese, translated by a language model.
### Other fixed words: raft いかだ, panel マス, hull 船体, deck (of chips) デッキ, deck (underfoot) 甲板, hand 手札,
### ladder 縄ばしご, rung 段, voyage 航海, sea 海域, hardship 苦難, hold (of a wreck) 船倉, cache 宝箱, clam 貝,
### lurker ヌシ, beacon 灯標, gun duel 砲戦, hand (crew member) 船員, yard ドック, trader 商人, cabin 船室,
### quay 波止場, replay リプレイ, pack パック, seed シード, dummy かかし, sink (defeat) 撃沈 or 沈める,
### row 横列, column 縦列, cell 区画, shield シールド, knack 特技, a drawn battle 引き分け, the Static 雑音の海.

term-advantage = 硬直差
    .forms = 硬直差
    .meaning = 訓練で表示。命中後、自分の水先人が相手より何フレーム早く動けるか。

term-barrier = 障壁
    .forms = 障壁
    .meaning = 合計がその数値に達するまで、攻撃を丸ごと防ぐ。新しいシールドを張ると前のものは消える。

term-blade = 刃物
    .forms = 刃物
    .meaning = 旗札の種類。振って使う。特定の種類を強める動力や船具がある。

term-block = ブロック
    .forms = ブロック
    .meaning = 構えたガードで攻撃を受けること。ダメージは半分。

term-bond = 絆
    .forms = 絆
    .meaning = 倒した水先人が貸してくれる形態。札選びで同じ属性の旗札を1枚手放すと、{ $bond_rounds }ラウンドの間、その溜め撃ちと特技を使える。

term-booster = 増幅札
    .forms = 増幅札
    .meaning = 直前に選んだ攻撃を強める旗札。単独では効果がない。

term-bow-stern-and-keel = 船首・船尾・竜骨
    .forms = 船首, 船尾, 竜骨
    .meaning = 船体の右端、左端、中央の横列。そこでしか働かない船具もある。

term-brine = 海水
    .forms = 海水
    .meaning = 属性のひとつ。火炎の相手に1.5倍のダメージ。電光からは1.5倍を受ける。

term-cast = 召喚
    .forms = 召喚
    .meaning = 旗札の種類。呼び出して使う。特定の種類を強める動力や船具がある。

term-charge-shot = 溜め撃ち
    .forms = 溜め撃ち, 溜め
    .meaning = 射撃を{ $charge_time }押し続けて離す。通常弾よりずっと強く、カウンターも取れる。

term-chip = 旗札
    .forms = { "" }
    .meaning = 攻撃や補助の札。選んだ順に1回ずつ使う。次の札選びで補充できる。

term-claim = 占領
    .forms = 占領
    .meaning = 敵のマスがしばらく自分のものになり、より近くに立てる。

term-combo = コンボ
    .forms = コンボ
    .meaning = 緑の輪が縮む間に射撃を押すと、攻撃がもう一撃つながる。

term-cost = コスト
    .forms = コスト
    .meaning = 旗札がデッキの予算に占める分。{ $deck_size }枚で合計{ $deck_budget }まで。使うときには何も払わない。

term-counter = カウンター
    .forms = カウンター
    .meaning = 船食いのそばに星が出ている間に、旗札か溜め撃ちを当てること。敵は気絶して技を失い、ゲージが一気に増える。

term-cracked = ひび割れ
    .forms = ひび割れ
    .meaning = 乗っていた者が離れると穴になるマス。

term-crate = 木箱
    .forms = 木箱
    .meaning = マスの上にある、戦う者以外のすべて。敵味方どちらの弾も寄せ波も止める。

term-current = 潮流
    .forms = 潮流
    .meaning = 乗った者を、まもなく流れの向きへ運ぶマス。

term-damage = ダメージ
    .forms = ダメージ
    .meaning = 1回の命中で減るHP。8×4は8が4回。60 / 20は、爆発の中心と端など、別々の命中を表す。

term-dare = 腕試し
    .forms = 腕試し
    .meaning = 寄り道先に着いたとき選べる、厳しい条件。達成すれば船具を得て、失敗すればHPを失う。

term-draw = 札選び
    .forms = { "" }
    .meaning = 各ラウンドの前の小休止。{ $hand }枚ほどの手札から旗札を選ぶ。選ばなかった分は次回に残る。

term-ember = 火炎
    .forms = 火炎
    .meaning = 属性のひとつ。疾風の相手に1.5倍のダメージ。海水からは1.5倍を受ける。草地では2倍のダメージ。

term-feat = 功績
    .forms = 功績
    .meaning = 航海中に達成する課題。水先人、旗札、船具が解放される。一覧は航海日誌にある。

term-fitting = 船具
    .forms = 船具
    .meaning = 船体に積んでおくと、ひとりでに働く道具。

term-flinch = ひるみ
    .forms = ひるみ, ひるま, ひるむ
    .meaning = 攻撃を受けて一瞬よろけること。攻撃は中断され、溜めも消える。

term-floating = 浮遊
    .forms = 浮遊
    .meaning = 穴を越え、機雷とあらゆるマスの効果を無視する。風に流される。

term-flooded = 浸水
    .forms = 浸水
    .meaning = 出るのに時間がかかるマス。電光が当たると、つながった水の全体に広がる。

term-form = 形態
    .forms = 形態
    .meaning = 気質、動力、絆の総称。どれも溜め撃ちと見た目を変える。それぞれ1つずつ身につけられる。

term-gale = 疾風
    .forms = 疾風
    .meaning = 属性のひとつ。電光の相手に1.5倍のダメージ。火炎からは1.5倍を受ける。

term-gap = 穴
    .forms = 穴
    .meaning = 抜け落ちたマス。だれも立てず、寄せ波も止まる。時間がたつと元に戻る。

term-gauge = ゲージ
    .forms = ゲージ
    .meaning = 画面上部のバー。{ $gauge_time }で満ちる。満ちたら新しい旗札を選べる。

term-grass = 草地
    .forms = 草地
    .meaning = 少しずつ回復するマス。ここでは火炎のダメージが2倍になり、草は燃えてなくなる。

term-guard = ガード
    .forms = ガード
    .meaning = ガードを押している間はダメージが半分になり、ひるまない。{ $guard_strength }防ぐと破れる。

term-gun = 銃砲
    .forms = 銃砲
    .meaning = 旗札の種類。撃って使う。特定の種類を強める動力や船具がある。

term-heavy = 重撃
    .forms = 重撃
    .meaning = 重撃は気絶を解く。重撃を受けた水先人は{ $shimmer_time }の間ダメージを受けない。

term-hoist = 掲揚
    .forms = 掲揚
    .meaning = 札選びで選んで掲げる旗札の組。同じ名前、同じ文字、または昇順に続く文字で{ $hoisted }枚まで。使い残しの旗札と入れ替わる。

term-invincible = 無敵
    .forms = 無敵
    .meaning = どんな攻撃も効かない。

term-invisible = 透明
    .forms = 透明
    .meaning = 攻撃がすり抜け、追尾もされない。攻撃すると解ける。

term-jam = 妨害
    .forms = 妨害
    .meaning = 旗札を使えない。

term-letter = 文字
    .forms = 文字
    .meaning = どの旗札にも、旗の上に1つある。同じ文字や連続する文字の旗札は一緒に選べる。*はどの文字にもなる。

term-list = 傾斜
    .forms = 傾斜
    .meaning = 片側が{ $lists_at }重いと船体が傾く。どちら向きにも利点と代償がある。

term-lob = 曲射
    .forms = 曲射
    .meaning = あらゆる物の上を飛び越える。落ちる場所は風でずれる。

term-mine = 機雷
    .forms = 機雷
    .meaning = 敵が踏むまでマスに残る。

term-narrow-escape = 間一髪
    .forms = 間一髪
    .meaning = 黄色い輪が閉じる寸前に、そのマスから出ること。

term-navi = 水先人
    .forms = 水先人
    .meaning = 航路を守る案内役。あなたもその1人。

term-par = 基準タイム
    .forms = 基準タイム
    .meaning = この時間内に勝つと、タイムのメダルがすべてもらえる。

term-parry = パリィ
    .forms = パリィ
    .meaning = 攻撃が当たる瞬間にガードすること。攻撃を無効にし、前後{ $parry_reach }マス以内の攻撃者を気絶させる。

term-pearl = 真珠
    .forms = 真珠
    .meaning = 航海中のお金。評価が高いほど多くもらえ、残りの半分は次の航海へ持ち越せる。

term-plain-shot = 通常弾
    .forms = 通常弾
    .meaning = 射撃を短く押すと、自分の横列に{ $shot_damage }ダメージ。何度でも撃てる。

term-plating = 装甲
    .forms = 装甲
    .meaning = その数値未満の攻撃をすべて防ぐ。それ以上の攻撃は通り、装甲もはがれる。

term-poison = ヘドロ
    .forms = ヘドロ
    .meaning = 乗った者のHPを奪い続けるマス。

term-push-and-pull = 押し出しと引き寄せ
    .forms = 押し出, 押し出し, 引き寄せ
    .meaning = 相手を1マス遠ざける、または近づける。

term-rarity = レア度
    .forms = 並品, 良品, 逸品
    .meaning = 並品、良品、逸品の3段階。評価が高いほど珍しい旗札が手に入り、商人の売値も高い。

term-rating = 評価
    .forms = 評価
    .meaning = 下から水夫、甲板長、航海士、船長、提督。速さ、被弾の少なさ、カウンターのメダルの合計で決まる。

term-reach = 範囲
    .forms = { "" }
    .meaning = カードにある小さないかだの図。赤い点が自分、青い四角が敵。黄色のマスには当たり、薄い色には当たることがあり、緑のマスは変化する。

term-refit = 改装
    .forms = 改装
    .meaning = 旗札1枚を、その航海の間だけ強化する。

term-reflector = 反射板
    .forms = 反射板
    .meaning = あらゆる攻撃を防ぎ、はね返す。

term-rig = 動力
    .forms = 動力
    .meaning = 札選びで、代償なしに装着できる形態。溜め撃ちが変わり、1種類の旗札が強くなる。弱点を突かれると外れる。

term-root = 足止め
    .forms = 足止め
    .meaning = 移動できない。

term-signal = 信号
    .forms = 信号
    .meaning = 特定の旗札を正しい順に選ぶと、合わさって1つの大技になる。手札ではメダルが目印。

term-slick = 滑走
    .forms = 滑走
    .meaning = 滑りやすいマス。踏みこむとそのまま滑っていく。

term-slow = 鈍足
    .forms = 鈍足
    .meaning = 移動に2倍の時間がかかる。

term-spark = 電光
    .forms = 電光
    .meaning = 属性のひとつ。海水の相手に1.5倍のダメージ。疾風からは1.5倍を受ける。水を伝って広がる。

term-steadfast = 不屈
    .forms = 不屈
    .meaning = 決してひるまない。カウンターや気絶では止まる。

term-storm = 嵐
    .forms = 嵐
    .meaning = ラウンド{ $storm_round }から雷が全員のHPを削り、ラウンドごとに激しくなる。

term-stowage = 積み付け
    .forms = 積み付け
    .meaning = 船具を詰めこむ船体の図面。積んである船具だけが働く。

term-stun = 気絶
    .forms = 気絶
    .meaning = { $stun_time }の間、行動できない。ボスはその半分。

term-supply-crate = 補給箱
    .forms = 補給箱
    .meaning = 印のマスに落ちてくる。踏むと旗札1枚か{ $repair }HPが手に入る。

term-temper = 気質
    .forms = 気質
    .meaning = 最初から身につけている形態。属性、溜め撃ち、特技を与える。

term-thrown = 投てき
    .forms = 投てき
    .meaning = 旗札の種類。投げて使う。特定の種類を強める動力や船具がある。

term-tick = フレーム
    .forms = フレーム
    .meaning = 戦闘の時間の最小単位。1秒は{ $ticks }フレーム。

term-tide = 満ち潮
    .forms = 満ち潮
    .meaning = そのラウンドの間、横列1つを浸水させる。

term-toss = 打ち上げ
    .forms = 打ち上げ
    .meaning = 宙に飛ばされ、何もできない。

term-trait = 特性
    .forms = 特性
    .meaning = 敵が持つ追加の能力。敵のHPのそばにバッジが出る。

term-trap = ワナ
    .forms = ワナ
    .meaning = 次に受ける攻撃を防ぎ、反撃する。

term-venom = 毒
    .forms = 毒
    .meaning = 合計がその数値になるまで、毎秒{ $venom_rate }HPを奪う。

term-virus = 船食い
    .forms = 船食い
    .meaning = この海で襲ってくる生き物の総称。すべて沈めれば勝ち。

term-ward = 加護
    .forms = 加護
    .meaning = 受けるダメージがすべて半分になるマス。

term-wave = 寄せ波
    .forms = 寄せ波
    .meaning = 穴か木箱にぶつかるまで、全員を巻きこんで甲板を走る。

term-weakness = 弱点
    .forms = 弱点
    .meaning = 海水は火炎に、火炎は疾風に、疾風は電光に、電光は海水に強い。弱点を突くとダメージは1.5倍。

term-wind = 風
    .forms = 風力, 風向き, 追い風, 向かい風, 風がある, 無風
    .meaning = ラウンドごとに変わる。風力の分だけ曲射の落ちる場所をずらし、浮遊する者を流す。

term-wind-up-and-recovery = 予備動作と硬直
    .forms = 予備動作, 硬直
    .meaning = 攻撃が出るまでの時間と、出たあと再び動けるまでの時間。

term-yellow-ring = 黄色い輪
    .forms = 黄色い輪
    .meaning = 輪が閉じると、そのマスに攻撃が来る。すぐに離れること。
