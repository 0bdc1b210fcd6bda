format: 2
name: Partenza dal centro
about: La linea verde parte da F4, la stazione centrale della mappa di Londra.
