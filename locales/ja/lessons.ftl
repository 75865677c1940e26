### Lessons. Each message is about one board of src/training/lesson, and names its squares.
### A number that is counted on the board is an argument: src/training/lesson/figures.rs lists them.
### Written by a language model, and not yet checked by a native speaker.

## After the last step, if others were left out

steps-left = これが最後の問題ですが、レッスンの完了には前の問題もすべて解く必要があります。

## After any other wrong move

lesson-wrong =
    .few-flips = 打てる手ですが、もっと多く返せる手があります。空きマスから各方向にたどり、その先に自分の石があるか確かめましょう。
    .can-move = その手では、相手にまだ打てる場所が残ります。残った相手の石を見て、もう一度考えましょう。
    .no-win = その手では勝てません。終局までの手順を見て理由を確かめ、もう一度考えましょう。
    .worse = はっきり良い手がほかにあります。この手の後の進行を見てから、もう一度考えましょう。

## Flipping

lesson-flipping = 石を返す
    .summary = 石の打ち方。初めての方はここから。
lesson-flipping-first = あなたは{ $black }です。置いた石と自分の石とで、{ $white }の石をまっすぐはさむように打ちます。打てるのは印のある{ $marked }か所です。どれかに打ってみましょう。
    .right = はさんだ石が返り、あなたの石になりました。毎回、必ず1つ以上返します。交互に打ち、最後に石の多いほうが勝ちです。
lesson-flipping-line = 並んだ石は、まとめてはさめます。印のある{ $marked }つの石を1手で返しましょう。
    .right = f4に置いた石とb4の石の間が、すべて返りました。
lesson-flipping-gap = はさむ列は途切れていてはならず、端には自分の石が必要です。ここで打てる場所は{ $choices }つ。多く返せるのはどちらでしょう。
    .right = f6とb6の間にある{ $flips }つの石が、すべて返りました。
    .trap = 返るのはc3とd3だけです。f3とg3は、その先に自分の石がないので返りません。
lesson-flipping-directions = 縦、横、斜めのどの方向でもはさめます。はさんだ列はすべて返ります。{ $directions }方向を同時に返せるマスを探しましょう。
    .right = c3から、横のd3、縦のc4、斜めのd4とe5が返りました。これでもう対局できます。ただし石は何度も返り、大事なのは最後の石数だけです。たくさん返す手が最善とは限りません。

## Passing and the end

lesson-passing = パスと終局
    .summary = 打てる場所がないときの決まりと、対局の終わり方。
lesson-passing-pass = 返せる石がなければパスになり、相手が続けて打ちます。打てるときはパスできません。{ $white }が何も返せなくなる手を探しましょう。
    .right = { $white }に残ったb1とc1では、何もはさめません。{ $white }はパスになり、あなたが続けてd1に打てます。
    .trap = { $white }にはe4が残っているので、c4に打ってd4をはさめます。先にe4を返しましょう。
lesson-passing-wipe-out = どちらも打てなくなったら終局です。ふつうは盤が埋まったときですが、石をすべて失えばその場で負けです。{ $white }の石は{ $other }つ。全部返しましょう。
    .right = { $own-end }対{ $other-end }で全滅です。自分の石が少ないときは、1手で全部返されないか必ず確かめましょう。
lesson-passing-last-squares = 石は{ $own }対{ $other }で、残りは{ $empties }マスです。{ $white }はh3には打てますが、h1には打てません。両方とも自分が打てる順番を考えましょう。
    .right = { $white }はパスになり、h1にも打てて{ $own-end }対{ $other-end }の勝ちです。両者が打てるマスを先に打ちましょう。自分だけが打てるマスは、たいてい後回しにできます。
    .trap = 最後のh3を{ $white }に打たれ、{ $own-end }対{ $other-end }で負けます。h1は後回しにできました。

## Corners

lesson-corners = 隅
    .summary = 隅を取る、守る、確実に奪う。
