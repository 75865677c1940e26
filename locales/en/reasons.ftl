### What a review says. The command line and JSON use these sentences too, so they hold no HTML.

## Why a move was bad. $side played $played where $best was better, and $other is their opponent.
## $after is the move of a line at which the fact is seen, and $step its number in that line.
## $could is the same count in the other line. A final score is $mine to $theirs, or $could to $against.

why-won-to-lost = { $played } turned a won endgame into a lost one: { $mine }–{ $theirs }, not { $could }–{ $against }.
why-won-to-drawn = { $played } turned a won endgame into a drawn one: { $mine }–{ $theirs }, not { $could }–{ $against }.
why-drawn-to-lost = { $played } turned a drawn endgame into a lost one: { $mine }–{ $theirs }, not { $could }–{ $against }.
why-final-count = Perfect play ends { $mine }–{ $theirs } for { $side }, or { $could }–{ $against } after { $best }.
why-running-count = { $side }’s discs go { $mine }, and after { $best } { $could }.
why-better = { $best } was better than { $played }.
why-cost-about = { $played } cost about { $discs } discs.
why-swing = That is a swing from { $ahead } ahead to { $behind } behind.
why-swing-about = That is a swing from about { $ahead } ahead to { $behind } behind.
why-corner-can-wait = { $other } need not hurry to take it.

why-wipe-out = { $played } let { $other } take every disc by force; { $best } was better.
why-gave-corner = { $played } let { $other } take the corner { $corner }; { $best } keeps it out of reach.
why-missed-corner = { $played } passed up the corner { $corner }.
why-unbalanced-edge = { $played } let { $other } attack an edge of five at { $after }, and win the corner { $corner }.
why-wedge = { $played } let { $other } wedge in at { $after }, between { $discs }, and reach the corner { $corner }.
why-diagonal-cut = After { $played }, { $other } cuts the diagonal with { $after } and takes the corner { $corner }.
why-x-square-falls = { $played } is the X-square beside the corner { $corner }, which { $other } goes on to take.
why-forced-corner = { $played } loses the corner { $corner } a few moves later; { $best } keeps it out of reach.
why-swindle = After { $played }, { $other } gets both { $first } and { $second }, since { $side } cannot answer there.
why-missed-pass = { $played } left { $other } a move, where { $best } would have forced a pass.
why-missed-wedge =
    { $step ->
        [1] { $played } missed a wedge: { $best } goes between { $discs }, and reaches the corner { $corner }.
       *[other] { $played } missed a wedge: { $best } and later { $after }, between { $discs }, reach the corner { $corner }.
    }
why-missed-forced-corner = { $played } missed the corner { $corner }, which { $best } wins a few moves later.
why-missed-swindle =
    { $step ->
        [1] { $played } missed two moves in one region: { $best }, then { $second }, where { $other } cannot play.
       *[other] { $played } missed two moves in one region: { $best } leads to both { $first } and { $second }.
    }
why-x-square = { $played } is the X-square beside the empty corner { $corner }, and may open it to { $other }.
why-no-safe-moves =
    { $left ->
        [0] After { $played } and { $other }’s { $after }, { $side } cannot move without risking a corner.
       *[other] After { $played } and { $other }’s { $after }, { $side } has just one move that risks no corner.
    }
why-missed-squeeze =
    { $left ->
        [0] { $played } let { $other } off: { $best } goes on to leave { $other } unable to move without risking a corner.
       *[other] { $played } let { $other } off: { $best } goes on to leave { $other } just one move that risks no corner.
    }
