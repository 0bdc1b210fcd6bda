# yaml-language-server: $schema=../../../schemas/variant.json
# Le frasi del regolamento. La traduzione è opera di un modello linguistico.
format: 2

pieces:
  endings:
    both_lines:
      text: Il giocatore ha completato [{2} linee|una linea].
    last_station:
      text: Tutte le {station_supply} stazioni sono sul tabellone.
    five_lines:
      text: In {4} giocatori, [{5} linee sono complete o non possono|una linea è completa o non può] più scavare.
    all_passed:
      text: Tutti hanno passato di seguito.

flow:
  lay_listed_cells:
    says: >-
      La città ha luoghi di casa, lavoro e svago, un lago e un parco. Le linee si scavano tra i suoi punti, attraverso
      le caselle triangolari.
  lay_wedges:
    says: Se la mappa ha degli spicchi, componi con essi la città.
    steps:
      shuffle:
        says: Mescola gli spicchi.
      lay:
        says: Posane uno in ogni parte del tabellone, ruotato a caso.
  choose_companies:
    says: A turno, ogni giocatore sceglie una compagnia.
  choose_column:
    says: >-
      Due segnalini con la stessa lettera sono i capi di un viaggio. In {2} giocatori, il primo prende tutte le partenze
      o tutti gli arrivi, e l'altro prende il resto.
  deal_markers:
    says: >-
      In più di {2} giocatori, distribuisci i {count(markers)} segnalini in parti uguali. Il tipo è pubblico, la lettera
      resta segreta finché non vengono piazzati.
    require:
      every_kind:
        says: Ogni mano contiene segnalini di [{3} tipi|un solo tipo].
      no_letter_twice:
        says: Nessuna mano contiene due volte la stessa lettera.
  build:
    says: Si gioca a turno fino alla fine dei lavori.
    steps:
      start_turn:
        says: Il gioco procede nell'ordine dei posti.
      turn:
        says: >-
          Nel tuo turno scava [{tunnels_a_turn} gallerie|una galleria], divise come vuoi tra le tue linee, oppure costruisci una
          stazione.
      end_turn:
        says: Poi il tuo turno è finito.
      look_for_the_end:
        says: >-
          Se il turno ha raggiunto uno dei finali, ogni altro giocatore ha un ultimo turno. Se tutti hanno passato, i
          lavori finiscono subito.
  run_trips:
    says: Si effettuano i {count(trips)} viaggi di prova e si contano i punti.

actions:
  company:
    choose:
      company:
        says: Deve essere una che nessuno ha preso.
  dig:
    says: >-
      Dove ora due linee si incontrano, si incrociano o si separano, comprese le tue due, nasce subito una stazione. Le
      linee solo affiancate non ne creano. Segni {1} per ogni luogo che tocca la nuova stazione.
    choose:
      line:
        says: Ogni galleria allunga una delle tue linee.
      marker:
        says: Può piazzare un segnalino della tua mano.
    require:
      first_line_first:
        says: Al primo turno scava solo la linea {1}.
      unfinished:
        says: Una linea completa non prosegue.
      not_too_long:
        says: Una linea ha al massimo [{longest_line} gallerie|una galleria].
      from_the_head:
        says: Prosegue dal suo ultimo punto e non si dirama mai.
      from_an_entrance:
        says: >-
          Una linea parte da un ingresso libero. La linea {2} parte da un lato lontano dall'ingresso della tua prima
          linea, se lì ce n'è uno libero. I lati lontani da un lato sono quelli che non lo toccano.
      no_point_twice:
        says: Non può passare due volte dallo stesso punto.
      no_sharp_bend:
        says: >-
          Non può fare curve strette, di {60}°{', tranne dove esiste già una stazione' if
          options.sharp_turns_at_stations else ''}.
      rim_only_at_a_far_exit:
        says: Può toccare di nuovo il bordo solo in un'uscita libera, su un lato lontano dal suo ingresso.
      empty_cell:
        says: Una casella contiene una sola galleria, quindi due linee possono condividere un lato, una per parte.
      no_lake_or_park:
        says: Non si scava nel lago né nel parco.
      enough_stations:
        says: Una galleria non può creare più stazioni di quante ne restano delle {station_supply}.
      spot_takes_a_marker:
        says: Per scavare in un luogo devi piazzarvi un tuo segnalino.
      marker_fits:
        says: Un segnalino va solo in un luogo del suo tipo.
      markers_apart:
        says: I due segnalini di una lettera non possono stare in caselle con un vertice in comune.
  station:
    says: Segni {1} per ogni luogo che la tocca.
    require:
      one_left:
        says: Deve restare una delle {station_supply} stazioni.
      no_station_yet:
        says: Un punto ospita una sola stazione, che serve ogni linea che vi passa.
      between_two_stations:
        says: Deve trovarsi tra due stazioni di una tua linea incompleta.
  bonus:
    require:
      on_the_line:
        says: Può stare ovunque su quella linea, tranne che all'ingresso e all'uscita.

triggers:
  complete_line:
    says: Una linea che raggiunge un'uscita è completa, e puoi metterci una stazione premio.
  dig_on:
    says: Continua finché hai scavato [{tunnels_a_turn} gallerie|una galleria] o non puoi più scavare.

scoring:
  stations:
    says: I punti segnati per le stazioni durante i lavori.
  unfinished:
    says: >-
      Con [{2} linee complete|una linea completa] non perdi nessuno di quei punti. Con {1}, dividili per {2}, per
      difetto, e perdi il resto. Senza linee complete li perdi tutti.
  trip:
    says:
      total: Ogni viaggio segue il percorso più rapido tra stazioni ai vertici delle sue due caselle.
      fare: >-
        Una tratta fino alla stazione successiva dura {minutes_a_hop} min, un cambio di linea {minutes_a_change}. Se un
        percorso più rapido usa una tua linea incassi {other_trip_fare}, oppure {own_trip_fare} se hai piazzato un
        segnalino del viaggio. Il viaggio dal lago al parco vale {lake_park_fare}.
      fine: >-
        Se un viaggio è impossibile, perdi {culprit_fine} se il tuo segnalino non è piazzato o non ha stazioni. Se
        entrambi hanno una stazione ma nessun percorso li unisce, pagano entrambi i proprietari.

result:
  says:
    complete_lines: Vince chi ha più linee complete.
