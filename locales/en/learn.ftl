### Learn: what to do today, puzzles, and practice. The lessons' own texts are in lessons.ftl.

today = Today
practice-today = Today’s practice
practice-about = About five minutes, and then a game.
practice-done = Done for today
practice-place = Today: { $number } of { $total }
practice-streak =
    { $days ->
        [one] { $days } day of practice so far
       *[other] { $days } days of practice in a row
    }
lessons = Lessons
puzzles = Puzzles
task-done = Done
task-lesson = Lesson: { $lesson }
task-level = Beat { $level }
exercise-turn = { $side } to play
see-lesson = See the lesson <a href="{ $link }">{ $lesson }</a>.

## The ideas that reasons and puzzles come under

idea =
    .wipe_out = Wipe-outs
    .loses_corner = Guarding corners
    .forced_corner = Corners won by force
    .misses_corner = Taking corners
    .x_square = X-squares
    .c_square = C-squares
    .wedge = Wedges
    .unbalanced_edge = Unbalanced edges
    .diagonal = Diagonals
    .few_moves = Mobility
    .no_safe_moves = Safe moves
    .misses_pass = Forcing a pass
    .wall = Walls
    .frontier = Quiet moves
    .tempo = Tempo
    .parity = Parity
    .swindle = Swindles
    .stable_discs = Stable discs
    .edge = Edges
    .counting = Counting

## Lessons

lessons-help = Each lesson is a few moves to find on the board, and takes a few minutes.
lessons-done = You have completed { $done } of { $total }.
lessons-completed = Lessons done: { $done } of { $total }.
step-of = { $number } of { $total }
step-continue = Continue
completed-lesson = Lesson complete
next-lesson = Next lesson
all-lessons = All lessons
play-a-game = Play a game

## Puzzles

puzzle = Puzzle
puzzles-help = Each puzzle has one first move that works. Endgames are played out to the last disc.
puzzles-suited = A puzzle at your level
puzzles-first = They start easy, and follow how you do.
puzzles-by-size = Endgames by size
puzzles-size = { $from } to { $to } empty squares
puzzles-by-theme = By theme
puzzles-rating-help = Only your first try at a puzzle changes your rating.
daily-puzzle = Today’s puzzle
daily-help = The same for everyone, and new each day.
daily-streak =
    { $days ->
        [one] Your streak is { $days } day.
       *[other] Your streak is { $days } days.
    }
puzzle-rated = Rated { $rating }
puzzle-goal =
    .win = { $side } to play and win
    .draw = { $side } to play and draw
    .best = { $side } to play: find the best move
puzzle-about-endgame =
    { $count ->
        [one] There is { $count } empty square, and only one first move works.
       *[other] There are { $count } empty squares, and only one first move works.
    }
puzzle-about-tactic = One move is far better than the rest.
puzzle-go-on = Right so far. Keep going.
puzzle-hint = Hint
puzzle-hinted = The right move flips the marked disc, on { $square }.
puzzle-solution = Solution
puzzle-answer = The move is { $square }.
puzzle-help-counts = A hint or the solution counts as a miss.
puzzle-tried = Your first try has been counted, so your rating will not change again.
puzzle-wrong =
    .win = After { $square } the win is gone.
    .draw = After { $square } the game is lost.
    .best = There is a much better move than { $square }.
puzzle-solved-heading = Solved
puzzle-solved =
    .win = You won against perfect defence.
    .draw = You held the draw against perfect defence.
    .best = { $square } is far ahead of the other moves.
puzzle-rival = Why not { $square }?
puzzle-idea = Theme: <a href="{ $link }">{ $idea }</a>.
puzzle-analyse = <a href="{ $link }" rel="nofollow">Analyse this position</a>
puzzle-counted-solved = Your first try counted as solved.
puzzle-counted-missed = Your first try counted as a miss.
puzzle-gained =
    { $points ->
        [one] Your first try gained { $points } point.
       *[other] Your first try gained { $points } points.
    }
puzzle-lost =
    { $points ->
        [one] Your first try lost { $points } point.
       *[other] Your first try lost { $points } points.
    }
next-puzzle = Next puzzle
rating-settled = Your puzzle rating is { $rating }.
rating-provisional = Your puzzle rating is about { $rating }, and is still settling.

## Your own mistakes

your-mistakes = Your mistakes
practice-due =
    { $count ->
        [one] { $count } position from your games is ready to try again.
       *[other] { $count } positions from your games are ready to try again.
    }
practice-many = Each day’s practice has five. There are more here, if you want them.
practice-later =
    { $days ->
        [one] The next comes back tomorrow.
       *[other] The next comes back in { $days } days.
    }
practice-left =
    { $count ->
        [0] None left today
       *[other] { $count } left today
    }
practice-played = You are { $side }. In your game you played the marked square, { $square }.
practice-turned = The board is turned or mirrored, so that you learn the idea and not the square.
practice-returns =
    { $days ->
        [one] This position comes back tomorrow.
       *[other] This position comes back in { $days } days.
    }
practice-learnt = You have learnt this one, and it will not come back.
practice-finish = Finish for today

## How you are doing

progress = How you are doing
strength = Your strength
strength-none = Finish <a href="{ $link }">a game against the computer</a> without help, and it shows here.
strength-sure =
    { $count ->
        [one] Give or take { $deviation }, from { $count } game.
       *[other] Give or take { $deviation }, from { $count } games.
    }
strength-scale = On this scale a typical tournament player is 2000, and 200 more points win three games in four. It is not a federation’s rating.
progress-habit =
    { $count ->
        [one] In your recent games, your commonest mistake is { $fault }: { $count } time.
       *[other] In your recent games, your commonest mistake is { $fault }: { $count } times.
    }
fault =
    .wipe_out = losing every disc
    .loses_corner = giving away a corner
    .forced_corner = being forced to give up a corner
    .misses_corner = missing a corner
    .x_square = playing diagonally beside an empty corner
    .c_square = playing on the edge beside an empty corner
    .wedge = overlooking a wedge
    .unbalanced_edge = leaving an edge open to attack
    .diagonal = relying on a diagonal that can be cut
    .few_moves = giving your opponent too many moves
    .no_safe_moves = losing the fight for safe moves
    .misses_pass = missing a chance to force a pass
    .wall = building or breaking a wall
    .frontier = flipping too many discs on the outside
    .tempo = playing moves in the wrong order
    .parity = giving away the last move in a region
    .swindle = overlooking a swindle
    .stable_discs = falling behind in discs that cannot be flipped
    .edge = playing on an edge at the wrong time
    .counting = miscounting the endgame
progress-phases = Discs lost a move in your recent games. Lower is better.
phase =
    .opening = Opening
    .midgame = Midgame
    .endgame = Endgame
progress-wants-games =
    { $count ->
        [one] After { $count } more reviewed game, this shows where you lose discs.
       *[other] After { $count } more reviewed games, this shows where you lose discs.
    }

## Refusals

problem-no-puzzle = There is no such puzzle. If a link led here, its puzzle may have left the set.
problem-no-mistake = That position is not among the mistakes that you are practising.
problem-not-our-reply = { $square } is not the reply that the puzzle gave.
problem-no-new-move = The line must end with a new move of the solver’s.
problem-not-solvers-turn = The line must end with the solver to move.
problem-puzzle-over = The puzzle was over after { $square }.
