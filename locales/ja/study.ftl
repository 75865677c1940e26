### The analysis board, the position editor, reviews and importing.
### Written by a language model, and not yet checked by a native speaker.

## The analysis board

analysis = 解析
analysis-after = { $number }手目 { $square } の後
analysis-preview = リバーシの局面
analysis-preview-opening = リバーシの局面：{ $opening }
analysis-description = { $moves }手目まで進んで{ $score }。すべての手の評価値付き。
analysis-start = 開始局面です。
analysis-exact = 完全読み
analysis-depth = 推定値（{ $depth }手読み）
analysis-best = 最善手は<b>{ $square }</b>で、評価値は{ $value }です。
analysis-best-line = 最善進行：
analysis-every-move = すべての合法手
analysis-value-help = 評価値は、手番側が何石差で勝つ（+）か負ける（−）かの見込みです。
analysis-over = 終局です
analysis-play = ここから対局
analysis-stable-show = 確定石を表示
analysis-stable-hide = 確定石を隠す
analysis-turn = 盤を回す
analysis-mirror = 盤を反転
analysis-edit = この局面を編集
analysis-help = どちらの手も打てます。前の局面で別の手を打つと変化になります。すべてアドレスに入るのでそのまま共有でき、ブラウザの「戻る」で変更を取り消せます。

## The editor

editor = 局面を作る
editor-help = マスを押すたびに、空き、{ $black }、{ $white }の順に変わります。
editor-now-disc = { $square }を{ $side }にしました。
editor-now-empty = { $square }を空きにしました。
editor-turn = 手番
editor-standard = 初期配置
editor-clear = すべて消す
editor-type = または盤面の文字列を入力
editor-set = 反映

## Waiting for a review

progress-heading = { $players }を解析中
progress-queued = エンジンの順番待ちです。現在{ $place }番目です。
progress-working = { $total }局面中{ $done }局面を評価しました。
progress-wait = 解析の完了を待つ

## A review

review-heading = 振り返り
review-title = { $players }の振り返り
review-title-move = { $number }手目 { $square }
review-preview = リバーシの振り返り：{ $players }
review-description = { $score }勝敗の分かれ目を見てみましょう。
review-move = { $number }手目：{ $side } { $square }
review-start = 開始局面
review-cost = { $discs }石の損です。
review-cost-about = 約{ $discs }石の損です。
# $loss is $discs as it is written.
review-close =
    { $discs ->
       *[other] 最善手{ $best }に近い手で、損は{ $loss }石です。
    }
review-best = 最善手です。
review-best-found = エンジンが見つけた中で最善の手です。
review-given = この手は開始時に決められていたため、評価の対象外です。
review-your-moments = あなたの勝負どころ
review-moments = 勝負どころ
review-moment = 勝負どころ { $number }/{ $total }
review-next-moment = 次の勝負どころ
review-no-moments = 評価の対象になるほど損をした手はありません。手順を進めるか、「解析」で別の手を試してください。
review-show = 盤で見る
review-show-better = より良い手を見る
review-line-played = { $square }の後の進行
review-line-best = { $square }ならこの進行
review-star = 星印はより良い手（{ $square }）です。
review-marks = 点線の枠は{ $squares }を示します。
review-both-sides = 両者
review-given-count = 評価しない指定の序盤手数
review-retry-move = より良い手を探す
review-average = 1手あたりの損（石）
review-strength = この対局の棋力
review-strength-range = { $least }〜{ $most }
review-strength-note = 一局でわかることは限られます。10人中9人がこの範囲に入ります。
review-finders = レート{ $rating }の人の約{ $percent }%が、より良い手を見つけます。
review-finders-own = あなたと同じ棋力（{ $rating }）の人の約{ $percent }%が、より良い手を見つけます。
review-threshold = { $discs }石以上
review-all = すべての手
review-all-help = 形勢は、その手の後に{ $black }が見込める最終石差です。=の付いた値は完全読み、ほかは推定値です。損が小さくても、最善進行での勝敗が変わる手は悪手とします。
review-column-move = 手
review-column-best = 最善
review-column-lost = 損
review-column-advantage = 形勢
exact = 完全読み
grade =
    .inaccuracy = 疑問手
    .mistake = 悪手
    .blunder = 大悪手
