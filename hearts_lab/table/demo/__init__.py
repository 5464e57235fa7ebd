"""The board that `demo` shows: any position, played from any seat."""
