## Lists, and making one

tournament = 大会
tournaments = 大会
tournaments-yours = あなたの大会
tournaments-listed = 誰でも参加できる大会
tournament-run = 大会を開く
tournament-pitch = クラブや授業向けです。QRコードを1つ見せ、各自が名前を入力すれば始められます。アカウントは不要です。
tournament-name = 大会の名前
tournament-format = 方式
format =
    .swiss = スイス式
    .round-robin = 総当たり
    .arena = アリーナ
format-suits =
    .swiss = 毎回戦、成績の近い人どうしが対局します。
    .round-robin = 全員が全員と対局します。
    .arena = 決めた時間の間、手の空いた人からすぐ次の対局に入ります。
tournament-rounds = 回戦
tournament-minutes = 分
tournament-double = 先後を入れ替えて2回
tournament-venue = 対局の場所
venue =
    .online = オンライン
    .board = 実際の盤で
tournament-break = 次の回戦の開始
break-none = 主催者が開始
break-seconds = { $seconds }秒後
break-minutes = { $minutes }分後
tournament-brightwell = ブライトウェル定数。空欄なら、64を回戦数で割った値です。
tournament-create = 大会を作る

## Where it stands

terms-swiss = スイス式{ $rounds }回戦
terms-double = 2回総当たり
terms-arena = アリーナ{ $minutes }分
player-count = { $count }人
tournament-waiting = 開始前
tournament-over = 終了
tournament-winner = 優勝：<bdi>{ $names }</bdi>
round = { $round }回戦
round-running = 全{ $rounds }回戦中、{ $round }回戦を対局中
round-complete = 全{ $rounds }回戦中、{ $round }回戦が終了
arena-running = 開催中
arena-closing = 時間になりました。残りの対局の終了を待っています
countdown-arena = 残り時間
countdown-round = 次の回戦まで
view =
    .overview = 概要
    .standings = 順位表
    .pairings = 組み合わせ
    .table = 星取表
    .changes = 変更履歴
    .manage = 運営
    .projector = 投影用
projector-scan = 読み取って参加
projector-leave = この表示を閉じる
wall = 進行中の対局
watch = 観戦

## Taking part

tournament-invite = 参加者を招待
join-name = 参加するには名前を入力
you-entered = <bdi>{ $name }</bdi>として参加しています。
you-waiting = <bdi>{ $name }</bdi>として参加しています。このページで待つと、対局の画面に移ります。
you-play = { $board }番の盤で、<bdi>{ $name }</bdi>と対局します。あなたは{ $side }です。
you-bye = この回戦は不戦勝です。
you-absent = 最初の手を打たなかったため、組み合わせから外れています。
you-left = 棄権したため、組み合わせから外れています。
you-finished = あなたの順位：{ $count }人中{ $rank }位
come-back = 戻りました
tournament-leave = いったん棄権する
go-to-your-game = 対局へ
back-to-tournament = 大会に戻る
wait-for-game = 自分の対局を待つ

## Tables

players = 参加者
player-number = 参加者{ $number }
participation =
    .present = 参加中
    .absent = 不在
    .left = 棄権
    .withdrawn = 棄権扱い
    .removed = 除名
column-rank = 順位
column-number = 番号
column-player = 名前
column-status = 状態
column-points = 勝点
column-quotient = ブライトウェル
column-discs = 石数
column-board = 盤
column-score = 結果
standings-all = 順位表をすべて見る
tie-break-title = 同点のときの順位
tie-break = 勝ちは1点、引き分けは½点です。同点ならブライトウェル値、次に石数で決めます。ブライトウェル値は、回戦ごとに、自分の石数と相手の勝点の{ $constant }倍を足したものです。不戦勝、打たなかった回戦、棄権した人との対局では、32と自分の勝点の{ $constant }倍を足します。不戦勝は32石の勝ちです。投了、時間切れ、不戦敗は64–0とします。
tie-break-arena = 勝ちは2点、引き分けは1点です。2連勝すると、勝ちが途切れるまで得点が2倍になります。同点なら石数で決めます。投了、時間切れ、不戦敗は64–0とします。
table-key =
    .rounds = 列は回戦です。手番、相手の行番号、勝点と石数の順に示します。
    .opponents = 列は相手の行番号です。手番、勝点と石数の順に示します。
    .games = 各参加者の最近の対局です。手番、相手の行番号、勝点と石数の順に示します。
