"""A gallery: a static site that shows a folder of packs, and from which they are played and installed."""