why-even-region = { $played } opened an even group of empty squares, so { $other } moves last there.
why-parity = { $played } gave { $other } the last move, { $last }, in a group of empty squares.
why-must-pass = { $played } runs { $side } out of moves: after { $other }’s { $after }, { $side } must pass.
why-missed-later-pass = { $played } missed an extra turn: { $best } and later { $after } leave { $other } no move.
why-few-moves = { $played } left { $side } short of moves: { $mine } to { $other }’s { $theirs }. { $best } does better.
why-c-square = { $played } is the edge square beside the empty corner { $corner }, and may open it to { $other }.
why-broke-wall = { $played } broke through { $other }’s wall, and opened { $opens } to { $other }.
why-built-wall = { $played } built a wall of { $discs } discs, which gives { $other } moves along it.
why-frontier = { $played } left { $discs } discs beside empty squares for { $other } to flip; { $best } leaves { $could }.
why-gave-stable = { $played } lets { $other } gain { $discs } discs that can never be flipped; { $best } gives fewer by then.
why-missed-stable = { $best } leads to { $discs } new discs that can never be flipped, and { $played } to fewer by then.
why-distant-corner = With best play, { $played } loses the corner { $corner } in the end; { $best } holds out longer.
why-missed-distant-corner = { $played } missed the corner { $corner }, which { $best } wins in the end with best play.
why-loud-move = { $played } flipped { $discs }, beside empty squares; { $best } flips only inner discs.
why-greedy =
    { $could ->
        [0] { $played } flipped { $discs } discs beside empty squares, where { $best } flips none.
       *[other] { $played } flipped { $discs } discs beside empty squares, where { $best } flips only { $could }.
    }
why-lone-square = { $played } left { $other } a free move on the lone square { $square }.
why-lost-tempo = After { $played }, { $side } is the first to risk a corner, with { $after }; after { $best }, { $other } is.
why-opened-moves = { $played } gave { $other } new moves at { $opens }; { $best } gives fewer that are useful.
why-key-square = Both sides wanted { $square }, and { $played } let { $other } get there first.
why-quiet-reply = { $played } gave { $other } an easy move, { $after }, which flips only inner discs.
why-edge-reply =
    { $retakes ->
        [1] { $other } answers { $played } on the edge at { $after }, flips it straight back, and gains moves.
       *[other] { $other } answers { $played } right beside it on the edge, at { $after }, and gains moves.
    }
why-hasty-corner = The corner { $played } could have waited. Taking it now costs { $side } moves that { $best } keeps.
why-early-edge = { $played } went to the edge early, which costs { $side } moves later; { $best } stays inside.
why-many-flips = { $played } flipped { $discs } discs and { $best } only { $could }, which costs { $side } moves later.
why-spare-move = { $played } could have waited, since { $other } cannot play there. { $best } was open to both.
why-best-reply = { $played } allowed { $other }’s best reply, { $after }, which { $best } rules out.
why-later-frontier = { $played } soon pushes { $side } to the outside, where discs give { $other } moves.
why-later-few-moves = A few turns after { $played }, { $side } is worse off for moves than after { $best }.
why-cramped = Over the next turns, { $played } leaves { $side } worse off for moves than { $best } does.
why-outside = Over the next turns, { $played } keeps { $side } more on the outside than { $best } does.
why-count = The best play found ends { $mine }–{ $theirs } for { $side } after { $played }, and { $could }–{ $against } after { $best }.

## What to do differently. Each follows a reason, and names no square.

advice-last-discs = Make sure that some of your discs will survive.
advice-check-corners = Check which corners a move opens.
advice-take-corner = Look for a corner first: its disc can never be flipped.
advice-guard-corner = Keep a spare move, so you need not open a corner.
advice-aim-at-corner = Look for ways to make your opponent open a corner.
advice-unbalanced-edge = Guard the open end of five discs on an edge.
advice-close-gaps = Leave no single gap between your edge discs.
advice-look-for-gaps = Look for a gap in your opponent’s edge.
advice-keep-off = Keep off squares that touch an empty corner.
advice-diagonal = Before you rely on a diagonal, see if it can be cut.
advice-keep-answer = Where two squares are left, make sure you get one.
advice-look-for-pairs = Look for squares that only you can play.
advice-force-pass = Look for a move that leaves no reply.
advice-keep-move = Make sure you will have a harmless move next turn.
advice-few-replies = Leave your opponent as few good moves as you can.
advice-count-moves = Try to keep more moves than your opponent.
advice-odd-regions = Play first where an odd number of squares is left.
advice-lone-square = Leave no single square that your opponent can fill.
advice-leave-wall = Leave a wall standing, and play elsewhere.
advice-flip-inside = Flip discs in the middle, not on the outside.
advice-stay-inside = Keep your discs together, and let them be surrounded.
advice-deny-stable = See what your opponent can secure along the edges.
advice-build-stable = Build out from corners and full edges.
advice-shared-first = Play first where your opponent can play too.
advice-spoil-reply = Find your opponent’s best move, and spoil it.
advice-edge-reply = On an edge, check the reply next to your disc.
advice-corner-waits = Early on, save a corner that cannot be taken from you.
advice-centre-first = Use your moves in the middle before the edges.
advice-flip-few = Until the endgame, flip as few discs as you can.
advice-count = Near the end, count each move’s flips, and the reply’s.

