format: 2
name: Más objetivos
about: Se juega con los objetivos comunes, y se descubren más.
options:
  more_objectives:
    about: Cuántos más se descubren.
flow:
  deal_more:
    says: Descubre [{options.more_objectives} objetivos más|un objetivo más].
labels:
  more_objectives: Objetivos de más
