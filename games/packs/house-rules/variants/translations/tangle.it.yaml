format: 2
name: Le tratte possono incrociarsi
about: Le tue tratte possono incrociarsi ovunque.
