format: 2
name: Le stazioni valgono di più
about: Ogni stazione dà punti, anche senza luoghi accanto.
options:
  station_extra:
    about: Quanto vale una stazione oltre ai suoi luoghi.
actions:
  dig:
    says: Dove due linee si incontrano, si incrociano o si separano, anche le tue, nasce subito una stazione. Quelle
      che corrono solo affiancate non ne creano. Segni {options.station_extra} per la nuova stazione, e uno in più
      per ogni luogo che la tocca.
  station:
    says: Segni {options.station_extra} per la stazione, e uno in più per ogni luogo che la tocca.
labels:
  station_extra: Punti in più per stazione
