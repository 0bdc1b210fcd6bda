format: 2
name: Incroci sopraelevati
about: Le tratte possono incrociarsi in due punti segnati sulla mappa di Londra, e lì fanno punti.
board:
  require:
    overheads:
      else: Questa mappa non ha incroci sopraelevati.
options:
  overhead_half:
    about: Quanto vale lì una sola tratta.
  overhead_whole:
    about: Quanto valgono le due tratte insieme.
actions:
  draw:
    require:
      no_crossing:
        says: Può incrociare le tue tratte solo in una stazione o in un incrocio sopraelevato.
        else: '{section} incrocerebbe {blocking}.'
scoring:
  overheads:
    says: Un incrocio sopraelevato vale {options.overhead_half} con una delle sue tratte, e {options.overhead_whole}
      con entrambe.
labels:
  overheads: Incroci sopraelevati
  crossings.overheads: incrocio sopraelevato
  overhead_half: Punti per mezzo incrocio
  overhead_whole: Punti per incrocio completo
