format: 2
name: Las dos líneas desde el principio
about: Puedes excavar tu segunda línea en tu primer turno.
