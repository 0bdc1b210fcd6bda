# La traduzione è opera di un modello linguistico.
format: 2
name: "Next Station: Londra"
about: Gira una carta, traccia una tratta. A ogni round costruisci una linea della metropolitana sul tuo foglio.
credits: Un gioco di Matthew Dunstan, pubblicato da Blue Orange Games (2022). Questa versione non è ufficiale.

options:
  objectives: {about: Gli obiettivi comuni danno punti a chi li raggiunge.}
  powers: {about: Ogni matita ha un potere che si usa una volta per round.}
  tourist_sites: {about: Le visite ai siti turistici danno punti.}

board:
  require:
    symbols: {else: La mappa deve avere stazioni con simboli che corrispondano alle carte.}
    districts: {else: La mappa deve avere dei distretti.}
    enough_pencils: {else: "La mappa deve avere una matita per giocatore, e ne ha {count(pencils)}."}
    departures: {else: "Alla matita di colore {pencil} serve una stazione di partenza."}
  warn:
    within_reach: {else: "Nessuna linea può raggiungere {station}."}
    in_a_district: {else: "{station} non è in nessun distretto."}
    cards_match: {else: "Nessuna stazione ha il simbolo {symbol}, quindi le sue carte non servono."}
    objectives_possible: {else: "L'obiettivo «{objective}» non si può raggiungere su questa mappa."}

pieces:
  cards:
    underground: {name: "Sotterranea: {symbol}"}
    underground_joker: {name: "Sotterranea: jolly"}
    street: {name: "Superficie: {symbol}"}
    street_joker: {name: "Superficie: jolly"}
    switch: {name: Scambio}
  objectives:
    interchanges:
      name: "[{Otto} interscambi|Un interscambio]"
      text: Devi avere almeno [{8} stazioni|una stazione] su {2} o più delle tue linee.
    districts:
      name: Tutti i distretti
      text: Devi avere una stazione in ognuno dei {count(map.districts)} distretti.
    tourist_sites:
      name: Tutti i siti turistici
      text: Raggiungi tutti e {count(map.tourist_sites)} i siti turistici.
    central_district:
      name: Tutto il distretto centrale
      text: Raggiungi tutte le {count(map.centre)} stazioni del distretto centrale.
    thames:
      name: "[{Sei} tratte|Una tratta] sotto il fiume"
      text: Traccia almeno [{6} tratte|una tratta] sotto il fiume.
  powers:
    double: {name: Doppio, text: Traccia una seconda tratta verso lo stesso simbolo.}
    joker: {name: Jolly, text: Usa la carta come un jolly.}
    switch: {name: Scambio, text: Parti da una stazione qualsiasi della linea.}
    circle: {name: Cerchio, text: Una stazione conta doppio nel suo distretto.}

flow:
  deal_objectives:
    says: Scopri due obiettivi a caso. Chiunque può raggiungerli.
  deal_powers:
    says: Assegna a ogni matita un potere a caso. Resta con la matita e si usa una volta per round.
  seat_pencils:
    says: >-
      In più giocatori, ognuno prende un foglio e una matita diversa. Dopo ogni round le matite passano di un posto a
      sinistra, e quelle in più aspettano tra un giocatore e l'altro.
  choose_order:
    says: In solitario, puoi prima scegliere l'ordine delle matite.
    steps:
      choose:
        says: Indica la matita del prossimo round, oppure passa per tenere l'ordine della mappa.
  last_pencil:
    says: In solitario, la matita rimasta fa l'ultimo round.
  rounds:
    says: Si giocano {count(pencils)} round. In ognuno tracci una linea con una matita.
    steps:
      start_round:
        says: Il giocatore successivo diventa il controllore e mescola tutte le {count(cards)} carte.
      take_pencils:
        says: Prendi la tua matita per questo round. La sua linea comincia dalla stazione di partenza del suo colore.
      turns:
        says: >-
          Si giocano turni finché non sono uscite tutte le {count(c for c in cards if c.underground)} carte sotterranee.
          L'ultima si gioca, e chiude il round.
        steps:
          flip:
            says: >-
              Il controllore gira una carta. Se è lo Scambio, gira anche la successiva: la tratta può allora partire da
              una stazione qualsiasi della linea, tranne che [nei primi {2} turni|nel primo turno] del round.
          draw:
            says: Tutti insieme tracciano una tratta sul proprio foglio, oppure passano.
      circle:
        says: Chi ha il potere Cerchio può ora cerchiare una stazione della sua linea.
      show_scores:
        says: Conta i punti della linea.

