"""What the tutor can do, what it may do just now, and the checks on what a model asks for."""
