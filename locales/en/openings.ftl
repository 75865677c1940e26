### The openings that have a customary name in this language. The rest keep their names in
### src/notation/openings.txt, which in lower case and with hyphens are the keys here.
