format: 2
name: Due contro due
about: Si gioca in quattro. I compagni siedono di fronte e sommano i loro punti.
labels:
  odd: Dispari
  even: Pari
