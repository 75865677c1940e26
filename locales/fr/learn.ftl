### Apprendre : le programme du jour, les problèmes et les révisions. Les leçons sont dans lessons.ftl.

today = Aujourd’hui
practice-today = L’entraînement du jour
practice-about = Environ cinq minutes, puis une partie.
practice-done = Terminé pour aujourd’hui
practice-place = Aujourd’hui : { $number } sur { $total }
practice-streak =
    { $days ->
        [one] { $days } jour d’entraînement pour l’instant
       *[other] { $days } jours d’entraînement de suite
    }
lessons = Leçons
puzzles = Problèmes
task-done = Fait
task-lesson = Leçon : { $lesson }
task-level = Battre { $level }
exercise-turn = À { $side } de jouer
see-lesson = Voir la leçon <a href="{ $link }">{ $lesson }</a>.

idea =
    .wipe_out = Perte de tous les pions
    .loses_corner = Défense des coins
    .forced_corner = Coins gagnés de force
    .misses_corner = Prise des coins
    .x_square = Cases X
    .c_square = Cases C
    .wedge = Insertions
    .unbalanced_edge = Bords de cinq
    .diagonal = Diagonales
    .few_moves = Mobilité
    .no_safe_moves = Coups sûrs
    .misses_pass = Faire passer
    .wall = Murs
    .frontier = Coups tranquilles
    .tempo = Temps
    .parity = Parité
    .swindle = Arnaques
    .stable_discs = Pions définitifs
    .edge = Bords
    .counting = Comptage

lessons-help = Chaque leçon propose quelques coups à trouver sur l’othellier, en quelques minutes.
lessons-done = Vous en avez terminé { $done } sur { $total }.
lessons-completed = Leçons terminées : { $done } sur { $total }.
step-of = { $number } sur { $total }
step-continue = Continuer
completed-lesson = Leçon terminée
next-lesson = Leçon suivante
all-lessons = Toutes les leçons
play-a-game = Jouer une partie

puzzle = Problème
puzzles-help = Dans chaque problème, un seul premier coup convient. Les finales se jouent jusqu’au dernier pion.
puzzles-suited = Un problème à votre niveau
puzzles-first = Ils commencent faciles, puis suivent vos résultats.
puzzles-by-size = Finales par taille
puzzles-size = { $from } à { $to } cases vides
puzzles-by-theme = Par thème
puzzles-rating-help = Seul votre premier essai sur un problème modifie votre classement.
daily-puzzle = Problème du jour
daily-help = Le même pour tous, et un nouveau chaque jour.
daily-streak =
    { $days ->
        [one] Votre série est de { $days } jour.
       *[other] Votre série est de { $days } jours.
    }
puzzle-rated = Classé { $rating }
puzzle-goal =
    .win = { $side } joue et gagne
    .draw = { $side } joue et fait nulle
    .best = { $side } joue : trouvez le meilleur coup
puzzle-about-endgame =
    { $count ->
        [one] Il reste { $count } case vide, et un seul premier coup convient.
       *[other] Il reste { $count } cases vides, et un seul premier coup convient.
    }
puzzle-about-tactic = Un coup est bien meilleur que les autres.
puzzle-go-on = C’est juste jusqu’ici. Continuez.
puzzle-hint = Indice
puzzle-hinted = Le bon coup retourne le pion marqué, en { $square }.
puzzle-solution = Solution
puzzle-answer = Le coup est { $square }.
puzzle-help-counts = Un indice ou la solution compte comme un échec.
puzzle-tried = Votre premier essai a été compté : votre classement ne changera plus.
puzzle-wrong =
    .win = Après { $square }, le gain s’échappe.
    .draw = Après { $square }, la partie est perdue.
    .best = Il y a un bien meilleur coup que { $square }.
puzzle-solved-heading = Résolu
puzzle-solved =
    .win = Vous avez gagné contre une défense parfaite.
    .draw = Vous avez tenu la nulle contre une défense parfaite.
    .best = { $square } est bien meilleur que les autres coups.
