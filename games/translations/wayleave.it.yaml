# La traduzione è opera di un modello linguistico.
format: 2
name: Wayleave
about: Raccogli carte di un colore, occupa le tratte tra le città e collega le città dei tuoi biglietti segreti.
credits: Un gioco nostro, ispirato ai giochi di tratte come Ticket to Ride.

options:
  wagons: {about: Quanti vagoni ha ogni giocatore.}

board:
  require:
    colours: {else: "La mappa deve avere le carte dei suoi colori sotto pieces, come in cards: {{red: {{copies: 12}}}}."}
    tickets: {else: "La mappa deve avere [{tre} biglietti|un biglietto] per giocatore, e ne ha {count(tickets)}."}
    ticket_towns: {else: "Un biglietto deve avere due città, `from` e `to`, e {ticket} non le ha."}
  warn:
    tickets_possible: {else: "Nessuna tratta collega le città di {ticket}."}

pieces:
  tickets:
    each: {text: "Collega queste città per fare [{this.points} punti|un punto]."}

flow:
  deal:
    says: >-
      Ogni giocatore ha {options.wagons} vagoni. Distribuisci a ognuno [{4} carte|una carta] e
      [{3} biglietti|un biglietto], a faccia in giù.
  open_market:
    says: Scopri [{5} carte|una carta] per formare il mercato.
  first_tickets:
    says: Ognuno tiene almeno [{due @ state.players.must_keep} biglietti|un biglietto], e scarta gli altri senza mostrarli.
  keep_first_tickets:
    says: Aggiungi ai tuoi i biglietti che tieni. D'ora in poi basta tenerne {1} tra quelli che peschi.
  turns:
    says: >-
      Nel tuo turno prendi due carte, occupa una tratta o pesca biglietti, finché non finiscono gli ultimi turni o tutti
      passano di seguito.
    steps:
      move:
        says: Fai una delle mosse seguenti.
      end_turn:
        says: I biglietti che hai pescato e tenuto si aggiungono ai tuoi.
      look_for_the_end:
        says: >-
          Se resti per primo con [{last_wagons} vagoni|un vagone] o meno, tutti hanno un ultimo turno, e il tuo viene
          per ultimo.
  show_tickets:
    says: Tutti mostrano i propri biglietti.

prompts:
  turn: Prendi una carta, occupa una tratta o pesca biglietti.
  second_card: Prendi una seconda carta.
  tickets: Scarta un biglietto, oppure tienili tutti. Devi tenerne {player.must_keep}.

actions:
  take:
    about: Prendi una carta dal mercato, che viene subito rifornito. Se non è un jolly, prendine un'altra.
    choose:
      card: {else: "Nel mercato non c'è questa carta: {card}."}
  take_second:
    about: Prendi la seconda carta dal mercato.
    require:
      not_wild:
        says: Non può essere un jolly.
        else: Un jolly del mercato deve essere la tua unica carta del turno.
  draw:
    about: Pesca la prima carta del mazzo, poi prendine un'altra. Se il mazzo finisce, si rifà con gli scarti.
    require:
      cards_left:
        says: Deve esserci una carta da pescare.
        else: Non ci sono più carte da pescare.
  draw_second: {about: Pesca la seconda carta dal mazzo.}
  claim:
    about: Occupa una tratta. Scarta una carta per ogni casella, tutte dello stesso colore; i jolly coprono quel che manca.
    choose:
      route:
        says: La tratta deve essere libera.
        else: La tratta {route} è già occupata.
      card:
        says: Indica il colore della tua mano con cui paghi. Puoi anche pagare con soli jolly.
        else: "Non hai questa carta: {card}."
    require:
      not_both:
        says: Nessuno può avere entrambi i binari di una tratta doppia.
        else: Hai già l'altro binario di questa tratta doppia.
      double_open:
        says: Con meno di [{players_for_doubles} giocatori|un giocatore], si può occupare un solo binario di ogni tratta doppia.
        else: In {count(players)} giocatori si può occupare un solo binario di ogni tratta doppia.
      enough_wagons:
        says: Serve un vagone per ogni casella.
        else: "{route} richiede [{route.length} vagoni|un vagone], e ne hai {player.wagons}."
      right_colour:
        says: Le carte devono essere del colore della tratta. Per una tratta grigia va bene un colore qualsiasi, ma uno solo.
        else: "{route} richiede carte di colore {route.colour}."
      enough_cards:
        says: Devi pagarla per intero.
        else: "{route} richiede [{route.length} carte|una carta], e puoi pagarne {paid + wilds}."
  tickets:
    about: Pesca dei biglietti.
    says: Pescane {3} dalla pila e tienine almeno {1 @ flow.keep_first_tickets}.
    require:
      tickets_left:
        says: Deve esserci un biglietto da pescare. Finita la pila, si usano quelli scartati.
        else: Non ci sono più biglietti da pescare.
  return:
    about: Scarta, senza mostrarlo, uno dei biglietti appena pescati.
    choose:
      ticket:
        says: Non puoi scartare un biglietto di un turno precedente.
        else: "{ticket} non è tra i biglietti appena pescati."
    require:
      keep_enough:
        says: Devi tenerne {due @ state.players.must_keep} a inizio partita, e {uno @ flow.keep_first_tickets} in seguito.
        else: Devi tenerne {player.must_keep}.
  keep: {about: Tieni i biglietti che hai ancora in mano.}
  pass:
    about: Passa, se non puoi fare altro.
    else: Puoi passare solo se non puoi fare altro.