bye = 不戦勝
arena-games = 対局
pairings-none = 組み合わせはまだありません。
pairings-bye = 不戦勝：<bdi>{ $name }</bdi>
pairings-opening = すべての盤で<code>{ $moves }</code>から始めます。
score-open = 対局中
score-void = 中止
score-forfeit = { $score }（不戦）

## Files

file-csv = 順位表（<code>CSV</code>）
file-pgn = 棋譜（<code>PGN</code>）
file-ggf = 棋譜（<code>GGF</code>）
file-elo = 連盟提出用（<code>.ELO</code>）
file-country = 国
file-sender = 提出者

## Organising

start-round = { $round }回戦を開始
start-arena = アリーナを開始
undo-round = { $round }回戦を取り消す
entries-close = 受付を締め切る
entries-open = 受付を再開する
tournament-list = ロビーに載せる
tournament-unlist = ロビーから外す
add-names = 名前を1行に1人ずつ貼り付けてください。
add-players = 参加者を追加
pair-by-hand = 次の回戦を手動で組む
pair-help = 参加者の番号を、{ $black }を先にして<code>3-7, 1-2</code>のように入力します。残った1人は不戦勝です。総当たり戦で2回戦以降にこれを使うと、対戦しない組が残ることがあります。
pair-start = この組み合わせで開始
score-help = 結果を入力・訂正するには、{ $black }の石数（64石中）を入力します。両者とも来なかったときは<code>0-0</code>です。不戦勝は<code>64f</code>、不戦敗は<code>0f</code>です。
score-label = { $board }番の盤の{ $black }の石数
score-saved = 保存しました。
players-help = 名前の変更、棄権、除名、参加枠の返却は、参加者を選んで行います。
players-all = 参加者の一覧
federation-number = 連盟の登録番号
player-withdraw = 以後の回戦を棄権扱いにする
player-readmit = 復帰させる
player-remove = この参加者を除名する
remove-help = 進行中の対局は不戦敗になり、名前は隠され、順位表から外れます。相手の成績は残ります。
remove-now = 除名する
place-give = 参加枠を本人に返す
place-help = 端末を変えた人やCookieをなくした人のための機能です。本人に開いてもらうリンクができます。移るのはこの大会の参加枠だけです。
organisers = 主催者：{ $count }人
organisers-help = 非公開のリンクで、ほかの端末や人を主催者にできます。この端末をなくしたときのために、1つ控えておいてください。
link-make = リンクを作る
link-replace = リンクを作り直す
link-dismiss = リンクで主催者になったほかの人も外す
link-title = 非公開のリンク
link-for-organiser = このリンクを開いて確認した人は主催者になります。会場には見せないでください。
link-for-place = このリンクを開いて確認した人が、<bdi>{ $name }</bdi>の参加枠を引き継ぎます。使えるのは1回だけです。
link-once = 表示されるのは今回だけです。作り直すと、このリンクは使えなくなります。
confirm-organiser = このリンクで、この大会の主催者になれます。
confirm-organiser-yes = 主催者になる
confirm-place = このリンクで、この大会の<bdi>{ $name }</bdi>の参加枠を引き継げます。
confirm-place-yes = 本人です
confirm-only-watch = 観戦だけする
end-early = 大会を途中で終了する
end-help = 結果のない対局は中止になり、順位が確定します。元には戻せません。
end-now = 今すぐ終了する

## What organisers have done

