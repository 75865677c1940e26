### What a review says.
### Written by a language model, and not yet checked by a native speaker.

## Why a move was bad. $side played $played where $best was better, and $other is their opponent.
## $after is the move of a line at which the fact is seen, and $step its number in that line.
## $could and $against are the same counts in the other line.

why-won-to-lost = { $played }で勝ちの終盤が負けになりました。最善を尽くせば、{ $best }は{ $kept }石勝ち、{ $played }は{ $left }石負けです。
why-won-to-drawn = { $played }で勝ちの終盤が引き分けになりました。最善を尽くせば、{ $best }は{ $kept }石勝ちです。
why-drawn-to-lost = { $played }で引き分けの終盤が負けになりました。最善を尽くせば、{ $best }は引き分け、{ $played }は{ $left }石負けです。
why-cost = { $best }のほうが{ $played }より{ $discs }石良い手でした。
why-cost-about = { $best }のほうが{ $played }より約{ $discs }石良い手でした。
why-corner-can-wait = { $other }は{ $corner }を急いで取る必要はありません。
why-safe-means = 安全な手とは、相手に隅を与えず、空いている隅のX打ちでもない手のことです。

why-wipe-out = { $played }に打ったため、{ $other }にすべての石を取られる進行になりました。{ $best }のほうが良い手でした。
why-gave-corner = { $played }に打ったため、{ $other }が隅{ $corner }を取れるようになりました。隅の石は決して返りません。{ $best }なら当面は防げました。
why-missed-corner = { $played }に打って、隅{ $corner }を取り逃しました。隅の石は決して返りません。
why-unbalanced-edge = { $played }に打ったため、ウイング（片側が空いた辺の{ $discs }石）を{ $other }に攻められます。{ $after }の攻めで隅{ $corner }を取られますが、{ $best }なら防げました。
why-wedge = { $played }に打ったため、{ $other }が{ $discs }の間の{ $after }に割り込み、そこから隅{ $corner }を取れます。{ $best }ならこの割り込みはありません。
why-diagonal-cut = { $played }の後、隅{ $corner }を守っているのは対角線の通しだけです。{ $other }は{ $after }でそれを切り、隅を取ります。{ $best }なら防げました。
why-x-square-falls = { $played }は空いている隅{ $corner }の斜め隣（X打ち）で、この後{ $other }にその隅を取られます。{ $best }なら防げました。
why-forced-corner = { $played }では隅{ $corner }を失います。最善進行では数手後に{ $other }が取りますが、{ $best }なら取られません。
why-swindle = { $played }は連打を許します。{ $other }が{ $first }に打つと{ $side }は{ $second }に打てず、両方とも{ $other }が打ちます。{ $best }なら避けられました。
why-missed-pass = { $played }では{ $other }に打つ場所が残ります。{ $best }ならパスさせられました。
why-missed-wedge =
    { $step ->
        [1] { $played }で割り込みを逃しました。{ $best }で{ $discs }の間に入れば、{ $side }はそこから隅{ $corner }を取れます。
       *[other] { $played }で割り込みを逃しました。{ $best }の後、{ $side }は{ $discs }の間の{ $after }に入り、そこから隅{ $corner }を取れます。
    }
why-missed-forced-corner = { $played }で隅{ $corner }への道を逃しました。{ $best }なら最善進行で数手後に取れます。
why-missed-swindle =
    { $step ->
        [1] { $played }で連打を逃しました。{ $best }の後、{ $other }は{ $second }に打てず、両方とも{ $side }が打てます。
       *[other] { $played }で連打を逃しました。{ $best }から{ $first }に打てば、{ $other }は{ $second }に打てず、両方とも{ $side }が打てます。
    }
why-x-square = { $played }は空いている隅{ $corner }の斜め隣（X打ち）で、{ $other }に隅を取られやすくなります。{ $best }のほうが良い手でした。
why-no-safe-moves =
    { $left ->
        [0] { $played }では{ $side }の安全な手がなくなります。{ $other }の{ $after }の後は1つもありませんが、{ $best }なら{ $could }か所残ります。
       *[other] { $played }では{ $side }の安全な手が足りなくなります。{ $other }の{ $after }の後は1か所だけですが、{ $best }なら{ $could }か所残ります。
    }
why-missed-squeeze =
    { $step ->
        [1]
            { $left ->
                [0] { $played }では{ $other }に安全な手が{ $could }か所残ります。{ $best }なら1つも残りません。
               *[other] { $played }では{ $other }に安全な手が{ $could }か所残ります。{ $best }なら1か所だけです。
            }
       *[other]
            { $left ->
                [0] { $played }で{ $other }を追い込む機会を逃しました。{ $best }から{ $after }と進めば、{ $other }の安全な手は{ $could }か所ではなく、1つもなくなります。
               *[other] { $played }で{ $other }を追い込む機会を逃しました。{ $best }から{ $after }と進めば、{ $other }の安全な手は{ $could }か所ではなく1か所になります。
            }
    }
