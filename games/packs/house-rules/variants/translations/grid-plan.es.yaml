format: 2
name: Sin diagonales
about: Los tramos solo van en horizontal y en vertical, salvo que permitas alguna diagonal por línea.
options:
  diagonals:
    about: Cuántas diagonales puede tener aún una línea.
actions:
  draw:
    require:
      straight:
        says: Una línea puede tener como máximo [{options.diagonals} diagonales|una diagonal].
        else: '{section} sería una diagonal de más.'
labels:
  diagonals: Diagonales permitidas
