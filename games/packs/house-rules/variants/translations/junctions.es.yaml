format: 2
name: Transbordos más valiosos
about: Una estación en dos de tus líneas da más puntos.
options:
  junction_points:
    about: Lo que da una estación en dos líneas.
scoring:
  interchanges:
    says:
      two_lines: Anota {options.junction_points} por cada estación que esté en exactamente {2} de tus líneas.
labels:
  junction_points: Puntos por transbordo
