"""The catalogue of models, their preparation on the device, and loading."""