why-even-region = { $played }は偶数空き（{ $even }）に先に打つ手で、そこの最後の一手は{ $other }になります。{ $best }なら奇数空き（{ $odd }）に打ち、最後の一手は{ $side }のものです（偶数理論）。
why-parity = { $played }では、{ $region }の空きで最後の一手{ $last }を{ $other }が打ちます。{ $best }なら{ $side }が打てました。空きの最後に打った側は、そこの石を残しやすくなります（偶数理論）。
why-must-pass = { $played }では{ $side }の打つ場所がなくなります。{ $other }の{ $after }の後はパスになり、{ $other }が続けて打ちます。{ $best }なら避けられました。
why-missed-later-pass = { $played }で続けて打つ機会を逃しました。{ $best }から{ $after }と進めば{ $other }はパスになり、{ $side }が続けて打てます。
why-few-moves = { $played }の後に打てる場所は、{ $side }が{ $mine }か所、{ $other }が{ $theirs }か所です。{ $best }なら{ $could }か所対{ $against }か所でした。打てる場所の少ない側が、先に悪い手を打たされます。
why-c-square = { $played }は空いている隅{ $corner }の隣の辺（C打ち）で、{ $other }に隅を取られるおそれがあります。{ $best }のほうが良い手でした。
why-broke-wall = { $played }は{ $other }を閉じ込めていた{ $discs }石の壁を破り、{ $opens }に打てるようにしてしまいました。{ $best }なら壁はそのままです。
why-built-wall = { $played }で{ $discs }石の壁ができました。壁沿いに{ $other }の手が増え、{ $side }はその方面に打てなくなります。{ $best }ならこの壁はできません。
why-frontier = { $played }の後、空きマスに接する{ $side }の石は{ $discs }個で、{ $best }なら{ $could }個でした。こうした石は{ $other }の打てる場所を増やします。
why-gave-stable =
    { $could ->
        [0] { $played }では、その進行の{ $step }手目までに{ $other }の確定石が{ $discs }個増えます。{ $best }なら、その時点では増えません。
       *[other] { $played }では、その進行の{ $step }手目までに{ $other }の確定石が{ $discs }個増えます。{ $best }なら、その時点で{ $could }個だけです。
    }
why-missed-stable =
    { $step ->
        [1]
            { $could ->
                [0] { $best }なら確定石が{ $discs }個増えますが、{ $played }では増えません。
               *[other] { $best }なら確定石が{ $discs }個増えますが、{ $played }では{ $could }個だけです。
            }
       *[other]
            { $could ->
                [0] { $best }なら、その進行の{ $step }手目までに確定石が{ $discs }個増えます。{ $played }では、その時点では増えません。
               *[other] { $best }なら、その進行の{ $step }手目までに確定石が{ $discs }個増えます。{ $played }では、その時点で{ $could }個だけです。
            }
    }
why-loud-move = { $played }は空きマスに接する{ $discs }を返し、{ $other }に打つ手がかりを与えました。{ $best }は、周りを囲まれた石だけを返す中割りです。
why-greedy =
    { $could ->
        [0] { $played }は空きマスに接する石を{ $discs }個返しますが、{ $best }は1つも返しません。こうした石はどれも{ $other }の手を増やしかねません。
       *[other] { $played }は空きマスに接する石を{ $discs }個返しますが、{ $best }は{ $could }個だけです。こうした石はどれも{ $other }の手を増やしかねません。
    }
why-lone-square = { $played }は{ $other }に1マス空きの{ $square }を残しました。そこに打っても隣に{ $side }の手は増えないので、{ $other }の一手得です。{ $best }なら残しません。
why-lost-tempo = { $played }は手損です。{ $side }が先に、安全でない手{ $after }を打つことになります。{ $best }なら、先にそうなるのは{ $other }です。
why-opened-moves =
    { $could ->
        [0] { $played }は{ $other }に新しい安全な手（{ $opens }）を与えました。{ $best }なら1つも与えません。
       *[other] { $played }は{ $other }に新しい安全な手（{ $opens }）を与えました。{ $best }なら{ $could }か所だけです。
    }
why-key-square = { $square }は双方の好点で、{ $played }に打ったため{ $other }に先に打たれます。そこに打てば、好手を得ると同時に{ $other }の好手を消せました。
why-quiet-reply = { $played }は、囲まれた石だけを返す中割り{ $after }を許しました。{ $best }なら、{ $other }の最善の応手は空きマスに接する石を返すことになります。
why-later-frontier = { $played }では{ $side }が外側に回されます。その進行の最後に空きマスに接する石は、{ $side }が{ $mine }個、{ $other }が{ $theirs }個です。{ $best }なら{ $could }個対{ $against }個でした。こうした石は相手の打てる場所を増やします。
why-later-few-moves = { $played }では後で手が足りなくなります。その進行の最後に安全な手は、{ $side }が{ $mine }か所、{ $other }が{ $theirs }か所です。{ $best }なら{ $could }か所対{ $against }か所でした。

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
conclusion-decided = { $number }手目の{ $square }で{ $side }の優勢が決まりました。
conclusion-slipped-away = 勝敗を決めた一手はなく、{ $other }は少しずつ形勢を損ねました。
conclusion-ahead-throughout = { $side }が最初から最後まで優勢でした。
conclusion-drawn = 引き分けでした。
conclusion-was-level = 盤上ではまだ互角でした。
conclusion-was-ahead = 盤上では{ $side }が約{ $discs }石優勢でした。
conclusion-is-level = 対局は終わっておらず、ここまでは互角です。
conclusion-is-ahead = 対局は終わっておらず、ここまでは{ $side }が約{ $discs }石優勢です。
