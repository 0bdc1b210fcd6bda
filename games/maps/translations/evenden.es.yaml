format: 2
about: Una ciudad de seis sectores como Hexford, donde el primero de dos jugadores tiene menos ventaja.
credits: El proyecto Linework
labels:
  tiles.reservoir: embalse
  tiles.common: prado
  tiles.cloisters: claustros
  tiles.exchange: lonja
  tiles.foundry: fundición
  tiles.orchards: huertos
