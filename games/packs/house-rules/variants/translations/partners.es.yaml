format: 2
name: Dos contra dos
about: Juegan cuatro. Los compañeros se sientan enfrente y suman sus puntos.
labels:
  odd: Impares
  even: Pares
