"""Drawing plain values as SVG. commands/pictures.py reads and solves the inputs."""
