"""What every scene is made from: the canvas, art, widgets and input."""
