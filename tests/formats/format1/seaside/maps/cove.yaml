format: 1
name: Cove
for: london
symbols: [circle, square]
regions: {districts: by point}
points:
  - {name: Quay, x: 0, y: 0, symbol: circle, districts: West}
  - {name: Well, x: 1, y: 0, symbol: square, districts: West}
  - {name: Cliff, x: 2, y: 0, symbol: circle, districts: East}
  - {name: Sands, x: 0, y: 1, symbol: square, districts: West}
  - {name: Square, x: 1, y: 1, symbol: circle, districts: West}
  - {name: Light, x: 2, y: 1, symbol: square, districts: East}
pieces:
  pencils:
    red: {departure: Quay, colour: "#e5484d", glyph: r}
