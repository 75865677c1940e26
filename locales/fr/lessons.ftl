### Lessons. Each message is about one board of src/training/lesson, and names its squares.
### A number that is counted on the board is an argument: src/training/lesson/figures.rs lists them.
### Written by a language model, and not yet checked by a native speaker.

## After the last step, if others were left out

steps-left = C’était la dernière étape, mais la leçon n’est terminée qu’une fois les précédentes résolues aussi.

## After any other wrong move

lesson-wrong =
    .few-flips = Ce coup est légal, mais un autre retourne davantage. Suivez chaque ligne depuis la case vide, et cherchez un de vos pions à l’autre bout.
    .can-move = Après ce coup, l’adversaire peut encore jouer. Regardez les pions qui lui restent, et réessayez.
    .no-win = Ce coup ne gagne pas. Faites défiler la fin de la partie pour voir pourquoi, puis réessayez.
    .worse = Il y a nettement mieux. Faites défiler ce que ce coup permet, puis réessayez.

## Flipping

lesson-flipping = Retourner des pions
    .summary = Comment jouer un coup. Commencez ici si vous n’avez jamais joué.
lesson-flipping-first = Vous êtes { $black }. Posez un pion de sorte qu’un pion de { $white } se trouve entre lui et l’un des vôtres, en ligne droite. Les { $marked } cases marquées le permettent. Jouez l’une d’elles.
    .right = Le pion encadré se retourne : il est à vous. Chaque coup doit retourner au moins un pion. On joue à tour de rôle, et celui qui a le plus de pions à la fin gagne.
lesson-flipping-line = On peut encadrer toute une ligne d’un coup. Retournez les { $marked } pions marqués en un seul coup.
    .right = Tout ce qui se trouve entre votre nouveau pion f4 et votre pion b4 se retourne.
lesson-flipping-gap = La ligne ne doit pas avoir de trou, et doit aboutir à l’un de vos pions. Vous avez ici { $choices } coups. Lequel retourne le plus de pions ?
    .right = Les { $flips } pions entre f6 et votre pion b6 se retournent.
    .trap = Seuls c3 et d3 se retournent. Les pions f3 et g3 ne changent pas, car vous n’avez rien derrière eux.
lesson-flipping-directions = Les lignes sont horizontales, verticales ou diagonales, et un coup retourne toutes celles qu’il ferme. Trouvez la case qui retourne dans { $directions } directions.
    .right = Depuis c3, vous retournez d3 à l’horizontale, c4 à la verticale, d4 et e5 en diagonale. Vous savez jouer ! Mais les pions changent souvent de camp et seul le décompte final importe : la plus grosse prise est rarement le meilleur coup.

## Passing and the end

lesson-passing = Passer, et la fin de la partie
    .summary = Ce qui arrive quand un joueur ne peut pas jouer, et comment la partie se termine.
lesson-passing-pass = Un joueur qui ne peut rien retourner doit passer, et l’autre rejoue. Qui peut jouer n’a pas le droit de passer. Trouvez le coup qui ne laisse rien à retourner à { $white }.
    .right = Il ne reste à { $white } que b1 et c1, qui ne peuvent rien encadrer. { $white } passe, et vous rejouez, en d1.
    .trap = { $white } a encore e4, et s’en sert pour encadrer d4 en jouant c4. Prenez d’abord ce pion.
lesson-passing-wipe-out = La partie s’arrête quand plus personne ne peut jouer. L’othellier est alors plein, en général, mais qui perd tous ses pions a perdu sur-le-champ. { $white } a { $other } pions. Prenez-les tous.
    .right = Victoire par { $own-end } à { $other-end }. Quand il ne vous reste que quelques pions, vérifiez qu’aucun coup ne peut tous les prendre.
lesson-passing-last-squares = Le score est de { $own } à { $other }, et il reste { $empties } cases. { $white } pourrait jouer h3, mais pas h1. Trouvez l’ordre qui vous donne les deux.
    .right = { $white } doit passer : vous jouez aussi h1 et gagnez { $own-end } à { $other-end }. Prenez d’abord la case que vous voulez tous les deux ; celle qui n’est qu’à vous peut en général attendre.
    .trap = { $white } joue le dernier coup, h3, et gagne { $other-end } à { $own-end }. La case h1 pouvait attendre.

