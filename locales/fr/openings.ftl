### The openings that have a customary name in this language. The rest keep their names in
### src/notation/openings.txt, which in lower case and with hyphens are the keys here.
### Written by a language model, and not yet checked by a native speaker.

opening =
    .perpendicular = Perpendiculaire
    .parallel = Parallèle
    .diagonal = Diagonale
    .tiger = Tigre
    .cat = Chat
    .horse = Cheval
    .snake = Serpent
    .italian = Italienne
    .chimney = Cheminée
    .x-square = Case X
