# French. This translation is model-written, and no native speaker has checked it.
#
# the game = le jeu du 24
# make 24 = faire 24
# hand = tirage (as in “Le compte est bon”)
# card = carte
# deal = distribuer
# round = manche
# game = partie
# match = match
# race = course
# quiz = quiz
# knockout = élimination
# duel = duel
# challenge = défi
# sprint = sprint
# practice = entraînement
# daily = tirage du jour
# everyone's daily = tirage mondial
# streak = série
# hint = indice
# keypad = pavé
# lobby = salle d'attente
# host = hôte
# leaderboard = classement
# season = saison
# rating = cote
# record = statistiques
# pattern = méthode
# report = bilan
# lesson = séance
# server = serveur
# channel = salon
# thread = fil
# role = rôle
# moderator = modérateur, la modération
# form of address = tu, with no word that shows the player's gender
#
# A no-break space (U+00A0) stands before : ; ! ? and %, and inside « ».

language-name = Français

## Words

name-any = Au hasard
name-easy = Facile
name-medium = Moyen
name-hard = Difficile
name-expert = Expert
name-race = Course : la première bonne réponse gagne
name-quiz = Quiz : tout le monde répond en privé
name-knockout = Élimination : un tirage raté et tu sors
name-classroom = En classe
name-classic = Classique
name-weekly = Chaque semaine
name-monthly = Chaque mois
name-manual = Seulement avec /admin season
name-monday = lundi
name-tuesday = mardi
name-wednesday = mercredi
name-thursday = jeudi
name-friday = vendredi
name-saturday = samedi
name-sunday = dimanche
name-a4 = A4
name-letter = Lettre US
name-points = Points
name-wins = Victoires
name-fastest = Meilleur temps
name-streak = Série de jours
name-rating = Cote en duel
name-daily = Temps du tirage du jour
name-sprint = Meilleur sprint
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = Un produit, plus ou moins le reste
name-sum = Additions et soustractions
name-quotient = Une division pour finir
name-fractions = Fractions
name-today = Aujourd'hui
name-week = Cette semaine
name-season = Cette saison
name-all = Depuis le début
name-view = Voir le salon
name-send = Envoyer des messages
name-threads = Envoyer des messages dans les fils
name-embed = Intégrer des liens
name-attach = Joindre des fichiers
name-react = Ajouter des réactions
name-history = Voir les anciens messages
name-connect = Se connecter
name-manage = Gérer les messages

word-comma = {", "}
word-decimal-mark = {","}
word-date = { $day }/{ $month }/{ $year }
word-labelled = { $label } : { $value }
word-more = et { $count } { $count ->
        [one] autre
       *[other] autres
    }
word-nobody = Un ancien membre
word-points = { $count } { $count ->
        [one] point
       *[other] points
    }
word-wins = { $count } { $count ->
        [one] victoire
       *[other] victoires
    }
word-days = { $count } { $count ->
        [one] jour
       *[other] jours
    }
word-hands = { $count } { $count ->
        [one] tirage
       *[other] tirages
    }
word-players = { $count } { $count ->
        [one] joueur
       *[other] joueurs
    }
word-hints = { $count } { $count ->
        [one] indice
       *[other] indices
    }
word-percent = { $percent } %
word-round = Manche { $number }
word-hand = Tirage { $number }
word-season = Saison { $number }
time-seconds = { $seconds } s
time-whole-minutes = { $minutes } min
time-minutes = { $minutes } min { $seconds } s
time-hours = { $hours } h { $minutes } min

## Buttons and the form

button-answer = Répondre
button-keypad = Pavé
button-undo = Annuler
button-start-over = Recommencer
button-deal = Distribuer
button-start = Démarrer
button-skip = Passer
button-new-sprint = Nouveau sprint
button-challenge = Défier
button-take-challenge = Relever le défi
button-take-back = Retirer
button-join = Rejoindre
button-leave = Quitter
button-reveal = Révéler
button-pause = Pause
button-go-on = Continuer
button-report = Bilan
button-replay = Rejouer les plus durs
button-hint = Indice
button-claim = Impossible
button-give-up = Abandonner
button-resume = Chercher encore
button-next-hand = Tirage suivant
button-another-way = Autre solution
button-drill = S'entraîner : { $pattern }
button-rematch = Revanche
button-accept = Accepter
button-decline = Refuser
button-previous = Précédent
button-next = Suivant
button-share = Partager
button-daily = Tirage du jour
button-cancel = Annuler
button-season = Nouvelle saison
button-try-again = Réessayer
button-void = Invalider la manche
button-clear = Effacer les scores
button-export = Exporter mes données
button-delete = Supprimer mes données
button-delete-confirm = Supprimer définitivement
button-all-settings = Tous les paramètres
button-whole-server = Tout le serveur
button-reset = Réinitialiser
button-on = Oui
button-off = Non
button-more = Plus d'options
button-no-role = Aucun rôle
button-inherit = Comme le serveur
button-default = Par défaut
button-switch-off = Désactiver
menu-board = Choisis un classement
menu-period = Choisis une période
menu-rule = Modifier une règle
menu-setting = Modifier un paramètre du serveur
menu-channel = Voir les règles d'un autre salon
menu-remove = Hôte : exclure ou réadmettre quelqu'un
form-title = Fais { $target } avec { $hand }
form-label = Ta réponse
form-placeholder = Chaque carte une fois, avec + - * / et des parenthèses
form-range = De { $min } à { $max }
keypad-how = Choisis une carte, un signe, puis une carte.
keypad-zero = ⚠️ On ne peut pas diviser par zéro.
keypad-card-first = Choisis d'abord une carte.
keypad-won = 🏆 **{ $name }** a remporté ce tirage.
keypad-over = Ce tirage est terminé.
keypad-solved = ✅ Tu as résolu ce tirage.
keypad-waiting = ✅ Tu as résolu ce tirage. Les autres cherchent encore, fin { $when }.
keypad-finish = Tu peux encore finir, pour le plaisir.
keypad-last-call-cancel = Pas encore commencé ? Appuie sur une touche pour avoir tout le temps prévu.

## A deal

deal-heading = Fais { $target } avec { $hand }
deal-picture = Cartes à jouer : { $hand }
deal-match = Tirage { $hand } sur { $hands }
deal-quiz = Quiz : tirage { $hand } sur { $hands }
deal-knockout = Élimination : tirage { $hand }
deal-duel = Duel : { $first } contre { $second }, tirage { $hand }
deal-unranked = Sans points
deal-ends = ⏱️ Fin { $when }
deal-last-call = ⏳ **Dernière chance !** Fin { $when }
deal-last-call-cancel = Pas encore commencé ? Appuie sur **Pavé** pour avoir tout le temps prévu.
deal-last-call-final = ⏳ **Dernière chance !** La partie s'arrête { $when }
deal-answered = ✍️ { $count } { $count ->
        [one] personne a
       *[other] personnes ont
    } répondu
deal-answered-of = ✍️ Réponses : { $answered } sur { $players }
deal-rule = Utilise chaque carte une fois, avec + − × ÷.
deal-type = Écris ta réponse ici, ou appuie sur Pavé.
deal-use-button =
    Utilise Pavé, Répondre ou /answer :
    je ne peux pas lire les messages.
deal-privately =
    Réponds en privé, avec Pavé ou Répondre.
    Toute bonne réponse rapporte des points.
deal-or-out =
    Réponds en privé, avec Pavé ou Répondre.
    Trouve à temps, sinon tu sors.
deal-visiting =
    Utilise Pavé, Répondre ou /answer.
    Je ne vois pas les messages ici.
deal-powers = Puissances et factorielles sont aussi permises.
deal-hints = Un indice réduit tes points.
deal-off-the-boards = Les points comptent pour ce match, pas au classement.
deal-claims =
    Ce tirage est peut-être impossible.
    L'annoncer à tort coûte { $points } points.
deal-lacking = Faute de permission ici ({ $permissions }), { $without ->
        [picture] je n'affiche pas d'image
        [reactions] je ne réagis pas aux réponses écrites
       *[both] je n'affiche pas d'image et ne réagis pas aux réponses écrites
    }.

