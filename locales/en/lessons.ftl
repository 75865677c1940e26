### Lessons. Each message is about one board of src/training/lesson, and names its squares.
### A step’s value teaches and asks for a move, `right` follows an accepted move, and `trap` the
### one wrong move that the step names.
### A number that is counted on the board is an argument: src/training/lesson/figures.rs lists them.

## After the last step, if others were left out

steps-left = That was the last step, but the lesson is complete only once you have solved the earlier ones too.

## After any other wrong move

lesson-wrong =
    .few-flips = Legal, but another move flips more. Follow each line from the empty square, and look for one of your own discs at its far end.
    .can-move = After that, your opponent still has a move. Look at which of their discs are left, and try again.
    .no-win = That does not win. Step through the rest of the game to see why, then try again.
    .worse = There is a clearly better move. Step through what this one allows, then try again.

## Flipping

lesson-flipping = Flipping discs
    .summary = How to make a move. Start here if you have never played.
lesson-flipping-first = You are { $black }. Place a disc so that one of { $white }’s lies between it and a disc of yours, in a straight line. The { $marked } marked squares do that. Play any of them.
    .right = The trapped disc flips, and is now yours. Every move must flip at least one disc. The players take turns, and whoever has more discs at the end wins.
lesson-flipping-line = You can trap a whole line at once. Flip all { $marked } of the marked discs with one move.
    .right = Everything between your new disc on f4 and your disc on b4 flips.
lesson-flipping-gap = The line must have no gap in it, and must end at a disc of yours. You have { $choices } moves here. Which flips more?
    .right = All { $flips } discs between f6 and your disc on b6 flip.
    .trap = That flips only c3 and d3. The discs on f3 and g3 stay as they are, because you have nothing beyond them.
lesson-flipping-directions = Lines run across, up and down, and diagonally. A move flips every line that it closes. Find the square that flips in { $directions } directions.
    .right = From c3 you flip d3 across, c4 downwards, and d4 and e5 diagonally. Now you can play! But discs often flip back, and only the last count matters, so the biggest flip is seldom the best move.

## Passing and the end

lesson-passing = Passing and the end
    .summary = What happens when a player cannot move, and how a game ends.
lesson-passing-pass = A player who cannot flip anything must pass, and the other plays again. A player who can move may not pass. Find the move that leaves { $white } nothing to flip.
    .right = { $white } has only b1 and c1 left, and cannot trap anything with them. { $white } passes, and you play again, on d1.
    .trap = { $white } still has e4, and uses it to trap d4 by playing c4. Take that disc away first.
lesson-passing-wipe-out = The game ends when neither side can move. That is usually on a full board, but a player who loses every disc has lost at once. { $white } has { $other } discs. Take them all.
    .right = A wipe-out, { $own-end }–{ $other-end }. When you are down to a few discs yourself, check that no single move can take them all.
lesson-passing-last-squares = The score is { $own }–{ $other }, and { $empties } squares are left. { $white } could play on h3, but not on h1. Find the order that gives you both.
    .right = { $white } has to pass, so you play h1 as well and win { $own-end }–{ $other-end }. Take first the square that you both want: the one that only you can play will usually wait.
    .trap = { $white } plays the last move, h3, and wins { $other-end }–{ $own-end }. The square h1 could have waited.

## Corners

lesson-corners = Corners
    .summary = Take them, defend them, and win them by force.
lesson-corners-take = A disc flips only when it is trapped from two sides. In a corner that can never happen, so a corner is yours for good, and you can flip from it for the rest of the game. Take the one on offer.
    .right = The corner is yours, and so are the discs below it, from h2 to h6. None of them can flip again.
    .trap = That flips { $flips } discs, but none is safe. { $white } plays h7 and flips h5 and h6, the discs that you needed to reach h1.
lesson-corners-defend = Before every move, ask whether your opponent can take a corner. Here { $white } threatens a1, by trapping your disc on a2 against a3. Stop it.
    .right = You have flipped a3 and a4. With no disc left on that edge, { $white } cannot reach a1.
    .trap = That leaves the left edge as it was, and { $white } takes a1.
