# yaml-language-server: $schema=../../schemas/variant.json
format: 2
extends: metromania
name: Metromania in italiano
language: it
include: [metromania-it/rulebook.yaml, metromania-it/phrases.yaml]
about: Scava le tue linee in una città comune, poi scopri quali treni faranno i viaggi di prova.
credits: Un gioco di Jean-Michel Maman, pubblicato da Spiel-ou-Face (2006). Questa versione non è ufficiale.

options:
  sharp_turns_at_stations: {about: Una linea può fare una curva stretta dove c'è già una stazione.}

board:
  require:
    triangles: {else: La mappa deve avere caselle triangolari.}
    entrances: {else: "La mappa deve avere degli ingressi, tutti sul bordo."}
    exits: {else: "La mappa deve avere delle uscite, tutte sul bordo e distinte dagli ingressi."}
    no_gate_at_a_corner: {else: "{gate} è un angolo del tabellone, quindi non può essere un ingresso né un'uscita."}
    lake_apart_from_park: {else: Il lago e il parco non possono avere un vertice in comune.}
  warn:
    enough_entrances: {else: "La mappa ha {count(map.entrances)} ingressi per {count(lines)} linee."}
    spots_of_each_kind: {else: "Mancano luoghi di casa, lavoro o svago, quindi alcuni viaggi sono impossibili."}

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
    home: {name: casa, glyph: c}
    work: {name: lavoro, glyph: l}
    leisure: {name: svago, glyph: s}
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
    both_lines: {name: entrambe le linee sono complete}
    last_station: {name: l'ultima stazione è stata piazzata}
    five_lines: {name: "[{cinque} linee sono complete o bloccate|una linea è completa o bloccata]"}
    all_passed: {name: tutti hanno passato}

flow:
  deal_markers:
    require:
      every_kind: {else: "Una mano contiene segnalini di [{tre} tipi|un solo tipo]."}
      no_letter_twice: {else: Una mano non contiene due volte la stessa lettera.}

prompts:
  company: Scegli una compagnia.
  column: Prendi le {count(origins.markers)} partenze o i {count(ends.markers)} arrivi.
  turn: Scava [{tunnels_a_turn} gallerie|una galleria], oppure costruisci una stazione.
  more_digging: Scava la galleria {tunnels_dug + 1} di {tunnels_a_turn}.
  bonus: Metti una stazione premio sulla linea completata, oppure rinuncia.

actions:
  company:
    about: Scegli una compagnia.
    choose:
      company: {else: "La compagnia {company} è già presa."}
  column: {about: "In {due @ flow.choose_column.when}, prendi una colonna di segnalini e lascia l'altra."}
  dig:
    about: Porta una linea a un punto vicino, occupando la casella a sinistra o a destra.
    choose:
      marker: {else: "Non hai {marker}."}
    require:
      first_line_first: {else: "Al primo turno puoi scavare solo la linea {1}."}
      unfinished: {else: "La linea {line.rank} è completa."}
      not_too_long: {else: "La linea {line.rank} ha usato [tutte le sue {longest_line} gallerie|la sua unica galleria]."}
      from_the_head: {else: "La linea {line.rank} prosegue da {line.head}, non da {tunnel.from}."}
      from_an_entrance: {else: "La linea {line.rank} deve partire da uno di questi ingressi: {open_entrances}."}
      no_point_twice: {else: "La linea {line.rank} è già passata da {tunnel.to}."}
      no_sharp_bend: {else: "La curva in {tunnel.from} è troppo stretta."}
      rim_only_at_a_far_exit: {else: "{tunnel.to} è sul bordo, e non è un'uscita libera su un lato lontano."}
      empty_cell: {else: In quella casella c'è già una galleria.}
      no_lake_or_park: {else: Non si scava nel lago né nel parco.}
      enough_stations: {else: "Questa galleria crea [{count(new_stations)} stazioni|una stazione], e ne restano {stations_left}."}
      spot_takes_a_marker:
        else: Quella casella è un luogo di {first(t for t in terrains if tunnel.cell in t.cells)}. Indica un segnalino di quel tipo.
      marker_fits: {else: "{marker} va solo in un luogo di {marker.kind}."}
      markers_apart: {else: "{marker} non può avere un vertice in comune con {marker.partner}."}
  station:
    about: Costruisci una stazione su una tua linea incompleta, tra due delle sue stazioni.
    require:
      one_left: {else: Non restano stazioni.}
      no_station_yet: {else: "In {point} c'è già una stazione."}
      between_two_stations: {else: "{point} non si trova tra due stazioni di una tua linea incompleta."}
  bonus:
    about: Metti una stazione premio sulla linea che hai appena completato.
    require:
      on_the_line: {else: "{point} non è sulla linea completata, oppure ne è l'ingresso o l'uscita."}
  decline: {about: Rinuncia alla stazione premio.}
  pass:
    about: Passa, se non puoi né scavare né costruire.
    else: Puoi passare solo se non puoi né scavare né costruire.

scoring:
  unfinished:
    notes:
      halved: {text: "Una sola linea completa: i punti fatti finora sono dimezzati."}
      zeroed: {text: "Nessuna linea completa: i punti fatti finora sono persi."}
  trip:
    notes:
      route: {text: "{trip.route}; minuti: {trip.route.cost}, cambi: {trip.route.changes}."}
      impossible: {text: Il viaggio è impossibile.}
      own_trip: {text: "{player} incassa per {rides}, e ha piazzato un segnalino del viaggio."}
      carried: {text: "{player} incassa per {rides}."}
      unplaced: {text: "È colpa di {player}: {marker} non è mai stato piazzato."}
      no_station: {text: "È colpa di {player}: {marker} non ha stazioni ai vertici."}
      not_joined: {text: "È colpa di {player}: nessun percorso unisce i due segnalini."}

texts:
  station_made: Una stazione in {point} vale {point.worth} per {player}.
  line_complete: La {line} è completa.
  ending: "Fine dei lavori: {ending}."
  trip_runs: "{trip}: {trip.route.cost} min con {trip.route.lines}"
  trip_unplaced: "{trip.unplaced} da piazzare"
  trip_unserved: "{trip.unserved - trip.unplaced} senza stazione"
  each: " a testa"
  trip_not_joined: "{trip} senza percorso"
  trip_fines_both: "{trip} senza percorso"
  trip_points: " (per te {'+' if score(player, trip, trip) > 0 else ''}{score(player, trip, trip)})"

labels:
  # The score sheet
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
  # Options and moves
  sharp_turns_at_stations: Curve strette nelle stazioni
  company: Compagnia
  column: Colonna
  dig: Scava
  station: Stazione
  bonus: Stazione premio
  decline: Rinuncia
  pass: Passa
  # The map's things
  tiles.lakeside: lungolago
  tiles.parkside: giardini
  tiles.old_town: centro storico
  tiles.market: mercato
  tiles.mills: mulini
  tiles.terraces: villette

display:
  sheet:
    parts:
      companies:
        label: Durante la costruzione
        table: {company: {label: Compagnia}, points: {label: Punti per le stazioni}}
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
      text: "{line.rank}: in {line.head}, {count(line.path)}/{longest_line}{' ✓' if line.complete else ''}"
    stations: {label: Stazioni rimaste}
    ending: {label: Ultimi turni}
    trips: {label: "I viaggi, se partissero ora"}
  moves:
    dig:
      touch:
        tunnel.from: Tocca la fine di una linea, o un ingresso libero.
        tunnel.cell: Tocca la casella da scavare.
        tunnel.to: Tocca il vertice a cui porta la galleria.
  words:
    {company: compagnia, red: rossa, blue: blu, green: verde, yellow: gialla, take: prendi, column: colonna,
     origins: partenze, ends: arrivi, dig: scava, line: linea, tunnel: galleria, left: sinistra, right: destra,
     marker: segnalino, home: casa, work: lavoro, leisure: svago, station: stazione, point: punto, bonus: premio,
     decline: rinuncia, pass: passa, hand: mano,
     companies: compagnie, terrains: terreni, trips: viaggi, markers: segnalini, columns: colonne, endings: finali}
  tips:
    aim: {text: "Scavi due linee attraverso la città. Alla fine i viaggi di prova pagano le linee usate, e multano chi li ha rovinati."}
    markers: {text: "Ogni viaggio unisce i due segnalini di una lettera. Un segnalino mai piazzato ti costa {culprit_fine}."}
    first_tunnel: {text: "Parti da un ingresso libero. Una galleria allunga la linea di un passo, e occupa la casella a sinistra o a destra."}
    far_exit: {text: "Ogni linea deve raggiungere un'uscita su un lato lontano entro [{longest_line} gallerie|una galleria]. Una linea incompleta costa punti."}
    spots: {text: "Scavando in un luogo di casa, lavoro o svago piazzi un tuo segnalino. Gli servirà una stazione a un vertice."}
    stations: {text: "Dove due linee si incontrano nasce una stazione. Vale un punto per ogni luogo intorno, e i viaggi partono solo da lì."}
    second_line: {text: "Ora puoi iniziare la linea {2 @ pieces.lines.second.rank}, e dividere tra le tue linee le gallerie di ogni turno."}
    trips: {text: La previsione è il punteggio se i lavori finissero ora. I viaggi decidono quasi tutte le partite.}
    bonus: {text: "I lavori finiscono poco dopo che qualcuno completa [{due} linee|una linea]: prima piazza e servi i tuoi segnalini."}