## Verdicts and hints

verdict-right = ✅ Le compte est bon !
verdict-right-quiz =
    ✅ Le compte est bon !
    Les réponses seront révélées à la fin du tirage.
verdict-for-fun =
    ✅ Le compte est bon !
    Mais tu n'es plus en lice, donc pas de points.
verdict-behind = Tu arrives { $margin } après la première bonne réponse.
verdict-beaten =
    ✅ C'est juste, mais trop tard pour marquer.
    🏆 **{ $name }** te devance de { $margin }.
verdict-delayed =
    ✅ C'est juste, mais je l'ai reçu trop tard.
    🏆 **{ $name }** a remporté ce tirage.
verdict-late = ✅ C'est juste, mais le tirage était terminé.
verdict-late-typed = **{ $name }**, c'est juste, mais le tirage était terminé.
verdict-claim-wrong = ❌ Ce tirage a bien une solution. La manche est finie pour toi{ $points ->
        [0] {""}
        [one] , et tu perds { $points } point
       *[other] , et tu perds { $points } points
    }.
verdict-chat = Ça ne ressemble pas à une réponse. Utilise chaque carte une fois, avec + − × ÷ et des parenthèses.
verdict-aloud = Ici, les réponses écrites dans le salon ne comptent pas. Envoie la tienne en privé avec **Pavé** ou **Répondre**.
verdict-removed = { $name }, j'ai supprimé ton message, car il dévoilait la réponse. Si tu joues, envoie-la avec **Pavé** ou **Répondre** pour marquer.
verdict-steps = Écris toutes tes étapes dans un seul message, séparées par des virgules, ou appuie sur **Pavé**.
verdict-hint-button = Besoin d'aide ? Appuie sur **Indice** sous les cartes. Personne d'autre ne le verra.
verdict-give-up-button = Pour passer ce tirage, appuie sur **Abandonner** sous les cartes.
verdict-skip-button = Pour changer de tirage, appuie sur **Passer** sous le pavé.

mistake-value = Ça fait { $value }, pas { $target }.
mistake-reading = Je lis { $reading }, ce qui fait { $value }, pas { $target }.
mistake-left-out = Tu as oublié { $count ->
        [one] un { $cards }
       *[other] ces cartes : { $cards }
    }.
mistake-overused = Tu as utilisé le { $card } { $used ->
        [2] deux fois
        [3] trois fois
        [4] quatre fois
       *[other] trop souvent ({ $used } fois)
    }, mais le tirage n'en a { $dealt ->
        [1] qu'un
        [2] que deux
        [3] que trois
       *[other] que { $dealt }
    }.
mistake-not-dealt = Il n'y a pas de { $number } dans ce tirage.
mistake-reused = Tu as obtenu { $number } une fois, mais tu l'as utilisé deux fois.
mistake-false-step = { $step } fait { $value }, pas { $claimed }.
mistake-zero = Il y a une division par zéro.
mistake-power = Les puissances ne sont pas permises dans cette partie.
mistake-factorial = Les factorielles ne sont pas permises dans cette partie.
mistake-decimal = Les cartes ne forment ni décimaux ni nombres mixtes : utilise-les telles quelles, et garde les fractions exactes.
mistake-floor = Ici, la division est exacte : pas de division entière avec //.
mistake-operation = Cette opération n'existe pas dans ce jeu.
mistake-inexact = Une racine doit tomber juste, et une factorielle demande un entier positif ou nul.
mistake-unreadable = Je n'arrive pas à lire ça : on dirait qu'il manque un nombre ou un signe.
mistake-too-large = Ces nombres deviennent trop grands pour moi.
mistake-too-deep = Il y a trop de parenthèses imbriquées.
mistake-too-long = C'est trop long pour moi. Envoie juste la réponse.
mistake-guesses = Une réponse à la fois, s'il te plaît.

hint-last = Pour la dernière étape, vise { $step }.
hint-first = Commence par { $step }.
hint-worth = Pour toi, ce tirage vaut maintenant { $points } { $points ->
        [one] point
       *[other] points
    }.
hint-delay = Les indices ajoutent { $time } à ton temps.
hint-more = Un autre indice te donnera la première étape.

## Results

result-win = 🏆 **{ $name }** gagne en { $time }
result-claim = 🏆 **{ $name }** a dit « Impossible » en { $time }, et c'est vrai
result-points = +{ $points } { $points ->
        [one] point
       *[other] points
    }
result-capped = { $points } { $points ->
        [one] point dépasse le plafond du jour et reste
       *[other] points dépassent le plafond du jour et restent
    } hors classement
result-solo-capped = { $points } { $points ->
        [one] point dépasse la limite du jour sans adversaire et reste
       *[other] points dépassent la limite du jour sans adversaire et restent
    } hors classement
result-close = 🥈 **{ $name }** suit à { $margin }
result-behind = **{ $name }** suit à { $margin }
result-repeat = Une réponse déjà donnée ne compte que si elle arrive dans la seconde.
result-penalty = « Impossible » annoncé à tort : { $names }
result-timeout = ⏰ Temps écoulé !
result-given-up = 🏳️ Ce tirage a été abandonné.
result-unsolved = 🏳️ Personne n'a trouvé.
result-withdrawn = 🙊 Réponse dévoilée par { $names } : on change de tirage.
result-spoiled = 🙊 Ce tirage est faussé : une réponse a été postée dans le salon.
result-spoiled-by = 🙊 Réponse soufflée depuis le public par { $names }.
result-quiz = 📝 { $right } { $right ->
        [one] personne sur { $players } a
       *[other] personnes sur { $players } ont
    } trouvé :
result-no-solution = Impossible
result-solution = Une solution : { $solution }
result-another = Autre solution : { $solution }
result-impossible = Ce tirage n'a pas de solution.
result-concealed = Ce tirage est aussi en jeu ailleurs, donc la solution reste secrète.
result-count = { $count } { $count ->
        [one] solution
       *[other] solutions
    }
result-score = Score : { $scores }
result-hands = Tirages gagnés : { $scores }
result-next = Prochain tirage { $when }.
result-paused = ⏸️ En pause : on attend l'hôte, une heure au plus.
result-out = 💥 Hors course : { $names }
result-outage = ⚠️ J'étais injoignable pendant une partie de ce tirage. Désolé !
result-outage-nobody-out = ⚠️ J'étais injoignable pendant une partie de ce tirage, donc il n'élimine personne. Désolé !
result-nobody-out = Personne ne sort.
result-left = Encore { $count } en lice : { $names }
result-left-count = Encore en lice : { $players }

finale-match = 🏁 **Le match est terminé**
finale-last-standing = 👑 **Il ne reste que { $name }**
finale-average = { $points } de moyenne
finale-best = Meilleurs joueurs :
finale-idle = 💤 **Deux tirages sans aucun essai : la partie est terminée**
finale-stopped = ⏹️ **La partie a été arrêtée**
finale-broken = ⚠️ **Partie interrompue : ses cartes ont été supprimées ou n'ont pas pu s'afficher**
finale-no-score = Personne n'a marqué.
finale-duel = ⚔️ **{ $winner }** remporte le duel contre **{ $loser }** !
finale-forfeit = ⚔️ **{ $loser }** déclare forfait, et **{ $winner }** remporte le duel !
finale-draw = Personne ne remporte le duel, et les cotes ne bougent pas.
finale-unplayed = Aucun tirage n'a été montré, donc les cotes ne bougent pas.
finale-disturbed = Le duel s'est arrêté avant que quelqu'un ait deux victoires, donc les cotes ne bougent pas.
finale-outage = J'ai été injoignable pendant ce duel, et quelqu'un n'a pas répondu depuis, donc les cotes ne bougent pas.
finale-too-often = Ces deux-là ont déjà joué { $count } duels classés aujourd'hui, donc les cotes ne bougent pas.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **La saison { $number } est terminée**
finale-next-season = Place à la saison { $number }.
crown-given = 👑 { $role } revient à **{ $names }**
crown-passed-over = Le rôle échappe à { $names }, qui { $count ->
        [one] a
       *[other] ont
    } quitté le serveur.