lesson-corners-aim = Corners are seldom given: you have to prepare them. { $white } has a disc on b7, next to a8. To trap it you need a disc of your own further along the marked diagonal. Get one that { $white } cannot flip straight back.
    .right = That flips d5. Whatever { $white } plays now, you can take a8 next.
    .trap = That flips b7, the very disc that you wanted to trap. Now it is yours, and it lets { $white } take a8.

## X-squares and C-squares

lesson-x-and-c-squares = X-squares and C-squares
    .summary = Why the squares beside an empty corner are dangerous, and when they are not.
lesson-x-and-c-squares-x-square = To take a corner, your opponent needs a disc of yours next to it. The { $marked } marked squares, which touch a corner diagonally, are the <em>X-squares</em>. Playing on one early nearly always loses that corner. Choose a safe move.
    .right = You have kept away from b2, so { $white } has nothing to flip on the way to a1.
    .trap = Your disc on b2 is the stepping stone that { $white } needed. { $white } takes a1 along the diagonal.
lesson-x-and-c-squares-c-square = The marked squares touch a corner along an edge. They are the <em>C-squares</em>. A disc that stands alone on one can be attacked along that edge, above all if your opponent is already there, as { $white } is on d1. Play on the right edge instead, as far from both corners as you can.
    .right = The middle of an edge is far safer: h4 gives { $white } no way into a corner.
    .trap = { $white } attacks with f1, and threatens h1. You can flip that disc with e1, but then d1 lets { $white } trap e1, f1 and g1 and take h1 anyway.
lesson-x-and-c-squares-attack = Now { $white } has the lonely C-square, a2, with a3, a4 and a5 empty between it and a6. Attack it, and win the corner a1.
    .right = You threaten a1. If { $white } flips your disc with a4, you fill the last gap, a5, where you cannot be flipped. The corner falls all the same.
lesson-x-and-c-squares-own-corner = These squares are dangerous only while their corner is empty. You already own h1, so there is nothing left to lose there. Find the move beside it that a beginner would be afraid of.
    .right = Beside your own corner, g2 is an excellent move. That disc can never flip, and { $white } has lost a good square.
    .trap = { $white } plays g2 instead, at no risk, and it is your turn again. That safe move could have been yours.

## Stable discs

lesson-stable-discs = Stable discs
    .summary = Build out from a corner, with discs that can never flip.
lesson-stable-discs-grow = A disc that can never flip is <em>stable</em>. A corner is, and so is an unbroken row of your discs that runs from it along an edge. You own a1, your only stable disc so far. Make it { $stable }.
    .right = From a1 to a5 the edge is yours, and those { $stable } discs will count for you at the end.
    .trap = { $white } plays a5 first. You could have had that edge at once, and now your corner still stands alone.
lesson-stable-discs-two-corners = A corner is worth the stable discs that it brings. You can take a1 or h8. Look along the edges from each, and take the one that brings more.
    .right = That makes { $stable } stable discs in one move: the bottom edge from c8 to h8, and the right edge up to h4.
    .trap = Only the corner is stable, with empty squares on both sides. { $white } plays b8 and flips c8, which you needed to take the bottom edge.
lesson-stable-discs-majority = Stability spreads inwards too: a disc is safe when it is sheltered in every direction by stable discs of its own side, or by full lines. With 33 stable discs you have won, whatever follows. Find the small move that joins up your left side and gets you there.
    .right = It flips only b3, but it joins the left edge to your corner and shelters the discs beside it. You now have { $stable } stable discs.
    .trap = That flips { $flips } discs, but { $white } takes a2 and cuts the left edge off from your corner. With best play, you now lose.

## Mobility

lesson-mobility = Mobility
    .summary = Leave your opponent so few moves that only bad ones remain.
