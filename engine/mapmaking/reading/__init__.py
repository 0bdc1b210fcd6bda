"""From the files that a fan has to a City: stations, district outlines, a river and links."""
