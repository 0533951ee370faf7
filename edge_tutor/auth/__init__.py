"""PINs, codes and limits on guessing."""
