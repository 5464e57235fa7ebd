"""A position as a scene, a scene as static SVG, and the card art that every picture shares."""
