"""Work that takes a while: doing it in steps, and showing how far it has got."""
