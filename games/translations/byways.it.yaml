# La traduzione è opera di un modello linguistico.
format: 2
name: Byways
about: I dadi danno tessere di strada e di ferrovia. Ognuno le disegna sul proprio foglio per collegare le uscite della valle.
credits: Il progetto Linework, ispirato ai giochi di dadi e matita con strade e ferrovie, come Railroad Ink.

options:
  rounds: {about: Quante volte si tirano i dadi.}
  specials: {about: Quante tessere speciali può disegnare ogni giocatore in una partita.}

board:
  require:
    sheet: {else: "La mappa deve avere un foglio, e tessere con strada e con ferrovia."}
    exits: {else: "La mappa deve avere uscite stradali e ferroviarie, tutte sul bordo del foglio e distinte tra loro."}
    dice: {else: "La mappa deve avere dei dadi, ognuno con le sue facce."}

pieces:
  dice:
    each: {text: "Mostra una di queste tessere: {this.faces}."}

flow:
  rounds:
    says: La partita dura {options.rounds} round.
    steps:
      start_round:
        says: A ogni round hai di nuovo tutti i dadi da disegnare.
      roll:
        says: Tira i {count(dice)} dadi. Valgono per tutti.
      draw:
        says: Ognuno disegna sul proprio foglio le tessere mostrate dai dadi, una volta ciascuna e nell'ordine che vuole.

actions:
  draw:
    about: Disegna la tessera di un dado, ruotata o specchiata come vuoi.
    choose:
      cell:
        says: Una tessera va in una casella vuota accanto a un'uscita o alla fine di un tracciato.
      layout:
        else: "{layout.tile} non è tra le tessere che puoi disegnare ora: {on_offer}."
    require:
      edges_match:
        says: Una strada non può finire in una ferrovia o in un'uscita ferroviaria, né una ferrovia in una strada o in un'uscita stradale.
        else: Una strada incontrerebbe una ferrovia sul bordo di {cell}.
      continues:
        says: Almeno uno dei suoi tracciati deve proseguire un'uscita o un altro tracciato.
        else: Ruotata così, la tessera non prosegue nulla.
  special:
    about: Disegna una tessera speciale, che non compare sui dadi. Ognuna si può disegnare una volta.
    says: "Le tessere speciali sono: {specials}."
    require:
      one_a_round:
        says: Puoi disegnare una tessera speciale per round.
        else: Hai già disegnato una tessera speciale in questo round.
      some_left:
        says: Puoi disegnarne {options.specials} in tutta la partita.
        else: Hai già disegnato [le tue {options.specials} tessere speciali|la tua tessera speciale].
  done:
    about: Concludi il tuo round.
    require:
      all_dice_drawn:
        says: Devi disegnare ogni dado per cui hai posto.
        else: "Devi ancora disegnare: {player.dice_left.face}."

scoring:
  network:
    says: >-
      Ogni rete vale secondo le uscite che collega: {network_points[2]} per due, {network_points[3]} per tre,
      {network_points[4]} per quattro, fino a {network_points[12]} per dodici. Strada e ferrovia si collegano dove si
      incontrano in una casella, ma non su un ponte.
  longest_road:
    says: >-
      La tua strada più lunga vale un punto per ogni casella che percorre. Non ripete nessun tratto, ma può ripassare da
      una casella, che allora conta di nuovo.
  longest_rail:
    says: La tua ferrovia più lunga si conta come la tua strada più lunga.
  villages:
    says: Ogni villaggio con una tessera vale {1}.
  loose_ends:
    says: Ogni tracciato interrotto, se non sul bordo del foglio, costa {1}.

result:
  says:
    fewest_loose_ends: Vince chi ha meno interruzioni.

texts:
  square_taken: In {cell} c'è già una tessera.
  out_of_reach: Nessuna uscita e nessun tracciato porta a {cell}.
  draw_a_die: "Disegna una tessera: {player.dice_left.face}."
  draw_a_special: Disegna una tessera speciale, oppure concludi il tuo round.

labels:
  # The score sheet
  network: Rete
  joined: Uscite
  longest_road: Strada più lunga
  longest_rail: Ferrovia più lunga
  villages: Villaggi
  loose_ends: Interruzioni
  fewest_loose_ends: Meno interruzioni
  tiles: Tessere
  network_points: Punti per rete
  total: Totale
  player: Giocatore
  score: Punteggio
  winner: Vincitore
  # Options and moves
  rounds: Round
  specials: Tessere speciali
  draw: Disegna
  special: Tessera speciale
  done: Fatto
  # The rulebook's tables
  faces: Facce
  # What a map may have
  dice.first: primo dado
  dice.second: secondo dado
  dice.third: terzo dado
  dice.fourth: quarto dado
  tiles.road: strada
  tiles.road_bend: strada in curva
  tiles.road_fork: strada a T
  tiles.rail: ferrovia
  tiles.rail_bend: ferrovia in curva
  tiles.rail_fork: ferrovia a T
  tiles.bridge: ponte
  tiles.halt: fermata
  tiles.halt_bend: fermata in curva
  tiles.crossroads: incrocio
  tiles.junction: snodo
  tiles.depot: deposito
  tiles.yard: scalo
  tiles.market: mercato