## Corners

lesson-corners = Les coins
    .summary = Les prendre, les défendre et les gagner de force.
lesson-corners-take = Un pion ne se retourne que s’il est pris des deux côtés. Dans un coin, c’est impossible : il est à vous pour de bon, et vous sert d’appui jusqu’à la fin. Prenez celui qui s’offre à vous.
    .right = Le coin est à vous, ainsi que les pions en dessous, de h2 à h6. Aucun ne peut plus être retourné.
    .trap = Vous retournez { $flips } pions, mais aucun n’est sûr. { $white } joue h7 et retourne h5 et h6, dont vous aviez besoin pour atteindre h1.
lesson-corners-defend = Avant chaque coup, demandez-vous si l’adversaire peut prendre un coin. Ici, { $white } menace a1, en encadrant votre pion a2 grâce à a3. Empêchez-le.
    .right = Vous avez retourné a3 et a4. Sans pion sur ce bord, { $white } ne peut plus atteindre a1.
    .trap = Le bord gauche reste tel quel, et { $white } prend a1.
lesson-corners-aim = Un coin est rarement offert : il se prépare. { $white } a un pion en b7, à côté de a8. Pour l’encadrer, il vous faut un pion plus loin sur la diagonale marquée. Obtenez-en un que { $white } ne puisse pas reprendre aussitôt.
    .right = Vous retournez d5. Quoi que joue { $white }, vous pourrez ensuite prendre a8.
    .trap = Vous retournez b7, le pion même que vous vouliez encadrer. Devenu vôtre, il permet à { $white } de prendre a8.

## X-squares and C-squares

lesson-x-and-c-squares = Les cases X et les cases C
    .summary = Pourquoi les cases voisines d’un coin vide sont dangereuses, et quand elles ne le sont plus.
lesson-x-and-c-squares-x-square = Pour prendre un coin, l’adversaire a besoin d’un de vos pions à côté. Les { $marked } cases marquées, qui touchent un coin en diagonale, sont les <em>cases X</em>. Y jouer tôt fait presque toujours perdre ce coin. Choisissez un coup sûr.
    .right = Vous avez évité b2 : { $white } n’a rien à retourner pour entrer en a1.
    .trap = Votre pion b2 est le marchepied qu’il fallait à { $white }, qui prend a1 par la diagonale.
lesson-x-and-c-squares-c-square = Les cases marquées touchent un coin le long d’un bord : ce sont les <em>cases C</em>. Un pion isolé sur l’une d’elles peut être attaqué par ce bord, surtout si l’adversaire y est déjà, comme { $white } en d1. Jouez plutôt sur le bord droit, aussi loin que possible des deux coins.
    .right = Le milieu d’un bord est bien plus sûr : h4 n’ouvre aucun coin à { $white }.
    .trap = { $white } attaque en f1 et menace h1. Vous pouvez reprendre ce pion par e1, mais grâce à d1, { $white } encadre alors e1, f1 et g1 et prend h1 quand même.
lesson-x-and-c-squares-attack = Cette fois, c’est { $white } qui a une case C isolée, a2, séparée de a6 par les cases vides a3, a4 et a5. Attaquez-la pour gagner le coin a1.
    .right = Vous menacez a1. Si { $white } reprend votre pion par a4, vous comblez le dernier trou, a5, où l’on ne peut pas vous retourner. Le coin tombe quand même.
lesson-x-and-c-squares-own-corner = Ces cases ne sont dangereuses que tant que leur coin est vide. Vous possédez déjà h1 : il n’y a plus rien à y perdre. Trouvez à côté de ce coin le coup dont un débutant aurait peur.
    .right = À côté de votre propre coin, g2 est excellent. Ce pion ne sera jamais retourné, et { $white } perd une bonne case.
    .trap = C’est { $white } qui joue g2, sans aucun risque, et c’est de nouveau à vous. Ce coup sûr aurait pu être le vôtre.

## Stable discs

lesson-stable-discs = Les pions définitifs
    .summary = Partir d’un coin pour accumuler des pions qui ne seront plus retournés.
