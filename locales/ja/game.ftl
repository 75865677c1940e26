### The page of a game.
### Written by a language model, and not yet checked by a native speaker.

game = 対局
game-heading = リバーシ：{ $terms }
you = あなた
winner = 勝者

## Whose turn it is

your-turn = あなた（{ $side }）の番です
thinking = コンピューターが考えています…
waiting-for = { $side }の手を待っています
waiting-for-friend = 友だちの参加を待っています
invited = 対局に招待されています
paused = 一時停止中
title-played = { $side }が{ $square }に着手
title-played-pass = { $side }が{ $square }に着手、{ $other }はパス

## What has just happened

news-preview = { $square }に打つと{ $flips }が返ります。もう一度押すと着手します。
news-undone = { $number }手目から打ち直します。
news-offer-off = 申し出は成立しませんでした。
news-rematch-declined = 再対局は見送られました。
news-rematch-withdrawn = 再対局の申し込みは取り下げられました。
news-suggestion = おすすめの手：{ $square }。
legal-moves = 打てる場所：{ $squares }。
board-you-pass = 打てないのでパス
board-passes = { $side }はパス

## A tap on a square that cannot be played

tap-illegal = そこには打てません。石を返せる場所に打ってください。
tap-watching = この対局は観戦中です。
tap-earlier = これは過去の局面です。

## Results

result-you-win = あなたの勝ち
result-computer-wins = コンピューターの勝ち
result-wins = { $side }の勝ち
result-draw = 引き分け
result-aborted = 対局中止
result-expired = 招待の期限切れ
result-cancelled = 招待の取り消し
result-none = 勝敗なし
result-stopped = 対局中止
ending-resigned = { $side }が投了しました。
ending-time = { $side }の時間切れです。
ending-left = { $side }が対局を離れました。
ending-forfeit = { $side }が最初の手を打たなかったため、不戦敗です。
ending-organiser = 主催者が対局を止めました。結果は大会のページで確認できます。
ending-agreed = 両者が合意しました。
ending-aborted = 両者が打つ前に終わったため、成績には入りません。
ending-no-first-move = 最初の手が時間内に打たれなかったため、成績には入りません。
ending-expired = 期限までに誰も参加しませんでした。
ending-cancelled = 誰かが参加する前に取り消されました。
ending-deserted = 対局者が1日戻らなかったため、成績には入りません。

## The next step

review = 振り返る
see-why = 敗因を見る
next-level = 次のレベルへ：{ $level }
next-character = 次の相手：{ $level }
play-again = もう一局
play-this-setup = この設定で対局
rematch = 再対局
go-to-rematch = 再対局へ
analyse = 解析

## Controls

undo = 待った
take-back = 待った
offer-draw = 引き分け提案
pause = 一時停止
resume = 再開
hints = ヒント
hints-now-on = ヒントを表示します。
hints-now-off = ヒントを隠します。
suggest = おすすめ
abort = 対局中止
cancel-invitation = 招待を取り消す
resign = 投了
new-game = 新しい対局

## Questions and offers. Each shares one line of a phone’s screen with its buttons.

play-square = { $square }に打つ
cancel = やめる
accept = 受ける
decline = 断る
withdraw = 取り下げる
offer-own =
    .draw = 引き分けを提案しました。
    .takeback = 待ったを申し出ました。
    .rematch = 再対局を申し込みました。
offer-other =
    .draw = { $side }が引き分けを提案しています。
    .takeback = { $side }が待ったを求めています。
    .rematch = { $side }が再対局を希望しています。
resign-question = 投了して負けにしますか？
resign-for-question = { $side }の投了にしますか？
resign-yes = 投了する
play-on = 続ける
coach-asks = コーチが返事を待っています
coach-blunder = 大悪手です。
coach-praise = お見事！{ $square }は最善手で、このレベルでは見逃す人の多い手です。
coach-take-back = 打ち直す
earlier = { $total }手中{ $number }手目の局面です。
earlier-start = 初手の前の局面です。
back-to-game = 対局に戻る
back-at-present = 現在の局面に戻りました。{ $score }{ $status }
watching = 観戦中です。
deadline-first-move = 最初の手までの残り時間
deadline-invitation = 招待の期限まで

## An opponent who has left

away = { $side }は離席中です。
claim-prompt = 相手が2分間戻っていません。
claim = 勝ちを申請
deserted-advice = いったん離れて、後で戻れます。1日着手がなければ、勝敗なしで終了できます。
deserted-prompt = 相手が1日打っていません。
end-without-result = 勝敗なしで終了

## Without the script

wait-for-move = 相手の手を待つ
wait-for-rematch = 再対局の申し込みを待つ
refresh-stop = 自動更新を止める
refresh-start = このページを自動更新する

## Invitations

invite-send = このリンクを友だちに送ってください
invite-qr = リンクのQRコード
invite-link = 招待リンク
invite-loopback = このアドレスはこの端末でしか開けません。
invite-reach = ほかの端末から開くには
invite-listed = このページを開いている間、ロビーに載ります。
invite-from = <bdi>{ $name }</bdi>さんから対局の招待です
invite-from-friend = 友だちから対局の招待です
invite-terms = あなたは{ $side }です。{ $clock }。
invite-random = ランダムな序盤から始めます。
opening-is = 定石：{ $name }
join = 参加する
paused-covered = 盤を隠しています。
paused-clocks = 盤を隠し、時計を止めています。

## A link’s preview in a chat

preview-invite = { $name }さんからリバーシ対局の招待です
preview-invite-friend = 友だちからリバーシ対局の招待です
preview-invite-terms = { $terms }。あなたは{ $side }です。
preview-players = リバーシ：{ $first } 対 { $second }
preview-playing = { $number }手目：{ $score }{ $terms }。
preview-over = { $result }。{ $ending }{ $terms }。

## Scores

series = 通算：<bdi>{ $first }</bdi> { $first-points }、<bdi>{ $second }</bdi> { $second-points }
session = 今回の成績
session-computer = コンピューター
draws = 引き分け
record-now = { $level }との通算は{ $wins }勝{ $losses }敗{ $draws }分です。
record-best = このレベルで最大の石差です！
your-strength = あなたの棋力：<b>{ $rating }</b>。
uncounted-helped = 待ったやおすすめの手を使ったため、この対局は成績に入りません。
uncounted-custom = 指定した局面から始めたため、この対局は成績に入りません。
uncounted-handicap = ハンデ戦のため、成績には入りません。
uncounted-coached = コーチ付きの対局のため、成績には入りません。
counted-when-left = この対局は、残したまま次を始めた時点で、棋力には負けとして数えられました。
uncounted-local = 1台での対局は成績に入りません。
uncounted-unrated = レーティング戦ではないため、変動はありません。
