format: 2
name: El ahorro desempata
about: En un empate gana primero quien ha excavado menos túneles.
result:
  says:
    fewest_tunnels: Gana quien tenga menos túneles.
labels:
  fewest_tunnels: Menos túneles