prompts:
  order: Scegli la matita del round {count(player.order) + 1}, oppure passa per tenere l'ordine.
  turn: Traccia una tratta in {line}, oppure passa.
  second: Traccia una seconda tratta con il potere Doppio, oppure passa per conservarlo.
  circle: Cerchia una stazione della linea in {line}, oppure passa.

actions:
  pencil:
    about: Scegli la prossima matita di una partita in solitario.
    choose:
      chosen:
        says: Ogni matita ha un solo round.
        else: La matita di colore {chosen} ha già il suo round.
  keep_order: {about: Prendi le matite rimaste nell'ordine della mappa.}
  draw:
    about: Traccia una tratta.
    says: Segue una linea tratteggiata da una stazione alla successiva, che diventa un capolinea.
    require:
      from_an_end:
        says: >-
          Parte da un capolinea oppure, con lo Scambio, da una stazione qualsiasi della linea. La stazione di partenza
          resta un capolinea finché non ne esce una seconda tratta.
        else: "{section.from} non è {texts.a_station if branching else texts.an_end} della linea in {line}."
      matches_card:
        says: >-
          Finisce in una stazione con il simbolo della carta. Un jolly vale per ogni stazione, e una stazione con ? vale
          per ogni carta.
        else: "{section.to} ha il simbolo {section.to.symbol}, e la carta chiede {wanted}."
      new_station:
        says: Non può tornare a una stazione della stessa linea. Linee diverse possono condividere una stazione.
        else: "{section.to} è già sulla linea in {line}."
      not_drawn:
        says: Non può passare dove hai già tracciato, con nessun colore.
        else: La tratta {section} è già tracciata.
      no_crossing:
        says: Non può incrociare le tue tratte, se non in una stazione.
        else: "{section} incrocerebbe {section.crossing & player.drawn}."
  double:
    about: Traccia una seconda tratta con il potere Doppio.
    says: Va anch'essa al simbolo della carta. Dopo un jolly, va allo stesso simbolo della prima.
  joker:
    about: Traccia con il potere Jolly.
    says: La tratta può finire su qualsiasi simbolo.
    require:
      has_power:
        says: La tua matita deve avere questo potere, non ancora usato.
        else: Questa matita non ha un potere Jolly da usare.
  switch:
    about: Traccia con il potere Scambio.
    says: La tratta può partire da una stazione qualsiasi della linea.
    require:
      has_power:
        says: La tua matita deve avere questo potere, non ancora usato.
        else: Questa matita non ha un potere Scambio da usare.
      not_too_early:
        says: Non si può usare [nei primi {2} turni|nel primo turno] del round.
        else: Uno scambio non ha effetto [nei primi {due} turni|nel primo turno].
  circle:
    about: Cerchia una stazione con il potere Cerchio, subito prima di contare i punti della linea.
    choose:
      station:
        says: La stazione deve essere sulla linea di questo round.
        else: "{station} non è sulla linea in {line}."
  pass: {about: Non tracciare nulla.}

triggers:
  offer_double:
    says: Se non hai ancora usato il potere Doppio, puoi poi tracciare una seconda tratta.

scoring:
  line:
    says:
      total: Ogni linea vale i suoi distretti per il suo massimo di stazioni in un distretto, più il fiume.
      districts: Conta i distretti in cui la linea ha una stazione.
      busiest: >-
        Conta le sue stazioni nel distretto dove ne ha di più.{' Una stazione cerchiata aggiunge 1.' if options.powers
        else ''}
      river: Ogni sua tratta sotto il fiume vale {2}.
  tourist_sites:
    says:
      total: "Partendo da nessuna visita, ognuna ti fa avanzare su questo tracciato di punti: {tourist_track}."
      visits: Un sito turistico conta una volta per ogni tua linea che vi ferma.
  interchanges:
    says:
      two_lines: Segna {2} per ogni stazione su esattamente {2} delle tue linee.
      three_lines: Segna {5} per ogni stazione su esattamente {3}.
      four_lines: Segna {9} per ogni stazione su {4} o più.
  objective:
    says: Vale {10} se alla fine le tue linee, tutte insieme, lo raggiungono.

result:
  says:
    best_line: Vince chi ha la linea migliore.
  rating:
    says: In solitario, togli {10} se hai usato gli obiettivi e {10} se hai usato i poteri, poi cerca il risultato.
    bands:
      first: {text: Circolano i bus sostitutivi.}
      second: {text: Prima o poi i treni arrivano.}
      third: {text: Servizio regolare su quasi tutte le linee.}
      fourth: {text: I pendolari hanno smesso di lamentarsi.}
      fifth: {text: Le altre città copiano la tua mappa.}
      sixth: {text: Ti intitoleranno una stazione.}

texts:
  an_end: un capolinea
  a_station: una stazione
  with_switch: " + Scambio"
  used: " (usato)"
  progress: ": {progress_of(objective.met)} su {goal_of(objective.met)}"
  copy_a_line: Inserisci la linea in {line} dalla sua partenza, tratta per tratta o come elenco di stazioni. Passa quando è completa.

labels:
  # The score sheet
  line: Linea
  districts: Distretti
  busiest: Massimo in un distretto
  river: Fiume
  tourist_sites: Siti turistici
  visits: Visite
  interchanges: Interscambi
  two_lines: Su [{due @ on_lines(2)} linee|una linea]
  three_lines: Su [{tre @ on_lines(3)} linee|una linea]
  four_lines: Su [{quattro @ on_lines(4)} linee|una linea]
  objective: Obiettivo
  deck: Mazzo
  spare_objectives: Obiettivo
  spare_powers: Potere
  best_line: Linea migliore
  total: Totale
  player: Giocatore
  score: Punteggio
  winner: Vincitore
  # Options and moves
  objectives: Obiettivi
  powers: Poteri
  pencil: Matita
  keep_order: Tieni l'ordine
  draw: Traccia
  double: Doppio
  joker: Jolly
  switch: Scambio
  circle: Cerchia
  pass: Passa
  # The rulebook's terms
  departure: Partenza
  tourist_track: Punti per le visite
  underground: Sotterranea
  symbol: Simbolo
  met: Raggiunto
  # What a map may have
  borders.river: fiume
  symbols.circle: cerchio
  symbols.triangle: triangolo
  symbols.square: quadrato
  symbols.pentagon: pentagono
  symbols.diamond: rombo
  symbols.hexagon: esagono
  symbols.star: stella
  symbols.cross: croce
  pencils.green: verde
  pencils.pink: rosa
  pencils.purple: lilla
  pencils.blue: blu
  pencils.red: rosso
  pencils.yellow: giallo
  pencils.orange: arancione
  pencils.brown: marrone

display:
  layers:
    river: {label: Sotto il fiume}
    tourist_sites: {label: Sito turistico}
    circled: {label: Cerchiata}
  panels:
    round: {label: Round, text: "{round} di {count(pencils)}, turno {turn}, colore {line}"}
    controller: {label: Controllore}
    card: {label: Carta}
    underground_left: {label: Sotterranee rimaste}
    others_left: {label: Altre carte rimaste}
    objectives: {label: Obiettivi}
    tourist_track:
      label: Visite turistiche
      text: "{score_part(player, tourist_sites, visits)}, la prossima {texts.next_visit}"
    power: {label: Potere}
    powers: {label: Poteri}
  sheet:
    parts:
      powers: {label: Potere usato}
  moves:
    joker: {asks: "Vuoi usare il potere Jolly di questo round?"}
    switch: {asks: "Vuoi usare il potere Scambio di questo round?"}
    double: {asks: "Vuoi usare il potere Doppio di questo round?"}
  words:
    {pass: passa, pencil: matita, joker: jolly, switch: scambio, circle: cerchia, section: tratta, station: stazione,
     chosen: colore, green: verde, pink: rosa, purple: lilla, blue: blu, red: rosso, yellow: giallo, orange: arancione,
     brown: marrone, cards: carte, pencils: matite}
  tips:
    rounds: {text: "Tracci {count(pencils)} linee, una per round, ognuna con la sua matita. Qualsiasi ordine va bene."}
    first_section:
      text: La linea in {line} parte da {line.pencil.departure}. Traccia fino a una stazione con il simbolo della carta. Un jolly vale per tutti.
    ends: {text: "Una linea cresce dai capolinea, ora {line.ends}. Non può incrociare una tratta né tornare a una sua stazione."}
    line_score: {text: "Una linea vale i distretti che tocca per le sue stazioni nel più servito. Quindi allargati, e riempine uno."}
    round_end: {text: "Il round finisce con l'ultima carta sotterranea. Ancora nel mazzo: {count(c for c in deck if c.underground)}."}
    switch: {text: "Con lo Scambio questa tratta può partire da una stazione qualsiasi della linea, e creare una diramazione."}
    river: {text: "Una tratta sotto il fiume dà [{2} punti|un punto] alla sua linea. Indica una mossa per vedere quanto varrebbe."}
    tourist_sites: {text: Le stazioni con l'anello sono siti turistici. Ogni linea che vi ferma aggiunge una visita.}
    objectives: {text: "Gli obiettivi contano tutte le tue linee insieme, e danno punti solo se raggiunti per intero."}
    power: {text: "Il potere di questa matita, {line.pencil.power}, vale una volta per round. {line.pencil.power.text}"}
    interchanges:
      text: >-
        Una stazione su [{due @ on_lines(2)} o più|una o più] delle tue linee è un interscambio. Vale {2} se è su
        esattamente [{due @ on_lines(2)} linee|una linea].

phrases:
  points: {words: le stazioni, one: la stazione}
  links: {words: le tratte, one: la tratta}
  cards: {words: le carte, one: la carta}
  pencils: {words: le matite, one: la matita}
  lines: {words: le linee, one: la linea}
  objectives: {words: gli obiettivi, one: l'obiettivo}
  powers: {words: i poteri, one: il potere}
  districts: {words: i distretti, one: il distretto}
  map.river: le tratte sotto il fiume
  map.districts: i distretti
  map.tourist_sites: i siti turistici
  map.centre: le stazioni del distretto centrale
  districts.points: le stazioni di {it}
  chosen: la prossima linea
  section: la tratta
  station: la stazione

  round: {words: il numero del round, means: I round si contano dal primo.}
  turn: {words: il numero del turno, means: A ogni round i turni si contano da capo.}
  controller: {words: il controllore, means: Chi gira le carte.}
  deck: {words: le carte rimaste nel mazzo, means: Quelle che non sono uscite in questo round.}
  card: {words: la carta del turno, means: L'ultima carta girata.}
  goals: {words: gli obiettivi comuni, means: Quelli scoperti all'inizio.}
  spare_objectives: gli obiettivi avanzati
  spare_powers: i poteri avanzati
  switched: {words: lo Scambio è attivo, not: lo Scambio non è attivo, means: È uscito in questo turno e ha effetto.}
  players.line: {words: "la linea attuale di {it}", yours: la tua linea attuale, means: Quella che si traccia in questo round.}
  players.order:
    words: le linee messe in ordine da {it}
    yours: le linee che hai messo in ordine
    means: Quelle la cui matita ha già un round.
  players.drawn:
    words: le tratte tracciate da {it}
    yours: le tratte che hai tracciato
    means: Tutte le tratte del foglio, di qualsiasi colore.
  pencils.departure: la stazione di partenza di {it}
  pencils.power: {words: "il potere di {it}", means: Quello ricevuto all'inizio.}
  lines.owner: il proprietario di {it}
  lines.pencil: la matita di {it}
  lines.round: {words: "il round di {it}", means: Il numero del round in cui viene tracciata.}
  lines.stations: {words: "le stazioni di {it}", means: La sua stazione di partenza e tutte quelle che ha raggiunto.}
  lines.ends:
    words: i capolinea di {it}
    means: Le stazioni dove finisce. Quella di partenza lo è finché non ne esce una seconda tratta.
  lines.sections: {words: "le tratte di {it}", means: Quelle tracciate per questa linea.}
  lines.latest: {words: "l'ultima tratta di {it}", means: L'ultima tracciata per questa linea.}
  lines.circled: {words: "le stazioni cerchiate di {it}", means: Quelle cerchiate con il potere Cerchio.}
  lines.spent:
    words: "{it} ha usato il suo potere"
    not: "{it} non ha usato il suo potere"
    means: Il potere della sua matita è stato usato nel suo round.
  cards.symbol: il simbolo di {it}
  cards.underground: {words: "{it} è sotterranea", not: "{it} non è sotterranea", those: che sono sotterranee}
  objectives.met: {words: "{it} è raggiunto", not: "{it} non è raggiunto"}

  solo: {words: giochi in solitario, not: ci sono più giocatori}
  line: {words: la tua linea attuale, means: Quella che tracci in questo round.}
  players.lines: {words: "le linee di {it}", yours: le tue linee, means: Ogni giocatore ha una linea per matita.}
  visited: le stazioni che hai raggiunto
  on_lines: le stazioni su almeno {number} delle tue linee
  holds: {words: "hai ancora il potere {power}", not: "non hai da usare il potere {power}"}
  round_over: {words: il round è finito, not: il round non è finito}
  switch_works: {words: in questo turno vale uno scambio, not: in questo turno non vale uno scambio}
  round_of_arrival:
    words: il round in cui la matita di {it} arriva al suo proprietario
    means: Dopo ogni round le matite passano al posto successivo, e quelle in più aspettano tra un posto e l'altro.
  stations_counted: il conto delle stazioni in {it}
  branching: {words: la linea può diramarsi, not: la linea non può diramarsi}
  wanted: il simbolo richiesto

guide:
  steps:
    departure:
      text: >-
        Traccerai {count(pencils)} linee della metropolitana, una per round. La prima è quella in {line}, e parte dalla
        stazione illuminata.
    first_section:
      text: >-
        A ogni turno si gira una carta. Questa mostra un {card.symbol}, quindi traccia una tratta fino al {card.symbol}
        illuminato.
    ends:
      text: >-
        Una linea cresce da entrambi i capolinea. Ora la carta mostra un {card.symbol}. Prosegui dalla stazione appena
        raggiunta.
    river:
      text: >-
        Una tratta sotto il fiume dà [{2} punti|un punto]. Traccia quella lunga che è illuminata.
    switch:
      text: >-
        Con questa carta è uscito lo Scambio, quindi per una volta puoi partire dal mezzo della linea. La stazione con ?
        vale per ogni carta.
    joker:
      text: >-
        Un jolly vale per ogni stazione. Una tratta non può mai incrociarne un'altra, quindi punta dove c'è spazio.
    tourist_site:
      text: >-
        Ecco un altro jolly. Usalo per raggiungere un sito turistico, perché anche quelle visite danno punti.
    districts:
      text: >-
        Una linea vale i suoi distretti, ora {score_part(player, line, districts)}, per le sue stazioni nel più servito,
        ora {score_part(player, line, busiest)}. Aggiungi una stazione al più servito.
    last_card:
      text: >-
        Questa è l'ultima carta sotterranea, quindi chiude il round. Traccia ancora una tratta. Nelle tue partite puoi
        passare ogni volta che nessuna ti conviene.
    interchanges:
      text: >-
        Hai {score(player)} punti, e la linea in {line} parte da qui. Portala alle stazioni della tua prima linea: ogni
        interscambio così vale {2}.
    farewell:
      text: >-
        Gli altri round si giocano allo stesso modo, sullo stesso foglio. Ora puoi giocare una partita tutta tua.
