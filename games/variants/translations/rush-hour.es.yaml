format: 2
name: Hora punta
about: Un transbordo lleva 5 minutos, y un viaje sin transbordos paga 3 más.
scoring:
  trip:
    says: {direct: "Un viaje que usa tu línea sin transbordos paga {3} más."}
labels:
  direct: Sin transbordos
