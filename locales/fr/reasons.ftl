### What a review says.
### Written by a language model, and not yet checked by a native speaker.

## Why a move was bad. $side played $played where $best was better, and $other is their opponent.
## $after is the move of a line at which the fact is seen, and $step its number in that line.
## $could is the same count in the other line. A final score is $mine to $theirs, or $could to $against.

why-won-to-lost = { $played } change un gain en défaite : { $mine }–{ $theirs } au lieu de { $could }–{ $against }.
why-won-to-drawn = { $played } change un gain en nulle : { $mine }–{ $theirs } au lieu de { $could }–{ $against }.
why-drawn-to-lost = { $played } change une nulle en défaite : { $mine }–{ $theirs } au lieu de { $could }–{ $against }.
why-final-count = En jeu parfait, { $side } finit à { $mine }–{ $theirs }, ou à { $could }–{ $against } avec { $best }.
why-running-count = Les pions de { $side } font { $mine }, et avec { $best } { $could }.
why-better = { $best } était meilleur que { $played }.
why-cost-about = { $played } coûte environ { $discs } pions.
why-swing = On passe de { $ahead } d’avance à { $behind } de retard.
why-swing-about = On passe d’environ { $ahead } d’avance à { $behind } de retard.
why-corner-can-wait = { $other } peut le prendre sans se presser.

why-wipe-out = { $played } permet à { $other } de prendre tous les pions de force ; { $best } était meilleur.
why-gave-corner = { $played } donne le coin { $corner } à { $other } ; { $best } le garde hors de portée.
why-missed-corner = { $played } laisse passer le coin { $corner }.
why-unbalanced-edge = { $played } laisse { $other } attaquer un bord de cinq en { $after } et gagner le coin { $corner }.
why-wedge = { $played } laisse { $other } s’insérer en { $after }, entre { $discs }, et atteindre le coin { $corner }.
why-diagonal-cut = Après { $played }, { $other } coupe la diagonale en { $after } et prend le coin { $corner }.
why-x-square-falls = { $played } est la case X du coin { $corner }, que { $other } prend ensuite.
why-forced-corner = { $played } perd le coin { $corner } quelques coups plus tard ; { $best } le garde hors de portée.
why-swindle = Après { $played }, { $other } obtient { $first } et { $second }, car { $side } ne peut pas y répondre.
why-missed-pass = { $played } laisse un coup à { $other }, alors que { $best } le force à passer.
why-missed-wedge =
    { $step ->
        [1] { $played } manque une insertion : { $best }, entre { $discs }, mène au coin { $corner }.
       *[other] { $played } manque une insertion : { $best } puis { $after }, entre { $discs }, mènent au coin { $corner }.
    }
why-missed-forced-corner = { $played } manque le coin { $corner }, que { $best } gagne quelques coups plus tard.
why-missed-swindle =
    { $step ->
        [1] { $played } manque une arnaque : { $best }, puis { $second }, où { $other } ne peut pas jouer.
       *[other] { $played } manque une arnaque : { $best } permet de jouer { $first } et { $second }.
    }
why-x-square = { $played } est la case X du coin libre { $corner }, et risque de l’ouvrir à { $other }.
why-no-safe-moves =
    { $left ->
        [0] Après { $played } puis { $after } de { $other }, { $side } n’a plus de coup qui ne risque pas un coin.
       *[other] Après { $played } puis { $after } de { $other }, { $side } n’a qu’un coup qui ne risque pas un coin.
    }
why-missed-squeeze =
    { $left ->
        [0] { $played } laisse respirer { $other } : la suite de { $best } le prive de tout coup sans risque pour un coin.
       *[other] { $played } laisse respirer { $other } : la suite de { $best } le réduit à un seul coup sans risque pour un coin.
    }
why-even-region = { $played } entame un trou pair, où { $other } joue donc en dernier.
why-parity = { $played } donne à { $other } le dernier coup d’un trou, { $last }.
why-must-pass = { $played } laisse { $side } sans coup : après { $after } de { $other }, il faut passer.
why-missed-later-pass = { $played } manque un tour de plus : { $best } puis { $after } forcent { $other } à passer.
why-few-moves = { $played } laisse { $side } à court de coups : { $mine } contre { $theirs } à { $other }. { $best } fait mieux.
why-c-square = { $played } est la case C du coin libre { $corner }, et risque de l’ouvrir à { $other }.
why-broke-wall = { $played } perce le mur de { $other }, et lui ouvre { $opens }.
why-built-wall = { $played } bâtit un mur de { $discs } pions, qui donne des coups à { $other }.
why-frontier = { $played } expose à { $other } { $discs } pions en frontière ; { $best } en expose { $could }.
why-gave-stable = { $played } laisse { $other } gagner { $discs } pions définitifs ; { $best } en a alors concédé moins.
why-missed-stable = { $best } mène à { $discs } pions définitifs de plus ; { $played } en a alors gagné moins.
why-distant-corner = Sur la meilleure suite, { $played } finit par perdre le coin { $corner } ; { $best } le défend mieux.
why-missed-distant-corner = { $played } manque le coin { $corner }, que { $best } finit par gagner sur la meilleure suite.
why-loud-move = { $played } retourne { $discs }, en frontière ; { $best } ne retourne que des pions intérieurs.
why-greedy =
    { $could ->
        [0] { $played } retourne { $discs } pions en frontière, et { $best } aucun.
       *[other] { $played } retourne { $discs } pions en frontière, et { $best } seulement { $could }.
    }
