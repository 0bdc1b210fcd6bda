format: 2
name: Carte in mano
about: Non si gira nulla. Hai in mano carte di un mazzo tuo, e ne giochi una con ogni tratta.
options:
  hand_size:
    about: Quante carte hai in mano.
  hand_turns:
    about: Quanti turni dura un round.
flow:
  rounds:
    steps:
      take_pencils:
        says: Prendi la matita del round e mescola un mazzo intero tutto tuo. La linea comincia dalla stazione di
          partenza del suo colore.
      turns:
        says: Si giocano {options.hand_turns} turni.
        steps:
          flip:
            says: Pesca dal tuo mazzo fino ad avere [{options.hand_size} carte|una carta].
actions:
  draw:
    choose:
      play:
        says: Gioca una carta dalla tua mano. Lo Scambio è un jolly che permette una diramazione.
    require:
      from_an_end:
        says: Parte da un capolinea, a meno che la linea possa diramarsi.
      matches_card:
        says: Finisce in una stazione che corrisponde alla carta giocata.
triggers:
  discard:
    says: Scarta la carta.
display:
  panels:
    hand:
      label: Mano
phrases:
  play: la carta giocata
  players.own: il mazzo di {it}
  players.hand: la mano di {it}
labels:
  hand_size: Carte nella mano
  hand_turns: Turni per round
