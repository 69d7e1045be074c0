"""What every model of `govorun train` shares: its folder, and its way from Keras to ONNX."""
