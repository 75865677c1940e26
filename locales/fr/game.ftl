### The page of a game.
### Written by a language model, and not yet checked by a native speaker.

game = Partie
game-heading = Reversi : { $terms }
you = Vous
winner = Vainqueur

## Whose turn it is

your-turn = À vous de jouer, { $side }
thinking = L’ordinateur réfléchit…
waiting-for = En attente de { $side }
waiting-for-friend = En attente de votre ami
invited = Une partie vous est proposée
paused = En pause
title-played = { $side } a joué { $square }
title-played-pass = { $side } a joué { $square }, { $other } passe

## What has just happened

news-preview = { $square } retournerait { $flips }. Appuyez de nouveau pour jouer.
news-undone = Retour au coup { $number }.
news-offer-off = La proposition est écartée.
news-rematch-declined = La revanche a été refusée.
news-rematch-withdrawn = La proposition de revanche a été retirée.
news-suggestion = Coup suggéré : { $square }.
legal-moves = Coups légaux : { $squares }.
board-you-pass = Aucun coup : vous passez
board-passes = { $side } passe

## A tap on a square that cannot be played

tap-illegal = Impossible ici : un coup doit retourner un pion.
tap-watching = Vous regardez cette partie.
tap-earlier = Ceci est une position antérieure.

## Results

result-you-win = Vous avez gagné
result-computer-wins = L’ordinateur a gagné
result-wins = { $side } a gagné
result-draw = Partie nulle
result-aborted = Partie annulée
result-expired = Invitation expirée
result-cancelled = Invitation annulée
result-none = Sans résultat
result-stopped = Partie arrêtée
ending-resigned = { $side } a abandonné.
ending-time = { $side } a perdu au temps.
ending-left = { $side } a quitté la partie.
ending-forfeit = { $side } n’a pas joué son premier coup et perd par forfait.
ending-organiser = Un organisateur l’a arrêtée. Son éventuel résultat figure sur la page du tournoi.
ending-agreed = Les deux joueurs en ont convenu.
ending-aborted = Elle a pris fin avant que chacun ait joué, et ne compte pour personne.
ending-no-first-move = Un premier coup n’a pas été joué à temps : elle ne compte pour personne.
ending-expired = Personne ne l’a acceptée à temps.
ending-cancelled = Son auteur l’a retirée avant qu’elle soit acceptée.
ending-deserted = Un joueur s’est absenté un jour entier : elle ne compte pour personne.

## The next step

review = Revoir
see-why = Comprendre pourquoi
next-level = Niveau suivant : { $level }
next-character = Adversaire suivant : { $level }
play-again = Rejouer
play-this-setup = Jouer avec ces réglages
rematch = Revanche
go-to-rematch = Voir la revanche
analyse = Analyser

## Controls

undo = Annuler
take-back = Annuler le coup
offer-draw = Proposer nulle
pause = Pause
resume = Reprendre
hints = Repères
hints-now-on = Les repères sont affichés.
hints-now-off = Les repères sont masqués.
suggest = Suggérer
abort = Annuler la partie
cancel-invitation = Annuler l’invitation
resign = Abandonner
new-game = Nouvelle partie

## Questions and offers. Each shares one line of a phone’s screen with its buttons.

play-square = Jouer { $square }
cancel = Annuler
accept = Accepter
decline = Refuser
withdraw = Retirer
offer-own =
    .draw = Vous proposez la nulle.
    .takeback = Vous demandez à annuler votre coup.
    .rematch = Vous demandez une revanche.
offer-other =
    .draw = { $side } propose la nulle.
    .takeback = { $side } demande à annuler un coup.
    .rematch = { $side } propose une revanche.
resign-question = Abandonner et perdre la partie ?
resign-for-question = Abandonner pour { $side } ?
resign-yes = Abandonner
play-on = Continuer
coach-asks = Le coach vous attend
coach-blunder = C’est une gaffe.
coach-praise = Bien vu ! { $square } est le meilleur coup, et la plupart des joueurs de ce niveau le manquent.
coach-take-back = Annuler
earlier = Après le coup { $number } sur { $total }.
earlier-start = Avant le premier coup.
back-to-game = Retour à la partie
back-at-present = Retour à la position actuelle. { $score } { $status }
watching = Vous êtes spectateur.
deadline-first-move = Temps restant pour le premier coup
deadline-invitation = L’invitation expire dans

## An opponent who has left

away = { $side } n’est pas là.
claim-prompt = Votre adversaire est absent depuis deux minutes.
claim = Réclamer le gain
deserted-advice = Vous pouvez revenir plus tard. Après un jour sans coup, vous pourrez la clore sans résultat.
deserted-prompt = Votre adversaire n’a pas joué depuis un jour.
end-without-result = Clore sans résultat

## Without the script

wait-for-move = Attendre le coup
wait-for-rematch = Attendre une proposition de revanche
refresh-stop = Ne plus actualiser cette page
refresh-start = Actualiser cette page automatiquement

## Invitations

invite-send = Envoyez ce lien à un ami
invite-qr = Le lien sous forme de code QR
invite-link = Lien d’invitation
invite-loopback = Cette adresse ne fonctionne que sur cette machine.
invite-reach = Y accéder depuis d’autres appareils
invite-listed = Elle figure dans le salon tant que cette page est ouverte.
invite-from = <bdi>{ $name }</bdi> vous invite à jouer
invite-from-friend = Un ami vous invite à jouer
invite-terms = Vous jouez { $side }. { $clock }.
invite-random = À partir d’une ouverture aléatoire.
opening-is = Ouverture : { $name }
join = Rejoindre
paused-covered = L’othellier est masqué.
paused-clocks = L’othellier est masqué et les pendules sont arrêtées.

## A link’s preview in a chat

preview-invite = { $name } vous invite à jouer au Reversi
preview-invite-friend = Un ami vous invite à jouer au Reversi
preview-invite-terms = { $terms }. Vous joueriez { $side }.
preview-players = Reversi : { $first } contre { $second }
preview-playing = Coup { $number } : { $score } { $terms }.
preview-over = { $result }. { $ending } { $terms }.

## Scores

series = Série : <bdi>{ $first }</bdi> { $first-points }, <bdi>{ $second }</bdi> { $second-points }
session = Cette visite
session-computer = Ordinateur
draws = Nulles
record-now = Votre bilan contre { $level } : { $wins } V, { $losses } D, { $draws } N.
record-best = Votre plus large victoire à ce niveau !
your-strength = Votre force : <b>{ $rating }</b>.
uncounted-helped = Cette partie ne compte pas : un coup a été annulé ou suggéré.
uncounted-custom = Cette partie ne compte pas : elle part d’une position choisie.
uncounted-handicap = Cette partie ne compte pas : elle est à handicap.
uncounted-coached = Cette partie ne compte pas : le coach y a pris part.
counted-when-left = Elle a compté comme une défaite pour votre force quand vous l’avez quittée pour une autre.
uncounted-local = Les parties sur un seul écran ne comptent pas dans vos résultats.
uncounted-unrated = Partie non classée : aucun classement ne change.