crown-unclaimed = 👑 Les vainqueurs de la saison { $season } ont tous quitté le serveur, donc { $role } ne change pas de mains.
crown-failed = ⚠️ Je n'ai pas pu donner le rôle de champion de la saison { $season }, et je ne l'ai retiré à personne.
    {"**"}Pour les admins :** { $reason }
crown-partly = ⚠️ Je n'ai pas pu le donner à tous les ex æquo.
    {"**"}Pour les admins :** { $reason }
crown-unreturned = ⚠️ Je n'ai pas pu retirer le rôle à la personne qui l'avait.
    {"**"}Pour les admins :** { $reason }
crown-again = Je réessaie, et je posterai le résultat.
crown-reason-given = A gagné la saison { $season } du jeu du 24
crown-reason-earlier = A gagné une saison du jeu du 24
crown-reason-taken = Ne détient plus le titre au jeu du 24

## Lobbies, and a host's report

lobby-race = Course en { $hands }
lobby-quiz = Quiz en { $hands }
lobby-knockout = Élimination en { $hands } au plus
lobby-teams = { $count } équipes
lobby-rule-knockout = Un tirage raté, et tu sors.
lobby-rule-teams = Score d'équipe : la moyenne de ses membres.
lobby-players = Joueurs ({ $count }) { $names }
lobby-waits =
    À l'hôte ou à un modérateur d'appuyer sur Démarrer.
    Sinon, la salle ferme { $when }.
lobby-starts = ⏱️ Début { $when }
lobby-first-hand = 🚦 À vos marques ! Premier tirage { $when }.
lobby-closed = Cette salle d'attente a fermé sans que le match commence.
lobby-late = Te voilà dans le match. Joue dès le tirage en cours.
lobby-listed = Le match est posté dans le salon. Personne d'autre que toi ne voit ses tirages :
    { $hands }
lobby-no-lesson = C'est une course : le bilan de période n'en tient pas compte. Pour une séance, ajoute `mode:quiz`.
lobby-will-pause = ⏸️ **{ $name }** mettra le match en pause après ce tirage.
lobby-paused = ⏸️ **{ $name }** a mis le match en pause, pour une heure au plus.
lobby-goes-on = ▶️ Le match continuera après ce tirage.
lobby-team = { $number ->
        [1] 🔴 Équipe rouge
        [2] 🔵 Équipe bleue
        [3] 🟢 Équipe verte
       *[4] 🟡 Équipe jaune
    }
report-title =
    ## Bilan
    { $count } { $count ->
        [one] joueur
       *[other] joueurs
    } · { $hands } · { $percent } % de réussite
report-hardest = Tirages les plus durs
report-hand = Tirage { $number } ({ $cards }) : { $solved } sur { $players }
report-help = Peut-être en difficulté
report-silent = Aucune réponse
report-file = Les fichiers donnent le détail par joueur et par tirage.
report-concealed = Un de ces tirages est en jeu, donc ses réponses sont masquées. Redemande quand il sera terminé.
report-workbook = Voici le même bilan pour Excel et les autres tableurs.
term-title = ## Bilan de période
term-lessons = { $count } { $count ->
        [one] séance
       *[other] séances
    }
term-pupils = { $count } { $count ->
        [one] élève
       *[other] élèves
    }
term-solved = { $share } de réussite
term-by-lesson = Dernières séances
term-by-pattern = Méthodes, les moins maîtrisées d'abord
term-other-hands = Autres tirages
term-improved = En progrès
term-slipping = En baisse
term-each = Par élève, sur les dernières séances
term-file = La difficulté varie selon les séances : les tendances sont donc à prendre avec prudence.
    Les fichiers donnent le détail par élève, séance et méthode.
term-workbook = Ce classeur donne le taux de réussite de chaque élève, par séance et par méthode.
sheet-report = Bilan
sheet-by-lesson = Par séance
sheet-by-pattern = Par méthode
column-name = Nom
column-id = Identifiant Discord
column-team = Équipe
column-hand = Tirage
column-cards = Cartes
column-result = Résultat
column-answer = Réponse
column-tries = Essais
column-seconds = Secondes
column-hints = Indices
column-points = Points
column-date = Date
column-level = Niveau
column-hands = Tirages
column-solved = Résolus
column-share = Taux de réussite
column-trend = Tendance
cell-right = juste
cell-wrong = faux
cell-out = hors course
cell-no-answer = sans réponse
worksheet-title = Objectif { $target }
worksheet-rule = Fais { $target } avec chaque tirage. Utilise chaque carte une fois, avec + − × ÷ et des parenthèses.
worksheet-name = Nom
worksheet-date = Date
worksheet-example = Exemple avec { $hand } :  { $steps }
worksheet-example-whole = En une ligne :  { $answer }
worksheet-fractions = avec fractions
worksheet-others = { $count ->
        [0] solution unique
        [one] 1 autre solution
       *[other] { $count } autres solutions
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans
worksheet-font-package = fonts-noto-core
worksheet-answers = Corrigé
worksheet-footer = make24 · graine { $seed }
worksheet-ready = Voici une fiche de { $hands } à imprimer ou à poster. Les réponses n'y figurent pas.
worksheet-again = Les mêmes options avec `seed:{ $seed }` redonnent cette fiche, sauf les tirages en jeu à ce moment-là.
worksheet-key = Voici son corrigé, rien que pour toi.
worksheet-in-english = La fiche est en anglais, car aucune police n'est installée pour ta langue. `make24 doctor` indique le paquet à ajouter.
worksheet-without-title = Ton titre n'apparaît pas, car je ne peux pas imprimer certains de ses caractères.
worksheet-saved = Fiche de { $hands } enregistrée dans { $file }.
worksheet-key-saved = Corrigé enregistré dans { $file }.
worksheet-seed = La graine est { $seed }.
worksheet-same-file = Le corrigé doit avoir son propre fichier, mais les deux s'appellent { $file }.
worksheet-in-the-way = { $file } existe déjà et n'est pas un PDF, donc je n'y touche pas.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }, **{ $challenger }** te défie en duel, en { $wins } tirages gagnants. Le défi expire { $when }.
duel-open = ⚔️ **{ $challenger }** cherche un adversaire pour un duel en { $wins } tirages gagnants. Le défi expire { $when }.
duel-open-lapsed = Le défi lancé par **{ $challenger }** ne tient plus.
duel-accepted = ⚔️ **{ $opponent }** relève le défi lancé par **{ $challenger }**. Duel en { $wins } tirages gagnants. À vos marques !
duel-declined = **{ $opponent }** a refusé le défi lancé par **{ $challenger }**.
duel-lapsed = Le défi lancé par **{ $challenger }** à **{ $opponent }** ne tient plus.
stop-done = J'arrête la partie.
stop-after-hand = La partie s'arrête { $when }, après ce tirage.
stop-forfeit = Tu as déclaré forfait.
stop-vote = C'est noté. Encore { $count ->
        [one] un abandon
       *[other] { $count } abandons
    } et la manche s'arrête. D'ici là, tu peux toujours répondre.
stop-vote-last = C'est noté. Tu peux toujours répondre jusqu'à la fin du tirage.

## The daily

daily-title = Tirage du jour · { $date }
daily-title-everyone = Tirage mondial du { $date }
daily-invitation =
    Un seul tirage, contre la montre.
    Le chrono part quand tu appuies sur **Démarrer**.
daily-open =
    ⏱️ Ton chrono a démarré { $started }
    La journée se termine { $ends }
daily-tries = Les erreurs ne coûtent rien.
daily-hint = Un indice ajoute une minute et réduit tes points.
daily-hint-everyone = Un indice ajoute une minute.
daily-solved =
    ✅ Tu as trouvé en { $time }
    { $answer }
daily-given-up = 🏳️ Tu as abandonné ce tirage.
daily-rank = N° { $rank } aujourd'hui
daily-streak = 🔥 Série : { $days }
daily-next = Prochain tirage { $when }.
daily-shared = 🃏 **{ $name }** a résolu le { $whose ->
        [everyone] tirage mondial
       *[server] tirage
    } du { $date } en { $time }
