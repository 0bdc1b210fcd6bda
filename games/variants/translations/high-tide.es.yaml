format: 2
name: Marea alta
about: Un tramo bajo el río da 4 puntos en vez de 2.