lesson-mobility-few-discs = Nobody plays beside a corner by choice, so you win corners by leaving your opponent nothing else. The number of moves that a player has is their <em>mobility</em>. Each of your discs beside an empty square is something for { $white } to flip. Keep { $white } down to { $replies } moves, with no corner among them.
    .right = You flip only b5, and { $white } has just g4, a5, a7 and b7. You have fewer discs, and much the better game.
    .trap = That flips { $flips } discs, and hands { $white } the whole of the top side: { $replies } moves instead of { $replies-before }.
lesson-mobility-take-away = Count only the moves that your opponent would be glad to play. { $white } has { $replies-before }, but { $risky-before } are beside an empty corner. The safe ones are g3 and c7. Take both away with one move that opens no other safe one.
    .right = You fill g3 yourself, and you flip f4, the disc that { $white } needed for c7. Every move that { $white } has left is beside a corner.
    .trap = { $white } still has g3 and c7, and now h5 as well.
lesson-mobility-run-out = { $white } has no safe move left but h6. Work out which disc it depends on, and flip that disc without opening anything new.
    .right = Without e6, { $white } cannot play h6. That leaves b7, g7 and h7, all beside a corner, and { $white } is not allowed to pass.
    .trap = That does flip e6, but { $flips } discs in all. { $white } gains { $safe-replies } safe moves on the third row.

## Quiet moves and walls

lesson-quiet-moves = Quiet moves and walls
    .summary = Flip discs on the inside, and leave the outside to your opponent.
lesson-quiet-moves-inside = Discs that touch an empty square are the <em>frontier</em>, and yours are what give your opponent moves. A <em>quiet</em> move flips only discs that it leaves on the inside. Find one.
    .right = You flip only d4, which is now surrounded on all sides. That gives { $white } very little: { $replies } moves, where there were { $replies-before }.
    .trap = That flips { $flips } discs, all of them on the frontier. { $white } goes from { $replies-before } moves to { $replies }.
lesson-quiet-moves-many-flips = Quiet does not mean small. What matters is where the flipped discs are, and not how many. Find the move that flips { $flips } discs, none of which touches an empty square.
    .right = From b4 to e4, all { $flips } are buried in the middle. { $white } keeps the frontier along the bottom, where you have moves to spare.
    .trap = That flips only f6, but that disc is on the frontier. It opens g7 and g8 to { $white }, and your quiet move is still unplayed.
lesson-quiet-moves-wall = A long frontier of one side’s discs is a <em>wall</em>. The marked wall belongs to { $white }, who has nothing to flip there and so cannot play below it at all. Those squares are yours whenever you need them. Play without breaking the wall, and without giving { $white } a new move.
    .right = You have taken d1, one of the few moves that { $white } had, and the wall still stands.
    .trap = That makes a hole in the wall. { $white } can now play c6, c7 and d7, and still has d1.

## Edges and wedges

lesson-edges = Edges and wedges
    .summary = How a gap on an edge wins or loses a corner.
lesson-edges-wedge = A disc on an edge can be flipped only along that edge. So one that sits between two of your opponent’s, with no gap, is out of their reach. That is a <em>wedge</em>. Find one.
    .right = { $white } cannot flip h5, and from there you trap h2, h3 and h4 to take the corner.
    .trap = { $white } fills the gap at h5, and your chance of a wedge is gone.
lesson-edges-no-gap = Your own edges need the same care: a gap of one square invites a wedge. You hold b1, c1 and d1. Add a disc to the top edge, safely.
    .right = That is { $row } in a row, with nowhere for { $white } to get in between.
    .trap = { $white } wedges at e1. You cannot flip that disc, and it wins a1 and your { $marked } discs with it.
lesson-edges-beside-corner = A wedge works against a corner too. { $white } has just taken a8, but there is a gap between it and the { $marked } marked discs. Make { $white } pay for it with a wedge.
    .right = Your disc on b8 can never flip. Next you take h8, and { $row } squares on that edge are yours.
    .trap = { $white } fills b8, and has { $reply-row } stable discs along the bottom edge.