daily-shared-given-up = 🃏 Le { $whose ->
        [everyone] tirage mondial
       *[server] tirage
    } du { $date } a résisté à **{ $name }**
daily-announce =
    🃏 **Le tirage du jour est là ({ $date }).**
    Ton chrono ne part que quand tu le décides.
daily-server-streak = 🔥 Série du serveur : { $days }
daily-solution =
    Le tirage d'hier était { $hand } :
    { $solution }
daily-yesterday = Meilleurs temps d'hier :
daily-yesterday-count = { $count } { $count ->
        [one] personne a
       *[other] personnes ont
    } résolu le tirage d'hier.
daily-yesterday-none = Personne n'a résolu le tirage d'hier.
daily-aloud = **{ $name }**, le tirage du jour se joue en privé, pour ne rien dévoiler aux autres. Merci de supprimer ton message et de répondre avec le bouton ci-dessous.

## Solo play

sprint-title = ## 🏃 Sprint
sprint-rules =
    Résous un maximum de tirages.
    Tu as { $start } s. La difficulté monte.
    Tirage résolu : +{ $bonus } s. Tirage passé : −{ $cost } s.
    Un sprint dure dix minutes au plus.
sprint-own-range = Seuls les sprints avec les cartes de 1 à 13 comptent au classement.
sprint-score = Résolus : **{ $count }**
sprint-move-solved = ✅ Bravo ! +{ $seconds } s
sprint-move-at-limit = ✅ Bravo ! Le chrono est au maximum.
sprint-move-skipped = ⏭️ Passé. −{ $seconds } s
sprint-over = ## 🏁 Tu as résolu { $hands }
sprint-outage = ⚠️ J'ai été injoignable environ { $seconds } s pendant ce sprint, donc tu as eu moins de temps. Désolé !
sprint-record = 🎉 C'est ton record !
sprint-best = Ton record : { $hands }
sprint-skipped = **Non résolus**
sprint-concealed = est en jeu ailleurs
sprint-not-ranked = Un défi ne compte pas au classement.
sprint-challenge =
    🏃 **{ $name }** a résolu { $hands } en un sprint.
    Mêmes tirages, un seul essai : feras-tu mieux ?
practice-range = Tes cartes en solo : de { $min } à { $max }
practice-drill = Piste : { $pattern }
practice-unfinished = Ce tirage t'attend jusqu'à ce que tu trouves ou abandonnes.
practice-return = Tu as déjà raté ce tirage. Il ne compte pas pour ta cote.
practice-repeat = Il n'y a plus de tirage inédit, donc celui-ci ne compte pas pour ta cote.
practice-solved = ✅ Tu as résolu { $hand } en { $time }
practice-pattern = Méthode : { $pattern }
practice-missed = 🏳️ Tu as abandonné sur { $hand }
practice-rating = Cote d'entraînement : **{ $rating }**
practice-provisional = Cote d'entraînement : **{ $rating }** (provisoire)
practice-unrated = Ta cote ne bouge pas.
practice-comes-back = Ce tirage reviendra { $when }.
practice-halved = Avec un indice, ce tirage compte comme à moitié réussi.
practice-given-a-step = Je t'ai donné une étape, donc ce tirage compte comme raté.
coach-check-cost = **Indice** vérifie tes étapes, mais le tirage ne sera
    qu'à moitié réussi : ta cote peut baisser.
coach-nothing-to-check = Rien à vérifier encore : ça ne te coûte rien.
coach-on-track = 👍 Tu peux encore arriver à 24.
coach-undo = Tu ne peux plus arriver à 24. Annule { $count ->
        [one] la dernière étape
       *[other] { $count } étapes
    }.
coach-undone = ↩️ J'ai annulé { $count ->
        [one] la dernière étape
       *[other] { $count } étapes
    }.
coach-step = Ensuite : { $step }
coach-again = Rappuie sur **Indice** pour l'étape suivante.
coach-again-rated =
    Rappuie sur **Indice** pour l'étape suivante.
    Le tirage comptera alors comme raté, et reviendra.
coach-again-unrated =
    Rappuie sur **Indice** pour l'étape suivante.
    Le tirage reviendra alors plus tard.
coach-counts-as-missed = Ce tirage compte comme raté, et reviendra.
give-up-daily = **Abandonner le tirage du jour ?**
    Il n'y a pas de seconde chance.
give-up-streak = **Abandonner le tirage du jour ?**
    Ta série de { $days } s'arrêtera là.
give-up-rating = **Abandonner et voir une solution ?**
    Ta cote perdra { $count } { $count ->
        [one] point
       *[other] points
    }.
way-factors = Vise { $step }. Trouve ou fabrique l'un des deux nombres, puis obtiens l'autre avec les cartes restantes.
way-factors-dealt = Deux des cartes suffisent déjà : { $step }.
way-product = La clé est un produit : { $step }. Arrive ensuite à 24 avec les cartes restantes.
way-two-products = Forme deux produits dont la somme ou la différence fait 24 : { $first } et { $second }.
way-sum = Additions et soustractions suffisent pour atteindre 24.
way-sum-of-quotients = Divise pour obtenir un nombre plus petit, puis atteins 24 par addition ou soustraction.
way-quotient = Forme un multiple de 24, ici { $multiple }, puis divise-le par { $divisor }.
way-fraction = Vise { $step }. Mets l'entier de côté, et forme la fraction avec les autres cartes.
way-pair = { $step } donne le 1 qu'il te faut, comme n'importe quelle paire.
way-spare-zero = { $step } fait 0, donc ces cartes s'annulent.
way-spare-one = { $step } fait 1, et multiplier ou diviser par 1 ne change rien.
way-spare-card = Un 1 en trop se case facilement : multiplier ou diviser par 1 ne change rien.

## Solutions

solve-count = Avec { $hand }, il y a { $count } { $count ->
        [one] façon
       *[other] façons différentes
    } de faire { $target }.
solve-difficulty = Niveau : { $level }, environ { $time } avec de l'entraînement.
solve-steps = La plus simple, pas à pas :
solve-none = Impossible de faire { $target } avec { $hand } : il n'y a pas de solution.
solve-none-classic = Impossible de faire { $target } avec { $hand } en n'utilisant que + − × ÷.
solve-powers = Avec puissances et factorielles : { $solution }
solve-powers-none = Je n'ai rien trouvé avec puissances et factorielles dans mes limites, mais une solution existe peut-être.
solve-powers-out-of-budget = Ma recherche avec puissances et factorielles a dû s'arrêter avant la fin, donc il peut très bien y avoir une solution.
solve-nearest = Le résultat le plus proche est { $nearest }.
solve-page = Page { $page } sur { $pages }

## Boards and records

board-empty = Ce classement est encore vide. Lance-toi avec { $command } !
board-absent = Tu n'es pas encore dans ce classement.
board-page = Page { $page }
board-one-period = Ce classement n'a qu'une période : { $period }.
stats-none = **{ $name }** n'a pas encore joué de tirage classé ici.
stats-no-solo = **{ $name }** n'a pas encore de statistiques en solo. Pour commencer : `/daily`, `/practice` ou `/sprint`.
stats-total = { $solved } { $solved ->
        [one] tirage résolu
       *[other] tirages résolus
    } sur { $rounds }
stats-accuracy = Précision : { $percent } % ({ $right } { $right ->
        [one] bonne réponse
       *[other] bonnes réponses
    } sur { $answers })