graph = 各手の後の形勢。同じ数値が手の一覧にもあります。
graph-point = { $number }手目 { $square }：{ $black }から見て{ $value }

## Trying a move again

retry-heading = 打ち直し
retry-turn = { $number }手目、{ $side }の番
retry-find = もっと良い手を探しましょう
retry-played = { $side }はここで{ $square }に打ちました。
retry-right = 正解
retry-is-best = { $square }が最善手です。
retry-is-close = { $square }は最善手{ $best }とほぼ同じくらい良い手です。
retry-wrong = その手ではありません
retry-costs = { $square }は{ $discs }石の損です。もう一度考えてみましょう。
retry-costs-about = { $square }は約{ $discs }石の損です。もう一度考えてみましょう。
retry-next = 次の悪手
retry-back = 振り返りに戻る
retry-answer = 答えを見る
retry-next-moment = 次の勝負どころ
retry-last = これが最後の勝負どころでした。

## Importing

import = 読み込み
import-title = 棋譜を読み込む
import-help = 他のサイトやソフトの棋譜を読み込んで、勝負の分かれ目を調べます。棋譜の文字列、盤面、棋譜図、リンク、GGF、PGN、SGF、WTHOR、オセロクエスト・Egaroucid・Othello Sensei・WZebraのファイルを自動で判別します。
import-paste = ここに貼り付け
import-file = またはファイルを選択（合計{ $size } MiBまで）。WTHORの場合は、2つの名前ファイルも一緒に選んでください。
import-not-kept = 貼り付けたテキストは{ $size } KiBを超えるため、ここには再表示しません。
import-pick = { $count }局の中から1局を選んでください
import-first-only = 最初の{ $count }局を表示しています。残りを開くにはファイルを分割してください。
import-players = <bdi>{ $first }</bdi> 対 <bdi>{ $second }</bdi>
import-unfinished = { $moves }手目までで{ $score }
import-unreadable = 読み込めません：{ $cause }。
import-partial = その手の直前までを開く
import-another = 別の棋譜を読み込む

## What a record says of a game

record-round = 第{ $round }ラウンド
record-resigned = { $side }の投了
record-time = { $side }の時間切れ
record-won = { $side }の勝ち
record-drawn = 引き分け

## Variations, and going deeper

tree-variations = 変化
tree-not-played = この手順は実際の対局ではないため、対局者名や結果は付きません。<a href="{ $link }" rel="nofollow">実際の対局に戻る</a>
tree-return = 本線に戻る
tree-promote = 本線にする
tree-delete = この手から削除
problem-bad-tree = このアドレスの変化を読み取れないため、1つの進行だけを表示しています。リンクが途中で切れている可能性があります。
problem-large-tree = 1つの解析に入るのは{ $limit }手までです。変化を削除してください。
deep-go = さらに深く読む
deep-stop = 止める
deep-wait = 結果を待つ
deep-queued = エンジンの順番待ちです（{ $total }手中{ $done }手を評価済み）。
deep-searching = { $depth }手読みの途中です（{ $total }手中{ $done }手を評価済み）。
deep-solving = 完全読みの途中です（{ $total }手中{ $done }手を評価済み）。

## Playing an ending out. The player’s own score comes first.

aim = 目標は{ $own }–{ $other }（双方最善のときのあなたの結果）です。
aim-made = 目標の{ $own }–{ $other }を達成しました。
aim-missed = 目標の{ $own }–{ $other }に{ $discs }石届きませんでした。
aim-given-up = 目標は{ $own }–{ $other }でしたが、最後まで打たれませんでした。
