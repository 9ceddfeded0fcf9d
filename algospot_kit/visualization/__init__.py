"""The pictures. They import solutions/ and solutions/textbook/, which the draw command puts on sys.path."""