lesson-edges-unbalanced = Five discs that touch one empty corner, with two empty squares at their other end, are an <em>unbalanced edge</em>. { $white } has one along the top. Offer the corner at the open end, in such a way that taking it leaves a gap for your wedge.
    .right = An X-square, on purpose. If { $white } takes h1, you wedge at g1 and then take a1. You give one corner, and get another with nearly the whole edge.
    .trap = Too soon: g1 is a wedge only once h1 is filled. { $white } takes h1, flips your disc, and keeps the whole edge.

## Tempo

lesson-tempo = Tempo
    .summary = Find a move that costs nothing, and hand the problem to your opponent.
lesson-tempo-edge = Often both players would like to pass, because every move opens something. A move that opens nothing is as good as a pass, and is said to gain a <em>tempo</em>. Edges are the place to look. Find one here.
    .right = You flip only along the edge, and open nothing. It is { $white }’s turn, and every move is an X-square or a C-square.
lesson-tempo-spare-move = A C-square that extends your own solid edge is often a spare move, and leaves no gap for a wedge. { $white }’s only safe move is f4. Use your spare move now.
    .right = That is { $row } in a row, and you have flipped c7, which { $white } needed for f4. Now { $white } must play beside a corner.
    .trap = That opens the right side. { $white } keeps f4, and gains h3, h5 and g6.
lesson-tempo-shared-square = When one safe square is open to both players, whoever plays it first gains the tempo. Moves that only you can make will wait. Find the safe square that { $white } wants too.
    .right = That was { $white }’s last safe move. The { $replies } that remain are all beside a corner.
    .trap = { $white } could not have played a6, so there was no hurry. Now { $white } takes h4, and it is you who must find another move.

## Diagonals

lesson-diagonals = Diagonals
    .summary = Own a long diagonal to play an X-square safely, and cut your opponent’s.
lesson-diagonals-control = An X-square loses the corner only if your opponent has a disc on the same long diagonal. Late in the game, when safe moves run short, owning all of it gains you a move. Find the X-square that leaves { $white } nothing on its diagonal.
    .right = From b2 to f6 the diagonal is all yours, so { $white } cannot play a1 for now.
    .trap = It is the same diagonal, but that move flips nothing on it. { $white } still has e5, and takes h8.
lesson-diagonals-keep = Control has to be kept up. You have b2, and { $white } has got a disc onto the marked diagonal, which threatens a1. Win it back.
    .right = You flip f6, and own the diagonal from b2 to g7. You are on both its X-squares, and { $white } can reach neither corner.
    .trap = { $white } still has f6, and takes a1 with the whole diagonal.
lesson-diagonals-cut = Now { $white } has the X-square g2, and owns the marked diagonal. To reach h1 you must <em>cut</em> it, by flipping a disc on it that { $white } cannot win back. Find the cut.
    .right = You cut it on both f3 and d5, and h1 is yours next.
    .trap = That corner comes at a price: { $white } wedges at g8, and the diagonal is still not cut.

## Parity

lesson-parity = Parity
    .summary = Get the last move in each region of the endgame.
lesson-parity-odd-region = Near the end, the empty squares split into <em>regions</em>. Whoever plays last in a region tends to keep what they flip there. So play first where the number of squares is odd, and let your opponent start where it is even. This time you are { $white }. Play and win.
    .right = You take the single square. { $black } has to start the pair, you finish it, and you win { $own-end }–{ $other-end }.
    .trap = You started the pair, so { $black } finishes it with a4 and keeps { $reply-flips } flipped discs. You lose { $own-end }–{ $other-end }.
lesson-parity-three-squares = You are { $white } again. One region has { $largest-region } squares, and the other has { $smallest-region }. Make both even, so that you can then answer { $black } in whichever one { $black } plays. Count as well, for only one such move wins: find it. This late, an X-square is nothing to fear.
    .right = Each region is now a pair. { $black } starts each, you finish each, and you win { $own-end }–{ $other-end }.
    .trap = That makes both regions odd. { $black } gets the last move in each, and you lose { $own-end }–{ $other-end }.
