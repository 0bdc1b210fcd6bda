format: 2
name: La peor línea cuenta otra vez
about: Tu línea más baja vuelve a puntuar, así que ninguna ronda sobra.
options:
  weakest_again:
    about: Cuántas veces más puntúa.
scoring:
  weakest_line:
    says: Puntúa tu línea más baja [{options.weakest_again} veces más|una vez más].
labels:
  weakest_line: Peor línea
  weakest_again: Repeticiones de la peor línea