lesson-corners-take = 石は両側からはさまれたときだけ返ります。隅の石ははさまれないので最後まで自分のものになり、ずっと足場として使えます。取れる隅を取りましょう。
    .right = 隅に加えて、その下のh2からh6までの石も自分のものになりました。どれももう返されません。
    .trap = { $flips }つ返せますが、どれも安全ではありません。{ $white }がh7に打つと、h1を取るのに必要だったh5とh6が返されます。
lesson-corners-defend = 打つ前に毎回、相手が隅を取れないか確かめましょう。ここでは{ $white }が、a3の石でa2をはさんでa1を取ろうとしています。防ぎましょう。
    .right = a3とa4を返しました。この辺に石がなくなった{ $white }は、a1に打てません。
    .trap = 左辺がそのままなので、{ $white }にa1を取られます。
lesson-corners-aim = 隅はただでは手に入らず、準備が要ります。{ $white }の石がa8の隣のb7にあります。これをはさむには、印のある斜めの列に自分の石が必要です。すぐには返されない石を作りましょう。
    .right = d5が返りました。{ $white }がどこに打っても、次にa8を取れます。
    .trap = はさみたかったb7を自分で返してしまいました。今度はその石をはさまれて、{ $white }にa8を取られます。

## X-squares and C-squares

lesson-x-and-c-squares = X打ちとC打ち
    .summary = 空いた隅の隣が危険な理由と、危険でなくなるとき。
lesson-x-and-c-squares-x-square = 相手が隅を取るには、隅の隣にあなたの石が必要です。隅の斜め隣にある印の{ $marked }マスを<em>X</em>と呼びます。序盤にここへ打つと、ほぼ確実にその隅を取られます。安全な手を選びましょう。
    .right = b2を避けたので、{ $white }にはa1に入るために返す石がありません。
    .trap = b2の石が{ $white }の足がかりになります。斜めにはさまれて、a1を取られます。
lesson-x-and-c-squares-c-square = 辺に沿って隅に接する印のマスを<em>C</em>と呼びます。Cに孤立した石は、辺から攻められます。d1の{ $white }のように、相手がすでにその辺にいればなおさらです。代わりに右辺の、両方の隅からいちばん遠い場所に打ちましょう。
    .right = 辺の中央ならずっと安全です。h4は、{ $white }に隅への道を与えません。
    .trap = { $white }はf1に打ってh1を狙います。e1でその石を返しても、d1の石でe1、f1、g1をまとめてはさまれ、結局h1を取られます。
lesson-x-and-c-squares-attack = 今度は{ $white }の石がCのa2に孤立していて、a6との間のa3、a4、a5が空いています。ここを攻めて、隅a1を奪いましょう。
    .right = 次にa1を取れます。{ $white }がa4で返してきたら、最後の隙間a5に入ります。その石は返されないので、やはり隅を取れます。
lesson-x-and-c-squares-own-corner = XやCが危険なのは、隅が空いている間だけです。h1はもうあなたのものなので、失うものはありません。その隣で、初心者なら怖がる手を探しましょう。
    .right = 自分の隅の隣なら、g2は好手です。この石はもう返されず、{ $white }は良い手を1つ失いました。
    .trap = { $white }に危険なくg2へ打たれ、またあなたの手番です。その安全な1手は、自分が打てたはずでした。

## Stable discs

lesson-stable-discs = 確定石
    .summary = 隅から、二度と返されない石を増やす。
lesson-stable-discs-grow = 二度と返されない石を<em>確定石</em>といいます。隅の石と、そこから辺に沿って切れ目なく続く自分の石がそうです。今の確定石はa1だけです。{ $stable }つに増やしましょう。
    .right = a1からa5までがあなたの石になりました。この{ $stable }つは終局まで残ります。
    .trap = { $white }に先にa5へ打たれます。すぐに取れたはずの辺を逃し、隅は孤立したままです。
