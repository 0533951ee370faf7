"""From sound to what the child meant, and from text to what the voice can say."""
