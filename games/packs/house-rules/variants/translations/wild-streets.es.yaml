format: 2
name: Otro mazo
about: Entra un segundo comodín de calle, y sale el círculo de calle.
pieces:
  cards:
    second_joker:
      name: 'Calle: segundo comodín'