puzzle-rival = Pourquoi pas { $square } ?
puzzle-idea = Thème : <a href="{ $link }">{ $idea }</a>.
puzzle-analyse = <a href="{ $link }" rel="nofollow">Analyser cette position</a>
puzzle-counted-solved = Votre premier essai a compté comme une réussite.
puzzle-counted-missed = Votre premier essai a compté comme un échec.
puzzle-gained =
    { $points ->
        [one] Votre premier essai a rapporté { $points } point.
       *[other] Votre premier essai a rapporté { $points } points.
    }
puzzle-lost =
    { $points ->
        [one] Votre premier essai a coûté { $points } point.
       *[other] Votre premier essai a coûté { $points } points.
    }
next-puzzle = Problème suivant
rating-settled = Votre classement aux problèmes est de { $rating }.
rating-provisional = Votre classement aux problèmes est d’environ { $rating }, et reste provisoire.

your-mistakes = Vos erreurs
practice-due =
    { $count ->
        [one] { $count } position de vos parties est à revoir.
       *[other] { $count } positions de vos parties sont à revoir.
    }
practice-many = L’entraînement du jour en propose cinq. Il y en a d’autres ici, si vous le souhaitez.
practice-later =
    { $days ->
        [one] La prochaine revient demain.
       *[other] La prochaine revient dans { $days } jours.
    }
practice-left =
    { $count ->
        [0] Plus aucune aujourd’hui
       *[other] Encore { $count } aujourd’hui
    }
practice-played = Vous avez { $side }. Dans votre partie, vous avez joué sur la case marquée, { $square }.
practice-turned = L’othellier est tourné ou inversé, pour que vous reteniez l’idée et non la case.
practice-returns =
    { $days ->
        [one] Cette position reviendra demain.
       *[other] Cette position reviendra dans { $days } jours.
    }
practice-learnt = Celle-ci est acquise, et ne reviendra plus.
practice-finish = Terminer pour aujourd’hui

progress = Vos progrès
strength = Votre force
strength-none = Terminez sans aide <a href="{ $link }">une partie contre l’ordinateur</a>, et elle s’affichera ici.
strength-sure =
    { $count ->
        [one] À { $deviation } près, d’après { $count } partie.
       *[other] À { $deviation } près, d’après { $count } parties.
    }
strength-scale = Sur cette échelle, un joueur de tournoi typique vaut 2000, et 200 points de plus gagnent trois parties sur quatre. Ce n’est pas le classement d’une fédération.
progress-habit = Dans vos parties récentes, votre erreur la plus fréquente est de { $fault } : { $count } fois.
fault =
    .wipe_out = perdre tous vos pions
    .loses_corner = donner un coin
    .forced_corner = vous laisser forcer à céder un coin
    .misses_corner = manquer un coin
    .x_square = jouer la case X d’un coin libre
    .c_square = jouer la case C d’un coin libre
    .wedge = ne pas voir une insertion
    .unbalanced_edge = exposer un bord de cinq
    .diagonal = compter sur une diagonale qui peut être coupée
    .few_moves = donner trop de coups à l’adversaire
    .no_safe_moves = perdre la lutte pour les coups sûrs
    .misses_pass = manquer l’occasion de faire passer
    .wall = bâtir ou percer un mur
    .frontier = retourner trop de pions à l’extérieur
    .tempo = jouer vos coups dans le mauvais ordre
    .parity = céder le dernier coup d’un trou
    .swindle = ne pas voir une arnaque
    .stable_discs = céder des pions définitifs
    .edge = jouer sur un bord au mauvais moment
    .counting = mal compter la finale
progress-phases = Pions perdus par coup dans vos parties récentes. Moins, c’est mieux.
phase =
    .opening = Ouverture
    .midgame = Milieu de partie
    .endgame = Fin de partie
progress-wants-games =
    { $count ->
        [one] Encore { $count } partie analysée, et vous verrez ici où vous perdez des pions.
       *[other] Encore { $count } parties analysées, et vous verrez ici où vous perdez des pions.
    }

problem-no-puzzle = Ce problème n’existe pas. Si un lien vous a conduit ici, son problème a peut-être quitté la collection.
problem-no-mistake = Cette position ne fait pas partie des erreurs que vous révisez.
problem-not-our-reply = { $square } n’est pas la réponse que le problème a donnée.
problem-no-new-move = La suite doit se terminer par un nouveau coup du joueur.
problem-not-solvers-turn = La suite doit se terminer avec le trait au joueur.
problem-puzzle-over = Le problème était terminé après { $square }.
