format: 2
about: Una ciudad apretada de cuatro casillas de lado, donde las líneas se juntan pronto y las partidas son cortas.
credits: El proyecto Linework