stats-best = Meilleur temps : { $time }
stats-median = Temps médian : { $time }
stats-level = { $level } : { $solved } sur { $rounds }
stats-streak = Série au tirage du jour : { $days } (record : { $best })
stats-streak-over = Meilleure série au tirage du jour : { $best }
stats-own-streak = Série au tirage mondial : { $days } (record : { $best })
stats-own-streak-over = Meilleure série au tirage mondial : { $best }
stats-own-streak-none = Tirage mondial : joué, mais pas encore résolu
stats-dailies = Tirages du jour résolus : { $count } · { $points }
stats-since = { $moved } depuis le { $date }
stats-strongest = Point fort : { $pattern } ({ $solved } sur { $tried })
stats-weakest = Point faible : { $pattern } ({ $solved } sur { $tried })
stats-sprint = Meilleur sprint : { $hands }
stats-sprint-with = Meilleur sprint (cartes de { $min } à { $max }) : { $hands }
stats-rating-chart = Le graphique montre l'évolution de la cote d'entraînement.
stats-rating = Cote en duel : { $rating }
stats-rival = Contre { $name } : { $won } { $won ->
        [one] victoire
       *[other] victoires
    }, { $lost } { $lost ->
        [one] défaite
       *[other] défaites
    }
stats-chart = Le graphique montre le temps de résolution médian en secondes, semaine par semaine.

## Settings

config-saved = Enregistré. Les parties en cours gardent leurs règles.
config-reset = Tout est revenu aux valeurs par défaut. Les scores sont conservés.
config-reset-ask = Réinitialiser tous les paramètres ? Tu perdras ces réglages :
config-reset-channel-ask = Réinitialiser les règles de { $channel } ? Tu perdras ces réglages :
config-reset-note = Les scores sont conservés. Cette action est irréversible.
config-nothing-to-reset = Il n'y a rien à réinitialiser.
config-unchanged = Toutes les règles avaient déjà cette valeur.
config-already = C'était déjà le cas.
config-rules-here = Règles de { $channel }
config-rules-server = Règles du serveur
config-server = Paramètres du serveur
config-range = Cartes de { $min } à { $max }
config-cards = { $count } cartes par tirage
config-target = Objectif : { $number }
config-timer = { $seconds } secondes par tirage
config-difficulty = Niveau : { $level }
config-fractions = Tirages à fractions : { $enabled }
config-powers = Puissances et factorielles : { $enabled }
config-impossible = Tirages impossibles : { $enabled }
config-faces = A, J, Q et K sur les cartes : { $enabled }
config-hints = Indices : { $enabled }
config-speed-bonus = Bonus de rapidité en quiz : { $enabled }
config-moderated = Seuls les modérateurs mènent les matchs : { $enabled }
config-teacher-paced = Quiz en pause après chaque tirage : { $enabled }
config-private-records = Chacun ne voit que ses statistiques : { $enabled }
config-on = oui
config-off = non
config-from-default = par défaut
config-from-server = défini pour le serveur
config-from-channel = défini pour { $channel }
config-overrides = Salons qui ont leurs propres règles : { $channels }
config-hidden = Hors classement : { $players }
config-channels = { $list ->
        [except] On peut jouer partout, sauf dans : { $channels }
       *[only] On ne peut jouer que dans : { $channels }
    }
config-channels-off = On peut jouer dans tous les salons
config-language = Langue : { $language }
config-timezone = Fuseau horaire : { $zone } (date et heure : { $time })
config-daily = Le tirage du jour est posté dans { $channel } à { $time }{ $ping }{ $next }
config-pings = , en mentionnant { $role }
config-next = {"\u00A0"}; prochaine fois : { $when }
config-no-ping = ⚠️ Ce rôle ne sera pas notifié tant que tu n'auras pas permis à tout le monde de le mentionner, ou à moi de mentionner tous les rôles dans ce salon.
config-daily-off = Le tirage du jour n'est pas annoncé
config-cap = Plafond quotidien : { $points } par personne
config-cap-off = Pas de plafond quotidien de points
config-solo = Tirages sans adversaire : jusqu'à { $points } par jour
config-solo-off = Pas de limite de points pour les tirages sans adversaire
config-schedule = { $kind }{ $level }, dans { $channel } chaque { $day } à { $time }{ $ping }{ $next }
config-seasons = Changement de saison automatique dans { $channel } : { $length }{ $next }
config-champion = Le rôle de champion est { $role }
config-schedule-off = Pas de match hebdomadaire
config-seasons-off = La saison ne change qu'avec `/admin season`
config-champion-off = Pas de rôle de champion
config-seen-elsewhere = ⚠️ Les scores appartiennent au serveur, donc ils restent visibles dans ses autres salons. `/config private-records` sans salon les masque partout.
config-kept-in = Ces salons gardent leurs propres règles : { $channels }
config-match-barred = ⚠️ Le match hebdomadaire n'aura pas lieu, car on ne peut pas jouer dans { $channel }. Déplace le match, ou autorise ce salon.
panel-applies-here = Les changements ne valent que pour { $channel }.
panel-applies-everywhere = Les changements valent pour tout le serveur.
panel-not-set = Non défini
setting-range = Plage des cartes
setting-cards = Cartes par tirage
setting-target = Objectif
setting-timer = Temps par tirage
setting-difficulty = Niveau
setting-fractions = Tirages à fractions
setting-powers = Puissances et factorielles
setting-impossible = Tirages impossibles
setting-faces = Figures
setting-hints = Indices
setting-speed-bonus = Bonus de rapidité
setting-moderated = Seuls les modérateurs mènent les matchs
setting-teacher-paced = Au rythme du prof
setting-private-records = Statistiques privées
setting-channels = Salons de jeu
setting-language = Langue
setting-timezone = Fuseau horaire
setting-daily = Annonce du tirage du jour
setting-cap = Plafond quotidien de points
setting-solo = Points sans adversaire
setting-schedule = Match hebdomadaire
setting-seasons = Saisons
setting-champion = Rôle de champion
about-range = Au-delà de 13, les cartes montrent un simple nombre.
about-cards = Le jeu classique en a quatre.
about-target = C'est le nombre à atteindre.
about-timer = Un tirage se termine quand son temps est écoulé.
about-difficulty = Une commande peut toujours demander un autre niveau.
about-fractions = Certains tirages, comme 3 3 8 8, obligent à passer par une fraction.
about-powers = Les réponses peuvent alors utiliser ^ et !, comme dans (1+1+1+1)!.
about-impossible = Environ un tirage sur cinq n'a alors pas de solution, et la première personne à le dire le remporte.
about-faces = Désactive-les pour n'afficher que des nombres.
about-hints = Vaut pour les manches et le tirage du jour. L'entraînement a toujours des indices.
about-speed-bonus = Sans lui, toutes les bonnes réponses d'un quiz rapportent autant.
about-moderated = Les joueurs ne peuvent alors ni lancer de match ou de duel, ni en écourter les tirages.
about-teacher-paced = Le tirage suivant n'arrive que lorsque l'hôte appuie sur Continuer.
about-private-records = Les joueurs ne voient alors pas les scores des autres, et les quiz comptent pour le bilan de période.
about-channels = Ce qui vaut pour un salon vaut pour ses fils.
about-language = Vaut pour les messages publics. Ceux qu'une seule personne voit sont dans sa langue.
about-timezone = Les jours et les semaines commencent à minuit dans ce fuseau.
about-daily = J'annonce le tirage du jour dans ce salon, tous les jours.
about-cap = Les points au-delà du plafond restent hors classement.
about-solo = Vaut pour les tirages que personne d'autre n'a ouverts ni tentés.
about-schedule = J'ouvre une salle d'attente chaque semaine, et je lance le match cinq minutes après.
about-seasons = Une saison se termine par son podium, et la suivante repart de zéro.
about-champion = Ce rôle récompense la première place de chaque saison.
part-min = Plus petite carte
part-max = Plus grande carte
part-count = Cartes
part-number = Objectif
part-seconds = Secondes
part-level = Niveau
part-enabled = Oui ou non
part-only = Jouer seulement dans…
part-except = Jouer partout, sauf dans…
part-language = Langue
part-zone = Fuseau horaire
part-channel = Salon
part-hour = Heure
part-role = Rôle
part-points = Points par jour
part-day = Jour
part-time = Heure
part-rounds = Tirages
part-difficulty = Niveau
part-mode = Mode
part-teams = Équipes
part-turn = Nouvelle saison

