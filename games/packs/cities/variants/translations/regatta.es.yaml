format: 2
name: Regata
about: En Wrenmouth, cada tramo de una línea bajo el río da más que el anterior.
scoring:
  line:
    says:
      river: "Partiendo de ninguno, cada tramo suyo bajo el río la hace avanzar por esta escala de puntos: {river_track}."
labels:
  river_track: Puntos por el río
