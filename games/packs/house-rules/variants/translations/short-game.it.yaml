format: 2
name: Partita breve
about: La partita finisce dopo meno round.
options:
  rounds:
    about: Quante linee traccia ogni giocatore.
flow:
  choose_order:
    says: In solitario, puoi prima scegliere una matita per ogni round.
  last_pencil:
    says: In solitario, una matita rimasta si usa solo se serve ancora per un round.
  rounds:
    says: Si [giocano {min(options.rounds, count(pencils))} round|gioca un round]. In un round tracci una linea
      con una matita.
display:
  panels:
    round:
      text: '{round} di {min(options.rounds, count(pencils))}, turno {turn}, colore {line}'
labels:
  rounds: Round
