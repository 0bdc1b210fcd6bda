format: 2
name: Los tramos pueden cruzarse
about: Tus tramos pueden cruzarse en cualquier sitio.
