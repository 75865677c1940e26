### What a review says. The command line and JSON use these sentences too, so they hold no HTML.

## Why a move was bad. $side played $played where $best was better, and $other is their opponent.
## $after is the move of a line at which the fact is seen, and $step its number in that line.
## $could and $against are the same counts in the other line.

why-won-to-lost = Playing { $played } turned a won endgame into a lost one: with perfect play, { $best } wins by { $kept } discs and { $played } loses by { $left }.
why-won-to-drawn = Playing { $played } turned a won endgame into a drawn one: with perfect play, { $best } wins by { $kept } discs.
why-drawn-to-lost = Playing { $played } turned a drawn endgame into a lost one: with perfect play, { $best } draws and { $played } loses by { $left } discs.
why-cost = Playing { $best } was better than { $played } by { $discs } discs.
why-cost-about = Playing { $best } was better than { $played } by about { $discs } discs.
why-corner-can-wait = { $other } need not hurry to take { $corner }.
why-safe-means = A move is safe if it opens no corner and is not an X-square beside an empty one.

why-wipe-out = Playing { $played } let { $other } take every disc by force; { $best } was better.
why-gave-corner = Playing { $played } let { $other } take the corner { $corner }, where a disc can never be flipped; { $best } would have kept it out of reach for now.
why-missed-corner = Playing { $played } passed up the corner { $corner }, where a disc can never be flipped.
why-unbalanced-edge = Playing { $played } let { $other } attack an unbalanced edge: { $discs } discs in a row with a gap at one end. The attack at { $after } wins the corner { $corner }, which { $best } would have kept out of reach.
why-wedge = Playing { $played } let { $other } wedge in at { $after }, between { $discs }, and from there reach the corner { $corner }; { $best } allows no such wedge.
why-diagonal-cut = After { $played }, only holding the whole diagonal keeps { $other } out of the corner { $corner }. { $other } cuts it with { $after } and takes the corner; { $best } would have kept it out of reach.
why-x-square-falls = Playing { $played } took the X-square beside the open corner { $corner }, and { $other } goes on to take that corner; { $best } would have kept it out of reach.
why-forced-corner = Playing { $played } loses the corner { $corner }: with best play { $other } takes it a few moves later, while after { $best } it stays out of reach.
why-swindle = Playing { $played } allowed a swindle: once { $other } plays { $first }, { $side } cannot answer at { $second }, so { $other } gets both squares. { $best } avoids that.
why-missed-pass = Playing { $played } left { $other } a move, where { $best } would have forced a pass.
why-missed-wedge =
    { $step ->
        [1] Playing { $played } missed a wedge: { $best } goes in between { $discs }, and from there { $side } reaches the corner { $corner }.
       *[other] Playing { $played } missed a wedge: after { $best }, { $side } gets in at { $after }, between { $discs }, and from there reaches the corner { $corner }.
    }
why-missed-forced-corner = Playing { $played } missed a way into the corner { $corner }: with best play, { $best } wins it a few moves later.
why-missed-swindle =
    { $step ->
        [1] Playing { $played } missed a swindle: after { $best }, { $other } cannot answer at { $second }, so { $side } gets both squares.
       *[other] Playing { $played } missed a swindle: { $best } prepares { $first }, which { $other } cannot answer at { $second }, so { $side } gets both squares.
    }
why-x-square = Playing { $played } took the X-square diagonally beside the open corner { $corner }, which often gives { $other } a way into it; { $best } was better.
why-no-safe-moves =
    { $left ->
        [0] Playing { $played } runs { $side } out of safe moves: after { $other }’s { $after } there are none, where { $best } keeps { $could }.
       *[other] Playing { $played } runs { $side } short of safe moves: after { $other }’s { $after } only one is left, where { $best } keeps { $could }.
    }
why-missed-squeeze =
    { $step ->
        [1]
            { $left ->
                [0] Playing { $played } left { $other } { $could } safe moves, where { $best } leaves none.
               *[other] Playing { $played } left { $other } { $could } safe moves, where { $best } leaves only one.
            }
       *[other]
            { $left ->
                [0] Playing { $played } missed a squeeze: { $best } and later { $after } leave { $other } no safe move, instead of { $could }.
               *[other] Playing { $played } missed a squeeze: { $best } and later { $after } leave { $other } only one safe move, instead of { $could }.
            }
    }