lesson-stable-discs-two-corners = 隅の価値は、そこから増える確定石で決まります。a1とh8のどちらも取れます。それぞれの隅から辺を見て、確定石が多く増えるほうを選びましょう。
    .right = 1手で確定石が{ $stable }個できました。下辺のc8からh8までと、右辺のh4までです。
    .trap = 確定石は隅だけで、両隣は空いたままです。{ $white }がb8に打つと、下辺を取るのに必要だったc8が返されます。
lesson-stable-discs-majority = 確定石は内側にも広がります。どの方向も、自分の確定石か埋まった列に守られていれば、その石は返されません。確定石が33個あれば、その後どうなっても勝ちです。小さな1手で左側全体をつなげ、その数に届かせましょう。
    .right = 返すのはb3だけですが、左辺が隅とつながり、その内側の石も守られます。確定石は{ $stable }個になりました。
    .trap = { $flips }つ返せますが、{ $white }にa2へ入られ、左辺が隅から切り離されます。最善を尽くされると負けです。

## Mobility

lesson-mobility = 打てる場所の数
    .summary = 相手の打てる場所を減らし、悪い手しか残さない。
lesson-mobility-few-discs = 好んで隅の隣に打つ人はいません。隅を取るには、相手をそこにしか打てなくします。そのために大事なのが<em>打てる場所の数</em>です。空きマスに接する自分の石は、{ $white }の手を増やします。隅は渡さずに、{ $white }の打てる場所を{ $replies }か所に抑えましょう。
    .right = 返したのはb5だけで、{ $white }はg4、a5、a7、b7にしか打てません。石は少なくても、形勢は大きく有利です。
    .trap = { $flips }つ返したせいで、上側がすべて{ $white }に開かれます。打てる場所は{ $replies-before }か所から{ $replies }か所に増えました。
lesson-mobility-take-away = 数えるのは、相手が安心して打てる手だけです。{ $white }は{ $replies-before }か所に打てますが、{ $risky-before }か所は空いた隅の隣です。安全なのはg3とc7。ほかの安全な手を与えずに、1手で両方を消しましょう。
    .right = g3を自分で埋め、c7に打つのに必要だったf4も返しました。{ $white }に残る手は、すべて隅の隣です。
    .trap = { $white }にはg3もc7も残り、さらにh5も増えました。
lesson-mobility-run-out = { $white }に残る安全な手はh6だけです。その手を支えている石を見つけ、新しい手を与えずに返しましょう。
    .right = e6がなくなり、{ $white }はh6に打てません。残るb7、g7、h7はどれも隅の隣で、パスは許されません。
    .trap = e6は返せますが、全部で{ $flips }つも返してしまいます。{ $white }に、3行目の安全な手を{ $safe-replies }つ与えました。

## Quiet moves and walls

lesson-quiet-moves = 中割りと壁
    .summary = 内側の石を返し、外側の石は相手に持たせる。
lesson-quiet-moves-inside = 空きマスに接する外側の石は、相手に打てる場所を与えます。打った後に内側になる石だけを返す手を<em>中割り</em>といいます。中割りを探しましょう。
    .right = 返したのは、周囲がすべて埋まったd4だけです。{ $white }の打てる場所は{ $replies-before }か所から{ $replies }か所になっただけです。
    .trap = { $flips }つ返し、そのすべてが外側の石です。{ $white }の打てる場所は{ $replies-before }か所から{ $replies }か所に増えます。
lesson-quiet-moves-many-flips = 中割りは、少なく返す手とは限りません。大事なのは返す数ではなく、返す石の場所です。空きマスに接しない石だけを{ $flips }つ返す手を探しましょう。
    .right = b4からe4までの{ $flips }つは、すべて内側の石です。下側の壁は{ $white }のままなので、あなたの手はたくさん残っています。
    .trap = 返すのはf6だけですが、それは外側の石です。{ $white }にg7とg8を与え、せっかくの中割りも打てていません。
