"""From a city to a sheet like the published one: stations chosen, spread on a grid, and set in districts."""
