format: 2
about: Una ciudad fija de cinco casillas de lado, igual en todas las partidas.
credits: El proyecto Linework
