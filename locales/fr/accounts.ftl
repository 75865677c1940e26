## Getting in

account = Compte
sign-up = Créer un compte
sign-in = Se connecter
sign-out = Se déconnecter
sign-up-help = Il ne faut pas de compte pour jouer. Un compte garde vos parties et vos progrès sur tous vos appareils, et ouvre les parties classées. Il ne demande pas d’adresse électronique.
sign-up-whose = Cet appareil a déjà des parties, une bibliothèque, des tournois ou des progrès. Sont-ils à vous ?
sign-up-bring = Oui. Les mettre dans mon compte.
sign-up-joined =
    { $count ->
        [one] { $count } autre appareil qui les partage sera connecté aussi.
       *[other] { $count } autres appareils qui les partagent seront connectés aussi.
    }
sign-up-leave = Non, ou pas tous. Les laisser sur cet appareil, qui les retrouvera à ma déconnexion.
signed-out = Cet appareil a été déconnecté. Si ses parties sont dans un compte, connectez-vous pour les retrouver.
sign-up-closed = Ce serveur n’accepte pas de nouveaux comptes.
sign-in-bring = Ajouter à mon compte les parties et les progrès de cet appareil. Ne cochez pas sur un ordinateur partagé.
username = Nom d’utilisateur
password = Mot de passe
password-current = Votre mot de passe
password-new = Nouveau mot de passe
username-rule = Un nom d’utilisateur compte { $least } à { $most } lettres sans accent, chiffres, _ ou -, et commence par une lettre ou un chiffre.
password-rule = Un mot de passe compte { $least } à { $most } caractères.
plain-http = Cette connexion n’est pas chiffrée : d’autres sur le réseau pourraient lire votre mot de passe. Choisissez-en un que vous n’utilisez nulle part ailleurs.
recover = Mot de passe perdu
recover-help = Saisissez le code de secours affiché à la création du compte. Si vous l’avez perdu aussi, la personne qui gère ce serveur peut vous en donner un autre.
recovery-code = Code de secours
recovery-help = Vous êtes connecté. Notez ce code, ou enregistrez-le avec votre mot de passe. Il remplace un mot de passe perdu, et n’est affiché que cette fois.
secret-kept = Je l’ai noté

## Looking after it

your-profile = Votre profil
download-data = Télécharger toutes vos données
sign-ins = Vos connexions
device-this = Cet appareil
device-unknown = Autre navigateur ou programme
device-end = Fermer
device-ended = Cette connexion est fermée.
password-change = Changer le mot de passe
password-changed = Le mot de passe est changé, et toutes les autres connexions sont fermées.
devices-help-account = Un code connecte un autre appareil sans y saisir votre mot de passe, et ajoute ses parties à votre compte.
account-delete = Supprimer le compte
forget-account = Cela supprime aussi votre compte et ses classements, et libère son nom d’utilisateur.
account-closed = Ce compte a été fermé par la personne qui gère ce serveur.

## Bots

bot-make = Faire de ce compte un robot
bot-new-token = Remplacer le jeton du robot
bot-help = Un robot est joué par un programme, avec un jeton. Il accepte des défis, et reste hors des recherches, des tournois et des meilleurs joueurs. Seul un compte sans partie peut le devenir, et c’est définitif.
bot-get-token = Obtenir un jeton
bot-token = Jeton du robot
bot-token-help = Il n’est affiché que cette fois. Placez-le dans <code>OUTFLANK_TOKEN</code>, puis lancez <code>outflank bot { $url } --gtp COMMAND</code>.

## Refusals

problem-password = Le nom d’utilisateur ou le mot de passe est faux.
problem-recovery = Le nom d’utilisateur ou le code de secours est faux.
problem-password-username = Le mot de passe ne doit pas être le nom d’utilisateur.
problem-username-taken = Ce nom d’utilisateur est déjà pris.
problem-no-account = Aucun compte ne porte ce nom d’utilisateur.
problem-account-needed = Connectez-vous à un compte pour faire cela.
problem-signed-in = Cet appareil est connecté à un compte. Déconnectez-vous d’abord.
problem-token = Ce jeton est faux, ou a été révoqué.
problem-not-for-bots = Un robot ne peut pas faire cela.
problem-has-played = Ce compte a des parties et ne peut pas devenir un robot. Créez un nouveau compte dans un navigateur qui n’en a aucune.
