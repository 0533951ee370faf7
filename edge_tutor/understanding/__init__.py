"""Works out what a child meant, and whether they have finished."""