display:
  layers:
    villages: {label: Villaggio}
    roads: {label: Strada}
    rails: {label: Ferrovia}
    road_exits: {label: Uscita stradale}
    rail_exits: {label: Uscita ferroviaria}
  panels:
    round: {label: Round, text: "{round} di {options.rounds}"}
    dice: {label: Da disegnare}
    specials: {label: "Speciali (ancora {options.specials - count(player.specials_used)})"}
  sheet:
    parts:
      round: {label: Round}
      specials: {label: Tessere speciali disegnate}
  moves:
    draw: {touch: {cell: Tocca la casella in cui disegnare.}}
    special:
      asks: Vuoi usare una tessera speciale?
      touch: {cell: Tocca la casella in cui disegnare.}
  words:
    {done: fatto, cell: casella, layout: tessera, dice: dadi, tiles: tessere, road: strada, rail: ferrovia, bend: curva,
     fork: bivio, bridge: ponte, halt: fermata, crossroads: incrocio, junction: snodo, depot: deposito, yard: scalo,
     market: mercato}
  tips:
    start: {text: "Parti da un'uscita. Da un'auto prosegue una strada, da un treno una ferrovia."}
    halts: {text: Una fermata collega strada e ferrovia. Le reti grandi rendono di più.}
    ends: {text: Ogni tracciato interrotto costa un punto. Sul bordo del foglio non costa nulla.}

phrases:
  cells: {words: le caselle, one: la casella}
  links: {words: i tratti, one: il tratto}
  points: {words: le estremità dei tracciati, one: l'estremità del tracciato}
  dice: {words: i dadi, one: il dado}
  tiles: {words: le tessere, one: la tessera}
  layouts: {words: i modi di posare una tessera, one: il modo di posarla}
  map.rim: le estremità dei tracciati sul bordo del foglio
  map.road_exits: le uscite stradali
  map.rail_exits: le uscite ferroviarie
  map.villages: i villaggi
  tiles.layouts: i modi di ruotare o specchiare {it}
  layouts.tile: la tessera di {it}
  layouts.road: i tratti di strada di {it}
  layouts.rail: i tratti di ferrovia di {it}
  cell: la casella
  layout: la tessera così posata

  round: {words: il numero del round, means: I round si contano dal primo.}
  dice.faces: le facce di {it}
  dice.face: {words: "la tessera mostrata da {it}", means: Quella uscita in questo round.}
  players.filled: {words: "le caselle occupate di {it}", yours: le tue caselle occupate, means: Quelle con una tessera.}
  players.roads: {words: "le strade di {it}", yours: le tue strade, means: I tratti di strada sul foglio.}
  players.rails: {words: "le ferrovie di {it}", yours: le tue ferrovie, means: I tratti di ferrovia sul foglio.}
  players.road_ends: {words: "le estremità stradali di {it}", yours: le tue estremità stradali, means: I lati toccati da una strada.}
  players.rail_ends: {words: "le estremità ferroviarie di {it}", yours: le tue estremità ferroviarie, means: I lati toccati da una ferrovia.}
  players.dice_left:
    words: i dadi rimasti a {it}
    yours: i dadi che devi ancora disegnare
    means: Ogni dado si disegna una volta per round.
  players.specials_used:
    words: le tessere speciali disegnate da {it}
    yours: le tessere speciali che hai disegnato
    means: Contano quelle di tutta la partita.
  players.special_round:
    words: il round dell'ultima tessera speciale di {it}
    yours: il round della tua ultima tessera speciale
    means: Vale 0 finché non si disegna una tessera speciale.

  exits: le uscite
  specials: le tessere speciali
  tracks: i tuoi tracciati
  joined_to: le uscite collegate a {it}
  loose_ends: le tue interruzioni
  squares_along:
    words: il numero di caselle del percorso più lungo su {it}
    means: Un percorso può incrociare sé stesso, ma non ripetere un tratto.
  on_offer: le tessere disponibili
  road: i tratti di strada della tessera
  rail: i tratti di ferrovia della tessera

guide:
  steps:
    exits:
      text: >-
        La valle ha {count(exits)} uscite. A ogni round i dadi ti danno delle tessere, che disegni per collegare le
        uscite tra loro.
    first_tile:
      text: >-
        Una tessera deve proseguire un'uscita o un tracciato. Nella casella illuminata disegna la strada in curva,
        dall'uscita in alto verso destra.
    turning:
      text: >-
        Puoi ruotare una tessera come vuoi. Prosegui con la strada a T, in modo che vada a sinistra, a destra e in
        basso.
    rail:
      text: >-
        Una strada non può finire in una ferrovia. L'uscita accanto alla casella illuminata è ferroviaria, quindi
        disegna lì la ferrovia dritta.
    halt:
      text: >-
        Devi disegnare ogni dado che trova posto. L'ultimo è una fermata, dove la ferrovia diventa strada. Mettila in
        fondo alla tua ferrovia.
    special:
      text: >-
        Puoi aggiungere una tessera speciale per round, e {options.specials} per partita. Disegna qui il mercato, con la
        ferrovia in alto, per collegare strada e ferrovia.
    network:
      text: >-
        Due uscite collegate formano una rete, che vale {network_points[2]}. I dadi del prossimo round sono già stati
        tirati.
    third_exit:
      text: >-
        Con una terza uscita vale {network_points[3]}. Abbiamo disegnato una T per te. Collegala all'uscita in alto con
        la strada in curva.
    village:
      text: >-
        Un villaggio con una tessera vale {1}. Disegna l'altra T in questo, in modo che vada in alto, a destra e in
        basso.
    loose_ends:
      text: >-
        Ogni tracciato ancora interrotto a fine partita costa {1}. Ne hai {count(loose_ends)} da sistemare.
    farewell:
      text: >-
        Dopo {options.rounds} round contano anche la tua strada e la tua ferrovia più lunghe. Ora puoi giocare una
        partita tutta tua.
