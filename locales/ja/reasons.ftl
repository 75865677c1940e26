### What a review says.
### Written by a language model, and not yet checked by a native speaker.

## Why a move was bad. $side played $played where $best was better, and $other is their opponent.
## $after is the move of a line at which the fact is seen, and $step its number in that line.
## $could is the same count in the other line. A final score is $mine to $theirs, or $could to $against.

why-won-to-lost = { $played }で勝ちが負けになりました（{ $could }対{ $against }が{ $mine }対{ $theirs }に）。
why-won-to-drawn = { $played }で勝ちが引き分けになりました（{ $could }対{ $against }が{ $mine }対{ $theirs }に）。
why-drawn-to-lost = { $played }で引き分けが負けになりました（{ $could }対{ $against }が{ $mine }対{ $theirs }に）。
why-final-count = 最善を尽くすと{ $side }から見て{ $mine }対{ $theirs }、{ $best }なら{ $could }対{ $against }です。
why-running-count = { $side }の石数は{ $mine }、{ $best }なら{ $could }と動きます。
why-better = { $best }のほうが{ $played }より良い手でした。
why-cost-about = { $played }は約{ $discs }石の損です。
why-swing = { $ahead }石の優勢から{ $behind }石の劣勢に変わります。
why-swing-about = 約{ $ahead }石の優勢から約{ $behind }石の劣勢に変わります。
why-corner-can-wait = { $other }は急いで取る必要もありません。

why-wipe-out = { $played }では{ $other }にすべての石を取られます。{ $best }のほうが良い手でした。
why-gave-corner = { $played }では{ $other }に隅{ $corner }を取られます。{ $best }なら当面は防げました。
why-missed-corner = { $played }で隅{ $corner }を取り逃しました。
why-unbalanced-edge = { $played }では{ $other }に{ $after }でウイング（辺の5石）を攻められ、隅{ $corner }を取られます。
why-wedge = { $played }では{ $other }が{ $discs }の間の{ $after }に割り込み、隅{ $corner }を取れます。
why-diagonal-cut = { $played }の後、{ $other }は{ $after }で対角線を切り、隅{ $corner }を取ります。
why-x-square-falls = { $played }は隅{ $corner }の斜め隣（X打ち）で、この後{ $other }にその隅を取られます。
why-forced-corner = { $played }では数手後に隅{ $corner }を取られます。{ $best }なら当面は防げました。
why-swindle = { $played }の後、{ $side }は打ち返せず、{ $other }に{ $first }と{ $second }を連打されます。
why-missed-pass = { $played }では{ $other }に打つ場所が残ります。{ $best }ならパスさせられました。
why-missed-wedge =
    { $step ->
        [1] { $played }で割り込みを逃しました。{ $best }で{ $discs }の間に入れば、隅{ $corner }を取れます。
       *[other] { $played }で割り込みを逃しました。{ $best }の後、{ $discs }の間の{ $after }に入れば、隅{ $corner }を取れます。
    }
why-missed-forced-corner = { $played }で隅{ $corner }を逃しました。{ $best }なら数手後に取れます。
why-missed-swindle =
    { $step ->
        [1] { $played }で連打を逃しました。{ $best }の後、{ $other }は{ $second }に打てず、両方とも打てます。
       *[other] { $played }で連打を逃しました。{ $best }なら{ $first }と{ $second }の両方に打てます。
    }
why-x-square = { $played }は空いている隅{ $corner }の斜め隣（X打ち）で、{ $other }に隅を取られやすくなります。
why-no-safe-moves =
    { $left ->
        [0] { $played }では、{ $other }の{ $after }の後、隅を危険にしない手が{ $side }になくなります。
       *[other] { $played }では、{ $other }の{ $after }の後、隅を危険にしない{ $side }の手は1つだけです。
    }
why-missed-squeeze =
    { $left ->
        [0] { $played }で{ $other }を楽にしました。{ $best }の進行なら、隅を危険にしない手をなくせます。
       *[other] { $played }で{ $other }を楽にしました。{ $best }の進行なら、隅を危険にしない手を1つにできます。
    }
