### What a review says.
### Written by a language model, and not yet checked by a native speaker.

## Why a move was bad. $side played $played where $best was better, and $other is their opponent.
## $after is the move of a line at which the fact is seen, and $step its number in that line.
## $could and $against are the same counts in the other line.

why-won-to-lost = Jouer { $played } a transformé une fin de partie gagnante en défaite : en jeu parfait, { $best } gagne de { $kept } pions et { $played } perd de { $left }.
why-won-to-drawn = Jouer { $played } a transformé une fin de partie gagnante en partie nulle : en jeu parfait, { $best } gagne de { $kept } pions.
why-drawn-to-lost = Jouer { $played } a transformé une partie nulle en défaite : en jeu parfait, { $best } fait nulle et { $played } perd de { $left } pions.
why-cost = Jouer { $best } valait { $discs } pions de plus que { $played }.
why-cost-about = Jouer { $best } valait environ { $discs } pions de plus que { $played }.
why-corner-can-wait = { $other } n’a pas besoin de se presser pour prendre { $corner }.
why-safe-means = Un coup est sûr s’il ne donne aucun coin et n’est pas la case X d’un coin libre.

why-wipe-out = Jouer { $played } a permis à { $other } de prendre tous les pions de force ; { $best } était meilleur.
why-gave-corner = Jouer { $played } a permis à { $other } de prendre le coin { $corner }, où un pion ne peut jamais être retourné ; { $best } l’aurait gardé hors de portée pour l’instant.
why-missed-corner = Jouer { $played } a laissé passer le coin { $corner }, où un pion ne peut jamais être retourné.
why-unbalanced-edge = Jouer { $played } a permis à { $other } d’attaquer un bord de cinq : { $discs } pions alignés, avec un trou à un bout. L’attaque en { $after } gagne le coin { $corner }, que { $best } aurait gardé hors de portée.
why-wedge = Jouer { $played } a permis à { $other } de s’insérer en { $after }, entre { $discs }, et d’atteindre ainsi le coin { $corner } ; { $best } ne permet pas cette insertion.
why-diagonal-cut = Après { $played }, seul le contrôle de la diagonale prive { $other } du coin { $corner }. { $other } la coupe en { $after } et prend le coin ; { $best } l’aurait gardé hors de portée.
why-x-square-falls = Jouer { $played } a pris la case X voisine du coin libre { $corner }, et { $other } prend ensuite ce coin ; { $best } l’aurait gardé hors de portée.
why-forced-corner = Jouer { $played } perd le coin { $corner } : sur la meilleure suite, { $other } le prend quelques coups plus tard, alors qu’après { $best } il reste hors de portée.
why-swindle = Jouer { $played } a permis une arnaque : quand { $other } joue { $first }, { $side } ne peut pas répondre en { $second }, et { $other } obtient les deux cases. { $best } l’évite.
why-missed-pass = Jouer { $played } a laissé un coup à { $other }, alors que { $best } l’aurait forcé à passer.
why-missed-wedge =
    { $step ->
        [1] Jouer { $played } a manqué une insertion : { $best } s’insère entre { $discs }, et { $side } atteint ainsi le coin { $corner }.
       *[other] Jouer { $played } a manqué une insertion : après { $best }, { $side } s’insère en { $after }, entre { $discs }, et atteint ainsi le coin { $corner }.
    }
why-missed-forced-corner = Jouer { $played } a manqué un accès au coin { $corner } : sur la meilleure suite, { $best } le gagne quelques coups plus tard.
why-missed-swindle =
    { $step ->
        [1] Jouer { $played } a manqué une arnaque : après { $best }, { $other } ne peut pas répondre en { $second }, et { $side } obtient les deux cases.
       *[other] Jouer { $played } a manqué une arnaque : { $best } prépare { $first }, à quoi { $other } ne peut pas répondre en { $second }, et { $side } obtient les deux cases.
    }
why-x-square = Jouer { $played } a pris la case X voisine du coin libre { $corner }, ce qui en ouvre souvent l’accès à { $other } ; { $best } était meilleur.
why-no-safe-moves =
    { $left ->
        [0] Jouer { $played } prive { $side } de coups sûrs : quand { $other } a joué { $after }, il n’en reste aucun, alors que { $best } en garde { $could }.
       *[other] Jouer { $played } laisse { $side } à court de coups sûrs : quand { $other } a joué { $after }, il n’en reste qu’un, alors que { $best } en garde { $could }.
    }
