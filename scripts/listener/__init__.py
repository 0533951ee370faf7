"""What `train_listener.py` trains on, and the model that it trains."""
