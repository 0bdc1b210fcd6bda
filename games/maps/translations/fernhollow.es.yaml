format: 2
about: Un valle de siete por siete casillas, con doce salidas y ocho pueblos.
credits: El proyecto Linework
