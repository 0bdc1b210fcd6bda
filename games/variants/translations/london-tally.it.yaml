format: 2
name: Conteggio di Londra
about: Conta i punti di un foglio finito dalle sole linee, senza le carte.
flow:
  seat_pencils: {says: Prendi le matite nell'ordine della mappa.}
  rounds:
    steps:
      start_round: {says: Non si usano carte.}
      copy: {says: "Copia dal tuo foglio le tratte della linea, e passa quando è completa."}
actions:
  copy:
    says: Copia una tratta del tuo foglio. Può partire da una stazione qualsiasi della linea e finire su qualsiasi simbolo.
labels:
  turns: Turni
  copy: Copia