why-even-region = { $played }は偶数空きに先に打つ手で、そこの最後の一手は{ $other }になります。
why-parity = { $played }では、空きの最後の一手{ $last }を{ $other }に打たれます。
why-must-pass = { $played }では、{ $other }の{ $after }の後に{ $side }がパスになります。
why-missed-later-pass = { $played }で続けて打つ機会を逃しました。{ $best }から{ $after }と進めば{ $other }はパスです。
why-few-moves = { $played }の後に打てる場所は、{ $side }が{ $mine }か所、{ $other }が{ $theirs }か所です。{ $best }のほうが有利でした。
why-c-square = { $played }は空いている隅{ $corner }の隣の辺（C打ち）で、{ $other }に隅を取られるおそれがあります。
why-broke-wall = { $played }は{ $other }の壁を破り、{ $opens }に打てるようにしてしまいました。
why-built-wall = { $played }で{ $discs }石の壁ができ、壁沿いに{ $other }の手が増えます。
why-frontier = { $played }では{ $other }に狙われる外側の石が{ $discs }個になります。{ $best }なら{ $could }個です。
why-gave-stable = { $played }では{ $other }の確定石が{ $discs }個増えます。{ $best }なら、その時点ではもっと少なく抑えられます。
why-missed-stable = { $best }の進行なら確定石が{ $discs }個増えます。{ $played }では、その時点でそこまで増えません。
why-distant-corner = { $played }では、最善進行でやがて隅{ $corner }を取られます。{ $best }なら当面は防げました。
why-missed-distant-corner = { $played }で隅{ $corner }を逃しました。{ $best }なら最善進行でやがて取れます。
why-loud-move = { $played }は空きマスに接する{ $discs }を返します。{ $best }は内側の石だけを返す中割りです。
why-greedy =
    { $could ->
        [0] { $played }は空きマスに接する石を{ $discs }個返しますが、{ $best }は1つも返しません。
       *[other] { $played }は空きマスに接する石を{ $discs }個返しますが、{ $best }は{ $could }個だけです。
    }
why-lone-square = { $played }は{ $other }に1マス空きの{ $square }を残し、一手得を許しました。
why-lost-tempo = { $played }では{ $side }が先に隅を危険にする手{ $after }を打ちます。{ $best }なら先にそうなるのは{ $other }です。
why-opened-moves = { $played }は{ $other }に新しい手（{ $opens }）を与えました。{ $best }なら使える手はもっと少なくなります。
why-key-square = { $square }は双方の好点で、{ $played }では{ $other }に先に打たれます。
why-quiet-reply = { $played }は{ $other }に、内側の石だけを返す中割り{ $after }を許しました。
why-edge-reply =
    { $retakes ->
        [1] { $played }には{ $other }が辺の{ $after }と応じてすぐ返し、手数で得をします。
       *[other] { $played }には{ $other }がすぐ隣の辺{ $after }と応じ、手数で得をします。
    }
why-hasty-corner = 隅{ $played }は後でも取れました。すぐ取ると、{ $side }は{ $best }の場合より手数を損します。
why-early-edge = { $played }は辺に出るのが早く、{ $side }は後で手数を損します。{ $best }は内側の手です。
why-many-flips = { $played }は{ $discs }個も返し、{ $side }は後で手数を損します。{ $best }は{ $could }個だけです。
why-spare-move = { $played }は{ $other }が打てないので後回しにできました。{ $best }は双方が打てる場所でした。
why-best-reply = { $played }は{ $other }の最善の応手{ $after }を許しました。{ $best }ならそこには打たれません。
why-later-frontier = { $played }では数手後に{ $side }が外側に回され、{ $other }の手が増えやすくなります。
why-later-few-moves = { $played }の数手後、{ $side }は{ $best }の場合より手数の争いで不利になります。
why-cramped = { $played }では、この先{ $side }は{ $best }の場合より手数の争いで不利になります。
why-outside = { $played }では、この先{ $side }の石が{ $best }の場合より外側に回されます。
why-count = 見つかった最善進行では、{ $side }から見て{ $played }は{ $mine }対{ $theirs }、{ $best }は{ $could }対{ $against }で終わります。

## What to do differently. Each follows a reason, and names no square.

