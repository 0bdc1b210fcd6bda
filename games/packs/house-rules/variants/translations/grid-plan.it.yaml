format: 2
name: Niente diagonali
about: Le tratte vanno solo in orizzontale e in verticale, a meno di concedere qualche diagonale per linea.
options:
  diagonals:
    about: Quante diagonali può ancora avere una linea.
actions:
  draw:
    require:
      straight:
        says: Una linea può avere al massimo [{options.diagonals} diagonali|una diagonale].
        else: '{section} sarebbe una diagonale di troppo.'
labels:
  diagonals: Diagonali concesse