scoring:
  routes:
    says: >-
      Una tratta vale secondo la sua lunghezza: {route_points[1]}, {route_points[2]}, {route_points[3]},
      {route_points[4]}, {route_points[5]} o {route_points[6]}.
  ticket:
    says: Un biglietto dà i suoi punti se le tue tratte collegano le sue due città, altrimenti li toglie.
  longest_trail:
    says: >-
      Il percorso più lungo vale {longest_bonus}, per chiunque ne abbia uno così lungo. Si misura in caselle. Può tornare
      in una città, ma non ripetere una tratta.

result:
  says:
    tickets_done: Vince chi ha completato più biglietti.

texts:
  last_round: A {player} [restano {player.wagons} vagoni|resta un vagone]. Tutti hanno un ultimo turno.

labels:
  # The score sheet
  routes: Tratte
  ticket: Biglietto
  longest_trail: Percorso più lungo
  spaces: Caselle
  tickets_done: Biglietti completati
  route_points: Punti per tratta
  deck: Mazzo
  ticket_pile: Pila dei biglietti
  total: Totale
  player: Giocatore
  score: Punteggio
  winner: Vincitore
  # Options and moves
  wagons: Vagoni
  take: Prendi una carta
  take_second: Prendi una carta
  draw: Pesca dal mazzo
  draw_second: Pesca dal mazzo
  claim: Occupa
  tickets: Biglietti
  return: Scarta
  keep: Tieni
  pass: Passa
  # The rulebook's tables
  length: Lunghezza
  colour: Colore
  from: Da
  to: A
  points: Punti
  # What a map may have
  cards.wild: jolly
  cards.red: rosso
  cards.blue: blu
  cards.green: verde
  cards.yellow: giallo
  cards.purple: lilla
  cards.black: nero
  cards.white: bianco
  cards.orange: arancione
  cards.pink: rosa

display:
  layers:
    grey: {label: Qualsiasi colore}
    claimed: {glyph: "G{owner.number}"}
    wanted: {label: Sui tuoi biglietti}
  panels:
    last_round: {label: Ultimi turni}
    market: {label: Mercato}
    hand: {label: Le tue carte, their_label: "Carte di {player}"}
    offered: {label: Biglietti pescati}
    tickets: {label: I tuoi biglietti, their_label: "Biglietti di {player}"}
    wagons: {label: I tuoi vagoni, their_label: "Vagoni di {player}"}
    others:
      label: Gli altri
      text: "{other}: [{other.wagons} vagoni|1 vagone], [{count(other.hand)} carte|1 carta], [{count(other.tickets)} biglietti|1 biglietto]"
    piles:
      label: Da pescare
      text: "[{count(deck) + count(discards)} carte|1 carta], [{count(ticket_pile) + count(returned)} biglietti|1 biglietto]"
  sheet:
    parts:
      wagons: {label: Vagoni usati}
  moves:
    claim: {touch: {route: Tocca la tratta da occupare.}}
  words:
    {take: prendi, draw: pesca, claim: occupa, tickets: biglietti, return: scarta, keep: tieni, pass: passa,
     card: carta, cards: carte, route: tratta, ticket: biglietto, hand: mano, wild: jolly, red: rosso, blue: blu,
     green: verde, yellow: giallo, purple: lilla, black: nero, white: bianco, orange: arancione, pink: rosa}
  tips:
    tickets: {text: "Un biglietto dà i suoi punti se le tue tratte collegano le sue due città, altrimenti li toglie."}
    cards: {text: Una tratta richiede una carta del suo colore per ogni casella. Le tratte lunghe rendono di più.}
    ending: {text: "La partita finisce poco dopo che qualcuno resta con [{last_wagons} vagoni|un vagone]."}

