format: 2
name: Ora di punta
about: Un cambio di linea dura 5 minuti, e un viaggio senza cambi vale 3 in più.
scoring:
  trip:
    says: {direct: "Un viaggio che usa la tua linea senza cambi vale {3} in più."}
labels:
  direct: Senza cambi
