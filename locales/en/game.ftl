### The page of a game.

game = Game
game-heading = Reversi: { $terms }
you = You
winner = Winner

## Whose turn it is

your-turn = Your turn, { $side }
thinking = The computer is thinking…
waiting-for = Waiting for { $side }
waiting-for-friend = Waiting for a friend to join
invited = You are invited to play
paused = Paused
title-played = { $side } played { $square }
title-played-pass = { $side } played { $square }, { $other } passes

## What has just happened

news-preview = { $square } would flip { $flips }. Press it again to play it.
news-undone = Taken back to move { $number }.
news-offer-off = The offer is off.
news-rematch-declined = The rematch was declined.
news-rematch-withdrawn = The offer of a rematch was withdrawn.
news-suggestion = Suggested move: { $square }.
legal-moves = Legal moves: { $squares }.
board-you-pass = No move: you pass
board-passes = { $side } passes

## A tap on a square that cannot be played

tap-illegal = You cannot play there: a move must flip a disc.
tap-watching = You are watching this game.
tap-earlier = This is an earlier position.

## Results

result-you-win = You win
result-computer-wins = The computer wins
result-wins = { $side } wins
result-draw = A draw
result-aborted = Game aborted
result-expired = Invitation expired
result-cancelled = Invitation cancelled
result-none = No result
result-stopped = Game stopped
ending-resigned = { $side } resigned.
ending-time = { $side } ran out of time.
ending-left = { $side } left the game.
ending-forfeit = { $side } did not make a first move, and forfeits.
ending-organiser = An organiser stopped it. The tournament’s page has any result.
ending-agreed = Both players agreed to it.
ending-aborted = It ended before both sides had moved, and counts for nobody.
ending-no-first-move = A first move did not come in time, so it counts for nobody.
ending-expired = Nobody joined it in time.
ending-cancelled = Its maker withdrew it before anyone joined.
ending-deserted = A player was gone for a day, so it counts for nobody.

## The next step

review = Review
see-why = See why
next-level = Next level: { $level }
next-character = Next opponent: { $level }
play-again = Play again
play-this-setup = Play this setup
rematch = Rematch
go-to-rematch = Go to the rematch
analyse = Analyse

## Controls

undo = Undo
take-back = Take back
offer-draw = Offer draw
pause = Pause
resume = Resume
hints = Hints
hints-now-on = Hints are on.
hints-now-off = Hints are off.
suggest = Suggest
abort = Abort
cancel-invitation = Cancel the invitation
resign = Resign
new-game = New game

## Questions and offers. Each shares one line of a phone’s screen with its buttons.

play-square = Play { $square }
cancel = Cancel
accept = Accept
decline = Decline
withdraw = Withdraw
offer-own =
    .draw = You have offered a draw.
    .takeback = You have asked to take back your move.
    .rematch = You have asked for a rematch.
offer-other =
    .draw = { $side } offers a draw.
    .takeback = { $side } asks to take back a move.
    .rematch = { $side } would like a rematch.
resign-question = Resign and lose this game?
resign-for-question = Resign for { $side }?
resign-yes = Yes, resign
play-on = Play on
coach-asks = The coach is waiting
coach-blunder = That is a blunder.
coach-praise = Well found! { $square } is the best move, and most players at this level miss it.
coach-take-back = Take it back
earlier = After move { $number } of { $total }.
earlier-start = Before the first move.
back-to-game = Back to the game
back-at-present = Back at the present position. { $score } { $status }
watching = You are watching.
deadline-first-move = Time left for the first move
deadline-invitation = The invitation expires in

## An opponent who has left

away = { $side } is away.
claim-prompt = Your opponent has been gone for two minutes.
claim = Claim the win
deserted-advice = You can leave and come back later. After a day with no move, you can end it with no result.
deserted-prompt = Your opponent has not moved for a day.
end-without-result = End with no result

## Without the script

wait-for-move = Wait for the move
wait-for-rematch = Wait for a rematch offer
refresh-stop = Stop refreshing this page
refresh-start = Refresh this page automatically

## Invitations

invite-send = Send this link to a friend
invite-qr = The link as a QR code
invite-link = Invitation link
invite-loopback = This address works only on this machine.
invite-reach = Reach other devices
invite-listed = It is in the lobby while this page is open.
invite-from = <bdi>{ $name }</bdi> invites you to play
invite-from-friend = A friend invites you to play
invite-terms = You play { $side }. { $clock }.
invite-random = From a random opening.
opening-is = Opening: { $name }
join = Join
paused-covered = The board is covered.
paused-clocks = The board is covered and the clocks are stopped.

## A link’s preview in a chat

preview-invite = { $name } invites you to play Reversi
preview-invite-friend = A friend invites you to play Reversi
preview-invite-terms = { $terms }. You would play { $side }.
preview-players = Reversi: { $first } against { $second }
preview-playing = Move { $number }: { $score } { $terms }.
preview-over = { $result }. { $ending } { $terms }.

## Scores

series = Series: <bdi>{ $first }</bdi> { $first-points }, <bdi>{ $second }</bdi> { $second-points }
session = This visit
session-computer = Computer
draws = Draws
record-now = Your record against { $level }: { $wins } won, { $losses } lost, { $draws } drawn.
record-best = Your widest win at this level!
your-strength = Your strength: <b>{ $rating }</b>.
uncounted-helped = This game does not count: it used Undo or a suggestion.
uncounted-custom = This game does not count: it has a custom start.
uncounted-handicap = This game does not count: it has a handicap.
uncounted-coached = This game does not count: it had the coach.
counted-when-left = It counted as a loss for your strength when you left it for another.
uncounted-local = Games on one screen do not enter your records.
uncounted-unrated = It was not rated, so no rating changes.
