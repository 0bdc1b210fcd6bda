# La traduzione è opera di un modello linguistico.
format: 2
name: Metromania
about: Scava le tue linee in una città comune, poi scopri quali treni faranno i viaggi di prova.
credits: Un gioco di Jean-Michel Maman, pubblicato da Spiel-ou-Face (2006). Questa versione non è ufficiale.

options:
  sharp_turns_at_stations: {about: Una linea può fare una curva stretta dove c'è già una stazione.}

board:
  require:
    triangles: {else: La mappa deve avere caselle triangolari.}
    entrances: {else: "La mappa deve avere degli ingressi, tutti sul bordo."}
    exits:
      else: La mappa deve avere delle uscite, tutte sul bordo e distinte dagli ingressi.
    no_gate_at_a_corner:
      else: "{gate} è un angolo del tabellone, quindi non può essere un ingresso né un'uscita."
    lake_apart_from_park: {else: Il lago e il parco non possono avere un vertice in comune.}
  warn:
    enough_entrances: {else: "La mappa ha {count(map.entrances)} ingressi per {count(lines)} linee."}
    spots_of_each_kind:
      else: Mancano luoghi di casa, lavoro o svago, quindi alcuni viaggi sono impossibili.

pieces:
  companies:
    red: {name: rossa}
    blue: {name: blu}
    green: {name: verde, glyph: v}
    yellow: {name: gialla, glyph: g}
  lines:
    first: {name: "linea {1} di {owner}"}
    second: {name: "linea {2} di {owner}"}
  terrains:
    home: {name: casa, ascii: c}
    work: {name: lavoro, ascii: l}
    leisure: {name: svago, ascii: s}
    lake: {name: lago}
    park: {name: parco}
  trips:
    lake_park: {name: lago-parco}
  markers:
    A_home: {name: A-casa}
    A_work: {name: A-lavoro}
    B_work: {name: B-lavoro}
    B_leisure: {name: B-svago}
    C_leisure: {name: C-svago}
    C_home: {name: C-casa}
    D_home: {name: D-casa}
    D_work: {name: D-lavoro}
    E_work: {name: E-lavoro}
    E_leisure: {name: E-svago}
    F_leisure: {name: F-svago}
    F_home: {name: F-casa}
  columns:
    origins: {name: partenze}
    ends: {name: arrivi}
  endings:
    both_lines:
      name: entrambe le linee sono complete
      text: Il giocatore ha completato [{2} linee|una linea].
    last_station:
      name: l'ultima stazione è stata piazzata
      text: Tutte le {station_supply} stazioni sono sul tabellone.
    five_lines:
      name: "[{cinque} linee sono complete o bloccate|una linea è completa o bloccata]"
      text: In {4} giocatori, [{5} linee sono complete o non possono|una linea è completa o non può] più scavare.
    all_passed: {name: tutti hanno passato, text: Tutti hanno passato di seguito.}

flow:
  lay_listed_cells:
    says: >-
      Le linee si scavano tra i punti della città, attraverso le sue caselle triangolari. Le caselle di casa, lavoro e
      svago si chiamano luoghi, anche quando le copre un segnalino. Il lago e il parco non sono luoghi.
  lay_wedges:
    says: Se la mappa ha degli spicchi, componi con essi la città.
    steps:
      shuffle: {says: Mescola gli spicchi.}
      lay: {says: "Posane uno in ogni parte del tabellone, ruotato a caso."}
  choose_companies: {says: "A turno, ogni giocatore sceglie una compagnia. Ognuna scava [{count(lines) / count(players)} linee|una linea]."}
  choose_column:
    says: Due segnalini con la stessa lettera sono i capi di un viaggio. In {2} giocatori, il primo prende tutte le partenze ({origins.markers}) o tutti gli arrivi ({ends.markers}), e l'altro prende il resto.
  deal_markers:
    says: In più di {2} giocatori, distribuisci i {count(markers)} segnalini in parti uguali. Il tipo è pubblico, la lettera resta segreta finché non vengono piazzati.
    require:
      every_kind:
        says: Ogni mano contiene segnalini di [{3} tipi|un solo tipo].
        else: Una mano contiene segnalini di [{tre} tipi|un solo tipo].
      no_letter_twice:
        says: Nessuna mano contiene due volte la stessa lettera.
        else: Una mano non contiene due volte la stessa lettera.
  build:
    says: Si gioca a turno fino alla fine dei lavori.
    steps:
      start_turn: {says: Il gioco procede nell'ordine dei posti.}
      turn:
        says: Nel tuo turno scava [{tunnels_a_turn} gallerie|una galleria], divise come vuoi tra le tue linee, oppure costruisci una stazione.
      end_turn: {says: Poi il tuo turno è finito.}
      look_for_the_end:
        says: Se il turno ha raggiunto uno dei finali, ogni altro giocatore ha un ultimo turno. Se tutti hanno passato, i lavori finiscono subito.
  run_trips: {says: "Si effettuano i {count(trips)} viaggi di prova e si contano i punti."}

prompts:
  company: Scegli una compagnia.
  column: Prendi le partenze o gli arrivi.
  turn: Scava [{tunnels_a_turn} gallerie|una galleria], oppure costruisci una stazione.
  more_digging: Scava la galleria {tunnels_dug + 1} di {tunnels_a_turn}.
  bonus: Metti una stazione premio sulla linea completata, oppure rinuncia.

actions:
  company:
    about: Scegli una compagnia.
    choose:
      company:
        says: Deve essere una che nessuno ha preso.
        else: La compagnia {company} è già presa.
  column:
    about: In {due @ flow.choose_column.when}, prendi una colonna di segnalini e lascia l'altra.
  dig:
    about: Porta una linea a un punto vicino, occupando la casella a sinistra o a destra.
    says: Dove ora due linee si incontrano, si incrociano o si separano, comprese le tue due, nasce subito una stazione. Le linee solo affiancate non ne creano. Segni {1} per ogni luogo che tocca la nuova stazione.
    choose:
      line: {says: Ogni galleria allunga una delle tue linee.}
      marker: {says: Può piazzare un segnalino della tua mano., else: "Non hai {marker}."}
    require:
      first_line_first:
        says: Al primo turno scava solo la linea {1}.
        else: Al primo turno puoi scavare solo la linea {1}.
      unfinished:
        says: Una linea completa non prosegue.
        else: La linea {line.rank} è completa.
      not_too_long:
        says: Una linea ha al massimo [{longest_line} gallerie|una galleria].
        else: La linea {line.rank} ha usato [tutte le sue {longest_line} gallerie|la sua unica galleria].
      from_the_head:
        says: Prosegue dal suo ultimo punto e non si dirama mai.
        else: La linea {line.rank} prosegue da {line.head}, non da {tunnel.from}.
      from_an_entrance:
        says: Una linea parte da un ingresso libero. La linea {2} parte da un lato lontano dall'ingresso della tua prima linea, se lì ce n'è uno libero. I lati lontani da un lato sono quelli che non lo toccano.
        else: "La linea {line.rank} deve partire da uno di questi ingressi: {open_entrances}."
      no_point_twice:
        says: Non può passare due volte dallo stesso punto.
        else: La linea {line.rank} è già passata da {tunnel.to}.
      no_sharp_bend:
        says: Non può fare curve strette, di {60}°{', tranne dove esiste già una stazione' if options.sharp_turns_at_stations else ''}.
        else: La curva in {tunnel.from} è troppo stretta.
      rim_only_at_a_far_exit:
        says: Può toccare di nuovo il bordo solo in un'uscita libera, su un lato lontano dal suo ingresso.
        else: "{tunnel.to} è sul bordo, e non è un'uscita libera su un lato lontano."
      empty_cell:
        says: Una casella contiene una sola galleria, quindi due linee possono condividere un lato, una per parte.
        else: In quella casella c'è già una galleria.
      no_lake_or_park:
        says: Non si scava nel lago né nel parco.
        else: Non si scava nel lago né nel parco.
      enough_stations:
        says: Una galleria non può creare più stazioni di quante ne restano delle {station_supply}.
        else: Questa galleria crea [{count(new_stations)} stazioni|una stazione], e ne restano {stations_left}.
      spot_takes_a_marker:
        says: Per scavare in un luogo devi piazzarvi un tuo segnalino.
        else: Quella casella è un luogo di {first(t for t in terrains if tunnel.cell in t.cells)}. Indica un segnalino di quel tipo.
      marker_fits:
        says: Un segnalino va solo in un luogo del suo tipo.
        else: "{marker} va solo in un luogo di {marker.kind}."
      markers_apart:
        says: I due segnalini di una lettera non possono stare in caselle con un vertice in comune.
        else: "{marker} non può avere un vertice in comune con {marker.partner}."
  station:
    about: Costruisci una stazione su una tua linea incompleta, tra due delle sue stazioni.
    says: Segni {1} per ogni luogo che la tocca.
    require:
      one_left:
        says: Deve restare una delle {station_supply} stazioni.
        else: Non restano stazioni.
      no_station_yet:
        says: Un punto ospita una sola stazione, che serve ogni linea che vi passa.
        else: In {point} c'è già una stazione.
      between_two_stations:
        says: Deve trovarsi tra due stazioni di una tua linea incompleta.
        else: "{point} non si trova tra due stazioni di una tua linea incompleta."
  bonus:
    about: Metti una stazione premio sulla linea che hai appena completato.
    require:
      on_the_line:
        says: Può stare ovunque su quella linea, tranne che all'ingresso e all'uscita.
        else: "{point} non è sulla linea completata, oppure ne è l'ingresso o l'uscita."
  decline: {about: Rinuncia alla stazione premio.}
  pass:
    about: Passa, se non puoi né scavare né costruire.
    else: Puoi passare solo se non puoi né scavare né costruire.

triggers:
  complete_line:
    says: Una linea che raggiunge un'uscita è completa, e puoi metterci una stazione premio.
  dig_on:
    says: Continua finché hai scavato [{tunnels_a_turn} gallerie|una galleria] o non puoi più scavare.

scoring:
  stations: {says: I punti segnati per le stazioni durante i lavori.}
  unfinished:
    says: Con [{2} linee complete|una linea completa] non perdi nessuno di quei punti. Con {1}, dividili per {2}, per difetto, e perdi il resto. Senza linee complete li perdi tutti.
    notes:
      halved: {text: "Una sola linea completa: i punti fatti finora sono dimezzati."}
      zeroed: {text: "Nessuna linea completa: i punti fatti finora sono persi."}
  trip:
    says:
      total: Ogni viaggio segue il percorso più rapido tra stazioni ai vertici delle sue due caselle.
      fare: Una tratta fino alla stazione successiva dura {minutes_a_hop} min, un cambio di linea {minutes_a_change}. Se un percorso più rapido usa una tua linea incassi {other_trip_fare}, oppure {own_trip_fare} se hai piazzato un segnalino del viaggio. Il viaggio dal lago al parco vale {lake_park_fare}.
      fine: Se un viaggio è impossibile, perdi {culprit_fine} se il tuo segnalino non è piazzato o non ha stazioni. Se entrambi hanno una stazione ma nessun percorso li unisce, pagano entrambi i proprietari.
    notes:
      route: {text: "{trip.route}; minuti: {trip.route.cost}, cambi: {trip.route.changes}."}
      impossible: {text: Il viaggio è impossibile.}
      own_trip: {text: "{player} incassa per {rides}, e ha piazzato un segnalino del viaggio."}
      carried: {text: "{player} incassa per {rides}."}
      unplaced: {text: "È colpa di {player}: {marker} non è mai stato piazzato."}
      no_station: {text: "È colpa di {player}: {marker} non ha stazioni ai vertici."}
      not_joined: {text: "È colpa di {player}: nessun percorso unisce i due segnalini."}

result:
  says: {complete_lines: Vince chi ha più linee complete.}

texts:
  station_made: Una stazione in {point} vale {point.worth} per {player}.
  line_complete: La {line} è completa.
  ending: "Fine dei lavori: {ending}."
  trip_runs: "{trip}: {trip.route.cost} min con {trip.route.lines}"
  trip_unplaced: "{trip.unplaced} da piazzare"
  trip_unserved: "{trip.unserved - trip.unplaced} senza stazione"
  trip_not_joined: "{trip} senza percorso"
  trip_fines_both: "{trip} senza percorso"
  trip_points: " (per te {'+' if score(player, trip, trip) > 0 else ''}{score(player, trip, trip)})"
  each: " a testa"

labels:
  borders.water: acqua
  stations: Stazioni
  unfinished: Linee incomplete
  trip: Viaggio
  fare: Incasso
  fine: Multa
  wedges: Spicchio
  orientations: Rotazione
  deal_markers: Segnalini
  orientations.orientation1: primo verso
  orientations.orientation2: secondo verso
  orientations.orientation3: terzo verso
  complete_lines: Linee complete
  total: Totale
  player: Giocatore
  score: Punteggio
  winner: Vincitore
  sharp_turns_at_stations: Curve strette nelle stazioni
  company: Compagnia
  column: Colonna
  dig: Scava
  station: Stazione
  bonus: Stazione premio
  decline: Rinuncia
  pass: Passa
  kind: Tipo
  origin: Partenza
  destination: Arrivo
  start: Inizio
  end: Termine
  rank: Numero
  spot: Luogo
  reached: Raggiunto

display:
  layers:
    entrances: {label: Ingresso libero}
    exits: {label: Uscita libera}
    stations: {label: Stazione}
  panels:
    company: {label: Compagnia}
    hand: {label: I tuoi segnalini, their_label: "Segnalini di {player}"}
    other_hands: {label: Altre mani}
    lines:
      label: Le tue linee
      their_label: Linee di {player}
    stations: {label: Stazioni rimaste}
    ending: {label: Ultimi turni}
    trips: {label: "I viaggi, se partissero ora"}
  sheet:
    parts:
      companies:
        label: Durante i lavori
        table: {company: {label: Compagnia}, points: {label: Punti per le stazioni}}
  moves:
    dig:
      touch:
        tunnel.from: Tocca la fine di una linea, o un ingresso libero.
        tunnel.cell: Tocca la casella da scavare.
        tunnel.to: Tocca il vertice a cui porta la galleria.
    bonus: {touch: {point: Tocca un punto di quella linea.}}
  words:
    company: compagnia
    red: rossa
    blue: blu
    green: verde
    yellow: gialla
    take: prendi
    column: colonna
    origins: partenze
    ends: arrivi
    dig: scava
    line: linea
    tunnel: galleria
    left: sinistra
    right: destra
    marker: segnalino
    home: casa
    work: lavoro
    leisure: svago
    station: stazione
    point: punto
    bonus: premio
    decline: rinuncia
    pass: passa
    hand: mano
    companies: compagnie
    terrains: terreni
    trips: viaggi
    markers: segnalini
    columns: colonne
    endings: finali
  tips:
    aim:
      text: Scavi due linee attraverso la città. Alla fine i viaggi di prova pagano le linee usate, e multano chi li ha rovinati.
    markers:
      text: Ogni viaggio unisce i due segnalini di una lettera. Un segnalino mai piazzato ti costa {culprit_fine}.
    first_tunnel:
      text: Parti da un ingresso libero. Una galleria allunga la linea di un passo, e occupa la casella a sinistra o a destra.
    far_exit:
      text: Ogni linea deve raggiungere un'uscita su un lato lontano entro [{longest_line} gallerie|una galleria]. Una linea incompleta costa punti.
    spots:
      text: Scavando in un luogo di casa, lavoro o svago piazzi un tuo segnalino. Gli servirà una stazione a un vertice.
    stations:
      text: Dove due linee si incontrano nasce una stazione. Vale un punto per ogni luogo intorno, e i viaggi partono solo da lì.
    second_line:
      text: Ora puoi iniziare la linea {2 @ pieces.lines.second.rank}, e dividere tra le tue linee le gallerie di ogni turno.
    trips:
      text: La previsione è il punteggio se i lavori finissero ora. I viaggi decidono quasi tutte le partite.
    bonus:
      text: "I lavori finiscono poco dopo che qualcuno completa [{due} linee|una linea]: prima piazza e servi i tuoi segnalini."

phrases:
  links: {words: i lati, one: il lato}
  flanks: {words: le gallerie, one: la galleria}
  tiles: {words: gli spicchi, one: lo spicchio}
  slots: {words: le parti del tabellone, one: la parte del tabellone}
  orientations: {words: i versi, one: il verso}
  sides: {words: i bordi, one: il bordo}
  lines: {words: le linee, one: la linea}
  companies: {words: le compagnie, one: la compagnia}
  terrains: {words: i terreni, one: il terreno}
  trips: {words: i viaggi, one: il viaggio}
  markers: {words: i segnalini, one: il segnalino}
  columns: {words: le colonne, one: la colonna}
  endings: {words: i finali, one: il finale}
  map.rim: i punti sul bordo
  map.entrances: gli ingressi
  map.exits: le uscite
  map.sides: i bordi del tabellone
  flanks.link: il lato di {it}
  flanks.cell: la casella di {it}
  company: la compagnia
  column: la colonna
  line: la linea
  tunnel: la galleria
  marker: il segnalino
  point: il punto
  active: {words: il giocatore di turno, means: Si gioca nell'ordine dei posti.}
  tunnels_dug:
    words: il numero di gallerie scavate in questo turno
    means: Si ricomincia a contare a ogni turno.
  passes:
    words: il numero di passi di fila
    means: Scavare o costruire una stazione azzera il conto.
  filled:
    words: le caselle con una galleria
    means: Ogni galleria occupa la casella che ha accanto.
  stations: {words: le stazioni, means: I punti dove sorge una stazione.}
  ending: {words: il finale raggiunto, means: Il primo dei finali che si verifica.}
  last_turns:
    words: il numero di ultimi turni rimasti
    means: Si contano alla rovescia dopo un finale.
  building:
    words: si sta costruendo
    not: la costruzione è finita
    means: Finisce quando si fanno i viaggi di prova.
  wedges: gli spicchi non ancora posati
  wedge: lo spicchio da posare
  rotation: la rotazione
  players.company:
    words: la compagnia di {it}
    yours: la tua compagnia
    means: Quella scelta all'inizio.
  players.hand:
    words: i segnalini in mano a {it}
    yours: i segnalini che hai in mano
    means: Quelli non ancora piazzati.
  players.points:
    words: il punteggio per le stazioni di {it}
    yours: il tuo punteggio per le stazioni
    means: I punti fatti con le stazioni durante la costruzione.
  players.turns:
    words: il numero di turni giocati da {it}
    yours: il numero di turni che hai giocato
    means: Contano solo i turni conclusi.
  players.finished:
    words: l'ultima linea completata da {it}
    yours: l'ultima linea che hai completato
    means: L'ultima che ha raggiunto un'uscita.
  terrains.cells:
    words: le caselle di {it}
    means: Quelle che il tabellone mostra come tali.
  terrains.listed: {words: "le caselle che la mappa assegna a {it}", means: Guarda la mappa.}
  terrains.on_wedge: {words: "le caselle di {it} sullo spicchio", means: Guarda lo spicchio.}
  terrains.spot:
    words: "{it} è un tipo di luogo"
    not: "{it} non è un tipo di luogo"
    those: che sono luoghi
  markers.kind: il tipo di {it}
  markers.trip: il viaggio di {it}
  markers.cell:
    words: la casella di {it}
    means: Il luogo dove è stato piazzato, se lo è stato.
  markers.placed_by: {words: "chi ha piazzato {it}", means: "Nessuno, finché non è piazzato."}
  trips.origin: il segnalino di partenza di {it}
  trips.destination: il segnalino di arrivo di {it}
  trips.start: la casella di partenza di {it}
  trips.end: la casella di arrivo di {it}
  endings.reached: {words: "{it} è raggiunto", not: "{it} non è raggiunto"}
  lines.owner: il proprietario di {it}
  lines.rank: il numero di {it}
  lines.entrance: {words: "l'ingresso di {it}", means: Il punto da cui parte.}
  lines.latest:
    words: l'ultimo lato di {it}
    means: Quello lungo cui è stata scavata la sua ultima galleria.
  lines.path:
    words: le gallerie di {it}
    means: Ognuna nel verso in cui è stata scavata.
  lines.edges:
    words: i lati di {it}
    means: Quelli lungo cui corre. Ognuno conta in entrambi i versi.
  lines.points: {words: "i punti di {it}", means: Quelli per cui è passata.}
  lines.cells: {words: "le caselle di {it}", means: Quelle occupate dalle sue gallerie.}
  lines.complete:
    words: "{it} è completa"
    not: "{it} non è completa"
    those: che sono complete
    means: Ha raggiunto un'uscita.
  players.lines:
    words: le linee di {it}
    yours: le tue linee
    means: Le linee che il giocatore scava.
  complete_lines:
    words: il numero di linee complete di {it}
    yours: il numero delle tue linee complete
  started: {words: "{it} è iniziata", not: "{it} non è iniziata"}
  blocked: {words: "{it} è bloccata", not: "{it} non è bloccata"}
  head: l'ultimo punto di {it}
  side_of: il bordo di {it}
  far_from:
    words: i punti sui bordi lontani da {it}
    means: Sono lontani i bordi che non toccano il suo.
  free_entrances: gli ingressi liberi
  free_exits: le uscite libere
  far_entrances: gli ingressi liberi lontani da quello della tua prima linea
  open_entrances: gli ingressi aperti alla linea
  open_exits: le uscite aperte alla linea
  stations_left: il numero di stazioni rimaste
  spots: i luoghi
  worth: il valore di una stazione in {it}
  meets:
    words: delle linee si incontrano in {it}
    not: nessuna linea si incontra in {it}
    means: Con la nuova galleria, la sua linea e un'altra vi hanno ciascuna un lato che l'altra non ha.
  new_stations: le stazioni create dalla galleria
  between_stations:
    words: i punti tra le stazioni di {it}
    means: Quelli lungo la linea, dalla prima stazione all'ultima.
  trips.markers: i segnalini di {it}
  partner: il compagno di {it}
  holds: {words: "{it} è tuo", not: "{it} non è tuo"}
  points_kept: la parte che conservi del tuo punteggio per le stazioni
  served: le stazioni ai vertici di {it}
  route: il percorso più veloce per {it}
  rides: le tue linee usate dal viaggio
  owns_trip:
    words: hai piazzato un segnalino del viaggio
    not: non hai piazzato alcun segnalino del viaggio
  unserved: i segnalini di {it} senza stazione
  at_fault: i segnalini in colpa per {it}
  blamed: {words: hai la colpa del viaggio, not: non hai la colpa del viaggio}

guide:
  steps:
    city:
      text: >-
        Dirigi la compagnia {player.company}. Ogni tua linea attraverserà la città, da un ingresso a un'uscita su un
        lato lontano.
    first_tunnel:
      text: >-
        Scavi [{tunnels_a_turn} gallerie|una galleria] per turno, e abbiamo già cominciato per te. Una galleria allunga
        la linea di un passo e occupa una casella accanto. Scava quella illuminata.
    trips:
      text: >-
        Il tuo avversario ha piazzato il segnalino {A_work}, e tu hai {A_home}. Alla fine, un viaggio di prova unisce i
        due segnalini di ogni lettera.
    marker:
      text: >-
        Un segnalino si piazza scavando in un luogo del suo tipo. Scava nel luogo di {work} illuminato, e scegli
        {E_work}.
    second_line:
      text: >-
        Puoi dividere tra le tue linee le gallerie di un turno. Inizia la seconda linea dall'ingresso illuminato.
    stations:
      text: >-
        Il tuo avversario ha scavato fino alle tue linee. Dove due linee si incontrano nasce una stazione, e i viaggi
        partono e arrivano solo nelle stazioni.
    meeting:
      text: >-
        Qualche galleria dopo, puoi incontrare la linea del tuo avversario. La nuova stazione dà punti per ogni luogo
        che la tocca.
    exit:
      text: >-
        Una linea deve raggiungere un'uscita entro [{longest_line} gallerie|una galleria], altrimenti ti costa punti.
        Scava fino all'uscita illuminata.
    bonus:
      text: >-
        Una linea completa ti dà una stazione premio. Mettila a un vertice del tuo segnalino {A_home}, così il suo
        viaggio potrà partire da lì.
    last_line:
      text: >-
        Anche l'altra tua linea è quasi arrivata. Completala, e il tuo avversario avrà un ultimo turno.
    fine:
      text: >-
        Attenzione! I tuoi segnalini {C_leisure} e {D_home} non hanno stazioni, quindi i loro viaggi non si possono
        fare. Pagheresti {culprit_fine} di multa per ognuno.
    rescue:
      text: >-
        C'è un vertice che tocca tutti e due i segnalini. Metti lì la tua stazione premio.
    fare:
      text: >-
        Ora il viaggio {trips.D} usa la tua linea, in {trips.D.route.cost} min. Ti rende {own_trip_fare}, perché hai
        piazzato uno dei suoi segnalini.
    count:
      text: >-
        Per fortuna gli ultimi scavi del tuo rivale servono gli altri tuoi viaggi, quindi non paghi multe. Ora partono i
        treni, e puoi giocare una partita tutta tua.