admin-season-ask = Lancer la saison { $next } ? Le podium de la saison { $current } sera posté ici, et ses classements resteront consultables.
admin-season-done = La saison { $number } a commencé. Retrouve les précédentes avec `/leaderboard season:`.
admin-void-ask = Invalider la manche { $round } ({ $hand }) ? Ses points, sa victoire et ses temps seront retirés à { $players } { $players ->
        [one] joueur
       *[other] joueurs
    }. Les cotes ne bougent pas. Cette action est irréversible.
admin-void-done = La manche { $round } est invalidée.
admin-void-daily-ask = Retirer à **{ $name }** son tirage du { $date } ({ $time }) ? Le temps, les points et ce jour de série seront perdus, sans seconde chance. Cette action est irréversible.
admin-void-sprint-ask = Retirer à **{ $name }** son meilleur sprint ici ({ $hands }) ? Son deuxième meilleur le remplacera. Cette action est irréversible.
admin-taken-back = C'est retiré.
admin-hidden = **{ $name }** est hors classement, mais peut toujours jouer. `hidden:False` lui rend sa place et tous ses scores.
admin-shown = **{ $name }** est de retour dans les classements.
admin-clear-ask = Effacer tous les scores de **{ $name }** sur ce serveur : points, victoires, temps, série et cote ? Les cotes des autres ne bougent pas. Cette action est irréversible.
admin-clear-done = Les scores sont effacés.
admin-export-done = Les scores de { $players } { $players ->
        [one] joueur
       *[other] joueurs
    }.
admin-cancelled = Rien n'a été modifié.

privacy-about =
    ## Tes données
    Pour chaque serveur où tu joues, je conserve ton identifiant Discord et ton nom d'affichage, tes résultats (points, temps, nombre d'indices et de mauvaises réponses), tes tirages du jour, tes sprints, ainsi que ta cote et tes résultats en duel.
    Je garde pendant 30 jours ta réponse à chaque tirage d'un match, juste ou fausse. L'hôte du match et les modérateurs peuvent la voir.
    Dans une classe aux statistiques privées, je garde pendant 180 jours le nombre de tirages que tu as tentés et résolus à chaque séance. Les admins peuvent le voir.
    Ta cote et tes tirages d'entraînement, ta plage de cartes, tes meilleurs sprints et ta série au tirage mondial sont conservés un an après leur dernière utilisation.
    Les discussions ne sont jamais enregistrées. Toute autre réponse est gardée jusqu'à la publication de son résultat, ou quatre jours au plus pour un tirage du jour.
    Les données d'un serveur sont supprimées 30 jours après que j'en ai été retiré.
privacy-export = Voici tes données de tous les serveurs.
privacy-delete-ask = Supprimer tes données sur **tous** les serveurs ? Tu déclares forfait dans tes parties en cours, et tu n'auras pas de seconde chance au tirage du jour. Cette action est irréversible.
privacy-deleted = Tes données sont supprimées. Seul ton identifiant est gardé, un jour au plus, pour empêcher de rejouer le tirage du jour et les parties en cours.

help-text =
    ## Comment jouer au jeu du 24
    Fais **24** avec les cartes. Utilise **chaque carte une fois**, avec + − × ÷ et des parenthèses.
    Pour 2 4 6 7, tu peux répondre `(7-4)x(6+2)`, ou par étapes `7-4=3, 6+2=8, 3x8=24`. { $typing ->
        [yes] Écris ta réponse dans le salon, ou compose-la sur le **Pavé**.
       *[no] Utilise **Pavé**, **Répondre** ou `/answer` : je ne peux pas lire les messages.
    } La première bonne réponse gagne, et celles qui suivent dans les 2 secondes valent la moitié des points.

    {"**"}Commence avec `/deal`.**
    { $place ->
        [elsewhere] En solo : `/daily` `/sprint` `/practice`
            Et aussi : `/stats` `/solve` `/privacy`
            -# Sur un serveur où je suis, il y a aussi des matchs, des duels et des classements.
       *[server] Entre amis : `/match` `/duel`
            Avec salle d'attente : `/match lobby:True`
            En équipes : `/match teams:2`
            En solo : `/daily` `/sprint` `/practice`
            Scores : `/leaderboard` `/stats`
            Et aussi : `/solve` `/stop` `/privacy`
    }
help-moderators =
    Pour les admins : `/config` `/admin`
    Pour les profs : `/config preset` `/worksheet`
help-welcome =
    👋 **Fais 24** avec quatre cartes : utilise chacune une fois, avec + − × ÷.
    Appuie sur **Pavé**, ou écris ton calcul : pour 2 4 6 7, `(7-4)x(6+2)`.
    La première bonne réponse gagne. Commence avec `/deal` ; `/help` t'en dit plus.

## Refusals

refuse-card = « { $word } » n'est pas une carte. Utilise les nombres de 1 à 100 ou A, J, Q et K, séparés par des espaces, comme 3 3 8 8.
refuse-hand-size = Un tirage compte de 2 à 6 cartes, mais tu en as donné { $count }. Écris-les comme ceci : 3 3 8 8.
refuse-range = { $name } : il faut un nombre de { $min } à { $max }.
refuse-swapped = Les bornes sont inversées : la plus petite carte ({ $min }) dépasse la plus grande ({ $max }).
refuse-min-alone = Tu as choisi { $min } comme plus petite carte, mais la plus grande est toujours { $max }. Indique aussi un max.
refuse-max-alone = Tu as choisi { $max } comme plus grande carte, mais la plus petite est toujours { $min }. Indique aussi un min.
refuse-no-hand = Je n'ai trouvé aucun tirage de { $cards } cartes entre { $min } et { $max } qui fasse { $target }{ $conditions }. Essaie une plage plus large ou d'autres règles.
refuse-no-hand-level = {" "}au niveau { $level }
refuse-no-hand-whole = {" "}sans fractions
refuse-unsolvable = Je n'ai trouvé aucune façon de faire { $target } avec { $hand }. Essaie un autre tirage.
refuse-impossible-powers = Les tirages impossibles ne sont pas compatibles avec les puissances et factorielles. Désactive d'abord l'une des deux règles.
refuse-in-channel = Dans { $channel } : { $reason }
refuse-channel-limit = Cette liste est pleine : { $limit } salons au maximum.
refuse-no-other-channel = Il ne resterait aucun salon dans la liste. Autorises-en d'abord un autre, ou n'indique pas de salon pour tous les autoriser.
refuse-no-channel-to-close = Indique le salon à exclure avec `channel:`. Rien n'a été modifié.
refuse-number = « { $typed } » n'est pas un nombre entier. Écris-le en chiffres, comme 90.
refuse-no-value = Ce champ ne peut pas rester vide. Rien n'a été modifié.
refuse-closed-here = Le jeu est désactivé dans { $channel }. Tu peux jouer dans les autres salons.
refuse-zone = Je ne connais pas le fuseau horaire « { $typed } ». Indique une grande ville, comme Paris, ou un décalage, comme UTC+1.
refuse-zone-choice = « { $typed } » peut désigner plusieurs fuseaux horaires. Indique l'un de ceux-ci : { $zones }
refuse-not-here = Sur ce serveur, on ne peut jouer que dans { $channels }.
refuse-lacking = Je ne peux pas lancer de partie ici sans ces permissions : { $permissions }. Un admin peut me les donner dans les paramètres du salon.
refuse-lacking-there = Je ne peux pas poster dans { $channel } sans y avoir ces permissions : { $permissions }. Rien n'a été modifié.
refuse-forum = { $channel } est un forum, et je ne peux pas y poster directement. Indique un salon textuel avec `channel:`. Rien n'a été modifié.
refuse-unchecked-channel = Je n'ai pas pu vérifier { $channel } pour le moment. Rien n'a été modifié, réessaie.
refuse-absent = Ce serveur a mes commandes, mais je n'en suis pas membre : je ne peux ni voir les réponses ni poster les résultats. Un admin peut m'ajouter avec ce lien : <{ $link }>
refuse-private-thread = Je ne suis pas dans ce fil privé, donc je ne verrais pas tes réponses. Mentionne-moi ici pour m'y faire entrer, puis réessaie.
refuse-servers-only = Ça ne marche que sur un serveur où je suis. Ici, tu peux jouer avec `/deal`, `/daily`, `/practice` et `/sprint`.
refuse-no-pattern = Je n'ai trouvé aucun tirage de ce type avec des cartes de { $min } à { $max }. Essaie une autre méthode ou une plage plus large.
refuse-practice-over = Ce tirage est terminé. Le suivant t'attend avec `/practice`.
refuse-sprint-gone = Ce sprint n'est plus disponible. Lance le tien avec `/sprint`.
refuse-sprint-running = Termine d'abord ton sprint en cours. Retrouve-le avec `/sprint`.
refuse-own-record = Ici, tu ne peux voir que tes propres statistiques.
refuse-everyone = Indique un rôle que les membres choisissent d'avoir, pas @everyone. Rien n'a été modifié.
refuse-nothing-to-void = Il n'y a rien de tel à retirer à cette personne ici.
refuse-newer-settings = Une version plus récente de ce bot a modifié les paramètres, donc je ne peux pas y toucher sans en perdre. Réessaie quand le bot aura été mis à jour.
refuse-admin = Il faut pour cela la permission Gérer le serveur.
refuse-running =
    Une partie est déjà en cours ici. { $link }
    -# La personne qui l'a lancée ou un modérateur peut l'arrêter avec `/stop`.
