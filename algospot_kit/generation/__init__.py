"""For stress and precheck: generated inputs, and the reference's outputs for them."""