lesson-stable-discs-grow = Un pion qui ne peut plus être retourné est <em>définitif</em>. C’est le cas d’un coin, et de toute rangée continue de vos pions qui en part le long d’un bord. Vous avez a1, votre seul pion définitif. Passez à { $stable }.
    .right = De a1 à a5, le bord est à vous : ces { $stable } pions compteront pour vous à la fin.
    .trap = { $white } joue a5 avant vous. Vous pouviez avoir ce bord tout de suite, et votre coin reste isolé.
lesson-stable-discs-two-corners = Un coin vaut par les pions définitifs qu’il rapporte. Vous pouvez prendre a1 ou h8. Regardez les bords qui partent de chacun, et prenez celui qui en rapporte le plus.
    .right = Cela fait { $stable } pions définitifs en un coup : le bord du bas de c8 à h8, et le bord droit jusqu’à h4.
    .trap = Seul le coin est définitif, avec des cases vides des deux côtés. { $white } joue b8 et retourne c8, dont vous aviez besoin pour prendre le bord du bas.
lesson-stable-discs-majority = Les pions définitifs gagnent aussi l’intérieur : un pion est sûr s’il est abrité, dans chaque direction, par des pions définitifs de son camp ou par une ligne pleine. Avec 33, vous avez gagné quoi qu’il arrive. Trouvez le petit coup qui relie votre côté gauche et vous y amène.
    .right = Seul b3 est retourné, mais le bord gauche rejoint votre coin et abrite les pions voisins. Vous avez désormais { $stable } pions définitifs.
    .trap = Vous retournez { $flips } pions, mais { $white } prend a2 et coupe le bord gauche de votre coin. Si les deux camps jouent au mieux, vous perdez.

## Mobility

lesson-mobility = La mobilité
    .summary = Laisser si peu de coups à l’adversaire qu’il ne lui reste que les mauvais.
lesson-mobility-few-discs = Personne ne joue près d’un coin par plaisir : on gagne les coins en ne laissant rien d’autre à l’adversaire. Le nombre de coups d’un joueur est sa <em>mobilité</em>. Chacun de vos pions voisin d’une case vide est une prise possible pour { $white }. Limitez { $white } à { $replies } coups, dont aucun dans un coin.
    .right = Vous ne retournez que b5, et { $white } n’a que g4, a5, a7 et b7. Vous avez moins de pions, et une bien meilleure position.
    .trap = Vous retournez { $flips } pions, et tout le haut s’ouvre à { $white } : { $replies } coups au lieu de { $replies-before }.
lesson-mobility-take-away = Ne comptez que les coups que l’adversaire jouerait volontiers. { $white } en a { $replies-before }, dont { $risky-before } à côté d’un coin vide. Les coups sûrs sont g3 et c7. Supprimez les deux d’un seul coup, sans ouvrir d’autre coup sûr.
    .right = Vous occupez g3, et vous retournez f4, dont { $white } avait besoin pour jouer c7. Tous les coups qui restent à { $white } touchent un coin.
    .trap = { $white } a toujours g3 et c7, et maintenant h5 en plus.
lesson-mobility-run-out = { $white } n’a plus d’autre coup sûr que h6. Cherchez de quel pion il dépend, et retournez ce pion sans rien ouvrir d’autre.
    .right = Sans e6, { $white } ne peut plus jouer h6. Restent b7, g7 et h7, tous voisins d’un coin, et { $white } n’a pas le droit de passer.
    .trap = Vous retournez bien e6, mais { $flips } pions en tout. { $white } gagne { $safe-replies } coups sûrs sur la troisième rangée.

## Quiet moves and walls

lesson-quiet-moves = Coups tranquilles et frontières
    .summary = Retourner les pions de l’intérieur, et laisser l’extérieur à l’adversaire.
lesson-quiet-moves-inside = Les pions qui touchent une case vide forment la <em>frontière</em>, et ce sont les vôtres qui donnent des coups à l’adversaire. Un coup <em>tranquille</em> ne retourne que des pions qui, une fois le coup joué, sont à l’intérieur. Trouvez-en un.
    .right = Vous ne retournez que d4, désormais entouré de tous côtés. { $white } n’y gagne presque rien : { $replies } coups au lieu de { $replies-before }.
    .trap = Vous retournez { $flips } pions, tous en frontière. { $white } passe de { $replies-before } coups à { $replies }.