why-lone-square = { $played } laisse à { $other } un coup gratuit sur la case isolée { $square }.
why-lost-tempo = Après { $played }, { $side } risque un coin le premier, avec { $after } ; après { $best }, c’est { $other }.
why-opened-moves = { $played } ouvre { $opens } à { $other } ; { $best } lui donne moins de coups utiles.
why-key-square = Les deux camps voulaient { $square }, et { $played } laisse { $other } y jouer le premier.
why-quiet-reply = { $played } donne à { $other } un coup facile, { $after }, qui ne retourne que des pions intérieurs.
why-edge-reply =
    { $retakes ->
        [1] { $other } répond à { $played } sur le bord en { $after }, le retourne aussitôt et gagne en mobilité.
       *[other] { $other } répond juste à côté de { $played } sur le bord, en { $after }, et gagne en mobilité.
    }
why-hasty-corner = Le coin { $played } pouvait attendre. Le prendre tout de suite coûte à { $side } des coups que { $best } garde.
why-early-edge = { $played } va tôt sur le bord, ce qui coûte ensuite des coups à { $side } ; { $best } reste à l’intérieur.
why-many-flips = { $played } retourne { $discs } pions et { $best } seulement { $could }, ce qui coûte ensuite des coups à { $side }.
why-spare-move = { $played } pouvait attendre, car { $other } ne peut pas y jouer. { $best } était ouvert aux deux camps.
why-best-reply = { $played } permet à { $other } sa meilleure réponse, { $after }, que { $best } empêche.
why-later-frontier = { $played } repousse bientôt { $side } à l’extérieur, où ses pions donnent des coups à { $other }.
why-later-few-moves = Quelques tours après { $played }, { $side } est moins bien placé en mobilité qu’après { $best }.
why-cramped = Sur les tours suivants, { $played } laisse { $side } moins bien placé en mobilité que { $best }.
why-outside = Sur les tours suivants, { $played } laisse { $side } plus à l’extérieur que { $best }.
why-count = Sur la meilleure suite trouvée, { $side } finit à { $mine }–{ $theirs } avec { $played }, et à { $could }–{ $against } avec { $best }.

## What to do differently. Each follows a reason, and names no square.

advice-last-discs = Assurez-vous qu’il vous restera des pions.
advice-check-corners = Vérifiez quels coins un coup ouvre.
advice-take-corner = Cherchez d’abord un coin : son pion est définitif.
advice-guard-corner = Gardez un coup en réserve pour ne pas céder de coin.
advice-aim-at-corner = Cherchez à forcer l’adversaire à ouvrir un coin.
advice-unbalanced-edge = Surveillez le bout ouvert d’un bord de cinq.
advice-close-gaps = Ne laissez pas un trou seul entre vos pions de bord.
advice-look-for-gaps = Cherchez un trou dans le bord adverse.
advice-keep-off = Évitez les cases voisines d’un coin libre.
advice-diagonal = Avant de compter sur une diagonale, voyez si on peut la couper.
advice-keep-answer = Dans un trou de deux cases, assurez-vous d’en avoir une.
advice-look-for-pairs = Cherchez les cases où vous seul pouvez jouer.
advice-force-pass = Cherchez un coup qui ne laisse aucune réponse.
advice-keep-move = Gardez un coup sans danger pour le tour suivant.
advice-few-replies = Laissez à l’adversaire le moins de bons coups possible.
advice-count-moves = Tâchez de garder plus de coups que l’adversaire.
advice-odd-regions = Jouez d’abord là où il reste un nombre impair de cases.
advice-lone-square = Ne laissez pas de case isolée à l’adversaire.
advice-leave-wall = Laissez le mur intact et jouez ailleurs.
advice-flip-inside = Retournez des pions au milieu, pas à l’extérieur.
advice-stay-inside = Gardez vos pions groupés et laissez-les se faire entourer.
advice-deny-stable = Voyez ce que l’adversaire peut fixer le long des bords.
advice-build-stable = Étendez-vous depuis les coins et les bords pleins.
advice-shared-first = Jouez d’abord là où l’adversaire peut aussi jouer.
advice-spoil-reply = Trouvez le meilleur coup adverse et gênez-le.
advice-edge-reply = Sur un bord, vérifiez la réponse à côté de votre pion.
advice-corner-waits = En début de partie, gardez pour plus tard un coin assuré.
advice-centre-first = Jouez vos coups du milieu avant ceux des bords.
advice-flip-few = Avant la finale, retournez le moins de pions possible.
advice-count = En finale, comptez les pions pris, puis ceux repris.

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
conclusion-decided = La partie a basculé en faveur de { $side } quand { $other } a joué { $square }, au coup { $number }.
conclusion-slipped-away = Aucune erreur n’a décidé à elle seule de la partie : elle a peu à peu échappé à { $other }.
conclusion-ahead-throughout = { $side } a mené du début à la fin.
conclusion-drawn = La partie a été nulle.
conclusion-was-level = Sur l’othellier, la partie était encore égale.
conclusion-was-ahead = Sur l’othellier, { $side } menait d’environ { $discs } pions.
conclusion-is-level = La partie n’est pas finie, et reste égale pour l’instant.
conclusion-is-ahead = La partie n’est pas finie. Pour l’instant, { $side } mène d’environ { $discs } pions.