lesson-quiet-moves-wall = 一方の石が外側に長く並んだものを<em>壁</em>といいます。印の壁は{ $white }のもので、返す石がないため、{ $white }はその下側にまったく打てません。そこはあなたが必要なときに打てる場所です。壁を破らず、{ $white }に新しい手も与えずに打ちましょう。
    .right = { $white }の数少ない手の1つだったd1を奪い、壁もそのまま残しました。
    .trap = 壁に穴を開けてしまいました。{ $white }はc6、c7、d7に打てるようになり、d1も残っています。

## Edges and wedges

lesson-edges = 辺と割り込み
    .summary = 辺の隙間が隅の行方を決める。
lesson-edges-wedge = 辺の石は、辺に沿ってしか返りません。そのため、相手の石の間にぴったり入った石は返されません。これが<em>割り込み</em>です。割り込める場所を探しましょう。
    .right = { $white }はh5を返せません。この石でh2、h3、h4をはさみ、隅を取れます。
    .trap = { $white }にh5の隙間を埋められ、割り込む機会を失いました。
lesson-edges-no-gap = 自分の辺にも同じ注意が必要です。1マスの隙間は割り込まれます。あなたの石はb1、c1、d1にあります。上辺に安全に石を足しましょう。
    .right = { $row }つが隙間なく並び、{ $white }が入り込む場所はありません。
    .trap = { $white }がe1に割り込みます。この石は返せず、a1と一緒に{ $marked }つの石も取られます。
lesson-edges-beside-corner = 割り込みは、隅の隣でも有効です。{ $white }はa8を取りましたが、印の{ $marked }石との間に隙間があります。そこに割り込みましょう。
    .right = b8の石はもう返されません。次にh8を取れば、下辺の{ $row }マスがあなたのものです。
    .trap = { $white }にb8を埋められ、下辺に確定石を{ $reply-row }つ作られます。
lesson-edges-unbalanced = 空いた隅に接して5つ並び、反対側が2マス空いた形を<em>ウイング</em>といいます。上辺の{ $white }がその形です。空いている側の隅を、あえて取らせます。取られた後に割り込める隙間が残るように打ちましょう。
    .right = わざとXに打ちます。{ $white }がh1を取ればg1に割り込み、続いてa1を取れます。隅を1つ渡す代わりに、別の隅と辺のほぼ全体が手に入ります。
    .trap = 早すぎます。g1が割り込みになるのは、h1が埋まってからです。{ $white }はh1を取ってその石を返し、辺をすべて確保します。

## Tempo

lesson-tempo = 手得
    .summary = 損のない1手で、苦しい手番を相手に渡す。
lesson-tempo-edge = どこに打っても相手の手を増やすので、お互いパスしたい局面がよくあります。何も与えない手はパスと同じ働きをし、これを<em>手得</em>といいます。手得は辺でよく見つかります。探してみましょう。
    .right = 辺の石だけを返し、何も与えていません。手番は{ $white }に移り、打てるのはXかCだけです。
lesson-tempo-spare-move = 自分の辺を隙間なく伸ばすC打ちは、割り込まれる心配がなく、よく手得になります。{ $white }の安全な手はf4だけです。とっておきの1手を今使いましょう。
    .right = 辺に{ $row }つ並び、f4に打つのに必要だったc7も返しました。{ $white }は隅の隣に打つしかありません。
    .trap = 右側を開いてしまいます。{ $white }にはf4が残り、h3、h5、g6も増えました。
lesson-tempo-shared-square = 両者が打てる安全なマスは、先に打ったほうの手得になります。自分だけが打てる手は後回しにできます。{ $white }も打ちたい安全なマスを探しましょう。
    .right = そこが{ $white }の最後の安全な手でした。残る{ $replies }か所は、すべて隅の隣です。
    .trap = { $white }はa6に打てなかったので、急ぐ必要はありませんでした。h4を{ $white }に打たれ、次の手を探すのはあなたのほうです。

