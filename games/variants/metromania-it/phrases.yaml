# yaml-language-server: $schema=../../../schemas/variant.json
# What the rulebook calls things when it has to put a formula into words.
format: 2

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
  tunnels_dug: {words: il numero di gallerie scavate in questo turno, means: Si ricomincia a contare a ogni turno.}
  passes: {words: il numero di passi di fila, means: Scavare o costruire una stazione azzera il conto.}
  filled: {words: le caselle con una galleria, means: Ogni galleria occupa la casella che ha accanto.}
  stations: {words: le stazioni, means: I punti dove sorge una stazione.}
  ending: {words: il finale raggiunto, means: Il primo dei finali che si verifica.}
  last_turns: {words: il numero di ultimi turni rimasti, means: Si contano alla rovescia dopo un finale.}
  building: {words: si sta costruendo, not: la costruzione è finita, means: Finisce quando si fanno i viaggi di prova.}
  wedges: gli spicchi non ancora posati
  wedge: lo spicchio da posare
  rotation: la rotazione
  players.company: {words: "la compagnia di {it}", yours: la tua compagnia, means: Quella scelta all'inizio.}
  players.hand: {words: "i segnalini in mano a {it}", yours: i segnalini che hai in mano, means: Quelli non ancora piazzati.}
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
  terrains.cells: {words: "le caselle di {it}", means: Quelle che il tabellone mostra come tali.}
  terrains.listed: {words: "le caselle che la mappa assegna a {it}", means: Guarda la mappa.}
  terrains.on_wedge: {words: "le caselle di {it} sullo spicchio", means: Guarda lo spicchio.}
  terrains.spot: {words: "{it} è un tipo di luogo", not: "{it} non è un tipo di luogo", those: che sono luoghi}
  markers.kind: il tipo di {it}
  markers.trip: il viaggio di {it}
  markers.cell: {words: "la casella di {it}", means: "Il luogo dove è stato piazzato, se lo è stato."}
  markers.placed_by: {words: "chi ha piazzato {it}", means: "Nessuno, finché non è piazzato."}
  trips.origin: il segnalino di partenza di {it}
  trips.destination: il segnalino di arrivo di {it}
  trips.start: la casella di partenza di {it}
  trips.end: la casella di arrivo di {it}
  endings.reached: {words: "{it} è raggiunto", not: "{it} non è raggiunto"}
  lines.owner: il proprietario di {it}
  lines.rank: il numero di {it}
  lines.entrance: {words: "l'ingresso di {it}", means: Il punto da cui parte.}
  lines.latest: {words: "l'ultimo lato di {it}", means: Quello lungo cui è stata scavata la sua ultima galleria.}
  lines.path: {words: "le gallerie di {it}", means: Ognuna nel verso in cui è stata scavata.}
  lines.edges: {words: "i lati di {it}", means: Quelli lungo cui corre. Ognuno conta in entrambi i versi.}
  lines.points: {words: "i punti di {it}", means: Quelli per cui è passata.}
  lines.cells: {words: "le caselle di {it}", means: Quelle occupate dalle sue gallerie.}
  lines.complete: {words: "{it} è completa", not: "{it} non è completa", those: che sono complete, means: Ha raggiunto un'uscita.}

  players.lines: {words: "le linee di {it}", yours: le tue linee, means: Le linee che il giocatore scava.}
  complete_lines: {words: "il numero di linee complete di {it}", yours: il numero delle tue linee complete}
  started: {words: "{it} è iniziata", not: "{it} non è iniziata"}
  blocked: {words: "{it} è bloccata", not: "{it} non è bloccata"}
  head: l'ultimo punto di {it}
  side_of: il bordo di {it}
  far_from: {words: "i punti sui bordi lontani da {it}", means: Sono lontani i bordi che non toccano il suo.}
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
  owns_trip: {words: hai piazzato un segnalino del viaggio, not: non hai piazzato alcun segnalino del viaggio}
  unserved: i segnalini di {it} senza stazione
  at_fault: i segnalini in colpa per {it}
  blamed: {words: hai la colpa del viaggio, not: non hai la colpa del viaggio}

labels: {kind: Tipo, origin: Partenza, destination: Arrivo, start: Inizio, end: Termine, rank: Numero, spot: Luogo, reached: Raggiunto}
