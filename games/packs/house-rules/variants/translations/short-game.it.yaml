format: 2
name: Partita breve
about: La partita finisce dopo meno round.
options:
  rounds:
    about: Quante linee traccia ogni giocatore.
flow:
  rounds:
    says: Si [giocano {min(options.rounds, count(pencils))} round|gioca un round]. In un round tracci una linea
      con una matita.
display:
  panels:
    round:
      text: '{round} di {min(options.rounds, count(pencils))}, turno {turn}, colore {line}'
labels:
  rounds: Round
