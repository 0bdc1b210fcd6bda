format: 2
name: Alta marea
about: Una tratta sotto il fiume vale 4 punti invece di 2.
