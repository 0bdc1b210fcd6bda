format: 2
name: Orario fisso
about: Ogni round dura lo stesso numero di carte, quali che siano.
options:
  cards: {about: Quante carte dura un round. Lo Scambio non conta.}
flow:
  rounds:
    steps:
      turns: {says: "Si giocano {options.cards} turni, qualsiasi carta esca."}
labels:
  cards: Carte
display:
  panels:
    cards_to_come: {label: Carte da girare}