## Diagonals

lesson-diagonals = 斜めのライン
    .summary = 対角線を通して安全にXへ打ち、相手の対角線は切る。
lesson-diagonals-control = Xに打って隅を取られるのは、同じ対角線に相手の石があるときです。安全な手が少なくなる終盤では、対角線を独占すれば1手稼げます。対角線に{ $white }の石を残さないX打ちを探しましょう。
    .right = b2からf6までがすべてあなたの石なので、{ $white }は今はa1に打てません。
    .trap = 同じ対角線ですが、その手では対角線の石が返りません。{ $white }はe5の石を使ってh8を取ります。
lesson-diagonals-keep = 対角線は守り続けなければなりません。あなたの石がb2にあり、{ $white }は印の対角線に石を入れてa1を狙っています。取り返しましょう。
    .right = f6を返し、b2からg7までを独占しました。両端のXに打っていても、{ $white }はどちらの隅にも入れません。
    .trap = { $white }にf6が残っているので、対角線ごとa1を取られます。
lesson-diagonals-cut = 今度は{ $white }がXのg2に打ち、印の対角線を独占しています。h1を取るには、その上の石を取り返されないように返して、対角線を<em>切る</em>必要があります。切る手を探しましょう。
    .right = f3とd5で切りました。次にh1を取れます。
    .trap = その隅には代償があります。{ $white }にg8へ割り込まれ、対角線も切れていません。

## Parity

lesson-parity = 偶数理論
    .summary = 終盤、それぞれの区画で最後の1手を打つ。
lesson-parity-odd-region = 終盤、空きマスはいくつかの<em>区画</em>に分かれます。区画の最後に打った側は、返した石をたいてい残せます。奇数の区画には先に打ち、偶数の区画は相手から打たせましょう。今回あなたは{ $white }です。勝つ手を探しましょう。
    .right = 1マスの区画を取りました。2マスの区画は{ $black }から打つしかなく、最後をあなたが打って{ $own-end }対{ $other-end }の勝ちです。
    .trap = 2マスの区画に先に打ったので、{ $black }が最後のa4に打って{ $reply-flips }つ返します。{ $own-end }対{ $other-end }で負けです。
lesson-parity-three-squares = 今回もあなたは{ $white }です。{ $largest-region }マスの区画と{ $smallest-region }マスの区画があります。両方が偶数になるように打ち、その後は{ $black }が打った区画に応じましょう。ただし、そのうち勝てる手は1つだけです。数えて見つけましょう。ここまで来れば、Xを恐れる必要はありません。
    .right = どちらの区画も2マスになりました。どちらも{ $black }が先に打ち、あなたが最後を打って、{ $own-end }対{ $other-end }の勝ちです。
    .trap = 両方の区画が奇数になりました。どちらも最後を{ $black }に打たれ、{ $own-end }対{ $other-end }で負けます。
lesson-parity-reserved = あなたは{ $black }で、区画は両方とも奇数です。ただし{ $white }はh1に打てないので、そこはあなた専用のマスです。これを利用して、両方の区画で最後を打ちましょう。
    .right = { $largest-region }マスの区画の最初と最後を打ちます。{ $white }はパスになり、残しておいたh1にも打てて{ $own-end }対{ $other-end }の勝ちです。
    .trap = 専用のマスを使うのが早すぎました。{ $largest-region }マスの区画の最初と最後を{ $white }に打たれ、{ $own-end }対{ $other-end }で負けます。
lesson-parity-swindle = 2マスの区画でも、相手が残りのマスに打てなければ、先に打って両方を取れます。これが<em>連打</em>です。印の2マスのうち、{ $white }がもう一方に打てなくなるのはどちらでしょう。
    .right = { $white }はh8に打てず、もう一方の区画に先に打つしかありません。残り{ $empties }手のうち{ $own-moves }手をあなたが打ち、{ $own-end }対{ $other-end }の勝ちです。
    .trap = 隅に打つとg7が返り、{ $white }がg8に打てるようになります。もう一方の区画も先に打たされ、{ $own-end }対{ $other-end }で負けます。