refuse-running-away = Une partie est déjà en cours ici. Termine-la, ou appuie sur **Abandonner**.
refuse-starting = Un match est déjà en cours ici. Premier tirage { $when }.
refuse-waiting = Un match est déjà en cours ici, en pause. Son hôte ou un modérateur peut appuyer sur **Continuer**, ou l'arrêter avec `/stop`.
refuse-no-game = Aucune partie en cours ici. Lances-en une avec `/deal`.
refuse-between = Les cartes ne sont pas encore sur la table. Un instant !
refuse-round-over = Cette manche est terminée. Cherche le dernier tirage, ou lances-en un avec `/deal`.
refuse-guarded = Ça dévoilerait un tirage en jeu, ou celui du jour. Redemande quand il sera terminé.
refuse-not-playing = Cette partie est réservée aux personnes qui l'ont rejointe. Si sa salle d'attente propose encore **Rejoindre**, appuie dessus.
refuse-not-host = Seule la personne qui a lancé cette partie, ou un modérateur, peut faire ça.
refuse-moderators = Ici, seuls les modérateurs lancent les matchs et les duels. Tu peux jouer avec `/deal`, `/practice` et `/sprint`.
refuse-knocked-out = Tu n'es plus en lice, mais tu peux continuer pour le plaisir.
refuse-knockout-teams = Une élimination se joue sans équipes. Enlève `teams:`, ou choisis une course ou un quiz.
refuse-match-over = Ce match est terminé.
refuse-paused = Le match est déjà en pause.
refuse-not-paused = Le match n'est pas en pause.
refuse-no-report = Pas de bilan : personne n'a répondu, ou le match date de plus de 30 jours.
refuse-already-in = Tu participes déjà.
refuse-already-on = Tu es déjà dans cette équipe : { $team }. Appuie sur une autre équipe pour changer.
refuse-not-in = Tu n'as pas rejoint ce match.
refuse-nobody-to-remove = Cette personne n'est pas dans la salle d'attente.
refuse-removed = On a retiré ton nom de ce match. Seul son hôte ou un modérateur peut te réadmettre.
refuse-lobby-full = La salle d'attente est pleine : { $limit } joueurs au maximum.
refuse-lobby-over = Cette salle d'attente est fermée, ou ce défi ne tient plus.
refuse-one-team = Il faut des joueurs dans au moins deux équipes pour démarrer.
refuse-too-few = Il faut au moins { $count ->
        [one] un joueur
       *[other] { $count } joueurs
    } pour démarrer.
refuse-few-hands = Tu as demandé { $wanted } { $wanted ->
        [one] tirage
       *[other] tirages
    }, mais { $count ->
        [one] un seul convient
       *[other] seuls { $count } conviennent
    }. Demandes-en moins, ou élargis tes critères.
refuse-few-found = Tu as demandé { $wanted } { $wanted ->
        [one] tirage
       *[other] tirages
    }, mais j'en ai trouvé seulement { $count } dans cette grande plage. Demandes-en moins, ou élargis tes critères.
refuse-none-fit = Je n'ai trouvé aucun tirage qui réponde à tous ces critères. Élargis la plage des cartes, ou enlève la méthode ou le niveau.
refuse-listed-size = « { $typed } » n'est pas un tirage de { $cards } cartes. Sépare les tirages par une virgule, comme 3 3 8 8, 1 5 5 5.
refuse-list-long = Cette liste a { $count } tirages, et la limite est de { $most }.
refuse-with-list = `list:` choisit déjà les tirages, donc enlève `{ $option }:`.
refuse-fractions-both = Tu as demandé la méthode « Fractions » tout en excluant les tirages à fractions. Enlève l'une des deux options.
refuse-title = Ce titre est trop long pour la page : { $limit } caractères au maximum.
refuse-no-hard-hand = Ce match n'a plus de tirage difficile à rejouer.
refuse-no-lessons = Aucune séance ces 180 derniers jours, donc pas de bilan. Une séance est un quiz ou une élimination joués avec les statistiques privées, comme après `/config preset name:classroom`.
refuse-time = Je ne comprends pas l'heure « { $typed } ». Écris-la comme 19h30 ou 19:30.
refuse-no-time = Indique à la fois `day:` et `time:`. Sans aucune option, le match hebdomadaire s'arrête.
refuse-role-gone = Ce rôle n'existe plus. Choisis-en un autre avec `/config champion`.
refuse-role-managed = Ce rôle est géré par Discord ou par une application, donc personne ne peut le donner. Crée un nouveau rôle de champion.
refuse-role-powerful = Ce rôle donne des droits de modération, comme Expulser des membres, Épingler des messages ou Ignorer le mode lent, qui ne devraient pas se gagner à un jeu. Crée un rôle sans ces droits.
refuse-role-permission = Il me faut la permission Gérer les rôles pour donner un rôle.
refuse-role-above-bot = Ce rôle n'est pas sous mon rôle le plus élevé, donc je ne peux pas le donner. Fais glisser le mien au-dessus dans les rôles du serveur.
refuse-role-above-admin = Tu ne pourrais pas donner ce rôle toi-même : il faut la permission Gérer les rôles et un rôle plus élevé.
refuse-role-refused = Discord a refusé. Il me faut la permission Gérer les rôles, et mon rôle doit être au-dessus de celui-là dans les rôles du serveur.
refuse-role-two-factor = Ce serveur exige l'authentification à deux facteurs pour la modération. La personne qui héberge ce bot doit l'activer sur le compte Discord qui en est propriétaire.
refuse-role-unknown = Je n'ai pas pu vérifier ce rôle pour le moment. Rien n'a été modifié, réessaie.
refuse-no-crown = Il n'y a pas de rôle à donner pour cette saison : une autre s'est terminée depuis, ou le rôle de champion est désactivé.
refuse-out = Cette manche est finie pour toi.
refuse-solved = Tu as déjà résolu ce tirage.
refuse-scored = Tu as déjà résolu ce tirage, donc tu ne peux pas y mettre fin pour les autres.
refuse-no-hints = Il n'y a pas d'indice pour ce tirage.
refuse-not-invited = Ce bouton est pour quelqu'un d'autre. Lance ton propre duel avec `/duel`.
refuse-duel-self = Tu ne peux pas te défier toi-même. Essaie `/daily` pour jouer contre la montre.
refuse-duel-bot = Les bots ne se battent pas en duel. Choisis un humain !
refuse-cooldown = Tu viens de lancer un défi. Tu pourras en lancer un autre { $when }.
refuse-daily-over = Ce tirage du jour est terminé. `/daily` affiche celui d'aujourd'hui.
refuse-daily-seen = Tu as déjà vu le tirage du jour, et il n'y a pas de seconde chance. Reviens demain !
refuse-shared = Tu as déjà partagé ce résultat.
refuse-round = La manche { $round } n'a aucun score à invalider. Le numéro d'une manche figure sous son résultat, comme Manche 6 ou #6.
refuse-season = Cette saison n'existe pas. Ce serveur en est à la saison { $latest }.
refuse-export = L'export dépasse la taille que Discord me permet d'envoyer ici. La personne qui héberge le bot peut le récupérer dans une sauvegarde.
refuse-unknown = Je ne connais plus ce bouton ou cette commande. `/help` montre ce que je sais faire.
refuse-search-busy = J'ai d'autres longues recherches en cours. Réessaie dans un instant.
refuse-too-fast = Ça fait trop de demandes à la fois. Réessaie dans un instant.
trouble-database = Ma base de données ne répond pas, donc ça n'a peut-être pas été pris en compte. Réessaie dans un instant.
trouble-stalled = ⏳ Ma base de données ne répond pas. Je réessaie pendant quelques secondes.
trouble-slow = J'ai mis trop de temps. Appuie encore une fois.
trouble-upload = Je n'ai pas pu envoyer le fichier. Réessaie dans un instant.
reply-in-private = Je réponds en privé.
trouble-typed = Ma base de données ne répond pas. Continue d'écrire tes réponses ici : à son retour, je les jugerai selon leur heure d'envoi.

