"""What words mean, written for a child, and which word a child is asking about."""