## Counting an endgame

lesson-counting = 終盤の数え方
    .summary = 最後の数手を、勘ではなく正確に読む。
lesson-counting-two-squares = 残りが数マスになったら、感覚ではなく数えて決めます。数えるのは自分の石だけです。置いた石と返した石を足し、相手に返される石を引きます。今は{ $own }個で、最後に33個あれば勝ちです。両方の順番を数えましょう。
    .right = { $own }にh7で{ $gain }を足して{ $own-after }。{ $white }のg7で{ $reply-flips }つ返されて{ $own-end }。ぎりぎりの勝ちです。
    .trap = { $own }にg7で{ $gain }を足して{ $own-after }。しかし{ $white }のh7で{ $reply-flips }つ返されて{ $own-end }です。相手の応手まで必ず数えましょう。
lesson-counting-corner = 最後の数手では、隅もただの1石です。あなたの石は{ $own }個で、どちらの手も増えるのは{ $gain }つ。それぞれ、{ $white }にいくつ返されるか数えましょう。
    .right = { $own }に{ $gain }を足して{ $own-after }。{ $white }は隅を取りますが返せるのは{ $reply-flips }つだけで、{ $own-end }個の勝ちです。
    .trap = { $own }に{ $gain }を足して{ $own-after }ですが、{ $white }のb7で横の列とc6の計{ $reply-flips }つが返されます。隅は取れても、{ $own-end }個で負けです。
lesson-counting-three-squares = あなたは{ $white }で、石は{ $own }個、残りは{ $empties }マスです。数える途中で石の色が変わることを忘れず、1手ごとに誰が打てるか確かめましょう。パスがあると結果は一変します。勝つ手を探しましょう。
    .right = { $own }に{ $gain }を足して{ $own-after }。{ $black }のb7で{ $reply-flips }つ返されて{ $own-after-reply }。最後にa8で、{ $black }の石が並んだ対角線などから{ $last-gain }つ増え、{ $own-end }個の勝ちです。
    .trap = { $own }に{ $gain }を足して{ $own-after }、{ $black }のa8で{ $reply-flips }つ返されます。あなたはa6に打てずパスになり、さらに{ $last-flips }つ返されて{ $own-end }個で終わります。

## The first moves

lesson-first-moves = 序盤の打ち方
    .summary = 暗記に頼らず、序盤をうまく打つ。
lesson-first-moves-reply = { $black }の初手は4通りありますが、向きが違うだけでどれも同じです。最初に選択をするのは{ $white }で、今回はあなたです。f5への応手は{ $choices }つあります。どれかに打ってみましょう。
    .right = d6は<em>縦取り</em>、f6は<em>斜め取り</em>で、どちらも互角です。f4の<em>並び取り</em>は少し不利です。
lesson-first-moves-centre = あなたは{ $black }で、斜め取りの局面です。序盤は石を中央にまとめましょう。どの方向にも打てるようになり、相手の手は増えません。{ $white }の手がいちばん少なくなる、まとまりの良い手を探しましょう。
    .right = e5を取り返し、{ $own-after }つの石がひとかたまりになりました。{ $white }が打てるのはf4とd6の{ $replies }か所だけです。
    .trap = 中央から離れ、外側の石を返しています。{ $white }はe5を保ったまま、{ $replies }か所に打てます。
lesson-first-moves-early-edge = 辺は安全に見えますが、早く辺に出ると石が外側に偏り、中央を相手に渡してしまいます。まずは中央の中割りから打ちましょう。探してみてください。
    .right = 返したのは、空きマスに接しないf4だけです。少なく返し、中央に集め、辺は急がない。これでたいていの序盤は乗り切れます。
    .trap = 外側のg3を返すうえ、好所のe3を{ $white }に残してしまいます。