why-missed-squeeze =
    { $step ->
        [1]
            { $left ->
                [0] Jouer { $played } a laissé { $could } coups sûrs à { $other }, alors que { $best } n’en laisse aucun.
               *[other] Jouer { $played } a laissé { $could } coups sûrs à { $other }, alors que { $best } n’en laisse qu’un.
            }
       *[other]
            { $left ->
                [0] Jouer { $played } a laissé respirer { $other } : { $best }, puis { $after }, ne lui laissent aucun coup sûr, au lieu de { $could }.
               *[other] Jouer { $played } a laissé respirer { $other } : { $best }, puis { $after }, ne lui laissent qu’un coup sûr, au lieu de { $could }.
            }
    }
why-even-region = Jouer { $played } a entamé un trou pair ({ $even }), où { $other } joue donc en dernier. { $best } joue dans un trou impair ({ $odd }), et garde le dernier coup pour { $side }.
why-parity = Jouer { $played } a donné à { $other } le dernier coup, { $last }, du trou formé par { $region }. Après { $best }, il revient à { $side } ; or celui qui joue en dernier dans un trou en garde souvent les pions.
why-must-pass = Jouer { $played } laisse { $side } sans coup : quand { $other } a joué { $after }, { $side } doit passer et { $other } rejoue. { $best } l’évite.
why-missed-later-pass = Jouer { $played } a manqué un tour de plus : { $best }, puis { $after }, forcent { $other } à passer, et { $side } rejoue.
why-few-moves =
    { $mine ->
        [0] Jouer { $played } n’a laissé aucun coup à { $side }, contre { $theirs } à { $other }, alors que { $best } en aurait laissé { $could } contre { $against }. Le camp qui a le moins de coups est le premier à devoir en jouer un mauvais.
        [one] Jouer { $played } a laissé { $mine } coup à { $side }, contre { $theirs } à { $other }, alors que { $best } en aurait laissé { $could } contre { $against }. Le camp qui a le moins de coups est le premier à devoir en jouer un mauvais.
       *[other] Jouer { $played } a laissé { $mine } coups à { $side }, contre { $theirs } à { $other }, alors que { $best } en aurait laissé { $could } contre { $against }. Le camp qui a le moins de coups est le premier à devoir en jouer un mauvais.
    }
why-c-square = Jouer { $played } a pris la case C voisine du coin libre { $corner }, ce qui peut en ouvrir l’accès à { $other } ; { $best } était meilleur.
why-broke-wall = Jouer { $played } a percé un mur de { $discs } pions qui enfermait { $other }, et lui a ouvert { $opens } ; { $best } laisse ce mur intact.
why-built-wall = Jouer { $played } a bâti un mur de { $discs } pions, qui donne des coups à { $other } et ferme à { $side } cette partie de l’othellier ; { $best } l’évite.
why-frontier = Jouer { $played } a laissé à { $side } { $discs } pions en frontière, contre { $could } après { $best } ; or ce sont ces pions qui donnent des coups à { $other }.
why-gave-stable =
    { $could ->
        [0] Jouer { $played } laisse { $other } gagner { $discs } pions définitifs dès le coup { $step } de sa suite ; { $best } n’en concède alors aucun.
       *[other] Jouer { $played } laisse { $other } gagner { $discs } pions définitifs dès le coup { $step } de sa suite ; { $best } n’en concède alors que { $could }.
    }
why-missed-stable =
    { $step ->
        [1]
            { $could ->
                [0] Jouer { $best } gagne { $discs } pions définitifs, et { $played } aucun.
               *[other] Jouer { $best } gagne { $discs } pions définitifs, et { $played } seulement { $could }.
            }
       *[other]
            { $could ->
                [0] Jouer { $best } gagne { $discs } pions définitifs dès le coup { $step } de sa suite ; { $played } n’en gagne alors aucun.
               *[other] Jouer { $best } gagne { $discs } pions définitifs dès le coup { $step } de sa suite ; { $played } n’en gagne alors que { $could }.
            }
    }
why-loud-move = Jouer { $played } a retourné { $discs }, en frontière, ce qui donne prise à { $other }. { $best } est un coup tranquille : il ne retourne que des pions déjà entourés.
why-greedy =
    { $could ->
        [0] Jouer { $played } a retourné { $discs } pions en frontière, alors que { $best } n’en retourne aucun. Chacun d’eux peut donner un coup à { $other }.
       *[other] Jouer { $played } a retourné { $discs } pions en frontière, alors que { $best } n’en retourne que { $could }. Chacun d’eux peut donner un coup à { $other }.
    }
why-lone-square = Jouer { $played } a laissé à { $other } la case isolée { $square } : un coup gratuit, puisqu’il n’ouvre à { $side } aucune case voisine. { $best } l’évite.
why-lost-tempo = Jouer { $played } perd un temps : { $side } est le premier à jouer un coup qui n’est pas sûr, { $after }. Après { $best }, c’est { $other } qui cède le premier.
why-opened-moves =
    { $could ->
        [0] Jouer { $played } a donné à { $other } de nouveaux coups sûrs en { $opens }, alors que { $best } n’en donne aucun.
       *[other] Jouer { $played } a donné à { $other } de nouveaux coups sûrs en { $opens }, alors que { $best } n’en donne que { $could }.
    }
