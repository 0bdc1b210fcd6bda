format: 2
name: Cruces elevados
about: Los tramos pueden cruzarse en dos lugares marcados del mapa de Londres, y puntúan allí.
board:
  require:
    overheads:
      else: Este mapa no tiene cruces elevados.
options:
  overhead_half:
    about: Lo que da un solo tramo allí.
  overhead_whole:
    about: Lo que dan los dos tramos juntos.
actions:
  draw:
    require:
      no_crossing:
        says: Solo puede cruzar tus tramos en una estación o en un cruce elevado.
        else: '{section} cruzaría {blocking}.'
scoring:
  overheads:
    says: Un cruce elevado da {options.overhead_half} con uno de sus tramos trazado, y {options.overhead_whole}
      con ambos.
labels:
  overheads: Cruces elevados
  crossings.overheads: cruce elevado
  overhead_half: Puntos por medio cruce
  overhead_whole: Puntos por cruce completo