advice-last-discs = 自分の石が必ず残るか確かめましょう。
advice-check-corners = 打つ前に、隅を与えないか確かめましょう。
advice-take-corner = まず隅を探しましょう。隅の石は決して返りません。
advice-guard-corner = 隅を渡さずに済むよう、余裕の手を残しましょう。
advice-aim-at-corner = 相手に隅を空けさせる手順を探しましょう。
advice-unbalanced-edge = 辺の5石は、空いている側に注意しましょう。
advice-close-gaps = 辺の自分の石の間に1マスの隙間を残さないようにしましょう。
advice-look-for-gaps = 相手の辺の隙間を探しましょう。
advice-keep-off = 空いている隅の隣は避けましょう。
advice-diagonal = 対角線に頼る前に、切られないか確かめましょう。
advice-keep-answer = 2マス空きでは、片方に打てるか確かめましょう。
advice-look-for-pairs = 自分だけが打てるマスを探しましょう。
advice-force-pass = 相手の打つ場所をなくす手を探しましょう。
advice-keep-move = 次の手番に無難な手が残るようにしましょう。
advice-few-replies = 相手の良い手をできるだけ減らしましょう。
advice-count-moves = 打てる場所を相手より多く保ちましょう。
advice-odd-regions = 奇数空きから先に打ちましょう。
advice-lone-square = 相手が打てる1マス空きを残さないようにしましょう。
advice-leave-wall = 相手の壁は破らず、ほかの場所に打ちましょう。
advice-flip-inside = 外側ではなく内側の石を返しましょう。
advice-stay-inside = 石をまとめて、相手に囲ませましょう。
advice-deny-stable = 相手が辺で固められる石を確かめましょう。
advice-build-stable = 隅や埋まった辺から石を伸ばしましょう。
advice-shared-first = 相手も打てる場所から先に打ちましょう。
advice-spoil-reply = 相手の一番良い手を見つけて、邪魔しましょう。
advice-edge-reply = 辺に打つ前に、隣に打たれる手を確かめましょう。
advice-corner-waits = 序盤は、いつでも取れる隅を後に残しておきましょう。
advice-centre-first = 辺より先に、内側の手を使いましょう。
advice-flip-few = 終盤までは、返す石をなるべく少なくしましょう。
advice-count = 終盤は、返す石と返される石を数えて比べましょう。

## Why a move is good. $side plays it on $square.

merit-only-move = 打てるのは{ $square }だけです。
merit-wipes-out = { $square }から、すべての石を取れます。
merit-takes-corner = { $square }は隅を取る手です。隅の石は決して返りません。
merit-wedges = { $square }は{ $discs }の間への割り込みで、{ $side }はそこから隅{ $corner }を取れます。
merit-attacks-edge = { $square }は{ $other }のウイング（辺の{ $discs }石）を攻める手で、隅{ $corner }につながります。
merit-cuts-diagonal = { $square }は{ $other }の対角線の通しを切り、隅{ $corner }への道を開きます。
merit-swindles = { $square }は連打の手筋です。{ $other }は{ $second }に打てず、両方とも{ $side }が打てます。
merit-forces-pass = { $square }で{ $other }はパスになり、{ $side }が続けて打てます。
merit-wins-corner = { $square }なら、最善進行で数手後に隅{ $corner }を取れます。
merit-holds-diagonal = { $square }はX打ちですが対角線を通しているので、{ $other }はまだ隅{ $corner }を取れません。
merit-only-safe-move = 隅を与えず、X打ちでもない手は{ $square }だけです。
merit-squeezes =
    { $left ->
        [0] { $square }の後、{ $other }の手はすべて、隅を与える手かX打ちになります。
       *[other] { $square }の後、{ $other }の手は1つを除いて、隅を与える手かX打ちになります。
    }
merit-moves-last =
    { $region ->
        [1] { $square }は1マス空きを埋める手で、{ $other }はその隣に打ち返せません。
       *[other] { $square }は{ $region }マスの奇数空きに打つ手で、そこの最後の一手は{ $side }になります。
    }
merit-stabilises = { $square }で確定石が{ $discs }個増えます。
merit-quiet = { $square }は、周りを囲まれた石だけを返す中割りです。
merit-fewest-replies = { $square }の後に{ $other }が打てる場所は{ $left }か所で、ほかのどの手より少なくなります。

## A wrong answer in “Try again”

refutation-corner = { $played }に打つと、{ $other }に隅の{ $corner }を与えてしまいます。
refutation-reply = { $played }には、{ $other }が{ $reply }と応じます。

## How a game went. $side won it, or leads.

conclusion-resigned = { $other }が投了しました。
conclusion-time = { $other }の時間切れです。
conclusion-awarded = 終局の前に{ $side }の勝ちとされました。
conclusion-entered = 盤面とは別に、結果は{ $first }対{ $second }と記録されました。
conclusion-scored = 棋譜は途中までで、記録された結果は{ $first }–{ $second }です。
conclusion-agreed = 合意により引き分けです。
conclusion-decided = { $number }手目の{ $other }の{ $square }で、{ $side }の優勢が決まりました。
conclusion-slipped-away = 勝敗を決めた一手はなく、{ $other }は少しずつ形勢を損ねました。
conclusion-ahead-throughout = { $side }が最初から最後まで優勢でした。
conclusion-drawn = 引き分けでした。
conclusion-was-level = 盤上ではまだ互角でした。
conclusion-was-ahead = 盤上では{ $side }が約{ $discs }石優勢でした。
conclusion-is-level = 対局は終わっておらず、ここまでは互角です。
conclusion-is-ahead = 対局は終わっておらず、ここまでは{ $side }が約{ $discs }石優勢です。