why-key-square = Les deux camps voulaient { $square }, et jouer { $played } a laissé { $other } y arriver le premier. Y jouer aurait gagné un bon coup tout en en privant { $other }.
why-quiet-reply = Jouer { $played } a permis le coup tranquille { $after }, qui ne retourne que des pions déjà entourés. Après { $best }, la meilleure réponse de { $other } doit retourner des pions en frontière.
why-later-frontier = Jouer { $played } repousse { $side } vers l’extérieur : au bout de sa suite, les pions en frontière sont { $mine } pour { $side } et { $theirs } pour { $other }, contre { $could } et { $against } après { $best }. Or ce sont ces pions qui donnent des coups à l’adversaire.
why-later-few-moves = Jouer { $played } coûte de la mobilité : au bout de sa suite, les coups sûrs sont { $mine } pour { $side } et { $theirs } pour { $other }, contre { $could } et { $against } après { $best }.

## Why a move is good. $side plays it on $square.

merit-only-move = { $square } est le seul coup.
merit-wipes-out = { $square } mène à la prise de tous les pions.
merit-takes-corner = { $square } prend un coin, où un pion ne peut jamais être retourné.
merit-wedges = { $square } s’insère entre { $discs }, et { $side } atteint ainsi le coin { $corner }.
merit-attacks-edge = { $square } attaque le bord de { $discs } pions de { $other }, et mène au coin { $corner }.
merit-cuts-diagonal = { $square } coupe la diagonale de { $other }, ce qui ouvre l’accès au coin { $corner }.
merit-swindles = { $square } est une arnaque : { $other } ne peut pas répondre en { $second }, et { $side } obtient les deux cases.
merit-forces-pass = { $square } force { $other } à passer, et { $side } rejoue.
merit-wins-corner = Sur la meilleure suite, { $square } gagne le coin { $corner } quelques coups plus tard.
merit-holds-diagonal = { $square } est une case X, mais contrôle toute la diagonale : { $other } ne peut pas encore prendre le coin { $corner }.
merit-only-safe-move = { $square } est le seul coup qui ne donne aucun coin et n’est pas une case X.
merit-squeezes =
    { $left ->
        [0] Après { $square }, tous les coups de { $other } donnent un coin ou sont des cases X.
       *[other] Après { $square }, tous les coups de { $other } sauf un donnent un coin ou sont des cases X.
    }
merit-moves-last =
    { $region ->
        [one] { $square } remplit une case isolée : { $other } n’a aucune réponse à côté.
       *[other] { $square } joue dans un trou impair, de { $region } cases, où { $side } joue donc en dernier.
    }
merit-stabilises = { $square } gagne { $discs } pions définitifs.
merit-quiet = { $square } est un coup tranquille : il ne retourne que des pions déjà entourés.
merit-fewest-replies =
    { $left ->
        [one] { $square } ne laisse que { $left } réponse à { $other }, moins que tout autre coup.
       *[other] { $square } laisse { $left } réponses à { $other }, moins que tout autre coup.
    }

## A wrong answer in “Try again”

refutation-corner = Jouer { $played } laisse le coin { $corner } à { $other }.
refutation-reply = Sur { $played }, { $other } répond { $reply }.

## How a game went. $side won it, or leads.

conclusion-resigned = { $other } a abandonné.
conclusion-time = { $other } a perdu au temps.
conclusion-awarded = La partie a été donnée à { $side } avant son terme.
conclusion-entered = Quoi que montre le plateau, le résultat saisi est { $first }–{ $second }.
conclusion-scored = Les coups s’arrêtent avant la fin, et le score noté est de { $first }–{ $second }.
conclusion-agreed = Les joueurs sont convenus de la nulle.
conclusion-decided = La partie a basculé en faveur de { $side } au coup { $number }, { $square }.
conclusion-slipped-away = Aucune erreur n’a décidé à elle seule de la partie : elle a peu à peu échappé à { $other }.
conclusion-ahead-throughout = { $side } a mené du début à la fin.
conclusion-drawn = La partie a été nulle.
conclusion-was-level = Sur l’othellier, la partie était encore égale.
conclusion-was-ahead = Sur l’othellier, { $side } menait d’environ { $discs } pions.
conclusion-is-level = La partie n’est pas finie, et reste égale pour l’instant.
conclusion-is-ahead = La partie n’est pas finie. Pour l’instant, { $side } mène d’environ { $discs } pions.