lesson-quiet-moves-many-flips = Tranquille ne veut pas dire petit. Ce qui compte est la place des pions retournés, et non leur nombre. Trouvez le coup qui retourne { $flips } pions dont aucun ne touche une case vide.
    .right = De b4 à e4, les { $flips } sont enfouis au centre. { $white } garde la frontière du bas, où vous avez des coups en réserve.
    .trap = Seul f6 est retourné, mais il est en frontière. Vous ouvrez g7 et g8 à { $white }, sans avoir joué votre coup tranquille.
lesson-quiet-moves-wall = Une longue frontière d’une seule couleur est un <em>mur</em>. Le mur marqué est à { $white }, qui n’a rien à y retourner et ne peut donc pas jouer en dessous. Ces cases vous attendront. Jouez sans percer le mur, et sans donner de nouveau coup à { $white }.
    .right = Vous prenez d1, l’un des rares coups de { $white }, et le mur tient toujours.
    .trap = Vous percez le mur. { $white } peut maintenant jouer c6, c7 et d7, et garde d1.

## Edges and wedges

lesson-edges = Bords et insertions
    .summary = Comment un trou sur un bord fait gagner ou perdre un coin.
lesson-edges-wedge = Un pion de bord ne peut être retourné que le long de ce bord. Logé entre deux pions adverses, sans trou, il est donc hors d’atteinte : c’est une <em>insertion</em>. Trouvez-en une.
    .right = { $white } ne peut pas retourner h5, et de là vous encadrez h2, h3 et h4 pour prendre le coin.
    .trap = { $white } comble le trou en h5, et l’insertion n’est plus possible.
lesson-edges-no-gap = Vos propres bords demandent le même soin : un trou d’une case appelle une insertion. Vous tenez b1, c1 et d1. Ajoutez sans risque un pion au bord du haut.
    .right = Cela fait { $row } pions à la suite, sans place pour que { $white } s’insère.
    .trap = { $white } s’insère en e1. Vous ne pouvez pas retourner ce pion, qui gagne a1 et vos { $marked } pions avec.
lesson-edges-beside-corner = L’insertion fonctionne aussi contre un coin. { $white } a pris a8, mais un trou le sépare des { $marked } pions marqués. Faites-le-lui payer par une insertion.
    .right = Votre pion b8 ne sera jamais retourné. Vous prenez ensuite h8, et { $row } cases de ce bord sont à vous.
    .trap = { $white } comble b8, et obtient { $reply-row } pions définitifs sur le bord du bas.
lesson-edges-unbalanced = Cinq pions qui touchent un coin vide, avec deux cases vides à l’autre bout, forment un <em>bord de cinq</em>. { $white } en a un en haut. Offrez le coin du côté ouvert, de sorte que le prendre laisse un trou où vous insérer.
    .right = Une case X, exprès. Si { $white } prend h1, vous vous insérez en g1 puis prenez a1. Vous donnez un coin, et en gagnez un autre avec presque tout le bord.
    .trap = Trop tôt : g1 n’est une insertion qu’une fois h1 occupé. { $white } prend h1, retourne votre pion et garde tout le bord.

## Tempo

lesson-tempo = Les temps
    .summary = Trouver un coup qui ne coûte rien, et laisser le problème à l’adversaire.
lesson-tempo-edge = Souvent, les deux joueurs aimeraient passer, car chaque coup ouvre quelque chose. Un coup qui n’ouvre rien vaut une passe : on dit qu’il gagne un <em>temps</em>. C’est sur les bords qu’on en trouve. Trouvez-en un ici.
    .right = Vous ne retournez que le long du bord, sans rien ouvrir. C’est à { $white }, qui n’a que des cases X et des cases C.
lesson-tempo-spare-move = Une case C qui prolonge votre propre bord est souvent un coup de réserve, sans trou pour une insertion. Le seul coup sûr de { $white } est f4. Jouez votre coup de réserve maintenant.
    .right = Cela fait { $row } pions à la suite, et vous avez retourné c7, dont { $white } avait besoin pour f4. { $white } doit maintenant jouer à côté d’un coin.
    .trap = Vous ouvrez le côté droit. { $white } garde f4, et gagne h3, h5 et g6.