## In a terminal

play-intro = Utilise chaque carte une fois, avec + - * / et des parenthèses. Tu peux aussi taper { $hint }, { $skip } ou { $quit }.
play-right = Trouvé en { $time } ! { $gain }
play-total = Tirages résolus : { $solved } sur { $hands }, soit { $points }.
check-right = Le compte est bon : { $answer }
bank-total = { $hands } { $hands ->
        [one] tirage
       *[other] tirages
    }, dont { $solvable } { $solvable ->
        [one] permet
       *[other] permettent
    } de faire { $target }.
bank-difficulty = Par niveau :
bank-pattern = Par combinaison (tirages, faisables) :
bank-shape = { $shape ->
        [p] toutes différentes
        [p2] une paire
        [p22] deux paires
        [p222] trois paires
        [p3] brelan
        [p32] full
        [p33] deux brelans
        [p4] carré
        [p42] carré et paire
        [p5] cinq identiques
       *[p6] six identiques
    }
bank-too-large = Ça fait { $hands } tirages, et la limite pour { $cards } cartes est de { $limit }. Resserre --min et --max.

## Commands

command-deal = Distribuer les cartes : la première bonne réponse gagne
command-answer = Répondre en privé au tirage en cours
command-solve = Afficher les solutions d'un tirage
command-match = Jouer plusieurs tirages : course, quiz ou élimination, en individuel ou en équipes
command-duel = Défier quelqu'un, ou lancer un défi ouvert, en trois tirages gagnants
command-sprint = Résoudre un maximum de tirages contre la montre
command-practice = S'entraîner sur des tirages adaptés à ta cote
command-worksheet = Créer une fiche PDF de tirages à imprimer, et son corrigé
command-daily = Jouer le tirage du jour, en privé
command-stop = Arrêter ton sprint, ou la partie de ce salon
command-leaderboard = Afficher le classement du serveur
command-stats = Afficher les statistiques d'un joueur
command-help = Apprendre à jouer
command-privacy = Voir, exporter ou supprimer tes données
command-config = Modifier les règles et les paramètres
command-config-range = Choisir la plus petite et la plus grande carte
command-config-cards = Choisir le nombre de cartes par tirage
command-config-target = Choisir le nombre à atteindre
command-config-timer = Choisir le temps par tirage
command-config-difficulty = Choisir le niveau des tirages
command-config-fractions = Inclure ou exclure les tirages à fractions
command-config-powers = Permettre les puissances et les factorielles
command-config-impossible = Glisser des tirages sans solution
command-config-faces = Afficher A, J, Q et K, ou seulement des nombres
command-config-preset = Tout régler pour une classe, ou revenir en arrière
command-config-speed-bonus = Donner plus de points aux réponses rapides en quiz
command-config-moderated = Seuls les modérateurs lancent les matchs et écourtent leurs tirages
command-config-private-records = Ne montrer à chacun que ses statistiques
command-config-schedule = Ouvrir un match chaque semaine ; sans option, arrêter
command-config-seasons = Changer de saison chaque semaine ou chaque mois
command-config-champion = Donner un rôle au champion de chaque saison
command-config-channels = Limiter le jeu à certains salons et à leurs fils
command-config-language = Choisir la langue des messages publics
command-config-timezone = Choisir le fuseau horaire du changement de jour
command-config-daily = Poster le tirage du jour dans un salon ; sans option, arrêter
command-config-cap = Limiter les points d'un joueur par jour
command-config-solo = Limiter les points par jour des tirages sans adversaire
command-config-show = Voir et modifier tous les paramètres
command-config-reset = Rétablir les paramètres par défaut, après confirmation
command-admin = Gérer les saisons et les scores
command-admin-season = Lancer une nouvelle saison
command-admin-void = Invalider les scores d'une manche
command-admin-void-daily = Retirer à un joueur son dernier temps au tirage du jour
command-admin-void-sprint = Retirer à un joueur son meilleur sprint
command-admin-hide = Mettre un joueur hors classement, sans l'empêcher de jouer
command-admin-clear = Effacer les scores d'un joueur
command-admin-export = Télécharger les scores en CSV
command-admin-report = Faire le bilan des séances de la période : les progrès de chaque élève

option-hand = Tes propres cartes, comme 3 3 8 8, sans points
option-difficulty = Le niveau des tirages
option-expression = Ta réponse, comme (7-4)*(6+2)
option-cards = Deux à six cartes, comme 3 3 8 8 ou A 5 5 K
option-target = Le nombre à atteindre
option-share = Montrer à tout le salon
option-rounds = Le nombre de tirages : 5 par défaut, ou jusqu'à 15 en élimination
option-mode = Course, quiz ou élimination
option-lobby = Réunir d'abord les joueurs, et démarrer quand tout le monde est prêt
option-teams = Le nombre d'équipes
option-hands = Le nombre de tirages : 12 par défaut
option-fractions = Inclure ou non les tirages à fractions
option-paper = Le format du papier
option-seed = Un nombre qui redonne la même fiche
option-title = Le titre de la fiche
option-preset = Les règles à appliquer
option-day = Le jour de la semaine
option-time = L'heure dans le fuseau du serveur, comme 19h30
option-turn = Quand une saison se termine
option-champion = Le rôle ; vide pour aucun
option-opponent = Qui défier ; vide pour un défi ouvert à tous
option-pattern = Travailler une seule méthode
option-match-pattern = Seulement des tirages d'une même méthode ; les points restent hors classement
option-list = Tes propres tirages, comme 3 3 8 8, 1 5 5 5
option-solo-min = Ta plus petite carte en solo, à partir de maintenant
option-solo-max = Ta plus grande carte en solo, à partir de maintenant
option-period = La période sur laquelle compter les points et les victoires
option-by = Le critère de classement
option-season = Le numéro d'une saison passée
option-private = Ne montrer qu'à toi
option-player = Le joueur concerné
option-min = La plus petite carte
option-max = La plus grande carte
option-count = Cartes par tirage
option-seconds = Secondes par tirage
option-enabled = Activer ou non
option-scope = Pour ce salon seulement ; vide pour tout le serveur
option-shown = Le salon dont tu veux voir les règles ; vide pour celui-ci
option-allowed = Y autoriser ou non le jeu
option-listed = Le salon ; vide pour tous les autoriser à nouveau
option-language = La langue
option-zone = Une ville, un fuseau ou un décalage, comme Paris ou UTC+1
option-announce = Où poster
option-hour = L'heure de l'annonce, de 0 à 23 ; le jour change toujours à minuit
option-role = Un rôle à mentionner
option-hidden = False lui rend sa place au classement
option-cap = Points par jour, ou 0 pour aucun plafond
option-round = Le numéro sous le résultat de la manche