phrases:
  points: {words: le città, one: la città}
  links: {words: le tratte, one: la tratta}
  cards: {words: le carte, one: la carta}
  tickets: {words: i biglietti, one: il biglietto}
  links.parallel: le tratte parallele a {it}
  links.length: la lunghezza di {it}
  links.colour: il colore di {it}
  tickets.points: il valore di {it}
  tickets.from: la prima città di {it}
  tickets.to: la seconda città di {it}
  card: la carta
  route: la tratta
  ticket: il biglietto

  deck: il mazzo
  discards: gli scarti
  market: il mercato
  ticket_pile: la pila dei biglietti
  returned: la pila dei biglietti scartati
  passes: {words: il numero di passi di fila, means: Ogni altra mossa azzera il conto.}
  ending: {words: sono iniziati gli ultimi turni, not: non sono iniziati gli ultimi turni, means: A qualcuno restano pochi vagoni.}
  last_turns: {words: il numero di ultimi turni rimasti, means: Cala dopo ogni turno.}
  finished: {words: la partita è finita, not: la partita non è finita, means: Tutti hanno mostrato i propri biglietti.}
  players.hand: {words: "la mano di {it}", yours: la tua mano}
  players.tickets: {words: "i biglietti di {it}", yours: i tuoi biglietti}
  players.offered: {words: "i nuovi biglietti di {it}", yours: i tuoi nuovi biglietti, means: Quelli che si possono ancora scartare.}
  players.must_keep:
    words: il numero di nuovi biglietti che {it} deve tenere
    yours: il numero di nuovi biglietti che devi tenere
  players.routes:
    words: le tratte di {it}
    yours: le tue tratte
    means: Quelle occupate. Ognuna conta in entrambi i versi.
  players.wagons:
    words: il numero di vagoni rimasti a {it}
    yours: il numero di vagoni che ti restano
    means: Una tratta richiede un vagone per ogni casella.

  claimed: le tratte occupate
  done:
    words: "{it} è completato"
    not: "{it} non è completato"
    those: che sono completati
    means: Le tue tratte collegano le sue città.
  trail_length: {words: "la lunghezza del percorso più lungo di {it}", yours: la lunghezza del tuo percorso più lungo}
  paid: il numero di carte del colore che paghi
  wilds: il numero di jolly che puoi aggiungere

guide:
  steps:
    tickets:
      text: >-
        Un biglietto indica due città. Questo dà {Birkby_Quarry.points} se le tue tratte collegano {Birkby_Quarry.from}
        e {Birkby_Quarry.to}, altrimenti ne toglie altrettanti.
    choosing:
      text: >-
        Dei tuoi primi biglietti basta tenerne {player.must_keep}. Scarta quello lungo, da {Highgill_Ashby.from} a
        {Highgill_Ashby.to}.
    market:
      text: >-
        Le tratte si pagano con carte di un solo colore. Puoi usare un turno per prendere carte. Prendi dal mercato
        quella di colore {green}.
    blind:
      text: >-
        Ti spetta una seconda carta, dal mercato o alla cieca dal mazzo. Pescala dal mazzo.
    claim:
      text: >-
        Invece di prendere carte puoi occupare una tratta, pagando una carta del suo colore per casella. Occupa quella
        illuminata, di colore {purple}.
    grey:
      text: >-
        Il tuo avversario ha occupato una tratta, che ora ti è preclusa. Per una tratta grigia va bene un colore
        qualsiasi. Paga questa in {green}.
    lengths:
      text: >-
        Le tratte lunghe rendono di più. La prima ti ha dato {route_points[2]}, la seconda {route_points[3]}.
    gap:
      text: >-
        Tra {Birkby_Quarry.from} e {Birkby_Quarry.to} manca solo una tratta breve. Occupala con la tua ultima carta.
    done:
      text: >-
        Il biglietto è completato, e vale {Birkby_Quarry.points}. Quando vuoi altri biglietti, usa un turno per
        pescarli.
    farewell:
      text: >-
        Gli ultimi turni iniziano quando qualcuno resta con [{last_wagons} vagoni|un vagone]. Poi il percorso più lungo
        vale {longest_bonus}. Ora puoi giocare una partita tutta tua.
