format: 2
name: Scambio anticipato
about: Lo Scambio funziona dal primo turno del round.
flow:
  rounds:
    steps:
      turns:
        steps:
          flip:
            says: 'Il controllore gira una carta. Se è lo Scambio, gira anche la successiva: la tratta può allora
              partire da una stazione qualsiasi della linea.'