lesson-parity-reserved = You are { $black }, and both regions are odd. But { $white } cannot play h1, so that square is reserved for you. Use that to get the last move in both regions.
    .right = You play first and last in the region of { $largest-region }. { $white } passes, h1 is still there, and you win { $own-end }–{ $other-end }.
    .trap = You spent your reserved square too soon. Now { $white } plays first and last in the region of { $largest-region }, and you lose { $own-end }–{ $other-end }.
lesson-parity-swindle = Starting a pair is fine if your opponent cannot answer in it, for then you get both squares. That is a <em>swindle</em>. One of the marked squares leaves { $white } nothing to flip from the other. Which?
    .right = { $white } cannot play h8, and has to start the other pair. You play { $own-moves } of the last { $empties } moves, and win { $own-end }–{ $other-end }.
    .trap = The corner flips g7, and that lets { $white } answer on g8. You must then start the other pair too, and you lose { $own-end }–{ $other-end }.

## Counting an endgame

lesson-counting = Counting an endgame
    .summary = Work out the last moves exactly, instead of guessing.
lesson-counting-two-squares = With a few squares left, stop judging and count. Follow your own discs only: add the one that you place and those that you flip, then take away those that the reply flips. You have { $own }, and need 33 at the end. Count both orders.
    .right = { $own }, plus { $gain } for h7, is { $own-after }. { $white }’s g7 takes back { $reply-flips }, which leaves { $own-end }: just enough.
    .trap = { $own }, plus { $gain } for g7, is { $own-after }. But { $white }’s h7 takes back { $reply-flips }, which leaves { $own-end }. Always count the reply.
lesson-counting-corner = On the last moves a corner is one disc like any other. You have { $own }, and either move adds { $gain }. Count what { $white } takes back after each.
    .right = { $own } plus { $gain } is { $own-after }. { $white } gets the corner, but takes back only { $reply-flips }, and you win with { $own-end }.
    .trap = { $own } plus { $gain } is { $own-after }, but { $white }’s b7 flips { $reply-flips } discs, along the row and on c6. You have the corner, and lose with { $own-end }.
lesson-counting-three-squares = You are { $white }, with { $own } discs and { $empties } squares to go. Remember that discs change sides as you count, and check at each step who can move: a pass changes everything. Play and win.
    .right = { $own } plus { $gain } is { $own-after }. { $black }’s b7 takes { $reply-flips }, which leaves { $own-after-reply }. Then a8 adds { $last-gain }, along the diagonal that { $black } has just filled, and you win with { $own-end }.
    .trap = { $own } plus { $gain } is { $own-after }, and { $black }’s a8 takes { $reply-flips }. Then you cannot play a6, so you pass, and { $black } takes { $last-flips } more. You end with { $own-end }.

## The first moves

lesson-first-moves = The first moves
    .summary = Start well without learning anything by heart.
lesson-first-moves-reply = { $black }’s four first moves are all the same move, turned or mirrored. The first real choice is { $white }’s, and here it is yours. After f5 there are { $choices } replies. Try any of them.
    .right = The reply d6 is the <em>perpendicular</em> opening and f6 the <em>diagonal</em>, and both keep the game even. The <em>parallel</em> opening, f4, is a little worse.
lesson-first-moves-centre = You are { $black }, in the diagonal opening. Early on, keep your discs together and in the centre, where they give you moves in every direction and give your opponent few. Find the most compact move, which leaves { $white } the fewest replies.
    .right = You take back e5, and your { $own-after } discs form one block. { $white } has just { $replies } moves, f4 and d6.
    .trap = That heads away from the centre and flips an outside disc. { $white } keeps e5, and has { $replies } moves.
lesson-first-moves-early-edge = Edges look safe, but running to one early puts your discs on the outside and leaves the centre to your opponent. Play the quiet moves in the middle first. Find one.
    .right = You flip only f4, which touches no empty square. Few discs, in the centre, with no hurry for the edges: that will carry you through most openings.
    .trap = That flips g3, on the frontier, and leaves the good square e3 open to { $white }.
