"""Turns publishers' weights into what the engines load, on the device and without PyTorch."""