lesson-tempo-shared-square = Quand une case sûre est ouverte aux deux joueurs, le premier qui la joue gagne le temps. Les coups qui ne sont qu’à vous peuvent attendre. Trouvez la case sûre que { $white } convoite aussi.
    .right = C’était le dernier coup sûr de { $white }. Les { $replies } qui restent touchent tous un coin.
    .trap = { $white } ne pouvait pas jouer a6 : rien ne pressait. { $white } prend maintenant h4, et c’est à vous de trouver un autre coup.

## Diagonals

lesson-diagonals = Les diagonales
    .summary = Contrôler une grande diagonale pour jouer une case X, et couper celle de l’adversaire.
lesson-diagonals-control = Une case X ne perd le coin que si l’adversaire a un pion sur la même grande diagonale. En fin de partie, quand les coups sûrs manquent, la contrôler tout entière vous donne un coup de plus. Trouvez la case X qui ne laisse rien à { $white } sur sa diagonale.
    .right = De b2 à f6, toute la diagonale est à vous : { $white } ne peut pas jouer a1 pour l’instant.
    .trap = C’est la même diagonale, mais ce coup n’y retourne rien. { $white } a toujours e5, et prend h8.
lesson-diagonals-keep = Ce contrôle doit s’entretenir. Vous avez b2, et { $white } a placé un pion sur la diagonale marquée, ce qui menace a1. Reprenez-la.
    .right = Vous retournez f6 et tenez la diagonale de b2 à g7. Vous occupez ses deux cases X, et { $white } n’atteint aucun des deux coins.
    .trap = { $white } a toujours f6, et prend a1 avec toute la diagonale.
lesson-diagonals-cut = Cette fois, { $white } occupe la case X g2 et contrôle la diagonale marquée. Pour atteindre h1, il faut la <em>couper</em>, en y retournant un pion que { $white } ne pourra pas reprendre. Trouvez la coupe.
    .right = Vous la coupez à la fois en f3 et en d5, et h1 sera à vous.
    .trap = Ce coin se paie : { $white } s’insère en g8, et la diagonale n’est toujours pas coupée.

## Parity

lesson-parity = La parité
    .summary = Jouer le dernier coup de chaque région en fin de partie.
lesson-parity-odd-region = Vers la fin, les cases vides se répartissent en <em>régions</em>. Celui qui joue le dernier dans une région garde en général ce qu’il y retourne. Jouez donc le premier là où le nombre de cases est impair, et laissez l’adversaire commencer là où il est pair. Cette fois, vous êtes { $white }. Jouez et gagnez.
    .right = Vous prenez la case isolée. { $black } doit entamer la paire, vous la terminez, et gagnez { $own-end } à { $other-end }.
    .trap = Vous avez entamé la paire : { $black } la termine en a4 et garde { $reply-flips } pions retournés. Vous perdez { $own-end } à { $other-end }.
lesson-parity-three-squares = Vous êtes encore { $white }. Une région a { $largest-region } cases, l’autre { $smallest-region }. Rendez-les paires toutes les deux, pour répondre ensuite à { $black } dans celle où il joue. Comptez aussi, car un seul de ces coups gagne : trouvez-le. À ce stade, une case X n’a rien d’effrayant.
    .right = Chaque région est désormais une paire. { $black } entame chacune, vous terminez chacune, et vous gagnez { $own-end } à { $other-end }.
    .trap = Les deux régions deviennent impaires. { $black } joue le dernier dans chacune, et vous perdez { $own-end } à { $other-end }.
lesson-parity-reserved = Vous êtes { $black }, et les deux régions sont impaires. Mais { $white } ne peut pas jouer h1 : cette case vous est réservée. Profitez-en pour jouer le dernier dans les deux régions.
    .right = Vous jouez le premier et le dernier dans la région de { $largest-region }. { $white } passe, h1 vous attend toujours, et vous gagnez { $own-end } à { $other-end }.
    .trap = Vous avez dépensé trop tôt votre case réservée. { $white } joue le premier et le dernier dans la région de { $largest-region }, et vous perdez { $own-end } à { $other-end }.
lesson-parity-swindle = Entamer une paire ne coûte rien si l’adversaire ne peut pas y répondre, car vous jouez alors les deux cases. C’est une <em>arnaque</em>. L’une des cases marquées ne laisse à { $white } rien à retourner depuis l’autre. Laquelle ?
    .right = { $white } ne peut pas jouer h8, et doit entamer l’autre paire. Vous jouez { $own-moves } des { $empties } derniers coups, et gagnez { $own-end } à { $other-end }.
    .trap = Le coin retourne g7, ce qui permet à { $white } de répondre en g8. Vous devez alors entamer l’autre paire aussi, et perdez { $own-end } à { $other-end }.

