format: 2
about: Una ciudad de cinco casillas de lado, que se monta de nuevo en cada partida con seis sectores.
credits: El proyecto Linework
labels:
  tiles.lakeside: ribera
  tiles.parkside: jardines
  tiles.old_town: casco antiguo
  tiles.market: mercado
  tiles.mills: molinos
  tiles.terraces: adosados
