format: 2
name: Una mappa per tutti
about: I giocatori tracciano a turno, e non possono incrociare né ripetere le tratte degli altri.
flow:
  rounds:
    steps:
      turns:
        steps:
          draw:
            says: A partire dal controllore, ogni giocatore a turno traccia una tratta, oppure passa.
actions:
  draw:
    require:
      not_drawn:
        says: Non può passare dove qualcuno ha già tracciato.
        else: La tratta {section} è già tracciata.
      no_crossing:
        says: Non può incrociare le tratte di nessuno, se non in una stazione.
        else: '{section} incrocerebbe {section.crossing & players.drawn}.'