changes-about = 主催者の操作を新しい順に示します。
changes-none = 主催者による変更はまだありません。
change-added = { $count }人を追加しました。
change-withdrew = <bdi>{ $name }</bdi>を棄権扱いにしました。
change-readmitted = <bdi>{ $name }</bdi>を復帰させました。
change-removed = <bdi>{ $name }</bdi>を除名しました。
change-renamed = { $number }番の名前を変更しました。現在は<bdi>{ $name }</bdi>です。
change-place = <bdi>{ $name }</bdi>の参加枠を別の端末に移しました。
change-opened = 受付を再開しました。
change-closed = 受付を締め切りました。
change-listed = 大会をロビーに載せました。
change-unlisted = 大会をロビーから外しました。
change-started = { $round }回戦を開始しました。
change-started-arena = アリーナを開始しました。
change-by-hand = { $round }回戦を手動の組み合わせで開始しました。
change-undid = { $round }回戦を取り消しました。
change-scored = { $round }回戦の{ $board }番の盤に{ $after }と入力しました。
change-corrected = { $round }回戦の{ $board }番の盤を{ $before }から{ $after }に訂正しました。
change-ended = 大会を途中で終了しました。
change-organiser = リンクから主催者が1人加わりました。
change-dismissed = リンクで加わった主催者を外しました。

## Refusals

problem-no-tournament = このアドレスに大会はありません。期限切れか削除済み、またはリンクが途中で切れている可能性があります。
problem-tournaments = 終了していない大会が上限の{ $limit }件あります。
problem-engine-closed-title = 対局中は使えません
problem-engine-closed = 持ち時間のある大会やレート戦の対局中です。終局まで、解析、振り返り、コンピューターとの対局は使えません。
problem-tournament-name = 大会の名前を{ $limit }文字以内で入力してください。
problem-arena-online = アリーナはオンラインでのみ開けます。
problem-range =
    .rounds = 回戦数は{ $least }〜{ $most }で入力してください。
    .minutes = アリーナの時間は{ $least }〜{ $most }分で入力してください。
    .brightwell = ブライトウェル定数は{ $least }〜{ $most }の数で入力してください。
    .break = 休憩は{ $least }〜{ $most }秒で入力してください。
    .player = 参加者を{ $least }〜{ $most }の番号で指定してください。
    .round = 回戦を{ $least }〜{ $most }の番号で指定してください。
    .black = 結果は{ $black }の石数を{ $least }〜{ $most }で入力してください。
    .federation = 連盟の登録番号は{ $least }〜{ $most }の数字で入力してください。
refused-not-organiser = その操作ができるのは、この大会の主催者だけです。
refused-not-entered = この大会には参加していません。
refused-tournament-over = この大会は終了しました。
refused-entries-closed = 受付は締め切られました。主催者は再開できます。
refused-tournament-full = この大会の定員は{ $limit }人です。
refused-schedule-fixed = 総当たり戦が始まっていて、これ以上参加者を加えられません。
refused-no-name = 名前を入力してください。
refused-name-taken = 「<bdi>{ $name }</bdi>」という参加者がすでにいます。区別できる名前にしてください。本人なら、主催者に参加枠を返してもらってください。
refused-excluded = 主催者があなたをこの大会から外しました。復帰させられるのは主催者だけです。
refused-vacant = その参加枠には、もう誰もいません。
refused-no-player = { $number }番の参加者はいません。
refused-federation-taken = その登録番号は{ $number }番の参加者が使っています。
refused-board-only = オンラインの大会には、各自がリンクから参加します。
refused-arena = アリーナに回戦はありません。手の空いた人から組まれます。
refused-wrong-round = 次は{ $round }回戦です。ほかの主催者が先に操作したのかもしれません。
refused-round-unfinished = 次の回戦には、あと{ $count }局の結果が必要です。
refused-round-begun = その回戦は始まっているため、取り消せません。結果の訂正はできます。
refused-too-few = 開始には2人以上の参加者が必要です。
refused-no-board = その回戦に、その番号の盤はありません。
refused-paired-twice = { $number }番が2回入っています。
refused-not-present = { $number }番は不在か棄権中です。先に復帰させてください。
refused-left-out = 不戦勝にできるのは1人だけです。次の番号が残っています：{ $numbers }
refused-bad-link = このリンクは間違っているか、使用済みか、作り直されています。主催者に新しいリンクをもらってください。
refused-organisers = 主催者は{ $limit }人までです。
refused-has-place = この大会では、すでに別の名前で対局しています。
list-bad-name = { $line }行目：{ $cause }
list-twice = { $first }行目と{ $second }行目がどちらも「<bdi>{ $name }</bdi>」です。区別できる名前にしてください。
list-not-a-pair = 「<bdi>{ $text }</bdi>」は<code>3-7</code>のような番号の組ではありません。