why-even-region = Playing { $played } went into an even region of empty squares ({ $even }), so { $other } moves last there. { $best } goes into an odd one ({ $odd }), and keeps the last move for { $side }.
why-parity = Playing { $played } gave { $other } the last move, { $last }, in the region of { $region }. After { $best } it goes to { $side }, and whoever moves last in a region tends to keep its discs.
why-must-pass = Playing { $played } runs { $side } out of moves: after { $other }’s { $after }, { $side } must pass and { $other } plays again. { $best } avoids that.
why-missed-later-pass = Playing { $played } missed an extra turn: { $best } and later { $after } leave { $other } no move, so { $side } plays again.
why-few-moves =
    { $mine ->
        [0] Playing { $played } left { $side } no moves against { $theirs } for { $other }, where { $best } would have left { $could } against { $against }. The side with fewer moves is the first to need a bad one.
        [one] Playing { $played } left { $side } { $mine } move against { $theirs } for { $other }, where { $best } would have left { $could } against { $against }. The side with fewer moves is the first to need a bad one.
       *[other] Playing { $played } left { $side } { $mine } moves against { $theirs } for { $other }, where { $best } would have left { $could } against { $against }. The side with fewer moves is the first to need a bad one.
    }
why-c-square = Playing { $played } took the edge square beside the open corner { $corner }, which can give { $other } a way into it; { $best } was better.
why-broke-wall = Playing { $played } broke through a wall of { $discs } discs that was shutting { $other } in, and so opened { $opens } to { $other }; { $best } leaves that wall standing.
why-built-wall = Playing { $played } built a wall of { $discs } discs, which gives { $other } moves along it and shuts { $side } out of that part of the board; { $best } does not.
why-frontier = Playing { $played } left { $side } { $discs } discs beside empty squares, against { $could } after { $best }, and it is such discs that give { $other } moves.
why-gave-stable =
    { $could ->
        [0] Playing { $played } lets { $other } gain { $discs } discs that can never be flipped, by move { $step } of its line; { $best } allows none by then.
       *[other] Playing { $played } lets { $other } gain { $discs } discs that can never be flipped, by move { $step } of its line; { $best } allows only { $could } by then.
    }
why-missed-stable =
    { $step ->
        [1]
            { $could ->
                [0] Playing { $played } missed discs that can never be flipped: { $best } gains { $discs }, and { $played } none.
               *[other] Playing { $played } missed discs that can never be flipped: { $best } gains { $discs }, and { $played } only { $could }.
            }
       *[other]
            { $could ->
                [0] Playing { $played } missed discs that can never be flipped: { $best } gains { $discs } by move { $step } of its line, and { $played } none.
               *[other] Playing { $played } missed discs that can never be flipped: { $best } gains { $discs } by move { $step } of its line, and { $played } only { $could }.
            }
    }
why-loud-move = Playing { $played } flipped { $discs }, out beside empty squares, which can give { $other } moves. { $best } is a quiet move: it flips only discs that are already surrounded.
why-greedy =
    { $could ->
        [0] Playing { $played } flipped { $discs } discs beside empty squares, where { $best } flips none. Each of them can give { $other } a move.
       *[other] Playing { $played } flipped { $discs } discs beside empty squares, where { $best } flips only { $could }. Each of them can give { $other } a move.
    }
why-lone-square = Playing { $played } left { $other } the lone square { $square }: a free move, since it opens no square beside it to { $side }. { $best } does not.
why-lost-tempo = Playing { $played } loses a tempo: { $side } is the first to make a move that is not safe, { $after }. After { $best }, it is { $other } who gives way first.
why-opened-moves =
    { $could ->
        [0] Playing { $played } gave { $other } new safe moves at { $opens }, where { $best } gives none.
       *[other] Playing { $played } gave { $other } new safe moves at { $opens }, where { $best } gives only { $could }.
    }
why-key-square = Both sides wanted { $square }, and playing { $played } let { $other } get there first. Taking it would have gained a good move and denied { $other } one.
why-quiet-reply = Playing { $played } allowed the quiet reply { $after }, which flips only discs that are already surrounded. After { $best }, { $other }’s best reply has to flip discs beside empty squares.
why-later-frontier = Playing { $played } pushes { $side } to the outside: its line ends with { $mine } of { $side }’s discs beside empty squares and { $theirs } of { $other }’s, against { $could } and { $against } after { $best }. It is such discs that give the other side moves.
why-later-few-moves = Playing { $played } costs moves later on: by the end of its line, the safe moves are { $mine } for { $side } and { $theirs } for { $other }, against { $could } and { $against } after { $best }.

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
conclusion-decided = Decided for { $side } on move { $number }, { $square }.
conclusion-slipped-away = No one mistake decided it: the game slipped away from { $other }.
conclusion-ahead-throughout = { $side } was ahead from the start, and stayed there.
conclusion-drawn = The game was drawn.
conclusion-was-level = On the board, the game was still level.
conclusion-was-ahead = On the board, { $side } was ahead by about { $discs } discs.
conclusion-is-level = The game is not over, and is level so far.
conclusion-is-ahead = The game is not over. So far { $side } is ahead by about { $discs } discs.
