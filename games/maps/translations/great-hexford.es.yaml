format: 2
name: Gran Hexford
about: Una ciudad fija de seis casillas de lado, con ocho lugares de cada tipo y tres salidas en cada lado.
credits: El proyecto Linework
