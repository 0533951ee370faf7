"""The models and devices, each behind a small protocol."""
