format: 2
name: Diramazioni in ogni momento
about: Ogni carta funziona come se fosse uscita con lo Scambio.
actions:
  draw:
    require:
      from_an_end:
        says: Parte da una stazione qualsiasi della linea.
