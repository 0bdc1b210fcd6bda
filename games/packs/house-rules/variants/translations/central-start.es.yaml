format: 2
name: Salida desde el centro
about: La línea verde sale de F4, la estación central del mapa de Londres.