## Counting an endgame

lesson-counting = Compter une fin de partie
    .summary = Calculer exactement les derniers coups, au lieu de deviner.
lesson-counting-two-squares = Quand il ne reste que quelques cases, ne jugez plus : comptez. Ne suivez que vos pions : ajoutez celui que vous posez et ceux que vous retournez, puis ôtez ceux que la réponse retourne. Vous en avez { $own }, et il en faut 33 à la fin. Comptez les deux ordres.
    .right = { $own }, plus { $gain } pour h7, font { $own-after }. { $white } en reprend { $reply-flips } par g7 ; il en reste { $own-end }, juste assez.
    .trap = { $own }, plus { $gain } pour g7, font { $own-after }. Mais { $white } en reprend { $reply-flips } par h7 ; il en reste { $own-end }. Comptez toujours la réponse.
lesson-counting-corner = Aux derniers coups, un coin n’est qu’un pion comme un autre. Vous en avez { $own }, et chaque coup vous en ajoute { $gain }. Comptez ce que { $white } reprend après chacun.
    .right = { $own } plus { $gain } font { $own-after }. { $white } obtient le coin, mais ne reprend que { $reply-flips } pions, et vous gagnez avec { $own-end }.
    .trap = { $own } plus { $gain } font { $own-after }, mais { $white } retourne par b7 { $reply-flips } pions, sur la rangée et en c6. Vous avez le coin, et perdez avec { $own-end }.
lesson-counting-three-squares = Vous êtes { $white }, avec { $own } pions et { $empties } cases à jouer. N’oubliez pas que les pions changent de camp pendant le calcul, et vérifiez à chaque étape qui peut jouer : une passe change tout. Jouez et gagnez.
    .right = { $own } plus { $gain } font { $own-after }. { $black } en prend { $reply-flips } par b7 ; il en reste { $own-after-reply }. Puis a8 en ajoute { $last-gain }, surtout sur la diagonale que { $black } vient de remplir, et vous gagnez avec { $own-end }.
    .trap = { $own } plus { $gain } font { $own-after }, et { $black } en prend { $reply-flips } par a8. Vous ne pouvez pas jouer a6 : vous passez, et { $black } en prend { $last-flips } de plus. Vous finissez avec { $own-end }.

## The first moves

lesson-first-moves = Les premiers coups
    .summary = Bien commencer sans rien apprendre par cœur.
lesson-first-moves-reply = Les quatre premiers coups de { $black } n’en font qu’un, à une symétrie près. Le premier vrai choix revient à { $white }, et ici c’est vous. Après f5, il y a { $choices } réponses. Essayez celle que vous voulez.
    .right = La réponse d6 est l’ouverture <em>perpendiculaire</em> et f6 la <em>diagonale</em> ; toutes deux gardent l’équilibre. L’ouverture <em>parallèle</em>, f4, est un peu moins bonne.
lesson-first-moves-centre = Vous êtes { $black }, dans l’ouverture diagonale. Au début, gardez vos pions groupés et au centre : ils vous donnent des coups dans toutes les directions, et peu à l’adversaire. Trouvez le coup le plus compact, celui qui laisse le moins de réponses à { $white }.
    .right = Vous reprenez e5, et vos { $own-after } pions forment un bloc. { $white } n’a que { $replies } coups, f4 et d6.
    .trap = Vous vous éloignez du centre en retournant un pion extérieur. { $white } garde e5, et dispose de { $replies } coups.
lesson-first-moves-early-edge = Les bords paraissent sûrs, mais s’y précipiter met vos pions à l’extérieur et laisse le centre à l’adversaire. Jouez d’abord les coups tranquilles du milieu. Trouvez-en un.
    .right = Vous ne retournez que f4, qui ne touche aucune case vide. Peu de pions, au centre, sans hâte vers les bords : cela suffit dans la plupart des ouvertures.
    .trap = Vous retournez g3, en frontière, et laissez la bonne case e3 à { $white }.
