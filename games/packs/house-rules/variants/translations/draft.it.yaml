format: 2
name: Carte a scelta
about: Ci sono più carte scoperte, e i giocatori scelgono a turno quella che usano tutti.
options:
  face_up:
    about: Tra quante carte si sceglie.
flow:
  rounds:
    steps:
      start_round:
        says: Il giocatore successivo diventa il controllore e mescola tutte le {count(cards)} carte.
      turns:
        says: Si giocano turni finché non sono state scelte tutte le carte sotterranee.
        steps:
          flip:
            says: Scopri carte finché non ce ne sono {options.face_up} scoperte.
          pick:
            says: Il controllore sceglie la carta di questo turno.
prompts:
  pick: 'Scegli la carta di tutti: {market}.'
actions:
  pick:
    about: Scegli la carta che usano tutti.
    says: Lo Scambio è un jolly che permette una diramazione.
    choose:
      picked:
        says: Deve essere scoperta.
triggers:
  next:
    says: Poi il giocatore successivo diventa il controllore.
phrases:
  market: le carte scoperte
  picked: la carta scelta
labels:
  face_up: Carte scoperte
  pick: Scegli
