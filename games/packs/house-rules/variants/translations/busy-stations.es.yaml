format: 2
name: Las estaciones valen más
about: Toda estación da puntos, aunque no tenga ningún lugar al lado.
options:
  station_extra:
    about: Lo que da una estación además de sus lugares.
actions:
  dig:
    says: Donde dos líneas se juntan, se cruzan o se separan, también las tuyas, se crea al momento una estación.
      Las que solo van en paralelo no crean ninguna. Anotas {options.station_extra} por la nueva estación, y uno
      más por cada lugar que la toca.
  station:
    says: Anotas {options.station_extra} por ella, y uno más por cada lugar que la toca.
labels:
  station_extra: Puntos de más por estación