## Why a move is good. $side plays it on $square.

merit-only-move = { $square } is the only move.
merit-wipes-out = { $square } leads to taking every disc.
merit-takes-corner = { $square } takes a corner, where a disc can never be flipped.
merit-wedges = { $square } wedges in between { $discs }, and from there { $side } reaches the corner { $corner }.
merit-attacks-edge = { $square } attacks { $other }’s unbalanced edge of { $discs } discs, and leads to the corner { $corner }.
merit-cuts-diagonal = { $square } cuts { $other }’s diagonal, which opens the way to the corner { $corner }.
merit-swindles = { $square } is a swindle: { $other } cannot answer at { $second }, so { $side } gets both squares.
merit-forces-pass = { $square } leaves { $other } no move, so { $side } plays again.
merit-wins-corner = With best play, { $square } wins the corner { $corner } a few moves later.
merit-holds-diagonal = { $square } is an X-square, but it holds the whole diagonal, so { $other } cannot take the corner { $corner } yet.
merit-only-safe-move = { $square } is the only move that opens no corner and is not an X-square.
merit-squeezes =
    { $left ->
        [0] After { $square }, every move of { $other }’s opens a corner or is an X-square.
       *[other] After { $square }, all but one of { $other }’s moves open a corner or are X-squares.
    }
merit-moves-last =
    { $region ->
        [one] { $square } fills a lone square, so { $other } has no answer beside it.
       *[other] { $square } plays in an odd region, of { $region } squares, so { $side } moves last there.
    }
merit-stabilises = { $square } gains { $discs } discs that can never be flipped.
merit-quiet = { $square } is a quiet move: it flips only discs that are already surrounded.
merit-fewest-replies =
    { $left ->
        [one] { $square } leaves { $other } only { $left } reply, fewer than any other move does.
       *[other] { $square } leaves { $other } { $left } replies, fewer than any other move does.
    }

## A wrong answer in “Try again”

refutation-corner = Playing { $played } leaves the corner { $corner } open to { $other }.
refutation-reply = After { $played }, { $other } answers { $reply }.

## How a game went. $side won it, or leads.

conclusion-resigned = { $other } resigned.
conclusion-time = { $other } ran out of time.
conclusion-awarded = The game was given to { $side } before its end.
conclusion-entered = Whatever the board shows, the result was entered as { $first }–{ $second }.
conclusion-scored = The moves stop early, and the record gives the score as { $first }–{ $second }.
conclusion-agreed = The players agreed to a draw.
conclusion-decided = Decided for { $side } by { $other }’s mistake on move { $number }, { $square }.
conclusion-slipped-away = No one mistake decided it: the game slipped away from { $other }.
conclusion-ahead-throughout = { $side } was ahead from the start, and stayed there.
conclusion-drawn = The game was drawn.
conclusion-was-level = On the board, the game was still level.
conclusion-was-ahead = On the board, { $side } was ahead by about { $discs } discs.
conclusion-is-level = The game is not over, and is level so far.
conclusion-is-ahead = The game is not over. So far { $side } is ahead by about { $discs } discs.
