format: 2
name: Bajo el lago
about: Los túneles pueden ir por el lago, pero no por el parque.
actions:
  dig:
    require:
      no_lake_or_park:
        says: Ningún túnel va por el parque.
        else: Ningún túnel va por el parque.
